### Teach: its first page, the projector, giving out and handing in.

teach-title = Teach
teach-intro = New to Nim? Pick a lesson. Each works with coins and paper, with one screen, or with pupils’ devices.
teach-lessons = Lessons
teach-tools = In the room
teach-reading = Background
teach-hidden = Your teacher’s link has hidden this page.
teach-show = I am the teacher
teach-return = Back to Teach
cover-title = Can the class see this screen?
cover-about = This page has answers or pupils’ names.
cover-lift = Show the page
print = Print

project-title = Projector
    .about = Play against the class, count hands and test claims.
project-views = What to show
project-class = Class
project-game = Game
project-questions = Questions
project-chart = Class chart
project-claim = Test a claim
project-base-two = Reveal
project-full = Full screen
project-leave = Leave
project-keys = Page Down and Page Up pick a move. B or a full stop plays it, + and − count hands, and U takes back.
    .live =
        { $over ->
            [yes] B or a full stop starts the next game.
           *[no] Page Down and Page Up pick a move. B or a full stop plays it.
        }
project-teacher = Teacher and class
project-teams = Two teams
project-swap = Other starts
project-propose = Propose
project-hands =
    { $hands ->
        [1] 1 hand
       *[other] { $hands } hands
    }
project-more-hands = One more hand for: { $name }
project-fewer-hands = One hand fewer for: { $name }
project-question = Question { $number } of { $count }
project-previous = Question before
project-next = Next question
project-secret = This shows the secret of the game. Has the class found the groups yet?
project-other-board = Another board
project-reveal = Show the groups
project-no-groups = Groups decide only Nim itself, where any number may be taken.
class-chart-pick = Pick a board. Count the games in which somebody left it, with coins or on this screen.
class-chart-won = Left it and won: { $count }
class-chart-lost = Left it and lost: { $count }
class-chart-evidence = won { $won }, lost { $lost }
class-chart-fewer = Take one off: { $count }
class-chart-not-saved = The class chart cannot be saved in this browser, so a reload would clear it.
class-chart-clear = Clear the chart
class-chart-clear-question = The marks and counts of these { $boards } boards will be gone, also from larger charts that have them. Other boards keep theirs.
class-chart-clear-sure = Yes, clear it

give-title = Give out
    .about = A link, a QR code or cards for one activity.
give-activity = Activity
give-pairs = Play in pairs
give-against = Play against { $who }
give-step = Learn: { $step }
guide-step = { $title } ({ $idea })
give-own-language = The pupil’s own
give-help = Help
give-hints = Hints on request
give-no-hints = No hints or answers
give-rest = The rest of the app
give-shown = Shown
give-hidden = Hidden
give-address = Web address of nimlab for your pupils
give-no-address = This copy is on this device only. Type the address of a copy on the web to get a link and a QR code. Or give pupils this code, which any copy opens under Share.
give-qr = Show the QR code
give-qr-label = QR code for the link
give-cards = Cards to print
give-try = Try it in a new tab
give-as-pupils-see = This is what pupils see.
give-card-code = Open nimlab, press Share, and type:

hand-in-title = Hand in
hand-in-how = This has your steps, and the rules that you kept in your notebook. Send your teacher this text, or a file, or print this page.
hand-in-not-me = I am not { $name }
hand-in-text = Your work as text
hand-in-no-name = No name
hand-in-none = There is no nimlab hand-in in it.
hand-in-damaged =
    { $named ->
        [yes] The hand-in from { $name } is damaged or cut short.
       *[no] A hand-in is damaged or cut short.
    }
hand-ins-title = Hand-ins
    .about = Everyone’s progress, rules and reasons in one table.
hand-ins-how = Pupils find “Hand in” under their name. What you open here stays in this tab.
hand-ins-paste = Paste any number of hand-ins
hand-ins-add = Add
hand-ins-files = Open files
hand-ins-pasted = Pasted text
hand-ins-fault = { $source }, number { $number }: { $cause }
hand-ins-file-fault = { $source }: { $cause }
hand-ins-clear = Clear the table
hand-ins-clear-question = Every hand-in here will be gone from this browser. The files that you opened are not touched.
hand-ins-not-saved = This browser has no room to keep all these hand-ins. After a reload, you would have to open some of them again.
hand-ins-clear-sure = Yes, clear it
hand-ins-pupil = Pupil
hand-ins-other-names = Also handed in as { $names }
steps-with-status = Steps { $status }
hand-ins-shown = Boards shown
hand-ins-notes = Rules and reasons
hand-ins-project = Project without the name
