"""Popeye's letters for traits are read with the help of the board."""

import pytest

from andernach import Condition
from andernach.model.pieces import WHITE, Language, Trait
from andernach.model.readings import POPEYE
from andernach.notation.long import read_move
from andernach_harness.notations.popeye.traits import with_true_traits
from support import problem


@pytest.mark.parametrize(
    ("men", "words", "text", "traits"),
    [
        ("Ke1 Paralysing Sc8 Patrol Pd6 | Kh8", "", "pPd6-d7", {Trait.PATROL}),
        ("Ke1 Paralysing Sc8 Patrol Pd6 | Kh8", "", "pSc8-b6", {Trait.PARALYSING}),
        ("Ka6 FrischAuf Qg1 | Kc8 Functionary Qb8", "", "fQg1-h2", {Trait.PROMOTED}),
        ("Ka1 Volage Sc3 Sf3 | Kh8", "Volage", "Sc3-b5=b", {Trait.VOLAGE}),
        ("Ka1 Volage Sc3 Sf3 | Kh8", "Volage", "Sf3-g5=b", set()),
    ],
)
def test_the_mover_has_the_traits_of_the_man_on_his_square(men, words, text, traits):
    (part,) = problem(men, "~1", Condition.parse(words)).parts(POPEYE)
    read = read_move(text, WHITE, False, Language.ENGLISH, part.rules.traits)
    assert with_true_traits(read, (), part, Language.ENGLISH).traits == traits


def test_an_idle_trait_is_found_at_the_end_of_a_parry_series():
    men = "Kg8 Qd7 | Kg1 Ba4 Functionary Ph6"
    (part,) = problem(men, "phser-s=2", Condition.parse("FunctionaryChess")).parts(POPEYE)
    series = tuple(read_move(it, WHITE, False, Language.ENGLISH) for it in ("Qd7-b5", "Qb5-b6"))
    read = read_move("h6-h5", WHITE.opponent, False, Language.ENGLISH)
    assert with_true_traits(read, series, part, Language.ENGLISH).traits == {Trait.FUNCTIONARY}
