"""The routes of any man under any rules."""

import cython

from andernach.kernel.board.geometry import G, bishop_attacks, rook_attacks
from andernach.kernel.board.men import men_of_kind
from andernach.kernel.board.move_code import origin_of, route, sort_of, target_of, third_of
from andernach.kernel.board.state import closed_squares
from andernach.kernel.native import (
    ASIDE,
    BISHOP,
    CONTINUATIONS,
    EN_PASSANT,
    FAIRY,
    KING,
    KNIGHT,
    NOWHERE,
    PAWN,
    PLAIN,
    QUEEN,
    ROOK,
    ROUTE_EXISTS,
    ROUTES,
    SPECIAL,
    Bits,
    BoardRef,
    Bool,
    Code,
    Codes,
    GameRef,
    HookRef,
    Int,
    LegRef,
    RouteList,
    RouteQuery,
    RouteQueryRef,
    WalkRef,
    bit,
    first,
    inlined,
    native,
    popcount,
)


@inlined
def is_castling(code: Code) -> Bool:
    """A double step never ends on an end rank."""
    return sort_of(code) == SPECIAL and target_of(code) >> 3 in (0, 7)


@inlined
def castling_kings(g: GameRef, b: BoardRef) -> Bits:
    """Of the side to move. A family's piece castles in the king's place only while he is royal."""
    return men_of_kind(b, g.in_family[KING]) & (b.kind[KING] | b.royal) & b.side[b.turn]


@inlined
def capture_square(b: BoardRef, code: Code) -> Int:
    target: Int = target_of(code)
    if sort_of(code) == ASIDE or sort_of(code) == EN_PASSANT:
        return third_of(code)
    return (
        target if b.on[target] and target != origin_of(code) and sort_of(code) == PLAIN else NOWHERE
    )


@inlined
def takes_royal(b: BoardRef, code: Code) -> Bool:
    return capture_square(b, code) != NOWHERE and b.royal & bit(capture_square(b, code)) != 0


@inlined
def walk_of(g: GameRef, kind: Int) -> WalkRef:
    return cython.address(g.walks[kind])


@inlined
def is_open(leg: LegRef, occupied: Bits, closed: Bits) -> Bool:
    if (occupied & leg.clear) | (~occupied & leg.full) | (closed & leg.path):
        return False
    return popcount(occupied & leg.counted) == leg.count


@native
def reaches_untabled(
    b: BoardRef, w: WalkRef, side: Int, origin: Int, square: Int, occupied: Bits
) -> Bool:
    """An orphan or a friend has no walk of its own, and reaches nothing."""
    closed: Bits = closed_squares(b)
    if w.turning:
        return wandering_targets(w, origin, occupied | closed, closed) & bit(square) != 0
    number: Int = w.aimed[0][origin][square]
    while number:
        leg: LegRef = cython.address(w.legs[number])
        if is_open(leg, occupied, closed) and leg.full & b.side[side ^ 1]:
            return True
        number = leg.next
    return False


@inlined
def reaches(b: BoardRef, w: WalkRef, side: Int, origin: Int, square: Int, occupied: Bits) -> Bool:
    """Could the walk capture on `square`, which is among `occupied`?"""
    if not w.sight[side & w.sided][origin] & bit(square):
        return False
    if w.untabled:
        return reaches_untabled(b, w, side, origin, square, occupied)
    side &= w.sided
    if w.leaps[origin] & bit(square):
        return True
    closed: Bits = closed_squares(b)
    if w.slides[origin] & bit(square) and not G.between[origin][square] & (occupied | closed):
        return True
    number: Int = w.aimed[side][origin][square]
    while number and not is_open(cython.address(w.legs[number]), occupied, closed):
        number = w.legs[number].next
    return number != 0


@inlined
def fairies_in_sight(g: GameRef, b: BoardRef, square: Int, side: Int) -> Bits:
    """At least the fairy men of `side` who might attack `square`, however the others stood."""
    return b.kind[FAIRY] & b.side[side] & g.fairy_sources[side][square]


