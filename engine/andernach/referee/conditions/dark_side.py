"""A man changes colour when he arrives in the far half of the board."""

from collections.abc import Iterable

from andernach.model.board import rank_for
from andernach.referee.game import FairyRule
from andernach.referee.turn import Turn


class DarkSide(FairyRule):
    def follows(self, turn: Turn) -> Iterable[Turn]:
        mover, at = turn.mover, None if turn.piece.is_royal else turn.at
        if mover and at is not None and rank_for(turn.side, at) > 4 and not mover.is_royal:
            turn.recolour(at, mover.colour.opponent)
            turn.renew_castling(at)
        return [turn]
