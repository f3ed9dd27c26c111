"""Two men who observe each other do not capture."""

from andernach.model.board import SQUARE_NAMES, Square, men
from andernach.model.pieces import KING
from andernach.model.position import Position
from andernach.referee.game import FairyRule
from andernach.referee.observers import observers
from andernach.referee.walks import Route


def _are_in_line(origin: Square, one: Square, other: Square) -> bool:
    files = one % 8 - origin % 8, other % 8 - origin % 8
    ranks = one // 8 - origin // 8, other // 8 - origin // 8
    return files[0] * ranks[1] == files[1] * ranks[0]


class Woozles(FairyRule):
    with_enemy = False

    @property
    def only_in_line(self) -> bool:
        """Beside heffalumps of either sort, woozles are such too."""
        return any(it.name.endswith("Heffalumps") for it in self.rules.in_force)

    def _observes(self, position: Position, origin: Square, partner: Square) -> bool:
        """The capturer counts only by his own walk, and so not while he has borrowed another."""
        man = position.board[origin]
        walk = man.kind if man and self.rules.lends_walks else None
        return origin in observers(self, position, partner, position.turn, walk)

    def why_forbidden(self, position: Position, route: Route) -> str:
        origin, side = route.origin, position.turn
        if route.capture is None:
            return ""
        exempt = "RexExclusive" in self.options
        royal = {square: man for square, man in men(position.board) if exempt and man.is_royal}
        if origin in royal:
            return ""
        # A royal man of another kind is free himself, but still binds his partner.
        kings = {square for square, man in royal.items() if man.kind is KING}
        partners = set(
            observers(self, position, origin, side.opponent if self.with_enemy else side)
        )
        for partner in sorted(partners - kings):
            if self.only_in_line and not _are_in_line(origin, partner, route.capture):
                continue
            if self._observes(position, origin, partner):
                return f"he and the man on {SQUARE_NAMES[partner]} observe each other"
        return ""


class BiWoozles(Woozles):
    with_enemy = True
