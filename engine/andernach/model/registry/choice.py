"""The rules that choose among the legal moves."""

from andernach.model.memory import ManSlot, NumberSlot, SquaresSlot
from andernach.model.registry.implied import HAS_PASSED
from andernach.model.registry.rebirth_options import HOME
from andernach.model.rule_row import (
    CAPTURES,
    CHECKS,
    KINGS,
    NO_EFFECTS,
    PLAIN,
    QUIET,
    Argument,
    Guarantee,
    Men,
    Option,
    Other,
    Row,
    Sort,
    Takes,
    names,
    others,
)

# The square to which each side last moved.
WHITE_DUELLIST, BLACK_DUELLIST = SquaresSlot("white duellist"), SquaresSlot("black duellist")
# 4,096, and 64 times the last move's target, and its origin.
LAST_JOURNEY = NumberSlot("last journey", brief=True)
# 1 for the two men whose distance binds the side.
DISTER_MEN = {"White": ManSlot("white dister", 1), "Black": ManSlot("black dister", 1)}
# Under these Popeye has no pass for BlackChecks.
BARRING_PASS = ("GridChess", "BichromChess", "RoleExchange")

_REMEMBERS = PLAIN & ~Guarantee.QUIET_MOVES_ONLY_MOVE
_MAY_LEAVE_NO_MOVE = CHECKS | QUIET | CAPTURES
_STRICTNESS = _EXACT, _ULTRA = (
    Option(
        names("Exact Exakt Exact"),
        "a move that leaves its own king in check is a rival too. If no move remains only for that "
        "reason, it is neither mate nor stalemate",
        "strictness",
        _MAY_LEAVE_NO_MOVE,
    ),
    Option(
        names("Ultra"),
        "as Exact, and a man checks only if the rule would let him take the king",
        "strictness",
        NO_EFFECTS,
    ),
)


def _for_each_side(row: Row, white_german: str, french: str = "") -> tuple[Row, Row]:
    """White's row and Black's. `white_german` is the prefix, and `french` has `{}` for the side."""
    english, german, popeye_french = row.names
    black_german = white_german.replace("Weiss", "Schwarz")
    white, black = (
        row._replace(
            names=(side + english, prefix + german, side_in_french + popeye_french),
            definition=f"{side} {row.definition}",
            french=french.format(side_in_french).replace("Blance", "Blanche"),
        )
        for side, prefix, side_in_french in (
            ("White", white_german, "Blanc"),
            ("Black", black_german, "Noir"),
        )
    )
    return white, black


def _rating(words: str, code: str, definition: str, guarantees: Guarantee = PLAIN) -> Row:
    return Row(names(words), Sort.CHOICE, code, definition, guarantees)


def _by_last_move(words: str, code: str, definition: str) -> Row:
    return _rating(words, f"last_move.{code}", definition, _REMEMBERS)._replace(
        slots=(LAST_JOURNEY,)
    )


def _dister(word: str, extreme: str) -> tuple[Row, ...]:
    definition = f"must leave the men who start on these two squares as {extreme} as he can"
    row = _rating(word, f"dister.{word}", definition)._replace(
        argument=Argument(Takes.SQUARES, "a2g7", most=2, least=2, names_men=True),
    )
    both = zip(_for_each_side(row, "Weisser"), DISTER_MEN.values(), strict=True)
    return tuple(it._replace(slots=(slot,)) for it, slot in both)


_MAXIMUMMER = _rating(
    "Maximummer Laengstzueger Maximum",
    "choice.Maximummer",
    "must play one of his longest legal moves",
)._replace(options=_STRICTNESS)
_ALPHABETIC = _rating(
    "AlphabeticChess AlphabetischesSchach EchecsAlphabetiques",
    "choice.Alphabetic",
    "must move the first man who has a legal move, in the order a1, a2, … h8",
)
_MUST_CHECK = _rating(
    "UltraSchachZwang",
    "must_check.MustCheck",
    "may play only moves that check, but is mated only if no other move would save him",
    _MAY_LEAVE_NO_MOVE,
)

