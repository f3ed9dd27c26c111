"""Where Popeye loses track of a man whom the other side moves."""

from andernach.model.pieces import PAWN
from andernach.model.position import Position
from andernach.problems.problem import Part
from andernach.referee.rules import legal_moves, royal_squares
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, all_turns, has_rule


def _enemy_king_takes_pawn(part: Part, position: Position) -> bool:
    return any(
        turn.victim and turn.victim.kind is PAWN
        for turn in all_turns(position, part.rules)
        if turn.piece.is_royal and not turn.piece.serves(turn.side)
    )


def _only_enemy_king_can_move(part: Part, position: Position) -> bool:
    moves = list(legal_moves(position, part.rules))
    kings = royal_squares(position.board, position.turn.opponent)
    return len(moves) == 1 and moves[0].origin in kings


MISREADINGS = {
    "maff-counts-enemy-king": Misreading(
        lambda part: (
            has_rule(part, "MAFF") and any(it.row.file == "all_in" for it in part.rules.named)
        ),
        _only_enemy_king_can_move,
    ),
    "snek-changes-empty-square": Misreading(
        lambda part: (
            has_rule(part, "SnekChess") and any(it.row.file == "all_in" for it in part.rules.named)
        ),
        _enemy_king_takes_pawn,
    ),
}
