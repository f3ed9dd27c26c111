"""Where Popeye goes wrong under rules that say who may take whom."""

from andernach.model.position import Position
from andernach.model.registry.guard import HAS_CAPTURED
from andernach.problems.problem import Part
from andernach.referee.rules import all_routes, attacks_on, checkers, royal_squares
from andernach.referee.walks import en_passant_targets
from andernach_harness.popeye_bugs.misreadings.entry import (
    Misreading,
    all_turns,
    has_rule,
    keeps_right_to_castle,
)


def _miscounts_capturers(part: Part, position: Position) -> bool:
    """It counts among the moves that it has listed, and may list the king's apart from the rest."""
    turns = list(all_turns(position, part.rules))
    kings = [it for it in turns if it.piece.is_royal]
    others = [it for it in turns if not it.piece.is_royal]
    if any(group and all(it.victim and it.fault for it in group) for group in (kings, others)):
        return True
    return any(it.victim and not it.fault for it in kings) or any(
        it.route.en_passant for it in others
    )


def _has_en_passant(part: Part, position: Position) -> bool:
    turns = all_turns(position, part.rules) if position.double_step is not None else ()
    return any(it.route.en_passant for it in turns)


def _takes_en_passant(part: Part, position: Position) -> bool:
    """Under Take&Make too, where a capturer who ends on his victim's square has no "ep."."""
    rules = part.rules.without("Take&MakeChess")
    turns = all_turns(position, rules) if position.double_step is not None else ()
    return any(it.route.en_passant for it in turns) or _has_en_passant(part, position)


def _double_step_bears_on_check(part: Part, position: Position) -> bool:
    """Could a pawn who attacks the king take en passant after some move?"""
    following = (it.position() for it in all_turns(position, part.rules) if not it.fault)
    return any(
        it.en_passant
        for after in following
        if after.double_step is not None
        for king in royal_squares(after.board, position.turn)
        for attack in attacks_on(after, king, after.turn, part.rules)
        for it in all_routes(after, attack.origin, part.rules)
    )


def _carried_pawn_attacks_own_trail(part: Part, position: Position) -> bool:
    """Does a double step leave him an enemy, who attacks the square that he has crossed?"""
    for turn in all_turns(position, part.rules):
        after, man = turn.position(), turn.mover
        if turn.fault or turn.at is None or not (man and man.serves(after.turn)):
            continue
        ground, step = part.rules.ground(after), turn.route.target - turn.route.origin
        crossed = turn.route.origin + step // 2
        if (
            man.kind.takes_en_passant
            and abs(step) == 16
            and any(en_passant_targets(after.board, turn.at, man.kind, after.turn, ground, crossed))
        ):
            return True
    return False


def _barred_checker_can_be_taken(part: Part, position: Position) -> bool:
    """Does a move leave a man who would check had he not captured, and who can be taken?"""
    unbarred = part.rules.without("PADChess")
    for turn in all_turns(position, part.rules):
        after = turn.position()
        barred = {
            at
            for at in checkers(after, turn.side.opponent, unbarred)
            if (man := after.board[at]) and man.recall(HAS_CAPTURED)
        }
        if barred and any(it.route.capture in barred for it in all_turns(after, part.rules)):
            return True
    return False


MISREADINGS = {
    "bicaptures-loses-castling": Misreading(
        lambda part: has_rule(part, "Bicaptures"), keeps_right_to_castle
    ),
    "cast-spoilt-by-castling": Misreading(
        lambda part: has_rule(part, "CASTchess"), keeps_right_to_castle, lasts=True
    ),
    "strict-pad-marks-false-check": Misreading(
        lambda part: has_rule(part, "PADChess", "Strict"), _barred_checker_can_be_taken
    ),
    "multicaptures-miscounted": Misreading(
        lambda part: has_rule(part, "MultiCaptures"), _miscounts_capturers
    ),
    "en-passant-victim-unguarded": Misreading(
        lambda part: has_rule(part, "SuperGuards") or has_rule(part, "AntiGuards"),
        _takes_en_passant,
    ),
    "cast-miscounts-en-passant": Misreading(
        lambda part: has_rule(part, "CASTchess"),
        lambda part, it: _has_en_passant(part, it) or _double_step_bears_on_check(part, it),
    ),
    "revolved-pawn-takes-himself": Misreading(
        lambda part: any(it.row.file == "revolving" for it in part.rules.in_force),
        _carried_pawn_attacks_own_trail,
    ),
}
