### Parent mode: who needs what.

standing-name =
    { $standing ->
       *[unseen] 記録不足
        [secure] できている
        [working] 練習中
        [hard] 難しそう
    }
standing-about =
    { $standing ->
       *[unseen] 回答が少なく、まだ判断できません。
        [secure] できている段階があります。
        [working] 確かにできていると言える段階は、まだありません。
        [hard] 最初の段階で、間違いが続いています。
    }
grid-title = 一人ひとりの様子
grid-about = 印を押すと、もとになった問題が見られます。
grid-child = 名前
grid-numbers = 数字は、その力で「できている」いちばん上の段階です。
grid-cell =
    { $step ->
       *[other] { $name }、{ skill-name }：{ standing-name }、段階{ $step }までできています
        [0] { $name }、{ skill-name }：{ standing-name }
    }

## To act on

act-title = 今週の手立て
act-groups = 小グループ
act-no-groups = おすすめの小グループはまだありません。何回か遊ぶと表示されます。
act-activity = 5分の活動「{ $name }」
act-watch = 気になる様子
act-silence = 答えないことが多い
act-silence-remedy = 無回答は間違いに数えていません。一度そばで見て、聞こえているか、押す場所が分かるかを確かめましょう。時間を延ばしたり、数を小さくしたりするとよい場合もあります。
act-help = 数える手助けをよく使う
act-help-remedy = 手助けも学びになりますが、そのあとの答えは判断に使わないため、「記録不足」のままになることがあります。間違えても大丈夫だと伝え、手助けなしで1問、一緒にやってみましょう。
maths-often = { $of }回中{ $times }回
slip-name =
    { $slip ->
       *[one-too-many] 間違えるときは、1多いことが多い
        [one-too-few] 間違えるときは、1少ないことが多い
        [counts-the-start] 数の道で、1つ手前に着く
        [wrong-way] 増えると減るを取り違える
        [ignores-the-change] 増減する前の数を答える
        [says-what-shows] 隠れた数ではなく、全部の数や見えている数を答える
        [swaps-digits] 十の位と一の位が逆になる
        [picks-the-opposite] 少ないものを聞かれて、多いものを選ぶ
        [same-answer] ほとんど同じ数を押している
    }
slip-remedy =
    { $slip ->
       *[one-too-many] 同じものを二度数えたり、声が指より先に進んだりしているかもしれません。1つずつ動かしながら、ゆっくり数えましょう。
        [one-too-few] 数え飛ばしがあるかもしれません。先に1列に並べ、端から1つずつ触って数えましょう。
        [counts-the-start] 今いる場所から数え始めているかもしれません。床に数を並べ、着地したときだけ数を言うようにしましょう。
        [wrong-way] 箱を使ってやって見せ、「いくつ？」の前に「増えた？ 減った？」と聞きましょう。
        [ignores-the-change] はじめは箱を開けたまま、数が変わる様子を見せましょう。慣れたらふたをします。
        [says-what-shows] 3個を使い、隠す役をしてもらいましょう。毎回「1と2で3」のように声に出します。
        [swaps-digits] ストローのたばとばらで24と42を並べて作り、その下に数字を書きましょう。
        [picks-the-opposite] 「少ない」という言葉に慣れていないかもしれません。片づけやおやつの時間に、「多い」と対にして使いましょう。
        [same-answer] 何を聞かれているか分からないのかもしれません。タブレットの横に具体物を置き、何問か一緒にやってみましょう。
    }

## The questions behind a mark

asked-title = もとになった問題
asked-about = 新しい順に{ $most }問まで表示します。手助けあり、無回答、ゲームの得点を使った問題は、判断に使いません。
asked-nothing = この力の問題は、まだ出ていません。
asked-all-skills = この子の記録全体
asked-step = 段階{ $step }
asked-question =
    { $kind ->
       *[count] { $first }個を数える
        [glance] { $first }個をぱっと見る
        [give] { $first }個を取り出す
        [change] { $first }個から{ $second }個増える
        [take] { $first }個から{ $second }個減る
        [hiding] 全部で{ $first }個、見えているのは{ $second }個
        [track] { $first }から{ $second }進む
        [match] { $first }つに1個ずつ配る
        [numeral] 数字の{ $first }を選ぶ
        [share] { $first }個を{ $second }人で分ける
        [more] { $first }と{ $second }で多いほう
        [place] { $second }番目を選ぶ
    }
asked-compare =
    { $which ->
       *[most] { $a }・{ $b }・{ $c }でいちばん多いもの
        [fewest] { $a }・{ $b }・{ $c }でいちばん少ないもの
    }
asked-right = 正解（{ $said }）
asked-missed = { $said }と回答（正解は{ $right }）
asked-silent = 無回答
asked-remark =
    { $remark ->
       *[helped] 手助けあり
        [game] ゲームの得点を使った問題
        [eased] 上限に合わせた小さい数
        [alone] 一人でタブレットを使用
    }

## The teacher's observations

observation-title = 先生の観察メモ
observation-about = 先生ご自身が見たことの記録です。段階の判断には影響せず、おたよりにも載りません。
observation-by = { $day }　先生の観察
observation-day = 日付
observation-skill = 関係する力
observation-any = 指定なし
observation-text = 見られた様子
observation-add = 観察メモを追加
observation-saved = 観察メモを追加しました。
observation-length = 見られた様子を{ $letters }文字以内で入力してください。
observation-bad-day = 今日以前の日付を、年月日まで入力してください。
observation-remove = 削除
observation-remove-ask = この観察メモを削除しますか？
observation-removed = 観察メモを削除しました。
