"""Legal moves under any rules."""

import cython

from andernach.kernel.board.geometry import G
from andernach.kernel.board.men import corners_of, man_on, toggle_man
from andernach.kernel.board.move_code import origin_of, route, sort_of, target_of, third_of
from andernach.kernel.board.state import closed_squares, copy_position, empty_brief_slots
from andernach.kernel.native import (
    CASTLINGS,
    CONTINUATIONS,
    CROSSING,
    EVERYWHERE,
    FAR,
    FURTHER_MOVES,
    MAX_MOVES,
    MAY_ACT,
    MERIT,
    NOWHERE,
    PASS,
    PLAIN,
    PLAYABLE,
    RESULT_LEGAL,
    ROUTE_ALLOWED,
    ROUTE_EXISTS,
    SPECIAL,
    Bits,
    Board,
    BoardRef,
    Bool,
    Code,
    Codes,
    Evasions,
    EvasionsRef,
    GameRef,
    HookRef,
    Int,
    Listing,
    ListingRef,
    RouteList,
    RouteQuery,
    Turn,
    TurnRef,
    Watch,
    WatchRef,
    bit,
    first,
    inlined,
    native,
)
from andernach.kernel.rules.check import in_check_in_general
from andernach.kernel.rules.evasions import evading_targets, evading_victims, find_evasions
from andernach.kernel.rules.foresight import eventful_now, has_calm_moves
from andernach.kernel.rules.routes import (
    add_routes,
    capture_square,
    castling_kings,
    passes,
    set_query,
    walk_attackers,
)
from andernach.kernel.rules.turn import (
    begin_turn,
    is_bare_step,
    make_bare_step,
    next_choice,
    play_turn,
    run_phase,
)
from andernach.kernel.rules.watch import (
    checking_ends,
    has_flight,
    may_mate,
    posts_against,
    watch_square,
)


@inlined
def begin_listing(
    listing: ListingRef, g: GameRef, b: BoardRef, out: Codes, most: Int
) -> ListingRef:
    listing.out, listing.end, listing.safe, listing.wanted = out, out + most, 0, cython.NULL
    listing.legal_only, listing.rating, listing.mated = True, cython.NULL, 0
    listing.defers = listing.sifts = listing.routes_only = listing.skips_pass = False
    begin_turn(cython.address(listing.turn), g, b, b.turn, cython.address(listing.after))
    return listing


@inlined
def begin_candidates(listing: ListingRef, g: GameRef, b: BoardRef, out: Codes) -> ListingRef:
    """A listing that leaves it to `make_candidate` whether a move is legal."""
    begin_listing(listing, g, b, out, MAX_MOVES)
    listing.legal_only, listing.defers = False, True
    return listing


@inlined
def is_full(listing: ListingRef) -> Bool:
    return listing.out == listing.end


@inlined
def is_legal(t: TurnRef) -> Bool:
    """For a turn that has been played."""
    return not in_check_in_general(t.game, t.after, t.side) and run_phase(t, PLAYABLE)


@inlined
def is_listed(listing: ListingRef) -> Bool:
    t: TurnRef = cython.address(listing.turn)
    if listing.wanted != cython.NULL and not listing.wanted(t):
        return False
    return not listing.legal_only or is_legal(t)


@inlined
def lists_bare_step(listing: ListingRef, code: Code) -> Bool:
    """No rule may judge the result. `sifts` needs CHECKS_ARE_ATTACKS."""
    g: GameRef = listing.turn.game
    b: BoardRef = listing.turn.before
    origin: Bits = bit(origin_of(code))
    kings: Bits = b.royal & b.side[b.turn]
    if listing.sifts and not (kings & (kings - 1) or origin & b.side[b.turn ^ 1]):
        if not kings:
            return True
        king: Int = target_of(code) if kings == origin else first(kings)
        occupied: Bits = (b.side[0] | b.side[1]) ^ origin | bit(target_of(code))
        is_attacked: Bool = walk_attackers(g, b, king, b.turn ^ 1, occupied) != 0
        if not is_attacked or g.attacks_are_checks:
            return not is_attacked
    make_bare_step(g, b, code, listing.turn.after)
    return is_listed(listing)


