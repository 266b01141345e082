### What is said in matching, numerals and sharing, and at some other skills' own steps. See spoken.ftl.

## One for each

one-for-each =
    { $game ->
        [hens] One egg for each nest, please!
       *[cats] One titbit for each bowl, please!
    }
look-then-cover = Look carefully. Then shut the lid!
just-enough = One for each. Just enough!

## Numerals

find-the-number = Find this number!
looks-like-this = It looks like this.

## Sharing

share-fairly = Share them fairly. How many will each get?
each-gets = { $each } each. That's fair!
one-left-over = And one is left over.

## Comparing, making ten, and the track

more-or-the-same = Which has more? Or are they the same?
they-are-the-same = They are the same!
fill-the-ten = Fill up the ten. How many altogether?
what-comes-next = Which number comes next?
comes-after =
    { $after ->
       *[1] After one comes two.
        [2] After two comes three.
        [3] After three comes four.
        [4] After four comes five.
    }
who-is-in-place =
    { $place ->
       *[1] Who is first in the line?
        [2] Who is second in the line?
        [3] Who is third in the line?
    }
is-in-place =
    { $place ->
       *[1] This one is first!
        [2] First, second. This one is second!
        [3] First, second, third. This one is third!
    }
