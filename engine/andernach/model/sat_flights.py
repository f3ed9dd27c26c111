"""How Popeye judges the flights of SAT beside another rule, under `sat-flights-unplayed`."""

from collections.abc import Sequence
from enum import IntEnum

from andernach.model.conditions import Rule
from andernach.model.readings import Reading, RuleSet
from andernach.model.registry.levels import LEVELS
from andernach.model.rule_row import CHECKS


class FlightTest(IntEnum):
    """In all but the first, a flight is a square of the king's own walk, and no rule bars him."""

    PLAYED = 0  # the definition: his move must be legal under the other rules
    PLACED = 1  # he is put there, with no effects, and must not be in check
    LIFTED = 2  # he is taken off the board, and the square must not be attacked
    NONE = 3  # no attack counts


# Popeye finds a check under these by playing the capture, and so sees no attack on a mere square.
_HIDING_ATTACKS = {
    *("Isardam", "Leffie", "KoeKo", "Antikoeko", "NewKoeko", "ContactGridChess", "Jigger"),
    *("Bul", "Dob", "AntiCirce", "ImmunChess", "GenevaChess", "DangerCirce", "PADChess"),
    *("PowerTransfer", "TransmissionMenace", "Make&TakeChess"),
}
# These go by where the other men stand, and can judge an attack without a victim.
_BY_OTHER_MEN = {*LEVELS, "AnnanChess", "NannaChess", "PointReflection", "CASTchess", "Imitator"}
_BY_OTHER_MEN -= {"SuperGuards", "AntiGuards", "Bicolores", "MultiCaptures", "Magic", "AMU"}


def flight_test(in_force: Sequence[Rule], readings: RuleSet, plays_out_checks: bool) -> FlightTest:
    others = [rule for rule in in_force if rule.row.file != "sat"]
    if not others or Reading.SAT_FLIGHTS_UNPLAYED not in readings:
        return FlightTest.PLAYED
    if plays_out_checks or any(rule.name in _HIDING_ATTACKS for rule in others):
        return FlightTest.NONE
    on_attacks = {rule.name for rule in others if CHECKS not in rule.guarantees}
    ultra = {it.name for it in others if "Ultra" in it.options or "Consequent" in it.name}
    is_lifted = on_attacks and on_attacks <= _BY_OTHER_MEN | ultra
    return FlightTest.LIFTED if is_lifted else FlightTest.PLACED
