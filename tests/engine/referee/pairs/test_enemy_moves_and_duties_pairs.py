"""Moves with enemy men, and the duty to go home, beside a second rule."""

import pytest

from support import first_moves

# White's moves that begin so, and nothing else.
PAIRS = [
    ("AllInChess UltraPatrol", "Kb8 | Kh6 Sa8", "Sa8", ""),  # the white king is no guard of his
    ("AllInChess UltraPatrol", "Kh1 | Kb8 Sa8", "Sa8", "Sa8-b6 Sa8-c7"),
    ("AllInChess CASTchess", "Ka1 Pg6 Pf7 | Kb8 Sh8", "Sh8", ""),
    ("AllInChess CASTchess", "Ka1 Pg6 | Kb8 Sh8", "Sh8*", "Sh8*g6"),
    ("AllInChess MultiCaptures", "Ka1 Pe5 | Kb8 Sg6 Sf7", "Sg6*", "Sg6*e5"),
    ("AllInChess MultiCaptures", "Ka1 Pe5 Pd4 | Kb8 Sg6", "Sg6*", ""),
    ("HalfInChess PartialParalysis", "Ka1 Sf7 | Kb8 Sh8", "Sh8", ""),
    ("HalfInChess PartialParalysis", "Ka1 | Kb8 Sh8 Sf7", "Sh8", "Sh8-g6"),
    ("AllInChess NoWhitePromotion", "Ka3 | Kc6 Pg2", "g2", "g2-g1"),
    ("AllInChess NoBlackPromotion", "Ka3 | Kc6 Pg2", "g2-g1=R", "g2-g1=R"),
    ("AllInChess AntiEinsteinChess", "Ka1 | Kc8 Sh8", "Sh8-f", "Sh8-f7=P"),
    ("HalfInChess RoleExchange", "Ka1 | Kh8", "Role", "RoleExchange"),
    ("HalfInChess WhiteSuperTransmutingKing", "Kb8 | Kc1 Rb7", "Rb7-a", "Rb7-a7"),
    # The rook who has just moved could not take the king.
    ("MainlyInChess GenevaChess", "Ka7 | Kb1 Rd8", "Rd8-d7", "Rd8-d7"),
    ("MainlyInChess Madrasi", "Ka7 | Kb1 Rd8", "Rd8-d7", ""),
    # The way back would not check, so the rook is free to take the king.
    # A way home that checks without mating is no duty, and so does not undo a check.
    ("BackHome ChecklessChess", "Kg1 Pd7 | Kc7", "d7", "d7-d8=R d7-d8=S"),
    ("BackHome ChecklessChess", "Kc3 Rd7 | Kf7 Qe7", "Rd7*", ""),
    ("BackHome ChecklessChess", "Kc3 Rd6 | Kf7", "Rd6-f", "Rd6-f6"),
    ("BackHome WhiteUltraSchachZwang", "Kh4 Ra6 | Kb3", "Ra6", "Ra6-a3 Ra6-b6"),
]


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(("words", "men", "start", "moves"), PAIRS)
def test_the_moves_under_a_pair(words, men, start, moves, exhaustive):
    assert first_moves(words, men, start, exhaustive) == set(moves.split())
