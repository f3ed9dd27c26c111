"""A pawn whom the board carries off may be taken en passant. The positions are made up."""

import pytest

from andernach import Condition
from support import lines, problem


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(
    ("words", "men", "solutions"),
    [
        ("ActuatedRevolvingCentre", "Pc5 | Pd7", {"1.d7-d5 c5*d6 ep."}),
        ("ActuatedRevolvingBoard", "Pe5 | Pd7", {"1.d7-d5 e4*f5 ep."}),
        ("ActuatedRevolvingBoard", "Pe7 | Pd7", {"1.d7-d5 g4*f5 ep."}),
        ("ActuatedRevolvingBoard", "Pc5 | Pd7", set()),  # he then stands on e6, beyond f5
        ("ActuatedRevolvingBoard AMU", "Pe7 | Pd7", {"1.d7-d5 g4*f5 ep."}),
    ],
)
def test_the_crossed_square_turns_only_with_the_whole_board(words, men, solutions, exhaustive):
    assert lines(problem(men, "hep1", Condition.parse(words)), exhaustive=exhaustive) == solutions


@pytest.mark.parametrize("exhaustive", [False, True])
def test_the_pawn_is_taken_where_he_stands(exhaustive):
    """He is on e5 by then, and Black is left with no man."""
    asked = problem("Pc5 | Pd7", "h=1", Condition.parse("ActuatedRevolvingCentre"))
    assert "1.d7-d5 c5*d6 ep." in lines(asked, exhaustive=exhaustive)
