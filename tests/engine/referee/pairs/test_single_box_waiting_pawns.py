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


def type2_moves(men, words, start, exhaustive):
    found = moves(men, f"SingleBox Type2 {words}", exhaustive)
    return {it.removeprefix("1...") for it in found if it.startswith(f"1...{start}")}


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(
    ("men", "words", "start", "expected"),
    [
        ("Kg1 | Kc3 Pa1", "", "Kg1-h1", "Kg1-h1[a1=S] Kg1-h1[a1=B]"),
        ("Kg1 | Kc3 Pd1", "ActuatedRevolvingBoard", "Kg1-h1", "Kg1-h1[d1=S] Kg1-h1[d1=B]"),
        ("Kg1 | Kc3 Pa1 Rh7 Rh8", "MessignyChess", "Kg1<", "Kg1<->Kc3[a1=S]"),
        (
            "Kh3 Re4 | Kh6 Qe5 Pa1 Sa7 Sa8 Ba6 Bb8",
            "Circe",
            "Re4*",
            "Re4*e5[a1=R][+bQd8]",
        ),
    ],
)
def test_type2_promotes_before_the_later_effects(men, words, start, expected, exhaustive):
    assert type2_moves(men, words, start, exhaustive) == set(expected.split())


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(
    ("men", "words", "start"),
    [
        ("Kg1 Pa8 | Kc3", "", "Kg1"),
        ("Kg1 | Kc3 Pa1 Pb1", "", "Kg1"),
        ("Kg1 | Kc3 Ph5", "ActuatedRevolvingBoard", "Kg1"),
        ("Kh3 Rd5 Pf1 | Kf7", "Masand", "Rd5-f5"),
        # The pawn must become the captured queen, and then the box has none to be reborn.
        ("Kh3 Re4 | Kh6 Qe5 Rb8 Rc8 Bb7 Bc7 Sa7 Sb6 Pa1", "Circe", "Re4*e5"),
    ],
)
def test_type2_leaves_no_pawn_waiting_who_could_promote(men, words, start, exhaustive):
    assert not type2_moves(men, words, start, exhaustive)
