### The server's own computer: its window, the first run, and stopping.

## The window

window-keep-open = kidsgames is starting, and will open in your browser. Keep this window open while children play.
window-running = kidsgames is already running at { $url }
window-other-port = Port { $taken } is taken, so kidsgames uses { $port }. Tablets that know the old address must scan the code again.

## The first run

welcome-title = Welcome to kidsgames
welcome-question = Home, classroom or public kiosk?
welcome-about = You can change this later, in parent mode.
welcome-home = Home
welcome-home-about = Children play on this computer, or on your tablet.
welcome-classroom = Classroom
welcome-classroom-about = Tablets on your Wi-Fi can join. If the firewall asks, allow it.
welcome-public-about = Anyone can walk up and play. No names are shown, and no games are kept.
welcome-skip = Just play for now
welcome-pick-one = Choose one of these.
welcome-which-screen = Where will the children play?
welcome-later = You can change this later, under Devices in parent mode.
welcome-computer = Play on this computer
welcome-computer-about = With a mouse, a keyboard or a touch screen. No other device can connect.
welcome-tablet = Play on a tablet
welcome-tablet-about = Opens the games to your Wi-Fi. If the firewall asks, allow it.

## A family's tablet

family-scan = Scan this with the tablet
family-same-wifi = Put the tablet on the same Wi-Fi as this computer.
family-camera = Point its camera at the code, and touch the link. There is nothing to install.
family-keep = Bookmark the games. Keep this computer open while the children play.
family-names = Children play as guests. To use their names, add them in parent mode and pair the tablet under Devices.

## Stopping

stop-link = Stop kidsgames
stop-question = Stop kidsgames?
stop-about = The games will stop on every device. They are saved, and can go on when you start it again.
stop-lesson-is-on = A lesson is on. It too will go on when you start again.
stop-yes = Stop
stop-done = kidsgames has stopped
stop-done-about = Everything is saved. You can close this page.
stop-elsewhere = This can only be done on the computer that runs kidsgames.

## The computer's clock

clock-title = This computer's date looks wrong
clock-about = Its clock says { $says }. Until you set it right in the computer's own settings, kidsgames takes today to be { $kept }, for ages and for what it records.
clock-corrects = If the clock is right, whatever was recorded with a later date gets the date { $says }.
clock-is-right = Today really is { $says }
clock-believed = Ages now follow this computer's clock.
