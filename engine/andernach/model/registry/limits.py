"""The rules that forbid moves."""

from andernach.model.memory import CLOSED, Look, Marker, NumberSlot, SquaresSlot
from andernach.model.registry.choice import RATINGS
from andernach.model.rule_row import (
    ATTACKS,
    CAPTURES,
    CHECKS,
    COLOUR,
    NO_EFFECTS,
    PLAIN,
    QUIET,
    Argument,
    Exclusion,
    Guarantee,
    Men,
    OfKind,
    Option,
    Other,
    Row,
    Sort,
    Takes,
    WithGoal,
    names,
    others,
)

IMITATORS = SquaresSlot("imitators", Marker("imitator", Look.DISC, "I", turns=True))
# In hundredths of a square's side. With one budget for both sides, White's slot serves.
WHITE_TRAVELLED, BLACK_TRAVELLED = NumberSlot("white travelled"), NumberSlot("black travelled")
# 4,096, and 64 times the target and the origin of the one move that may not come next.
WAY_BACK = NumberSlot("way back", brief=True)
JUST_MOVED = SquaresSlot("just moved", brief=True)

_UNSETTLED_WITH_ENEMY_MOVES: tuple[Exclusion, ...] = (
    *RATINGS,  # Popeye takes them, and then does not obey them
    *others("LosingChess"),
    # In Popeye a king vanishes when he castles, or changes places, for the other side.
    *others("CastlingChess Rokagogo MessignyChess AntiMarsCirce"),
    *(Other("Circe", it) for it in ("RexInclusive", "Assassin", "Parachute", "Volcanic", "Cage")),
    Other("Breton", "Adverse"),
    *others("AllInChess HalfInChess MainlyInChess NullMoves"),
    WithGoal("dia"),
    WithGoal("a=>b"),
)
# It is not settled where a pawn waits under these.
_MOVING_PROMOTION = others("GlasgowChess WhitePromSquares BlackPromSquares")
_BUDGET = r"(?:-|\d{1,6}(?:\.\d{1,2})?)"


def _grid_option(words: str, definition: str, example: str = "", pattern: str = "") -> Option:
    optional = words.startswith("Irregular")  # with no cells, only its GridLines divide the board
    argument = Argument(Takes.WORDS, example, optional=optional, pattern=pattern)
    return Option(
        names(words),
        definition,
        "" if words.startswith("GridLine") else "cells",
        ~Guarantee.NONE,
        argument=argument if pattern else Argument.NONE,
        is_echoed=False,
    )


_GRID_OPTIONS = (
    _grid_option(
        "VerticalShift VertikalVerschoben VerticalDecalage", "the grid lies a rank higher"
    ),
    _grid_option(
        "HorizontalShift HorizontalVerschoben HorizontalDecalage",
        "the grid lies a file further right",
    ),
    _grid_option("DiagonalShift DiagonalVerschoben DiagonalDecalage", "the grid has both shifts"),
    _grid_option(
        "Orthogonal Orthogonal Orthogonale",
        "lines run to the right of these files and above these ranks",
        "ce35",
        "(?=.)a?b?c?d?e?f?g?h?[1-8]{0,8}",
    ),
    _grid_option(
        "Irregular Unregelmaessig Irreguliere",
        "each word lists the squares of a cell, and the rest of the board is one more",
        "c3c4d3d4e3 e5e6f5 a1a2b1",
        "(?:[a-h][1-8])+",
    ),
    _grid_option(
        "GridLine GitterLinie LigneGrille",
        "further lines: `hc24` runs right from the lower left corner of c2 for four squares, and "
        "`vc24` runs up",
        "hb45 vd25",
        "[hv][a-h][1-8][1-8]",
    ),
)

# Popeye refuses these, or judges the imitator's way by a walk that the man does not take.
_ROUTES_WITHOUT_IMITATOR = others(
    "Take&MakeChess Make&TakeChess AnnanChess NannaChess FaceToFace BackToBack CheekToCheek "
    "PointReflection Bolero BoleroInverse PowerTransfer PhantomChess PlusChess TransmissionMenace "
    "RoleExchange NullMoves"
)

