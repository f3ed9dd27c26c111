"""A side is in check if its king has a flight. He may be attacked, and is never taken."""

from typing import Any

import cython

from andernach.kernel.board.geometry import G
from andernach.kernel.board.men import is_royal, man_on, toggle_man
from andernach.kernel.board.move_code import route, target_of
from andernach.kernel.board.state import closed_squares, copy_position, empty_brief_slots, set_slot
from andernach.kernel.native import (
    ASIDE,
    CHECK,
    EVERYWHERE,
    EXCHANGES,
    FATES,
    FOLLOWS,
    KING,
    MAY_ACT,
    NO_SAY,
    NOWHERE,
    PASSES,
    PLAYABLE,
    ROUTE_ALLOWED,
    ROUTE_EXISTS,
    ROUTES,
    Bits,
    Board,
    BoardRef,
    Bool,
    Code,
    Codes,
    GameRef,
    HookRef,
    Int,
    Listing,
    ListingRef,
    RouteList,
    RouteQuery,
    TurnRef,
    bit,
    first,
    inlined,
    native,
    popcount,
)
from andernach.kernel.rules.check import in_check_in_general
from andernach.kernel.rules.conditions.merit import ultra_allows_guard
from andernach.kernel.rules.conditions.transmuted_kings import lent_kinds, transmuted_routes
from andernach.kernel.rules.legal_moves import begin_listing, is_full, list_man
from andernach.kernel.rules.routes import (
    add_walk,
    capture_square,
    passes,
    set_query,
    walk_attackers,
)
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import pass_turn, with_side_to_move
from andernach.model.readings import Reading
from andernach.model.sat_flights import FlightTest, flight_test

FLIGHT_PLACED = cython.declare(Int, FlightTest.PLACED)
FLIGHT_LIFTED = cython.declare(Int, FlightTest.LIFTED)


@native
def leaves_king_unattacked(t: TurnRef) -> Bool:
    return not in_check_in_general(t.game, t.after, t.side)


@native
def played_flights(g: GameRef, b: BoardRef, side: Int, king: Int, among: Bits) -> Bits:
    """Those of the squares to which he could move under the other rules."""
    board = cython.declare(Board)
    room = cython.declare(Listing)
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    found: Bits = 0
    if b.turn != side:
        copy_position(g, cython.address(board), b)
        b = cython.address(board)
        pass_turn(b)
    most: Int = cython.sizeof(RouteList) // cython.sizeof(Code)
    listing: ListingRef = begin_listing(cython.address(room), g, b, move, most)
    listing.wanted, listing.legal_only = leaves_king_unattacked, False
    list_man(listing, king, among, among & ~b.royal)
    if is_full(listing):
        g.overflowed = True
    while move != listing.out:
        found |= bit(target_of(move[0]))
        move += 1
    return found


@inlined
def stepped_flights(g: GameRef, b: BoardRef, side: Int, king: Int, enough: Int) -> Bits:
    """The same for a king who steps freely, whose steps to empty squares need not be played."""
    others: Bits = (b.side[0] | b.side[1]) & ~bit(king)
    rest: Bits = G.empty[KING][king] & ~(others | closed_squares(b))
    found: Bits = 0
    while rest:
        if not walk_attackers(g, b, first(rest), side ^ 1, others | bit(first(rest))):
            found |= bit(first(rest))
            if popcount(found) >= enough:
                return found
        rest &= rest - 1
    victims: Bits = G.empty[KING][king] & b.side[side ^ 1] & ~b.royal
    return found | played_flights(g, b, side, king, victims) if victims else found


@native
def borrowed_kinds(g: GameRef, b: BoardRef, origin: Int, side: Int) -> Bits:
    """A bit for each kind that a man moves as, by the first rule that lends him any."""
    kinds: Bits = 0
    index: Int
    for index in range(g.hook_count[ROUTES]):
        hook: HookRef = cython.address(g.hooks[ROUTES][index])
        men: Bits = 0 if hook.lenders == cython.NULL else hook.lenders(hook, b, side, origin)
        while men:
            kinds |= bit(b.on[first(men)])
            men &= men - 1
        if hook.routes == transmuted_routes:
            kinds = lent_kinds(hook, b, origin, side)
            if kinds:
                kinds = (hook.area or kinds) | (bit(b.on[origin]) if hook.mark else 0)
        if kinds:
            break
    return kinds


@native
def attacks_flight(
    g: GameRef, placed: BoardRef, lifted: BoardRef, origin: Int, kind: Int, square: Int
) -> Bool:
    """By the walk of a `kind`. The other rules judge that with the king off the board."""
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    side: Int = placed.turn
    set_query(cython.address(query), origin, side, 0, bit(square))
    end: Codes = add_walk(g, placed, move, kind, origin, cython.address(query))
    while move != end:
        code: Code = route(origin, target_of(move[0]), square, ASIDE)  # it names the empty square
        if (
            passes(g, ROUTE_EXISTS, lifted, side, code)
            and passes(g, MAY_ACT, lifted, side, origin)
            and passes(g, ROUTE_ALLOWED, lifted, side, code)
            and ultra_allows_guard(g, lifted, code)
        ):
            return True
        move += 1
    return False


