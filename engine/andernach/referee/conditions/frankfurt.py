"""A capturer takes the walk of his victim."""

from collections.abc import Iterable

from andernach.model.memory import UNCROWNED
from andernach.model.pieces import KING, PAWN, Kind, Piece, kind_named
from andernach.referee.game import FairyRule, Rules
from andernach.referee.rules import promotions
from andernach.referee.turn import Turn

_REVERSE_PAWN = kind_named("reverse pawn")


class Frankfurt(FairyRule):
    def taken_over(self, kind: Kind) -> Kind:
        return kind

    def leaves(self, turn: Turn) -> Iterable[Turn]:
        """So a pawn who captures an officer does not promote."""
        if turn.piece.kind.is_pawn:
            self._change(turn)
        return [turn]

    def arrives(self, turn: Turn) -> Iterable[Turn]:
        """An officer may first have changed as a chameleon. As a pawn, he may then promote."""
        if turn.at is None or turn.piece.kind.is_pawn or not self._change(turn):
            return [turn]
        return promotions(turn, turn.at, turn.side, self.rules)

    def new_kind(self, mover: Piece, victim: Piece | None) -> Kind | None:
        """None if the rule does not bear on the move."""
        kind = victim and self.taken_over(victim.kind)
        return None if mover.is_royal and "RexInclusive" not in self.options else kind

    def _change(self, turn: Turn) -> bool:
        if turn.at is None or not (mover := turn.mover):
            return False
        kind = self.new_kind(mover, turn.victim)
        if not kind or kind is mover.kind:
            return False
        turn.change_walk(turn.at, kind)
        if kind is KING and not mover.is_royal:  # he takes the walk, and not the crown
            turn.put(turn.at, turn.man_on(turn.at).remembering(UNCROWNED, 1))
        return True


class Protean(Frankfurt):
    def taken_over(self, kind: Kind) -> Kind:
        return {PAWN: _REVERSE_PAWN, _REVERSE_PAWN: PAWN}.get(kind, kind)


def kind_before_promotion(turn: Turn, rules: Rules) -> Kind:
    """The mover's kind once the rules of this file have acted, and before any promotion."""
    acting = (it for it in rules.acting_in(FairyRule.leaves) if isinstance(it, Frankfurt))
    kinds = [kind for it in acting if (kind := it.new_kind(turn.piece, turn.victim))]
    return kinds[-1] if kinds else turn.piece.kind
