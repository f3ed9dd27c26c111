"""A family of fairy pieces beside a rule that names orthodox men, on made-up positions."""

import pytest

from andernach import Condition
from support import first_moves, lines, problem

both_searches = pytest.mark.parametrize("exhaustive", [False, True])


@both_searches
@pytest.mark.parametrize(
    ("words", "men", "start", "moves"),
    [
        ("MarineChess ChameleonChess", "Kh1 SId4 | Kb8 Pd6", "SId4*", "SId4*d6-d7=MS"),
        ("MarineChess ChameleonChess", "Kh1 Qd4 | Kb7 Pg4", "Qd4*", "Qd4*g4"),
        ("MarineChess NorskSjakk", "Kh1 TRa3 | Kc7 TRa5", "TRa3*", "TRa3*a5-a6=ND"),
        ("CavalierMajeur ChameleonChess", "Kh1 Qd4 | Kb7 Pg4", "Qd4*", "Qd4*g4=N"),
        ("CavalierMajeur LineChameleonChess", "Kh1 Qd4 | Kb8 Pg4", "Qd4*", "Qd4*g4=N"),
        ("UltramarineChess LosingChess", "POa1 MPb7 | POh8", "MPb7-b8=P", "MPb7-b8=PO"),
        ("MarineChess Immobilio", "Kh4 TRa1 TRb2 | Kh7", "TR", ""),  # a1 is the home of both
        ("GenevaChess", "Ke1 TRh1 | Ka6 Qh6", "TRh1*", "TRh1*h6-h7"),
        ("GenevaChess", "Ke1 TRh1 | Ka6 Qh7", "TRh1*", ""),  # he would fill his home himself
        ("GenevaChess Take&MakeChess", "Kd8 Rd1 | Kh6 Sh1", "Rd1*", "Rd1*h1-g3 Rd1*h1-f2"),
        # The bishop is a fairy piece, and would go home to a1.
        ("MarineChess DangerCirce", "Kb2 Rh4 | Kc7 Ba4", "Kb2-a", "Kb2-a2 Kb2-a3"),
        ("MarineChess EiffelChess", "Kh1 NDa1 Ba2 | Kb8 MSb3 Sb4", ("NDa1-b", "B"), "NDa1-b2"),
    ],
)
def test_the_moves_under_a_pair(words, men, start, moves, exhaustive):
    assert first_moves(words, men, start, exhaustive) == set(moves.split())


@both_searches
@pytest.mark.parametrize("rule", ["Volage", "AntiAndernachChess"])
def test_only_the_familys_rook_gets_the_right_to_castle(rule, exhaustive):
    asked = problem("Ke1 | Kc8 Ph2 Ra7", "h001", Condition.parse(f"MarineChess {rule}"))
    assert lines(asked, exhaustive=exhaustive) == {"1.h2-h1=TR=w 0-0"}
