"""Some attacks on a king are no check, because he may not be taken by them."""

from collections.abc import Iterator

from andernach.model.board import Square
from andernach.model.memory import UNCROWNED
from andernach.model.pieces import BLACK, WHITE, Colour, Piece
from andernach.model.position import Position
from andernach.model.readings import Reading
from andernach.referee.game import FairyRule
from andernach.referee.observers import is_observed
from andernach.referee.phases import Phases
from andernach.referee.rules import attacks_on, is_check, kills, why_cannot_act, with_turn
from andernach.referee.turn import Turn
from andernach.referee.walks import Route


def _is_royal(position: Position, square: Square | None) -> bool:
    man = None if square is None else position.board[square]
    return bool(man and man.is_royal)


class Brunner(FairyRule):
    plays_out_checks = True

    def _is_exempt(self, side: Colour) -> bool:
        """Its king would change places with the one who is taken, and so be out of reach."""
        oscillating = self.rules.condition.get(f"{side.title()}OscillatingKings")
        return oscillating is not None and not oscillating.options

    def why_unsupported(self, man: Piece) -> str:
        is_idle = self._is_exempt(WHITE) and self._is_exempt(BLACK)
        return "where the kings oscillate after the moves of both sides" if is_idle else ""

    def why_illegal(self, turn: Turn) -> str:
        """A man who becomes a king by that capture is not the king who must be safe."""
        if not (turn.victim and turn.victim.is_royal) or self._is_exempt(turn.side):
            return ""
        if turn.at is not None and turn.man_on(turn.at).is_royal and not turn.piece.is_royal:
            turn = turn.fork()
            assert turn.at is not None
            turn.put(turn.at, turn.man_on(turn.at).remembering(UNCROWNED, 1))
        if is_check(turn.position(), turn.side, self.rules):
            return "taking the king would leave the capturer's own king in check"
        return ""


class ShieldedKings(FairyRule):
    def why_forbidden(self, position: Position, route: Route) -> str:
        if route.capture is None or not _is_royal(position, route.origin):
            return ""
        if _is_royal(position, route.capture) and (
            self.rules.condition.get("Bicolores")  # then the king who attacks him guards him too
            or is_observed(self, position, route.capture, position.turn.opponent)
        ):
            return "a king may not take a king who is guarded"
        return ""


class Pepo(FairyRule):
    forbids_by_result = True

    def _attacks(
        self, position: Position, square: Square, side: Colour
    ) -> Iterator[tuple[Position, Route]]:
        """Each with its own side to move. Under Bicolores those of both sides count."""
        for party in (side, side.opponent) if self.rules.condition.get("Bicolores") else (side,):
            view = with_turn(position, party)
            yield from ((view, it) for it in attacks_on(view, square, party, self.rules))

    def why_cannot_act(self, position: Position, origin: Square) -> str:
        enemy = position.turn.opponent
        if _is_royal(position, origin) and any(self._attacks(position, origin, enemy)):
            return "a king who is attacked is paralysed"
        return ""

    def why_forbidden(self, position: Position, route: Route) -> str:
        if route.capture is None or not _is_royal(position, route.capture):
            return ""
        attacks = self._attacks(position, route.capture, position.turn)
        able = {it.origin for view, it in attacks if self._counts(view, it)}
        return "" if len(able) > 1 else "it takes two men to check a king"

    def _counts(self, position: Position, route: Route) -> bool:
        """Would the attack be a check under the other rules?"""
        rules = self.rules
        if Reading.PEPO_KING_IS_NO_CHECKER in rules.readings and _is_royal(position, route.origin):
            return False
        others = (it for it in rules.acting_in(Phases.why_forbidden) if it is not self)
        return (
            not why_cannot_act(position, route.origin, rules)
            and not any(it.why_forbidden(position, route) for it in others)
            and (not rules.plays_out_checks or kills(position, route, rules))
        )
