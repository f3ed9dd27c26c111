"""A man moves as another man does, who stands on a certain square, in place of his own way."""

from collections.abc import Iterable

from andernach.model.board import Square, shifted
from andernach.model.pieces import KING, ROOK, WHITE, Kind
from andernach.model.position import Position
from andernach.referee.conditions.rerouting import Rerouting
from andernach.referee.walks import Route


class Borrowing(Rerouting):
    lends_walks = True

    def lenders(self, position: Position, origin: Square) -> Iterable[Square]:
        """The men whose walks he takes."""
        raise NotImplementedError

    def borrowed(self, position: Position, origin: Square) -> list[Kind]:
        lenders = (position.board[square] for square in self.lenders(position, origin))
        return [man.kind for man in lenders if man]

    def rerouted(
        self, position: Position, origin: Square, lent: Kind | None
    ) -> Iterable[Route] | None:
        if not (kinds := self.borrowed(position, origin)):
            return None
        return [it for kind in kinds for it in self.later_routes(position, origin, kind)]

    def why_no_route(self, position: Position, route: Route) -> str:
        lent = self.borrowed(position, route.origin) if route.castling else []
        if lent and KING not in lent and self.rules.castlers.king not in lent:
            return "a king who moves as another piece does not castle"
        return ""


class _FromNeighbours(Borrowing):
    steps: tuple[tuple[int, int], ...]  # to the lender, as White sees them
    from_enemy = True

    def lenders(self, position: Position, origin: Square) -> Iterable[Square]:
        side = position.turn.opponent if self.from_enemy else position.turn
        ahead = 1 if position.turn is WHITE else -1
        for files, ranks in self.steps:
            square = shifted(origin, files, ranks * ahead)
            if square is not None and (man := position.board[square]) and man.serves(side):
                yield square


class FaceToFace(_FromNeighbours):
    steps = ((0, 1),)


class BackToBack(_FromNeighbours):
    steps = ((0, -1),)


class CheekToCheek(_FromNeighbours):
    steps = ((-1, 0), (1, 0))


class Annan(_FromNeighbours):
    steps, from_enemy = ((0, -1),), False

    def lenders(self, position: Position, origin: Square) -> Iterable[Square]:
        def is_royal(square: Square) -> bool:
            man = position.board[square]
            return bool(man and man.is_royal)

        if self.options & {"TypeC", "TypeD"} and is_royal(origin):
            return ()
        kings_lend = not self.options & {"TypeB", "TypeD"}
        return (it for it in super().lenders(position, origin) if kings_lend or not is_royal(it))


class Nanna(Annan):
    steps = ((0, 1),)


class PointReflection(Borrowing):
    def lenders(self, position: Position, origin: Square) -> Iterable[Square]:
        return [63 - origin]

    def rerouted(
        self, position: Position, origin: Square, lent: Kind | None
    ) -> Iterable[Route] | None:
        if 63 - origin in self.rules.ground(position).closed:  # a hole has no moves to lend
            return ()
        return super().rerouted(position, origin, lent)

    def why_no_route(self, position: Position, route: Route) -> str:
        is_usual = route.castling or self.rules.condition.get("Rokagogo")  # the partner is a rook
        kinds = self.borrowed(position, route.rook) if is_usual and route.rook is not None else []
        if kinds not in ([], [ROOK]):
            return "a rook who moves as another piece does not castle"
        return super().why_no_route(position, route)
