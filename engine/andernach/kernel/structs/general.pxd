# What the general move generator works with.

cdef enum:
    BOUND_NEEDS = 48
    BOUND_SPARE_MOVES = 49  # selfmate with any men: a quiet move leaves a reply that does not check
    BOUND_EVASIONS = 50     # in check, only the moves that may end it are listed
    BOUND_RETRACE = 51      # a neutral man's quiet move can be taken back
    MOST_STEP_NEEDS = 3
    MOST_SPARE_FLIGHTS = 3
    MOST_SPARE_STEPS = 2

cdef struct RouteList:
    Code codes[1024]

cdef struct Watch:          # see watch_square
    int square
    Bits occupied
    Bits leaving
    Bits entering
ctypedef Watch* WatchRef

cdef struct Unguarded:          # see meeting_needs
    int count
    bint checks             # the first watch is on the king
    int king
    Bits unseen             # flights that have not been looked at
    Bits steppers           # men likewise, in a stalemate
    int steps               # the last so many watches are of their steps
    Bits others
    Bits neutrals           # the men whom the other side is free to move back
    Watch watches[9 + MOST_STEP_NEEDS]
ctypedef Unguarded* UnguardedRef

cdef struct Evasions:       # see rules/evasions.py
    Bits movers             # any move of these men may end the check
    Bits quiet_to           # another man must go to one of these squares,
    Bits victims            # or take one of these men
ctypedef Evasions* EvasionsRef

cdef struct Spare:          # see rules/forcing.py
    int origin
    int target
    Watch watch
ctypedef Spare* SpareRef

cdef struct Spares:
    int count
    Watch exposure          # of the attacker's king
    int fragile             # the first so many are lost if the defender's king is attacked
    Watch check             # on him, for those
    Spare moves[MOST_SPARE_FLIGHTS + MOST_SPARE_STEPS]
ctypedef Spares* SparesRef

ctypedef Bool (*Wanted)(Turn* t) noexcept nogil

cdef struct Listing:        # legal moves while they are being listed
    Codes out
    Codes end
    Bits safe               # a plain route to one of these squares is known to be legal
    bint legal_only
    bint defers             # a bare step is listed without being made: see `begin_candidates`
    bint sifts              # a bare step is not made if the attacks tell whether it is legal
    bint routes_only        # each allowed route is listed once, whatever its result would be
    bint skips_pass
    Hook* rating            # null, or one of Game.route_ratings: no route under `best` is listed
    int best
    Bits mated              # 0, or the king whom the moves must mate: see `may_mate`
    Wanted wanted           # null, or a further test. Of the turn it may read only the boards
    Turn turn
    Board after
ctypedef Listing* ListingRef
