"""Play with one set of men: a pawn promotes only to a man who is off the board."""

from typing import Any

import cython

from andernach.kernel.board.geometry import G
from andernach.kernel.board.men import as_kind, home_rank, man_on, owner_of
from andernach.kernel.native import (
    BISHOP,
    EXCHANGES,
    FOLLOWS,
    KING,
    KNIGHT,
    LEAVES,
    NOWHERE,
    OTHER_PROMOTION,
    PASSES,
    PAWN,
    QUEEN,
    RESULT_LEGAL,
    ROOK,
    ROUTES,
    Bits,
    BoardRef,
    Bool,
    Codes,
    HookRef,
    Int,
    RouteQueryRef,
    TurnRef,
    bit,
    first,
    inlined,
    native,
    popcount,
)
from andernach.kernel.rules.conditions.revolving import all_a_quarter_on
from andernach.kernel.rules.routes import add_walk
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import choose, transform


@inlined
def spare_men(b: BoardRef, side: Int, kind: Int) -> Int:
    in_box: Int = 8 if kind == PAWN else 1 if kind == QUEEN else 2
    return in_box - popcount(b.side[side] & b.kind[kind])


@inlined
def spare_officers(b: BoardRef, side: Int) -> Bits:
    """A bit for each kind."""
    kinds: Bits = 0
    kind: Int
    for kind in range(KNIGHT, KING):
        kinds |= bit(kind) if spare_men(b, side, kind) > 0 else 0
    return kinds


@inlined
def choose_bit(t: TurnRef, bits: Bits) -> Int:
    skipped: Int = choose(t, popcount(bits))
    while skipped:
        bits &= bits - 1
        skipped -= 1
    return first(bits)


@native
def stay_a_pawn(hook: HookRef, t: TurnRef) -> Bool:
    """For the mover, that is judged after all the effects."""
    return t.subject == t.at or not spare_officers(t.after, owner_of(t.after, t.subject, t.side))


@inlined
def waiting_pawns(b: BoardRef, side: Int) -> Bits:
    return b.kind[PAWN] & b.side[side] & home_rank(side ^ 1)


@native
def promote_one_of(t: TurnRef, pawns: Bits, kinds: Bits) -> Bool:
    if pawns and kinds:
        square: Int = choose_bit(t, pawns)
        transform(t, square, as_kind(man_on(t.after, square), choose_bit(t, kinds)))
    return True


@native
def promote_enemy_pawn(hook: HookRef, t: TurnRef) -> Bool:
    return promote_one_of(
        t, waiting_pawns(t.after, t.side ^ 1), spare_officers(t.after, t.side ^ 1)
    )


@native
def no_enemy_could_promote(hook: HookRef, t: TurnRef) -> Bool:
    return not waiting_pawns(t.after, t.side ^ 1) or not spare_officers(t.after, t.side ^ 1)


@native
def promote_before_move(hook: HookRef, t: TurnRef) -> Bool:
    """If the pawn is the mover, he becomes a man who can make the move."""
    pawns: Bits = waiting_pawns(t.before, t.side)
    kinds: Bits = spare_officers(t.before, t.side) if pawns else 0
    if not pawns & bit(t.origin):
        return promote_one_of(t, pawns, kinds)
    kind: Int
    for kind in range(KNIGHT, KING):
        if not G.empty[kind][t.origin] & bit(t.target):
            kinds &= ~bit(kind)
    return promote_one_of(t, bit(t.target), kinds)


@native
def add_waiting_routes(hook: HookRef, b: BoardRef, out: Codes, query: RouteQueryRef) -> Codes:
    """A waiting pawn moves as any man whom he may become."""
    if not waiting_pawns(b, query.side) & bit(query.origin):
        return cython.NULL  # type: ignore[no-any-return]
    kinds: Bits = spare_officers(b, query.side)
    if kinds & bit(QUEEN):
        kinds &= ~(bit(ROOK) | bit(BISHOP))
    while kinds:
        out = add_walk(hook.game, b, out, first(kinds), query.origin, query)
        kinds &= kinds - 1
    return out


@native
def fits_box(hook: HookRef, t: TurnRef) -> Bool:
    """`options` is 1 if a pawn may wait on his last rank. `area` is set if the board turns."""
    pawns: Bits = 0
    if hook.options:
        pawns = waiting_pawns(t.after, t.side)
    elif t.at != NOWHERE:
        squares: Bits = t.game.walks[PAWN].promotes_on[t.side]
        pawns = t.after.kind[PAWN] & t.after.side[t.side] & bit(t.at)
        pawns &= all_a_quarter_on(squares) if hook.area else squares
    if pawns and spare_officers(t.after, t.side):
        return False
    side: Int
    for side in range(2):
        kings: Int = popcount(t.after.side[side] & t.after.kind[KING])
        if kings > 1 and kings > popcount(t.before.side[side] & t.before.kind[KING]):
            return False
    kind: Int
    for kind in range(PAWN, KING):
        if spare_men(t.after, 0, kind) < 0 or spare_men(t.after, 1, kind) < 0:
            return False
    return True


def install_single_box(setup: Setup, rule: Any) -> None:
    hook: HookRef = setup.hook(RESULT_LEGAL, bool(rule.options))
    hook.step = fits_box
    hook.area = any(it.name == "ActuatedRevolvingBoard" for it in setup.spec.rules)
    if rule.options:
        setup.hook(OTHER_PROMOTION, 0).step = stay_a_pawn
    else:
        setup.g.plays_out_checks = True
    if "Type2" in rule.options:
        for phase in (FOLLOWS, EXCHANGES, PASSES):
            setup.hook(phase, 0).step = promote_enemy_pawn
        setup.hook(RESULT_LEGAL, 0).step = no_enemy_could_promote
    if "Type3" in rule.options:
        setup.hook(ROUTES, 0).routes = add_waiting_routes
        setup.hook(LEAVES, 0).step = promote_before_move
