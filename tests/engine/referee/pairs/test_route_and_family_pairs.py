"""Rules of routes and families of pieces beside other rules, on made-up positions."""

import pytest

from support import first_moves


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(
    ("words", "men", "start", "moves"),
    [
        ("AntiMarsCirce MarineChess", "Kf8 TRa2 | Kg6", "[", "[wKf8->e1][wTRa2->h1]0-0"),
        ("AntiMarsCirce CastlingChess", "Kd5 Sh1 | Kb8", "[", "[wKd5->e1]Ke1-g1/wSh1-f1"),
        ("AntiMarsCirce CastlingChess", "Ke3 Re7 | Kb8", "[", "[wKe3->e1]Ke1-e3/wRe7-e2"),
        ("AntiMarsCirce CastlingChess", "Kd5 Sh1 | Kb8 Pg2", "[", ""),  # f1 is attacked
        ("MarsCirce CastlingChess", "Kd5 Sh1 | Kb8", "[", ""),
        ("AntiMarsCirce LosingChess", "Ka7 Rf8 | Kh5", "[", ""),
        ("AntiMarsCirce LosingChess", "Ke1 Rf8 | Kh5", "[", "[wRf8->a1]0-0-0"),
        ("NoWhitePromotion Imitator d5", "Ka2 Pd7 | Kh5", "d7", "d7-d8[Id6]=I"),
        ("MultiCaptures Make&TakeChess", "Kh1 Rh6 Rc6 | Ka3 Pe5", "Rh6*", "Rh6*e5"),
        ("MultiCaptures Make&TakeChess", "Kh1 Rh6 | Ka3 Pe5", "Rh6*", ""),
        ("MultiCaptures PowerTransfer", "Ke2 Pe3 | Kg6 Sf3", "Ke2*", "Ke2*f3"),
        ("Bicaptures Take&MakeChess", "Ka1 Rd1 Pd4 | Kh8", "Rd1*", "Rd1*d4-d3"),
        ("MarineChess CavalierMajeur", "Ka1 Pe7 | Kh1", "e7", "e7-e8=SI e7-e8=TR e7-e8=ND e7-e8=N"),
        ("Leofamily MarineChess", "Ka1 Pe7 | Kh1", ("e7-e8=L", "e7-e8=S"), "e7-e8=LE e7-e8=SI"),
        ("Leofamily", "Ka1 MPe7 | Kh1", "MPe7-e8=L", "MPe7-e8=LE"),
    ],
)
def test_the_moves_under_a_pair(words, men, start, moves, exhaustive):
    assert first_moves(words, men, start, exhaustive) == set(moves.split())
