"""The rules of choice, guard and limit on made-up positions, in the kernel and in the referee."""

import pytest

from andernach import BadProblem, Condition, Unsupported
from andernach.model.grid import STANDARD_GRID, GridLine, grid_lines
from support import lines, problem

SOLUTIONS = [
    ("WhiteMaximummer Exact", "Ka1 Rb1 | Kh8 Rc1", "~1", ""),
    ("BlackMaximummer Exact", "Kg6 Ra1 | Kh8 Pb5", "#1", "1.Ra1-a8+"),  # not 1.Rh1+ Kg8
    ("BlackMaximummer Exact", "Kg6 Ra1 | Kh8", "=1", ""),
    ("BlackMaximummer Ultra", "Kg1 | Kc8 Ra2", "~1", "1.Kg1-f1, 1.Kg1-f2, 1.Kg1-h1"),
    ("WhiteMustCapture Ultra", "Ka1 Ph2 | Kh8", "~1", ""),
    ("AlphabeticChess", "Kb1 Pa2 | Kh8", "~1", "1.a2-a3, 1.a2-a4"),
    ("WhiteForcedSquare b5", "Ka1 Rb1 | Kh8 Rc1", "~1", "1.Ka1-a2, 1.Ka1-b2, 1.Rb1*c1"),
    ("WhiteConsequentForcedSquare b5c1", "Ka1 Rb1 | Kh8 Rc1", "~1", "1.Rb1*c1"),
    (
        "WhiteFollowMyLeader",
        "Ka1 Rh4 | Kc8 Ph7",
        "hzh71",
        "1.Kc8-b7 Rh4*h7+, 1.Kc8-b8 Rh4*h7, 1.Kc8-c7 Rh4*h7+, 1.Kc8-d7 Rh4*h7+, 1.Kc8-d8 Rh4*h7",
    ),
    (
        "WhiteSynchronMover",
        "Ka1 | Kg1",
        "hzb11",
        "1.Kg1-f1 Ka1-b1, 1.Kg1-f2 Ka1-b1, 1.Kg1-h1 Ka1-b1",
    ),
    (
        "WhiteAntiSynchronMover",
        "Ka1 | Kc8",
        "hzb11",
        "1.Kc8-b8 Ka1-b1, 1.Kc8-d7 Ka1-b1, 1.Kc8-d8 Ka1-b1",
    ),
    ("WhiteMinDister d4h7", "Kb1 Rd4 | Ka8 Ph7", "~1", "1.Rd4-h4"),
    ("WhiteMaxDister d7h7", "Kb1 Rd7 | Ka8 Ph7", "~1", "1.Rd7-d1"),
    ("WhiteUltraSchachZwang", "Ke1 Rh1 Ph2 | Kf8", "~1", "1.0-0+, 1.Rh1-f1+"),
    ("BlackUltraSchachZwang", "Kg6 Rb1 Qa2 | Kh8", "#1", "1.Qa2-a8+, 1.Rb1-b8+, 1.Rb1-h1+"),
    ("ExclusiveChess", "Kb6 Rc1 Rd1 | Ka8", "+1", "1.Rc1-a1+"),
    ("BackHome", "Ka1 Sb1 | Kh8", "ser-zd52", ""),
    ("FunctionaryChess", "Ka1 Pc3 Ph2 | Kh8 Pd4", "~1", "1.c3*d4, 1.c3-c4"),
    ("ProvocationChess", "Ka1 Sb3 Pg3 | Kh8 Pa5 Ph4", "x1", "1.g3*h4"),
    (
        "CentralChess",
        "Ka1 Pb2 Pc3 Ph2 | Kh8",
        "~1",
        "1.Ka1-a2, 1.Ka1-b1, 1.b2-b3, 1.b2-b4, 1.c3-c4",
    ),
    ("SuperGuards", "Ka1 Rd4 | Kh8 Pd7 Pb4 Pa5", "x1", "1.Rd4*d7"),
    ("AntiGuards", "Ka1 Rd4 | Kh8 Pd7 Pb4 Pa5", "x1", "1.Rd4*b4"),
    ("MultiCaptures", "Ka1 Rd4 Pa3 | Kh8 Pd7 Pb4", "x1", "1.Rd4*b4, 1.a3*b4"),
    ("Woozles", "Kh1 Ra2 Qc2 Sg3 | Kh8 Pa4 Pe2", "x1", "1.Sg3*e2"),
    ("Heffalumps", "Kh1 Ra2 Qc2 | Kh8 Pa4 Pe2", "x1", "1.Qc2*a4, 1.Ra2*a4"),
    ("BiWoozles", "Kh1 Rc2 Pg4 | Kh8 Ra2 Pc4 Sh5", "x1", "1.g4*h5"),
    ("BiHeffalumps", "Kh1 Rc2 | Kh8 Ra2 Pc4 Pe2", "x1", "1.Rc2*c4"),
    ("AMU", "Kb6 Rc1 Rh2 | Ka8 Pd2", "#1", "1.Rc1-c8+"),
    ("Disparate", "Kh1 Pa2 | Kh8 Pb7", "hza41", "1.Kh8-g7 a2-a4, 1.Kh8-g8 a2-a4, 1.Kh8-h7 a2-a4"),
    (
        "FuddledMen",
        "Ke1 Rh1 Pa2 | Kf8 Pd3 Ph3",
        "ser-+2",
        "1.0-0 2.a2-a3+, 1.0-0 2.a2-a4+, 1.Rh1-f1 2.Ke1-d1+, 1.Rh1-f1 2.Ke1-d2+, 1.Rh1-f1 "
        "2.a2-a3+, 1.Rh1-f1 2.a2-a4+",
    ),
    ("PADChess", "Kb6 Pa7 Rh1 | Ka8 Sh2 Sh3", "ser-=2", "1.Rh1*h2 2.Rh2*h3[-wRh3]"),
    ("Immobilio", "Ka1 Rh8 Pb3 Pc2 | Kb6", "~1", "1.Ka1-a2, 1.Ka1-b1, 1.Ka1-b2, 1.b3-b4"),
    ("Leffie", "Kh1 Pb2 | Kh8 Sa5", "~1", "1.Kh1-g1, 1.Kh1-g2, 1.Kh1-h2, 1.b2-b3"),
    ("PartialParalysis", "Kh8 Qb1 | Kf6 Rb3 Pe4", "x1", "1.Qb1*e4"),
    ("Antikoeko", "Ka1 | Kh8 Pc3", "~1", "1.Ka1-a2, 1.Ka1-b1"),
    ("NewKoeko", "Ka1 | Kh8 Pb1 Pc3", "~1", "1.Ka1-a2"),
    ("ContactGridChess", "Kb2 | Kh8 Pd3", "~1", "1.Kb2-c2"),
    (
        "GridChess HorizontalShift",
        "Kc3 | Kh8",
        "~1",
        "1.Kc3-b2, 1.Kc3-c2, 1.Kc3-d2, 1.Kc3-d3, 1.Kc3-d4",
    ),
    (
        "GridChess Orthogonal c3",
        "Kc3 | Kh8",
        "~1",
        "1.Kc3-b4, 1.Kc3-c4, 1.Kc3-d2, 1.Kc3-d3, 1.Kc3-d4",
    ),
    ("GridChess Irregular c3d4", "Kd4 | Kh8", "zc31", ""),
    ("GridChess Irregular GridLine hb42", "Kc3 | Kh8", "~1", "1.Kc3-b4, 1.Kc3-c4, 1.Kc3-d4"),
    ("WhiteEdgemover", "Kb2 Pc4 | Kh8", "~1", "1.Kb2-a1, 1.Kb2-a2, 1.Kb2-a3, 1.Kb2-b1, 1.Kb2-c1"),
    ("BGL 1.4 -", "Ka1 Ph2 | Kh8", "~1", "1.Ka1-a2, 1.Ka1-b1, 1.h2-h3"),
    ("SingleBox", "Ka1 Pb7 Qh2 Rh3 Rh4 Bg1 Bg2 Sf1 | Kd7", "zb81", "1.Qh2-b8, 1.b7-b8=S+"),
    ("SingleBox Type2", "Ka1 Sb3 | Kh8 Qc1 Bd1 Be1 Sf1 Sg1 Rh3 Rh4 Ph1", "x1", "1.Sb3*c1[h1=Q]"),
    ("SingleBox Type3", "Ka1 Pb8 Qh2 Rh3 Rh4 Bg1 Bg2 Sf1 | Ke6", "za61", "1.b8-a6=S"),
    (
        "AllInChess",
        "Ka1 | Kh8 Ph7",
        "hzh61",
        "1.Ka1-a2 h7-h6, 1.Ka1-b1 h7-h6, 1.Ka1-b2 h7-h6, 1.Kh8-g7 Kg7-h6, 1.Kh8-g7 h7-h6, "
        "1.Kh8-g8 h7-h6",
    ),
    ("HalfInChess", "Kf8 | Kh8", "~1", "1.Kh8-h7"),
    ("MainlyInChess", "Kb1 Bh1 | Kg4 Pb7", "#1", "1.Kg4-f3+"),
    ("PADChess RexInclusive", "Kh1 | Kc8 Ph2 Ph3", "ser-zh32", ""),
    ("Woozles RexExclusive", "Kb1 Ra1 | Kh8 Pa7", "x1", "1.Ra1*a7"),
    ("BlackChecks", "Ka1 | Kc8 Ph7", "hzb11", "1. ... Ka1-b1"),
]


