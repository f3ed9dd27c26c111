"""The referee's ruling on a disputed line. It never asks the kernel."""

import time
from itertools import islice
from typing import NamedTuple

from andernach.model.endings import Undecidable
from andernach.notation.replay import Path, listed, replay
from andernach.problems.problem import Part
from andernach.search.exhaustive import ExhaustiveSearch
from andernach.search.facts import Fact, Role, refutations_of, why_false
from andernach.search.protocol import Clock, Search, State, Stopped
from andernach_harness.model.answer import Misplay
from andernach_harness.notations.writing.long_lines import write_fact

REFEREE_SECONDS = 2.0  # for a claim of battle play, which takes a search to settle
_UPHELD = {
    Role.KEY: "legal, and it solves the problem",
    Role.TRY: "legal, and it has a refutation",
    Role.ATTACK: "legal, and it succeeds",
    Role.DEFENCE: "legal",
    Role.REFUTATION: "legal, and it refutes the try",
    Role.ZUGZWANG: "legal, and it threatens nothing",
}


class Ruling(NamedTuple):
    upheld: bool | None  # None if the referee cannot tell
    text: str


NO_TIME = Ruling(None, "the referee had no time left for it")


def name_of(part: Part, fact: Fact) -> str:
    name = "threat" if fact.is_threat else "mark" if fact.role is Role.GOAL else fact.role.value
    if part.options.post_key_play:
        return f"{name} after the key"
    return f"set play {name}" if fact.is_set_play else name


def _why_not_shown(part: Part, fact: Fact, search: Search[State]) -> str:
    """A try with more refutations than the problem asks for, or with none to show."""
    most = part.options.defences
    if fact.role is not Role.TRY or not most:
        return ""
    found = list(islice(refutations_of(part, fact.path, search), most + 1))
    if not found:
        return "no defence refutes it"
    return f"it has too many refutations for a try: {listed(found)}" if len(found) > most else ""


def _ruling(part: Part, fact: Fact, seconds: float) -> Ruling:
    if not part.is_possible and not fact.is_set_play:
        return Ruling(False, "the side to move can capture the king")
    search = ExhaustiveSearch(part, Clock(seconds, None))
    try:
        why = why_false(part, fact, search) or _why_not_shown(part, fact, search)
    except Undecidable:
        return Ruling(None, "the rules leave it open")
    except Stopped:
        return Ruling(None, "legal, but too deep for the referee to settle")
    if why:
        return Ruling(False, why if replay(part, fact.path).fault else f"legal, but {why}")
    stipulation = part.stipulation
    ending = "it solves the problem" if stipulation.is_free else stipulation.goal.word
    return Ruling(True, _UPHELD.get(fact.role, f"legal and {ending}"))


def rule_on(
    part: Part, claim: Fact | Misplay, deadline: float | None
) -> tuple[str, Path, str, Ruling]:
    """What the claim is, its path, its text and the ruling. With no deadline, none is made.

    Searches end at the deadline. A line may be slow even to replay, so that ends soon after it.
    """
    if isinstance(claim, Misplay):
        return "line", claim.path, claim.text, Ruling(False, claim.why)
    ruling = Ruling(None, "the referee was not asked")
    if deadline is not None:
        left = deadline - time.monotonic()
        is_late = left < -REFEREE_SECONDS
        ruling = NO_TIME if is_late else _ruling(part, claim, min(REFEREE_SECONDS, left))
    return name_of(part, claim), claim.path, write_fact(part, claim), ruling
