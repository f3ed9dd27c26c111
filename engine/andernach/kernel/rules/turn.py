"""Making a move under any rules, phase by phase, and the changes that a rule can make to it.

Outside a simple game `Board.passant` is the double step's target | its start << 6 | 1 << 12.
The six bits above those are the target ^ the square on which the pawn now stands.
"""

import cython

from andernach.kernel.board.geometry import G
from andernach.kernel.board.men import (
    as_colour,
    as_kind,
    colour_of,
    colour_on,
    corners_of,
    home_rank,
    man_on,
    men_of_kind,
    shift_man,
    shift_marks,
    toggle_man,
)
from andernach.kernel.board.move_code import (
    choices_of,
    origin_of,
    sort_of,
    target_of,
    third_of,
    with_choices,
)
from andernach.kernel.board.state import copy_position, empty_brief_slots, set_slot
from andernach.kernel.native import (
    ADDED,
    ARRIVES,
    BECAME_MARKER,
    DOUBLE_STEPPED,
    EXCHANGE,
    EXCHANGES,
    FAIRY,
    FOLLOWS,
    KING,
    LEAVES,
    MARKED,
    MARKER_MOVED,
    MAX_NOTES,
    MOST_CHOICES,
    NEUTRAL,
    NOWHERE,
    OTHER_PROMOTION,
    PASS,
    PASSES,
    PAWN,
    PLAIN,
    PROMOTED,
    REBORN,
    RECOLOURED,
    REMOVED,
    RESULT_LEGAL,
    ROOK,
    ROUTES,
    ROYAL,
    SPECIAL,
    TRANSFORMED,
    Bits,
    Board,
    BoardRef,
    Bool,
    Code,
    GameRef,
    HookRef,
    Int,
    Man,
    NoteRef,
    Turn,
    TurnRef,
    WalkRef,
    bit,
    first,
    inlined,
    native,
    popcount,
)
from andernach.kernel.rules.foresight import eventful_targets, has_calm_moves
from andernach.kernel.rules.routes import capture_square, is_castling


@inlined
def choose(t: TurnRef, count: Int) -> Int:
    """One of `count` things that may happen.

    The move's choices are the digits of one number, the first the lowest. Making the move leaves in
    `next_choices` the number that comes next, or 0 if every choice was the last.
    """
    digit: Int = t.choices % count
    t.choices //= count
    t.chosen += digit * t.weight
    if digit + 1 < count:
        t.next_choices = t.chosen + t.weight
    t.weight *= count
    return digit


@inlined
def chosen_square(t: TurnRef, squares: Bits, or_none: Bool) -> Int:
    skipped: Int = choose(t, popcount(squares) + or_none) if squares else 0
    while skipped:
        squares, skipped = squares & (squares - 1), skipped - 1
    return first(squares) if squares else NOWHERE


@inlined
def leave_choice_to_opponent(t: TurnRef) -> cython.void:
    """Whatever is chosen from here on, the other side chooses. It needs `Game.opponent_chooses`."""
    t.own_weight = t.weight


@inlined
def note(t: TurnRef, action: Int, square: Int, man: Man, other: Int, kind: Int) -> cython.void:
    if t.log == cython.NULL:
        return
    if t.log.count == MAX_NOTES:
        t.game.overflowed = True
    else:
        entry: NoteRef = cython.address(t.log.notes[t.log.count])
        entry.action, entry.square, entry.man = action, square, man
        entry.other, entry.kind = other, kind
        t.log.count += 1


@inlined
def put(t: TurnRef, square: Int, man: Man) -> cython.void:
    """Change a square with no effect to show for it."""
    if t.after.on[square]:
        toggle_man(t.after, square, man_on(t.after, square))
    if man:
        toggle_man(t.after, square, man)
    t.after.unmoved &= ~bit(square)


@inlined
def mover_of(t: TurnRef) -> Man:
    return 0 if t.at == NOWHERE else man_on(t.after, t.at)


@inlined
def came_from(t: TurnRef, square: Int) -> Int:
    """Where the man who is now on `square` stood before the move. NOWHERE if he is new."""
    if square == t.victim_at:
        return t.capture
    if square == t.at:
        return t.origin
    if square == t.rook:
        return third_of(t.code)
    if sort_of(t.code) == PASS:
        return square if t.before.on[square] else NOWHERE
    if square == t.origin:
        return t.target if sort_of(t.code) == EXCHANGE else NOWHERE
    has_left: Bool = square == t.capture or (t.rook != NOWHERE and square == third_of(t.code))
    return square if t.before.on[square] and not has_left else NOWHERE


