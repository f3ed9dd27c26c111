"""A man is reborn before he captures, or before he moves."""

from collections.abc import Iterable, Iterator

from andernach.model.board import (
    KING_HOME,
    Square,
    men,
)
from andernach.model.moves import Castling
from andernach.model.pieces import (
    ROOK,
    Kind,
)
from andernach.model.position import Position
from andernach.model.readings import Reading
from andernach.referee.conditions.home_squares import Rebirth
from andernach.referee.conditions.rerouting import Rerouting
from andernach.referee.rules import (
    castling_route,
    walk_routes,
)
from andernach.referee.walks import Route


class MarsCirce(Rebirth, Rerouting):
    captures_from_home = True

    def rerouted(
        self, position: Position, origin: Square, lent: Kind | None
    ) -> Iterable[Route] | None:
        man = position.board[origin]
        if man is None or not self.concerns(man):
            return None
        usual, kind = self.later_routes(position, origin, lent), lent or man.kind
        return [
            *(it for it in usual if (it.capture is not None) != self.captures_from_home),
            *(
                it
                for it in self._from_home(position, origin, kind)
                if (it.capture is not None) == self.captures_from_home
            ),
        ]

    def castles_from_home(self, position: Position, king: Square) -> bool:
        """A king who is not royal is not reborn for it."""
        is_read_so = Reading.MARS_KING_CASTLES_FROM_AFAR in self.rules.readings
        man = position.board[king]
        is_fit = man is not None and (man.is_royal or king in position.unmoved)
        may = is_fit and (is_read_so or not self.captures_from_home)
        kind = self.rules.castlers.king
        return may and self._home_of(position, king, kind) == KING_HOME[position.turn]

    def castlings(self, position: Position, king: Square) -> Iterator[Route]:
        side = position.turn
        if not self.castles_from_home(position, king):
            return
        for castling in Castling:
            corner, _ = castling.rook_squares(KING_HOME[side])
            for rook in self._rooks(position, corner):
                yield castling_route(king, rook, side, castling)

    def _rooks(self, position: Position, corner: Square) -> list[Square]:
        """The rooks with which a king may castle, once he is reborn."""
        return [corner] if corner in position.unmoved else []

    def _home_of(self, position: Position, square: Square, kind: Kind) -> Square | None:
        home = self.home_as(position, square, kind)
        return None if home is None or (position.board[home] and home != square) else home

    def _from_home(self, position: Position, origin: Square, kind: Kind) -> Iterator[Route]:
        home = self._home_of(position, origin, kind)
        if home is None:
            return
        board = list(position.board)
        board[origin], board[home] = None, board[origin]
        for route in walk_routes(position._replace(board=tuple(board)), home, kind, self.rules):
            if route.target != origin or route.capture is not None or route.crossed:
                yield route._replace(origin=origin, via=None if home == origin else home)


class AntiMarsCirce(MarsCirce):
    captures_from_home = False

    def _rooks(self, position: Position, corner: Square) -> list[Square]:
        rook = self.rules.in_family(ROOK)
        rooks = (
            at for at, man in men(position.board) if man.kind is rook and man.serves(position.turn)
        )
        fresh = (at for at in rooks if at != corner or at in position.unmoved)
        return [square for square in fresh if self.home_as(position, square, rook) == corner]
