"""Rebirth of the victim or of the capturer, and immunity where there can be none."""

from typing import Any

import cython

from andernach.kernel.board.men import as_kind, colour_of, home_rank, is_royal, kind_of, man_on
from andernach.kernel.board.move_code import origin_of, simple_move, target_of
from andernach.kernel.board.state import (
    closed_squares,
    set_slot,
    victim_man,
    victim_side,
    victim_square,
    victim_word,
)
from andernach.kernel.native import (
    ARRIVES,
    BISHOP,
    BURIED,
    BY_ARRIVAL,
    BY_ASSASSIN,
    BY_CAGE,
    BY_CHAMELEON,
    BY_CHEYLAN,
    BY_CLONE,
    BY_COUSCOUS,
    BY_DIAGRAM,
    BY_EQUIPOLLENTS,
    BY_HORIZONTAL_SYMMETRY,
    BY_LAST_MOVE,
    BY_PARACHUTE,
    BY_PARRAIN,
    BY_PWC,
    BY_REX_INCLUSIVE,
    BY_STRICT,
    BY_SUPER,
    BY_TAKE_AND_MAKE,
    BY_TURNCOAT,
    BY_VOLCANIC,
    BY_WAIT_CAPTURE,
    CHANGES_TWO_SQUARES,
    DEPARTS,
    EVENTFUL,
    EVERYWHERE,
    EXPOSED,
    FATE_OF_VICTIMS,
    FATES,
    FOLLOWS,
    KING,
    KNIGHT,
    MAY_PLACE,
    MAY_RECOLOUR,
    MAY_REMOVE,
    MAY_SEND_CAPTURER,
    MAY_TRANSFORM,
    NEUTRAL,
    NOWHERE,
    PAWN,
    PROMOTED,
    QUEEN,
    REBIRTH_ALLOWED,
    ROOK,
    ROUTE_ALLOWED,
    VICTIM_REBORN,
    WHEN_CAPTURING,
    WHEN_QUIET,
    Bits,
    BitsRef,
    BoardRef,
    Bool,
    Code,
    Hook,
    HookRef,
    Int,
    Man,
    TurnRef,
    bit,
    first,
    inlined,
    native,
)
from andernach.kernel.rules.conditions.chosen_homes import cages, is_caged, one_move_away
from andernach.kernel.rules.conditions.home_squares import (
    counts_as_promoted,
    home_after_hop,
    home_square,
    is_concerned,
    rebirth_hook,
    rebirth_options,
)
from andernach.kernel.rules.conditions.underworld import bury, uncover, uncovering_targets
from andernach.kernel.rules.routes import capture_square
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import (
    add_man_on,
    chosen_square,
    leave_choice_to_opponent,
    mover_of,
    note,
    promote,
    put,
    recolour,
    renew_castling,
    run_phase,
    send_mover,
)


@inlined
def reborn_kind(hook: HookRef, man: Man, other: Man) -> Int:
    """`hook.area` is 1 for the rebirth of a capturer."""
    kind: Int = kind_of(other if hook.options & BY_CLONE and not is_royal(other) else man)
    return kind if man & hook.fairy_mark else hook.game.reborn_as[hook.area][kind]


@inlined
def is_reborn(hook: HookRef, man: Man, other: Man) -> Bool:
    """`other` is the other man in the capture. April lists those whose home counts."""
    listed: Man = other if hook.options & BY_COUSCOUS else man
    return man != 0 and is_concerned(hook, man) and hook.game.is_reborn[hook.area][kind_of(listed)]


@inlined
def empty_squares(t: TurnRef) -> Bits:
    return ~(t.after.side[0] | t.after.side[1] | closed_squares(t.after))


@inlined
def is_out_of_reach(t: TurnRef, home: Int) -> Bool:
    """The move itself may have closed the square."""
    return home == NOWHERE or closed_squares(t.after) & bit(home) != 0


@inlined
def allowed_homes(t: TurnRef, squares: Bits) -> Bits:
    rest: Bits = squares if t.game.hook_count[REBIRTH_ALLOWED] else 0
    while rest:
        t.subject = first(rest)
        squares ^= 0 if run_phase(t, REBIRTH_ALLOWED) else bit(first(rest))
        rest &= rest - 1
    return squares


