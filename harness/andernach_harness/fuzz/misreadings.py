"""Popeye's bugs by which it has the legal moves wrong, and so both misses and invents play.

Each is a test of the rules, and one of a position: would Popeye have a move wrong there?
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from andernach.model.board import CORNERS, men
from andernach.model.pieces import Trait
from andernach.model.position import Position
from andernach.model.stipulation import Goal
from andernach.notation.replay import Path, replay
from andernach.problems.problem import Part
from andernach.referee.game import Rules
from andernach.referee.rules import attempts, checkers, is_check, legal_moves, play
from andernach.referee.turn import Turn

_MOST_POSITIONS = 3000


class Misreading(NamedTuple):
    applies: Callable[[Part], bool]
    shows_in: Callable[[Part, Position], bool]


def _has(part: Part, name: str, option: str = "") -> bool:
    rule = part.rules.condition.get(name)
    return rule is not None and (not option or option in rule.options)


def _turns(position: Position, rules: Rules) -> Iterator[Turn]:
    return (turn for at, _ in men(position.board) for turn in attempts(position, at, rules))


def _has_one_transmuted_king(part: Part) -> bool:
    return _has(part, "WhiteTransmutedKing") != _has(part, "BlackTransmutedKing")


def _king_alone_forbids(part: Part, position: Position) -> bool:
    """Is a move illegal for a king's check?"""
    return any(
        turn.mover and not turn.mover.is_royal and turn.man_on(checker).is_royal
        for turn in _turns(position, part.rules)
        for checker in checkers(turn.position(), turn.side, part.rules)
    )


def _has_two_castling_rooks(part: Part, position: Position) -> bool:
    """Can the side castle with a reborn rook, while another stands in a corner?"""
    return any(
        move.rook
        and any(at != move.rook[0] and at in position.unmoved for at in CORNERS[position.turn])
        for move in legal_moves(position, part.rules)
    )


def _is_reborn_on_hole(part: Part, position: Position) -> bool:
    rules, condition = part.rules, part.rules.condition
    hole = condition.get("Hole")
    assert hole
    solid = replace(rules, condition=condition.without(hole))
    return any(it.square in hole.squares for turn in _turns(position, solid) for it in turn.effects)


def _self_check_reaches_goal(part: Part, position: Position) -> bool:
    return any(
        is_check(turn.position(), turn.side, part.rules) and part.at_goal(turn.position())
        for turn in _turns(position, part.rules)
        if not turn.fault
    )


# Under their names in docs/popeye.md.
MISREADINGS = {
    "one-transmuted-king": Misreading(_has_one_transmuted_king, _king_alone_forbids),
    "anti-mars-mixes-rooks": Misreading(
        lambda part: _has(part, "AntiMarsCirce"), _has_two_castling_rooks
    ),
    "assassin-fills-hole": Misreading(
        lambda part: _has(part, "Circe", "Assassin") and _has(part, "Hole"), _is_reborn_on_hole
    ),
    "paralysed-side-stays-in-check": Misreading(
        lambda part: (
            Trait.PARALYSING in part.rules.traits
            and part.stipulation.goal in (Goal.AUTO_STALEMATE, Goal.DOUBLE_STALEMATE)
        ),
        _self_check_reaches_goal,
    ),
}


def _positions_at_stake(part: Part, path: Path) -> Iterator[Position]:
    """Those of the line. Against a defender, also those on which the claim's truth depends."""
    played = replay(part, path)
    yield from played.before
    level = [played.end, played.end.passed()]
    yield from level
    for _ in range(part.stipulation.plies - len(path) if part.stipulation.genre.is_battle else 0):
        earlier, level = level, []
        for position in earlier:
            for move in legal_moves(position, part.rules):
                level.append(play(position, move, part.rules))
                yield level[-1]


def misreading_behind(part: Part, path: Path) -> str:
    """The name of the bug that bears on a disputed path. Empty if none does."""
    for name, (applies, shows_in) in MISREADINGS.items():
        positions = islice(_positions_at_stake(part, path), _MOST_POSITIONS)
        if applies(part) and any(shows_in(part, position) for position in positions):
            return name
    return ""
