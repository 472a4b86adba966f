### Learn. A step's `ask` is its question under “say it”, and `nudge` its first help.

learn-title = Learn
path-rows = The secret of the rows
path-counting = Counting games
step-locked = Step { $number }
step-done = done
status-not-begun = not begun
status-begun = begun
status-finished = finished with help
status-shown-alone = shown alone
step-finished = You showed it!
step-next = Next step
path-finished = That is the whole path. In the Lab you can change the rules and find new secrets.
phase-play = Play
phase-notice = Notice
phase-say = Say it
phase-show = Show it
tool-path = Path
tool-skip = Skip step

step-one-row = One row
    .ask = Which move makes sure that you win?
    .nudge = How many may you take in one go?
step-equal-rows = Two equal rows
    .ask = Which board would you like to give Owl?
    .nudge = Can you do what Owl does?
step-unequal-rows = Two unequal rows
    .ask = Which move makes sure that you win?
    .nudge = Could you make the two rows look the same?
step-several-pairs = Several pairs
    .ask = Which board would you like to give Owl?
    .nudge = Does every row have a twin? Could you make it so?
step-1-2-3 = 1-2-3
    .ask = Which move makes sure that you win?
    .nudge = Who won when Owl left you 1-2-3?
step-3-4-5 = The 3-4-5 board
    .ask = Which first move makes sure that you win?
    .nudge = You know three kinds of board to leave: pairs, 1-2-3, and the one that Owl left from 3-4-5.
step-groups = Groups of 1, 2, 4 and 8
    .ask = When is a board safe to leave?
    .nudge = Find the biggest group with no partner, and take from that row.
step-base-two = Base two
    .ask = When is a board safe to leave?
    .nudge = Find the first column with an odd number of ones, and take from a row that has a 1 there.
step-why = Why it always works
    .ask = Why can you always win once you have left a board where every group has a partner?
    .nudge = They must spoil the partners, and you can always mend them.
step-last-piece-loses = Last piece loses
    .ask = When is a board safe to leave now?
    .nudge = Play as before, until your move would leave only single pieces. Then count them.
step-bigger-boards = Bigger boards
    .ask = When is a board with four rows safe to leave?
    .nudge = Look at one size of group at a time, the biggest first.
step-1-2-nim = Take 1 or 2
    .ask = Which row would you like to give Owl?
    .nudge = Who wins when 3 are left? And when 6 are?
step-take-up-to-three = Take 1, 2 or 3
    .ask = Which numbers are safe to leave?
    .nudge = Whatever Owl takes, can you make it 4 together?
step-calculator = Calculator Nim
    .ask = Which numbers are safe to leave?
    .nudge = Whatever Owl presses, can you make it 10 together?
step-multiples = Any keys
    .ask = If the keys go from 1 up to some number, which numbers are safe to leave, and why?
    .nudge = Add 1 to the biggest key, and count in steps of that.

play-intro = Play a game.
watch-intro = Now play Owl. Watch what Owl leaves you.
watch-look = Owl wins by leaving boards like these. What do you notice?
pick-one = Tap one
picture-try = Owl starts from your choice. Can you still win?
picture-right = Yes! Leave that, and you can be sure to win.
picture-tried = tried
show-wins = { $wins } of { $needed } won
show-advice =
    { $me ->
        [yes] On this board it is best that you start.
       *[no] On this board it is best that Owl starts.
    }

pick-take-one = Take one
pick-take-all = Take them all
pick-leave-one = Leave one
pick-long-and-short = A long row and a short one
pick-nearly-equal = Nearly the same
pick-equal = Just the same
pick-make-equal = Make them the same
pick-empty-a-row = Empty a row
pick-pair-and-one = A pair and one more row
pick-pair-and-two = A pair and two other rows
pick-all-paired = Every row in a pair
pick-1-2-2 = Leave 1-2-2
pick-1-2-3 = Leave 1-2-3
pick-1-4-5 = Leave 1-4-5
pick-leave-4 = Leave 4
pick-leave-5 = Leave 5
pick-leave-6 = Leave 6

rule-even-total = When the number of pieces is even
rule-partners = When every group has a partner
rule-sum = When one row is as long as the other two together
rule-sum-not-zero = When the nim-sum is not 0
rule-sum-even = When the nim-sum is even
rule-sum-zero = When the nim-sum is 0: every column has an even number of ones
rule-same-as-before = Just as before: when every group has a partner
rule-except-singles = As before, but if only single pieces are left, there must be an odd number of them
rule-opposite = The opposite of before: when some group has no partner
rule-only-pairs = Only when the rows pair up
rule-threes = 3, 6, 9, 12 … counting in threes
rule-fours = 4, 8, 12, 16 … counting in fours
rule-evens = All the even numbers
rule-tens = Multiples of 10
rule-nines = Multiples of 9
rule-fives = Multiples of 5

## Groups, by hand and then in digits.

bundle-make = Bundle each row into groups of 8, 4, 2 or 1. Make the biggest group that you can first.
bundle-pick = Tap pieces to bundle
bundle-button = Bundle { $size }
bundle-sizes = A group has 1, 2, 4 or 8 pieces.
bundle-carry = This row has a group of { $size } already. Two of them make a group of { $double }.
bundle-already = That piece is in a group already.
bundle-find = Groups of the same size pair off as partners. Tap a group that is left with no partner.
bundle-all-paired = Every group has a partner
bundle-has-partner = The groups of { $size } pair off. Look at another size.
bundle-look-again = Look again. Count the groups of each size, and tap one that is left over.
bundle-found-none =
    { $safe ->
        [yes] Every group has a partner. And this board is safe to leave.
       *[no] Every group has a partner. And this board is not safe to leave.
    }
bundle-found-one =
    { $safe ->
        [yes] That group has no partner. And this board is safe to leave.
       *[no] That group has no partner. And this board is not safe to leave.
    }
groups-lonely =
    { $count ->
        [1] Now a group of { $sizes } has no partner.
       *[other] Now groups of { $sizes } have no partner.
    }
digits-columns = Put groups of the same size under each other.
digits-turn = Write it down
digits-written = Write 1 for a group and 0 for none. That is base two! Under each column, 1 means that a group has no partner. That number is the nim-sum.
digits-row = Row of { $pieces }
digits-sum = Nim-sum { $sum }
digits-group = a group of { $size }
digits-no-group = none

## Why it works.

keep-intro = Every group has a partner. Can you move so that it stays that way?
keep-again = Try another move
keep-give-up = It cannot be done
keep-why = You are right. A move changes just one row, so some size of group comes or goes in that row alone. That size is then left with an odd count.
repair-intro = A group has no partner. Make one move that gives every group a partner.
repair-tip = Take from a row that has the biggest lonely group. Leave just the groups that the other rows need.
repair-done = Mended! Break the biggest lonely group, and there are always enough pieces for the smaller groups that you need.
own-words-later = You can change this later, in your notebook.

## When the last piece loses.

break-ask = The old rule calls all these safe to leave. But now the last piece loses. Find one where the rule breaks.
break-holds = The old rule still works on { $board }. Try another.
break-found = You found it! On { $board } the old rule breaks. What is special about that board?
