"""Writing and reading one move in Popeye's long notation."""

import re
from functools import lru_cache
from itertools import takewhile
from typing import assert_never

from andernach.model.board import KING_HOME, SQUARE_NAMES, SQUARES, Square
from andernach.model.moves import (
    PASS,
    ROLE_EXCHANGE,
    Action,
    Castling,
    Effect,
    Move,
    Shape,
    swapped,
)
from andernach.model.pieces import (
    BLACK,
    KING,
    NEUTRAL,
    NO_TRAITS,
    PAWN,
    ROOK,
    WHITE,
    Colour,
    Kind,
    Language,
    Piece,
    Trait,
    Traits,
    in_order,
    kind_lettered,
)
from andernach.model.registry import CONDITIONS, LETTERED_MARKERS, TRAITS
from andernach.model.registry.traits import HOPPER_TRAITS
from andernach.notation.hopper_promotions import with_promotions_in_order

# "b" is black in English and white in French, where "n" is both black and neutral.
COLOUR_LETTERS = {
    Language.ENGLISH: {WHITE: "w", BLACK: "b"},
    Language.GERMAN: {WHITE: "w", BLACK: "s"},
    Language.FRENCH: {WHITE: "b", BLACK: "n"},
}
TRAIT_LETTERS = {trait: TRAITS[trait].letters for trait in Trait}

_SQUARE, _LETTERS = "[a-h][1-8]", "(?:[A-Z][A-Z0-9]?|[1-3][4-7])"
_KIND = f"(?:{_LETTERS}(?:/{_LETTERS})?)"
_CHANGE = rf"=(?:[a-z]*{_KIND}|(?!dia)[a-z]+)"
_PASS = "..."
_ROLE_EXCHANGE = CONDITIONS["RoleExchange"].names
_EXCHANGED_ROLES = rf"(?:{'|'.join(_ROLE_EXCHANGE)})(?:\[[-<>=,A-Za-z1-8]+\])*"
# Popeye puts a space before it.
LONG_PASS = rf"{re.escape(_PASS)}(?:\[I[,a-h1-8]+\])?|{_EXCHANGED_ROLES}"
# Patterns are compiled when they are first used, for start-up counts.
_PROMOTION_FIRST = rf"\[({_SQUARE})=({_KIND})\]"
_KING_COMES_HOME = rf"\[[a-z]+{_KIND}{_SQUARE}->{_SQUARE}\]"
LONG_MOVE = (
    rf"(?:\[{_SQUARE}={_KIND}\])?"
    rf"(?:(?:\[[->A-Za-z1-8]+\]){{0,2}}0-0(?:-0)?"
    rf"|{_KIND}{_SQUARE}<->{_KIND}{_SQUARE}"
    rf"|(?:{_KING_COMES_HOME})?(?:[a-z]*{_KIND})?{_SQUARE}(?:[-*]{_SQUARE}){{1,3}}(?: ep\.)?"
    rf"(?:/[a-z]+{_KIND}{_SQUARE}-{_SQUARE})?)"
    rf"(?:{_CHANGE}|\[[-+<>=,./A-Za-z0-9]+\])*"
)
_ROUTE = (
    rf"(?:([a-z]*)({_KIND}))?({_SQUARE})(?:-({_SQUARE})(?=[-*]))?"
    rf"([-*])({_SQUARE})(?:-({_SQUARE}))?( ep\.)?"
)
_EXCHANGE = rf"({_KIND})({_SQUARE})<->({_KIND})({_SQUARE})"
_EFFECT = (
    rf"/(?P<side>[a-z])(?P<marks>[a-z]*)(?P<partner>{_KIND})(?P<left>{_SQUARE})-(?P<to>{_SQUARE})|"
    rf"\[(?P<swapped>{_KIND}|\.)(?P<one>{_SQUARE})<->(?P<with>{_KIND}|\.)(?P<two>{_SQUARE})|"
    rf"\[(?P<marker>[A-Z])(?P<places>{_SQUARE}(?:,{_SQUARE})*)\]|"
    rf"\[=(?P<turned>[wbsn])[a-z]*(?=[\]=])|"
    rf"(?P<close>\]|\[{_SQUARE}=\])|"  # under Anda, Popeye names a Kobul king who stays a king
    rf"(?P<change>{_CHANGE})|\[(?P<other>{_SQUARE})(?==)"
    rf"|\[(?P<sign>[-+]?)(?P<colour>[a-z])(?P<traits>[a-z]*)(?P<kind>{_KIND})(?P<square>{_SQUARE})"
    rf"(?:->(?:[a-z]*(?P<new>{_KIND}))?(?P<home>{_SQUARE})|(?P<under>->v))?"
)