# Nothing says whether a hole is an edge to them, or a hurdle.
_UNSETTLED_AT_HOLES = tuple(
    OfKind(name)
    for names in (
        ("nonstop equihopper", "nonstop orix", "nonstop equistopper", "radial leaper"),
        ("treehopper", "greater treehopper", "leafhopper", "greater leafhopper"),
        ("bouncer", "rook-bouncer", "bishop-bouncer", "contra-hamster"),
        ("archbishop", "reflecting bishop", "cardinal"),
    )
    for name in names
)

ROWS: tuple[Row, ...] = (
    Row(
        names("KoeKo KoeKo Koeko"),
        Sort.LIMIT,
        "koeko.KoeKo",
        "A move, the capture of a king too, must end beside another man",
        NO_EFFECTS,
        excludes=(Other("Circe", "Super"),),
        french="Köko",
    ),
    Row(
        names("GridChess Gitterschach Grille"),
        Sort.LIMIT,
        "square_limits.GridChess",
        "A move must cross a line of the grid, which cuts the board into 16 cells",
        NO_EFFECTS,
        options=_GRID_OPTIONS,
        french="Grille",
    ),
    Row(
        names("MonochromChess MonochromesSchach Monochromatique"),
        Sort.LIMIT,
        "square_limits.MonochromChess",
        "A move must keep to its colour of square",
        NO_EFFECTS,
        excludes=(Other("BichromChess"),),
        french="Échecs Monochromatiques",
    ),
    Row(
        names("BichromChess BichromesSchach Bichromatique"),
        Sort.LIMIT,
        "square_limits.BichromChess",
        "A move must change its colour of square",
        NO_EFFECTS,
        french="Échecs Bichromatiques",
    ),
    Row(
        names("ChecklessChess Ohneschach SansEchecs"),
        Sort.LIMIT,
        "checkless.ChecklessChess",
        "A move may check only if it mates",
        CHECKS | QUIET | CAPTURES,
        excludes=(WithGoal("+"),),
        french="Sans Échecs",
    ),
    Row(
        names("NoCapture Ohneschlag SansPrises"),
        Sort.LIMIT,
        "no_capture.NoCapture",
        "Nothing is captured, but checks are as usual",
        PLAIN,
        french="Sans Prises",
    ),
    Row(
        names("NoWhiteCapture WeisserOhneschlag BlancSansPrises"),
        Sort.LIMIT,
        "no_capture.NoWhiteCapture",
        "White does not capture, but checks as usual",
        PLAIN,
        french="Sans Prises Blanches",
    ),
    Row(
        names("NoBlackCapture SchwarzerOhneschlag NoirSansPrises"),
        Sort.LIMIT,
        "no_capture.NoBlackCapture",
        "Black does not capture, but checks as usual",
        PLAIN,
        french="Sans Prises Noires",
    ),
    Row(
        names("Hole Loch Trou"),
        Sort.LIMIT,
        "",
        "No man lands on these squares or passes through them",
        PLAIN,
        argument=Argument.SQUARES,
        excludes=_UNSETTLED_AT_HOLES,
        slots=(CLOSED,),
        marker=CLOSED.marker,
        is_echoed=False,
        french="Trou",
    ),
    Row(
        names("HaanerChess HaanerSchach Haan"),
        Sort.LIMIT,
        "haan.HaanerChess",
        "The square that a man leaves becomes a hole",
        CHECKS | COLOUR,
        excludes=(
            *others("Imitator Kamikaze Masand"),
            *_UNSETTLED_AT_HOLES,
        ),
        slots=(CLOSED,),
        french="Haan",
    ),
    Row(
        names("Imitator"),
        Sort.LIMIT,
        "imitator.Imitator",
        "Imitators on these squares copy every move, the capture of a king too, and need room for "
        "that. A pawn may promote to one",
        ATTACKS | COLOUR,
        argument=Argument.SQUARES,
        excludes=(
            *others("Madrasi EiffelChess Isardam ImmunChess KoeKo GridChess"),
            *others("MarsCirce AntiMarsCirce"),
            Other("Circe", "Assassin"),
            *_ROUTES_WITHOUT_IMITATOR,
            WithGoal("dia"),
            WithGoal("a=>b"),
        ),
        slots=(IMITATORS,),
        marker=IMITATORS.marker,
        french="Imitator",
    ),
    Row(
        names("NoIProm OhneIUW SansIProm"),
        Sort.LIMIT,
        "",
        "No pawn promotes to an imitator",
        PLAIN,
        modifies="Imitator",
        french="Sans Promotion en Imitator",
    ),
    Row(
        names("PromOnly UWnur PromSeul"),
        Sort.LIMIT,
        "promotion.PromOnly",
        "Pawns promote only to these kinds",
        PLAIN,
        argument=Argument.KINDS,
        french="Promotions Seulement en",
    ),
    Row(
        names("Antikoeko AntiKoeko AntiKoeko"),
        Sort.LIMIT,
        "koeko.AntiKoeko",
        "A move, the capture of a king too, must end beside no other man",
        NO_EFFECTS,
        french="Anti-Köko",
    ),
    Row(
        names("NewKoeko NeuKoeko KoekoNouveaux"),
        Sort.LIMIT,
        "koeko.NewKoeko",
        "A move, the capture of a king too, ends beside another man if and only if it began so",
        NO_EFFECTS,
        french="Nouveau Köko",
    ),
    Row(
        names("ContactGridChess KontaktGitter ContactGrille"),
        Sort.LIMIT,
        "koeko.ContactGridChess",
        "A move must cross a line of the grid, and end beside a man in another cell",
        NO_EFFECTS,
        excludes=(
            *(Other("GridChess", it.name) for it in _GRID_OPTIONS),
            Other("Circe", "Super"),  # Popeye refuses this,
            Other("Circe", "Assassin"),  # and crashes on this
        ),
        french="Grille de Contact",
    ),
    Row(
        names("WhiteEdgemover WeisserRandzueger BlancBordCoup"),
        Sort.LIMIT,
        "square_limits.Edgemover",
        "White moves, captures and checks only to the edge of the board",
        NO_EFFECTS,
    ),
    Row(
        names("BlackEdgemover SchwarzerRandzueger NoirBordCoup"),
        Sort.LIMIT,
        "square_limits.Edgemover",
        "Black moves, captures and checks only to the edge of the board",
        NO_EFFECTS,
    ),
    Row(
        names("BGL"),
        Sort.LIMIT,
        "bgl.BGL",
        "All moves together, the capture of a king too, may be only so long. Two lengths are "
        "White's and Black's, and `-` is no limit",
        ATTACKS | COLOUR | CAPTURES,
        argument=Argument(
            Takes.WORDS, "9.5 7", most=2, pattern=f"{_BUDGET}(?:/{_BUDGET})?", decimals=True
        ),
        excludes=others("MarsCirce AntiMarsCirce"),
        slots=(WHITE_TRAVELLED, BLACK_TRAVELLED),
        tally=rf" \({_BUDGET}(?:/{_BUDGET})?\)",
    ),
    Row(
        names("SingleBox NurPartiesatzsteine SingleBox"),
        Sort.LIMIT,
        "single_box.SingleBox",
        "A side never has more men of a kind than the game array has",
        NO_EFFECTS,
        options=(
            Option(
                names("Type1 Typ1 Type1"),
                "a pawn who cannot promote cannot reach his last rank",
                "type",
            ),
            Option(
                names("Type2 Typ2 Type2"),
                "he waits there, until the other side moves and promotes him",
                "type",
                ATTACKS,
                excludes=_MOVING_PROMOTION,
            ),
            Option(
                names("Type3 Typ3 Type3"),
                "he waits there, until his own side promotes him just before a move",
                "type",
                excludes=_MOVING_PROMOTION,
            ),
        ),
        defaults=("Type1",),
        excludes=(Men.FAIRY,),
    ),
    Row(
        names("AllInChess"),
        Sort.LIMIT,
        "all_in.AllInChess",
        "A side may move the other side's men too, but may not undo the last move",
        excludes=_UNSETTLED_WITH_ENEMY_MOVES,
        slots=(WAY_BACK,),
    ),
    Row(
        names("HalfInChess"),
        Sort.LIMIT,
        "all_in.HalfInChess",
        "A side moves only the other side's men",
        excludes=_UNSETTLED_WITH_ENEMY_MOVES,
    ),
    Row(
        names("MainlyInChess"),
        Sort.LIMIT,
        "all_in.MainlyInChess",
        "A side may move the other side's men too, but not the man who has just moved",
        excludes=_UNSETTLED_WITH_ENEMY_MOVES,
        slots=(JUST_MOVED,),
    ),
)
