"""Forcing the other side to reach the goal, under any rules.

A *spare* move is a calm step that the defender has now, and that cannot check. A move that forces
mate must spoil every one: block it, or leave the defender's king attacked after it. So we watch a
few spare moves, and list only the calm moves that touch them all. Other moves are all listed.

It needs the guarantee CHECKS_ARE_ATTACKS, calm moves (rules/foresight.py), and no rule of choice.
Two other rules serve as well:

- One that reroutes only attacked kings. After a spare move neither is attacked, so neither checks.
  But a king's step is spare only until he is attacked.
- One that leaves a man behind, and grants the king his steps. That man's attacks are watched too.
"""

import cython

from andernach.kernel.board.geometry import G
from andernach.kernel.board.state import closed_squares
from andernach.kernel.native import (
    BISHOP,
    BOUND_SPARE_FLIGHT,
    BOUND_SPARE_MOVES,
    EVERYWHERE,
    KING,
    MAY_ACT,
    MERIT,
    MOST_SPARE_FLIGHTS,
    MOST_SPARE_STEPS,
    PLAYABLE,
    QUEEN,
    RESULT_LEGAL,
    ROOK,
    ROUTE_ALLOWED,
    ROUTE_EXISTS,
    ROUTES,
    Bits,
    Board,
    BoardRef,
    Bool,
    Codes,
    Evasions,
    GameRef,
    Int,
    LegRef,
    Listing,
    ListingRef,
    SearchRef,
    SpareRef,
    Spares,
    SparesRef,
    WalkRef,
    Watch,
    WatchRef,
    bit,
    first,
    inlined,
    native,
    popcount,
)
from andernach.kernel.rules.evasions import evading_targets, evading_victims, find_evasions
from andernach.kernel.rules.foresight import eventful_now, eventful_targets, has_calm_moves
from andernach.kernel.rules.goals import at_goal_in_general, walk_targets
from andernach.kernel.rules.legal_moves import (
    begin_candidates,
    first_legal_move,
    generate_candidates,
    generate_in_general,
    is_full,
    list_man,
    list_special_moves,
    make_candidate,
    must_choose,
)
from andernach.kernel.rules.routes import fairies_in_sight, is_open, walk_attackers, walk_of
from andernach.kernel.rules.turn import make_in_general
from andernach.kernel.rules.watch import all_flights, free_flights, posts_against, watch_square
from andernach.kernel.runtime.clock import count_work


@native
def watch_exposure(g: GameRef, b: BoardRef, king: Int, watch: WatchRef) -> cython.void:
    """How a defender's step could make a man who stays check on `king`, after any one calm move.

    That move is legal, and so leaves no check. It may leave an attack that is none, if the rules
    know such; any step might then make a check of it.
    """
    side: Int = b.turn ^ 1
    occupied: Bits = b.side[0] | b.side[1]
    watch.square, watch.leaving, watch.entering = king, 0, 0
    men: Bits = b.side[side] & (
        (G.empty[BISHOP][king] & (b.kind[BISHOP] | b.kind[QUEEN]))
        | (G.empty[ROOK][king] & (b.kind[ROOK] | b.kind[QUEEN]))
    )
    is_seen: Bool = men != 0
    while men:
        if popcount(G.between[king][first(men)] & occupied) <= 2:
            watch.leaving |= G.between[king][first(men)]
        men &= men - 1
    men = fairies_in_sight(g, b, king, side)
    while men:
        origin: Int = first(men)
        men &= men - 1
        w: WalkRef = walk_of(g, b.on[origin])
        is_seen |= w.sight[side & w.sided][origin] & bit(king) != 0
        if w.slides[origin] & bit(king):
            watch.leaving |= G.between[origin][king]
        number: Int = w.aimed[side & w.sided][origin][king]
        while number:
            leg: LegRef = cython.address(w.legs[number])
            watch.leaving |= leg.clear | leg.counted
            watch.entering |= leg.full | leg.counted
            number = leg.next
    attacks_check: Bool = g.attacks_are_checks or g.reroutes_attacked_kings
    if not attacks_check and (is_seen or walk_attackers(g, b, king, side, occupied)):
        watch.leaving = EVERYWHERE


