"""A move may mate only if no other move does."""

from andernach.model.board import SQUARE_NAMES, men
from andernach.model.endings import Undecidable
from andernach.model.moves import Move
from andernach.referee.conditions.all_in import is_banned
from andernach.referee.conditions.transmuted_kings import SuperTransmutingKing
from andernach.referee.game import FairyRule
from andernach.referee.phases import Phases
from andernach.referee.rules import attempts, is_check, is_mate
from andernach.referee.turn import Turn

_DEEPEST = 16  # cross-checks in a row, each of which may be a mate


class ExclusiveChess(FairyRule):
    """A check is a mate also if its only answers are mates that exclude each other."""

    _depth = 0

    def _mates(self, turn: Turn) -> bool:
        if turn.victim and turn.side in self.rules.captureless_sides:
            return False
        after = turn.position()
        if not is_check(after, after.turn, self.rules):
            return False
        if self._depth == _DEEPEST:
            raise Undecidable
        self._depth += 1
        try:
            return is_mate(after, self.rules)
        finally:
            self._depth -= 1

    def _is_outranked(self, other: Turn, move: Move) -> bool:
        """Would a rule of choice rather have `move`?"""
        rival = other.move()
        return any(
            rival not in it.remaining(other.before, [move, rival])[0]
            for it in self.rules.acting_in(Phases.remaining)
        )

    def _leaves_king_to_move(self, other: Turn) -> bool:
        judges = self.rules.acting_in(Phases.why_unplayable)
        return any(
            isinstance(it, SuperTransmutingKing) and it.why_unplayable(other) for it in judges
        )

    def why_unplayable(self, turn: Turn) -> str:
        if not self._mates(turn):
            return ""
        before, move = turn.before, turn.move()
        for origin, _ in men(before.board):
            for other in attempts(before, origin, self.rules):
                if other.fault or other.move() == move or is_banned(other, self.rules):
                    continue
                if self._is_outranked(other, move) or self._leaves_king_to_move(other):
                    continue
                if not is_check(other.position(), turn.side, self.rules) and self._mates(other):
                    squares = SQUARE_NAMES[origin], SQUARE_NAMES[other.route.target]
                    return "it mates, and so does a move from {} to {}".format(*squares)
        return ""
