"""A man is out of action while his home square is occupied."""

from andernach.model.board import SQUARE_NAMES, Square
from andernach.model.position import Position
from andernach.referee.conditions.home_squares import game_array_square, kind_for_home
from andernach.referee.game import FairyRule


class Immobilio(FairyRule):
    def why_cannot_act(self, position: Position, origin: Square) -> str:
        man = position.board[origin]
        if man is None or (self.rule.kinds and man.kind not in self.rule.kinds):
            return ""
        kind = kind_for_home(man.kind, self.rules)
        home = game_array_square(kind, position.turn, origin, on_file=False)
        is_taken = position.board[home] or home in self.rules.ground(position).closed
        return f"his home square, {SQUARE_NAMES[home]}, is occupied" if is_taken else ""
