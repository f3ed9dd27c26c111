"""The referee: the rules of play, written to be read. It shares no code with the kernel."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

from andernach.model.board import CORNERS, KING_HOME, Board, Square, men
from andernach.model.endings import Undecidable
from andernach.model.movements import Gait
from andernach.model.moves import Castling, Move, Shape
from andernach.model.pieces import (
    KING,
    NEUTRAL,
    PAWN,
    ROOK,
    Colour,
    Kind,
    Piece,
)
from andernach.model.position import Position
from andernach.model.readings import Reading
from andernach.model.registry.levels import is_ignored_at
from andernach.referee.game import FairyRule, Rules
from andernach.referee.phases import Phases
from andernach.referee.turn import Turn
from andernach.referee.walks import Route, en_passant_targets, sight, walk


def _first(reasons: Iterable[str]) -> str:
    return next(filter(None, reasons), "")


def with_turn(position: Position, side: Colour) -> Position:
    return position if position.turn is side else position.again()


# Routes


def walk_routes(position: Position, origin: Square, kind: Kind, rules: Rules) -> Iterator[Route]:
    """The routes of a `kind` from `origin`, en passant included."""
    board, side, stepper = position.board, position.turn, position.double_step
    ground = rules.ground(position)
    if rules.only_walk not in (None, kind):
        return
    yield from walk(board, origin, kind, side, ground)
    if stepper is not None and kind.takes_en_passant:
        for crossed in position.crossed if stepper != origin else ():
            for target in en_passant_targets(board, origin, kind, side, ground, crossed):
                yield Route(origin, target, stepper, en_passant=True)


def _borrowed_walk(position: Position, origin: Square, kind: Kind, rules: Rules) -> Iterator[Route]:
    """A borrowed pawn's move may start from the first rank, and is never en passant."""
    ground = rules.ground(position)
    ground = ground._replace(first_rank_steps=ground.first_rank_steps or 1)
    return walk(position.board, origin, kind, position.turn, ground)


def _has_borrowed(position: Position, origin: Square, kind: Kind, rules: Rules) -> bool:
    """Does a `kind` attack the orphan, or guard the friend, directly or through others such?"""
    board, borrower = position.board, position.board[origin]
    assert borrower
    chain = [(origin, position.turn)]
    for square, side in chain:
        view = with_turn(position, side.opponent if borrower.kind.gait is Gait.ORPHAN else side)
        for at, man in men(board):
            if man.kind not in (kind, borrower.kind) or at == origin or not man.serves(view.turn):
                continue
            own = walk(board, at, kind, view.turn, rules.ground(position))
            routes = own if man.kind is kind else _borrowed_walk(view, at, kind, rules)
            if any(it.capture == square and not why_no_route(view, it, rules) for it in routes):
                if man.kind is kind:
                    return True
                if (at, view.turn) not in chain:
                    chain.append((at, view.turn))
    return False


def _borrowed_routes(position: Position, origin: Square, rules: Rules) -> Iterator[Route]:
    for kind in dict.fromkeys(man.kind for _, man in men(position.board) if not man.kind.borrows):
        if _has_borrowed(position, origin, kind, rules):
            yield from _borrowed_walk(position, origin, kind, rules)


def all_routes(position: Position, origin: Square, rules: Rules, level: int = 0) -> Iterable[Route]:
    """A man's routes, castling apart, before any is refused. A victim may be of any colour.

    With a `level`, they are those that a rule of that level goes by.
    """
    for rule in rules.acting_in(Phases.routes):
        if level and is_ignored_at(rule.rule.name, level):
            continue
        if (routes := rule.routes(position, origin)) is not None:
            return routes
    piece = position.board[origin]
    if piece and piece.kind.borrows:
        return _borrowed_routes(position, origin, rules)
    return walk_routes(position, origin, piece.kind, rules) if piece else ()


def why_no_route(position: Position, route: Route, rules: Rules) -> str:
    return _first(it.why_no_route(position, route) for it in rules.acting_in(Phases.why_no_route))