@inlined
def renew_castling(t: TurnRef, squares: Bits) -> cython.void:
    """A king or rook on a home square of his own counts as unmoved."""
    b: BoardRef = t.after
    side: Int
    if not squares & (home_rank(0) | home_rank(1)):
        return
    rooks: Bits = men_of_kind(b, t.game.in_family[ROOK])
    kings: Bits = men_of_kind(b, t.game.in_family[KING])
    for side in range(2):
        homes: Bits = (rooks & corners_of(side)) | (kings & bit(4 + 56 * side))
        b.unmoved |= homes & b.side[side] & squares


@native
def add_man_on(t: TurnRef, square: Int, man: Man) -> cython.void:
    put(t, square, man)
    note(t, ADDED, square, man, 0, 0)
    if t.at == square:
        t.at = NOWHERE


@native
def remove_man_on(t: TurnRef, square: Int) -> cython.void:
    note(t, REMOVED, square, man_on(t.after, square), 0, 0)
    put(t, square, 0)
    if t.at == square:
        t.at = NOWHERE


@inlined
def remove_mover(t: TurnRef) -> cython.void:
    remove_man_on(t, t.at)


@native
def send_mover(t: TurnRef, square: Int, kind: Int) -> cython.void:
    man: Man = mover_of(t)
    note(t, REBORN, square, man, t.at, kind)
    put(t, t.at, 0)
    put(t, square, as_kind(man, kind))
    t.at = square


@native
def send_bystander(t: TurnRef, source: Int, square: Int) -> cython.void:
    man: Man = man_on(t.after, source)
    note(t, REBORN, square, man, source, man & 255)
    put(t, source, 0)
    put(t, square, man)


@native
def recolour(t: TurnRef, square: Int, colour: Int) -> cython.void:
    man: Man = man_on(t.after, square)
    if colour_of(man) != colour:
        man = as_colour(man, colour)
        put(t, square, man)
        note(t, RECOLOURED, square, man, 0, 0)


@native
def swap_colours(t: TurnRef, squares: Bits, bystanders: Bool) -> Bits:
    """Each man on `squares` changes colour, unless he is royal or neutral. Gives those who did."""
    squares &= (t.after.side[0] ^ t.after.side[1]) & ~t.after.royal
    rest: Bits = squares
    while rest:
        man: Man = man_on(t.after, first(rest)) ^ 1 << 8
        put(t, first(rest), man)
        note(t, RECOLOURED, first(rest), man, 0, bystanders)
        rest &= rest - 1
    return squares


@native
def transform(t: TurnRef, square: Int, man: Man) -> cython.void:
    put(t, square, man)
    note(t, TRANSFORMED, square, man, 0, 0)


@native
def change_walk(t: TurnRef, square: Int, kind: Int) -> cython.void:
    """A man becomes a `kind`, and is royal as before. On a home square he may castle."""
    man: Man = as_kind(man_on(t.after, square), kind)
    transform(t, square, man & ~ROYAL if kind == KING else man)
    renew_castling(t, bit(square))


@native
def change_kind(t: TurnRef, square: Int, kind: Int) -> cython.void:
    """A man keeps his colour and his traits, and the move names only his new kind."""
    put(t, square, as_kind(man_on(t.after, square), kind))
    note(t, TRANSFORMED, square, kind, 0, 0)
    renew_castling(t, bit(square))


@native
def mark(t: TurnRef, square: Int, trait: Int) -> cython.void:
    put(t, square, man_on(t.after, square) | trait)
    note(t, MARKED, square, man_on(t.after, square), 0, 0)


@native
def move_markers(t: TurnRef, slot: Int, squares: Bits) -> cython.void:
    """`set_slot`, with an effect to show for each marker."""
    set_slot(t.after, slot, squares)
    while squares and t.log != cython.NULL:
        note(t, MARKER_MOVED, first(squares), 0, slot, 0)
        squares &= squares - 1


@native
def become_marker(t: TurnRef, square: Int, slot: Int) -> cython.void:
    put(t, square, 0)
    set_slot(t.after, slot, t.after.slots[slot] | bit(square))
    note(t, BECAME_MARKER, square, 0, slot, 0)
    if t.at == square:
        t.at = NOWHERE


