"""The rules that redefine check, or who is royal."""

from andernach.model.memory import ManSlot, NumberSlot
from andernach.model.rule_row import (
    CAPTURES,
    CHECKS,
    COLOUR,
    KINGS,
    NO_EFFECTS,
    QUIET,
    Argument,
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

ATTACKED_SIDES = NumberSlot(
    "attacked sides"
)  # 1 once White's king has been attacked, 2 for Black's
_FLIGHTS = Argument(Takes.NUMBERS, "2", optional=True, most=2, limits=(1, 8), default=1, roman=True)
_INVERSE = Option(
    names("Inverse Invers Inverse"), "only if he attacks several", keeps=~Guarantee.NONE
)
KING_PLACED = NumberSlot("king placed")  # 1 once no further king may be
WAS_PLACED = ManSlot("was placed", 1)  # a king has it only where a reading asks for it
_REPUBLICAN_TYPES = (
    Option(names("Type1 Typ1 Type1"), "that ends the game", "type", CHECKS),
    Option(names("Type2 Typ2 Type2"), "he may answer by a mate of the same sort", "type", CHECKS),
)
_OSCILLATING_TYPES = (
    Option(names("TypeB TypB TypeB"), "the move must be legal before that too", "type", CHECKS),
    Option(names("TypeC TypC TypeC"), "only after a check", "type", CHECKS),
)
_BOTH_MATED = (WithGoal("##"), WithGoal("##!"))
# Exact has a meaning of its own for a side with no move.
_EXACT = tuple(
    Other(name, "Exact")
    for rating in ("Maximummer", "Minimummer", "MustCapture")
    for name in (rating, f"White{rating}", f"Black{rating}")
    if name not in ("Minimummer", "MustCapture")
)
_NULL_MOVES = Other("NullMoves")
# Popeye refuses the first two beside common kings, and plays the others against their definitions.
_NEED_ROYAL_KINGS = (
    *(Other(it, "RexInclusive") for it in ("Circe", "ImmunChess")),
    *(Other(it, "RexExclusive") for it in ("Woozles", "BiWoozles", "Heffalumps", "BiHeffalumps")),
    *(Other("Circe", it) for it in ("Take&Make", "Frischauf")),
    *(Other("SingleBox", it) for it in ("Type2", "Type3")),
    Other("AntiCirce", "Frischauf"),
    _NULL_MOVES,
)
# A cage depends on check, which under Extinction depends on the rebirth.
_CAGE = Other("Circe", "Cage")
# A capture may end a kind without taking its last man.
_SECOND_VICTIMS = (
    Other("Circe", "Assassin"),
    Other("Circe", "Parachute"),
    Other("Breton", "Adverse"),
)
_AGAINST_PLACING = others("SAT StrictSAT Pepo RoyalDynasty ExtinctionChess LosingChess")

ROWS: tuple[Row, ...] = (
    Row(
        names("SAT"),
        Sort.CHECK,
        "sat.Sat",
        "A king is in check if he has a flight, or as many as are given for White and then Black",
        QUIET | CAPTURES,
        argument=_FLIGHTS,
        excludes=(OfKind("orphan"), OfKind("friend")),
        french="SAT",
    ),
    Row(
        names("StrictSAT"),
        Sort.CHECK,
        "sat.StrictSat",
        "As SAT, and once a king has been attacked his own square counts as a flight too",
        COLOUR | CAPTURES,
        argument=_FLIGHTS,
        excludes=(
            OfKind("orphan"),
            OfKind("friend"),
            OfKind("ubi-ubi"),
            Other("Circe", "Assassin"),
        ),
        slots=(ATTACKED_SIDES,),
        french="SAT Strict",
    ),
    Row(
        names("AntiKings AntiKoenige AntiRois"),
        Sort.CHECK,
        "other_checks.AntiKings",
        "A king is in check if he is not attacked",
        QUIET | CAPTURES,
        french="Anti-Rois",
    ),
    Row(
        names("VogtlaenderChess VogtlaenderSchach EchecsVogtlaender"),
        Sort.CHECK,
        "other_checks.Vogtlaender",
        "A side is in check if it attacks the enemy king",
        QUIET | CAPTURES,
        french="Vogtländer",
    ),
    Row(
        names("Bicolores"),
        Sort.CHECK,
        "other_checks.Bicolores",
        "The men of his own side check a king too",
        QUIET | CAPTURES,
        excludes=(Men.NEUTRAL,),
        french="Bicolores",
    ),
    Row(
        names("LeseMajeste"),
        Sort.CHECK,
        "other_checks.LeseMajeste",
        "The side to move may be giving check in the diagram, and no king is ever taken",
        QUIET | CAPTURES,
        french="Lèse-Majesté",
    ),
    Row(
        names("BrunnerChess BrunnerSchach EchecsBrunner"),
        Sort.CHECK,
        "guarded_kings.Brunner",
        "A man gives no check if taking the king would leave his own king in check",
        NO_EFFECTS | KINGS,
        french="Brunner",
    ),
    Row(
        names("ShieldedKings Schutzkoenige ShieldedKings"),
        Sort.CHECK,
        "guarded_kings.ShieldedKings",
        "A king who is guarded by his own side cannot be taken by the other king",
        NO_EFFECTS | KINGS,
        french="Shielded Kings",
    ),
    Row(
        names("Pepo"),
        Sort.CHECK,
        "guarded_kings.Pepo",
        "A king who is attacked is paralysed, and is in check only if two men attack him",
        NO_EFFECTS,
        excludes=(_NULL_MOVES,),
        french="Pepo",
    ),
    Row(
        names("RoyalDynasty KoenigsDynastie DynastieRoyale"),
        Sort.CHECK,
        "common_kings.RoyalDynasty",
        "A pawn may become a king, and a side with several kings is never in check",
        NO_EFFECTS | KINGS,
        excludes=(*_NEED_ROYAL_KINGS, Men.NEUTRAL),
        french="Dynastie Royale",
    ),
    Row(
        names("ExtinctionChess AusrottungsSchach EchecsExtinction"),
        Sort.CHECK,
        "common_kings.Extinction",
        "A side is in check if its last man of any kind is attacked, and a pawn may become a king",
        QUIET | CAPTURES,
        excludes=(*_NEED_ROYAL_KINGS, _CAGE, *_SECOND_VICTIMS),
        french="Extinction",
    ),
    Row(
        names("LosingChess Schlagschach QuiPerdGagne"),
        Sort.CHECK,
        "common_kings.Losing",
        "There is no check, a side that can capture must, and a pawn may become a king",
        QUIET | CAPTURES,
        excludes=(*_NEED_ROYAL_KINGS, *map(WithGoal, ("#", "+", "#=", "##", "!#", "##!"))),
        french="Qui perd gagne",
    ),
    Row(
        names("CASTchess CASTSchach CASTechecs"),
        Sort.LIMIT,
        "targets.Cast",
        "A man captures and checks only if he attacks just one enemy",
        NO_EFFECTS | KINGS,
        (_INVERSE,),
        excludes=(_NULL_MOVES,),
        french="CAST",
    ),
    Row(
        names("Bicaptures"),
        Sort.CAPTURE,
        "targets.Bicaptures",
        "A man may also take the men of his own side, but not the king",
        CHECKS | KINGS,
        excludes=(OfKind("orphan"), OfKind("friend"), *others("Make&TakeChess")),
        french="Bicaptures",
    ),
    Row(
        names("MAFF"),
        Sort.CHECK,
        "kings_field.Maff",
        "In mate and stalemate the king has exactly one flight, and his side no other move",
        NO_EFFECTS,
        excludes=(*_BOTH_MATED, *_EXACT),
        french="MAFF",
    ),
    Row(
        names("OWU"),
        Sort.CHECK,
        "kings_field.Owu",
        "In mate and stalemate exactly one enemy stands in the king's field",
        NO_EFFECTS,
        excludes=(*_BOTH_MATED, *_EXACT, _NULL_MOVES, Other("Circe", "Super")),
        french="OWU",
    ),
    Row(
        names("RepublicanChess RepublikanerSchach EchecsRepublicain"),
        Sort.CHECK,
        "republican.Republican",
        "After a move the absent enemy king may be put on a square where he is mated",
        CHECKS,
        _REPUBLICAN_TYPES,
        ("Type2",),
        slots=(KING_PLACED, WAS_PLACED),
        excludes=_AGAINST_PLACING,
        french="Républicains",
    ),
    Row(
        names("CastlingChess RochadeSchach EchecsRoque"),
        Sort.CHECK,
        "free_castling.CastlingChess",
        "A king may castle along any line with any man who is three or more squares away",
        CHECKS | KINGS,
        excludes=(WithGoal("00"), _NULL_MOVES),
        french="Échecs Roque",
    ),
    Row(
        names("Rokagogo"),
        Sort.CHECK,
        "free_castling.Rokagogo",
        "A king may castle along a rank or file with a rook, though they have moved",
        CHECKS | KINGS,
        excludes=(WithGoal("00"), _NULL_MOVES),
        french="Rokagogo",
    ),
    Row(
        names("SwappingKings TauschKoenige RoisEchanges"),
        Sort.CHECK,
        "swapping_kings.SwappingKings",
        "After a check the kings change places",
        CHECKS,
        french="Rois Échangés",
    ),
    Row(
        names("WhiteOscillatingKings WeisseOszillierendeKoenige BlancRoisOscillant"),
        Sort.CHECK,
        "swapping_kings.OscillatingKings",
        "After each of White's moves the kings change places",
        CHECKS,
        _OSCILLATING_TYPES,
        french="Rois Oscillants Blancs",
    ),
    Row(
        names("BlackOscillatingKings SchwarzeOszillierendeKoenige NoirRoisOscillant"),
        Sort.CHECK,
        "swapping_kings.OscillatingKings",
        "After each of Black's moves the kings change places",
        CHECKS,
        _OSCILLATING_TYPES,
        french="Rois Oscillants Noirs",
    ),
)
