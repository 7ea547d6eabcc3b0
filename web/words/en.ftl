### Every word that a reader sees or hears, but for the solver's own, which are in solver.ftl.
### docs/how-to/translating.md explains the notation, and how to add a language.

## The language itself

# Its own name, for a menu of languages.
language-name = English
# ltr for a language that is written from left to right, or rtl.
direction = ltr
# Two whole sentences, one after the other.
sentences = { $first } { $second }
# Two items of a list whose items have commas of their own.
clauses = { $first }; { $second }
# A name that stands alone, as in a menu.
title = { CAPITAL($name) }

## Pieces. Messages ask for a $form of these, as FORM($piece, "a") does. A number asks for its plural category.

piece-rook =
    { $form ->
        [one] rook
        [a] a rook
       *[other] rooks
    }
piece-bishop =
    { $form ->
        [one] bishop
        [a] a bishop
       *[other] bishops
    }
piece-queen =
    { $form ->
        [one] queen
        [a] a queen
       *[other] queens
    }
piece-king =
    { $form ->
        [one] king
        [a] a king
       *[other] kings
    }
piece-knight =
    { $form ->
        [one] knight
        [a] a knight
       *[other] knights
    }
piece-pawn =
    { $form ->
        [one] pawn
        [a] a pawn
       *[other] pawns
    }
piece-pook =
    { $form ->
        [one] pook
        [a] a pook
       *[other] pooks
    }
piece-amazon =
    { $form ->
        [one] amazon
        [a] an amazon
       *[other] amazons
    }
piece-superqueen =
    { $form ->
        [one] superqueen
        [a] a superqueen
       *[other] superqueens
    }
piece-chancellor =
    { $form ->
        [one] chancellor
        [a] a chancellor
       *[other] chancellors
    }
piece-empress =
    { $form ->
        [one] empress
        [a] an empress
       *[other] empresses
    }
piece-archbishop =
    { $form ->
        [one] archbishop
        [a] an archbishop
       *[other] archbishops
    }
piece-princess =
    { $form ->
        [one] princess
        [a] a princess
       *[other] princesses
    }
piece-nightrider =
    { $form ->
        [one] nightrider
        [a] a nightrider
       *[other] nightriders
    }
piece-centaur =
    { $form ->
        [one] centaur
        [a] a centaur
       *[other] centaurs
    }
piece-wazir =
    { $form ->
        [one] wazir
        [a] a wazir
       *[other] wazirs
    }
piece-ferz =
    { $form ->
        [one] ferz
        [a] a ferz
       *[other] ferzes
    }
piece-alfil =
    { $form ->
        [one] alfil
        [a] an alfil
       *[other] alfils
    }
piece-dabbaba =
    { $form ->
        [one] dabbaba
        [a] a dabbaba
       *[other] dabbabas
    }
piece-camel =
    { $form ->
        [one] camel
        [a] a camel
       *[other] camels
    }
piece-zebra =
    { $form ->
        [one] zebra
        [a] a zebra
       *[other] zebras
    }
piece-giraffe =
    { $form ->
        [one] giraffe
        [a] a giraffe
       *[other] giraffes
    }
piece-crown =
    { $form ->
        [one] crown
        [a] a crown
       *[other] crowns
    }
piece-any =
    { $form ->
        [one] piece
        [a] a piece
       *[other] pieces
    }
# A piece that is known only by its moves, such as WN.
custom-piece =
    { $form ->
        [one] { $name } piece
        [a] a { $name } piece
       *[other] { $name } pieces
    }

## Parts that other messages share. A language may do without them, and spell each message out.

size = { $rows } by { $columns }
squares =
    { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }
pieces = { $count } { FORM($piece, $count) }
pieces-to-add =
    { $hasGiven ->
        [yes] { $count } more { FORM($piece, $count) }
       *[no] { pieces }
    }
at-peace =
    { $hasRegions ->
        [yes] no piece attacks another or shares a region
       *[no] no piece attacks another
    }
# What $count pieces of a cover do.
covering =
    { $goal ->
        [cover-total]
            { $count ->
                [one] attacks every square, even those with a piece
               *[other] attack every square, even those with a piece
            }
        [cover-independent]
            { $count ->
                [one] covers the board, with no piece attacking another
               *[other] cover the board, with no piece attacking another
            }
       *[cover]
            { $count ->
                [one] covers the board
               *[other] cover the board
            }
    }
to-cover =
    { $goal ->
        [cover-total] to attack every square, even those with a piece
        [cover-independent] to cover the board, with no piece attacking another
       *[cover] to cover the board
    }

## Sets of squares

noun-row =
    { $coordinates ->
        [algebraic]
            { $form ->
                [one] rank
               *[other] ranks
            }
       *[numbers]
            { $form ->
                [one] row
               *[other] rows
            }
    }
noun-column =
    { $coordinates ->
        [algebraic]
            { $form ->
                [one] file
               *[other] files
            }
       *[numbers]
            { $form ->
                [one] column
               *[other] columns
            }
    }
noun-region =
    { $form ->
        [one] region
       *[other] regions
    }
noun-diagonal =
    { $form ->
        [one] diagonal
       *[other] diagonals
    }
noun-group =
    { $form ->
        [one] group
       *[other] groups
    }
noun-other-group =
    { $form ->
        [one] other group
       *[other] other groups
    }
noun-block =
    { $form ->
        [one] block
       *[other] blocks
    }
noun-line =
    { $form ->
        [one] line
       *[other] lines
    }
# A stretch of a row between walls.
noun-row-segment =
    { $form ->
        [one] row segment
       *[other] row segments
    }
noun-column-segment =
    { $form ->
        [one] column segment
       *[other] column segments
    }
noun-pair =
    { $form ->
        [one] pair
       *[other] pairs
    }
# $noun is one of those above.
counted = { $count } { FORM($noun, $count) }
the-counted =
    { $count ->
        [1] the { FORM($noun, $count) } drawn
       *[other] the { $count } { FORM($noun, $count) } drawn
    }
# $labels is a list of $count, such as "1 and 3".
named-row = { FORM($noun, $count) } { $labels }
named-column = { FORM($noun, $count) } { $labels }
named-region = { FORM($noun, $count) } { $labels }
coloured-regions =
    { $count ->
        [one] the { $colours } region
       *[other] the { $colours } regions
    }
named-diagonal = the diagonal { $from }–{ $to }
colour-red = red
colour-blue = blue
colour-green = green
colour-yellow = yellow
colour-purple = purple
colour-orange = orange
colour-brown = brown
colour-grey = grey
colour-turquoise = turquoise
colour-pink = pink
colour-lime = lime
colour-navy = navy

## Every mode

surface-note =
    { $surface ->
        [torus] A torus: opposite edges are joined.
       *[cylinder] A cylinder: the left and right edges are joined.
    }
conflict-attack = The piece on { $attacker } attacks the one on { $target }.
conflict-region = The pieces on { $attacker } and { $target } are both in { $region }.
not-set-up = This board could not be set up. { CAPITAL($cause) }
not-changed = This board could not be changed. { CAPITAL($cause) }
browsers = Chrome { $chrome }, Firefox { $firefox }, Safari { $safari } or later
old-browser = This board needs a newer browser: { $browsers }.
strict-policy = This board cannot be drawn, because the page's security policy does not allow the trusted type lit-html.
cancel = Cancel
stop = Stop
search-further = Search further
counting = Counting
step-back = Step back
step-forward = Step forward
# The name of a slider.
step = Step
position-of-total = { $position } of { $total }
position = { $position }
go-to-number = Go to number
previous-page = Previous page
next-page = Next page
page-of-pieces = { CAPITAL(FORM($piece, "other")) } { $first } to { $last } of { $total }
page-of-attacks = { $caption }. Squares { $first } to { $last } of { $total }
zoom-in = Zoom in
zoom-out = Zoom out
pan =
    { $way ->
        [left] Pan left
        [up] Pan up
        [down] Pan down
       *[right] Pan right
    }

## The most that fit (pack), and the fewest that cover

