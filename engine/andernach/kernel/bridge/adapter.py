"""The compiled kernel as a `Search`: values in and out, and its threads."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import Any, TypeVar

from andernach.kernel._compiled import Memory, Node, Searcher
from andernach.kernel.bridge.encoding import GameSpec
from andernach.kernel.bridge.first_moves import FirstMoveWatch
from andernach.kernel.bridge.threads import Helpers
from andernach.model.moves import Move
from andernach.model.plies import Ply
from andernach.model.position import Position
from andernach.problems.play import Ending
from andernach.problems.problem import Part
from andernach.search.protocol import MEGABYTE, Clock, FirstMoves, Limits, Stopped
from andernach.search.table import Table

_THREAD_MEMORY = 6 * MEGABYTE  # its stack and caches
_TARGET_MEMORY = 16 * MEGABYTE  # a thread's tables of costs, and its least room for lists
_FEW_PLIES = 4  # so short a search hardly touches the net bound's caches
_ALL_MOVES = FirstMoveWatch(FirstMoves(), lambda state: {}, Node())
Result = TypeVar("Result")


def _shares(memory: int, threads: int, has_lists: bool) -> tuple[int, int, int]:
    """The threads that there is room for, the table's bytes, and each thread's for its lists."""
    if has_lists:
        table = memory // 2
        threads = min(threads, 1 + table // (_TARGET_MEMORY + _THREAD_MEMORY))
        return threads, table, max(2 * MEGABYTE, table // threads - _TARGET_MEMORY - _THREAD_MEMORY)
    threads = min(threads, 1 + memory // (2 * _THREAD_MEMORY))
    return threads, memory - _THREAD_MEMORY * max(0, threads - 4), 0


def _is_line_play(part: Part) -> bool:
    return not (part.stipulation.is_battle or part.stipulation.is_proof_game)


def _searcher(part: Part, spec: GameSpec, memory: Memory, list_space: int) -> Searcher:
    has_nets = spec.simple and _is_line_play(part)
    searcher = Searcher(memory, has_nets and part.stipulation.plies > _FEW_PLIES)
    searcher.set_rules(spec, spec.board_node(part.setting.board))
    searcher.set_target_use(0, list_space)
    return searcher


class _KeptMemory:
    """The kernel's entries in a `Table`."""

    def __init__(self, size: int) -> None:
        self._size, self._memory = size, Memory(size)
        self._last_user: KernelSearch | None = None

    def lent_to(self, user: "KernelSearch") -> Memory:
        if self._last_user and self._last_user.fault():  # its entries may be false
            self._memory = Memory(self._size)
        self._last_user = user
        self._memory.cancel(0)  # its helpers number their jobs from the start
        return self._memory


