### Captions on children's pages, and the names that a screen reader gives. Not recorded.
### Kana only, with spaces between phrases.

language-name = にほんご
language-letter = あ
hens-title = にわとり さがし
cats-title = ねこの おやつ
questions-title = かずの ピクニック

## Any page

go-home = はじめに もどる
say-again = もういちど きく
mute = おとを けす
touch-to-listen = タッチしてね
sleeping = しーっ。 にわとりさんは おひるねちゅう。
lost = ここには なにも ないよ！
for-grown-ups = おとなの かたへ （ながおし）
carry-on = 「{ $game }」を つづきから あそぶ

## Who is playing?

add-child = おともだちを ふやす
add-computer = ロボットの おともだちを ふやす
change-badge = { $name }の マークを かえる
remove-player = { $name }は あそばない
years-old = { $age }さい
together = みんなで
short-game = みじかい ゲーム
little-henhouse = ちいさい おうち
start = はじめる
new-game = はじめから
carry-on-caption = つづきから
join-player = { $name }も あそぶ
more-choices = おとなよう ながおし
last-game = さいごの ゲーム
find-badge = じぶんの マークを さがす
previous-badges = まえの マーク
more-badges = つぎの マーク
everyone-is-here = みんな そろった

## Any game

go-on = つぎへ
how-to-play = あそびかた
leave = ゲームを やめる （ながおし）
score = { $name }は { $number }こ
basket = { $size }こ はいる かごに、 { $holds }こ はいっているよ
youngest-starts = いちばん ちいさい こから はじめる
keep-waiting = まつ
skip-turn = とばす
stand-in = ロボットに おねがい
keep-playing = つづける
finish-now = おしまい
last-game-hold = ながおしで さいごの ゲームに する
good-night = おやすみなさい
play-again = もういっかい

## Gerda Gacker

pan = めだまやきが { $number }この フライパン
die = サイコロ
door = うえから { $row }ばんめ、 ひだりから { $column }ばんめの ドア
hen =
    { $colour ->
       *[red] あかい にわとりさん
        [yellow] きいろい にわとりさん
        [blue] あおい にわとりさん
        [green] みどりの にわとりさん
    }
ask-chick = ひよこに きく

## The Cat's Meow

draw = おやつを { $number }こ だす
masters-board = めいじんの ボード （ぜんぶ いっしょに すべる）
hide = うらがえす
begin-feeding = おやつを あげる
peek = もういちど みる
tilt-pad = おやつを うごかす ボタン。 やじるしキーでも うごくよ
cat-name =
    { $cat ->
       *[black] くろい ねこ
        [white] しろい ねこ
        [orange] オレンジの ねこ
        [blue] あおい ねこ
        [pink] ピンクの ねこ
    }
titbit = { cat-name }の おやつ
feed-cat = { cat-name }に あげる
bite =
    { $kind ->
       *[black] { cat-name }が くろい おやつを たべたよ。
        [white] { cat-name }が しろい おやつを たべたよ。
        [orange] { cat-name }が オレンジの おやつを たべたよ。
        [blue] { cat-name }が あおい おやつを たべたよ。
        [pink] { cat-name }が ピンクの おやつを たべたよ。
    }
hidden-titbit = うらむきの おやつ、 { $number }こめ
call = { $name }の 「ちがうにゃ！」
yum = { $name }の 「おいしい！」

## A paired tablet

tablet =
    { $picture ->
       *[sun] おひさま
        [moon] おつきさま
        [star] ほし
        [flower] はな
        [apple] りんご
        [cloud] くも
        [tree] き
        [hearts] ハート
        [crown] かんむり
        [sweet] あめ
        [basket] かご
        [egg] たまご
    }
tablet-again = { tablet } { $number }
tablet-rests = この タブレットは おやすみちゅう。
seating-title = じぶんの マークを さがそう！
seating-next = つぎ
seating-no-lesson = はじまるまで まってね。
