"""A man turns neutral, or ceases to be, by giving direct check or by not giving it."""

from collections.abc import Iterable

from andernach.model.overriding import idle_traits
from andernach.model.pieces import NEUTRAL, Piece, Trait
from andernach.model.rule_row import Sort
from andernach.referee.conditions.direct_checks import before_swap, checking_men
from andernach.referee.game import FairyRule
from andernach.referee.rules import royal_squares
from andernach.referee.turn import Turn


class Anda(FairyRule):
    on_check = True

    def why_unsupported(self, man: Piece) -> str:
        has_both = {Trait.ANDA, Trait.ANDA_INVERSE} <= man.traits
        return "with a man who is both Anda and inverse Anda" if has_both else ""

    def _acts_on(self, man: Piece) -> bool:
        if self.rule.row.sort is not Sort.TRAIT:
            return True
        return self.rule.name in man.traits - idle_traits(self.rules.condition.played())

    def _has_checked(self, turn: Turn) -> bool:
        """A king who is placed with this move does not count."""
        if self.rules.brings_kings and not royal_squares(turn.before.board, turn.side.opponent):
            return False
        return turn.at in checking_men(before_swap(turn), self.rules)

    def follows(self, turn: Turn) -> Iterable[Turn]:
        mover = turn.mover
        if not mover or turn.at is None or mover.is_royal or turn.piece.is_royal:
            return [turn]
        if not self._acts_on(mover):
            return [turn]
        if self._has_checked(turn) is self.on_check:
            turn.recolour(turn.at, turn.side if mover.colour is NEUTRAL else NEUTRAL)
            turn.renew_castling(turn.at)
        return [turn]


class AndaInverse(Anda):
    on_check = False
