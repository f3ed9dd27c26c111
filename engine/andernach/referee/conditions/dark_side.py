"""A man changes colour when he arrives in the far half of the board."""

from collections.abc import Iterable

from andernach.model.board import rank_for
from andernach.referee.conditions.pad import is_second_capture
from andernach.referee.game import FairyRule
from andernach.referee.turn import Turn


class DarkSide(FairyRule):
    def follows(self, turn: Turn) -> Iterable[Turn]:
        is_spared = turn.piece.is_royal or is_second_capture(turn)
        mover, at = turn.mover, None if is_spared else turn.at
        if mover and at is not None and rank_for(turn.side, at) > 4 and not mover.is_royal:
            turn.recolour(at, mover.colour.opponent)
            turn.renew_castling(at)
        return [turn]