def trait_letters(traits: Traits, language: Language = Language.ENGLISH) -> str:
    return "".join(TRAIT_LETTERS[trait][language] for trait in in_order(traits))


def man_letters(colour: Colour, kind: Kind, traits: Traits, language: Language) -> str:
    """A man with his colour, such as `wR` or `ncS`."""
    letter = COLOUR_LETTERS[language].get(colour, "n")
    return letter + trait_letters(traits, language) + kind.letters[language]


def mover_letters(move: Move, language: Language = Language.ENGLISH) -> str:
    """What stands before the first square: nothing for a plain pawn."""
    prefix = ("n" if move.neutral else "") + trait_letters(move.traits, language)
    return prefix + move.kind.letters[language] if prefix or move.kind is not PAWN else ""


def _change(effect: Effect, language: Language) -> str:
    traits = trait_letters(effect.traits, language)
    if effect.action is Action.RECOLOURED:
        return f"={COLOUR_LETTERS[language].get(effect.colour or NEUTRAL, 'n')}{traits[:1]}"
    letter = effect.kind.letters[language] if effect.kind else ""
    return f"={'n' if effect.colour else ''}{traits}{letter}"


def _reborn_letters(effect: Effect, language: Language) -> str:
    if not (effect.colour and effect.kind and effect.new_kind):
        return ""
    man = Piece(effect.colour, effect.kind, effect.traits).turned_into(effect.new_kind)
    neutral = "n" if man.colour is NEUTRAL else ""
    return neutral + trait_letters(man.traits, language) + man.kind.letters[language]


def _subject(move: Move) -> Square:
    """The square of which a bare `=Q` or `=w` speaks. In castling it is the rook's."""
    return move.castling.rook_squares(move.start)[1] if move.castling else move.target


def _may_change_next(effect: Effect) -> bool:
    """Would a mark in this effect's bracket be read as a change of its man?"""
    is_ghost = effect.action is Action.ADDED and Trait.UNCAPTURABLE in effect.traits
    return effect.action in (Action.ADDED, Action.REBORN) and not is_ghost


def _partner(effect: Effect | None) -> Square | None:
    """Where it has put a castling partner. A change that is written next is his."""
    return effect.square if effect and effect.action is Action.CASTLED else None


def write_effects(move: Move, language: Language = Language.ENGLISH) -> str:
    """Each man who is not the mover gets a bracket, and what happens to him next goes into it."""
    text, mover = "", _subject(move)
    subject, close, kings = mover, "", [move.target] if move.castling else []
    for before, effect in zip((None, *move.effects), move.effects, strict=False):
        square = SQUARE_NAMES[effect.square]
        match effect.action:
            case Action.MARKER_MOVED if before and before.action is Action.MARKER_MOVED:
                text = f"{text[:-1]},{square}]"
            case Action.MARKER_MOVED:
                text, subject, close = f"{text}{close}[{effect.marker}{square}]", mover, ""
            case Action.BECAME_MARKER:
                text += f"={effect.marker}"
            case Action.TRANSFORMED | Action.RECOLOURED if (
                _partner(before) == effect.square and not effect.bystander
            ):
                text += _change(effect, language)
            case Action.RECOLOURED | Action.TRANSFORMED | Action.MARKED:
                promotes = move.kind.is_pawn and effect.action is Action.TRANSFORMED
                own = (subject,) if promotes and close else (subject, mover, *kings)
                if effect.bystander or effect.square not in own:
                    text, subject, close = f"{text}{close}[{square}", effect.square, "]"
                elif effect.square != subject and before and _may_change_next(before):
                    text, subject, close = text + close, mover, ""
                text += _change(effect, language)
            case Action.CASTLED:
                assert effect.colour and effect.kind and effect.source is not None
                man = man_letters(effect.colour, effect.kind, effect.traits, language)
                text += f"/{man}{SQUARE_NAMES[effect.source]}-{square}"
            case Action.SWAPPED:
                assert effect.kind and effect.source is not None
                man = effect.kind.letters[language]
                other = (effect.new_kind or effect.kind).letters[language]
                pair = f"[{man}{square}<->{other}{SQUARE_NAMES[effect.source]}]"
                text, subject, close = text + close + pair, mover, ""
            case Action.ROLES_EXCHANGED:
                text += _ROLE_EXCHANGE[language]
            case Action.BURIED:
                assert effect.colour and effect.kind
                man = man_letters(effect.colour, effect.kind, effect.traits, language)
                text, subject, close = f"{text}{close}[+{man}{square}->v]", mover, ""
            case Action.ADDED | Action.REMOVED | Action.REBORN:
                assert effect.colour and effect.kind
                man = man_letters(effect.colour, effect.kind, effect.traits, language)
                if effect.source is None:
                    opening = f"{'+' if effect.action is Action.ADDED else '-'}{man}"
                else:
                    new = _reborn_letters(effect, language)
                    opening = f"{man}{SQUARE_NAMES[effect.source]}->{new}"
                    mover = effect.square if effect.source == mover else mover
                text, subject, close = f"{text}{close}[{opening}{square}", effect.square, "]"
            case _:
                assert_never(effect.action)
    return text + close


