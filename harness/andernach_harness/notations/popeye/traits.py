"""Where Popeye's letters do not tell a man's traits, the board does."""

from andernach.model.moves import Move, Path
from andernach.model.overriding import idle_traits
from andernach.model.pieces import Language, Traits
from andernach.model.position import Position
from andernach.notation.long import TRAIT_LETTERS, write_move
from andernach.notation.replay import replay
from andernach.problems.problem import Part
from andernach.referee.rules import attempts


def _written(move: Move, unwritten: Traits, language: Language) -> str:
    effects = tuple(it._replace(traits=it.traits - unwritten) for it in move.effects)
    bare = move._replace(traits=move.traits - unwritten, effects=effects, checks=False)
    return write_move(bare, language=language)


def positions_for(move: Move, before: Path, part: Part) -> tuple[Position, ...]:
    """The position in which a move is made, with either side to move. Empty if none is reached."""
    played = replay(part, before)
    if played.fault:  # in a parry series, who made the earlier moves depends on the line's length
        played = replay(part, (*before, move))
    if len(played.before) < len(before):
        return ()
    position = (*played.before, played.end)[len(before)]
    return position, position.passed()


def with_true_traits(move: Move, before: Path, part: Part, language: Language) -> Move:
    """Two traits of a problem may have one letter, and an idle trait has none."""
    traits = part.rules.traits
    if not traits:
        return move
    idle = idle_traits(part.rules.condition.played())
    unwritten = frozenset(it for it in traits if it in idle)
    if not unwritten and len({TRAIT_LETTERS[it][language] for it in traits}) == len(traits):
        return move
    text = _written(move, unwritten, language)
    for position in positions_for(move, before, part):
        for turn in attempts(position, move.origin, part.rules, move.target):
            if _written(turn.move(), unwritten, language) == text:
                return turn.move()._replace(checks=move.checks)
    return move
