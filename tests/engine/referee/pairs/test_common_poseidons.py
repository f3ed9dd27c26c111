"""The poseidon and the sting where kings are common men, on made-up positions."""

import pytest

from support import first_moves

OFFICERS = "b7-b8=Q b7-b8=R b7-b8=B b7-b8=S"
MARINE = "MPb7-b8=SI MPb7-b8=TR MPb7-b8=ND MPb7-b8=MS"
CASES = [
    # A pawn may promote to him
    ("LosingChess", "POa1 Pb7 | Kh6", "b7", f"{OFFICERS} b7-b8=K b7-b8=PO"),
    ("RoyalDynasty", "STa1 Pb7 | Kh6", "b7", f"{OFFICERS} b7-b8=K b7-b8=ST"),
    ("ExtinctionChess", "POb2 Pb7 | Kh6 Rb5", "", "b7-b8=PO"),
    # He is not royal, and is no second king
    ("RoyalDynasty", "POa1 | Kh6 Rc2", "PO", "POa1-a2 POa1-b1 POa1-b2"),
    ("RoyalDynasty", "Kh1 Rc6 | POe6", "Rc6*", "Rc6*e6"),
    ("RoyalDynasty", "Kh1 POb3 | Kh8 Sf2", "PO", ""),
    ("RoyalDynasty", "POb2 Pb7 | Kh6 Rb5", "b7", f"{OFFICERS} b7-b8=PO"),
    # A king who becomes one stays royal, and another man does not become so
    ("RoyalDynasty FrankfurtChess", "Ka1 Sc4 | Kh7 POb2 Rb7", "Ka1*", ""),
    ("RoyalDynasty FrankfurtChess", "Ka1 Sc4 | Kh7 POb2 Rb7", "Sc4*", "Sc4*b2=PO"),
    # A marine pawn has him in place of the king
    ("LosingChess", "Ka1 MPb7 | Kh6", "MP", f"{MARINE} MPb7-b8=PO"),
    ("RoyalDynasty", "Ka1 MPb7 | Kh6", "MP", f"{MARINE} MPb7-b8=PO"),
    ("LosingChess PromOnly K Q", "Ka1 MPb7 | Kh6", "MP", "MPb7-b8=K MPb7-b8=Q"),
]


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(("words", "men", "start", "moves"), CASES)
def test_the_moves_that_begin_so(words, men, start, moves, exhaustive):
    assert first_moves(words, men, start, exhaustive) == set(moves.split())