solving = Solving
pack-why = Why is this the most?
cover-why = Why is this the fewest?
pack-finishing = That is the most. Finishing
cover-finishing = That is the fewest. Finishing
pack-searching = Searching for more. No more than { $bound } fit
cover-searching = Searching for fewer. It takes at least { $bound }
pack-answer =
    { $isProved ->
        [yes]
            { $count ->
                [one] { pieces-to-add } fits.
               *[other] { pieces-to-add } fit.
            }
       *[no]
            { $count ->
                [one] At least { pieces-to-add } fits.
               *[other] At least { pieces-to-add } fit.
            }
    }
cover-answer = { pieces-to-add } { covering }.
pack-nothing =
    { $hasGiven ->
        [yes] No more { FORM($piece, "other") } fit.
       *[no] No { FORM($piece, "other") } fit.
    }
cover-nothing = Every square is covered already.
pack-stopped = The search stopped without a proof. It showed that no more than { $bound } fit.
cover-stopped = The search stopped without a proof. It showed that it takes at least { $bound }.
# $count is the number that cannot be done.
pack-searched =
    { $positions ->
        [one] No simple picture of this was found. A complete search, of { $positions } position, showed that { $count } cannot fit.
       *[other] No simple picture of this was found. A complete search, of { $positions } positions, showed that { $count } cannot fit.
    }
cover-searched = No short reason is known why { $count } cannot do it. Only a search proves that: a computer tried every way.
proof-by-groups =
    { $count ->
        [one] { $count } group covers every free square, and each holds at most one { $piece }, so { $need } cannot fit.
       *[other] { $count } groups cover every free square, and each holds at most one { $piece }, so { $need } cannot fit.
    }
proof-by-witnesses =
    { $count ->
        [1] The highlighted square is bare until a piece is added.
       *[other] The { $count } highlighted squares must all be covered. No { $piece } can cover two of them, so each needs one of its own.
    }

## An argument that no more fit. It supposes that $need do. $isMore says that other pieces stand already.

argument-suppose = Suppose that { $need } did.
suppose-fit = Suppose that { pieces-to-add } could fit.
suppose-more = Suppose that { $count } more could fit as well as yours.
most-proved =
    { $isMore ->
        [yes] So { $need } more cannot fit, and { $most } is the most.
       *[no] So { $need } cannot fit, and { $most } is the most.
    }
too-few-proved = So { $need } more cannot fit.
end-of-cases = One of the { $count } cases had to hold, and each of them fails.
end-of-patches = With each patch proved, there is room for only { $most } in all.
end-of-run = The supposition led to a dead end, with no choice on the way.
# $lines is such as "5 rows", or "5 rows and 5 columns".
lines-needy =
    { $isMore ->
        [yes] { $count } more { FORM($piece, $count) } must go in the { $lines } that have a free square, { one-in-each }.
       *[no] { pieces } must go in the { $lines } that have a free square, { one-in-each }.
    }
# $areNamed says that they are rows, columns or regions.
one-in-each =
    { $areNamed ->
        [yes] so each needs one
       *[no] and none holds two, so each needs one
    }
line-cases = { CAPITAL($line) } has { $count } free squares: try each.
line-squares = { CAPITAL($line) } has only { $squares }.
line-forced = { CAPITAL($line) } has only { $square }, so { FORM($piece, "a") } goes there.
# $moves is a list of line-then.
lines-forced = These moves are forced: { $moves }.
line-then =
    { $isFirst ->
        [yes] { $line } has only { $square }
       *[no] then { $line } has only { $square }
    }
line-starved = { CAPITAL($line) } needs { FORM($piece, "a") }, but now has no free square.
# $holders are $count lines or groups, and $regions are more.
regions-crowded =
    { $count ->
        [1] { regions-needy } But { $regions } have free squares only in { $holders }, which holds just one.
       *[other] { regions-needy } But { $regions } have free squares only in { $holders }, which hold just { $count } between them.
    }
regions-needy =
    { $isMore ->
        [yes] A region holds one { $piece } at most, so { $need } more would need all { $need } regions that have a free square.
       *[no] A region holds one { $piece } at most, so { $need } would need all { $need } regions.
    }
needed-then =
    { $need ->
        [one] Then { $need } more is needed.
       *[other] Then { $need } more are needed.
    }
# A patch is a part of the board that is argued by itself.
patch-alike =
    { $count ->
        [one] Look at one patch; another is just like it.
       *[other] Look at one patch; { $count } others are just like it.
    }
patch-alone = Look at patch { $index } of { $count } alone.
patch-question = Could it hold { pieces }?
case = Case { $index } of { $count }: { FORM($piece, "a") } on { $squares }.
# $outer is a case's number, such as 2.1.
case-within = Case { $number } ({ $index } of { $count }): { FORM($piece, "other") } on { $squares }.
after-forced =
    { $count ->
        [one] Then { $squares } was forced.
       *[other] Then { $squares } were forced.
    }
case-fails = So case { $number } fails.
cases-fail = So case { $number } fails, and with it all of case { $outer }.
patch-fails = So the patch holds { $count } at most.
# $isCut says that a wall may have left a piece on the same line already.
one-piece =
    { $isCut ->
        [yes] one more { $piece }
       *[no] one { $piece }
    }
free-squares =
    { $except ->
        [case] Every free square but the numbered one
        [cases] Every free square but the numbered ones
        [patches] Every free square outside the outlined patches
       *[none] Every free square
    }
since-clash =
    { $clash ->
        [attack] , since two would attack each other
        [either] , since two would attack each other or share a region
       *[none] { "" }
    }
# $names are $count groups of squares.
groups-hold =
    { $count ->
        [one] { free-squares } is in { $names }, which holds at most { one-piece }{ since-clash }.
       *[other] { free-squares } is in { $names }, which hold at most { one-piece } each{ since-clash }.
    }
groups-threaded = Joined dots form one group.
patches-hold =
    { $isAll ->
        [yes]
            { $count ->
                [one] Every free square is in the outlined patch. It holds at most the number on it, as the next steps show.
               *[other] Every free square is in the { $count } outlined patches. Each holds at most the number on it, as the next steps show.
            }
       *[no]
            { $count ->
                [one] The outlined patch holds at most the number on it, as the next steps show.
               *[other] Each of the { $count } outlined patches holds at most the number on it, as the next steps show.
            }
    }
too-little-room =
    { $isMore ->
        [yes] That is room for only { $most } of the { $need } still to place.
       *[no] That is room for only { $most }.
    }
cases-follow =
    { $count ->
        [one] That is room for { $most }, so one of the { $need } must stand on the numbered square.
       *[other] That is room for { $most }, so one of the { $need } must stand on a numbered square. Try each in turn.
    }
none-left =
    { $need ->
        [one] { $need } more is needed, but no square is free.
       *[other] { $need } more are needed, but no square is free.
    }
none-free = No square is free.

## A legend: what each mark in a picture means

sign-supposed = supposed
sign-answer = one way to place the most
sign-barred = supposed to stay empty
sign-closed =
    { $hasRegions ->
        [yes] ruled out by { $squares }: an attack either way, or one region
       *[no] ruled out by { $squares }: an attack either way
    }
sign-ruled-out = ruled out already
sign-set-aside = ruled out, or outside this patch
sign-attacked =
    { $hasRegions ->
        [yes] attacked by a given piece, or in its region
       *[no] attacked by a given piece
    }
sign-attacking = { FORM($piece, "a") } here would attack a given piece
sign-tried = tried, and failed
sign-holes = a hole: no piece stands there, and attacks pass over
sign-walls = a wall, which stops attacks
sign-crossed = crossed out
sign-scored = counts toward the score
sign-case = a case: click or tap to open it
sign-no-choice = the only choice
sign-forced = ruled out by a forced move that comes first
sign-threaded = a group, which holds one piece at most
sign-group = holds one piece at most
sign-needy = needs { FORM($piece, "a") }
sign-used-up = can take no other { $piece }
sign-free = free
sign-given = given
sign-added = added
sign-segment = a segment: the free part of a line between walls
sign-to-cross = to be crossed out
sign-bare = bare: not covered yet
sign-witness = a square that must be covered
sign-singled-out = bare; other bare squares are not marked
sign-this-piece =
    { $goal ->
        [cover-total] this piece, which does not cover its own square
       *[cover] this piece, which covers its own square too
    }
