### What a screen reader says in the questions' corners. None of it gives an answer away.

corner = { $name }の ばしょ
corner-help = いっしょに かぞえる
corner-again = { $name }： もういちど きく
count-the-next = つぎを かぞえる
holds-so-many = ぜんぶで { $number }こ はいるよ。
leave-the-feast = いただきますを する
corner-toy = おもちゃ
corner-wake = { $name }が もどったよ
one-thing = ひとつ
box-of-ten = 10こ いりの はこ
take-back = もとに もどす
that-is-enough = できた
lift-lid = ふたを あける
shut-box = はこを しめる
sit-down = かくす
in-place = { $place }ばんめ： { $things }
still-in-view = みえているのは { $few }こ。
stands-on = いま { $number }に いるよ。
with-tens = { $number }と いくつか
one-place =
    { $game ->
        [hens] とりの す
       *[cats] おさら
    }
a-guest = おきゃくさん
the-same = おなじ
two-amounts = { $first }こと、 { $second }こ あるよ。
