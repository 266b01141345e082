### Captions on children's pages, and the names that a screen reader gives. Not recorded.
### Kana only, with spaces between phrases.

language-name = にほんご
language-letter = あ
hens-title = にわとり さがし
cats-title = ねこの おやつ

## Any page

go-home = はじめに もどる
say-again = もういちど きく
mute = おとを けす
sleeping = しーっ。 にわとりさんは おひるねちゅう。
lost = ここには なにも ないよ！
for-grown-ups = おとなの かたへ （ながおし）
carry-on = つづきから あそぶ

## Who is playing?

add-child = おともだちを ふやす
add-computer = ロボットの おともだちを ふやす
change-badge = { $name }の バッジを かえる
remove-player = { $name }は あそばない
years-old = { $age }さい
together = みんなで
short-game = みじかく
start = はじめる

## Any game

how-to-play = あそびかた
leave = ゲームを やめる （ながおし）
score = { $name }は { $number }こ
youngest-starts = いちばん ちいさい こから はじめる
keep-waiting = まつ
skip-turn = とばす
stand-in = ロボットに おねがい
keep-playing = つづける
finish-now = おしまい
play-again = もういっかい
thing = { $size }こ かぞえる

## Gerda Gacker

pan = たまごが { $number }この フライパン
die = サイコロ
door = うえから { $row }ばんめ、 ひだりから { $column }ばんめの ドア
hen =
    { $colour ->
       *[red] あかい にわとり
        [yellow] きいろい にわとり
        [blue] あおい にわとり
        [green] みどりの にわとり
    }
ask-chick = ひよこに きく

## The Cat's Meow

draw = おやつを { $number }こ だす
masters-board = めいじんの ボード （ぜんぶ いっしょに すべる）
hide = うらがえす
peek = もういちど みる
tilt-pad = かたむける パッド。 やじるしキーでも かたむくよ
titbit =
    { $cat ->
       *[black] くろい ねこの おやつ
        [white] しろい ねこの おやつ
        [orange] オレンジの ねこの おやつ
        [blue] あおい ねこの おやつ
        [pink] ピンクの ねこの おやつ
    }
hidden-titbit = うらむきの おやつ、 { $number }こめ
call = { $name }の 「ちがうにゃ！」
yum = { $name }の 「おいしい！」
