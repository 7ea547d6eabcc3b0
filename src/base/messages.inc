/* All that the solver says, in English. message.h explains the placeholders. The build makes
 * web/words/solver.ftl from this, and translations go by the names here. */

/* Faults in a call. */
MESSAGE(NO_TASK, "There is no task number {task}.")
MESSAGE(BAD_INPUT, "The job cannot take input number {input} now.")
MESSAGE(BAD_OPTION, "Option number {option} cannot take that value now.")
MESSAGE(NO_SURFACE, "There is no surface number {surface}.")
MESSAGE(NO_GOAL, "There is no goal number {number}.")
MESSAGE(NO_TYPE, "There is no piece number {type}.")
MESSAGE(NO_PART, "There is no part {part} of {parts}.")
MESSAGE(NO_REGION, "The square {square:square} has no region number {region}.")
MESSAGE(NO_CLUES, "There are no such clues, or there is no such level.")
MESSAGE(BAD_SET, "The set to add has no such piece or number.")
MESSAGE(MAXIMUM_NOT_FREE, "The maximum that was given has {square:square}, which is not free.")
MESSAGE(SOLUTION_NOT_FREE, "The solution has {square:square}, which is not free.")
MESSAGE(EMPTY_SOLUTION, "The solution has no piece.")

/* Faults in a problem. */
MESSAGE(NO_PIECE, "The problem names no piece: give one, such as \"queen\".")
MESSAGE(NO_BOARD, "The size must be at least 1 by 1.")
MESSAGE(BAD_SIDE, "The size {side} is not from 1 to {limit}.")
MESSAGE(OFF_BOARD, "The {thing?piece|hole|wall|attacker|solution's piece} at {square:square} is "
                   "off the {rows} by {columns} board.")
MESSAGE(REGION_OFF_BOARD,
        "The region's square {square:square} is off the {rows} by {columns} board.")
MESSAGE(TWO_REGIONS, "The square {square:square} is in two regions.")
MESSAGE(UNTYPED, "The piece at {square:square} has no type.")
MESSAGE(
    OCCUPIED,
    "A piece cannot stand at {square:square}: there is a {thing?piece|hole|wall} there already.")
MESSAGE(CLOSED, "A piece cannot stand at {square:square}: it is a {thing?hole|wall}.")
MESSAGE(GIVEN_ATTACKS, "The given piece at {attacker:square} attacks the one at {target:square}.")
MESSAGE(GIVEN_SHARE, "The given pieces at {attacker:square} and {target:square} share a region.")
MESSAGE(OBLONG_REGIONS, "A puzzle of regions needs a square board, not {rows} by {columns}.")

/* Faults in Betza notation. */
MESSAGE(
    UNKNOWN_PIECE,
    "Unknown piece {name:text}: give a name such as \"queen\", or Betza notation such as \"RN\".")
MESSAGE(BAD_LEAP,
        "In the piece {name:text}, a leap must be two whole numbers, not both 0, such as (1,4).")
MESSAGE(
    BAD_DIRECTIONS,
    "In the piece {name:text}, the directions {directions:text} are not supported on that atom.")
MESSAGE(BAD_MODIFIER, "In the piece {name:text}, {letter:text} ({kind?a hopper|a lame leaper|an "
                      "XBetza modifier}) is not supported.")
MESSAGE(BAD_ATOM, "In the piece {name:text}, the atom {letter:text} is not supported.")
MESSAGE(DISPUTED_ATOM, "In the piece {name:text}, the atom {letter:text} is not supported, as "
                       "dialects disagree on it: write C for the camel and Z for the zebra.")

/* Limits. */
MESSAGE(NO_MEMORY, "The solver ran out of memory.")
MESSAGE(PAST_MEMORY, "This needs more than the limit of 1 GiB of memory.")
MESSAGE(PAST_SIDE, "The size is past the limit of {limit} a side.")
MESSAGE(PAST_VISITING, "This needs a method that visits each square, and {rows} by {columns} is "
                       "past its limit of {limit} squares.")
MESSAGE(PAST_SURFACE,
        "A {surface?cylinder|torus} of {rows} by {columns} is past the limit of {limit} squares.")
MESSAGE(PAST_TYPES, "There are more than the limit of {limit} kinds of piece.")
MESSAGE(PAST_KINDS, "The set to add is past the limit of {limit} kinds.")
MESSAGE(PAST_NAME, "The piece {name:text} is past the limit of {limit} characters.")
MESSAGE(PAST_MOVES, "The piece {name:text} has more than the limit of {limit} moves.")
MESSAGE(PAST_DIRECTIONS,
        "The piece {name:text} has more than the limit of {limit} directions on one atom.")
