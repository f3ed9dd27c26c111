"""The options of the rebirth family, and the traditional names for them."""

from typing import Any

from andernach.model.memory import ManSlot, MenSlot
from andernach.model.readings import Reading
from andernach.model.rule_row import (
    CHECKS,
    RETURNS,
    SIDES,
    Alias,
    Argument,
    Exclusion,
    Guarantee,
    Option,
    Other,
    Sort,
    Takes,
    names,
    others,
)

HOME = ManSlot("home", 7)  # his square in the diagram, plus one
WAITING = MenSlot[Any]("waiting victim", 1, brief=True)  # the next move will deal with him
AWAITING_CAPTURE = MenSlot[Any]("victim awaiting a capture", 1)
UNDERWORLD = MenSlot[Any]("men under others", 16)  # by square, and on each the uppermost last
_ALL = ~Guarantee.NONE
_FRENCH = {  # of options, where Popeye's French keyword is not what magazines print
    "RexInclusive": "Rex Inclusiv",
    "RexExclusive": "Rex Exclusiv",
    "Mirror": "Maléfique",
    "Chameleon": "Caméléon",
    "Symmetry": "Symétrique",
    "PWC": "Échange",
    "Equipollents": "Équipollent",
    "Diametral": "Diamétral",
    "VerticalMirror": "Maléfique Vertical",
    "Relaxed": "Relâché",
    "Strict": "Strict",
    "Rank": "Rangée",
    "VerticalSymmetry": "Symétrique Vertical",
    "HorizontalSymmetry": "Symétrique Horizontal",
    "ReversalEinstein": "Einstein Inversé",
}
_FRENCH_ALIASES = {
    "ContraParrain": "Circé Contraparrain",
    "CirceTake&Make": "Anti-Take&Make",
    "SuperCirce": "Supercircé",
    "AntiSuperCirce": "Anti-Supercircé",
    "CirceDoubleAgents": "Circé Agents Doubles",
}


def _option(words: str, group: str, definition: str, keeps: Guarantee = _ALL) -> Option:
    return Option(names(words), definition, group, keeps, french=_FRENCH.get(words.split()[0], ""))


