from itertools import islice
from random import Random

import pytest

from andernach import Condition, Limits, Stipulation, solve
from andernach.model.errors import BadProblem, Unsupported
from andernach.model.readings import STANDARD
from andernach.model.restriction import NonTrivial, Restriction
from andernach.notation.long import write_move
from andernach.problems.options import Duplex
from andernach.search.facts import facts_of
from andernach_harness.fuzz.stipulations import SHORT
from andernach_harness.fuzz.subjects import PLAY_SUBJECTS
from andernach_harness.fuzz.variants import Budget, Plan
from support import problem

PAWNS, ROOK = "Pa3 | Ph6", "Kf6 Rg1 | Kh7"


def printed(men, stipulation, condition=Condition.ORTHODOX, **options):
    text = str(solve(problem(men, stipulation, condition, **options)))
    return [" ".join(line.split()) for line in text.splitlines() if line]


@pytest.mark.parametrize(
    ("structure", "lines"),
    [
        ("white 3s[za4|za6]", ["1.a3-a4 z"]),
        ("white 2s[1s[~]]", ["1.a3-a4 h6-h5", "1.a3-a4 2.a4-a5 h6-h5"]),
        ("white 2s[>1s[~]]", ["1.a3-a4 h6-h5"]),
        ("white 1h[2s[zh4]]h", ["1.a3-a4 1.h6-h5 2.h5-h4 z"]),
        ("white 1h[-2s[za6]]h", ["1.a3-a4 1.a4-a5 2.a5-a6 z"]),
        ("white 1h[/1d[~]a]h", ["1.a3-a4"]),
        ("white 1h[/1d[x]a]h", []),
        ("white 4hh[zh4]{!zh5}", []),
        ("white 4hh[zh4]{!1a[za4]d}", ["1.a3-a4 z ?!?"]),
        ("white 2hh[2s[za4]]{!1a[za4]d}", ["1.a3-a4 z ?!?"]),
        ("white 2hh[zh5]|3h[za5]h", ["1.a3-a4 h6-h5 z"]),
        ("white 2hh[zh5]&-2hh[za4]", ["1.a3-a4 h6-h5 z", "1...h6-h5 2.a3-a4 z"]),
        ("white 2hh[zh5]&1h[x]h", []),
    ],
)
def test_two_pawns_walk(structure, lines):
    assert printed(PAWNS, structure) == lines


@pytest.mark.parametrize(("goal", "goes_on"), [("=&x", True), ("x&!#", True), ("=|x", False)])
def test_a_series_goes_on_past_a_goal_that_names_a_stalemate(goal, goes_on):
    lines = printed("Kh8 Bg6 Pa4 | Kh5 Rb1 Be6 Pa5", f"black 3s[{goal}]")
    assert any(it.startswith("1.Kh5*g6 2.Rb1-b4 3.Rb4*a4") for it in lines) is goes_on


def test_an_exchange_is_not_taken_for_the_capture_that_is_threatened():
    men, messigny = "Kg7 Qd2 Rb6 | Ka3 Rc6 Pf3", Condition.parse("MessignyChess")
    lines = printed(men, "x2", messigny, variation=True)
    play = lines[lines.index("1.Qd2-f4 ! threat:") :]
    assert play[1:4] == ["2.Qf4*f3 + x", "2.Rb6*c6 x", "1...f3-f2"]


def test_the_defences_after_help_play_are_one_solution():
    found = solve(problem("Kf7 Rg1 Pg4 | Kh8 Pa5 Ph7", "black 1h[3a[#]d]h", Condition.ORTHODOX))
    assert (found.count, len(found.parts[0].play.lines)) == (1, 3)


def test_a_capturer_changes_colour_within_a_fork():
    men, structure = "Kf7 Rg1 Pg4 | Kh8 Pa5 Ph7", "black 2hh[/2da[#]{!+}]"
    assert printed(men, structure) == ["1.h7-h5 Rg1-h1"]
    assert printed(men, structure, Condition.ANDERNACH) == []


@pytest.mark.parametrize(
    ("structure", "search"),
    [("white 3a[#]d", "DIRECT"), ("weiss 4ad[#]", "SELF"), ("noir 4hh[=]", "HELP")],
)
def test_a_usual_shape_gets_its_tuned_search(structure, search):
    assert problem(ROOK, structure).parts()[0].tuned_search == search


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("white 3a[#", BadProblem, '"]" is missing'),
        ("green 3a[#]d", BadProblem, "begins with a side"),
        ("white 1s[3:3a[#]d]", Unsupported, "a least length"),
        ("white 3h[#][=]h", Unsupported, "a second goal"),
    ],
)
def test_a_refusal_names_its_cause(text, error, words):
    with pytest.raises(error) as raised:
        Stipulation.parse(text)
    assert words in str(raised.value)


