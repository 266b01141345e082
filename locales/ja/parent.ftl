### Parent mode: the frame, the door and settings.

parent-title =
    { $place ->
        [classroom] 先生用
        [home] おうちの方用
       *[unknown] 大人用
    }
parent-language = 日本語
parent-leave = ゲームに戻る
parent-back = 戻る
parent-save = 保存
parent-cancel = キャンセル
parent-not-saved = 処理できませんでした。原因：{ $cause }
not-encrypted = この接続は暗号化されていません。同じネットワークの利用者に、暗証番号や子どもの名前を読み取られるおそれがあります。
private-title = パソコン専用の操作
private-data = バックアップ、復元、年度更新は、kidsgames を動かしているパソコンでのみ行えます。この端末との通信は、同じネットワークの利用者に読み取られるおそれがあるためです。
private-everyone = 全員分の印刷とダウンロードは、kidsgames を動かしているパソコンでのみ行えます。同じネットワークの利用者に読み取られるおそれがあるためです。1人分と、クラスが複数あるときの1クラス分は、この端末でも開けます。

## The door

door-first = 暗証番号の設定
door-first-about = 子どもがこの先のページを開かないようにするための番号です。設定しなくても、ゲストとして遊べます。
door-set = 設定する
door-enter = 暗証番号の入力
door-open = 開く
door-pair-about = 登録すると、この端末に子どもの名前が表示され、活動にも参加できます。
door-new-device = 端末の登録が必要です
door-new-device-about = kidsgames を動かしているパソコンで「端末」のページを開き、QRコードをこの端末で読み取ってください。登録すると、この端末でも暗証番号が使えます。
door-pairing-code = または、登録コードを入力
door-pairing-code-about = QRコードの横にある、8文字の英数字です。
door-pairing-code-wrong = 登録コードが違うか、有効時間が過ぎています。
door-too-old = このブラウザーは古いため、大人用のページを開けません。kidsgames を動かしているパソコンをお使いください。ゲームはこの端末でも遊べます。
door-forgotten = お忘れの場合は、kidsgames を動かしているパソコンでこのページを開くと、手順が表示されます。データは消えません。
door-forgotten-here = お忘れの場合は、ターミナル（Windows ではコマンド プロンプト）で次のコマンドを実行してください。暗証番号だけが消え、ほかのデータは残ります。
door-forgotten-folder = お忘れの場合は、kidsgames のフォルダーにある「Reset PIN」をダブルクリックしてください。暗証番号だけが消え、ほかのデータは残ります。
pin = 暗証番号
pin-old = 現在の暗証番号
pin-new = 新しい暗証番号（数字4〜8桁）
pin-again = 同じ番号をもう一度
pin-code = 確認コード
pin-code-about = コードは、kidsgames を動かしている画面に表示されています。そのパソコンで設定する場合は不要です。
pin-code-wrong = 確認コードが違います。
pin-wrong = 暗証番号が違います。
pin-shape = 暗証番号は4〜8桁の数字にしてください。
pin-differs = 2つの暗証番号が一致しません。
pin-exists = 暗証番号はすでに設定されています。その番号を入力してください。
pin-wait-seconds = 間違いが続きました。{ $seconds }秒後にもう一度お試しください。
pin-wait-minutes = 間違いが続きました。{ $minutes }分後にもう一度お試しください。
pin-change = 暗証番号を変更
pin-changed = 暗証番号を変更しました。

## Settings

settings-title = 設定
settings-about = これから始めるゲームに、すべての端末で適用されます。
settings-games = ゲーム
settings-no-game = ゲームを1つ以上オンにしてください。
settings-players = 一緒に遊べる人数
settings-up-to = { $players }人まで
settings-time = 制限時間
settings-minutes = { $minutes }分
settings-no-limit = 制限なし
settings-together = 協力モード（全員で1チーム）
settings-together-when =
    { $when ->
       *[by-age] 3歳の子がいるとき
        [always] オン
        [never] オフ
    }
settings-volume = 音量
settings-percent =
    { $percent ->
        [0] 音なし
       *[other] { $percent }%
    }
settings-short = 短いゲーム
settings-short-about = にわとりのゲームはフライパン6枚、ねこのゲームは約5分で終わります。
settings-printed = 説明書どおり
settings-printed-about = 箱の説明書どおりのルールです。制限時間も手助けもなく、問題は取ったものを数えるだけになります。
settings-saved = 設定を保存しました。
