"""Where Popeye misjudges a goal, or the play that a stipulation asks for."""

from collections.abc import Iterator

from andernach.model.board import men, shifted
from andernach.model.movements import LINES
from andernach.model.moves import Action
from andernach.model.pieces import Trait
from andernach.model.position import Position
from andernach.model.registry.choice import DISTER_MEN
from andernach.model.stipulation import Finale, Goal
from andernach.problems.problem import Part
from andernach.referee.goals import Arrival
from andernach.referee.phases import Phases
from andernach.referee.rules import (
    attempts,
    can_move,
    if_legal,
    is_check,
    is_mate,
    legal_moves,
    play,
    royal_squares,
    why_not_chosen,
)
from andernach.referee.turn import Turn
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, aims_at, all_turns, has_rule


def _has_lost_a_dister_man(part: Part, position: Position) -> bool:
    side = position.turn.title()
    left = sum(man.recall(DISTER_MEN[side]) for _, man in men(position.board))
    return has_rule(part, f"{side}MinDister") and left < 2


def _mates(part: Part, turn: Turn) -> bool:
    move, after = turn.move(), turn.position()
    if aims_at(part, Goal.DOUBLE_MATE):
        return not turn.fault and part.at_goal(after, move, turn.before)
    return bool(if_legal(turn.before, move, part.rules)) and is_mate(after, part.rules)


def _king_mates_beside_king(part: Part, position: Position) -> bool:
    rules, other = part.rules, royal_squares(position.board, position.turn.opponent)
    return any(
        any(shifted(turn.route.target, *step) in other for step in LINES) and _mates(part, turn)
        for king in royal_squares(position.board, position.turn)
        for turn in attempts(position, king, rules)
    )


def _capturer_is_reborn(part: Part, position: Position) -> bool:
    """Is he reborn, and his victim not?"""
    return any(
        turn.victim
        and not turn.victim_returns
        and any(it.action is Action.REBORN for it in turn.effects)
        for turn in all_turns(position, part.rules)
    )


def _own_goal_is_not_chosen(part: Part, position: Position) -> bool:
    """Would a move reach the side's own goal, if a rule did not choose another?"""
    aim = part.stipulation.own_aim or part.stipulation.aim
    return any(
        not part.miss(Arrival(turn.position(), turn.move(), position), aim)
        and why_not_chosen(position, turn.move(), part.rules)
        for turn in all_turns(position, part.rules)
        if not turn.fault
    )


def is_quodlibet_self_play(part: Part) -> bool:
    return part.options.quodlibet and part.stipulation.is_self_play


def outcomes(part: Part, position: Position) -> Iterator[tuple[Position, bool]]:
    """The position after each move, and whether the move reaches the goal."""
    for move in legal_moves(position, part.rules):
        after = play(position, move, part.rules)
        yield after, part.at_goal(after, move, position)


def _reaches_or_forces_goal(part: Part, position: Position) -> bool:
    """Can the attacker choose between reaching the goal himself and forcing it?"""
    moves = list(outcomes(part, position)) if position.turn is part.start.turn else []
    return any(reached for _, reached in moves) and any(
        can_move(after, part.rules) and all(reached for _, reached in outcomes(part, after))
        for after, _ in moves
    )


def _defender_reaches_goal(part: Part, position: Position) -> bool:
    defends = position.turn is not part.start.turn
    return defends and any(reached for _, reached in outcomes(part, position))


def _diagram_has_goal_move(part: Part, position: Position) -> bool:
    return position.board == part.start.board and _defender_reaches_goal(part, position)


def _self_check_leaves_no_move(part: Part, position: Position) -> bool:
    return any(
        is_check(turn.position(), turn.side, part.rules)
        and not can_move(turn.position().passed(), part.rules)
        for turn in all_turns(position, part.rules)
        if not turn.fault
    )


def _leaves_own_side_paralysed(part: Part, position: Position) -> bool:
    """Does a move leave each man of the mover's paralysed or blocked?"""
    phases = part.rules.acting_in(Phases.excuses_mate)
    return any(
        phase.excuses_mate(after.again())
        for after, reached in outcomes(part, position)
        if not reached
        for phase in phases
    )


MISREADINGS = {
    "king-mates-beside-king": Misreading(
        lambda part: aims_at(part, Goal.MATE) or aims_at(part, Goal.DOUBLE_MATE),
        _king_mates_beside_king,
    ),
    "reborn-capturer-wins-no-piece": Misreading(
        lambda part: has_rule(part, "Circe") and aims_at(part, Goal.WIN_A_PIECE),
        _capturer_is_reborn,
    ),
    "mindister-without-its-man": Misreading(
        lambda part: (
            part.stipulation.finale in (Finale.REFLEX, Finale.SEMI_REFLEX)
            and (has_rule(part, "WhiteMinDister") or has_rule(part, "BlackMinDister"))
        ),
        _has_lost_a_dister_man,
    ),
    "quodlibet-hides-play": Misreading(is_quodlibet_self_play, _reaches_or_forces_goal),
    "quodlibet-special-move": Misreading(
        lambda part: (
            part.options.quodlibet and part.stipulation.goal in (Goal.CASTLING, Goal.EN_PASSANT)
        ),
        _defender_reaches_goal,
    ),
    "exact-reflex-ends-after-key": Misreading(
        lambda part: (
            part.options.post_key_play
            and part.stipulation.exact
            and part.stipulation.binds_defender
        ),
        _diagram_has_goal_move,
    ),
    "reciprocal-goal-ignores-choice": Misreading(
        lambda part: part.stipulation.finale is Finale.RECIPROCAL, _own_goal_is_not_chosen
    ),
    "paralysed-side-stays-in-check": Misreading(
        lambda part: (
            Trait.PARALYSING in part.rules.traits
            and part.stipulation.goal in (Goal.AUTO_STALEMATE, Goal.DOUBLE_STALEMATE)
        ),
        _self_check_leaves_no_move,
    ),
    "paralysed-side-stalemates-both": Misreading(
        lambda part: aims_at(part, Goal.DOUBLE_STALEMATE), _leaves_own_side_paralysed
    ),
}