def write_squares(move: Move, capture: str = "*") -> str:
    """The route, such as `d1*b3`, `a2-d1*b3` or `f2*f5-f6`."""
    text = SQUARE_NAMES[move.origin] + ("" if move.via is None else f"-{SQUARE_NAMES[move.via]}")
    if move.capture_square is not None:
        return f"{text}{capture}{SQUARE_NAMES[move.capture_square]}-{SQUARE_NAMES[move.target]}"
    return f"{text}{capture if move.captures else '-'}{SQUARE_NAMES[move.target]}"


def _coming_home(move: Move, language: Language) -> str:
    """The rebirths that come before a castling, such as `[wKd4->e1]`."""
    men = (
        []
        if move.via is None
        else [(move.kind, move.origin, WHITE if move.via < 8 else BLACK, move.via)]
    )
    if move.rook and move.castling:
        men.append((move.partner or ROOK, *move.rook, move.castling.rook_squares(move.start)[0]))
    return "".join(
        f"[{man_letters(colour, kind, frozenset(), language)}"
        f"{SQUARE_NAMES[at]}->{SQUARE_NAMES[home]}]"
        for kind, at, colour, home in men
    )


@lru_cache(maxsize=1 << 14)
def write_move(move: Move, language: Language = Language.ENGLISH) -> str:
    """The move without its check mark, such as `g2*f1=B=w` or `Rh1*h2[+bPh7]`."""
    if move.castling:
        return _coming_home(move, language) + move.castling + write_effects(move, language)
    if move.shape is Shape.PASS:
        return ("" if ROLE_EXCHANGE in move.effects else _PASS) + write_effects(move, language)
    if move.shape is Shape.EXCHANGE:
        men = ((move.kind, move.origin), (move.partner or move.kind, move.target))
        ends = (kind.letters[language] + SQUARE_NAMES[square] for kind, square in men)
        return "<->".join(ends) + write_effects(move, language)
    if move.via is not None and any(it.action is Action.CASTLED for it in move.effects):
        at_home = move._replace(origin=move.via, via=None)
        return _coming_home(move, language) + write_move(at_home, language)
    route = mover_letters(move, language) + write_squares(move)
    return route + (" ep." if move.en_passant else "") + write_effects(move, language)


class _Unknown(Exception):
    """A letter that stands for nothing."""


def _kind(letters: str, language: Language) -> Kind:
    if kind := kind_lettered(letters, language):
        return kind
    raise _Unknown


def _traits(letters: str, language: Language) -> Traits:
    pattern = "".join(f"({it[language]}(?!es))?" for it in TRAIT_LETTERS.values())
    if not (found := re.fullmatch(pattern, letters)):
        raise _Unknown
    return frozenset(
        trait for trait, there in zip(TRAIT_LETTERS, found.groups(), strict=True) if there
    )


