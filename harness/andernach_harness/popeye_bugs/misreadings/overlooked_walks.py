"""The borrowed walks that Popeye's test for check leaves out, by which men are on the board."""

from andernach.model.board import Square, men
from andernach.model.pieces import BISHOP, BLACK, QUEEN, ROOK, WHITE, Kind
from andernach.model.position import Position
from andernach.model.stipulation import Finale
from andernach.notation.replay import Path, movers, replay
from andernach.problems.problem import Part
from andernach.referee.conditions.borrowed_walks import Nanna
from andernach.referee.conditions.transmuted_kings import (
    ReflectiveKings,
    TransmissionMenace,
    VaultingKings,
)
from andernach.referee.game import Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import attempts, checkers, with_turn
from andernach_harness.popeye_bugs.misreadings.entry import (
    GOALS_OF_ONE_MOVE,
    Misreading,
    all_turns,
    has_rule,
    now_and_next,
)

_RIDERS = frozenset({ROOK, BISHOP})


def _lending_rules(rules: Rules) -> list[Nanna | ReflectiveKings]:
    """Vaulting kings are a sort of reflective kings. Transmission Menace has bugs of its own."""
    acting = (it for it in rules.acting_in(Phases.routes) if not isinstance(it, TransmissionMenace))
    return [it for it in acting if isinstance(it, Nanna | ReflectiveKings)]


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
    if isinstance(rule, VaultingKings):
        is_known = rule.rule.kinds or any(man.kind is walk for _, man in men(position.board))
        return walk is QUEEN or not is_known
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


def _has_overlooked_check(part: Part, position: Position) -> bool:
    return any(check_is_overlooked(with_turn(position, it), part.rules) for it in (WHITE, BLACK))


def _swaps_on_check(part: Part) -> list[str]:
    """The rules by which a check makes the kings change places."""
    oscillating = ("WhiteOscillatingKings", "BlackOscillatingKings")
    names = [it for it in oscillating if has_rule(part, it, "TypeC")]
    return [*names, "SwappingKings"] if has_rule(part, "SwappingKings") else names


def _overlooks_before_swap(part: Part, position: Position) -> bool:
    """The check that makes the kings change places may be gone once they have."""
    turns = all_turns(position, part.rules.without(*_swaps_on_check(part)))
    return any(check_is_overlooked(with_turn(it.position(), it.side), part.rules) for it in turns)


def _overlooks_now_or_next(part: Part, position: Position) -> bool:
    if any(_has_overlooked_check(part, it) for it in now_and_next(position, part.rules)):
        return True
    return bool(_swaps_on_check(part)) and _overlooks_before_swap(part, position)


def _meets_overlooked_check(part: Part, path: Path) -> bool:
    """Moves that are not in the line count for a second rule, a castling and some endings."""
    stipulation, played = part.stipulation, replay(part, path)
    is_free_choice = stipulation.finale in (Finale.OWN, Finale.HELPED)
    if len(part.rules.in_force) > 1 or not is_free_choice or any(it and it.castles for it in path):
        return True
    positions = [*played.before, played.end]
    if played.fault and (move := path[len(played.before)]):
        ready = with_turn(played.end, movers(part, path)[len(played.before)])
        turns = attempts(ready, move.origin, part.rules)
        positions += [it.position() for it in turns if it.route.target == move.target]
    elif not stipulation.ends_in_diagram and stipulation.goal not in GOALS_OF_ONE_MOVE:
        positions += [*now_and_next(played.end, part.rules)]
    return any(_has_overlooked_check(part, it) for it in positions)


MISREADINGS = {
    "borrowed-check-overlooked": Misreading(
        lambda part: bool(_lending_rules(part.rules)),
        _overlooks_now_or_next,
        spoils_line=_meets_overlooked_check,
    ),
}