MESSAGE(PAST_LEAP, "The piece {name:text} leaps past the limit of {limit} squares.")
MESSAGE(PAST_OVERLAPS, "The piece's rides overlap in more than the limit of {limit} ways.")
MESSAGE(PAST_STRIDE, "Rides in one direction have a common stride past the limit of {limit}.")
MESSAGE(PAST_STRIDE_RATIO,
        "Rides in one direction differ in stride by more than the limit of {limit} times.")
MESSAGE(PAST_NUMBER, "The answer, {count}, is past the limit of 2^53 for a number.")
MESSAGE(PAST_ATTACKS, "This board is past the limit of {limit} attacks, over all its squares.")
MESSAGE(PAST_VALUE, "The value at {square:square} is further from 0 than the limit of {limit}.")
MESSAGE(PAST_FACTORS, "Counting the ways for {count} pieces is past the limit of {limit}.")
MESSAGE(
    PAST_COMPONENT,
    "Only a search can count this, and {count} connected squares are past its limit of {limit}.")
MESSAGE(PAST_MIXED,
        "Only a search can count this, and {count} squares are past its limit of {limit}.")
MESSAGE(PAST_PUZZLE, "A puzzle of {rows} by {columns} is past the limit of {limit} squares.")
MESSAGE(UNPROVED, "The most that fit could not be proved within the solver's limits.")
MESSAGE(NO_ARGUMENT,
        "No argument was found within the limits of {steps} steps and {limit} squares.")
MESSAGE(NO_COVER_IN_TIME, "No cover was found within the time limit, and there may be none.")
MESSAGE(
    NO_ROOM_IN_TIME,
    "No way to add {count|piece|pieces} was found within the time limit, and there may be none.")
MESSAGE(NO_PUZZLE_FOUND, "No such puzzle was found in {tries} tries.")

/* What cannot be done, or is not supported. */
MESSAGE(UNCOVERABLE,
        "There is no cover, since no piece can {way?stand on or attack|attack} {square:square}.")
MESSAGE(NO_PEACEFUL_COVER, "There is no cover in which no piece attacks another.")
MESSAGE(NO_PUZZLE, "There is no such puzzle, since {count} of these pieces do not fit on {rows} by "
                   "{columns}. Try a larger board.")
MESSAGE(NO_ROOM, "There is no room to add {count|piece|pieces}.")
MESSAGE(NO_ROOM_AT_PEACE, "There is no way to add {count|piece|pieces} with no conflict.")
MESSAGE(SCORE_NEEDS_NUMBER,
        "A score of attacked or unattacked squares needs a number of pieces to add.")
MESSAGE(REGIONS_NEED_PEACE, "Regions are not supported where pieces may attack each other.")
MESSAGE(SCORE_OF_COVER, "The best score is not supported where the goal is a cover.")
MESSAGE(UNSUPPORTED, "This question is not supported on such a board.")
MESSAGE(COVER_OF_REGIONS, "A cover of a board with regions is not supported.")
MESSAGE(NOT_FOR_COVER, "This is about the most pieces that fit, and is not supported for a cover.")
MESSAGE(MIXED_COVER, "A cover by a mixed set is not supported.")
MESSAGE(CUT_RAY, "A piece added at {square:square} would cut a ray of the given one at "
                 "{attacker:square} without carrying it on. That is not supported.")
MESSAGE(DISTINCT_PARTS, "A distinct count in parts is not supported.")
MESSAGE(NO_CONSTRUCTION, "No construction is known for this piece.")
MESSAGE(ROOKS_ONLY, "The method \"{method?scan|pairing}\" is for rooks among rooks, with no holes, "
                    "walls or regions: use \"backtracking\".")
MESSAGE(BACKTRACKING_ONLY, "Only the method \"backtracking\" takes add or all.")
MESSAGE(STEPS_NEED_NUMBER, "Backtracking looks for one number of pieces, so add must be a number.")
MESSAGE(NOT_A_MATCHING,
        "The method \"matching\" is for pieces that ride two directions, such as rooks, or whose "
        "conflicts two colours separate, such as knights: use \"backtracking\".")

