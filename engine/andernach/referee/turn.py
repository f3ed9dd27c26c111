"""A move while it is being made. Each change that a rule makes to it is noted as an effect."""

from copy import copy
from typing import NamedTuple, Self

from andernach.model.board import CORNERS, KING_HOME, Square
from andernach.model.memory import CLOSED, Slot, SquaresSlot, Value
from andernach.model.moves import PASS, Action, Effect, Move, Shape, swapped
from andernach.model.pieces import (
    KING,
    NEUTRAL,
    NO_TRAITS,
    PAWN,
    ROOK,
    Colour,
    Kind,
    Piece,
    Trait,
    Traits,
)
from andernach.model.position import Position
from andernach.referee.walks import Route


class Castlers(NamedTuple):
    """The king and the rook, or the pieces that a family has for them."""

    king: Kind
    rook: Kind


_USUAL = Castlers(KING, ROOK)


class Turn:
    """It begins with the victim taken off and the mover on his target.

    In a pass there is no mover, and `piece` only stands in for one.
    """

    def __init__(self, before: Position, route: Route, castlers: Castlers = _USUAL) -> None:
        self.castlers = castlers
        is_pass = route.shape is Shape.PASS
        piece = Piece(before.turn, PAWN) if is_pass else before.board[route.origin]
        assert piece
        self.before, self.route, self.side, self.piece = before, route, before.turn, piece
        self.victim = None if route.capture is None else before.board[route.capture]
        self.at: Square | None = route.target  # where the mover is now; None once he has left
        self.board, self.unmoved = list(before.board), set(before.unmoved)
        self.effects: list[Effect] = []
        self._memory = before.passed()  # only its slots count
        self.victim_returns = False  # he has been reborn, or waits to be
        self.victim_at: Square | None = None  # where he has been reborn
        self.crossed, self.landing = route.crossed, route.target  # they may turn with the board
        self.keeps_double_step = False  # a pawn who is sent on can still be taken en passant
        self.fault = ""  # why the move is illegal, if a rule finds it so
        self.is_barred = False  # the fault lies in the man or his route, and not in the result
        self.rook: Square | None = None  # where a castling rook has arrived
        if is_pass:
            self.at = None
            return
        self.put(
            route.origin, before.board[route.target] if route.shape is Shape.EXCHANGE else None
        )
        if route.capture is not None:
            self.put(route.capture, None)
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

    def is_closed(self, square: Square) -> bool:
        """The move itself may have closed it."""
        return square in self.recall(CLOSED)

    def came_from(self, square: Square) -> Square | None:
        """Where the man who is now on `square` stood before the move. None if he is new."""
        route = self.route
        moved = {self.rook: route.rook, self.at: route.origin, self.victim_at: route.capture}
        if route.shape is Shape.EXCHANGE:
            moved[route.origin] = route.target
        if square in moved:
            return moved[square]
        left = () if route.shape is Shape.PASS else (route.origin, route.capture, route.rook)
        return square if self.before.board[square] and square not in left else None

    def put(self, square: Square, man: Piece | None) -> None:
        """Change a square with no effect to show for it."""
        self.board[square] = man
        self.unmoved.discard(square)

    def recall(self, slot: Slot[Value]) -> Value:
        """A brief slot is empty when the turn begins. `before` has what it held."""
        return self._memory.recall(slot)

    def remember(self, slot: Slot[Value], value: Value) -> None:
        self._memory = self._memory.remembering(slot, value)

    def move_markers(self, slot: SquaresSlot, squares: frozenset[Square]) -> None:
        """`remember`, with an effect to show for each marker."""
        assert slot.marker
        self.remember(slot, squares)
        letter = slot.marker.letter
        self.effects += (Effect(Action.MARKER_MOVED, it, marker=letter) for it in sorted(squares))

    def become_marker(self, square: Square, slot: SquaresSlot) -> None:
        assert slot.marker
        self.put(square, None)
        self.at = None if square == self.at else self.at
        self.remember(slot, self.recall(slot) | {square})
        self.effects.append(Effect(Action.BECAME_MARKER, square, marker=slot.marker.letter))

    def renew_castling(self, square: Square) -> None:
        """A king or rook on a home square of his own counts as unmoved."""
        man = self.man_on(square)
        for side in filter(man.serves, KING_HOME):
            homes = {self.castlers.rook: CORNERS[side], self.castlers.king: (KING_HOME[side],)}
            if square in homes.get(man.kind, ()):
                self.unmoved.add(square)

    def add(self, square: Square, man: Piece) -> None:
        self.put(square, man)
        self.at = None if square == self.at else self.at
        self.effects.append(Effect(Action.ADDED, square, man.colour, man.kind, man.traits))

    def remove(self, square: Square) -> None:
        man = self.man_on(square)
        self.effects.append(Effect(Action.REMOVED, square, man.colour, man.kind, man.traits))
        self.put(square, None)
        self.at = None if square == self.at else self.at

    def remove_mover(self) -> None:
        assert self.at is not None
        self.remove(self.at)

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

    def move_partner(self, source: Square, square: Square) -> None:
        """The man with whom a king castles, where castling is written as two journeys."""
        man = self.man_on(source)
        self.put(source, None)
        self.put(square, man)
        self.effects.append(
            Effect(Action.CASTLED, square, man.colour, man.kind, man.traits, source)
        )

    def swap(self, square: Square, other: Square) -> None:
        """Two men change places. Neither counts as having moved."""
        man, partner = self.man_on(square), self.man_on(other)
        self.board[square], self.board[other] = partner, man
        if self.at in (square, other):
            self.at = other if self.at == square else square
        self.effects.append(swapped(square, man.kind, other, partner.kind))

    def send_bystander(self, source: Square, square: Square) -> None:
        """A man who is not the mover goes to an empty square."""
        man = self.man_on(source)
        self.effects.append(Effect(Action.REBORN, square, man.colour, man.kind, man.traits, source))
        self.put(source, None)
        self.put(square, man)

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
        self.hand_over(square, man.colour.opponent)
        return True

    def hand_over(self, square: Square, side: Colour) -> None:
        """A man joins `side`, and notation names his square."""
        self.put(square, self.man_on(square)._replace(colour=side))
        self.effects.append(Effect(Action.RECOLOURED, square, side, bystander=True))

    def change_walk(self, square: Square, kind: Kind) -> None:
        """A man becomes a `kind`, and is royal as before. On a home square he may castle."""
        man = self.man_on(square).turned_into(kind)
        self.put(square, man._replace(traits=man.traits - {Trait.ROYAL}) if kind.is_royal else man)
        self.transform(square, kind)
        self.renew_castling(square)

    def change_kind(self, square: Square, kind: Kind) -> None:
        """A man keeps his colour and his traits, and the move names only his new kind."""
        self.put(square, self.man_on(square).turned_into(kind))
        self.effects.append(Effect(Action.TRANSFORMED, square, kind=kind))
        self.renew_castling(square)

    def transform(self, square: Square, kind: Kind, traits: Traits | None = None) -> None:
        man = self.man_on(square)
        man = man._replace(kind=kind, traits=man.traits if traits is None else traits)
        self.put(square, man)
        neutral = NEUTRAL if man.colour is NEUTRAL and traits is None else None
        self.effects.append(Effect(Action.TRANSFORMED, square, neutral, kind, man.traits))

    def bar(self, fault: str) -> None:
        self.fault, self.is_barred = fault, True

    def mark(self, square: Square, *gained: Trait) -> None:
        man = self.man_on(square)
        traits = man.traits | set(gained)
        self.board[square] = man._replace(traits=traits)
        neutral = NEUTRAL if man.colour is NEUTRAL else None
        self.effects.append(Effect(Action.MARKED, square, neutral, traits=traits))

    def position(self) -> Position:
        route, mover = self.route, self.mover
        stepped = (
            route.crossed
            and self.piece.kind.is_taken_en_passant
            and mover
            and (self.at == route.target or self.keeps_double_step)
        )
        return Position(
            tuple(self.board),
            self.side.opponent,
            frozenset(self.unmoved),
            self.at if stepped else None,
            self.crossed if stepped else (),
            self._memory.lasting,
            self._memory.brief,
            self.landing if stepped and self.at != self.landing else None,
        )

    def _rook_from_afar(self) -> tuple[Square, Colour] | None:
        castling, square = self.route.castling, self.route.rook
        if not castling or square is None or square == castling.rook_squares(self.route.start)[0]:
            return None
        rook = self.before.board[square]
        return rook and (square, rook.colour)

    def _unusual_partner(self) -> Kind | None:
        board = self.before.board
        if self.route.shape is Shape.EXCHANGE:
            partner, usual = board[self.route.target], self.piece.kind
        else:
            afar = self._rook_from_afar()
            partner, usual = board[afar[0]] if afar else None, ROOK
        return partner.kind if partner and partner.kind is not usual else None

    def move(self) -> Move:
        route, piece = self.route, self.piece
        if route.shape is Shape.PASS:
            return PASS._replace(effects=tuple(self.effects))
        is_bare = route.castling or route.shape is Shape.EXCHANGE  # no colour or trait is written
        aside = route.capture != route.target and not route.en_passant
        move = Move(
            KING if route.castling and route.via is None else piece.kind,  # as 0-0 names nobody
            route.origin,
            route.target,
            piece.colour is NEUTRAL and not is_bare,
            route.capture is not None,
            route.en_passant,
            traits=NO_TRAITS if is_bare else piece.traits,
            castling=route.castling,
            capture_square=route.capture if aside else None,
            via=route.via,
            rook=self._rook_from_afar(),
            shape=route.shape,
            partner=self._unusual_partner(),
        )
        return move.with_effects(tuple(self.effects)) if self.effects else move
