"""The rules under which Popeye tests for check by playing the capture out, as a real move.

A rule that bars real moves, and otherwise leaves checks alone, then bars that capture too.
"""

from collections.abc import Iterable

from andernach.model.conditions import Rule

_ALWAYS = (
    "AntiCirce ImmunChess GenevaChess Isardam Leffie PADChess Make&TakeChess ExtinctionChess "
    "KoeKo Antikoeko NewKoeko ContactGridChess Jigger Bul Dob"
)
_WITH_OPTION = {"SingleBox": {"Type1"}, "Circe": {"RexInclusive", "Assassin"}}


def tries_check_as_move(rules: Iterable[Rule]) -> bool:
    always = _ALWAYS.split()
    return any(
        rule.name in always or not rule.in_force.isdisjoint(_WITH_OPTION.get(rule.name, ()))
        for rule in rules
    )
