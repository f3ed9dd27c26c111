# Numbers, the board and the rules of the game. The other files build on this one.

from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memcpy, memset

ctypedef uint64_t Bits
ctypedef uint32_t Code      # a move: see board/move_code.py
ctypedef int Int
ctypedef bint Bool
ctypedef int Man            # kind | colour << 8 | marks << 16; 0 is nobody
ctypedef Bits* BitsRef
ctypedef Code* Codes
ctypedef int* Scores

cdef extern from "native.h" nogil:
    const Bits EVERYWHERE
    const size_t SIMPLE_BYTES
    void copy_board(void* target, void* source)
    Bits bit(int square)
    int popcount(Bits squares)
    int first(Bits squares)
    int last(Bits squares)
    Bits shared_get(Bits* word)
    void shared_set(Bits* word, Bits value)
    void prefetch(void* address)
    void* allocate_pages(size_t size)
    void free_pages(void* start, size_t size)
    void prefer_huge_pages(void* start, size_t size)
    void detect_processor()

cdef enum:
    # A problem's fairy kinds are numbered from FAIRY on, and share a bitboard.
    PAWN = 1
    KNIGHT = 2
    BISHOP = 3
    ROOK = 4
    QUEEN = 5
    KING = 6
    FAIRY = 7
    MAX_KINDS = 96
    # Colours
    NEUTRAL = 2
    # Genres
    DIRECT = 0
    SELF = 1
    REFLEX = 2
    SEMI_REFLEX = 3
    HELP = 4
    HELP_SELF = 5
    SERIES_HELP = 6
    SERIES_DIRECT = 7
    SERIES_SELF = 8
    PROOF_GAME = 9
    # Sizes
    MAX_PLIES = 256
    MAX_MOVES = 8192        # a search that meets more in one position gives up
    MAX_HOOKS = 24
    MAX_SLOTS = 25          # model/memory.py has the limit; CLOSED always has a place
    MAX_NOTES = 160
    MOST_CHOICES = 2048     # of one route: see board/move_code.py
    FAR = 1000

cdef struct Board:
    Bits side[2]            # the men that each side may move: a neutral is in both
    Bits kind[8]            # kind[0] is scratch
    Bits key                # Zobrist hashes of the men
    Bits lock
    Bits unmoved            # the kings and rooks that may still castle
    int turn
    int passant             # 0 unless a pawn may be taken en passant
    uint8_t on[64]          # the kind on each square
    # A simple game neither copies nor reads the rest. There `passant` is a square; else see rules/turn.py.
    Bits royal
    uint16_t marks[64]      # each man's traits and slots
    Bits slots[MAX_SLOTS]   # what the rules remember: see board/state.py
ctypedef Board* BoardRef

cdef struct Slider:
    Bits mask
    Bits magic
    int shift
    int offset
ctypedef Slider* SliderRef

cdef struct Geometry:
    Bits pawn[2][64]        # attacks, by colour
    Bits pawn_sources[2][64]    # the squares from which a pawn attacks this one
    Bits empty[7][64]       # an officer's or king's attacks on an empty board
    Bits between[64][64]
    Bits line[64][64]       # the whole line through two squares
    Bits within[7][8][64]   # by kind: the squares at most so many moves away, on an empty board
    Bits pawn_within[2][2][8][64]   # by colour, and by whether it may capture
    Bits posts[7][64]       # the squares from which a kind can attack a king's field
    Bits zobrist[3][MAX_KINDS][64][2]
    int logarithm[256]      # 16 times the binary logarithm of one more than the index
    Slider rook[64]
    Slider bishop[64]
    Bits slides[107648]

