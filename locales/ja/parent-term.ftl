### Parent mode: the class's change, the plan for six weeks, and what each curriculum has besides.

change-title = クラスの育ち
change-since = いつから
change-show = 育ちを表示
change-about = { $children }人のうち、それぞれの段階が今できている子の人数です。
change-before = { $day }より前から
change-after = その日以降
change-bar = { step-name }：今は{ $now }人、そのうち{ $new }人はその日以降
change-caution = 前からできていたことがゲームで初めて見られた場合も含むため、増えた分がすべて新しい育ちとは限りません。今は「できている」でなくなった段階は、数えていません。

## The plan

plan-title = 6週間の計画
plan-about = クラスの子どもたちの今の姿から、土台になる力を先にして組んでいます。始めた週のテーマは変わりません。まだ始めていない週は、子どもたちの答えに合わせて変わることがあります。
plan-curriculum = 対応を見る要領・指針
plan-week = 第{ $week }週：{ $focus }
plan-week-started = 第{ $week }週：{ $focus }（{ $day }から）
plan-start = 第{ $week }週を始める
plan-week-chosen = 計画の第{ $week }週を、次の活動に設定しました。
plan-print = 計画を印刷
plan-new = 新しい計画を立てる
plan-new-ask = 新しい計画を立てますか？
plan-new-about = クラスの今の姿をもとに、第1週から組み直します。子どもたちの記録は残ります。
plan-focus =
    { $focus ->
       *[first-games] 遊び方に親しむ
        [own-steps] 一人ひとりの次のねらい
    }
plan-tablets =
    { $focus ->
       *[skill] タブレットでは、この力をテーマに、ゲームを1回と「かずのピクニック」を1〜2回遊びます。問題は一人ひとりの段階に合わせて出ます。
        [first-games] タブレットでは、2つのゲームを別の日に、自分のマークで遊びます。いろいろな問題が少しずつ出ます。
        [own-steps] タブレットでは、ゲームを1回と、一人ひとりの次のねらいに合わせた「かずのピクニック」を、できれば1人1台で遊びます。身近なものを使う遊びは、その週の小グループを印刷すると載っています。
    }
plan-unseen = この力の記録がまだ少ない子は{ $children }人です。
plan-look =
    { $focus ->
       *[first-games] 答えないことが多い子はいないか、見てみましょう。一覧表は、まだほとんど空欄です。
        [give] ごそっとつかむ子や、数えていてもその数で止められない子はいないか、見てみましょう。
        [match] 1人に2つ配ったり、配り忘れたりする子はいないか、見てみましょう。
        [glance] 2個や3個でも数えないと分からない子はいないか、見てみましょう。
        [compare] 数ではなく、ものの大きさや列の長さで選ぶ子はいないか、見てみましょう。
        [count] 1つずれることが多い子や、「いくつ？」と聞くと数え直す子はいないか、見てみましょう。
        [numeral] 6と9、12と20など、取り違えやすい数字はないか、見てみましょう。
        [share] 1つずつ順に配っているか、同じになったかを確かめているか、見てみましょう。
        [change] 1から数え直す子や、増えると減るを取り違える子はいないか、見てみましょう。
        [hiding] 全部の数や、見えている数を答える子はいないか、見てみましょう。
        [track] 今いる場所から数え始める子はいないか、見てみましょう。
        [own-steps] 一覧表と先生の見取りが違うところはないか、見てみましょう。観察メモを残し、おたよりを印刷します。
    }
plan-caution = 普段の保育や指導と併せて使うための一案で、実際のクラスで試したものではありません。要領・指針との対応は、本アプリ独自の整理です。

## Curricula

curriculum-nursery = 日本（幼稚園教育要領・保育所保育指針）
curriculum-nursery-place =
    { $skill ->
       *[give] 領域「環境」：遊びの中で必要な数を使う
        [match] 領域「環境」：同じ数にそろえる
        [glance] 領域「環境」：数量に対する感覚
        [compare] 領域「環境」：多い・少ないを比べる
        [count] 領域「環境」：ものを数えることを楽しむ
        [numeral] 領域「環境」：身近な数字への関心
        [share] 領域「環境」：同じ数ずつに分ける
        [change] 領域「環境」：増えたり減ったりする数量への感覚（計算は求められていません）
        [hiding] 領域「環境」：数のまとまりへの感覚（数の合成・分解は求められていません）
        [track] 領域「環境」：数の順序に親しむ
    }
curriculum-covered =
    { $curriculum ->
       *[england] 2つの目標（NumberとNumerical Patterns）の一部につながる遊びです。目標に達したかどうかは判断できません。
        [us] Counting and Cardinality、Operations and Algebraic Thinking、十と一のまとまりの一部につながる遊びです。
        [japan-nursery] 領域「環境」と、「幼児期の終わりまでに育ってほしい姿」（10の姿）の「数量や図形、標識や文字などへの関心・感覚」に関わる遊びです。これらは遊びを通した育ちの方向で、到達目標ではありません。ここでの段階は、本アプリ独自のものです。
        [japan-school] 「A 数と計算」の一部につながる遊びです。
    }
curriculum-left-to-you = このゲームで扱わないこと：
curriculum-not-covered =
    { $curriculum ->
       *[england] 声に出して数を唱えること、数の組み合わせを何も使わずに思い出すこと、偶数・奇数という呼び方、繰り返しの模様、数について話すこと。形・空間・測定（目標にはありませんが、教育内容に含まれます）も扱いません。
        [us] 100まで声に出して数えること、数字を書くこと、式と文章題、測定とデータ、図形。
        [japan-nursery] 図形、長さや広さなどの量、標識や文字。そして何より、子どもが自分の遊びや生活の中で、必要感をもって数を使う体験。
        [japan-school] 数字や式を書くこと、大きい数の計算、「B 図形」「C 測定」「D データの活用」。
    }
