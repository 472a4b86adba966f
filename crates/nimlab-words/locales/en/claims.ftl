### Claims: their tiles, their faults, and what checking them shows.

## Tiles follow “A board is safe to leave when …”. $ordered is yes where the order of the rows matters.

tile-total = the total
tile-rows = the number of rows
    .coins = the number of coins that can move
tile-first =
    { $ordered ->
        [yes] the first row
       *[no] the biggest row
    }
    .coins = the farthest coin’s square
tile-second =
    { $ordered ->
        [yes] the second row
       *[no] the second biggest
    }
    .coins = the second farthest
tile-third =
    { $ordered ->
        [yes] the third row
       *[no] the third biggest
    }
    .coins = the third farthest
tile-smallest = the smallest row
    .coins = the nearest coin’s square
tile-groups = the number of groups
tile-biggest = the number of biggest groups
tile-each = the number of groups of each size
tile-nim-sum = the nim-sum
tile-paired = the rows pair up
    .coins = the coins lie in pairs
tile-always = it is any board at all
tile-never = never: no board is
tile-even = is even
tile-odd = is odd
tile-is = equals
tile-is-not = is not
tile-more = is more than
tile-less = is less than
tile-multiple = is a multiple of
tile-divided = divided by
tile-remainder = has remainder
tile-plus = plus
tile-minus = minus
tile-and = and
tile-or = or
tile-digit = { $digit }

## A claim that cannot be read or worked out.

claim-unexpected = Expected { $expected }, but found “{ $found }”.
claim-ends-early = The rule ends too soon. Expected { $expected }.
expected-value = a whole number, or a word such as total, rows, largest, a, b or paired (for “even”, write total mod 2 = 0)
expected-sign = a sign that compares, as in total = 4, a > b or, for “even”, total mod 2 = 0
expected-join = “and”, “or” or the end
expected-close = a closing bracket
claim-not-a-number = Expected a number here, but this is something that is true or false.
claim-long-number = This number is too large to work with.
claim-mod-zero = “mod 0” has no answer, since nothing can be divided by 0.
claim-too-deep = There are too many brackets inside each other. The most is { $most }.
claim-too-long = The rule is too long. The most is { $most } characters.
claim-mod-zero-on = On the board { $board } the rule asks for “mod 0”, which has no answer. Leave such boards out, for example with “b > 0 and …”.
claim-overflow = On the board { $board } the rule’s numbers grow too large to work with (overflow).

## What checking shows. Checking is never called proving.

check-holds =
    { $boards ->
        [1] True on the one board that was checked. That is checking, not yet proving.
       *[other] True on all { $boards } boards. That is checking, not yet proving.
    }
check-fails =
    { $boards ->
        [1] Not true on the one board that was checked.
       *[other] Checked on { $boards } boards, and not true on some.
    }
check-no-boards = No board here is of that kind, so nothing was checked.
check-wrong = The rule calls { $board } safe to leave, but it is not.
check-missed = The rule misses { $board }, which is safe to leave.
robot-no-boards = There is no board here that the robot could win.
robot-wins =
    { $boards ->
        [1] Your robot won every game from the one board that can be won.
       *[other] Your robot won every game from all { $boards } boards that can be won, whatever the other player did.
    }
robot-loses = Your robot can be beaten on { $losses } of the { $boards } boards that it should win.
robot-found-none = On { $boards } of its starting boards it found no board that your rule calls safe.
robot-follows = Robot: “Your rule says that this is safe to leave.”
robot-guesses = Robot: “Your rule gives me no safe board to leave, so I have to guess.”
robot-not-told = Robot: “Your rule does not tell me about some boards that I can leave, so I have to guess.”
robot-right-so-far = Your rule is right on every board here that it is about.
robot-silent-row = Your rule is silent once a row is gone, and then the robot has to guess.
robot-silent = Your rule is silent about boards such as { $board }, and there the robot has to guess.
robot-say-more = So the robot can be beaten. Can your rule cover those boards too?
robot-too-many-moves = The robot cannot try a board with more than { $most } moves. Pick a smaller board.
