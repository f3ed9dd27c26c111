"""Groups the unintended lines of help and series play by final position and mechanism.

The count is carried along the graph of solutions, so millions of lines are never listed.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from andernach.model.board import SQUARE_NAMES
from andernach.model.lines import Fork, Lines
from andernach.model.moves import Action, Line, Move
from andernach.model.position import Position
from andernach.model.stipulation import Goal
from andernach.notation.replay import Path, mover_at
from andernach.problems.problem import Part
from andernach.referee import rules
from andernach.search.protocol import Clock, Stopped


class Group(NamedTuple):
    picture: str  # the final position: where the king falls, and to whom
    mechanism: str  # the kinds that change colour on the way
    short: bool
    dual: bool  # it begins as an intended line does
    number: int
    example: Path


class _Way(NamedTuple):
    """What sets apart the lines that have come to one fork."""

    fork: int | str
    changes: frozenset[str]
    intended: Line | None  # the line so far, while an intended one begins so
    dual: bool


def _picture(part: Part, position: Position) -> str:
    goal, side = part.stipulation.goal, position.turn
    if not (goal.row.immobilises or goal is Goal.CHECK):
        return goal.word
    kings = [SQUARE_NAMES[at] for at in rules.royal_squares(position.board, side)]
    checkers = [
        f"{man.kind.letter}{SQUARE_NAMES[at]}"
        for at in sorted(set(rules.checkers(position, side, part.rules)))
        if (man := position.board[at])
    ]
    where = f" on {' and '.join(kings)}" if kings else ""
    return f"{goal.word}{where}" + (f" by {' and '.join(checkers)}" if checkers else "")


def _groups_of_length(
    part: Part, root: Fork, length: int, intended: Collection[Path], clock: Clock, set_play: bool
) -> list[Group]:
    start = part.passed_start if set_play else part.start
    forced = part.stipulation.ends_forced
    begun = {line[:end] for line in intended for end in range(1, len(line) + 1)}
    whole = {line[:-1] if forced else line for line in intended}
    level: dict[_Way, tuple[int, Line, Fork, Position]] = {
        _Way(id(root), frozenset(), (), False): (1, (), root, start)
    }
    for index in range(length):
        side = mover_at(part.stipulation, part.start.turn, index + set_play, length + set_play)
        last = index == length - 1
        following: dict[_Way, tuple[int, Line, Fork, Position]] = {}
        for way, (count, example, fork, position) in level.items():
            clock.check(0)
            position = position if position.turn is side else position.again()
            for move, rest in fork.ways[: 1 if forced and last else None]:
                line = None if way.intended is None else (*way.intended, move)
                if last and (way.intended if forced else line) in whole:
                    continue
                after = rules.play(position, move, part.rules)
                kept = line if line in begun else None
                # All lines end at one fork, so there they are told apart by their positions.
                where = _picture(part, after) if last else id(rest)
                key = _Way(
                    where,
                    way.changes | recoloured(move),
                    None if last else kept,
                    way.dual or kept is not None,
                )
                known, first, *_ = following.get(key, (0, (*example, move)))
                following[key] = known + count, first, rest, after
        level = following
    short = _is_short(part, length, intended, set_play)
    return [
        Group(_picture(part, position), mechanism(way.changes), short, way.dual, count, example)
        for way, (count, example, _, position) in level.items()
    ]


def _is_short(part: Part, length: int, intended: Collection[Path], set_play: bool) -> bool:
    """Set play has no length of its own but that of its intended lines."""
    return length < (min(map(len, intended), default=0) if set_play else part.stipulation.plies)


def _examples(
    part: Part, root: Fork, length: int, intended: Collection[Path], set_play: bool
) -> Iterator[Group]:
    """Where there is no time to group them: one unintended line for each first move."""
    end = -1 if part.stipulation.ends_forced else None
    whole, first_moves = {line[:end] for line in intended}, {line[0] for line in intended}
    short = _is_short(part, length, intended, set_play)
    for move, rest in root.ways:
        lines = Lines({length: Fork(rest.total, ((move, rest),))})
        if line := next((it for it in lines if it[:end] not in whole), None):
            yield Group("", "", short, move in first_moves, 1, line)


def recoloured(move: Move) -> set[str]:
    """The kind that changes colour, if the mover does."""
    if move.new_colour:
        return {(move.promotion or move.kind).name}
    return {"another man" for effect in move.effects if effect.action is Action.RECOLOURED}


def mechanism(changes: frozenset[str]) -> str:
    verb = "changes" if len(changes) == 1 else "change"
    return f"{' and '.join(sorted(changes))} {verb} colour" if changes else ""


def grouped(
    part: Part, lines: Lines, intended: Collection[Path], clock: Clock, set_play: bool = False
) -> Iterator[Group]:
    """The lines that are not `intended`: the shortest first, and then the largest group.

    When the time is up it gives bare examples of the rest, and is then `Stopped`.
    """
    stop = None
    for length, root in lines.by_length.items():
        try:
            groups = _groups_of_length(part, root, length, intended, clock, set_play)
        except Stopped as stopped:
            groups, stop = list(_examples(part, root, length, intended, set_play)), stopped.ending
        for group in sorted(groups, key=lambda it: -it.number):
            yield group._replace(example=(None, *group.example)) if set_play else group
    if stop:
        raise Stopped(stop)
