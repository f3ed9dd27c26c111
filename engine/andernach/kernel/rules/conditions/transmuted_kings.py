"""A king in check, or any man who is attacked, moves in another way.

`options` is the set of sides for which it holds. `slot` is 0 if it holds for their kings, 1 if for
all their men, and 2 if those may also start from other squares.
"""

from typing import Any

import cython

from andernach.kernel.board.men import as_colour, as_kind, colour_of, is_royal, man_on, men_of_kind
from andernach.kernel.board.move_code import origin_of, route, sort_of, target_of
from andernach.kernel.native import (
    ARRIVES,
    EN_PASSANT,
    EVERYWHERE,
    EXCHANGE,
    EXCHANGES,
    FATES,
    LEAVES,
    MAY_ACT,
    MAY_TRANSFORM,
    NOWHERE,
    PLAIN,
    PLAYABLE,
    REROUTES_ONLY_KINGS,
    ROUTE_ALLOWED,
    ROUTE_EXISTS,
    ROUTES,
    ROYAL,
    TRANSFORMED,
    Bits,
    BoardRef,
    Bool,
    Code,
    Codes,
    GameRef,
    HookRef,
    Int,
    Man,
    RouteList,
    RouteQuery,
    RouteQueryRef,
    TurnRef,
    bit,
    first,
    inlined,
    native,
)
from andernach.kernel.rules.check import kills
from andernach.kernel.rules.conditions.game_array_walks import man_at_home
from andernach.kernel.rules.conditions.home_squares import home_square, is_concerned
from andernach.kernel.rules.conditions.other_starts import needed_starts, routes_from_other_starts
from andernach.kernel.rules.observers import add_heeded_routes, passes_below, passes_heeded
from andernach.kernel.rules.routes import (
    add_later_routes,
    add_other_walk,
    capture_square,
    fairies_in_sight,
    is_among,
    is_castling,
    passes,
    set_query,
    takes_royal,
    walk_attackers,
    walk_has_route,
    without_repeats,
)
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import chosen_square, mover_of, note, put
from andernach.model.rule_row import CHECKS, KINGS, QUIET, Sort

LENDING_ORDER = cython.declare(Int, 0x342516)  # the orthodox kinds, a digit each, the first lowest
D4_AND_D5 = cython.declare(Bits, 0x808000000)


@native
def is_valid_attack(hook: HookRef, b: BoardRef, attacker: Int, side: Int, square: Int) -> Bool:
    """Is the man able and allowed to make the capture, without any rule of this family?"""
    g: GameRef = hook.game
    code: Code = route(attacker, square, square, PLAIN)
    if hook.slot:  # under Transmission Menace he need only have the route
        return passes(g, ROUTE_EXISTS, b, side, code)
    only_walk: Int = g.only_walk
    g.only_walk, g.untransmuted = 0, True
    is_valid: Bool = (
        passes(g, ROUTE_EXISTS, b, side, code)
        and passes_heeded(hook, MAY_ACT, b, side, attacker)
        and passes_heeded(hook, ROUTE_ALLOWED, b, side, code)
        and (not (g.judges_attacks and b.royal & bit(square)) or kills(g, b, side, code))
    )
    g.only_walk, g.untransmuted = only_walk, False
    return is_valid


@native
def attacks_by_walk(hook: HookRef, b: BoardRef, query: RouteQueryRef, kind: Int) -> Bool:
    """Has the man one of the wanted captures as a `kind`, or with 0 as any? Not en passant."""
    g: GameRef = hook.game
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    only_walk: Int = g.only_walk
    g.only_walk, g.untransmuted = kind, True
    end: Codes = add_heeded_routes(hook, b, move, query)
    g.only_walk, g.untransmuted = only_walk, False
    while move != end and sort_of(move[0]) == EN_PASSANT:
        move += 1
    return move != end


@native
def borrowed_attacks(hook: HookRef, b: BoardRef, square: Int, side: Int) -> Bits:
    """`lent_kinds`, where the men of `side` may have other walks than their own."""
    room = cython.declare(RouteQuery)
    men: Bits = b.side[side] & ~bit(square)
    kinds: Bits = 0
    kind: Int
    while men:
        man: Int = first(men)
        men &= men - 1
        query: RouteQueryRef = set_query(cython.address(room), man, side, 0, bit(square))
        if attacks_by_walk(hook, b, query, 0) and is_valid_attack(hook, b, man, side, square):
            for kind in range(1, hook.game.walk_count):
                kinds |= bit(kind) if attacks_by_walk(hook, b, query, kind) else 0
    return kinds


@inlined
def lent_kinds(hook: HookRef, b: BoardRef, origin: Int, side: Int) -> Bits:
    """The walks by which men attack him and could take him, with a bit for each."""
    g: GameRef = hook.game
    if not (hook.slot or b.royal & bit(origin)) or not hook.options >> side & 1 or g.untransmuted:
        return 0
    if g.lends_walks or hook.slot == 2:
        return borrowed_attacks(hook, b, origin, side ^ 1)
    men: Bits = walk_attackers(g, b, origin, side ^ 1, b.side[0] | b.side[1])
    kinds: Bits = 0
    while men:
        if is_valid_attack(hook, b, first(men), side ^ 1, origin):
            kinds |= bit(b.on[first(men)])
            men &= ~men_of_kind(b, b.on[first(men)])
        else:
            men &= men - 1
    return kinds


