"""Where Popeye has a rebirth wrong."""

from dataclasses import replace
from itertools import product

from andernach.model.board import men
from andernach.model.conditions import Condition
from andernach.model.memory import CLOSED
from andernach.model.movements import Gait
from andernach.model.moves import Action
from andernach.model.pieces import Piece, Trait
from andernach.model.played_out import tries_check_as_move
from andernach.model.position import Position
from andernach.model.registry.rebirth_options import AWAITING_CAPTURE, WAITING
from andernach.model.stipulation import Goal
from andernach.problems.problem import Part
from andernach.referee.conditions.danger_circe import DangerCirce
from andernach.referee.phases import Phases
from andernach.referee.rules import (
    attacks_on,
    checkers,
    is_attacked,
    kills,
    legal_moves,
    royal_squares,
    walk_routes,
    with_turn,
)
from andernach_harness.popeye_bugs.misreadings.entry import (
    Misreading,
    aims_at,
    all_turns,
    has_rule,
    kings_now_and_next,
    now_and_next,
)
from andernach_harness.popeye_bugs.misreadings.second_rules import transmuting_sides


def _promotes_by_capture(part: Part, position: Position) -> bool:
    return any(move.captures and move.promotion for move in legal_moves(position, part.rules))


def _is_reborn_on_closed_square(part: Part, position: Position) -> bool:
    rules = part.rules
    opened = replace(
        rules, condition=Condition(it for it in rules.condition.played() if CLOSED not in it.slots)
    )
    closed = {turn.route: turn.recall(CLOSED) for turn in all_turns(position, rules)}
    return any(
        effect.square in closed.get(turn.route, ())
        for turn in all_turns(position.remembering(CLOSED, frozenset()), opened)
        for effect in turn.effects
    )


def _walk_leads_home_too(part: Part, position: Position) -> bool:
    rules = part.rules
    return any(
        route.target == rule.refuge(position, origin)
        for rule in rules.acting_in(Phases.routes)
        if isinstance(rule, DangerCirce)
        for origin, man in men(position.board)
        if man.serves(position.turn)
        for route in walk_routes(position, origin, man.kind, rules)
    )


def _listed_victim_is_lost(part: Part, position: Position) -> bool:
    """Under Circe April, does a move find no empty home for a listed man whose rebirth is due?"""
    rule = part.rules.condition.get("Circe")
    listed = rule.values("April").kinds if rule else ()
    turns = all_turns(position, part.rules)
    if position.recall(WAITING):
        return any(all(it.action is not Action.ADDED for it in turn.effects) for turn in turns)
    return any(it.victim and it.victim.kind in listed and not it.victim_returns for it in turns)


def _is_marked_pawn(man: Piece | None) -> bool:
    return man is not None and man.kind.is_pawn and Trait.PROMOTED in man.traits


def _marked_pawn_decides_home(part: Part, position: Position) -> bool:
    """Is a pawn who bears the mark of a promoted man the one whose home counts in a rebirth?"""
    rules = [it for it in part.rules.in_force if "Frischauf" in it.options]
    captures = [it for it in all_turns(position, part.rules) if it.victim]
    if has_rule(part, "AntiCirce", "Frischauf"):  # his checks depend on his home too
        following = now_and_next(position, part.rules)
        replies = (it for now in following for it in all_turns(now, part.rules))
        captures += (it for it in replies if it.victim and it.victim.is_royal)
    found: list[Piece | None] = [it.man for it in position.recall(WAITING)]
    for rule, turn in product(rules, captures):
        by_capturer = (rule.name == "AntiCirce") != ("Couscous" in rule.options)
        found.append(turn.mover if by_capturer else turn.victim)
    return bool(rules) and any(map(_is_marked_pawn, found))


def _kings_home_decides_check(part: Part, position: Position) -> bool:
    """Would a transmuted king's check be judged otherwise, if he were reborn as a king?"""
    unchanged = part.rules.without("WhiteSuperTransmutingKing", "BlackSuperTransmutingKing")
    for now, side in product(now_and_next(position, part.rules), transmuting_sides(part)):
        view, own = with_turn(now, side), royal_squares(now.board, side)
        for king in royal_squares(now.board, side.opponent):
            routes = (it for it in attacks_on(view, king, side, part.rules) if it.origin in own)
            if any(kills(view, it, part.rules) != kills(view, it, unchanged) for it in routes):
                return True
    return False


