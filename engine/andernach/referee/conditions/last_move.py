"""A side must follow the last move, or copy it."""

from collections.abc import Iterable

from andernach.model.board import Square
from andernach.model.moves import Move, Shape
from andernach.model.position import Position
from andernach.model.registry.choice import LAST_JOURNEY
from andernach.referee.conditions.merit import Rating
from andernach.referee.turn import Turn
from andernach.referee.walks import Route


def _step(origin: Square, target: Square) -> tuple[int, int]:
    return target % 8 - origin % 8, target // 8 - origin // 8


def _journey(route: Route) -> int:
    return 8192 * route.start + 4096 + 64 * route.target + route.origin


class _ByLastMove(Rating):
    prepares_by_squares = False

    def answers(self, move: Move, last: Route) -> bool:
        raise NotImplementedError

    def prepare(self, position: Position) -> Position:
        """`EnPassant` says what the last move was."""
        if (end := position.double_step) is None or not position.crossed:
            return position
        double_step = Route(2 * position.crossed[0] - end, end)
        return position.remembering(LAST_JOURNEY, _journey(double_step))

    def follows(self, turn: Turn) -> Iterable[Turn]:
        turn.remember(LAST_JOURNEY, _journey(turn.route))
        return [turn]

    def exchanges(self, turn: Turn) -> Iterable[Turn]:
        """It leaves a square to follow to, but has no direction to copy."""
        turn.remember(LAST_JOURNEY, _journey(Route(turn.route.origin, turn.route.origin)))
        return [turn]

    def merit(self, position: Position, move: Move) -> int:
        last = position.recall(LAST_JOURNEY)
        if not last or move.shape is Shape.PASS:
            return 0
        return self.answers(move, Route(last % 64, last // 64 % 64, via=last // 8192))


class FollowMyLeader(_ByLastMove):
    duty = "move to the square that the last move left"

    def answers(self, move: Move, last: Route) -> bool:
        return move.target == last.start


class SynchronMover(_ByLastMove):
    duty = "move as far as the last move did, and in its direction"

    def answers(self, move: Move, last: Route) -> bool:
        return _step(move.origin, move.target) == _step(last.origin, last.target)


class AntiSynchronMover(_ByLastMove):
    duty = "move as far as the last move did, and against its direction"

    def answers(self, move: Move, last: Route) -> bool:
        return _step(move.origin, move.target) == _step(last.target, last.origin)
