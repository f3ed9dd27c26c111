"""Where Popeye's test for check and its moves disagree about a borrowed walk."""

from collections.abc import Iterator

from andernach.model.board import Square, men
from andernach.model.pieces import KING, Colour
from andernach.model.position import Position
from andernach.model.stipulation import Finale
from andernach.problems.problem import Part
from andernach.referee.conditions.borrowed_walks import Annan, PointReflection
from andernach.referee.conditions.transmuted_kings import ReflectiveKings
from andernach.referee.game import Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import (
    all_routes,
    checkers,
    is_attacked,
    is_check,
    is_valid_attack,
    legal_moves,
    made,
    may_take,
    play,
    royal_squares,
    walk_routes,
    with_turn,
)
from andernach.referee.turn import Turn
from andernach_harness.popeye_bugs.misreadings.entry import (
    Misreading,
    all_turns,
    has_rule,
    keeps_right_to_castle,
    kings_now_and_next,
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


_IGNORED_LENDERS = (Annan, PointReflection)  # Nanna is a sort of Annan


def _has_borrowed(position: Position, origin: Square, rules: Rules) -> bool:
    return {*all_routes(position, origin, rules)} != {*all_routes(position, origin, Rules())}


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


def _moves_by_own_walks(position: Position, rules: Rules) -> Iterator[Turn]:
    """Their checks are still judged by the borrowed walks."""
    for at, man in men(position.board):
        routes = walk_routes(position, at, man.kind, rules) if man.serves(position.turn) else ()
        for route in routes:
            if may_take(position, route, rules) and is_valid_attack(position, route, rules):
                for turn in made(position, route, rules):
                    if not turn.fault and not is_check(turn.position(), turn.side, rules):
                        yield turn


def _forces_goal_last(part: Part) -> bool:
    """Not in `s#1`, where the defences to a key are listed one by one."""
    stipulation = part.stipulation
    is_forced = stipulation.finale in (Finale.FORCED, Finale.HELPED_FORCED)
    return is_forced and not (stipulation.is_battle and stipulation.moves == 1)


def _own_walks_decide_forcing(part: Part, position: Position) -> bool:
    """Must the defender reach the goal by the borrowed walks and not by his own, or the reverse?"""
    rules = part.rules
    if position.turn is not rules.defender:
        return False
    true = [
        part.at_goal(play(position, it, rules), it, position) for it in legal_moves(position, rules)
    ]
    turns = _moves_by_own_walks(position, rules)
    own = [part.at_goal(it.position(), it.move(), position) for it in turns]
    return (set(true) == {True}) != (set(own) == {True})


MISREADINGS = {
    "last-defence-unreflected": Misreading(
        lambda part: has_rule(part, "PointReflection") and _forces_goal_last(part),
        _own_walks_decide_forcing,
    ),
    "one-transmuted-king": Misreading(_has_one_transmuted_king, _king_alone_forbids),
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
