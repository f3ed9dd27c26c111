"""The options of Circe, Breton and oscillating kings beside other options and rules."""

import pytest

from andernach import Condition, solve
from andernach.model.errors import Unsupported
from andernach.notation.long import write_move
from support import problem

PROMOTED_VICTIM = "Ka3 Sd4 | Kh7 FrischAuf Rc6"
PINNED_KNIGHT = "Kd2 Ra1 Pb2 Pc2 | Ka8 Sa4 Pb7"


def moves_of(men, words, start, exhaustive):
    (solved,) = solve(problem(men, "~1", Condition.parse(words)), exhaustive=exhaustive).parts
    return {move for it in solved.solutions() if (move := write_move(it[0])).startswith(start)}


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(
    ("words", "men", "start", "moves"),
    [
        ("Circe Symmetry Frischauf", PROMOTED_VICTIM, "Sd4*", "Sd4*c6[+bfRc1]"),
        ("Circe PWC Frischauf", PROMOTED_VICTIM, "Sd4*", "Sd4*c6[+bfRc1]"),
        ("Circe Equipollents Mirror Frischauf", PROMOTED_VICTIM, "Sd4*", "Sd4*c6[+bfRc8]"),
        ("Circe Symmetry Frischauf", "Ka1 Sd4 | Kh7 Rc6", "Sd4*", "Sd4*c6[+bRf3]"),
        ("Circe Symmetry Frischauf", "Ka3 Sd4 | Kh7 FrischAuf Gc6", "Sd4*", "Sd4*c6[+bfGc1]"),
        ("Circe Frischauf", "Ka3 Sd4 | Kh7 FrischAuf Pc6", "Sd4*", "Sd4*c6[+bfPc7]"),
        # The pawn would promote in taking on b1, and be reborn there.
        ("AntiCirce Equipollents Frischauf", "Kc2 | Kb2 Pa2", "Kc2-b1", ""),
        ("AntiCirce Equipollents", "Kc2 | Kb2 Pa2", "Kc2-b1", "Kc2-b1"),
        # The capturer is a rook by then, and so no longer of his victim's kind.
        ("Breton PY EinsteinChess", "Ka1 Bb3 Bh2 | Ka7 Bd5", "Bb3*", "Bb3*d5=R[-wBh2]"),
        ("Breton PY GhostChess", "Ka1 Bb3 | Ka7 Bd5", "Bb3*", "Bb3*d5[-wBd5]"),
        # The rook on a1 pins the knight.
        ("AntiCirce BlackOscillatingKings TypeB", PINNED_KNIGHT, "Kd2-c3", "Kd2-c3"),
        ("ImmunChess BlackOscillatingKings TypeB", PINNED_KNIGHT, "Kd2-c3", "Kd2-c3"),
        ("AntiCirce BlackOscillatingKings", PINNED_KNIGHT, "Kd2-c3", ""),
        ("BlackOscillatingKings TypeB", PINNED_KNIGHT, "Kd2-c3", ""),
    ],
)
def test_the_moves(words, men, start, moves, exhaustive):
    assert moves_of(men, words, start, exhaustive) == set(moves.split())


@pytest.mark.parametrize(
    "words", ["Circe Super Frischauf", "Circe Cage Frischauf", "Breton PY Wormholes f3f7"]
)
def test_what_popeye_cannot_finish_is_refused(words):
    with pytest.raises(Unsupported):
        solve(problem(PROMOTED_VICTIM, "~1", Condition.parse(words)))
