"""What one roll does. This is the only place where the rules are written."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from html import escape

from .basics.errors import GameError, expect, whole
from .basics.text import listed
from .board import Board, picture
from .die import Die

FINISHES = {
    "overshoot": "reaching or passing the last square wins",
    "stay": "a roll that is too high is wasted",
    "reroll": "a roll that is too high is thrown again",
    "bounce": "a roll that is too high bounces back from the last square",
}


@dataclass(frozen=True, repr=False, init=False)
class Rules:
    """The house rules, which combine freely.

    `finish` is "overshoot", "stay", "reroll" or "bounce". The third `restart_on_triple` in a row
    sends a piece to the start. A face in `roll_again_on` earns another roll. Only a face in
    `enter_on` leaves the start. With `chain_jumps`, a jump that ends where another begins goes on.

    >>> Rules(finish="bounce", roll_again_on=6)
    Rules(finish='bounce', roll_again_on=(6,))
    """

    finish: str
    restart_on_triple: int | None
    roll_again_on: tuple[int, ...]
    enter_on: tuple[int, ...]
    chain_jumps: bool

    def __init__(
        self,
        *,
        finish: str = "overshoot",
        restart_on_triple: int | None = None,
        roll_again_on: int | Collection[int] | None = None,
        enter_on: int | Collection[int] | None = None,
        chain_jumps: bool = False,
    ) -> None:
        if not isinstance(finish, str) or finish not in FINISHES:
            raise GameError(f"finish must be {listed(map(repr, FINISHES), 'or')}, not {finish!r}.")
        if restart_on_triple is not None:
            what = "The face for restart_on_triple (such as 6)"
            restart_on_triple = whole(restart_on_triple, what, least=0)
        if not isinstance(chain_jumps, bool):
            raise GameError(f"chain_jumps must be True or False, not {chain_jumps!r}.")
        vars(self).update(  # past the freeze, this once
            finish=finish,
            restart_on_triple=restart_on_triple,
            roll_again_on=_faces(roll_again_on, "roll_again_on"),
            enter_on=_faces(enter_on, "enter_on"),
            chain_jumps=chain_jumps,
        )

    def __str__(self) -> str:
        parts = [FINISHES[self.finish]]
        if self.restart_on_triple is not None:
            parts.append(f"a third {self.restart_on_triple} in a row sends you to the start")
        if self.roll_again_on:
            parts.append(f"a {listed(self.roll_again_on, 'or')} earns another roll")
        if self.enter_on:
            parts.append(f"only a {listed(self.enter_on, 'or')} leaves the start")
        if self.chain_jumps:
            parts.append("a jump that ends where another begins goes on")
        return "; ".join(parts)

    def __repr__(self) -> str:
        usual = vars(Rules())
        names = [
            field.name for field in fields(self) if vars(self)[field.name] != usual[field.name]
        ]
        return f"Rules({', '.join(f'{name}={vars(self)[name]!r}' for name in names)})"

    def _repr_html_(self) -> str:
        items = [f"<li>{escape(rule.capitalize())}.</li>" for rule in str(self).split("; ")]
        return f"<ul>{''.join(items)}</ul>"


def _faces(given: object, rule: str) -> tuple[int, ...]:
    if given is None:
        return ()
    several = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    return tuple(sorted({whole(f, f"A face for {rule} (such as 6)", least=0) for f in several}))


@dataclass(frozen=True, slots=True)
class Move:
    """One roll, and all that came of it."""

    start: int  # where the piece stood
    face: int
    landed: int | None  # where the roll took it, before any jump; None if it did not land
    end: int  # where it came to rest
    jumps: tuple[tuple[int, int], ...]  # the snakes and ladders that it took on the way
    restarted: bool
    ends_turn: bool
    streak: int  # how many of `restart_on_triple`'s face have now come in a row

    @property
    def snakes(self) -> int:
        """How many snakes the piece slid down."""
        return sum(end < begin for begin, end in self.jumps)

    @property
    def ladders(self) -> int:
        """How many ladders the piece climbed."""
        return len(self.jumps) - self.snakes

    def __str__(self) -> str:
        if self.restarted:
            return f"the third {self.face} in a row: back to the start"
        if self.landed is None:
            return f"stays on {self.start}"
        jumps = [f"{'ladder up' if b > a else 'snake down'} to {b}" for a, b in self.jumps]
        return ", ".join([f"lands on {self.landed}", *jumps])


@dataclass(frozen=True)
class Game:
    """A board, a die and the rules: all that is needed to play.

    >>> game = Game(Board(16, ladders={2: 9}, start=1), Die.fair(2))
    >>> print(game.move(1, 1))
    lands on 2, ladder up to 9
    """

    board: Board
    die: Die = Die.fair(6)
    rules: Rules = Rules()

    def __post_init__(self) -> None:
        expect(self.board, Board, "snl.Board(16) or snl.load_board('classic')")
        expect(self.die, Die, "snl.Die.fair(6)")
        expect(self.rules, Rules, "snl.Rules(finish='bounce')")
        _ = self._rides  # a cycle of jumps is refused now, not in the middle of a game

    def move(self, square: int, face: int, *, streak: int = 0) -> Move:
        """What happens to a piece on `square` that rolls `face`.

        `streak` is that of the piece's last move. It matters only under `restart_on_triple`.
        """
        square, face = whole(square, "The square"), whole(face, "The face")
        playing = self.board.places[:-1]
        if square not in playing:
            raise GameError(f"A piece rolls from {playing[0]} to {playing[-1]}, not from {square}.")
        if face not in self.die.weights:
            raise GameError(f"There is no {face} on {self.die}.")
        if whole(streak, "The streak") not in (0, 1, 2):
            raise GameError(f"The streak is 0, 1 or 2, not {streak}.")
        return self._move(square, face, streak)

    def _move(self, square: int, face: int, streak: int) -> Move:
        landed, end, streak, ends_turn, restarted = referee(self)(square, streak, face)
        jumps = () if landed is None else self._rides.get(landed, ())
        return Move(square, face, landed, end, jumps, restarted, ends_turn, streak)

    @cached_property
    def _rides(self) -> dict[int, tuple[tuple[int, int], ...]]:
        """For each square where a jump begins, the jumps that landing there sets off."""
        jumps, rides = self.board.jumps, {}
        for begin, end in jumps.items():
            ride = {begin: end}
            while self.rules.chain_jumps and end in jumps:
                if end in ride:
                    route = " → ".join(map(str, [*ride, end]))
                    raise GameError(
                        f"With chain_jumps, {route} goes round for ever. "
                        "Move one of these jumps, or turn that rule off."
                    )
                ride[end] = jumps[end]
                end = jumps[end]
                whole(len(ride), "The number of jumps in one chain", limit=100)
            rides[begin] = tuple(ride.items())
        return rides

    @cached_property
    def resting_squares(self) -> tuple[int, ...]:
        """The squares where a piece could stand between rolls, the last included."""
        board = self.board
        put_there = {board.start, *(ride[-1][1] for ride in self._rides.values())}
        return tuple(s for s in board.places if s not in board.jumps or s in put_there)

    def __str__(self) -> str:
        return f"{self.board}; start on {self.board.start}; {self.die}; {self.rules}"

    def _repr_png_(self) -> bytes | None:
        return picture(self)


# A move's landed, end, streak, ends_turn and restarted. The engines need thousands of these, and a
# bare tuple is far quicker to make than a Move.
Outcome = tuple[int | None, int, int, bool, bool]


def referee(game: Game) -> Callable[[int, int, int], Outcome]:
    """The rules themselves, as a function of the square, the streak and the face."""
    start, last, rides = game.board.start, game.board.squares, game._rides
    finish, triple = game.rules.finish, game.rules.restart_on_triple
    roll_again_on, enter_on = game.rules.roll_again_on, game.rules.enter_on

    def outcome(square: int, streak: int, face: int) -> Outcome:
        streak = streak + 1 if face == triple else 0
        if streak == 3:
            return None, start, 0, True, True

        ends_turn = face not in roll_again_on
        if face == 0 or (square == start and enter_on and face not in enter_on):
            return None, square, streak, ends_turn, False

        landed = square + face
        if landed > last:
            if finish == "overshoot":
                landed = last
            elif finish == "bounce":
                landed = max(last - (landed - last), 1)
            else:  # the piece stays where it is, and "reroll" throws again
                return None, square, streak, ends_turn and finish == "stay", False

        end = rides[landed][-1][1] if landed in rides else landed
        if end == last:  # a win ends the turn, and nothing more needs remembering
            return landed, end, 0, True, False
        return landed, end, streak, ends_turn, False

    return outcome
