"""Which pawns may stand on their last rank under SingleBox. The positions are made up."""

import pytest

from andernach import Condition
from support import lines, problem

FULL_BOX = "Kg1 Pa8 Qh2 Rh1 Rg2 Bh3 Bf1 Sh8 Sg8 | Kc3 Pb7 Pa2"


def moves(men, words, exhaustive):
    return lines(problem(men, "h~0.5", Condition.parse(words)), exhaustive=exhaustive)


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(("box", "is_legal"), [("Type1", True), ("Type2", False), ("Type3", False)])
def test_the_board_carries_a_pawn_to_his_last_rank(box, is_legal, exhaustive):
    """He ends on f8 after his own move, and on e8 after the king's."""
    found = moves("Kg1 Pa5 | Kc3", f"SingleBox {box} ActuatedRevolvingBoard", exhaustive)
    assert ("1...a5-a6" in found) is is_legal
    assert ("1...Kg1-h2" in found) is is_legal


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize("box", ["Type2", "Type3"])
def test_a_side_may_not_give_up_an_officer_while_its_pawn_waits(box, exhaustive):
    assert "1...Rg2*a2" in moves(FULL_BOX, f"SingleBox {box}", exhaustive)
    found = moves(FULL_BOX, f"SingleBox {box} AndernachChess", exhaustive)
    assert "1...Rg2-b2" in found
    assert not any("Rg2*a2" in it for it in found)