@inlined
def list_choices(listing: ListingRef, code: Code) -> cython.void:
    t: TurnRef = cython.address(listing.turn)
    if listing.routes_only:
        listing.out[0] = code
        listing.out += 1
        return
    while True:
        if play_turn(t, code) and is_listed(listing):
            listing.out[0] = code
            listing.out += 1
        code = next_choice(t)
        if not code or is_full(listing):
            return


@native
def passes_but_for_result(g: GameRef, b: BoardRef, side: Int, code: Code) -> Bool:
    """Does the route exist, and is it forbidden at most for its result?"""
    index: Int
    for index in range(g.hook_count[ROUTE_ALLOWED]):
        hook: HookRef = cython.address(g.hooks[ROUTE_ALLOWED][index])
        if not (hook.forbids_by_result or hook.test(hook, b, side, code)):
            return False
    return passes(g, ROUTE_EXISTS, b, side, code)


@native
def list_routes(listing: ListingRef, move: Codes, end: Codes) -> cython.void:
    """Add the routes' legal moves, one for each choice."""
    t: TurnRef = cython.address(listing.turn)
    g: GameRef = t.game
    b: BoardRef = t.before
    safe: Bits = listing.safe
    limited: Bool = g.hook_count[ROUTE_EXISTS] or g.hook_count[ROUTE_ALLOWED]
    judged: Bool = g.hook_count[RESULT_LEGAL] or g.hook_count[PLAYABLE]
    while move != end and not is_full(listing):
        code: Code = move[0]
        move += 1
        start: Codes = listing.out
        merit: Int = 0
        if listing.rating != cython.NULL:
            merit = listing.rating.test(listing.rating, b, t.side, code)
            if merit < listing.best:
                continue
        if limited and not (
            passes(g, ROUTE_EXISTS, b, t.side, code) and passes(g, ROUTE_ALLOWED, b, t.side, code)
        ):
            if listing.routes_only and passes_but_for_result(g, b, t.side, code):
                list_choices(listing, code)
            continue
        if safe & bit(target_of(code)) and (sort_of(code) == PLAIN or sort_of(code) == SPECIAL):
            listing.out[0] = code
            listing.out += 1
        elif (listing.defers or not judged) and is_bare_step(g, b, code):
            listing.out[0] = code
            listing.out += listing.defers or lists_bare_step(listing, code)
        else:
            list_choices(listing, code)
        if listing.out != start:
            listing.best = merit


@native
def list_continuations(listing: ListingRef, code: Code, index: Int) -> cython.void:
    """Add what the rules from this `index` on make of a capture."""
    g: GameRef = listing.turn.game
    routes = cython.declare(RouteList)
    hook: HookRef = cython.address(g.hooks[CONTINUATIONS][index])
    move: Codes = routes.codes
    b: BoardRef = listing.turn.before
    end: Codes = hook.continuations(hook, b, move, code)
    ends: Bits = checking_ends(g, b, code, listing.mated) if listing.mated else 0
    while move != end and not is_full(listing):
        if index + 1 < g.hook_count[CONTINUATIONS]:
            list_continuations(listing, move[0], index + 1)
        elif not listing.mated or (
            ends & bit(target_of(move[0])) and may_mate(g, b, move[0], listing.mated)
        ):
            list_routes(listing, move, move + 1)
        move += 1


@inlined
def allowed_targets(g: GameRef, b: BoardRef, origin: Int) -> Bits:
    """At least the targets of a man's quiet routes that no rule forbids."""
    found: Bits = EVERYWHERE
    index: Int
    for index in range(g.hook_count[ROUTE_ALLOWED] if g.prunes else 0):
        hook: HookRef = cython.address(g.hooks[ROUTE_ALLOWED][index])
        if hook.squares != cython.NULL:
            found &= hook.squares(hook, b, b.turn, origin)
    return found


