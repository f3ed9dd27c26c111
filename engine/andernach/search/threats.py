"""How a threat is recognised after a defence, as Popeye is seen to do it."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Sequence
from typing import NamedTuple

from andernach.model.movements import Gait
from andernach.model.moves import Action, Move, Shape

_CHOSEN = (Action.ADDED, Action.REMOVED, Action.REBORN, Action.TRANSFORMED, Action.MARKED)


def _squares(move: Move) -> Hashable:
    exchanges = move.shape is Shape.EXCHANGE
    # A locust takes on his way. Under Take&Make the victim's square is where the move proper ends.
    taken_on = None if move.kind.gait is Gait.LOCUST else move.capture_square
    return move.start, move.target, move.promotion, taken_on, exchanges


def known_as(moves: Collection[Move], chosen: Collection[Action]) -> dict[Move, Hashable]:
    """A name for each move of one position.

    It is known by its squares, even if it now captures or is made by another man. Its effects count
    only where the player chooses among them, as with a promotion on rebirth. Those of the `chosen`
    actions count even where he has just one choice.
    """
    versions = Counter((it.origin, it.rook, _squares(it)) for it in moves)

    def choice(move: Move) -> Hashable:
        has_versions = versions[move.origin, move.rook, _squares(move)] > 1
        effects = (it for it in move.effects if has_versions or it.action in chosen)
        return tuple(
            (it.action, it.square, it.kind if it.action is Action.TRANSFORMED else None)
            for it in effects
            if it.action in _CHOSEN or it.bystander
        )

    return {move: (_squares(move), choice(move)) for move in moves}


class Threats(NamedTuple):
    names: Sequence[Hashable]  # by `known_as`
    length: int
    reach_goal: bool  # all of them do, at once
    chosen: Collection[Action] = ()  # as for `known_as`

    def stand(self, moves: Collection[Move], works: Callable[[Move], bool]) -> bool:
        """Can they all still be carried out, by the `moves` that a defence has left?"""
        names, wanted = known_as(moves, self.chosen), set(self.names)
        tried = {move: works(move) for move in moves if names[move] in wanted}
        if wanted - {names[move] for move in tried if tried[move]}:
            return False
        # Two men may make one threat, from one home square. They are counted in board order.
        first = sorted(tried, key=lambda move: (move.origin, tried[move]))[: len(self.names)]
        return sum(tried[move] for move in first) == len(self.names)


NO_THREATS = Threats((), 0, False)
