"""The game array says how a man moves."""

from typing import Any

import cython

from andernach.kernel.board.men import man_on
from andernach.kernel.board.move_code import origin_of, route
from andernach.kernel.native import (
    NOWHERE,
    PAWN,
    PLAIN,
    ROUTES,
    Bits,
    BoardRef,
    Bool,
    Code,
    Codes,
    HookRef,
    Int,
    Man,
    RouteQuery,
    RouteQueryRef,
    bit,
    inlined,
    native,
)
from andernach.kernel.rules.conditions.home_squares import home_square, is_concerned, rebirth_hook
from andernach.kernel.rules.routes import add_later_routes, capture_square, set_query
from andernach.kernel.rules.setup import Setup


@inlined
def kind_of_file(hook: HookRef, b: BoardRef, origin: Int) -> Int:
    """0 for a man whom the rule leaves alone. With `slot` he counts as the man opposite him."""
    kind: Int = b.on[origin ^ 63] if hook.slot and b.on[origin ^ 63] else b.on[origin]
    if hook.game.walks[kind].is_pawn or not is_concerned(hook, man_on(b, origin)):
        return 0
    return 0x42365324 >> 4 * (origin & 7) & 7  # a digit for each file's kind


@native
def bolero_kind(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    goes_by_file: Bool = (capture_square(b, code) != NOWHERE) == (hook.area != 0)
    return kind_of_file(hook, b, origin_of(code)) if goes_by_file else 0


@native
def bolero_routes(hook: HookRef, b: BoardRef, out: Codes, query: RouteQueryRef) -> Codes:
    """`area` is 1 if he captures as the piece of his file, and 0 if he moves so."""
    origin: Int = query.origin
    of_file: Int = kind_of_file(hook, b, origin)
    if not of_file:
        return cython.NULL  # type: ignore[no-any-return]
    half = cython.declare(RouteQuery)
    if query.quiet_to:
        set_query(cython.address(half), origin, query.side, query.quiet_to, 0)
        out = add_later_routes(
            hook, b, out, query.lent if hook.area else of_file, cython.address(half)
        )
    set_query(cython.address(half), origin, query.side, 0, query.victims)
    half.own_stepper = query.own_stepper
    return add_later_routes(
        hook, b, out, of_file if hook.area else query.lent, cython.address(half)
    )


@native
def bolero_rerouted(hook: HookRef, b: BoardRef, side: Int, square: Int) -> Bits:
    return ~b.kind[PAWN] if hook.area else 0


@native
def transferred_routes(hook: HookRef, b: BoardRef, out: Codes, query: RouteQueryRef) -> Codes:
    origin: Int = query.origin
    man: Man = man_on(b, origin)
    home: Int = home_square(hook, man, query.side, origin, b, route(origin, origin, 0, PLAIN))
    if query.lent or not is_concerned(hook, man) or (home != NOWHERE and not b.on[home]):
        return cython.NULL  # type: ignore[no-any-return]
    if home == NOWHERE:  # a hole stands there, and it has no moves to lend
        return out
    return add_later_routes(hook, b, out, b.on[home], query)


@native
def man_at_home(hook: HookRef, b: BoardRef, side: Int, origin: Int) -> Bits:
    man: Man = man_on(b, origin)
    home: Int = home_square(hook, man, side, origin, b, route(origin, origin, 0, PLAIN))
    return bit(home) if is_concerned(hook, man) and home != NOWHERE and b.on[home] else 0


def install_game_array_walks(setup: Setup, rule: Any) -> None:
    hook: HookRef = rebirth_hook(setup, ROUTES, rule)
    if rule.name == "PowerTransfer":
        hook.routes, hook.lenders = transferred_routes, man_at_home
    else:
        hook.routes, hook.squares, hook.kind = bolero_routes, bolero_rerouted, bolero_kind
        hook.area = rule.name == "BoleroInverse"
        hook.slot = "PointReflection" in [it.name for it in setup.spec.rules]
