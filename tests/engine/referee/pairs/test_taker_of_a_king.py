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


@pytest.mark.parametrize("word", ["FrankfurtChess", "ProteanChess"])
def test_a_neutral_checks_under_isardam_because_he_would_stop_being_a_queen(word):
    """On c7 a queen would attack the one on c4, but he arrives there with the king's walk."""
    men, condition = "Kc7 Qc4 Qf5 | Ka6 Ba7 | Qd3", Condition.parse(f"{word} Isardam")
    (solved,) = solve(problem(men, "h#0.5", condition)).parts
    mates = {write_move(it[-1]).rstrip("+") for it in solved.solutions()}
    assert mates == {"nQd3-d1", "nQd3-d2", "nQd3-a3", "nQd3-e3", "Qc4*d3"}
