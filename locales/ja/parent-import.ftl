### Parent mode: importing a class list.

import-title = 名簿を取り込む
import-about = 名前だけの名簿でも取り込めます。追加と更新だけを行い、登録済みの子どもは削除しません。
import-file = ファイルから
import-file-about = Excel、OpenDocument、CSV、テキストに対応しています。生年月日は、年と月だけを保存します。
import-choose = ファイルを選ぶ
import-paste = 貼り付ける場合
import-paste-about = 表計算ソフトからコピーするか、「そら 4歳」のように1行に1人ずつ入力してください。
import-pasted = 名簿
import-paste-long = 貼り付けるには長すぎます。ファイルとして選んでください。
import-preview = 内容を確認
import-again = やり直す
import-nothing-saved = まだ保存されていません。

## The preview

import-check = 内容の確認
import-summary = 新規{ $new }人、更新{ $updated }人、変更なし{ $same }人
import-summary-so-far = 新規{ $new }人、更新{ $updated }人、変更なし{ $same }人、要確認{ $asked }人
import-done = 名簿を取り込みました（新規{ $new }人、更新{ $updated }人、変更なし{ $same }人）。
import-more = このほかに{ $notes }件のお知らせがあります。
import-group = クラスが空欄の子のクラス（任意）
import-save = 取り込む
import-mend-first = まだ取り込んでいません。印の付いた行を、先に修正または確認してください。
import-step =
    { $step ->
       *[new] 新規
        [updated] 更新
        [same] 変更なし
    }
import-line = { $line }行目
import-correct = 修正
import-keep = 修正を反映
import-leave-out = この行を除く
import-unused = 使わなかった列：{ $columns }
import-change = { $field }：「{ $old }」を「{ $new }」に変更
import-namesake = 登録済みの{ $name }（{ $age }、{ $group }）かもしれません。
import-who = どの子どもですか？
import-another = 別の子ども
import-keep-saved = { $name }（{ $age }、{ $group }）：登録内容のままにする
import-same = 登録済みの{ $name }（{ $age }、{ $group }）：名簿の内容で更新する
import-questions = 登録済みの子どもかもしれない行が{ $questions }件あります。下で1件ずつ選ぶか、まとめて選んでください。
import-answer-all =
    { $how ->
       *[keep] 同じ子ども：登録内容のまま
        [same] 同じ子ども：名簿の内容で更新
        [new] すべて別の子ども
    }

## Reading it another way

import-no-staff = これらの行も子どもとして読み込む
import-columns = 名簿の読み方を変える
import-columns-about = 列の意味を指定したり、職員や退園した子どもなどの行を除いたりできます。
import-column-number = { $column }列目
import-field =
    { $field ->
        [name] 氏名
        [call_me] 呼び名
        [born] 生年月
        [age] 年齢
        [language] 言語
        [group] クラス
        [grade] 学年（クラス名につなげる）
        [family_name] 姓
        [given_name] 名
        [reading] ふりがな
        [family_reading] 姓のふりがな
        [given_reading] 名のふりがな
       *[ignore] 使わない
    }
import-leave-out-kinds = 除く行
import-repeats = 内容が同じ行
import-reread = 読み込み直す

## Answers to the reader's questions

import-example = { $answer }：{ $example }
import-answer =
    { $answer ->
       *[day-first] 日・月・年の順
        [month-first] 月・日・年の順
        [year-first] 西暦・月・日の順
        [era-first] 和暦・月・日の順
        [cp932] 日本語
        [cp1252] 欧文（Windows）
        [mac_roman] 欧文（Mac）
        [cp1250] 中欧の言語
        [cp1254] トルコ語
        [child] 子どもの名前
        [group] この下の子どもたちのクラス名
        [ignore] どちらでもない（この行を除く）
        [several-children] 複数の子ども
        [one-child] 1人の子ども
    }
import-column =
    { $field ->
        [name] { $column }列目は氏名
        [family_name] { $column }列目は姓
        [given_name] { $column }列目は名
        [call_me] { $column }列目は呼び名
        [born] { $column }列目は生年月日
        [age] { $column }列目は年齢
        [language] { $column }列目は言語
        [group] { $column }列目はクラス
        [grade] { $column }列目は学年
       *[ignore] { $column }列目は使わない
    }

## What the reader says, by its cause

