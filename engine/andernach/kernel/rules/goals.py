"""The last plies under any rules: mate or stalemate in one."""

import cython

from andernach.kernel.board.geometry import G, attacks_of
from andernach.kernel.board.state import closed_squares
from andernach.kernel.native import (
    BOUND_NEEDS,
    BOUND_RETRACE,
    EVERYWHERE,
    EXCUSES_MATE,
    FAIRY,
    IMMOBILE,
    KING,
    MATE_COUNTS,
    MAX_MOVES,
    MOST_STEP_NEEDS,
    PAWN,
    PLAYABLE,
    ROUTES,
    ROYAL,
    Bits,
    BoardRef,
    Bool,
    Codes,
    GameRef,
    Int,
    Listing,
    ListingRef,
    Man,
    SearchRef,
    TurnRef,
    Unguarded,
    UnguardedRef,
    WalkRef,
    Wanted,
    WatchRef,
    bit,
    first,
    inlined,
    native,
)
from andernach.kernel.rules.check import in_check_in_general
from andernach.kernel.rules.foresight import eventful_now, rerouted_checks
from andernach.kernel.rules.legal_moves import (
    begin_listing,
    generate_in_general,
    has_legal_move,
    is_full,
    list_man,
    list_special_moves,
    lists_a_move,
    must_choose,
)
from andernach.kernel.rules.routes import passes, walk_attackers, walk_of
from andernach.kernel.rules.turn import make_in_general
from andernach.kernel.rules.watch import (
    all_flights,
    has_flight,
    posts_against,
    watch_square,
)
from andernach.kernel.runtime.clock import count_work


@inlined
def is_mating_check(g: GameRef, b: BoardRef) -> Bool:
    if not in_check_in_general(g, b, b.turn):
        return False
    return not g.hook_count[EXCUSES_MATE] or not passes(g, EXCUSES_MATE, b, b.turn, 0)


@inlined
def is_immobile(g: GameRef, b: BoardRef) -> Bool:
    return passes(g, IMMOBILE, b, b.turn, 0) if g.hook_count[IMMOBILE] else not has_legal_move(g, b)


@inlined
def is_lost(g: GameRef, b: BoardRef) -> Bool:
    """Mate within another goal. What a rule asks further of a plain mate does not bear on it."""
    return is_mating_check(g, b) and is_immobile(g, b)


@native
def is_mated(g: GameRef, b: BoardRef) -> Bool:
    if g.mate_decided_sides >> b.turn & 1:
        return is_mating_check(g, b) and passes(g, MATE_COUNTS, b, b.turn, 0)
    return is_lost(g, b) and passes(g, MATE_COUNTS, b, b.turn, 0)


@native
def is_stalemated(g: GameRef, b: BoardRef) -> Bool:
    """Most positions leave a move, so that is asked first, unless a rule makes it a search."""
    if g.hook_count[PLAYABLE] or g.hook_count[IMMOBILE]:
        return not has_flight(g, b) and not is_mating_check(g, b) and is_immobile(g, b)
    if g.last_mobile & b.side[b.turn] & ~b.royal:  # the king had no flight the last time
        return not lists_a_move(g, b) and not is_mating_check(g, b)
    return not has_legal_move(g, b) and not is_mating_check(g, b)


@inlined
def at_goal_in_general(g: GameRef, b: BoardRef) -> Bool:
    return is_mated(g, b) if g.to_mate else is_stalemated(g, b)


@native
def shows_diagram(g: GameRef, b: BoardRef) -> Bool:
    """What the men remember does not count."""
    diagram: BoardRef = cython.address(g.diagram)
    men: Bits = b.side[0] | b.side[1]
    if b.side[0] != diagram.side[0] or b.side[1] != diagram.side[1]:
        return False
    while men:
        square: Int = first(men)
        marks: Man = 0 if g.simple else (b.marks[square] ^ diagram.marks[square]) << 16
        marks &= ~ROYAL if b.on[square] == KING else -1  # a diagram does not show a common king
        if marks & g.trait_marks or b.on[square] != diagram.on[square]:
            return False
        men &= men - 1
    return True


