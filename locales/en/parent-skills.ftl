### Parent mode: the ten skills, their steps, and their places in three curricula.

skills-title = The ten skills
skills-about = What is asked at each step. Open a step for five minutes of it with real things. The places in each curriculum are our own reading, and no authority has approved them. Shape, pattern and measure are not in these games.
skill-name =
    { $skill ->
       *[glance] At a glance
        [count] Counting
        [give] Giving
        [compare] Comparing
        [change] Adding and taking
        [hiding] Parts of a number
        [track] Number track
        [match] One for each
        [numeral] Numerals
        [share] Sharing
    }
skill-about =
    { $skill ->
       *[glance] A lid lifts for a moment, too short to count in. How many were there?
        [count] The things stay in view, and a tap marks one in silence. How many?
        [give] The child takes just so many from a heap, and says when they are done.
        [compare] Which dish has most? Later: are they the same, and which has fewest? Size and length are no guide.
        [change] Some go into a box and the lid shuts. More go in, or some come out. How many now?
        [hiding] The child sees them all, and then some are hidden. How many are hiding?
        [track] The child's badge is to hop along a numbered track whose next numbers are covered. Where will it land?
        [match] The child puts out one thing for each nest or bowl, and says when they are done. No number word is needed.
        [numeral] The child hears a number, and finds its numeral among five shuffled cards.
        [share] Some things are to be shared fairly. How many does each guest get?
    }
step-name =
    { $step ->
       *[give-one] Giving one thing when asked
        [give-two] Giving one or two things when asked
        [give-three] Giving up to three things when asked
        [give-four] Giving up to four things when asked
        [give-to-6] Counting out five or six things when asked
        [give-to-10] Counting out 7 to 10 things when asked
        [give-to-20] Counting out 11 to 20 things when asked
        [give-tens] Making amounts to 50 from tens and ones
        [match-to-3] Putting out one for each, up to three
        [match-to-6] Putting out one for each, up to five or six
        [match-covered] Making as many as a set that has been covered
        [glance-to-2] Seeing one or two things without counting
        [glance-to-3] Seeing up to three things without counting
        [glance-to-5] Seeing 3 to 5 things in any pattern without counting
        [glance-to-10] Seeing 6 to 10 as five and some more
        [compare-two-dishes] Finding which of two dishes has far more
        [compare-far-apart] Finding which of three dishes has far the most
        [compare-to-6] Finding the most of close amounts, to five or six
        [compare-the-same] Seeing whether two amounts are the same
        [compare-to-10] Finding the most or fewest of close amounts, to 10
        [compare-to-20] Comparing written numbers to 20
        [compare-to-99] Comparing written numbers to 99
        [count-to-3] Counting 1 to 3 things
        [count-to-6] Counting 4 to 6 things in a row
        [count-to-10] Counting 6 to 10 scattered things
        [count-to-20] Counting 11 to 20 things
        [count-tens] Counting tens and ones, to 99
        [numeral-to-3] Finding the numerals 1 to 3
        [numeral-to-5] Finding the numerals to 5
        [numeral-to-10] Finding the numerals 0 to 10
        [numeral-to-20] Finding the numerals to 20
        [numeral-to-99] Finding the numerals to 99
        [share-to-4] Sharing two or four things between two
        [share-to-10] Sharing up to ten things between two
        [share-left-over] Sharing fairly when one is left over
        [share-among-more] Sharing among three or four
        [change-by-one] One more and one less, to 4
        [change-to-5] Adding and taking away within 5, down to none
        [change-to-10] Adding and taking away within 10, with doubles
        [change-make-ten] Adding past ten by first making ten
        [change-to-20] Counting on and back, to 20
        [hiding-to-4] Finding the hidden part of 3 or 4
        [hiding-five] Finding the hidden part of 5
        [hiding-to-10] Finding the hidden part of 6 to 10
        [hiding-to-20] Making ten, and twenty
        [track-next] Knowing which number comes next, to 5
        [track-ordinals] Finding the first, second and third
        [track-to-10] Counting on along a track to 10
        [track-to-20] Counting on along a track to 20
        [track-to-99] Counting on across a ten, towards 100
    }
