"""Where Popeye looks for a man on the square that the revolving board has turned away."""

from andernach.model.board import men, rank_for
from andernach.model.pieces import PAWN, Trait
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


def _two_enemy_pawns_wait(part: Part, position: Position) -> bool:
    enemy = position.turn.opponent
    pawns = (at for at, man in men(position.board) if man.kind is PAWN and man.serves(enemy))
    return sum(rank_for(enemy, at) == 8 for at in pawns) > 1


MISREADINGS = {
    "revolved-box-misses-second-pawn": Misreading(
        lambda part: (
            has_rule(part, "ActuatedRevolvingBoard") and has_rule(part, "SingleBox", "Type2")
        ),
        _two_enemy_pawns_wait,
    ),
    "revolved-promotion-no-chameleon": Misreading(
        lambda part: (
            has_rule(part, "ActuatedRevolvingBoard") and Trait.CHAMELEON in part.rules.traits
        ),
        _promotes_to_chameleon,
    ),
}
