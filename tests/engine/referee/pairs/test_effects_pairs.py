"""Contact, promotion squares, rules that prevail over others, and changes of men, in pairs."""

import pytest

from andernach import Condition, solve
from andernach.model.errors import Unsupported
from andernach.notation.long import write_move
from support import problem

# White's moves that begin so, and nothing else.
PAIRS = [
    (
        "TransmutedKings WhiteReflectiveKing",
        "Kd4 | Kh8 Sb3",
        "Kd4-e",
        "Kd4-e2 Kd4-e3 Kd4-e4 Kd4-e5 Kd4-e6",
    ),
    ("TransmutedKings BlackReflectiveKing", "Kd4 | Kh8 Sb3", "Kd4-e", "Kd4-e2 Kd4-e6"),
    ("Woozles Heffalumps", "Kh1 Ra2 Rb2 | Kh8 Pb3 Pc2", "Rb2*", "Rb2*b3"),
    ("Heffalumps Take&MakeChess", "Kf1 Qh5 Rh6 | Kc2 Bg4", "Qh5*g4-h", "Qh5*g4-h3 Qh5*g4-h5"),
    ("Circe ContactGridChess", "Kg4 Sf4 | Ke3 Bg5 Pe7", "Kg4*", "Kg4*g5"),
    ("Circe ContactGridChess", "Kg4 Sf4 | Ke3 Bg5 Pg7", "Kg4*", "Kg4*g5[+bBf8]"),
    ("Breton NewKoeko", "Ka1 Rd1 | Kh8 Rd5", "Rd1*", "Rd1*d5[-wRd5]"),
    ("Breton NewKoeko", "Ka1 Rd1 Pe2 | Kh8 Rd5 Pe6", "Rd1*", ""),
    ("Breton ContactGridChess", "Ka1 Rd1 | Kh8 Rd5 Pe6", "Rd1*", ""),
    (
        "EinsteinChess WhitePromSquares e7",
        "Ka1 Pe6 | Kh3",
        "e6",
        "e6-e7=Q=R e6-e7=R=B e6-e7=B=S e6-e7=S=P",
    ),
    ("EinsteinChess GlasgowChess", "Ka1 Pe6 | Kh3", "e6", "e6-e7"),
    ("AntiEinsteinChess SingleBox", "Kd5 Pe7 | Kb4", "e7", "e7-e8"),
    ("WhiteMaximummer Ultra NoCapture", "Ka1 Rb1 | Kh8 Sb8 Sg1", "R", "Rb1-b7"),
    ("ExclusiveChess NoCapture", "Kb6 Rd1 Rh1 | Ka8 Sh8", "Rd1-d8", "Rd1-d8"),  # Rxh8 is no move
    ("GenevaChess TransmutedKings", "Kd6 | Ka1 Be5 Sf8", "Kd6-b", "Kd6-b4 Kd6-b8"),
    ("ShieldedKings Heffalumps", "Ka2 Rb2 | Kc3", "Ka2-b", "Ka2-b1"),
    ("ShieldedKings Madrasi", "Ka2 Rb2 | Kc3 Rh2", "Ka2-b3", ""),  # the guard is paralysed
    ("FrankfurtChess NorskSjakk", "Kb1 Rb2 | Kg7 Rb3", "Rb2*", "Rb2*b3"),
    ("FrankfurtChess RelegationChess", "Kh1 Rh2 | Ke4 Pg2", "Rh2*", "Rh2*g2=P"),
    ("AntiCirce DoubleTibet", "Kh6 Qe1 | Kb2 Qe5", "Qe1*", "Qe1*e5[wQe5->d1]"),
    ("FunctionaryChess BlackEdgemover", "Ka1 Sg6 | Kh2 Rg8", "S", ""),
    ("FunctionaryChess WhiteEdgemover", "Ka1 Sg6 | Kh2 Rg8", "S", "Sg6-h4 Sg6-h8 Sg6-f8"),
]
# A line of two moves, Black's first.
LINES = [
    ("HauntedChess MagicSquares e6", "Kf1 Pe6 | Kh5 Rb6", "Rb6*e6=w Re6-e2[+wPe6][e6=b]"),
    ("PADChess DarkSide", "Ka6 Pc4 | Kh1 Bd3 Bf7", "Bd3*c4=w Bc4*f7[-wBf7]"),
    ("PADChess Hypervolage", "Kb1 Pc5 | Kd5 Se6 Pb7", "Se6*c5=w Sc5*b7[-wSb7]"),
    ("DarkSide ChameleonPursuit", "Kb8 Bb6 | Ka5", "Ka5-a4 Bb6-a5=b"),
]


def lines(men, play, words, exhaustive):
    solved = solve(problem(men, play, Condition.parse(words)), exhaustive=exhaustive)
    return {" ".join(map(write_move, line)) for line in solved.parts[0].solutions()}


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(("words", "men", "start", "moves"), PAIRS)
def test_whites_moves(words, men, start, moves, exhaustive):
    found = lines(men, "h~0.5", words, exhaustive)
    assert {it for it in found if it.startswith(start)} == set(moves.split())


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(("words", "men", "line"), LINES)
def test_a_line_is_legal(words, men, line, exhaustive):
    assert line in lines(men, "h~1", words, exhaustive)


@pytest.mark.parametrize(
    "words",
    [
        "KoeKo Antikoeko",
        "Antikoeko NewKoeko",
        "ReflectiveKings TransmutedKings",
        "TransmutedKings VaultingKings",
        "ContactGridChess GridChess VerticalShift",
    ],
)
def test_a_refused_pair_is_refused_though_one_rule_would_prevail(words):
    with pytest.raises(Unsupported, match="together"):
        problem("Ka1 | Kh8", "h~1", Condition.parse(words)).parts()
