"""After a move the two kings change places."""

from collections.abc import Iterable

from andernach.model.board import SQUARE_NAMES
from andernach.model.conditions import Rule
from andernach.model.grid import uncrossed
from andernach.model.pieces import BLACK, WHITE, Colour
from andernach.model.played_out import tries_check_as_move
from andernach.referee.conditions.koeko import neighbours
from andernach.referee.game import FairyRule
from andernach.referee.rules import is_check, royal_squares
from andernach.referee.turn import Turn


class SwappingKings(FairyRule):
    def swaps(self, turn: Turn) -> bool:
        return is_check(turn.position(), turn.side.opponent, self.rules)

    def follows(self, turn: Turn) -> Iterable[Turn]:
        white, black = (royal_squares(tuple(turn.board), side) for side in (WHITE, BLACK))
        if white and black and self.swaps(turn):
            turn.swap(black[0], white[0])
        return [turn]

    passes = exchanges = follows

    def swaps_without_check(self, side: Colour) -> bool:
        return False

    def _why_no_check_on_grid(self, turn: Turn, grid: Rule) -> str:
        """The capturer's own king is swapped off the board, and so is nobody's neighbour."""
        takes_king = turn.victim is not None and turn.victim.is_royal
        if turn.at is None or not (takes_king and self.swaps_without_check(turn.side)):
            return ""
        own = set(royal_squares(tuple(turn.board), turn.side))
        beside = neighbours(turn.board, turn.at) - uncrossed(grid)[turn.at] - own
        return (
            ""
            if beside and turn.at not in own
            else f"no contact is left on {SQUARE_NAMES[turn.at]}"
        )

    def why_illegal(self, turn: Turn) -> str:
        """Under KoeKo each king who has been swapped needs contact."""
        if grid := self.rules.condition.get("ContactGridChess"):
            return self._why_no_check_on_grid(turn, grid)
        if not self.rules.condition.get("KoeKo"):
            return ""
        board, enemy = tuple(turn.board), turn.side.opponent
        own, theirs = royal_squares(board, turn.side), royal_squares(board, enemy)
        if theirs == royal_squares(turn.before.board, enemy):
            return ""
        if not theirs:  # a check is being played out, and nobody takes the own king's place
            if not self.swaps_without_check(turn.side):
                return ""
            if turn.at is not None and neighbours(board, turn.at) <= set(own):
                return f"no man is left beside {SQUARE_NAMES[turn.at]}"
        for king in (*own, *theirs):
            if not neighbours(board, king):
                return f"no man stands beside the king on {SQUARE_NAMES[king]}"
        return ""


class OscillatingKings(SwappingKings):
    @property
    def plays_out_checks(self) -> bool:  # type: ignore[override]
        return "TypeB" in self.options and tries_check_as_move(self.rules.in_force)

    def follows(self, turn: Turn) -> Iterable[Turn]:
        """`TypeB` binds the capture of a king too, though nobody then changes places."""
        is_bound = "TypeB" in self.options and self._follows_moves_of(turn.side)
        if is_bound and is_check(turn.position(), turn.side, self.rules):
            turn.fault = "his king is in check before the kings change places"
        return super().follows(turn)

    passes = exchanges = follows

    def _follows_moves_of(self, side: Colour) -> bool:
        return self.rule.name.startswith(side.title())

    def swaps_without_check(self, side: Colour) -> bool:
        return self._follows_moves_of(side) and "TypeC" not in self.options

    def swaps(self, turn: Turn) -> bool:
        if not self._follows_moves_of(turn.side):
            return False
        return "TypeC" not in self.options or super().swaps(turn)
