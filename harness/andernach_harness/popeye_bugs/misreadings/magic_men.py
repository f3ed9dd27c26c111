"""Where Popeye misjudges whom a magic man sees."""

from andernach.model.board import Square, men
from andernach.model.pieces import Trait, kind_named
from andernach.model.position import Position
from andernach.model.registry.levels import LEVELS
from andernach.problems.problem import Part
from andernach.referee.rules import all_routes, may_take, with_turn
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, all_turns

_QUERQUISITE = kind_named("querquisite")


def _has_magic_argentinian(part: Part, position: Position) -> bool:
    return any(
        Trait.MAGIC in man.traits and man.kind.name in ("senora", "faro", "loco")
        for _, man in men(position.board)
    )


def _querquisite_views(part: Part, position: Position) -> set[tuple[Square, Square]]:
    """Each magic one, with each man whom he could recolour."""
    board = position.board
    common = {at for at, man in men(board) if not man.is_royal}
    return {
        (at, route.target)
        for at, man in men(board)
        if man.kind is _QUERQUISITE and Trait.MAGIC in man.traits
        for route in all_routes(with_turn(position, man.colour), at, part.rules, LEVELS["Magic"])
        if route.target in common
    }


def _querquisite_keeps_view(part: Part, position: Position) -> bool:
    """Does he see a man before and after a move of either of them?"""
    before = _querquisite_views(part, position)
    return bool(before) and any(
        (turn.came_from(viewer), turn.came_from(seen)) in before - {(viewer, seen)}
        for turn in all_turns(position, part.rules)
        for viewer, seen in _querquisite_views(part, turn.position())
    )


def _magic_pawn_takes_en_passant(part: Part, position: Position) -> bool:
    """By the routes by which it sees."""
    pawns = (
        at
        for at, man in men(position.board)
        if Trait.MAGIC in man.traits and man.serves(position.turn)
    )
    return position.double_step is not None and any(
        it.en_passant and may_take(position, it, part.rules)
        for at in pawns
        for it in all_routes(position, at, part.rules, LEVELS["Magic"])
    )


def _meets_rule_of_attacks(part: Part) -> bool:
    return Trait.MAGIC in part.rules.traits and part.rules.standings["Magic"].meets_other_levels


def _takes_pawn_who_could_be_taken_en_passant(part: Part, position: Position) -> bool:
    turns = list(all_turns(position, part.rules)) if position.double_step is not None else []
    return any(it.route.en_passant for it in turns) and any(
        it.route.target == position.double_step and Trait.MAGIC in it.piece.traits for it in turns
    )


MISREADINGS = {
    "magic-querquisite-sees-anew": Misreading(
        lambda part: Trait.MAGIC in part.rules.traits and _QUERQUISITE in part.rules.fairies,
        _querquisite_keeps_view,
    ),
    "magic-man-guarded-en-passant": Misreading(
        _meets_rule_of_attacks, _takes_pawn_who_could_be_taken_en_passant
    ),
    "magic-pawn-sees-late": Misreading(
        lambda part: Trait.MAGIC in part.rules.traits, _magic_pawn_takes_en_passant
    ),
    "magic-argentinian-sees-nobody": Misreading(
        lambda part: Trait.MAGIC in part.rules.traits, _has_magic_argentinian
    ),
}