/* Proofs by formula. */
MESSAGE(FREE_LINES, "Each free {line?row|column} holds at most one piece, and that makes {count}.")
MESSAGE(EACH_ROW, "Each of the {count|row|rows} holds at most one piece.")
MESSAGE(EACH_COLUMN, "Each of the {count|column|columns} holds at most one piece.")
MESSAGE(TWO_BY_TWO, "Any two squares share a row, a column or a corner.")
MESSAGE(THREE_BY_THREE,
        "Three pieces would need every row and column. Pieces in neighbouring rows must be two "
        "columns apart, which puts the first and the third in one column.")
MESSAGE(BLOCKS, "The board splits into {count|block|blocks} of at most 2 by 2, and each holds at "
                "most one piece.")
MESSAGE(PAIRS, "The board splits into {pairs|pair|pairs} of squares a leap apart and "
               "{singles|single square|single squares}, and each holds at most one piece.")
MESSAGE(DIAGONALS, "The board is covered by {count|diagonal|diagonals}, some rising and some "
                   "falling, and each holds at most one piece.")
MESSAGE(MONSKY, "Where diagonals come round, at most n − 2 queens fit on a side n that 3 or 4 "
                "divides (Monsky, 1989), and that makes {count}.")
MESSAGE(POLYA, "Where diagonals come round, n queens never fit on an even side n (Pólya, 1918), "
               "and that leaves {count}.")
MESSAGE(NEIGHBOURING_LINES,
        "Any two neighbouring {lines?rows|columns} hold at most {each|king|kings}. Adding up all "
        "{pairs} such pairs makes {sum} and counts each king twice, so at most {count} fit.")
MESSAGE(RINGS, "The board splits into {count|ring|rings} of at most two {lines?rows|columns}, and "
               "each holds at most {each}.")
MESSAGE(EVERY_THIRD, "Take every third square of every third row. That is {count|square|squares}, "
                     "and no king covers two of them.")
MESSAGE(ROOK_COVER, "Fewer than {count|rook|rooks} would leave some row and some column without "
                    "one, and the square where those cross would be bare.")
MESSAGE(BISHOP_COVER, "Seen along the diagonals, each colour has a block of squares on which "
                      "bishops move as rooks, so each of its lines one way needs a bishop. The two "
                      "blocks need {count} in all (Yaglom and Yaglom, 1954).")

/* Steps. */
MESSAGE(SCAN_START,
        "Look at every square in turn, and place a rook wherever its row and column are free.")
MESSAGE(SCAN_ROW, "Check every square of {row:row}: it has {rooks?no rook|a rook}.")
MESSAGE(SCAN_COLUMN, "Check every square of {column:column}: it has {rooks?no rook|a rook}.")
MESSAGE(SCAN_ROW_TAKEN, "Skip {square:square}: {row:row} has a rook.")
MESSAGE(SCAN_COLUMN_TAKEN, "Skip {square:square}: {column:column} has a rook.")
MESSAGE(SCAN_PLACE, "Both {row:row} and {column:column} are free: place a rook.")
MESSAGE(SCAN_DONE, "The scan added {count|rook|rooks} and looked at {looks|square|squares}. Their "
                   "rows and columns took {checks} checks.")
MESSAGE(PAIRING_START, "The board has {rows|free row|free rows} and {columns|free column|free "
                       "columns}. Pair them off in order.")
MESSAGE(PAIRING_GIVEN, "Mark the row and the column of the rook on {square:square}.")
MESSAGE(PAIRING_ROW_TAKEN, "There is a rook in {row:row}: go on to the next row.")
MESSAGE(PAIRING_COLUMN_TAKEN, "There is a rook in {column:column}: go on to the next column.")
MESSAGE(PAIRING_PLACE, "Pair free {row:row} with free {column:column}.")
MESSAGE(PAIRING_DONE, "Pairing added {count|rook|rooks} and looked at {looks|square|squares}, "
                      "where a scan looks at {area}.")
MESSAGE(BACKTRACKING_START, "Look for {count|piece|pieces}: try the free squares in order, and "
                            "take a piece back when the rest cannot fit.")
MESSAGE(BACKTRACKING_START_ALL,
        "Look for every way to place {count|piece|pieces}: try the free squares in order, and take "
        "a piece back when nothing is left to try after it.")