@native
def list_man(listing: ListingRef, origin: Int, quiet_to: Bits, victims: Bits) -> cython.void:
    """Add one man's legal moves to `quiet_to`, and those that take `victims`. Not castling."""
    g: GameRef = listing.turn.game
    b: BoardRef = listing.turn.before
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    quiet_to &= allowed_targets(g, b, origin) if quiet_to else 0
    set_query(cython.address(query), origin, b.turn, quiet_to, victims & b.side[b.turn ^ 1])
    query.own_stepper = g.own_pawn_en_passant
    end: Codes = add_routes(g, b, move, cython.address(query))
    if move == end or not passes(g, MAY_ACT, b, b.turn, origin):
        return
    if not g.hook_count[CONTINUATIONS]:
        list_routes(listing, move, end)
        return
    while move != end and not is_full(listing):
        if capture_square(b, move[0]) != NOWHERE:
            list_continuations(listing, move[0], 0)
        else:
            list_routes(listing, move, move + 1)
        move += 1


@inlined
def list_evading(listing: ListingRef, origin: Int, evasions: EvasionsRef) -> cython.void:
    """`list_man`, without moves that surely leave his king in check."""
    g: GameRef = listing.turn.game
    b: BoardRef = listing.turn.before
    quiet_to: Bits = evading_targets(g, b, origin, evasions)
    list_man(listing, origin, quiet_to, evading_victims(g, b, origin, evasions))


@native
def castling_is_open(g: GameRef, b: BoardRef, code: Code) -> Bool:
    """The way is free, and the king neither starts in check nor passes through one."""
    king: Int = origin_of(code)
    rook: Int = third_of(code)
    home: Int = 4 + 56 * b.turn
    way: Int = 1 if target_of(code) & 7 == 6 else -1
    corner: Int = home + 3 if way > 0 else home - 4
    others: Bits = (b.side[0] | b.side[1] | closed_squares(b)) & ~bit(king) & ~bit(rook)
    if others & (G.between[home][corner] | bit(home) | bit(corner)):
        return False
    board = cython.declare(Board)
    ready: BoardRef = cython.address(board)
    copy_position(g, ready, b)
    ready.passant = 0
    empty_brief_slots(g, ready)
    toggle_man(ready, king, man_on(b, king))
    toggle_man(ready, rook, man_on(b, rook))
    toggle_man(ready, corner, man_on(b, rook))
    step: Int
    for step in range(2):
        toggle_man(ready, home + step * way, man_on(b, king))
        if step and not passes(g, CROSSING, ready, b.turn, route(home, home + way, home, PLAIN)):
            return False
        if in_check_in_general(g, ready, b.turn):
            return False
        toggle_man(ready, home + step * way, man_on(b, king))
    return passes(g, MAY_ACT, b, b.turn, king)


@inlined
def castling_route(king: Int, rook: Int, corner: Int) -> Code:
    return route(king, corner - 1 if corner & 7 else corner + 2, rook, SPECIAL)


@native
def list_castlings(listing: ListingRef) -> cython.void:
    g: GameRef = listing.turn.game
    b: BoardRef = listing.turn.before
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    end: Codes = move
    king: Int = 4 + 56 * b.turn
    kings: Bits = b.unmoved & castling_kings(g, b)
    rooks: Bits = b.unmoved & corners_of(b.turn) if kings & bit(king) else 0
    index: Int
    while rooks:
        end[0] = castling_route(king, first(rooks), first(rooks))
        end += 1
        rooks &= rooks - 1
    for index in range(g.hook_count[CASTLINGS]):
        hook: HookRef = cython.address(g.hooks[CASTLINGS][index])
        end = hook.continuations(hook, b, end, 0)
    while move != end and not is_full(listing):
        if castling_is_open(g, b, move[0]):
            list_routes(listing, move, move + 1)
        move += 1


@native
def list_further_route(listing: ListingRef, move: Codes) -> cython.void:
    """The man must be able to act for his own side, and a neutral for the side that plays."""
    g: GameRef = listing.turn.game
    b: BoardRef = listing.turn.before
    owner: Int = b.turn if b.side[b.turn] & bit(origin_of(move[0])) else b.turn ^ 1
    if not passes(g, MAY_ACT, b, owner, origin_of(move[0])):
        return
    if g.hook_count[CONTINUATIONS] and capture_square(b, move[0]) != NOWHERE:
        list_continuations(listing, move[0], 0)
    else:
        list_routes(listing, move, move + 1)


