"""Where a capture changes or removes one more man, Popeye can offer the wrong ones to choose."""

from andernach.model.board import Square, men
from andernach.model.moves import Action
from andernach.model.pieces import NEUTRAL, Trait
from andernach.model.position import Position
from andernach.problems.problem import Part
from andernach.referee.conditions.snek import SnekCircle
from andernach.referee.phases import Phases
from andernach.referee.turn import Turn
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, all_turns, has_rule

_FATAL_COUNT = 12  # men on the board


def _sneks(part: Part) -> list[SnekCircle]:
    return [it for it in part.rules.acting_in(Phases.arrives) if isinstance(it, SnekCircle)]


def _turned_capturer_could_be_chosen(part: Part, position: Position) -> bool:
    """He has joined his victim's side, and is of the kind that takes the victim's place."""
    return any(
        snek.becomes(turn.mover, turn.victim.kind)
        for turn in all_turns(position, part.rules)
        if turn.victim and turn.mover and turn.mover.colour not in (turn.side, NEUTRAL)
        for snek in _sneks(part)
    )


def _turned_hurdle_is_among_choices(part: Part, position: Position) -> bool:
    """He is of the kind that takes the victim's place, and so is another man of the victim's."""
    for turn in all_turns(position, part.rules):
        hurdle = turn.route.hurdle
        if (
            not turn.victim
            or hurdle is None
            or Trait.HURDLE_COLOUR_CHANGING not in turn.piece.traits
        ):
            continue
        lost = turn.victim.kind
        heirs = {
            at: man
            for at, man in men(position.board)
            if any(snek.becomes(man, lost) for snek in _sneks(part))
        }
        if heirs.pop(hurdle, None) and any(it.serves(turn.side.opponent) for it in heirs.values()):
            return True
    return False


def _loses_royal_late(part: Part, turn: Turn) -> bool:
    """Under `PY`, after a promotion, it need not be the capturer."""
    lost = (turn.before.board[it.square] for it in turn.effects if it.action is Action.REMOVED)
    has_promoted = has_rule(part, "Breton", "PY") and turn.move().promotion is not None
    return has_promoted and any(man and man.is_royal for man in lost)


def _royal_capturer_is_removed(part: Part, position: Position) -> bool:
    turns = all_turns(position, part.rules)
    is_removed = any(
        it.victim and ((it.piece.is_royal and it.at is None) or _loses_royal_late(part, it))
        for it in turns
    )
    return is_removed and len(list(men(position.board))) == _FATAL_COUNT


def _royal_man_turns(part: Part, position: Position) -> bool:
    return any(
        it.action is Action.RECOLOURED and (man := turn.board[it.square]) and man.is_royal
        for turn in all_turns(position, part.rules)
        for it in turn.effects
    )


def _neutral_can_be_chosen(part: Part, position: Position) -> bool:
    return any(
        it.action is Action.RECOLOURED and _was_neutral(turn, it.square)
        for turn in all_turns(position, part.rules)
        if turn.victim
        for it in turn.effects
    )


def _was_neutral(turn: Turn, square: Square) -> bool:
    origin = turn.came_from(square)
    man = None if origin is None else turn.before.board[origin]
    return man is not None and man.colour is NEUTRAL


MISREADINGS = {
    "breton-neutral-loses-colour": Misreading(
        lambda part: has_rule(part, "Breton", "Chromatic") and has_rule(part, "Breton", "PY"),
        _neutral_can_be_chosen,
    ),
    "breton-checks-turned-king": Misreading(
        lambda part: has_rule(part, "Breton", "Chromatic"), _royal_man_turns
    ),
    "snek-chooses-turned-capturer": Misreading(
        lambda part: bool(_sneks(part)), _turned_capturer_could_be_chosen
    ),
    "snek-heeds-turned-hurdle": Misreading(
        lambda part: bool(_sneks(part)) and Trait.HURDLE_COLOUR_CHANGING in part.rules.traits,
        _turned_hurdle_is_among_choices,
    ),
    "breton-spares-royal-capturer": Misreading(
        lambda part: has_rule(part, "Breton"), _royal_capturer_is_removed
    ),
}
