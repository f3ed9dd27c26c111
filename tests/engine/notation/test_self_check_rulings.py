"""For the goal `!#`, only the move that ends the play may leave its own king in check."""

import pytest

from andernach import Condition
from andernach.notation.long import write_move
from andernach.referee.goals import self_checks
from andernach.referee.rules import legal_moves, play
from andernach.search.exhaustive import ExhaustiveSearch
from andernach.search.facts import Fact, Role, why_false
from andernach.search.protocol import Clock
from support import problem


def ruling(men, stipulation, line, role, condition=""):
    (part,) = problem(men, stipulation, Condition.parse(condition)).parts()
    position, path = part.start, []
    for word in line.split():
        exposing = self_checks(part.stipulation.aim, position, part.rules)
        moves = (*legal_moves(position, part.rules), *exposing)
        path.append(next(it for it in moves if write_move(it) == word))
        position = play(position, path[-1], part.rules)
    return why_false(part, Fact(tuple(path), role), ExhaustiveSearch(part, Clock(None, None)))


def test_a_reflex_key_may_not_expose_its_king():
    why = ruling("Kg8 Qb7 | Kg1 Pg2", "r!#1", "Qb7-b8", Role.KEY, "MarsCirce PointReflection")
    assert why == "Qb7-b8 is illegal, because the black king on g1 checks the white king"


BISHOPS = "Kb1 | Kb3 Bd3 Bd4"
KINGS = "Kb1 Ph2 | Kb3"


def test_a_key_that_reaches_the_goal_may():
    assert ruling(BISHOPS, "!#1", "Kb1-a1", Role.KEY) == ""


@pytest.mark.parametrize(
    ("men", "stipulation", "line", "role"),
    [
        (BISHOPS, "semi-r!#1", "Kb1-a1", Role.TRY),
        (KINGS, "!#2", "Kb1-c2", Role.TRY),
        (KINGS, "!#2", "h2-h3 Kb3-b2", Role.DEFENCE),
    ],
)
def test_no_other_move_of_a_battle_may(men, stipulation, line, role):
    assert " is illegal, because " in ruling(men, stipulation, line, role)
