"""Imitators copy every move, step by step, and a move that one of them cannot copy is none."""

from collections.abc import Iterable, Sequence

from andernach.model.board import SQUARE_NAMES, Square, shifted
from andernach.model.movements import Area, Gait, Movement
from andernach.model.moves import Shape
from andernach.model.pieces import KING, Piece
from andernach.model.position import Position
from andernach.model.registry.limits import IMITATORS
from andernach.referee.game import FairyRule
from andernach.referee.phases import Phases
from andernach.referee.turn import Turn
from andernach.referee.walks import Route, movement_routes


def _copied(imitator: Square, origin: Square, square: Square) -> Square | None:
    """Where the imitator is when the man from `origin` is on `square`."""
    return shifted(imitator, square % 8 - origin % 8, square // 8 - origin // 8)


def _moved(imitators: frozenset[Square], squares: int) -> frozenset[Square]:
    return frozenset(it + squares for it in imitators if 0 <= it + squares < 64)


def _is_settled(movement: Movement) -> bool:
    if movement.heading or movement.starts is not Area.BOARD or movement.forks:
        return False
    if movement.gait is Gait.HOPPER:
        return movement.hurdles == 1 and movement.turn < 180 and not movement.circular
    usual = (Gait.LEAPER, Gait.BENT_LEAPER, Gait.RIDER, Gait.EQUIHOPPER)
    return movement.is_pawns or (movement.gait in usual and movement.has_one_line)


def _along_rank(origin: Square, target: Square) -> range:
    way = 1 if target > origin else -1
    return range(origin + way, target + way, way)


class Imitator(FairyRule):
    def why_unsupported(self, man: Piece) -> str:
        if man.is_royal and man.kind is not KING and self.rules.acting_in(Phases.routes):
            return f"together with a royal {man.kind.name} who may borrow a walk"
        kinds = (man.kind, *self.rules.promotions)
        odd = next((it for it in kinds if not all(map(_is_settled, it.walk))), None)
        return f"together with a {odd.name}" if odd else ""

    def why_no_route(self, position: Position, route: Route) -> str:
        for imitator in sorted(position.recall(IMITATORS)):
            if not self._can_copy(position, route, imitator):
                return f"the imitator on {SQUARE_NAMES[imitator]} cannot follow"
        return ""

    def _can_copy(self, position: Position, route: Route, imitator: Square) -> bool:
        """The mover is not in its way, but may be its hurdle."""
        origin, board = route.origin, list(position.board)
        mover, board[origin] = board[origin], None
        assert mover
        closed = self.rules.ground(position).closed

        def is_free(start: Square, leader: Square, path: Sequence[Square]) -> bool:
            squares = (_copied(start, leader, square) for square in path)
            return all(at is not None and not board[at] and at not in closed for at in squares)

        if route.castling:
            corner, arrival = route.castling.rook_squares(origin)
            if not is_free(imitator, origin, _along_rank(origin, route.target)):
                return False
            board[route.target], board[corner] = mover, None
            return is_free(imitator + route.target - origin, corner, _along_rank(corner, arrival))
        if not is_free(imitator, origin, (*route.crossed, route.target)):
            return False
        if route.en_passant or route.shape is Shape.EXCHANGE:
            return True
        if mover.kind is KING:  # it leaps with a king, whatever his walk
            return True
        hurdle = None if route.hurdle is None else _copied(imitator, origin, route.hurdle)
        if hurdle == origin:
            board[origin] = mover
        copy = Route(imitator, imitator + route.target - origin, None, hurdle)
        ground = self.rules.ground(position)
        side = position.turn if mover.serves(position.turn) else position.turn.opponent
        real = list(position.board)
        if route.capture is not None:  # an attack may be judged on an empty square
            real[route.capture] = real[route.capture] or mover
        for movement in mover.kind.walk:
            own = movement_routes(tuple(real), origin, movement, side, ground)
            if any(it[:4] == route[:4] for it in own):
                copying = movement._replace(moves=True)
                copies = movement_routes(tuple(board), imitator, copying, side, ground)
                if movement.is_pawns or copy in copies:
                    return True
        return False

    def crossing(self, position: Position, step: Route) -> Position:
        moved = _moved(position.recall(IMITATORS), step.target - step.origin)
        return position.remembering(IMITATORS, moved)

    def leaves(self, turn: Turn) -> Iterable[Turn]:
        route = turn.route
        squares = route.target - route.origin
        if route.castling:
            corner, arrival = route.castling.rook_squares(route.origin)
            squares += arrival - corner
        turn.move_markers(IMITATORS, _moved(turn.recall(IMITATORS), squares))
        return [turn]

    def other_promotion(self, turn: Turn, square: Square) -> bool:
        if self.rules.condition.get("NoIProm"):
            return False
        turn.become_marker(square, IMITATORS)
        return True

    def passes(self, turn: Turn) -> Iterable[Turn]:
        turn.move_markers(IMITATORS, turn.recall(IMITATORS))
        return [turn]

    exchanges = passes

    def arrives(self, turn: Turn) -> Iterable[Turn]:
        has_promoted = turn.route.target in turn.recall(IMITATORS)
        if has_promoted and turn.victim and self.rules.condition.get("AntiCirce"):
            turn.fault = "the imitator could not be reborn"
        return [turn]

    def why_illegal(self, turn: Turn) -> str:
        for square in sorted(turn.recall(IMITATORS)):
            if man := turn.board[square]:
                return f"the {man} and the imitator would both be on {SQUARE_NAMES[square]}"
        return ""
