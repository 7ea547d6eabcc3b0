### scripts/generate.js makes this from src/base/messages.inc. Do not edit it.
solver-no-task = There is no task number { $task }.
solver-bad-input = The job cannot take input number { $input } now.
solver-bad-option = Option number { $option } cannot take that value now.
solver-no-surface = There is no surface number { $surface }.
solver-no-goal = There is no goal number { $number }.
solver-no-type = There is no piece number { $type }.
solver-no-part = There is no part { $part } of { $parts }.
solver-no-region = The square { $square } has no region number { $region }.
solver-no-clues = There are no such clues, or there is no such level.
solver-bad-set = The set to add has no such piece or number.
solver-maximum-not-free = The maximum that was given has { $square }, which is not free.
solver-solution-not-free = The solution has { $square }, which is not free.
solver-empty-solution = The solution has no piece.
solver-no-piece = The problem names no piece: give one, such as "queen".
solver-no-board = The size must be at least 1 by 1.
solver-bad-side = The size { $side } is not from 1 to { $limit }.
solver-off-board =
    { $thing ->
        [piece] The piece at { $square } is off the { $rows } by { $columns } board.
        [hole] The hole at { $square } is off the { $rows } by { $columns } board.
        [wall] The wall at { $square } is off the { $rows } by { $columns } board.
        [attacker] The attacker at { $square } is off the { $rows } by { $columns } board.
       *[solution-s-piece] The solution's piece at { $square } is off the { $rows } by { $columns } board.
    }
solver-region-off-board = The region's square { $square } is off the { $rows } by { $columns } board.
solver-two-regions = The square { $square } is in two regions.
solver-untyped = The piece at { $square } has no type.
solver-occupied =
    { $thing ->
        [piece] A piece cannot stand at { $square }: there is a piece there already.
        [hole] A piece cannot stand at { $square }: there is a hole there already.
       *[wall] A piece cannot stand at { $square }: there is a wall there already.
    }
solver-closed =
    { $thing ->
        [hole] A piece cannot stand at { $square }: it is a hole.
       *[wall] A piece cannot stand at { $square }: it is a wall.
    }
solver-given-attacks = The given piece at { $attacker } attacks the one at { $target }.
solver-given-share = The given pieces at { $attacker } and { $target } share a region.
solver-oblong-regions = A puzzle of regions needs a square board, not { $rows } by { $columns }.
solver-unknown-piece = Unknown piece { $name }: give a name such as "queen", or Betza notation such as "RN".
solver-bad-leap = In the piece { $name }, a leap must be two whole numbers, not both 0, such as (1,4).
solver-bad-directions = In the piece { $name }, the directions { $directions } are not supported on that atom.
solver-bad-modifier =
    { $kind ->
        [a-hopper] In the piece { $name }, { $letter } (a hopper) is not supported.
        [a-lame-leaper] In the piece { $name }, { $letter } (a lame leaper) is not supported.
       *[an-xbetza-modifier] In the piece { $name }, { $letter } (an XBetza modifier) is not supported.
    }
solver-bad-atom = In the piece { $name }, the atom { $letter } is not supported.
solver-disputed-atom = In the piece { $name }, the atom { $letter } is not supported, as dialects disagree on it: write C for the camel and Z for the zebra.
solver-no-memory = The solver ran out of memory.
solver-past-memory = This needs more than the limit of 1 GiB of memory.
solver-past-side = The size is past the limit of { $limit } a side.
solver-past-visiting = This needs a method that visits each square, and { $rows } by { $columns } is past its limit of { $limit } squares.
solver-past-surface =
    { $surface ->
        [cylinder] A cylinder of { $rows } by { $columns } is past the limit of { $limit } squares.
       *[torus] A torus of { $rows } by { $columns } is past the limit of { $limit } squares.
    }
