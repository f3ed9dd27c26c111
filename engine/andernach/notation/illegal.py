"""The referee says in words why a move is illegal."""

from andernach.model.board import SQUARE_NAMES
from andernach.model.moves import Move, Shape
from andernach.model.pieces import NEUTRAL, Piece
from andernach.model.position import Position
from andernach.notation.long import write_move
from andernach.referee import rules
from andernach.referee.game import Rules
from andernach.referee.phases import Phases


def why_check_remains(position: Position, move: Move, game: Rules) -> str:
    """For a candidate move that is not legal: mostly, because it leaves its own king attacked."""
    side, turn = position.turn, rules.turn_of(position, move, game)
    assert turn
    after = turn.position()
    if not turn.fault and (why := rules.redefined_check(after, side, game)):
        return why
    checked = rules.is_check(after, side, game)
    checkers = list(rules.checkers(after, side, game)) if checked else []
    if turn.fault or not checkers:
        return (
            turn.fault
            or rules.why_unplayable(turn, game)
            or rules.why_not_chosen(position, move, game)
        )
    if turn.at in checkers and turn.mover and move.new_colour:
        return f"the recoloured {turn.mover.kind.name} checks the {side} king"
    return f"the {after.board[checkers[0]]} on {SQUARE_NAMES[checkers[0]]} checks the {side} king"


def _nearest(moves: list[Move], claimed: Move) -> Move:
    """Of the moves to one square, the one that the claim most likely means."""
    return max(
        moves,
        key=lambda it: (
            it == claimed._replace(checks=False),
            it.castles == claimed.castles,
            it.capture_square == claimed.capture_square,
            it.promotion is claimed.promotion,
            len({*it.effects} & {*claimed.effects}),
        ),
    )


def _why_misdescribed(legal: Move, move: Move, piece: Piece) -> str:
    if legal.new_colour is not move.new_colour:
        name = (move.promotion or move.kind).name
        if legal.new_colour:
            return f"the {name} turns {legal.new_colour}"
        return f"the {name} stays {piece.colour}"
    if legal._replace(checks=move.checks) != move:
        return f"the move is {write_move(legal)}"
    if legal != move:
        return "it gives check, and is not marked so" if legal.checks else "it gives no check"
    return ""


def _why_no_pass(position: Position, move: Move, game: Rules) -> str:
    there = [turn.move() for turn in rules.passes(position, game)]
    if not there:
        return f"{position.turn.title()} may not pass"
    true = _nearest(there, move)
    if (legal := rules.if_legal(position, true, game)) is None:
        return why_check_remains(position, true, game)
    return "" if legal == move else f"the move is {write_move(legal)}"


def why_illegal(position: Position, move: Move, game: Rules) -> str:
    """Empty if the move is legal, and truly described."""
    if move.shape is Shape.PASS:
        return _why_no_pass(position, move, game)
    origin, target = SQUARE_NAMES[move.origin], SQUARE_NAMES[move.target]
    piece = position.board[move.origin]
    if piece is None:
        return f"there is no piece on {origin}"
    if not piece.serves(position.turn) and not game.acting_in(Phases.enemy_routes):
        return f"the piece on {origin} is a {piece}, and {position.turn.title()} is to move"
    shows_colour = move.shape is Shape.JOURNEY and not move.castles
    kind = game.in_family(move.kind) if move.castles else move.kind
    if piece.kind is not kind or (shows_colour and (piece.colour is NEUTRAL) != move.neutral):
        return f"the piece on {origin} is a {piece}"
    turns = rules.attempts(position, move.origin, game, move.target)
    alike = (it for it in turns if it.route.shape is move.shape)
    there = [turn.move() for turn in alike if turn.route.castling == move.castling]
    if not there and move.castles:
        return f"{position.turn.title()} may not castle there"
    if not there and move.shape is Shape.EXCHANGE:
        partner = position.board[move.target]
        if partner is None:
            return f"there is no piece on {target}"
        return f"the {piece} on {origin} cannot change places with the {partner} on {target}"
    if not there:
        how = "capture en passant on" if move.en_passant else "go to"
        return f"the {piece} on {origin} cannot {how} {target}"
    true = _nearest(there, move)
    if true.promotion is not move.promotion:
        if move.promotion:
            return f"no promotion to {move.promotion} is possible"
        return "the pawn must promote"
    legal = rules.if_legal(position, true, game)
    if legal is None:
        return why_check_remains(position, true, game)
    return _why_misdescribed(legal, move, piece)