@inlined
def circe_home(hook: HookRef, t: TurnRef, man: Man, square: Int, side: Int) -> Int:
    if hook.options & BY_SUPER:
        return chosen_square(t, allowed_homes(t, empty_squares(t)), not hook.options & BY_STRICT)
    if hook.options & BY_CAGE:
        return chosen_square(t, cages(t, man, allowed_homes(t, empty_squares(t))), False)
    if hook.options & BY_TAKE_AND_MAKE:
        homes: Bits = one_move_away(t, man, side, square)
        if homes and counts_as_promoted(hook, man):
            home: Int = home_square(hook, man, side, square, t.before, t.code)
            homes = 0 if home == NOWHERE else empty_squares(t) & bit(home)
        return chosen_square(t, allowed_homes(t, homes), False)
    if hook.options & BY_COUSCOUS:
        man, side = mover_of(t) or t.piece, t.side
    has_moved: Bool = t.hurdle_at != NOWHERE
    hurdles_move: Code = simple_move(t.hurdle_from, t.hurdle_at, 0, 0) if has_moved else 0
    return home_after_hop(hook, man, side, square, t.before, t.code, hurdles_move)


@native
def circe_follows(hook: HookRef, t: TurnRef) -> Bool:
    man: Man = t.victim if t.victim and is_reborn(hook, t.victim, mover_of(t) or t.piece) else 0
    square: Int = t.capture
    side: Int = t.side ^ 1
    waits: Bool = hook.options & (BY_PARRAIN | BY_LAST_MOVE | BY_WAIT_CAPTURE) != 0
    if waits and (t.victim or not hook.options & BY_WAIT_CAPTURE):
        t.victim_returns = man != 0
        set_slot(t.after, hook.slot, victim_word(man, square, side) if man else 0)
        waiting: Bits = t.before.slots[hook.slot]
        man, square, side = victim_man(waiting), victim_square(waiting), victim_side(waiting)
    if not man:
        return True
    man = as_kind(man, reborn_kind(hook, man, t.piece))
    home: Int = circe_home(hook, t, man, square, side)
    if is_out_of_reach(t, home) or not allowed_homes(t, bit(home)):
        return not hook.options & (BY_STRICT | BY_TAKE_AND_MAKE)
    if t.after.on[home] and hook.options & BY_PARACHUTE:
        bury(hook, t, man_on(t.after, home), home)
    elif t.after.on[home] and not hook.options & BY_ASSASSIN:
        if hook.options & BY_VOLCANIC:
            bury(hook, t, man, home)
            t.victim_returns = True
            note(t, BURIED, home, man, 0, 0)
        return not hook.options & BY_STRICT
    elif t.after.royal & ~t.after.side[t.side ^ 1] & bit(home):
        return False
    t.victim_returns |= not waits
    t.victim_at = NOWHERE if waits else home
    add_man_on(t, home, man)
    renew_castling(t, bit(home))
    if hook.options & BY_COUSCOUS and colour_of(man) == t.side ^ 1:
        leave_choice_to_opponent(t)  # a pawn promotes as his own side chooses
    is_own: Bool = colour_of(man) == side ^ 1  # as Popeye takes a pawn en passant
    deciding: Bits = hook.options & (BY_HORIZONTAL_SYMMETRY | BY_COUSCOUS)
    if not is_own and deciding != BY_HORIZONTAL_SYMMETRY:
        promote(t, home, side)
    if not t.after.on[home]:  # he has become a marker
        return not hook.options & BY_CAGE
    is_promoted: Bool = t.after.on[home] != kind_of(man)
    if hook.options & BY_CAGE and is_promoted and not is_caged(t.game, t.after, home):
        return False
    if hook.options & BY_TURNCOAT and colour_of(man) != NEUTRAL:
        recolour(t, home, colour_of(man) ^ 1)
        renew_castling(t, bit(home))
    t.source, t.subject = square, home
    return run_phase(t, VICTIM_REBORN)


@native
def assassin_exposed(hook: HookRef, b: BoardRef, side: Int, king: Int) -> Bits:
    """The men who may be reborn on the king's square. Where that depends on the move, all."""
    men: Bits = b.side[side] & ~bit(king)
    if hook.options & (
        BY_LAST_MOVE
        | BY_WAIT_CAPTURE
        | BY_COUSCOUS
        | BY_CLONE
        | BY_PWC
        | BY_EQUIPOLLENTS
        | BY_PARRAIN
    ):
        return men
    found: Bits = 0
    while men:
        man: Man = man_on(b, first(men))
        man = as_kind(man, reborn_kind(hook, man, man))
        if home_square(hook, man, side, first(men), b, 0) == king:
            found |= bit(first(men))
        men &= men - 1
    return found