@pytest.mark.parametrize(("words", "men", "stipulation", "solutions"), SOLUTIONS)
def test_the_solutions(words, men, stipulation, solutions):
    asked = problem(men, stipulation, Condition.parse(words))
    wanted = set(filter(None, solutions.split(", ")))
    assert lines(asked) == lines(asked, exhaustive=True) == wanted


def test_a_dister_needs_two_men():
    with pytest.raises(BadProblem, match="needs 2 squares, and has 1"):
        Condition.parse("BlackMinDister e1")
    with pytest.raises(BadProblem, match="BlackMinDister needs a man on e2"):
        problem("Ke1 | Ke8", "#1", Condition.parse("BlackMinDister e1e2")).parts()


@pytest.mark.parametrize(
    ("condition", "refused", "taken", "cause"),
    [
        ("AllInChess", "Ke1 Ra1 | Kb3", "Ke1 Ra2 | Kb5", "may castle"),
        ("MainlyInChess", "Kb3 | Ke8 Rh8", "Kb3 | Ke8 Rg8", "may castle"),
        ("Circe HorizontalSymmetry Couscous", "Ka7 Pe1 | Kh3", "Ka7 Pe2 | Kh3", "end rank"),
    ],
)
def test_a_diagram_with_an_unsettled_rare_move_is_refused(condition, refused, taken, cause):
    assert problem(taken, "#1", Condition.parse(condition)).parts()
    with pytest.raises(Unsupported, match=cause):
        problem(refused, "#1", Condition.parse(condition)).parts()