@inlined
def run_phase(t: TurnRef, phase: Int) -> Bool:
    """False if a rule finds the move illegal."""
    index: Int
    for index in range(t.game.hook_count[phase]):
        hook: HookRef = cython.address(t.game.hooks[phase][index])
        if not hook.step(hook, t):
            return False
    return True


@inlined
def promote(t: TurnRef, square: Int, side: Int) -> cython.void:
    """If a pawn stands on `square` and promotes there. A neutral one counts as one of `side`."""
    g: GameRef = t.game
    b: BoardRef = t.after
    w: WalkRef = cython.address(g.walks[b.on[square]])
    squares: Bits = w.promotes_on[side if b.side[side] & bit(square) else side ^ 1]
    if not (squares & bit(square) and g.promotion_count):
        return
    if g.promotes_no_enemy >> side & 1 and square == t.at and not b.side[side] & bit(square):
        return
    count: Int = w.promotion_count or g.promotion_count
    chosen: Int = choose(t, count + g.hook_count[OTHER_PROMOTION])
    t.subject = square
    if chosen < count:
        kind: Int = w.promotions[chosen] if w.promotion_count else g.promotions[chosen]
        transform(t, square, as_kind(man_on(b, square), kind))
        if colour_on(b, square) != NEUTRAL:  # a reverse pawn may become a rook in his own corner
            renew_castling(t, bit(square))
        run_phase(t, PROMOTED)
    else:
        hook: HookRef = cython.address(g.hooks[OTHER_PROMOTION][chosen - count])
        t.refused |= not hook.step(hook, t)


@inlined
def begin_turn(t: TurnRef, g: GameRef, b: BoardRef, side: Int, after: BoardRef) -> TurnRef:
    t.game, t.before, t.side, t.after, t.log = g, b, side, after, cython.NULL
    t.judged_key, t.hurdle_at = 0, NOWHERE
    return t


@inlined
def note_double_step(t: TurnRef, start: Int, target: Int) -> cython.void:
    t.after.passant = target | start << 6 | 1 << 12 | (target ^ t.at) << 13


@inlined
def allow_en_passant(t: TurnRef) -> cython.void:
    """It is noted only where there is a pawn to use it, so that more positions are the same."""
    b: BoardRef = t.after
    pawns: Bits = (b.kind[PAWN] | b.kind[FAIRY]) & b.side[t.side ^ 1] & G.within[KING][2][t.target]
    if pawns & ~bit(t.target) or t.game.hook_count[ROUTES] or t.at != t.target:
        note_double_step(t, third_of(t.code), t.target)
        run_phase(t, DOUBLE_STEPPED)


@native
def make_journey(t: TurnRef) -> cython.void:
    """The mover leaves, a victim goes, a rook castles, and the mover arrives."""
    b: BoardRef = t.before
    toggle_man(t.after, t.origin, t.piece)
    if t.capture != NOWHERE:
        t.victim = man_on(b, t.capture)
        put(t, t.capture, 0)
    if is_castling(t.code):
        t.rook = t.target + (1 if t.target & 7 == 2 else -1)
        put(t, third_of(t.code), 0)
        put(t, t.rook, man_on(b, third_of(t.code)))
    toggle_man(t.after, t.target, t.piece)


@native
def play_turn(t: TurnRef, code: Code) -> Bool:
    """Make the move on `t.after`. False if a rule finds it illegal; check is not looked at."""
    g: GameRef = t.game
    b: BoardRef = t.before
    after: BoardRef = t.after
    origin: Int = origin_of(code)
    target: Int = target_of(code)
    t.code, t.origin, t.target, t.at = code, origin, target, target
    t.choices, t.chosen, t.weight, t.next_choices = choices_of(code), 0, 1, 0
    t.capture, t.rook, t.via, t.victim_at = capture_square(b, code), NOWHERE, NOWHERE, NOWHERE
    t.piece, t.victim, t.victim_returns, t.own_weight = man_on(b, origin), 0, False, 0
    t.refused = False
    copy_position(g, after, b)
    after.turn, after.passant = t.side ^ 1, 0
    empty_brief_slots(g, after)
    if sort_of(code) == PASS:
        t.piece, t.at = 0, NOWHERE
        return run_phase(t, PASSES) and run_phase(t, RESULT_LEGAL)
    after.unmoved &= ~(bit(origin) | bit(target))
    if sort_of(code) == PLAIN and origin != target:
        if t.capture != NOWHERE:
            t.victim = man_on(b, target)
            toggle_man(after, target, t.victim)
        shift_man(after, origin, target, t.piece)
    elif sort_of(code) == EXCHANGE:
        toggle_man(after, origin, t.piece)
        toggle_man(after, target, man_on(b, target))
        toggle_man(after, origin, man_on(b, target))
        toggle_man(after, target, t.piece)
        return run_phase(t, EXCHANGES) and run_phase(t, RESULT_LEGAL)
    else:
        make_journey(t)
    acts: Bool = t.victim != 0 or not g.quiet_moves_only_move or t.log != cython.NULL
    if acts and not run_phase(t, LEAVES):
        return False
    if t.at != NOWHERE and bit(t.at) & g.walks[after.on[t.at]].promoting:
        promote(t, t.at, t.side)
    if acts and not (run_phase(t, ARRIVES) and run_phase(t, FOLLOWS)):
        return False
    stays: Bool = t.at == target or (g.follows_stepper and t.at != NOWHERE)
    if sort_of(code) == SPECIAL and t.rook == NOWHERE and stays:
        allow_en_passant(t)
    return not t.refused and run_phase(t, RESULT_LEGAL)