@native
def is_attacked_without_king(g: GameRef, placed: BoardRef, lifted: BoardRef, square: Int) -> Bool:
    men: Bits = placed.side[placed.turn] & ~bit(square)
    while men:
        origin: Int = first(men)
        men &= men - 1
        kinds: Bits = borrowed_kinds(g, lifted, origin, placed.turn)
        if not kinds and attacks_flight(g, placed, lifted, origin, placed.on[origin], square):
            return True
        while kinds:
            if attacks_flight(g, placed, lifted, origin, first(kinds), square):
                return True
            kinds &= kinds - 1
    return False


@native
def unplayed_flights(g: GameRef, b: BoardRef, side: Int, king: Int, test: Int) -> Bits:
    """Those of his own walk, by a `FlightTest`."""
    room = cython.declare(Board)
    without_king = cython.declare(Board)
    with_king = cython.declare(Board)
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    lifted: BoardRef = cython.address(without_king)
    placed: BoardRef = cython.address(with_king)
    b = with_side_to_move(g, b, side, cython.address(room))
    copy_position(g, lifted, b)
    pass_turn(lifted)
    empty_brief_slots(g, lifted)
    toggle_man(lifted, king, man_on(b, king))
    set_query(cython.address(query), king, side, EVERYWHERE, b.side[side ^ 1] & ~b.royal)
    end: Codes = add_walk(g, b, move, b.on[king], king, cython.address(query))
    found: Bits = 0
    while move != end:
        target: Int = target_of(move[0])
        victim: Int = capture_square(b, move[0])
        move += 1
        copy_position(g, placed, lifted)
        if victim != NOWHERE:
            toggle_man(placed, victim, man_on(b, victim))
        toggle_man(placed, target, man_on(b, king))
        if test == FLIGHT_PLACED and in_check_in_general(g, placed, side):
            continue
        if test == FLIGHT_LIFTED and is_attacked_without_king(g, placed, lifted, target):
            continue
        found |= bit(target)
    return found


@inlined
def has_enough_flights(hook: HookRef, b: BoardRef, side: Int) -> Bool:
    g: GameRef = hook.game
    enough: Int = hook.options >> 8 * side & 255
    test: Int = hook.options >> 16 & 255
    kings: Bits = b.royal & b.side[side]
    found: Bits = 0
    counting: Bits = b.slots[hook.slot] if hook.slot else hook.area
    if counting >> side & 1 and not in_check_in_general(g, b, side):
        found = kings
    if hook.mark and kings & b.kind[KING] and not kings & (kings - 1):
        return popcount(found | stepped_flights(g, b, side, first(kings), enough)) >= enough
    while kings and popcount(found) < enough:
        if test:
            found |= unplayed_flights(g, b, side, first(kings), test)
        else:
            found |= played_flights(g, b, side, first(kings), EVERYWHERE)
        kings &= kings - 1
    return popcount(found) >= enough


@native
def has_too_many_flights(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`options` has a byte for each side's number, one for the `FlightTest`, and one that is 1 if
    the other side's flights count.

    `mark` says that kings step freely. A king's own square counts if his side has its bit in
    `area`, or in the slot if there is one.
    """
    if hook.game.judges_flights:
        return NO_SAY
    hook.game.judges_flights = True
    found: Bool = has_enough_flights(hook, b, side ^ hook.options >> 24)
    hook.game.judges_flights = False
    return found


@native
def takes_no_king(hook: HookRef, t: TurnRef) -> Bool:
    return not is_royal(t.victim)


@native
def remember_attacked_sides(hook: HookRef, t: TurnRef) -> Bool:
    sides: Bits = t.after.slots[hook.slot]
    side: Int
    if is_royal(t.victim) or t.game.judges_flights:  # it is no real move
        return True
    t.game.judges_flights = True
    for side in range(2):
        if not sides >> side & 1 and in_check_in_general(t.game, t.after, side):
            sides |= bit(side)
    t.game.judges_flights = False
    set_slot(t.after, hook.slot, sides)
    return True


def install_sat(setup: Setup, rule: Any) -> None:
    needed = {"CHECKS_ARE_ATTACKS", "ATTACKS_ARE_CHECKS", "KINGS_STEP_FREELY"}
    kept = [{one.name for one in it.guarantees} for it in setup.spec.rules if it is not rule]
    white, black = rule.all_numbers
    more: Int = bool(rule.numbers) and "NUMBERED_SAT_COUNTS_OWN_SQUARE" in setup.spec.readings
    readings = frozenset([Reading[it] for it in setup.spec.readings])
    test = flight_test(setup.spec.rules, readings, bool(setup.g.plays_out_checks))
    swaps = "VogtlaenderChess" in [it.name for it in setup.spec.rules]
    options: Int = (white + more) | (black + more) << 8 | test << 16 | swaps << 24
    hook: HookRef = setup.hook(CHECK, options)
    hook.test, hook.area = has_too_many_flights, 0b11 if more else 0
    hook.mark = setup.spec.prunes and not test and needed <= needed.intersection(*kept)
    setup.hook(PLAYABLE, 0).step = takes_no_king
    if rule.name == "StrictSAT":
        hook.slot = setup.slot("attacked sides")
        for phase in (FOLLOWS, EXCHANGES, PASSES):
            hook = setup.hook(phase, 0)
            hook.step, hook.slot = remember_attacked_sides, setup.slot("attacked sides")
        setup.hook(FATES, 0)
