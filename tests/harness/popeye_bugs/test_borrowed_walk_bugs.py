"""The bugs of borrowed walks excuse what follows from them, and no more."""

from dataclasses import replace

import pytest

from andernach import Condition
from andernach_harness.comparison.compare import ENGINE, compare
from andernach_harness.model.entry import Entry
from andernach_harness.model.terms import Terms
from andernach_harness.popeye_bugs.attribution import known_bug
from andernach_harness.popeye_bugs.misreadings.catalogue import MISREADINGS
from andernach_harness.witnesses.choice import NamedWitness
from andernach_harness.witnesses.popeye.witness import Popeye
from support import LIVE, needs_popeye, problem


def shows(name, men, condition):
    (part,) = problem(men, "h~0.5", Condition.parse(condition)).parts()
    return MISREADINGS[name].applies(part) and MISREADINGS[name].shows_in(part, part.start)


@pytest.mark.parametrize(
    ("men", "spoilt"),
    [
        ("Kc1 Rh8 | Ka3 Rc2", True),
        ("Kc1 Bh7 | Ka3 Rc2", False),  # White has no check to try
        ("Kc1 Rh8 | Ka3 Rd2", False),  # the king borrows nothing
    ],
)
def test_a_king_loses_his_borrowed_moves_only_if_his_side_can_check(men, spoilt):
    assert shows("direct-check-stops-borrowing", men, "Masand ReflectiveKings") is spoilt


@pytest.mark.parametrize(("rook", "spoilt"), [("Rf3", True), ("", False)])
def test_a_check_that_would_make_the_kings_oscillate_is_overlooked_only_beside_a_rook(rook, spoilt):
    men, condition = f"Kc5 Qb7 Se6 Pa5 {rook} | Ka4", "NannaChess WhiteOscillatingKings TypeC"
    assert shows("borrowed-check-overlooked", men, condition) is spoilt


@needs_popeye
@pytest.mark.parametrize(
    ("men", "stipulation", "condition", "cause", "name"),
    [
        (
            "Kh8 Qe1 | Kf8 Qa2 Bd7 Sf6 Sg3 Sg8",
            "hs=1.5",
            "NannaChess",
            "Kf8*e7",
            "borrowed-check-overlooked",
        ),
        (
            "Kg1 Rd3 Pg2 Ph2 | Kb2 Qb4",
            "ser-r#2",
            "AndernachChess CheekToCheek",
            "1.Rd3-d1 Qb4-e1",
            "cheek-to-cheek-false-check",
        ),
    ],
)
def test_live_a_line_is_lost_only_with_the_misjudged_last_move(
    men, stipulation, condition, cause, name
):
    posed = problem(men, stipulation, Condition.parse(condition))
    witnesses = (NamedWitness("popeye", "popeye", Popeye(LIVE)),)
    found = compare(Entry.of(posed, ""), witnesses, Terms())
    assert known_bug(posed, found, witnesses, Terms()) == name
    others = tuple(it for it in found.differences if cause not in it.text)
    assert others
    assert all(ENGINE in it.have for it in others)
    assert not known_bug(posed, replace(found, differences=others), (), Terms())