cdef enum:
    ROYAL = 1 << 16         # the one mark with a fixed place: see Setup.trait_mark
    CLOSED = 0              # the slot of the closed squares
    # The sorts of route
    PLAIN = 0               # its third square is the hurdle, if that matters, else the target
    ASIDE = 1               # the third square is the victim's
    EN_PASSANT = 2          # likewise
    SPECIAL = 3             # a king's castling, or a pawn's double step from the third square
    EXCHANGE = 4            # the men on its two squares change places
    PASS = 5                # nobody moves
    NOWHERE = -1
    FROM_ENEMIES = 1        # Walk.borrows
    FROM_FRIENDS = 2
    # Effects, numbered as model.moves.Action
    ADDED = 0
    REMOVED = 1
    REBORN = 2
    RECOLOURED = 3
    TRANSFORMED = 4
    MARKED = 5
    MARKER_MOVED = 6
    BECAME_MARKER = 7
    BURIED = 8
    CASTLED = 9
    SWAPPED = 10
    ROLES_EXCHANGED = 11
    # Phases. Each is named after its method in referee/phases.py, and says which function it calls.
    MAY_ACT = 0             # test, of the man on the square `code`
    ROUTES = 1              # routes; and squares, if it can name the men whom it may reroute to take
                            # on a square, or with NOWHERE on any
    ROUTE_EXISTS = 2        # test
    ROUTE_ALLOWED = 3       # test; and squares, if it can name at least a man's allowed quiet targets
    CONTINUATIONS = 4       # continuations
    LEAVES = 5              # step
    PROMOTED = 6            # step, on `subject`
    ARRIVES = 7             # step
    FOLLOWS = 8             # step
    RESULT_LEGAL = 9        # step
    PLAYABLE = 10           # step
    MERIT = 11              # test: only the legal moves that it rates highest remain
    EXPOSED = 12            # squares
    EXCUSES_MATE = 13       # test
    CASTLINGS = 14          # continuations, of no code
    VICTIM_REBORN = 15      # step, on `subject`, who came from `source`
    DOUBLE_STEPPED = 16     # step, once a pawn can be taken en passant
    FURTHER_MOVES = 17      # continuations, of no code: exchanges, and a pass
    PASSES = 18             # step
    OTHER_PROMOTION = 19    # step, on `subject`
    CHECK = 20              # test: 1 if the side is in check, 0 if not, or NO_SAY
    CROSSING = 21           # test, of a castling king's first step: it may change the board's slots
    EXCHANGES = 22          # step
    MATE_COUNTS = 23        # test, of a side that is in check and has no move
    DEPARTS = 24            # step
    IMMOBILE = 25           # test, in place of asking whether the side has no legal move
    EVENTFUL = 26           # squares: see rules/foresight.py. The referee has no such phase
    FATES = 27              # fate, or none: see rules/fates.py. Nor has it this one
    REBIRTH_ALLOWED = 28    # step, on `subject`, which is still empty
    PHASES = 29
    NO_SAY = -1
    # What may befall a man, and the other things that a FATES hook may declare
    WHEN_QUIET = 0
    WHEN_CAPTURING = 1
    WHEN_CAPTURED = 2
    MAY_RECOLOUR = 1        # any man, in any move; or a side may move the other's men
    MAY_REMOVE = 2          # one more man, for each capture
    MAY_SEND_CAPTURER = 4   # he leaves his victim's square again
    MAY_TRANSFORM = 8       # any man may change his kind, in any move
    MAY_CASTLE_FREELY = 16  # a king may castle from any square, with any rook
    MAY_PLACE = 32          # men may be added, and a mover may end on any square
    MAY_ONLY_REFILL = 64    # with that: it does no more than add a man on the mover's origin
    CHANGES_TWO_SQUARES = 128       # it acts only on a move's origin and target
    REROUTES_ONLY_KINGS = 256       # its one ROUTES hook only lends the game's walks to royal men
    REROUTES_ONLY_CAPTURES = 512    # or it leaves quiet moves alone
    FATE_OF_VICTIMS = 1024  # `fate` is asked of victims, and not of movers

cdef struct Leg:            # one way for a walk from one square
    Bits clear              # these squares must be empty,
    Bits full               # these occupied,
    Bits counted            # and of these exactly `count`
    Bits path               # none of these may be closed
    uint16_t next           # another leg from here with the same victim, or 0
    uint8_t count
    uint8_t target
    uint8_t victim          # where it captures
    uint8_t moves
    uint8_t captures
    uint8_t double_step
    uint8_t en_passant      # it also takes a pawn who has just crossed `victim`
ctypedef Leg* LegRef

