"""Mate and stalemate ask for something in the king's field."""

from typing import Any

import cython

from andernach.kernel.board.geometry import G
from andernach.kernel.board.move_code import choices_of, journey_of, origin_of
from andernach.kernel.native import (
    EVERYWHERE,
    IMMOBILE,
    KING,
    PLAYABLE,
    RESULT_LEGAL,
    ROUTE_ALLOWED,
    ROUTES,
    Bits,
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
    TurnRef,
    bit,
    first,
    native,
    popcount,
)
from andernach.kernel.rules.conditions.all_in import escapes_ban
from andernach.kernel.rules.conditions.choice import is_a_capture
from andernach.kernel.rules.conditions.guarded_kings import regicide_is_safe
from andernach.kernel.rules.conditions.merit import exact_playable, ultra_allows
from andernach.kernel.rules.conditions.must_check import checks_if_bound, lift_duty_with_pass
from andernach.kernel.rules.conditions.no_capture import sides_without_captures
from andernach.kernel.rules.legal_moves import (
    begin_listing,
    has_legal_move,
    is_full,
    list_man,
    list_special_moves,
)
from andernach.kernel.rules.routes import capture_square
from andernach.kernel.rules.setup import Setup


@native
def has_just_one_flight(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """With `options`, each choice that a move leaves is a flight."""
    room = cython.declare(Listing)
    routes = cython.declare(RouteList)
    most: Int = cython.sizeof(RouteList) // cython.sizeof(Code)
    move: Codes = routes.codes
    listing: ListingRef = begin_listing(cython.address(room), hook.game, b, move, most)
    kings: Bits = b.royal & b.side[side]
    if not kings:
        return False
    list_man(listing, first(kings), EVERYWHERE, EVERYWHERE)
    list_special_moves(listing)
    if is_full(listing):
        hook.game.overflowed = True
    if listing.out == move or origin_of(move[0]) != first(kings):
        return False
    while move != listing.out:
        if journey_of(move[0]) != journey_of(routes.codes[0]):
            return False
        if hook.options and choices_of(move[0]) != choices_of(routes.codes[0]):
            return False
        move += 1
    begin_listing(listing, hook.game, b, routes.codes, 1)
    men: Bits = b.side[side] & ~bit(first(kings))
    while men and not is_full(listing):
        list_man(listing, first(men), EVERYWHERE, EVERYWHERE)
        men &= men - 1
    return not is_full(listing)


@native
def toggle_strict_ratings(g: GameRef) -> cython.void:
    """The first call leaves them binding neither side, and the second restores them."""
    index: Int
    for index in range(g.hook_count[PLAYABLE]):
        strict: HookRef = cython.address(g.hooks[PLAYABLE][index])
        if strict.step in (exact_playable, is_a_capture):
            strict.options ^= 2


@native
def has_one_flight_before_choice(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    toggle_strict_ratings(hook.game)
    lift_duty_with_pass(hook.game, side, 1)
    has_one: Int = has_just_one_flight(hook, b, side, code)
    lift_duty_with_pass(hook.game, side, -1)
    toggle_strict_ratings(hook.game)
    return has_one


@native
def toggle_ultra(g: GameRef, side: Int) -> cython.void:
    """Between two calls the side may take a king, though its rating would have it spare him."""
    index: Int
    for index in range(g.hook_count[ROUTE_ALLOWED]):
        ultra: HookRef = cython.address(g.hooks[ROUTE_ALLOWED][index])
        if ultra.test == ultra_allows and ultra.options & 1 == side:
            ultra.options ^= 2


@native
def toggle_brunner(g: GameRef) -> cython.void:
    """That rule bars the capture of a king only for the check that would follow."""
    index: Int
    for index in range(g.hook_count[RESULT_LEGAL]):
        hook: HookRef = cython.address(g.hooks[RESULT_LEGAL][index])
        if hook.step == regicide_is_safe:
            hook.mark ^= 1


@native
def checks_and_escapes_ban(t: TurnRef) -> Bool:
    return checks_if_bound(t) and escapes_ban(t)


@native
def has_one_enemy_in_field(hook: HookRef, b: BoardRef, king: Int) -> Bool:
    """One whom he could take, but for check. With `options`, in one way only.

    With `area`, no king is one.
    """
    g: GameRef = hook.game
    room = cython.declare(Listing)
    routes = cython.declare(RouteList)
    most: Int = cython.sizeof(RouteList) // cython.sizeof(Code)
    move: Codes = routes.codes
    listing: ListingRef = begin_listing(cython.address(room), g, b, move, most)
    listing.legal_only = False
    listing.wanted = checks_if_bound
    if hook.options:
        listing.wanted = checks_and_escapes_ban
    toggle_brunner(g)
    list_man(listing, king, 0, ~b.royal if hook.area else EVERYWHERE)
    toggle_brunner(g)
    if is_full(listing):
        g.overflowed = True
    found: Bits = 0
    while move != listing.out:
        found |= bit(capture_square(b, move[0]))
        is_other_way: Bool = journey_of(move[0]) != journey_of(routes.codes[0])
        if hook.options and (is_other_way or choices_of(move[0]) != choices_of(routes.codes[0])):
            return False
        move += 1
    return popcount(found) == 1


@native
def is_stuck_beside_one_enemy(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`mark` is the set of sides that may not capture."""
    g: GameRef = hook.game
    kings: Bits = b.royal & b.side[side]
    if not kings or hook.mark >> side & 1:
        return False
    only_steps: Bool = kings & b.kind[KING] != 0 and not g.hook_count[ROUTES]
    if only_steps and not G.empty[KING][first(kings)] & b.side[side ^ 1]:
        return False
    lift_duty_with_pass(g, side, 1)
    toggle_strict_ratings(g)
    toggle_ultra(g, side)
    holds: Bool = not has_legal_move(g, b) and has_one_enemy_in_field(hook, b, first(kings))
    toggle_ultra(g, side)
    toggle_strict_ratings(g)
    lift_duty_with_pass(g, side, -1)
    return holds


def install_kings_field(setup: Setup, rule: Any) -> None:
    hook: HookRef = setup.hook(IMMOBILE, "KINGS_FIELD_COUNTS_MOVES" in setup.spec.readings)
    if rule.name == "MAFF":
        hook.test = has_one_flight_before_choice
    else:
        hook.test = is_stuck_beside_one_enemy
        hook.area = "sat" in [it.row.file for it in setup.spec.rules]
        for other in setup.spec.rules:
            hook.mark |= sides_without_captures(other.name)