def test_a_side_obeys_one_rating():
    assert problem(
        "Ke1 | Ke8", "#1", Condition.parse("WhiteMaximummer BlackFollowMyLeader")
    ).parts()
    with pytest.raises(Unsupported, match="not supported together"):
        problem("Ke1 | Ke8", "#1", Condition.parse("BlackMaximummer BlackFollowMyLeader")).parts()


def test_a_length_is_the_same_however_it_is_written():
    assert Condition.parse("BGL 4.50/10.0") == Condition.parse("BGL 4.5 10")


def test_the_lines_that_a_grid_is_drawn_with():
    def drawn(words):
        return grid_lines(Condition.parse(f"GridChess {words}").rules[0])

    assert drawn("Orthogonal bdf246") == STANDARD_GRID
    assert drawn("Irregular a1b1 GridLine vh74") == (
        GridLine(True, 0, 1, 2),
        GridLine(False, 2, 0, 1),
        GridLine(False, 7, 6, 2),
    )


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(("words", "captures"), [("SuperGuards", 0), ("AntiGuards", 1)])
def test_a_guard_counts_en_passant_too(words, captures, exhaustive):
    asked = problem("Ka1 Pe5 | Kh8 Rf8 Pf5", "x1", Condition.parse(words), double_step=37)
    assert len(lines(asked, exhaustive=exhaustive)) == captures


@pytest.mark.parametrize("exhaustive", [False, True])
def test_a_pawn_who_changes_colour_on_his_last_rank_need_not_promote(exhaustive):
    asked = problem("Kc2 Ph7 | Ka6", "zh81", Condition.parse("AntiAndernachChess SingleBox Type3"))
    assert "1.h7-h8=b" in lines(asked, exhaustive=exhaustive)


@pytest.mark.parametrize("exhaustive", [False, True])
def test_a_king_may_stand_on_the_home_of_a_locust(exhaustive):
    ship = problem("Kh2 | Kh8 MHg1", "hzg11", Condition.parse("BackHome"))
    found = lines(ship, exhaustive=exhaustive)
    assert "1.MHg1-g3 Kh2-g1" in found and "1.MHg1-a1 Kh2-g1" not in found
