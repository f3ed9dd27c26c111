"""Once Popeye has printed a line that leaves a ghost hidden, that ghost can be taken."""

from andernach.model.moves import Action, Move
from andernach.notation.replay import Path
from andernach.problems.problem import Part
from andernach_harness.popeye_bugs.misreadings.entry import has_rule, our_solutions


def _raises_victim(capture: Move, later: Path) -> bool:
    effects = (effect for move in later if move for effect in move.effects)
    return any(it.action is Action.ADDED and it.square == capture.target for it in effects)


def raises_ghost_of_other_line(part: Part, path: Path) -> bool:
    """Does a ghost appear who stays hidden in a solution that is the same up to his capture?

    The victim of the first move is spared.
    """
    if not has_rule(part, "GhostChess") or part.stipulation.is_battle:
        return False
    return any(
        other[:end] == path[:end] and not _raises_victim(move, other[end:])
        for end, move in enumerate(path[1:], 2)
        if move and move.captures and _raises_victim(move, path[end:])
        for other in our_solutions(part)
    )