@inlined
def is_bare_step(g: GameRef, b: BoardRef, code: Code) -> Bool:
    """Does the move do nothing but put a man on an empty square?"""
    if sort_of(code) != PLAIN or b.on[target_of(code)]:
        return False
    eventful: Bits = g.walks[b.on[origin_of(code)]].promoting
    if g.foresees_effects:
        eventful |= eventful_targets(g, b, origin_of(code), b.turn)
    return has_calm_moves(g) and not eventful & bit(target_of(code))


@inlined
def make_bare_step(g: GameRef, b: BoardRef, code: Code, after: BoardRef) -> cython.void:
    origin: Int = origin_of(code)
    target: Int = target_of(code)
    kind: Int = b.on[origin]
    colour: Int = colour_on(b, origin)
    both: Bits = bit(origin) | bit(target)
    copy_position(g, after, b)
    after.turn, after.passant, after.unmoved = b.turn ^ 1, 0, b.unmoved & ~both
    after.side[0] = b.side[0] ^ (0 if colour == 1 else both)
    after.side[1] = b.side[1] ^ (0 if colour == 0 else both)
    after.royal = b.royal ^ (both if b.royal & bit(origin) else 0)
    after.kind[min(kind, FAIRY)] = b.kind[min(kind, FAIRY)] ^ both
    after.on[origin], after.on[target] = 0, kind
    after.key = b.key ^ G.zobrist[colour][kind][origin][0] ^ G.zobrist[colour][kind][target][0]
    after.lock = b.lock ^ G.zobrist[colour][kind][origin][1] ^ G.zobrist[colour][kind][target][1]
    if b.marks[origin]:
        shift_marks(after, origin, target)
    empty_brief_slots(g, after)


@native
def make_in_general(g: GameRef, b: BoardRef, code: Code, after: BoardRef) -> cython.void:
    turn = cython.declare(Turn)
    if is_bare_step(g, b, code):
        make_bare_step(g, b, code, after)
    else:
        play_turn(begin_turn(cython.address(turn), g, b, b.turn, after), code)


@inlined
def next_choice(t: TurnRef) -> Code:
    """The move that has the same route and the next choices, or 0."""
    if t.next_choices >= MOST_CHOICES:
        t.game.overflowed = True
        return 0
    return with_choices(t.code, t.next_choices) if t.next_choices else 0


@native
def own_choices(g: GameRef, b: BoardRef, code: Code) -> Code:
    """The move without what the opponent chooses in it. 0 if he chooses nothing."""
    turn = cython.declare(Turn)
    after = cython.declare(Board)
    play_turn(begin_turn(cython.address(turn), g, b, b.turn, cython.address(after)), code)
    if turn.own_weight in (0, turn.weight):
        return 0
    return with_choices(code, choices_of(code) % turn.own_weight)


@inlined
def pass_turn(b: BoardRef) -> cython.void:
    """The other side is to move again, and no move has come between."""
    b.turn, b.passant = b.turn ^ 1, 0


@inlined
def with_side_to_move(g: GameRef, b: BoardRef, side: Int, room: BoardRef) -> BoardRef:
    """The position itself, or a copy of it in `room`."""
    if b.turn == side:
        return b
    copy_position(g, room, b)
    pass_turn(room)
    return room