sign-coverers = { FORM($piece, "a") } here would cover { $square }
sign-coverers-of-each = a highlighted square's zone: where { FORM($piece, "a") } would cover it
sign-covered =
    { $hasOwn ->
        [yes] what it would newly cover, besides its own square
       *[no] what it would newly cover
    }
sign-move = the move
sign-widest = { $square }, where { FORM($piece, "a") } would cover the most
sign-widest-covers = what it would cover
sign-attacked-from = attacked from { $square }

## The reasons of covers. A square that is not covered yet is bare. $left pieces may still be placed.

shortfall-stranded = { $square } is bare, and no square is left where { FORM($piece, "a") } could stand and cover it.
shortfall-witnesses = No { $piece } can cover two of the { $count } highlighted squares, since their zones share no square. So they take { pieces }, and you would have only { $left } left.
shortfall-reach =
    { $left ->
        [1] { squares } are bare, and no { $piece } covers more than { $most } of them. So one more is not enough.
       *[other] { squares } are bare, and no { $piece } covers more than { $most } of them. So { $left } { FORM($piece, $left) } cover { $total } at most.
    }
shortfall-search = It cannot be done. No short reason is known: only a search of every way shows it.
suppose-cover = Suppose that { $count } could.
fewest-proved = So { $count } is the fewest.
cover-step-on = The next steps show what each piece covers.
cover-piece = { CAPITAL($piece) } { $index } of { $count }, on { $square }.
cover-piece-covers =
    { $left ->
        [0] It covers the last { $gain } of the bare squares. So these pieces are enough.
       *[other] It covers { $gain } of the squares that were bare, which leaves { $left }.
    }
cover-left = Could { $count } more { FORM($piece, $count) } finish the cover?
cover-look =
    { $hasCrosses ->
        [yes] Look at { $square }. It is bare, and { FORM($piece, "a") } can cover it from { squares }{ own-among } that you have not crossed out.
       *[no] Look at { $square }. It is bare, and { FORM($piece, "a") } can cover it from { squares }{ own-among }.
    }
own-among =
    { $hasOwn ->
        [yes] { " " }(its own included)
       *[no] { "" }
    }
cover-peace = No piece may attack another, so a new one must stand on a bare square.
cover-crosses = Suppose that no piece goes on a crossed square.
cover-move = Put { FORM($piece, "a") } on { $square }.
cover-only = { $bare } must be covered, and only { FORM($piece, "a") } on { $square } can do it.
cover-only-left = { $bare } must be covered, and every other choice fails. That leaves { FORM($piece, "a") } on { $square }.
cover-last =
    { $count ->
        [one] From { $square } it covers the last bare square.
       *[other] From { $square } it covers all { $count } squares that are bare.
    }
cover-outdone =
    { $isRest ->
        [yes] { $bare } must be covered from an outlined square. Of those that have not failed, { $square } is best: whatever bare square another would cover, it covers too.
       *[no] { $bare } must be covered from an outlined square. { $square } is the best of them: whatever bare square another would cover, it covers too.
    }
cover-by-search = It is one of the { $count } outlined squares, and would cover { $gain } of the bare ones. No short reason is known: only a search shows that it leaves a way to finish.
cover-by-widest = It would cover { $gain } bare squares, and none of the { $count } outlined squares does better. That is only a good guess, but a search shows that it leaves a way to finish.
cover-rivals =
    { $count ->
        [one] { $bare } must be covered from one of the { $choices } outlined squares. The numbered one fails, as the next step shows.
       *[other] { $bare } must be covered from one of the { $choices } outlined squares. The { $count } numbered ones fail, as the next steps show.
    }
cover-case = To cover { $bare }, case { $index } of { $count }: { FORM($piece, "a") } on { $square }.

## The same argument in words alone, where there is no picture for each step

outline-case =
    { $isFirst ->
        [yes]
            { $need ->
                [one] With { $square }, { $need } more is needed.
               *[other] With { $square }, { $need } more are needed.
            }
       *[no]
            { $need ->
                [one] With { $square }, and none of those tried before it, { $need } more is needed.
               *[other] With { $square }, and none of those tried before it, { $need } more are needed.
            }
    }
outline-try = Try { $square }.
outline-patch = Could the patch { $squares } hold { pieces }?
# $holders hold one piece each, or are patches.
outline-room = But there is room for only { $most }: { $holders }.
outline-room-without = Without { $squares } there is room for only { $most }: { $holders }.
outline-none = But no square is free.
outline-alike =
    { $count ->
        [one] One other patch is just like it.
       *[other] { $count } other patches are just like it.
    }
outline-patches =
    { $count ->
        [one] the patch below
       *[other] the patches below
    }
outline-groups = the { $count } groups below
outline-plus = Squares joined by + rule one another out, so they hold one piece at most.

## Hints. $focus is some lines or groups, each of which needs a piece.

hint-look = Look at { $focus }.
hint-outlined = the { FORM($noun, $count) } in the heavy outline
hint-premise-listed = There is room for just the { $count } more, so each of these needs one: { $lines }.
hint-single = { CAPITAL($focus) } has just one free square, so { FORM($piece, "a") } goes on { $square }.
# After hint-premise-listed, one of whose groups is this square alone.
hint-alone = So { FORM($piece, "a") } goes on { $square }.
hint-blocking =
    { $count ->
        [one] { CAPITAL(FORM($piece, "a")) } on { $squares } would leave { $focus } no square. Cross it out.
       *[other] { CAPITAL(FORM($piece, "a")) } on { $squares } would leave { $focus } no square. Cross them out.
    }
# $others are $count other lines.
hint-confined =
    { $count ->
        [one] { CAPITAL($focus) } needs { FORM($piece, "a") }, and has free squares only in { $others }. So no other { $piece } can go there: cross out { $squares }.
       *[other] { CAPITAL($focus) } need { pieces }, and have free squares only in { $others }, which hold just { $count }. So no other { $piece } can go there: cross out { $squares }.
    }
any-marked = any marked square
all-marked = the marked squares
the-rest =
    { $count ->
        [one] its other squares
       *[other] their other squares
    }
hint-excluded-look = Look at { $square }. What would { FORM($piece, "a") } there leave for the others?
hint-excluded = { $square } can be crossed out. To see why, suppose that { FORM($piece, "a") } stood there.
hint-excluded-premise = Suppose that { FORM($piece, "a") } stood on { $square }.
hint-excluded-proved = So no { $piece } can stand on { $square }. Cross it out.
hint-forced-look = Look at { $square }. Could you do without it?
hint-forced = { CAPITAL(FORM($piece, "a")) } goes on { $square }. To see why, suppose that none did.
hint-forced-premise = Suppose that no { $piece } stood on { $square }.
hint-forced-proved = So { FORM($piece, "a") } goes on { $square }.
hint-open = Several solutions are still possible, and no square is in them all.
hint-try = Try { $square }.
hint-wrong-cross =
    { $hasPlaced ->
        [yes] Your pieces are right so far, but what you crossed out leaves no solution.
       *[no] What you crossed out leaves no solution.
    }
hint-uncross = Take the cross off { $square }.
hint-take-back =
    { $isEnough ->
        [yes] Take back { $square }.
       *[no] Take back { $square }, for a start.
    }
hint-then-reach = Without that piece, it can be done with { $count }.
hint-given-conflict = The given pieces are in conflict.
hint-nothing = There is nothing left to do.
# $isNamed says that the exercise names the number to place.
pack-on-track =
    { $isNamed ->
        [yes] { $count } is still within reach.
       *[no] The most is still within reach.
    }
cover-on-track = It can still be done with { $count }.
pack-dead-end =
    { $isProved ->
        [yes] With your pieces where they are, only { $count } fit in all, and not { $target }.
       *[no] With your pieces where they are, the best found is { $count } in all, and not { $target }.
    }
cover-dead-end =
    { $isProved ->
        [yes] With your pieces where they are, a cover takes { pieces } in all, and not { $target }.
       *[no] With your pieces where they are, the best found is { $count } in all, and not { $target }.
    }
no-cover-from-here =
    { $isProved ->
        [yes] From here there is no cover.
       *[no] From here no cover was found.
    }

## Play

my-piece = My piece
my-pieces = My pieces
hint = Hint
show-move = Show the move
make-move = Make the move
show-solution = Show a solution
check-answer = Check my answer
new-puzzle = New puzzle
level = Level
level-name =
    { $level ->
        [easy] easy
        [medium] medium
       *[hard] hard
    }
