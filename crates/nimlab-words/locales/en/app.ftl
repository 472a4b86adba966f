### The page.

boot-no-script = nimlab needs JavaScript. If this is a preview of the file, open it in a web browser.
boot-too-old = This browser is too old for nimlab, or has WebAssembly turned off. It needs Chrome 108, Firefox 126, Safari 16.4 or later.
boot-crashed = Something went wrong in nimlab. Your work is kept.
boot-reload = Reload
boot-start = If it happens again, go to the first screen
page-title = { $page } – nimlab
places = Places
language = Language
language-name = English
language-not-fetched = { $language } needs a network the first time. Connect, and choose it again.
language-note = A language model wrote the translations.
place-play = Play
place-games = Games
place-learn = Learn
place-teach = Teach
place-lab = Lab
close = Close
next = Next
back = Back
confirm-no = No, keep it

## When something is wrong.

problem-title = This link does not work
problem-standard = Play the standard board
problem-resume = Back to my game
storage-damaged = The game saved in this browser is damaged, so here is a new one. { $cause }
storage-unreadable = It cannot be read.
storage-full = This browser’s storage is full, so the game is not saved there. Reloading this page still keeps it.
storage-blocked = This browser does not let nimlab save the game. Reloading this page still keeps it.

## The board.

board = Board
board-keys = Arrow keys move between pieces. Space lifts one, and Enter makes the move.
label-row = row { $row }
label-part = { $name } ({ $count })
label-step = step { $row }
label-pen = pen { $row }
group-counter =
    { $count ->
        [1] Row { $row }, 1 piece
       *[other] Row { $row }, { $count } pieces
    }
group-step =
    { $count ->
        [1] Step { $row }, 1 piece
       *[other] Step { $row }, { $count } pieces
    }
group-pen =
    { $count ->
        [1] Pen { $row }, 1 animal
       *[other] Pen { $row }, { $count } animals
    }
piece-counter = Row { $row }, piece { $piece }
piece-pin = Row { $row }, pin { $piece }
piece-petal = Row { $row }, petal { $piece }
piece-square = Row { $row }, square { $piece }
piece-poison = Row { $row }, square { $piece }, poisoned
piece-step = Step { $row }, piece { $piece }
piece-animal = Pen { $row }, animal { $piece }
piece-bundled =
    { $lonely ->
        [yes] { $name }, in a group of { $size } with no partner
       *[no] { $name }, in a group of { $size }
    }
piece-key = Key { $key }
piece-key-last = Key { $key }, pressed last
piece-strip-square =
    { $coins ->
        [0] Square { $square }
        [1] Square { $square }, 1 coin
       *[other] Square { $square }, { $coins } coins
    }
calculator = The calculator shows { $shown }. The target is { $target }.

## Playing.

act-pick = Tap what you want to take
act-pick-move = Tap what you want to move
act-pick-split = Tap where to break a row
act-pick-key = Tap a key
act-pick-coin = Tap or drag a coin
act-pick-destination = Tap where it goes
act-take = Take { $amount }
act-wait = { $who } is playing
play-again = Play again
read-aloud = Read aloud
tools = Tools
tool-how = How?
tool-hint = Hint
tool-review = Review
tool-groups = Groups
tool-undo = Undo
tool-again = Restart
tool-moves = Moves
tool-share = Share
hint-more = Tap Hint again for more.
how-title = How to play
how-again = Show me again
moves-title = Moves
moves-none = Nobody has moved yet.

## Sharing.

share-title = Share
share-from = Where it starts
share-from-start = At the beginning
share-from-here = At this move
share-link = Link
share-code = Code
share-local = This copy of nimlab is on this device only, so a link to it would open nowhere else. Send this code: any copy of nimlab opens it, under Share.
share-copy = Copy
share-copied = Copied.
share-not-copied = Select the text and copy it yourself.
share-have = Were you given a code?
share-open = Open

## Settings and the rule maker.

settings = Settings
settings-against = Who do you play?
settings-friend = Friend
settings-friend-knows = Two players on this device.
settings-first = Who starts?
settings-play = Play
form-start = Starting number
form-row = Row { $row }
    .all = Rows
    .only = How many to start with
    .more = One more in row { $row }
    .fewer = One fewer in row { $row }
    .remove = Remove row { $row }
    .add = Add a row
form-coin = Coin { $row }
    .all = Which square is each coin on?
    .only = Which square is the coin on?
    .more = Move coin { $row } away from 0
    .fewer = Move coin { $row } toward 0
    .remove = Remove coin { $row }
    .add = Add a coin
form-takes = How many may you take?
form-keys = Which keys?
form-any = Any
form-range = { $low }–{ $high }
form-own-takes = Or type your own, like 1, 3, 4
form-target = Target
form-keypad = Which key may come next?
form-keypad-any = Any
form-keypad-line = In line
form-keypad-touching = Touching
form-rows-per-move = Rows in one move
form-octal = Octal code
form-ending = Whoever makes the last move …
form-wins = wins
form-loses = loses
form-split = May you take from the middle and split a row?
form-yes = Yes
form-no = No
draft-row = { $name }: { $cause }
maker-title = Invent a game
    .question = What if the rules were different?
maker-yours = Your rules
maker-play = Play my game

## The gallery.

games-title = Choose a game
games-ages = Age { $age }+
games-invent = Pick the rows, the takes and who wins.

## Pupils who share a device, and their files.

pupils-title = Who is learning?
pupil-unnamed = Pupil { $number }
pupil-numbered = { $name } ({ $number })
pupil-unreadable = pupil { $number }, whose work cannot be read
pupils-new = New pupil
pupils-full = This device holds up to { $most } pupils. Erase one first.
pupils-name = Name or nickname (it stays on this device)
pupils-save = Save to a file
pupils-take-along = Take my work with me
pupils-same-name = There is a { $name } here already. Is this file from the same pupil?
    .yes = Yes, add it to their work
    .no = No, it is someone else
pupils-load = Load a file
pupils-erase = Erase { $name }
pupils-erase-question = The name, games, steps, charts and notebook will all be gone. A saved file can bring back all but the games.
pupils-erase-sure = Yes, erase for good
pupils-damaged = What was saved for this pupil cannot be opened. It is left as it is, and new work goes to a new pupil. { $cause }
pupils-not-saved = Your work cannot be saved in this browser, because its storage is full or blocked. Use “Save to a file” under your name before you leave.
file-damaged = The file is damaged at line { $line }, column { $column }.
file-unreadable = The browser could not open the file.
file-foreign = That is not a nimlab pupil’s file.
file-newer = It was saved by a newer nimlab. Open it with that one.
file-too-large = The file is far too large to be a pupil’s.
