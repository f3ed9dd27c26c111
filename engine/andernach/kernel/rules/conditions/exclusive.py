"""A move may mate only if no other move does."""

from typing import Any

import cython

from andernach.kernel.native import (
    MERIT,
    PLAYABLE,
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
    inlined,
    native,
)
from andernach.kernel.rules.check import in_check_in_general
from andernach.kernel.rules.conditions.all_in import escapes_ban
from andernach.kernel.rules.conditions.transmuted_kings import checked_king_moves
from andernach.kernel.rules.goals import is_mated
from andernach.kernel.rules.legal_moves import begin_listing, is_full, list_men, must_choose
from andernach.kernel.rules.setup import Setup
from andernach.kernel.runtime.clock import count_rule_work

DEEPEST_MATE_TEST = cython.declare(Int, 16)  # cross-checks in a row, each of which may be a mate


@inlined
def leaves_king_to_move(t: TurnRef) -> Bool:
    """A supertransmuting king who is attacked must answer himself."""
    index: Int
    for index in range(t.game.hook_count[PLAYABLE]):
        hook: HookRef = cython.address(t.game.hooks[PLAYABLE][index])
        if hook.step == checked_king_moves and not checked_king_moves(hook, t):
            return True
    return False


@native
def mates_soundly(t: TurnRef) -> Bool:
    g: GameRef = t.game
    count_rule_work(g, 8)
    if t.victim and g.captureless_sides >> t.side & 1:
        return False
    if not in_check_in_general(g, t.after, t.side ^ 1) or in_check_in_general(g, t.after, t.side):
        return False
    if not escapes_ban(t) or leaves_king_to_move(t):
        return False
    if g.undecidable or g.nested_mate_tests == DEEPEST_MATE_TEST:
        g.undecidable = True
        return False
    g.nested_mate_tests += 1
    mates: Bool = is_mated(g, t.after)
    g.nested_mate_tests -= 1
    return mates


@inlined
def is_outranked(t: TurnRef, rival: Code) -> Bool:
    """Would a rule of choice rather have the move of `t`?"""
    index: Int
    for index in range(t.game.hook_count[MERIT]):
        hook: HookRef = cython.address(t.game.hooks[MERIT][index])
        if hook.test(hook, t.before, t.side, rival) < hook.test(hook, t.before, t.side, t.code):
            return True
    return False


@native
def exclusive_playable(hook: HookRef, t: TurnRef) -> Bool:
    """A check is a mate also if its only answers are mates that exclude each other."""
    if not mates_soundly(t):
        return True
    room = cython.declare(Listing)
    mates = cython.declare(RouteList)
    move: Codes = mates.codes
    chooses: Bool = must_choose(t.game, t.side)
    most: Int = cython.sizeof(RouteList) // cython.sizeof(Code) if chooses else 2
    listing: ListingRef = begin_listing(cython.address(room), t.game, t.before, move, most)
    listing.legal_only, listing.wanted = False, mates_soundly
    list_men(listing)
    if chooses and is_full(listing):
        t.game.overflowed = True
    count: Int = 0
    while move != listing.out:
        count += not is_outranked(t, move[0])
        move += 1
    return count < 2


def install_exclusive(setup: Setup, rule: Any) -> None:
    setup.hook(PLAYABLE, 0).step = exclusive_playable