play-working = Working out how many fit
thinking = Thinking
making-puzzle = Making a puzzle
easier-puzzle = No puzzle of that level was found here. This one is { level-name }.
no-mixed-play = A mixed set can be counted, but not played.
pack-task = Place { pieces-to-add } so that { at-peace }.
pack-open-task = Place as many { FORM($piece, "other") } as you can, so that { at-peace }.
cover-task = Place { pieces-to-add } { to-cover }.
cover-open-task = Place as few { FORM($piece, "other") } as you can { to-cover }.
placed = { pieces } placed.
placed-of = { $placed } of { pieces } placed.
pack-out-of-reach = { pieces-to-add } cannot fit here.
cover-out-of-reach = There is no way with only { pieces-to-add }.
too-many = That is { $excess } too many: place { pieces-to-add }.
solved-target = Solved: { pieces-to-add }, and { at-peace }.
solved-most = Solved: { pieces-to-add } is the most.
solved-cover = Solved: { pieces-to-add } { covering }.
regions-unfilled = This puzzle has no solution with { FORM($piece, "a") } in every region.
regions-suppose = Suppose that every region had { FORM($piece, "a") }.
regions-instead = So some region must stay empty. You can still place the most that fit, which is { $count }.
regions-most = { pieces-to-add } is the most, but a region is empty: this puzzle has no full solution.
try-fewer = Can you do it with { $count }?
# Reading order is by row, and then by column.
first-task = Of all the ways, find the one that comes first in reading order.
not-first = That is the right number, but not the first arrangement: { $earlier } comes before { $later }.
first-unknown = That is the right number. Which arrangement comes first is not yet known.
pack-unproved = The best found is { $best }, and no more than { $bound } fit.
cover-unproved = The best found is { $best }, and it takes at least { $bound }.
still-free =
    { $count ->
        [0] No square is free, so take a piece back.
       *[other] { squares } still free, marked with a ring.
    }
all-crossed = Every free square is crossed out, so take back a cross or a piece.
still-bare = { squares } still bare, marked with a diamond.
revealed =
    { $hasReplaced ->
        [yes] This solution was shown in place of your attempt.
       *[no] A solution was shown to you.
    }
verdict-maximum = Right: no more can fit.
verdict-minimum = Right: it cannot be done with fewer.
verdict-enough = Right: that is the number that was wanted.
verdict-other = Not yet: that is not the number that was wanted.
verdict-short = Not yet: there is a way to fit more.
verdict-not-first = Not yet: the number is right, but another arrangement comes first.
verdict-excess = Not yet: it can be done with fewer.
verdict-incomplete = Not yet: the squares with a diamond are still bare.
verdict-illegal = Not yet: some pieces are in conflict.
verdict-unproved = No better answer was found, but that is not proved.

## The rules, in Play

# $ways is a list of moves-along and moves-repeated.
moves = { CAPITAL(FORM($piece, "a")) } attacks { $ways }.
moves-also = { $first }, and { $second }
moves-way =
    { $way ->
        [straight] along its row and column
        [diagonal] diagonally
        [upward] diagonally upward
       *[all] along its row, column and diagonals
    }
# A $range of 0 has no limit.
moves-along =
    { $range ->
        [0] any distance { moves-way }
        [1] one square { moves-way }
       *[other] up to { $range } squares { moves-way }
    }
moves-repeated =
    { $range ->
        [0] by { $move }, repeated in a line
        [1] by { $move }
       *[other] by { $move }, up to { $range } times in a line
    }
moves-leap =
    { $way ->
        [straight] a leap of { $long } squares along its row or column
        [diagonal] a leap of { $long } squares diagonally
       *[bent] a leap of { $long } squares one way and { $short } to the side
    }
# $parts is a list of moves-part.
moves-step = a step of { $parts }
moves-part =
    { $way ->
        [up] { $count } up
        [down] { $count } down
        [left] { $count } left
       *[right] { $count } right
    }
rule-walls = A wall stops it.
rule-holes = No piece stands on a hole, but attacks pass over it.
rule-cover = It covers its own square, and those that it attacks.

## What one piece attacks

the-attacker = The attacker
attacker-square = Attacker's square
one-attacker = The attacker stands on one square.
heat-map = Heat map
attacks-caption = { CAPITAL($piece) }: { $count }
# $terms is such as 2 + 1 + 1.
attacks-sum = { CAPITAL($piece) }: { $terms } = { $count }
attacks-tie = From { $square } the { $winners } tie, with { squares } each.
# $rivals is how many other pieces it is compared with.
attacks-winner =
    { $rivals ->
        [0] From { $square } the { $piece } attacks { squares }.
        [1] From { $square } the { $piece } attacks more: { squares }.
       *[other] From { $square } the { $piece } attacks the most: { squares }.
    }
attacks-range = the { $piece } attacks from { $least } to { squares }
attacks-exactly = the { $piece } attacks exactly { squares }
# A list of the two above.
attacks-ranges = { CAPITAL($ranges) }.

## What the pieces attack together

check-empty = Put pieces down to see what they attack.
check-all-attacked = Every empty square is attacked.
check-full = No square is empty.
check-answer-counts =
    { $attacked ->
        [one]
            { $safe ->
                [one] { $attacked } empty square is attacked, and { $safe } is safe.
               *[other] { $attacked } empty square is attacked, and { $safe } are safe.
            }
       *[other]
            { $safe ->
                [one] { $attacked } empty squares are attacked, and { $safe } is safe.
               *[other] { $attacked } empty squares are attacked, and { $safe } are safe.
            }
    }
check-key =
    { $hasSafe ->
        [yes] Numbers count a square's attackers, and diamonds are safe.
       *[no] Numbers count a square's attackers.
    }
check-peace =
    { $hasRegions ->
        [yes] No piece attacks another or shares a region.
       *[no] No piece attacks another.
    }
check-others = Other conflicts are marked too.

## The best score

best-answer =
    { $isProved ->
        [yes] The best score is { $score }.
       *[no] The best score found is { $score }.
    }
best-searching = Searching for better. No score is above { $bound }
best-stopped = The search stopped without a proof. It showed that no score is above { $bound }.
best-by-assignment = Each piece pairs two lines, and the solver has proved that no pairing scores more.
best-by-cut = A maximum flow between the squares in conflict proves that no score is higher.
best-by-bound = The solver has ruled out every higher score.
sum-of-none = No square counts.
sum-of-one = One square counts, and it is worth { $score }.
sum-of-ones =
    { $count ->
        [one] One square counts, and it is worth 1.
       *[other] { $count } squares count, and each is worth 1.
    }
# $sum is such as "5 + 3 = 8", with a term for each square that counts.
sum-of-squares = From the top: { $sum }.
sum-of-rows = { $count } squares count. Row by row: { $sum }.
sum-of-many = { $count } squares count, and they add up to { $score }.
own-score = You score { $score }.
own-void = These pieces do not score.
own-too-few = Place { $count } more.
own-too-many = That is too many pieces: take off { $count }.
own-is-best = That is the best possible.
own-behind =
    { $isProved ->
        [yes] The best is { $best }, which is { $gap } more.
       *[no] The best found is { $best }, which is { $gap } more.
    }
own-level = That equals the best found, { $best }. No score is above { $bound }.
own-ahead = That beats the best found, { $best }. No score is above { $bound }.
show-best = Show the best
score-any-number = Add any number of { FORM($piece, "other") }.
score-exactly = Add { $count } { FORM($piece, $count) }.
score-at-peace = No piece may attack another.
score-no-peace = Pieces may attack each other.
score-regions = Each region holds one at most.
score-of-occupied = You score the squares under the added pieces.
score-of-attacked = You score the empty squares that are attacked.
score-of-unattacked = You score the empty squares that are not attacked.
score-try = Click or tap squares to try it yourself.
score-field = Squares that count
score-name-occupied = Occupied
score-name-attacked = Attacked
score-name-unattacked = Not attacked
score-add-field = Pieces to add
score-add-any = any number
score-may-attack = May attack each other
values-title = Edit the values
values-field = A row on each line. You can paste from a spreadsheet.
values-use = Use these values
values-random = Random values

