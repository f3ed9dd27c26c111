"""A man who can return to his square in the diagram must do so."""

from typing import Any

import cython

from andernach.kernel.board.men import man_on
from andernach.kernel.board.move_code import origin_of, sort_of, target_of
from andernach.kernel.board.state import copy_position, set_slot
from andernach.kernel.native import (
    FURTHER_MOVES,
    MERIT,
    NOWHERE,
    PASS,
    PLAYABLE,
    ROUTE_ALLOWED,
    Bits,
    Board,
    BoardRef,
    Bool,
    Code,
    Codes,
    HookRef,
    Int,
    Listing,
    ListingRef,
    RouteList,
    TurnRef,
    bit,
    first,
    inlined,
    native,
)
from andernach.kernel.rules.check import in_check_in_general
from andernach.kernel.rules.conditions.all_in import add_enemy_moves, escapes_ban
from andernach.kernel.rules.conditions.checkless import gives_forbidden_check
from andernach.kernel.rules.conditions.messigny import add_exchanges
from andernach.kernel.rules.conditions.must_check import checks_if_bound
from andernach.kernel.rules.legal_moves import begin_listing, is_full, list_further_moves, list_man
from andernach.kernel.rules.routes import takes_royal
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import play_turn, with_side_to_move


@inlined
def own_diagram_square(hook: HookRef, b: BoardRef, origin: Int) -> Int:
    """NOWHERE for a man who was not in the diagram."""
    return (man_on(b, origin) >> hook.mark & 127) - 1


@native
def goes_home(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return sort_of(code) != PASS and own_diagram_square(hook, b, origin_of(code)) == target_of(code)


@native
def has_way_home(hook: HookRef, listing: ListingRef, move: Codes) -> Bool:
    """Among the listed moves. It must be legal, also by the check that it gives or lacks.

    With `options` it may undo the last move.
    """
    t: TurnRef = cython.address(listing.turn)
    while move != listing.out:
        if goes_home(hook, t.before, t.side, move[0]):
            play_turn(t, move[0])
            is_free: Bool = hook.options or escapes_ban(t)
            is_safe: Bool = is_free and not in_check_in_general(t.game, t.after, t.side)
            if is_safe and checks_if_bound(t) and not gives_forbidden_check(t):
                return True
        move += 1
    return False


@native
def can_go_home(hook: HookRef, b: BoardRef) -> Bool:
    room = cython.declare(Listing)
    found = cython.declare(RouteList)
    board = cython.declare(Board)
    most: Int = cython.sizeof(RouteList) // cython.sizeof(Code)
    men: Bits = b.side[b.turn]
    while men:
        origin: Int = first(men)
        men &= men - 1
        home: Int = own_diagram_square(hook, b, origin)
        if home in (NOWHERE, origin):
            continue
        listing: ListingRef = begin_listing(cython.address(room), hook.game, b, found.codes, most)
        listing.legal_only = False
        outer: Bits = hook.area
        hook.area = cython.cast(Bits, b)
        list_man(listing, origin, bit(home), ~b.royal | bit(home))
        hook.area = outer
        if has_way_home(hook, listing, found.codes):
            return True
    index: Int
    for index in range(hook.game.hook_count[FURTHER_MOVES]):
        further: HookRef = cython.address(hook.game.hooks[FURTHER_MOVES][index])
        if further.continuations == add_exchanges and hook.options:  # as if none had just been made
            copy_position(hook.game, cython.address(board), b)
            b = cython.address(board)
            set_slot(b, further.slot, 0)
        if further.continuations in (add_enemy_moves, add_exchanges):
            listing = begin_listing(cython.address(room), hook.game, b, found.codes, most)
            listing.legal_only = False
            list_further_moves(listing, further)
            hook.game.overflowed |= is_full(listing)
            return has_way_home(hook, listing, found.codes)
    return False


@native
def back_home_allows(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """The duty comes before the capture of a king, and so it can undo a check.

    `area` is the board on which the ways home are being listed. No other route is wanted there,
    such as a locust's over a king who stands on its home.
    """
    if not takes_royal(b, code) or goes_home(hook, b, side, code):
        return True
    if hook.area == cython.cast(Bits, b):
        return False
    board = cython.declare(Board)
    return not can_go_home(hook, with_side_to_move(hook.game, b, side, cython.address(board)))


@native
def heeds_banned_way_home(hook: HookRef, t: TurnRef) -> Bool:
    return goes_home(hook, t.before, t.side, t.code) or not can_go_home(hook, t.before)


def install_back_home(setup: Setup, rule: Any) -> None:
    for side in range(2):
        hook: HookRef = setup.hook(MERIT, side)
        hook.test, hook.mark = goes_home, setup.man_slot("home")
    names = [it.name for it in setup.spec.rules]
    bans_undoing = "AllInChess" in names or "MessignyChess" in names
    binds_to_undo = "BANNED_WAY_HOME_BINDS" in setup.spec.readings and bans_undoing
    if binds_to_undo:
        setup.g.kings_step_freely = False  # a way home that cannot be played may bar every step
        hook = setup.hook(PLAYABLE, True)
        hook.step, hook.mark = heeds_banned_way_home, setup.man_slot("home")
    hook = setup.hook(ROUTE_ALLOWED, binds_to_undo)
    hook.test, hook.mark = back_home_allows, setup.man_slot("home")
