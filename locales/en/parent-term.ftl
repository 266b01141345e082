### Parent mode: the class's change, the plan for six weeks, and what each curriculum has besides.

change-title = The class's change
change-since = Since
change-show = Show the change
change-about = How many of the { $children } children can do each step now. In brackets is how many of those have come to it since the date.
change-before = Secure before { $day }
change-after = Secure since then
change-bar = { step-name }: { $now } now, of whom { $new } since the date
change-caution = A step also becomes secure when the games first see what a child could already do, so a rise is not all new learning. A step that is no longer secure is not counted.

## The plan

plan-title = A plan for six weeks
plan-about = It is made from what this class needs, foundations first. A week keeps its skill once you start it. Until then it follows the children's answers, and may change.
plan-curriculum = Your curriculum
plan-week = Week { $week }: { $focus }
plan-week-started = Week { $week }: { $focus } (started { $day })
plan-start = Start week { $week }
plan-week-chosen = Week { $week } of the plan is chosen for the next lesson.
plan-print = Print the plan
plan-new = Begin a new plan
plan-new-ask = Begin a new plan?
plan-new-about = It starts again at week 1, from what the class needs now. The children's answers stay.
plan-focus =
    { $focus ->
       *[first-games] Getting to know the games
        [own-steps] Each child's next step
    }
plan-tablets =
    { $focus ->
       *[skill] On the tablets: a game, and one or two turns at “{ questions-title }”, on this skill. Every child gets their own step.
        [first-games] On the tablets: both games, on different days, with each child's own badge. They ask a little of everything.
        [own-steps] On the tablets: a game, and “{ questions-title }” on each child's own next step, alone where you can. With real things: print that week's small groups, which come with their activities.
    }
plan-unseen = Children not yet seen enough in this skill: { $children }.
plan-children =
    { $n ->
        [one] 1 child
       *[other] { $n } children
    }
plan-look =
    { $focus ->
       *[first-games] Look for who often gives no answer. Most of the grid will still be empty.
        [give] Look for who grabs a heap, and who counts but doesn't stop at the number.
        [match] Look for who gives one toy two, or leaves one out.
        [glance] Look for who has to count even two or three.
        [compare] Look for who picks the bigger things or the longer row, and not the larger number.
        [count] Look for who is often one out, and who starts again when asked “How many?”.
        [numeral] Look for the numerals that are mixed up, such as 6 and 9, or 12 and 20.
        [share] Look for who deals one at a time, and who checks that it is fair.
        [change] Look for who starts again from one, and who mixes up more and fewer.
        [hiding] Look for who says the whole, or the part that they can see.
        [track] Look for who counts the number that they stand on.
        [own-steps] Look for where the grid and your own eyes differ. Add your observations, and print the pages for home.
    }
plan-caution = This is a suggestion, to use beside your own teaching. It has not been tried with a class. The places in the curriculum are our own reading.

## Curricula

curriculum-nursery = Japan: kindergarten and nursery guidelines
curriculum-nursery-place =
    { $skill ->
       *[give] Environment: using amounts when play needs them
        [match] Environment: making amounts the same
        [glance] Environment: a feel for amounts
        [compare] Environment: comparing more and fewer
        [count] Environment: enjoying counting things
        [numeral] Environment: interest in the numerals around them
        [share] Environment: making shares the same
        [change] Environment: a feel for amounts that change. Sums are not asked for.
        [hiding] Environment: a feel for the parts of an amount. Number bonds are not asked for.
        [track] Environment: growing familiar with the order of numbers
    }
curriculum-covered =
    { $curriculum ->
       *[england] The games give practice towards parts of two goals, Number and Numerical Patterns. They can't say whether a child has met a goal.
        [us] The games give practice towards parts of Counting and Cardinality, Operations and Algebraic Thinking, and tens and ones.
        [japan-nursery] The games touch the area of Environment in 幼稚園教育要領 and 保育所保育指針, and one of the ten things hoped for by the end of early childhood: interest in, and a feel for, amounts, shapes, signs and letters. These are directions of growth through play, not targets. The steps here are ours.
        [japan-school] The games give practice towards parts of A, Numbers and calculation.
    }
curriculum-left-to-you = Not covered by these games:
curriculum-not-covered =
    { $curriculum ->
       *[england] the child counting aloud, recalling number bonds with no aids, naming evens and odds, repeating patterns, and talking about maths. Nor shape, space and measures, which are in the educational programme though in no goal.
        [us] counting aloud to 100, writing numerals, equations and word problems, and all of Measurement and Data and of Geometry.
        [japan-nursery] shapes; length, area and other measures; signs and letters; and above all, using numbers because the child needs them in their own play and daily life.
        [japan-school] writing numerals and number sentences, sums with larger numbers, and all of B (shapes), C (measurement and time) and D (data).
    }
