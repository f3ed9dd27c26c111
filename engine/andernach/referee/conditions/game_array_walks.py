"""The game array says how a man moves."""

from collections.abc import Iterable

from andernach.model.board import Square
from andernach.model.pieces import BISHOP, KING, KNIGHT, QUEEN, ROOK, Kind
from andernach.model.position import Position
from andernach.referee.conditions.home_squares import Rebirth
from andernach.referee.conditions.rerouting import Rerouting
from andernach.referee.walks import Route

_BY_FILE = (ROOK, KNIGHT, BISHOP, QUEEN, KING, BISHOP, KNIGHT, ROOK)


class Bolero(Rebirth, Rerouting):
    lends_walks = True
    captures_as_file = False

    def rerouted(
        self, position: Position, origin: Square, lent: Kind | None
    ) -> Iterable[Route] | None:
        man = position.board[origin]
        if man is None or not self.concerns(man):
            return None
        is_reflected = self.rules.condition.get("PointReflection") is not None
        lender = position.board[63 - origin] if is_reflected else None
        if (lender or man).kind.is_pawn:
            return None
        return [
            route
            for kind, as_file in ((lent, False), (_BY_FILE[origin % 8], True))
            for route in self.later_routes(position, origin, kind)
            if (route.capture is not None) == (as_file == self.captures_as_file)
        ]


class BoleroInverse(Bolero):
    captures_as_file = True


class PowerTransfer(Rebirth, Rerouting):
    def borrowed(self, position: Position, origin: Square) -> list[Kind]:
        man = position.board[origin]
        home = self.home_as(position, origin, man.kind) if man and self.concerns(man) else None
        lender = None if home is None else position.board[home]
        return [lender.kind] if lender else []

    def rerouted(
        self, position: Position, origin: Square, lent: Kind | None
    ) -> Iterable[Route] | None:
        man = position.board[origin]
        if man is None or lent or not self.concerns(man):
            return None
        home = self.home(position, man, position.turn, origin, Route(origin, origin))
        if home is None:  # a hole stands there, and it has no moves to lend
            return ()
        lender = position.board[home]
        return lender and self.later_routes(position, origin, lender.kind)
