### At home: the end of the day's play, a card for each player, and the family's menu.

tonight-title = Tonight
tonight-played =
    { $games ->
        [0] Nobody has played today.
        [one] Today: one game, about { $minutes } min.
       *[other] Today: { $games } games, about { $minutes } min.
    }
tonight-asleep = The farm is asleep until tomorrow.
tonight-finishing = This is the last game. The farm goes to sleep once it is finished.
tonight-next-is-last = The farm goes to sleep after one more game.
tonight-not-at-home = kidsgames is set up for a class or a public kiosk, so no guest is remembered and the farm never sleeps. You can change that under Settings or Kiosk.
tonight-last-game = Last game
tonight-one-more = One more game
tonight-cancel = Take back “last game”
tonight-limit = Play for each day
tonight-limit-about = It counts all your devices together. A game that has begun is always finished, and then the farm goes to sleep.
tonight-limit-none = No limit
tonight-limit-games =
    { $games ->
        [one] One game
       *[other] { $games } games
    }
tonight-limit-minutes = { $minutes } minutes
tonight-limit-saved = The day's limit has been saved.

## A player's card

tonight-nobody = After a game, each player has a card here: what they can do, and one thing to try.
tonight-age = Age { $age }
tonight-no-age = No age given
tonight-guest =
    { $games ->
        [one] Age { $age } · a guest in one game
       *[other] Age { $age } · a guest in { $games } games
    }
tonight-can-do = Can do
tonight-too-early = The games can't say yet. They need several right answers, on at least two days.
tonight-trying = Having a go at
tonight-try = One thing to try: { activity-name }
tonight-practises = The step it practises: { step-name }. Anything at hand will do, such as peas at the table or toys in the bath.

## Remembered guests

tonight-remembering = Each device remembers its guests' badges, ages, languages and answers, with no names.
tonight-forget = Forget
tonight-forget-ask = { animal }'s age, steps and answers will be deleted. The farm stays as it is.
tonight-forget-all = Forget every guest
tonight-forget-all-ask = Every guest's age, steps and answers will be deleted, for all devices. Saved children and the farm stay as they are.
tonight-save = Save with a name
tonight-save-about = The guest becomes a saved child, and keeps their steps and answers.
tonight-whom = Who is it?
tonight-new-child = A child who is not saved yet
tonight-gone = That guest or child has been deleted meanwhile, so nothing was saved.
tonight-pair = Pair the device that they play on
tonight-pair-about = It will then show your children's names. A tablet that is not paired shows only guests, so this child would not be on it.

## Home or classroom

place-title = Where you use kidsgames
place-about = At home each device remembers who played, and you can end the day's play. A class's tablets remember nobody. More than { $most } saved children, or a lesson that is on, always count as a class.
place-field = Place
place-saved = The place has been saved.
menu-for-a-class = For a class