def _colour(letter: str, language: Language) -> Colour:
    colours = {"n": NEUTRAL} | {it: side for side, it in COLOUR_LETTERS[language].items()}
    if letter not in colours:
        raise _Unknown
    return colours[letter]


def _read_change(
    text: str, square: Square, language: Language, present: Traits = NO_TRAITS
) -> list[Effect]:
    """What follows one `=`."""
    found = re.fullmatch("([a-z]*)(.*)", text)
    assert found
    prefix, letters = found.groups()
    if text in LETTERED_MARKERS:
        return [Effect(Action.BECAME_MARKER, square, marker=text)]
    half = TRAIT_LETTERS[Trait.HALF_NEUTRAL][language][0]
    not_colours = ("n", *(TRAIT_LETTERS[it][language] for it in present))
    if letters and prefix in COLOUR_LETTERS[language].values() and prefix not in not_colours:
        # Up to version 4.61 a promotion and a change of colour were one mark: =bS.
        return _read_change(letters, square, language) + _read_change(prefix, square, language)
    neutral = NEUTRAL if prefix.startswith("n") else None
    if letters:
        traits = _traits(prefix.removeprefix("n"), language)
        return [Effect(Action.TRANSFORMED, square, neutral, _kind(letters, language), traits)]
    if prefix[0] in "wbsn" and prefix[1:] in ("", half):
        traits = frozenset([Trait.HALF_NEUTRAL] if prefix[1:] else [])
        return [Effect(Action.RECOLOURED, square, _colour(prefix[0], language), traits=traits)]
    return [
        Effect(Action.MARKED, square, neutral, traits=_traits(prefix.removeprefix("n"), language))
    ]


def _read_man(found: re.Match[str], language: Language) -> Effect:
    man = (
        _colour(found["colour"], language),
        _kind(found["kind"], language),
        _traits(found["traits"], language),
    )
    if bool(found["sign"]) == bool(found["home"]):
        raise _Unknown
    if found["sign"]:
        action = Action.ADDED if found["sign"] == "+" else Action.REMOVED
        action = Action.BURIED if found["under"] and action is Action.ADDED else action
        return Effect(action, SQUARES[found["square"]], *man)
    new_kind = _kind(found["new"], language) if found["new"] else None
    return Effect(Action.REBORN, SQUARES[found["home"]], *man, SQUARES[found["square"]], new_kind)


def _recolours_nobody(earlier: list[Effect], change: list[Effect]) -> bool:
    """Popeye writes `=I=w` and `[-wPb5=w]` for a volage pawn, though he is no longer there."""
    latest = {it.square: it.action for it in earlier if it.action is not Action.MARKER_MOVED}
    gone = (Action.BECAME_MARKER, Action.REMOVED)
    return all(it.action is Action.RECOLOURED and latest.get(it.square) in gone for it in change)


def _ends_with_ghost(effects: list[Effect], haunted: bool) -> bool:
    """In `[+buPa3=b]` it is the mover who changes, for a ghost comes back as he is."""
    added = (it for it in effects[-1:] if it.action is Action.ADDED)
    return any(haunted or Trait.UNCAPTURABLE in it.traits for it in added)


def _read_displacement(found: re.Match[str], language: Language) -> Effect:
    if found["swapped"]:
        # Popeye writes a dot for a king if the one who took his square has moved on as a hurdle.
        kind, other = (
            KING if it == "." else _kind(it, language) for it in (found["swapped"], found["with"])
        )
        return swapped(SQUARES[found["one"]], kind, SQUARES[found["two"]], other)
    colour, kind = _colour(found["side"], language), _kind(found["partner"], language)
    traits = _traits(found["marks"], language)
    return Effect(
        Action.CASTLED, SQUARES[found["to"]], colour, kind, traits, SQUARES[found["left"]]
    )


