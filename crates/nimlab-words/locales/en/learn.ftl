### Learn. Nothing may name an idea before the pupil has used it.

learn-title = Learn
path-rows = The secret of the rows
path-counting = Counting games
step-locked = Step { $number }
status-not-begun = not begun
status-begun = begun
status-finished = finished with help
status-shown-alone = shown alone
step-crowned = You showed it, all by yourself!
step-finished = You made it! You can go on, and come back for the crown any time.
    .missing = For the crown, “{ $stage }” has to be right at the first go.
step-next = Next step
step-for-crown = Try for the crown
path-finished = That is the whole path. In the Lab you can change the rules and find new secrets.
tool-path = Path
tool-skip = Skip step
    .ask = The next step builds on this one. Leave it for now?
    .sure = Yes, skip it

## Pupils see a step's name before they begin it. `idea` is for teachers, and `nudge` is the first help.
## $safe lists the safe boards or numbers that the pupil has found in the step.

step-one-row = One row
    .idea = Take the whole last row
    .nudge = How many may you take in one go?
step-equal-rows = The mirror
    .idea = Copy on two equal rows
    .nudge = Can you do just what Owl did?
step-unequal-rows = Long and short
    .idea = Even up two rows
    .nudge = Could you make the two rows look the same?
step-several-pairs = More rows
    .idea = Leave every row with a twin
    .nudge = Could you give every row a twin?
step-1-2-3 = No twins
    .idea = Prove 1-2-3 safe, and use it
    .nudge = You know two things to leave: twin rows, and the board that you proved.
step-3-4-5 = The 3-4-5 board
    .idea = Prove 1-4-5 safe, and win 3-4-5
    .nudge = You know three things to leave: twin rows, { $safe }.
step-third-row = The third row
    .idea = Find the safe boards of three short rows
    .nudge = Your table has { $safe }.
step-which-sizes = Stand-ins
    .idea = Discover the sizes 1, 2, 4 and 8
    .nudge = Can you make the shorter rows stand in for the longest?
step-groups = Bundles
    .idea = Give every group a partner
    .nudge = Find the biggest group with no partner, and take from a row that has one.
step-base-two = Cards
    .idea = Base two and the nim-sum
    .nudge = Each size is a column. Find the biggest with an odd count, and take from a row that has it.
step-why = Why it always works
    .idea = Bouton’s proof
    .ask = Why can you always win once you have left a board where every group has a partner?
    .nudge = Break the biggest lonely group, and keep just the groups that the other rows need.
step-last-piece-loses = Last piece loses
    .idea = The rule when the last piece loses
    .nudge = Play as before, until your move would leave only single pieces. Then count them.
step-bigger-boards = Bigger boards
    .idea = Groups on four and five rows
    .nudge = Look at one size of group at a time, the biggest first.
step-1-2-nim = Take 1 or 2
    .idea = Work back from the end, in threes
    .nudge = Your safe numbers were { $safe }. How do they go on?
step-take-up-to-three = Take 1, 2 or 3
    .idea = Leave multiples of 4
    .nudge = Your safe numbers were { $safe }. How do they go on?
step-calculator = Calculator Nim
    .idea = Leave multiples of 10
    .nudge = Your safe numbers were { $safe }. How do they go on?
step-multiples = Any keys
    .idea = Add 1 to the biggest key, and leave its multiples
    .ask = If the keys go from 1 up to some number, which numbers are safe to leave, and why?
    .nudge = What is the first number from which no one key gets to 0? Count in steps of that.

## The kinds of stage, by their icons.

stage-list = Parts of this step
stage-numbered = Part { $number }: { $name }
stage-progress = { $done } done
stage-eye = Watch
stage-play = Play
stage-mirror = Mirror
stage-choose = Choose
stage-replies = Answer Owl
stage-chart = Fill in
stage-cut = Cut
stage-pattern = Predict
stage-groups = Bundle
stage-rule = Build a rule
stage-cards = Cards
stage-write = Write
stage-spoil = Spoil
stage-mend = Mend
stage-notebook = Your words
stage-wins = Show it

## What many stages share. $board is rows, as in 1-2-3.