@native
def transmuted_routes(hook: HookRef, b: BoardRef, out: Codes, query: RouteQueryRef) -> Codes:
    """`mark` is 1 if he keeps his own walk. `area` has a bit for each kind that a vaulter takes."""
    kinds: Bits = lent_kinds(hook, b, query.origin, query.side)
    if not kinds:
        return cython.NULL  # type: ignore[no-any-return]
    end: Codes = add_later_routes(hook, b, out, query.lent, query) if hook.mark else out
    kinds = hook.area if hook.area else kinds
    while kinds:
        end = add_other_walk(hook.game, b, out, end, first(kinds), query.origin, query)
        kinds &= kinds - 1
    return end


@inlined
def transferred_kind(g: GameRef, b: BoardRef, origin: Int, side: Int, kind: Int) -> Int:
    """Under Power Transfer a lent walk gives way to that of the man on its home. 0 for a hole."""
    index: Int
    for index in range(g.hook_count[ROUTES]):
        hook: HookRef = cython.address(g.hooks[ROUTES][index])
        if hook.lenders == man_at_home and is_concerned(hook, man_on(b, origin)):
            man: Man = as_kind(man_on(b, origin), kind)
            home: Int = home_square(hook, man, side, origin, b, route(origin, origin, 0, PLAIN))
            return 0 if home == NOWHERE else b.on[home] or kind
    return kind


@native
def transmitted_routes(hook: HookRef, b: BoardRef, out: Codes, query: RouteQueryRef) -> Codes:
    has_borrowed: Bool = query.lent != 0 and hook.game.lends_walks
    kinds: Bits = 0 if has_borrowed else lent_kinds(hook, b, query.origin, query.side)
    if not kinds:
        return cython.NULL  # type: ignore[no-any-return]
    end: Codes = add_later_routes(hook, b, out, query.lent, query)
    while kinds:
        kind: Int = transferred_kind(hook.game, b, query.origin, query.side, first(kinds))
        if kind:
            end = without_repeats(b, out, end, add_later_routes(hook, b, end, kind, query))
        kinds &= kinds - 1
    return end


@native
def gives_route(hook: HookRef, b: BoardRef, side: Int, code: Code, kind: Int) -> Bool:
    """Has its man this move as a `kind`, under the rules that act later?"""
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    victim: Int = capture_square(b, code)
    victims: Bits = 0 if victim == NOWHERE else bit(victim)
    quiet_to: Bits = 0 if victims else bit(target_of(code))
    set_query(cython.address(query), origin_of(code), side, quiet_to, victims)
    end: Codes = add_later_routes(hook, b, routes.codes, kind, cython.address(query))
    return is_among(b, code, routes.codes, end)


@inlined
def first_lender(kinds: Bits) -> Int:
    order: Int = LENDING_ORDER
    while order and not kinds & bit(order & 15):
        order >>= 4
    return order & 15 or first(kinds)


