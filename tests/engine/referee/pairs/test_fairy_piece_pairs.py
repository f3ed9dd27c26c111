"""Fairy pieces beside SneK, rebirth and a ban on promotion, on made-up positions."""

import pytest

from andernach import Condition, solve
from andernach.model.errors import Unsupported
from support import first_moves, problem

HOPPER = "HurdleColourChanging"


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(
    ("words", "men", "start", "moves"),
    [
        ("SnekChess MarineChess", "Ka1 Pa2 | Kh7 SIb3 TRg6", "a2*", "a2*b3[g6=SI]"),
        ("SnekChess Leofamily", "Ka1 Pa2 | Kh7 VAb3 MAg6", "a2*", "a2*b3[g6=VA]"),
        ("SnekChess ArgentinianChess", "Ka1 Pa2 | Kh7 FAb3 LOg6", "a2*", "a2*b3[g6=FA]"),
        ("SnekChess CavalierMajeur", "Kb1 Pa2 | Kh6 Nb3", "a2*", "a2*b3[h6=rN]"),
        ("SnekChess UltramarineChess", "POa1 TRb1 | POh7 MSb5", "TRb1*", "TRb1*b5-b6[h7=rMS]"),
        ("SnekChess", "Ka1 Pa2 | Kh7 Gb3 Rg6 Bg5 Sg4", "a2*", "a2*b3"),
        (
            "SnekChess",
            f"Kb1 {HOPPER} Gh4 | Kg8 Qh8 Rg7 Rh7",
            "hccGh4*",
            "hccGh4*h8[g7=Q][h7=w] hccGh4*h8[h7=Q][h7=w]",
        ),
        ("UltramarineChess Circe", "POa1 TRb1 | POh7 SIb5", "TRb1*", "TRb1*b5-b6[+bSId8]"),
        ("UltramarineChess AntiCirce", "POa1 | POh7 MSa2", "POa1*", "POa1*a2-a3[wPOa3->e1]"),
        ("UltramarineChess ImmunChess", "POa1 TRb1 | POd8 SIb5", "TRb1*", ""),
        ("NoWhitePromotion", "Ka1 Pb7 Dob Ga7 | Kh2", "dG", "dGa7-c7[wPb7->b8]"),
        ("NoWhitePromotion", "Kh1 Dob Ga2 | Kh8 Pb2", "dG", "dGa2-c2[bPb2->b1]"),
        (
            "NoBlackPromotion",
            "Kh1 Dob Ga2 | Kh8 Pb2",
            "dGa2-c2[bPb2->b1=S",
            "dGa2-c2[bPb2->b1=S]",
        ),
    ],
)
def test_the_moves_under_a_pair(words, men, start, moves, exhaustive):
    found = first_moves(words, men, start, exhaustive)
    assert found == set(moves.split())


@pytest.mark.parametrize(
    ("words", "men", "why"),
    [
        ("SnekChess", "Ka1 LIb1 | Kh7", "with the lion"),
        ("SnekChess MarineChess", "Ka1 Qb2 | Kh7", "with the queen"),
    ],
)
def test_what_is_not_settled_is_refused(words, men, why):
    with pytest.raises(Unsupported, match=why):
        solve(problem(men, "~1", Condition.parse(words)))
