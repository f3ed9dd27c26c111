"""What the registry says of one rule."""

from enum import Flag, StrEnum, auto
from typing import NamedTuple

from andernach.model.readings import Reading


class Guarantee(Flag):
    """What a rule promises to leave as it is. Each short cut of the kernel names those it needs.

    A rule has none unless its row says so. So a new rule is slow at worst, and never wrong.
    """

    NONE = 0
    CHECKS_ARE_ATTACKS = auto()  # no check without an attack by the checking man's own walk
    ATTACKS_ARE_CHECKS = auto()  # every such attack on a royal man is a check
    QUIET_MOVES_ONLY_MOVE = auto()  # a move that takes nothing has no effect but promotion
    QUIET_MOVES_KEEP_KINDS = auto()  # it changes no man's kind, promotion apart
    QUIET_MOVES_SPARE_OTHERS = auto()  # at most the mover's colour or orthodox kind changes
    CAPTURES_ONLY_RETURN_VICTIM = auto()  # as the next, but the victim may come back
    CAPTURES_ONLY_CAPTURE = auto()  # a capture is by the walk, and at most recolours the capturer
    KINGS_STEP_FREELY = auto()  # a king may step to any empty square, with no effect, check apart
    ORTHODOX_BUT_FOR_COLOUR = auto()  # play is orthodox, but for Andernach's changes of colour


class Sort(StrEnum):
    """The family under which a rule is listed."""

    COLOUR = "change of colour"
    REBIRTH = "rebirth"
    GUARD = "paralysis and guard"
    CHOICE = "choice of move"
    LIMIT = "limit"
    ROUTE = "other route"
    ARRIVAL = "other arrival"
    TRAIT = "trait"


class Argument(StrEnum):
    """What follows a rule's keyword, before any option."""

    NONE = ""
    SQUARES = "squares"
    KINDS = "pieces"


class Option(NamedTuple):
    """A word that may follow a rule's keyword."""

    names: tuple[str, ...]  # by `Language`
    definition: str
    group: str = ""  # two options of one group exclude each other
    keeps: Guarantee = Guarantee.NONE  # of its rule's guarantees

    @property
    def name(self) -> str:
        return self.names[0]


FAIRY_PIECES, NEUTRAL_PIECES = "fairy pieces", "neutral pieces"


class Row(NamedTuple):
    names: tuple[str, ...]  # Popeye's keywords, by `Language`
    sort: Sort
    code: str  # "file.Class" in referee/conditions; the kernel has `install_file`
    definition: str
    guarantees: Guarantee = Guarantee.NONE
    options: tuple[Option, ...] = ()
    defaults: tuple[str, ...] = ()  # the options that hold unless another of their group is given
    argument: Argument = Argument.NONE
    # It cannot be combined with these, nor they with it. Each is a row's name, its `Sort`, the file
    # of its `code`, or a name and an option, such as "Circe Super"; or it is one of the two above.
    excludes: tuple[str, ...] = ()
    lifts: tuple[Reading, ...] = ()  # those of Popeye's readings that it does not apply under this

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def file(self) -> str:
        return self.code.partition(".")[0]


class Alias(NamedTuple):
    """A traditional name for a rule with options."""

    names: tuple[str, ...]
    meaning: str  # in English words


def names(words: str) -> tuple[str, ...]:
    """English, German and French from three words, or from one that serves for all."""
    return tuple((words.split() * 3)[:3])