REX_INCLUSIVE = _option(
    "RexInclusive RexInklusive RexInclusif",
    "kings",
    "it holds for royal men too",
    ~(
        Guarantee.ATTACKS_ARE_CHECKS
        | Guarantee.KINGS_STEP_FREELY
        | Guarantee.CAPTURES_ONLY_RETURN_VICTIM
    ),
)
REX_EXCLUSIVE = _option("RexExclusive RexExklusive RexExclusif", "kings", "royal men are exempt")
_NO_KAMIKAZE = (Other("Kamikaze"),)
_NO_UNDERWORLD = others("Kamikaze HaanerChess")
# A cage is a matter of legal moves. Where those depend on further play, the question has no end.
_UNSETTLED_WITH_CAGES: tuple[Exclusion, ...] = (
    *(Sort.ROUTE, Sort.CHECK, Sort.CHOICE, Sort.LIMIT),
    *others("Kamikaze Volage Hypervolage Chameleon Football AntiGuards Disparate"),
)
_OTHERS = (
    _option("Mirror Spiegel Malefique", "", "the home square is that of the other colour"),
    _option("Couscous", "relevant man", "the home square is that of the other man in the capture"),
    _option("Clone", "relevant man", "he is reborn as the kind of the other man, unless a king"),
    _option(
        "LastMove LetzterZug CoupDernier",
        "relevant man",
        "he is reborn after the next move",
        CHECKS | SIDES,
    )._replace(
        slots=(WAITING,),
        is_echoed=False,
        excludes=(*_NO_KAMIKAZE, *others("MarsCirce AntiMarsCirce")),
    ),
    _option(
        "WaitCapture NaechsterSchlag PriseProchaine",
        "relevant man",
        "he is reborn after the next capture",
        ~(RETURNS | SIDES),
    )._replace(slots=(AWAITING_CAPTURE,), excludes=_NO_KAMIKAZE),
    _option(
        "Chameleon Chamaeleon Chameleon",
        "kind",
        "he is reborn as the next of S, B, R, Q, S, or of the pieces given",
    )._replace(
        argument=Argument(Takes.KINDS, "S Q R B", optional=True, is_sequence=True, is_cycle=True)
    ),
    _option(
        "Einstein",
        "kind",
        "a victim is reborn one lower in P, S, B, R, Q, and a capturer one higher",
    )._replace(excludes=_NO_KAMIKAZE),
    _option(
        "ReversalEinstein ReversesEinstein ReversEinstein",
        "kind",
        "a victim is reborn one higher, and a capturer one lower",
    )._replace(excludes=_NO_KAMIKAZE),
    _option(
        "Turncoats Turncoat Turncoats",
        "",
        "he changes colour once reborn",
        ~(RETURNS | SIDES),
    ),
    _option("File File Colonne", "square", "home is on the file of the capture"),
    _option("Diagram Diagramm Diagramme", "square", "home is his square in the diagram")._replace(
        slots=(HOME,)
    ),
    _option("Symmetry Symmetrie Symetrie", "square", "home is opposite, through the centre"),
    _option(
        "VerticalSymmetry VertikaleSymmetrie VerticaleSymetrique",
        "square",
        "home is the square of the capture, mirrored from left to right",
    ),
    _option(
        "HorizontalSymmetry HorizontaleSymmetrie HorizontaleSymetrique",
        "square",
        "home is the square of the capture, mirrored from top to bottom",
    ),
    _option("Rank Reihe Rangee", "square", "home is on the rank of the capture"),
    _option("CaptureSquare Schlagfeld CaseDePrise", "square", "home is the square of the capture"),
    _option(
        "Take&Make",
        "square",
        "he is reborn one move of his own from the capture, which is illegal if he has none",
    )._replace(excludes=_NO_KAMIKAZE),
    _option(
        "Cage Kaefig Cage",
        "square",
        "the capturer chooses a square from which he would have no legal move but captures",
    )._replace(excludes=_UNSETTLED_WITH_CAGES),
    _option("Antipodes Antipoden Antipodes", "square", "home is four files and four ranks away"),
    _option("PWC Platzwechsel Echange", "square", "home is the square that the capturer left"),
    _option("Equipollents", "square", "home is as far on again as the capturing move went"),
    _option(
        "Parrain",
        "square",
        "he is reborn after the next move, as far from his square as that move went",
        CHECKS | SIDES,
    )._replace(slots=(WAITING,)),
    _option(
        "Super", "square", "the capturer chooses any empty square; under Circe he may choose none"
    )._replace(lifts=(Reading.FIRST_RANK_PAWN_MOVES,)),  # its definition freezes that pawn
    _option("April April Avril", "", "only men of these kinds are reborn")._replace(
        argument=Argument(Takes.KINDS, "S"), excludes=_NO_KAMIKAZE
    ),
    _option("Frischauf", "adaptation", "a promoted man's home is a promotion square")._replace(
        gives=("FrischAuf",), excludes=_NO_KAMIKAZE
    ),
    _option("Diametral", "adaptation", "the home square is turned half round the board"),
    _option(
        "VerticalMirror VertikalSpiegel MalefiqueVerticale",
        "adaptation",
        "the home square is mirrored from left to right",
    ),
    _option("Relaxed Locker Relache", "occupied", "if home is occupied, he is not reborn"),
    _option("Strict Strikt Stricte", "occupied", "if home is occupied, the capture is illegal"),
    _option(
        "Assassin",
        "occupied",
        "he replaces the man on his home square, and a threat to do so to a king is check",
        ~(
            Guarantee.CHECKS_ARE_ATTACKS
            | Guarantee.KINGS_STEP_FREELY
            | Guarantee.CAPTURES_ONLY_RETURN_VICTIM
            | SIDES
        ),
    ),
    _option(
        "Volcanic Vulkan Volcanique",
        "occupied",
        "he waits under the man on his home square, and appears when that is left",
        CHECKS,
    )._replace(slots=(UNDERWORLD,), excludes=_NO_UNDERWORLD),
    _option(
        "Parachute Fallschirm Parachute",
        "occupied",
        "he covers the man on his home square, who appears again when that is left",
        CHECKS,
    )._replace(slots=(UNDERWORLD,), excludes=_NO_UNDERWORLD),
    _option("Calvet", "own square", "a man may capture on his own home square"),
    _option("Cheylan", "own square", "a man may not capture on his own home square"),
)
_CHOSEN_HOMES = ("Take&Make", "Cage")
_HOMES_ON_ANY_RANK = (
    "Diagram Symmetry VerticalSymmetry HorizontalSymmetry Antipodes PWC Equipollents Parrain Super "
    "Rank CaptureSquare Take&Make Cage Couscous"
)
_CLASHES = (
    (_CHOSEN_HOMES, "RexInclusive Couscous LastMove WaitCapture Assassin Diametral VerticalMirror"),
    (("Cage",), "Turncoats"),
    (("Cage", "Super"), "Frischauf"),  # Popeye never ends once a promoted man is to be reborn
    (
        ("Volcanic", "Parachute"),
        f"RexInclusive Turncoats LastMove WaitCapture {_HOMES_ON_ANY_RANK}",
    ),
    (("Frischauf", "April"), "Chameleon Einstein ReversalEinstein Clone"),
    (("Rank",), "Mirror Diametral VerticalMirror Frischauf"),
    (("LastMove", "WaitCapture"), "Parrain"),
)
JOINT_OPTIONS = {"Parrain": frozenset({"LastMove", "Equipollents"})}  # one word for several
CLASHING_OPTIONS = (  # and those of a group
    {"RexInclusive", "Turncoats"},
    {"Super", "Assassin"},
    {"Super", "Diametral"},
    {"Super", "VerticalMirror"},
    *({one, other} for ones, words in _CLASHES for one in ones for other in words.split()),
)
_BY_NAME = {option.name: option for option in (REX_INCLUSIVE, REX_EXCLUSIVE, *_OTHERS)}