board-rows = { $board }
choices = Choices
sign-safe = Safe to leave
sign-not-safe = Not safe
item-tried = tried
item-advised = try this
try-again = Try again
test-it = Test it
film-again = Watch again


pick-number = Tap a number
pick-tile = Tap tiles
pick-cards = Tap cards
pick-boxes = Tap every box
own-words-later = You can come back and change this. What you write goes in your notebook.

## Boards against Owl.

watch-moves = Tap pieces, and then the big button. The last piece wins.
watch-one-or-two = Now you may take just 1 or 2. The last piece wins.
watch-mirror = Watch what Owl does.
show-win-now = Can you win in one move?
show-ask = Find the move that beats Owl.
answer-owl = Owl has moved. What do you do?
be-the-mirror = Now Owl starts, and you are the mirror.
win-game = Can you beat Owl?
use-the-table = Leave Owl a board from your table.
recall-the-table = Find the move that beats Owl. You may look back at your table.
use-stand-ins = Make the shorter rows stand in for the longest.
give-partners = Make one move that gives every group a partner. You may break a group up.
reach-zero = Make one move that brings the nim-sum to 0.
round-safe = Yes! That is safe to leave.
round-wrong-move = After that move, Owl can win. Watch.
round-wrong-starter =
    { $me ->
        [yes] If you start here, Owl can win. Watch.
       *[no] If Owl starts here, Owl can win. Watch.
    }
round-again = Here it is again. Try another move.
round-other-starter = Here it is again. Who should start?
round-row = Look at row { $row }.
pick-safe = Owl goes next. Which board will you give Owl?
    .found = Leave that, and you can win whatever Owl does. It is safe to leave.
pick-unbeaten = Owl goes next. Which third row gives Owl trouble?
    .found = Owl sees nothing easy to do. But is it really safe? Find out.
pick-loses = From that board, Owl can win. Watch.
reply-root = The board that you leave
reply-list = Owl’s moves
reply-ask = Owl has these moves. Can you answer every one?
reply-open = Owl leaves { $board }
reply-answered = { $board }, then you leave { $left }
reply-all = Whatever Owl does, you have an answer. That proves that { $board } is safe to leave.

## The third row, and the rows that stand in for another.

third-table = Third rows that make two rows safe
third-rows = { $one }, { $other } and ?
third-ask = Two rows have { $one } and { $other }. Which third row makes the board safe to leave?
third-nudge = No number comes twice in a line of the table. What is left for { $one } and { $other }?
third-found = { $board } is safe, in any order. See how much of the table that fills.
third-full = The table is full. Do you see blocks in it?
cut-list = No cut works for
cut-ask = Cut the twin of the row of { $row } in two. Is any of these boards still safe? Try them.
cut-twins = { $row } and its twin
cut-parts = { $long } and { $short }
cut-loses = { $long } and { $short } cannot do the job of a row of { $row }. Watch Owl win.
cut-found = Safe! A { $long } and a { $short } did the job of a row of { $row }.
cut-none = You have tried every cut. No two shorter rows stand in for { $row }. It is special.
pick-swap = 3-5-6 is in your table. Here one of its rows is cut in two. Which board is still safe?
    .found = The same cut works on another board. Those two rows can stand in for the one that was cut.
next-size-ask = No cut works for { $sizes }. Which row do you think is next?
next-size-cut = Owl cuts { $row } into { $long } and { $short }. They stand in for it, and Owl wins.
next-size-found = Owl has tried all { $cuts } cuts of { $row }, and none works. How did you know?
sizes-list = Sizes of bundle
sizes-examples = With your sizes
sizes-example = A row of { $row } becomes { $bundles }.
sizes-ask = Now cut each row into many bundles that stand in for it. Which sizes do you need?
sizes-lose = Your sizes make { $row } into { $bundles }. Those do not stand in for it. Watch.
sizes-needless = Those work. But smaller bundles stand in for { $size }, so you can do without it.
sizes-hold = Owl has tried every row up to { $longest }. Each acts just like its bundles.
sizes-mine = My sizes of bundle: { $sizes }.

## Groups, and rules that are built from tiles. `nudge` is help, and `found` follows a rule that holds.