## Counting

count-endless = Still counting. This may not finish
count-progress = { $percent }% counted
# $time is such as "3 minutes".
count-estimate = { $percent }% counted, about { $time } left
seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
ways =
    { $ways ->
        [0] No way
        [one] { $ways } way
       *[other] { $ways } ways
    }
ways-rounded = About { $ways } ways
rounded = { NUMBER($digits, minimumFractionDigits: 3) } × 10{ $power }
any-number = any number of { FORM($piece, "other") }
# $ways is one of the two "ways" above, and $pieces is such as "8 queens".
pack-count =
    { $hasGiven ->
        [yes] { $ways } to add { $pieces }.
       *[no] { $ways } to place { $pieces }.
    }
cover-count =
    { $hasGiven ->
        [yes] { $ways } to add { $pieces } that { covering }.
       *[no] { $ways } to place { $pieces } that { covering }.
    }
count-distinct = Turned and mirrored copies count once.
count-bare = This arrangement adds no piece at all.
count-cancelled = The count was cancelled.
count-again = Count again
# While the arrangement with that number is being found.
count-seeking = Going to number { $position }
all-digits = All { $count } digits
how-many = How many pieces
# What may be typed. $best is max or fewest. Those words, and any, each, king and rook, are typed in English.
how-many-examples = { $best }, any, each, 5 or king:2 rook:1
distinct = Distinct
previous-arrangement = Previous arrangement
next-arrangement = Next arrangement
chart = Ways by number of pieces
chart-pieces = Pieces
chart-ways = Ways

## Step by step

method = Method
method-scan = Scan every square
method-pairing = Pair rows with columns
method-backtracking = Backtracking
method-matching = Matching
play = Play
pause = Pause
try-again = Try again
steps-working = Preparing
steps-proving = Backtracking looks for the most that fit, and that number is not proved yet: { $added } found, at most { $bound }
# A button. It makes backtracking look for this many pieces.
steps-look-for = Look for { $count }
steps-cancelled = The steps were cancelled.
# $position is such as "3 of 20".
steps-tally =
    { $looks ->
        [one] Step { $position }: { $looks } look, { $placed } placed.
       *[other] Step { $position }: { $looks } looks, { $placed } placed.
    }
steps-placed = Step { $position }: { $placed } placed.
steps-solutions =
    { $count ->
        [one] { $count } solution found.
       *[other] { $count } solutions found.
    }
steps-seeking = Looking ahead
# A button. It goes to the next step that places a piece.
next-placement = Next piece
next-solution = Next solution
speed = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-fastest = Fastest
look-for = Pieces to place
# It stands in the field above while that is empty.
look-for-most = the most
find-all = Find all
show-code = Code
listing = The method's code
copy-code = Copy the code
code-copied = Copied
# These stand under the listings. The names from the code, such as rook[row][col], are not translated.
about-scan = The board has n rows and m columns. rook[row][col] is 1 where a rook stands, and 0 elsewhere.
about-pairing = The board has n rows and m columns. rows and cols hold a 1 for each line that has a rook.
about-queens = queen[row] is the column of the queen in that row.
about-backtracking = groups lists the free squares in sets that hold one piece each: rows if the piece rides them, and else single squares. attacked tells whether a square is in conflict with a placed piece.
about-row-matching = edges[row] lists the row's free columns, and mate[col] is the row of that column's rook. The proof takes each rook's column if it is in stuck, and else its row.
about-line-matching = u numbers the lines of one direction, and v those of the other. edges[u] lists the lines that cross u at a free square. The proof takes each piece's v if it is in stuck, and else its u.
about-colour-matching = The free squares have two colours, and conflicts join only unlike ones. edges[u] lists the squares in conflict with u, for each u of the first colour.
search-tree = Search tree
# The nodes of the search tree, as they are read out.
node-root = The start.
node-earlier = Earlier branches.
node-current = { $square }, on the current path.
node-skip = { $square }, skipped.
node-dead = { $square }, a dead end.
node-solved = { $square }, which led to a solution.
node-solution = { $square }, which completes a solution.
node-folded =
    Folded away: { $tries } { $tries ->
        [one] try
       *[other] tries
    }, with { $solutions } { $solutions ->
        [one] solution
       *[other] solutions
    }.
tree-key-current = current path
tree-key-skip = skipped
tree-key-dead = dead end
tree-key-folded = folded
tree-key-solution = solution
# Faults in an author's own steps.
bad-step = Step { $position } cannot be shown. { $cause }
step-threw = The method failed at step { $position }: { $cause }
no-steps = The method gave no step.
not-steps = The steps must be an array, or a function that gives them, not { $value }.
step-not-text = The { $part } must be text, not { $value }.
bad-variable = The variable { $name } must be a number, a text, or a list of those.
nothing-to-remove = No piece was placed on { $square }, so none can be removed.
placed-twice = A piece has been placed on { $square } already.

## The editor

size-field = Size
size-examples = 8 or 6x9
piece-field = Piece
against = Against
custom = Custom
no-rival = None
betza-field = Moves, in Betza notation
preview = From the middle of { size } it attacks { squares }
tools = A click puts down a piece, or instead:
tool-holes = Hole
tool-walls = Wall
which = Which
which-piece = Which piece to put down
same-piece = Same piece
cross-out = Cross out squares
undo = Undo
redo = Redo
reset = Reset
more-rules = More rules
all-rules = More rules: torus, regions, mixed pieces
goal-field = Goal
goal-pack = The most that fit
goal-cover = The fewest that cover
goal-cover-independent = The fewest that cover, with no attacks
goal-cover-total = The fewest that attack every square
surface-field = Surface
surface-name =
    { $surface ->
        [torus] Torus
        [cylinder] Cylinder
       *[flat] Flat
    }
paint-regions = Paint regions
region-field = Region
region-choice = { $mark }, { $colour }
new-region = A new one
list-given = Given pieces
list-holes = Holes
list-walls = Walls
list-shown = { $label }: { $squares }
list-too-long = { $label }: { $count }, which are too many to list here.
square-taken = { $square } is taken.

## For screen readers. A square's label is where it is, and then a list of what is there.

board = Board
grid = { $caption }, { size }
cell = { $place }: { $contents }
cell-place = Row { $row }, column { $column }
cell-region = { $place }, region { $mark }
cell-coloured-region = { $place }, { $colour } region { $mark }
cell-empty = empty
cell-given = given { $piece }
cell-added = added { $piece }
cell-supposed = supposed { $piece }
cell-hole = hole
cell-wall = wall
cell-attacked = attacked by the { $piece }
cell-shaded = shaded
cell-striped = striped
cell-labelled = labelled { $text }
cell-free = free
cell-safe = safe
cell-bare = bare
cell-crossed = crossed out
cell-scored = counts toward the score
cell-value = worth { $value }
cell-conflict = in conflict
cell-highlighted = highlighted
cell-marked = marked { $colour }
cell-arrow = arrow to { $square }
cell-group = group { $name }
cell-patch = patch { $name }
cell-attackers =
    { $count ->
        [one] { $count } attacker
       *[other] { $count } attackers
    }
cell-attacks = attacks { squares }

## A saved picture

# $contents is such as "4 regions, 2 given pieces".
picture-board =
    { $surface ->
        [torus] A { size } torus with { $contents }
        [cylinder] A { size } cylinder with { $contents }
       *[flat] A { size } board with { $contents }
    }
picture-added = { $board } and { $count } added { FORM($piece, $count) }
picture-captioned = { $title }. { $caption }
picture-too-large = The answer is too large to draw.
picture-unfinished = The answer is not worked out yet.

## Faults in a problem or an attribute. Names of keys, attributes and settings are typed in English in every language.
## $text and $value are the user's own, in quotes.

