### At home: the end of the day's play, a card for each player, and the family's menu.

tonight-title = 今日の様子
tonight-played =
    { $games ->
        [0] 今日はまだ遊んでいません。
       *[other] 今日は{ $games }回、約{ $minutes }分遊びました。
    }
tonight-asleep = 牧場は明日まで眠っています。
tonight-finishing = 今のゲームが最後です。終わると、牧場は眠ります。
tonight-next-is-last = あと1回遊ぶと、牧場は眠ります。
tonight-not-at-home = 園・学校用か展示用の設定になっているため、ゲストは記憶されず、牧場も眠りません。「設定」か「キオスク」で変更できます。
tonight-last-game = 最後の1回にする
tonight-one-more = もう1回だけ遊ぶ
tonight-cancel = 「最後の1回」を取り消す
tonight-limit = 1日に遊べる量
tonight-limit-about = すべての端末の合計です。始めたゲームは必ず最後まで遊べて、そのあと牧場が眠ります。
tonight-limit-none = 制限なし
tonight-limit-games = { $games }回
tonight-limit-minutes = { $minutes }分
tonight-limit-saved = 1日に遊べる量を保存しました。

## A player's card

tonight-nobody = 遊んだあと、1人ずつ「できること」と「やってみましょう」がここに表示されます。
tonight-age = { $age }歳
tonight-no-age = 年齢は未入力
tonight-guest = { $age }歳・ゲストとして{ $games }回
tonight-can-do = できること
tonight-too-early = ゲームからは、まだ分かりません。2日以上にわたる、何回かの正解が必要です。
tonight-trying = 挑戦していること
tonight-try = やってみましょう：{ activity-name }
tonight-practises = 「{ step-name }」の練習になります。食卓の豆やお風呂のおもちゃなど、身近なもので構いません。

## Remembered guests

tonight-remembering = 端末ごとに、ゲストのマーク・年齢・言語・答えを記憶しています。名前は記憶しません。
tonight-forget = 記録を消す
tonight-forget-ask = { animal }の年齢・段階・答えを削除します。牧場はそのまま残ります。
tonight-forget-all = ゲスト全員の記録を消す
tonight-forget-all-ask = すべての端末のゲストについて、年齢・段階・答えを削除します。登録した子どもと牧場はそのまま残ります。
tonight-save = 名前をつけて登録
tonight-save-about = このゲストを子どもとして登録します。段階と答えは引き継がれます。
tonight-whom = どのお子さんですか
tonight-new-child = まだ登録していない子
tonight-gone = このゲストか子どもはすでに削除されているため、保存しませんでした。
tonight-pair = 遊んでいる端末も登録する
tonight-pair-about = その端末に、お子さんの名前が表示されるようになります。登録していないタブレットにはゲストしか表示されないため、このお子さんを選べなくなります。

## Home or classroom

place-title = 使う場所
place-about = 家庭では、端末が遊んだ人を記憶し、1日の遊びに終わりを決められます。園や学校のタブレットは、だれも記憶しません。登録した子どもが{ $most }人より多いときと、活動の間は、常に園・学校として扱います。
place-field = 場所
place-saved = 使う場所を保存しました。
menu-for-a-class = 園・学校で使う
