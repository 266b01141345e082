### What is said in the questions. See spoken.ftl.

## The start of a round

picnic-begin = Let's have a picnic!
feast-begin = Here come the guests!
refill-begin = Let's fill the bag!
count-scores = Let's count what we won!
for-example = Watch me first!

## Asking

how-many =
    { $game ->
        [hens] How many eggs?
       *[cats] How many titbits?
    }
lift-the-lid = Touch the lid, and look!
how-many-were = How many were there?
please = { $asked }, please!
then-the-tick = Then touch the green button!
compare-more = Which has more?
compare-most = Which has the most?
compare-fewest = Which has the fewest?
compare-biggest = Which number is the biggest?
compare-smallest = Which number is the smallest?
shut-the-box = Shut the box, and watch!
there-were =
    { $few ->
        [one] There was one.
       *[other] There were { $few }.
    }
went-in =
    { $moved ->
        [one] One more went in.
       *[other] { $moved } more went in.
    }
came-out =
    { $moved ->
        [one] One came out.
       *[other] { $moved } came out.
    }
how-many-now = How many now?
touch-the-hider =
    { $game ->
        [hens] Touch Gerda, and watch!
       *[cats] Touch the cat, and watch!
    }
how-many-under = How many are hiding?
hop-for-each =
    { $game ->
        [hens] Hop once for each egg! Where will you land?
       *[cats] Hop once for each titbit! Where will you land?
    }

## Asking about a turn

fetch =
    { $game ->
        [hens] Put out the nests!
       *[cats] Take them out of the bag!
    }
nest-for-each = Put out a nest for each egg!
how-many-won = How many did you win?
you-had = You had { $few }.
you-won = You got { $won } more.
hop-there = Hop to where you are now!
how-many-to-fill = How many more will fill it?
who-has-more = Who has more?

## Counting together

tap-to-count = Touch each one, and count with me!
count-together = Let's count together!
count-on = Let's count on!
count-back = Let's count back!
number = { $number }

## Relationships. play/questions/sentences.py lists the numbers that each is recorded with.

make = { $first } and { $second } make { $whole }.
take-away =
    { $left ->
        [0] { $first } take away { $second } leaves none.
       *[other] { $first } take away { $second } leaves { $left }.
    }
and-more = And { $ones } more.
more-than = { $first } is more than { $second }.
fewer-than = { $first } is fewer than { $second }.
has-most = This one has the most!
has-fewest = This one has the fewest!
is-biggest = That is the biggest number!
is-smallest = That is the smallest number!
amount =
    { $game ->
        [hens]
            { $amount ->
                [one] One egg!
               *[other] { $amount } eggs!
            }
       *[cats]
            { $amount ->
                [one] One titbit!
               *[other] { $amount } titbits!
            }
    }
just-so-many =
    { $few ->
        [one] That's one!
       *[other] That's { $few }!
    }
