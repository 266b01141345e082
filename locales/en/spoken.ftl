### Everything here is shown or spoken to a child, and has a clip in voice/.
### `.say` is what the voice reads, where that differs. After a change, run scripts/voices.

## Badges

animal =
    { $animal ->
       *[rabbit] Rabbit
        [bear] Bear
        [frog] Frog
        [fox] Fox
        [panda] Panda
        [pig] Pig
        [dog] Dog
        [mouse] Mouse
        [lion] Lion
        [elephant] Elephant
        [monkey] Monkey
        [penguin] Penguin
    }

## Before a game

pick-game = Pick a game!
still-playing = Still playing?
find-table = Is your picture here? This is your table!
look-up = Stop and listen!
who-plays = Who is playing?
how-old = How old are you?
play-together = Let's play together!
play-little = Let's play in the little henhouse!
play-short = Let's play a short game!
watch = Watch how to play!
practise = Now you try!
hens-who-starts = Who has cracked an egg into a pan? You start!
cats-who-starts = Who last had a sweet? You start!

## Any turn

turn = { animal }'s turn!
friend-plays = Let's watch!
last-round = Last round!
resting = Is { animal } resting?
end-early = Finish the game now?

## Gerda Gacker

hens-rule = Find a hen for each egg, and the pan is yours!
hens-rule-remember = Remember where each hen lives!
pick-pan = Pick a pan!
roll-die = Roll the die!
pick-colour = Pick any colour!
find-hens =
    { $hens ->
        [1] Find one { $colour } hen!
        [2] Find two { $colour } hens!
        [3] Find three { $colour } hens!
       *[4] Find four { $colour } hens!
    }
find-more =
    { $more ->
        [1] One more!
        [2] Two more!
       *[3] Three more!
    }
chick-points = Try this one!
chick-shrugs = I don't know. Try a new door!
chick-pan = I'll help you! Try this pan!
chick-colour = Try this colour!
other-hen = That was a { $colour } hen.
lucky-egg = An egg! The pan is yours!
pan-won = Well done! The pan is yours!

## The Cat's Meow

cats-rule = Each cat wants the titbit of its own colour.
cats-rule-call = If a cat gets the wrong one, press the red button!
draw-titbits = Touch the bag!
remember = Remember the colours!
then-the-arrow = Then touch the arrow!
whose-titbits = Who wants these?
press-green = Touch the green button!
tilt = Slide the purple paw!
or-touch-a-cat = Or touch the cat who wants it!
touch-a-cat = Touch the cat who wants it!
look-again = Have one more look!
all-right = Did every cat get the right one?
munching = Munch, munch, munch!
the-call = The Cat's Meow!
well-spotted = Well spotted, { animal }!
false-call = They were all right! Good try.
all-fed = Yum! Just what they wanted!
mixed-up = Oh! What a funny dinner!

## The end

sunset = The sun has set.
well-played = Well played, everyone!
wins = { animal } wins!
tie = You share the win!
tie-of-many = You all share the win!
all-win = You did it together!
hens-cheer = Ogle, ogle, ogle - Egg, Egg, Egg!
    .say = Ogle, ogle, ogle! Egg, egg, egg!
cats-cheer = Meow, meow, hooray!
    .say = Meow, meow, hurray!

## The stories

hens-story =
    { $picture ->
       *[1] Farmer Eggbert is hungry. He wants fried eggs!
        [2] But the nests are empty. The hens are hiding!
        [3] Find the hens, and fill the pans!
    }
cats-story =
    { $picture ->
       *[1] Monti and his friends are hungry.
        [2] Each cat likes just one kind of titbit.
        [3] Remember which is which, and feed them!
    }
