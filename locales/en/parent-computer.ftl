### The server's own computer: its window, the first run, and stopping.

## The window

window-keep-open = kidsgames is starting, and will open in your browser. Keep this window open while children play.
window-running = kidsgames is already running at { $url }
window-other-port = Port { $taken } is taken, so kidsgames uses { $port }. Tablets that know the old address must scan the code again.

## The first run

welcome-title = Welcome to kidsgames
welcome-question = Home, classroom or public kiosk?
welcome-about = Next you choose a PIN. You can change both later, in parent mode.
welcome-home = Home
welcome-home-about = Children play on this computer. You can add a tablet later.
welcome-classroom = Classroom
welcome-classroom-about = Tablets on your Wi-Fi can join. If the firewall asks, allow it.
welcome-public-about = Anyone can walk up and play. No names are shown, and no games are kept.
welcome-skip = Just play for now
welcome-pick-one = Choose one of these three.

## Stopping

stop-link = Stop kidsgames
stop-question = Stop kidsgames?
stop-about = The games will stop on every device. They are saved, and can go on when you start it again.
stop-lesson-is-on = A lesson is on. It too will go on when you start again.
stop-yes = Stop
stop-done = kidsgames has stopped
stop-done-about = Everything is saved. You can close this page.
stop-elsewhere = This can only be done on the computer that runs kidsgames.