def why_cannot_act(position: Position, origin: Square, rules: Rules) -> str:
    acting = rules.acting_in(Phases.why_cannot_act)
    return _first(it.why_cannot_act(position, origin) for it in acting)


def _forbidding(position: Position, route: Route, rules: Rules) -> Iterator[tuple[FairyRule, str]]:
    """The rules that forbid a route, each with its reason."""
    for rule in rules.acting_in(Phases.why_forbidden):
        if why := rule.why_forbidden(position, route):
            yield rule, why


def why_forbidden(position: Position, route: Route, rules: Rules) -> str:
    return _first(why for _, why in _forbidding(position, route, rules))


def attacks_on(
    position: Position, square: Square, side: Colour, rules: Rules, level: int = 0
) -> Iterator[Route]:
    """The routes by which `side` attacks or guards the man on `square`, able to act or not."""
    position, plain = with_turn(position, side), not rules.acting_in(Phases.routes)
    ground = rules.ground(position)
    for origin, piece in men(position.board):
        if origin == square or not piece.serves(side):
            continue
        if plain and square not in sight(piece.kind, origin, ground):
            continue
        if plain and piece.kind is PAWN and abs(origin - square) > 17:
            continue
        for route in all_routes(position, origin, rules, level):
            if route.capture == square and not why_no_route(position, route, rules):
                yield route


def castling_route(king: Square, rook: Square, side: Colour, castling: Castling) -> Route:
    home = KING_HOME[side]
    via = None if king == home else home
    return Route(king, castling.king_target(home), via=via, castling=castling, rook=rook)


def _may_castle(position: Position, route: Route, rules: Rules) -> bool:
    """The way is free, and the king neither starts in check nor passes through one."""
    assert route.castling and route.rook is not None
    corner, crossed = route.castling.rook_squares(route.start)
    board, side = list(position.board), position.turn
    king, rook = board[route.origin], board[route.rook]
    board[route.origin] = board[route.rook] = None
    way = range(min(route.start, corner), max(route.start, corner) + 1)
    if any(board[square] or square in rules.ground(position).closed for square in way):
        return False
    board[route.start], board[corner] = king, rook
    ready = Position(tuple(board), side, lasting=position.lasting)
    step = Route(route.start, crossed)
    crossing = Turn(ready, step).position()
    for rule in rules.acting_in(Phases.crossing):
        crossing = rule.crossing(crossing, step)
    return not is_check(ready, side, rules) and not is_check(crossing, side, rules)


def is_castling_king(man: Piece, rules: Rules) -> bool:
    """A family's piece castles in the king's place only while he is royal."""
    return man.kind is rules.castlers.king and (man.kind is KING or man.is_royal)


def _castlings(position: Position, king: Square, rules: Rules) -> Iterator[Route]:
    routes = [
        it for rule in rules.acting_in(Phases.castlings) for it in rule.castlings(position, king)
    ]
    if king == KING_HOME[position.turn] and king in position.unmoved:
        for castling in Castling:
            corner, _ = castling.rook_squares(king)
            if corner in position.unmoved:
                routes.append(castling_route(king, corner, position.turn, castling))
    return (route for route in routes if _may_castle(position, route, rules))


def may_take(position: Position, route: Route, rules: Rules) -> bool:
    victim = None if route.capture is None else position.board[route.capture]
    own_too = route.en_passant and Reading.OWN_PAWN_EN_PASSANT in rules.readings
    return victim is None or own_too or victim.serves(position.turn.opponent)


def takes_royal(position: Position, route: Route) -> bool:
    victim = None if route.capture is None else position.board[route.capture]
    return victim is not None and victim.is_royal


# Making a move


