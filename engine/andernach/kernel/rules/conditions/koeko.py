"""A move must end in contact with another man, or must not."""

from typing import Any

import cython

from andernach.kernel.board.geometry import G
from andernach.kernel.board.move_code import origin_of, sort_of, target_of, third_of
from andernach.kernel.native import (
    EVERYWHERE,
    EXCHANGE,
    KING,
    NOWHERE,
    PASS,
    PLAIN,
    REBIRTH_ALLOWED,
    RESULT_LEGAL,
    ROUTE_ALLOWED,
    Bits,
    BoardRef,
    Bool,
    Code,
    HookRef,
    Int,
    TurnRef,
    bit,
    inlined,
    native,
)
from andernach.kernel.rules.conditions.square_limits import install_square_limits
from andernach.kernel.rules.routes import capture_square, is_castling
from andernach.kernel.rules.setup import Setup

AS_BEFORE = cython.declare(Int, 2)


@inlined
def needs_contact(hook: HookRef, b: BoardRef, origin: Int) -> Bool:
    """`options` is 1, 0 or AS_BEFORE."""
    if hook.options == AS_BEFORE:
        return G.empty[KING][origin] & (b.side[0] | b.side[1]) != 0
    return hook.options


@inlined
def has_contact(hook: HookRef, square: Int, men: Bits) -> Bool:
    """With `mark`, only a man in another cell of the grid counts."""
    return G.empty[KING][square] & men & ~(hook.game.uncrossed[square] if hook.mark else 0) != 0


@native
def koeko_allows(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    target: Int = target_of(code)
    others: Bits = (b.side[0] | b.side[1]) & ~bit(origin_of(code))
    if sort_of(code) != PLAIN:  # else only the target changes besides, which is no contact
        if sort_of(code) == EXCHANGE:
            origin: Int = origin_of(code)
            others |= bit(origin)
            if has_contact(hook, origin, others) != needs_contact(hook, b, origin):
                return False
        if capture_square(b, code) != NOWHERE:
            others &= ~bit(capture_square(b, code))
        if is_castling(code):
            others = others & ~bit(third_of(code)) | bit(target + (1 if target & 7 == 2 else -1))
    return has_contact(hook, target, others) == needs_contact(hook, b, origin_of(code))


@native
def koeko_allows_quiet(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return capture_square(b, code) != NOWHERE or koeko_allows(hook, b, side, code)


@native
def koeko_targets(hook: HookRef, b: BoardRef, side: Int, origin: Int) -> Bits:
    if not needs_contact(hook, b, origin):
        return EVERYWHERE
    men: Bits = (b.side[0] | b.side[1]) & ~bit(origin)
    a_file: Bits = cython.cast(Bits, 0x0101010101010101)
    beside: Bits = (men & ~a_file) >> 1 | (men << 1 & ~a_file)
    return beside | (men | beside) << 8 | (men | beside) >> 8


@native
def koeko_legal(hook: HookRef, t: TurnRef) -> Bool:
    if sort_of(t.code) == PASS:
        return True
    if t.at == NOWHERE:  # he has left the board, and has no neighbour. Plain KoeKo excuses that
        is_excused: Bool = hook.options == 1 and not hook.mark
        return is_excused or not needs_contact(hook, t.before, t.origin)
    men: Bits = t.after.side[0] | t.after.side[1]
    wanted: Bool = needs_contact(hook, t.before, t.origin)
    if sort_of(t.code) == EXCHANGE and has_contact(hook, t.origin, men) != wanted:
        return False
    return has_contact(hook, t.at, men) == wanted


@native
def reborn_in_contact(hook: HookRef, t: TurnRef) -> Bool:
    return has_contact(hook, t.subject, t.after.side[0] | t.after.side[1])


def install_koeko(setup: Setup, rule: Any) -> None:
    """Where moves have no effects, the route alone tells, unless a rule must still see it."""
    may_drop: Bool = not setup.spec.counts_illegal_results
    by_route: Bool = may_drop and setup.g.quiet_moves_spare_others and setup.g.captures_only_capture
    wanted = {"Antikoeko": 0, "NewKoeko": AS_BEFORE}.get(rule.name, 1)
    hook: HookRef = setup.hook(ROUTE_ALLOWED if by_route else RESULT_LEGAL, wanted)
    hook.test, hook.step, hook.mark = koeko_allows, koeko_legal, rule.name == "ContactGridChess"
    hook.squares, hook.forbids_by_result = koeko_targets, True
    setup.g.plays_out_checks |= not by_route
    if (
        may_drop and not by_route and setup.g.quiet_moves_only_move
    ):  # most moves then need not be made
        hook = setup.hook(ROUTE_ALLOWED, wanted)
        hook.test, hook.mark = koeko_allows_quiet, rule.name == "ContactGridChess"
        hook.squares, hook.forbids_by_result = koeko_targets, True
    if hook.mark:
        hook = setup.hook(REBIRTH_ALLOWED, 0)
        hook.step, hook.mark = reborn_in_contact, True
        install_square_limits(setup, rule)
