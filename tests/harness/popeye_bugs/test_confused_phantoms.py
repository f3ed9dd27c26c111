"""Popeye hides a defence only if it sends a phantom the way that a second one goes."""

import pytest

from andernach import Condition
from andernach.notation.long import write_move
from andernach.referee.rules import legal_moves, play
from andernach_harness.popeye_bugs.misreadings.mars_circe import lost_defence_against_phantoms
from support import problem


@pytest.mark.parametrize(
    ("second", "defence", "lost"),
    [
        ("Bg7", "Se2-c3", True),
        ("Bg7", "Se2-c1", False),  # the home square is taken
        ("Bg7", "Se2-g3", False),  # the direct way stays open
        ("", "Se2-c3", False),
    ],
)
def test_only_a_defence_that_joins_two_ways_is_excused(second, defence, lost):
    diagram = f"Ka8 Rf2 Bd4 {second} | Ka1 Rb2 Se2"
    (part,) = problem(diagram, "#2", Condition.parse("PhantomChess")).parts()
    position, path = part.start, []
    for text in ("Ka8-a7", defence):
        (move,) = (it for it in legal_moves(position, part.rules) if write_move(it) == text)
        position = play(position, move, part.rules)
        path.append(move)
    assert lost_defence_against_phantoms(part, tuple(path)) is lost