@native
def list_further_moves(listing: ListingRef, hook: HookRef) -> cython.void:
    b: BoardRef = listing.turn.before
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    end: Codes = hook.continuations(hook, b, move, 0)
    while move != end and not is_full(listing):
        if sort_of(move[0]) != PASS:
            list_further_route(listing, move)
        elif not listing.skips_pass:
            list_choices(listing, move[0])
        move += 1


@inlined
def list_special_moves(listing: ListingRef) -> cython.void:
    """Add the moves that `list_man` leaves out: castlings, exchanges and a pass."""
    g: GameRef = listing.turn.game
    index: Int
    listing.safe = 0
    if listing.turn.before.unmoved or g.hook_count[CASTLINGS]:
        list_castlings(listing)
    for index in range(g.hook_count[FURTHER_MOVES]):
        list_further_moves(listing, cython.address(g.hooks[FURTHER_MOVES][index]))


@native
def list_men(listing: ListingRef) -> cython.void:
    men: Bits = listing.turn.before.side[listing.turn.side]
    while men and not is_full(listing):
        list_man(listing, first(men), EVERYWHERE, EVERYWHERE)
        men &= men - 1
    list_special_moves(listing)


@native
def watch_own_king(g: GameRef, b: BoardRef, watch: WatchRef) -> Bool:
    """Can `safe_targets` be used? It needs a lone royal man whom no walk attacks."""
    kings: Bits = b.royal & b.side[b.turn]
    occupied: Bits = b.side[0] | b.side[1]
    if (
        not (g.checks_are_attacks and (g.quiet_moves_spare_others or g.foresees_effects))
        or not kings
        or kings & (kings - 1)
    ):
        return False
    if g.hook_count[RESULT_LEGAL] or g.hook_count[PLAYABLE]:
        return False
    if walk_attackers(g, b, first(kings), b.turn ^ 1, occupied):
        return False
    watch_square(g, b, first(kings), b.turn ^ 1, occupied, watch)
    return True


@inlined
def safe_targets(g: GameRef, b: BoardRef, origin: Int, watch: WatchRef) -> Bits:
    """Where a man's move needs no test: it has no choices, and lets no walk attack his king.

    A neutral man attacks for the other side, and so may a man who changes colour.
    """
    if (watch.leaving | b.royal) & bit(origin):
        return 0
    safe: Bits = ~watch.entering & ~g.walks[b.on[origin]].promoting
    safe &= ~eventful_now(g, b, origin)
    may_turn: Bool = b.side[b.turn ^ 1] & bit(origin) != 0 or not has_calm_moves(g)
    hostile: Bits = EVERYWHERE if may_turn else watch.occupied
    if not g.captures_only_capture:
        safe &= ~watch.occupied
    return safe & ~(hostile & posts_against(g, b, origin, b.turn ^ 1, watch))


@native
def keep_best(g: GameRef, b: BoardRef, start: Codes, end: Codes) -> Codes:
    """Of the legal moves, those that the rules of choice leave."""
    index: Int
    for index in range(g.hook_count[MERIT]):
        hook: HookRef = cython.address(g.hooks[MERIT][index])
        best: Int = -FAR
        out: Codes = start
        move: Codes = start
        while move != end:
            merit: Int = hook.test(hook, b, b.turn, move[0])
            if merit > best:
                best, out = merit, start
            if merit == best:
                out[0] = move[0]
                out += 1
            move += 1
        end = out
    return end


@inlined
def must_choose(g: GameRef, side: Int) -> Bool:
    """A rule of choice has in its `options` the side that it binds."""
    index: Int
    sides: Int = 0
    for index in range(g.hook_count[MERIT]):
        sides |= 1 << g.hooks[MERIT][index].options
    return sides >> side & 1


@inlined
def next_mover(listing: ListingRef, men: Bits) -> Int:
    """Under a rating by origin, the best of `men`, or NOWHERE if a better one has a move."""
    rating: HookRef = listing.rating
    if rating == cython.NULL or not rating.mark:
        return first(men)
    best: Int = listing.best
    found: Int = NOWHERE
    while men:
        code: Code = route(first(men), first(men), first(men), PLAIN)
        merit: Int = rating.test(rating, listing.turn.before, listing.turn.side, code)
        if merit >= best:
            best, found = merit, first(men)
        men &= men - 1
    return found


