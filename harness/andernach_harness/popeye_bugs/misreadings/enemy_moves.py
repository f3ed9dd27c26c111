"""Where Popeye loses track of a man whom the other side moves."""

from andernach.model.pieces import PAWN
from andernach.model.position import Position
from andernach.problems.problem import Part
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, all_turns, has_rule


def _enemy_king_takes_pawn(part: Part, position: Position) -> bool:
    return any(
        turn.victim and turn.victim.kind is PAWN
        for turn in all_turns(position, part.rules)
        if turn.piece.is_royal and not turn.piece.serves(turn.side)
    )


MISREADINGS = {
    "snek-changes-empty-square": Misreading(
        lambda part: (
            has_rule(part, "SnekChess") and any(it.row.file == "all_in" for it in part.rules.named)
        ),
        _enemy_king_takes_pawn,
    ),
}
