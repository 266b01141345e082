### Parent mode: the frame, the door and settings.

# Another language may name it for its user: teacher, family or unknown.
parent-title =
    { $place ->
       *[unknown] Parent mode
    }
parent-language = English
parent-leave = Back to the games
parent-back = Back
parent-save = Save
parent-cancel = Cancel
parent-not-saved = That could not be done: { $cause }
not-encrypted = This connection is not encrypted. Others on this network could read the PIN and the children's names.
private-title = Do this at the computer
private-data = Backups, restoring and a new school year work only on the computer that runs kidsgames, because others on this network could read what is sent here.
private-everyone = Everyone's records can be printed or downloaded only on the computer that runs kidsgames, because others on this network could read them. One child's can be opened here, and so can one group's if there are several.

## The door

door-first = Choose a PIN
door-first-about = The PIN keeps children out of these pages. Guests can play without one.
door-set = Set the PIN
door-enter = Enter your PIN
door-open = Open
door-pair-about = Pairing lets this device show the children's names and join lessons.
door-new-device = Let this device in from the computer
door-new-device-about = On the computer that runs kidsgames, open Devices in parent mode, and scan its code with this device. After that, your PIN works here too.
door-pairing-code = Or type the pairing code
door-pairing-code-about = It is the eight letters and digits beside the QR code.
door-pairing-code-wrong = That is not the pairing code, or it is too old.
door-too-old = This browser is too old for parent mode: use the computer that runs kidsgames. The games work here.
door-forgotten = Forgotten it? Open this page on the computer that runs kidsgames, and it says what to do. No data is lost.
door-forgotten-here = Forgotten it? Run this command in a terminal (on Windows, in Command Prompt). It removes the PIN, and no data is lost.
door-forgotten-folder = Forgotten it? Double-click “Reset PIN” in the kidsgames folder. It removes the PIN, and no data is lost.
pin = PIN
pin-old = Current PIN
pin-new = New PIN (4 to 8 digits)
pin-again = The same PIN again
pin-code = One-time code
pin-code-about = The code is in the window that runs kidsgames. On that computer, no code is needed.
pin-code-wrong = That is not the code.
pin-wrong = That is not the PIN.
pin-shape = A PIN is 4 to 8 digits.
pin-differs = The two PINs are not the same.
pin-exists = A PIN has already been set. Enter that one.
pin-wait-seconds =
    { $seconds ->
        [one] Too many wrong tries. Try again in a second.
       *[other] Too many wrong tries. Try again in { $seconds } seconds.
    }
pin-wait-minutes = Too many wrong tries. Try again in { $minutes } minutes.
pin-change = Change the PIN
pin-changed = The PIN has been changed.

## Settings

settings-title = Settings
settings-about = These apply to new games, on every device.
settings-games = Games
settings-no-game = Leave at least one game switched on.
settings-players = Players at a table
settings-up-to = Up to { $players }
settings-time = Time limit
settings-minutes = { $minutes } minutes
settings-no-limit = No limit
settings-together = Together (everyone on one team)
settings-together-when =
    { $when ->
       *[by-age] When anyone is three
        [always] On
        [never] Off
    }
settings-volume = Volume
settings-percent =
    { $percent ->
        [0] Silent
       *[other] { $percent }%
    }
settings-short = Short game
settings-short-about = Six pans in the hen game, and about five minutes in the cat game.
settings-printed = As printed
settings-printed-about = The rules in the box: no time limit and no help. The only questions are counts of what was won.
settings-saved = The settings have been saved.
