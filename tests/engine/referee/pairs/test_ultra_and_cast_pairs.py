"""Ultra beside a second rule, and CAST beside the rules under which a check changes colours."""

import pytest

from andernach import Condition
from andernach.model.errors import Unsupported
from andernach.problems.options import Duplex
from support import first_moves, lines, problem


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(
    ("white", "mates"),
    [
        ("WhiteMustCapture", False),
        ("WhiteMustCapture Exact", False),
        ("WhiteMustCapture Ultra", True),
        ("WhiteConsequentForcedSquare f6", True),
    ],
)
def test_a_side_that_exact_stops_is_mated_only_beside_ultra(white, mates, exhaustive):
    """After Bxf6+ the shortest moves leave the king in check. Without Exact, Qxf6 would parry."""
    condition = Condition.parse(f"{white} BlackMinimummer Exact")
    asked = problem("Kg6 Bc4 Be5 | Kh8 Qa1 Pf6", "#1", condition)
    assert lines(asked, exhaustive=exhaustive) == ({"1.Be5*f6+"} if mates else set())


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(
    ("words", "men", "move"),
    [
        # The knight attacks three enemies, but the rook checks.
        ("Masand CASTchess", "Kh8 Rh1 Se1 | Ka1 Pe3 Pb4", "Se1-c2[e3=w][b4=w]"),
        ("Anda CASTchess", "Kh8 Rh1 Se1 | Ka1 Pe3 Pb4", "Se1-c2=n"),
        # With no other checker there is no check, and nothing changes.
        ("Masand CASTchess", "Kh8 Se1 | Ka1 Pe3 Pb4", "Se1-c2"),
        # The rook attacks two enemies, but the knight checks.
        ("MasandGeneralised CASTchess", "Ka8 Ra2 Sd4 | Ka1 Ba3", "Sd4-b3[a3=w]"),
        # The knight attacks only the king, but the rook checks.
        ("Anda CASTchess Inverse", "Kh8 Rh1 Se1 | Ka1 Ph3", "Se1-c2=n"),
    ],
)
def test_cast_does_not_say_who_is_a_checker(words, men, move, exhaustive):
    assert first_moves(words, men, move[:6], exhaustive) == {move}


@pytest.fixture
def refused_with_ultra(monkeypatch):
    pair = frozenset(("WhiteMaximummer Ultra", "BlackTransmutedKing"))
    monkeypatch.setattr("andernach.model.registry.unsettled.CONTRADICTED", {pair})


def test_a_pair_may_be_refused_only_with_an_option(refused_with_ultra):
    men = "Ke8 Sf5 | Kh1"
    assert problem(men, "#1", Condition.parse("WhiteMaximummer Exact BlackTransmutedKing")).parts()
    with pytest.raises(Unsupported, match="BlackTransmutedKing"):
        problem(men, "#1", Condition.parse("WhiteMaximummer Ultra BlackTransmutedKing")).parts()


def test_a_maximummer_is_refused_for_the_side_that_it_binds(refused_with_ultra):
    men, condition = "Ke8 Sf5 | Kh1", Condition.parse("Maximummer Ultra BlackTransmutedKing")
    assert problem(men, "#1", condition).parts()
    with pytest.raises(Unsupported, match="BlackTransmutedKing"):
        problem(men, "#1", condition, duplex=Duplex.BOTH).parts()
