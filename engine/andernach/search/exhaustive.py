"""The referee's own search: every move is tried. It is slow, and plain enough to check by eye."""

from collections.abc import Callable, Hashable, Iterator
from typing import assert_never

from andernach.model.moves import Move
from andernach.model.plies import Need, OnGoal, Ply, Requirement
from andernach.model.position import Position
from andernach.problems.problem import Part
from andernach.referee import rules
from andernach.referee.goals import Arrival, self_checks
from andernach.search.protocol import Clock, FirstMoves
from andernach.search.table import Table

_RESULTS_KEPT = 50_000


class ExhaustiveSearch:
    def __init__(self, part: Part, clock: Clock, table: Table | None = None) -> None:
        self._part, self._schedule, self._clock = part, part.schedule, clock
        self._nodes = 0
        self._known: dict[tuple[Position, Ply], bool] = (table or Table()).entries(
            part, ExhaustiveSearch, dict
        )

    def enter(self, position: Position) -> Arrival:
        return Arrival(position)

    def _count_node(self) -> None:
        self._nodes += 1
        self._clock.check(self._nodes)

    def moves(self, state: Arrival) -> list[Move]:
        self._count_node()
        found = []
        for move in rules.legal_moves(state.position, self._part.rules):
            self._clock.check(self._nodes)
            found.append(move)
        return found

    def play(self, state: Arrival, move: Move) -> Arrival:
        # A position may have hundreds of moves, each a search of its own to make and to judge.
        self._clock.check(self._nodes)
        return Arrival(rules.play(state.position, move, self._part.rules), move, state.position)

    def passed(self, state: Arrival) -> Arrival:
        return Arrival(state.position.passed())

    def again(self, state: Arrival) -> Arrival:
        return Arrival(state.position.again())

    def at_goal(self, state: Arrival) -> bool:
        return not self._part.miss(state)

    def goal_moves(self, state: Arrival) -> list[Move]:
        return self.ways(state, self._schedule.last)

    def attacks(self, state: Arrival, length: int, first: FirstMoves | None = None) -> list[Move]:
        return self.ways(state, self._schedule.attacks[length - 1], first) if length else []

    def holds(self, state: Arrival, length: int) -> bool:
        attack = self._schedule.attacks[length]
        if attack.may_end and self.at_goal(state):
            return True
        return attack.then is not None and self.succeeds(state, attack.then)

    def key(self, state: Arrival) -> Hashable:
        return state.position

    def promising_moves(
        self, state: Arrival, plies: int, first: FirstMoves | None = None
    ) -> Iterator[Move]:
        if first is None or not self._part.is_classic:
            return iter(self.moves(state))
        within = [ply for ply in self._schedule.plies if ply.left <= plies]
        return self._one_by_one(
            state, first, lambda move: any(self._move_succeeds(state, it, move) for it in within)
        )

    def _one_by_one(
        self, state: Arrival, first: FirstMoves, succeeds: Callable[[Move], bool]
    ) -> Iterator[Move]:
        moves, count = self.moves(state), 0
        for move in moves:
            if move not in first.skipped and count != first.wanted:
                found = succeeds(move)
                if first.hear:
                    first.hear({move: found}, len(moves))
                if found:
                    count += 1
                    yield move

    def ways(self, state: Arrival, ply: Ply, first: FirstMoves | None = None) -> list[Move]:
        if self._is_barred(state, ply) or (ply.every and not self.succeeds(state, ply)):
            return []
        if first is None:
            return list(self._ways(state, ply))
        legal = self._one_by_one(state, first, lambda move: move in self._ways(state, ply, [move]))
        return [*legal, *self._ways(state, ply, [])]

    def succeeds(self, state: Arrival, ply: Ply) -> bool:
        if len(self._known) > _RESULTS_KEPT:
            self._known.clear()
        key = state.position, ply
        found = self._known.get(key)
        if found is None:
            found = self._known[key] = self._succeeds(state, ply)
        return found

    def _is_barred(self, state: Arrival, ply: Ply) -> bool:
        if ply.needs and not self.succeeds(state, ply.needs):
            return True
        return ply.fails_if is not None and self.succeeds(state, ply.fails_if)

    def _succeeds(self, state: Arrival, ply: Ply) -> bool:
        if ply.decided_by:
            return self._is_met(state.position, ply.decided_by, None)
        if self._is_barred(state, ply):
            return False
        if any(self.succeeds(state, it) for it in (ply.succeeds_if, ply.shorter) if it):
            return True
        if not ply.every:
            return any(self._ways(state, ply))
        moves = self.moves(state)
        return bool(moves) and all(
            any(self._move_succeeds(state, ply, it) for it in self._part.variants(move, moves))
            for move in moves
        )

    def _ways(self, state: Arrival, ply: Ply, among: list[Move] | None = None) -> Iterator[Move]:
        """Of the legal moves only those in `among` are tried, if it is given."""
        legal = self.moves(state)
        for move in self._succeeding(state, ply, legal if among is None else among):
            others = self._part.variants(move, legal)[1:] if ply.resisted else ()
            if all(self._move_succeeds(state, ply, it) for it in others):
                yield move

    def _succeeding(self, state: Arrival, ply: Ply, legal: list[Move]) -> Iterator[Move]:
        yield from (move for move in legal if self._move_succeeds(state, ply, move))
        if ply.on_goal is OnGoal.SUCCEEDS and not ply.every:
            for move in self_checks(ply.aim, state.position, self._part.rules):
                if not self._part.miss(self.play(state, move), ply.aim):
                    yield move

    def _move_succeeds(self, state: Arrival, ply: Ply, move: Move) -> bool:
        after, following = self.play(state, move), ply.after(move.checks)
        if ply.on_goal is not OnGoal.PLAYS_ON and not self._part.miss(after, ply.aim):
            return ply.on_goal is OnGoal.SUCCEEDS
        if ply.ends_if and self._is_met(after.position, ply.ends_if, after):
            return True
        if not self._is_met(after.position, ply.goes_on_if, after):
            return False
        if ply.move_succeeds_if and self.succeeds(after, ply.move_succeeds_if):
            return True
        if not following or (ply.move_fails_if and self.succeeds(after, ply.move_fails_if)):
            return False
        passes = following.answers == ply.answers
        return self.succeeds(self.again(after) if passes else after, following)

    def _is_met(self, position: Position, asked: Requirement | None, last: Arrival | None) -> bool:
        """True also if nothing is asked. `last` is the last move before the position."""
        if asked is None:
            return True
        first, second, ply, game = asked.first, asked.second, asked.ply, self._part.rules
        match asked.need:
            case Need.REACHED:
                return bool(ply and last and not self._part.miss(last, ply.aim))
            case Need.ROYAL_MOVE:
                man = last and last.before and last.move and last.before.board[last.move.origin]
                return bool(man and man.is_royal)
            case Need.IN_CHECK:
                return rules.is_check(position, position.turn, game)
            case Need.HAS_PIECE:
                men = filter(None, position.board)
                return any(man.serves(position.turn) and not man.is_royal for man in men)
            case Need.PLAY:
                return ply is not None and self.succeeds(Arrival(position), ply)
            case Need.PASS:
                in_check = rules.is_check(position, position.turn, game)
                return not in_check and self._is_met(position.again(), first, last)
            case Need.IDLE:
                return self._is_met(position.passed(), first, None)
            case Need.NOT:
                return not self._is_met(position, first, last)
            case Need.BOTH | Need.HIDDEN:
                return self._is_met(position, first, last) and self._is_met(position, second, last)
            case Need.EITHER | Need.ANY:
                return self._is_met(position, first, last) or self._is_met(position, second, last)
            case Need.COUNT:
                return self._count_is_met(position, asked)
            case _:
                assert_never(asked.need)

    def _count_is_met(self, position: Position, asked: Requirement) -> bool:
        assert asked.ply
        for _ in self._ways(Arrival(position), asked.ply):
            if asked.second is None:
                return False
            asked = asked.second
        return self._is_met(position, asked.first, None)
