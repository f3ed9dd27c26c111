"""A king goes two squares towards a distant man, who leaps over him. Either may have moved."""

from typing import Any

import cython

from andernach.kernel.board.geometry import G, bishop_attacks, rook_attacks
from andernach.kernel.board.men import man_on, toggle_man
from andernach.kernel.board.move_code import route, sort_of, target_of, third_of
from andernach.kernel.board.state import closed_squares, copy_position, empty_brief_slots
from andernach.kernel.native import (
    CASTLED,
    CASTLINGS,
    FATES,
    FURTHER_MOVES,
    KING,
    LEAVES,
    MAY_CASTLE_FREELY,
    MAY_RECOLOUR,
    PLAIN,
    ROOK,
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
    TurnRef,
    bit,
    first,
    inlined,
    native,
)
from andernach.kernel.rules.check import in_check_in_general
from andernach.kernel.rules.conditions.borrowed_walks import walking_kind
from andernach.kernel.rules.routes import is_castling
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import note, pass_turn, put


@native
def castling_partners(hook: HookRef, b: BoardRef, king: Int) -> Bits:
    """`options` is 1 if they must be rooks, of either side. With `mark`, they must move as such."""
    occupied: Bits = b.side[0] | b.side[1]
    seen: Bits = rook_attacks(king, occupied | closed_squares(b))
    if hook.options:
        seen &= b.kind[ROOK]
    else:
        seen |= bishop_attacks(king, occupied | closed_squares(b))
    rest: Bits = seen if hook.mark else 0
    while rest:
        seen ^= 0 if walking_kind(hook.game, b, b.turn, first(rest)) == ROOK else bit(first(rest))
        rest &= rest - 1
    return seen & occupied & ~G.within[KING][2][king]


@inlined
def has_kings_walk(g: GameRef, b: BoardRef, king: Int) -> Bool:
    index: Int
    for index in range(g.hook_count[ROUTES]):
        hook: HookRef = cython.address(g.hooks[ROUTES][index])
        men: Bits = 0 if hook.lenders == cython.NULL else hook.lenders(hook, b, b.turn, king)
        if men:
            return men & b.kind[KING] != 0
    return b.kind[KING] & bit(king) != 0


@inlined
def step_towards(king: Int, partner: Int) -> Int:
    return first(G.between[king][partner] & G.empty[KING][king])


@native
def add_castlings_of(hook: HookRef, b: BoardRef, out: Codes, king: Int) -> Codes:
    """The third square of such a route is the partner's."""
    g: GameRef = hook.game
    partners: Bits = castling_partners(hook, b, king)
    if not partners or in_check_in_general(g, b, b.turn):
        return out
    board = cython.declare(Board)
    crossing: BoardRef = cython.address(board)
    while partners:
        crossed: Int = step_towards(king, first(partners))
        copy_position(g, crossing, b)
        pass_turn(crossing)
        empty_brief_slots(g, crossing)
        toggle_man(crossing, king, man_on(b, king))
        toggle_man(crossing, crossed, man_on(b, king))
        if not in_check_in_general(g, crossing, b.turn):
            out[0] = route(king, 2 * crossed - king, first(partners), PLAIN)
            out += 1
        partners &= partners - 1
    return out


@native
def add_reborn_castlings(hook: HookRef, b: BoardRef, out: Codes, king: Int) -> Codes:
    """A rule that lets a king castle from afar first puts him on his home square."""
    home: Int = 4 + 56 * b.turn
    if (b.side[0] | b.side[1] | closed_squares(b)) & bit(home):
        return out
    board = cython.declare(Board)
    reborn: BoardRef = cython.address(board)
    copy_position(hook.game, reborn, b)
    toggle_man(reborn, king, man_on(b, king))
    toggle_man(reborn, home, man_on(b, king))
    end: Codes = add_castlings_of(hook, reborn, out, home)
    while out != end:
        out[0] = route(king, target_of(out[0]), third_of(out[0]), PLAIN)
        out += 1
    return end


@native
def add_free_castlings(hook: HookRef, b: BoardRef, out: Codes, code: Code) -> Codes:
    men: Bits = b.side[b.turn] if hook.game.hook_count[ROUTES] else b.side[b.turn] & b.kind[KING]
    while men:
        if has_kings_walk(hook.game, b, first(men)):
            out = add_castlings_of(hook, b, out, first(men))
            if hook.game.hook_count[CASTLINGS] and b.royal & bit(first(men)):
                out = add_reborn_castlings(hook, b, out, first(men))
        men &= men - 1
    return out


@native
def is_no_usual_castling(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return not is_castling(code)


@inlined
def is_two_steps_towards(king: Int, partner: Int, target: Int) -> Bool:
    is_on_line: Bool = G.between[king][partner] & bit(target) != 0
    return is_on_line and 2 * step_towards(king, partner) - king == target


@native
def move_partner(hook: HookRef, t: TurnRef) -> Bool:
    """To the rules that follow, he is a castling rook."""
    partner: Int = third_of(t.code)
    is_step: Bool = sort_of(t.code) == PLAIN and not t.victim
    start: Int = t.origin
    if t.game.hook_count[CASTLINGS] and not is_two_steps_towards(start, partner, t.target):
        start = 4 + 56 * t.side
    is_step = is_step and is_two_steps_towards(start, partner, t.target)
    if is_step and has_kings_walk(t.game, t.before, t.origin):
        t.rook = (start + t.target) >> 1
        t.via = t.via if start == t.origin else start
        put(t, partner, 0)
        put(t, t.rook, man_on(t.before, partner))
        note(t, CASTLED, t.rook, man_on(t.before, partner), partner, 0)
    return True


def install_free_castling(setup: Setup, rule: Any) -> None:
    names = [it.name for it in setup.spec.rules]
    if rule.name == "CastlingChess" and "Rokagogo" in names:
        return  # the narrower rule holds
    hook: HookRef = setup.hook(FURTHER_MOVES, rule.name == "Rokagogo")
    hook.continuations, hook.mark = add_free_castlings, hook.options and "PointReflection" in names
    setup.hook(LEAVES, rule.name == "Rokagogo").step = move_partner
    setup.hook(ROUTE_EXISTS, 0).test = is_no_usual_castling
    if rule.name == "Rokagogo":
        setup.hook(FATES, MAY_CASTLE_FREELY | MAY_RECOLOUR)
