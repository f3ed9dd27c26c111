"""The borrowed walks that Popeye's test for check leaves out, by which men are on the board."""

from andernach.model.board import Square, men
from andernach.model.pieces import BISHOP, KNIGHT, QUEEN, ROOK, Kind
from andernach.model.position import Position
from andernach.problems.problem import Part
from andernach.referee.conditions.borrowed_walks import Nanna
from andernach.referee.conditions.transmuted_kings import (
    ReflectiveKings,
    TransmissionMenace,
    VaultingKings,
)
from andernach.referee.game import Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import checkers, with_turn
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, kings_now_and_next

_RIDERS = frozenset({ROOK, BISHOP})


def _lending_rules(rules: Rules) -> list[Nanna | ReflectiveKings]:
    """Vaulting kings and Transmission Menace are sorts of reflective kings."""
    return [it for it in rules.acting_in(Phases.routes) if isinstance(it, Nanna | ReflectiveKings)]


def _is_overlooked(
    rule: Nanna | ReflectiveKings, position: Position, own: Kind, walk: Kind
) -> bool:
    """Of a walk that the rule lends to a man of the side to move, whose kind is `own`."""
    kinds = {man.kind for _, man in men(position.board) if man.serves(position.turn)}
    has_rider = not _RIDERS.isdisjoint(kinds)
    if walk is own:
        return False
    if isinstance(rule, Nanna):
        return has_rider and (walk is QUEEN or (own is QUEEN and walk in _RIDERS))
    if isinstance(rule, TransmissionMenace):
        return walk is QUEEN and any(man.kind in _RIDERS for _, man in men(position.board))
    if isinstance(rule, VaultingKings):
        return walk not in (KNIGHT, *_RIDERS)
    return walk not in kinds or (walk is QUEEN and has_rider)


def _checks_unseen(position: Position, checker: Square, rules: Rules) -> bool:
    """Does a man of the side to move check only by walks that are overlooked?"""
    man = position.board[checker]
    assert man
    lent = [(it, walk) for it in _lending_rules(rules) for walk in it.borrowed(position, checker)]
    unseen = {walk for rule, walk in lent if _is_overlooked(rule, position, man.kind, walk)}
    return bool(unseen) and not any(
        checker in checkers(position, position.turn.opponent, rules.walking_as(walk))
        for walk in {walk for _, walk in lent} - unseen
    )


def check_is_overlooked(position: Position, rules: Rules) -> bool:
    """Does the side to move attack the king, and only by such walks?"""
    found = set(checkers(position, position.turn.opponent, rules))
    return bool(found) and all(_checks_unseen(position, it, rules) for it in found)


def _some_check_is_overlooked(part: Part, position: Position) -> bool:
    return any(
        check_is_overlooked(with_turn(after, side.opponent), part.rules)
        for after, side in kings_now_and_next(part, position)
    )


MISREADINGS = {
    "borrowed-check-overlooked": Misreading(
        lambda part: bool(_lending_rules(part.rules)), _some_check_is_overlooked
    ),
}
