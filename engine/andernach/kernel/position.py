"""Making a move, and telling what is attacked.

A move is made on a copy of the board, so unmaking it is dropping the copy. The copy is a few
vector stores, and spares us undoing a capture, a promotion and a change of colour.

A simple game has code of its own, in which a move is origin | target << 6 | promotion << 12. All
other games, and every search that does not prune, go through the phases of turn.py.
"""

import cython

from andernach.kernel.geometry import *
from andernach.kernel.men import *
from andernach.kernel.native import *
from andernach.kernel.threats import *
from andernach.kernel.turn import *


@native
def make_simply(g: GameRef, b: BoardRef, code: Code, after: BoardRef) -> cython.void:
    origin: Int = code & 63
    target: Int = code >> 6 & 63
    us: Int = b.turn
    kind: Int = b.on[origin]
    colour: Int = us
    captures: Bool = b.on[target] != 0
    flips: Bool
    memcpy(after, b, SIMPLE_BYTES)
    after.turn, after.passant = us ^ 1, 0
    after.unmoved &= ~(bit(origin) | bit(target))
    toggle(after, origin, kind, colour)
    if captures:
        toggle(after, target, b.on[target], us ^ 1)
    if kind == PAWN:
        if code >> 12:
            kind = code >> 12
        elif origin ^ target == 16:
            if G.pawn_sources[us ^ 1][(origin + target) >> 1] & b.kind[PAWN] & b.side[us ^ 1]:
                after.passant = (origin + target) >> 1
        elif not captures and (origin ^ target) & 7:
            captures = True
            toggle(after, target ^ 8, PAWN, colour_on(b, target ^ 8))
    flips = g.flips_capture if captures else g.flips_quiet
    if kind == KING:
        flips = False
        if target - origin == 2 or origin - target == 2:
            corner: Int = origin + 3 if target > origin else origin - 4
            after.unmoved &= ~bit(corner)
            toggle(after, corner, ROOK, us)
            toggle(after, (origin + target) >> 1, ROOK, us)
    if flips:
        colour = us ^ 1
        if kind == ROOK:
            after.unmoved |= bit(target) & corners_of(colour)
    toggle(after, target, kind, colour)


@inlined
def make(g: GameRef, b: BoardRef, code: Code, after: BoardRef) -> cython.void:
    if g.simple:
        make_simply(g, b, code, after)
    else:
        make_in_general(g, b, code, after)


@inlined
def pass_turn(b: BoardRef) -> cython.void:
    lasts: Bool = b.passant & STEPPER_PARALYSED != 0  # but he has crossed no square any more
    b.turn, b.passant = b.turn ^ 1, (b.passant & 63) * 65 | STEPPER_PARALYSED if lasts else 0


@inlined
def in_check(g: GameRef, b: BoardRef, side: Int) -> Bool:
    if not g.simple:
        return is_threatened(g, b, side)
    kings: Bits = b.kind[KING] & b.side[side]
    return kings != 0 and attackers(b, first(kings), side ^ 1, b.side[0] | b.side[1]) != 0
