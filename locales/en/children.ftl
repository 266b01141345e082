### Captions on children's pages, and the names that a screen reader gives. Not recorded.

language-name = English
language-letter = A
hens-title = Gerda Gacker
cats-title = The Cat's Meow
questions-title = Number picnic

## Any page

go-home = Home
say-again = Say it again
mute = Sound off
touch-to-listen = Tap to listen!
sleeping = Shh… the hen is having a nap.
lost = There is nothing here!
for-grown-ups = For grown-ups: press and hold
carry-on = { $game }: carry on with your game

## Who is playing?

add-child = Add a player
add-computer = Add a computer friend
change-badge = { $name }: change the badge
remove-player = { $name } is not playing
years-old = { $age } years old
together = Together
short-game = Short game
little-henhouse = Little henhouse
start = Start
new-game = New game
carry-on-caption = Carry on
join-player = { $name } plays too
more-choices = Grown-ups: hold
last-game = Last game
find-badge = Find your badge
previous-badges = Earlier badges
more-badges = More badges
everyone-is-here = That's everyone

## Any game

go-on = Go on
how-to-play = How to play
leave = Leave the game: press and hold
score = { $name } has { $number }
basket = The basket holds { $holds } of { $size }
youngest-starts = The youngest starts
keep-waiting = Wait
skip-turn = Skip
stand-in = A friend plays
keep-playing = Keep playing
finish-now = Finish
play-again = Play again
last-game-hold = Last game: hold
good-night = Good night

## Gerda Gacker

pan =
    { $number ->
        [one] Pan with one egg
       *[other] Pan with { $number } eggs
    }
die = Die
door = Door in row { $row }, column { $column }
hen =
    { $colour ->
       *[red] Red hen
        [yellow] Yellow hen
        [blue] Blue hen
        [green] Green hen
    }
ask-chick = Ask the chick

## The Cat's Meow

draw = Take { $number } titbits
masters-board = Master's board: all slide together
hide = Turn them over
begin-feeding = Feed the cats
peek = One more look
tilt-pad = Tilt pad. The arrow keys tilt too.
cat-name = { $cat } cat
titbit = Titbit for the { cat-name }
hidden-titbit = Titbit { $number }, face down
feed-cat = Feed the { cat-name }
bite = The { cat-name } ate a titbit for the { $kind } cat.
call = { $name } calls: The Cat's Meow!
yum = { $name } says: Yum!

## A paired tablet

tablet =
    { $picture ->
       *[sun] Sun
        [moon] Moon
        [star] Star
        [flower] Flower
        [apple] Apple
        [cloud] Cloud
        [tree] Tree
        [hearts] Heart
        [crown] Crown
        [sweet] Sweet
        [basket] Basket
        [egg] Egg
    }
tablet-again = { tablet } { $number }
tablet-rests = This tablet is having a rest.
seating-title = Find your picture!
seating-next = Next
seating-no-lesson = We haven't started yet.
