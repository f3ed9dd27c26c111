"""What Python sees of the kernel. `andernach.kernel.bridge.adapter` is its one user."""

from collections.abc import Callable
from typing import Any

import cython

from andernach.kernel.board.state import empty_brief_slots
from andernach.kernel.bounds.proof.timely import diagram_in_reach, timely_steps
from andernach.kernel.bridge.game_setup import Node, describe, set_up_game, tear_down_game
from andernach.kernel.bridge.ply_table import PlyTable
from andernach.kernel.native import (
    EVERYWHERE,
    MAX_MOVES,
    MAX_PLIES,
    PROOF_GAME,
    VARIANT_PROOF_SEARCH,
    Bits,
    BitsRef,
    Board,
    BoardRef,
    Bool,
    Code,
    Codes,
    GameRef,
    Int,
    PlyRef,
    Search,
    SearchRef,
    Table,
    Turn,
    TurnRef,
    allocate_pages,
    free,
    free_pages,
    malloc,
    prefer_huge_pages,
    shared_set,
)
from andernach.kernel.play import at_goal, forcing_moves, generate, goal_moves, make
from andernach.kernel.rules.goals import shows_diagram
from andernach.kernel.rules.turn import begin_turn, pass_turn
from andernach.kernel.search.battle import all_attacks, holds
from andernach.kernel.search.goal_moves import move_reaches, turn_reaches
from andernach.kernel.search.lines import promising_steps
from andernach.kernel.search.plies import ply_succeeds, succeeding_moves
from andernach.kernel.search.proof import proof_steps
from andernach.kernel.search.sweep import sweep_if_it_pays


@cython.final
@cython.cclass
class Memory:
    """The table that a problem's searchers share. Its pages are touched only as it grows.

    They come from the system, for `calloc` may take a small table from the heap and clear it all.
    """

    table: Table
    block: BitsRef

    def __init__(self, size: Bits) -> None:
        buckets: Bits = 1024
        while buckets * 128 <= size:
            buckets *= 2
        while self.block == cython.NULL and buckets >= 1024:
            self.block = cython.cast(BitsRef, allocate_pages((buckets + 1) * 64))
            self.table.limit, buckets = buckets - 1, buckets // 2
        if self.block == cython.NULL:
            raise MemoryError
        self.table.words = self.block + (-cython.cast(cython.size_t, self.block) & 63) // 8
        self.table.mask = 1023

    def __dealloc__(self) -> None:
        if self.block != cython.NULL:
            free_pages(self.block, (self.table.limit + 2) * 64)

    def cancel(self, query: Bits) -> None:
        """Stop the helpers that are at this query."""
        shared_set(cython.address(self.table.cancelled), query)


@cython.cfunc
def search_bytes() -> Bits:
    """Whole huge pages of 2 MB, for Linux then aligns them."""
    return ((cython.sizeof(Search) >> 21) + 1) << 21


@cython.cfunc
def described(s: SearchRef, node: Node, start: Codes, end: Codes) -> list[Any]:
    g: GameRef = cython.address(s.game)
    s.is_searching = False
    found = []
    while start != end:
        found.append(describe(g, cython.address(node.board), start[0]))
        start += 1
    return found


