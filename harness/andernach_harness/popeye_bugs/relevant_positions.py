"""The positions on which a disputed line depends, and whether Popeye misreads one of them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from andernach.model.moves import Action
from andernach.model.pieces import KING, Piece
from andernach.model.position import Position
from andernach.model.stipulation import Goal
from andernach.notation.replay import Path, Replay, replay
from andernach.problems.problem import Part
from andernach.referee.goals import self_checks
from andernach.referee.rules import (
    is_mate,
    legal_moves,
    play,
    turn_of,
)
from andernach.search.protocol import Clock
from andernach_harness.popeye_bugs.misreadings.catalogue import MISREADINGS
from andernach_harness.popeye_bugs.misreadings.entry import Misreading

_MOST_POSITIONS = 500


def _following(part: Part, position: Position, plies: int) -> Iterator[Position]:
    """The position with either side to move, and those within so many plies, nearest first."""
    level = [position, position.passed()]
    yield from level
    for _ in range(plies):
        earlier, level = level, []
        for before in earlier:
            for move in legal_moves(before, part.rules):
                level.append(play(before, move, part.rules))
                yield level[-1]


def _after_countermates(part: Part, position: Position) -> Iterator[Position]:
    """A side that is mated has no legal move, but may still try to countermate."""
    aim = part.stipulation.aim
    if aim.goal is Goal.COUNTERMATE and is_mate(position, part.rules):
        yield from (play(position, it, part.rules) for it in self_checks(aim, position, part.rules))


def _claimed_placement(part: Part, path: Path, played: Replay) -> Iterator[Position]:
    """Where a line fails at a move that places a king: the position that it claims."""
    move = path[len(played.before)] if played.fault and part.rules.brings_kings else None
    if move and move.effects and (placed := move.effects[-1]).kind is KING and placed.colour:
        turn = turn_of(played.end, move.with_effects(move.effects[:-1]), part.rules)
        if turn and placed.action is Action.ADDED and not turn.board[placed.square]:
            turn.add(placed.square, Piece(placed.colour, KING))
            yield turn.position()


def _relevant_positions(part: Part, path: Path) -> Iterator[Position]:
    """Those of the line. Against a defender, also those on which the claim's truth depends."""
    played, stipulation = replay(part, path), part.stipulation
    yield from _claimed_placement(part, path, played)
    yield from reversed(played.before)
    yield from (it.passed() for it in played.before if not stipulation.has_halves)
    left = stipulation.plies - len(path) if stipulation.is_battle else 0
    yield from _following(part, played.end, left)
    if left > 0:
        yield from _after_countermates(part, played.end)


@lru_cache(maxsize=4 * _MOST_POSITIONS)  # the differences of one problem share their positions
def _shown_in(part: Part, position: Position, names: tuple[str, ...]) -> str:
    return next((name for name in names if MISREADINGS[name].shows_in(part, position)), "")


def _may_spoil(misreading: Misreading, part: Part, path: Path, clock: Clock | None) -> bool:
    """Where a side resists, a line also depends on moves that are not in it."""
    if not misreading.applies(part):
        return False
    if clock:
        clock.check(0)
    stipulation = part.stipulation
    resisted = stipulation.is_battle or stipulation.parries_defend or part.is_opposed
    is_plain = not (resisted or stipulation.is_free)
    return not (is_plain and misreading.spoils_line) or misreading.spoils_line(part, path)


def misreading_behind(part: Part, path: Path, clock: Clock | None = None) -> str:
    """The name of the bug that bears on a disputed path. Empty if none does.

    Raises `Stopped` when the clock has run out.
    """
    applying = tuple(name for name, it in MISREADINGS.items() if _may_spoil(it, part, path, clock))
    lasting = tuple(name for name in applying if MISREADINGS[name].lasts)
    relevant = islice(_relevant_positions(part, path), _MOST_POSITIONS if applying else 0)
    searched = _following(part, part.start, part.stipulation.plies)
    elsewhere = islice(searched, _MOST_POSITIONS if lasting else 0)
    for names, positions in ((applying, relevant), (lasting, elsewhere)):
        for position in positions:
            if clock:
                clock.check(0)
            if name := _shown_in(part, position, names):
                return name
    return ""
