"""Where Popeye's test for check and its moves disagree about a borrowed walk."""

from andernach.model.board import Square, men
from andernach.model.pieces import BLACK, KING, WHITE, Colour
from andernach.model.position import Position
from andernach.model.stipulation import Finale, Goal
from andernach.notation.replay import Path, movers, replay
from andernach.problems.problem import Part
from andernach.referee.conditions.borrowed_walks import Annan, PointReflection
from andernach.referee.conditions.transmuted_kings import ReflectiveKings
from andernach.referee.game import Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import (
    all_routes,
    attempts,
    checkers,
    is_attacked,
    royal_squares,
    with_turn,
)
from andernach_harness.popeye_bugs.misreadings.entry import (
    Misreading,
    all_turns,
    has_rule,
    keeps_right_to_castle,
    kings_now_and_next,
    now_and_next,
)


def _has_one_transmuted_king(part: Part) -> bool:
    names = {rule.name for rule in part.rules.in_force}
    return ("WhiteTransmutedKing" in names) != ("BlackTransmutedKing" in names)


def _king_alone_forbids(part: Part, position: Position) -> bool:
    """Is a move illegal for a king's check?"""
    return any(
        turn.mover and not turn.mover.is_royal and turn.man_on(checker).is_royal
        for turn in all_turns(position, part.rules)
        for checker in checkers(turn.position(), turn.side, part.rules)
    )


_GOALS_OF_ONE_MOVE = (Goal.ANY_MOVE, Goal.CAPTURE, Goal.CHECK, Goal.SQUARE)
_IGNORED_LENDERS = (Annan, PointReflection)  # Nanna is a sort of Annan
_OVERLOOKED = {
    "NannaChess",
    "TransmissionMenace",
    *(f"{side}{sort}King" for side in ("White", "Black") for sort in ("Reflective", "Vaulting")),
    "ReflectiveKings",
    "VaultingKings",
}


def _overlooks_borrowed_checks(part: Part) -> bool:
    return any(rule.name in _OVERLOOKED for rule in part.rules.in_force)


def _has_borrowed(position: Position, origin: Square, rules: Rules) -> bool:
    return {*all_routes(position, origin, rules)} != {*all_routes(position, origin, Rules())}


def _has_borrowed_check(part: Part, position: Position) -> bool:
    return any(
        _has_borrowed(with_turn(position, side.opponent), checker, part.rules)
        for side in (WHITE, BLACK)
        for checker in checkers(position, side, part.rules)
    )


def _borrowed_walk_checks(part: Part, position: Position) -> bool:
    return any(_has_borrowed_check(part, it) for it in now_and_next(position, part.rules))


def _meets_borrowed_check(part: Part, path: Path) -> bool:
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
    elif not stipulation.ends_in_diagram and stipulation.goal not in _GOALS_OF_ONE_MOVE:
        positions += [*now_and_next(played.end, part.rules)]
    return any(_has_borrowed_check(part, it) for it in positions)


def _transmutes(part: Part) -> bool:
    return any(rule.row.file == "transmuted_kings" for rule in part.rules.in_force)


def _borrowing_king_checks(part: Part, position: Position) -> bool:
    return any(
        checker in royal_squares(after.board, side.opponent)
        and _has_borrowed(with_turn(after, side.opponent), checker, part.rules)
        for after, side in kings_now_and_next(part, position)
        for checker in checkers(after, side, part.rules)
    )


def _reflected_man_attacks_king(part: Part, position: Position) -> bool:
    """By his own walk or by the borrowed one."""
    return any(
        _has_borrowed(with_turn(after, side.opponent), at, part.rules)
        for after, side in kings_now_and_next(part, position)
        for rules in (part.rules, Rules())
        for at in checkers(after, side, rules)
    )


def _given_up_walk_checks(part: Part, position: Position) -> bool:
    """Such a check shows if it is the only one, or if the king takes the checker's walk."""
    return any(
        not is_attacked(after, side, part.rules)
        or (_transmutes(part) and _has_borrowed(with_turn(after, side.opponent), at, part.rules))
        for after, side in kings_now_and_next(part, position)
        for at in checkers(after, side, Rules())
    )


def _reflective_sides(part: Part) -> list[Colour]:
    rules = (it for it in part.rules.acting_in(Phases.routes) if type(it) is ReflectiveKings)
    return [side for it in rules for side in it.sides]


def _reflective_king_has_other_walk(part: Part, position: Position) -> bool:
    """Has he changed his kind, or borrowed a walk from a neighbour?"""
    lending = [it for it in part.rules.acting_in(Phases.routes) if isinstance(it, _IGNORED_LENDERS)]
    return any(
        man.kind is not KING or any(it.borrowed(with_turn(after, side), at) for it in lending)
        for after, side in kings_now_and_next(part, position)
        if side in _reflective_sides(part)
        for at, man in men(after.board)
        if man.is_royal and man.serves(side)
    )


MISREADINGS = {
    "one-transmuted-king": Misreading(_has_one_transmuted_king, _king_alone_forbids),
    "borrowed-check-overlooked": Misreading(
        _overlooks_borrowed_checks, _borrowed_walk_checks, spoils_line=_meets_borrowed_check
    ),
    "borrowing-king-gives-no-check": Misreading(
        lambda part: _transmutes(part) and part.rules.lends_walks, _borrowing_king_checks
    ),
    "power-transfer-hides-king-check": Misreading(
        lambda part: has_rule(part, "PowerTransfer") and has_rule(part, "TransmutedKings"),
        _borrowing_king_checks,
    ),
    "transmuting-ignores-reflection": Misreading(
        lambda part: _transmutes(part) and has_rule(part, "PointReflection"),
        _reflected_man_attacks_king,
    ),
    "reflective-king-stays-king": Misreading(
        lambda part: bool(_reflective_sides(part)), _reflective_king_has_other_walk
    ),
    "cheek-to-cheek-false-check": Misreading(
        lambda part: has_rule(part, "CheekToCheek"), _given_up_walk_checks
    ),
    "point-reflection-castling": Misreading(
        lambda part: has_rule(part, "PointReflection"), keeps_right_to_castle
    ),
}
