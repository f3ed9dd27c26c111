"""A man changes colour when he arrives on a magic square."""

from collections.abc import Iterable

from andernach.model.pieces import (
    NEUTRAL,
)
from andernach.referee.game import FairyRule
from andernach.referee.turn import Turn


class MagicSquares(FairyRule):
    def departs(self, turn: Turn) -> None:
        if "Type2" in self.options:
            self._change(turn)

    def follows(self, turn: Turn) -> Iterable[Turn]:
        has_departed = turn.victim and self.rules.condition.get("AntiCirce")
        if not (has_departed and "Type2" in self.options):
            self._change(turn)
        return [turn]

    def _change(self, turn: Turn) -> None:
        for square in (None if turn.piece.is_royal else turn.at, turn.rook):
            if square is not None and square in self.rule.squares:
                man = turn.man_on(square)
                if not man.is_royal and man.colour is not NEUTRAL:
                    turn.recolour(square, man.colour.opponent)
                    turn.renew_castling(square)

    exchanges = follows