import-at-line = { $line }行目：{ $problem }
import-problem =
    { $cause ->
        [too-big] 名簿が大きすぎます。上限は5 MB（表計算ファイルは10 MB）です。
        [too-big-unpacked] ファイルが大きすぎて読み込めません。上限は5秒、メモリ300 MBです。子どもの行だけを新しいファイルにコピーするか、貼り付けてください。
        [too-many-children] 名簿が長すぎます。上限は2,000人です。
        [too-many-columns] 列が256を超えています。1行に1人ずつ入力してください。
        [no-children] 名簿に子どもが見つかりませんでした。
        [old-excel] Wordのファイルか、壊れたExcel（.xls）のファイルです。.xlsxかCSVで保存するか、貼り付けてください。
        [password] パスワード付きのファイルです。パスワードなしで保存するか、貼り付けてください。
        [other-format] { $value }形式のファイルは読み込めません。.xlsxかCSVで保存するか、貼り付けてください。
       *[binary] 名簿のファイルではありません。.xlsxかCSVで保存するか、貼り付けてください。
        [damaged] ファイルが壊れています。開いて保存し直すか、貼り付けてください。
        [bad-encoding] 文字コードを判別できません。「CSV UTF-8」か.xlsxで保存してください。
        [bad-quotes] 「{ $value }」の引用符が閉じていません。
        [bad-answer] 「{ $value }」は選択肢にありません。
        [reader-failed] 読み込みが途中で止まりました（{ $value }）。もう一度試すか、子どもの行をコピーして貼り付けてください。
        [which-line] 「{ $value }」は、ほかの行と形が違います。これは何ですか？
        [side-by-side] 「{ $value }」は、2つの名簿が横に並んでいるようです。両方を取り込むには、「複数の子ども」を選んでください。
        [which-date-order] 「{ $value }」は、どの順で書かれていますか？
        [which-era] 「{ $value }」の最初の数字は、和暦の年ですか？
        [which-encoding] 正しい表記はどれですか？ どれも違う場合は、「CSV UTF-8」か.xlsxで保存し直してください。
        [which-sheet] 名簿はどのシートにありますか？
        [which-name-column] 子どもの名前はどの列にありますか？
        [which-field] 見出しのない列にある「{ $value }」は何ですか？
        [how-many-children] 「{ $value }」は1人ですか、複数ですか？
        [which-repeats] 「{ $value }」の行が複数あります。このような行は、1人の子どもですか、複数ですか？
        [no-name] 氏名が入力されていません。
        [too-long] 「{ $value }」は100文字を超えています。
        [bad-date] 「{ $value }」は生年月として読めません。2022-04のように入力してください。
        [future-date] 「{ $value }」は未来の日付です。
        [too-old] 「{ $value }」では18歳を超えてしまいます。
        [bad-age] 「{ $value }」は年齢として読めません。0〜18の数字を入力してください。
        [extra-cell] 「{ $value }」が見出しのない位置にあります。列がずれているかもしれません。
        [became-a-date] クラスまたは年齢の欄が、日付「{ $value }」になっています。Excelは「1-2」などを日付に変えることがあります。入力し直してください。
        [year-only] 「{ $value }」には月がないため、年齢が1歳ずれているかもしれません。
        [group-heading] 「{ $value }」を、この下の子どもたちのクラス名として読み込みました。
        [hidden-rows] 非表示の行やフィルターで隠れている行（{ $value }行）は、読み込みませんでした。
        [not-a-child] 「{ $value }」の行は、子どもとして読み込みませんでした。
        [repeat-skipped] 「{ $value }」の行はすでにあるため、1人として読み込みました。
        [other-language] 言語「{ $value }」は英語とも日本語とも決められないため、未設定にしました。
        [same-name] 「{ $value }」という名前の子どもがほかにもいます。別々に登録します。
        [line-skipped] 「{ $value }」は子どもとして読み込みませんでした。
        [column-skipped] 「{ $value }」の列は使いませんでした。
        [sheet-skipped] シート「{ $value }」は使いませんでした。
        [name-column-used] 氏名の列がないため、「{ $value }」の列を使いました。
        [encoding-used] 文字コードを{ $value }として読み込みました。名前が正しいか確認してください。
        [date-order-used] 日付は、すべてに当てはまる「{ $value }」で読み込みました。
    }