@cython.final
@cython.cclass
class Searcher:
    """One thread's search. Moves go out as `describe` packs them."""

    s: SearchRef
    memory: Memory
    schedule: Any
    plies: PlyTable | None
    on_tick: Callable[[], None] | None
    failure: BaseException | None

    def __init__(self, memory: Memory, fills_caches: bool = False) -> None:
        """A search that `fills_caches` touches megabytes at random, and so gets huge pages."""
        self.s = cython.cast(SearchRef, allocate_pages(search_bytes()))
        if self.s != cython.NULL:
            if fills_caches:
                prefer_huge_pages(self.s, search_bytes())
            self.s.stack = cython.cast(Codes, malloc(MAX_PLIES * MAX_MOVES * 2 * 4))
        if self.s == cython.NULL or self.s.stack == cython.NULL:
            raise MemoryError
        self.memory = memory
        self.s.table = cython.address(memory.table)
        self.s.owner = cython.cast(cython.p_void, self)
        self.s.top = self.s.stack

    def __dealloc__(self) -> None:
        if self.s != cython.NULL:
            tear_down_game(cython.address(self.s.game))
            free(self.s.line.space)
            free(self.s.stack)
            free_pages(self.s, search_bytes())

    def set_rules(self, spec: Any, diagram: Node) -> None:
        set_up_game(cython.address(self.s.game), spec)
        self.s.game.diagram = diagram.board
        self.s.line.lengths.most_steps = spec.most_steps
        self.schedule = spec.schedule

    @cython.cfunc
    def ply_of(self, ply: Any) -> PlyRef:
        """The plies are laid out when first asked for: a tuned search needs none."""
        if self.plies is None:
            self.plies = PlyTable(self.schedule.plies, self.schedule.requirements)
        if ply not in self.plies.numbers:
            raise ValueError("the ply is not of this search's schedule")
        return self.plies.ply_of(ply)

    def set_target_use(self, use: Int, size: Bits) -> None:
        """When to search towards targets, and how many bytes that may take."""
        self.s.line.target_use, self.s.line.space_words = use, size // 8

    def overflowed(self) -> bool:
        """Has some position had more moves than there is room for? Then no answer holds."""
        return bool(self.s.game.overflowed)

    def met_undecidable(self) -> bool:
        """Have the rules left some move's legality open? Then no answer holds."""
        return bool(self.s.game.undecidable)

    def begin(self, query: Bits, shares: Bool, on_tick: Callable[[], None] | None) -> None:
        """Get ready for a query: as its leader, who has a tick, or else as a helper."""
        self.s.query, self.s.shares, self.s.stopped = query, shares, False
        self.s.leads, self.on_tick = on_tick is not None, on_tick
        self.s.is_searching = True

    def choose_first_moves(self, skipped: list[int], wanted: Int) -> None:
        """For the next query that lists moves. It ends once `wanted` have succeeded."""
        index: Int
        for index in range(len(skipped)):
            self.s.first_moves.skipped[index] = skipped[index]
        self.s.first_moves.skipped_count = len(skipped)
        self.s.first_moves.wanted = min(wanted, MAX_MOVES) if wanted else MAX_MOVES
        self.s.first_moves.judged_count = self.s.first_moves.listed = 0

    def take_judged(self) -> tuple[list[tuple[int, int]], int]:
        """The codes judged since the last call, and how many the bounds have left, if known."""
        index: Int
        judged = []
        for index in range(self.s.first_moves.judged_count):
            judged.append((self.s.first_moves.judged[index], self.s.first_moves.succeeded[index]))
        self.s.first_moves.judged_count = 0
        return judged, self.s.first_moves.listed

    def codes(self, node: Node) -> list[int]:
        """Those of `moves`, in the same order."""
        g: GameRef = cython.address(self.s.game)
        move: Codes = self.s.top
        end: Codes = generate(g, cython.address(node.board), move, EVERYWHERE, EVERYWHERE)
        return [move[index] for index in range(end - move)]

    def end(self) -> BaseException | None:
        """What a callback raised, such as Ctrl-C. It stopped the query, whose result is void."""
        failure, self.failure, self.on_tick = self.failure, None, None
        self.s.is_searching = False
        return failure

    def nodes(self) -> int:
        return self.s.nodes

    def tick(self) -> bool:
        try:
            if self.on_tick:
                self.on_tick()
            return True
        except BaseException as failure:
            self.failure = failure
            return False

    def moves(self, node: Node) -> list[int]:
        g: GameRef = cython.address(self.s.game)
        end: Codes = generate(g, cython.address(node.board), self.s.top, EVERYWHERE, EVERYWHERE)
        return described(self.s, node, self.s.top, end)

    def goal_moves(self, node: Node) -> list[int]:
        end: Codes = goal_moves(self.s, cython.address(node.board), True)
        return described(self.s, node, self.s.top, end)

    def play(self, node: Node, code: Code) -> Node:
        after: Node = Node()
        g: GameRef = cython.address(self.s.game)
        make(g, cython.address(node.board), code, cython.address(after.board))
        return after

    def passed(self, node: Node) -> Node:
        after: Node = self.again(node)
        empty_brief_slots(cython.address(self.s.game), cython.address(after.board))
        return after

    def again(self, node: Node) -> Node:
        after: Node = Node()
        after.board = node.board
        pass_turn(cython.address(after.board))
        return after

    def at_goal(self, node: Node) -> Bool:
        if self.s.game.genre == PROOF_GAME:
            return shows_diagram(cython.address(self.s.game), cython.address(node.board))
        return at_goal(self.s, cython.address(node.board))

    def holds(self, node: Node, length: Int) -> Bool:
        s: SearchRef = self.s
        b: BoardRef = cython.address(node.board)
        with cython.nogil:
            found: Bool = holds(s, b, length, 0)
        return found

    def attacks(self, node: Node, length: Int) -> list[int]:
        """The attacks that succeed. If it is stopped, those found so far."""
        s: SearchRef = self.s
        b: BoardRef = cython.address(node.board)
        keys: Codes = s.top
        s.top += MAX_MOVES
        with cython.nogil:
            count: Int = all_attacks(s, b, length, keys)
        s.top = keys
        return described(self.s, node, keys, keys + count)

    def forcing_moves(self, node: Node) -> list[int]:
        b: BoardRef = cython.address(node.board)
        end: Codes = forcing_moves(self.s, b, EVERYWHERE, EVERYWHERE, True)
        return described(self.s, node, self.s.top, end)

    def promising_steps(self, node: Node, steps: Int, resume: Int) -> tuple[list[int], int]:
        s: SearchRef = self.s
        b: BoardRef = cython.address(node.board)
        end: Codes
        with cython.nogil:
            if (
                s.game.genre == PROOF_GAME
                and s.game.prunes
                and not s.game.left_out & VARIANT_PROOF_SEARCH
            ):
                end = proof_steps(s, b, steps, cython.address(resume))
            else:
                sweep_if_it_pays(s, b, steps)
                end = promising_steps(s, b, steps, cython.address(resume))
        return described(s, node, s.top, end), resume

    def reaches(self, ply: Any, node: Node, code: Code) -> Bool:
        after = cython.declare(Board)
        b: BoardRef = cython.address(node.board)
        return move_reaches(self.s, self.ply_of(ply), b, code, cython.address(after))

    def is_reached(self, ply: Any, node: Node) -> Bool:
        """By the position alone, as if the other side had passed."""
        turn = cython.declare(Turn)
        before = cython.declare(Board)
        before = node.board
        s: SearchRef = self.s
        t: TurnRef = cython.address(turn)
        begin_turn(t, cython.address(s.game), cython.NULL, 0, cython.address(before))
        return turn_reaches(s, self.ply_of(ply), t)

    def succeeds(self, ply: Any, node: Node) -> Bool:
        s: SearchRef = self.s
        it: PlyRef = self.ply_of(ply)
        b: BoardRef = cython.address(node.board)
        with cython.nogil:
            found: Bool = ply_succeeds(s, it, b)
        return found

    def ways(self, ply: Any, node: Node) -> list[Any]:
        s: SearchRef = self.s
        it: PlyRef = self.ply_of(ply)
        b: BoardRef = cython.address(node.board)
        with cython.nogil:
            end: Codes = succeeding_moves(s, it, b)
        return described(s, node, s.top, end)

    def work(self) -> int:
        return self.s.work

    def cuts(self) -> list[int]:
        """How often each pruning rule has cut, by its BOUND_ number."""
        return [self.s.fired[index] for index in range(64)]

    def timely_steps(self, node: Node, plies: Int) -> list[int]:
        """In a proof game: the moves that no bound rules out. Tests ask this."""
        b: BoardRef = cython.address(node.board)
        if not diagram_in_reach(self.s, b, plies):
            return []
        return described(self.s, node, self.s.top, timely_steps(self.s, b, plies))
