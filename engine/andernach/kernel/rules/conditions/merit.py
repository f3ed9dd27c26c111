"""What the rules that rate each move have in common: only the best moves may be played."""

from typing import Any

import cython

from andernach.kernel.board.hashing import key_of
from andernach.kernel.native import (
    FAR,
    IMMOBILE,
    MERIT,
    NOWHERE,
    PLAYABLE,
    ROUTE_ALLOWED,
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
    TurnRef,
    native,
)
from andernach.kernel.rules.legal_moves import begin_listing, has_legal_move, is_full, list_men
from andernach.kernel.rules.routes import capture_square, takes_royal
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import with_side_to_move


@native
def best_candidate_merit(rating: HookRef, b: BoardRef) -> Int:
    """Among the routes of the side to move, whether their results are legal or not."""
    room = cython.declare(Listing)
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    most: Int = cython.sizeof(RouteList) // cython.sizeof(Code)
    listing: ListingRef = begin_listing(cython.address(room), rating.game, b, move, most)
    listing.legal_only, listing.routes_only = False, True
    list_men(listing)
    if is_full(listing):
        rating.game.overflowed = True
    best: Int = -FAR
    while move != listing.out:
        if not rating.game.captureless_sides >> b.turn & 1 or capture_square(b, move[0]) == NOWHERE:
            best = max(best, rating.test(rating, b, b.turn, move[0]))
        move += 1
    return best


@native
def is_unbeaten(strict: HookRef, b: BoardRef, code: Code) -> Bool:
    """`slot` numbers the rating's hook, and `mark` is the best merit where `area` is the key.

    `fairy_mark` is set while that is being found.
    """
    rating: HookRef = cython.address(strict.game.hooks[MERIT][strict.slot])
    if strict.area != key_of(b) or not strict.game.prunes:
        strict.fairy_mark = True
        strict.mark = best_candidate_merit(rating, b)
        strict.fairy_mark, strict.area = False, key_of(b)
    return rating.test(rating, b, b.turn, code) >= strict.mark


@native
def exact_playable(hook: HookRef, t: TurnRef) -> Bool:
    return t.side != hook.options or is_unbeaten(hook, t.before, t.code)


@native
def is_immobile_but_for_exact(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`slot` numbers the hook of `exact_playable` that binds White, and `mark` Black's."""
    g: GameRef = hook.game
    number: Int = hook.mark if side else hook.slot
    if number < 0:
        return not has_legal_move(g, b)
    strict: HookRef = cython.address(g.hooks[PLAYABLE][number])
    strict.options = side ^ 1  # for a moment it binds the other side
    is_mobile: Bool = has_legal_move(g, b)
    strict.options = side
    return not is_mobile


@native
def ultra_allows(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`slot` numbers the hook of `exact_playable`. With `mark`, any capture may be a check."""
    strict: HookRef = cython.address(hook.game.hooks[PLAYABLE][hook.slot])
    may_check: Bool = capture_square(b, code) != NOWHERE if hook.mark else takes_royal(b, code)
    if side != hook.options or strict.fairy_mark or not may_check:
        return True
    board = cython.declare(Board)
    theirs: BoardRef = with_side_to_move(hook.game, b, side, cython.address(board))
    is_best: Bool = is_unbeaten(strict, theirs, code)
    if is_best and hook.game.captureless_sides >> side & 1:  # a move that he may play must match it
        rating: HookRef = cython.address(hook.game.hooks[MERIT][strict.slot])
        return rating.test(rating, theirs, side, code) == strict.mark
    return is_best


@native
def ultra_allows_guard(g: GameRef, b: BoardRef, code: Code) -> Bool:
    """Would this move be one of the best, if the side to play had it?"""
    index: Int
    for index in range(g.hook_count[ROUTE_ALLOWED]):
        hook: HookRef = cython.address(g.hooks[ROUTE_ALLOWED][index])
        if hook.test == ultra_allows and hook.options == b.turn:
            strict: HookRef = cython.address(g.hooks[PLAYABLE][hook.slot])
            if not (strict.fairy_mark or is_unbeaten(strict, b, code)):
                return False
    return True


def bound_side(setup: Setup, rule: Any) -> int:
    """The side with which the rule's name begins, and else the defender."""
    side: int = {"White": 0, "Black": 1}.get(rule.name[:5], setup.spec.defender)
    return side


def is_ultra_rating(rule: Any) -> bool:
    return "Ultra" in rule.options or "Consequent" in rule.name


def make_strict(setup: Setup, side: Int, is_ultra: Bool) -> None:
    """For the last rating, the moves that leave their own king in check are rivals too."""
    hook: HookRef = setup.hook(PLAYABLE, side)
    hook.step, hook.slot = exact_playable, setup.g.hook_count[MERIT] - 1
    if is_ultra:
        hook = setup.hook(ROUTE_ALLOWED, side)
        hook.test, hook.slot = ultra_allows, setup.g.hook_count[PLAYABLE] - 1
        hook.mark = "ExtinctionChess" in [it.name for it in setup.spec.rules]
        return
    if any(map(is_ultra_rating, setup.spec.rules)):  # then a side that Exact stops is immobile
        return
    if not setup.g.hook_count[IMMOBILE]:
        hook = setup.hook(IMMOBILE, 0)
        hook.test, hook.slot, hook.mark = is_immobile_but_for_exact, -1, -1
    hook = cython.address(setup.g.hooks[IMMOBILE][0])
    if side:
        hook.mark = setup.g.hook_count[PLAYABLE] - 1
    else:
        hook.slot = setup.g.hook_count[PLAYABLE] - 1