@native
def turn_reaches_goal(t: TurnRef) -> Bool:
    """A neutral man who has just moved is the likeliest to have a move."""
    moved: Bits = t.after.side[0] & t.after.side[1] & ~(t.before.side[0] & t.before.side[1])
    if moved and t.game.prunes:
        t.game.last_mobile = moved
    return at_goal_in_general(t.game, t.after)


@inlined
def begin_needs(g: GameRef, b: BoardRef, needs: UnguardedRef) -> cython.void:
    """The squares that a move with no effects must come to attack: see `meeting_needs`."""
    them: Int = b.turn ^ 1
    kings: Bits = b.royal & b.side[them]
    occupied: Bits = b.side[0] | b.side[1]
    needs.checks = False
    needs.count, needs.unseen, needs.others = 0, 0, occupied & ~kings
    needs.steppers, needs.steps, needs.neutrals = 0, 0, 0
    is_foreseen: Bool = g.checks_are_attacks and (g.quiet_moves_spare_others or g.foresees_effects)
    if not (is_foreseen or g.foresees_checks or g.left_behind) or kings & (kings - 1) or not kings:
        return
    if kings & b.side[b.turn]:  # a neutral king can walk into the mate
        return
    needs.king, needs.unseen = first(kings), all_flights(g, b, them)
    turncoats: Bits = b.side[them] & ~b.side[b.turn] & ~kings if g.only_checks_recolour else 0
    while turncoats:  # what one of them might attack after a change of colour is no need
        w: WalkRef = walk_of(g, b.on[first(turncoats)])
        needs.unseen &= ~w.sight[b.turn & w.sided][first(turncoats)]
        turncoats &= turncoats - 1
    if g.men_step_freely and not g.to_mate:
        needs.steppers = b.side[them] & ~b.side[b.turn] & ~kings
    if g.to_mate and not walk_attackers(g, b, first(kings), b.turn, occupied):
        watch_square(g, b, first(kings), b.turn, occupied, cython.address(needs.watches[0]))
        needs.count, needs.checks = 1, True
    neutrals: Bits = b.side[0] & b.side[1] if g.men_step_freely else 0
    if neutrals and (needs.checks or not walk_attackers(g, b, first(kings), b.turn, occupied)):
        needs.neutrals = neutrals


@inlined
def short_step(g: GameRef, b: BoardRef, origin: Int, side: Int) -> Bits:
    """Empty squares that a man reaches without crossing another, and without promoting."""
    w: WalkRef = walk_of(g, b.on[origin])
    steps: Bits = w.leaps[origin] | (w.slides[origin] & G.empty[KING][origin])
    if b.on[origin] == PAWN:
        steps = w.landings[side][origin] & bit((origin + 8 - 16 * side) & 63)
        steps &= EVERYWHERE if 8 <= origin < 56 else 0
    return steps & ~(b.side[0] | b.side[1] | closed_squares(b))


@native
def add_step_need(g: GameRef, b: BoardRef, needs: UnguardedRef) -> Bool:
    """Find one more man with a legal step. A stalemating move takes him, or fills the square, or
    makes a walk attack his king after the step."""
    while needs.steppers and needs.steps < MOST_STEP_NEEDS:
        origin: Int = first(needs.steppers)
        needs.steppers &= needs.steppers - 1
        steps: Bits = short_step(g, b, origin, b.turn ^ 1) & ~g.walks[b.on[origin]].promoting
        if not steps:
            continue
        occupied: Bits = (b.side[0] | b.side[1]) ^ bit(origin) | bit(first(steps))
        if not walk_attackers(g, b, needs.king, b.turn, occupied):
            watch: WatchRef = cython.address(needs.watches[needs.count])
            watch_square(g, b, needs.king, b.turn, occupied, watch)
            watch.entering |= bit(origin) | bit(first(steps))
            needs.count += 1
            needs.steps += 1
            return True
    return False