@native
def generate_in_general(g: GameRef, b: BoardRef, out: Codes) -> Codes:
    room = cython.declare(Listing)
    watch = cython.declare(Watch)
    listing: ListingRef = begin_listing(cython.address(room), g, b, out, MAX_MOVES)
    listing.rating, listing.best = g.route_ratings[b.turn], -FAR
    listing.sifts = g.checks_are_attacks
    watched: Bool = watch_own_king(g, b, cython.address(watch))
    evasions = cython.declare(Evasions)
    evasions.movers = EVERYWHERE
    if not watched:
        find_evasions(g, b, cython.address(evasions))
    men: Bits = b.side[b.turn]
    while men:
        origin: Int = next_mover(listing, men)
        if origin == NOWHERE:
            break
        listing.safe = safe_targets(g, b, origin, cython.address(watch)) if watched else 0
        list_evading(listing, origin, cython.address(evasions))
        men ^= bit(origin)
    list_special_moves(listing)
    if is_full(listing):
        g.overflowed = True
    return keep_best(g, b, out, listing.out) if must_choose(g, b.turn) else listing.out


@native
def generate_candidates(g: GameRef, b: BoardRef, out: Codes) -> Codes:
    """Moves among which are all legal ones. `make_candidate` tells which those are."""
    if must_choose(g, b.turn):
        return generate_in_general(g, b, out)
    room = cython.declare(Listing)
    listing: ListingRef = begin_candidates(cython.address(room), g, b, out)
    evasions = cython.declare(Evasions)
    find_evasions(g, b, cython.address(evasions))
    men: Bits = b.side[b.turn]
    while men:
        list_evading(listing, first(men), cython.address(evasions))
        men &= men - 1
    list_special_moves(listing)
    g.overflowed = g.overflowed or is_full(listing)
    return listing.out


@native
def make_candidate(g: GameRef, b: BoardRef, code: Code, after: BoardRef) -> Bool:
    """Make one of `generate_candidates`. False if it is illegal."""
    turn = cython.declare(Turn)
    if not (g.hook_count[RESULT_LEGAL] or g.hook_count[PLAYABLE]) and is_bare_step(g, b, code):
        make_bare_step(g, b, code, after)
        return not in_check_in_general(g, after, b.turn)
    t: TurnRef = begin_turn(cython.address(turn), g, b, b.turn, after)
    return play_turn(t, code) and is_legal(t)


@native
def first_legal_move(g: GameRef, b: BoardRef, found: Codes, skips_pass: Bool) -> Bool:
    """A rule of choice always leaves a move, and is not asked. The man who had a move the last time
    is tried first, and then the royal men."""
    room = cython.declare(Listing)
    listing: ListingRef = begin_listing(cython.address(room), g, b, found, 1)
    listing.sifts, listing.skips_pass = g.checks_are_attacks, skips_pass
    men: Bits = b.side[b.turn]
    evasions = cython.declare(Evasions)
    find_evasions(g, b, cython.address(evasions))
    while men:
        likely: Bits = (men & g.last_mobile) or (men & b.royal) or men
        origin: Int = first(likely)
        list_evading(listing, origin, cython.address(evasions))
        if is_full(listing):
            g.last_mobile = bit(origin) if g.prunes else 0
            return True
        men ^= bit(origin)
    list_special_moves(listing)
    return is_full(listing)


@native
def lists_a_move(g: GameRef, b: BoardRef) -> Bool:
    code = cython.declare(Code)
    return first_legal_move(g, b, cython.address(code), g.pass_is_extra)


@native
def has_legal_move(g: GameRef, b: BoardRef) -> Bool:
    return has_flight(g, b) or lists_a_move(g, b)


@native
def make_remembered(g: GameRef, b: BoardRef, code: Code, after: BoardRef) -> Bool:
    """Make a move from another position, if it is legal here. Only plain routes are tried."""
    room = cython.declare(Listing)
    found = cython.declare(Code)
    target: Bits = bit(target_of(code))
    if not b.side[b.turn] & bit(origin_of(code)) or must_choose(g, b.turn):
        return False
    listing: ListingRef = begin_listing(cython.address(room), g, b, cython.address(found), 1)
    listing.turn.after = after
    list_man(listing, origin_of(code), target, target)
    return is_full(listing) and found == code