@pytest.mark.parametrize(
    ("restriction", "targets"),
    [
        (Restriction(), "a1 b1 c1 d1 e1 f1 g2 g3 g4 h1"),
        (Restriction(threat=3), "a1 b1 c1 d1 e1 f1 g2 g3 g4 h1"),
        (Restriction(threat=2), "a1 b1 c1 d1 e1 h1"),
        (Restriction(threat=1), ""),
        (Restriction(flights=2), "g2 g3 g4 h1"),
        (Restriction(flights=1), "h1"),
        (Restriction(non_trivial=NonTrivial(0, 0)), "g2 g3 g4 h1"),
    ],
)
def test_a_restriction_keeps_these_keys(restriction, targets):
    found = solve(problem(ROOK, "#3", Condition.ORTHODOX, restriction=restriction))
    keys = sorted(write_move(key.move)[-2:] for key in found.parts[0].play.keys)
    assert keys == targets.split()
    assert bool(found.restriction) == (len(keys) < 10)


def test_in_an_exact_battle_a_defence_refutes_if_its_fork_holds_too_soon():
    """After 1.Qb8+ Ka3 there is a mate at once, though 2.Bc6 would put it off."""
    men = "Kb4 Pc5 Pe6 | Ka7 Qf8 Bd7 Bg7 Pc7"
    assert "1.Qf8-b8 + !" in printed(men, "black 4ad[1a[#]d]")
    assert not solve(problem(men, "black 4:4ad[1a[#]d]", Condition.ORTHODOX)).count


def test_a_key_that_has_been_made_need_not_threaten():
    options = {"post_key_play": True, "restriction": Restriction(threat=1)}
    found = solve(problem("Kf6 Rg2 | Kh7", "#3", Condition.ORTHODOX, **options))
    play = found.parts[0].play.after_key
    assert (found.count, play.zugzwang) == (1, True)
    assert [write_move(it.move) for it in play.replies] == ["Kh7-h6", "Kh7-h8"]


@pytest.mark.parametrize(
    ("rook", "threat", "defences"), [("Ra1", 2, 3), ("Ra1", 1, 0), ("Rg1", 2, 0), ("Rg1", 3, 2)]
)
def test_set_play_needs_the_threat_in_the_diagram(rook, threat, defences):
    options = {"set_play": True, "restriction": Restriction(threat=threat)}
    found = solve(problem(f"Kf6 {rook} | Kh7", "#3", Condition.ORTHODOX, **options))
    assert len(found.parts[0].set_play.tree) == defences


def test_set_play_needs_no_threat_beside_a_check():
    options = {"set_play": True, "duplex": Duplex.BOTH, "restriction": Restriction(threat=2)}
    found = solve(problem("Ke1 Rb8 | Kb7", "=3", Condition.parse("NoCapture"), **options))
    assert [write_move(it.move) for it in found.parts[0].set_play.tree] == ["Kb7-a7"]


def test_a_defence_with_two_paths_is_counted_once():
    men = "Kf3 Rb4 Rh7 Rh8 SWa8 SWb8 | Ka6 Qa5 SWc5 SWc8 SWg1"
    found = solve(problem(men, "#3", restriction=Restriction(non_trivial=NonTrivial(0, 0))))
    assert "Rh7-h6" in [write_move(key.move) for key in found.parts[0].play.keys]


@pytest.mark.parametrize(
    ("stipulation", "spare", "is_shown"),
    [("#3", 3, False), ("#3", 4, True), ("r#3", 3, False), ("#2", 3, True), ("s#2", 3, True)],
)
def test_non_trivial_counts_the_five_refutations_of_a_first_move(stipulation, spare, is_shown):
    restriction = Restriction(non_trivial=NonTrivial(spare, 1))
    tries = printed("Ka1 | Kd8", stipulation, restriction=restriction, defences=5)
    after_key = printed("Ka1 | Kd8", stipulation, restriction=restriction, post_key_play=True)
    assert ("1.Ka1-b1 ?" in tries) is is_shown
    assert ("1...Kd8-c7" in after_key) is is_shown


def test_help_play_is_not_restricted():
    with pytest.raises(Unsupported, match='"Threat 1" is not supported with h#2'):
        problem(ROOK, "h#2", restriction=Restriction(threat=1)).parts()


@pytest.mark.parametrize("subject", PLAY_SUBJECTS, ids=lambda it: it.name)
def test_kernel_plain_search_and_referee_agree(subject):
    plan, limits = Plan(SHORT, STANDARD, Budget(work=1500)), Limits(memory=1 << 20)
    for seed in range(12 if subject is PLAY_SUBJECTS[0] else 3):
        for variant in islice(plan.variants_of(Random(seed), [subject]), 1):
            wanted = [set(facts_of(it)) for it in variant.solution.parts]
            for way in ({"prune": False}, {"exhaustive": True}):
                found = solve(variant.problem, limits=limits, **way)
                assert [set(facts_of(it)) for it in found.parts] == wanted
