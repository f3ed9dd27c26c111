"""Check under any rules. Unless a rule redefines it, it is the threat to take a royal man."""

import cython

from andernach.kernel.native import (
    CHECK,
    EVERYWHERE,
    EXPOSED,
    MAY_ACT,
    NO_SAY,
    NOWHERE,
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
    RouteList,
    RouteQuery,
    Turn,
    TurnRef,
    bit,
    first,
    inlined,
    native,
    popcount,
)
from andernach.kernel.rules.routes import add_routes, passes, set_query, stepper_of, walk_attackers
from andernach.kernel.rules.turn import begin_turn, next_choice, play_turn

DEEPEST_CHECK = cython.declare(Int, 40)


@native
def kills(g: GameRef, b: BoardRef, side: Int, code: Code) -> Bool:
    """Is the capture legal, with some choice, and does it cost the other side a royal man?"""
    turn = cython.declare(Turn)
    after = cython.declare(Board)
    t: TurnRef = begin_turn(cython.address(turn), g, b, side, cython.address(after))
    kings: Int = popcount(b.royal & b.side[side ^ 1])
    while not (play_turn(t, code) and popcount(after.royal & after.side[side ^ 1]) < kings):
        code = next_choice(t)
        if not code:
            return False
    return True


@native
def threatens(g: GameRef, b: BoardRef, origin: Int, side: Int, victims: Bits) -> Bool:
    """Does one man check, by a capture among `victims`?"""
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    end: Codes = add_routes(g, b, move, set_query(cython.address(query), origin, side, 0, victims))
    if move == end or not passes(g, MAY_ACT, b, side, origin):
        return False
    # A rule may ask for another check to judge this one, and with some rules that has no end.
    if g.nested_checks and (g.undecidable or g.nested_checks == DEEPEST_CHECK):
        g.undecidable = True
        return False
    g.nested_checks += 1
    while move != end and not (
        passes(g, ROUTE_EXISTS, b, side, move[0])
        and passes(g, ROUTE_ALLOWED, b, side, move[0])
        and (not g.plays_out_checks or kills(g, b, side, move[0]))
    ):
        move += 1
    g.nested_checks -= 1
    return move != end


@native
def endangered(g: GameRef, b: BoardRef, side: Int) -> Bits:
    """The men of `side` whose capture may kill a royal one."""
    kings: Bits = b.royal & b.side[side]
    found: Bits = kings
    index: Int
    while kings and g.hook_count[EXPOSED]:
        for index in range(g.hook_count[EXPOSED]):
            hook: HookRef = cython.address(g.hooks[EXPOSED][index])
            found |= hook.squares(hook, b, side, first(kings))
        kings &= kings - 1
    return found


@inlined
def rerouted_men(g: GameRef, b: BoardRef, side: Int, victims: Bits) -> Bits:
    """At least the men who may take one of `victims` otherwise than by their own walks."""
    square: Int = first(victims) if victims and not victims & (victims - 1) else NOWHERE
    found: Bits = 0 if g.prunes else EVERYWHERE
    index: Int
    for index in range(g.hook_count[ROUTES]):
        hook: HookRef = cython.address(g.hooks[ROUTES][index])
        found |= EVERYWHERE if hook.squares == cython.NULL else hook.squares(hook, b, side, square)
    return found


@inlined
def possible_attackers(g: GameRef, b: BoardRef, square: Int, side: Int) -> Bits:
    """At least the men of `side` who have a route to take the man on `square`."""
    men: Bits = EVERYWHERE
    if not (b.passant and stepper_of(b) == square):
        men = rerouted_men(g, b, side, bit(square))
        men |= walk_attackers(g, b, square, side, b.side[0] | b.side[1])
    return men & b.side[side] & ~bit(square)


@native
def can_be_taken(g: GameRef, b: BoardRef, victims: Bits, side: Int) -> Bool:
    """Could `side` take one of `victims`, whatever their colour? No capture is played out."""
    plays_out_checks: Bool = g.plays_out_checks
    g.plays_out_checks = False
    men: Bits = 0
    while victims and not men:
        men = possible_attackers(g, b, first(victims), side)
        while men and not threatens(g, b, first(men), side, bit(first(victims))):
            men &= men - 1
        victims &= victims - 1
    g.plays_out_checks = plays_out_checks
    return men != 0


@native
def any_threatens(g: GameRef, b: BoardRef, men: Bits, side: Int, victims: Bits) -> Bool:
    while men and not threatens(g, b, first(men), side, victims & ~bit(first(men))):
        men &= men - 1
    return men != 0


@native
def has_threatening_man(g: GameRef, b: BoardRef, side: Int) -> Bool:
    victims: Bits = endangered(g, b, side) if g.hook_count[EXPOSED] else b.royal & b.side[side]
    men: Bits = b.side[side ^ 1] if victims else 0
    rerouted: Bits = 0 if g.checks_are_attacks else rerouted_men(g, b, side ^ 1, victims)
    if men & ~rerouted and not (b.passant and victims & bit(stepper_of(b))):
        rest: Bits = victims
        men &= rerouted
        while rest:
            men |= walk_attackers(g, b, first(rest), side ^ 1, b.side[0] | b.side[1])
            rest &= rest - 1
        if g.checks_are_attacks and g.attacks_are_checks:
            return men != 0
    return any_threatens(g, b, men, side ^ 1, victims)


@native
def is_threatened(g: GameRef, b: BoardRef, side: Int) -> Bool:
    """Mostly there is one royal man, and the attacks on him settle it."""
    king: Bits = b.royal & b.side[side]
    if (
        g.checks_are_attacks
        and king
        and not (king & (king - 1) or b.passant or g.hook_count[EXPOSED])
    ):
        men: Bits = walk_attackers(g, b, first(king), side ^ 1, b.side[0] | b.side[1])
        return men != 0 and (g.attacks_are_checks or any_threatens(g, b, men, side ^ 1, king))
    return has_threatening_man(g, b, side)


@inlined
def in_check_in_general(g: GameRef, b: BoardRef, side: Int) -> Bool:
    """The first rule that has a say decides."""
    index: Int
    for index in range(g.hook_count[CHECK]):
        hook: HookRef = cython.address(g.hooks[CHECK][index])
        answer: Int = hook.test(hook, b, side, 0)
        if answer != NO_SAY:
            return answer
    return is_threatened(g, b, side)
