### What a screen reader says in the questions' corners. None of it gives an answer away.

corner = { $name }'s corner
corner-help = Help me count
corner-again = { $name }: say it again
count-the-next = Count the next one
holds-so-many = It holds { $number }.
leave-the-feast = Sit down to eat
corner-toy = Something to play with
corner-wake = { $name } is back
one-thing = One
box-of-ten = A box of ten
take-back = Take this back
that-is-enough = That's all
lift-lid = Lift the lid
shut-box = Shut the box
sit-down = Hide some
in-place = Number { $place }: { $things }
still-in-view = { $few } can still be seen.
stands-on = You are on { $number }.
with-tens = { $number } and something
one-place =
    { $game ->
        [hens] A nest
       *[cats] A bowl
    }
a-guest = A guest
the-same = The same
two-amounts = There are { $first }, and { $second } more.
