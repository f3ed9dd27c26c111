"""Moves, and what they do."""

from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple

from andernach.model.board import Board, Square
from andernach.model.pieces import KING, NEUTRAL, NO_TRAITS, Colour, Kind, Piece, Traits


class Castling(StrEnum):
    SHORT = "0-0"
    LONG = "0-0-0"

    def king_target(self, king: Square) -> Square:
        return king + (2 if self is Castling.SHORT else -2)

    def rook_squares(self, king: Square) -> tuple[Square, Square]:
        """From where and to where the rook goes, if the king starts on `king`."""
        return (king + 3, king + 1) if self is Castling.SHORT else (king - 4, king - 1)


class Shape(StrEnum):
    JOURNEY = "journey"  # one man goes from `origin` to `target`; in castling, a rook goes too
    EXCHANGE = "exchange"  # the men on the two squares change places
    PASS = "pass"  # nobody moves. With an effect that adds a man, it is a placement


_JOURNEY = Shape.JOURNEY  # looking it up in its class would slow the sorting of moves


class Action(StrEnum):
    ADDED = "added"  # a man of `colour`, `kind` and `traits` appears: a victim reborn, a sentinel
    REMOVED = "removed"  # such a man leaves the board
    REBORN = "reborn"  # such a man goes from `source` to `square`, as a `new_kind` if that is set
    RECOLOURED = "recoloured"  # he turns `colour`; `traits` is set if it is as a half-neutral
    TRANSFORMED = "transformed"  # he becomes a `kind` with `traits`; `colour` is set if neutral
    MARKED = "marked"  # he gains a trait; `traits` are all that he then has
    MARKER_MOVED = "marker moved"  # one of the markers with the letter `marker` is now here
    BECAME_MARKER = "became a marker"  # the man leaves the board, and such a marker appears
    BURIED = "buried"  # a man of `colour`, `kind` and `traits` is put under the one who is there
    CASTLED = "castled"  # such a man, the king's partner, goes from `source` to `square`
    SWAPPED = "swapped"  # the men on `square` and `source` change places: see `swapped`
    ROLES_EXCHANGED = "roles exchanged"  # the board is turned round, and every man changes sides


class Effect(NamedTuple):
    """One thing that happens on `square` once the moving man has arrived."""

    action: Action
    square: Square
    colour: Colour | None = None
    kind: Kind | None = None
    traits: Traits = NO_TRAITS
    source: Square | None = None
    new_kind: Kind | None = None
    bystander: bool = False  # he is recoloured though the move has not otherwise touched him
    marker: str = ""

    def shown_on(self, board: Board) -> Board:
        """The board after the effect. It needs no rules, and so serves for drawing."""
        squares, man = list(board), board[self.square if self.source is None else self.source]
        if self.action in (Action.MARKER_MOVED, Action.BURIED):
            return board
        if self.action is Action.ROLES_EXCHANGED:
            return tuple(it and _on_other_side(it) for it in reversed(board))
        if self.action is Action.SWAPPED and self.source is not None:
            squares[self.source] = board[self.square]
        elif self.action is Action.ADDED and self.colour and self.kind:
            man = Piece(self.colour, self.kind, self.traits)
        elif man is None or self.action in (Action.REMOVED, Action.BECAME_MARKER):
            man = None
        elif self.source is not None:
            squares[self.source], man = None, man.turned_into(self.new_kind or man.kind)
        elif self.action is Action.RECOLOURED:
            man = man._replace(colour=self.colour or man.colour)
        elif self.action is Action.TRANSFORMED:
            kept = NO_TRAITS if man.is_royal else man.traits  # not every rule's moves name them
            man = man._replace(kind=self.kind or man.kind, traits=self.traits or kept)
        else:
            man = man._replace(traits=man.traits | self.traits)
        squares[self.square] = man
        return tuple(squares)


def swapped(square: Square, kind: Kind, source: Square, other_kind: Kind) -> Effect:
    """Each kind is that of the man who leaves the square. `new_kind` is set if they differ."""
    new_kind = None if other_kind is kind else other_kind
    return Effect(Action.SWAPPED, square, kind=kind, source=source, new_kind=new_kind)


def _on_other_side(man: Piece) -> Piece:
    return man if man.colour is NEUTRAL else man._replace(colour=man.colour.opponent)


ROLE_EXCHANGE = Effect(Action.ROLES_EXCHANGED, 0)  # its square means nothing


class Move(NamedTuple):
    """All that long notation says about a move. Two equal moves read the same.

    `promotion` and `new_colour` sum up what `effects` did to the moving man: see `with_effects`.
    """

    kind: Kind
    origin: Square
    target: Square
    neutral: bool = False
    captures: bool = False
    en_passant: bool = False
    promotion: Kind | None = None
    new_colour: Colour | None = None
    checks: bool = False
    traits: Traits = NO_TRAITS
    castling: Castling | None = None
    capture_square: Square | None = None  # where it is neither the target nor taken en passant
    via: Square | None = None  # the square from which the move proper starts, if not the origin
    effects: tuple[Effect, ...] = ()
    rook: tuple[Square, Colour] | None = None  # a castling rook who first has to come to his corner
    shape: Shape = Shape.JOURNEY
    partner: Kind | None = None  # of an exchange if of another kind, or that `rook` if he is none

    @property
    def start(self) -> Square:
        return self.origin if self.via is None else self.via

    @property
    def castles(self) -> bool:
        return self.castling is not None

    @property
    def order(self) -> tuple[int, int, str]:
        """The key by which the moves of one position are listed."""
        name = self.promotion.name if self.promotion else ""
        if (
            self.rook
            or self.capture_square is not None
            or self.shape is not _JOURNEY
            or len(self.effects) > (self.new_colour is not None)
        ):
            effects = [(effect.square, effect.kind) for effect in self.effects]
            name += f" {self.rook} {self.capture_square} {effects}"
            name += "" if self.shape is Shape.JOURNEY else self.shape
        return self.origin, self.target, name

    @property
    def at_once(self) -> int:
        """How many of its first effects are part of the journey: markers moved, and a promotion."""
        along = sum(1 for _ in takewhile(lambda it: it.action is Action.MARKER_MOVED, self.effects))
        promotes = self.kind.is_pawn and any(
            it.square == self.target and it.action in (Action.TRANSFORMED, Action.BECAME_MARKER)
            for it in self.effects[along : along + 1]
        )
        return along + promotes

    def with_effects(self, effects: tuple[Effect, ...]) -> "Move":
        at, promotion, colour = self.target, None, None
        for effect in effects:
            if effect.action in (Action.MARKER_MOVED, Action.BURIED):
                continue
            if effect.source == at:
                at = effect.square
            elif effect.square != at:
                continue
            elif effect.action is Action.RECOLOURED:
                colour = effect.colour
            elif effect.action is Action.TRANSFORMED and self.kind.is_pawn:
                promotion = promotion or effect.kind
            elif effect.action in (Action.ADDED, Action.REMOVED, Action.BECAME_MARKER):
                break
        return self._replace(promotion=promotion, new_colour=colour, effects=effects)


PASS = Move(KING, 0, 0, shape=Shape.PASS)  # its kind and its squares mean nothing
Line = tuple[Move, ...]
# A line in which None is a pass: it opens set play, and stands before a threat.
Path = tuple[Move | None, ...]