def _ghost_checks(part: Part, position: Position) -> bool:
    """Does a move bring back a man who gives check for the side that has moved?"""
    return any(
        it.action is Action.ADDED
        and it.square in checkers(turn.position(), turn.side.opponent, part.rules)
        for turn in all_turns(position, part.rules)
        for it in turn.effects
    )


def _has_ghosts(part: Part) -> bool:
    return has_rule(part, "GhostChess") or has_rule(part, "HauntedChess")


def _king_would_leave_empty_square(part: Part, position: Position) -> bool:
    """Is he attacked by a man who would not end on his square, as by a locust?"""
    return any(
        route.target != king
        for now, side in kings_now_and_next(part, position)
        for king in royal_squares(now.board, side.opponent)
        for route in attacks_on(with_turn(now, side), king, side, part.rules)
    )


def _late_rebirth_is_due(part: Part, position: Position) -> bool:
    if position.recall(AWAITING_CAPTURE):
        return any(it.victim for it in all_turns(position, part.rules))
    return bool(position.recall(WAITING))


def _orphan_attacks_without_rebirth(part: Part, position: Position) -> bool:
    """Does an orphan attack a king who is not in check?"""
    return any(
        (man := after.board[route.origin])
        and man.kind.gait is Gait.ORPHAN
        and not is_attacked(after, side, part.rules)
        for after, side in kings_now_and_next(part, position)
        for king in royal_squares(after.board, side)
        for route in attacks_on(after, king, side.opponent, part.rules)
    )


MISREADINGS = {
    "orphan-checks-without-rebirth": Misreading(
        lambda part: (
            has_rule(part, "AntiCirce") and any(it.gait is Gait.ORPHAN for it in part.rules.fairies)
        ),
        _orphan_attacks_without_rebirth,
    ),
    "ghost-check-unforeseen": Misreading(
        lambda part: _has_ghosts(part) and (aims_at(part, Goal.MATE) or aims_at(part, Goal.CHECK)),
        _ghost_checks,
    ),
    "ghost-king-escapes-locust": Misreading(
        lambda part: _has_ghosts(part) and tries_check_as_move(part.rules.condition.played()),
        _king_would_leave_empty_square,
    ),
    "late-rebirth-mirrors-wrong-square": Misreading(
        lambda part: any(
            has_rule(part, "Circe", it) for it in ("HorizontalSymmetry", "VerticalSymmetry")
        ),
        _late_rebirth_is_due,
    ),
    "last-move-forgets-file": Misreading(
        lambda part: has_rule(part, "Circe", "LastMove") and has_rule(part, "Circe", "File"),
        lambda _, position: bool(position.recall(WAITING)),
    ),
    "anti-circe-no-chameleon": Misreading(
        lambda part: has_rule(part, "AntiCirce") and Trait.CHAMELEON in part.rules.traits,
        _promotes_by_capture,
    ),
    "danger-move-refutes-twice": Misreading(
        lambda part: has_rule(part, "DangerCirce") and part.options.defences > 0,
        _walk_leads_home_too,
    ),
    "april-bars-capture": Misreading(
        lambda part: has_rule(part, "Circe", "April") and not has_rule(part, "Circe", "Super"),
        _listed_victim_is_lost,
    ),
    "frischauf-pawn-on-last-rank": Misreading(
        lambda part: Trait.PROMOTED in part.rules.traits, _marked_pawn_decides_home
    ),
    "transmuting-check-from-kings-home": Misreading(
        lambda part: has_rule(part, "AntiCirce") and bool(transmuting_sides(part)),
        _kings_home_decides_check,
    ),
    "assassin-fills-hole": Misreading(
        lambda part: has_rule(part, "Circe", "Assassin") and CLOSED in part.rules.slots,
        _is_reborn_on_closed_square,
    ),
}
