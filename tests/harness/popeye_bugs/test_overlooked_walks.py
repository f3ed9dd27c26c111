"""Only the checks that Popeye 4.104 was seen to overlook are put down to that bug."""

import pytest

from andernach import Condition
from andernach.model.pieces import BLACK, WHITE
from andernach.model.position import Position
from andernach.referee.game import Rules
from andernach.referee.rules import is_check
from andernach_harness.popeye_bugs.misreadings.overlooked_walks import check_is_overlooked
from support import diagram


@pytest.mark.parametrize(
    ("condition", "white", "black", "overlooked"),
    [
        ("NannaChess", "Ka1 Sd4 Qd5 Rh8", "Kg4", True),
        ("NannaChess", "Ka1 Sd4 Qd5", "Kg4", False),
        ("NannaChess", "Ka1 Sd4 Rd5", "Kg4", False),
        ("NannaChess", "Ka1 Sd4 Qd5 Rg8", "Kg4", False),
        ("ReflectiveKings", "Kc4", "Kh4 Rc8", True),
        ("ReflectiveKings", "Kc4 Ra1", "Kh4 Rc8", False),
        ("VaultingKings Q", "Kc4", "Kh4 Rc8", True),
        ("VaultingKings R", "Kc4", "Kh4 Rc8", False),
        ("VaultingKings Q", "Kc4", "Kd4 Rc8", False),
    ],
)
def test_which_borrowed_checks_are_excused(condition, white, black, overlooked):
    position = Position(diagram(white, black), WHITE)
    rules = Rules.of(Condition.parse(condition), board=position.board)
    assert is_check(position, BLACK, rules)
    assert check_is_overlooked(position, rules) is overlooked
