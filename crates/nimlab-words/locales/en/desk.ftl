### A live class, as its teacher sees it.

lobby-name = A name for a new class, such as “Room 12”
lobby-create = Start a new class
lobby-reopen = Reopen a class
lobby-class =
    { $pupils ->
        [1] 1 pupil
       *[other] { $pupils } pupils
    }, last used on { $day }. Code { $code }
lobby-needs-link = To start a class, open the link that “nimlab class” printed when it started.
desk-needs-link = This browser does not have the teacher’s link for that class. Open that link, or the one that “nimlab class” printed.
desk-link-void = The link that this browser has does not open the class. The class has been deleted, or its teacher’s link has been replaced.

desk-code = Code { $code }
desk-projector = Open the projector
desk-pause =
    { $paused ->
        [yes] Resume
       *[no] Pause
    }
desk-present = Pupils here: { $count }
desk-first = Getting started
    .projector = Open the projector, and move that tab to the big screen. It shows no secret and no real name.
    .join = Pupils scan its QR code, or go to { $address } and type { $code }.
    .activity = Pick an activity above. Latecomers join whatever is running.
desk-your-game = Your game
desk-no-boards = Games appear here as pupils are paired.
desk-swap = Swap who starts

activity-gather = Gather
    .about = Pupils wait, and the projector shows how to join. Games in progress end.
activity-pairs = Pairs
    .about = Pupils are paired, and paired again after each game. They take turns to start.
activity-chart = Class chart
    .about = Pupils play in pairs, and the projector shows how often each board was left and how often that player won. Games on the same board go on.
activity-vote = Vote
    .about = The whole class plays one game. Pupils vote for each move, and you close the vote.
activity-question = Question
    .about = Pupils answer in private. You pick answers to show without names, and the class tries to break each claim.
activity-learn = Learn
    .about = Pupils follow the guided path at their own pace. You see who is where, and who is stuck.
    .screen = Follow the path on your own screen.
activity-odd = Who plays a pupil with no partner?
activity-against = Who does the class play against?
activity-start = Start
question-own = My own question
question-earlier = Or go back to a question
    .answers = Answers: { $count }
question-answer-with = Pupils answer with
question-with-words = A few words
question-with-claim = A rule for safe boards
vote-close = Press a move to play it for the class.
exhibit-show = Show
exhibit-shown = On show
exhibit-hide = Take down
grid-stuck = Stuck

switch-help = Hints and help
switch-base-two = Groups of 1, 2, 4 (base two)
switch-locked = Lock the room
screen-legend = The projector shows
screen-activity = The activity
screen-door = How to join
screen-boards = All boards
replay-choose = Replay two games
    .how =
        { $games ->
            [0] No game has finished yet.
           *[other] Pick two. The projector shows them without names, with buttons to step through each.
        }
replay-game = { $winner } beat { $loser }
replay-show = Show on the projector

roster-requests =
    { $count ->
        [1] A pupil wants their seat on another device
       *[other] { $count } pupils want their seats on other devices
    }
roster-admit = Let in
roster-admit-all = Let them all in
    .away = Let in those who are away
roster-in-use = Still in use on another device
    .ask = Another device is using the seat of { $name }, or was a moment ago. Sign it out, and give the seat to the new one?
roster-refuse = Refuse
roster-away = Away
roster-removed = Removed
roster-stranded = Partner away
roster-waiting = Partner thinking
roster-name = Real name
    .about = It stays in this browser. The server, the projector and the pupils never get it.
roster-not-kept = This browser cannot keep the names, so a reload would clear them.
roster-move = Move to another device
    .ask = Sign out the device of { $name }? The seat keeps its work.
    .sure = Yes, sign the old device out
    .how = On the other device, the pupil types { $code } and taps { $name }. Then you let them in.
roster-remove = Remove from the class
    .ask = Remove { $name }? Their game in progress ends. You can let them back in.
    .sure = Yes, remove
roster-let-back = Let back in

summary-title = Summary
summary-heading = Summary: { $name }
summary-csv = Save as CSV
    .commas = With commas, for other programs
summary-question = { $number }. { $question } ({ $game })
summary-seat = Seat
summary-name = Name
summary-games = Games finished
summary-wins = Games won
summary-at = Last step opened
summary-keep = Keeping this class
    .about = The server keeps it until you delete it. This browser remembers how to open it. For another computer, use the teacher’s link, and keep it from pupils.
summary-link = The teacher’s link
summary-replace = Replace the teacher’s link
    .ask = The old link will open nothing, and other computers will need the new one. This browser stays signed in.
    .sure = Yes, replace it
    .done = The teacher’s link is new. The old one opens nothing.
    .not-kept = This browser cannot keep a new link, so the old one stays.
summary-sign-out = Forget it in this browser
    .ask = The real names are erased, and the server does not have them. To open the class here again, you will need the teacher’s link or the one that “nimlab class” prints.
    .sure = Yes, I have the teacher’s link
summary-delete = Delete the class for good
    .ask = All its games, answers and progress go, for everyone. Nobody can bring them back.
    .sure = Yes, delete all its games and answers
