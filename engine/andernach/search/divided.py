"""A search whose long questions are divided into units of work.

It stands between a builder and the kernel or the referee, and gives the same answers as they do.
So a resumed search builds its solution afresh, and only the searching is spared.
"""

import time
from collections.abc import Callable, Hashable, Iterator
from functools import cached_property
from typing import Any

from andernach.model.moves import Move
from andernach.model.plies import Ply
from andernach.model.position import Position
from andernach.problems.problem import Part
from andernach.search.inquiry import Asked, Inquiry, Shared, Trail
from andernach.search.protocol import Clock, FirstMoves, Search, Stopped
from andernach.search.units import Call, Idling
from andernach.search.work import Work

# A question is worth dividing only near the start. Those further on are very many, and each is a
# small share of the whole.
_MOST_MOVES_MADE, _LEAST_PLIES_LEFT = 2, 3
_YES = "yes"  # in the place of a move, for a question that gives none


def _is_small(state: Trail, plies: int) -> bool:
    return state[3] > _MOST_MOVES_MADE or plies < _LEAST_PLIES_LEFT


def _after(state: Trail, below: Any, step: Move | Idling, made: int) -> Trail:
    """A trail on which no question will be divided keeps no past: a builder may hold very many."""
    return below, state if made <= _MOST_MOVES_MADE else None, step, made


class DividedSearch:
    """A caller that chooses the first moves itself is answered by the search below."""

    def __init__(
        self, part: Part, search: Search[Any], clock: Clock, work: Work, exhaustive: bool
    ) -> None:
        self._search, self._shared = search, Shared(part, search, clock, work, exhaustive)

    @cached_property
    def _places(self) -> dict[Ply, int]:
        return {ply: place for place, ply in enumerate(self._shared.part.schedule.plies)}

    def _inquiry(self, state: Trail, call: Call, length: int) -> Inquiry:
        return Inquiry(Asked(self._shared, state, call, length, time.monotonic()))

    def _listed(self, state: Trail, call: Call, length: int) -> list[Move]:
        inquiry = self._inquiry(state, call, length)
        try:
            return list(inquiry.moves())
        except (Stopped, KeyboardInterrupt) as stop:
            found = inquiry.found + (stop.found if isinstance(stop, Stopped) else ())
            raise Stopped(Stopped.ending_of(stop), tuple(dict.fromkeys(found))) from None

    def _truth(self, state: Trail, call: Call, length: int, search: Callable[[], bool]) -> bool:
        """It is not divided: one move may settle it, and the search knows best which to try."""
        asked = Asked(self._shared, state, call, length, time.monotonic())
        if earlier := asked.earlier():
            return bool(earlier.succeed)
        found = search()
        asked.keep_answer(iter([_YES] if found else []))
        return found

    def enter(self, position: Position) -> Trail:
        return self._search.enter(position), None, position, 0

    def moves(self, state: Trail) -> list[Move]:
        return self._search.moves(state[0])

    def play(self, state: Trail, move: Move) -> Trail:
        return _after(state, self._search.play(state[0], move), move, state[3] + 1)

    def passed(self, state: Trail) -> Trail:
        return _after(state, self._search.passed(state[0]), Idling.PASSED, state[3])

    def again(self, state: Trail) -> Trail:
        return _after(state, self._search.again(state[0]), Idling.AGAIN, state[3])

    def at_goal(self, state: Trail) -> bool:
        return self._search.at_goal(state[0])

    def goal_moves(self, state: Trail) -> list[Move]:
        return self._search.goal_moves(state[0])

    def key(self, state: Trail) -> Hashable:
        return self._search.key(state[0])

    def attacks(self, state: Trail, length: int, first: FirstMoves | None = None) -> list[Move]:
        if first or _is_small(state, 2 * length - 1):
            return self._search.attacks(state[0], length, first)
        return self._listed(state, Call.ATTACKS, length)

    def holds(self, state: Trail, length: int) -> bool:
        if _is_small(state, 2 * length):
            return self._search.holds(state[0], length)
        return self._truth(state, Call.HOLDS, length, lambda: self._search.holds(state[0], length))

    def promising_moves(
        self, state: Trail, plies: int, first: FirstMoves | None = None
    ) -> Iterator[Move]:
        if first or _is_small(state, plies):
            return self._search.promising_moves(state[0], plies, first)
        return self._inquiry(state, Call.PROMISING_MOVES, plies).moves()

    def ways(self, state: Trail, ply: Ply, first: FirstMoves | None = None) -> list[Move]:
        if first or _is_small(state, ply.left) or ply not in self._places:
            return self._search.ways(state[0], ply, first)
        if ply.every:  # its moves succeed only together
            return self._search.ways(state[0], ply) if self.succeeds(state, ply) else []
        return self._listed(state, Call.WAYS, self._places[ply])

    def succeeds(self, state: Trail, ply: Ply) -> bool:
        if _is_small(state, ply.left) or ply not in self._places:
            return self._search.succeeds(state[0], ply)
        return self._truth(
            state, Call.SUCCEEDS, self._places[ply], lambda: self._search.succeeds(state[0], ply)
        )
