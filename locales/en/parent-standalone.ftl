### The static site, which runs on a tablet with no computer.

standalone-too-old = This browser is too old for these games, or has JavaScript switched off. They need about Safari 16.4 (iOS 16.4), Chrome 112 or Firefox 114, and Lockdown Mode must be off. An older tablet can still play while a computer runs kidsgames.
standalone-insecure = This browser won't keep the games on this device. The address must start with https://, and a private window may not do.
standalone-installing = Putting the games on this device. After this, they need no internet. On an iPad, it is best to add them to the Home Screen and open them there first.
standalone-waking = Just a moment…
standalone-not-installed = The games could not be put on this device. That needs the internet once, and about 30 MB of room.
standalone-elsewhere = The games are now open in another tab. Nothing has been lost.
standalone-failed = The games could not start. What was saved has not been changed.
standalone-again = Open the games here

## Behind the door

standalone-grown-ups = For grown-ups
standalone-factor =
    { $number ->
        [6] six
        [7] seven
        [8] eight
       *[9] nine
    }
standalone-question = To go on, enter the product of { $first } and { $second }.
standalone-limit-about = A game that has begun is always finished, and then the farm goes to sleep.
standalone-data = What this device keeps
standalone-data-about = Games and answers stay on this device, and nothing is sent anywhere. Safari may clear them after a week without use. An icon on the Home Screen is safe from that, but starts with a new farm. A backup can be restored in kidsgames on a computer.
standalone-backup = Save a backup
standalone-forget = Forget everything
standalone-forget-ask = Every player, game and answer on this device will be deleted, and the farm will start again. This can't be undone.
standalone-cancel = Cancel
