### Parent mode: progress, on the screen, on paper and in CSV.

progress-title = Progress
progress-about = From games that children played with their own badges.
progress-caution = These notes describe play, and are not a test. A step is called secure only when the child's own answers make it about nine chances in ten, with right answers on two or more days.
progress-print-grid = Print the grid
progress-print-groups = Print the small groups
progress-print-all = Print a page for each child
progress-no-children = Add the children first. Notes appear here once they play with their own badges.
progress-print = Print this child's page
progress-csv = Download (CSV)
progress-edit = Change details and help

## One child

progress-nothing = No questions have been asked yet. Notes appear after games played with the child's own badge.
child-skill = { skill-name }: { standing-name }
child-can = Secure: { step-name }
child-next = Next: { step-name }
child-tally = Questions asked: { $asked }. With help: { $helped }. With no answer: { $silent }.
child-alone = Answers behind these notes: { $evidence }. Given with no other child at the tablet: { $alone }. In the rest, a neighbour may have helped.
child-ceiling = A grown-up has chosen that questions go no higher than { $most }. Steps with larger numbers can't be seen.
child-unasked = A grown-up has chosen that this child takes no part in the questions, so games add nothing here.
chart-title = Steps reached
chart-about = A filled step has been secure, first in the month shown. It stays filled through an unlucky week.
chart-reached = { step-name }: first secure in { $month }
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
progress-comment-about =
    It goes on this child's page, which is printed in { child-language-name }.
progress-comment-long = To fit on one page, a comment can have { $letters } characters and { $lines } lines at most.
progress-comment-saved = The comment has been saved.

## On paper

print-title = Ready to print on A4
print-now = Print
print-nobody = There are no children to print here.
sheet-heading = Number while we play
sheet-can = What your child can do now
sheet-too-little = We have not seen enough play to be sure of a step yet. That says nothing about what your child can do.
sheet-none-secure = Your child is still working towards the first steps in these games. Real things at home may show more than a tablet does.
sheet-next = What comes next: { step-name }
sheet-seen = What we saw in the games
sheet-comment = Comment
sheet-at-home = A game to try at home: { $game }

## Columns

csv-days = days with counting
csv-latest = last counted
csv-alone = counts alone
csv-helped = counts with help
csv-most = most counted alone
csv-standing = at a glance
csv-at-a-glance =
    { $standing ->
        [hard] Might need help with counting
        [secure] Mostly counts alone
       *[other] Too little to tell
    }
csv-secure-step = { skill-name }: secure step
csv-skill-standing = { skill-name }: standing
csv-tally =
    { $tally ->
       *[asked] questions asked
        [helped] questions with help
        [silent] questions with no answer
        [evidence] answers that are evidence
        [alone] evidence given alone at a tablet
    }
csv-observations = teacher's observations
