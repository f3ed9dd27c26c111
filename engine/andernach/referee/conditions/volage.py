"""A man changes colour with the colour of his square."""

from collections.abc import Iterable

from andernach.model.board import Square, is_light
from andernach.model.overriding import idle_traits
from andernach.model.pieces import NEUTRAL
from andernach.model.registry.colour import HAS_TURNED
from andernach.model.registry.traits import Trait
from andernach.referee.game import FairyRule
from andernach.referee.turn import Turn


class Hypervolage(FairyRule):
    once = False

    def follows(self, turn: Turn) -> Iterable[Turn]:
        if turn.at is None or turn.piece.is_royal:
            return [turn]
        if turn.man_on(turn.at).colour is turn.side:
            self.reborn(turn, turn.route.origin, turn.at)
        return [turn]

    def reborn(self, turn: Turn, source: Square, square: Square) -> None:
        man = turn.man_on(square)
        if man.is_royal or man.recall(HAS_TURNED) or man.colour is NEUTRAL:
            return
        if is_light(source) != is_light(square):
            turn.recolour(square, man.colour.opponent)
            turn.put(square, turn.man_on(square).remembering(HAS_TURNED, self.once))
            turn.renew_castling(square)


class Volage(Hypervolage):
    once = True


class VolageTrait(Hypervolage):
    def reborn(self, turn: Turn, source: Square, square: Square) -> None:
        man = turn.man_on(square)
        if Trait.VOLAGE in man.traits - idle_traits(self.rules.condition.played()):
            super().reborn(turn, source, square)
            if (turned := turn.man_on(square)).colour is not man.colour:
                turn.board[square] = turned._replace(traits=man.traits - {Trait.VOLAGE})
