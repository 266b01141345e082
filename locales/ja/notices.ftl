### The small print on a page that has no game to show. It is for a grown-up.

no-such-table = このアドレスのゲームは見つかりません。
record-later = ゲームの記録は、ゲームが終わってから見られます。
cannot-save = 現在ゲームを保存できません（{ $cause }）。原因が解消されると、自動的に再開します。
too-many-pages = 開いているページが上限の { $most } に達しました。いくつか閉じてください。
too-many-tables = 進行中のゲームが上限の { $most } に達しました。
bad-ages = リンクの「ages」には、2〜99 の年齢を 1〜4 人分指定してください（例：ages=4,7）。
bad-lang = リンクの「lang」には、en か ja を 1 つ、または人数分指定してください。
bad-first = リンクの「first」には、最初の人の席を 0 から数えて指定してください。
bad-pans = リンクの「pans」には、6 か 12 を指定してください。
bad-minutes = リンクの「minutes」には、0 より大きく 600 以下の数を指定してください。
bad-together = リンクの「together」には、1 か 0 を指定してください。
bad-little = リンクの「little」には、1 か 0 を指定してください。
too-many-players = このリンクの人数は、大人用のページで設定された { $most } 人を超えています。
game-is-off = このゲームは大人用のページでオフになっています。
browser-too-old = このブラウザーは古いか、JavaScript が無効になっているため、ゲームを表示できません。更新するか、別のブラウザーをお試しください。目安は Safari 14.1（iOS 14.5）、Chrome 85、Firefox 79 以降です。
code-expired = この登録コードは間違っているか、期限が切れています。大人用のページの「端末」に表示されているコードを読み取ってください。
disk-full = kidsgames を動かしているパソコンやタブレットのディスクがいっぱいか、書き込みができません。空き容量を増やすと、自動的に再開します。
too-large = 大きすぎます。上限は{ $most } { $unit }です。
no-length = リクエストには長さの指定が必要です。