# These rate each move, and a side can obey only one of them.
_RATINGS = (
    *_for_each_side(
        _rating(
            "MustCapture Schlagzwang PriseForce", "choice.MustCapture", "must capture if he can"
        )._replace(options=(_EXACT, _ULTRA._replace(definition="he may play only captures"))),
        "Weisser",
        "Prise Forcée {}e",
    ),
    _MAXIMUMMER._replace(
        definition="The defending side must play one of its longest legal moves",
        excludes=others("WhiteMaximummer"),
        french="Maximum",
    ),
    *_for_each_side(_MAXIMUMMER, "Weisser", "Maximum {}"),
    *_for_each_side(
        _rating(
            "Minimummer Kuerzestzueger Minimum",
            "choice.Minimummer",
            "must play one of his shortest legal moves",
        )._replace(options=_STRICTNESS),
        "Weisser",
        "Minimum {}",
    ),
    _rating(
        "DuellistChess DuellantenSchach Duelliste",
        "duellist.Duellist",
        "A side must go on moving the man that it moved last, as long as he has a legal move",
        _REMEMBERS,
    )._replace(slots=(WHITE_DUELLIST, BLACK_DUELLIST)),
    _ALPHABETIC._replace(
        definition=f"Each side {_ALPHABETIC.definition}", french="Échecs Alphabétiques"
    ),
    *_for_each_side(_ALPHABETIC, "Weisses", "Alphabétiques {}s"),
    *_for_each_side(
        _rating(
            "ForcedSquare Zwangsfeld CaseForce",
            "choice.ForcedSquare",
            "must move to one of these squares if he can",
        )._replace(argument=Argument.SQUARES),
        "Weisses",
        "Case Forcée {}e",
    ),
    *_for_each_side(
        _rating(
            "ConsequentForcedSquare KonsequentesZwangsfeld CaseForceConsequent",
            "choice.ConsequentForcedSquare",
            "has no other move, and gives no check elsewhere, while a man of his can reach one of "
            "these squares, legally or not",
            NO_EFFECTS,
        )._replace(argument=Argument.SQUARES, excludes=(Men.NEUTRAL,)),
        "Weisses",
        "Case Forcée Conséquente {}e",
    ),
    *_for_each_side(
        _by_last_move(
            "FollowMyLeader Verfolgungszueger Poursuite",
            "FollowMyLeader",
            "must move to the square that the last move left, if he can",
        ),
        "Weisser",
        "Poursuite {}e",
    ),
    *_for_each_side(
        _by_last_move(
            "SynchronMover SynchronZueger SynchronCoup",
            "SynchronMover",
            "must move as far as the last move did and in its direction, if he can",
        ),
        "Weisser",
        "Synchrone {}",
    ),
    *_for_each_side(
        _by_last_move(
            "AntiSynchronMover AntiSynchronZueger AntiSynchronCoup",
            "AntiSynchronMover",
            "must move as far as the last move did and against its direction, if he can",
        ),
        "Weisser",
        "Anti-Synchrone {}",
    ),
    *_dister("MaxDister", "far apart"),
    *_dister("MinDister", "close"),
)


RATINGS = others(" ".join(row.name for row in _RATINGS))


def _sides(name: str) -> set[str]:
    """Those that a rating surely binds. The referee judges a duplex, with its other defender."""
    if name == "Maximummer":
        return {"Black"}
    return {name[:5]} if name.startswith(("White", "Black")) else {"White", "Black"}


def _ratings_of(sides: set[str]) -> tuple[Other, ...]:
    return tuple(it for it in RATINGS if _sides(it.name) & sides)


def _with_rivals(row: Row) -> Row:
    """It excludes the other ratings that bind the same side."""
    alike = (it.name for it in RATINGS if "Alphabetic" in it.name and "Alphabetic" in row.name)
    spared = {row.name, *alike}
    rivals = (it for it in _ratings_of(_sides(row.name)) if it.name not in spared)
    return row._replace(excludes=(*row.excludes, *rivals))


ROWS: tuple[Row, ...] = (
    *map(_with_rivals, _RATINGS),
    _MUST_CHECK._replace(
        definition=f"The defending side {_MUST_CHECK.definition}",
    ),
    *_for_each_side(_MUST_CHECK, "Weisser", "UltraSchachZwang {}"),
    Row(
        names("BlackChecks SchwarzSchaecher NoirEchecs"),
        Sort.CHOICE,
        "must_check.BlackChecks",
        "Black must check if he can, and else he passes",
        NO_EFFECTS,  # in one reading his attacks are no checks
        excludes=_ratings_of({"Black"}),
        slots=(HAS_PASSED,),
    ),
    Row(
        names("ExclusiveChess ExklusivSchach EchecsExclusif"),
        Sort.CHOICE,
        "exclusive.ExclusiveChess",
        "A move may mate only if no other move does",
        _MAY_LEAVE_NO_MOVE,
        french="Échecs Exclusifs",
    ),
    Row(
        names("BackHome NachHause Retour"),
        Sort.CHOICE,
        "back_home.BackHome",
        "A man who can legally return to his square in the diagram must, rather than take a king",
        NO_EFFECTS | KINGS,
        excludes=others("CastlingChess"),
        slots=(HOME,),
        french="Retour",
    ),
)
