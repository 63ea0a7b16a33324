"""A prediction, and the card that comes back to it."""

from dataclasses import KW_ONLY, dataclass
from html import escape
from typing import Any

from ...widgets.panel import Data
from ..answers import Answers
from ..card import Card, Question, note


@dataclass(frozen=True)
class Guess(Question):
    """A prediction. `among` lists the options to click, or is a slider's (low, high, step)."""

    prompt: str
    _: KW_ONLY
    among: list[str] | tuple[float, float, float]
    answer: Any
    why: str = ""
    unit: str = ""

    def written(self, value: Any) -> str:
        if isinstance(self.among, list):
            return str(value)
        number = round(float(value), 2)
        return f"{number:g}{self.unit.removesuffix('s') if number == 1 else self.unit}"

    def card(self, name: str, answers: Answers, function: Any = None) -> Card:
        return GuessCard(name, answers, self)

    def key(self) -> tuple[str, ...]:
        return self.written(self.answer), self.why


class GuessCard(Card):
    heading, button = "Predict", "Lock in my guess"

    def __init__(self, name: str, answers: Answers, guess: Guess) -> None:
        super().__init__(name, answers, guess.prompt)
        self.guess, free = guess, "A wrong guess costs nothing."
        if isinstance(guess.among, list):
            self.field = {"options": guess.among, "missing": f"Choose one first. {free}"}
        else:
            missing = f"Move the slider first, or type a number. {free}"
            self.field = {"range": guess.among, "unit": guess.unit.strip(), "missing": missing}

    def on_draft(self, value: Any) -> None:
        if not self.entry.get("revealed"):
            super().on_draft(value)

    def on_submit(self, value: Any = None) -> Data | None:
        if self.entry.get("revealed"):
            return {"error": "You have seen the answer, so your guess stays as it was."}
        if isinstance(self.guess.among, tuple) and value is not None:
            low, high, _ = self.guess.among
            if not low <= value <= high:
                return {"error": f"Guess from {low:g} to {high:g}."}
        return super().on_submit(value)

    def reply(self) -> Data:
        guessed, locked = "answer" in self.entry, bool(self.entry.get("revealed"))
        reply: Data = {"waiting": not (guessed or locked), "locked": locked}
        if locked:
            reply["value"] = self.entry.get("answer")
        if guessed:
            mine = escape(self.guess.written(self.entry["answer"]))
            later = "" if locked else "We will come back to it."
            reply["verdict"] = note(f"Your guess: {mine}.", later)
        return reply


class RevealCard(Card):
    heading = "Back to your prediction"

    def __init__(self, name: str, answers: Answers, guess: Guess) -> None:
        super().__init__(name, answers, guess.prompt)
        self.guess = guess

    def on_submit(self, value: Any = None) -> None:
        self.save(revealed=True)

    def reply(self) -> Data:
        guessed = "answer" in self.entry
        if not self.entry.get("revealed"):
            if guessed:
                return {"button": "How did I do?"}
            skipped = note("", "You have not locked in a guess for this one.")
            return {"button": "Show the answer", "notes": [skipped]}
        both = f"The answer: {escape(self.guess.written(self.guess.answer))}"
        if guessed:
            both = f"Your guess: {escape(self.guess.written(self.entry['answer']))}<br>{both}"
        return {"button": None, "verdict": note(both, f"<br>{self.guess.why}", "right")}
