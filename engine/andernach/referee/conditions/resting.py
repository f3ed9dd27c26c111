"""A move puts some men out of action for a turn."""

from collections.abc import Iterable

from andernach.model.board import Square, men
from andernach.model.pieces import BLACK, KING, WHITE
from andernach.model.position import Position
from andernach.model.registry.guard import (
    BLACK_DISPARATE,
    BLACK_FUDDLED,
    WHITE_DISPARATE,
    WHITE_FUDDLED,
)
from andernach.referee.game import FairyRule
from andernach.referee.rules import royal_squares
from andernach.referee.turn import Turn

_DISPARATE = {WHITE: WHITE_DISPARATE, BLACK: BLACK_DISPARATE}
_FUDDLED = {WHITE: WHITE_FUDDLED, BLACK: BLACK_FUDDLED}


class Disparate(FairyRule):
    def leaves(self, turn: Turn) -> Iterable[Turn]:
        """A victim of the capturer's kind rests at once, should he have a move to make."""
        victim, square = turn.victim, turn.route.capture
        if victim and square is not None and victim.kind is turn.piece.kind:
            turn.remember(_DISPARATE[turn.side.opponent], frozenset([square]))
        return [turn]

    def follows(self, turn: Turn) -> Iterable[Turn]:
        """A promotion is a pawn's move. Men of both colours count, for a hurdle may be either."""
        enemy, kind = turn.side.opponent, turn.piece.kind
        alike = (at for at, man in men(tuple(turn.board)) if man.kind is kind)
        turn.remember(_DISPARATE[enemy], frozenset(alike))
        if kind is KING and not royal_squares(tuple(turn.board), enemy):  # he may yet be placed
            empty = {at for at, man in enumerate(turn.board) if not man}
            turn.remember(_DISPARATE[enemy], turn.recall(_DISPARATE[enemy]) | empty)
        return [turn]

    def why_cannot_act(self, position: Position, origin: Square) -> str:
        rests = origin in position.recall(_DISPARATE[position.turn])
        return "the other side has just moved a man of this kind" if rests else ""


class FuddledMen(FairyRule):
    def follows(self, turn: Turn) -> Iterable[Turn]:
        turn.remember(
            _FUDDLED[turn.side], frozenset(it for it in (turn.at, turn.rook) if it is not None)
        )
        return [turn]

    exchanges = follows

    def why_cannot_act(self, position: Position, origin: Square) -> str:
        rests = origin in position.recall(_FUDDLED[position.turn])
        return "this man made his side's last move" if rests else ""
