"""Colours, kinds of piece, and men."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cache
from typing import NamedTuple

from andernach.model.errors import BadProblem
from andernach.model.memory import UNCROWNED, ManSlot, Memory
from andernach.model.movements import Gait, Movement
from andernach.model.piece_table import ROWS, Role
from andernach.model.registry.traits import Trait as Trait


class Colour(StrEnum):
    WHITE = "white"
    BLACK = "black"
    NEUTRAL = "neutral"

    @property
    def opponent(self) -> "Colour":
        return BLACK if self is WHITE else WHITE


WHITE, BLACK, NEUTRAL = Colour.WHITE, Colour.BLACK, Colour.NEUTRAL


class Language(IntEnum):
    ENGLISH = 0
    GERMAN = 1
    FRENCH = 2


Traits = frozenset[Trait]
NO_TRAITS: Traits = frozenset()


@dataclass(frozen=True, eq=False, repr=False)
class Kind:
    """A kind of piece. Each is made once, and they compare by identity."""

    name: str
    letters: tuple[str, ...]  # Popeye's, by `Language`
    walk: tuple[Movement, ...]
    role: Role = Role.PIECE
    betza: str | None = None  # if a composer has defined it

    @property
    def letter(self) -> str:
        return self.letters[Language.ENGLISH]

    @property
    def gait(self) -> Gait:
        """That of its last movement, which is the one that sets it apart."""
        return self.walk[-1].gait if self.walk else Gait.LEAPER

    @property
    def is_fairy(self) -> bool:
        return self not in ORTHODOX

    @property
    def is_pawn(self) -> bool:
        """Does it promote?"""
        return self.role is Role.PAWN

    @property
    def is_royal(self) -> bool:
        return self.role is Role.KING

    @property
    def takes_en_passant(self) -> bool:
        return any(movement.takes_en_passant for movement in self.walk)

    @property
    def is_taken_en_passant(self) -> bool:
        """After a double step."""
        return self.is_pawn or any(it.is_pawns and it.heading for it in self.walk)

    @property
    def is_backward(self) -> bool:
        """A pawn who promotes on his own side's first rank."""
        return self.is_pawn and self.walk[0].backward

    @property
    def is_marine(self) -> bool:
        return self.gait is Gait.LOCUST and len(self.walk) > 1

    @property
    def borrows(self) -> bool:
        """Has it only the walks of other men?"""
        return self.gait in (Gait.ORPHAN, Gait.FRIEND)

    @property
    def is_tabled(self) -> bool:
        return all(movement.is_tabled for movement in self.walk)

    @property
    def is_promotee(self) -> bool:
        """May a pawn promote to it, if the diagram has one?"""
        return bool(self.walk) and self.role is Role.PIECE

    @property
    def hops_one_hurdle(self) -> bool:
        """Along a straight line, in each move but a Chinese piece's quiet ones."""
        hops = [it for it in self.walk if it.captures or it.gait is not Gait.RIDER]
        return bool(hops) and all(it.crosses_one_hurdle for it in hops)

    @property
    def definition(self) -> str:
        return "; or ".join(map(str, self.walk)) or "it never moves"

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[object, tuple[str, ...]]:
        # Kinds compare by identity, so another process must get its own row back.
        if self.betza is not None:
            return defined_kind, (self.letter, self.betza)
        return kind_named, (self.name,)


KINDS = tuple(
    Kind(name, tuple((letters.split() * 3)[:3]), walk, role) for name, letters, walk, role in ROWS
)
ORTHODOX = KINDS[:6]
PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = ORTHODOX
OFFICERS = (QUEEN, ROOK, BISHOP, KNIGHT)

_BY_LETTER = [{kind.letters[language]: kind for kind in KINDS} for language in Language]


_PLACES = {kind: place for place, kind in enumerate(KINDS)}
MARINE_OFFICERS = tuple(_BY_LETTER[Language.ENGLISH][it] for it in ("SI", "TR", "ND", "MS"))


def place_of(kind: Kind) -> tuple[int, str]:
    """The key by which kinds are listed: as in the table, and then the others by letter."""
    return _PLACES.get(kind, len(KINDS)), kind.letter


