import json
from dataclasses import dataclass

import pytest

from andernach import POPEYE, STANDARD, solve
from andernach_harness.fuzz.subjects import subject_named, without
from andernach_harness.fuzz.sweep.cases import Case, Rarity, cases
from andernach_harness.fuzz.sweep.finder import Finder
from andernach_harness.fuzz.sweep.job import CaseJob, Standing
from andernach_harness.fuzz.sweep.summary import Summary
from andernach_harness.model.answer import NoAnswer, Source, Status
from andernach_harness.model.terms import Terms
from andernach_harness.witnesses.choice import NamedWitness
from andernach_harness.witnesses.stated import answer_from_layout
from support import run


@dataclass(frozen=True)
class MadeUpPopeye:
    """Our own engine under Popeye's rules, less the lines that hold `dropped`."""

    dropped: str = "no line has this"

    def answer(self, entry, terms):
        lines = str(solve(entry.problem, rules=POPEYE)).splitlines()
        kept = "\n".join(line for line in lines if self.dropped not in line)
        return answer_from_layout(entry, kept, Source("made up"))


class Refuser:
    def answer(self, entry, terms):
        raise NoAnswer(Status.REFUSED, "too much fairy chess")


class RefusesOnce(Refuser):
    asked = False

    def answer(self, entry, terms):
        is_first, self.asked = not self.asked, True
        return super().answer(entry, terms) if is_first else MadeUpPopeye().answer(entry, terms)


def case(*words, rarity=None):
    return Case(tuple(map(subject_named, words)), rarity)


def result(wanted, witness):
    return CaseJob(Terms(), (NamedWitness("popeye", "popeye", witness),), 0).run(wanted)


def standing(wanted, witness):
    return result(wanted, witness).standing


def test_a_named_rule_has_each_rare_move_and_each_other_rule_once():
    names = [it.name for it in cases([subject_named("Madrasi")])]
    assert len(names) == len(set(names)) and all("Madrasi" in name for name in names)
    assert {"Madrasi + castling", "Circe + Madrasi", "Madrasi + Neutral"} <= set(names)
    assert set(names) <= {it.name for it in cases()}


@pytest.mark.parametrize(
    "pair",
    [
        "Circe AndernachChess",
        "TransmutedKings PromOnly",
        "OWU WhiteMaximummer",
        "Circe RepublicanChess",
        "PADChess NoWhiteCapture",
        "Rokagogo NormalPawn",
        "Leofamily WhiteMaxDister",
    ],
)
def test_the_answer_to_a_pair_is_another_without_either_rule(pair):
    wanted = case(*pair.split())
    (found,) = (it for it in Finder(0, STANDARD).problems(wanted) if it.bearing)
    for subject in wanted.subjects:
        assert str(solve(without(subject, found.solution.problem))) != str(found.solution)


@pytest.mark.parametrize(
    ("rarity", "text"),
    [(Rarity.CASTLING, "0-0"), (Rarity.EN_PASSANT, "ep."), (Rarity.PROMOTION, "=Q")],
)
def test_a_fault_in_a_rare_move_is_found(rarity, text):
    wanted = case("Circe", rarity=rarity)
    assert standing(wanted, MadeUpPopeye()).is_covered
    assert standing(wanted, MadeUpPopeye(text)) is Standing.DIFFERS


def test_a_rule_that_places_kings_gets_a_diagram_without_one():
    finds = Finder(0, STANDARD).problems(case("RepublicanChess", rarity=Rarity.PROMOTION))
    assert any(it.bearing and "[+" in str(it.solution) for it in finds)


def test_what_is_not_covered_has_its_reason():
    assert standing(case("AllInChess", rarity=Rarity.CASTLING), MadeUpPopeye()) is Standing.REFUSED
    assert standing(case("Volage", "Neutral"), MadeUpPopeye()) is Standing.REFUSED
    assert standing(case("Madrasi", "Isardam"), MadeUpPopeye()) is Standing.REFUSED
    assert standing(case("Circe", "Madrasi"), Refuser()) is Standing.WITNESS_REFUSES


def test_a_pair_is_compared_even_where_one_rule_never_matters():
    agreed = result(case("Circe", "NoCapture"), MadeUpPopeye())
    assert (agreed.standing, agreed.reason) == (Standing.ONE_MATTERS, "NoCapture")
    assert not agreed.standing.is_covered
    assert standing(case("Circe", "NoCapture"), MadeUpPopeye("K")) is Standing.DIFFERS


def test_a_rule_that_is_shut_out_is_compared_where_it_would_matter():
    wanted = case("Circe", "NoCapture")
    problems = [it.solution.problem for it in Finder(0, STANDARD).problems(wanted)]
    assert any("[+" in str(solve(without(wanted.subjects[1], it))) for it in problems)


def test_a_rare_move_is_joined_to_a_rule_that_needs_men_of_its_own():
    wanted = case("NormalPawn", rarity=Rarity.CASTLING)
    (found,) = (it for it in Finder(0, STANDARD).problems(wanted) if it.bearing)
    plain = solve(without(wanted.subjects[0], found.solution.problem))
    assert "0-0" in str(found.solution) and str(plain) != str(found.solution)


def test_the_summary_tells_of_a_refusal_in_a_covered_case():
    wanted = case("Circe", "Madrasi")
    covered = result(wanted, RefusesOnce())
    summary = Summary([wanted], {wanted.name: covered})
    assert covered.standing.is_covered and summary.fields()["uncovered"] == []
    (refusal,) = summary.fields()["refusals"]
    assert refusal["case"] == wanted.name and "too much fairy chess" in refusal["reason"]
    assert any(wanted.name in it and "too much fairy chess" in it for it in summary.lines())


def swept(folder, *more):
    words = "--sweep --rule Circe --shard 1/1000 --with referee --jobs 1".split()  # noqa: SIM905
    return run("fuzz", *words, "--out", folder, *more)


def test_a_resumed_sweep_keeps_what_was_covered_under_the_same_settings(tmp_path):
    first, log = swept(tmp_path), tmp_path / "sweep-1-of-1000.jsonl"
    assert first.status == 0 and sum(first.row["rare_moves"].values()) == 1
    log.write_text(json.dumps(json.loads(log.read_text()) | {"compared": 77}) + '\n{"case": "cut')
    assert swept(tmp_path, "--resume").row["compared"] == 77
    assert swept(tmp_path, "--resume", "--seed", 1).row["compared"] < 77


def test_a_sweep_with_no_popeye_names_what_it_has_not_covered(tmp_path):
    ran = run("fuzz", "--sweep", "--rule", "Circe", "--shard", "1/1000", "--out", tmp_path)
    assert ran.status == 3 and [it["case"] for it in ran.row["uncovered"]] == ["Circe + castling"]


def test_resume_needs_a_sweep(tmp_path):
    assert run("fuzz", "--resume", "--out", tmp_path).status == 2
