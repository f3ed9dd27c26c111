"""The homes among which a capturer chooses: those of Take&Make, and cages."""

import cython

from andernach.kernel.board.men import as_kind, kind_of, man_on, toggle_man
from andernach.kernel.board.move_code import target_of
from andernach.kernel.board.state import copy_position
from andernach.kernel.native import (
    EVERYWHERE,
    MAY_ACT,
    PROMOTED,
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
    WalkRef,
    bit,
    first,
    inlined,
    native,
)
from andernach.kernel.rules.conditions.hurdle import hurdle_promoted, promoted_traits
from andernach.kernel.rules.legal_moves import (
    begin_listing,
    is_full,
    list_man,
    passes_but_for_result,
)
from andernach.kernel.rules.routes import add_routes, passes, set_query, walk_of
from andernach.kernel.runtime.clock import count_rule_work


@native
def one_move_away(t: TurnRef, man: Man, side: Int, square: Int) -> Bits:
    """The empty squares to which the rules would let a `man` of `side` go from `square`."""
    g: GameRef = t.game
    room = cython.declare(Board)
    b: BoardRef = cython.address(room)
    copy_position(g, b, t.after)
    if b.on[square]:
        toggle_man(b, square, man_on(b, square))
    toggle_man(b, square, man)
    b.turn, b.passant = side, 0
    if not passes(g, MAY_ACT, b, side, square):
        return 0
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    set_query(cython.address(query), square, side, EVERYWHERE, 0)
    end: Codes = add_routes(g, b, move, cython.address(query))
    found: Bits = 0
    while move != end:
        if passes_but_for_result(g, b, side, move[0]):
            found |= bit(target_of(move[0]))
        move += 1
    return found & ~(t.after.side[0] | t.after.side[1])


@native
def is_caged(g: GameRef, b: BoardRef, square: Int) -> Bool:
    """Has the side to move no legal move with the man on `square`, but for captures?"""
    room = cython.declare(Listing)
    found = cython.declare(Code)
    listing: ListingRef = begin_listing(cython.address(room), g, b, cython.address(found), 1)
    count_rule_work(g, 4)
    list_man(listing, square, EVERYWHERE, 0)
    return not is_full(listing)


@inlined
def would_be_caged(t: TurnRef, man: Man, square: Int) -> Bool:
    toggle_man(t.after, square, man)
    caged: Bool = is_caged(t.game, t.after, square)
    toggle_man(t.after, square, man)
    return caged


@native
def would_be_caged_as_promoted(t: TurnRef, man: Man, square: Int) -> Bool:
    """A new hopper has some set of the traits that his kind has in the diagram."""
    index: Int
    choice: Int
    for index in range(t.game.hook_count[PROMOTED]):
        hook: HookRef = cython.address(t.game.hooks[PROMOTED][index])
        if hook.step == hurdle_promoted and hook.options == kind_of(man):
            for choice in range(hook.slot):
                if would_be_caged(t, man | promoted_traits(hook, choice), square):
                    return True
            return False
    return would_be_caged(t, man, square)


@native
def cages(t: TurnRef, man: Man, squares: Bits) -> Bits:
    """Those of `squares` on which a victim would be caged: a pawn, with some promotion."""
    g: GameRef = t.game
    w: WalkRef = walk_of(g, kind_of(man))
    promotes: Bits = w.promotes_on[t.side ^ 1] if g.promotion_count else 0
    found: Bits = 0
    index: Int
    while squares:
        square: Int = first(squares)
        squares &= squares - 1
        if not promotes & bit(square):
            found |= bit(square) if would_be_caged(t, man, square) else 0
            continue
        for index in range(w.promotion_count or g.promotion_count):
            kind: Int = w.promotions[index] if w.promotion_count else g.promotions[index]
            if would_be_caged_as_promoted(t, as_kind(man, kind), square):
                found |= bit(square)
    return found
