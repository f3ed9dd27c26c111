"""Where Popeye looks for a man on the square that the revolving board has turned away."""

from andernach.model.pieces import Trait
from andernach.model.position import Position
from andernach.problems.problem import Part
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, all_turns, has_rule


def _promotes_to_chameleon(part: Part, position: Position) -> bool:
    return any(
        it.piece.kind.is_pawn
        and it.mover
        and not it.mover.kind.is_pawn
        and Trait.CHAMELEON in it.mover.traits
        for it in all_turns(position, part.rules)
    )


MISREADINGS = {
    "revolved-promotion-no-chameleon": Misreading(
        lambda part: (
            has_rule(part, "ActuatedRevolvingBoard") and Trait.CHAMELEON in part.rules.traits
        ),
        _promotes_to_chameleon,
    ),
}
