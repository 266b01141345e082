### Parent mode: who needs what.

standing-name =
    { $standing ->
       *[unseen] Not seen enough
        [secure] Secure
        [working] Working on it
        [hard] Finding it hard
    }
standing-about =
    { $standing ->
       *[unseen] Too few answers to say anything.
        [secure] The highest secure step.
        [working] No step is secure yet.
        [hard] Can't yet do the first step.
    }
report-need = Teach next: { step-name }
report-observed = Set by a teacher's observation
report-below-age = Not yet at the step that we expect at this age
grid-title = Who needs what
grid-about = Press a cell to see the questions behind it.
grid-key-need = Teach this skill next. It is the child's small group.
grid-child = Child
grid-cell = { $name }, { skill-name }: { standing-name }

## To act on

act-title = To act on this week
act-groups = Small groups
act-no-groups = No small groups to suggest yet. They appear after a few games.
act-activity = Five minutes of “{ $name }”:
act-others = The other children's next steps. Each child's page has the activity.
act-go-further = For the other steps here, use their own numbers.
act-struggling = Finding this hard: can't yet do the first step, or one that we expect at their age.
act-unplaced = Not seen enough, or no step left
act-watch = Worth a look
act-silence = Often gives no answer
act-silence-remedy = Silence is not counted as a miss. Sit beside them for a turn: can they hear it, and do they know what to press? They may need more time, or smaller numbers.
act-help = Usually asks for the counting helper
act-help-remedy = It teaches, but an answer after it shows nothing, so their marks may stay at “Not seen enough”. Tell them that a miss costs nothing, and try one together without it.
maths-often = { $times } of { $of }
slip-name =
    { $slip ->
       *[one-too-many] Misses are mostly one too many
        [one-too-few] Misses are mostly one too few
        [counts-the-start] Lands one short on the track
        [wrong-way] Mixes up adding and taking away
        [ignores-the-change] Gives the amount from before the change
        [says-what-shows] Gives the whole or the part in view, for the hidden part
        [swaps-digits] Swaps tens and ones
        [picks-the-opposite] Picks the most when asked for the fewest
        [same-answer] Nearly always presses the same number
    }
slip-remedy =
    { $slip ->
       *[one-too-many] Something may be counted twice, or the words run ahead of the finger. Move each thing as it is counted, slowly.
        [one-too-few] Something may be skipped. Line the things up first, and touch each one from end to end.
        [counts-the-start] They may be counting the number that they stand on. On a floor track, say a number only on landing.
        [wrong-way] Act it out with a box, and ask “More now, or fewer?” before “How many?”.
        [ignores-the-change] Leave the box open at first, so that they see the amount change. Then shut it.
        [says-what-shows] Let them do the hiding, with three things. Say both parts and the whole each time.
        [swaps-digits] Build 24 and 42 from bundles and loose straws, side by side, and write each beneath.
        [picks-the-opposite] “Fewest” may be a new word. Use it at tidying and snack time, beside “most”.
        [same-answer] They may not know what is being asked. Do a few questions together, with real things beside the tablet.
    }

## The questions behind a mark

asked-title = The questions behind it
asked-about = Up to { $most }, the latest first. One with help, with no answer or whose answer the game gave away, proves nothing either way.
asked-nothing = None has been asked in this skill yet.
asked-all-skills = All this child's skills
asked-question =
    { $kind ->
       *[count] Count { $first }
        [glance] See { $first } at a glance
        [give] Give { $first }
        [change] { $first }, and { $second } more
        [take] { $first }, and { $second } taken away
        [hiding] { $first } in all, with { $second } in view
        [track] From { $first }, hop { $second }
        [match] One each for { $first }
        [numeral] Find the numeral { $first }
        [share] Share { $first } among { $second }
        [more] Which is more, { $first } or { $second }?
        [place] Find place { $second } in the queue
    }
asked-compare =
    { $which ->
       *[most] Most of { $a }, { $b } and { $c }
        [fewest] Fewest of { $a }, { $b } and { $c }
    }
asked-right = Right: { $said }
asked-missed = Answered { $said }, not { $right }
asked-silent = No answer
asked-remark =
    { $remark ->
       *[helped] With help
        [game] The game's own numbers
        [eased] Made smaller by your limit
        [alone] Alone at the tablet
    }

## The teacher's observations

observation-title = Your observations
observation-about = What you have seen for yourself. Choose a skill to set or correct its step, which is then shown as yours until the child's answers move it. Your words stay off the page for home.
observation-by = Observed by a teacher on { $day }
observation-day = Date
observation-skill = Skill
observation-any = No one skill
observation-step = The most that the child can do
observation-no-change = Leave the step as it is
observation-no-step = Not yet the first step
observation-set = Step set to: { step-name }
observation-set-none = Step set to: not yet the first in { skill-name }
observation-text = What you saw
observation-add = Add the observation
observation-saved = Your observation has been added.
observation-length = Write what you saw, in up to { $letters } characters, or choose a step.
observation-remove = Remove
observation-remove-ask = Remove this observation?
observation-remove-step = The step will be worked out again without it.
observation-removed = The observation has been removed.
