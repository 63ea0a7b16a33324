"""Questions on screen, in plain ipywidgets."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from html import escape
from typing import Any

import ipywidgets as widgets

from ..basics.errors import GameError
from ..files.loading import from_json
from ..files.saved import to_json
from ..game import Game
from ..markov.chain import Chain
from ..widgets.common import WRAP, complaint
from ..widgets.explorer import Explorer
from ..widgets.sheet import Sheet
from .answers import Answers
from .kinds import Build, Choice, Exercise, Function, Guess, Model, Number, Personal, Verdict

MARKS = {
    "untried": ("○ Not tried yet.", "#8884"),
    "unclear": ("? I can't tell what you mean.", "#e69f00"),
    "wrong": ("✗ Not yet.", "#d55e00"),
    "right": ("✓ Right.", "#0072b2"),
}
STYLE = """<style>
.snl-card { box-sizing: border-box; max-width: 1200px; padding: 6px 12px; border: 1px solid #8886;
  border-left: 5px solid #9b3f8f; border-radius: 6px; }
.snl-card .widget-html-content { font-size: 14px; line-height: 1.5; }
.snl-card .widget-radio-box label { height: auto; padding: 2px 0;
  font-size: 14px; line-height: 1.5; }
.snl-card .widget-radio-box input { height: 1.5em; margin: 0 8px 0 0; }
.snl-card .snl-note { margin: 4px 0; padding: 4px 10px; border-left: 4px solid; background: #8881; }
.snl-card pre { margin: 4px 0; line-height: 1.3; white-space: pre-wrap; }
</style>"""


def note(heading: str, text: str, colour: str = "#8884") -> str:
    return f'<div class="snl-note" style="border-color:{colour}"><b>{heading}</b> {text}</div>'


def options_list(options: Iterable[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(option)}</li>' for option in options)}</ul>"


def radio(options: Iterable[str], chosen: object) -> Any:
    options = list(options)
    value = chosen if chosen in options else None
    return widgets.RadioButtons(options=options, value=value, layout={"width": "auto"})


class Card(widgets.VBox):  # type: ignore[misc]
    """A question, a way to answer it, and a reply. `still` is how it reads with no kernel."""

    def __init__(self, name: str, answers: Answers, heading: str, prompt: str) -> None:
        super().__init__()
        self._name, self._answers = name, answers
        self._still = f"<b>{heading}</b> {prompt}"
        self._prompt, self._reply = widgets.HTML(STYLE + self._still), widgets.HTML()
        self.add_class("snl-card")

    @property
    def _saved(self) -> dict[str, Any]:
        return self._answers[self._name]

    def _save(self, **changes: Any) -> None:
        self._answers.update(self._name, **changes)

    def _button(self, words: str, action: Callable[[], None], style: str = "") -> Any:
        button = widgets.Button(description=words, button_style=style, layout={"width": "auto"})
        button.on_click(lambda _: self._guarded(action))
        return button

    def _guarded(self, action: Callable[[], None]) -> None:
        try:
            action()
        except Exception as error:
            self._say(note("⚠", escape(complaint(error))))

    def _lay_out(self, *parts: Any) -> None:
        self.children = [self._prompt, *parts, self._reply]
        self._answers.listeners.append(lambda name: self._show() if name == self._name else None)
        self._guarded(self._show)

    def _show(self) -> None:
        raise NotImplementedError

    def _say(self, *notes: str) -> None:
        trouble = note("⚠", escape(self._answers.trouble)) if self._answers.trouble else ""
        self._reply.value = f'<div role="status">{"".join(notes)}{trouble}</div>'

    def __repr__(self) -> str:
        return f"<Question: {self._name}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        still = f"<blockquote>{self._still}</blockquote>"
        return {**super()._repr_mimebundle_(**options), "text/html": still}


class GuessCard(Card):
    def __init__(self, name: str, answers: Answers, guess: Guess) -> None:
        super().__init__(name, answers, "Predict.", guess.prompt)
        self._guess, saved = guess, self._saved.get("answer")
        if isinstance(guess.among, list):
            self._input = radio(guess.among, saved)
            self._still += options_list(guess.among)
        else:
            low, high, step = guess.among
            self._input = widgets.FloatSlider(
                saved if isinstance(saved, int | float) else low,
                **{
                    "min": low,
                    "max": high,
                    "step": step,
                    "readout_format": ".0f" if step >= 1 else ".1f",
                },
                description="My guess",
                layout={"width": "min(520px, 95%)"},
            )
        self._lock = self._button("Lock in my guess", self._commit, "primary")
        unit = [] if isinstance(guess.among, list) else [widgets.Label(guess.unit.strip())]
        self._lay_out(widgets.HBox([self._input, *unit]), widgets.HBox([self._lock]))

    def _commit(self) -> None:
        if self._input.value is None:
            return self._say(note("Choose one first.", "A wrong guess costs nothing."))
        return self._save(answer=self._input.value)

    def _show(self) -> None:
        self._input.disabled = self._lock.disabled = bool(self._saved.get("revealed"))
        if "answer" not in self._saved:
            return self._say()
        mine = escape(self._guess.written(self._saved["answer"]))
        return self._say(note(f"Your guess: {mine}", "<br>We come back to it further down."))


class RevealCard(Card):
    def __init__(self, name: str, answers: Answers, guess: Guess) -> None:
        super().__init__(name, answers, "Back to your prediction.", guess.prompt)
        self._guess = guess
        self._open = self._button("How did I do?", self._reveal, "primary")
        self._lay_out(widgets.HBox([self._open]))

    def _reveal(self) -> None:
        if "answer" not in self._saved:
            return self._say(note("No guess yet.", "Scroll up to this question, and lock one in."))
        return self._save(revealed=True)

    def _show(self) -> None:
        if not self._saved.get("revealed"):
            return self._say()
        self._open.layout.display = "none"
        mine, true = (
            escape(self._guess.written(v)) for v in (self._saved["answer"], self._guess.answer)
        )
        both = f"Your guess: {mine} &emsp;│&emsp; The answer: {true}"
        return self._say(note(both, f"<br>{self._guess.why}", MARKS["right"][1]))


class ExerciseCard(Card):
    """Adds a verdict, hints one at a time, and then the solution."""

    def __init__(self, name: str, answers: Answers, question: Exercise) -> None:
        super().__init__(name, answers, "Question.", question.prompt)
        self._question: Any = question
        self._help = self._button(
            "Hint", lambda: self._save(helped=self._saved.get("helped", 0) + 1)
        )

    def _buttons(self, answer: Callable[[], Any], *others: Any) -> Any:
        self._check = self._button("Check", lambda: self._save(answer=answer()), "primary")
        return widgets.HBox([*others, self._check, self._help], layout=WRAP)

    def _verdict(self) -> Verdict:
        verdict: Verdict = self._question.judge(self._saved.get("answer"))
        return verdict

    def _solution(self) -> str:
        return str(self._question.why)

    def _show(self) -> None:
        (mark, reply), hints = self._verdict(), self._question.hints
        helped = self._saved.get("helped", 0)
        notes = [note(f"Hint {n}.", hint) for n, hint in enumerate(hints[:helped], 1)]
        if mark == "right":
            notes, reply = [], self._solution()
        elif helped > len(hints):
            notes.append(note("Solution.", self._solution()))
        offer = "Another hint" if helped else "Hint"
        self._help.description = offer if helped < len(hints) else "Show the solution"
        self._help.disabled = mark == "right" or helped > len(hints)
        self._say(note(self._heading(mark), reply, MARKS[mark][1]), *notes)

    def _heading(self, mark: str) -> str:
        return MARKS[mark][0]


class ChoiceCard(ExerciseCard):
    def __init__(self, name: str, answers: Answers, question: Choice) -> None:
        super().__init__(name, answers, question)
        self._input = radio(question.options, self._saved.get("answer"))
        self._still += options_list(question.options)
        self._lay_out(self._input, self._buttons(lambda: self._input.value))


class NumberCard(ExerciseCard):
    def __init__(self, name: str, answers: Answers, question: Number, *above: Any) -> None:
        super().__init__(name, answers, question)
        self._prompt.value += f" <i>{question.exactness}</i>"
        self._still += f" <i>{question.exactness}</i>"
        self._input = widgets.Text(str(self._saved.get("answer", "")), description="Answer")
        buttons = self._buttons(lambda: self._input.value, self._input)
        on_enter(self._input, self._check)
        self._lay_out(*above, buttons)


def on_enter(box: Any, button: Any) -> None:
    box.on_msg(lambda _, content, __: content.get("event") == "submit" and button.click())


class BuildCard(ExerciseCard):
    def __init__(self, name: str, answers: Answers, question: Build) -> None:
        super().__init__(name, answers, question)
        self._input = Explorer(question.start, views=question.views, tools=question.tools)
        self._input.game = self._game("draft") or question.start
        self._input._state.listeners.append(lambda: self._save(draft=to_json(self._input.game)))
        self._holder = widgets.VBox([self._input])
        self._sliders = self._button("Use sliders", self._use_sliders)
        row = self._buttons(lambda: to_json(self._input.game))
        row.children = [*row.children, self._sliders]
        self._lay_out(self._holder, row)

    def _use_sliders(self) -> None:
        from ..widgets.controls import Controls

        self._holder.children = [self._input, Controls(self._input)]
        self._sliders.disabled = True

    def _solution(self) -> str:
        mine, model = self._input.game, self._question.answer
        other = self._verdict().mark == "right" and mine != model
        return f"{'Yours works. Here is another way. ' * other}{self._question.why}"

    def _game(self, key: str) -> Game | None:
        try:
            return from_json(str(self._saved.get(key)).encode(), key)
        except GameError:
            return None

    def _verdict(self) -> Verdict:
        checked = self._game("answer")
        if checked == self._question.start == self._input.game:
            return Verdict("untried", "Change something first, then press Check.")
        if checked != self._input.game and self._input.game != self._question.start:
            return Verdict("untried", "Press Check when you are happy with this one.")
        verdict: Verdict = self._question.judge(self._input.game)
        return verdict


class ModelCard(ExerciseCard):
    def __init__(self, name: str, answers: Answers, question: Model) -> None:
        from ..widgets.chain_editor import ChainEditor

        super().__init__(name, answers, question)
        self._input = editor = ChainEditor(views=question.views)
        editor._edit(Sheet.restored(self._saved.get("draft")))
        editor._listeners.append(lambda: self._save(draft=asdict(editor._sheet)))
        self._lay_out(editor, self._buttons(lambda: asdict(editor._sheet)))

    def _heading(self, mark: str) -> str:
        if mark == "right" and self._question.open_ended:
            return "✓ That is a proper chain."
        return super()._heading(mark)

    def _verdict(self) -> Verdict:
        sheet = self._input._sheet
        if sheet == Sheet.blank():
            return Verdict("untried")
        if sheet != Sheet.restored(self._saved.get("answer")):
            return Verdict("untried", "Press Check when you are happy with this one.")
        try:
            chain = sheet.chain()
        except GameError as error:
            return Verdict("wrong", escape(str(error)))
        verdict: Verdict = self._question.judge(chain)
        return verdict


class FunctionCard(ExerciseCard):
    def __init__(self, name: str, answers: Answers, question: Function, function: Any) -> None:
        super().__init__(name, answers, question)
        self._judged = question.judge(function)
        self._lay_out(widgets.HBox([self._help]))

    def _verdict(self) -> Verdict:
        return self._judged

    def _solution(self) -> str:
        return f"{self._question.why}<pre>{escape(self._question.source)}</pre>"


class PersonalCard(Card):
    def __init__(self, name: str, answers: Answers, question: Personal) -> None:
        super().__init__(name, answers, "Your own game.", question.prompt)
        self._question, self._holder = question, widgets.VBox()
        self._input = widgets.Text(str(self._saved.get("student", "")), description="Name")
        self._go = self._button(
            "Get my game", lambda: self._save(student=self._input.value), "primary"
        )
        on_enter(self._input, self._go)
        self._lay_out(widgets.HBox([self._input, self._go], layout=WRAP), self._holder)

    def _show(self) -> None:
        student = self._saved.get("student", "").strip()
        self._holder.children = []
        if student:
            game, number = self._question.of(student)
            view = self._view(game)
            self._holder.children = [
                NumberCard(f"{self._name}/{student}", self._answers, number, view)
            ]
        self._say()

    def _view(self, own: Game | Chain) -> Any:
        if isinstance(own, Game) and self._question.views:
            return Explorer(own, views=self._question.views, tools=())
        picture = own.board._repr_png_() if isinstance(own, Game) else own._repr_png_()
        return widgets.Image(
            value=picture or b"", layout={"width": "fit-content", "max_width": "95%"}
        )
