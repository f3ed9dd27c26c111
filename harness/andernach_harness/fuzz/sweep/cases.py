"""What a sweep has to cover."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from andernach.model.board import Board
from andernach.model.moves import Move
from andernach_harness.fuzz.subjects import (
    NEUTRALS,
    OPTION_SUBJECTS,
    ORTHODOX_PLAY,
    ROW_SUBJECTS,
    Subject,
)

_PAIRED = tuple(it for it in ROW_SUBJECTS if len(it.rules) == 1 or it.trait or it == NEUTRALS)


class Rarity(StrEnum):
    CASTLING = "castling"
    EN_PASSANT = "en passant"
    PROMOTION = "promotion"
    END_RANK_PAWN = "a pawn on an end rank"

    def is_in(self, move: Move, diagram: Board) -> bool:
        """A pawn who reaches an end rank counts also where a rule forbids him to promote."""
        match self:
            case Rarity.CASTLING:
                return move.castles
            case Rarity.EN_PASSANT:
                return move.en_passant
            case Rarity.PROMOTION:
                return move.kind.is_pawn and move.target // 8 in (0, 7)
            case Rarity.END_RANK_PAWN:
                ends = (diagram[at] for at in (move.origin, move.target) if at // 8 in (0, 7))
                return any(man and man.kind.is_pawn for man in ends)


Thing = Subject | Rarity


class Case(NamedTuple):
    """Two subjects, or one with a rare move."""

    subjects: tuple[Subject, ...]
    rarity: Rarity | None = None

    @property
    def things(self) -> tuple[Thing, ...]:
        return (*self.subjects, self.rarity) if self.rarity else self.subjects

    @property
    def name(self) -> str:
        return " + ".join([*(it.name for it in self.subjects), *filter(None, [self.rarity])])


def _share_a_row(one: Subject, other: Subject) -> bool:
    return one == other or any(a.name == b.name for a in one.rules for b in other.rules)


def cases(wanted: Sequence[Subject] = ()) -> list[Case]:
    """Those with one of `wanted`, or all. An option or a piece is paired only if it is wanted."""
    alone = wanted or [it for it in (*ROW_SUBJECTS, *OPTION_SUBJECTS) if it != ORTHODOX_PLAY]
    pairs = (
        pair
        for pair in combinations(dict.fromkeys((*_PAIRED, *wanted)), 2)
        if not _share_a_row(*pair) and (not wanted or any(it in wanted for it in pair))
    )
    rare = (Case((subject,), rarity) for subject in dict.fromkeys(alone) for rarity in Rarity)
    return [*rare, *map(Case, pairs)]
