### Parent mode: progress, on the screen, on paper and in CSV.

progress-title = 記録
progress-about = 自分のマークで遊んだゲームでの記録です。
progress-caution = 遊びの中での様子であり、検査ではありません。ゲームの記録では、本人の答えから9割ほど確かだと言え、2日以上にわたって正解した段階だけを「できている」としています。
progress-print-grid = 一覧表を印刷
progress-print-groups = 小グループを印刷
progress-print-all = 全員のおたよりを印刷
progress-no-children = まず子どもを登録してください。自分のマークで遊ぶと、ここに記録が表示されます。
progress-print = おたよりを印刷
progress-csv = ダウンロード（CSV）
progress-edit = 登録内容と手助けを変更
progress-bad-day = 今日以前の日付を、年月日まで入力してください。

## One child

progress-nothing = 問題の記録はまだありません。自分のマークで遊ぶと記録されます。
child-skills = それぞれの力
child-skill = { skill-name }：{ standing-name }
child-can = できていること：{ step-name }
child-probable = できていそうなこと（確認中）：{ step-name }
child-next = この力の次の段階：{ step-name }
child-tally = これまでの{ $asked }問のうち、手助けを使ったのは{ $helped }問、答えなかったのは{ $silent }問でした。
child-alone = この記録のもとになった{ $evidence }問のうち、{ $alone }問は一人でタブレットを使って答えました。それ以外は、隣の子が手伝った可能性もあります。
child-ceiling = 出す数を{ $most }までに設定しています。それより大きい数を使う段階は確かめられません。
child-unasked = かずの問題に参加しない設定のため、遊んでも記録は増えません。
chart-about = 色のついた段階は、表示の月から「できている」ものです。力の名前を押すと、もとになった問題が見られます。
chart-reached = { step-name }：{ $month }からできています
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
progress-comment-long = 1枚に収めるため、コメントは{ $letters }文字・{ $lines }行までにしてください。
progress-comment-changed = 保存していません。別の画面で、コメントが「{ $comment }」に変更されています。この内容で置き換えるには、もう一度「保存」を押してください。
progress-comment-saved = コメントを保存しました。
writing-draft = 先ほど入力した文章です。まだ保存されていません。
writing-child-gone = この子は名簿から削除されているため、保存できませんでした。
home-title = おたより
home-about = この子のおたよりは{ child-language-name }で印刷されます。コメントは、書いたまま載ります。
home-enjoys = この子が楽しんでいること
home-enjoys-unsaid = よく遊んだゲームだけを載せる
games-title = 遊んだゲーム
games-about = ほかの子がこのマークで遊んでしまったときは、その回の答えを記録から消せます。
games-asked = { $asked }問
games-beside = 一緒に遊んだ子：{ $names }
games-forget = この回の答えを消す
games-forget-ask = この回の答えを消しますか？
games-forget-about = { $name }の、{ $when }の答え（{ games-asked }）を削除し、段階を判断し直します。ほかの子の答えは残ります。元には戻せません。
games-forgotten = 答えを消して、段階を判断し直しました。

## On paper

print-title = 印刷（A4）
print-now = 印刷する
print-nobody = 印刷する子どもがいません。
sheet-heading = かず遊びのおたより
sheet-can = こんなことができています
sheet-beginning = こんなことができ始めています
sheet-seen-in =
    { $by ->
       *[games] { $month }　ゲームの中で見られました
        [teacher] 先生が見た姿です
    }
sheet-trying = こんなことに挑戦しています
sheet-also-trying = こんなことにも挑戦しています
sheet-doing =
    { $skill ->
       *[give] 頼まれた数だけ渡すこと
        [match] 1つずつ配ること
        [glance] ぱっと見て数を当てること
        [compare] どちらが多いか比べること
        [count] ものを数えること
        [numeral] 数字を見つけること
        [share] 同じ数ずつ分けること
        [change] 増えたり減ったりした数を考えること
        [hiding] 隠れた数を当てること
        [track] 数の順に進むこと
    }
sheet-enjoys-skill = お子さんは、{ sheet-doing }を楽しんでいます。
sheet-enjoys-game = お子さんは、「{ $game }」の遊びを楽しんでいます。
sheet-has-played = お子さんは、「{ $game }」で{ $times }回遊びました。
sheet-too-little = かず遊びでの記録は、これから集まります。お子さんができないという意味ではありません。
sheet-next = これから育ってほしいこと：{ step-name }
sheet-comment = コメント
sheet-at-home = おうちで遊んでみませんか：{ $game }
sheet-caution = 遊びの中で見られた姿で、検査の結果ではありません。おうちで身近なものを使うと、もっとできることがあるかもしれません。

## Columns

csv-secure-step = { skill-name }：できている段階
csv-can-do = { skill-name }：できていること
csv-skill-standing = { skill-name }：様子
csv-need = 次のねらい
csv-observed = 先生が段階を見取った力
csv-below-age = 年齢の目安に届いていない力
csv-tally =
    { $tally ->
       *[asked] 出題数
        [helped] 手助けありの問題数
        [silent] 無回答の問題数
        [evidence] 判断に使った回答数
        [alone] うち一人での回答数
    }
csv-observations = 先生の観察メモ
