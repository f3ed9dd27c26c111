# One thread's search. It holds structs of the other files, and so comes last.

cdef struct Search:
    Game game               # first: see count_cut
    Table* table
    void* owner             # the Searcher, for the calls back into Python
    Bits query
    Bits nodes
    Bits work               # moves made and judged, roughly: see runtime/clock.py
    Bits next_tick         # the work at which the clock is next looked at
    Bits fired[64]          # how often each pruning rule has cut, by its BOUND_ number
    Bits stores
    bint stopped
    bint is_searching       # a query is under way, and its moves are not yet being described
    bint shares             # other threads are at the same query
    bint leads              # this thread answers the query; the others only fill the table
    Codes top               # the free end of the move stack
    Code killers[MAX_PLIES][2]
    Code attack_killers[MAX_PLIES]
    Code replies[4096]
    Bits keys[2 * MAX_MOVES]    # scratch for rank_defences and open_steps
    FirstMoveLog first_moves
    BattleState battle
    LineState line
    ProofState proof
    Codes stack
ctypedef Search* SearchRef