cdef struct Walk:           # the first index is the side, masked by `sided`
    int sided               # 1 if Black has other moves than White
    bint is_pawn
    int reborn_as           # the orthodox kind whose home squares it has, or FAIRY
    bint takes_en_passant
    bint taken_en_passant
    Bits promotes_on[2]     # by side, unmasked
    Bits promoting          # the two together
    int promotion_count     # 0 unless it has other promotions than the game's
    uint8_t promotions[MAX_KINDS]
    bint untabled           # the tables only say where it might go
    bint over_enemies       # its hurdle must be one
    int borrows             # 0, or FROM_ENEMIES or FROM_FRIENDS
    Walk* lent              # null, or the walk as a borrower has it, if that differs
    Bits turning            # a wanderer begins again from these squares
    bint wanders_far        # as a nightrider, and not as a knight
    bint straight           # it rides as a rook
    bint diagonal
    bint captures_aside
    bint retraces           # each quiet move can be taken back at once, by either side
    bint bent               # a knight's move in two steps
    int leg_count
    Leg* legs
    uint16_t starts[2][65]
    Bits leaps[64]
    Bits slides[64]
    Bits sight[2][64]       # where it might capture from a square
    Bits landings[2][64]    # where it might land
    Bits sources[2][64]     # from where it might capture on a square
    uint16_t aimed[2][64][64]   # by origin and victim: the first leg, or 0
ctypedef Walk* WalkRef

cdef struct Note:           # an effect
    int action
    int square
    Man man                 # as he is afterwards; if he is reborn or removed, before
    int other               # the square from which he is reborn, the trait that acts, or a slot
    int kind                # as which he is reborn; if he is recoloured, 1 for a bystander
ctypedef Note* NoteRef

cdef struct Log:
    int count
    Note notes[MAX_NOTES]
ctypedef Log* LogRef

cdef struct Turn:           # a move while it is being made
    Game* game
    Board* before
    Board* after
    Log* log                # null, unless the move is being described
    Code code
    int side
    int origin
    int target
    int capture             # this and the next five may be NOWHERE
    int at                  # where the mover is now
    int rook                # where a castling rook has arrived
    int victim_at           # where the victim has been reborn
    int via
    int subject
    int source
    int hurdle_at           # where a hurdle who must move has arrived: only his rule sets it
    int hurdle_from         # where he stood
    Man piece
    Man victim
    bint victim_returns     # he has been reborn, or waits to be
    bint refused            # a rule has ruled out the promotion that was chosen
    Bits judged_key         # 0, or the position for which a rule has found `judged_squares`,
    Bits judged_lock        # kept so that it need not find them again for each choice
    Bits judged_squares
    int choices             # see `choose`
    int chosen
    int weight
    int next_choices
    int own_weight          # 0, or the weight from which the choices are the opponent's
ctypedef Turn* TurnRef

ctypedef int (*Test)(Hook* hook, Board* b, int side, Code code) noexcept nogil
ctypedef Bool (*Step)(Hook* hook, Turn* t) noexcept nogil
ctypedef Codes (*RouteMaker)(Hook* hook, Board* b, Codes out, RouteQuery* query) noexcept nogil
ctypedef Codes (*Continuations)(Hook* hook, Board* b, Codes out, Code code) noexcept nogil
ctypedef Bits (*Squares)(Hook* hook, Board* b, int side, int square) noexcept nogil
ctypedef void (*Fate)(Hook* hook, int event, int side, int kind, int square, Bits* out) noexcept nogil

cdef struct RouteQuery:           # which of one man's routes are wanted
    int origin
    int side
    Bits quiet_to
    Bits victims
    bint own_stepper        # also en passant of a pawn of his own side
    int lent                # 0, or the walk that an earlier rule has given him in place of his own
ctypedef RouteQuery* RouteQueryRef

cdef struct Hook:           # what one rule does in one phase
    Game* game
    Test test
    Step step
    RouteMaker routes
    Continuations continuations
    Squares squares
    Squares lenders         # of a ROUTES hook: null, or the men whose kinds one man moves as
    Squares alike           # of a ROUTES hook without those: null, or all men of such kinds
    Test kind               # of a ROUTES hook: null, or see `moving_kind`
    Test start              # of a ROUTES hook: null, or see `start_of`
    Fate fate
    Squares checks          # of a ROUTES or EVENTFUL hook: null, or see rules/foresight.py
    Bits area               # these four mean what the rule likes
    int options
    int mark                # usually from Setup.trait_mark or Setup.man_slot
    int slot                # usually from Setup.slot
    int fairy_mark          # for home_square: the trait of the men who count as fairy pieces
    int level               # these four: see `Standing` in model/registry/levels.py
    bint meets_other_levels
    bint counts_both_sides
    bint bears_on_checkers
    bint forbids_by_result  # of a ROUTE_ALLOWED hook: the move exists, and its result is illegal
