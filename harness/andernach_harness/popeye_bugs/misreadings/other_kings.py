"""Where Popeye goes wrong with several kings of a side, or with kings who castle freely."""

from andernach.model.board import men
from andernach.model.moves import Path
from andernach.model.pieces import KING, kind_named
from andernach.model.position import Position
from andernach.notation.replay import movers
from andernach.problems.problem import Part
from andernach.referee.conditions.free_castling import CastlingChess
from andernach.referee.game import Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import is_check, royal_squares, walk_routes
from andernach.referee.turn import Turn
from andernach.referee.walks import Route
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, has_rule, now_and_next

_POSEIDON = kind_named("poseidon")


def _royal_king_has_become_common(part: Part, position: Position) -> bool:
    """Has the side to move a common king, though its king was royal in the diagram?"""
    side = position.turn
    kings = (man for _, man in men(position.board) if man.kind is KING and man.serves(side))
    return bool(royal_squares(part.start.board, side)) and any(not it.is_royal for it in kings)


def _king_has_another_walk(part: Part, position: Position) -> bool:
    return any(man.is_royal and man.kind is not KING for _, man in men(position.board))


def _answers_capture_by_king(part: Part, path: Path) -> bool:
    """Does the other side move after a king has captured?"""
    sides = movers(part, path)
    return any(
        move and move.captures and move.kind is KING and sides[at].opponent in sides[at:]
        for at, move in enumerate(path)
    )


def _reflection_bears_on_crossing(part: Part, position: Position) -> bool:
    """Does it make or unmake a check on the square that a king would cross?"""
    side = position.turn
    crossings = (
        Turn(position, Route(king, (king + target) // 2)).position()
        for king in royal_squares(position.board, side)
        for rule in _castling_rules(part)
        for target in rule.partners(position, king)
    )
    return any(is_check(it, side, part.rules) != is_check(it, side, Rules()) for it in crossings)


def _castling_rules(part: Part) -> list[CastlingChess]:
    acting = part.rules.acting_in(Phases.further_routes)
    return [it for it in acting if isinstance(it, CastlingChess)]


def _common_man_may_castle(part: Part, position: Position) -> bool:
    """Has a man who is no king borrowed a king's walk, with a partner in sight?"""
    return any(
        rule.moves_as_king(position, at) and rule.partners(position, at)
        for rule in _castling_rules(part)
        for at, man in men(position.board)
        if man.kind is not KING and man.serves(position.turn)
    )


def _has_unshown_poseidon(part: Part) -> bool:
    """One who is not in the diagram, and whom only a marine pawn can become."""
    rules = part.rules
    return _POSEIDON in rules.kinds and _POSEIDON not in (*rules.fairies, *rules.promotions)


def _poseidon_attacks(part: Part, position: Position) -> bool:
    return any(
        victim.serves(man.colour.opponent)
        for after in now_and_next(position, part.rules)
        for at, man in men(after.board)
        if man.kind is _POSEIDON
        for route in walk_routes(after.for_owner(at), at, man.kind, part.rules)
        if route.capture is not None and (victim := after.board[route.capture])
    )


MISREADINGS = {
    "promoted-poseidon-gives-no-check": Misreading(
        lambda part: _has_unshown_poseidon(part) and not has_rule(part, "LosingChess"),
        _poseidon_attacks,
    ),
    "castling-borrower-taken-for-king": Misreading(
        lambda part: part.rules.lends_walks and bool(_castling_rules(part)),
        _common_man_may_castle,
        lasts=True,
    ),
    "dynasty-king-not-volage": Misreading(
        lambda part: (
            has_rule(part, "RoyalDynasty")
            and (has_rule(part, "Volage") or has_rule(part, "Hypervolage"))
        ),
        _royal_king_has_become_common,
    ),
    "dynasty-uncrowns-changed-king": Misreading(
        lambda part: (
            has_rule(part, "RoyalDynasty")
            and (has_rule(part, "FrankfurtChess") or has_rule(part, "ProteanChess"))
        ),
        _king_has_another_walk,
        spoils_line=_answers_capture_by_king,
    ),
    "free-castling-ignores-reflection": Misreading(
        lambda part: has_rule(part, "PointReflection"), _reflection_bears_on_crossing
    ),
}
