"""Woozles and Heffalumps with `RexExclusive`, beside a royal man who is no king."""

import pytest

from support import first_moves

CASES = [
    ("Woozles RexExclusive", "Kh3 Bg2 | Ka7 Sg4 Pb7", "Bg2*", "Bg2*b7"),
    ("Woozles RexExclusive", "Royal Bh3 Bg2 | Ka7 Sg4 Pb7", "Bg2*", ""),
    ("Woozles RexExclusive", "Royal Bh3 Bg2 | Ka7 Sg4 Pb7", "rBh3*", "rBh3*g4"),
    ("Woozles RexExclusive", "POh3 Bg2 | Ka7 Sg4 Pb7", "Bg2*", ""),
    ("BiWoozles RexExclusive", "Ka1 Qg4 | Royal Bh3 Pa4", "Qg4*", ""),
    ("BiHeffalumps RexExclusive", "Ka1 Qg4 | Royal Bh3 Pa4 Pd7", "Qg4*", "Qg4*a4"),
]


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(("words", "men", "start", "moves"), CASES)
def test_only_a_king_leaves_his_partner_free(words, men, start, moves, exhaustive):
    assert first_moves(words, men, start, exhaustive) == set(moves.split())
