"""Where a move's walk begins, if a rule first puts the man on another square."""

import cython

from andernach.kernel.board.move_code import origin_of
from andernach.kernel.native import (
    NOWHERE,
    ROUTES,
    BoardRef,
    Bool,
    Code,
    GameRef,
    HookRef,
    Int,
    TurnRef,
    inlined,
    native,
)
from andernach.kernel.rules.routes import is_castling


@native
def start_of(g: GameRef, b: BoardRef, side: Int, code: Code) -> Int:
    """A hook's `start` gives that square, or NOWHERE. It has none if the player may choose it."""
    index: Int
    for index in range(g.hook_count[ROUTES]):
        hook: HookRef = cython.address(g.hooks[ROUTES][index])
        start: Int = NOWHERE if hook.start == cython.NULL else hook.start(hook, b, side, code)
        if start != NOWHERE:
            return start
    return origin_of(code)


@inlined
def castles_by_two_journeys(t: TurnRef) -> Bool:
    """Such a castling begins where the king stands, or on `via`."""
    return t.rook != NOWHERE and not is_castling(t.code)


@inlined
def start_of_turn(t: TurnRef) -> Int:
    """`via` is sure to be set only if the player has chosen it."""
    if castles_by_two_journeys(t) and t.via == NOWHERE:
        return t.origin
    return start_of(t.game, t.before, t.side, t.code) if t.via == NOWHERE else t.via
