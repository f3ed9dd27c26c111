import re
import time
from dataclasses import replace

import pytest

from andernach import Condition, Problem, Stipulation
from andernach.model.board import GAME_ARRAY, SQUARE_NAMES, looks
from andernach.referee.rules import legal_moves, play
from andernach.search.facts import Fact
from andernach.search.protocol import Limits
from andernach_harness.comparison.compare import compare
from andernach_harness.comparison.ruling import NO_TIME, REFEREE_SECONDS, rule_on
from andernach_harness.model.terms import Terms
from andernach_harness.popeye_bugs.attribution import TABLE_BUGS, known_bug
from andernach_harness.popeye_bugs.lost_play import LOSSES, OVERRUNS
from andernach_harness.popeye_bugs.misreadings.catalogue import MISREADINGS
from andernach_harness.popeye_bugs.misshown_play import MISSHOWN, SURPLUS, UNSHOWN
from andernach_harness.popeye_bugs.relevant_positions import misreading_behind
from andernach_harness.popeye_bugs.unreached_diagrams import (
    lost_in_super_proof_game,
    lost_with_turned_pawn,
)
from andernach_harness.witnesses.choice import NamedWitness
from andernach_harness.witnesses.popeye.witness import Popeye
from support import FIXTURES, LIVE, ROOT, entries, needs_popeye, problem

NAMES = {*LOSSES, *OVERRUNS, *MISSHOWN, *SURPLUS, *UNSHOWN, *MISREADINGS}


def proof_game(moves, condition=Condition.SUPER_ANDERNACH):
    """The part that this game solves, and the game."""
    stipulation = Stipulation.parse(f"dia{len(moves.split()) / 2}")
    (part,) = Problem(GAME_ARRAY, stipulation, condition).parts()
    position, line = part.start, []
    for squares in moves.split():
        legal = legal_moves(position, part.rules)
        line += [it for it in legal if SQUARE_NAMES[it.origin] + SQUARE_NAMES[it.target] == squares]
        position = play(position, line[-1], part.rules)
    return Problem(looks(position.board), stipulation, condition).parts()[0], tuple(line)


# What Popeye 4.104 was seen to do with each game.
@pytest.mark.parametrize(
    ("moves", "lost"),
    [
        ("a2a4", True),
        ("a2a3 a3a2", True),
        ("a2a3 a3a2 g2g3 g3f2", True),
        ("a2a4 a7a6 a6a7 a4a3", True),
        ("b1a3 a3b1", False),
        ("d2d4 h7h6", False),
        ("a2a3 f7f6 f6f7 a3b2", False),
        ("e2e3 e3e2 g1h3 g7g6 g6h7 h3g5", False),
    ],
)
def test_only_the_lines_that_popeye_loses_in_super_proof_games_are_excused(moves, lost):
    assert lost_in_super_proof_game(*proof_game(moves)) is lost


def test_no_line_is_excused_under_anti_andernach_alone():
    assert not lost_in_super_proof_game(*proof_game("a2a4", Condition.ANTI_ANDERNACH))


def excuse(name, popeye):
    (entry,) = entries(FIXTURES / "popeye-bugs" / f"{name}.yaml")
    witnesses = (NamedWitness("popeye", "popeye", popeye),)
    return known_bug(entry.problem, compare(entry, witnesses, Terms()), witnesses, Terms())


@pytest.mark.parametrize(
    "name", ["super-proof-game-pawn-returns", "super-proof-game-seventeen-men"]
)
def test_the_recorded_losses_are_put_down_to_the_bug(name):
    assert excuse(name, Popeye()) == "super-andernach-proof-games"


def test_a_check_that_the_parry_could_take_back_is_put_down_to_the_retraction():
    found = excuse("neutral-retraction-in-parry-series", Popeye())
    assert found == "neutral-retraction-in-forced-play"


@pytest.mark.parametrize(("white", "named"), [("Ka8 Pc2 Pd2", True), ("Ka8 Pc2 Pe2", False)])
def test_a_turning_double_step_is_misread_only_beside_a_pawn(white, named):
    condition = Condition.parse("AntiAndernachChess Isardam")
    (part,) = problem(f"{white} | Kh8", "~1", condition).parts()
    assert misreading_behind(part, (None,)) == ("isardam-false-en-passant" if named else "")


@needs_popeye
@pytest.mark.parametrize("name", TABLE_BUGS)
def test_live_a_difference_that_vanishes_without_the_table_is_put_down_to_it(name):
    assert excuse(name, Popeye(LIVE)) == name


@pytest.mark.parametrize("name", sorted(NAMES - {"super-andernach-proof-games"}))
def test_a_recorded_fixture_is_put_down_to_the_bug_of_its_name(name):
    assert excuse(name, Popeye()) == name


