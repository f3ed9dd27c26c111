"""What the rules that rate each move have in common: only the best moves may be played."""

from collections.abc import Iterator
from contextlib import contextmanager

from andernach.model.board import men
from andernach.model.moves import Move
from andernach.model.pieces import BLACK, WHITE, Colour
from andernach.model.position import Position
from andernach.referee.game import FairyRule, Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import attempts, can_move, takes_royal
from andernach.referee.turn import Turn
from andernach.referee.walks import Route


class Sided(FairyRule):
    """A rule that binds the side with which its name begins, and else the defender."""

    is_lifted = False  # see `duty_lifted`

    def binds(self, side: Colour) -> bool:
        named = {"White": WHITE, "Black": BLACK}.get(self.rule.name[:5])
        return side is (named or self.rules.defender)


@contextmanager
def duty_lifted(sort: type[Sided], side: Colour, rules: Rules) -> Iterator[None]:
    """Marks each rule of this sort that binds the side. The rule says what it then allows."""
    duties = [
        it
        for it in rules.acting_in(Phases.why_unplayable)
        if isinstance(it, sort) and it.binds(side) and not it.is_lifted
    ]
    for it in duties:
        it.is_lifted = True
    try:
        yield
    finally:
        for it in duties:
            it.is_lifted = False


class Rating(Sided):
    duty = ""

    def merit(self, position: Position, move: Move) -> int:
        raise NotImplementedError

    def refusal(self, side: Colour) -> str:
        return f"{side.title()} must {self.duty}"

    def remaining(self, position: Position, moves: list[Move]) -> tuple[list[Move], str]:
        if not self.binds(position.turn):
            return moves, ""
        merits = [self.merit(position, move) for move in moves]
        best = max(merits, default=0)
        left = [move for move, merit in zip(moves, merits, strict=True) if merit == best]
        return left, self.refusal(position.turn)


class StrictRating(Rating):
    """With Exact or Ultra, the moves whose result is illegal are rivals too.

    While it is lifted, Exact bars no move, and Ultra does not spare a king.
    """

    _measured: tuple[Position, int | None] | None = None

    @property
    def is_ultra(self) -> bool:
        return "Ultra" in self.options

    @property
    def counts_illegal_results(self) -> bool:  # type: ignore[override]
        return self.is_ultra or "Exact" in self.options

    def _rivals(self, position: Position) -> Iterator[Turn]:
        turns = (it for at, _ in men(position.board) for it in attempts(position, at, self.rules))
        may_capture = position.turn not in self.rules.captureless_sides
        return (it for it in turns if not it.is_barred and (may_capture or not it.victim))

    def _why_beaten(self, position: Position, move: Move) -> str:
        if not self._measured or self._measured[0] != position:
            with duty_lifted(StrictRating, position.turn, self.rules):
                merits = (self.merit(position, it.move()) for it in self._rivals(position))
                self._measured = position, max(merits, default=None)
        best = self._measured[1]
        is_beaten = best is not None and self.merit(position, move) < best
        return f"{self.refusal(position.turn)}, legal or not" if is_beaten else ""

    def allows_guard(self, position: Position, move: Move) -> bool:
        """For Ultra: would this move be one of the best, if the side to play had it?"""
        is_bound = self.binds(position.turn) and not self.is_lifted
        return not (is_bound and self._why_beaten(position, move))

    def why_unplayable(self, turn: Turn) -> str:
        is_strict = self.is_ultra or ("Exact" in self.options and not self.is_lifted)
        return (
            self._why_beaten(turn.before, turn.move())
            if is_strict and self.binds(turn.side)
            else ""
        )

    def is_immobile(self, position: Position) -> bool | None:
        """A side that only Exact keeps from moving is neither mated nor stalemated.

        Not so where the other side is bound by Ultra.
        """
        if "Exact" not in self.options or not self.binds(position.turn):
            return None
        if ultra_ratings(self.rules):
            return None
        with duty_lifted(StrictRating, position.turn, self.rules):
            return not can_move(position, self.rules)

    def why_forbidden(self, position: Position, route: Route) -> str:
        if not (self.is_ultra and self.binds(position.turn)) or self.is_lifted:
            return ""
        may_check = route.capture is not None and self.rules.condition.get("ExtinctionChess")
        if not (may_check or takes_royal(position, route)):
            return ""
        move = Turn(position, route).move()
        why = self._why_beaten(position, move)
        if not why and position.turn in self.rules.captureless_sides and self._measured:
            is_matched = self.merit(position, move) == self._measured[1]
            return "" if is_matched else "no move that he may play is as good"
        return why


def ultra_ratings(rules: Rules) -> list[StrictRating]:
    limits = rules.acting_in(Phases.why_forbidden)
    return [it for it in limits if isinstance(it, StrictRating) and it.is_ultra]
