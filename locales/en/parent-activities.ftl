### Parent mode: five minutes with real things.

activity-name =
    { $activity ->
       *[bowl] Under the bowl
        [five-and] Five and some more
        [touch] Touch and count
        [move] Move and count
        [bundles] Bundles of ten
        [picnic] Teddy's picnic
        [shop] The shop
        [shop-tens] The straw shop
        [plates] Which plate?
        [pairs] Pair them off
        [cards] The higher card
        [cards-tens] Make the bigger number
        [one-more] One more in the box
        [bag] In the bag
        [count-on] Keep it in your head
        [cup] Under the cup
        [egg-box] Fill the egg box
        [stones] Stepping stones
        [tape] Along the tape measure
        [just-one] Just one, please
        [lay-the-table] Lay the table
        [fetch] Fetch just enough
        [make-it-fair] Is it the same?
        [hunt] Numeral hunt
        [pages] Find the page
        [fair-shares] One for you, one for me
        [odd-one] One left over
        [party] The party
        [two-boxes] Fill the ten first
        [stairs] What comes next?
        [queue] The bus queue
    }
activity-how =
    { $activity ->
       *[bowl] Hide up to { $most } blocks under a bowl. Lift it for a second, cover them again, and ask “How many?”. Then lift it and check together. Change the pattern each time, and swap roles.
        [five-and] Fill one row of a ten-cup egg box with blocks, and put a few in the other row. Show it for a moment. Ask “Five and how many more? So how many?”. Show the same on fingers.
        [touch] Lay up to { $most } spoons in a row. Touch each one and count aloud together, then cover them and ask “How many spoons?”. If counting starts again, say the last number together: “Three. There are three.”
        [move] Tip out up to { $most } clothes pegs. Slide each one onto a plate as it is counted, so that none is counted twice. Ask “How many?”. Then shake the plate and ask whether there are still as many.
        [bundles] Take a big handful of straws and guess how many there are. Tie them in tens with elastic bands. Count the tens and then the ones: “ten, twenty, twenty-one…”. Write the number down.
        [picnic] Put out a teddy and a pile of blocks for cakes. Say “Teddy would like two cakes”, with numbers up to { $most }. Count them onto the plate together and stop at the number. Ask “Has Teddy got two?”.
        [shop] Keep shop with a big tub of pegs. The customer orders up to { $most }, and the shopkeeper says the order again, counts it out and stops. The customer checks. Swap, and sometimes give one too many to be found.
        [shop-tens] Stock a shop with bundles of ten straws and some loose ones. Write an order of up to { $most }. Ask “How many bundles, and how many loose?”, then count it out: tens first, then ones.
        [plates] Put two big blocks on one plate and five small ones on another. Ask “Which plate has more?”, and count both to check. Change the amounts, and sometimes let the big blocks be more.
        [pairs] Lay out nearly as many forks as spoons, up to { $most }, with the fewer spread out wider. Ask which are more, and which are fewer. Then give each spoon a fork, and see what is left over.
        [cards] Write 1 to 20 on cards. Each turn one over, and say both numbers. Which is more? Check with two towers of bricks, or by which comes later in counting. Then play for the lower card.
        [cards-tens] Each draw two cards from 1 to 9, and make the biggest number that you can. Build both numbers from bundles of ten straws and loose ones. Ask “Why do we look at the tens first?”.
        [one-more] Count one, two or three blocks into a box, and shut it. Slowly put one more in, or take one out. Ask “How many are inside now?”. Open it and count to check.
        [bag] Count some pegs into a bag. Add a few or take a few out, keeping within { $most }, and tell it as a story. Ask “How many now?”, with fingers to help. Tip them out to check. Try adding the same number again.
        [count-on] Put eight or more pegs in a tin, and say how many. Drop in a few more, one at a time, counting on from that number: “eight… nine, ten, eleven”. Take some out, counting back. Stay within 20.
        [cup] Count up to { $most } blocks together. While eyes are shut, hide some under a cup. Ask “How many are hiding?”. Lift it, and say both parts: “One and two make three.” Keep the same whole for several turns.
        [egg-box] Put some blocks in a ten-cup egg box, and shut the lid after a short look. Ask “How many more would fill it?”. Fill it to check, and say both parts. Then play with two boxes, for twenty.
        [stones] Lay out sheets of paper numbered 1 to { $most }. Stand on one, and show one, two or three fingers. Ask “Where will you land?”. Hop, saying the numbers stepped on: from four, “five, six”, and never “one, two”.
        [tape] Clip a peg on a tape measure just before a ten, such as 28, and cover the numbers ahead. Roll a die, and count on aloud: “twenty-nine, thirty, thirty-one”. Uncover them and move the peg to check.
        [just-one] Put out a teddy and a pile of blocks. Say “Teddy would like one”, and hold up one finger. When there is one, say “One. Just one.” Then ask for “lots”, and for one again. Name ones and twos all day: one nose, two shoes.
        [lay-the-table] Sit up to { $most } toys in a row. Ask for one cup for each, and then one spoon for each cup. Ask “Has everyone got one? Are any left over?”. There is no need to count.
        [fetch] Sit up to { $most } toys at a table, and keep the cups across the room. Ask for just enough cups, in one trip. Give them out to check, and talk about how to remember next time.
        [make-it-fair] Put up to { $most } blocks on each of two plates, in different patterns. Ask “Are they the same, or has one got more?”. Pair them off to check. If they differ, ask how to make them the same.
        [hunt] Write the numerals up to { $most } on cards, and lay a few out of order. Say a number, and let the child pounce on it. Put that many blocks on the card. Look for the same numeral on doors and in books.
        [pages] Take a thick book, and say a page number up to 99. Find it together, and read it as tens and ones. Then find its opposite, such as 24 and 42, and ask which comes first.
        [fair-shares] Share up to { $most } blocks between two teddies, one at a time. Ask “How many has each got? Is it fair?”. Next time, ask for a guess first.
        [odd-one] Take a small handful of blocks, and share them between two teddies. Ask “Is it fair, or is one left over?”. Try each number up to ten, and sort them into those that share and those that leave one.
        [party] Sit three or four toys round a plate of up to { $most } blocks. Ask how many each will get, and deal them out to check. Then another guest arrives: will each get more, or fewer?
        [two-boxes] Put eight blocks in one ten-cup egg box, and five in another. Move blocks across until the first is full. Say “Eight and five is ten and three: thirteen.” Try it with seven and with nine.
        [stairs] Count up five stairs together, one number to a stair. Stop on one, and ask “What comes next?”. Step up to check. Later, start from the middle.
        [queue] Line up five toys at a bus stop. Ask “Who is first? Who is second? Who is third?”. Move the stop to the other end, and ask again.
    }