ctypedef Hook* HookRef

cdef struct Game:
    int genre
    bint to_mate            # else, in the tuned searches, to stalemate
    bint to_stalemate       # see Rules.to_stalemate
    bint flips_capture
    bint flips_quiet
    bint neutral_keeps_colour
    bint own_pawn_en_passant
    bint judges_flights     # meanwhile check is what it would be without the rule that counts them
    bint prunes
    bint simple             # it prunes, and play is orthodox but for Andernach's changes of colour
    int left_out            # the VARIANT_ bits of the tuned code that a benchmark does without
    # The guarantees of model/rule_row.py. All are off if it does not prune.
    bint checks_are_attacks
    bint attacks_are_checks
    bint quiet_moves_only_move
    bint quiet_moves_keep_kinds
    bint quiet_moves_spare_others
    bint captures_only_return_victim
    bint captures_only_capture
    bint kings_step_freely
    bint sides_keep_their_men
    bint moves_have_no_effects
    bint kings_take_freely  # no move has an effect, and only a guard keeps a king from a capture
    bint men_step_freely    # no rule forbids a quiet move or gives it an effect
    bint foresees_effects   # this and the next: see rules/foresight.py
    bint calm_king_steps_freely
    bint knows_fates        # see rules/fates.py
    bint foresees_checks    # these five likewise
    int left_behind
    bint has_sure_steps
    bint only_checks_recolour
    bint reroutes_attacked_kings
    bint promotes_to_king
    int promotes_no_enemy   # a bit for each side in whose move an enemy pawn or a hurdle stays a pawn
    bint victims_return     # a rule may bring a captured man back
    bint victims_wait       # and may do so one move later
    bint plays_out_checks
    bint pass_is_extra      # a side that can only pass is mated or stalemated
    bint follows_stepper    # a pawn who is sent on after a double step can be taken en passant
    bint overflowed         # some position had more than MAX_MOVES
    bint undecidable        # the rules left some move's legality open, so no answer holds
    Bits last_mobile        # see first_legal_move
    int nested_checks       # the tests for check that are under way, one within another
    int nested_mate_tests   # those under way, of a rule that asks whether a move mates
    bint opponent_chooses   # some moves end in a choice of the other side's
    int lasting_slots       # the slots from here on are brief,
    int slot_count          # and those from here on unused
    Man trait_marks         # all the marks that are traits
    Man hurdle_marks        # a hopper with one of these has his hurdle in his route
    int diagram_square_shift    # of the slot in which a man remembers that, if a goal asks
    bint returns_are_rebirths   # for those goals
    int first_rank_steps
    int in_family[8]        # for each orthodox kind, the one that takes its place: see `Rules`
    Bits unfrozen           # as in the referee's `Ground`
    bint lends_walks        # this and the next: see `Rules`
    bint judges_attacks
    int only_walk           # while it is not 0, a man has only the routes that he takes as this kind
    bint untransmuted       # while it is set, no man takes the walks of his attackers
    int asks_of_enemy       # 1 while a rule asks about the attacks of the side that is not to act
    int captureless_sides   # a bit for each: see `Phases`
    int mate_decided_sides  # for these, MATE_COUNTS takes the place of the test for a move
    int fairy_home_shift    # 8 if fairy pieces are reborn on their seventh rank, else 0
    int promotion_count
    int promotions[MAX_KINDS]
    uint8_t reborn_as[2][MAX_KINDS]     # a victim's kind, and a capturer's
    uint8_t is_reborn[2][MAX_KINDS]
    int next_kinds[MAX_KINDS]   # what a chameleon becomes; 0 if he stays as he is
    Bits promoted_sources[2][64]    # `Walk.sources` of all that a pawn may be after his move
    Bits fairy_sources[2][64]       # and of all fairy kinds
    int walk_count
    Walk* walks
    Hook* route_ratings[2]  # null, or a side's first MERIT hook, if no choice in a move bears on it.
                            # With `mark`, only the origin does
    int hook_count[PHASES]
    Bits sure_steps[2][64]  # see rules/foresight.py
    Bits uncrossed[64]      # the squares that no line of the grid parts from each
    Board diagram           # where a proof game ends
    Hook hooks[PHASES][MAX_HOOKS]
ctypedef Game* GameRef
