"""The traits of single men."""

from enum import StrEnum

from andernach.model.movements import Gait
from andernach.model.registry.colour import UNSETTLED_WITH_ANDA
from andernach.model.registry.guard import PARALYSED_STEPPER
from andernach.model.rule_row import (
    ATTACKS,
    CHECKS,
    COLOUR,
    KINGS,
    MOVER,
    NO_EFFECTS,
    PLAIN,
    QUIET,
    Men,
    Other,
    Row,
    Sort,
    names,
    others,
)


class Trait(StrEnum):
    """The value names its row in the registry. Notation lists traits in this order."""

    ROYAL = "Royal"
    KAMIKAZE = "Kamikaze"
    PARALYSING = "Paralysing"
    CHAMELEON = "Chameleon"
    JIGGER = "Jigger"
    VOLAGE = "Volage"
    FUNCTIONARY = "Functionary"
    HALF_NEUTRAL = "HalfNeutral"
    HURDLE_COLOUR_CHANGING = "HurdleColourChanging"
    MAGIC = "Magic"
    UNCAPTURABLE = "Uncapturable"
    PATROL = "Patrol"
    PROMOTED = "FrischAuf"
    BUL = "Bul"
    DOB = "Dob"
    ANDA = "Anda"
    ANDA_INVERSE = "AndaInverse"


HOPPER_TRAITS = frozenset({Trait.HURDLE_COLOUR_CHANGING, Trait.BUL, Trait.DOB})
# A magic man who has only these sees from square to square, and not along a line.
LEAPING = frozenset({Gait.LEAPER, Gait.BENT_LEAPER, Gait.PAWN, Gait.BEROLINA})
# The hurdle of a Bul or a Dob keeps his walk under these, and follows any other rule of routes.
IGNORED_BY_HURDLES = frozenset({"PointReflection", "Bolero", "BoleroInverse"})
_WITH_MOVED_HURDLE = (
    *others("Masand MasandGeneralised Magic Make&TakeChess TransmissionMenace PowerTransfer"),
    Other("Circe", "RexInclusive"),  # Popeye's checks then ignore the king's rebirth
    Other("MarsCirce", "Diagram"),  # it then overlooks checks after a hop
)
_OSCILLATING_BY_CHECK = tuple(
    Other(f"{side}OscillatingKings", option)
    for side in ("White", "Black")
    for option in ("TypeB", "TypeC")
)

