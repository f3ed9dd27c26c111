"""The rules by which a capture does more."""

from andernach.model.registry.rebirth_options import REX_EXCLUSIVE, REX_INCLUSIVE, UNDERWORLD
from andernach.model.rule_row import (
    CHECKS,
    KINGS,
    QUIET,
    Argument,
    Guarantee,
    Option,
    Other,
    Row,
    Sort,
    names,
    others,
)

_RIVALS_OF_GHOSTS = others("Circe AntiCirce Kamikaze HaanerChess Make&TakeChess")
_KEEPS_ALL = ~Guarantee.NONE

ROWS: tuple[Row, ...] = (
    Row(
        names("Breton"),
        Sort.CAPTURE,
        "breton.Breton",
        "The capturing side loses one man of the victim's kind, if it has any, and chooses which",
        CHECKS | QUIET | KINGS,
        (
            Option(names("Adverse Advers Adverse"), "the victim's side loses him", "", _KEEPS_ALL),
            Option(
                names("Chromatic Chromatisch Chromatique"),
                "he changes colour, and stays",
                keeps=_KEEPS_ALL,
            ),
            Option(
                names("PY"),
                "a neutral man may be chosen too, and the capturer changes his kind first",
                keeps=_KEEPS_ALL,
                excludes=others("Wormholes Football SnekChess SnekCircleChess"),  # Popeye crashes
            ),
        ),
        french="Breton",
    ),
    Row(
        names("FrankfurtChess FrankfurtSchach Francfort"),
        Sort.CAPTURE,
        "frankfurt.Frankfurt",
        "A man who captures becomes one of his victim's kind; a king stays royal",
        CHECKS | QUIET | KINGS,
        (REX_INCLUSIVE, REX_EXCLUSIVE),
        ("RexInclusive",),
        french="Francfort",
    ),
    Row(
        names("SnekChess SnekSchach EchecsSnek"),
        Sort.CAPTURE,
        "snek.Snek",
        "A side that loses a Q, R, B or S has a R, B, S or its king become one; "
        "if it loses a pawn, its royal piece becomes a king",
        CHECKS | QUIET | KINGS,
        excludes=others("SnekCircleChess KobulKings"),
        french="SneK",
    ),
    Row(
        names("SnekCircleChess SnekZirkulaerSchach EchecsSnekCirculaires"),
        Sort.CAPTURE,
        "snek.SnekCircle",
        "A side that loses a Q, R, B or S has a R, B, S or Q become one",
        CHECKS | QUIET | KINGS,
        french="SneK Circulaire",
    ),
    Row(
        names("NorskSjakk"),
        Sort.CAPTURE,
        "norsk.NorskSjakk",
        "A man captures only his own kind, and with each move Q and S, or R and B, change over",
        CHECKS | KINGS,
        french="Échecs Norvégiens",
    ),
    Row(
        names("Football Fussball Football"),
        Sort.ARRIVAL,
        "football.Football",
        "A man who is not royal may become one of these pieces on reaching the a- or h-file",
        CHECKS | KINGS,
        argument=Argument.KINDS,
        french="Échecs Football",
    ),
    Row(
        names("HauntedChess SpukSchach EchecsHantes"),
        Sort.CAPTURE,
        "ghost.Haunted",
        "A captured man appears again when his square is left, unless another is taken there first",
        CHECKS,
        excludes=_RIVALS_OF_GHOSTS,
        slots=(UNDERWORLD,),
        returns_men_unchanged=True,
        french="Échecs Hantés",
    ),
    Row(
        names("ProteanChess ProteischesSchach EchecsProtee"),
        Sort.CAPTURE,
        "frankfurt.Protean",
        "As FrankfurtChess, but he who captures a pawn moves in that pawn's direction",
        CHECKS | QUIET | KINGS,
        (REX_INCLUSIVE, REX_EXCLUSIVE),
        ("RexInclusive",),
        excludes=others("RelegationChess NorskSjakk"),
        brings=("reverse pawn",),
        french="Échecs Protée",
    ),
    Row(
        names("GhostChess Geisterschach EchecsGhost"),
        Sort.CAPTURE,
        "ghost.Ghost",
        "A captured man appears again when his square is left, and cannot be taken after that",
        CHECKS,
        excludes=(*_RIVALS_OF_GHOSTS, Other("HauntedChess")),
        slots=(UNDERWORLD,),
        gives=("Uncapturable",),
    ),
)
