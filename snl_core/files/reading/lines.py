"""Lines with no header over them: jumps in words or figures, headings, titles and remarks."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from ...basics.numerals import whole_number
from .draft import Draft, End, Place, numbers_in
from .limits import within_limit
from .phrase import FORWARD, Phrase, links
from .settings import statements
from .words import (
    KINDS,
    KNOWN,
    LABELS,
    RULES,
    SPELLED,
    has_digit,
    kind_in,
    plain,
    quoted,
    roles_in,
    words,
)

COMMENT = re.compile(r"(?:^#++(?![A-Z/0]{3,6}[!?]|N/A|\d++\D++\d++\D++\d)|^//| # | //)(.*)")
TITLE = re.compile(r"(?:title|name|board name)[\"']? ?[:=,;\t](.+)", re.IGNORECASE)
BULLET = re.compile(r"^(?:[-*+•·–—>] |\(?(?:\d{1,3}|[a-z])(?:\)|\.[ \t])(?=.*\d)) ?")
MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
DATE = re.compile(
    r"\b(?:(?:\d{4}-\d\d-\d\d|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d)(?:[ T]\d\d?:[\d:]++Z?)?"
    rf"|\d\d?(?:st|nd|rd|th)?[ -]{MONTH}(?:[ -]\d{{2,4}})?|{MONTH}[ -]\d{{1,4}}(?:, \d{{4}})?)\b",
    re.IGNORECASE,
)
LABELLED = re.compile(
    rf"\b(?:{'|'.join(sorted(LABELS))})[ :.,]{{0,3}}\d[\w.]*+(?: ?(?:[-–/&]|to|and|of) ?\d++)?",
    re.IGNORECASE,
)
YEAR = re.compile(r"\b(?:19|20)\d\d(?:[-–/](?:20)?\d\d)?\b")
COUNT = re.compile(r"\b\d++ (?=(?:ladder|snake|chute|jump)s?\b)|(?<=s) ?\(\d++\)", re.IGNORECASE)
GAME_NAME = re.compile(r"\b(?:snakes|chutes|ladders) ?(?:and|&|n|'n'|\+) ?[a-z]+", re.IGNORECASE)
SIZE = re.compile(r"(?:board |number of )?(?:squares|size) ?(?:[:=]|[,;] ?\d)", re.IGNORECASE)
PLAY = re.compile(r"(?:die|dice|spinner|(?:house )?rules?) ?[:=,;] ?\w", re.IGNORECASE)
DISTANCE = re.compile(
    r"\b(?:back|backwards?|forwards?|ahead|advances?)(?: by)? \d"
    r"|\b(?:up|down|go|moves?|climbs?|slides?)(?: by| on)? \d++ (?:square|space|place|step)",
    re.IGNORECASE,
)
HARMLESS = re.compile(
    rf"{DATE.pattern}|(?!di[ec]){LABELLED.pattern}[-/:\d]*+|{YEAR.pattern}|#[\da-f]{{6}}\b"
    rf"|\b\d++\w['’]s|(?:board|{GAME_NAME.pattern}) \d$",
    re.IGNORECASE,
)
PAIRS = "each jump by its two ends, as in '4-14, 28-84'."
ALONE = "stands alone. If it is the size, write 'Squares: N'. If it is a count, take it out."
UNCLEAR = "is not clear. Write a jump as '4 to 14', or put # before a remark."


class Run(NamedTuple):
    """Three or more numbers with nothing to pair them, kept until the other lines are known."""

    place: Place
    kind: str | None
    phrase: Phrase


class TypedLines:
    """Reads lines in order, since a heading such as "Snakes" holds for those below it."""

    def __init__(self, draft: Draft, kind: str | None = None) -> None:
        self.draft, self.kind = draft, kind
        self.order: tuple[str, str] | None = None
        self._runs: list[Run] = []
        self._listed = -1  # how many jumps there were at the last heading
        self._doubts: list[tuple[Place, str]] = []  # lines at the top, which may be a title

    @property
    def at_top(self) -> bool:
        return not (self.draft.jumps or self.draft.faults or self._runs)

    def read(self, place: Place, written: str) -> None:
        text = " ".join(written.split())
        if title := TITLE.fullmatch(text):
            self.draft.title = title[1].strip(" \"'")
            self.draft.use(text)
            return
        if comment := COMMENT.search(text):
            text = text[: comment.start()]
            self.draft.use(comment[0])
            if not text:
                self._comment(place, comment[1].strip())
                return
        line = BULLET.sub("", text)
        self.draft.use(text, but=line)
        if PLAY.match(line):
            self.draft.warn(place, f"{quoted(text)} is left out. Only JSON holds a die or rules.")
            return
        undated = DATE.sub(" ", line)
        if undated != line and plain(undated):
            self.doubt(place, text, "is a date. If it was a jump, write it as '4 to 14'.")
            return
        if DISTANCE.search(line) and (numbers := len(Phrase.of(line).numbers)) < 3:
            if numbers == 2:
                self.doubt(place, text, "gives a distance. Write the squares at both ends instead.")
            return
        if self.kind and self._listed == len(self.draft.jumps) and _is_half_a_record(line):
            self.doubt(place, text, f"may be one end of a {self.kind}. Put both ends on one line.")
            return
        line = self._without_settings(place, LABELLED.sub(" remark ", undated))
        if SIZE.match(line):
            self.draft.fault(place, f"{quoted(text)} does not give the size as a whole number.")
            return
        if not has_digit(COUNT.sub("", line)):
            for found in COUNT.finditer(line):
                named = line[: found.start()] if "(" in found[0] else line[found.end() :][:7]
                self.draft.counts.append((place, kind_in(named), int(found[0].strip(" ()")[:9])))
            self.draft.use(line)
            line = COUNT.sub("", line)
        elif RULES.intersection(words(line)) and not (kind_in(line) or FORWARD.search(line)):
            return
        elif self.at_top and not kind_in(line) and not plain(GAME_NAME.sub("name", line)):
            line = YEAR.sub("", line)
        phrase = Phrase.of(line).unnumbered()
        self.draft.use(line, but=" ".join(phrase.numbers))
        within_limit(len(phrase.numbers) // 2, "jumps")
        if _is_spelled_out(line):
            self.doubt(place, text, "has a square in words. Write it in figures.")
        elif not phrase.numbers:
            self._heading(text, line)
        elif not self._jumps(place, phrase):
            self._leftover(place, text, phrase)

    def begin_table(self) -> None:
        """What stood above a table's header was its title, whatever numbers it had."""
        if self.at_top:
            self._doubts.clear()

    def finish(self) -> None:
        """Judge the lines that had to wait for the rest."""
        runs = _without_index_and_length(self._runs)
        in_twos = _go_in_twos(runs, others=bool(self.draft.jumps))
        unclear = [r for r in runs if not ((in_twos or len(_values(r)) == 2) and self._add(*r))]
        grid = len(unclear) > 2 and len(unclear) == len(runs)
        for place, _, phrase in unclear[:1] if grid else unclear:
            these = f"these {len(phrase.numbers)} numbers{' and those after them' if grid else ''}"
            self.draft.fault(place, f"it is not clear how {these} make jumps, so write {PAIRS}")
        for place, cause in self._doubts:
            self.draft.fault(place, cause)

    def _comment(self, place: Place, text: str) -> None:
        """A comment may be a Markdown heading, a setting, or a jump that is switched off."""
        if plain(re.sub(r"\bsize\b|\dx\d", "", text.lower())):
            text = self._without_settings(place, text)
        phrase = Phrase.of(text)
        if not phrase.numbers:
            if KINDS.keys() & words(text):
                self.kind = kind_in(text) if plain(text) else None
        elif plain(text) and phrase.paired and phrase.pairs():
            self.draft.warn(place, f"{quoted(text)} is in a comment, so it is left out.")

    def _without_settings(self, place: Place, line: str) -> str:
        found, rest = statements(line)
        # "Start 4, finish 14" is a jump, and "4 to 14 (10 squares)" gives only its length.
        sized = re.match(r"(?:board )?(?:squares|size)\b|\d+ ?(?:x|squares)", line.lower())
        jump_like = has_digit(rest) or kind_in(line) or roles_in(line) == ["begin", "end"]
        if not found or (not sized and (jump_like or not (self.at_top or plain(rest)))):
            return line
        for name, value in found:
            self.draft.state(place, name, value)
        self.draft.use(line, but=rest)
        return re.sub(r"(?i)\b(?:size|grid)\b", "", rest)

    def _heading(self, text: str, line: str) -> None:
        if KINDS.keys() & words(line):
            sure = plain(line) or line.endswith(":")
            self.kind, self.order = kind_in(line) if sure else None, None
            self._listed = len(self.draft.jumps)
        roles = roles_in(line)
        if plain(line) and len(roles) == len(set(roles)) == 2:
            self.order = roles[0], roles[1]
        elif not plain(GAME_NAME.sub("name", line)):
            self._offer_title(text)

    def _offer_title(self, text: str) -> None:
        if self.at_top and not self.draft.title:
            self.draft.title = text

    def _jumps(self, place: Place, phrase: Phrase) -> bool:
        if phrase.paired:
            return self._add(place, self.kind, phrase)
        if len(phrase.numbers) < 3 or not plain(" ".join(phrase.gaps[:-1])):
            return False
        self.draft.use(" ".join(phrase.numbers))  # or refused, by `finish`
        self._runs.append(Run(place, kind_in(phrase.gaps[0]) or self.kind, phrase))
        return True

    def _add(self, place: Place, heading: str | None, phrase: Phrase) -> bool:
        pairs = phrase.pairs(self.order)
        if pairs is None or _start_and_finish(phrase):
            return False
        for kind, first, second in pairs:
            if kind and kind != self.kind:
                self.kind = None  # the heading's list is over
            self.draft.add(place, kind or heading, first, second)
        return True

    def _leftover(self, place: Place, text: str, phrase: Phrase) -> None:
        """A line with numbers that make no jump: half of one, something unclear, or a remark."""
        numbers, gaps = phrase.numbers, phrase.gaps
        said = GAME_NAME.sub("name", " ".join(gaps))
        titular = "board" in words(said) or (words(said) and not numbers[0].isdecimal())
        a_name = self.at_top and titular and not kind_in(said)
        if text.isdecimal() and not self.draft.jumps and not YEAR.fullmatch(text):
            self.draft.fault(place, f"{quoted(text)} {ALONE}")
        elif len(numbers) == 1 and plain(said) and not (a_name or YEAR.fullmatch(numbers[0])):
            ends = [End(numbers[0], "begin"), End("", "end")]
            if roles_in(gaps[0])[-1:] == ["end"] or links(gaps[0]):
                ends = [End("", "begin"), End(numbers[0], "end")]
            self.draft.add(place, kind_in(said) or self.kind, *ends)
        elif (
            (kind_in(said) and not YEAR.fullmatch(numbers[0]))
            or (not words(gaps[0]) and "=" not in gaps[0] and _opens_with_a_square(phrase))
            or any(links(gap) or not gap.strip(" ,;:|") for gap in gaps[1:-1])
            or (len(numbers) > 1 and (plain(said) and words(said) or not self.at_top))
            or re.fullmatch(r"\w+ ?(?:[-–→>]+|to) ?", gaps[0])
            or ("from" in words(gaps[0])[-1:] and links(gaps[1]))
        ):
            self.doubt(place, text)
        else:
            self._offer_title(text)

    def doubt(self, place: Place, text: str, cause: str = UNCLEAR) -> None:
        """A fault, unless the line turns out to be the title of a table."""
        if self.at_top:
            self._offer_title(text)
            self._doubts.append((place, f"{quoted(text)} {cause}"))
        else:
            self.draft.fault(place, f"{quoted(text)} {cause}")


