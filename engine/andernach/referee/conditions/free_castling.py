"""A king goes two squares towards a distant man, who leaps over him. Either may have moved."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from andernach.model.board import KING_HOME, Square, shifted
from andernach.model.movements import LINES
from andernach.model.pieces import KING, ROOK, Piece
from andernach.model.position import Position
from andernach.referee.conditions.borrowed_walks import Borrowing
from andernach.referee.conditions.mars_circe import MarsCirce
from andernach.referee.game import FairyRule
from andernach.referee.phases import Phases
from andernach.referee.rules import is_check
from andernach.referee.turn import Turn
from andernach.referee.walks import Route


class CastlingChess(FairyRule):
    def may_be_partner(self, man: Piece, is_diagonal: bool) -> bool:
        """Beside Rokagogo that narrower rule holds."""
        return not self.rules.condition.get("Rokagogo")

    def partners(self, position: Position, king: Square) -> dict[Square, Square]:
        """By the king's target."""
        found, closed = {}, self.rules.ground(position).closed
        for files, ranks in LINES:
            for length in range(1, 8):
                square = shifted(king, files * length, ranks * length)
                if square is None or square in closed:
                    break
                if man := position.board[square]:
                    if length > 2 and self.may_be_partner(man, bool(files and ranks)):
                        found[king + 2 * (files + 8 * ranks)] = square
                    break
        return found

    def moves_as_king(self, position: Position, origin: Square) -> bool:
        man = position.board[origin]
        lenders = (it for it in self.rules.acting_in(Phases.borrowed) if isinstance(it, Borrowing))
        kinds = [kind for it in lenders for kind in it.borrowed(position, origin)]
        return KING in kinds if kinds else bool(man and man.kind is KING)

    @cached_property
    def _reviving(self) -> list[MarsCirce]:
        """The rules under which a king may be reborn before he castles."""
        return [it for it in self.rules.acting_in(Phases.castlings) if isinstance(it, MarsCirce)]

    def why_unsupported(self, man: Piece) -> str:
        """A castling from another home than the king's own is not settled."""
        odd = next((it.rule for it in self._reviving if it.rule.options), None)
        return f'together with "{odd}"' if odd else ""

    def further_routes(self, position: Position, origin: Square) -> Iterable[Route]:
        if not self.moves_as_king(position, origin):
            return
        yield from self._castlings(position, origin)
        home = KING_HOME[position.turn]
        if origin != home and any(it.castles_from_home(position, origin) for it in self._reviving):
            board = list(position.board)
            board[origin], board[home] = None, board[origin]
            reborn = self._castlings(position._replace(board=tuple(board)), home)
            yield from (it._replace(origin=origin, via=home) for it in reborn)

    def _castlings(self, position: Position, king: Square) -> Iterator[Route]:
        side, partners = position.turn, self.partners(position, king)
        if not partners or is_check(position, side, self.rules):
            return
        for target, partner in partners.items():
            crossing = Turn(position, Route(king, (king + target) // 2)).position()
            if not is_check(crossing, side, self.rules):
                yield Route(king, target, rook=partner)

    def why_no_route(self, position: Position, route: Route) -> str:
        return f"under {self.rule.name} castling is written as two moves" if route.castling else ""

    def leaves(self, turn: Turn) -> Iterable[Turn]:
        """To the rules that follow, the partner is a castling rook."""
        route = turn.route
        if route.rook is not None and turn.rook is None:
            turn.rook = (route.start + route.target) // 2
            turn.move_partner(route.rook, turn.rook)
        return [turn]


class Rokagogo(CastlingChess):
    def may_be_partner(self, man: Piece, is_diagonal: bool) -> bool:
        """An enemy rook mostly gives check, but not under every other rule."""
        return man.kind is ROOK and not is_diagonal
