"""A king may be taken as any man is. A side may have several, and a pawn may become one."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from andernach.model.board import SQUARE_NAMES, Board, Square, men
from andernach.model.memory import UNCROWNED
from andernach.model.moves import Move
from andernach.model.pieces import BLACK, KING, NEUTRAL, WHITE, Colour, Kind, Piece, Trait
from andernach.model.position import Position
from andernach.referee.game import FairyRule
from andernach.referee.rules import capturers, made, with_turn
from andernach.referee.turn import Turn


class _CommonKings(FairyRule):
    """To every other rule such a king is not royal."""

    allows_several_kings = True

    @cached_property
    def defines_check(self) -> bool:
        """Of two rules of this family, the later one does."""
        family = [it for it in self.rules.in_force if it.row.file == self.rule.row.file]
        return family[-1].name == self.rule.name

    @cached_property
    def _kings(self) -> set[Kind]:
        return {KING, self.rules.in_family(KING)}

    def sides_with_common_kings(self, board: Board) -> list[Colour]:
        return [WHITE, BLACK]

    def _marked(self, board: Board) -> Board:
        sides = self.sides_with_common_kings(board)

        def is_common_king(man: Piece) -> bool:
            if man.kind.is_royal and man.kind not in self._kings:
                return not man.is_royal
            return man.kind in self._kings and any(map(man.serves, sides))

        return tuple(it and it.remembering(UNCROWNED, int(is_common_king(it))) for it in board)

    def promotions(self, kinds: tuple[Kind, ...]) -> tuple[Kind, ...]:
        if not (kinds and self.defines_check):
            return kinds
        shown = (it for it in self.rules.fairies if it.is_royal)
        return tuple(dict.fromkeys((*kinds, *shown, self.rules.in_family(KING))))

    def prepare(self, position: Position) -> Position:
        """A poseidon or a sting is a fairy piece like any other."""
        board = tuple(
            it.remembering(UNCROWNED, 1) if it and it.kind.is_royal and it.kind.is_fairy else it
            for it in position.board
        )
        return position._replace(board=self._marked(board))

    def promoted(self, turn: Turn, square: Square) -> Iterable[Turn]:
        """A new king is not royal before the move is over."""
        if (man := turn.man_on(square)).kind.is_royal:
            turn.board[square] = man.remembering(UNCROWNED, 1)
        return [turn]

    def follows(self, turn: Turn) -> Iterable[Turn]:
        turn.board = list(self._marked(tuple(turn.board)))
        return [turn]

    passes = exchanges = follows


def _has_several_kings(board: Board, side: Colour) -> bool:
    return sum(man.serves(side) for _, man in men(board) if man.is_royal or man.kind is KING) > 1


def _common_kings(board: Board) -> set[Square]:
    return {square for square, man in men(board) if man.recall(UNCROWNED)}


class RoyalDynasty(_CommonKings):
    def sides_with_common_kings(self, board: Board) -> list[Colour]:
        return [side for side in (WHITE, BLACK) if _has_several_kings(board, side)]

    def prepare(self, position: Position) -> Position:
        position = super().prepare(position)
        return position._replace(unmoved=position.unmoved - _common_kings(position.board))

    def follows(self, turn: Turn) -> Iterable[Turn]:
        """A side with several kings loses its right to castle."""
        turns = super().follows(turn)
        turn.unmoved -= _common_kings(tuple(turn.board))
        return turns

    passes = exchanges = follows

    def check(self, position: Position, side: Colour) -> str | None:
        return "" if self.defines_check and _has_several_kings(position.board, side) else None


class Extinction(_CommonKings):
    def _takers(self, position: Position, square: Square, side: Colour) -> set[Square]:
        """Who can take the man so that, after all effects, `side` has none of his kind?"""
        view = with_turn(position, side.opponent)
        routes = capturers(view, square, view.turn, self.rules)
        turns = (it for route in routes for it in made(view, route, self.rules))
        return {
            turn.route.origin
            for turn in turns
            if (victim := turn.victim)
            and not turn.fault
            and not any(man and man.kind is victim.kind and man.serves(side) for man in turn.board)
        }

    def check(self, position: Position, side: Colour) -> str | None:
        """A side may also lose a hurdle, or a neutral who captures, by a change of colour."""
        if not self.defines_check:
            return None
        own = {square: man for square, man in men(position.board) if man.serves(side)}
        counts = Counter(man.kind for man in own.values())
        counts -= Counter({man.kind for man in own.values() if man.colour is NEUTRAL})
        turns_hurdles = Trait.HURDLE_COLOUR_CHANGING in self.rules.traits
        threats, needed = 0, 2 if self.rules.condition.get("Pepo") else 1
        for square, man in own.items():
            if counts[man.kind] <= 1 or turns_hurdles:
                threats += len(self._takers(position, square, side))
            if threats >= needed:
                return f"the last {side} {man.kind.name}, on {SQUARE_NAMES[square]}, is attacked"
        return ""


class Losing(_CommonKings):
    def check(self, position: Position, side: Colour) -> str:
        return ""

    def remaining(self, position: Position, moves: list[Move]) -> tuple[list[Move], str]:
        return [it for it in moves if it.captures] or moves, "a side that can capture must do so"
