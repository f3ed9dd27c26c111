"""Under Frankfurt and Protean chess, a man who takes a king has his walk and is not royal."""

import pytest

from andernach import Condition, solve
from andernach.notation.long import write_move
from support import problem


@pytest.mark.parametrize("word", ["FrankfurtChess", "ProteanChess"])
@pytest.mark.parametrize(
    ("white", "keys"), [("Ka6 Pe2", {"Ka6-a7", "Ka6-b7"}), ("Ka6 Ra1 Pe2", {"Ka6-a7"})]
)
def test_a_rook_escapes_mate_by_taking_a_guarded_king(word, white, keys):
    (solved,) = solve(problem(f"{white} | Ka8 Rh8 Rh6 Bg3", "!#1", Condition.parse(word))).parts
    assert {write_move(it[0]).rstrip("+") for it in solved.solutions()} == keys