solver-past-types = There are more than the limit of { $limit } kinds of piece.
solver-past-kinds = The set to add is past the limit of { $limit } kinds.
solver-past-name = The piece { $name } is past the limit of { $limit } characters.
solver-past-moves = The piece { $name } has more than the limit of { $limit } moves.
solver-past-directions = The piece { $name } has more than the limit of { $limit } directions on one atom.
solver-past-leap = The piece { $name } leaps past the limit of { $limit } squares.
solver-past-overlaps = The piece's rides overlap in more than the limit of { $limit } ways.
solver-past-stride = Rides in one direction have a common stride past the limit of { $limit }.
solver-past-stride-ratio = Rides in one direction differ in stride by more than the limit of { $limit } times.
solver-past-number = The answer, { $count }, is past the limit of 2^53 for a number.
solver-past-attacks = This board is past the limit of { $limit } attacks, over all its squares.
solver-past-value = The value at { $square } is further from 0 than the limit of { $limit }.
solver-past-factors = Counting the ways for { $count } pieces is past the limit of { $limit }.
solver-past-component = Only a search can count this, and { $count } connected squares are past its limit of { $limit }.
solver-past-mixed = Only a search can count this, and { $count } squares are past its limit of { $limit }.
solver-past-puzzle = A puzzle of { $rows } by { $columns } is past the limit of { $limit } squares.
solver-unproved = The most that fit could not be proved within the solver's limits.
solver-no-argument = No argument was found within the limits of { $steps } steps and { $limit } squares.
solver-no-cover-in-time = No cover was found within the time limit, and there may be none.
solver-no-room-in-time =
    { $count ->
        [one] No way to add { $count } piece was found within the time limit, and there may be none.
       *[other] No way to add { $count } pieces was found within the time limit, and there may be none.
    }
solver-no-puzzle-found = No such puzzle was found in { $tries } tries.
solver-uncoverable =
    { $way ->
        [stand-on-or-attack] There is no cover, since no piece can stand on or attack { $square }.
       *[attack] There is no cover, since no piece can attack { $square }.
    }
solver-no-peaceful-cover = There is no cover in which no piece attacks another.
solver-no-puzzle = There is no such puzzle, since { $count } of these pieces do not fit on { $rows } by { $columns }. Try a larger board.
solver-no-room =
    { $count ->
        [one] There is no room to add { $count } piece.
       *[other] There is no room to add { $count } pieces.
    }
solver-no-room-at-peace =
    { $count ->
        [one] There is no way to add { $count } piece with no conflict.
       *[other] There is no way to add { $count } pieces with no conflict.
    }
solver-score-needs-number = A score of attacked or unattacked squares needs a number of pieces to add.
solver-regions-need-peace = Regions are not supported where pieces may attack each other.
solver-score-of-cover = The best score is not supported where the goal is a cover.
solver-unsupported = This question is not supported on such a board.
solver-cover-of-regions = A cover of a board with regions is not supported.
solver-not-for-cover = This is about the most pieces that fit, and is not supported for a cover.
solver-mixed-cover = A cover by a mixed set is not supported.
solver-cut-ray = A piece added at { $square } would cut a ray of the given one at { $attacker } without carrying it on. That is not supported.
solver-distinct-parts = A distinct count in parts is not supported.
solver-no-construction = No construction is known for this piece.
solver-rooks-only =
    { $method ->
        [scan] The method "scan" is for rooks among rooks, with no holes, walls or regions: use "backtracking".
       *[pairing] The method "pairing" is for rooks among rooks, with no holes, walls or regions: use "backtracking".
    }
solver-backtracking-only = Only the method "backtracking" takes add or all.
solver-steps-need-number = Backtracking looks for one number of pieces, so add must be a number.
solver-not-a-matching = The method "matching" is for pieces that ride two directions, such as rooks, or whose conflicts two colours separate, such as knights: use "backtracking".
solver-free-lines =
    { $line ->
        [row] Each free row holds at most one piece, and that makes { $count }.
       *[column] Each free column holds at most one piece, and that makes { $count }.
    }