class KernelSearch:
    """A part that `is_classic` has its tuned search. Any other has the general one, over plies."""

    def __init__(
        self,
        part: Part,
        clock: Clock,
        limits: Limits,
        prune: bool = True,
        table: Table | None = None,
    ) -> None:
        self._part, self._clock = part, clock
        self._spec = GameSpec(part, prune)
        self._schedule, self._tuned = part.schedule, part.is_classic
        has_lists = self._tuned and self._spec.simple and _is_line_play(part)
        wanted = limits.threads if prune else 1  # threads meet only in the table
        threads, size, list_space = _shares(limits.memory, wanted, has_lists)
        layout = size, prune, self._spec.simple
        kept = table and table.entries(part, layout, partial(_KeptMemory, size))
        self._memory, self._keys = kept.lent_to(self) if kept else Memory(size), 0
        new_searcher = partial(_searcher, part, self._spec, self._memory, list_space)
        self._leader = new_searcher()
        self._helpers = Helpers(threads - 1, self._memory, new_searcher)
        self._new_searcher = new_searcher
        self._reader: Searcher | None = None
        self._watch: FirstMoveWatch | None = None

    def _searchers(self) -> list[Searcher]:
        return [self._leader, *self._helpers.searchers]

    def _decoded(self, state: Node, described: list[Any]) -> list[Move]:
        self._check_room()
        return self._spec.moves(state, described)

    def fault(self) -> Ending | None:
        """Why none of its answers holds, if that is so."""
        found = None
        for searcher in (self._leader, *self._helpers.searchers):
            if searcher.overflowed():
                return Ending.TOO_MANY_MOVES
            if searcher.met_undecidable():
                found = Ending.UNDECIDABLE
        return found

    def _check_room(self) -> None:
        if not self._spec.simple and (fault := self.fault()):
            raise Stopped(fault)

    def _end(self) -> Ending | None:
        """End the leader's query, and say what cut it short."""
        failure = self._leader.end()
        if isinstance(failure, Stopped | KeyboardInterrupt):
            return Stopped.ending_of(failure)
        if failure:
            raise failure
        return None

    def _ask(self, query: Callable[[Searcher], Result]) -> tuple[Result, Ending | None]:
        """Run a query. With its result comes whatever cut it short."""
        self._leader.begin(0, self._helpers.count > 0, self._tick)
        self._helpers.offer(query)
        try:
            return query(self._leader), self._end()
        finally:
            self._helpers.withdraw(query)

    def _moves_by_code(self, state: Node) -> dict[int, Move]:
        """It has a searcher of its own, for the leader may be in the middle of a move."""
        self._reader = reader = self._reader or self._new_searcher()
        moves = (self._spec.moves(state, [it])[0] for it in reader.moves(state))
        return dict(zip(reader.codes(state), moves, strict=True))

    def _watch_for(self, state: Node, first: FirstMoves | None) -> FirstMoveWatch:
        return FirstMoveWatch(first, self._moves_by_code, state) if first else _ALL_MOVES

    def _ask_watched(
        self, watch: FirstMoveWatch, query: Callable[[Searcher], Result]
    ) -> tuple[Result, Ending | None]:
        self._watch = watch
        try:
            return self._ask(lambda searcher: query(watch.prepared(searcher)))
        finally:
            self._watch = None

    def _ask_moves(
        self, state: Node, first: FirstMoves | None, query: Callable[[Searcher], list[Any]]
    ) -> list[Move]:
        found, ending = self._ask_watched(self._watch_for(state, first), query)
        moves = self._decoded(state, found)
        if ending:
            raise Stopped(ending, tuple(moves))
        return moves

    def _ask_truth(self, query: Callable[[Searcher], object]) -> bool:
        found, ending = self._ask(query)
        if ending:
            raise Stopped(ending)
        self._check_room()
        return bool(found)

    def _tick(self) -> None:
        self._check_room()  # first, for what a fault has spoilt must not be stored
        if self._watch:
            self._watch.tick(self._leader)
        self._clock.check(self._leader.nodes())
        self._helpers.tick()

    def cuts(self) -> list[int]:
        """How often each pruning rule has cut, by its BOUND_ number in structs/."""
        return list(map(sum, zip(*(it.cuts() for it in self._searchers()), strict=True)))

    def work(self) -> list[int]:
        """What each thread has done, in about the moves that it has judged."""
        return [it.work() for it in self._searchers()]

    def timely_moves(self, state: Node, plies: int) -> list[Move]:
        """In a proof game: the moves that no bound rules out."""
        return self._decoded(state, self._leader.timely_steps(state, plies))

    def enter(self, position: Position) -> Node:
        return self._spec.node(position)

    def moves(self, state: Node) -> list[Move]:
        self._clock.check(self._leader.nodes())
        return self._decoded(state, self._leader.moves(state))

    def play(self, state: Node, move: Move) -> Node:
        code = self._spec.code(state, move)
        if code is None:
            self.moves(state)
            code = self._spec.code(state, move)
        if code is None:  # a goal may allow an illegal move
            self.goal_moves(state)
            code = self._spec.code(state, move)
        assert code is not None
        after = self._leader.play(state, code)
        if not self._tuned:
            after.arrival = state, code
        return after

    def passed(self, state: Node) -> Node:
        return self._leader.passed(state)

    def again(self, state: Node) -> Node:
        return self._leader.again(state)

    def at_goal(self, state: Node) -> bool:
        if self._tuned:
            reached = self._leader.at_goal(state)
        elif state.arrival:
            reached = self._leader.reaches(self._schedule.last, *state.arrival)
        else:
            last = self._schedule.last
            reached = not last.aim.goal.row.of_the_move and self._leader.is_reached(last, state)
        self._check_room()
        return bool(reached)

    def ways(self, state: Node, ply: Ply, first: FirstMoves | None = None) -> list[Move]:
        self._clock.check(self._leader.nodes())
        return self._ask_moves(state, first, lambda searcher: searcher.ways(ply, state))

    def succeeds(self, state: Node, ply: Ply) -> bool:
        return self._ask_truth(lambda searcher: searcher.succeeds(ply, state))

    def goal_moves(self, state: Node) -> list[Move]:
        if not self._tuned:
            return self.ways(state, self._schedule.last)
        if self._spec.simple:
            return self._decoded(state, self._leader.goal_moves(state))
        # A rule may make a search of each move, so the clock is watched.
        self._leader.begin(0, self._helpers.count > 0, self._tick)
        found, ending = self._leader.goal_moves(state), self._end()
        if ending:
            raise Stopped(ending)
        return self._decoded(state, found)

    def attacks(self, state: Node, length: int, first: FirstMoves | None = None) -> list[Move]:
        if self._tuned:
            return self._ask_moves(state, first, lambda searcher: searcher.attacks(state, length))
        return self.ways(state, self._schedule.attacks[length - 1], first) if length else []

    def holds(self, state: Node, length: int) -> bool:
        if self._tuned:
            return self._ask_truth(lambda searcher: searcher.holds(state, length))
        attack = self._schedule.attacks[length]
        if attack.may_end and self.at_goal(state):
            return True
        return attack.then is not None and self.succeeds(state, attack.then)

    def key(self, state: Node) -> Hashable:
        self._keys += 1
        if not self._keys & 1023:  # a builder may go on for long with what it has been told
            self._clock.check(self._leader.nodes())
        return state.key()

    def promising_moves(
        self, state: Node, plies: int, first: FirstMoves | None = None
    ) -> Iterator[Move]:
        if not self._tuned:
            yield from self.moves(state)
            return
        stipulation = self._part.stipulation
        steps = plies - (0 if stipulation.is_proof_game else 2 if stipulation.ends_forced else 1)
        if steps == 0:
            yield from self._decoded(state, self._leader.forcing_moves(state))
            return
        # The helpers stay on the outermost question, and look for all its lines. So they also
        # work while the leader asks the short questions further down, and builds.
        watch = self._watch_for(state, first)

        def whole(searcher: Searcher) -> None:
            watch.prepared(searcher).promising_steps(state, steps, 0)

        self._helpers.offer(whole)
        try:
            yield from self._promising_steps(state, steps, watch)
        finally:
            self._helpers.withdraw(whole)

    def _promising_steps(self, state: Node, steps: int, watch: FirstMoveWatch) -> Iterator[Move]:
        resume = 0
        while True:
            query = partial(Searcher.promising_steps, node=state, steps=steps, resume=resume)
            (found, resume), ending = self._ask_watched(watch, query)
            if ending:
                raise Stopped(ending)
            moves = self._decoded(state, found)
            watch.tell(self._leader)
            yield from moves
            if not resume:
                return