an-object = an object
a-function = a function
in-part = In { $part }, { LOWER($cause) }
on-line = Line { $line }: { $cause }
in-regions = in regions, { $cause }
not-an-object = The { $part } must be an object, not { $value }.
unknown-key = Unknown key { $value } in the { $part }. The keys are { $keys }.
no-size = The problem has no size.
bad-size = The size must be a whole number from 1, or [rows, cols], not { $value }.
size-past-limit = The size { $value } is past the limit of { $limit } a side.
bad-piece = A piece must be a name or a Betza string, not { $value }.
bad-pair = In { $part }, { $value } is not a square: write [row, col] in whole numbers.
off-board = { $square } is off the { size } board.
count-from-one = Rows and columns count from 1.
set-base = If these count from 0, set base to 0.
too-many-entries = There are more than the limit of { $limit } entries in { $part }.
the-squares = the list of squares
the-list = the list
the-table = the table
the-input = the input
the-fen = the FEN
the-nesting = the nesting of brackets
not-squares = { $part } must be a list of squares, not { $value }.
not-groups = The { $part } must be lists of squares, not { $value }.
bad-choice = The { $part } must be one of { $choices }, not { $value }.
not-one-of = { $text } is not one of { $choices }.
untyped-piece = The given piece at { $square } has no type, and the problem names no piece.
values-not-rows = The values must be rows of whole numbers, not { $value }.
value-not-whole = The value in row { $row }, column { $column } is { $value }, which is not a whole number.
value-out-of-range = The value in row { $row }, column { $column } is { $value }, which is outside the range from −{ $limit } to { $limit }.
value-missing = There is no value for row { $row }, column { $column } of the { size } board.
value-off-board = There is a value in row { $row }, column { $column }, which is off the { size } board.
value-doubtful = The value in row { $row }, column { $column } is { $value }, which may have to do with thousands. Write whole numbers with digits alone.
values-parted = There is a blank line after row { $row }. Give one table of values, with no gap.
score-needs-whole = For the best score, the number of pieces to add must be a whole number, not { $value }.
not-whole = { $text } is not a whole number.
not-whole-from = { $text } is not a whole number from { $least }.
not-a-size = The size { $text } is neither a number, such as 8, nor rows and columns, such as 6x9.
empty-size = The size { $text } is no board: it needs a whole number of rows and columns, from 1.
doubtful-size = The size was read as { $text }. For one number, leave out the comma.
not-a-square = { $text } is not a square: write 2,3 or b4.
several-squares = { $text } is more than one square.
not-a-label = { $text } is not a label: write 2,1=R.
not-an-arrow = { $text } is not an arrow: write 2,1>5,4.
not-an-amount = { $text } is not a whole number, max, any, each, or a set such as king:2 rook:1.
piece-twice = { $text } names a piece twice.
attacker-blocked = The attacker cannot stand at { $square }, which is a hole or a wall.
two-things = There are two things at { $square }.
regions-past-limit = A grid of regions of { size } is past the limit of { $limit } squares.
region-grid-past-limit = The grid of regions is past the limit of { $limit } squares.
region-row-uneven =
    { $isOnLine ->
        [yes] this row of regions has { squares }, and the others have { $usual }.
       *[no] row { $row } has { squares }, and the others have { $usual }.
    }
region-row-mark =
    { $isOnLine ->
        [yes] this row of regions has { $text } in column { $column }. Mark a region by a letter or a number, and none by a dot.
       *[no] row { $row } has { $text } in column { $column }. Mark a region by a letter or a number, and none by a dot.
    }
grid-size-differs = the grid is { $grid }, but the board is { $board }.
bad-legend-meaning = The legend says that { $mark } is { $value }, which is not empty, hole, wall, piece or a piece's name.
bad-legend-mark = The legend's { $text } is not one mark, other than a space, quote or separator.
bad-legend-entry = { $text } is not a mark and its meaning, such as #=hole.
legend-twice = The legend gives { $text } twice.

## Faults in running the solver. $detail is the browser's own text.

answer-too-long = The answer lists { $count } squares, past the limit of { $limit }.
time-up = The time limit of { $limit } ms passed.
memory-shared = With the other calls now running, this needs more than the limit of 1 GiB of memory.
no-start = The solver could not start. It needs WebAssembly with SIMD ({ $browsers }) and, under a content security policy, 'wasm-unsafe-eval'. ({ $detail })
crashed = The solver failed: { $detail }
worker-died = The worker that ran this call died.
other-fault = { $detail }

## Faults in a pasted text. Those that start with a small letter follow "Line 3:".

text-too-long = The text is past the limit of 32 MB.
too-many-lines = The text is past the limit of { $limit } lines.
too-much-prose = The text is past the limit of { $limit } lines of prose.
not-text = The file is not text. A picture, PDF or workbook cannot be read: give the board as plain text or CSV.
no-board = There is no board in the text.
no-known-form = { $text } is not a board in any form that can be read.
is-markup = this is a picture or a web page, and not a board as text.
is-program = this is a program, and not a board. Run it, and give its input or what it prints.
second-fence = a second block of code starts here. Give one board at a time.
second-board = a second board starts here, after a blank line. Give one board at a time.
second-board-ends = a second board ends here. Give one board at a time.
second-answer = a second answer starts here. Give one at a time.
second-game = a second game starts here. Give one board at a time.
second-grid = another grid starts here. If it is of regions, write "Regions:" above it. Give one board at a time.
several-boards = this lists { $count } boards. Give one at a time.
several-arrangements = this lists { $count } arrangements. Give one at a time.
sides-differ = The board is { size }, but the text gives another number of rows or columns.
size-differs = The text's board is { $own }, but the size given is { $given }.
piece-differs = The text's piece is { $own }, but the piece given is { $given }.
base-differs = The text counts from { $own }, but the base given is { $given }.
size-line-differs = the size is { $given }, but the diagram is { $own }.
size-missing = The text lists squares, but not the size of the board. Give the size as well.
marks-contradict = the marks under { $text } are not those of { $part }. Add a line such as Legend: X=hole.
unclear-list = it is unclear what { $text } lists. Name a piece, holes, which rays pass over, or walls, which stop them. Give each square as its row and then its column.
no-such-list = this is no list of { $part }.
no-region-grid = no grid of regions follows.
nearly-regions = this has { $count } marks on { size }, and a puzzle has N on N by N. If they are regions, write "Regions:" above them. If they are pieces, give a legend.
same-columns = the columns { $first } and { $second } mean the same.
row-past-header = this row has more cells than the header, which has { $count }.
row-short = this row has fewer cells than the longest, which has { $count }.
row-uneven = this row has { $count } squares, and the others have { $usual }.
changes-piece = { $text } would change the piece to add. State it as in "{ $setting }", or take the line out.
changes-problem = { $text } would change the problem. State it as in "{ $setting }", or take the line out.
unsupported-rule = { $text } is a rule that is not supported. A row or region takes one piece at most, on a flat board, a cylinder or a torus.
not-on-board = { $text } speaks of something that is not on the board. List it as in "Walls: 2,2 3,4", or take the line out.
not-json = The text looks like JSON, but is not: { $detail }
result-differs = The result adds { $added } pieces, but lists { $count }.
not-a-fact = { $text } is not a piece, hole or wall on a square, such as queen(1,2).
only-x-and-o = with only X and O it is unclear which is an empty square. Write . for empty, # for a wall, o for a hole.
unknown-mark = unknown mark { $text }.
unknown-mark-at = unknown mark { $text } in column { $column }. Write . for empty, # for a wall, o for a hole, or one of K Q R B N P. Or start with a line such as Legend: W=queen.
not-one-mark = { $text } is not one mark, as each square needs.
spaces-for-squares = spaces seem to stand for empty squares. Write . for each.
address-without-board = this address has no board in it.
game-without-fen = this game has no FEN tag, and its moves are not played here. Give the position as a FEN.
moves-after-fen = the moves after this FEN are not played here. Give the position that they lead to, or take them out.
more-after-fen = there is more after the FEN. Give one board at a time.
fen-mark = unknown mark { $text } in the FEN.
fen-piece = unknown piece { $text } in row { $row } of the FEN.
fen-row =
    { $usual ->
        [0] row { $row } of the FEN has { $count } squares.
       *[other] row { $row } of the FEN has { $count } squares, and row 1 has { $usual }.
    }
not-a-pair = a square is a row and a column, but here are { $count } numbers.
count-differs =
    { $isK ->
        [yes] K, the number of pieces, is { $count }, but the list after it has { $listed }.
       *[no] the count is { $count }, but the list after it has { $listed }.
    }