@inlined
def leaves_attacker(g: GameRef, origin: Int, side: Int, square: Int) -> Bool:
    """Might the man who is left behind on `origin` attack `square`?"""
    if not g.left_behind:
        return False
    w: WalkRef = walk_of(g, g.left_behind)
    return w.sources[side & w.sided][square] & bit(origin) != 0


@inlined
def spare_flights(g: GameRef, b: BoardRef, side: Int) -> Bits:
    """The empty squares to which a lone king may step, if no walk attacks them."""
    kings: Bits = b.royal & b.side[side]
    if g.left_behind:
        return all_flights(g, b, side)
    if not g.reroutes_attacked_kings or b.royal & ~b.kind[KING] or popcount(kings) != 1:
        return free_flights(g, b, side)
    occupied: Bits = b.side[0] | b.side[1]
    if walk_attackers(g, b, first(kings), side ^ 1, occupied):
        return 0
    return G.empty[KING][first(kings)] & ~(occupied | closed_squares(b))


@inlined
def harmless_targets(g: GameRef, b: BoardRef, origin: Int, exposure: WatchRef) -> Bits:
    """Where a defender's man may step without a check on the watched square."""
    if exposure.leaving & bit(origin) or leaves_attacker(g, origin, b.turn ^ 1, exposure.square):
        return 0
    w: WalkRef = walk_of(g, b.on[origin])
    return ~(exposure.entering | w.sources[(b.turn ^ 1) & w.sided][exposure.square])


@native
def add_spare(g: GameRef, b: BoardRef, spares: SparesRef, origin: Int, target: Int) -> Bool:
    """Unless the step would leave his own king attacked."""
    kings: Bits = b.royal & b.side[b.turn ^ 1]
    king: Int = target if kings & bit(origin) else first(kings)
    occupied: Bits = (b.side[0] | b.side[1]) ^ bit(origin) | bit(target)
    if walk_attackers(g, b, king, b.turn, occupied):
        return False
    spare: SpareRef = cython.address(spares.moves[spares.count])
    spare.origin, spare.target = origin, target
    watch_square(g, b, king, b.turn, occupied, cython.address(spare.watch))
    spare.watch.entering |= bit(target)
    spares.count += 1
    return True


@inlined
def add_spare_step(g: GameRef, b: BoardRef, spares: SparesRef, origin: Int) -> cython.void:
    """At most one, of a man who is not royal."""
    side: Int = b.turn ^ 1
    w: WalkRef = walk_of(g, b.on[origin])
    occupied: Bits = b.side[0] | b.side[1]
    allowed: Bits = harmless_targets(g, b, origin, cython.address(spares.exposure))
    allowed &= ~(occupied | closed_squares(b) | w.promoting | eventful_targets(g, b, origin, side))
    steps: Bits = allowed & (w.leaps[origin] | (w.slides[origin] & G.empty[KING][origin]))
    if steps:
        add_spare(g, b, spares, origin, first(steps))
        return
    number: Int
    for number in range(w.starts[side & w.sided][origin], w.starts[side & w.sided][origin + 1]):
        leg: LegRef = cython.address(w.legs[number])
        is_step: Bool = leg.moves and leg.victim == leg.target and not leg.double_step
        if not (is_step and allowed & bit(leg.target)):
            continue
        if is_open(leg, occupied ^ bit(origin), closed_squares(b)):
            if add_spare(g, b, spares, origin, leg.target):
                watch: WatchRef = cython.address(spares.moves[spares.count - 1].watch)
                watch.leaving |= leg.full | leg.counted
                watch.entering |= leg.clear | leg.counted
            return


@inlined
def men_step_freely(g: GameRef) -> Bool:
    """It is asked only of men who are not royal."""
    limits: Int = g.hook_count[MAY_ACT] + g.hook_count[ROUTE_EXISTS]
    limits += 0 if g.reroutes_attacked_kings else g.hook_count[ROUTES]
    return not (
        limits + g.hook_count[ROUTE_ALLOWED] + g.hook_count[RESULT_LEGAL] + g.hook_count[PLAYABLE]
    )


