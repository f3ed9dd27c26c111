"""Norwegian chess: like takes like, and the officers change over as they move."""

from collections.abc import Iterable
from functools import cached_property

from andernach.model.pieces import BISHOP, KNIGHT, QUEEN, ROOK, Kind
from andernach.model.position import Position
from andernach.model.readings import Reading
from andernach.referee.game import FairyRule
from andernach.referee.turn import Turn
from andernach.referee.walks import Route

_OTHER_KIND = {QUEEN: KNIGHT, KNIGHT: QUEEN, ROOK: BISHOP, BISHOP: ROOK}


class NorskSjakk(FairyRule):
    @cached_property
    def _other_kind(self) -> dict[Kind, Kind]:
        return self.rules.in_family_terms(_OTHER_KIND)

    @property
    def _bars_checks(self) -> bool:
        reading = Reading.NORSK_BARS_PLAYED_OUT_CHECKS
        return reading in self.rules.readings and self.rules.judges_captures_of_kings

    def why_forbidden(self, position: Position, route: Route) -> str:
        man = position.board[route.origin]
        victim = None if route.capture is None else position.board[route.capture]
        if victim and victim.is_royal and self._bars_checks:
            return "no king is checked"
        if man and victim and victim.kind is not man.kind and not victim.is_royal:
            return f"a {man.kind.name} may capture only a {man.kind.name}"
        if route.en_passant and Reading.NORSK_HAS_NO_EN_PASSANT in self.rules.readings:
            return "no pawn is taken en passant"
        return ""

    def arrives(self, turn: Turn) -> Iterable[Turn]:
        """An officer whom another rule has just given a kind stays as he is."""
        if turn.victim and self.rules.condition.get("FrankfurtChess"):
            return [turn]
        kind = turn.piece.kind
        if turn.rook is not None:
            if other := self._other_kind.get(
                turn.man_on(turn.rook).kind
            ):  # any man may be a partner
                turn.change_walk(turn.rook, other)
        elif turn.at is not None and kind in self._other_kind and turn.man_on(turn.at).kind is kind:
            turn.change_walk(turn.at, self._other_kind[kind])
        return [turn]