def test_only_a_short_key_is_excused_under_non_trivial():
    (entry,) = entries(FIXTURES / "popeye-bugs" / "non-trivial-loses-short-key.yaml")
    (part,) = entry.problem.parts()
    moves = {SQUARE_NAMES[it.target]: it for it in legal_moves(part.start, part.rules)}
    lost = LOSSES["non-trivial-loses-short-key"]
    assert lost(part, (moves["e4"],))
    assert not lost(part, (moves["f7"],))


def test_the_manual_has_a_row_for_each_bug():
    text = (ROOT / "docs/popeye.md").read_text("utf-8").partition("## Its bugs")[2]
    assert set(re.findall(r"^\| `(.*?)` \|", text, re.M)) == {*NAMES, *TABLE_BUGS}


@pytest.mark.parametrize(("moves", "lost"), [("f2f4 g7g5", True), ("b1a3 a3b1", False)])
def test_only_a_game_in_which_a_pawn_turns_is_excused(moves, lost):
    game = proof_game(moves, Condition.parse("AntiAndernachChess Isardam"))
    assert lost_with_turned_pawn(*game) is lost


@pytest.mark.parametrize("name", ["isardam-diagram-unreached", "anti-circe-no-chameleon"])
def test_no_bug_excuses_a_line_that_the_referee_holds_against_the_engine(name):
    (entry,) = entries(FIXTURES / "popeye-bugs" / f"{name}.yaml")
    real = compare(entry, (NamedWitness("popeye", "popeye", Popeye()),), Terms())
    swapped = tuple(it._replace(have=it.lack, lack=it.have) for it in real.differences)
    assert known_bug(entry.problem, real, (), Terms()) == name
    assert not known_bug(entry.problem, replace(real, differences=swapped), (), Terms())


@pytest.mark.parametrize(("white", "mixed"), [("Ke1 Rh1 Re7", True), ("Ke1 Re7", False)])
def test_rooks_can_be_mixed_only_where_one_stands_in_a_corner(white, mixed):
    (part,) = problem(f"{white} | Kb3", "#1", Condition.parse("AntiMarsCirce")).parts()
    assert misreading_behind(part, (None,)) == ("anti-mars-mixes-rooks" if mixed else "")


def test_a_difference_that_there_is_no_time_to_attribute_is_left_over():
    (entry,) = entries(FIXTURES / "popeye-bugs" / "quodlibet-hides-play.yaml")
    witnesses = (NamedWitness("popeye", "popeye", Popeye()),)
    comparison = compare(entry, witnesses, Terms())
    assert known_bug(entry.problem, comparison, witnesses, Terms()) == "quodlibet-hides-play"
    assert not known_bug(entry.problem, comparison, witnesses, Terms(limits=Limits(timeout=-1)))


@pytest.mark.parametrize(("black", "named"), [("Ka1", True), ("Ka1 Ph7", False)])
def test_under_bicaptures_only_a_lone_king_is_left_neutral(black, named):
    (part,) = problem(f"Kc2 Rb4 | {black}", "h#2", Condition.parse("Bicaptures")).parts()
    assert misreading_behind(part, ()) == ("bicaptures-leaves-king-neutral" if named else "")


def test_under_exclusive_chess_only_the_chosen_mate_is_excused():
    """Three men can take the bishop, and only the knight mates."""
    condition = Condition.parse("ExclusiveChess WhiteMustCapture")
    (part,) = problem("Kh6 Bf7 Sf8 Re7 | Kh8 Bg6", "~1", condition).parts()
    moves = {SQUARE_NAMES[it.origin]: (it,) for it in legal_moves(part.start, part.rules)}
    lost = LOSSES["exclusive-loses-chosen-mate"]
    assert {origin for origin, path in moves.items() if lost(part, path)} == {"f8"}
    assert not misreading_behind(part, moves["f7"])


def test_a_difference_that_the_referee_had_no_time_for_is_put_down_to_no_bug():
    (entry,) = entries(FIXTURES / "popeye-bugs" / "menace-overlooks-annan-check.yaml")
    witnesses = (NamedWitness("popeye", "popeye", Popeye()),)
    comparison = compare(entry, witnesses, Terms())
    first = comparison.differences[0]
    claim = Fact(first.path, first.role)
    assert rule_on(first.part, claim, time.monotonic())[-1].upheld is False
    late = rule_on(first.part, claim, time.monotonic() - 2 * REFEREE_SECONDS)[-1]
    assert late == NO_TIME
    unruled = replace(comparison, differences=(first._replace(ruling=late),))
    assert known_bug(entry.problem, comparison, witnesses, Terms())
    assert not known_bug(entry.problem, unruled, witnesses, Terms())