step-short =
    { $step ->
       *[give-one] 1
        [give-two] to 2
        [give-three] to 3
        [give-four] to 4
        [give-to-6] to 6
        [give-to-10] to 10
        [give-to-20] to 20
        [give-tens] to 50
        [match-to-3] to 3
        [match-to-6] 5 or 6
        [match-covered] covered
        [glance-to-2] to 2
        [glance-to-3] to 3
        [glance-to-5] to 5
        [glance-to-10] to 10
        [compare-two-dishes] of two
        [compare-far-apart] of three
        [compare-to-6] close
        [compare-the-same] same
        [compare-to-10] to 10
        [compare-to-20] to 20
        [compare-to-99] to 99
        [count-to-3] to 3
        [count-to-6] to 6
        [count-to-10] to 10
        [count-to-20] to 20
        [count-tens] to 99
        [numeral-to-3] to 3
        [numeral-to-5] to 5
        [numeral-to-10] to 10
        [numeral-to-20] to 20
        [numeral-to-99] to 99
        [share-to-4] to 4
        [share-to-10] to 10
        [share-left-over] one over
        [share-among-more] by 3 or 4
        [change-by-one] by one
        [change-to-5] to 5
        [change-to-10] to 10
        [change-make-ten] past 10
        [change-to-20] to 20
        [hiding-to-4] of 4
        [hiding-five] of 5
        [hiding-to-10] of 10
        [hiding-to-20] of 20
        [track-next] next
        [track-ordinals] 1st–3rd
        [track-to-10] to 10
        [track-to-20] to 20
        [track-to-99] to 99
    }

## Curricula

curriculum-england = England: early learning goals
curriculum-england-place =
    { $skill ->
       *[glance] Number: subitising to 5
        [count] Number: understanding numbers to 10
        [give] Number: understanding numbers to 10
        [compare] Numerical Patterns: comparing quantities to 10
        [change] Number: bonds to 5 with their subtraction facts, and doubles
        [hiding] Number: the composition of each number, and bonds to 5 and 10
        [track] Numerical Patterns: counting aloud beyond 20
        [match] Numerical Patterns: recognising when one quantity is the same as another
        [numeral] No goal of its own. It supports Number: understanding numbers to 10.
        [share] Numerical Patterns: evens and odds, and distributing quantities equally
    }
curriculum-us = United States: Common Core
curriculum-us-place =
    { $skill ->
       *[glance] No standard of its own. It prepares for K.CC.B.4 and K.OA.A.3.
        [count] K.CC.B.4, K.CC.B.5, 1.NBT.B.2
        [give] K.CC.B.5, 1.NBT.B.2
        [compare] K.CC.C.6, K.CC.C.7, 1.NBT.B.3
        [change] K.OA.A.2, K.OA.A.5, 1.OA.C.5
        [hiding] K.OA.A.3, K.OA.A.4
        [track] K.CC.A.2, 1.NBT.A.1
        [match] K.CC.B.4, K.CC.C.6
        [numeral] K.CC.A.3, 1.NBT.A.1 (reading only)
        [share] No standard at this age. It prepares for 2.OA.C.3.
    }
curriculum-japan = Japan: course of study, first grade
curriculum-japan-place =
    { $skill ->
       *[glance] No item of its own. It prepares for A(1), seeing numbers in groups.
        [count] A(1): counting things correctly, and two-digit numbers
        [give] A(1): showing an amount correctly, and ten as a unit
        [compare] A(1): comparing by pairing off, and the size of numbers
        [change] A(2): addition and subtraction
        [hiding] A(1): seeing a number as the sum or difference of others
        [track] A(1): the order of numbers, and the number line
        [match] A(1): pairing things off, one to one
        [numeral] A(1): writing amounts as numerals (reading only)
        [share] A(1): counting in groups, and dividing things equally
    }

## Settings

settings-questions-title = Questions
settings-questions = Questions in a game
settings-questions-amount =
    { $amount ->
       *[few] Few
        [some] Some
        [many] Many
    }
settings-only-questions = Offer the Number picnic, which is only questions
settings-only-questions-about = A third picture on the first page: about three minutes, for one to four children. It asks the skills that are switched on below. The two games ask every skill that is open to a child.
settings-no-skill = Leave at least one skill switched on.

## One child's skills

child-skills-title = Skills that are asked
child-skills-about = Skills open one after another as the child learns to give two, three, four and five things. From six, all are open at the start.
child-skills-choice =
    { $choice ->
       *[usual] When the child is ready
        [opened] Always
        [closed] Never
    }
