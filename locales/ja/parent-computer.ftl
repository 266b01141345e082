### The server's own computer: its window, the first run, and stopping.

## The window

window-keep-open = kidsgames を起動しています。まもなくブラウザーが開きます。遊んでいる間は、このウィンドウを閉じないでください。
window-running = kidsgames はすでに { $url } で動いています。
window-other-port = ポート{ $taken }が使えないため、{ $port }を使います。前のアドレスを使っていたタブレットでは、コードをもう一度読み取ってください。

## The first run

welcome-title = kidsgames へようこそ
welcome-question = 家庭、園・学校、展示用のどれで使いますか？
welcome-about = あとから大人用のページで変更できます。
welcome-home = 家庭
welcome-home-about = このパソコンや、おうちのタブレットで遊びます。
welcome-classroom = 園・学校
welcome-classroom-about = 同じWi-Fiのタブレットから遊べます。ファイアウォールの確認が出たら、許可してください。
welcome-public-about = だれでも自由に遊べます。名前は表示されず、ゲームの記録も残りません。
welcome-skip = まずは遊んでみる
welcome-pick-one = この中から1つ選んでください。
welcome-which-screen = どの画面で遊びますか？
welcome-later = あとから、大人用のページの「端末」で変更できます。
welcome-computer = このパソコンで遊ぶ
welcome-computer-about = マウス、キーボード、タッチ画面で遊べます。ほかの端末からはつながりません。
welcome-tablet = タブレットで遊ぶ
welcome-tablet-about = 同じWi-Fiから開けるようにします。ファイアウォールの確認が出たら、許可してください。

## A family's tablet

family-scan = タブレットで読み取ってください
family-same-wifi = タブレットを、このパソコンと同じWi-Fiにつなぎます。
family-camera = カメラをコードに向けて、表示されたリンクを押します。インストールは不要です。
family-keep = ゲームのページをブックマークします。遊んでいる間は、パソコンを閉じないでください。
family-names = お子さんはゲストとして遊びます。名前を使うには、大人用のページでお子さんを登録し、「端末」でタブレットを登録してください。

## Stopping

stop-link = アプリを終了
stop-question = kidsgames を終了しますか？
stop-about = すべての端末でゲームが止まります。ゲームは保存されていて、次に起動したときに続きから遊べます。
stop-lesson-is-on = 活動中です。活動も、次に起動したときに続きから再開します。
stop-yes = 終了する
stop-done = kidsgames を終了しました
stop-done-about = すべて保存されています。このページは閉じてかまいません。
stop-elsewhere = この操作は、kidsgames を動かしているパソコンでのみ行えます。

## The computer's clock

clock-title = このパソコンの日付がずれているようです
clock-about = パソコンの時計は{ $says }になっています。パソコンの設定で日付を直すまでは、今日を{ $kept }として年齢を計算し、記録します。
clock-corrects = 時計が正しい場合、それより後の日付になっている記録は{ $says }に直します。
clock-is-right = 今日は{ $says }で合っています
clock-believed = このパソコンの日付で年齢を計算します。