def harmless(text: str) -> Counter[str]:
    """The numbers in dates, colours and names such as "Year 7", which need no warning."""
    return numbers_in(" ".join(HARMLESS.findall(re.sub("[;\t|]", ",", text))))


def _is_spelled_out(line: str) -> bool:
    said = set(words(line))
    return bool(said & SPELLED) and said <= SPELLED | KNOWN and (has_digit(line) or links(line))


def _is_half_a_record(line: str) -> bool:
    return len(roles_in(line)) == 1 and bool(re.fullmatch(r"\w+ ?[:=] ?\d+", line))


def _opens_with_a_square(phrase: Phrase) -> bool:
    return phrase.numbers[0].isdecimal() and not YEAR.fullmatch(phrase.numbers[0])


def _start_and_finish(phrase: Phrase) -> bool:
    """Whether it could as well mean the two ends of the board, as "Start 1, finish 100" does."""
    return phrase.numbers[0] == "1" and words(" ".join(phrase.gaps)) == ("start", "finish")


def _values(run: Run) -> list[int]:
    return [whole_number(text.lstrip("-−")) or 0 for text in run.phrase.numbers]


def _without_index_and_length(runs: list[Run]) -> list[Run]:
    """Drop a first column that counts the lines, and a last that measures the jumps."""
    rows = [_values(run) for run in runs]
    firsts = [row[0] for row in rows]
    counting = len(rows) > 1 and firsts[:2] in ([0, 1], [1, 2])
    counting = counting and all(after in (1, before + 1) for before, after in pairwise(firsts))
    measuring = all(row[-1] == abs(row[-2] - row[-3]) for row in rows)
    if {len(row) for row in rows} != {2 + counting + measuring}:
        return runs
    if measuring:
        runs = [run._replace(phrase=run.phrase.without(len(rows[0]) - 1)) for run in runs]
    return [run._replace(phrase=run.phrase.without(0)) for run in runs] if counting else runs


def _go_in_twos(runs: list[Run], others: bool) -> bool:
    """Whether bare numbers can only be pairs: one list of each kind, or two lists side by side."""
    rows = [_values(run) for run in runs]
    for row in rows:
        steps = sum(abs(after - before) == 1 for before, after in pairwise(row))
        if len(row) % 2 or steps > len(row) / 2 or len(set(row)) <= len(row) / 2:  # every square
            return False
    kinds = Counter(run.kind for run in runs)
    if all(lists == 1 for lists in kinds.values()) and not (others and None in kinds):
        return True
    slopes = {(len(row), row[0] < row[1], row[-2] < row[-1]) for row in rows}
    # Two lines alone might be the starts above the ends.
    return (len(rows) > 2 or others) and slopes in ({(4, True, False)}, {(4, False, True)})
