"""This lesson's questions. The notebook shows each by its name: lesson.ask("two-days")."""

from snl_core import Chain
from snl_core.questions import Choice, Guess, Number, Prose

weather = Chain({"sun": {"sun": 0.8, "rain": 0.2}, "rain": {"sun": 0.4, "rain": 0.6}})

QUESTIONS = {
    "sunny": Guess(
        "Out of 100 days, how many do you expect to be sunny?",
        among=(0, 100, 1),  # a slider's low, high and step
        answer=round(100 * weather.steady_state["sun"]),
        unit=" days",
        why="Rain turns to sun twice as readily as the reverse, so two days in three are sunny.",
    ),
    "two-days": Number(
        "Today is sunny. What is the chance of sun the day after tomorrow?",
        answer=0.8 * 0.8 + 0.2 * 0.4,
        chance=True,
        # Each likely mistake gets its own reply, and your report counts who made it.
        slips=[(0.8 * 0.8, "That is sun and then sun. It could also rain tomorrow.")],
        hints=["Draw a tree. Two of its paths end in sun."],
        why="0.8 × 0.8 + 0.2 × 0.4 = 0.72.",
    ),
    "due": Choice(
        "It has rained for five days. In this chain, what is the chance of sun tomorrow?",
        options={
            "Less than 0.4": "The chain knows only today's weather, however long it has lasted.",
            "Exactly 0.4": "",
            "More than 0.4": "Sun is never “due”. The chain knows only today's weather.",
        },
        answer="Exactly 0.4",
        why="Tomorrow depends on today, and on nothing earlier.",
    ),
    "exit": Prose(
        "Give one way in which real weather differs from this chain.",
        why="Real weather has seasons, so its chances change through the year.",
    ),
}