@native
def find_spares(g: GameRef, b: BoardRef, spares: SparesRef) -> Bool:
    own: Bits = b.royal & b.side[b.turn]
    kings: Bits = b.royal & b.side[b.turn ^ 1]
    is_calm: Bool = has_calm_moves(g) or (g.left_behind and g.has_sure_steps)
    are_kings: Bool = g.reroutes_attacked_kings and not b.royal & ~b.kind[KING]
    if not (g.to_mate and (g.checks_are_attacks or are_kings) and is_calm) or g.hook_count[MERIT]:
        return False
    if popcount(own) != 1 or popcount(kings) != 1 or own == kings:
        return False
    spares.count = 0
    exposure: WatchRef = cython.address(spares.exposure)
    watch_exposure(g, b, first(own), exposure)
    flights: Bits = spare_flights(g, b, b.turn ^ 1) & harmless_targets(g, b, first(kings), exposure)
    while flights and spares.count < MOST_SPARE_FLIGHTS:
        add_spare(g, b, spares, first(kings), first(flights))
        flights &= flights - 1
    spares.fragile = spares.count if are_kings else 0
    if spares.fragile:
        occupied: Bits = b.side[0] | b.side[1]
        watch_square(g, b, first(kings), b.turn, occupied, cython.address(spares.check))
    most: Int = spares.count + MOST_SPARE_STEPS if spares.count < MOST_SPARE_FLIGHTS else 0
    men: Bits = b.side[b.turn ^ 1] & ~b.side[b.turn] & ~kings if men_step_freely(g) else 0
    while men and spares.count < most:
        add_spare_step(g, b, spares, first(men))
        men &= men - 1
    return spares.count != 0


@inlined
def attacking_targets(g: GameRef, b: BoardRef, origin: Int, watch: WatchRef) -> Bits:
    if watch.leaving & bit(origin) or leaves_attacker(g, origin, b.turn, watch.square):
        return EVERYWHERE
    return watch.entering | posts_against(g, b, origin, b.turn, watch)


@inlined
def spoiling_targets(g: GameRef, b: BoardRef, origin: Int, spares: SparesRef, index: Int) -> Bits:
    found: Bits = attacking_targets(g, b, origin, cython.address(spares.moves[index].watch))
    if index < spares.fragile:
        found |= attacking_targets(g, b, origin, cython.address(spares.check))
    return found


@inlined
def king_may_force(g: GameRef, b: BoardRef, origin: Int, target: Int, spares: SparesRef) -> Bool:
    """On another square he may be checked by a move that was spare."""
    exposure = cython.declare(Watch)
    watch_exposure(g, b, target, cython.address(exposure))
    index: Int
    for index in range(spares.count):
        spare: SpareRef = cython.address(spares.moves[index])
        harmless: Bits = harmless_targets(g, b, spare.origin, cython.address(exposure))
        if harmless & bit(spare.target) and not (
            spoiling_targets(g, b, origin, spares, index) & bit(target)
        ):
            return False
    return True


@inlined
def forcing_targets(g: GameRef, b: BoardRef, origin: Int, spares: SparesRef) -> Bits:
    """At least the empty squares to which a man's move may force mate. A neutral goes anywhere."""
    if b.side[b.turn ^ 1] & bit(origin):
        return EVERYWHERE
    found: Bits = walk_targets(g, b, origin) & ~(b.side[0] | b.side[1])
    index: Int
    if b.royal & bit(origin):
        rest: Bits = found & (G.empty[KING][origin] if g.reroutes_attacked_kings else EVERYWHERE)
        while rest:
            if not king_may_force(g, b, origin, first(rest), spares):
                found ^= bit(first(rest))
            rest &= rest - 1
    else:
        for index in range(spares.count):
            found &= spoiling_targets(g, b, origin, spares, index)
    eventful: Bits = g.walks[b.on[origin]].promoting | eventful_now(g, b, origin)
    return found | eventful | bit(origin)


