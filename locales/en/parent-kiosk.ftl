### Parent mode: devices and the kiosk.

## Devices

devices-title = Devices
devices-about = Another device shows guests only, and no child's name, until it is paired. A tablet that is not used for a year is unpaired.
devices-pair = Pair tablets
devices-this = This device
devices-own-machine = This is the computer that runs kidsgames. It needs no pairing.
devices-is-allowed = This device is paired. Children can pick their own badges on it.
devices-not-allowed = This device shows guests only.
devices-allow = Pair this device
devices-allowed = Paired tablets
devices-none = None yet.
devices-connected = Connected
devices-away = Not connected
devices-since = Paired on { $day }
devices-reconnect = Reconnect
devices-reconnect-about = If this computer's address has changed, or a tablet has lost its picture, one scan of this code brings the tablet back as itself.
devices-revoke = Unpair
devices-not-paired = This tablet is no longer paired.
devices-still-here = “{ $name }” is connected just now. Scan this code only on that same tablet.
devices-is-back = The scan worked: “{ $name }” is back. The code can't be used again.
devices-revoked = “{ $name }” now shows guests only.
paired = This tablet is paired
scan-picture = QR code of the address beside it
scan-how = Scan the code with the tablet's camera, or type this address. It works for up to { $minutes } minutes.
scan-code = Pairing code: { $code }
scan-at-the-computer = The code to scan is shown only on the computer that runs kidsgames. Open this page there.
scan-stable = For bookmarks, { $url } stays the same when the address changes.
scan-others = If the tablets are on another of this computer's networks, choose it:
scan-use = Use { $address } ({ $adapter })
scan-not-through = No tablet has got through yet.
scan-through = ✓ A tablet has got through at this address.
scan-through-elsewhere = A tablet has got through at another address, but none at this one yet.
scan-no-network = This computer is on no network. Join the tablets' Wi-Fi first.
network-is-off = Only this computer can open the games. Switch on the local network to let tablets on the same Wi-Fi in.
network-switch-on = Switch on the local network
network-is-elsewhere = Tablets can't connect, because kidsgames doesn't recognise this network. Switch it on here only if this is your own Wi-Fi, at home or at school.
network-switch-on-here = Switch on for this network
network-switch-off = Switch off the local network
network-host-is-loopback = Tablets can't connect, because --host keeps kidsgames to this computer. Start it again without --host.
network-failed =
    { $duty ->
       *[listen] One of this computer's addresses could not be opened to tablets: { $cause }
        [announce] The name for bookmarks could not be announced. The QR code still works. The cause: { $cause }
        [stay-awake] This computer could not be kept awake, so switch off sleep in its settings. The cause: { $cause }
    }
trouble-title = If no tablet can connect
trouble-same-wifi = Check that the tablets and this computer are on the same Wi-Fi, and that neither uses a VPN.
trouble-firewall = This computer's firewall may be in the way. Allow incoming connections for Python, or on port { $port }. On Windows, set the network to “Private”.
trouble-isolated = School and guest Wi-Fi often keep devices apart. Ask whoever runs it about “client isolation”.
trouble-router = A small travel router makes a Wi-Fi of your own. Join it with this computer and the tablets. It needs no internet.

## The kiosk

kiosk-title = Kiosk
kiosk-about = This applies at once, on every device.
kiosk-use = Used as
kiosk-classroom = Classroom or home
kiosk-public = Public kiosk
kiosk-loudest = Public kiosk's volume cap
kiosk-lesson-is-on = A lesson is on. End it first.
kiosk-guests = Everyone plays as a guest. No name is shown, and no game is kept.
kiosk-resets = After 90 idle seconds it asks “Still playing?”, and then starts afresh for the next visitor.
kiosk-no-door = The door to parent mode is hidden. To come back here, type /parent after the address.
