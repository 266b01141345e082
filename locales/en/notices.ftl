### The small print on a page that has no game to show. It is for a grown-up.

no-such-table = There is no game at this address.
record-later = A game's record can be read once the game is over.
cannot-save = Games can't be saved just now ({ $cause }). Play goes on by itself once that is mended.
too-many-pages = { $most } pages are open on this server, which is its limit. Close some.
too-many-tables = { $most } games are running on this server, which is its limit.
bad-ages = In this link, "ages" must be one to four ages from 2 to 99, such as ages=4,7.
bad-lang = In this link, "lang" must be en or ja: one for all, or one for each age.
bad-first = In this link, "first" must be one of the players' seats, counted from 0.
bad-pans = In this link, "pans" must be 6 or 12.
bad-minutes = In this link, "minutes" must be more than 0 and at most 600.
bad-together = In this link, "together" must be 1 or 0.
bad-little = In this link, "little" must be 1 or 0.
too-many-players = This link has more players than the { $most } that parent mode allows.
game-is-off = This game is switched off in parent mode.
browser-too-old = This browser is too old for these games, or has JavaScript switched off. Please update it, or try another. The games need about Safari 14.1 (iOS 14.5), Chrome 85 or Firefox 79.
code-expired = This pairing code is wrong or too old. Scan the one that parent mode shows now, under Devices.
disk-full = The disk of the computer or tablet that runs kidsgames is full, or can't be written to. Make some room there, and play goes on by itself.
too-large = That is too large. The limit is { $most } { $unit }.
no-length = A request must say how long it is.
