"""A side may move the other side's men."""

from typing import Any

import cython

from andernach.kernel.board.men import colour_of, corners_of
from andernach.kernel.board.move_code import journey_of, origin_of, route, sort_of, target_of
from andernach.kernel.board.state import set_slot
from andernach.kernel.native import (
    EN_PASSANT,
    EVERYWHERE,
    FOLLOWS,
    FURTHER_MOVES,
    NEUTRAL,
    NOWHERE,
    PASS,
    PLAIN,
    PLAYABLE,
    RESULT_LEGAL,
    ROUTE_ALLOWED,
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
)
from andernach.kernel.rules.routes import add_routes, capture_square, set_query
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.starts import start_of_turn
from andernach.kernel.rules.turn import mover_of
from andernach.model.played_out import tries_check_as_move


@native
def has_route(g: GameRef, b: BoardRef, side: Int, code: Code) -> Bool:
    """Has the man this route as one of `side`? A capture may have been continued."""
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    set_query(cython.address(query), origin_of(code), side, EVERYWHERE, b.side[side ^ 1])
    end: Codes = add_routes(g, b, move, cython.address(query))
    victim: Int = capture_square(b, code)
    while move != end and not (
        capture_square(b, move[0]) == victim
        and (victim != NOWHERE or target_of(move[0]) == target_of(code))
    ):
        move += 1
    return move != end


@native
def add_enemy_moves(hook: HookRef, b: BoardRef, out: Codes, code: Code) -> Codes:
    """No castling, en passant or capture of a king is among them, nor a neutral's own move."""
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    limit: Codes = out + cython.sizeof(RouteList) // cython.sizeof(Code)
    victims: Bits = b.side[b.turn] & ~b.royal
    men: Bits = b.side[b.turn ^ 1]
    if b.unmoved & bit(60 - 56 * b.turn) and b.unmoved & corners_of(b.turn ^ 1):
        hook.game.undecidable = True  # another rule has given back a right to castle
    while men:
        set_query(cython.address(query), first(men), b.turn ^ 1, EVERYWHERE, victims)
        move: Codes = routes.codes
        end: Codes = add_routes(hook.game, b, move, cython.address(query))
        while move != end and out != limit:
            out[0] = move[0]
            is_neutral: Bool = b.side[b.turn] & bit(first(men)) != 0
            out += not (is_neutral and has_route(hook.game, b, b.turn, move[0]))
            move += 1
        hook.game.overflowed |= move != end
        men &= men - 1
    return out


@native
def remember_way_back(hook: HookRef, t: TurnRef) -> Bool:
    """Only a direct, quiet move that leaves the man as he was, on its target, can be undone."""
    is_there: Bool = t.at == t.target and mover_of(t) == t.piece
    if is_there and not t.victim and t.rook == NOWHERE and start_of_turn(t) == t.origin:
        set_slot(t.after, hook.slot, 4096 + journey_of(route(t.target, t.origin, 0, PLAIN)))
    return True


@native
def undoes_nothing(hook: HookRef, t: TurnRef) -> Bool:
    return t.victim != 0 or t.before.slots[hook.slot] != 4096 + journey_of(t.code)


@native
def moves_an_enemy(hook: HookRef, t: TurnRef) -> Bool:
    b: BoardRef = t.before
    if sort_of(t.code) == PASS or not b.side[t.side] & bit(t.origin):
        return True
    if not b.side[t.side ^ 1] & bit(t.origin) or sort_of(t.code) == EN_PASSANT:
        return False
    return has_route(t.game, b, t.side ^ 1, t.code)


@native
def spares_enemy_step(hook: HookRef, t: TurnRef) -> Bool:
    """A neutral pawn is not taken en passant by the side as whose man he made his double step.

    `area` has the kinds of pawn that go backwards.
    """
    b: BoardRef = t.before
    if sort_of(t.code) != EN_PASSANT or colour_of(t.victim) != NEUTRAL:
        return True
    went_up: Bool = b.passant & 63 > b.passant >> 6 & 63
    is_backward: Bool = hook.area & bit(b.on[t.capture]) != 0
    return (went_up != is_backward) == t.side


@native
def remember_mover(hook: HookRef, t: TurnRef) -> Bool:
    set_slot(t.after, hook.slot, 0 if t.at == NOWHERE else bit(t.at))
    return True


@native
def moves_another_man(hook: HookRef, t: TurnRef) -> Bool:
    return not t.before.slots[hook.slot] & bit(t.origin)


@native
def has_not_just_moved(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return not b.slots[hook.slot] & bit(origin_of(code))


@native
def escapes_ban(t: TurnRef) -> Bool:
    """That of the rules of this file."""
    index: Int
    for index in range(t.game.hook_count[PLAYABLE]):
        hook: HookRef = cython.address(t.game.hooks[PLAYABLE][index])
        is_ban: Bool = (
            hook.step == undoes_nothing
            or hook.step == moves_an_enemy
            or hook.step == moves_another_man
        )
        if is_ban:
            return hook.step(hook, t)
    return True


@native
def keeps_a_royal_man(hook: HookRef, t: TurnRef) -> Bool:
    return t.after.royal & t.after.side[t.side] != 0 or not t.before.royal & t.before.side[t.side]


def install_all_in(setup: Setup, rule: Any) -> None:
    further: HookRef = setup.hook(FURTHER_MOVES, 0)
    further.continuations = add_enemy_moves
    legal: HookRef = setup.hook(RESULT_LEGAL, 0)
    legal.step = spares_enemy_step
    legal.area = sum([1 << n for it, n in setup.spec.numbers.items() if n < 64 and it.is_backward])
    names = [it.name for it in setup.spec.rules]
    if "DYNASTY_KEEPS_ONE_KING" in setup.spec.readings and "RoyalDynasty" in names:
        setup.hook(RESULT_LEGAL, 0).step = keeps_a_royal_man
    if rule.name == "HalfInChess":
        setup.hook(PLAYABLE, 0).step = moves_an_enemy
        return
    follows: HookRef = setup.hook(FOLLOWS, 0)
    playable: HookRef = setup.hook(PLAYABLE, 0)
    follows.slot = playable.slot = setup.slot(rule.slots[0].name)
    if rule.name == "MainlyInChess":
        follows.step, playable.step = remember_mover, moves_another_man
        if tries_check_as_move(setup.spec.rules):
            allowed: HookRef = setup.hook(ROUTE_ALLOWED, 0)
            allowed.test, allowed.slot = has_not_just_moved, playable.slot
    else:
        follows.step, playable.step = remember_way_back, undoes_nothing
