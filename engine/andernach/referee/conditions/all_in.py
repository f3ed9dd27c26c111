"""A side may move the other side's men."""

from collections.abc import Iterable
from functools import cached_property

from andernach.model.board import CORNERS, KING_HOME, Square, rank_for
from andernach.model.endings import Undecidable
from andernach.model.errors import Unsupported
from andernach.model.moves import Shape
from andernach.model.pieces import NEUTRAL, Colour, Piece, Trait
from andernach.model.played_out import tries_check_as_move
from andernach.model.position import Position
from andernach.model.readings import Reading
from andernach.model.registry.limits import JUST_MOVED, WAY_BACK
from andernach.referee.game import FairyRule, Rules
from andernach.referee.rules import all_routes, may_take, royal_squares, takes_royal
from andernach.referee.turn import Turn
from andernach.referee.walks import Route


def _has_right_to_castle(position: Position, side: Colour) -> bool:
    return KING_HOME[side] in position.unmoved and not position.unmoved.isdisjoint(CORNERS[side])


def _takes_enemy_step_en_passant(turn: Turn) -> bool:
    """Is the victim a neutral pawn who made his double step as a man of the capturer's side?"""
    pawn, end = turn.victim, turn.before.double_step
    if not (turn.route.en_passant and pawn and pawn.colour is NEUTRAL and end is not None):
        return False
    advanced = rank_for(turn.side, end) > rank_for(turn.side, turn.before.crossed[0])
    return advanced != pawn.kind.is_backward


class _MovesEnemies(FairyRule):
    """The man goes his own way, but to the other rules it is a move of the side that plays it."""

    def why_unsupported(self, man: Piece) -> str:
        """In Popeye a side that moves the enemy's half-neutral king may leave its own in check."""
        is_unsettled = man.is_royal and Trait.HALF_NEUTRAL in man.traits
        return "with a half-neutral king" if is_unsettled else ""

    def prepare(self, position: Position) -> Position:
        """Popeye castles with the other side's men, but loses that king from its board."""
        if any(_has_right_to_castle(position, side) for side in KING_HOME):
            raise Unsupported(f'"{self.rule}" is not supported where a side may castle')
        return position

    def enemy_routes(self, position: Position, origin: Square) -> Iterable[Route]:
        """No castling, en passant or capture of a king is among them."""
        theirs = position.again()._replace(
            double_step=position.double_step, crossed=position.crossed
        )
        if _has_right_to_castle(theirs, theirs.turn):  # another rule has given it back
            raise Undecidable
        routes = all_routes(theirs, origin, self.rules)
        possible = (it for it in routes if may_take(theirs, it, self.rules))
        return (it for it in possible if not (it.en_passant or takes_royal(theirs, it)))

    def why_illegal(self, turn: Turn) -> str:
        rules = self.rules
        if _takes_enemy_step_en_passant(turn):
            return "a side does not take its own double step en passant"
        if Reading.DYNASTY_KEEPS_ONE_KING not in rules.readings:
            return ""
        if not rules.condition.get("RoyalDynasty") or royal_squares(tuple(turn.board), turn.side):
            return ""
        return "no king would be royal" if royal_squares(turn.before.board, turn.side) else ""


def is_banned(turn: Turn, rules: Rules) -> bool:
    """By one of the rules of this file."""
    acting = rules.acting_in(FairyRule.enemy_routes)
    return any(it.why_unplayable(turn) for it in acting)


class AllInChess(_MovesEnemies):
    def prepare(self, position: Position) -> Position:
        """`EnPassant` says what the last move was."""
        position = super().prepare(position)
        if (end := position.double_step) is None or not position.crossed:
            return position
        return position.remembering(WAY_BACK, 4096 + 64 * (2 * position.crossed[0] - end) + end)

    def follows(self, turn: Turn) -> Iterable[Turn]:
        """Only a direct, quiet move that leaves the man as he was, on its target, can be undone."""
        route = turn.route
        is_there = turn.at == route.target and turn.mover == turn.piece
        if is_there and route.via is None and not (turn.victim or route.castling):
            turn.remember(WAY_BACK, 4096 + 64 * route.origin + route.target)
        return [turn]

    def why_unplayable(self, turn: Turn) -> str:
        undoes = turn.before.recall(WAY_BACK) == 4096 + 64 * turn.route.target + turn.route.origin
        return "it undoes the last move" if undoes and not turn.victim else ""


class HalfInChess(_MovesEnemies):
    def _is_enemy_move(self, turn: Turn) -> bool:
        if turn.piece.colour is not NEUTRAL:
            return not turn.piece.serves(turn.side)
        route = turn.route  # a capture may have been continued
        return any(
            it.capture == route.capture and (it.capture is not None or it.target == route.target)
            for it in self.enemy_routes(turn.before, route.origin)
        )

    def why_unplayable(self, turn: Turn) -> str:
        if turn.route.shape is not Shape.PASS and not self._is_enemy_move(turn):
            return f"{turn.side.title()} moves only the other side's men"
        return ""


class MainlyInChess(_MovesEnemies):
    def follows(self, turn: Turn) -> Iterable[Turn]:
        turn.remember(JUST_MOVED, frozenset(() if turn.at is None else (turn.at,)))
        return [turn]

    @cached_property
    def _bears_on_check(self) -> bool:
        return tries_check_as_move(self.rules.in_force)

    def _why_resting(self, position: Position, route: Route) -> str:
        return "this man has just moved" if route.origin in position.recall(JUST_MOVED) else ""

    def why_forbidden(self, position: Position, route: Route) -> str:
        return self._why_resting(position, route) if self._bears_on_check else ""

    def why_unplayable(self, turn: Turn) -> str:
        return self._why_resting(turn.before, turn.route)