MESSAGE(BACKTRACKING_CALL, "Look for a place for {count|more piece|more pieces}.")
MESSAGE(BACKTRACKING_ROW_CALL, "Look for a square in {row:row}.")
MESSAGE(BACKTRACKING_LAST_CALL, "No piece is left to place.")
MESSAGE(BACKTRACKING_FOUND, "This is a solution.")
MESSAGE(BACKTRACKING_FOUND_NTH, "This is solution {index}.")
MESSAGE(BACKTRACKING_FAIL, "This call has nothing left to try, and returns.")
MESSAGE(BACKTRACKING_MORE, "Take back {square:square}, to look for more solutions.")
MESSAGE(BACKTRACKING_PLACE, "{square:square} is free: place piece {index} of {count}.")
MESSAGE(BACKTRACKING_SKIP, "Skip {square:square}: it is in conflict with {other:square}.")
MESSAGE(BACKTRACKING_ROW_SPENT, "No square is left to try in {row:row}, so {count} cannot fit this "
                                "way: take back {square:square}.")
MESSAGE(BACKTRACKING_SPENT,
        "Too few squares are left to try for {count}: take back {square:square}.")
MESSAGE(BACKTRACKING_DONE,
        "Backtracking placed {count|piece|pieces} and looked at {looks|square|squares}.")
MESSAGE(BACKTRACKING_DONE_ALL,
        "Backtracking found {count|solution|solutions} and looked at {looks|square|squares}.")
MESSAGE(
    BACKTRACKING_NONE,
    "There is no way to add {count|piece|pieces}. Backtracking looked at {looks|square|squares}.")
MESSAGE(MATCHING_ROWS_START, "Give each row a rook in turn. Where another rook is in the way, try "
                             "to move that one along its own row.")
MESSAGE(MATCHING_LINES_START, "Give each line of one direction a piece in turn. Where another "
                              "piece is in the way, try to move that one along its own line.")
MESSAGE(MATCHING_PAIRS_START,
        "Two squares in conflict hold one piece at most. Make as many such pairs as possible.")
MESSAGE(MATCHING_ROW, "Look for a square in {row:row}.")
MESSAGE(MATCHING_LINE, "Look for a square on the line from {square:square}.")
MESSAGE(MATCHING_SQUARE, "Look for a partner for {square:square}.")
MESSAGE(MATCHING_FREE, "Try {square:square}: nothing is in the way.")
MESSAGE(MATCHING_BLOCKED,
        "Try {square:square}: the piece on {other:square} is in the way. Can it move?")
MESSAGE(MATCHING_SINGLE, "Try {square:square}: it has no partner.")
MESSAGE(MATCHING_PAIRED,
        "Try {square:square}: its partner is {other:square}. Can that one take another?")
MESSAGE(MATCHING_STAYS, "The piece on {square:square} has no other square to try.")
MESSAGE(MATCHING_KEEPS_PARTNER, "{square:square} has no other partner to try.")
MESSAGE(MATCHING_SPENT, "No square is left to try.")
MESSAGE(MATCHING_ROW_EMPTY, "No path makes room in {row:row}, so it stays empty.")
MESSAGE(MATCHING_LINE_EMPTY,
        "No path makes room on the line from {square:square}, so it stays empty.")
MESSAGE(MATCHING_STAYS_SINGLE, "No path frees a partner for {square:square}, so it stays single.")
MESSAGE(MATCHING_PATH,
        "This is an augmenting path: move {count|piece|pieces} along it, and one more fits.")
MESSAGE(MATCHING_PAIRS_PATH,
        "This is an augmenting path: every second link is a pair, and both ends are single.")
MESSAGE(MATCHING_LIFT, "Lift the piece from {square:square}.")
MESSAGE(MATCHING_DROP, "Put it down on {square:square}.")
MESSAGE(MATCHING_PLACE, "{square:square} is free: place piece {index}.")
MESSAGE(MATCHING_PAIR, "Pair {square:square} with {other:square}.")
MESSAGE(MATCHING_FLIP, "Flip the path: its other links become the pairs. Now there are {count}.")
MESSAGE(MATCHING_TAKE_SINGLE, "Place a piece on {square:square}, which is single.")
MESSAGE(MATCHING_TAKE_PAIRED, "Place its pair's one piece on {square:square}.")
MESSAGE(MATCHING_DONE, "Matching placed {count|piece|pieces}. No more fit: as many lines take in "
                       "every free square, and a line holds one piece at most.")
MESSAGE(MATCHING_PAIRS_DONE, "Matching placed {count|piece|pieces}. No more fit: each pair "
                             "({pairs}) and each single square ({singles}) holds one at most.")