@native
def transmitted_kind(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """The first lent walk that gives the move, unless his own does."""
    origin: Int = origin_of(code)
    kinds: Bits = lent_kinds(hook, b, origin, side)
    if not kinds or gives_route(hook, b, side, code, 0):
        return 0
    while kinds:
        kind: Int = transferred_kind(hook.game, b, origin, side, first_lender(kinds))
        if kind and gives_route(hook, b, side, code, kind):
            return kind
        kinds ^= bit(first_lender(kinds))
    return 0


@native
def takes_first_start(hook: HookRef, t: TurnRef) -> Bool:
    """Two other starts that lead to one capture make one move, from the lower file."""
    index: Int
    for index in range(t.game.hook_count[ROUTES] if t.via != NOWHERE else 0):
        other: HookRef = cython.address(t.game.hooks[ROUTES][index])
        if other.routes == routes_from_other_starts:
            starts: Bits = needed_starts(other, t.before, t.side, t.code)
            return not starts or t.via == first(starts & D4_AND_D5 or starts)
    return True


@native
def castles_with_own_walk(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return not (is_castling(code) and lent_kinds(hook, b, origin_of(code), side))


@native
def men_of_lent_kinds(hook: HookRef, b: BoardRef, side: Int, origin: Int) -> Bits:
    """With the man himself, so that there is one if he has been lent any."""
    kinds: Bits = lent_kinds(hook, b, origin, side)
    if not kinds:
        return 0
    found: Bits = men_of_kind(b, b.on[origin]) if hook.mark else bit(origin)
    kinds = hook.area if hook.area else kinds
    while kinds:
        found |= men_of_kind(b, first(kinds))
        kinds &= kinds - 1
    return found


@native
def transmuted_rerouted(hook: HookRef, b: BoardRef, side: Int, square: Int) -> Bits:
    if hook.slot:
        return EVERYWHERE
    kings: Bits = b.royal & b.side[side]
    attacked: Bool = (
        kings != 0
        and walk_attackers(hook.game, b, first(kings), side ^ 1, b.side[0] | b.side[1]) != 0
    )
    return kings if attacked or kings & (kings - 1) or hook.game.lends_walks else 0


@native
def transmuted_checks(hook: HookRef, b: BoardRef, side: Int, origin: Int) -> Bits:
    """None, if this man's quiet move is sure to leave no walk attacking his own king."""
    kings: Bits = b.royal & b.side[side]
    occupied: Bits = b.side[0] | b.side[1]
    if not kings:
        return 0
    if kings & (kings - 1) or (kings | b.side[side ^ 1]) & bit(origin):
        return EVERYWHERE
    king: Int = first(kings)
    if fairies_in_sight(hook.game, b, king, side ^ 1):
        return EVERYWHERE
    return EVERYWHERE if walk_attackers(hook.game, b, king, side ^ 1, occupied ^ bit(origin)) else 0


@native
def become_common_man(t: TurnRef, kind: Int) -> cython.void:
    """The move names his new kind alone, even if he is neutral."""
    man: Man = as_kind(mover_of(t), kind)
    man = man ^ ROYAL if is_royal(man) else man
    put(t, t.at, man)
    note(t, TRANSFORMED, t.at, as_colour(man, t.side), 0, 0)


@native
def become_checker(hook: HookRef, t: TurnRef) -> Bool:
    """`mark` is 1 if he stays a king when he takes one: that is only a check being judged."""
    if colour_of(t.piece) == t.side ^ 1 or (hook.mark and takes_royal(t.before, t.code)):
        return True
    rest: Bits = lent_kinds(hook, t.before, t.origin, t.side)
    kinds: Bits = 0
    while rest:
        if walk_has_route(t.game, t.before, first(rest), t.origin, t.side, t.code):
            kinds |= bit(first(rest))
        rest &= rest - 1
    if kinds and t.at != NOWHERE:
        become_common_man(t, chosen_square(t, kinds, False))
    return True


@native
def become_partner(hook: HookRef, t: TurnRef) -> Bool:
    kind: Int = t.before.on[t.target]
    if lent_kinds(hook, t.before, t.origin, t.side) & bit(kind):
        become_common_man(t, kind)
    return True


@inlined
def king_can_act(hook: HookRef, b: BoardRef, side: Int, king: Int) -> Bool:
    """A rule that forbids him even a move on the spot forbids him every move."""
    on_the_spot: Code = route(king, king, king, PLAIN)
    is_able: Bool = passes(hook.game, MAY_ACT, b, side, king)
    return is_able and passes_below(hook, ROUTE_ALLOWED, b, side, on_the_spot)


@native
def checked_king_moves(hook: HookRef, t: TurnRef) -> Bool:
    if t.piece and colour_of(t.piece) == t.side ^ 1:
        return True
    kings: Bits = t.before.royal & t.before.side[t.side]
    kings &= ~bit(t.origin) if sort_of(t.code) <= EXCHANGE else EVERYWHERE
    while kings and not (
        lent_kinds(hook, t.before, first(kings), t.side)
        and king_can_act(hook, t.before, t.side, first(kings))
    ):
        kings &= kings - 1
    return not kings


def install_transmuted_kings(setup: Setup, rule: Any) -> None:
    sides = {"White": 1, "Black": 2}.get(rule.name[:5], 3)
    setup.g.judges_attacks, setup.g.lends_walks = setup.spec.judges_attacks, setup.spec.lends_walks
    family = rule.row.code.partition(".")[2]
    hook: HookRef = setup.hook(ROUTES, sides)
    hook.routes, hook.squares = transmuted_routes, transmuted_rerouted
    hook.alike = men_of_lent_kinds
    hook.area = sum({1 << setup.spec.numbers[kind] for kind in rule.all_kinds})
    hook.mark = family not in ("TransmutedKings", "SuperTransmutingKing")
    hook.slot = family == "TransmissionMenace"
    if hook.slot:
        hook.routes = transmitted_routes
        if any(it.row.file == "other_starts" for it in setup.spec.rules):
            hook.slot, hook.kind = 2, transmitted_kind
            setup.hook(ARRIVES, sides).step = takes_first_start
    if not (hook.mark or setup.others_give(CHECKS)):
        setup.hook(ROUTE_EXISTS, sides).test = castles_with_own_walk  # an attack may be no check
    if family == "SuperTransmutingKing":
        has_rebirth = any(it.row.sort is Sort.REBIRTH for it in setup.spec.rules)
        hook = setup.hook(LEAVES, sides)
        hook.step, hook.mark = become_checker, setup.spec.judges_attacks and not has_rebirth
        setup.hook(EXCHANGES, sides).step = become_partner
        setup.hook(PLAYABLE, sides).step = checked_king_moves
        setup.hook(FATES, MAY_TRANSFORM)
    elif not hook.slot:
        setup.hook(FATES, REROUTES_ONLY_KINGS)
        setup.g.reroutes_attacked_kings = setup.others_give(CHECKS | QUIET | KINGS)
        if setup.g.reroutes_attacked_kings:
            hook.checks = transmuted_checks
