"""Popeye's test for check can wipe only a man who stands on a home or centre square."""

import pytest

from andernach import Condition
from andernach_harness.popeye_bugs.relevant_positions import misreading_behind
from support import problem


@pytest.mark.parametrize(("bishop", "named"), [("Bf8", True), ("Ba5", False)])
def test_a_diagram_is_excused_only_with_a_man_at_home(bishop, named):
    condition = Condition.parse("AntiCirce AntiMarsCirce")
    (part,) = problem(f"Kb2 Qa8 Rd7 | Kh2 {bishop}", "h~0.5", condition).parts()
    assert misreading_behind(part, ()) == ("check-test-wipes-man" if named else "")


@pytest.mark.parametrize("rule", ["Leffie", "ContactGridChess", "PADChess"])
@pytest.mark.parametrize(("king", "named"), [("Kh1", True), ("Kh5", False)])
def test_a_king_is_wiped_only_from_an_enemys_home(rule, king, named):
    condition = Condition.parse(f"AntiMarsCirce {rule}")
    (part,) = problem(f"Kf8 Qe6 Rb3 | {king} Bh3", "h~0.5", condition).parts()
    assert misreading_behind(part, ()) == ("check-test-wipes-man" if named else "")
