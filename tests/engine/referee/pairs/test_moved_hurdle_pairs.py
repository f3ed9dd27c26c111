"""The hurdle of a Bul or a Dob beside other rules, on made-up positions."""

import pytest

from andernach import Condition
from support import first_moves, lines, problem

CASES = [
    # He needs a guard of the side for which he moves
    ("UltraPatrol", "Kc1 Ra4 Bul Gd2 | Kh8 Sd4", "bG", "bGd2-d5[bSd4->d6]"),
    ("UltraPatrol", "Kc1 Bul Gd2 | Kh8 Sd4 Ra4", "bG", ""),
    ("UltraPatrol", "Kc1 Dob Gd2 | Kh8 Pd4 Ra4", "dG", "dGd2-d5[bPd4->d3]"),
    ("UltraPatrol", "Kc1 Ra4 Dob Gd2 | Kh8 Pd4", "dG", ""),
    # The enemy's king starts no chain of guards, but Pepo paralyses him as any king
    ("CentralChess", "Kh1 Bul Gg1 | Ke3 Pd4", "bG", ""),
    ("Pepo", "Kb1 Bul Gb2 | Kb3 Bg8", "bG", ""),
    ("Pepo", "Kb1 Bul Gb2 | Kb3 Bh8", "bG", "bGb2-b4[bKb3->b5]"),
    # A guard is not played out, so its hurdle needs no move
    ("CentralChess", "Kh1 Rc2 Dob Gg2 | Kb3 Sd2", "Rc2-c1", "Rc2-c1"),
    # The rook takes away the pawn's step
    ("PartialParalysis", "Kc1 Ra4 Dob Gd2 | Kh8 Pd4", "dG", ""),
    ("PartialParalysis", "Kc1 Ba7 Dob Gd2 | Kh8 Pd4", "dG", "dGd2-d5[bPd4->d3]"),
    # Both need contact, and a sentinel gives it
    ("KoeKo", "Ka1 Dob Gd2 | Kh8 Sd4", "dG", "dGd2-d5[bSd4->c6] dGd2-d5[bSd4->e6]"),
    ("KoeKo", "Ka1 Dob Gd2 | Kh8 Pd4 Pe6", "dG", ""),
    ("KoeKo Sentinelles", "Ka1 Dob Gd2 | Kh8 Pd4 Pe6", "dG", "dGd2-d5[bPd4->d3][+wPd2]"),
    # Check is played out, so the king who has just been moved gives none
    ("MainlyInChess", "Ka5 | Kc4 Dob Gd7", "Kc4-b5", "Kc4-b5"),
    ("", "Ka1 Bul Gd2 Dob Gg2 | Kh8 Pg4", "dGg2-g", "dGg2-g5[bPg4->g3]"),
]


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(("words", "men", "start", "moves"), CASES)
def test_the_moves_that_begin_so(words, men, start, moves, exhaustive):
    assert first_moves(words, men, start, exhaustive) == set(moves.split())


@pytest.mark.parametrize("exhaustive", [False, True])
def test_a_hurdle_of_the_kind_that_has_just_moved_rests(exhaustive):
    asked = problem("Ka1 Bul Gd2 | Kh8 Sd4 Sh5", "h~1", Condition.parse("Disparate"))
    hops = [it for it in lines(asked, exhaustive=exhaustive) if "bGd2-d5" in it]
    assert any("Kh8-g8" in it for it in hops)
    assert not any("Sh5-" in it for it in hops)
