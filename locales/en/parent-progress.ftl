### Parent mode: progress, on the screen, on paper and in CSV.

progress-title = Progress
progress-about = From games that children played with their own badges.
progress-caution = These notes describe play, and are not a test. The games call a step secure only when the child's own answers make it about nine chances in ten, with right answers on two or more days.
progress-print-grid = Print the grid
progress-print-groups = Print the small groups
progress-print-all = Print a page for each family
progress-no-children = Add the children first. Notes appear here once they play with their own badges.
progress-print = Print the page for home
progress-csv = Download (CSV)
progress-edit = Change details and help
progress-bad-day = Give a whole date, today or earlier.

## One child

progress-nothing = No questions have been asked yet. Notes appear after games played with the child's own badge.
child-skills = Each skill
child-skill = { skill-name }: { standing-name }
child-can = Can do: { step-name }
child-probable = Probably can, though not yet secure: { step-name }
child-next = Next in this skill: { step-name }
child-tally = Questions asked: { $asked }. With help: { $helped }. With no answer: { $silent }.
child-alone = Answers behind these notes: { $evidence }. Given with no other child at the tablet: { $alone }. In the rest, a neighbour may have helped.
child-ceiling = A grown-up has chosen that questions go no higher than { $most }. Steps with larger numbers can't be seen.
child-unasked = A grown-up has chosen that this child takes no part in the questions, so games add nothing here.
chart-about = A filled step is secure, since the month shown. Press a skill to see the questions behind it.
chart-reached = { step-name }: secure since { $month }
chart-ahead = { step-name }: not reached yet
earlier-title = Earlier counting
earlier-about = From an earlier version, which said the number before asking for it. These counts prove no step.
progress-counted =
    { $how ->
       *[alone]
            { $days ->
                [one] Counted { $things ->
                    [one] 1 thing
                   *[other] { $things } things
                } alone on { $latest }.
               *[other] Counted { $things ->
                    [one] 1 thing
                   *[other] { $things } things
                } alone on { $days } days, most recently { $latest }.
            }
        [helped]
            { $days ->
                [one] Counted { $things ->
                    [one] 1 thing
                   *[other] { $things } things
                } with help on { $latest }.
               *[other] Counted { $things ->
                    [one] 1 thing
                   *[other] { $things } things
                } with help on { $days } days, most recently { $latest }.
            }
    }
progress-comment-long = To fit on one page, a comment can have { $letters } characters and { $lines } lines at most.
progress-comment-changed = Not saved: the comment has been changed on another page, to “{ $comment }”. Press Save again to replace that with yours.
progress-comment-saved = The comment has been saved.
writing-draft = You typed this earlier, and it has not been saved yet.
writing-child-gone = Not saved: this child is no longer on the list.
home-title = The page for home
home-about = It is printed in { child-language-name }. Your comment is printed as you write it.
home-enjoys = What this child enjoys
home-enjoys-unsaid = Say only what they have played most
games-title = Games played
games-about = If another child played under this badge, have that game's answers forgotten.
games-asked =
    { $asked ->
        [one] 1 question
       *[other] { $asked } questions
    }
games-beside = With { $names }
games-forget = Forget these answers
games-forget-ask = Forget this game's answers?
games-forget-about = { $name }, { $when }: { games-asked }. These answers will be deleted, and the child's steps worked out again without them. The other children's answers stay. This can't be undone.
games-forgotten = The answers have been forgotten, and the steps worked out again.

## On paper

print-title = Ready to print on A4
print-now = Print
print-nobody = There are no children to print here.
sheet-heading = Number while we play
sheet-can = What your child can do
sheet-beginning = Your child is beginning to manage
sheet-seen-in =
    { $by ->
       *[games] Seen in the games, { $month }
        [teacher] Seen by their teacher
    }
sheet-trying = Your child has been having a go at
sheet-also-trying = Also having a go at
sheet-doing =
    { $skill ->
       *[give] handing over the number that is asked for
        [match] putting out one for each
        [glance] seeing how many at a glance
        [compare] finding which has more
        [count] counting things
        [numeral] finding numerals
        [share] sharing things out
        [change] adding and taking away
        [hiding] working out how many are hidden
        [track] hopping along the numbers
    }
sheet-enjoys-skill = Your child enjoys { sheet-doing }.
sheet-enjoys-game = Your child enjoys playing “{ $game }”.
sheet-has-played =
    { $times ->
        [one] Your child has played “{ $game }” with us.
       *[other] Your child has played “{ $game }” with us { $times } times.
    }
sheet-too-little = We have not yet seen your child's answers in our number games. That says nothing about what they can do.
sheet-next = What comes next: { step-name }
sheet-comment = Comment
sheet-at-home = A game to try at home: { $game }
sheet-caution = This comes from play, and is not a test. Children may show more with real things at home.

## Columns

csv-secure-step = { skill-name }: secure step
csv-can-do = { skill-name }: can do
csv-skill-standing = { skill-name }: standing
csv-need = teach next
csv-observed = steps set by a teacher
csv-below-age = skills not yet at the expected step
csv-tally =
    { $tally ->
       *[asked] questions asked
        [helped] questions with help
        [silent] questions with no answer
        [evidence] answers that are evidence
        [alone] evidence given alone at a tablet
    }
csv-observations = teacher's observations
