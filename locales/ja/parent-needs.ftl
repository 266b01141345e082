### Parent mode: who needs what.

standing-name =
    { $standing ->
       *[unseen] 記録が少ない
        [secure] できている
        [working] 育っている途中
        [hard] 難しそう
    }
standing-about =
    { $standing ->
       *[unseen] 答えた回数が少なく、まだ分かりません。
        [secure] 今できている、いちばん上の段階です。
        [working] できていると言える段階は、まだありません。
        [hard] 最初の段階が、まだ難しいようです。
    }
report-need = 次のねらい：{ step-name }
report-observed = 先生の見取りによる段階
report-below-age = この年齢の目安には、まだ届いていません
grid-title = 一人ひとりの様子
grid-about = 欄を押すと、もとになった問題が見られます。
grid-key-need = 次のねらいです。小グループもこれで分けています。
grid-child = 名前
grid-cell = { $name }、{ skill-name }：{ standing-name }

## To act on

act-title = 今週の援助
act-groups = 小グループ
act-no-groups = おすすめの小グループはまだありません。何回か遊ぶと表示されます。
act-activity = 5分の遊び「{ $name }」
act-others = そのほかの子の次のねらい（遊び方は、それぞれの子のページにあります）
act-go-further = ほかの段階の子には、その段階の数で行います。
act-struggling = 最初の段階か、年齢の目安にあたる段階が、まだ難しいようです。
act-unplaced = 記録が少ないか、次の段階がない
act-watch = 気になる様子
act-silence = 答えないことが多い
act-silence-remedy = 答えなかったときは、間違いに数えていません。一度そばで見て、聞こえているか、押す場所が分かるかを確かめましょう。時間を延ばしたり、数を小さくしたりするとよい場合もあります。
act-help = 数える手助けをよく使う
act-help-remedy = 手助けも学びになりますが、そのあとの答えは判断に使わないため、「記録が少ない」のままになることがあります。間違えても大丈夫だと伝え、手助けなしで1問、一緒にやってみましょう。
maths-often = { $of }回中{ $times }回
slip-name =
    { $slip ->
       *[one-too-many] 間違えるときは、1多いことが多い
        [one-too-few] 間違えるときは、1少ないことが多い
        [counts-the-start] 数の並びで、1つ手前に着く
        [wrong-way] 増えると減るを取り違える
        [ignores-the-change] 増えたり減ったりする前の数を答える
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
        [same-answer] 何を聞かれているか分からないのかもしれません。タブレットの横に積み木などを置き、何問か一緒にやってみましょう。
    }

## The questions behind a mark

asked-title = もとになった問題
asked-about = 新しい順に{ $most }問まで表示します。手助けを使った問題、答えなかった問題、ゲームの中で答えが分かる問題は、判断に使いません。
asked-nothing = この力の問題は、まだ出ていません。
asked-all-skills = この子の記録全体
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
asked-missed = { $said }と答えました（正解は{ $right }）
asked-silent = 答えなし
asked-remark =
    { $remark ->
       *[helped] 手助けあり
        [game] ゲームの中の数を使った問題
        [eased] 上限に合わせた小さい数
        [alone] 一人でタブレットを使用
    }

## The teacher's observations

observation-title = 先生の観察メモ
observation-about = 先生ご自身が見た子どもの姿の記録です。力を選ぶと、段階を決めたり直したりできます。その段階は、子どもの答えで変わるまで「先生の見取り」と表示されます。メモの文章は、おたよりには載りません。
observation-by = { $day }　先生の観察
observation-day = 日付
observation-skill = 関係する力
observation-any = 指定なし
observation-step = 今できている、いちばん上の段階
observation-no-change = 段階は変えない
observation-no-step = 最初の段階がまだ難しい
observation-set = 見取った段階：{ step-name }
observation-set-none = 見取った段階：「{ skill-name }」の最初の段階がまだ難しい
observation-text = 子どもの姿
observation-add = 観察メモを追加
observation-saved = 観察メモを追加しました。
observation-length = 子どもの姿を{ $letters }文字以内で入力するか、段階を選んでください。
observation-remove = 削除
observation-remove-ask = この観察メモを削除しますか？
observation-remove-step = このメモを除いて、段階を判断し直します。
observation-removed = 観察メモを削除しました。