def _read_effects(
    text: str, mover: Square, language: Language, haunted: bool = False, present: Traits = NO_TRAITS
) -> tuple[Effect, ...]:
    effects: list[Effect] = []
    subject, at, once = mover, 0, False
    while at < len(text):
        found = re.compile(_EFFECT).match(text, at)
        if not found:
            raise _Unknown
        at = found.end()
        if letter := found["marker"]:
            if letter not in LETTERED_MARKERS:
                raise _Unknown
            places = sorted({SQUARES[name] for name in found["places"].split(",")})
            effects += (Effect(Action.MARKER_MOVED, it, marker=letter) for it in places)
        elif found["change"]:
            subject = mover if _ends_with_ghost(effects, haunted) and not once else subject
            change = _read_change(found["change"][1:], subject, language, present)
            if _recolours_nobody(effects, change):
                continue
            partner = _partner(effects[-1]) if effects and not once else None
            if partner is not None:
                change[0] = change[0]._replace(square=partner)
            effects += change
            if once and effects[-1].action is Action.RECOLOURED:
                effects[-1] = effects[-1]._replace(bystander=True)
            # In [h8=rB=b] it is the mover who turns black.
            subject, once = mover if once else subject, False
        elif found["turned"]:  # Anda: the mover's new colour, and then his traits
            effects.append(Effect(Action.RECOLOURED, mover, _colour(found["turned"], language)))
        elif found["partner"] or found["swapped"]:
            effects.append(_read_displacement(found, language))
        elif found["close"]:
            subject = mover
        elif found["other"]:
            subject, once = SQUARES[found["other"]], True
        else:
            effects.append(_read_man(found, language))
            subject, once = effects[-1].square, False
            mover = subject if effects[-1].source == mover else mover
            subject = mover if found["sign"] == "-" else subject  # as in [-wRh2=b]
    return tuple(effects)


def _read_castling(text: str, side: Colour, language: Language) -> tuple[Move, str]:
    before, _, after = text.partition(Castling.SHORT)
    castling, home = Castling.LONG if after.startswith("-0") else Castling.SHORT, KING_HOME[side]
    move = Move(KING, home, castling.king_target(home), castling=castling)
    for effect in _read_effects(before, home, language):
        if effect.source is None or effect.colour is None:
            raise _Unknown
        if effect.kind and effect.kind.is_royal:
            move = move._replace(kind=effect.kind, origin=effect.source, via=home)
        else:
            partner = None if effect.kind is ROOK else effect.kind
            move = move._replace(rook=(effect.source, effect.colour), partner=partner)
    if _coming_home(move, language) != re.sub(r"(\[[a-z])[a-z]+", r"\1", before):  # less traits
        raise _Unknown
    return move, after.removeprefix("-0")


def _read_route(text: str, side: Colour, language: Language) -> tuple[Move, str]:
    """The move without its effects, and their text."""
    if Castling.SHORT in text:
        return _read_castling(text, side, language)
    if found := re.match(_KING_COMES_HOME, text):
        move, rest = _read_route(text[found.end() :], side, language)
        (reborn,) = _read_effects(found[0], move.origin, language)
        if reborn.source is None or reborn.square != move.origin or not rest.startswith("/"):
            raise _Unknown
        return move._replace(origin=reborn.source, via=move.origin), rest
    if text.startswith(_PASS):
        return PASS, text.removeprefix(_PASS)
    if found := re.match(_EXCHANGE, text):
        kind, ends = _kind(found[1], language), (SQUARES[found[2]], SQUARES[found[4]])
        partner = None if found[3] == found[1] else _kind(found[3], language)
        return Move(kind, *ends, shape=Shape.EXCHANGE, partner=partner), text[found.end() :]
    if not (found := re.match(_ROUTE, text)):
        raise _Unknown
    prefix, letters, origin, via, sign, square, further, en_passant = found.groups("")
    if further and sign != "*":
        raise _Unknown
    move = Move(
        _kind(letters, language) if letters else PAWN,
        SQUARES[origin],
        SQUARES[further or square],
        prefix.startswith("n"),
        sign == "*",
        bool(en_passant),
        traits=_traits(prefix.removeprefix("n"), language),
        capture_square=SQUARES[square] if further else None,
        via=SQUARES[via] if via else None,
    )
    return move, text[found.end() :]