@native
def fairy_attackers(g: GameRef, b: BoardRef, square: Int, side: Int, occupied: Bits) -> Bits:
    found: Bits = 0
    men: Bits = fairies_in_sight(g, b, square, side)
    while men:
        if reaches(b, walk_of(g, b.on[first(men)]), side, first(men), square, occupied):
            found |= bit(first(men))
        men &= men - 1
    return found


@inlined
def walk_attackers(g: GameRef, b: BoardRef, square: Int, side: Int, occupied: Bits) -> Bits:
    """The men of `side` whose own walks attack `square`, which is among `occupied`."""
    found: Bits = b.side[side] & (
        (g.walks[PAWN].sources[side][square] & b.kind[PAWN])
        | (G.empty[KNIGHT][square] & b.kind[KNIGHT])
        | (G.empty[KING][square] & b.kind[KING])
        | (bishop_attacks(square, occupied | closed_squares(b)) & (b.kind[BISHOP] | b.kind[QUEEN]))
        | (rook_attacks(square, occupied | closed_squares(b)) & (b.kind[ROOK] | b.kind[QUEEN]))
    )
    if fairies_in_sight(g, b, square, side):
        found |= fairy_attackers(g, b, square, side, occupied)
    return found & occupied


@inlined
def attackers_among(g: GameRef, b: BoardRef, square: Int, side: Int, men: Bits) -> Bits:
    """`walk_attackers`, of `men` alone. A few are quicker to ask one by one."""
    occupied: Bits = b.side[0] | b.side[1]
    if popcount(men & ~b.kind[FAIRY]) > 2:
        return men & walk_attackers(g, b, square, side, occupied)
    rest: Bits = men
    while rest:
        if not reaches(b, walk_of(g, b.on[first(rest)]), side, first(rest), square, occupied):
            men ^= bit(first(rest))
        rest &= rest - 1
    return men


@inlined
def stepper_of(b: BoardRef) -> Int:
    """The pawn who may be taken en passant, if `b.passant` is not 0."""
    return (b.passant ^ b.passant >> 13) & 63


@native
def add_passing(
    g: GameRef, b: BoardRef, out: Codes, w: WalkRef, start: Int, query: RouteQueryRef
) -> Codes:
    stepper: Int = stepper_of(b)
    wanted: Bool = query.own_stepper or query.victims & bit(stepper) != 0
    if query.side == b.turn and stepper != query.origin and wanted:
        occupied: Bits = (b.side[0] | b.side[1]) & ~bit(query.origin)
        side: Int = query.side & w.sided
        crossed: Bits = (
            G.between[b.passant >> 6 & 63][b.passant & 63] & w.sight[side][start] & ~occupied
        )
        while crossed:
            number: Int = w.aimed[side][start][first(crossed)]
            while number:
                leg: LegRef = cython.address(w.legs[number])
                out[0] = route(query.origin, leg.target, stepper, EN_PASSANT)
                if leg.en_passant and is_open(leg, occupied | leg.full, closed_squares(b)):
                    out += 1
                number = leg.next
            crossed &= crossed - 1
    return out


@native
def wandering_targets(w: WalkRef, start: Int, blocked: Bits, closed: Bits) -> Bits:
    reached: Bits = bit(start)
    starts: Bits = reached
    while starts:
        source: Int = first(starts)
        starts &= starts - 1
        leaps: Bits = G.empty[KNIGHT][source]
        while leaps:
            square: Int = first(leaps)
            step: Int = square - source
            leaps &= leaps - 1
            while True:
                starts |= bit(square) & w.turning & ~(reached | blocked)
                reached |= bit(square)
                if not w.wanders_far or blocked & bit(square) or (square + step) & ~63:
                    break
                if not G.empty[KNIGHT][square] & bit(square + step):
                    break
                square += step
    return reached & ~(bit(start) | closed)


