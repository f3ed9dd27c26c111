"""A move must end in contact with another man, or must not."""

from collections.abc import Sequence

from andernach.model.board import SQUARE_NAMES, Square, shifted
from andernach.model.grid import uncrossed
from andernach.model.movements import LINES
from andernach.model.moves import Action, Shape
from andernach.model.pieces import Piece
from andernach.referee.conditions.square_limits import GridChess
from andernach.referee.game import FairyRule
from andernach.referee.turn import Turn


def neighbours(board: Sequence[Piece | None], square: Square) -> set[Square]:
    beside = (shifted(square, *step) for step in LINES)
    return {other for other in beside if other is not None and board[other]}


def why_gone(turn: Turn) -> str:
    """A pass has no mover, and so none who could leave."""
    return "" if turn.route.shape is Shape.PASS else "a man who leaves the board has no neighbour"


def _why_hurdle_is_alone(turn: Turn) -> str:
    """A hurdle who has had to move needs contact too."""
    for effect in turn.effects if turn.route.hurdle is not None else ():
        has_moved = effect.action is Action.REBORN and effect.source == turn.route.hurdle
        if has_moved and not neighbours(turn.board, effect.square):
            return f"no man stands beside the hurdle on {SQUARE_NAMES[effect.square]}"
    return ""


class KoeKo(FairyRule):
    plays_out_checks = True

    def needs_contact(self, turn: Turn) -> bool:
        return True

    def why_may_not_leave(self, turn: Turn) -> str:
        """The mover has left the board."""
        return ""

    def why_illegal(self, turn: Turn) -> str:
        if self.rule.name == "KoeKo" and (why := _why_hurdle_is_alone(turn)):
            return why
        if (square := turn.at) is None:
            return self.why_may_not_leave(turn)
        is_exchange = turn.route.shape is Shape.EXCHANGE
        for end in (square, turn.route.origin) if is_exchange else (square,):
            has_contact = bool(neighbours(turn.board, end))
            if has_contact != self.needs_contact(turn):
                return f"{'a' if has_contact else 'no'} man stands beside {SQUARE_NAMES[end]}"
        return ""


class AntiKoeko(KoeKo):
    def needs_contact(self, turn: Turn) -> bool:
        return False


class NewKoeko(KoeKo):
    def needs_contact(self, turn: Turn) -> bool:
        return bool(neighbours(turn.before.board, turn.route.origin))

    def why_may_not_leave(self, turn: Turn) -> str:
        return why_gone(turn) if self.needs_contact(turn) else ""


class ContactGridChess(GridChess):
    plays_out_checks = True

    def allows_rebirth(self, turn: Turn, square: Square) -> bool:
        return self._has_contact(turn, square)

    def _has_contact(self, turn: Turn, square: Square) -> bool:
        return bool(neighbours(turn.board, square) - uncrossed(self.rule)[square])

    def why_illegal(self, turn: Turn) -> str:
        if (square := turn.at) is None:
            return why_gone(turn)
        if self._has_contact(turn, square):
            return ""
        return f"no man in another cell stands beside {SQUARE_NAMES[square]}"
