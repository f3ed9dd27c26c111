"""Under Ultramarine chess the poseidon castles with a triton. The positions are made up."""

import pytest

from andernach import Condition
from support import first_moves, lines, problem

both_searches = pytest.mark.parametrize("exhaustive", [False, True])


@both_searches
@pytest.mark.parametrize(
    ("rule", "men", "castlings"),
    [
        ("", "POe1 TRa1 TRh1 | POe8", "0-0 0-0-0"),
        ("", "POe1 Ra1 TRh1 | POe8", "0-0"),
        ("", "Ke1 TRh1 | POe8", ""),
        ("", "POe1 TRh1 | POe8 TRa1", ""),  # he is in check
        ("MarsCirce", "POb3 TRh1 | POe8", ""),
        ("AntiMarsCirce", "POb3 TRh3 | POe8", "[wPOb3->e1][wTRh3->h1]0-0"),
        ("PointReflection", "POe1 TRh1 | POd8", "0-0"),
        ("ExtinctionChess", "POe1 TRh1 | POb6", ""),
        ("LosingChess", "POe1 TRh1 | POb6", ""),
    ],
)
def test_the_castlings_of_a_diagram(rule, men, castlings, exhaustive):
    found = first_moves(f"UltramarineChess {rule}", men, ("0", "["), exhaustive)
    assert found == set(castlings.split())


@both_searches
@pytest.mark.parametrize(
    ("rule", "men", "goal", "line"),
    [
        ("AntiCirce", "POb3 TRh1 | POe8 MPb4", "ser-002", "1.POb3*b4-b5[wPOb5->e1] 2.0-0"),
        ("AntiCirce", "POe1 TRb3 | POe8 MPb4", "ser-002", "1.TRb3*b4-b5[wTRb5->a1] 2.0-0-0"),
        ("SnekChess", "TRh1 MPb4 Royal MSe1 | POa8 TRb8", "h001", "1.TRb8*b4-b3[e1=PO] 0-0"),
    ],
)
def test_a_rule_renews_the_right_to_castle(rule, men, goal, line, exhaustive):
    asked = problem(men, goal, Condition.parse(f"UltramarineChess {rule}"))
    assert lines(asked, exhaustive=exhaustive) == {line}
