"""Battle play as a tree. The search knows what is true; this shows what Popeye would."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import Generic

from andernach.model.moves import Action, Move
from andernach.model.pieces import Trait
from andernach.model.readings import Reading
from andernach.model.rule_row import Guarantee
from andernach.model.stipulation import Finale
from andernach.problems.play import Branch, Ending, PartSolution, Play
from andernach.problems.problem import Part
from andernach.referee.rules import is_check
from andernach.search.protocol import FirstMoves, Found, Search, State, Stopped
from andernach.search.threats import NO_THREATS, Threats, known_as


def _ordered(moves: Iterable[Move]) -> list[Move]:
    return sorted(moves, key=lambda move: move.order)


class TreeBuilder(Generic[State]):
    """Lengths count the attacker's moves still to come. `grown` hears of each branch made."""

    def __init__(self, part: Part, search: Search[State], grown: Callable[[], None]) -> None:
        self._part, self._search, self._grown = part, search, grown
        self._options, self._finale = part.options, part.stipulation.finale
        self._is_self = part.stipulation.is_self_play
        # Then no two moves of a position have the same squares.
        self._is_plain = Guarantee.ORTHODOX_BUT_FOR_COLOUR in part.rules.guarantees
        self._first_moves: dict[Move, Branch] = {}
        self._refuting: Counter[tuple[int, int]] = Counter()
        self._obligations: list[Move] = []
        self._short_keys: tuple[Move, ...] = ()
        self._set_play: tuple[Branch, ...] = ()
        self._found: Found | None = None
        self._wanted: int | None = None

    def result(self) -> PartSolution:
        """What `run` has found, also if it was stopped. Tries come before keys."""
        tree = [self._first_moves[move] for move in _ordered(self._first_moves)]
        tree.sort(key=lambda branch: not branch.refutations)
        play = Play(
            tree=tuple(tree), obligations=tuple(self._obligations), short_keys=self._short_keys
        )
        return PartSolution(self._part, play, Play(tree=self._set_play))

    def run(self, found: Found | None = None, wanted: int | None = None) -> None:
        self._found, self._wanted = found, wanted
        part = self._part
        phases = (
            (part.is_possible, self._play, part.start),
            (part.has_set_play, self._set, part.passed_start),
        )
        for is_asked, phase, start in reversed(phases) if found else phases:
            if is_asked:
                phase(self._search.enter(start), part.stipulation.moves)

    def _tell(self, play: Play) -> None:
        if self._found and not play.is_empty:
            self._found(PartSolution(self._part, play))

    def _admits_pass(self, idle: State) -> bool:
        """`Threat` binds the pass before set play as it does a first move: a check is enough."""
        part, search = self._part, self._search
        threat = part.restriction.threat
        if not threat or is_check(part.passed_start, part.passed_start.turn, part.rules):
            return True
        return bool(search.attacks(search.passed(idle), threat))

    def _set(self, idle: State, length: int) -> None:
        if not self._admits_pass(idle):
            return
        left = 0 if self._obliged(idle) else length - 1
        if self._options.no_short_variations:  # as after a short key, the longest lines are shown
            left = next((it for it in range(1, left) if self._search.holds(idle, it)), left)
        self._set_play = self._defences(idle, left, NO_THREATS, [])
        if self._found:
            self._found(PartSolution(self._part, set_play=Play(tree=self._set_play)))

    def _play(self, start: State, length: int) -> None:
        search = self._search
        if self._part.schedule.obligation:
            self._obligations = _ordered(search.goal_moves(start))
            self._tell(Play(obligations=tuple(self._obligations)))
        keys: dict[Move, int] = {}  # each with the fewest moves that it needs
        try:
            for shorter in self._lengths(length):  # each length leaves hints for the next
                keys = dict.fromkeys(self._keys(start, shorter), shorter) | keys
                self._short_keys = tuple(_ordered(key for key in keys if keys[key] < length))
                if self._has_enough():
                    raise Stopped(Ending.SOLUTION_LIMIT)
        except Stopped as stop:
            self._add_keys(start, stop.found)
            raise
        tries = self._options.defences and self._shows_refutations()
        moves = search.moves(start) if tries and not self._obligations else _ordered(keys)
        for move in sorted(moves, key=keys.__contains__) if self._found else moves:  # tries first
            after = search.play(start, move)
            if self._is_retracted(start, move, after):
                continue
            if move not in keys and self._finale is not Finale.OWN and self._ends_by_goal(after):
                continue
            refutations = [] if move in keys else self._refutations(after, length - 1)
            if self._options.no_checking_tries and move.checks and len(refutations) == 1:
                continue
            if move in keys or refutations:
                branch = self._first_moves.get(move, Branch(move))
                if self._options.variation:
                    branch = self._attack(after, move, keys.get(move, length) - 1, refutations)
                shown = tuple(self._refutation(after, defence) for defence in refutations)
                self._first_moves[move] = branch._replace(refutations=shown)
                self._tell(Play(tree=(self._first_moves[move],)))

    def _ends_by_goal(self, after: State) -> bool:
        """After a move of the side that is not to reach it."""
        return self._options.goal_is_end and self._search.at_goal(after)

    def _has_enough(self) -> bool:
        return self._wanted is not None and self.result().count >= self._wanted

    def _keys(self, start: State, length: int) -> list[Move]:
        if self._wanted:
            attacks = self._search.attacks(start, length, FirstMoves(wanted=self._wanted))
            keys = self._add_keys(start, attacks)
            if self._has_enough() or not attacks:  # else there may be more: not each one counts
                return keys
        return self._add_keys(start, self._search.attacks(start, length))

    def _add_keys(self, start: State, moves: Iterable[Move]) -> list[Move]:
        played = {move: self._search.play(start, move) for move in moves}
        keys = [
            move for move, after in played.items() if not self._is_retracted(start, move, after)
        ]
        self._first_moves |= {
            key: Branch(key, reaches_goal=self._ends(played[key], self._part.stipulation.moves - 1))
            for key in keys
        }
        return keys

    def _is_retracted(self, start: State, move: Move, after: State) -> bool:
        """Popeye shows no first move of a neutral piece that the defender can simply take back."""
        search, readings = self._search, self._part.rules.readings
        if not move.neutral or Reading.NEUTRAL_RETRACTION_REFUTES not in readings:
            return False
        stipulation = self._part.stipulation
        if stipulation.exact or self._ends(after, stipulation.moves - 1):
            return False
        has_effects = any(it.action is not Action.MARKER_MOVED for it in move.effects)
        if has_effects or Trait.CHAMELEON in move.traits:
            return False
        replies = self._obliged(after) or search.moves(after)
        back = (it for it in replies if it.target == move.origin and it.neutral)

        def lasting(state: State) -> Hashable:
            """En passant is not counted, nor what else a rule keeps of the last move."""
            return search.key(search.passed(search.passed(state)))

        return any(lasting(search.play(after, it)) == lasting(start) for it in back)

    def _is_admitted(self, after: State) -> bool:
        """Does a first move keep to the restrictions?"""
        admits = self._part.schedule.admits
        return admits is None or self._search.succeeds(after, admits)

    def _shows_refutations(self) -> bool:
        return self._part.stipulation.moves > 1 or self._is_self

    def _lengths(self, length: int) -> range:
        return range(max(1, length) if self._part.stipulation.exact else 1, length + 1)

    def _may_end(self, length: int) -> bool:
        """With `length` attacks still to come."""
        return length == 0 or not self._part.stipulation.exact

    def _ends(self, after: State, length: int) -> bool:
        """Has an attack, with `length` more to come, ended the play?"""
        return self._part.schedule.attacks[length].may_end and self._search.at_goal(after)

    def _refutation(self, state: State, move: Move) -> Branch:
        """In reflex play, with the mates that it binds the attacker to give."""
        search, after = self._search, self._search.play(state, move)
        bound = search.goal_moves(after) if self._finale is Finale.REFLEX else []
        mates = tuple(Branch(mate, reaches_goal=True) for mate in _ordered(bound))
        return Branch(move, mates, reaches_goal=self._is_self and search.at_goal(after))

    def _refutations(self, state: State, length: int) -> list[Move]:
        """The refutations; none if there are more than the options allow."""
        search = self._search
        found: list[Move] = []
        moves = search.moves(state) if self._is_admitted(state) else []
        for move in sorted(moves, key=self._likelihood, reverse=True):
            if all(self._refutes(state, it, length) for it in self._part.variants(move, moves)):
                found.append(move)
                self._refuting[move.origin, move.target] += 1
                if len(set(map(self._part.own_part, found))) > self._options.defences:
                    return []
        return _ordered(found)

    def _refutes(self, state: State, move: Move, length: int) -> bool:
        after = self._search.play(state, move)
        if self._is_self and self._search.at_goal(after):
            return not self._may_end(length)
        if self._finale is Finale.OWN and self._ends_by_goal(after):
            return True
        return not self._shortest(after, length)[0]

    def _likelihood(self, move: Move) -> tuple[int, bool, bool]:
        """Most first moves have many refutations, and the same ones. Checks are quick to judge."""
        return self._refuting[move.origin, move.target], move.checks, move.captures

    def _shortest(self, state: State, length: int) -> tuple[list[Move], int]:
        """The quickest attacks that succeed, and their length."""
        for shortest in self._lengths(length):
            if attacks := self._search.attacks(state, shortest):
                return _ordered(attacks), shortest
        return [], 0

    def _attacks(self, state: State, moves: list[Move], length: int) -> tuple[Branch, ...]:
        play = self._search.play
        return tuple(self._attack(play(state, move), move, length - 1, []) for move in moves)

    def _attack(self, after: State, move: Move, length: int, refutations: list[Move]) -> Branch:
        self._grown()
        if self._ends(after, length):
            return Branch(move, reaches_goal=True)
        threats, zugzwang, replies = self._continuation(after, move.checks, length, refutations)
        return Branch(move, replies, threats, zugzwang)

    def _continuation(
        self, after: State, checks: bool, length: int, refutations: list[Move]
    ) -> tuple[tuple[Branch, ...], bool, tuple[Branch, ...]]:
        """What follows an attack: its threats, whether it is zugzwang, and the defences."""
        search = self._search
        threatless = self._options.no_threat or not (
            self._options.variation or self._options.post_key_play
        )
        goes_on = self._is_self and self._is_after_key(length)
        if checks or threatless or length == 0 or (not goes_on and self._is_decided(after)):
            return (), False, self._defences(after, length, NO_THREATS, refutations)
        idle = search.passed(after)
        threats, threat_length = self._shortest(idle, length)
        shown = self._attacks(idle, threats, threat_length)
        others = search.moves(idle) if threats and not self._is_plain else []
        moves = [*dict.fromkeys([*others, *threats])]  # one that mates himself is no move
        names = known_as(moves, chosen := self._part.rules.chosen_actions)
        reach_goal = all(it.reaches_goal for it in shown)
        pending = Threats([names[it] for it in threats], threat_length, reach_goal, chosen)
        return shown, not shown, self._defences(after, length, pending, refutations)

    def _is_decided(self, after: State) -> bool:
        """Must the defender reach the goal at once?"""
        early = self._finale is not Finale.OWN and not self._part.stipulation.exact
        return early and not self._ends(after, 0) and self._search.holds(after, 0)

    def _obliged(self, state: State, length: int = 0) -> list[Move]:
        """In reflex play, the mates that the defender is bound to give."""
        reflex = self._part.stipulation.binds_defender
        return self._search.goal_moves(state) if reflex and self._may_end(length) else []

    def _defences(
        self, state: State, length: int, threats: Threats, omit: list[Move]
    ) -> tuple[Branch, ...]:
        search = self._search
        if obliged := self._obliged(state, length):
            return tuple(Branch(move, reaches_goal=True) for move in _ordered(obliged))
        shown: list[Branch] = []
        moves = _ordered(search.moves(state))
        finals = set(search.goal_moves(state)) if self._is_self else set()
        ranks_own_goal = self._ranks_own_goal(length)
        hides_own_goal = ranks_own_goal and not self._holds_sooner(state, length)
        # Where the attacker reaches the goal at once after any other defence, none is short.
        is_level = ranks_own_goal and length == 1 and not hides_own_goal
        shows_short = is_level or not self._options.no_short_variations
        for move in moves:
            after = search.play(state, move)
            if move in finals:
                forced = len(finals) == len(moves) and not self._is_after_key(length)
                short = self._options.mates_in_1 and shows_short
                wanted = short or forced or length == 0
                if wanted and self._may_end(length):
                    shown.append(Branch(move, reaches_goal=True))
            elif self._finale is Finale.OWN and self._ends_by_goal(after):
                continue
            elif move not in omit and (not threats.names or self._parries(after, threats)):
                attacks, shortest = self._shortest(after, length)
                if self._options.no_short_variations and shortest < length:
                    continue
                if hides_own_goal and attacks and self._wins_sooner(after, length):
                    continue
                if attacks and shortest >= threats.length:  # worse than idling is no defence
                    shown.append(Branch(move, self._attacks(after, attacks, shortest)))
        return tuple(shown)

    def _ranks_own_goal(self, length: int) -> bool:
        """Is the attacker's own goal a short variation, beside a defence that lasts longer?"""
        options = self._options
        applies = options.no_short_variations and options.quodlibet and self._is_self
        return applies and length > 0 and not self._is_after_key(length)

    def _wins_sooner(self, state: State, length: int) -> bool:
        """Can the attacker win in `length` moves, with no move of the defender's after the last?"""
        search = self._search
        afters = (search.play(state, move) for move in search.attacks(state, length))
        return any(
            self._ends(after, length - 1) or (length > 1 and self._holds_sooner(after, length - 1))
            for after in afters
        )

    def _holds_sooner(self, state: State, length: int) -> bool:
        """`_wins_sooner`, after each defence that does not itself reach the goal."""
        search = self._search
        finals = set(search.goal_moves(state))
        defences = (move for move in search.moves(state) if move not in finals)
        return all(self._wins_sooner(search.play(state, move), length) for move in defences)

    def _is_after_key(self, length: int) -> bool:
        """Is it the diagram of `PostKeyPlay`? There a goal that comes too soon is not shown."""
        return self._options.post_key_play and length == self._part.stipulation.moves - 1

    def _parries(self, state: State, threats: Threats) -> bool:
        """Does at least one of the threats no longer work?"""
        search, length = self._search, threats.length
        quick = (
            length == 1 or self._finale is Finale.REFLEX
        )  # else other attacks are dear to refute
        attacks = set(search.attacks(state, length)) if quick else set()

        def works(move: Move) -> bool:
            if threats.reach_goal and self._options.quodlibet and self._is_self:
                # To force the goal takes longer.
                return self._ends(search.play(state, move), 0)
            return move in attacks if quick else search.holds(search.play(state, move), length - 1)

        legal = [] if quick and self._is_plain else search.moves(state)
        return not threats.stand({*legal, *attacks}, works)  # one that mates himself is no move
