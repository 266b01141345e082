### Parent mode: the children, and one child's form.

children-title = Children
children-about = Each child gets a badge to tap on “Who is playing?”.
children-none = No children yet
children-begin = Add them one at a time, or import the class list you already have. Until then, everyone plays as a guest.
children-cards = Print badge cards
children-csv = Download the list (CSV)
group-all = Everyone
group-none = No group
group-size = { $group } ({ $children })
list-by-name = Sort by name
list-as-added = Sort as added
list-earlier = Previous page
list-later = Next page

## One child

child-add = Add a child
child-gone = This child is not on the list
list-comma = ,{ " " }
child-name = Name
child-call-me = “Call me” name
child-call-me-about = Optional. The games show this in place of the name.
child-age = Age
child-age-about = It goes up by itself each year.
child-aged = Age { $age }
child-age-unknown = No age given
child-born = Or birth month
child-born-about = Such as 2022-04. This is used in place of the age.
child-two-ages = The birth month gives age { $age }. Correct or empty one of the two.
child-twin-question = Save a second { $name }?
child-twin-about = { $name } ({ $age }, { $group }) is already saved. Each would have a badge and notes of their own.
child-twin-yes = Yes, this is another child
child-group = Group
child-group-about = Optional, such as a class's name.
child-language = Language
child-language-name =
    { $language ->
        [tablet] Same as the tablet
        [en] English
        [ja] Japanese
       *[other] { OWN_NAME($language) }
    }
child-saved = { $name } has been saved.
child-changed-elsewhere = Not saved: the same detail has just been changed on another page. Reload to see it, or press Save again to keep everything as it is here.
child-erase = Erase this child
child-erase-question = Erase { $name }?
child-erase-about = The name and all the child's records are erased for good, from every automatic backup too, and a guest takes the child's seat in saved games. Any damaged data file that was kept is deleted. Files and pages that you have downloaded or printed are not changed.
child-erase-yes = Erase
child-erasing = Erasing. With many backups this takes a moment.
child-erased = The child has been erased, from the automatic backups too.

badge-title = Badge
badge-about = These are the badges that nobody else in the group has.
badge-name =
    { $tint ->
       *[pink] { $animal } on pink
        [sky] { $animal } on blue
        [lemon] { $animal } on yellow
        [mint] { $animal } on green
    }

## Help

help-title = Help in the games
help-about = The defaults are those for age { $age }, and change as the child grows.
help-no-age = With no age given, the defaults are those for age { $age }.
help-kind =
    { $kind ->
       *[counts] Takes part in the questions
        [starts_at] Where questions start
        [counts_to] How high questions go
        [miss_seconds] A missed card stays up for
        [hints] Hints from the chick
        [by_hand] May drag a titbit, or touch a cat
        [face_up] Titbits stay face up
        [peek] One more look at the titbits
        [masters_board] May let all titbits slide at once
        [calls_early] May call before all have fallen
    }
help-default = Default: { $value }
help-default-hints = Default: by the oldest at the table
help-on = On
help-off = Off
help-things = Up to { $things }
help-seconds = { $seconds } seconds
help-hints =
    { $hints ->
        [0] None
        [1] 1 a turn
        [2] 2 a turn, and a guide while behind
       *[other] { $hints } a turn, and a guide unless ahead
    }

access-title = Other ways to play
access-way =
    { $way ->
       *[one_switch] One switch
        [tap_a_cat] Tap a cat to steer
        [left_handed] Left-handed
        [on_release] Act on release
        [no_timers] No timers
        [high_contrast] High contrast
        [less_motion] Less motion
    }
access-about =
    { $way ->
       *[one_switch] The choices light up in turn, and Space picks the one that is lit.
        [tap_a_cat] A titbit slides to the cat that is tapped, with no tilting.
        [left_handed] The tilt pad is on the left.
        [on_release] A press counts when the finger lifts, not when it lands.
        [no_timers] Cards and calls wait for the child, however long it takes.
        [high_contrast] Backgrounds are plain and outlines are stronger.
        [less_motion] Things change without flying, hopping or spinning.
    }
