"""A pawn who is reborn from top to bottom stays a pawn."""

import pytest

from support import first_moves

# White's moves that begin so, and nothing else.
MOVES = [
    ("Circe HorizontalSymmetry", "Ka3 Rd4 | Kh5 Pd8", "Rd4*", "Rd4*d8[+bPd1]"),
    ("Circe HorizontalSymmetry Einstein", "Ka3 Rd4 | Kh5 Sd8", "Rd4*", "Rd4*d8[+bPd1]"),
]


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(("words", "men", "start", "moves"), MOVES)
def test_the_moves(words, men, start, moves, exhaustive):
    assert first_moves(words, men, start, exhaustive) == set(moves.split())
