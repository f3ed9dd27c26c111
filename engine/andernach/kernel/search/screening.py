"""Runs one man over many squares, and drops those on which the problem cannot be sound.

A square is dropped only for a proved reason: the waiting side is in check, a solution is short, or
the solutions are too few or too many. Whatever is in doubt passes, and is then solved in full.

The table serves every placement. Its entries say only what can be reached from a position, which
does not depend on the diagram from which that position came.
"""

import cython

from andernach.kernel.board.geometry import G
from andernach.kernel.board.men import corners_of, toggle_man
from andernach.kernel.board.move_code import journey_of, target_of
from andernach.kernel.native import (
    EVERYWHERE,
    HELP,
    HELP_SELF,
    MAX_MOVES,
    PAWN,
    SCREEN_ENTRIES,
    SERIES_HELP,
    SERIES_SELF,
    Bits,
    Board,
    BoardRef,
    Bool,
    Codes,
    GameRef,
    Int,
    Man,
    ScreeningRef,
    SearchRef,
    TableRef,
    bit,
    first,
    inlined,
    memset,
    native,
)
from andernach.kernel.play import forcing_moves, goal_moves, in_check, make
from andernach.kernel.runtime.clock import count_node
from andernach.kernel.search.battle import all_attacks, wins
from andernach.kernel.search.line_bounds import goes_on
from andernach.kernel.search.lines import explore, promising_steps
from andernach.kernel.search.plies import ply_succeeds, succeeding_moves
from andernach.kernel.search.sweep import sweep_if_it_pays

SHORT_STEPS = cython.declare(Int, 3)  # up to here no query lists targets


@inlined
def want_first_moves(s: SearchRef, wanted: Int) -> cython.void:
    s.first_moves.skipped_count = s.first_moves.judged_count = 0
    s.first_moves.wanted = min(wanted, MAX_MOVES)


@native
def may_repeat(s: SearchRef, b: BoardRef, start: Codes, move: Codes) -> Bool:
    """Two paths to one square are one move. Those that leave other men on the board are two."""
    g: GameRef = cython.address(s.game)
    own = cython.declare(Board)
    other = cython.declare(Board)
    target: Int = target_of(move[0])
    while start != move and not g.simple:
        if journey_of(start[0]) == journey_of(move[0]):
            make(g, b, move[0], cython.address(own))
            make(g, b, start[0], cython.address(other))
            is_alike: Bool = own.side[0] == other.side[0] and own.side[1] == other.side[1]
            if is_alike and own.on[target] == other.on[target]:
                return True
        start += 1
    return False


@native
def count_distinct(s: SearchRef, w: ScreeningRef, b: BoardRef, start: Codes, end: Codes) -> Int:
    count: Int = 0
    move: Codes = start
    while move != end:
        count += not may_repeat(s, b, start, move)
        move += 1
    w.may_be_more = w.may_be_more or count != end - start
    return count


@native
def list_steps(s: SearchRef, b: BoardRef, steps: Int, wanted: Int) -> Codes:
    """Write at `s.top` the moves that begin a solution within `steps`, or `wanted` of them."""
    start: Codes = s.top
    resume: Int = 0
    want_first_moves(s, wanted)
    sweep_if_it_pays(s, b, steps)
    s.top = promising_steps(s, b, steps, cython.address(resume))
    while resume and not s.stopped:
        s.top = promising_steps(s, b, steps, cython.address(resume))
    end: Codes = s.top
    s.top = start
    return end


@native
def count_lines(s: SearchRef, w: ScreeningRef, b: BoardRef, steps: Int, most: Int) -> Int:
    """It stops once it has more than `most`. The caller knows that none has fewer steps."""
    g: GameRef = cython.address(s.game)
    start: Codes = s.top
    if steps == 0:
        if g.genre in (HELP_SELF, SERIES_SELF):
            return count_distinct(s, w, b, start, forcing_moves(s, b, EVERYWHERE, EVERYWHERE, True))
        return count_distinct(s, w, b, start, goal_moves(s, b, True))
    after = cython.declare(Board)
    child: BoardRef = cython.address(after)
    count: Int = 0
    move: Codes = start
    s.top = list_steps(s, b, steps, most + 1)
    w.may_be_more = w.may_be_more or s.top - start > most
    while move != s.top and count <= most and not s.stopped:
        make(g, b, move[0], child)
        if may_repeat(s, b, start, move):
            w.may_be_more = True
        elif goes_on(g, steps, child):
            count += count_lines(s, w, child, steps - 1, most - count)
        move += 1
    s.top = start
    return count


@inlined
def is_wanted(w: ScreeningRef, count: Int) -> Bool:
    return count <= w.most and (count >= w.fewest or w.may_be_more)


@inlined
def has_line(s: SearchRef, b: BoardRef, steps: Int) -> Bool:
    if steps <= SHORT_STEPS:
        return explore(s, b, steps, EVERYWHERE, cython.NULL)
    return list_steps(s, b, steps, 1) != s.top


