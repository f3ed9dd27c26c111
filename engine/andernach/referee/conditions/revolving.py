"""The centre, or the whole board, turns a quarter after a move. The notation does not show it."""

from collections.abc import Collection, Iterable

from andernach.model.board import SQUARES, Square
from andernach.model.memory import CLOSED
from andernach.model.moves import Action
from andernach.model.registry.limits import IMITATORS
from andernach.referee.game import FairyRule
from andernach.referee.turn import Turn

_CENTRE = frozenset(SQUARES[name] for name in ("d4", "d5", "e4", "e5"))


def clockwise(square: Square) -> Square:
    return 8 * (7 - square % 8) + square // 8


def _revolve(turn: Turn, squares: Collection[Square]) -> None:
    board = tuple(turn.board)
    for square in squares:
        turn.put(clockwise(square), board[square])
    if turn.at is not None and turn.at in squares:
        turn.at, turn.keeps_double_step = clockwise(turn.at), True
    if holes := turn.recall(CLOSED):
        turn.remember(CLOSED, frozenset(clockwise(it) if it in squares else it for it in holes))


def _revolve_imitators(turn: Turn) -> None:
    """The move names the squares on which they end."""
    turn.remember(IMITATORS, frozenset(map(clockwise, turn.recall(IMITATORS))))
    moved = {at: it for at, it in enumerate(turn.effects) if it.action is Action.MARKER_MOVED}
    ends = sorted(clockwise(it.square) for it in moved.values())
    for (at, effect), square in zip(moved.items(), ends, strict=True):
        turn.effects[at] = effect._replace(square=square)


class RevolvingCentre(FairyRule):
    def follows(self, turn: Turn) -> Iterable[Turn]:
        if _CENTRE & {turn.route.origin, turn.route.target}:
            _revolve(turn, _CENTRE)
        return [turn]


class RevolvingBoard(FairyRule):
    def follows(self, turn: Turn) -> Iterable[Turn]:
        _revolve(turn, range(64))
        turn.crossed, turn.landing = tuple(map(clockwise, turn.crossed)), clockwise(turn.landing)
        if turn.recall(IMITATORS):
            _revolve_imitators(turn)
        return [turn]

    passes = follows
