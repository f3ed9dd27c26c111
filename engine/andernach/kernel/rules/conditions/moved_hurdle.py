"""After a hop the hurdle must make a move: as the hopper does, or as he does himself."""

from typing import Any

import cython

from andernach.kernel.board.geometry import G
from andernach.kernel.board.men import kind_of
from andernach.kernel.board.move_code import sort_of, target_of
from andernach.kernel.board.state import copy_position
from andernach.kernel.native import (
    EXCHANGE,
    EXPOSED,
    FOLLOWS,
    KING,
    MAY_ACT,
    NOWHERE,
    PASS,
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
    RouteQuery,
    TurnRef,
    bit,
    native,
)
from andernach.kernel.rules.conditions.hurdle import add_hopper_trait, hurdle_of
from andernach.kernel.rules.routes import add_walk, set_query, stepper_of
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import chosen_square, promote, send_bystander
from andernach.model.registry.levels import LEVELS
from andernach.model.registry.traits import IGNORED_BY_HURDLES

HIGHEST_BINDING_HURDLE = cython.declare(Int, LEVELS["UltraPatrol"])


@native
def hurdle_may_go(g: GameRef, b: BoardRef, side: Int, code: Code) -> Bool:
    """Of the rules that refuse a route, only those that go by attacks or guards bind him."""
    index: Int
    for index in range(g.hook_count[ROUTE_ALLOWED]):
        hook: HookRef = cython.address(g.hooks[ROUTE_ALLOWED][index])
        if 0 < hook.level <= HIGHEST_BINDING_HURDLE and not hook.test(hook, b, side, code):
            return False
    return True


@native
def hurdle_targets(own: HookRef, t: TurnRef, hurdle: Int, side: Int, lent: Int) -> Bits:
    """The rules that give routes bear on the hurdle.

    With `area` he heeds no rule of routes. `slot` is the level of those that go by
    the king of `side`, and to which the enemy's king is a common man.
    """
    g: GameRef = own.game
    view = cython.declare(Board)
    b: BoardRef = cython.address(view)
    copy_position(g, b, t.after)
    index: Int
    for index in range(g.lasting_slots, g.slot_count):  # the last move is still the one before
        b.slots[index] = t.before.slots[index]
    if side == t.side and t.before.passant and stepper_of(t.before) == hurdle:
        b.passant, b.turn = t.before.passant, side
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    end: Codes = cython.NULL
    set_query(cython.address(query), hurdle, side, ~bit(hurdle), 0)
    query.lent = lent
    is_enemy_king: Bool = b.royal & ~b.side[side] & bit(hurdle) != 0
    for index in range(0 if own.area else g.hook_count[ROUTES]):
        hook: HookRef = cython.address(g.hooks[ROUTES][index])
        if end == cython.NULL and not (is_enemy_king and hook.level == own.slot):
            end = hook.routes(hook, b, move, cython.address(query))
    if end == cython.NULL:
        end = add_walk(g, b, move, lent or b.on[hurdle], hurdle, cython.address(query))
    for index in range(g.hook_count[MAY_ACT]):
        hook = cython.address(g.hooks[MAY_ACT][index])
        if is_enemy_king and hook.level == own.slot:
            b.royal &= ~bit(hurdle)
        if not hook.test(hook, b, side, hurdle):
            return 0
        b.royal = t.after.royal
    if not b.side[side] & bit(hurdle):
        b.side[0] ^= bit(hurdle)
        b.side[1] ^= bit(hurdle)
    targets: Bits = 0
    while move != end:
        if hurdle_may_go(g, b, side, move[0]):
            targets |= bit(target_of(move[0]))
        move += 1
    return targets


@native
def hurdle_moves(hook: HookRef, t: TurnRef) -> Bool:
    """`options` is 1 if he moves as he does himself, and for his own side.

    `fairy_mark` has the marks of both traits.
    """
    hurdle: Int = hurdle_of(t) if t.piece & hook.mark else NOWHERE
    if t.piece & hook.mark or not t.piece & hook.fairy_mark:
        t.hurdle_at = NOWHERE
    if hurdle == NOWHERE or not t.after.on[hurdle]:
        return True
    owner: Int = t.side if t.after.side[t.side] & bit(hurdle) else t.side ^ 1
    side: Int = owner if hook.options else t.side
    lent: Int = 0 if hook.options else kind_of(t.piece)
    target: Int = chosen_square(t, hurdle_targets(hook, t, hurdle, side, lent), False)
    if target == NOWHERE:
        return False
    send_bystander(t, hurdle, target)
    t.hurdle_from, t.hurdle_at = hurdle, target
    if not t.game.promotes_no_enemy >> t.side & 1:
        promote(t, target, owner)
    return True


@native
def hurdle_has_contact(hook: HookRef, t: TurnRef) -> Bool:
    if sort_of(t.code) in (PASS, EXCHANGE) or not t.piece & hook.mark or t.hurdle_at == NOWHERE:
        return True
    return G.empty[KING][t.hurdle_at] & (t.after.side[0] | t.after.side[1]) != 0


@native
def all_exposed(hook: HookRef, b: BoardRef, side: Int, king: Int) -> Bits:
    """A king who is the hurdle may be sent to the square on which any victim is reborn."""
    return b.side[side]


def install_moved_hurdle(setup: Setup, rule: Any) -> None:
    hook: HookRef = setup.hook(FOLLOWS, rule.name == "Dob")
    hook.step, hook.mark = hurdle_moves, add_hopper_trait(setup, rule)
    hook.fairy_mark = setup.trait_mark("Bul") | setup.trait_mark("Dob")
    names = [it.name for it in setup.spec.rules]
    hook.area = not IGNORED_BY_HURDLES.isdisjoint(names)
    hook.slot = LEVELS["TransmutedKings"]
    setup.g.plays_out_checks = True
    if [it for it in setup.spec.rules if "Assassin" in it.options]:
        setup.hook(EXPOSED, 0).squares = all_exposed
    if "KoeKo" in names:
        hook = setup.hook(RESULT_LEGAL, 0)
        hook.step, hook.mark = hurdle_has_contact, setup.trait_mark(rule.name)