solver-each-row =
    { $count ->
        [one] Each of the { $count } row holds at most one piece.
       *[other] Each of the { $count } rows holds at most one piece.
    }
solver-each-column =
    { $count ->
        [one] Each of the { $count } column holds at most one piece.
       *[other] Each of the { $count } columns holds at most one piece.
    }
solver-two-by-two = Any two squares share a row, a column or a corner.
solver-three-by-three = Three pieces would need every row and column. Pieces in neighbouring rows must be two columns apart, which puts the first and the third in one column.
solver-blocks =
    { $count ->
        [one] The board splits into { $count } block of at most 2 by 2, and each holds at most one piece.
       *[other] The board splits into { $count } blocks of at most 2 by 2, and each holds at most one piece.
    }
solver-pairs =
    { $pairs ->
        [one]
            { $singles ->
                [one] The board splits into { $pairs } pair of squares a leap apart and { $singles } single square, and each holds at most one piece.
               *[other] The board splits into { $pairs } pair of squares a leap apart and { $singles } single squares, and each holds at most one piece.
            }
       *[other]
            { $singles ->
                [one] The board splits into { $pairs } pairs of squares a leap apart and { $singles } single square, and each holds at most one piece.
               *[other] The board splits into { $pairs } pairs of squares a leap apart and { $singles } single squares, and each holds at most one piece.
            }
    }
solver-diagonals =
    { $count ->
        [one] The board is covered by { $count } diagonal, some rising and some falling, and each holds at most one piece.
       *[other] The board is covered by { $count } diagonals, some rising and some falling, and each holds at most one piece.
    }
solver-monsky = Where diagonals come round, at most n − 2 queens fit on a side n that 3 or 4 divides (Monsky, 1989), and that makes { $count }.
solver-polya = Where diagonals come round, n queens never fit on an even side n (Pólya, 1918), and that leaves { $count }.
solver-neighbouring-lines =
    { $lines ->
        [rows]
            { $each ->
                [one] Any two neighbouring rows hold at most { $each } king. Adding up all { $pairs } such pairs makes { $sum } and counts each king twice, so at most { $count } fit.
               *[other] Any two neighbouring rows hold at most { $each } kings. Adding up all { $pairs } such pairs makes { $sum } and counts each king twice, so at most { $count } fit.
            }
       *[columns]
            { $each ->
                [one] Any two neighbouring columns hold at most { $each } king. Adding up all { $pairs } such pairs makes { $sum } and counts each king twice, so at most { $count } fit.
               *[other] Any two neighbouring columns hold at most { $each } kings. Adding up all { $pairs } such pairs makes { $sum } and counts each king twice, so at most { $count } fit.
            }
    }
solver-rings =
    { $count ->
        [one]
            { $lines ->
                [rows] The board splits into { $count } ring of at most two rows, and each holds at most { $each }.
               *[columns] The board splits into { $count } ring of at most two columns, and each holds at most { $each }.
            }
       *[other]
            { $lines ->
                [rows] The board splits into { $count } rings of at most two rows, and each holds at most { $each }.
               *[columns] The board splits into { $count } rings of at most two columns, and each holds at most { $each }.
            }
    }
solver-every-third =
    { $count ->
        [one] Take every third square of every third row. That is { $count } square, and no king covers two of them.
       *[other] Take every third square of every third row. That is { $count } squares, and no king covers two of them.
    }
solver-rook-cover =
    { $count ->
        [one] Fewer than { $count } rook would leave some row and some column without one, and the square where those cross would be bare.
       *[other] Fewer than { $count } rooks would leave some row and some column without one, and the square where those cross would be bare.
    }
