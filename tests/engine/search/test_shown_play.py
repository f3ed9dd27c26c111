"""Which tries, defences and set play a solution shows, and the referee's word on such claims."""

import pytest

from andernach import Condition, solve
from andernach.model.readings import POPEYE
from andernach.notation.long import write_move
from andernach.referee.rules import legal_moves
from andernach.search.exhaustive import ExhaustiveSearch
from andernach.search.facts import Fact, Role, facts_of, why_false
from andernach.search.protocol import Clock
from support import problem

both_searches = pytest.mark.parametrize("exhaustive", [False, True])


def shown(role, posed, **settings):
    (solved,) = solve(posed, **settings).parts
    paths = (it.path for it in facts_of(solved) if it.role is role)
    return {" ".join(write_move(move) if move else "..." for move in it) for it in paths}


def test_a_stalemate_that_leaves_a_flight_still_counts_when_the_diagram_recurs():
    condition = Condition.parse("AndernachChess AntiAndernachChess MAFF")
    posed = problem("Ke1 Qf2 Rg6 Bh3 | Ka1 Pa2", "=2", condition, defences=1)
    assert "Bh3-g2=b Ka1-b1" in shown(Role.REFUTATION, posed)


def test_a_move_that_leaves_a_threat_of_auto_mate_standing_is_no_defence():
    condition = Condition.parse("AntiAndernachChess MarsCirce Mirror")
    posed = problem("Kf2 Re2 Sh3 | Kh1", "!#2", condition, variation=True)
    defences = {it for it in shown(Role.DEFENCE, posed) if it.startswith("Kf2-e1")}
    assert defences == {"Kf2-e1 Kh1-g2", "Kf2-e1 Kh1-h2"}


@both_searches
def test_a_threat_stands_though_it_now_takes_a_man_on_its_way(exhaustive):
    posed = problem("Kh1 CYd8 | Ka8 Sd6", "zg72", variation=True)
    assert shown(Role.KEY, posed, exhaustive=exhaustive) == {"CYd8-e6"}
    assert not shown(Role.DEFENCE, posed, exhaustive=exhaustive)


@both_searches
def test_a_threat_stands_beside_a_quiet_move_to_the_same_square(exhaustive):
    condition = Condition.parse("Take&MakeChess")
    posed = problem("Kf4 Qb2 Rb8 Ph6 | Kh8 Bc8 Pd4", "#2", condition, variation=True)
    assert "Qb2-c2" in shown(Role.KEY, posed, exhaustive=exhaustive)
    assert "Qb2-c2 Kh8-g8" not in shown(Role.DEFENCE, posed, exhaustive=exhaustive)


def test_popeye_takes_back_a_neutral_whatever_the_rules_remember_of_the_last_move():
    men = "Ka1 Bb1 Bc7 Bd3 Sc4 | Ka4 Bb3 Pa3 Pc3 | Ba5"
    posed = problem(men, "s#2", Condition.parse("BlackFollowMyLeader"))
    assert shown(Role.KEY, posed) - shown(Role.KEY, posed, rules=POPEYE) == {"nBa5-b4", "nBa5-b6"}


@both_searches
@pytest.mark.parametrize(("words", "lines"), [("LeseMajeste", 2), ("", 0)])
def test_only_under_lese_majeste_has_a_side_in_check_set_play(words, lines, exhaustive):
    posed = problem(
        "Kb5 Rh4 Ba8 Bc4 Se6 Sf2 Sh5 | Kh2", "h=1", Condition.parse(words), set_play=True
    )
    found = {it for it in shown(Role.LINE, posed, exhaustive=exhaustive) if it.startswith("...")}
    assert len(found) == lines


def test_a_defender_who_is_bound_to_reach_the_goal_has_no_refutation_and_is_in_no_zugzwang():
    posed = problem("Ka8 | Ka6 Ra2 Be5 Pd5", "semi-r=2", Condition(), post_key_play=True)
    (part,) = posed.parts()
    search = ExhaustiveSearch(part, Clock(None, None))
    moves = {write_move(it): it for it in legal_moves(part.passed_start, part.rules)}
    for fact in Fact((None,), Role.ZUGZWANG), Fact((None, moves["Be5-a1"]), Role.REFUTATION):
        assert why_false(part, fact, search).startswith("Black is bound to play")


@both_searches
@pytest.mark.parametrize(("black", "defences"), [("Pg4", {"g4-g3", "Ka8-b8"}), ("Sg4", set())])
def test_whites_own_mate_is_short_if_a_defence_lasts_longer(exhaustive, black, defences):
    options = {"quodlibet": True, "no_short_variations": True, "set_play": True, "variation": True}
    posed = problem(f"Kb6 Rh1 | Ka8 {black}", "s#2", Condition.parse(""), **options)
    (solved,) = solve(posed, exhaustive=exhaustive).parts
    assert {write_move(it.move) for it in solved.set_play.tree} == defences


@both_searches
def test_blacks_goal_is_not_short_beside_whites_own(exhaustive):
    options = {"quodlibet": True, "no_short_variations": True, "mates_in_1": True}
    posed = problem("Pd3 Pa2 Pb2 | Pa3 FEc5", "sx2", Condition.parse(""), variation=True, **options)
    assert "d3-d4 a3*b2" in shown(Role.DEFENCE, posed, exhaustive=exhaustive)


def test_post_key_play_shows_whites_own_goal_beside_a_refutation():
    options = {"quodlibet": True, "no_short_variations": True, "post_key_play": True}
    posed = problem("Pa3 Pa2 WEa6 | Pc3 Pb5", "sx2", Condition.parse(""), **options)
    assert any(it.endswith("b5-b4") for it in shown(Role.DEFENCE, posed))