def promotions(turn: Turn, square: Square, side: Colour, rules: Rules) -> list[Turn]:
    """If a pawn stands on `square` and promotes there: a turn for each promotion. Else the turn.

    A neutral pawn counts as one of `side`.
    """
    man = turn.man_on(square)
    if square not in rules.promotion_squares(
        man.kind, side if man.colour is NEUTRAL else man.colour
    ):
        return [turn]
    turns = []
    for kind in rules.promotions_of(man.kind):
        turns.append(turn.fork())
        turns[-1].transform(square, kind)
        if man.colour is not NEUTRAL:  # a reverse pawn may become a rook in his own corner
            turns[-1].renew_castling(square)
    for rule in rules.acting_in(Phases.promoted):
        turns = [after for it in turns for after in rule.promoted(it, square)]
    for rule in rules.acting_in(Phases.other_promotion) if turns else ():
        if rule.other_promotion(other := turn.fork(), square):
            turns.append(other)
    return turns or [turn]


def _through(phase: Callable[..., object], turns: list[Turn], rules: Rules) -> list[Turn]:
    for rule in rules.acting_in(phase):
        act = getattr(rule, phase.__name__)
        turns = [after for turn in turns for after in ([turn] if turn.fault else act(turn))]
    return turns


def made(position: Position, route: Route, rules: Rules) -> list[Turn]:
    """A route with all its effects: a turn for each choice."""
    begun = [Turn(position, route, rules.castlers)]
    if route.shape is Shape.EXCHANGE:
        return _judged(_through(Phases.exchanges, begun, rules), rules)
    turns = _through(Phases.leaves, begun, rules)
    turns = [
        it
        for turn in turns
        for it in ([turn] if turn.at is None else promotions(turn, turn.at, turn.side, rules))
    ]
    turns = _through(Phases.follows, _through(Phases.arrives, turns, rules), rules)
    return _judged(turns, rules)


def _judged(turns: list[Turn], rules: Rules) -> list[Turn]:
    judges = rules.acting_in(Phases.why_illegal)
    for turn in turns:
        turn.fault = turn.fault or _first(it.why_illegal(turn) for it in judges)
    return turns


def attempts(
    position: Position,
    origin: Square,
    rules: Rules,
    target: Square | None = None,
    *,
    special: bool = True,
) -> Iterator[Turn]:
    """All that one man might play, to `target` or anywhere. What a rule refuses has a `fault`.

    Without `special`, castlings and exchanges are left out, and so nobody asks what check is.
    """
    piece = position.board[origin]
    if piece is None:
        return
    movers = rules.acting_in(Phases.enemy_routes)
    if piece.serves(position.turn):
        owner = position
        routes = [it for it in all_routes(position, origin, rules) if may_take(position, it, rules)]
    elif movers:
        # The double step stays, for a pawn may be paralysed en passant.
        owner, special, routes = position._replace(turn=position.turn.opponent), False, []
    else:
        return
    if movers and piece.serves(position.turn.opponent):
        routes += (it for rule in movers for it in rule.enemy_routes(position, origin))
    may_castle = target is None or abs(target - KING_HOME[position.turn]) == 2
    if special and may_castle and is_castling_king(piece, rules):
        routes += _castlings(position, origin, rules)
    for rule in rules.acting_in(Phases.further_routes) if special else ():
        routes += rule.further_routes(position, origin)
    for rule in rules.acting_in(Phases.continuations):
        routes = [longer for route in routes for longer in rule.continuations(position, route)]
    unable, seen = why_cannot_act(owner, origin, rules), set()
    for route in routes:
        if target not in (None, route.target):
            continue
        refusal = unable or why_no_route(position, route, rules)
        forbidding = [] if refusal else list(_forbidding(position, route, rules))
        bars = bool(refusal) or any(not rule.forbids_by_result for rule, _ in forbidding)
        refusal = refusal or _first(why for _, why in forbidding)
        for turn in made(position, route, rules):
            turn.fault, turn.is_barred = refusal or turn.fault, bars or turn.is_barred
            said = (
                route[:3],
                route.via,
                route.rook,
                route.en_passant,
                route.shape,
                *turn.effects,
                turn.fault,
            )
            if said not in seen:  # two paths to one square, as a rose may have, are one move
                seen.add(said)
                yield turn


