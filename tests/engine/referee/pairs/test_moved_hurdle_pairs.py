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
    # The hop and the hurdle's move together shift the victim
    ("Circe Equipollents", "Kg6 Pb2 Bul Ga2 | Kh1 Sc2", "bG", "bGa2*c2[wPb2->d2][+bSg2]"),
    ("Circe Equipollents", "Kg8 Bul Gc8 Bb8 | Kb5 Sh8", "bGc8*", "bGc8*h8[wKg8->a8][+bSg8]"),
    # The new hopper is caged, for its hurdle would have to check its own king
    ("Circe Cage", "Kd5 | Ka7 Pd4 Bul Gd8", "Kd5*d4[+bPg1", "Kd5*d4[+bPg1=G=b]"),
]


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(("words", "men", "start", "moves"), CASES)
def test_the_moves_that_begin_so(words, men, start, moves, exhaustive):
    assert first_moves(words, men, start, exhaustive) == set(moves.split())


@pytest.mark.parametrize("exhaustive", [False, True])
def test_a_waiting_victim_is_shifted_by_the_hurdles_move_too(exhaustive):
    asked = problem("Ke1 Pg2 Sf5 Dob Gh2 | Ka8 Rf8", "h~1", Condition.parse("Circe Parrain"))
    found = " ".join(lines(asked, exhaustive=exhaustive))
    assert "dGh2-f2[wPg2->g3][+wSd6]" in found
    assert "dGh2-f2[wPg2->g4][+wSd7]" in found


@pytest.mark.parametrize("exhaustive", [False, True])
def test_a_hop_checks_if_it_can_send_the_king_to_where_its_victim_is_reborn(exhaustive):
    asked = problem("Ka2 Pb5 Dob Ga4 | Ka7 Bb8 Pc6", "h+0.5", Condition.parse("Circe Assassin"))
    assert "dGa4-a8[bKa7->b7]" in " ".join(lines(asked, exhaustive=exhaustive))


@pytest.mark.parametrize("exhaustive", [False, True])
def test_a_hurdle_of_the_kind_that_has_just_moved_rests(exhaustive):
    asked = problem("Ka1 Bul Gd2 | Kh8 Sd4 Sh5", "h~1", Condition.parse("Disparate"))
    hops = [it for it in lines(asked, exhaustive=exhaustive) if "bGd2-d5" in it]
    assert any("Kh8-g8" in it for it in hops)
    assert not any("Sh5-" in it for it in hops)
