"""The Andernach hopper changes the colour of its hurdle."""

from typing import Any

import cython

from andernach.kernel.board.move_code import sort_of, third_of
from andernach.kernel.native import (
    ASIDE,
    EVENTFUL,
    EVERYWHERE,
    FOLLOWS,
    KING,
    NOWHERE,
    PLAIN,
    PROMOTED,
    Bits,
    BoardRef,
    Bool,
    Codes,
    HookRef,
    Int,
    Man,
    RouteList,
    RouteQuery,
    TurnRef,
    bit,
    native,
)
from andernach.kernel.rules.routes import add_routes, set_query
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import choose, chosen_square, mark, swap_colours
from andernach.model.registry.traits import HOPPER_TRAITS


@native
def promoted_traits(hook: HookRef, choice: Int) -> Man:
    return (hook.area >> 16 * choice & 0xFFFF) << 16


@native
def hurdle_promoted(hook: HookRef, t: TurnRef) -> Bool:
    """`options` is a kind. `area` has 16 bits for each of the `slot` sets of traits it may have."""
    if t.after.on[t.subject] == hook.options:
        traits: Man = promoted_traits(hook, choose(t, hook.slot))
        if traits:
            mark(t, t.subject, traits)
    return True


@native
def hurdle_of(t: TurnRef) -> Int:
    """NOWHERE if the move is no hop. If it goes on after a capture, its route lacks the hurdle."""
    if sort_of(t.code) == PLAIN:
        return NOWHERE if third_of(t.code) == t.target else third_of(t.code)
    if sort_of(t.code) != ASIDE:
        return NOWHERE
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    set_query(cython.address(query), t.origin, t.side, 0, bit(t.capture))
    end: Codes = add_routes(t.game, t.before, move, cython.address(query))
    hurdles: Bits = 0
    while move != end:
        hurdles |= bit(third_of(move[0]))
        move += 1
    return chosen_square(t, hurdles & ~bit(t.capture), False)


@native
def hurdle_follows(hook: HookRef, t: TurnRef) -> Bool:
    hurdle: Int = hurdle_of(t) if t.piece & hook.mark else NOWHERE
    if hurdle != NOWHERE:
        swap_colours(t, bit(hurdle) & ~t.after.kind[KING], True)
    return True


@native
def hurdle_eventful(hook: HookRef, b: BoardRef, side: Int, origin: Int) -> Bits:
    return EVERYWHERE if b.marks[origin] << 16 & hook.mark else 0


@cython.cfunc
def add_hopper_trait(setup: Setup, rule: Any) -> Man:
    """Its bearers have their hurdles in their routes, and pawns promote to them. Gives its mark."""
    hook: HookRef
    trait: Man = setup.trait_mark(rule.name)
    setup.g.hurdle_marks |= trait
    present = [it.name for it in setup.spec.rules if it.name in HOPPER_TRAITS]
    if rule.name != min(present):  # one rule acts for all three
        return trait
    shown: dict[Any, set[int]] = {}
    for kind, traits in setup.spec.pieces:
        marks = sum([setup.trait_mark(name) for name in present if name in traits])
        shown.setdefault(kind, set()).add(marks >> 16)
    for kind, sets in shown.items():
        if any(sets):
            hook = setup.hook(PROMOTED, setup.spec.numbers[kind])
            hook.step, hook.slot = hurdle_promoted, len(sets)
            hook.area = sum([it << 16 * place for place, it in enumerate(sorted(sets))])
    return trait


def install_hurdle(setup: Setup, rule: Any) -> None:
    hook: HookRef = setup.hook(FOLLOWS, 0)
    hook.step, hook.mark = hurdle_follows, add_hopper_trait(setup, rule)
    hook = setup.hook(EVENTFUL, 0)
    hook.squares, hook.mark = hurdle_eventful, setup.trait_mark(rule.name)
