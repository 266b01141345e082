### Parent mode: lessons.

## Planning a lesson

lesson-title = Lesson
lesson-not-in-public = A public kiosk has no lessons. Choose “Classroom or home” under Kiosk.
lesson-no-children = A lesson needs a list of children.
lesson-add-children = Add children
lesson-game = Game
lesson-finish-by = Finish by
lesson-start = Start the lesson
lesson-who-is-away = Who is away?
lesson-no-tablets = No paired tablet is connected. Open the games on each tablet.
lesson-with-teams = The lesson can't start while the tablets are in the class game. End that first.
lesson-nobody = Nobody is seated at a tablet.
lesson-how-to-move = To move a child, press their name. Then press another child to swap them, or “Move here”.
lesson-move-here = Move here
lesson-computer-joins = A computer friend joins.
lesson-next-in-line = Next in line
lesson-bad-time = Give the time as hours and minutes, such as 10:40.
lesson-time-passed = { $time } has already passed.
lesson-maths = This week's maths
lesson-own-steps = Each child's next step
lesson-no-focus = All the skills
lesson-maths-also = And also
lesson-nothing-else = Nothing else
lesson-seat-by = Seating
lesson-seated =
    { $by ->
       *[need] By need
        [mixed] Mixed
        [age] By age
        [kept] As kept
    }
lesson-size = At each tablet
lesson-in =
    { $size ->
       *[0] Spread evenly
        [2] In twos
        [3] In threes
        [4] In fours
    }
lesson-plan-on-this = Plan a lesson on this
lesson-keep = Keep this seating
lesson-kept = This seating is kept for next time. If seats are short, the tables take turns to wait.
lesson-first-next-time = They are called as tablets come free, and go first next time.
lesson-away-count = { $count } away
lesson-offline-wait = Unless it comes back, these children go to the front of the line.
lesson-cannot-start = The lesson can't start until a paired tablet is connected.
lesson-game-is-off = This game has been switched off under Settings. Choose another.
lesson-as-printed = “As printed” is on under Settings, so the games ask only for counts. For this week's maths, choose the Number picnic.
lesson-only-questions-for =
    { $count ->
        [one] { $names } may get only a few minutes of questions, and no game.
       *[other] { $count } children may get only a few minutes of questions, and no game: { $names }.
    }
lesson-no-turn-for =
    { $count ->
        [one] { $names } may get no turn at all.
       *[other] { $count } children may get no turn at all: { $names }.
    }
lesson-finish-ask =
    { $minutes ->
        [one] Finish by { $time }, within a minute?
       *[other] Finish by { $time }, in { $minutes } minutes?
    }
lesson-very-soon = That is very soon: every game will be stopped almost at once.

## A lesson that is on

lesson-pause = Pause all
lesson-resume = Carry on
lesson-mute = Mute all
lesson-unmute = Sound on
lesson-set-finish = Set
lesson-no-finish = No finishing time is set.
lesson-finishes =
    { $minutes ->
        [one] The games and the counting will be over by { $time }, within a minute.
       *[other] The games and the counting will be over by { $time }, in { $minutes } minutes.
    }
lesson-time-is-up = Time is up. End the lesson to free the tablets.
lesson-turns =
    { $turns ->
        [0] not yet
        [one] 1 game
       *[other] { $turns } games
    }
lesson-late-or-early = Untick a child who comes late: they take a free seat at a game that has not begun, or join the line. Tick one who leaves, and they are not called again.
lesson-runs-on = This page locks after five idle minutes. The lesson runs on, and your PIN brings you back here.
lesson-end = End the lesson
lesson-end-ask = End the lesson now?
lesson-end-about = Every game stops at once, with no counting, and the tablets go back to their first page.
lesson-ended = The lesson has ended.
party-how-far = How far the game has got
party-gathering = Finding their badges
party-round = Round { $round }
party-last-round = Last round
party-counting = Counting
party-finished = Finished
party-paused = Paused
party-offline = Offline
party-free = Free
party-set-aside = Set aside
party-stranded = Waiting for a free tablet
party-resting = Resting · { $score }
party-use-again = Use again
party-move = Move
party-move-ask = Move to which tablet?
party-move-about = The game carries on where it was. The tablet it leaves is set aside.
party-next-free = The next that is free
party-end = End game
party-end-ask = End this game now?
party-end-about = The children count what they have won. Then the next in line are called.
lesson-show-seating = Show the seating
lesson-stuck-title = Could use a grown-up
lesson-stuck-about = Their last three questions were missed, helped or unanswered, or they have stopped playing.
lesson-stuck-silent = Not answering
party-stuck = Stuck
party-lent = At another table's game
party-with-a-team = In the class game
party-questions = Questions
party-show = Show this table
party-not-moved = Nobody was moved: those children are no longer at that tablet.

## The summary

summary-title = How the lesson went
summary-last = How the last lesson went
summary-none = There is no lesson to sum up yet.
summary-next = Plan the next lesson
summary-played = Had a turn: { $played } of { $there }. Questions asked: { $asked }.
summary-left-out = These had no turn, or never moved or answered. They go first next time:
summary-follow-up = To follow up
summary-nothing-to-follow = Nothing stands out from this lesson. One lesson shows little: “Who needs what” has every week's answers.
summary-stuck = Stuck at some point
summary-reached = Newly secure
summary-each = Each child
summary-had =
    { $turns ->
        [0] No turn
        [one] 1 turn
       *[other] { $turns } turns
    }{ $asked ->
        [0] { "" }
        [one] , 1 question
       *[other] , { $asked } questions
    }

## For children in line

tasks-print = Print a task for each
task-how =
    { $skill ->
       *[count] Count the eggs. Circle or write how many.
        [give] Colour this many eggs.
        [compare] Circle the most.
        [change] How many eggs now? Circle or write the number.
        [hiding] Draw more eggs, until there are this many.
        [track] Hop once for each egg. Colour where you land.
        [match] Draw one egg in each nest.
        [numeral] Circle the number that says how many eggs.
        [share] Share the eggs fairly. Draw them in the nests.
    }
task-when-done = Finished? Turn over, and draw a hen with as many eggs as you can count.
