"""The pairs of rules that `fuzz --sweep` found to have no settled meaning, and that we refuse.

The lists beside this file have a pair on each line. A pair that is refused for a reason of its own
stands in the `excludes` of a row instead. A name that is followed by an option means the rule only
when it has that option.
"""

from pathlib import Path

NUMBERED = "{} with a number"  # the name of a rule only when a number follows its keyword
_FOLDER = Path(__file__).parent

Pair = frozenset[str]


def _pairs_in(name: str) -> frozenset[Pair]:
    lines = (_FOLDER / name).read_text("utf-8").splitlines()
    return frozenset(frozenset(it.split(" + ")) for it in lines if it and it[0] != "#")


REFUSED_BY_POPEYE = _pairs_in("refused_by_popeye.txt")
CONTRADICTED = _pairs_in("contradicted.txt")


def is_unsettled(name: str, partner: str) -> bool:
    """`partner` is a `Rule.label`, or one of `Men`."""
    pair = frozenset((name, partner))
    return pair in REFUSED_BY_POPEYE or pair in CONTRADICTED
