"""The other side's attacks and guards, where Popeye binds them by the wrong side's edgemover."""

from dataclasses import replace
from functools import lru_cache
from typing import TypeVar, cast

from andernach.model.conditions import Condition
from andernach.model.readings import Reading
from andernach.referee.game import FairyRule

Asker = TypeVar("Asker", bound=FairyRule)

_COUNTERPARTS = {"WhiteEdgemover": "BlackEdgemover", "BlackEdgemover": "WhiteEdgemover"}


@lru_cache(maxsize=16)
def _with_edgemovers_exchanged(asker: FairyRule) -> FairyRule:
    played = asker.rules.condition.played()
    if not any(it.name in _COUNTERPARTS for it in played):
        return asker
    exchanged = (it._replace(name=_COUNTERPARTS.get(it.name, it.name)) for it in played)
    return type(asker)(asker.rule, replace(asker.rules, condition=Condition(exchanged)))


def asking_of_enemy(asker: Asker) -> Asker:
    """The rule as it asks `observers` about the men of the side that is not to act."""
    is_exchanged = Reading.EDGEMOVER_BINDS_ENEMY_ATTACKS in asker.rules.readings
    return cast(Asker, _with_edgemovers_exchanged(asker)) if is_exchanged else asker