perhaps-a-square = If this line is a square, give the size as well.
name-inside-list = { $text } must start its list, as in "walls = [[1, 2]]".
mixed-list = a list mixes numbers with other lists.
closes-nothing = { $bracket } closes nothing.
never-closed = a bracket is never closed.
no-ranges = { $text } makes a range, which a text cannot hold. List each square.
given-twice = { $name } is given twice.
no-n = The statement gives no N.
k-differs = K is { $count }, but { $listed } squares are listed.
input-empty =
    { $judge ->
        [rooks] The input is empty: it should start with N and K.
        [pook] The input is empty: it should start with T, the number of sizes.
       *[rook-or-bishop] The input is empty: it should start with N, R and C.
    }
input-has-no = This problem's input has no { $part }.
k-missing = K, the number of rooks, is missing after N.
numbers-differ = K is { $count }, so { $expected } numbers should follow, but { $listed } do.
needs-n-r-c = The statement should give N, R and C.
not-three-numbers = the input should be three numbers, N, R and C, but has { $count }.
t-differs = T is { $count }, but { $listed } sizes follow.
grid-needs-sides = The input should start with two numbers on a line, ROWS and COLS.
grid-rows-differ = ROWS is { $count }, but the number of rows that follow is { $listed }.
grid-columns-differ = COLS is { $count }, but the length of this row is { $listed }.
grid-stray-mark = { $text } is no mark of this input. Write . for a square, o for a hole and # for a wall.
side-too-small = the size { $side } is less than 1.
side-too-large = the size { $side } is past the limit of { $limit }.
answer-other-piece = The answer has a { $other } at { $square }, but the piece to add is the { $piece }.
answer-adds-closed = The answer marks { $square } as a hole or a wall, which the problem does not have. Write @ for a piece.
answer-count-differs = The answer's first line counts { $count }, but its diagram adds { $listed }.

## Notes on how a text was read

read-as-crowns = { $text } was read as crowns, which are the piece to add.
read-queens-as-crowns = The queens were read as crowns, which are the piece to add.
read-full-queen = Q was read as a full queen, which attacks along whole diagonals. Write @ for a crown.
read-name-as-pieces = The name { $text } says nothing of its squares, so they were read as pieces.
read-partial-legend = A part of the legend was left out. { $cause }
read-as-chessboard = The text gives no size, so the board was taken to be 8 by 8.
read-as-puzzle = The text names no piece to add, so it was taken for a puzzle with crowns.
read-same-piece = The text names no piece to add, so it is still the { $piece }.
read-no-piece = The text does not say which piece these are.
read-as-rooks = The text names no piece, so these were read as rooks.
read-recoloured = The regions are drawn in other colours than the text has.
read-as-regions = The { $count } marks were read as regions.
read-y-as-row = y was read as the row, from the top, and x as the column.
read-without-columns = The columns { $names } were left out.
read-without-title =
    { $count ->
        [0] Line { $line }, { $text }, was left out as a title.
       *[other] Line { $line }, { $text }, was left out as a title, with { $count } more.
    }
read-without-moves = The moves, from line { $line }, were left out. This is the position before them.
read-without-output = The sample output, from line { $line }, was left out.
read-perhaps-columns = If these numbers are a column for each row, put them in brackets.
read-as-columns = The numbers were read as a column for each row, counted from { $base }.
read-no-colour = Pieces have no colour here, so a black pawn attacks toward row 1, as a white one does.
read-star-as-hole = { "*" } was read as a hole, since empty squares have another mark.
read-star-as-empty = { "*" } was read as an empty square, since no other mark is one.
read-star-as-wall = { "*" } was read as a wall.
read-x-as-wall = X was read as a wall, which stops rays. Write o for a hole, which does not.
read-x-as-empty = X was read as an empty square, since no other mark is one.
read-o-as-hole = O was read as a hole. Write . for an empty square.
read-ones = 1 was read as a piece, and 0 as an empty square.
read-dark-squares = The solid marks were read as dark squares, not walls.
read-as-header = Line { $line } was read as the size and the number of pieces, not as a square.
read-across-gap = The blank line before line { $line } was taken to be within one board.
read-short-line = Line { $line } was short, and was filled with empty squares.
read-blank-lines = Blank rows and columns were read as empty squares, so the board is { size }.
read-sides-in-order = The board was read as { $rows } rows by { $columns } columns, in the order given.
read-among-regions = { $mark } was read as a piece, and the other marks as regions.
read-marks-as-empty = Marks such as the one at { $square } were read as empty squares.
read-marks-as-pieces = Marks such as the one at { $square } were read as the pieces, since there are no others.
read-from-zero = Rows and columns were counted from 0.

## The site's pages

explorer-title = nonattack: how many pieces fit, and why no more
tagline = How many pieces fit, and why no more.
site-links = Site
language = Language
explorer = Explorer
# The lessons are in English in every language, so a translation should say so.
lessons = Lessons
# So is the guide for authors.
guide = Guide
worksheets = Worksheets
needs-script = This page needs JavaScript.
on-your-device = Everything is worked out on your device.
link-failed = This link could not be opened. { $cause }
link-damaged = The link is damaged. { $cause }
link-other-version = It is of version { $own }, and this page reads version { $known }.
link-no-version = It has no version.
link-unknown-part = It has an unknown part, { $text }.

## The explorer's menus

three-problems = Three problems
founding-rooks = Add the most rooks
founding-rook-or-bishop = Rook or bishop?
founding-pook = The most pooks
# A few words under each title, which must fit a third of a phone's width.
gloss-rooks = none may attack another
gloss-rook-or-bishop = which attacks more squares
gloss-pook = a pook is a rook plus a pawn
featured-queens = Eight queens
featured-puzzle = A puzzle
statement-rooks = An N × N board has K rooks. Add as many as you can, so that none attacks another.
statement-rook-or-bishop = On an empty N × N board, which attacks more squares from row R and column C: a rook or a bishop?
statement-pook = A pook attacks as a rook and as a pawn: along its row and column, and one step diagonally up. For each of T sizes N, how many fit on N × N with none attacking another?
more-examples = More examples
examples-proofs = Proofs you can see
examples-puzzles = Puzzles
examples-counts = Count and watch
examples-further = Further out
example-kings = Kings in blocks
example-knights = Knights in pairs
example-bishops = Bishops on diagonals
example-king-cover = Nine kings to cover the board
example-walls = Rooks between walls
example-queens = Place eight queens yourself
example-finish = Finish the queens on b4 and d5
example-queen-cover = Five queens that cover the board
example-holes = Knights around holes
example-ways = All 92 ways for eight queens
example-distinct = The 12 distinct ones
example-polynomial = Rooks counted by size: the rook polynomial
example-mixed = A mixed set
example-cores = Seventeen queens, on every core
example-backtracking = Backtracking, step by step
example-matching = Rooks by matching, step by step
example-heat = The knight's heat map
examples-scores = Best scores
example-richest = Eight queens on the richest squares
example-safest = Eight queens that leave the most safe
example-own = A piece of your own
example-mixed-given = Given pieces of several kinds
example-torus = Queens on a torus
example-cylinder = Rays round a cylinder
example-many-queens = 100,000 queens
example-many-rooks = A billion rooks
question = Question
question-place = The most that fit
question-attacks = What it attacks
question-check = What they attack together
question-count = Number of ways
question-count-each = Ways for each number of pieces
question-steps = Step by step
question-play = Play it yourself
question-best = The best score
question-show = Just the board
question-cover = The fewest that cover
question-count-covers = Number of covers
question-play-cover = Cover it yourself

## Pasting into the explorer. A $reading is one of the "reading-" messages.

paste-label = Paste a board, an input, an answer or a link
paste-short = Paste a board, input, answer or link
read = Read
read-as = Read as { $reading }
was-read-as = Read as { $reading }.
reading-link = a link to a board
reading-input = input for “{ $title }”
reading-board =
    { $surface ->
        [torus] a torus of { size }
        [cylinder] a cylinder of { size }
       *[flat] a board of { size }
    }
# A list of the three below.
reading-lists = { $lists } for this board
some-given =
    { $count ->
        [one] { $count } given piece
       *[other] { $count } given pieces
    }
some-holes =
    { $count ->
        [one] { $count } hole
       *[other] { $count } holes
    }
some-walls =
    { $count ->
        [one] { $count } wall
       *[other] { $count } walls
    }