@inlined
def add_legs(
    g: GameRef,
    b: BoardRef,
    out: Codes,
    w: WalkRef,
    start: Int,
    occupied: Bits,
    query: RouteQueryRef,
) -> Codes:
    origin: Int = query.origin
    side: Int = query.side & w.sided
    victims: Bits = query.victims & occupied
    quiet: Bits = query.quiet_to & ~occupied
    names_hurdle: Bool = b.marks[origin] << 16 & g.hurdle_marks != 0
    number: Int
    for number in range(w.starts[side][start], w.starts[side][start + 1]):
        leg: LegRef = cython.address(w.legs[number])
        captures: Bool = leg.captures and victims & bit(leg.victim) != 0
        wanted: Bool = captures or (leg.moves and quiet & bit(leg.target) != 0)
        if not wanted or not is_open(leg, occupied, closed_squares(b)):
            continue
        if w.over_enemies and leg.full & ~b.side[query.side ^ 1]:
            continue
        hurdles: Bits = occupied & (leg.full | leg.counted)
        if leg.victim != leg.target:
            out[0] = route(origin, leg.target, leg.victim, ASIDE)
        elif leg.double_step and g.walks[b.on[origin]].taken_en_passant:
            out[0] = route(origin, leg.target, start, SPECIAL)
        else:
            third: Int = first(hurdles) if names_hurdle and hurdles else leg.target
            out[0] = route(origin, leg.target, third, PLAIN)
        out += 1
    return out


@inlined
def add_steps(
    g: GameRef, b: BoardRef, out: Codes, w: WalkRef, start: Int, query: RouteQueryRef
) -> Codes:
    """`add_walk`, but for en passant."""
    occupied: Bits = (b.side[0] | b.side[1]) & ~bit(query.origin) | bit(start)
    targets: Bits = w.leaps[start]
    if w.straight:
        targets |= rook_attacks(start, occupied | closed_squares(b))
    if w.diagonal:
        targets |= bishop_attacks(start, occupied | closed_squares(b))
    if w.turning:
        targets = wandering_targets(w, start, occupied | closed_squares(b), closed_squares(b))
    targets &= (query.quiet_to & ~(occupied | closed_squares(b))) | (query.victims & occupied)
    while targets:
        out[0] = route(query.origin, first(targets), first(targets), PLAIN)
        out += 1
        targets &= targets - 1
    return add_legs(g, b, out, w, start, occupied, query) if w.leg_count > 1 else out


@native
def add_walk_from(
    g: GameRef, b: BoardRef, out: Codes, w: WalkRef, start: Int, query: RouteQueryRef
) -> Codes:
    out = add_steps(g, b, out, w, start, query)
    return add_passing(g, b, out, w, start, query) if b.passant and w.takes_en_passant else out


@inlined
def add_walk(
    g: GameRef, b: BoardRef, out: Codes, kind: Int, start: Int, query: RouteQueryRef
) -> Codes:
    """The wanted routes of the man on `query.origin`, were he a `kind` on `start`."""
    if g.only_walk and g.only_walk != kind:
        return out
    w: WalkRef = walk_of(g, kind)
    side: Int = query.side & w.sided
    near: Bits = (w.sight[side][start] & query.victims) | (w.landings[side][start] & query.quiet_to)
    if not near and g.prunes and not b.passant:
        return out
    return add_walk_from(g, b, out, w, start, query)


@inlined
def is_among(b: BoardRef, code: Code, start: Codes, end: Codes) -> Bool:
    """Has one of these routes the same target and the same victim?"""
    while start != end:
        same_target: Bool = target_of(start[0]) == target_of(code)
        if same_target and capture_square(b, start[0]) == capture_square(b, code):
            return True
        start += 1
    return False


@inlined
def without_repeats(b: BoardRef, earlier: Codes, out: Codes, end: Codes) -> Codes:
    """Drops those routes from `out` up to `end` that are there already, from `earlier` on."""
    move: Codes = out
    while move != end:
        if not is_among(b, move[0], earlier, out):
            out[0] = move[0]
            out += 1
        move += 1
    return out


@native
def add_other_walk(
    g: GameRef, b: BoardRef, earlier: Codes, out: Codes, kind: Int, start: Int, query: RouteQueryRef
) -> Codes:
    """`add_walk`, without the routes that are there already, from `earlier` up to `out`."""
    return without_repeats(b, earlier, out, add_walk(g, b, out, kind, start, query))


