"""How many minutes each sitting takes: `uv run --extra dev python -m tests.notebooks.sittings`

The weights are judgements, for a careful 16-year-old who tries everything. No class has been timed.
"""

import re
from typing import NamedTuple

import nbformat

from snl_classroom.calls import names_given
from snl_classroom.course import Original
from snl_classroom.outline import outline
from snl_core.exercises.lesson import questions

from ..support import ROOT

WORDS_A_MINUTE = 115  # of prose, prompts, options and worked solutions
FORMULA = 1  # one that is set on a line of its own
FIGURE = 1
PRINTED_LINE = 0.1
TASK = 5  # with a widget
REVEAL = 0.5
WIDGET = re.compile(r"snl\.(Explorer|Controls|Designer|Chooser|ChainEditor)\(|lesson\.keep\(")


class Estimate(NamedTuple):
    sittings: list[float]  # the main path
    optional: float


def in_one_convention(text):
    return re.sub(r'(?s)<(div|span) class="snl-in-rows.*?</\1>', "", text)


def reading(text):
    words = re.sub(r"</?\w+( class=[^>]*)?>", " ", in_one_convention(text))
    return len(re.findall(r"\S*\w\S*", words)) / WORDS_A_MINUTE


def answering(question):
    thinking, question = question.minutes, question.version(1).question
    options = getattr(question, "options", None) or getattr(question, "among", ())
    words = [question.prompt, *map(str, options), getattr(question, "why", "")]
    return thinking + reading(" ".join(words))


def minutes(cell, asked):
    if cell.cell_type == "markdown":
        prose, formulas = re.subn(r"(?s)\$\$.*?\$\$", "", in_one_convention(cell.source))
        return reading(prose) + FORMULA * formulas
    if names := names_given(cell.source, "ask"):
        return answering(asked[names[0]])
    if names_given(cell.source, "reveal"):
        return REVEAL
    if WIDGET.search(cell.source):
        return TASK
    return sum(
        FIGURE * ("image/png" in output.get("data", {}))
        + PRINTED_LINE * output.get("text", "").count("\n")
        for output in cell.outputs
    )


def estimate(number, notebook):
    """Figures and printed lines are counted from the outputs, so execute the notebook first."""
    steps = {step["id"]: step for step in outline(Original(f"{number:02}", "", notebook))["steps"]}
    sittings, optional, skippable = [0.0], 0.0, False
    for cell in notebook.cells:
        if step := steps.get(cell.id):
            skippable = step["optional"]
            sittings += [0.0] * step["sitting"]
        if skippable:
            optional += minutes(cell, questions(number))
        else:
            sittings[-1] += minutes(cell, questions(number))
    return Estimate(sittings, optional)


if __name__ == "__main__":
    for path in sorted((ROOT / "notebooks").glob("[0-9]*.ipynb")):
        sittings, optional = estimate(int(path.name[:2]), nbformat.read(path, 4))
        main = " + ".join(f"{sitting:.0f}" for sitting in sittings)
        print(f"{path.stem:24} {main:14} optional {optional:.0f}")