def passes(position: Position, rules: Rules) -> list[Turn]:
    """The turns in which nobody moves, if a rule allows them."""
    if not any(it.allows_pass(position) for it in rules.acting_in(Phases.allows_pass)):
        return []
    turn = Turn(position, Route(0, 0, shape=Shape.PASS), rules.castlers)
    return _judged(_through(Phases.passes, [turn], rules), rules)


def candidate_moves(position: Position, origin: Square, rules: Rules) -> Iterator[Move]:
    """The moves of one piece, before asking whether they leave its king in check."""
    return (turn.move() for turn in attempts(position, origin, rules) if not turn.fault)


def turn_of(position: Position, move: Move, rules: Rules) -> Turn | None:
    wanted = move._replace(checks=False)
    is_pass = move.shape is Shape.PASS
    turns = (
        passes(position, rules) if is_pass else attempts(position, move.origin, rules, move.target)
    )
    found = (it for it in turns if it.move() == wanted)
    return min(found, key=lambda turn: bool(turn.fault), default=None)


def play(position: Position, move: Move, rules: Rules) -> Position:
    """The position after a candidate move."""
    turn = turn_of(position, move, rules)
    if turn is None:
        raise ValueError(f"no such move here: {move}")
    return turn.position()


# Check


def royal_squares(board: Board, side: Colour) -> list[Square]:
    return [square for square, piece in men(board) if piece.serves(side) and piece.is_royal]


def kills(position: Position, route: Route, rules: Rules) -> bool:
    side = position.turn.opponent
    kings = len(royal_squares(position.board, side))
    try:
        return any(
            not turn.fault and len(royal_squares(tuple(turn.board), side)) < kings
            for turn in made(position, route, rules)
        )
    except RecursionError:  # an effect of the capture asks for another check, without end
        raise Undecidable from None


def can_be_played_out(position: Position, route: Route, rules: Rules) -> bool:
    """With some choice, and check apart."""
    try:
        return any(not turn.fault for turn in made(position, route, rules))
    except RecursionError:
        raise Undecidable from None


def capturers(position: Position, square: Square, side: Colour, rules: Rules) -> Iterator[Route]:
    """The attacks on `square` that `side` is able and allowed to make. None is played out."""
    position = with_turn(position, side)
    for route in attacks_on(position, square, side, rules):
        unable = why_cannot_act(position, route.origin, rules)
        if not unable and not why_forbidden(position, route, rules):
            yield route


def is_valid_attack(position: Position, route: Route, rules: Rules) -> bool:
    """Is the man able and allowed to make the capture? A rebirth does not bear on this."""
    if why_no_route(position, route, rules) or why_cannot_act(position, route.origin, rules):
        return False
    is_judged = rules.judges_attacks and takes_royal(position, route)
    return not why_forbidden(position, route, rules) and (
        not is_judged or kills(position, route, rules)
    )


def checkers(position: Position, side: Colour, rules: Rules) -> Iterator[Square]:
    """The men that threaten to take a royal man of `side`. A side with none is never in check."""
    position = with_turn(position, side.opponent)
    for king in royal_squares(position.board, side):
        exposed = (
            at for it in rules.acting_in(Phases.exposed) for at in it.exposed(position, king)
        )
        for square in (king, *exposed):
            for route in capturers(position, square, side.opponent, rules):
                if not rules.plays_out_checks or kills(position, route, rules):
                    yield route.origin


def is_attacked(position: Position, side: Colour, rules: Rules) -> bool:
    """Check as it is usually defined."""
    return next(checkers(position, side, rules), None) is not None


def redefined_check(position: Position, side: Colour, rules: Rules) -> str | None:
    """Why `side` is in check, by the first rule that has a say. None if no rule has."""
    answers = (it.check(position, side) for it in rules.acting_in(Phases.check))
    return next((answer for answer in answers if answer is not None), None)


def is_check(position: Position, side: Colour, rules: Rules) -> bool:
    why = redefined_check(position, side, rules)
    return is_attacked(position, side, rules) if why is None else bool(why)