def _with_unwritten(move: Move, effects: tuple[Effect, ...], side: Colour) -> tuple[Effect, ...]:
    """Popeye does not write that a kamikaze leaves under Circe.

    And it shows a half-neutral chameleon's promotion in the colour that he has only afterwards,
    as it does a promotion that follows a loss under Breton.
    """
    changes = (Action.TRANSFORMED, Action.MARKED)
    own = tuple(takewhile(lambda it: it.action in changes and it.square == move.target, effects))
    later = effects[len(own) :]
    if {Trait.HALF_NEUTRAL, Trait.CHAMELEON} <= move.traits:
        own = tuple(it._replace(colour=NEUTRAL if move.neutral else None) for it in own)
    turns = any(it.action is Action.RECOLOURED and it.square == move.target for it in later[1:])
    if turns and move.kind.is_pawn and (later[0].action is Action.REMOVED or later[0].bystander):
        promoted = (it for it in later if it.action in changes and it.square == move.target)
        first, colour = next(promoted, None), NEUTRAL if move.neutral else None
        later = tuple(it._replace(colour=colour) if it is first else it for it in later)
    goes = any(it.action in (Action.REMOVED, Action.REBORN) for it in later)
    if move.captures and Trait.KAMIKAZE in move.traits and not goes:
        kind = [move.kind, *(it.kind for it in own if it.kind)][-1]
        owner, traits = NEUTRAL if move.neutral else side, own[-1].traits if own else move.traits
        own += (Effect(Action.REMOVED, move.target, owner, kind, traits),)
    return own + later


def _with_rook_changed_first(castling: Move, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """Popeye writes a castling rook's new kind into the bracket of a king who is sent on."""
    if [it.action for it in effects[:2]] != [Action.REBORN, Action.TRANSFORMED]:
        return effects
    sent, change, *later = effects
    if sent.source != castling.target or change.square != sent.square:
        return effects
    return (change._replace(square=_subject(castling)), sent, *later)


def _as_present(traits: Traits, present: Traits, language: Language) -> Traits:
    """Where one letter stands for two traits, it means the one that the problem has."""
    by_letter = {TRAIT_LETTERS[it][language]: it for it in in_order(present)}
    return frozenset(
        it if it in present else by_letter.get(TRAIT_LETTERS[it][language], it) for it in traits
    )


@lru_cache(maxsize=1 << 14)
def read_move(
    text: str,
    side: Colour,
    checks: bool,
    language: Language,
    present: Traits = NO_TRAITS,
    haunted: bool = False,
) -> Move | None:
    """The move that a match of `LONG_MOVE` claims, legal or not. None if a letter is unknown.

    If `haunted`, whoever appears on the board does so unchanged.
    """
    try:
        if (word := text.partition("[")[0]) in _ROLE_EXCHANGE:
            later = _read_effects(text.removeprefix(word), PASS.target, language)
            return PASS._replace(checks=checks, effects=(ROLE_EXCHANGE, *later))
        first = re.match(_PROMOTION_FIRST, text)
        move, rest = _read_route(text[first.end() :] if first else text, side, language)
        effects = _read_effects(rest, _subject(move), language, haunted, present)
        if present & HOPPER_TRAITS:
            lettered = {TRAIT_LETTERS[trait][language]: trait for trait in present & HOPPER_TRAITS}
            colours = COLOUR_LETTERS[language].items()
            alike = {side: lettered[letter] for side, letter in colours if letter in lettered}
            effects = with_promotions_in_order(move, effects, alike)
        if first:  # a promotion before the move is its first effect, and the mover is still a pawn
            square, kind = SQUARES[first[1]], _kind(first[2], language)
            if square == move.origin and kind is move.kind:
                move, square = move._replace(kind=PAWN), move.target
            effects = (Effect(Action.TRANSFORMED, square, kind=kind), *effects)
    except _Unknown:
        return None
    if present:
        move = move._replace(traits=_as_present(move.traits, present, language))
        effects = tuple(
            it._replace(traits=_as_present(it.traits, present, language)) for it in effects
        )
    if move.castling:  # only a half-neutral king changes with his castling
        kings = (it.action is Action.RECOLOURED and it.traits for it in effects)
        effects = tuple(
            it._replace(square=move.target) if king else it
            for it, king in zip(effects, kings, strict=True)
        )
        effects = _with_rook_changed_first(move, effects)
    return move._replace(checks=checks).with_effects(_with_unwritten(move, effects, side))
