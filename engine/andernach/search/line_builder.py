"""Help play, series play and proof games as lines, gathered from a search."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic

from andernach.model.lines import END, Fork, Lines
from andernach.model.moves import Move
from andernach.model.plies import OnGoal, Ply
from andernach.model.readings import Reading
from andernach.model.stipulation import Finale
from andernach.problems.forked_lines import ForkedLines
from andernach.problems.play import Ending, PartSolution, Play
from andernach.problems.problem import Part
from andernach.search.protocol import Found, Search, State, Stopped

_DEAD_ENDS_KEPT = 20_000
# A move that does not fail at once, the state after it, and the next ply or else the line's ending.
Step = tuple[Move, State, Ply | Fork]


class LineBuilder(Generic[State]):
    """`grown` hears of each move that is kept."""

    def __init__(self, part: Part, search: Search[State], grown: Callable[[], None]) -> None:
        self._part, self._search, self._grown = part, search, grown
        self._scheduled = not part.is_classic
        self._schedule = part.schedule
        self._forks: dict[Hashable, Fork] = {}
        self._dead_ends: set[Hashable] = set()
        self._play: dict[Ply, Fork] = {}
        self._set_play: dict[Ply, Fork] = {}
        self._obligations: tuple[Move, ...] = ()
        self._stop: Ending | None = None
        self._found: Found | None = None
        self._wanted: int | None = None
        self._count = 0  # with `_wanted`: the solutions in the forks that are finished or begun
        self._root: Ply | None = None  # that of the length being searched
        self._told: set[Hashable] = set()  # its first moves that `found` has heard of

    def result(self) -> PartSolution:
        """What `run` has found, also if it was stopped."""
        play = self._as_play(self._play)._replace(obligations=self._obligations)
        return PartSolution(self._part, play, self._as_play(self._set_play))

    def _as_play(self, forks: dict[Ply, Fork]) -> Play:
        stipulation = self._part.stipulation
        if stipulation.has_fixed_shape:
            return Play(Lines({ply.left: fork for ply, fork in forks.items()}))
        return Play(ForkedLines(forks, stipulation.ends_forced))

    def run(self, found: Found | None = None, wanted: int | None = None) -> None:
        self._found, self._wanted = found, wanted
        phases = (self._run_play, self._run_set_play)
        for phase in reversed(phases) if found else phases:
            phase()

    def _run_play(self) -> None:
        if not self._part.is_possible:
            return
        start = self._search.enter(self._part.start)
        if bound := self._schedule.obligation:
            self._obligations = tuple(sorted(self._finals(start, bound), key=lambda it: it.order))
        if self._found and self._obligations:
            self._found(PartSolution(self._part, Play(obligations=self._obligations)))
        self._gather(start, self._starts(), self._play)

    def _starts(self) -> list[Ply]:
        stipulation, starts = self._part.stipulation, self._schedule.starts
        skips = Reading.RECIPROCAL_SERIES_STARTS_AT_TWO in self._part.rules.readings
        reciprocal = stipulation.finale is Finale.RECIPROCAL
        if skips and reciprocal and stipulation.is_series and stipulation.moves > 1:
            return [ply for ply in starts if not ply.needs]
        return starts

    def _run_set_play(self) -> None:
        if self._part.has_set_play:
            idle = self._search.enter(self._part.passed_start)
            self._gather(idle, self._schedule.set_play, self._set_play)

    def _gather(self, state: State, starts: list[Ply], forks: dict[Ply, Fork]) -> None:
        for ply in starts:  # each length leaves its failures for the next
            self._root, self._told = ply, set()
            if fork := self._fork(state, ply):
                forks[ply] = fork
                for move, rest in fork.ways:
                    self._tell(ply, move, rest)
            if self._stop:
                raise Stopped(self._stop)
            if self._wanted:
                self._count = self.result().count
                if self._count >= self._wanted:
                    raise Stopped(Ending.SOLUTION_LIMIT)
            if self._found:
                self._found(PartSolution(self._part))

    def _tell(self, root: Ply, first: Move, rest: Fork) -> None:
        if self._found and (first, rest is END) not in self._told:
            self._told.add((first, rest is END))
            new = self._as_play({root: Fork(rest.total, ((first, rest),))})
            self._found(PartSolution(self._part, *((Play(), new) if root.answers else (new,))))

    def _fork(self, state: State, ply: Ply) -> Fork | None:
        key = self._search.key(state), ply
        if (fork := self._forks.get(key)) or key in self._dead_ends:
            return fork
        if fork := self._new_fork(state, ply):
            self._forks[key] = fork
        elif len(self._dead_ends) < _DEAD_ENDS_KEPT:
            self._dead_ends.add(key)
        else:
            self._dead_ends.clear()
        return fork

    def _new_fork(self, state: State, ply: Ply) -> Fork | None:
        ways: list[tuple[Move, Fork]] = []
        count = self._count
        try:
            self._add_ways(state, ply, ways)
        except (Stopped, KeyboardInterrupt) as stop:
            self._stop = Stopped.ending_of(stop)
        self._count = count  # the fork before this one counts them now
        if len(ways) < 2:
            return Fork(ways[0][1].total, tuple(ways)) if ways else None
        ways.sort(key=lambda way: way[0].order)
        return Fork(sum([rest.total for _, rest in ways]), tuple(ways))

    def _promising_moves(self, state: State, ply: Ply) -> Iterable[Move]:
        if self._scheduled:
            return self._search.ways(state, ply)
        return self._search.promising_moves(state, ply.left)

    def _add_ways(self, state: State, ply: Ply, ways: list[tuple[Move, Fork]]) -> None:
        if ply.then is None:
            ways += [(move, END) for move in self._finals(state, ply)]
            return
        own_goals = self._finals(state, ply.needs) if ply.needs else []
        if (ply.needs and not own_goals) or (ply.fails_if and self._finals(state, ply.fails_if)):
            return
        for move, after, following in self._steps(state, ply):
            if rest := following if isinstance(following, Fork) else self._rest(after, following):
                ways.append((move, rest))
                self._grown()
                if ply is self._root:
                    self._tell(ply, move, rest)
                if self._wanted:
                    self._count_way(ply, move, rest, self._wanted)
            if self._stop:
                break
        if own_goals and ways:
            ways += [(move, END) for move in own_goals]

    def _count_way(self, ply: Ply, move: Move, rest: Fork, wanted: int) -> None:
        """Where a defender has a say, only a whole first move is sure to hold solutions."""
        part = self._part
        if not self._root or self._root.answers or part.is_opposed:
            return
        if ply is self._root or part.stipulation.has_fixed_shape:
            way = self._as_play({ply: Fork(rest.total, ((move, rest),))})
            self._count += PartSolution(part, way).count
            if self._count >= wanted and not self._stop:
                self._stop = Ending.SOLUTION_LIMIT

    def _steps(self, state: State, ply: Ply) -> Iterable[Step[State]]:
        search, ends_at_goal = self._search, ply.on_goal is not OnGoal.PLAYS_ON
        for move in self._promising_moves(state, ply):
            following = ply.after(move.checks)
            if following is None:
                continue
            after = search.play(state, move)
            if ends_at_goal and search.at_goal(after):
                if ply.on_goal is OnGoal.SUCCEEDS:
                    yield move, after, END
            elif ply.move_fails_if and self._finals(after, ply.move_fails_if):
                continue
            elif ply.move_succeeds_if and (rest := self._fork(after, ply.move_succeeds_if)):
                yield move, after, rest
            else:
                passes = following.answers == ply.answers
                yield move, search.again(after) if passes else after, following

    def _rest(self, state: State, ply: Ply) -> Fork | None:
        """Against a defender only the quickest continuations are shown."""
        attacks = self._schedule.attacks
        if attacks and ply in attacks and not self._part.stipulation.exact:
            quicker = (self._fork(state, it) for it in attacks[: attacks.index(ply) + 1])
            return next(filter(None, quicker), None)
        return self._fork(state, ply)

    def _finals(self, state: State, ply: Ply) -> list[Move]:
        """The moves that succeed at a last ply."""
        search = self._search
        if self._scheduled:
            return search.ways(state, ply)
        if self._part.stipulation.ends_in_diagram:
            moves = search.promising_moves(state, 1)
            return [move for move in moves if search.at_goal(search.play(state, move))]
        finals = search.goal_moves(state)
        return [] if ply.every and finals and len(finals) < len(search.moves(state)) else finals
