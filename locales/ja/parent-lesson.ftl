### Parent mode: lessons.

## Planning a lesson

lesson-title = 活動
lesson-not-in-public = 展示用では活動を行えません。「キオスク」で「園・学校・家庭」を選んでください。
lesson-no-children = 活動を始めるには、先に子どもを登録してください。
lesson-add-children = 子どもを登録
lesson-game = ゲーム
lesson-finish-by = 終了時刻
lesson-start = 活動を始める
lesson-who-is-away = お休みの子ども
lesson-no-tablets = 接続中のタブレットがありません。登録したタブレットでゲームを開いてください。
lesson-with-teams = タブレットが「クラスでゲーム」に参加している間は、活動を始められません。先にそのゲームを終えてください。
lesson-nobody = タブレットの席に、子どもが1人もいません。
lesson-how-to-move = 席を変えるには名前を押します。続けて、入れ替える相手か「ここへ移動」を押してください。
lesson-move-here = ここへ移動
lesson-computer-joins = ロボットの友だちが加わります。
lesson-next-in-line = 順番待ち
lesson-bad-time = 時刻は 10:40 のように入力してください。
lesson-time-passed = { $time }はすでに過ぎています。
lesson-maths = 今週のねらい
lesson-own-steps = 一人ひとりの次のねらい
lesson-no-focus = すべての力
lesson-maths-also = もう1つのねらい
lesson-nothing-else = なし
lesson-seat-by = 席の決め方
lesson-seated =
    { $by ->
       *[need] ねらいが同じ子どうし
        [mixed] いろいろな子を混ぜる
        [age] 年齢順
        [kept] 保存した席
    }
lesson-size = 1台あたりの人数
lesson-in =
    { $size ->
       *[0] すべてのタブレットに分ける
        [2] 2人ずつ
        [3] 3人ずつ
        [4] 4人ずつ
    }
lesson-plan-on-this = この様子から活動を準備
lesson-keep = この席を保存
lesson-kept = この席を次回のために保存しました。席が足りないときは、グループごとに交代で待ちます。
lesson-first-next-time = タブレットが空くと呼ばれます。次回は先に遊べます。
lesson-away-count = { $count }人
lesson-offline-wait = 接続が戻らなければ、この子どもたちは順番待ちの先頭に入ります。
lesson-cannot-start = 登録したタブレットが接続されるまで、活動は始められません。
lesson-game-is-off = このゲームは「設定」でオフになっています。ほかのゲームを選んでください。
lesson-as-printed = 「設定」で「説明書どおり」がオンのため、ゲームでは数を数える問題しか出ません。今週のねらいに取り組むには、「かずのピクニック」を選んでください。
lesson-only-questions-for = 次の{ $count }人は、ゲームの時間がなく、数分の「かずのピクニック」だけになりそうです：{ $names }。
lesson-no-turn-for = 次の{ $count }人は、順番が回ってこないかもしれません：{ $names }。
lesson-finish-ask = { $time }（あと{ $minutes }分）に終了しますか？
lesson-very-soon = 残り時間がわずかなので、すべてのゲームがまもなく止まります。

## A lesson that is on

lesson-pause = みんな一時停止
lesson-resume = 再開
lesson-mute = みんなの音を消す
lesson-unmute = 音を出す
lesson-set-finish = 設定する
lesson-no-finish = 終了時刻は設定されていません。
lesson-finishes = { $time }までに、ゲームと数える時間が終わります。あと{ $minutes }分です。
lesson-time-is-up = 時間になりました。活動を終了すると、タブレットを自由に使えます。
lesson-turns =
    { $turns ->
        [0] まだ
       *[other] { $turns }回
    }
lesson-late-or-early = 遅れて来た子どもは、チェックを外すと、まだ始まっていないゲームの空席か、順番待ちに入ります。早退する子どもは、チェックを入れると呼ばれなくなります。
lesson-runs-on = 5分間操作がないと、このページはロックされます。活動はそのまま続き、暗証番号を入力するとここに戻れます。
lesson-end = 活動を終了
lesson-end-ask = 活動を終了しますか？
lesson-end-about = すべてのゲームが数える時間なしですぐに終わり、タブレットは最初のページに戻ります。
lesson-ended = 活動を終了しました。
party-how-far = ゲームの進み具合
party-gathering = マークを探しています
party-round = { $round }周目
party-last-round = 最後の1周
party-counting = 数えています
party-finished = 終了
party-paused = 一時停止中
party-offline = 未接続
party-free = 空き
party-set-aside = お休み中
party-stranded = タブレットの空きを待っています
party-resting = 休憩中・{ $score }
party-use-again = また使う
party-move = 移動
party-move-ask = どのタブレットに移動しますか？
party-move-about = ゲームは続きから再開します。元のタブレットは、「また使う」を押すまでお休みにします。
party-next-free = 次に空いたタブレット
party-end = ゲームを終了
party-end-ask = このゲームを終了しますか？
party-end-about = 子どもたちが取った数を数えたあと、順番待ちの子どもが呼ばれます。
lesson-show-seating = 席を大画面に表示
lesson-stuck-title = 手助けが必要かもしれません
lesson-stuck-about = 3問続けて、間違えたり、手助けを使ったり、答えなかったりした子どもと、手が止まっている子どもです。
lesson-stuck-silent = 答えていません
party-stuck = 困っていそう
party-lent = ほかの席のゲームに参加中
party-with-a-team = クラスでゲーム中
party-questions = かずのピクニック
party-show = この席を映す
party-not-moved = その子どもたちはもうそのタブレットにいないため、移動しませんでした。

## The summary

summary-title = 活動のまとめ
summary-last = 前回の活動のまとめ
summary-none = まとめを表示できる活動はまだありません。
summary-next = 次の活動を準備
summary-played = { $there }人のうち{ $played }人が遊びました。出た問題は{ $asked }問です。
summary-left-out = 順番が回ってこなかった子どもと、一度も操作しなかった子ども（次回は先に遊べます）
summary-follow-up = 次の援助
summary-nothing-to-follow = 今回の活動で、特に気になる様子はありませんでした。1回の活動で分かることはわずかです。これまでの答えは「一人ひとりの様子」で見られます。
summary-stuck = 途中で困っていた子ども
summary-reached = 新しくできるようになったこと
summary-each = 一人ひとりの記録
summary-had =
    { $turns ->
        [0] 遊んでいません
       *[other] { $turns }回、{ $asked }問
    }

## For children in line

tasks-print = 待ち時間のプリントを印刷
task-how =
    { $skill ->
       *[count] たまごは いくつ？ かずに まるを つけるか、かきましょう。
        [give] この かずだけ、たまごに いろを ぬりましょう。
        [compare] いちばん おおい ものや、いちばん おおきい かずに、まるを つけましょう。
        [change] たまごは いくつに なった？ かずに まるを つけるか、かきましょう。
        [hiding] この かずに なるまで、たまごを かきたしましょう。
        [track] たまごの かずだけ すすんで、とまった ところを ぬりましょう。
        [match] すの なかに、たまごを ひとつずつ かきましょう。
        [numeral] たまごの かずと おなじ すうじに、まるを つけましょう。
        [share] たまごを おなじ かずずつ わけて、すに かきましょう。
    }
task-when-done = できたら、うらに にわとりと たまごを かいて、かぞえて みましょう。
