"""The rules by which more happens when a man arrives."""

from dataclasses import replace

from andernach.model.memory import Look, Marker, NumberSlot, SquaresSlot
from andernach.model.rule_row import (
    ATTACKS,
    CHECKS,
    COLOUR,
    KINGS,
    MOVER,
    QUIET,
    SIDES,
    Argument,
    Exclusion,
    Men,
    Option,
    Other,
    Row,
    Sort,
    Takes,
    WithGoal,
    names,
    others,
)

LAST_ORIGIN = SquaresSlot("last origin")  # it holds for a threat too
ROLE_EXCHANGES = NumberSlot("role exchanges")
# Under these a move must reach another cell or shade, and so there is no exchange of roles.
NEEDING_A_JOURNEY = ("GridChess", "ContactGridChess", "BichromChess")
# These follow a man or a square from move to move. Popeye gives them no settled meaning here.
_NOT_REVOLVING: tuple[Exclusion, ...] = (
    *map(WithGoal, ("z", "c81", "ct", "ctr", "<>", "<>r", "k", "dia", "a=>b")),
    *others("Magic MessignyChess"),
    *others("Anda AndaInverse Wormholes"),
)
_CYCLE = Argument(Takes.KINDS, "S Q R B", is_sequence=True, is_cycle=True)


def _maximum(words: str, whose: str, default: int) -> Option:
    number = Argument(Takes.NUMBERS, "3", most=1, default=default)
    definition = f"No pawn appears once {whose} so many; {default} if not given"
    return Option(names(words), definition, keeps=CHECKS, argument=number)


_SENTINELS = (
    Option(names("ParaSentinelles"), "No pawn appears for the side that has more", keeps=CHECKS),
    Option(names("Berolina"), "It is a Berolina pawn", keeps=CHECKS, brings=("Berolina pawn",)),
    Option(
        names("PionAdvers"), "The pawn is the other side's", "colour", CHECKS, french="Pion adverse"
    ),
    Option(
        names("PionNeutre"),
        "A neutral man leaves a neutral pawn, however many there are",
        "colour",
        CHECKS,
        french="Pion neutre",
    ),
    _maximum("MaximumWhite MaximumWeiss MaximumBlanc", "White has", 8),
    _maximum("MaximumBlack MaximumSchwarz MaximumNoir", "Black has", 8),
    _maximum("MaximumTotal", "both sides together have", 16),
)

