"""Some attacks on a king are no check, because he may not be taken by them."""

from typing import Any

import cython

from andernach.kernel.board.men import is_royal, owner_of
from andernach.kernel.board.move_code import origin_of
from andernach.kernel.native import (
    EVERYWHERE,
    MAY_ACT,
    NOWHERE,
    RESULT_LEGAL,
    ROUTE_ALLOWED,
    ROUTE_EXISTS,
    Bits,
    BoardRef,
    Bool,
    Code,
    Codes,
    GameRef,
    HookRef,
    Int,
    RouteList,
    RouteQuery,
    TurnRef,
    bit,
    first,
    native,
    popcount,
)
from andernach.kernel.rules.check import in_check_in_general, kills, possible_attackers
from andernach.kernel.rules.conditions.common_kings import toggle_crowns
from andernach.kernel.rules.observers import has_observer
from andernach.kernel.rules.routes import add_routes, capture_square, is_observed, passes, set_query
from andernach.kernel.rules.setup import Setup


@native
def regicide_is_safe(hook: HookRef, t: TurnRef) -> Bool:
    """A man who becomes a king by that capture is not the king who must be safe.

    `options` is the set of sides that are exempt, and `mark` is set while the rule is lifted.
    """
    if not is_royal(t.victim) or t.game.untransmuted or hook.mark or hook.options >> t.side & 1:
        return True
    crowned: Bits = 0 if t.at == NOWHERE or is_royal(t.piece) else t.after.royal & bit(t.at)
    toggle_crowns(t.after, crowned)
    is_safe: Bool = not in_check_in_general(t.game, t.after, t.side)
    toggle_crowns(t.after, crowned)
    return is_safe


@native
def spares_guarded_king(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`options` is 1 if the king who attacks him guards him too."""
    victim: Int = capture_square(b, code)
    if victim == NOWHERE or not (b.royal & bit(victim) and b.royal & bit(origin_of(code))):
        return True
    return not (hook.options or has_observer(hook, b, victim, side ^ 1, EVERYWHERE))


@native
def is_no_attacked_king(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`mark` is 1 if the men of both sides count."""
    return not b.royal & bit(code) or not (
        is_observed(hook.game, b, code, side ^ 1, EVERYWHERE)
        or (hook.mark and is_observed(hook.game, b, code, side, EVERYWHERE))
    )


@native
def others_allow_route(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Bool:
    index: Int
    for index in range(hook.game.hook_count[ROUTE_ALLOWED]):
        other: HookRef = cython.address(hook.game.hooks[ROUTE_ALLOWED][index])
        if other != hook and not other.test(other, b, side, code):
            return False
    return True


@native
def checks_under_other_rules(hook: HookRef, b: BoardRef, side: Int, man: Int, king: Int) -> Bool:
    g: GameRef = hook.game
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    end: Codes = add_routes(g, b, move, set_query(cython.address(query), man, side, 0, bit(king)))
    if move == end or not passes(g, MAY_ACT, b, side, man):
        return False
    while move != end and not (
        passes(g, ROUTE_EXISTS, b, side, move[0])
        and others_allow_route(hook, b, side, move[0])
        and (not g.plays_out_checks or kills(g, b, side, move[0]))
    ):
        move += 1
    return move != end


@native
def takes_king_by_two(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`options` is set if a king is never one of the two. `mark` is as above."""
    king: Int = capture_square(b, code)
    if king == NOWHERE or not b.royal & bit(king):
        return True
    men: Bits = possible_attackers(hook.game, b, king, side)
    if hook.mark:
        men |= possible_attackers(hook.game, b, king, side ^ 1)
    men &= ~(b.royal if hook.options else 0)
    count: Int = 0
    while men and count + popcount(men) > 1:
        count += checks_under_other_rules(hook, b, owner_of(b, first(men), side), first(men), king)
        men &= men - 1
    return count > 1


def install_guarded_kings(setup: Setup, rule: Any) -> None:
    both_sides_count = "Bicolores" in [it.name for it in setup.spec.rules]
    if rule.name == "BrunnerChess":
        setup.g.plays_out_checks = True
        exempt = {it.name for it in setup.spec.rules if not it.options}
        sides = ("WhiteOscillatingKings" in exempt) + 2 * ("BlackOscillatingKings" in exempt)
        setup.hook(RESULT_LEGAL, sides).step = regicide_is_safe
    elif rule.name == "ShieldedKings":
        setup.hook(ROUTE_ALLOWED, both_sides_count).test = spares_guarded_king
    else:
        hook: HookRef = setup.hook(MAY_ACT, 0)
        hook.test, hook.mark = is_no_attacked_king, both_sides_count
        kings_do_not_count = "PEPO_KING_IS_NO_CHECKER" in setup.spec.readings
        hook = setup.hook(ROUTE_ALLOWED, kings_do_not_count)
        hook.test, hook.mark = takes_king_by_two, both_sides_count
        hook.forbids_by_result = True
