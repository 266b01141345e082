### Parent mode: backups and the new school year.

data-title = Data
data-about = Everything stays on the computer that runs kidsgames, in { $folder }
data-backup = Back up and restore
data-backup-about = A backup holds the children's names and notes, and is not encrypted. Keep it somewhere private. It holds neither the PIN nor the paired devices.
data-download = Download a backup
data-upload = Restore from a file
data-automatic = Automatic backups
data-automatic-about = One is made on each day of use, and before big changes. The last { $kept } of each kind are kept.
data-none = None yet. The first comes within ten minutes of adding a child or playing a game.
data-made = { $day }, { $time }
data-reason =
    { $reason ->
       *[daily] Daily
        [before-upgrade] Before an upgrade
        [before-restore] Before a restore
        [before-new-year] Before a new school year
        [before-new-dates] Before dates were corrected
        [last-good] The last good one before damage was found
    }
data-restore = Restore
data-confirm = Replace everything with this backup?
data-confirm-about = Children in it: { $children }. Saved games: { $games }. Games being played will stop. What is here now is kept as an automatic backup, and the PIN stays as it is.
data-restored = The backup has been restored.
data-with-erased = Also bring back the children who have been erased ({ $children })
data-with-erased-about = They are in this backup. With this off, they stay erased.
data-bad = That file is damaged, or is not a kidsgames backup. Nothing was changed.
data-newer = That backup was made by a newer kidsgames. Nothing was changed.
data-too-big = That file is over 1 GB. To restore it, stop kidsgames and run this on its computer: { $command }
data-file = THE-FILE
data-not-made = Today's automatic backup was not made: { $cause }. The earlier ones are safe.
data-not-erased = Erasing a child or starting the new year is not finished: { $cause }. kidsgames tries again every minute.
cause-disk-full = the disk is full, or can't be written to
cause-damaged = the saved data is damaged; restart kidsgames, and it will offer the last good backup

damage-title =
    { $extent ->
       *[whole] The saved data was damaged
        [latest] The latest changes are missing
        [rows] A little of the saved data was damaged
        [nothing] The data file was deleted or replaced
    }
damage-about =
    { $extent ->
       *[whole] Its file was missing or unreadable.
        [latest] The data file was older than what had been saved, which can happen after a crash.
        [nothing] That happened while kidsgames was running, so it wrote the file again and nothing was lost. If you didn't do it, look for a program that tidies or syncs the data folder.
    }
damage-back-to = Everything is back as it was on { $time }, including the PIN and the paired devices.
damage-complete = No later change is known, so nothing seems to be lost.
damage-lost-since = Anything that was saved after that is lost.
damage-lost-until = What was saved from then until { $time } is lost. Newly added children: { $children }. Answers: about { $answers }. If you changed a setting in that time, change it again.
damage-mended = It has been mended from the last good backup, and nothing was lost.
damage-lost = Entries that had to be left out: { $lost }. Children among them: { $children }. Everything else is still here.
damage-kept = The file that was found is kept in the backups folder as { $file }.
damage-seen = Close
damage-offer = The last good backup can be restored.
damage-no-backup = No good automatic backup was found. If you have downloaded one, restore it under Data.
damage-restore = Restore the last good backup
damage-dismiss = Carry on without it

## A new school year

year-title = A new school year
year-about = Move groups up, and erase the children who have left. A backup is made first.
year-open = Prepare the new year
year-step-groups = 1. Say what becomes of each group
year-next = { $group }: next year
year-fate =
    { $fate ->
       *[stays] Stays as it is
        [moves] Moves up
        [leaves] Leaves
    }
year-new-name = { $group }: new name
year-step-export = 2. Keep the leavers' records (optional)
year-export-about = If you want them: a CSV file with their details, maths and comments.
year-export = Download the leavers (CSV)
year-no-leavers = No group is marked as leaving.
year-step-finish = 3. Start the year
year-finish-about = This renames the groups and erases the leavers. For { $days } days you can bring leavers back under Data.
year-finish = Start the new year
year-nothing = Mark at least one group as moving up or leaving.
year-no-name = Each group that moves up needs a new name, of at most { $letters } characters.
year-confirm = Start the new year?
year-erases = To be erased: { $names }
year-list-changed = The groups have changed since you opened this page. Check them again before you start the new year.
year-confirm-about = Groups to move up: { $groups }. Children to erase: { $children }.
year-can-return = They can be brought back for { $days } days. Then they are erased from the automatic backups too.
year-done = The new year has begun.
leavers-title = Leavers
leavers-about = Until { $day } they can be brought back, with all their records. Then they are erased from the automatic backups too.
leavers-who = Group or child
leavers-bring-back = Bring back
leavers-back = They are back in their group.
leavers-erase = Erase for good
leavers-erase-about = They are erased from every automatic backup now, and can't be brought back. Any damaged data file that was kept is deleted.