@native
def lines_may_be_sound(s: SearchRef, w: ScreeningRef, b: BoardRef) -> Bool:
    """Most placements have no solution. In short play one question settles that."""
    if w.length <= SHORT_STEPS and not has_line(s, b, w.length):
        return False
    # What a list of targets is worth goes by the work on this placement alone.
    s.next_tick -= min(s.work, s.next_tick)
    s.work = s.line.listed_work = s.line.deepest = 0
    steps: Int = w.least_steps
    while steps < w.length:
        if has_line(s, b, steps):
            return False
        steps += 1 if s.game.genre >= SERIES_HELP else 2
    return is_wanted(w, count_lines(s, w, b, w.length, w.most))


@native
def battle_may_be_sound(s: SearchRef, w: ScreeningRef, b: BoardRef) -> Bool:
    length: Int
    for length in range(1, w.length):
        if wins(s, b, length):
            return False
    keys: Codes = s.top
    s.top += MAX_MOVES
    want_first_moves(s, w.most + 1)
    count: Int = all_attacks(s, b, w.length, keys)
    s.top = keys
    return is_wanted(w, count_distinct(s, w, b, keys, keys + count))


@native
def plies_may_be_sound(s: SearchRef, w: ScreeningRef, b: BoardRef) -> Bool:
    """For any other stipulation. It does not prove that the solutions are too few."""
    index: Int
    for index in range(w.start_count):
        if ply_succeeds(s, w.starts[index], b):
            if index < w.shorter_count or not w.counts_moves:
                return index >= w.shorter_count
            want_first_moves(s, w.most + 1)
            start: Codes = s.top
            return count_distinct(s, w, b, start, succeeding_moves(s, w.starts[index], b)) <= w.most
    return False


@inlined
def may_be_sound(s: SearchRef, w: ScreeningRef, b: BoardRef) -> Bool:
    w.may_be_more = False
    if not w.is_tuned:
        return plies_may_be_sound(s, w, b)
    return battle_may_be_sound(s, w, b) if s.game.genre < HELP else lines_may_be_sound(s, w, b)


@native
def may_be_sound_with_any_castlings(s: SearchRef, w: ScreeningRef, b: BoardRef) -> Bool:
    """With each choice of the castlings that are lost."""
    unmoved: Bits = b.unmoved
    corners: Bits = 0
    side: Int
    for side in range(2):
        corners |= unmoved & corners_of(side) if unmoved & bit(4 + 56 * side) else 0
    lost: Bits = corners
    found: Bool = may_be_sound(s, w, b)
    while lost and not found:
        b.unmoved = unmoved ^ lost
        found = may_be_sound(s, w, b)
        lost = lost - 1 & corners
    b.unmoved = unmoved
    return found


@native
def may_be_sound_after_any_past(s: SearchRef, w: ScreeningRef, b: BoardRef) -> Bool:
    """Also after each double step that the first move could take en passant."""
    found: Bool = may_be_sound_with_any_castlings(s, w, b)
    fourth_rank: Bits = cython.cast(Bits, 0xFF) << (24 if b.turn else 32)
    steppers: Bits = b.kind[PAWN] & b.side[b.turn ^ 1] & fourth_rank
    while steppers and not found:
        crossed: Int = first(steppers) ^ 8
        steppers &= steppers - 1
        takers: Bits = G.pawn_sources[b.turn][crossed] & b.kind[PAWN] & b.side[b.turn]
        if takers and not b.on[crossed] and not b.on[crossed + (-8 if b.turn else 8)]:
            b.passant = crossed
            found = not s.game.simple or may_be_sound_with_any_castlings(s, w, b)
            b.passant = 0
    return found


@inlined
def empty_full_table(t: TableRef) -> cython.void:
    """Before it would double again. So it grows with the hardest placement, not with their number,
    and old entries do not crowd out the new."""
    if t.stores > max(SCREEN_ENTRIES - (SCREEN_ENTRIES >> 3), 2 * t.mask - (t.mask >> 2)):
        memset(t.words, 0, (t.mask + 1) * 64)
        t.stores = 0


@native
def screen_squares(s: SearchRef, w: ScreeningRef, others: BoardRef, man: Man, homes: Bits) -> Bits:
    """Those of `w.left` that pass. On `homes` the man counts as unmoved.

    If the search is stopped or has a fault, the square that it was at is the first of `w.left`.
    """
    g: GameRef = cython.address(s.game)
    board = cython.declare(Board)
    board = others[0]
    b: BoardRef = cython.address(board)
    passed: Bits = 0
    while w.left:
        square: Int = first(w.left)
        empty_full_table(s.table)
        count_node(s)
        toggle_man(b, square, man)
        b.unmoved = others.unmoved | homes & bit(square)
        passes: Bool = w.allows_check or not in_check(g, b, b.turn ^ 1)
        if passes:
            passes = may_be_sound_after_any_past(s, w, b) if w.open_past else may_be_sound(s, w, b)
        if s.stopped or g.overflowed or g.undecidable:
            break
        toggle_man(b, square, man)
        passed |= bit(square) if passes else 0
        w.left ^= bit(square)
    return passed