bundle-make = Bundle each row into groups of 8, 4, 2 or 1. Make the biggest group that you can first.
bundle-pick = Tap pieces to bundle
bundle-button = Bundle { $size }
bundle-sizes = A group has 1, 2, 4 or 8 pieces.
bundle-carry = This row has a group of { $size } already. Two of them make a group of { $double }.
bundle-done =
    { $safe ->
        [yes] { $board } is safe to leave. Look at its groups.
       *[no] { $board } is not safe to leave. Look at its groups. What is different?
    }
rule-examples = Boards that are safe to leave, and others
build-partners = What do the safe boards have in common? Build a rule.
    .nudge = On each board, count the groups of 4. Then count those of 2, and of 1.
    .found = Your rule says that every group has a partner of its own size.
build-nim-sum = Work out the nim-sums of these boards. Then build a rule.
    .nudge = On a safe board, what is under every column?
    .found = That is your rule about partners, in one number.
build-singles = These boards have only single pieces. Build a rule for them.
    .nudge = Count the rows of the safe boards.
    .found = With only single pieces, one of them must have no partner.
build-others = These boards have a longer row. Build a rule for them.
    .nudge = Try the rule that you had when the last piece won.
    .found = So only the very end of the game is different.
build-bigger = With more rows, a size can come more often. Build a rule that still works.
    .nudge = Can one size come four times on a safe board?
    .found = But the proof never counts the rows, so it covers these boards too.
build-rhythm = Which numbers were safe to leave? Build a rule.
    .nudge = How far is it from one safe number to the next?
    .found = Whatever Owl takes, can you always get to the next safe number?
pick-exception = Now the last piece loses. Your old rule calls all these safe. Which one is not?
    .found = On { $board } the old rule breaks: Owl wins. What is special about that board?
pick-still-safe = { $board } is still safe: you win it. Watch.

## Base two.

cards-ask = Turn cards face up to make each row.
    .found = There was just one way to make each row.
cards-cell =
    { $up ->
        [yes] Row of { $row }, card { $size }, face up
       *[no] Row of { $row }, card { $size }, face down
    }
cards-wrong = Those cards make { $made }. The row has { $row }.
digits-ask = Write 1 for a card that is face up, and 0 for one that is face down.
    .found = You have written three numbers in base two, as computers do.
digits-alone-ask = Write each row in base two. The cards are in your head now.
    .found = Those are the three rows in base two.
digits-row = Row of { $pieces }
digits-cell = Row of { $row }, column { $size }: { $digit }
digits-blank = empty
digits-turn = Write it down
digits-group = a group of { $size }
digits-no-group = none
digits-wrong = Those digits make { $made }. The row has { $row }.
last-line = Left over
last-line-ask = Under each column, write 1 if a group there has no partner. Write 0 if all have one.
    .found = Your last line is a number in base two as well: { $sum }. It is called the nim-sum.
last-line-cell = Last line, column { $size }: { $digit }
last-line-wrong = Look at the column of { $size } again. Do its ones pair off?
digits-sum = Nim-sum { $sum }

## Why it works. A card is a clause that can follow “because”. `but` says why it does not serve.

spoil-ask = Every group has a partner. Can you move so that it stays that way?
spoil-which = Look at what you left. Which size has a group with no partner?
spoil-paired = The groups of { $size } still pair off. Look at another size.
spoil-found = A group of { $size } has lost its partner. How many rows did your move change?
mend-ask = Some groups are lonely. Make one move that gives every group a partner.
run-out-ask = Owl starts. Keep giving every group a partner, right to the end.
reason-earned = That card holds on every board. Your proof will need it, said with digits and columns.
why-spoil = Why can nobody move and keep all the partners? Because …
card-one-row = a move changes just one row, so some size comes or goes in that row alone
card-total-odd = a move makes the total odd, and an odd number of pieces can never pair off
    .but = This move took 2, so the total is still even.
card-i-tried = I tried it on these boards, and each move that I made spoiled a partner
    .but = That is true. But there are endless boards, and nobody can try them all.
why-mend = Why can you always mend the partners? Because …
card-enough = the biggest lonely group outweighs all smaller sizes together, as 8 outweighs 4 + 2 + 1
card-take-lonely = I can simply take away each lonely group, and what is left must then pair off
    .but = Here the lonely groups are in different rows, and a move takes from only one.
