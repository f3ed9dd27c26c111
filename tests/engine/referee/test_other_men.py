"""Families of pieces, promotion, and the traits that move a hurdle. The positions are made up."""

import pytest

from andernach import Condition, Unsupported
from support import lines, problem


def moves(men, condition, beginning=""):
    found = lines(problem(men, "~1", Condition.parse(condition)))
    own = {it.removeprefix("1.").split()[0] for it in found}
    return {it.removeprefix(beginning) for it in own if it.startswith(beginning)}


@pytest.mark.parametrize(
    ("men", "condition", "beginning", "endings"),
    [
        ("Pa7", "ChineseChess", "a7-a8=", "Q R B S LE PA VA MA"),
        ("Pa7", "Leofamily", "a7-a8=", "LE PA VA MA"),
        ("Pa7 | Qh1", "MarineChess", "a7-a8=", "SI TR ND MS Q"),
        ("MPa7", "UltramarineChess", "MPa7-a8=", "SI TR ND MS"),
        ("Pa7", "ArgentinianChess", "a7-a8=", "SE FA LO SA"),
        ("Pa7", "CavalierMajeur", "a7-a8=", "Q R B N"),
        ("Pb3 | TRc4 Ra4", "Circe MarineChess", "b3*", "c4[+bTRa8] a4[+bRa1]"),
        ("Ke1 TRh1 Ra1", "MarineChess", "0-", "0"),
        ("Pb1 | Pc2", "NormalPawn", "b1", "-b2 *c2"),
        ("Pa6 Pb7", "GlasgowChess", "", "a6-a7=Q a6-a7=R a6-a7=B a6-a7=S b7-b8"),
        ("Pb3 | Gc4", "Circe GlasgowChess", "b3*", "c4[+bGc2]"),
        ("Pa3 Pb7", "WhitePromSquares a4 PromOnly Q", "", "a3-a4=Q b7-b8"),
        ("Pb7 Ph2", "NoWhitePromotion", "", "h2-h3 h2-h4"),
        ("Bul Gd4 | Pd5", "", "", "bGd4-d6[bPd5->d7]"),
        ("Bul Gd4 | Pd5 Pd7", "", "", ""),
        ("Dob Gd4 | Pd7", "", "dGd4-d8", "[bPd7->d6] [bPd7->d5]"),
        ("Jigger Sd4 | Pd7", "", "jSd4-", "c6 e6"),
    ],
)
def test_moves(men, condition, beginning, endings):
    assert moves(men, condition, beginning) == set(endings.split())


def test_a_pawn_who_may_not_promote_still_checks():
    found = lines(problem("Pb6 | Kc8", "+1", Condition.parse("NoWhitePromotion")))
    assert [it.split()[0] for it in found] == ["1.b6-b7+"]


@pytest.mark.parametrize(
    ("men", "condition"),
    [
        ("Sa1", "CavalierMajeur"),
        ("Pa2", "Leofamily EinsteinChess"),
    ],
)
def test_what_is_not_settled_is_refused(men, condition):
    with pytest.raises(Unsupported, match=condition.split()[0]):
        moves(men, condition)