@cache
def hunter(forwards: Kind, backwards: Kind) -> Kind:
    """It moves forwards as one piece and backwards as another."""
    letters = tuple(map("/".join, zip(forwards.letters, backwards.letters, strict=True)))
    halves = ((backwards, -1), (forwards, 1))
    walk = tuple(it._replace(heading=heading) for half, heading in halves for it in half.walk)
    return Kind(f"{forwards.name}/{backwards.name}-hunter", letters, walk)


_DEFINED: dict[tuple[str, str], Kind] = {}  # kinds compare by identity, so each is made once
_IN_SCOPE = ContextVar[tuple[Kind, ...]]("defined pieces", default=())


def _check_letters(letters: str) -> None:
    # Printed solutions have X for a capture, and I for the imitator.
    if not re.fullmatch("[A-Z][A-WYZ]|[A-HJ-WYZ]", letters):
        raise BadProblem(f'"{letters[:60]}" cannot name a piece. Take two letters, such as XA')
    orthodox = (kind for kind in ORTHODOX if letters in kind.letters)
    if taken := _BY_LETTER[Language.ENGLISH].get(letters) or next(orthodox, None):
        raise BadProblem(f'"{letters}" stands for the {taken.name}. Take others, such as XA')


def defined_kind(letters: str, betza: str) -> Kind:
    """The piece that Betza's notation describes. Raises `BadProblem`."""
    from andernach.model.betza import read_betza  # start-up counts

    key = letters, betza = letters.upper(), betza.strip()
    if key not in _DEFINED:
        _check_letters(letters)
        walk = read_betza(betza)
        role = Role.PAWN if len(walk) == 1 and walk[0].is_pawns else Role.PIECE
        _DEFINED.setdefault(key, Kind(f"{letters} ({betza})", (letters,) * 3, walk, role, betza))
    return _DEFINED[key]


@contextmanager
def letters_defined(kinds: Iterable[Kind]) -> Iterator[None]:
    """While one problem is read, `kind_lettered` knows these too."""
    token = _IN_SCOPE.set(tuple(kinds))
    try:
        yield
    finally:
        _IN_SCOPE.reset(token)


def kind_named(name: str) -> Kind:
    found = next((kind for kind in KINDS if kind.name == name), None)
    if found is None and "/" in name:
        return hunter(*map(kind_named, name.removesuffix("-hunter").split("/")))
    if found is None:
        raise KeyError(name)
    return found


def kind_lettered(letter: str, language: Language = Language.ENGLISH) -> Kind | None:
    """`B/S` is a hunter."""
    if defined := next((it for it in _IN_SCOPE.get() if it.letter == letter.upper()), None):
        return defined
    halves = [_BY_LETTER[language].get(half) for half in letter.upper().split("/")]
    if len(halves) == 1:
        return halves[0]
    fit = [it for it in halves if it and it.is_tabled and "/" not in it.name]
    return hunter(*fit) if len(fit) == len(halves) == 2 else None


def in_order(traits: Traits) -> list[Trait]:
    return [trait for trait in Trait if trait in traits] if traits else []


class Piece(NamedTuple):
    colour: Colour
    kind: Kind
    traits: Traits = NO_TRAITS
    memory: Memory = ()

    def recall(self, slot: ManSlot) -> int:
        return slot.read(self.memory)

    def remembering(self, slot: ManSlot, value: int) -> "Piece":
        return self._replace(memory=slot.written(self.memory, value))

    @property
    def look(self) -> "Piece":
        """The piece as a diagram shows it: without its past."""
        return Piece(self.colour, self.kind, self.traits)

    def serves(self, side: Colour) -> bool:
        """May `side` move this piece?"""
        return self.colour is side or self.colour is NEUTRAL

    def turned_into(self, kind: Kind) -> "Piece":
        """A king who takes another walk stays royal, and no common man becomes a royal poseidon."""
        if kind.is_royal and kind.is_fairy and not self.is_royal:
            return self._replace(kind=kind).remembering(UNCROWNED, 1)
        crowned = self.is_royal and self.kind.is_royal and not kind.is_royal
        return self._replace(
            kind=kind, traits=self.traits | {Trait.ROYAL} if crowned else self.traits
        )

    @property
    def is_royal(self) -> bool:
        if self.kind.role is Role.KING:
            return not (self.memory and self.recall(UNCROWNED))
        return Trait.ROYAL in self.traits

    def __str__(self) -> str:
        traits = (trait.name.lower().replace("_", "-") for trait in in_order(self.traits))
        return " ".join([self.colour, *traits, self.kind.name])
