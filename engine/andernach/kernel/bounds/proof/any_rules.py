"""Bounds for a diagram under any rules: too many squares to fill, or men to lose."""

import cython

from andernach.kernel.board.men import men_of_kind
from andernach.kernel.bounds.proof.known_fates import fates_allow
from andernach.kernel.bounds.proof.reach import armies_have_time, changes_colours
from andernach.kernel.native import (
    BOUND_PROOF_ANY_MEN,
    FAIRY,
    KING,
    PAWN,
    Bits,
    BoardRef,
    Bool,
    GameRef,
    Int,
    SearchRef,
    bit,
    first,
    inlined,
    native,
    popcount,
)
from andernach.kernel.rules.routes import stepper_of


@native
def unfilled_squares(g: GameRef, b: BoardRef) -> Bits:
    """Where the diagram has a man, and the board has none of his kind."""
    diagram: BoardRef = cython.address(g.diagram)
    found: Bits = 0
    kind: Int
    for kind in range(PAWN, FAIRY + 1):
        found |= diagram.kind[kind] & ~b.kind[kind]
    men: Bits = diagram.kind[FAIRY] & ~found
    while men:
        if b.on[first(men)] != diagram.on[first(men)]:
            found |= bit(first(men))
        men &= men - 1
    return found


@inlined
def unmoved_kings(g: GameRef, b: BoardRef) -> Bits:
    return b.unmoved & men_of_kind(b, g.in_family[KING])


@native
def moves_can_fill(g: GameRef, b: BoardRef, moves: Int) -> Bool:
    """If a move has no effect but on the colour of a capturer, no man is added, and one is taken
    at most. One man arrives, or two in castling, which each unmoved king may do once.
    """
    surplus: Int = popcount(b.side[0] | b.side[1]) - popcount(g.diagram.side[0] | g.diagram.side[1])
    castlings: Int = popcount(unmoved_kings(g, b))
    return 0 <= surplus <= moves and popcount(unfilled_squares(g, b)) <= moves + castlings


@native
def sides_can_fill(g: GameRef, b: BoardRef, own_moves: Int, other_moves: Int) -> Bool:
    """It needs SIDES_KEEP_THEIR_MEN, or a game in which no move has an effect.

    A side loses men only by the other's moves, and its surplus must not come back. A man arrives
    by his side's move, or by coming back. Castling moves one man more. A king who may castle again
    has come home by a move or a rebirth that is counted, and fills nothing.
    """
    if b.passant and b.side[b.turn] & bit(stepper_of(b)):
        return True  # in Popeye's reading a side may take this pawn of its own
    diagram: BoardRef = cython.address(g.diagram)
    unfilled: Bits = unfilled_squares(g, b)
    side: Int
    for side in range(2):
        men: Bits = b.side[side] & ~b.side[side ^ 1]
        wanted: Bits = diagram.side[side] & ~diagram.side[side ^ 1]
        moves: Int = own_moves if side == b.turn else other_moves
        captures: Int = own_moves + other_moves - moves
        surplus: Int = popcount(men) - popcount(wanted)
        if not (-1 if g.victims_wait else 0) <= surplus <= captures:
            return False
        missing: Int = popcount(wanted & (unfilled | ~men))
        returns: Int = captures - surplus if g.victims_return else 0
        castlings: Int = moves != 0 and unmoved_kings(g, b) & b.side[side] != 0
        if missing > moves + castlings + returns:
            return False
    return True


@inlined
def diagram_is_near(s: SearchRef, b: BoardRef, own_moves: Int, other_moves: Int) -> Bool:
    """False only if so many moves, of the side to move and of the other, cannot reach it."""
    g: GameRef = cython.address(s.game)
    if g.simple and not changes_colours(g):
        return armies_have_time(s, b, own_moves, other_moves)
    is_plain: Bool = g.simple or (g.quiet_moves_only_move and g.captures_only_capture)
    near: Bool = not is_plain or moves_can_fill(g, b, own_moves + other_moves)
    if near and g.sides_keep_their_men and not g.simple:
        near = sides_can_fill(g, b, own_moves, other_moves)
    s.fired[BOUND_PROOF_ANY_MEN] += not near
    return near and (g.simple or fates_allow(s, b, own_moves, other_moves, cython.NULL))
