"""In place of a move, a man may change places with an enemy of the kind that he moves as."""

from collections.abc import Iterable

from andernach.model.board import SQUARE_NAMES, Square, men
from andernach.model.moves import Shape
from andernach.model.pieces import Piece
from andernach.model.position import Position
from andernach.model.registry.routes import EXCHANGED
from andernach.referee.game import FairyRule
from andernach.referee.turn import Turn
from andernach.referee.walks import Route


class Messigny(FairyRule):
    def _opposite(self, position: Position, square: Square) -> Piece | None:
        """Under Point Reflection a partner too counts as the kind that he moves as."""
        return position.board[63 - square] if self.rules.condition.get("PointReflection") else None

    def further_routes(self, position: Position, origin: Square) -> Iterable[Route]:
        own = position.board[origin]
        assert own
        lent = (it.borrowed(position, origin) for it in self.rules.acting_in(FairyRule.borrowed))
        kinds = next(filter(None, lent), [own.kind])
        return (
            Route(origin, square, shape=Shape.EXCHANGE)
            for square, man in men(position.board)
            if square != origin and man.serves(position.turn.opponent)
            if (self._opposite(position, square) or man).kind in kinds
        )

    def exchanges(self, turn: Turn) -> Iterable[Turn]:
        squares = frozenset({turn.route.origin, turn.route.target})
        if again := squares & turn.before.recall(EXCHANGED):
            name = SQUARE_NAMES[min(again)]
            turn.bar(f"the {turn.piece.kind.name} on {name} has only just been exchanged")
        if "RexExclusive" in self.options and turn.piece.is_royal:
            turn.bar("with RexExclusive the kings do not change places")
        turn.remember(EXCHANGED, squares)
        return [turn]
