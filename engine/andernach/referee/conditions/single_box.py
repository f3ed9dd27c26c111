"""Play with one set of men: a pawn promotes only to a man who is off the board."""

from collections.abc import Iterable

from andernach.model.board import Board, Square, men, rank_for
from andernach.model.errors import BadProblem
from andernach.model.pieces import (
    BISHOP,
    BLACK,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    WHITE,
    Colour,
    Kind,
)
from andernach.model.position import Position
from andernach.referee.conditions.revolving import clockwise
from andernach.referee.game import FairyRule
from andernach.referee.rules import walk_routes
from andernach.referee.turn import Turn
from andernach.referee.walks import Route

_BOX = {QUEEN: 1, ROOK: 2, BISHOP: 2, KNIGHT: 2, PAWN: 8}


def _squares(board: Board, side: Colour, kind: Kind) -> list[Square]:
    """A neutral counts for both sides."""
    return [at for at, man in men(board) if man.kind is kind and man.serves(side)]


def _spare(board: Board, side: Colour, kind: Kind) -> int:
    return _BOX[kind] - len(_squares(board, side, kind))


def _kings(board: Board, side: Colour) -> int:
    return len(_squares(board, side, KING))


def _spare_officers(board: Board, side: Colour) -> list[Kind]:
    return [kind for kind in _BOX if kind is not PAWN and _spare(board, side, kind) > 0]


def _waiting_pawns(board: Board, side: Colour) -> list[Square]:
    return [at for at in _squares(board, side, PAWN) if rank_for(side, at) == 8]


def _why_overfull(board: Board) -> str:
    for side in (WHITE, BLACK):
        for kind in _BOX:
            if _spare(board, side, kind) < 0:
                return f"the box has no further {kind.name} for {side.title()}"
    return ""


def _each_promotion(turn: Turn, squares: list[Square], kinds: list[Kind]) -> list[Turn]:
    turns = []
    for square in squares:
        for kind in kinds:
            turns.append(turn.fork())
            turns[-1].transform(square, kind)
    return turns or [turn]


class SingleBox(FairyRule):
    @property
    def plays_out_checks(self) -> bool:  # type: ignore[override]
        return "Type1" in self.options

    def prepare(self, position: Position) -> Position:
        if why := _why_overfull(position.board):
            raise BadProblem(f"the diagram has more men than SingleBox allows: {why}")
        return position

    def routes(self, position: Position, origin: Square) -> Iterable[Route] | None:
        """Under Type3 a waiting pawn moves as any man whom he may become."""
        board, side = position.board, position.turn
        if "Type3" not in self.options or origin not in _waiting_pawns(board, side):
            return None
        walks = (
            walk_routes(position, origin, it, self.rules) for it in _spare_officers(board, side)
        )
        return dict.fromkeys(route for routes in walks for route in routes)

    def leaves(self, turn: Turn) -> Iterable[Turn]:
        """Type3's promotion comes before the move. It is the first of the move's effects."""
        before, route = turn.before, turn.route
        if "Type3" not in self.options:
            return [turn]
        pawns, kinds = (
            _waiting_pawns(before.board, turn.side),
            _spare_officers(before.board, turn.side),
        )
        if route.origin not in pawns:
            return _each_promotion(turn, pawns, kinds)
        able = [it for it in kinds if route in walk_routes(before, route.origin, it, self.rules)]
        return _each_promotion(turn, [route.target], able)

    def other_promotion(self, turn: Turn, square: Square) -> bool:
        """He stays a pawn. For the mover, that is judged after all the effects."""
        may_wait = "Type1" not in self.options
        owner = turn.side if turn.man_on(square).serves(turn.side) else turn.side.opponent
        if square != turn.at and _spare_officers(tuple(turn.board), owner):
            turn.fault = "the pawn must promote"
        return may_wait

    def follows(self, turn: Turn) -> Iterable[Turn]:
        if "Type2" not in self.options:
            return [turn]
        board, enemy = tuple(turn.board), turn.side.opponent
        return _each_promotion(turn, _waiting_pawns(board, enemy), _spare_officers(board, enemy))

    passes = exchanges = follows

    def _stays_a_pawn(self, turn: Turn) -> bool:
        """The mover where he would promote. Under the other types, any of his side who waits."""
        if "Type1" not in self.options:
            return bool(_waiting_pawns(tuple(turn.board), turn.side))
        is_pawn = turn.at in _squares(tuple(turn.board), turn.side, PAWN)
        squares = self.rules.promotion_squares(PAWN, turn.side)
        if self.rules.condition.get("ActuatedRevolvingBoard"):  # he arrived before it turned
            return is_pawn and any(turn.at == clockwise(it) for it in squares)
        return is_pawn and turn.at in squares

    def why_illegal(self, turn: Turn) -> str:
        board = tuple(turn.board)
        if self._stays_a_pawn(turn) and _spare_officers(board, turn.side):
            return "the pawn must promote"
        enemy = turn.side.opponent
        waits = "Type2" in self.options and _waiting_pawns(board, enemy)
        if waits and _spare_officers(board, enemy):
            return f"a {enemy} pawn would be left waiting, though the box has an officer"
        for side in (WHITE, BLACK):
            if _kings(board, side) > max(1, _kings(turn.before.board, side)):
                return f"the box has no further king for {side.title()}"
        return _why_overfull(board)