@inlined
def add_need(g: GameRef, b: BoardRef, needs: UnguardedRef) -> Bool:
    """Find one more flight that is not yet attacked. They are looked for only when needed."""
    while needs.unseen:
        flight: Int = first(needs.unseen)
        needs.unseen &= needs.unseen - 1
        if not walk_attackers(g, b, flight, b.turn, needs.others | bit(flight)):
            watch: WatchRef = cython.address(needs.watches[needs.count])
            watch_square(g, b, flight, b.turn, needs.others | bit(flight), watch)
            watch.entering |= 0 if g.kings_take_freely else bit(flight)
            needs.count += 1
            return True
    return needs.steppers != 0 and add_step_need(g, b, needs)


@inlined
def walk_targets(g: GameRef, b: BoardRef, origin: Int) -> Bits:
    """At least the squares on which a man can land."""
    kind: Int = b.on[origin]
    if g.hook_count[ROUTES]:
        return EVERYWHERE
    if PAWN < kind < FAIRY:
        return attacks_of(kind, b.turn, origin, b.side[0] | b.side[1])
    return g.walks[kind].landings[b.turn & g.walks[kind].sided][origin]


@inlined
def posts_or_promotions(g: GameRef, b: BoardRef, origin: Int, watch: WatchRef) -> Bits:
    promotions: Bits = g.walks[b.on[origin]].promoting & g.promoted_sources[b.turn][watch.square]
    return posts_against(g, b, origin, b.turn, watch) | promotions


@inlined
def meeting_needs(g: GameRef, b: BoardRef, origin: Int, needs: UnguardedRef, targets: Bits) -> Bits:
    """Of `targets`, where a man may land to reach the goal, if his move has no effects.

    After it a walk attacks the king, in a mate, and each flight is attacked or occupied. For each
    such square that is not attacked yet, the man must attack it himself or make another do so.
    """
    index: Int = 0
    eventful: Bits = 0 if g.only_checks_recolour else eventful_now(g, b, origin)
    if g.foresees_checks and needs.checks:
        eventful |= rerouted_checks(g, b, origin)
    if g.promoted_sources[0][0] == EVERYWHERE:
        eventful |= g.walks[b.on[origin]].promoting
    eventful &= targets
    targets &= ~eventful
    while targets and (index < needs.count or add_need(g, b, needs)):
        watch: WatchRef = cython.address(needs.watches[index])
        helping: Bits = watch.leaving
        if g.left_behind:
            w: WalkRef = walk_of(g, g.left_behind)
            helping |= w.sources[b.turn & w.sided][watch.square]
        if not helping & bit(origin):
            targets &= watch.entering | posts_or_promotions(g, b, origin, watch)
        index += 1
    return targets | eventful


@inlined
def checking_captures(g: GameRef, b: BoardRef, origin: Int, needs: UnguardedRef) -> Bits:
    """At least the squares on which a man's capture by a plain route may check.

    If the victim at most returns as he was, he can help the check only as a neutral or a hurdle.
    """
    watch: WatchRef = cython.address(needs.watches[0])
    if not (needs.checks and g.captures_only_return_victim) or watch.leaving & bit(origin):
        return EVERYWHERE
    if not g.captures_only_capture and watch.entering:
        return EVERYWHERE
    neutrals: Bits = 0 if g.captures_only_capture else b.side[0] & b.side[1]
    if g.flips_capture and not (b.royal | b.side[b.turn ^ 1]) & bit(origin):
        return neutrals  # he joins the other side
    return posts_or_promotions(g, b, origin, watch) | neutrals