@native
def goes_on_to(g: GameRef, b: BoardRef, code: Code, move: Codes, end: Codes, index: Int) -> Bool:
    """Do the rules from this `index` on make `code` of one of these captures?"""
    if index == g.hook_count[CONTINUATIONS]:
        return is_among(b, code, move, end)
    longer = cython.declare(RouteList)
    hook: HookRef = cython.address(g.hooks[CONTINUATIONS][index])
    while move != end:
        final: Codes = hook.continuations(hook, b, longer.codes, move[0])
        if goes_on_to(g, b, code, longer.codes, final, index + 1):
            return True
        move += 1
    return False


@native
def walk_has_route(g: GameRef, b: BoardRef, kind: Int, start: Int, side: Int, code: Code) -> Bool:
    """Could its man make the move as a `kind` on `start`?"""
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    victim: Int = capture_square(b, code)
    victims: Bits = 0 if victim == NOWHERE else bit(victim)
    quiet_to: Bits = 0 if victims else bit(target_of(code))
    set_query(cython.address(query), origin_of(code), side, quiet_to, victims)
    end: Codes = add_walk(g, b, routes.codes, kind, start, cython.address(query))
    if victims:
        return goes_on_to(g, b, code, routes.codes, end, 0)
    return is_among(b, code, routes.codes, end)


@inlined
def add_routes(g: GameRef, b: BoardRef, out: Codes, query: RouteQueryRef) -> Codes:
    """A man's routes, castling apart, before any is refused. `out` has room for 1,024."""
    index: Int
    for index in range(g.hook_count[ROUTES]):
        hook: HookRef = cython.address(g.hooks[ROUTES][index])
        end: Codes = hook.routes(hook, b, out, query)
        if end != cython.NULL:
            return end
    return add_walk(g, b, out, b.on[query.origin], query.origin, query)


@inlined
def add_later_routes(
    hook: HookRef, b: BoardRef, out: Codes, lent: Int, query: RouteQueryRef
) -> Codes:
    """A man's routes under the rules that act after this one. With `lent` 0 he has his own walk."""
    g: GameRef = hook.game
    following: Int = g.hook_count[ROUTES]
    while cython.address(g.hooks[ROUTES][following - 1]) != hook:
        following -= 1
    index: Int
    for index in range(following, g.hook_count[ROUTES]):
        later: HookRef = cython.address(g.hooks[ROUTES][index])
        outer: Int = query.lent
        query.lent = lent
        end: Codes = later.routes(later, b, out, query)
        query.lent = outer
        if end != cython.NULL:
            return end
    return add_walk(g, b, out, lent if lent else b.on[query.origin], query.origin, query)


@inlined
def passes(g: GameRef, phase: Int, b: BoardRef, side: Int, code: Code) -> Bool:
    """Does every rule's test of this phase hold?"""
    index: Int
    for index in range(g.hook_count[phase]):
        hook: HookRef = cython.address(g.hooks[phase][index])
        if not hook.test(hook, b, side, code):
            return False
    return True


@inlined
def set_query(
    query: RouteQueryRef, origin: Int, side: Int, quiet_to: Bits, victims: Bits
) -> RouteQueryRef:
    query.origin, query.side, query.quiet_to, query.victims = origin, side, quiet_to, victims
    query.own_stepper, query.lent = False, 0
    return query


@native
def observed_by(g: GameRef, b: BoardRef, origin: Int, side: Int, victims: Bits) -> Bits:
    """Those of `victims` that a man attacks or guards, whether he is able to act or not."""
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    end: Codes = add_routes(g, b, move, set_query(cython.address(query), origin, side, 0, victims))
    found: Bits = 0
    while move != end:
        if passes(g, ROUTE_EXISTS, b, side, move[0]):
            found |= bit(capture_square(b, move[0]))
        move += 1
    return found


@native
def is_observed(g: GameRef, b: BoardRef, square: Int, side: Int, men: Bits) -> Bool:
    """Does one of `men` of `side` attack or guard the man on `square`?"""
    men &= b.side[side] & ~bit(square)
    if men and not g.hook_count[ROUTES] and not (b.passant and stepper_of(b) == square):
        men = attackers_among(g, b, square, side, men)
        if not g.hook_count[ROUTE_EXISTS]:
            return men != 0
    while men and not observed_by(g, b, first(men), side, bit(square)):
        men &= men - 1
    return men != 0
