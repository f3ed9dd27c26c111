"""Where pawns promote and to what, whether they may, and what they do on their first rank."""

from collections.abc import Iterable

from andernach.model.board import Square, rank_for
from andernach.model.moves import Action, Shape
from andernach.model.pieces import BLACK, WHITE, Colour, Kind, Piece, kind_named
from andernach.model.played_out import tries_check_as_move
from andernach.model.rule_row import Sort
from andernach.referee.conditions.frankfurt import kind_before_promotion
from andernach.referee.game import FairyRule
from andernach.referee.turn import Turn
from andernach.referee.walks import Ground

_USUAL_HOMES = frozenset({"Mirror", "File", "Cheylan", "Strict", "RexInclusive"})


class ChineseChess(FairyRule):
    further_kinds = tuple(map(kind_named, ("leo", "pao", "vao", "mao")))

    def promotions(self, kinds: tuple[Kind, ...]) -> tuple[Kind, ...]:
        return tuple(dict.fromkeys((*kinds, *self.further_kinds))) if kinds else ()


class NormalPawn(FairyRule):
    def ground(self, ground: Ground) -> Ground:
        return ground._replace(first_rank_steps=ground.first_rank_steps or 1)


class GlasgowChess(FairyRule):
    def ground(self, ground: Ground) -> Ground:
        return ground._replace(fairy_rank=7)

    def promotion_squares(self, side: Colour, squares: frozenset[Square]) -> frozenset[Square]:
        """Where another rule has left no such squares, it brings none back."""
        return frozenset(at for at in range(64) if squares and rank_for(side, at) == 7)


class WhitePromSquares(FairyRule):
    side = WHITE

    def promotion_squares(self, side: Colour, squares: frozenset[Square]) -> frozenset[Square]:
        return self.rule.squares if side is self.side else squares


class BlackPromSquares(WhitePromSquares):
    side = BLACK


class NoWhitePromotion(FairyRule):
    side = WHITE

    @property
    def plays_out_checks(self) -> bool:  # type: ignore[override]
        return tries_check_as_move(self.rules.in_force)

    def why_unsupported(self, man: Piece) -> str:
        """Under these a pawn of either side may come to promote without a move of his own."""
        rebirths = (it for it in self.rules.in_force if it.row.sort is Sort.REBIRTH)
        odd = [it for it in rebirths if not it.options <= _USUAL_HOMES]
        return f'together with "{odd[0]}"' if odd else ""

    def promoted(self, turn: Turn, square: Square) -> Iterable[Turn]:
        """An enemy pawn whom the side moves to his last rank stays a pawn."""
        moves_enemy = square == turn.at and not turn.piece.serves(turn.side)
        return [] if moves_enemy and turn.side is self.side else [turn]

    def why_illegal(self, turn: Turn) -> str:
        """So the pawn gives no check where another rule plays out the capture of the king.

        He may still become an imitator, which is no man.
        """
        squares = self.rules.promotion_squares(kind_before_promotion(turn, self.rules), turn.side)
        promotes = turn.route.shape is Shape.JOURNEY and turn.route.target in squares
        is_marker = any(it.action is Action.BECAME_MARKER for it in turn.effects)
        is_barred = promotes and not is_marker and turn.side is self.side
        return f"{turn.side.title()} may not promote" if is_barred else ""


class NoBlackPromotion(NoWhitePromotion):
    side = BLACK