# Legality


def why_unplayable(turn: Turn, rules: Rules) -> str:
    acting = rules.acting_in(Phases.why_unplayable)
    return _first(it.why_unplayable(turn) for it in acting)


def _is_playable(turn: Turn, rules: Rules) -> bool:
    """Legality is judged after all the effects."""
    if turn.fault or is_check(turn.position(), turn.side, rules):
        return False
    return not why_unplayable(turn, rules)


def _playable(position: Position, rules: Rules) -> Iterator[Turn]:
    turns = (turn for at, _ in men(position.board) for turn in attempts(position, at, rules))
    return (turn for turn in chain(turns, passes(position, rules)) if _is_playable(turn, rules))


def _marked(turn: Turn, rules: Rules) -> Move:
    after = turn.position()
    checks = is_check(after, after.turn, rules) and (
        not rules.to_stalemate or _is_mating_check(after, rules)
    )
    return turn.move()._replace(checks=True) if checks else turn.move()


def why_not_chosen(position: Position, move: Move, rules: Rules, more: Sequence[Move] = ()) -> str:
    """Why a rule of choice would rather have one of the legal moves, or of `more`."""
    move = move._replace(checks=False)
    for rule in rules.acting_in(Phases.remaining):
        rivals = (it.move() for it in _playable(position, rules))
        left, why = rule.remaining(position, [move, *rivals, *more])
        if move not in left:
            return why
    return ""


def if_legal(position: Position, move: Move, rules: Rules) -> Move | None:
    """A candidate move with its check marked, if it is legal."""
    turn = turn_of(position, move, rules)
    if turn is None or not _is_playable(turn, rules) or why_not_chosen(position, move, rules):
        return None
    return _marked(turn, rules)


def legal_moves(position: Position, rules: Rules) -> Iterator[Move]:
    moves: Iterable[Move] = (_marked(turn, rules) for turn in _playable(position, rules))
    for rule in rules.acting_in(Phases.remaining):
        moves, _ = rule.remaining(position, list(moves))
    return iter(moves)


def can_move(position: Position, rules: Rules) -> bool:
    """A rule that chooses among the legal moves always leaves one, and so is not asked."""
    turn = next(_playable(position, rules), None)  # a pass comes last
    if turn and turn.route.shape is Shape.PASS:
        return not any(it.pass_is_extra for it in rules.acting_in(Phases.allows_pass))
    return turn is not None


def is_immobile(position: Position, rules: Rules) -> bool:
    for rule in rules.acting_in(Phases.is_immobile):
        if (answer := rule.is_immobile(position)) is not None:
            return answer
    return not can_move(position, rules)


def _is_mating_check(position: Position, rules: Rules) -> bool:
    excuses = (it.excuses_mate(position) for it in rules.acting_in(Phases.excuses_mate))
    return is_check(position, position.turn, rules) and not any(excuses)


def why_no_mate(position: Position, rules: Rules) -> str:
    return _first(it.why_no_mate(position) for it in rules.acting_in(Phases.why_no_mate))


def is_mate(position: Position, rules: Rules) -> bool:
    is_decided = any(it.decides_mate(position.turn) for it in rules.acting_in(Phases.decides_mate))
    is_lost = _is_mating_check(position, rules) and (is_decided or is_immobile(position, rules))
    return is_lost and not why_no_mate(position, rules)


def is_stalemate(position: Position, rules: Rules) -> bool:
    return not _is_mating_check(position, rules) and is_immobile(position, rules)


def castling_men(board: Board, king: Kind = KING, rook: Kind = ROOK) -> frozenset[Square]:
    """In a diagram, a king and rook on their home squares are taken to be unmoved."""
    return frozenset(
        square
        for side, home in KING_HOME.items()
        for square, kind in ((home, king), *((corner, rook) for corner in CORNERS[side]))
        if (man := board[square]) and man.kind is kind and man.colour in (side, NEUTRAL)
    )