ROWS: tuple[Row, ...] = (
    Row(
        names("Jigger"),
        Sort.TRAIT,
        "jigger.Jigger",
        "The piece's move, the capture of a king too, must end beside another man",
        NO_EFFECTS,
        excludes=others("Imitator"),
        letters=names("j"),
        french="Jigger",
    ),
    Row(
        names("Bul"),
        Sort.TRAIT,
        "moved_hurdle.Bul",
        "After each hop, one that takes a king too, the hurdle must move as this piece does",
        ATTACKS,
        excludes=(*_WITH_MOVED_HURDLE, *_OSCILLATING_BY_CHECK),
        letters=names("b"),
        french="Bul",
    ),
    Row(
        names("Dob"),
        Sort.TRAIT,
        "moved_hurdle.Dob",
        "After each hop, one that takes a king too, the hurdle must make a move of his own",
        ATTACKS,
        excludes=_WITH_MOVED_HURDLE,
        letters=names("d"),
        french="Dob",
    ),
    Row(
        names("Royal Koeniglich Royale"),
        Sort.TRAIT,
        "",
        "The piece is checked and mated in place of a king",
        PLAIN,
        excludes=(
            *others("TransmutedKings VaultingKings"),
            *others("ReflectiveKings WhiteReflectiveKing BlackReflectiveKing"),
            Other("MessignyChess", "RexExclusive"),
        ),
        letters=names("r k r"),
        french="Royal",
    ),
    Row(
        names("Chameleon Chamaeleon Cameleon"),
        Sort.TRAIT,
        "chameleon.Chameleon",
        "After each move the piece becomes the next of S, B, R, Q, S; pawns may promote to such",
        CHECKS | MOVER,
        letters=names("c"),
        french="Caméléon",
    ),
    Row(
        names("Kamikaze"),
        Sort.TRAIT,
        "kamikaze.Kamikaze",
        "The piece leaves the board when it captures; under Circe it is reborn",
        CHECKS | QUIET | KINGS,
        excludes=(
            Other("AntiCirce"),
            Other("Circe", "Super"),
            Other("Circe", "Strict"),
            Other("Circe", "Assassin"),
            Other("Circe", "Couscous"),
            Other("Circe", "Clone"),
            Other("Circe", "Chameleon"),
            Other("Circe", "Turncoats"),
        ),
        letters=names("k"),
        french="Kamikaze",
    ),
    Row(
        names("HalfNeutral Halbneutral DemiNeutre"),
        Sort.TRAIT,
        "half_neutral.HalfNeutral",
        "With each move the piece turns neutral, or from neutral to its mover's colour",
        CHECKS | COLOUR,
        letters=names("hn hn dn"),
        french="Demi-neutre",
    ),
    Row(
        names("HurdleColourChanging SprungbockFarbeWechselnd CouleurEchangeantSautoir"),
        Sort.TRAIT,
        "hurdle.HurdleColourChanging",
        "The Andernach hopper: the man that it hops over changes colour, unless royal or neutral",
        CHECKS,
        letters=names("hcc sfw ces"),
        french="Andernach",
    ),
    Row(
        names("Paralysing Paralysierend Paralysante"),
        Sort.TRAIT,
        "paralysing.Paralysing",
        "The piece neither captures nor checks, but paralyses the enemies that it attacks",
        NO_EFFECTS,
        excludes=others("Madrasi EiffelChess Isardam"),
        slots=(PARALYSED_STEPPER,),
        letters=names("p"),
        french="Paralysant",
    ),
    Row(
        names("Magic Magisch Magique"),
        Sort.TRAIT,
        "magic.Magic",
        "A man whom the piece newly attacks or guards changes colour, unless royal or magic",
        CHECKS,
        excludes=(
            Men.NEUTRAL,
            *others("HalfNeutral AnnanChess"),
        ),
        letters=names("m"),
        french="Magique",
    ),
    Row(
        names("Volage"),
        Sort.TRAIT,
        "volage.VolageTrait",
        "The piece changes colour when its square's colour changes, and then loses the trait",
        CHECKS | COLOUR | KINGS,
        letters=names("v"),
        french="Volage",
    ),
    Row(
        names("Anda"),
        Sort.TRAIT,
        "anda.Anda",
        "The piece changes colour as under the condition Anda",
        CHECKS | COLOUR | KINGS,
        excludes=UNSETTLED_WITH_ANDA,
        letters=names("a"),
        french="Anda",
    ),
    Row(
        names("AndaInverse AndaInvers AndaInverse"),
        Sort.TRAIT,
        "anda.AndaInverse",
        "The piece changes colour as under the condition AndaInverse",
        CHECKS | COLOUR | KINGS,
        excludes=UNSETTLED_WITH_ANDA,
        letters=names("ai"),
        french="Anda Inverse",
    ),
    Row(
        names("FrischAuf"),
        Sort.TRAIT,
        "",
        "The piece is a promoted one, for the option Frischauf of Circe",
        PLAIN,
        letters=names("f"),
        french="Frischauf",
    ),
    Row(
        names("Patrol Patrouille Patrouille"),
        Sort.TRAIT,
        "observation.PatrolPiece",
        "The piece captures and checks only if one of its own side guards it",
        NO_EFFECTS | KINGS,
        letters=names("p"),
        french="Patrouilleur",
    ),
    Row(
        names("Functionary Beamtet Fonctionnaire"),
        Sort.TRAIT,
        "observation.FunctionaryPiece",
        "The piece moves, captures and checks only if an enemy attacks it",
        NO_EFFECTS,
        letters=names("f b f"),
        french="Fonctionnaire",
    ),
    Row(
        names("Uncapturable Unschlagbar Imprenable"),
        Sort.TRAIT,
        "observation.Uncapturable",
        "The piece cannot be taken",
        NO_EFFECTS | KINGS,
        letters=names("u u i"),
        french="Imprenable",
    ),
)
