"""A man who checks changes the colour of the men whom he attacks or guards."""

from typing import Any

import cython

from andernach.kernel.board.geometry import G, attacks_of
from andernach.kernel.board.state import copy_position
from andernach.kernel.native import (
    EVENTFUL,
    EVERYWHERE,
    FATES,
    FOLLOWS,
    KING,
    MAY_RECOLOUR,
    NOWHERE,
    PAWN,
    RESULT_LEGAL,
    ROUTE_ALLOWED,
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
    Turn,
    TurnRef,
    WalkRef,
    bit,
    first,
    inlined,
    native,
    popcount,
)
from andernach.kernel.rules.check import DEEPEST_CHECK
from andernach.kernel.rules.conditions.direct_checks import (
    add_direct_attacks,
    all_bear_on_checkers,
    before_swap,
    is_checker,
    passes_as_checker,
)
from andernach.kernel.rules.routes import capture_square, walk_of
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import (
    begin_turn,
    next_choice,
    play_turn,
    renew_castling,
    swap_colours,
)
from andernach.model.rule_row import ATTACKS, CAPTURES, QUIET


@native
def can_be_played_out(g: GameRef, b: BoardRef, side: Int, code: Code) -> Bool:
    """With some choice. The capture may check in its turn, and with rebirths that has no end."""
    turn = cython.declare(Turn)
    after = cython.declare(Board)
    if g.nested_checks and (g.undecidable or g.nested_checks == DEEPEST_CHECK):
        g.undecidable = True
        return False
    g.nested_checks += 1
    t: TurnRef = begin_turn(cython.address(turn), g, b, side, cython.address(after))
    while code and not play_turn(t, code):
        code = next_choice(t)
    g.nested_checks -= 1
    return code != 0


@native
def seen_men(g: GameRef, b: BoardRef, checker: Int, side: Int) -> Bits:
    """Those whom the other rules would let him take, were they of the other side."""
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    end: Codes = add_direct_attacks(g, b, move, checker, side, ~(b.royal | bit(checker)))
    is_judged: Bool = g.judges_attacks and all_bear_on_checkers(g, RESULT_LEGAL)
    found: Bits = 0
    while move != end:
        if passes_as_checker(g, ROUTE_ALLOWED, b, side, move[0]) and (
            not is_judged or can_be_played_out(g, b, side, move[0])
        ):
            found |= bit(capture_square(b, move[0]))
        move += 1
    return found


@inlined
def recolour_for_checkers(t: TurnRef, men: Bits, turned: Bits) -> Bits:
    """Those among `men` act on the others as they were. Nobody in `turned` turns again."""
    room = cython.declare(Board)
    b: BoardRef = before_swap(t, cython.address(room))
    while men:
        if is_checker(t.game, b, first(men), t.side):
            seen: Bits = seen_men(t.game, b, first(men), t.side) & ~turned
            if seen and men & (men - 1) and b == t.after:
                b = cython.address(room)
                copy_position(t.game, b, t.after)
            turned |= swap_colours(t, seen, True)
        men &= men - 1
    return turned


@native
def masand_follows(hook: HookRef, t: TurnRef) -> Bool:
    """`options` has 1 if the mover's check counts, and 2 if then any man's does."""
    turned: Bits = 0
    if hook.options & 1 and t.at != NOWHERE:
        turned = recolour_for_checkers(t, bit(t.at), turned)
    if hook.options & 2:
        turned = recolour_for_checkers(t, t.after.side[t.side], turned)
    renew_castling(t, turned)
    return True


@native
def masand_eventful(hook: HookRef, b: BoardRef, side: Int, origin: Int) -> Bits:
    """Where he might check. A royal piece could make the other king's steps check, by its move."""
    if not hook.game.checks_are_attacks or b.royal & ~b.kind[KING] & bit(origin):
        return EVERYWHERE
    w: WalkRef = walk_of(hook.game, b.on[origin])
    kings: Bits = b.royal & b.side[side ^ 1]
    found: Bits = 0
    while kings:
        found |= w.sources[side & w.sided][first(kings)]
        kings &= kings - 1
    return found


@native
def masand_checks(hook: HookRef, b: BoardRef, side: Int, origin: Int) -> Bits:
    """`masand_eventful`, but only where an officer would check and also see a man who can turn."""
    kind: Int = b.on[origin]
    kings: Bits = b.royal & b.side[side ^ 1]
    if not (hook.game.checks_are_attacks and PAWN < kind < KING and popcount(kings) == 1):
        return masand_eventful(hook, b, side, origin)
    if b.royal & bit(origin):
        return EVERYWHERE
    others: Bits = (b.side[0] | b.side[1]) ^ bit(origin)
    found: Bits = attacks_of(kind, side, first(kings), others)
    if hook.game.hook_count[ROUTES]:
        return found
    rest: Bits = found & G.empty[kind][origin]
    while rest:
        if not attacks_of(kind, side, first(rest), others) & others & ~b.royal:
            found ^= bit(first(rest))
        rest &= rest - 1
    return found


def install_masand(setup: Setup, rule: Any) -> None:
    in_force = [it.name for it in setup.spec.rules]
    if rule.name == "Masand" and "MasandGeneralised" in in_force:  # that rule acts for both
        return
    setup.g.judges_attacks = setup.spec.judges_attacks
    checkers: Int = ("Masand" in in_force) + 2 * ("MasandGeneralised" in in_force)
    setup.hook(FOLLOWS, checkers).step = masand_follows
    if rule.name == "Masand":
        hook: HookRef = setup.hook(EVENTFUL, 0)
        hook.squares, hook.checks = masand_eventful, masand_checks
        setup.g.only_checks_recolour = setup.others_give(ATTACKS | QUIET | CAPTURES)
    setup.hook(FATES, MAY_RECOLOUR)
