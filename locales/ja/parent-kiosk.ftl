### Parent mode: devices and the kiosk.

## Devices

devices-title = 端末
devices-about = ほかの端末では、登録するまでゲストだけが表示され、子どもの名前は表示されません。1年間使わなかったタブレットは、登録が解除されます。
devices-pair = タブレットを登録
devices-this = この端末
devices-own-machine = kidsgames を動かしているパソコンです。登録は不要です。
devices-is-allowed = この端末は登録されています。子どもが自分のマークを選べます。
devices-not-allowed = この端末にはゲストだけが表示されます。
devices-allow = この端末を登録
devices-allowed = 登録したタブレット
devices-none = まだありません。
devices-connected = 接続中
devices-away = 未接続
devices-since = { $day }に登録
devices-reconnect = 再接続
devices-reconnect-about = パソコンのアドレスが変わったときや、タブレットの絵が消えたときは、このコードを1回読み取ると元のタブレットに戻ります。
devices-revoke = 登録を解除
devices-not-paired = このタブレットは登録が解除されています。
devices-still-here = 「{ $name }」は今も接続中です。このコードは、そのタブレットでだけ読み取ってください。
devices-is-back = 読み取りました。「{ $name }」が戻りました。このコードはもう使えません。
devices-revoked = 「{ $name }」にはゲストだけが表示されるようになりました。
paired = このタブレットを登録しました
scan-picture = 隣のアドレスのQRコード
scan-how = タブレットのカメラでコードを読み取るか、次のアドレスを入力してください。有効時間は最長{ $minutes }分です。
scan-code = 登録コード：{ $code }
scan-at-the-computer = 読み取るコードは、kidsgames を動かしているパソコンにだけ表示されます。パソコンでこのページを開いてください。
scan-stable = ブックマークには、アドレスが変わっても使える { $url } が便利です。
scan-others = タブレットが別のネットワークにある場合は、こちらから選んでください。
scan-use = { $address }（{ $adapter }）を使う
scan-not-through = タブレットからの接続はまだありません。
scan-through = ○ このアドレスで、タブレットから接続できました。
scan-through-elsewhere = 別のアドレスには接続がありましたが、このアドレスにはまだありません。
scan-no-network = このパソコンはネットワークにつながっていません。先に、タブレットと同じWi-Fiにつないでください。
network-is-off = 今はこのパソコンでしかゲームを開けません。ローカルネットワークをオンにすると、同じWi-Fiのタブレットから開けます。
network-switch-on = ローカルネットワークをオンにする
network-is-elsewhere = 前にオンにしたネットワークだと確認できないため、タブレットからは接続できません。園やご家庭のWi-Fiの場合にだけ、オンにしてください。
network-switch-on-here = このネットワークでオンにする
network-switch-off = ローカルネットワークをオフにする
network-host-is-loopback = --host の指定により、タブレットからは接続できません。--host を付けずに起動し直してください。
network-failed =
    { $duty ->
       *[listen] このパソコンのアドレスの1つを、タブレットに公開できませんでした。原因：{ $cause }
        [announce] ブックマーク用の名前を通知できませんでした。QRコードは使えます。原因：{ $cause }
        [stay-awake] スリープを防げませんでした。パソコンの設定でスリープをオフにしてください。原因：{ $cause }
    }
trouble-title = タブレットがつながらないとき
trouble-same-wifi = タブレットとパソコンが同じWi-Fiにつながっていて、VPNを使っていないことを確認してください。
trouble-firewall = パソコンのファイアウォールが原因かもしれません。Python、またはポート{ $port }への接続を許可してください。Windowsでは、ネットワークを「プライベート」にします。
trouble-isolated = 園や学校、来客用のWi-Fiでは、端末どうしの通信が禁止されていることがあります。管理者に「プライバシーセパレーター」の設定をご確認ください。
trouble-router = 小型のトラベルルーターがあれば、専用のWi-Fiを作れます。パソコンとタブレットをつないでください。インターネットは不要です。

## The kiosk

kiosk-title = キオスク
kiosk-about = すべての端末に、すぐに適用されます。
kiosk-use = 使い方
kiosk-classroom = 園・学校・家庭
kiosk-public = 展示用
kiosk-loudest = 展示用の音量の上限
kiosk-lesson-is-on = 活動中です。先に活動を終了してください。
kiosk-guests = 全員がゲストとして遊びます。名前は表示されず、ゲームの記録も残りません。
kiosk-resets = 90秒間操作がないと「まだ あそぶ？」とたずね、次の人のために最初の状態に戻ります。
kiosk-no-door = 大人用のページへのドアは表示されません。このページに戻るには、アドレスの後に /parent と入力してください。
