"""What pawns may do. The referee says where they promote, and to what."""

from typing import Any

from andernach.kernel.board.move_code import sort_of
from andernach.kernel.native import (
    EXCHANGE,
    RESULT_LEGAL,
    Bool,
    HookRef,
    TurnRef,
    bit,
    native,
    popcount,
)
from andernach.kernel.rules.conditions.frankfurt import kind_before_promotion
from andernach.kernel.rules.setup import Setup


@native
def spares_promotion_squares(hook: HookRef, t: TurnRef) -> Bool:
    """`options` is the side that may not promote. With `mark`, a pawn may become an imitator."""
    if t.side != hook.options or sort_of(t.code) == EXCHANGE:
        return True
    if hook.mark and popcount(t.after.slots[hook.slot]) > popcount(t.before.slots[hook.slot]):
        return True
    return not hook.game.walks[kind_before_promotion(t)].promotes_on[t.side] & bit(t.target)


def install_pawns(setup: Setup, rule: Any) -> None:
    if rule.name == "NormalPawn":
        setup.g.first_rank_steps = setup.g.first_rank_steps or 1
    elif rule.name == "GlasgowChess":
        setup.g.fairy_home_shift = 8
    elif rule.name in ("NoWhitePromotion", "NoBlackPromotion"):
        hook: HookRef = setup.hook(RESULT_LEGAL, rule.name == "NoBlackPromotion")
        hook.step = spares_promotion_squares
        setup.g.plays_out_checks |= setup.spec.judges_captures_of_kings
        if "imitators" in setup.spec.slot_places:
            hook.mark, hook.slot = True, setup.slot("imitators")
        if [it for it in setup.spec.rules if it.row.file in ("all_in", "moved_hurdle")]:
            setup.g.promotes_no_enemy |= 2 if rule.name == "NoBlackPromotion" else 1
