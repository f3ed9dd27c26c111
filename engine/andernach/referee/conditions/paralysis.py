"""What the rules that paralyse have in common."""

from collections.abc import Iterable

from andernach.model.board import Square, rank_for
from andernach.model.pieces import Colour
from andernach.model.position import Position
from andernach.model.registry.guard import PARALYSED_STEPPER
from andernach.referee.game import FairyRule
from andernach.referee.turn import Turn


class Paralysis(FairyRule):
    """A pawn may be paralysed en passant. That lasts until some move is made, whoever makes it."""

    def paralysis(self, position: Position, square: Square, side: Colour) -> str:
        """Why the man on `square` is paralysed for `side`. Empty if he is not."""
        raise NotImplementedError

    def why_cannot_act(self, position: Position, origin: Square) -> str:
        if origin in position.recall(PARALYSED_STEPPER) and rank_for(position.turn, origin) <= 4:
            return "the pawn is paralysed en passant"
        side = position.turn
        if origin == position.double_step and rank_for(side, origin) <= 4:
            position = position._replace(turn=side.opponent)  # the enemy would move him
        return self.paralysis(position, origin, side)

    def follows(self, turn: Turn) -> Iterable[Turn]:
        after = (
            turn.position() if turn.route.crossed and PARALYSED_STEPPER in self.rule.slots else None
        )
        if after and (square := after.double_step) is not None:
            was_free = not self.paralysis(after._replace(double_step=None), square, turn.side)
            if was_free and self.paralysis(after, square, turn.side):
                turn.remember(PARALYSED_STEPPER, frozenset([square]))
        return [turn]
