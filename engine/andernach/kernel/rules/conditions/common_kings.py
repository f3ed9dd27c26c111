"""A king may be taken as any man is. A side may have several, and a pawn may become one."""

from typing import Any

import cython

from andernach.kernel.board.men import kind_of, man_on, men_of_kind, toggle_man
from andernach.kernel.native import (
    CHECK,
    EXCHANGES,
    FATES,
    FOLLOWS,
    KING,
    MAY_ACT,
    MERIT,
    NO_SAY,
    PASSES,
    PROMOTED,
    ROYAL,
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
    Man,
    RouteList,
    RouteQuery,
    TurnRef,
    bit,
    first,
    inlined,
    native,
)
from andernach.kernel.rules.check import can_be_taken, possible_attackers
from andernach.kernel.rules.conditions.choice import capturing
from andernach.kernel.rules.legal_moves import begin_listing, is_full, list_routes
from andernach.kernel.rules.routes import add_routes, passes, set_query
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import with_side_to_move


@inlined
def has_several_kings(b: BoardRef, side: Int) -> Bool:
    kings: Bits = (b.royal | b.kind[KING]) & b.side[side]
    return kings & (kings - 1) != 0


@inlined
def kings_of_family(g: GameRef, b: BoardRef) -> Bits:
    return b.kind[KING] | men_of_kind(b, g.in_family[KING])


@inlined
def toggle_crowns(b: BoardRef, kings: Bits) -> cython.void:
    while kings:
        king: Man = man_on(b, first(kings))
        toggle_man(b, first(kings), king)
        toggle_man(b, first(kings), king ^ ROYAL)
        kings &= kings - 1


@native
def mark_common_kings(hook: HookRef, t: TurnRef) -> Bool:
    """`options` is 1 if a side's only king is royal, and one with several loses its castling."""
    b: BoardRef = t.after
    common: Bits = 0
    side: Int
    for side in range(2):
        if not hook.options or has_several_kings(b, side):
            common |= b.side[side]
    if hook.options:
        b.unmoved &= ~(common & b.kind[KING])
    toggle_crowns(b, kings_of_family(t.game, b) & ~(b.royal ^ common))
    return True


@native
def mark_new_king(hook: HookRef, t: TurnRef) -> Bool:
    """He is not royal before the move is over, and a quiet move may be over now."""
    toggle_crowns(t.after, kings_of_family(t.game, t.after) & t.after.royal & bit(t.subject))
    return t.victim != 0 or not t.game.quiet_moves_only_move or mark_common_kings(hook, t)


@native
def lone_king_only(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return 0 if has_several_kings(b, side) else NO_SAY


@native
def ends_kind_of_victim(t: TurnRef) -> Bool:
    return not men_of_kind(t.after, kind_of(t.victim)) & t.after.side[t.side ^ 1]


@native
def may_end_a_kind(g: GameRef, b: BoardRef, men: Bits, victims: Bits, side: Int) -> Bool:
    """Could one of `men` take one of `victims` so that, after all effects, his kind is gone?"""
    if not men:
        return False
    board = cython.declare(Board)
    room = cython.declare(Listing)
    found = cython.declare(Code)
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    b = with_side_to_move(g, b, side, cython.address(board))
    listing: ListingRef = begin_listing(cython.address(room), g, b, cython.address(found), 1)
    listing.wanted, listing.legal_only = ends_kind_of_victim, False
    while men and not is_full(listing):
        set_query(cython.address(query), first(men), side, 0, victims & ~bit(first(men)))
        end: Codes = add_routes(g, b, move, cython.address(query))
        if move != end and passes(g, MAY_ACT, b, side, first(men)):
            list_routes(listing, move, end)
        men &= men - 1
    return is_full(listing)


@native
def has_two_threats(g: GameRef, b: BoardRef, victims: Bits, side: Int) -> Bool:
    """Are there two captures that would end a kind, by whatever men?"""
    count: Int = 0
    while victims and count < 2:
        men: Bits = possible_attackers(g, b, first(victims), side)
        while men and count < 2:
            count += may_end_a_kind(g, b, bit(first(men)), bit(first(victims)), side)
            men &= men - 1
        victims &= victims - 1
    return count == 2


@native
def last_of_kind_is_attacked(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`options` is 1 if there is no other rule, and so no capture need be played out.

    `mark` is set if a hurdle may change sides, and `slot` is 1 if it takes two threats to check.
    """
    rest: Bits = b.side[side]
    lone: Bits = rest if hook.mark else 0
    while rest:
        alike: Bits = rest & men_of_kind(b, b.on[first(rest)])
        neutral: Bits = 0 if hook.options else alike & b.side[side ^ 1]
        others: Bits = alike ^ (neutral & -neutral)  # a neutral who captures may change his colour
        lone |= 0 if others & (others - 1) else alike
        rest ^= alike
    if hook.options:
        return can_be_taken(hook.game, b, lone, side ^ 1)
    if hook.slot:
        return has_two_threats(hook.game, b, lone, side ^ 1)
    men: Bits = 0
    rest = lone
    while rest:
        men |= possible_attackers(hook.game, b, first(rest), side ^ 1)
        rest &= rest - 1
    return may_end_a_kind(hook.game, b, men, lone, side ^ 1)


@native
def never_in_check(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return False


def install_common_kings(setup: Setup, rule: Any) -> None:
    crowns: Bool = rule.name == "RoyalDynasty"
    setup.hook(PROMOTED, crowns).step = mark_new_king
    for phase in (FOLLOWS, EXCHANGES, PASSES):
        setup.hook(phase, crowns).step = mark_common_kings
    setup.hook(FATES, 0)
    if rule.name != [it.name for it in setup.spec.rules if it.row.file == rule.row.file].pop():
        return  # of two rules of this family, the later one defines check
    hook: HookRef = setup.hook(CHECK, len(setup.spec.rules) == 1)
    if crowns:
        hook.test = lone_king_only
    elif rule.name == "ExtinctionChess":
        hook.test, hook.mark = last_of_kind_is_attacked, setup.trait_mark("HurdleColourChanging")
        hook.slot = "Pepo" in [it.name for it in setup.spec.rules]
    else:
        hook.test = never_in_check
        for side in range(2):
            setup.hook(MERIT, side).test = capturing
