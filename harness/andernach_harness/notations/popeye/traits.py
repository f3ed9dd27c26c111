"""Where Popeye's letters do not tell a man's traits, the board does."""

from andernach.model.moves import Move, Path
from andernach.model.overriding import idle_traits
from andernach.model.pieces import Language, Traits
from andernach.notation.long import TRAIT_LETTERS, write_move
from andernach.notation.replay import replay
from andernach.problems.problem import Part
from andernach.referee.rules import attempts


def _written(move: Move, unwritten: Traits, language: Language) -> str:
    effects = tuple(it._replace(traits=it.traits - unwritten) for it in move.effects)
    bare = move._replace(traits=move.traits - unwritten, effects=effects, checks=False)
    return write_move(bare, language=language)


def with_true_traits(move: Move, before: Path, part: Part, language: Language) -> Move:
    """Two traits of a problem may have one letter, and an idle trait has none."""
    traits = part.rules.traits
    if not traits:
        return move
    idle = idle_traits(part.rules.condition.played())
    unwritten = frozenset(it for it in traits if it in idle)
    if not unwritten and len({TRAIT_LETTERS[it][language] for it in traits}) == len(traits):
        return move
    played, text = replay(part, before), _written(move, unwritten, language)
    for position in () if played.fault else (played.end, played.end.passed()):
        for turn in attempts(position, move.origin, part.rules, move.target):
            if _written(turn.move(), unwritten, language) == text:
                return turn.move()._replace(checks=move.checks)
    return move
