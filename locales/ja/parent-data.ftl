### Parent mode: backups and the new school year.

data-title = データ
data-about = データはすべて、kidsgames を動かしているパソコンの中にあります（{ $folder }）。
data-backup = バックアップと復元
data-backup-about = バックアップには子どもの名前と記録が含まれ、暗号化されていません。安全な場所に保管してください。暗証番号と登録済みの端末は含まれません。
data-download = バックアップをダウンロード
data-upload = ファイルから復元
data-automatic = 自動バックアップ
data-automatic-about = 使った日ごとと、大きな変更の前に作成します。種類ごとに最新の{ $kept }件を残します。
data-none = まだありません。子どもの登録やゲームの開始から10分以内に作成されます。
data-made = { $day } { $time }
data-reason =
    { $reason ->
       *[daily] 毎日のバックアップ
        [before-upgrade] バージョンアップの前
        [before-restore] 復元の前
        [before-new-year] 年度更新の前
        [before-new-dates] 日付の修正の前
        [last-good] 破損が見つかる前の最後の正常なもの
    }
data-restore = 復元
data-confirm = このバックアップの内容に置き換えますか？
data-confirm-about = 子ども{ $children }人、ゲーム{ $games }件が入っています。遊んでいる途中のゲームは止まります。現在のデータは自動バックアップとして残り、暗証番号は変わりません。
data-restored = バックアップから復元しました。
data-with-erased = 削除した子ども（{ $children }人）も元に戻す
data-with-erased-about = このバックアップに含まれています。オフのときは、削除したままになります。
data-bad = ファイルが壊れているか、kidsgames のバックアップではありません。データは変更していません。
data-newer = 新しいバージョンの kidsgames で作られたバックアップです。データは変更していません。
data-too-big = ファイルが1 GBを超えています。復元するには、kidsgames を終了してから、そのパソコンで次のコマンドを実行してください：{ $command }
data-file = ファイル名
data-not-made = 今日の自動バックアップを作成できませんでした（{ $cause }）。以前のバックアップは残っています。
data-not-erased = 子どもの削除または年度更新が完了していません（{ $cause }）。1分ごとに自動でやり直します。
cause-disk-full = ディスクがいっぱいか、書き込みができません
cause-damaged = 保存データが壊れています。kidsgames を起動し直すと、最後の正常なバックアップから復元できます

damage-title =
    { $extent ->
       *[whole] 保存データが壊れていました
        [latest] 最近の変更が失われています
        [rows] 保存データの一部が壊れていました
        [nothing] データファイルが削除されたか、置き換えられました
    }
damage-about =
    { $extent ->
       *[whole] ファイルが見つからないか、読み込めませんでした。
        [latest] データファイルが、最後に保存した内容より古くなっていました。異常終了のあとに起こることがあります。
        [nothing] kidsgames の動作中だったため、ファイルを作り直しました。失われたデータはありません。心当たりがない場合は、データのフォルダーを整理・同期するソフトがないか確認してください。
    }
damage-back-to = 暗証番号と登録済みの端末を含め、{ $time }の状態に戻しました。
damage-complete = それ以降の変更は確認されていないため、失われたデータはないようです。
damage-lost-since = それ以降に保存した内容は失われています。
damage-lost-until = それから{ $time }までに保存した内容は失われています（新しく登録した子ども{ $children }人、答えの記録 約{ $answers }件）。この間に変えた設定は、もう一度変更してください。
damage-mended = 最後の正常なバックアップをもとに修復しました。失われたデータはありません。
damage-lost = 読み込めない{ $lost }件のデータを取り除きました（うち子ども{ $children }人）。ほかのデータはそのまま残っています。
damage-kept = 見つかったファイルは、backups フォルダーに「{ $file }」として残してあります。
damage-seen = 閉じる
damage-offer = 最後の正常なバックアップから復元できます。
damage-no-backup = 正常な自動バックアップは見つかりませんでした。ダウンロードしたものがあれば、「データ」から復元してください。
damage-restore = 正常なバックアップから復元
damage-dismiss = このまま続ける

## A new school year

year-title = 年度更新
year-about = クラスを進級させ、卒園・卒業した子どもを削除します。先にバックアップを作成します。
year-open = 年度更新の準備
year-step-groups = 1. クラスごとに選ぶ
year-next = { $group }の来年度
year-fate =
    { $fate ->
       *[stays] そのまま
        [moves] 進級する
        [leaves] 卒園・卒業する
    }
year-new-name = { $group }の新しいクラス名
year-step-export = 2. 卒園・卒業する子の記録を残す（任意）
year-export-about = 必要であれば、登録内容、かず遊びの記録、コメントをCSVで保存できます。
year-export = 記録をダウンロード（CSV）
year-no-leavers = 卒園・卒業するクラスが選ばれていません。
year-step-finish = 3. 新年度を始める
year-finish-about = クラス名を変更し、卒園・卒業する子を削除します。{ $days }日間は「データ」から元に戻せます。
year-finish = 新年度を始める
year-nothing = 進級または卒園・卒業するクラスを選んでください。
year-no-name = 進級するクラスの新しい名前を、{ $letters }文字以内で入力してください。
year-confirm = 新年度を始めますか？
year-erases = 削除する子ども：{ $names }
year-list-changed = このページを開いた後に名簿が変更されました。新年度を始める前に、もう一度確認してください。
year-confirm-about = { $groups }クラスが進級し、{ $children }人を削除します。
year-can-return = { $days }日間は元に戻せます。その後は自動バックアップからも削除されます。
year-done = 年度を更新しました。
leavers-title = 卒園・卒業した子ども
leavers-about = { $day }までは、記録ごと元に戻せます。その後は自動バックアップからも削除されます。
leavers-who = クラスまたは子ども
leavers-bring-back = 元に戻す
leavers-back = 元のクラスに戻しました。
leavers-erase = 完全に削除
leavers-erase-about = すべての自動バックアップから今すぐ削除し、元に戻せなくなります。保管していた破損ファイルも削除します。
