"""Where a walk leads on a board, whoever stands where it ends."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise, takewhile
from math import gcd
from typing import NamedTuple, assert_never

from andernach.model.board import Board, Square, men, rank_for, shifted
from andernach.model.courses import Line, is_in, lines_of, ways_on
from andernach.model.movements import Area, Gait, Movement, Step
from andernach.model.moves import Castling, Shape
from andernach.model.pieces import BLACK, PAWN, WHITE, Colour, Kind, Piece


class Route(NamedTuple):
    """The path of a move, before anything follows from it."""

    origin: Square
    target: Square
    capture: Square | None = None  # where the victim stands
    hurdle: Square | None = None
    via: Square | None = None  # where the walk starts, if not on `origin`
    castling: Castling | None = None
    en_passant: bool = False
    crossed: tuple[Square, ...] = ()  # the squares that a pawn's double step passes over
    rook: Square | None = None  # where a castling rook stands
    shape: Shape = Shape.JOURNEY
    waypoint: Square | None = None  # where a first step ends, if that makes no other move of it
    hurdle_target: Square | None = None  # where a hurdle who must move has gone, once he has

    @property
    def start(self) -> Square:
        return self.origin if self.via is None else self.via


class Ground(NamedTuple):
    """What the rules make of the empty board."""

    closed: frozenset[Square] = frozenset()
    first_rank_steps: int = 0  # how far a pawn may go from its own first rank; with 0 it is frozen
    fairy_rank: int = 8  # where a fairy piece is reborn, counted from its own side
    unfrozen: frozenset[Square] = frozenset()  # from these a pawn steps all the same

    def steps_from_first_rank(self, origin: Square) -> int:
        return self.first_rank_steps or int(origin in self.unfrozen)


Ray = tuple[Square, ...]


def _ray(origin: Square, steps: list[Step], ground: Ground) -> Ray:
    squares = [origin]
    for step in steps:
        square = shifted(squares[-1], *step)
        if square is None or square in ground.closed:
            break
        squares.append(square)
    return tuple(squares[1:])


def _lines(movement: Movement, origin: Square, side: Colour, ground: Ground) -> Sequence[Line]:
    """Each as far as its first closed square."""
    lines = lines_of(movement, origin, side is not WHITE)
    if not ground.closed:
        return lines
    return [
        it._replace(squares=tuple(takewhile(lambda at: at not in ground.closed, it.squares)))
        for it in lines
    ]


def _to(board: Board, origin: Square, target: Square, hurdle: Square | None = None) -> Route:
    return Route(origin, target, target if board[target] else None, hurdle)


def _ridden(board: Board, ray: Ray) -> Iterator[Square]:
    for square in ray:
        yield square
        if board[square]:
            return


def _pawns_side(movement: Movement, side: Colour) -> Colour:
    return side.opponent if movement.backward else side


def _pawn_captures(origin: Square, side: Colour, movement: Movement, ground: Ground) -> Ray:
    if rank_for(side, origin) == 1 and not ground.steps_from_first_rank(origin):
        return ()
    ahead = 1 if side is WHITE else -1
    files = (-1, 1) if movement.gait is Gait.PAWN else (0,)
    return tuple(square for file in files for square in _ray(origin, [(file, ahead)], ground))


def _pawn_routes(
    board: Board, origin: Square, side: Colour, movement: Movement, ground: Ground
) -> Iterator[Route]:
    length = {1: ground.steps_from_first_rank(origin), 2: 2}.get(rank_for(side, origin), 1)
    for file in (0,) if movement.gait is Gait.PAWN else (-1, 1):
        ray = _ray(origin, [(file, 1 if side is WHITE else -1)] * length, ground)
        for crossed, target in enumerate(_ridden(board, ray)):
            if not board[target]:
                yield Route(origin, target, crossed=ray[:crossed])
    for target in _pawn_captures(origin, side, movement, ground):
        if board[target]:
            yield Route(origin, target, target)


def _rides(board: Board, origin: Square, lines: Sequence[Line]) -> Iterator[Route]:
    for line in lines:
        for target in _ridden(board, line.squares):
            if target not in line.passed:
                yield _to(board, origin, target)


def _hops(
    board: Board, origin: Square, movement: Movement, line: Line, ground: Ground
) -> Iterator[Route]:
    met = [index for index, square in enumerate(line.squares) if board[square]]
    if len(met) < movement.hurdles or met[0] >= movement.reach:
        return
    index = met[movement.hurdles - 1]
    hurdle, behind = line.squares[index], line.squares[index + 1 :]
    if movement.gait is Gait.LION:
        targets = (it for it in _ridden(board, behind) if it not in line.passed)
        yield from (_to(board, origin, target, hurdle) for target in targets)
    elif movement.gait is Gait.LOCUST:
        landings = _ridden(board, behind if movement.rides_on else behind[:1])
        yield from (Route(origin, target, hurdle) for target in landings if not board[target])
    elif movement.turn or movement.forks:
        leaps = (at for way in ways_on(movement, line.step) for at in _ray(hurdle, [way], ground))
        yield from (_to(board, origin, target, hurdle) for target in leaps if target != origin)
    elif len(behind) >= movement.beyond and not any(
        board[at] for at in behind[: movement.beyond - 1]
    ):
        yield _to(board, origin, behind[movement.beyond - 1], hurdle)


def _double_hops(
    board: Board, origin: Square, side: Colour, movement: Movement, ground: Ground
) -> Iterator[Route]:
    hop = Movement(Gait.HOPPER, movement.steps)
    for first in _routes(board, origin, side, hop, ground):
        for second in (
            () if board[first.target] else _routes(board, first.target, side, hop, ground)
        ):
            if second.target != origin:
                yield _to(board, origin, second.target)


def _rebounds(board: Board, origin: Square, movement: Movement, ground: Ground) -> Iterator[Route]:
    """Away from a man, or for a bouncer from the edge too."""
    for files, ranks in movement.steps:
        towards = _ray(origin, [(files, ranks)] * 7, ground)
        distance = 1 + sum(not board[at] for at in _ridden(board, towards))
        away = list(_ridden(board, _ray(origin, [(-files, -ranks)] * 7, ground)))
        if movement.gait is Gait.BOUNCER:
            yield from (_to(board, origin, at) for at in away[distance - 1 : distance])
        elif towards and distance == 1:
            yield from (_to(board, origin, at) for at in away)


def _offset(start: Square, end: Square) -> Step:
    return end % 8 - start % 8, end // 8 - start // 8


def _is_free(board: Board, start: Square, end: Square, ground: Ground) -> bool:
    """Are the squares empty through whose centres the straight line passes?"""
    files, ranks = _offset(start, end)
    length = gcd(files, ranks)
    line = _ray(start, [(files // length, ranks // length)] * length, ground)
    return len(line) == length and not any(board[at] for at in line[:-1])


def _is_on_lines(movement: Movement, offset: Step) -> bool:
    length = gcd(*offset)
    return not movement.steps or (offset[0] // length, offset[1] // length) in movement.steps


@cache
def _as_long_as(offset: Step) -> list[Step]:
    length = offset[0] ** 2 + offset[1] ** 2
    return [(x, y) for x in range(-7, 8) for y in range(-7, 8) if x * x + y * y == length]


def _measured_targets(origin: Square, hurdle: Square, movement: Movement) -> list[Square | None]:
    files, ranks = offset = _offset(origin, hurdle)
    if movement.gait is Gait.EQUISTOPPER:
        return [] if files % 2 or ranks % 2 else [shifted(origin, files // 2, ranks // 2)]
    if movement.gait is Gait.EQUIHOPPER:
        return [shifted(hurdle, files, ranks)]
    ways = [it for it in _as_long_as(offset) if _is_on_lines(movement, it)]
    return [shifted(origin if movement.gait is Gait.LEAFHOPPER else hurdle, *it) for it in ways]


def _measured_hops(
    board: Board, origin: Square, side: Colour, movement: Movement, ground: Ground
) -> Iterator[Route]:
    """The moves whose length is set by the distance to a man."""
    for hurdle, man in men(board):
        if movement.over_enemy and not man.serves(side.opponent):
            continue
        if hurdle == origin or not _is_on_lines(movement, _offset(origin, hurdle)):
            continue
        for target in _measured_targets(origin, hurdle, movement):
            if target is None or target in (origin, hurdle) or target in ground.closed:
                continue
            is_stopper = movement.gait is Gait.EQUISTOPPER
            stretches = pairwise(
                (origin, target, hurdle) if is_stopper else (origin, hurdle, target)
            )
            if movement.nonstop or all(_is_free(board, *it, ground) for it in stretches):
                yield _to(board, origin, target, hurdle)


def _wanderings(
    board: Board, origin: Square, side: Colour, movement: Movement, ground: Ground
) -> Iterator[Route]:
    starts, reached = [origin], {origin}
    for start in starts:
        for route in _rides(board, start, _lines(movement, start, side, ground)):
            if route.target not in reached:
                reached.add(route.target)
                yield route._replace(origin=origin)
                if not board[route.target] and is_in(movement.starts, route.target, False):
                    starts.append(route.target)


def _routes(
    board: Board, origin: Square, side: Colour, movement: Movement, ground: Ground
) -> Iterable[Route]:
    match movement.gait:
        case Gait.PAWN | Gait.BEROLINA:
            if movement.heading:  # a hunter is not frozen on the first rank
                ground = ground._replace(first_rank_steps=ground.first_rank_steps or 1)
            return _pawn_routes(board, origin, _pawns_side(movement, side), movement, ground)
        case Gait.LEAPER | Gait.BENT_LEAPER | Gait.RIDER:
            return _rides(board, origin, _lines(movement, origin, side, ground))
        case Gait.HOPPER | Gait.LION | Gait.LOCUST:
            lines = _lines(movement, origin, side, ground)
            return (it for line in lines for it in _hops(board, origin, movement, line, ground))
        case Gait.DOUBLE_HOPPER:
            return _double_hops(board, origin, side, movement, ground)
        case Gait.CONTRA_HAMSTER | Gait.BOUNCER:
            return _rebounds(board, origin, movement, ground)
        case Gait.EQUIHOPPER | Gait.EQUISTOPPER | Gait.TREEHOPPER | Gait.LEAFHOPPER:
            return _measured_hops(board, origin, side, movement, ground)
        case Gait.WANDERER:
            return _wanderings(board, origin, side, movement, ground)
        case Gait.ORPHAN | Gait.FRIEND:
            return ()  # what they borrow depends on the rules: see `rules.all_routes`
    assert_never(movement.gait)


def _is_allowed(movement: Movement, origin: Square, target: Square, side: Colour) -> bool:
    gained = (rank_for(side, target) - rank_for(side, origin)) * movement.heading
    if movement.heading and gained <= 0:
        return False
    starts = movement.gait is Gait.WANDERER or is_in(movement.starts, origin, side is not WHITE)
    return starts and is_in(movement.ends, target, side is not WHITE)


def movement_routes(
    board: Board, origin: Square, movement: Movement, side: Colour, ground: Ground
) -> Iterator[Route]:
    is_bounded = movement.heading or movement.starts is not Area.BOARD
    for route in _routes(board, origin, side, movement, ground):
        wanted = movement.moves if route.capture is None else movement.captures
        if wanted and (not is_bounded or _is_allowed(movement, origin, route.target, side)):
            yield route


def walk(board: Board, origin: Square, kind: Kind, side: Colour, ground: Ground) -> Iterator[Route]:
    """The routes of a `kind` of `side` from `origin`. A victim may be of any colour."""
    for movement in kind.walk:
        yield from movement_routes(board, origin, movement, side, ground)


def en_passant_targets(
    board: Board, origin: Square, kind: Kind, side: Colour, ground: Ground, crossed: Square
) -> Iterator[Square]:
    """Where a `kind` lands who takes a pawn as if that had stopped on `crossed`."""
    if board[crossed]:
        return
    stopped = (*board[:crossed], Piece(side.opponent, PAWN), *board[crossed + 1 :])
    for movement in kind.walk:
        if movement.takes_en_passant:
            routes = movement_routes(stopped, origin, movement, side, ground)
            yield from (route.target for route in routes if route.capture == crossed)


@lru_cache(maxsize=1 << 15)
def sight(kind: Kind, origin: Square, ground: Ground) -> frozenset[Square]:
    """At least the squares on which a `kind` on `origin` can ever capture."""
    if not all(it.gait in (Gait.LEAPER, Gait.RIDER) for it in kind.walk):
        return frozenset(range(64))
    lines = (_lines(it, origin, side, ground) for it in kind.walk for side in (WHITE, BLACK))
    return frozenset(at for own in lines for line in own for at in line.squares)


def in_the_way(board: Board, origin: Square, target: Square) -> Square | None:
    """The first man between a line piece and a square on its line."""
    piece = board[origin]
    riding = [it for it in piece.kind.walk if it.gait is Gait.RIDER] if piece else []
    side = piece.colour if piece else WHITE
    rays = (line.squares for it in riding for line in _lines(it, origin, side, Ground()))
    between = (square for ray in rays if target in ray for square in ray[: ray.index(target)])
    return next((square for square in between if board[square]), None)
