"""A move while it is being made. Each change that a rule makes to it is noted as an effect."""

from copy import copy
from typing import Self

from andernach.model.board import CORNERS, KING_HOME, Square
from andernach.model.moves import Action, Effect, Move
from andernach.model.pieces import (
    KING,
    NEUTRAL,
    NO_TRAITS,
    ROOK,
    Colour,
    Kind,
    Piece,
    Trait,
    Traits,
)
from andernach.model.position import Position, Victim
from andernach.referee.walks import Route


class Turn:
    """It begins with the victim taken off and the mover on his target."""

    def __init__(self, before: Position, route: Route) -> None:
        piece = before.board[route.origin]
        assert piece
        self.before, self.route, self.side, self.piece = before, route, before.turn, piece
        self.victim = None if route.capture is None else before.board[route.capture]
        self.at: Square | None = route.target  # where the mover is now; None once he has left
        self.board, self.unmoved = list(before.board), set(before.unmoved)
        self.effects: list[Effect] = []
        self.waiting: Victim | None = None
        self.paralysed_stepper: Square | None = None
        self.victim_returns = False  # he has been reborn, or waits to be
        self.fault = ""  # why the move is illegal, if a rule finds it so
        self.put(route.origin, None)
        if route.capture is not None:
            self.put(route.capture, None)
        self.rook: Square | None = None  # where a castling rook has arrived
        if route.castling and route.rook is not None:
            _, self.rook = route.castling.rook_squares(route.start)
            self.put(route.rook, None)
            self.put(self.rook, before.board[route.rook])
        self.put(route.target, piece)

    def fork(self) -> Self:
        """A copy, for one of several things that may happen next."""
        other = copy(self)
        other.board, other.unmoved = list(self.board), set(self.unmoved)
        other.effects = list(self.effects)
        return other

    @property
    def mover(self) -> Piece | None:
        return None if self.at is None else self.board[self.at]

    def man_on(self, square: Square) -> Piece:
        man = self.board[square]
        assert man
        return man

    def put(self, square: Square, man: Piece | None) -> None:
        """Change a square with no effect to show for it."""
        self.board[square] = man
        self.unmoved.discard(square)

    def renew_castling(self, square: Square) -> None:
        """A king or rook on a home square of his own counts as unmoved."""
        man = self.man_on(square)
        for side in filter(man.serves, KING_HOME):
            homes = {ROOK: CORNERS[side], KING: (KING_HOME[side],)}
            if square in homes.get(man.kind, ()):
                self.unmoved.add(square)

    def add(self, square: Square, man: Piece) -> None:
        self.put(square, man)
        self.at = None if square == self.at else self.at
        self.effects.append(Effect(Action.ADDED, square, man.colour, man.kind, man.traits))

    def remove_mover(self) -> None:
        assert self.at is not None
        man = self.man_on(self.at)
        self.effects.append(Effect(Action.REMOVED, self.at, man.colour, man.kind, man.traits))
        self.put(self.at, None)
        self.at = None

    def send_mover(self, square: Square, kind: Kind) -> None:
        """The mover is reborn on `square`, as a `kind`."""
        assert self.at is not None
        man = self.man_on(self.at)
        new_kind = None if kind is man.kind else kind
        self.effects.append(
            Effect(Action.REBORN, square, man.colour, man.kind, man.traits, self.at, new_kind)
        )
        self.put(self.at, None)
        self.put(square, man.turned_into(kind))
        self.at = square

    def recolour(self, square: Square, colour: Colour, shown: Traits = NO_TRAITS) -> None:
        man = self.man_on(square)
        if man.colour is not colour:
            self.put(square, man._replace(colour=colour))
            self.effects.append(Effect(Action.RECOLOURED, square, colour, traits=shown))

    def recolour_bystander(self, square: Square) -> bool:
        """He changes colour, unless he is royal or neutral."""
        man = self.man_on(square)
        if man.is_royal or man.colour is NEUTRAL:
            return False
        self.put(square, man._replace(colour=man.colour.opponent))
        self.effects.append(Effect(Action.RECOLOURED, square, man.colour.opponent, bystander=True))
        return True

    def transform(self, square: Square, kind: Kind, traits: Traits | None = None) -> None:
        man = self.man_on(square)
        man = man._replace(kind=kind, traits=man.traits if traits is None else traits)
        self.put(square, man)
        neutral = NEUTRAL if man.colour is NEUTRAL and traits is None else None
        self.effects.append(Effect(Action.TRANSFORMED, square, neutral, kind, man.traits))

    def mark(self, square: Square, trait: Trait) -> None:
        man = self.man_on(square)
        traits = man.traits | {trait}
        self.board[square] = man._replace(traits=traits)
        neutral = NEUTRAL if man.colour is NEUTRAL else None
        self.effects.append(Effect(Action.MARKED, square, neutral, traits=traits))

    def position(self) -> Position:
        route, mover = self.route, self.mover
        stepped = route.crossed and self.piece.kind.is_pawn and mover and self.at == route.target
        return Position(
            tuple(self.board),
            self.side.opponent,
            frozenset(self.unmoved),
            route.target if stepped else None,
            route.crossed if stepped else (),
            self.waiting,
            self.paralysed_stepper,
        )

    def _rook_from_afar(self) -> tuple[Square, Colour] | None:
        castling, square = self.route.castling, self.route.rook
        if not castling or square is None or square == castling.rook_squares(self.route.start)[0]:
            return None
        rook = self.before.board[square]
        return rook and (square, rook.colour)

    def move(self) -> Move:
        route, piece = self.route, self.piece
        aside = route.capture != route.target and not route.en_passant
        move = Move(
            piece.kind,
            route.origin,
            route.target,
            piece.colour is NEUTRAL and not route.castling,
            route.capture is not None,
            route.en_passant,
            traits=NO_TRAITS if route.castling else piece.traits,
            castling=route.castling,
            capture_square=route.capture if aside else None,
            via=route.via,
            rook=self._rook_from_afar(),
        )
        return move.with_effects(tuple(self.effects)) if self.effects else move
