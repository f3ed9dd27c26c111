"""Transmission Menace and the transmuting kings beside a second rule, on made-up positions."""

import pytest

from andernach import Condition
from andernach.model.errors import Unsupported
from support import first_moves, problem

_MENACE = "TransmissionMenace"
_SUPER = "WhiteSuperTransmutingKing"


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(
    ("words", "men", "start", "moves"),
    [
        # The bishop attacks from f8, and the knight then starts from a bishop's home too.
        (f"{_MENACE} PhantomChess", "Kh1 Sb4 | Kh8 Bf6", "Sb4-c1-b", "Sb4-c1-b2"),
        # The rook's walk comes before the bishop's, who would get there from f1.
        (f"{_MENACE} PhantomChess", "Kd4 Pd5 | Kh8 Rf5 Bf7 Sh2", ("d5-b5", "d5-f1-b"), "d5-b5"),
        (f"{_MENACE} PlusChess", "Kh1 Rd4 | Kh8 Pe6", "Rd4-e4*", "Rd4-e4*e6"),
        (f"{_MENACE} PlusChess", "Kh1 Rd4 | Kh8 Pe6", "Rd4-e5*", ""),
        # A rook stands on the bishop's home, and so the knight is lent a rook's walk.
        (f"{_MENACE} PowerTransfer", "Kh1 Sd4 Rc1 | Kb8 Bf6", "Sd4-a", "Sd4-a4"),
        (f"{_MENACE} Make&TakeChess", "Kh1 Sd4 | Kh8 Bf6", "Sd4*", "Sd4*f6"),
        # An attack by a lent walk is no danger, and no link in a chain of guards.
        (f"{_MENACE} DangerCirce", "Kd8 Rc4 | Kf7 Be4", "Rc4-h", ""),
        (f"{_MENACE} CentralChess", "Kd6 Rc6 | Ka3 Ba8 Sd5", "Rc6-c3", "Rc6-c3"),
        # The king has no guard, and so leaves the answer to the bishop.
        (f"{_SUPER} UltraPatrol", "Kf6 Bf5 | Ke3 Qb6 Sd5", "", "Bf5-e6"),
        # As a queen on b3 the black king would be paralysed, but he checks as a king.
        ("BlackSuperTransmutingKing Leffie", "Kb3 Qg4 Rd3 | Kb1", "Qg4-d", "Qg4-d4 Qg4-d7"),
        ("BlackSuperTransmutingKing Isardam", "Kb3 Qg4 Qd3 Pc2 | Kb1", "Qg4-g1", ""),
        ("VaultingKings S WhiteVaultingKing B", "Ke1 | Kb6 Re7", "Ke1-g", "Ke1-g2 Ke1-g3"),
        ("VaultingKings S BlackVaultingKing B", "Ke1 | Kb6 Re7", "Ke1-g", "Ke1-g2"),
        ("WhiteTransmutedKing", "Ke1 | Royal Re7 Pe4 Sg2", "Ke1-d", ""),
        ("WhiteTransmutedKing", "Ke1 | Royal Re7 Pe3 Sg2", "Ke1-d", "Ke1-d3"),
    ],
)
def test_the_moves_under_a_pair(words, men, start, moves, exhaustive):
    assert first_moves(words, men, start, exhaustive) == set(moves.split())


def test_a_royal_piece_is_not_transmuted():
    with pytest.raises(Unsupported, match="royal piece of that side"):
        problem("Royal Se1 | Kb6", "~1", Condition.parse("WhiteTransmutedKing")).parts()