solver-bishop-cover = Seen along the diagonals, each colour has a block of squares on which bishops move as rooks, so each of its lines one way needs a bishop. The two blocks need { $count } in all (Yaglom and Yaglom, 1954).
solver-scan-start = Look at every square in turn, and place a rook wherever its row and column are free.
solver-scan-row =
    { $rooks ->
        [no-rook] Check every square of { $row }: it has no rook.
       *[a-rook] Check every square of { $row }: it has a rook.
    }
solver-scan-column =
    { $rooks ->
        [no-rook] Check every square of { $column }: it has no rook.
       *[a-rook] Check every square of { $column }: it has a rook.
    }
solver-scan-row-taken = Skip { $square }: { $row } has a rook.
solver-scan-column-taken = Skip { $square }: { $column } has a rook.
solver-scan-place = Both { $row } and { $column } are free: place a rook.
solver-scan-done =
    { $count ->
        [one]
            { $looks ->
                [one] The scan added { $count } rook and looked at { $looks } square. Their rows and columns took { $checks } checks.
               *[other] The scan added { $count } rook and looked at { $looks } squares. Their rows and columns took { $checks } checks.
            }
       *[other]
            { $looks ->
                [one] The scan added { $count } rooks and looked at { $looks } square. Their rows and columns took { $checks } checks.
               *[other] The scan added { $count } rooks and looked at { $looks } squares. Their rows and columns took { $checks } checks.
            }
    }
solver-pairing-start =
    { $rows ->
        [one]
            { $columns ->
                [one] The board has { $rows } free row and { $columns } free column. Pair them off in order.
               *[other] The board has { $rows } free row and { $columns } free columns. Pair them off in order.
            }
       *[other]
            { $columns ->
                [one] The board has { $rows } free rows and { $columns } free column. Pair them off in order.
               *[other] The board has { $rows } free rows and { $columns } free columns. Pair them off in order.
            }
    }
solver-pairing-given = Mark the row and the column of the rook on { $square }.
solver-pairing-row-taken = There is a rook in { $row }: go on to the next row.
solver-pairing-column-taken = There is a rook in { $column }: go on to the next column.
solver-pairing-place = Pair free { $row } with free { $column }.
solver-pairing-done =
    { $count ->
        [one]
            { $looks ->
                [one] Pairing added { $count } rook and looked at { $looks } square, where a scan looks at { $area }.
               *[other] Pairing added { $count } rook and looked at { $looks } squares, where a scan looks at { $area }.
            }
       *[other]
            { $looks ->
                [one] Pairing added { $count } rooks and looked at { $looks } square, where a scan looks at { $area }.
               *[other] Pairing added { $count } rooks and looked at { $looks } squares, where a scan looks at { $area }.
            }
    }
solver-backtracking-start =
    { $count ->
        [one] Look for { $count } piece: try the free squares in order, and take a piece back when the rest cannot fit.
       *[other] Look for { $count } pieces: try the free squares in order, and take a piece back when the rest cannot fit.
    }
solver-backtracking-start-all =
    { $count ->
        [one] Look for every way to place { $count } piece: try the free squares in order, and take a piece back when nothing is left to try after it.
       *[other] Look for every way to place { $count } pieces: try the free squares in order, and take a piece back when nothing is left to try after it.
    }
solver-backtracking-call =
    { $count ->
        [one] Look for a place for { $count } more piece.
       *[other] Look for a place for { $count } more pieces.
    }
solver-backtracking-row-call = Look for a square in { $row }.
solver-backtracking-last-call = No piece is left to place.
solver-backtracking-found = This is a solution.
solver-backtracking-found-nth = This is solution { $index }.
solver-backtracking-fail = This call has nothing left to try, and returns.
solver-backtracking-more = Take back { $square }, to look for more solutions.
solver-backtracking-place = { $square } is free: place piece { $index } of { $count }.
solver-backtracking-skip = Skip { $square }: it is in conflict with { $other }.
solver-backtracking-row-spent = No square is left to try in { $row }, so { $count } cannot fit this way: take back { $square }.
solver-backtracking-spent = Too few squares are left to try for { $count }: take back { $square }.
solver-backtracking-done =
    { $count ->
        [one]
            { $looks ->
                [one] Backtracking placed { $count } piece and looked at { $looks } square.
               *[other] Backtracking placed { $count } piece and looked at { $looks } squares.
            }
       *[other]
            { $looks ->
                [one] Backtracking placed { $count } pieces and looked at { $looks } square.
               *[other] Backtracking placed { $count } pieces and looked at { $looks } squares.
            }
    }