@native
def anti_circe_arrives(hook: HookRef, t: TurnRef) -> Bool:
    mover: Man = mover_of(t)
    if not t.victim or not is_reborn(hook, mover, t.victim):
        return True
    run_phase(t, DEPARTS)
    was_own: Bool = t.before.side[t.side] & bit(t.origin) != 0
    side: Int = t.side ^ 1 if was_own and not t.after.side[t.side] & bit(t.at) else t.side
    kind: Int = reborn_kind(hook, mover, t.victim)
    home: Int
    if hook.options & BY_SUPER:
        home = chosen_square(t, empty_squares(t) | bit(t.at), False)
    elif hook.options & BY_COUSCOUS:
        home = home_square(hook, t.victim, t.side ^ 1, t.capture, t.before, t.code)
    else:
        square: Int = target_of(t.code) if hook.options & BY_ARRIVAL else t.capture
        home = home_square(hook, as_kind(mover, kind), side, square, t.before, t.code)
    if is_out_of_reach(t, home) or (
        t.after.on[home] and (home != t.at or hook.options & BY_CHEYLAN)
    ):
        return False
    send_mover(t, home, kind)
    renew_castling(t, bit(home))
    promote(t, home, t.side)
    t.source, t.subject = t.capture, home
    return not t.after.on[home] or run_phase(t, VICTIM_REBORN)