@native
def spoiling_candidates(s: SearchRef, b: BoardRef, out: Codes, spares: SparesRef) -> Codes:
    """Candidates, among which are all moves that force the goal."""
    g: GameRef = cython.address(s.game)
    s.fired[BOUND_SPARE_MOVES] += 1
    room = cython.declare(Listing)
    listing: ListingRef = begin_candidates(cython.address(room), g, b, out)
    evasions = cython.declare(Evasions)
    find_evasions(g, b, cython.address(evasions))
    men: Bits = b.side[b.turn]
    while men:
        origin: Int = first(men)
        men &= men - 1
        targets: Bits = evading_targets(g, b, origin, cython.address(evasions))
        targets &= forcing_targets(g, b, origin, spares) if targets else 0
        list_man(listing, origin, targets, evading_victims(g, b, origin, cython.address(evasions)))
    list_special_moves(listing)
    g.overflowed = g.overflowed or is_full(listing)
    return listing.out


@inlined
def has_spare_flight(g: GameRef, b: BoardRef) -> Bool:
    """Can the king to move step to a flight, and leave no walk attacking the other king?

    That step is legal, unless a rule of choice binds him, and it does not check.
    """
    kings: Bits = b.royal & b.side[b.turn]
    theirs: Bits = b.royal & b.side[b.turn ^ 1]
    if not g.to_mate or not theirs or theirs & (theirs - 1) or theirs & kings:
        return False
    flights: Bits = spare_flights(g, b, b.turn) & ~G.empty[KING][first(theirs)]
    if flights and leaves_attacker(g, first(kings), b.turn, first(theirs)):
        return False
    while flights:
        occupied: Bits = (b.side[0] | b.side[1]) ^ kings | bit(first(flights))
        is_safe: Bool = not walk_attackers(g, b, first(flights), b.turn ^ 1, occupied)
        if is_safe and not walk_attackers(g, b, first(theirs), b.turn, occupied):
            return True
        flights &= flights - 1
    return False


@native
def is_forced_in_general(s: SearchRef, b: BoardRef) -> Bool:
    """Has the side to move a move, and does every move of it reach the goal?"""
    g: GameRef = cython.address(s.game)
    after = cython.declare(Board)
    move: Codes = s.top
    count_work(s, 4)
    if g.prunes and not must_choose(g, b.turn):  # any one move may settle it
        if has_spare_flight(g, b):
            s.fired[BOUND_SPARE_FLIGHT] += 1
            return False
        if not first_legal_move(g, b, move, False):
            return False
        make_in_general(g, b, move[0], cython.address(after))
        if not at_goal_in_general(g, cython.address(after)):
            return False
    end: Codes = generate_in_general(g, b, move)
    count_work(s, end - move)
    while move != end:
        make_in_general(g, b, move[0], cython.address(after))
        if not at_goal_in_general(g, cython.address(after)):
            return False
        move += 1
    return end != s.top


@native
def keep_forcing(s: SearchRef, b: BoardRef, end: Codes, every: Bool) -> Codes:
    """Of the candidates from `s.top` to `end`, those that force the goal: all, or the first."""
    g: GameRef = cython.address(s.game)
    after = cython.declare(Board)
    child: BoardRef = cython.address(after)
    start: Codes = s.top
    out: Codes = start
    move: Codes = start
    s.top = end
    count_work(s, 2 + (end - start))
    while move != end and (every or out == start):
        if make_candidate(g, b, move[0], child) and is_forced_in_general(s, child):
            out[0] = move[0]
            out += 1
        move += 1
    s.top = start
    return out


@native
def forcing_moves_in_general(s: SearchRef, b: BoardRef, every: Bool) -> Codes:
    """Write at `s.top` the moves after which every reply reaches the goal: all, or the first."""
    g: GameRef = cython.address(s.game)
    spares = cython.declare(Spares)
    end: Codes
    if find_spares(g, b, cython.address(spares)):
        end = spoiling_candidates(s, b, s.top, cython.address(spares))
    else:
        end = generate_candidates(g, b, s.top) if g.prunes else generate_in_general(g, b, s.top)
    return keep_forcing(s, b, end, every)
