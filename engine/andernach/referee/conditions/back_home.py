"""A man who can return to his square in the diagram must do so."""

from functools import cached_property

from andernach.model.board import Square, men
from andernach.model.moves import Move, Shape
from andernach.model.pieces import Colour
from andernach.model.position import Position
from andernach.model.readings import Reading
from andernach.model.registry.rebirth_options import HOME
from andernach.model.registry.routes import EXCHANGED
from andernach.referee.conditions.all_in import is_banned
from andernach.referee.conditions.checkless import gives_forbidden_check
from andernach.referee.conditions.home_squares import with_homes
from andernach.referee.conditions.merit import Rating
from andernach.referee.conditions.must_check import fails_to_check
from andernach.referee.rules import attempts, is_check, takes_royal
from andernach.referee.turn import Turn
from andernach.referee.walks import Route


def _is_home(position: Position, origin: Square, target: Square) -> bool:
    man = position.board[origin]
    return man is not None and man.recall(HOME) == target + 1


class BackHome(Rating):
    duty = "bring a man back to his square in the diagram"

    def binds(self, side: Colour) -> bool:
        return True

    def prepare(self, position: Position) -> Position:
        return with_homes(position)

    def merit(self, position: Position, move: Move) -> int:
        return move.shape is not Shape.PASS and _is_home(position, move.origin, move.target)

    @cached_property
    def _binds_to_undo(self) -> bool:
        is_read_so = Reading.BANNED_WAY_HOME_BINDS in self.rules.readings
        return is_read_so and any(map(self.rules.condition.get, ("AllInChess", "MessignyChess")))

    def _binds_to(self, turn: Turn) -> bool:
        """Not to a way home that is illegal, also by a check that it gives or lacks."""
        if turn.fault or (is_banned(turn, self.rules) and not self._binds_to_undo):
            return False
        if is_check(turn.position(), turn.side, self.rules):
            return False
        return not fails_to_check(turn, self.rules) and not gives_forbidden_check(turn, self.rules)

    def _why_bound(self, position: Position, route: Route) -> str:
        if _is_home(position, route.origin, route.target):
            return ""
        has_exchanges = self.rules.condition.get("MessignyChess") is not None
        if has_exchanges and self._binds_to_undo:
            position = position.remembering(EXCHANGED, frozenset())
        for origin, man in men(position.board):
            if (home := man.recall(HOME) - 1) in (-1, origin):
                continue
            ways = attempts(position, origin, self.rules, home, special=has_exchanges)
            if any(map(self._binds_to, ways)):
                return self.refusal(position.turn)
        return ""

    def why_forbidden(self, position: Position, route: Route) -> str:
        """The duty comes before the capture of a king, and so it can undo a check."""
        return self._why_bound(position, route) if takes_royal(position, route) else ""

    def why_unplayable(self, turn: Turn) -> str:
        return self._why_bound(turn.before, turn.route) if self._binds_to_undo else ""