@native
def immune_allows(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    square: Int = capture_square(b, code)
    if square == NOWHERE or not is_concerned(hook, man_on(b, square)):
        return True
    home: Int = home_square(hook, man_on(b, square), side ^ 1, square, b, code)
    left: Bits = (b.side[0] | b.side[1]) & ~bit(origin_of(code)) & ~bit(square) | bit(
        target_of(code)
    )
    return home != NOWHERE and not left & bit(home)


@native
def only_checks_from_first_rank(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    frozen: Bool = (
        bit(origin_of(code)) & home_rank(side) != 0
        and hook.game.walks[b.on[origin_of(code)]].is_pawn
    )
    return not frozen or b.royal & bit(target_of(code)) != 0


@native
def mark_as_promoted(hook: HookRef, t: TurnRef) -> Bool:
    put(t, t.subject, man_on(t.after, t.subject) | hook.mark)
    return True


@native
def waiting_eventful(hook: HookRef, b: BoardRef, side: Int, origin: Int) -> Bits:
    return EVERYWHERE if b.slots[hook.slot] else 0


@native
def rebirth_fate(
    hook: HookRef, event: Int, side: Int, kind: Int, square: Int, out: BitsRef
) -> cython.void:
    """`slot` has the rule's options. A home that depends on the move may be any square."""
    rule = cython.declare(Hook)
    rule = hook[0]
    rule.options = hook.slot
    is_exempt: Bool = not (hook.game.is_reborn[hook.area][kind] or rule.options & BY_COUSCOUS)
    is_exempt |= kind == KING and not rule.options & BY_REX_INCLUSIVE
    if event == WHEN_QUIET or (event == WHEN_CAPTURING and is_exempt):
        out[kind] |= bit(square)
    if event == WHEN_QUIET or is_exempt:
        return
    by_move: Int = BY_PWC | BY_EQUIPOLLENTS | BY_PARRAIN | BY_COUSCOUS | BY_DIAGRAM
    is_anywhere: Bool = rule.options & (by_move | BY_SUPER | BY_CAGE | BY_TAKE_AND_MAKE) != 0
    board: BoardRef = cython.address(hook.game.diagram)
    former: Int
    for former in range(PAWN, KING + 1):
        if former != kind and (former == KING or not rule.options & BY_CLONE):
            continue
        new: Int = hook.game.reborn_as[hook.area][former]
        if is_anywhere or hook.fairy_mark:
            out[new] = EVERYWHERE
            out[former] |= EVERYWHERE if hook.fairy_mark else 0
        else:
            home: Int = home_square(cython.address(rule), new, side, square, board, 0)
            out[new] |= 0 if home == NOWHERE else bit(home)


@cython.cfunc
def declare_rebirths(setup: Setup, rule: Any, changes: Int) -> None:
    """`rebirth_fate` takes only kings to be royal. That fails if rebirth makes or unmakes one."""
    hook: HookRef = reborn_man_hook(setup, FATES, rule)
    changes |= MAY_TRANSFORM if KING in kinds_on_rebirth(rule, setup.spec.numbers) else 0
    hook.fate, hook.slot, hook.options = rebirth_fate, hook.options, changes


@cython.cfunc
def foresee_rebirths(setup: Setup, options: Int) -> None:
    """With RexInclusive or Assassin a king's steps are not free, so nothing is promised."""
    hook: HookRef
    setup.g.victims_return = True
    setup.g.victims_wait = options & (BY_PARRAIN | BY_LAST_MOVE) != 0
    if options & (BY_REX_INCLUSIVE | BY_ASSASSIN):
        return
    if setup.g.victims_wait:
        hook = setup.hook(EVENTFUL, 0)
        hook.squares, hook.slot = waiting_eventful, setup.slot("waiting victim")
    if options & (BY_VOLCANIC | BY_PARACHUTE):
        hook = setup.hook(EVENTFUL, 0)
        hook.squares, hook.slot = uncovering_targets, setup.slot("men under others")


def kinds_on_rebirth(rule: Any, numbers: Any) -> Any:
    """Each kind that changes, and what it becomes, as numbers."""
    if "Chameleon" in rule.options:
        cycle = [numbers[kind] for kind in rule.values("Chameleon").kinds]
        cycle = cycle or [KNIGHT, BISHOP, ROOK, QUEEN]
        return {kind: cycle[(cycle.index(kind) + 1) % len(cycle)] for kind in cycle}
    if "Einstein" not in rule.options and "ReversalEinstein" not in rule.options:
        return {}
    if ("Einstein" in rule.options) == (rule.name == "AntiCirce"):
        return {kind: kind + 1 for kind in range(PAWN, QUEEN)}
    return {kind + 1: kind for kind in range(PAWN, QUEEN)}


@cython.cfunc
def reborn_man_hook(setup: Setup, phase: Int, rule: Any) -> HookRef:
    """A hook that also knows who is reborn, and as what."""
    hook: HookRef = rebirth_hook(setup, phase, rule)
    hook.area = rule.name == "AntiCirce"
    changes = kinds_on_rebirth(rule, setup.spec.numbers)
    for kind, number in setup.spec.numbers.items():
        listed = "April" not in rule.options or kind in rule.values("April").kinds
        setup.g.is_reborn[hook.area][number] = listed
        setup.g.reborn_as[hook.area][number] = changes.get(number, number)
    if "Frischauf" in rule.options:
        hook.fairy_mark = setup.trait_mark("FrischAuf")
    elif rule.name == "Circe" and "Chameleon" in rule.options:
        as_fairy = "CHAMELEON_REBORN_AS_FAIRY" in setup.spec.readings
        hook.fairy_mark = setup.trait_mark("Chameleon") if as_fairy else 0
    return hook


def install_circe(setup: Setup, rule: Any) -> None:
    options: Int = rebirth_options(rule)
    hook: HookRef
    if "Frischauf" in rule.options:
        hook = setup.hook(PROMOTED, 0)
        hook.step, hook.mark = mark_as_promoted, setup.trait_mark("FrischAuf")
    if rule.name == "ImmunChess":
        hook = rebirth_hook(setup, ROUTE_ALLOWED, rule)
        hook.test, hook.forbids_by_result = immune_allows, True
    elif rule.name == "AntiCirce":
        hook = reborn_man_hook(setup, ARRIVES, rule)
        hook.step = anti_circe_arrives
        if "ANTI_CIRCE_FROM_ARRIVAL" in setup.spec.readings:
            hook.options |= BY_ARRIVAL
        setup.g.plays_out_checks = True
        declare_rebirths(setup, rule, MAY_SEND_CAPTURER)
    else:
        hook = reborn_man_hook(setup, FOLLOWS, rule)
        hook.step = circe_follows
        if options & (BY_REX_INCLUSIVE | BY_ASSASSIN):
            setup.g.plays_out_checks = True
        if options & BY_ASSASSIN:
            reborn_man_hook(setup, EXPOSED, rule).squares = assassin_exposed
        if options & (BY_PARRAIN | BY_LAST_MOVE):
            hook.slot = setup.slot("waiting victim")
        if options & BY_WAIT_CAPTURE:
            hook.slot = setup.slot("victim awaiting a capture")
        if options & (BY_VOLCANIC | BY_PARACHUTE):
            hook.slot = setup.slot("men under others")
            hook = setup.hook(FOLLOWS, 0)
            hook.step, hook.slot = uncover, setup.slot("men under others")
        foresee_rebirths(setup, options)
        changes: Int = MAY_RECOLOUR if options & BY_TURNCOAT else 0
        changes |= MAY_REMOVE if options & BY_ASSASSIN else 0
        changes |= MAY_PLACE if options & (BY_WAIT_CAPTURE | BY_VOLCANIC | BY_PARACHUTE) else 0
        placing: Int = options & ~(BY_REX_INCLUSIVE | BY_CHAMELEON | BY_CLONE | BY_TURNCOAT)
        if placing == BY_PWC and "Frischauf" not in rule.options:
            changes |= CHANGES_TWO_SQUARES
        declare_rebirths(setup, rule, changes | FATE_OF_VICTIMS)
        if options & (BY_PARRAIN | BY_CAGE):
            setup.g.first_rank_steps = max(1, setup.g.first_rank_steps)
        if options & BY_COUSCOUS and "CAPTURER_PROMOTES_COUSCOUS_PAWN" not in setup.spec.readings:
            setup.g.opponent_chooses = True
        checks = "EQUIPOLLENTS_FIRST_RANK_PAWN_CHECKS" in setup.spec.readings
        if options & BY_EQUIPOLLENTS and checks and not setup.g.first_rank_steps:
            setup.g.first_rank_steps = 1
            setup.hook(ROUTE_ALLOWED, 0).test = only_checks_from_first_rank
