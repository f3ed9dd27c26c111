"""Check is another relation between a king and the men who attack him."""

from andernach.model.board import SQUARE_NAMES
from andernach.model.pieces import Colour, Piece
from andernach.model.position import Position
from andernach.referee.conditions.enemy_attacks import asking_of_enemy
from andernach.referee.game import FairyRule
from andernach.referee.phases import Phases
from andernach.referee.rules import capturers, is_attacked, royal_squares
from andernach.referee.turn import Turn


class _KingsStay(FairyRule):
    def is_threatened(self, position: Position, side: Colour) -> bool:
        """Check as it is without this rule, and those that act before it."""
        acting = self.rules.acting_in(Phases.check)
        for rule in acting[acting.index(self) + 1 :]:
            if (why := rule.check(position, side)) is not None:
                return bool(why)
        return is_attacked(position, side, self.rules)

    def why_unplayable(self, turn: Turn) -> str:
        takes_king = turn.victim and turn.victim.is_royal
        return f"under {self.rule.name} a king is never taken" if takes_king else ""


class LeseMajeste(_KingsStay):
    allows_check_at_start = True


class AntiKings(_KingsStay):
    def check(self, position: Position, side: Colour) -> str:
        has_no_king = not royal_squares(position.board, side)
        if has_no_king and not self.rules.condition.get("ExtinctionChess"):
            return ""
        if self.is_threatened(position, side):
            return ""
        return f"the {side} king is in check, as nobody attacks him"


class Vogtlaender(_KingsStay):
    def check(self, position: Position, side: Colour) -> str:
        if not self.is_threatened(position, side.opponent):
            return ""
        return f"{side.title()} is in check, as he attacks the {side.opponent} king"


class Bicolores(FairyRule):
    def _others_play_out_checks(self) -> bool:
        return self.rules.without("BrunnerChess").plays_out_checks

    def why_unsupported(self, man: Piece) -> str:
        """Its checks are not threats to take an enemy king, and so cannot be played out.

        Brunner's rule needs none of that, for it bears only on the checks of enemies.
        """
        if self._others_play_out_checks():
            return "with a rule under which the capture of a king may be illegal"
        return ""

    def check(self, position: Position, side: Colour) -> str | None:
        position, rules = self._with_rests_exchanged(position), asking_of_enemy(self).rules
        for king in royal_squares(position.board, side):
            for route in capturers(position, king, side, rules):
                man, square = position.board[route.origin], SQUARE_NAMES[route.origin]
                return f"the {man} on {square} checks the {side} king"
        return None

    def _with_rests_exchanged(self, position: Position) -> Position:
        """A man who checks his own king rests as one of the other side would."""
        if not (fuddled := self.rules.condition.get("FuddledMen")):
            return position
        white, black = fuddled.slots
        exchanged = position.remembering(white, position.recall(black))
        return exchanged.remembering(black, position.recall(white))