reading-answer = an answer to this board
reading-values = values for a board of { size }
reading-queens = an answer for { $count } queens
reading-output = an answer to this problem
ambiguous =
    { $count ->
        [2] This can be read in two ways, so nothing has changed yet.
       *[other] This can be read in several ways, so nothing has changed yet.
    }
unchanged = The board is as it was.
lists-replaced = The earlier ones have given way.
new-question = The question is now “{ $title }”.
surface-gone =
    { $surface ->
        [torus] It is no longer a torus.
       *[cylinder] It is no longer a cylinder.
    }
has-own-size = The text has a size of its own.
no-answer = That is no answer to this board.
not-columns = That is not a column for each row.
output-without-input = That is an answer to “{ $title }”. Give its input first.
output-right = It is right.
output-wrong = It is wrong: the judge prints { $output }.
output-wrong-on-line = It is wrong: the judge prints { $output } on line { $line }.
judge-wants-order = The judge would reject its order: the squares must be listed from the top row down.
judge-about = In a programming contest, this board is the input below. The judge is the program that marks your output.

## The answer as text, and sharing

judge-input = Input
judge-output = Judge's output
squares-as-text = The added squares, as text
lines-cut =
    { $count ->
        [one] The last line of the answer is not shown.
       *[other] The last { $count } lines of the answer are not shown.
    }
save-all = Save it all
share = Share, embed, save or open
copy-link = Copy link
copy-tag = Copy embed tag
copy-frame = Copy iframe
copy-text = Copy as text
save-svg = Save SVG
save-png = Save PNG
copied-box = What was copied
copied =
    { $what ->
        [link] Copied the link.
        [tag] Copied the tag.
        [frame] Copied the iframe.
       *[text] Copied the board as text.
    }
not-copied =
    { $what ->
        [link] The browser would not copy the link. It is selected below.
        [tag] The browser would not copy the tag. It is selected below.
        [frame] The browser would not copy the iframe. It is selected below.
       *[text] The browser would not copy the board as text. It is selected below.
    }
frame-title = A chessboard puzzle
link-lacks-view = It opens on the whole board, not on the part in view.
link-lacks-sizes = It holds the last size of the input alone.
link-lacks-search = It holds the problem, so the search will start again.
text-lacks-place = It is the problem alone, without the added pieces.
text-lacks-attacks = It is the board alone, without the attacker.
text-lacks-count = It is the problem alone, without the arrangement on show.
text-lacks-steps = It is the problem alone, without the pieces placed so far.
text-lacks-best = It is the problem alone, without the values or the pieces that were added.
text-mixes-pieces = Your pieces and the given ones look alike in it.
text-lacks-marks = The highlights are left out.
text-lacks-crosses = The crosses are left out.
download-failed = The download failed, with the status { $status }.
open-file = Open a text file, or drop one anywhere on this page
download-explorer = Download this explorer as one file, to use offline
download-script = Download the script, to put boards on your own pages
licences = Licences

## How a program's output differs from the judge's. $expected and $got are parts of the two.

output-empty = There is no output.
output-differs = Where the judge has { $expected }, you have { $got }.
output-goes-on = Your output is right so far, but then it goes on with { $got }.
output-ends-early = Your output is right so far, but it ends before { $expected }.
output-not-number = Your output should hold whole numbers alone, but it has { $got }.
pook-differs =
    { $count ->
        [1] For N = { $side }, the judge has { $expected }, but you have { $got }.
       *[other] For N = { $side }, which is size { $position } of { $count }, the judge has { $expected }, but you have { $got }.
    }
rooks-count-wrong = Your output starts with { $got }, but the number of rooks that can be added is { $expected }.
rooks-miscounted =
    { $listed ->
        [one] Your count, { $got }, is right. Each rook needs a row and a column, but { $listed } number follows.
       *[other] Your count, { $got }, is right. Each rook needs a row and a column, but { $listed } numbers follow.
    }
rook-on-given = You add a rook on { $square }, which has a given one.
rook-twice = You list { $square } twice.
rooks-short = You add { $count }, but there is room for { $best }.
rooks-not-first = Your rooks are legal, but { $earlier } comes before { $later }.
rooks-out-of-order = Your squares are right, but { $earlier } must be listed before { $later }.

## Testing a solution

test-passed =
    { $count ->
        [one] Your solution passed the test.
       *[other] Your solution passed all { $count } tests.
    }
test-wrong = Wrong answer.
test-crashed = Your solution crashed.
test-slow = Too slow: no answer came within { $limit } ms.
test-title = Test your solution
test-how = Write a JavaScript function solve that takes the text of an input, and returns the text of its output. It runs on your device, on inputs from the smallest to the largest.
test-format-rooks = The input is N and K, and then a row and a column for each rook. The output is how many you add, and then their rows and columns: the arrangement that comes first, from the top row down. N is at most 100,000.
test-format-rook-or-bishop = The input is N, R and C. The output is Rook, Bishop or Both, a comma, and the number of squares, as in “Rook, 4”. N is at most 10⁹.
test-format-pook = The input is T, and then T sizes. The output is a number for each size. T is at most 100,000, and N at most 10⁹.
test-code = Your code
test-run = Run the tests
test-restart = Start again
test-restarted = The starter has replaced your code.
test-running = Tests passed so far: { $count }
test-shrinking = A test has failed. Looking for a smaller one.
test-stopped = Stopped.
test-on-board = This is the smallest failing input that was found. The board above shows it.
test-got = Your output
test-error = The error
# $detail is the browser's own text.
test-unreadable = Your code cannot start. { $detail }
test-no-solve = Your code has no function called solve.
test-forbidden = This page’s security policy does not let it run your code. Use the command below, or open a downloaded copy of the explorer.
test-elsewhere = For another language, install nonattack, and put your program’s command after the two dashes:
test-copy = Copy the command
test-copied = Copied the command.
test-not-copied = The browser would not copy the command. It is selected above.
# That page is in English in every language, so a translation should say so.
test-guide = How to find your bug

## Worksheets

worksheets-title = Worksheets: nonattack
kind = Kind
boards = Boards
make-sheet = Make a new sheet
print = Print
sheet-link-note = This page's link gives the same sheet again, with its key. The key is printed only if it is open.
pupil = Name ______________________
the-key = The key
key-brief = Answers alone, without their reasons
key-title = Key: { $title }
key-notation = Squares are (row, column).
sheet-about = { $side } × { $side }, { level-name }. Sheet { $mark }.
sheet-foot = Sheet { $mark }, { level-name }
sheet-most = How many { FORM($piece, "other") } fit?
sheet-fewest = How few kings cover the board?
sheet-queens = Finish the queens
sheet-crowns = A crown in each region
task-walls = Draw as many { FORM($piece, "other") } as you can, so that none attacks another. A wall takes no { $piece }, and stops attacks. Then explain why no more fit.
task-holes = Draw as many { FORM($piece, "other") } as you can, so that none attacks another. None may stand on a hole, which is a dashed square. Then explain why no more fit.
task-cover = Draw as few kings as you can, so that every square has a king on it or next to it, even at a corner. A hole, which is a dashed square, takes no king and needs none. Then explain why fewer will not do.
task-queens = Add queens until every row has one, so that no two share a row, a column or a diagonal. Each board has just one solution.
task-crowns = Put one crown in each row, each column and each region. No two may touch, even at a corner. Each board has just one solution.
pack-blank = The most is ________
cover-blank = The fewest is ________
key-answer = { pieces }.
key-by-steps = Each number is the step that places that piece.
making-boards = Making the boards: { $done } of { $count }.
making-key = Working out the key: { $done } of { $count }.
few-boards =
    { $count ->
        [one] Only { $count } different board of that size could be made.
       *[other] Only { $count } different boards of that size could be made.
    }
easier-boards = No { $wanted } board of that size was found, so these are { level-name }.
sheet-failed = The sheet could not be made. { $cause }
several-solutions = A board has more than one solution.
sheet-version = It is not of version 1 or { $known }.
sheet-no-such =
    { $part ->
        [kind] There is no kind { $text }.
        [level] There is no level { $text }.
       *[size] There is no size { $text }.
    }
sheet-too-long = It has more than { $limit } boards.
sheet-board-damaged = Board { $number } is damaged or cut short.
