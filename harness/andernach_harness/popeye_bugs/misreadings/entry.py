"""An entry is a test of the rules, and one of a position: would Popeye go wrong there?"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from andernach.model.board import CORNERS, KING_HOME, men
from andernach.model.endings import Ending
from andernach.model.moves import Path
from andernach.model.pieces import BLACK, WHITE, Colour
from andernach.model.position import Position
from andernach.model.stipulation import Goal
from andernach.problems.play import Branch
from andernach.problems.problem import Part
from andernach.referee.game import Rules
from andernach.referee.rules import attempts
from andernach.referee.turn import Turn
from andernach.search.protocol import Clock, Limits, Search
from andernach.solve import Room, new_search, solve_part

# No reply bears on whether these are reached.
GOALS_OF_ONE_MOVE = (Goal.ANY_MOVE, Goal.CAPTURE, Goal.CHECK, Goal.SQUARE)
_LIMITS = Limits(timeout=5, memory=1 << 24)


class Misreading(NamedTuple):
    applies: Callable[[Part], bool]
    shows_in: Callable[[Part, Position], bool]
    lasts: bool = False  # it spoils Popeye's board, and so the play that is searched after it
    # For a line that nobody resists: is it one that the bug spoils? If None, any line may be.
    spoils_line: Callable[[Part, Path], bool] | None = None


def has_rule(part: Part, name: str, option: str = "") -> bool:
    rule = part.rules.condition.get(name)
    return rule is not None and (not option or option in rule.options)


def aims_at(part: Part, goal: Goal) -> bool:
    return any(aim.goal is goal for aim in part.stipulation.aims)


def all_turns(position: Position, rules: Rules) -> Iterator[Turn]:
    return (turn for at, _ in men(position.board) for turn in attempts(position, at, rules))


def now_and_next(position: Position, rules: Rules) -> Iterator[Position]:
    """The position, and those after each move, legal or not."""
    yield position
    yield from (turn.position() for turn in all_turns(position, rules))


def kings_now_and_next(part: Part, position: Position) -> Iterator[tuple[Position, Colour]]:
    return product(now_and_next(position, part.rules), (WHITE, BLACK))


def short_search(part: Part) -> Search[Any]:
    """For a test that needs more of our play than the difference shows."""
    return new_search(part, Clock(_LIMITS.timeout, None), _LIMITS)


@lru_cache(maxsize=16)  # it is asked for each line of a problem
def our_solutions(part: Part) -> tuple[Path, ...]:
    """Empty if the search does not end in time."""
    solved, ending = solve_part(part, short_search(part), Room(_LIMITS))
    return tuple(solved.solutions()) if ending is Ending.COMPLETE else ()


def _variations(line: Path, branches: tuple[Branch, ...]) -> Iterator[Path]:
    for it in branches:
        longer = (*line, it.move)
        yield from _variations(longer, it.replies) if it.replies else [longer]


@lru_cache(maxsize=16)
def our_variations(part: Part) -> tuple[Path, ...]:
    """The lines that follow the keys of battle play, without the threats."""
    shown = part._replace(options=replace(part.options, variation=True))
    solved, ending = solve_part(shown, short_search(shown), Room(_LIMITS))
    return tuple(_variations((), solved.play.keys)) if ending is Ending.COMPLETE else ()


def keeps_right_to_castle(part: Part, position: Position) -> bool:
    side, unmoved = position.turn, position.unmoved
    return KING_HOME[side] in unmoved and not unmoved.isdisjoint(CORNERS[side])