@native
def closing_captures(
    g: GameRef, b: BoardRef, origin: Int, needs: UnguardedRef, victims: Bits
) -> Bits:
    """Of `victims`, who may return, those whose capture by a plain route may take every flight.

    One who is not neutral can block one flight, or be a hurdle for an attack on any.
    """
    index: Int = needs.checks
    unknown: Bits = victims & b.side[b.turn]
    if g.promoted_sources[0][0] == EVERYWHERE:
        unknown |= victims & g.walks[b.on[origin]].promoting
    nearly: Bits = victims
    while nearly and (index < needs.count or add_need(g, b, needs)):
        watch: WatchRef = cython.address(needs.watches[index])
        if index >= needs.count - needs.steps:
            break
        if not (watch.leaving & bit(origin) or watch.entering & ~bit(watch.square)):
            posts: Bits = posts_or_promotions(g, b, origin, watch)
            nearly, victims = (nearly & posts) | victims, victims & posts
        index += 1
    return nearly | unknown


@native
def list_goal_moves(s: SearchRef, listing: ListingRef, wanted: Wanted) -> cython.void:
    g: GameRef = listing.turn.game
    b: BoardRef = listing.turn.before
    needs = cython.declare(Unguarded)
    begin_needs(g, b, cython.address(needs))
    listing.wanted = wanted
    if needs.checks and g.checks_are_attacks and g.moves_have_no_effects:
        listing.mated = b.royal & b.side[b.turn ^ 1]
    returns: Bool = g.captures_only_return_victim and not g.captures_only_capture
    returns = returns and g.kings_step_freely
    empty: Bits = ~(b.side[0] | b.side[1])
    theirs: Bits = b.side[b.turn ^ 1]
    men: Bits = b.side[b.turn]
    while men and not is_full(listing):
        origin: Int = first(men)
        men &= men - 1
        w: WalkRef = walk_of(g, b.on[origin])
        targets: Bits = walk_targets(g, b, origin)
        passing: Bool = b.passant != 0 and (w.takes_en_passant or g.hook_count[ROUTES] != 0)
        victims: Bits = theirs if w.captures_aside or passing else theirs & targets
        if victims and not (w.captures_aside or passing):
            victims &= checking_captures(g, b, origin, cython.address(needs))
            if victims and returns:
                victims = closing_captures(g, b, origin, cython.address(needs), victims)
        plain: Bool = g.captures_only_capture or g.only_checks_recolour
        plain = plain and not (w.captures_aside or passing)
        targets &= empty | (victims if plain else 0) | (bit(origin) if g.hook_count[ROUTES] else 0)
        if needs.neutrals & bit(origin) and w.retraces:
            # The reply that takes a quiet move back is legal, for no walk attacks the king now.
            targets &= ~empty
            s.fired[BOUND_RETRACE] += 1
        hopes: Bits = meeting_needs(g, b, origin, cython.address(needs), targets)
        if hopes != targets:
            s.fired[BOUND_NEEDS] += 1
        victims &= hopes if plain else EVERYWHERE
        if hopes | victims or passing:
            list_man(listing, origin, EVERYWHERE if passing else hopes, victims)
    list_special_moves(listing)


@native
def goal_moves_in_general(s: SearchRef, b: BoardRef, every: Bool) -> Codes:
    """Write at `s.top` the moves that reach the goal at once: all of them, or only the first."""
    g: GameRef = cython.address(s.game)
    room = cython.declare(Listing)
    chooses: Bool = must_choose(g, b.turn)
    count_work(s, 4 if g.quiet_moves_spare_others and g.checks_are_attacks else 32)
    begin_listing(cython.address(room), g, b, s.top, MAX_MOVES if every else 1)
    list_goal_moves(s, cython.address(room), turn_reaches_goal)
    if is_full(cython.address(room)) and every:
        g.overflowed = True
    if room.out == s.top or not chooses:
        return room.out
    move: Codes = s.top
    out: Codes = s.top
    end: Codes = generate_in_general(g, b, move)
    while move != end and (every or out == s.top):
        make_in_general(g, b, move[0], cython.address(room.after))
        if at_goal_in_general(g, cython.address(room.after)):
            out[0] = move[0]
            out += 1
        move += 1
    return out