ROWS: tuple[Row, ...] = (
    Row(
        names("EinsteinChess EinsteinSchach EchecsEinstein"),
        Sort.ARRIVAL,
        "einstein.Einstein",
        "A capturer moves up the order P, S, B, R, Q, and any other mover down; no pawn promotes",
        CHECKS | MOVER | KINGS | SIDES,
        excludes=(Men.FAIRY,),
        french="Einstein",
    ),
    Row(
        names("AntiEinsteinChess AntiEinsteinSchach EchecsAntiEinstein"),
        Sort.ARRIVAL,
        "einstein.AntiEinstein",
        "A man who moves without capturing moves down the order Q, R, B, S, P; no pawn promotes",
        CHECKS | MOVER | KINGS | SIDES,
        excludes=(Men.FAIRY,),
        french="Anti-Einstein",
    ),
    Row(
        names("ReversalEinsteinChess ReversesEinsteinSchach ReversEchecsEinstein"),
        Sort.ARRIVAL,
        "einstein.ReversalEinstein",
        "A capturer moves down the order Q, R, B, S, P, and any other mover up; no pawn promotes",
        CHECKS | MOVER | KINGS | SIDES,
        excludes=(Men.FAIRY,),
        french="Einstein Inversé",
    ),
    Row(
        names("RelegationChess Degradierung Degradierung"),
        Sort.ARRIVAL,
        "relegation.Relegation",
        "A man who moves to his own second rank becomes a pawn, unless he is royal",
        CHECKS | KINGS,
        excludes=others("MessignyChess TransmutedKings"),
        french="Dégradation",
    ),
    Row(
        names("ChameleonChess ChamaeleonSchach EchecsCameleon"),
        Sort.ARRIVAL,
        "chameleon.ChameleonChess",
        "After each move an officer becomes the next of S, B, R, Q, S, or of the pieces given",
        CHECKS | MOVER | KINGS | SIDES,
        argument=replace(_CYCLE, optional=True),
        excludes=others("Chameleon ChameleonSequence"),
        french="Échecs Caméléons",
    ),
    Row(
        names("ChameleonSequence ChamaeleonSequenz CameleonSequence"),
        Sort.ARRIVAL,
        "chameleon.ChameleonSequence",
        "The chameleons change in this order, and from the last piece to the first",
        CHECKS,
        argument=_CYCLE,
        french="Séquence Caméléon",
    ),
    Row(
        names("LineChameleonChess LinienChamaeleonSchach EchecsCameleonLigne"),
        Sort.ARRIVAL,
        "line_chameleon.LineChameleon",
        "An officer becomes the one whose file he arrives on; on the e file he stays as he is",
        CHECKS | MOVER | KINGS | SIDES,
        french="Caméléon de colonne",
    ),
    Row(
        names("ChameleonPursuit ChamaeleonVerfolgung CameleonPoursuite"),
        Sort.COLOUR,
        "pursuit.ChameleonPursuit",
        "A man who arrives where the last move began changes colour, unless he is royal",
        CHECKS | COLOUR,
        slots=(LAST_ORIGIN,),
        french="Poursuite Caméléon",
    ),
    Row(
        names("Wormholes Wurmloecher TrousDeVer"),
        Sort.ARRIVAL,
        "wormholes.Wormholes",
        "A man who arrives on one of these squares goes on to an empty one, and needs one",
        ATTACKS,
        argument=Argument.SQUARES,
        marker=Marker("wormhole", Look.FRAME),
        french="Trous de ver",
    ),
    Row(
        names("KobulKings KobulKoenige RoisKobul"),
        Sort.ARRIVAL,
        "kobul.KobulKings",
        "A king takes the walk of his side's last captured man; after a pawn he is a king again",
        CHECKS | QUIET | KINGS,
        excludes=others("Volage Hypervolage"),
        french="Rois KoBul",
    ),
    Row(
        names("Sentinelles"),
        Sort.ARRIVAL,
        "sentinelles.Sentinelles",
        "A man other than a pawn leaves a pawn behind on ranks 2 to 7, up to eight a side",
        CHECKS,
        options=_SENTINELS,
        excludes=(Other("Take&MakeChess"),),
        french="Sentinelles",
    ),
    Row(
        names("ActuatedRevolvingCentre"),
        Sort.ARRIVAL,
        "revolving.RevolvingCentre",
        "After a move to or from the four central squares, the men on them go round clockwise",
        CHECKS,
        excludes=_NOT_REVOLVING,
        french="Centre tournant",
    ),
    Row(
        names("ActuatedRevolvingBoard"),
        Sort.ARRIVAL,
        "revolving.RevolvingBoard",
        "After each move all the men go a quarter of the way round the board, clockwise",
        CHECKS,
        excludes=_NOT_REVOLVING,
        french="Échiquier tournant",
    ),
    Row(
        names("RoleExchange Rollentausch EchangeRole"),
        Sort.ROUTE,
        "role_exchange.RoleExchange",
        "In place of a move White may turn the board and take Black's men, at most so many times",
        CHECKS,
        argument=Argument(Takes.NUMBERS, "1", optional=True, most=1),
        excludes=(
            *map(WithGoal, ("ct", "ctr", "<>", "<>r", "k", "dia", "a=>b")),
            *others("BackHome DuellistChess"),
        ),
        slots=(ROLE_EXCHANGES,),
        french="Échange des rôles",
    ),
)
