### The Lab.

lab-title = Lab
lab-game = The tools use the rules of your last game: { $game }.
lab-own-work = Your charts and maps
lab-change = { $game }: { $board }
lab-change-label = Change the game or board
lab-which-game = Game
lab-use = Use this
working = Working
stop = Stop
belief-safe = If this is safe to leave, you can beat Owl when Owl starts. Try it!
belief-not-safe = If this is not safe to leave, you can beat Owl by starting. Try it!

review-title = Review
    .question = Which moves are good?
review-unfinished = Finish a game first. Then come back to see where it was lost.
review-play = Go to my game
review-step = Move { $number } of { $moves }
review-start = The start
review-earlier = Move before
review-later = Next move
review-ask =
    { $you ->
        [yes] Step through the game. Where did you lose it?
       *[no] Step through the game. Where did { $who } lose it?
    }
review-guess = It was lost here
review-guess-start = It was lost from the start
review-winners-move = The winner’s move
review-right = Yes, that is it.
review-slip-forgiven = That was a slip, but a chance came back later.
review-elsewhere = It was somewhere else.
review-never = { $who } never had a chance: the winner made no slip. Would it help to change who starts?
review-turning =
    { $you ->
        [yes] Before move { $number }, you could still force a win. After it, the other player could.
       *[no] Before move { $number }, { $who } could still force a win. After it, the other player could.
    }
review-better = Here is a better move.
review-show = Show a better move
review-play-on = Play on from there
review-swap = Play with the other start

chart-title = Chart
    .question = Which boards can I leave and be sure to win?
chart-meaning = A board is safe to leave when whoever leaves it can force a win. Start near the end of the game.
chart-score = { $proved } of { $boards } shown
chart-done = You have shown every board here. What do the safe ones have in common?
chart-grow = Grow to { $board }
chart-test = Test my guesses
chart-guesses-hold = Owl finds no fault in your guesses. That is checking: can you show them?
chart-too-many = This game has too many boards to chart. A chart holds up to { $most }, so pick a smaller board.
chart-pieces =
    { $pieces ->
        [0] Nothing left
        [1] 1 piece
       *[other] { $pieces } pieces
    }
chart-squares = Adding up to { $pieces }
chart-cell = { $board }: { $mark }
mark-none = not marked
mark-safe = safe to leave
mark-not-safe = not safe
mark-maybe-safe = guessed safe
mark-maybe-not-safe = guessed not safe
chart-board = Board { $board }
chart-ask = If you leave this, can you be sure to win?
chart-say-safe = Safe to leave
chart-say-not-safe = Not safe
chart-show-not-safe = Show it: make a move that leaves a board already shown safe.
chart-show-safe = Show it: here is every move. Tick each one that is already shown not safe.
chart-safe-so-far = Shown safe so far
chart-left-not-safe = That leaves { $board }, which is not safe. Try another move.
chart-left-unproved = That leaves { $board }, which is not shown safe yet. Try another move, or work on that board first.
chart-option-safe = But { $board } is safe to leave, and the other player can get there. What does that tell you?
chart-option-unproved = { $board } is not shown yet. Work on that board first.
chart-is-finished = No move is left, so the rules alone say that this is { $mark }.
chart-is-safe = Safe to leave: every move leads to a board that is not safe.
chart-is-not-safe = Not safe: there is a move to a board that is safe to leave.
chart-keep-guess = Keep it as a guess
chart-rub-out = Rub it out
chart-play = Try it in a game

replies-title = Reply map
    .question = How does the other player’s move change mine?
replies-left = You leave { $board }. Here is every move that the other player has. Can you find a good answer to each?
replies-all-won = You have an answer to everything, right to the end. So { $board } is safe to leave.
replies-they = They leave { $board }
replies-you = You leave { $board }
replies-answer = Find an answer
replies-answer-to = Find an answer to { $board }
replies-change = Change
replies-open = Go further
replies-won = You win
replies-lost = You lose
replies-path = Boards you have left
replies-test = Test my answers
replies-hold = Owl finds no fault in these answers. Go further to see why.
replies-borrowed =
    { $count ->
        [1] One answer here came with the link, so it is not saved as yours.
       *[other] { $count } answers here came with the link, so they are not saved as yours.
    }
replies-wrong = Owl thinks that it can beat this answer. Play on and see!
replies-too-many = This board has more than { $most } different moves. Pick a smaller one.
replies-full = A map holds up to { $most } answers.
replies-cut-short = A line of the reply map ends without an answer.

choose-title = First or second?
    .question = Is it better to start or to go second?
choose-ask = Who should start, so that you can beat Owl?
choose-me = I start
choose-owl = Owl starts
choose-new = New board
choose-same = Same board again

rule-title = Test my rule
    .question = Can I win every time?
rule-lead = A board is safe to leave when …
rule-yours = Your rule
rule-tiles = Word tiles
rule-erase = Take the last tile back
rule-type = Type it instead
rule-build = Use tiles instead
rule-no-tiles = Tiles cannot say the rule that you typed. Do you want to give it up and start a new one?
    .sure = Yes, start a new rule
rule-more-tiles = Add a tile that gives the secret away
rule-words = Use total, rows, largest, smallest, paired, and a, b, c for the rows, with + - * mod = < > and, or, not.
rule-words-secret = You also know nimsum, xor, and groups, biggest and each, which count groups.
rule-about = Which boards is it about?
rule-about-all = All
rule-about-rows =
    { $rows ->
        [1] 1 row
       *[other] { $rows } rows
    }
    .coins =
        { $rows ->
            [1] 1 coin
           *[other] { $rows } coins
        }
rule-about-typed = Or type which, like rows = 3
rule-test = Test it
rule-robot = Teach a robot
rule-play = Play it
rule-replay = Watch it lose
rule-keep = Keep it in my notebook
rule-unfinished = The rule is not finished yet.
robot-name = Robot
robot-lost = The robot has lost. Can you mend your rule?
robot-other = The other player

notebook-title = Notebook
    .question = What have I found out?
notebook-empty = Nothing here yet. Rules that you keep, and reasons that you write, will appear here.
notebook-rule = Safe to leave when: { $rule }
notebook-about = Only where: { $about }
notebook-why = Why, in your own words
notebook-open = Open
notebook-remove = Remove
notebook-remove-question = “{ $title }” and your words about it will be gone.
notebook-remove-sure = Yes, remove it
notebook-full = The notebook holds up to { $most } pages. Remove one first.
