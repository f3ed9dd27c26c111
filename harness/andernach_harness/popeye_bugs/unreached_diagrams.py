"""The lines to a diagram that Popeye gives up, as if too few moves were left for them."""

from collections import Counter
from collections.abc import Callable

from andernach.model.board import men, rank_for
from andernach.model.conditions import Condition
from andernach.model.moves import Action, Move
from andernach.model.pieces import BLACK, KING, PAWN, WHITE, Colour, Piece
from andernach.model.registry.colour import HAS_TURNED
from andernach.model.stipulation import Goal
from andernach.notation.replay import Path, replay
from andernach.problems.problem import Part
from andernach.referee.conditions.transmuted_kings import ReflectiveKings, VaultingKings
from andernach.referee.phases import Phases
from andernach_harness.popeye_bugs.misreadings.entry import has_rule


def _pawn_comes_home(part: Part, path: Path, side: Colour) -> bool:
    """Is a pawn whom the diagram shows on his second rank away from it at some time?"""
    pawn = Piece(side, PAWN)
    homes = [at for at, man in men(part.setting.board) if man == pawn and rank_for(side, at) == 2]
    return any(it.board[home] != pawn for it in replay(part, path).before for home in homes)


def lost_in_super_proof_game(part: Part, path: Path) -> bool:
    setting = part.setting
    if setting.stipulation.goal is not Goal.DIAGRAM:
        return False
    count = Counter(man.colour for _, man in men(setting.board))
    pawns = sum(man.kind is PAWN for _, man in men(setting.board))
    if Condition.ANDERNACH in setting.condition and max(pawns, *count.values()) > 16:
        return True  # whichever rule has brought that about
    return Condition.SUPER_ANDERNACH in setting.condition and any(
        count[side.opponent] == 16 and _pawn_comes_home(part, path, side) for side in (WHITE, BLACK)
    )


def lost_with_turned_pawn(part: Part, path: Path) -> bool:
    """Does a pawn change colour on the way to a diagram, under Isardam?"""
    turns = any(move and move.kind is PAWN and move.new_colour for move in path)
    return turns and part.stipulation.ends_in_diagram and bool(part.rules.condition.get("Isardam"))


def lost_with_turned_man(part: Part, path: Path) -> bool:
    """Does the diagram show a man who has used up his change of colour?"""
    end = replay(part, path).end.board
    return part.stipulation.ends_in_diagram and any(man.recall(HAS_TURNED) for _, man in men(end))


def lost_detour_to_diagram(part: Part, path: Path) -> bool:
    """Does a man reach the diagram by way of his home square, or of the centre in Plus chess?"""
    reborn = any(move and move.via is not None and not move.captures for move in path)
    central = has_rule(part, "PlusChess") and any(it and it.via is not None for it in path[1:])
    return part.stipulation.ends_in_diagram and (reborn or central)


def lost_with_kobul_rebirth(part: Part, path: Path) -> bool:
    """Is a victim reborn on the way to a diagram, and does his king take his shape as well?"""
    both = {Action.ADDED, Action.TRANSFORMED}
    doubles = any(both <= {it.action for it in move.effects} for move in path if move)
    kobul = bool(part.rules.condition.get("KobulKings"))
    return doubles and kobul and part.stipulation.ends_in_diagram


def lost_beside_closed_square(part: Part, path: Path) -> bool:
    return part.stipulation.goal is Goal.DIAGRAM and bool(part.rules.ground(part.start).closed)


def _has_effect(path: Path, action: Action) -> bool:
    return any(it.action is action for move in path if move for it in move.effects)


def lost_with_swapped_kings(part: Part, path: Path) -> bool:
    return part.stipulation.ends_in_diagram and _has_effect(path, Action.SWAPPED)


def lost_on_dark_side(part: Part, path: Path) -> bool:
    """Does a man change colour on the way to a diagram, after the first move?"""
    turns = any(move and move.new_colour for move in path[1:])
    return turns and part.stipulation.ends_in_diagram and has_rule(part, "DarkSide")


def lost_with_breton_removal(part: Part, path: Path) -> bool:
    removes = has_rule(part, "Breton") and _has_effect(path, Action.REMOVED)
    return removes and part.stipulation.ends_in_diagram


