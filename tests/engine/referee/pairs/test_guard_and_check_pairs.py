"""Rules that count guards, attackers or victims, beside a second rule, on made-up positions."""

import pytest

from andernach import Condition, solve
from andernach.model.readings import POPEYE, STANDARD
from andernach.notation.long import write_move
from support import first_moves, problem

both_searches = pytest.mark.parametrize("exhaustive", [False, True])


@both_searches
@pytest.mark.parametrize(
    ("words", "men", "start", "moves"),
    [
        # The king could not take on d8, where he would have no neighbour. So the rook is idle.
        ("CentralChess KoeKo", "Ke4 | Ke8 Rd8 Bd4", "Ke4-d5", "Ke4-d5"),
        ("CentralChess KoeKo", "Ke4 | Ke8 Rd8 Bd4 Pc7", "Ke4-d5", ""),
        # A capture on f5 would leave the bishops on b1 and d3 paralysed.
        ("CentralChess Isardam", "Ke5 Bb1 Bf5 | Ke8 Bd3", "Bf5*", ""),
        ("Bicolores CASTchess", "Ka1 Sd2 | Kh8 Pa5 Pc5", "Sd2-b", "Sd2-b1"),
        ("Bicolores CASTchess", "Ka1 Sd2 Pa5 | Kh8", "Sd2-b", "Sd2-b1 Sd2-b3"),
        ("Bicolores FuddledMen", "Ka1 Sd2 | Kh8", "Sd2-b", "Sd2-b1"),
        ("Bicolores", "Ka1 Sd2 Paralysing Rb8 | Kh7", "Sd2-b", "Sd2-b1 Sd2-b3"),
        ("Bicolores MultiCaptures", "Ka1 Sd2 | Kh8 Sc2", "Sd2-b", "Sd2-b1"),
        ("Bicolores MultiCaptures", "Kd8 Sh3 | Kf1 Sg1", "Sh3*", ""),
        ("Bicolores Pepo", "Ka1 Sd2 | Kh8", "Sd2-b", "Sd2-b1 Sd2-b3"),
        ("Bicolores Pepo", "Ka1 Sd2 Sc2 | Kh8", ("K", "Sd2-b"), "Sd2-b1"),
        ("MultiCaptures NorskSjakk", "Kh1 Se3 Ba4 | Kh6 Sc2", "Se3*", ""),
        ("MultiCaptures NorskSjakk", "Kh1 Se3 Sd4 | Kh6 Sc2", "Se3*", "Se3*c2=Q"),
        ("MultiCaptures CASTchess", "Kh1 Se3 Ba4 | Kh6 Sc2", "Se3*", "Se3*c2"),
        ("MultiCaptures CASTchess", "Kh1 Se3 Ba4 | Kh6 Sc2 Pb5", "Se3*", ""),
        ("MultiCaptures Pepo", "Kg1 Sf1 | Ke4 Ph2", "Sf1*", ""),  # the king is paralysed
        ("CASTchess PartialParalysis", "Kh1 Qf6 | Kh7 Bh4 Pf7", "Qf6*", "Qf6*f7"),
        ("CASTchess DangerCirce", "Ka1 Bd3 | Kh8 Rd8 Sf1", "Bd3*", "Bd3*f1"),
        ("ExtinctionChess Pepo", "Ka1 Sd2 | Kh8 Rb5", "Sd2-b", "Sd2-b1 Sd2-b3"),
        ("ExtinctionChess Pepo", "Ka1 Sd2 | Kh8 Rb5 Rh1", "Sd2-b", ""),
        # The hopper would take one knight and turn the other.
        ("ExtinctionChess", "Kh8 Sd8 Se8 | Ka1 Sb8 Sg7 HurdleColourChanging Gf8", "Kh8*", ""),
        ("Hypervolage", "Ka1 Volage Sc3 | Kh8", "vSc3-b", "vSc3-b1=b vSc3-b5=b"),
        # Black would have to go to g3, and so threatens nothing.
        ("ExtinctionChess BlackConsequentForcedSquare g3", "Ke1 | Kh8 Rg4 Rh2", "Ke1-e", "Ke1-e2"),
        ("ExtinctionChess BlackConsequentForcedSquare a7", "Ke1 | Kh8 Rg4 Rh2", "Ke1-e", ""),
        # The queen would have to take her own king, so the pawn gives no check.
        ("Bicaptures BlackConsequentForcedSquare d7", "Kg3 | Kd7 Qe8 Pg5", "Kg3-h4", "Kg3-h4"),
        ("Bicaptures WhiteConsequentForcedSquare a1", "Ka1 Rb1 | Kh8", "", ""),
    ],
)
def test_the_moves_under_a_pair(words, men, start, moves, exhaustive):
    assert first_moves(words, men, start, exhaustive) == set(moves.split())


@both_searches
@pytest.mark.parametrize(("readings", "is_legal"), [(STANDARD, False), (POPEYE, True)])
def test_an_edgemover_binds_a_check_to_the_other_sides_own_king(readings, is_legal, exhaustive):
    asked = problem("Ka3 Qb5 | Kh7", "~1", Condition.parse("Bicolores BlackEdgemover"))
    solved = solve(asked, rules=readings, exhaustive=exhaustive)
    assert ("Ka3-b4" in {write_move(it[0]) for it in solved.parts[0].solutions()}) == is_legal