card-can-bundle = every row can be bundled into groups, so that no size comes twice in the same row
    .but = That is true. But it does not say that any one move mends the board.
why-end = Why do you get the last piece? Because …
card-empty-board = the pieces run out, and only I leave boards with no lonely group, like the empty one
card-take-more = I take more pieces than Owl in all, so there are none left for Owl to take at the end
    .but = Here both have taken 3 and will take 1 more. Still, only one of them wins.
card-owl-lost = Owl lost this game, and has lost every other game in which I kept to my rule
    .but = That is true. But it does not say what must happen in the next game.

proof-link = Reason { $number } of { $links }. { $question }
proof-card = A card of yours
proof-mine = My proof
proof-erase = Take one back
proof-read = You leave a nim-sum of 0. Read what follows. Will it convince Owl?
proof-holds = Owl is convinced. That is a proof for every board there is. Charles Bouton found it in 1901.
link-spoil = From a nim-sum of 0, Owl cannot leave 0 again, because …
    .because = Owl cannot leave 0 again, because { $reason }.
    .nudge = You found that { card-one-row }.
card-digit-changes = just one row changes, so some column gains or loses a single 1
card-every-column = the row that Owl takes from changes its digit in every column
    .but = Owl took 1 here, and only the column of 1 changed.
card-ones-column = any move changes the last digit of a row, in the column of 1
    .but = Owl took 2 here, and the column of 1 is as it was.
card-fewer-pieces = after Owl’s move there are fewer pieces than there were before
    .but = That is true. But a smaller board can have a nim-sum of 0 too.
link-row = I can then find a row to take from, because …
    .because = I can find a row to take from, because { $reason }.
    .nudge = You took from a row that had the biggest lonely group. Where is that group in the columns?
card-odd-column = the first column with an odd count must have a 1 in some row
card-longest-row = the longest row can always be cut down until the nim-sum is 0
    .but = Not here. No move in the row of 5 gives every group a partner.
card-any-row = any row at all can be cut down until the nim-sum is 0 again
    .but = Not here. No move in the row of 1 gives the 4 a partner.
card-rows-not-empty = Owl has not taken the last piece yet, so some row has pieces
    .but = That gives you a move. It does not say which row leads back to 0.
link-enough = That row has enough pieces to get back to 0, because …
    .because = That row has enough pieces to get back to 0, because { $reason }.
    .nudge = You found that { card-enough }.
card-left-outweighs = the 1 that I clear is worth more than all the digits to its right
card-take-nim-sum = I take as many as the nim-sum, and the row has at least that many
    .but = Here the nim-sum is 7, and no row has 7 pieces.
card-only-ones-go = I only ever turn ones into zeros, and never a zero into a one
    .but = Here the only winning move made 8 into 7. Three zeros became ones.
card-one-way-to-write = there is just one way to write that row’s number in base two
    .but = That is true. But it does not say that the row you need is shorter.
link-end = In the end I take the last piece, because …
    .because = I take the last piece, because { $reason }.
    .nudge = You found that { card-empty-board }.
card-zero-is-mine = the pieces run out, the empty board has 0, and only I leave 0
card-starter-wins = I made the first move, and whoever starts also gets the last
    .but = Whoever starts on this board loses.
card-sum-falls = the nim-sum gets smaller with every move, until it stays at 0
    .but = This move took the nim-sum from 0 up to 2.
card-computer-checked = the computer has checked my rule on hundreds of different boards
    .but = That is true. But checking some boards says nothing of all the others.

## Counting games. $left is the numbers that one move can leave.

strip-list = Numbers of pieces
strip-ask = If you leave { $row }, Owl can leave { $left }. Is { $row } safe to leave?
strip-wrong =
    { $safe ->
        [yes] If { $row } is not safe, you can win by starting there. Watch what Owl does.
       *[no] If you leave { $row }, Owl can win. Watch.
    }
strip-next = Which number is the next safe one?
strip-skipped = Is there a safe number before that one?
strip-done = Look at your safe numbers. Do you see a rhythm?
