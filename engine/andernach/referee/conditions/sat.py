"""A side is in check if its king has a flight. He may be attacked, and is never taken."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from andernach.model.board import SQUARE_NAMES, Board, Square, men
from andernach.model.conditions import Condition
from andernach.model.pieces import BLACK, WHITE, Colour, Piece
from andernach.model.position import Position
from andernach.model.readings import Reading
from andernach.model.registry.check import ATTACKED_SIDES
from andernach.model.sat_flights import FlightTest, flight_test
from andernach.referee.conditions.merit import ultra_ratings
from andernach.referee.game import FairyRule, Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import (
    attempts,
    is_check,
    is_valid_attack,
    may_take,
    royal_squares,
    takes_royal,
    walk_routes,
    with_turn,
)
from andernach.referee.turn import Turn
from andernach.referee.walks import Route

_BITS = {WHITE: 1, BLACK: 2}


def _takes_king(turn: Turn) -> bool:
    return bool(turn.victim and turn.victim.is_royal)


def _with_man(board: Board, square: Square, man: Piece | None) -> Board:
    return (*board[:square], man, *board[square + 1 :])


def _placed(position: Position, step: Route) -> Position:
    """The king has made his step, and no rule has acted on it."""
    return position.passed()._replace(board=tuple(Turn(position, step).board))


class Sat(FairyRule):
    @property
    def needs_one_more(self) -> bool:
        reading = Reading.NUMBERED_SAT_COUNTS_OWN_SQUARE
        return bool(self.rule.numbers) and reading in self.rules.readings

    def flights_of_a_check(self, side: Colour) -> int:
        white, black = self.rule.all_numbers
        return (white if side is WHITE else black) + self.needs_one_more

    def counts_own_square(self, position: Position, side: Colour) -> bool:
        return self.needs_one_more

    @cached_property
    def usual(self) -> Rules:
        """The other rules, under which check is not by flights."""
        apart = ("SAT", "StrictSAT", "VogtlaenderChess")
        others = (it for it in self.rules.condition.played() if it.name not in apart)
        return replace(self.rules, condition=Condition(others), only_walk=None)

    @cached_property
    def _test(self) -> FlightTest:
        return flight_test(self.rules.in_force, self.rules.readings, self.rules.plays_out_checks)

    def _played_flights(self, position: Position, king: Square) -> Iterator[Square]:
        for turn in attempts(position, king, self.usual, special=False):
            is_barred = turn.fault or _takes_king(turn)
            if not is_barred and not is_check(turn.position(), turn.side, self.usual):
                yield turn.route.target

    def _unplayed_flights(self, position: Position, king: Square) -> Iterator[Square]:
        man, rules = position.board[king], self.usual
        assert man
        for step in walk_routes(position, king, man.kind, rules):
            if not may_take(position, step, rules) or takes_royal(position, step):
                continue
            if self._test is FlightTest.NONE:
                yield step.target
            elif self._test is FlightTest.LIFTED:
                if not self._is_attacked_without_king(position, step):
                    yield step.target
            elif not is_check(_placed(position, step), position.turn, rules):
                yield step.target

    def _is_attacked_without_king(self, position: Position, step: Route) -> bool:
        """Who may capture there, and by which walk, is judged with the king off the board."""
        placed, rules = _placed(position, step), self.usual
        lifted = placed._replace(board=_with_man(position.board, step.origin, None))
        for at, man in men(placed.board):
            if at == step.target or not man.serves(placed.turn):
                continue
            lent = (it.borrowed(lifted, at) for it in rules.acting_in(Phases.borrowed))
            for kind in next(filter(None, lent), [man.kind]):
                for route in walk_routes(placed, at, kind, rules):
                    if route.capture == step.target and self._guards(placed, lifted, route):
                        return True
        return False

    def _guards(self, placed: Position, lifted: Position, route: Route) -> bool:
        return is_valid_attack(lifted, route, self.usual) and all(
            it.allows_guard(lifted, Turn(placed, route).move()) for it in ultra_ratings(self.usual)
        )

    def flights(self, position: Position, side: Colour) -> set[Square]:
        """The squares to which the king could move under the other rules."""
        position, kings = with_turn(position, side), royal_squares(position.board, side)
        find = self._played_flights if self._test is FlightTest.PLAYED else self._unplayed_flights
        flights = {square for king in kings for square in find(position, king)}
        if self.counts_own_square(position, side) and not is_check(position, side, self.usual):
            flights.update(kings)
        return flights

    def check(self, position: Position, side: Colour) -> str:
        if self.rules.condition.get("VogtlaenderChess"):  # to give check is to be in check
            side = side.opponent
        flights = sorted(self.flights(position, side))
        if len(flights) < self.flights_of_a_check(side):
            return ""
        squares = ", ".join(SQUARE_NAMES[it] for it in flights)
        return f"the {side} king is in check by his flight{'s' if flights[1:] else ''} {squares}"

    def why_unplayable(self, turn: Turn) -> str:
        return f"under {self.rule.name} a king is never taken" if _takes_king(turn) else ""


class StrictSat(Sat):
    """Once a king has been attacked, his own square is a flight whenever he is not."""

    def counts_own_square(self, position: Position, side: Colour) -> bool:
        return bool(position.recall(ATTACKED_SIDES) & _BITS[side])

    def _attacked_sides(self, position: Position) -> int:
        now = (bit for side, bit in _BITS.items() if is_check(position, side, self.usual))
        return position.recall(ATTACKED_SIDES) | sum(now)

    def prepare(self, position: Position) -> Position:
        return position.remembering(ATTACKED_SIDES, self._attacked_sides(position))

    def follows(self, turn: Turn) -> Iterable[Turn]:
        if not _takes_king(turn):  # else an attack is only being played out
            turn.remember(ATTACKED_SIDES, self._attacked_sides(turn.position()))
        return [turn]

    exchanges = passes = follows
