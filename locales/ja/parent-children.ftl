### Parent mode: the children, and one child's form.

children-title = 子ども
children-about = 登録すると、「だれが あそぶ？」の画面で自分のマークを選べます。
children-none = まだ登録がありません
children-begin = 1人ずつ追加するか、お手持ちの名簿を取り込んでください。登録しなくても、ゲストとして遊べます。
children-cards = マークのカードを印刷
children-csv = 名簿をダウンロード（CSV）
group-all = 全員
group-none = クラスなし
group-size = { $group }（{ $children }人）
list-by-name = 名前順に並べる
list-as-added = 登録順に並べる
list-earlier = 前のページ
list-later = 次のページ

## One child

child-add = 子どもを追加
child-gone = 登録が見つかりません
list-comma = 、
child-name = 氏名
child-call-me = 呼び名
child-call-me-about = 任意です。ゲームでは氏名の代わりに表示します。
child-age = 年齢
child-age-about = 1年ごとに自動で上がります。
child-aged = { $age }歳
child-age-unknown = 年齢未入力
child-born = または生年月
child-born-about = 例：2022-04、令和4年4月。年齢より優先します。
child-two-ages = 生年月では{ $age }歳です。どちらかを直すか、空欄にしてください。
child-twin-question = 「{ $name }」をもう1人保存しますか？
child-twin-about = { $name }（{ $age }、{ $group }）は登録済みです。保存すると、マークと記録は別々になります。
child-twin-yes = 別の子どもとして保存
child-group = クラス
child-group-about = 任意です。「さくら組」など、組やグループの名前を入れます。
child-language = 言語
child-language-name =
    { $language ->
        [tablet] 端末に合わせる
        [en] 英語
        [ja] 日本語
       *[other] { OWN_NAME($language) }
    }
child-saved = 「{ $name }」を保存しました。
child-changed-elsewhere = 保存していません。同じ項目が別のページで変更されました。再読み込みして確認するか、この画面の内容にする場合はもう一度「保存」を押してください。
child-erase = 登録を削除
child-erase-question = 「{ $name }」を削除しますか？
child-erase-about = 名前とすべての記録を、自動バックアップからも完全に削除し、保存済みのゲームではゲストに置き換えます。保管していた破損ファイルも削除します。ダウンロード・印刷したものには残ります。
child-erase-yes = 削除する
child-erasing = 削除しています。バックアップが多いと少し時間がかかります。
child-erased = 自動バックアップからも削除しました。

badge-title = マーク
badge-about = 同じクラスでまだ使われていないマークです。
badge-name =
    { $tint ->
       *[pink] ピンクの{ $animal }
        [sky] 水色の{ $animal }
        [lemon] 黄色の{ $animal }
        [mint] 緑の{ $animal }
    }

## Help

help-title = ゲーム中の手助け
help-about = 「標準」は{ $age }歳向けの設定です。年齢とともに変わります。
help-no-age = 年齢が未入力のため、「標準」は{ $age }歳向けの設定です。
help-kind =
    { $kind ->
       *[counts] かずの問題に参加する
        [starts_at] はじめに出す数の範囲
        [counts_to] 出す数の上限
        [miss_seconds] はずれのにわとりを見せる時間
        [hints] ひよこのヒント
        [by_hand] おやつを指で運べる・ねこをタッチできる
        [face_up] おやつを裏返さない
        [peek] おやつをもう一度見られる
        [masters_board] おやつを全部同時に動かせる
        [calls_early] 落ちきる前に「ちがうにゃ」を押せる
    }
help-default = 標準：{ $value }
help-default-hints = 標準：いちばん年上の子との年齢差による
help-on = オン
help-off = オフ
help-things = { $things }まで
help-seconds = { $seconds }秒
help-hints =
    { $hints ->
        [0] なし
        [1] 毎回1回
        [2] 毎回2回（負けている間は付き添う）
       *[other] 毎回{ $hints }回（リードするまで付き添う）
    }

access-title = 操作と表示の配慮
access-way =
    { $way ->
       *[one_switch] スイッチ1つで操作
        [tap_a_cat] ねこをタップして動かす
        [left_handed] 左利き
        [on_release] 指を離したときに反応
        [no_timers] 時間で進めない
        [high_contrast] ハイコントラスト
        [less_motion] 動きを減らす
    }
access-about =
    { $way ->
       *[one_switch] 選択肢が順に光り、スペースキーで光っているものを選びます。
        [tap_a_cat] 傾けなくても、タップしたねこのところへおやつが滑ります。
        [left_handed] 傾けるパッドを左側に置きます。
        [on_release] 触れたときではなく、指を離したときに反応します。
        [no_timers] カードの確認や「ちがうにゃ」を、時間を区切らずに待ちます。
        [high_contrast] 背景を無地にし、輪郭をはっきりさせます。
        [less_motion] 飛ぶ、跳ねる、回るなどの動きをなくします。
    }