def lost_with_early_promotion(part: Part, path: Path) -> bool:
    """Does a pawn promote short of the end ranks, after the first move?"""
    early = any(move and move.promotion and 8 <= move.target < 56 for move in path[1:])
    named = has_rule(part, "WhitePromSquares") or has_rule(part, "BlackPromSquares")
    return early and named and part.stipulation.ends_in_diagram


def lost_with_changed_kind(part: Part, path: Path) -> bool:
    """Does a capture change a man's kind on the way to a diagram, after the first move?"""
    named = any(has_rule(part, it) for it in ("FrankfurtChess", "SnekChess", "SnekCircleChess"))
    return named and _has_effect(path[1:], Action.TRANSFORMED) and part.stipulation.ends_in_diagram


def lost_with_masand_colours(part: Part, path: Path) -> bool:
    """Under generalised Masand, is a man recoloured after the first move?"""
    turns = has_rule(part, "MasandGeneralised") and _has_effect(path[1:], Action.RECOLOURED)
    return turns and part.stipulation.ends_in_diagram


def lost_with_pad_removal(part: Part, path: Path) -> bool:
    removes = has_rule(part, "PADChess") and _has_effect(path[1:], Action.REMOVED)
    return removes and part.stipulation.ends_in_diagram


def lost_with_rebirth_as_pawn(part: Part, path: Path) -> bool:
    """Under Circe, does an officer come back as a pawn, after the first move?"""
    if not (part.stipulation.ends_in_diagram and has_rule(part, "Circe")):
        return False
    return any(
        move
        and (victim := before.board[move.target])
        and not victim.kind.is_pawn
        and any(it.action is Action.ADDED and it.kind is PAWN for it in move.effects)
        for move, before in zip(path[1:], replay(part, path).before[1:], strict=False)
    )


def _is_stride(move: Move) -> bool:
    files, ranks = move.origin % 8 - move.target % 8, move.origin // 8 - move.target // 8
    return max(abs(files), abs(ranks)) > 1


def lost_with_borrowed_stride(part: Part, path: Path) -> bool:
    """Does a king who keeps his own walk go further by a borrowed one, after the first move?"""
    rules = part.rules.acting_in(Phases.routes)
    borrows = any(type(it) in (ReflectiveKings, VaultingKings) for it in rules)
    strides = any(it and it.kind is KING and _is_stride(it) and not it.castles for it in path[1:])
    return borrows and strides and part.stipulation.ends_in_diagram


def lost_with_royal_stride(part: Part, path: Path) -> bool:
    """Does a royal man who is no king go further than a king could?"""
    if not part.stipulation.ends_in_diagram:
        return False
    return any(
        move
        and move.kind is not KING
        and (man := before.board[move.origin])
        and man.is_royal
        and _is_stride(move)
        for move, before in zip(path, replay(part, path).before, strict=False)
    )


UNREACHED: dict[str, Callable[[Part, Path], bool]] = {
    "super-andernach-proof-games": lost_in_super_proof_game,
    "no-proof-game-with-hole": lost_beside_closed_square,
    "isardam-diagram-unreached": lost_with_turned_pawn,
    "volage-diagram-unreached": lost_with_turned_man,
    "anti-mars-diagram-unreached": lost_detour_to_diagram,
    "kobul-diagram-unreached": lost_with_kobul_rebirth,
    "swapped-kings-diagram-unreached": lost_with_swapped_kings,
    "dark-side-diagram-unreached": lost_on_dark_side,
    "breton-diagram-unreached": lost_with_breton_removal,
    "promotion-square-diagram-unreached": lost_with_early_promotion,
    "royal-man-diagram-unreached": lost_with_royal_stride,
    "reflective-king-diagram-unreached": lost_with_borrowed_stride,
    "changed-kind-diagram-unreached": lost_with_changed_kind,
    "masand-diagram-unreached": lost_with_masand_colours,
    "pad-diagram-unreached": lost_with_pad_removal,
    "reborn-pawn-diagram-unreached": lost_with_rebirth_as_pawn,
}