def rebirth_options(words: str) -> tuple[Option, ...]:
    chosen = words.split()
    return tuple(option for name, option in _BY_NAME.items() if name in chosen)


ALIASES = tuple(
    Alias(names(words), meaning, _FRENCH_ALIASES.get(words.split()[0], ""))
    for words, meaning in {
        "MirrorCirce SpiegelCirce CirceMalefique": "Circe Mirror",
        "PWC PlatzwechselCirce CirceEchange": "Circe PWC",
        "CouscousCirce CouscousCirce CirceCouscous": "Circe Couscous",
        "ChameleonCirce ChamaeleonCirce CirceCameleon": "Circe Chameleon",
        "EquipollentsCirce EquipollentsCirce CirceEquipollents": "Circe Equipollents",
        "FileCirce": "Circe File",
        "DiagramCirce DiagrammCirce CirceDiagramme": "Circe Diagram",
        "ParrainCirce CirceParrain CirceParrain": "Circe Parrain",
        "ContraParrain KontraParrain ContraParrain": "Circe Parrain Mirror",
        "SymmetryCirce SymmetrieCirce CirceSymetrique": "Circe Symmetry",
        "MirrorFileCirce SpiegelFileCirce FileCirceMalefique": "Circe File Mirror",
        "AntipodeanCirce AntipodenCirce CirceAntipoden": "Circe Antipodes",
        "MirrorCirceClone SpiegelCirceclone CirceCloneMalefique": "Circe Clone Mirror",
        "SuperCirce": "Circe Super",
        "CirceClone": "Circe Clone",
        "DiametralCirce DiametralCirce CirceDiametrale": "Circe Diametral",
        "MirrorCouscousCirce SpiegelCouscousCirce CirceCouscousMalefique": "Circe Couscous Mirror",
        "CirceAssassin AssassinCirce CirceAssassin": "Circe Assassin",
        "CirceTurncoats TurncoatCirce CirceTurncoats": "Circe Turncoats",
        "CirceDoubleAgents DoppelAgentenCirce CirceDoubleAgents": "Circe Turncoats Mirror",
        "VerticalMirrorCirce VertikalesSpiegelCirce CirceMalefiqueVerticale": (
            "Circe VerticalMirror"
        ),
        "CageCirce KaefigCirce CirceCage": "Circe Cage",
        "CirceTake&Make": "Circe Take&Make",
        "FrischaufCirce": "Circe Frischauf",
        "AprilChess AprilSchach EchecsAvril": "Circe Super Strict April",
        "VerticalSymmetryCirce VertikaleSymmetrieCirce CirceSymetriqueVerticale": (
            "Circe VerticalSymmetry"
        ),
        "HorizontalSymmetryCirce HorizontaleSymmetrieCirce CirceSymetriqueHorizontale": (
            "Circe HorizontalSymmetry"
        ),
        "VerticalSymmetryAntiCirce VertikaleAntiSymmetrieCirce AntiCirceSymetriqueVerticale": (
            "AntiCirce VerticalSymmetry"
        ),
        "HorizontalSymmetryAntiCirce HorizontaleAntiSymmetrieCirce "
        "AntiCirceSymetriqueHorizontale": "AntiCirce HorizontalSymmetry",
        "ImmuneVerticalSymmetry ImmuneVertikaleSymmetrie ImmuneSymetriqueVerticale": (
            "ImmunChess VerticalSymmetry"
        ),
        "ImmuneHorizontalSymmetry ImmuneHorizontaleSymmetrie ImmuneSymetriqueHorizontale": (
            "ImmunChess HorizontalSymmetry"
        ),
        "MirrorAntiCirce AntiSpiegelCirce AntiCirceMalefique": "AntiCirce Mirror",
        "DiagramAntiCirce AntiDiagrammCirce AntiCirceDiagramme": "AntiCirce Diagram",
        "FileAntiCirce AntiFileCirce AntiFileCirce": "AntiCirce File",
        "SymmetryAntiCirce AntiSymmetrieCirce AntiCirceSymetrique": "AntiCirce Symmetry",
        "MirrorFileAnticirce AntiSpiegelFileCirce AntiFileCirceMalefique": "AntiCirce File Mirror",
        "AntipodeanAntiCirce AntiAntipodenCirce AntiCirceAntipoden": "AntiCirce Antipodes",
        "EquipollentsAntiCirce AntiEquipollentsCirce AntiCirceEquipollents": (
            "AntiCirce Equipollents"
        ),
        "AntiCloneCirce": "AntiCirce Clone",
        "AntiSuperCirce": "AntiCirce Super",
        "MarsMirrorCirce MarsSpiegelCirce MarsCirceMalefique": "MarsCirce Mirror",
        "AntiMarsMirrorCirce AntiMarsMalefiqueCirce AntiMarsMalefiqueCirce": "AntiMarsCirce Mirror",
        "MirrorImmunChess SpiegelImmunSchach ImmunMalefique": "ImmunChess Mirror",
        "FileImmunChess FileImmunSchach ImmunFile": "ImmunChess File",
        "DiagramImmunChess DiagrammImmunSchach ImmunDiagramme": "ImmunChess Diagram",
        "MirrorFileImmunChess SpiegelFileImmunSchach ImmunFileMalefique": "ImmunChess File Mirror",
        "SymmetryImmunChess SymmetrieImmunSchach ImmunSymmetrique": "ImmunChess Symmetry",
        "AntipodeanImmunChess AntipodenImmunSchach ImmunAntipoden": "ImmunChess Antipodes",
        "EquipollentsImmunChess EquipollentsImmunSchach ImmunEquipollents": (
            "ImmunChess Equipollents"
        ),
    }.items()
)
