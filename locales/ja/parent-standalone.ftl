### The static site, which runs on a tablet with no computer.

standalone-too-old = このブラウザーは古いか、JavaScript が無効になっているため、ゲームを表示できません。目安は Safari 16.4（iOS 16.4）、Chrome 112、Firefox 114 以降で、ロックダウンモードでは動きません。古いタブレットでも、パソコンで kidsgames を動かせば遊べます。
standalone-insecure = このブラウザーでは、ゲームを端末に保存できません。https:// で始まるアドレスで開いてください。プライベートウィンドウでは使えないことがあります。
standalone-installing = ゲームをこの端末に保存しています。終わると、インターネットなしで遊べます。iPad では、先にホーム画面に追加して、そこから開くのがおすすめです。
standalone-waking = ちょっと まってね…
standalone-not-installed = ゲームをこの端末に保存できませんでした。初回はインターネット接続と、約 30 MB の空き容量が必要です。
standalone-elsewhere = ゲームは別のタブで開かれています。記録は失われていません。
standalone-failed = ゲームを開始できませんでした。保存された記録は変更されていません。
standalone-again = ここでゲームを開く

## Behind the door

standalone-grown-ups = おうちの方へ
standalone-factor =
    { $number ->
        [6] 六
        [7] 七
        [8] 八
       *[9] 九
    }
standalone-question = 続けるには、{ $first }と{ $second }の積を入力してください。
standalone-limit-about = 始めたゲームは必ず最後まで遊べて、そのあと牧場が眠ります。
standalone-data = この端末に保存されるもの
standalone-data-about = ゲームと答えはこの端末にだけ保存され、どこにも送信されません。Safari は、1週間使わないと記録を消すことがあります。ホーム画面に追加したアイコンではその心配はありませんが、牧場は最初からになります。バックアップは、パソコンの kidsgames で復元できます。
standalone-backup = バックアップを保存
standalone-forget = すべて削除
standalone-forget-ask = この端末で遊んだ人、ゲーム、答えをすべて削除し、牧場も最初の状態に戻します。元には戻せません。
standalone-cancel = キャンセル
