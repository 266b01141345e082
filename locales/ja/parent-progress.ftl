### Parent mode: progress, on the screen, on paper and in CSV.

progress-title = 記録
progress-about = 自分のバッジで遊んだゲームでの記録です。
progress-caution = 遊びの中での様子であり、検査ではありません。本人の回答から9割ほど確かで、2日以上正解している段階だけを「できている」としています。
progress-print-grid = 一覧表を印刷
progress-print-groups = 小グループを印刷
progress-print-all = 1人1枚のおたよりを印刷
progress-no-children = まず子どもを登録してください。自分のバッジで遊ぶと、ここに記録が表示されます。
progress-print = おたよりを印刷
progress-csv = ダウンロード（CSV）
progress-edit = 登録内容と手助けを変更

## One child

progress-nothing = 問題の記録はまだありません。自分のバッジで遊ぶと記録されます。
child-skill = { skill-name }：{ standing-name }
child-can = できていること：{ step-name }
child-next = 次の段階：{ step-name }
child-tally = これまでの{ $asked }問のうち、手助けありは{ $helped }問、無回答は{ $silent }問でした。
child-alone = この記録のもとになった{ $evidence }問のうち、{ $alone }問は一人でタブレットを使って答えました。それ以外は、隣の子が手伝った可能性もあります。
child-ceiling = 出す数を{ $most }までに設定しています。それより大きい数を使う段階は確かめられません。
child-unasked = かずの問題に参加しない設定のため、遊んでも記録は増えません。
chart-title = これまでのあゆみ
chart-about = 色のついた段階は、表示の月に初めて「できている」になったものです。調子の悪い週があっても消えません。
chart-reached = { step-name }：{ $month }にできるようになりました
chart-ahead = { step-name }：これからです
earlier-title = 以前の数える記録
earlier-about = 以前のバージョンの記録です。数を読み上げてから質問していたため、段階の判断には使いません。
progress-counted =
    { $how ->
       *[alone]
            { $days ->
                [1] { $latest }に、{ $things }個を一人で数えました。
               *[other] { $things }個を一人で数えた日が{ $days }日ありました（最近は{ $latest }）。
            }
        [helped]
            { $days ->
                [1] { $latest }に、{ $things }個を手助けありで数えました。
               *[other] { $things }個を手助けありで数えた日が{ $days }日ありました（最近は{ $latest }）。
            }
    }
progress-comment-about =
    おたよりに載ります。この子のおたよりは{ child-language-name }で印刷されます。
progress-comment-long = 1枚に収めるため、コメントは{ $letters }文字・{ $lines }行までにしてください。
progress-comment-saved = コメントを保存しました。

## On paper

print-title = 印刷（A4）
print-now = 印刷する
print-nobody = 印刷する子どもがいません。
sheet-heading = かず遊びのおたより
sheet-can = お子さんが今できていること
sheet-too-little = 「できている」と言えるだけの記録が、まだ集まっていません。お子さんができないという意味ではありません。
sheet-none-secure = このゲームでは、はじめの段階を練習しているところです。ご家庭で実物を使うと、タブレットでは見えない力が見えることもあります。
sheet-next = 次のめあて：{ step-name }
sheet-seen = ゲームでの様子
sheet-comment = コメント
sheet-at-home = ご家庭での遊び：{ $game }

## Columns

csv-days = 数えた日数
csv-latest = 最後に数えた日
csv-alone = 一人で数えた回数
csv-helped = 手助けありの回数
csv-most = 一人で数えた最大の数
csv-standing = 様子
csv-at-a-glance =
    { $standing ->
        [hard] 手助けが必要かもしれません
        [secure] おおむね一人で数えています
       *[other] まだ記録が足りません
    }
csv-secure-step = { skill-name }：できている段階
csv-skill-standing = { skill-name }：様子
csv-tally =
    { $tally ->
       *[asked] 出題数
        [helped] 手助けありの問題数
        [silent] 無回答の問題数
        [evidence] 判断に使った回答数
        [alone] うち一人での回答数
    }
csv-observations = 先生の観察メモ