solver-backtracking-done-all =
    { $count ->
        [one]
            { $looks ->
                [one] Backtracking found { $count } solution and looked at { $looks } square.
               *[other] Backtracking found { $count } solution and looked at { $looks } squares.
            }
       *[other]
            { $looks ->
                [one] Backtracking found { $count } solutions and looked at { $looks } square.
               *[other] Backtracking found { $count } solutions and looked at { $looks } squares.
            }
    }
solver-backtracking-none =
    { $count ->
        [one]
            { $looks ->
                [one] There is no way to add { $count } piece. Backtracking looked at { $looks } square.
               *[other] There is no way to add { $count } piece. Backtracking looked at { $looks } squares.
            }
       *[other]
            { $looks ->
                [one] There is no way to add { $count } pieces. Backtracking looked at { $looks } square.
               *[other] There is no way to add { $count } pieces. Backtracking looked at { $looks } squares.
            }
    }
solver-matching-rows-start = Give each row a rook in turn. Where another rook is in the way, try to move that one along its own row.
solver-matching-lines-start = Give each line of one direction a piece in turn. Where another piece is in the way, try to move that one along its own line.
solver-matching-pairs-start = Two squares in conflict hold one piece at most. Make as many such pairs as possible.
solver-matching-row = Look for a square in { $row }.
solver-matching-line = Look for a square on the line from { $square }.
solver-matching-square = Look for a partner for { $square }.
solver-matching-free = Try { $square }: nothing is in the way.
solver-matching-blocked = Try { $square }: the piece on { $other } is in the way. Can it move?
solver-matching-single = Try { $square }: it has no partner.
solver-matching-paired = Try { $square }: its partner is { $other }. Can that one take another?
solver-matching-stays = The piece on { $square } has no other square to try.
solver-matching-keeps-partner = { $square } has no other partner to try.
solver-matching-spent = No square is left to try.
solver-matching-row-empty = No path makes room in { $row }, so it stays empty.
solver-matching-line-empty = No path makes room on the line from { $square }, so it stays empty.
solver-matching-stays-single = No path frees a partner for { $square }, so it stays single.
solver-matching-path =
    { $count ->
        [one] This is an augmenting path: move { $count } piece along it, and one more fits.
       *[other] This is an augmenting path: move { $count } pieces along it, and one more fits.
    }
solver-matching-pairs-path = This is an augmenting path: every second link is a pair, and both ends are single.
solver-matching-lift = Lift the piece from { $square }.
solver-matching-drop = Put it down on { $square }.
solver-matching-place = { $square } is free: place piece { $index }.
solver-matching-pair = Pair { $square } with { $other }.
solver-matching-flip = Flip the path: its other links become the pairs. Now there are { $count }.
solver-matching-take-single = Place a piece on { $square }, which is single.
solver-matching-take-paired = Place its pair's one piece on { $square }.
solver-matching-done =
    { $count ->
        [one] Matching placed { $count } piece. No more fit: as many lines take in every free square, and a line holds one piece at most.
       *[other] Matching placed { $count } pieces. No more fit: as many lines take in every free square, and a line holds one piece at most.
    }
solver-matching-pairs-done =
    { $count ->
        [one] Matching placed { $count } piece. No more fit: each pair ({ $pairs }) and each single square ({ $singles }) holds one at most.
       *[other] Matching placed { $count } pieces. No more fit: each pair ({ $pairs }) and each single square ({ $singles }) holds one at most.
    }
