"""Which rules bear on the attacks and guards that another rule goes by.

A rule counts an attack or a guard only if each rule of a lower level would let that man capture
there. It goes by the walks that rules give him, but for those of a higher level.

A rule that is not listed forbids nothing to another, but the routes that it gives or takes away
hold for all. A transmuted king alone heeds every rule that does not stand above him.
"""

from typing import NamedTuple

_LOWEST_FIRST = (
    "Madrasi EiffelChess Isardam Leffie Paralysing PartialParalysis Immobilio AMU",
    "Woozles BiWoozles Heffalumps BiHeffalumps",
    "Bicolores",
    "Patrouille UltraPatrol Lortap Patrol FunctionaryChess Functionary ProvocationChess "
    "SuperGuards AntiGuards Disparate ShieldedKings",
    "FaceToFace BackToBack CheekToCheek",
    "CentralChess TransmutedKings WhiteTransmutedKing BlackTransmutedKing "
    "ReflectiveKings WhiteReflectiveKing BlackReflectiveKing "
    "VaultingKings WhiteVaultingKing BlackVaultingKing "
    "WhiteSuperTransmutingKing BlackSuperTransmutingKing",
    "FuddledMen Magic",
    "DangerCirce",
    "TransmissionMenace",
    "CASTchess",
    "MultiCaptures PowerTransfer Make&TakeChess",
    "GenevaChess ImmunChess PADChess",  # no rule heeds these, not even a transmuted king
)
LEVELS = {name: level for level, names in enumerate(_LOWEST_FIRST, 1) for name in names.split()}
# For a rule above one of these, the men of both sides count as attackers and as guards.
_MERGING_SIDES = ("Bicolores",)
_MERGED_FROM_BELOW = ("AMU", "Paralysing")  # for these too, though they stand lower
# Few rules go by the routes of such a rule, and yet it heeds none above this level.
HIGHEST_HEEDED = {"DangerCirce": LEVELS["Woozles"]}
# A Masand or Anda checker stands above the levels, and heeds every rule but these. He sees the men
# whom they keep from being taken, and he neither checks nor sees by the routes that they give.
# If the king is in check at all, a man whose route, turn or capture they bar is a checker too.
_IGNORED_BY_CHECKERS = (
    "Circe ImmunChess NorskSjakk SingleBox Uncapturable MultiCaptures CASTchess FuddledMen "
    "DangerCirce Make&TakeChess PhantomChess PlusChess PowerTransfer TransmissionMenace "
    "ReflectiveKings WhiteReflectiveKing BlackReflectiveKing "
    "VaultingKings WhiteVaultingKing BlackVaultingKing"
)


class Standing(NamedTuple):
    """Where one rule stands among those in force."""

    level: int = 0  # 0 if it has none
    meets_other_levels: bool = False
    counts_both_sides: bool = False
    bears_on_checkers: bool = True


def standing_of(name: str, in_force: list[str]) -> Standing:
    if not (level := LEVELS.get(name)):
        return Standing(bears_on_checkers=name not in _IGNORED_BY_CHECKERS.split())
    return Standing(
        level,
        any(LEVELS.get(it, level) != level for it in in_force),
        any(
            LEVELS[it] < level or name in _MERGED_FROM_BELOW
            for it in _MERGING_SIDES
            if it in in_force
        ),
        name not in _IGNORED_BY_CHECKERS.split(),
    )


def is_below(name: str, level: int) -> bool:
    return LEVELS.get(name, level) < level


def is_ignored_at(name: str, level: int) -> bool:
    """With 0 for `level`, no rule is."""
    return 0 < level < LEVELS.get(name, 0)
