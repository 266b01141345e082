### What is said in the questions. See spoken.ftl.

## The start of a round

picnic-begin = ピクニックに いこう！
    .say = ピクニックに行こう！
feast-begin = おきゃくさんが きたよ！
    .say = お客さんが来たよ！
refill-begin = ふくろに おやつを いれよう！
    .say = 袋に、おやつを入れよう！
count-scores = あつめた かずを かぞえよう！
    .say = 集めた数を、数えよう！
for-example = おてほんを みてね！
    .say = お手本を見てね！

## Asking

how-many =
    { $game ->
        [hens] めだまやきは いくつ？
       *[cats] おやつは いくつ？
    }
    .say =
        { $game ->
            [hens] 目玉焼きは、いくつ？
           *[cats] おやつは、いくつ？
        }
lift-the-lid = ふたを タッチして、 よく みてね。
    .say = 蓋をタッチして、よく見てね。
how-many-were = いくつ あったかな？
    .say = いくつあったかな？
please = { $asked }こ ちょうだい！
    .say = { $asked }個、ちょうだい！
then-the-tick = できたら、 みどりの ボタンを おしてね！
    .say = できたら、緑のボタンを押してね！
compare-more = おおいのは どっち？
    .say = 多いのは、どっち？
compare-most = いちばん おおいのは どれ？
    .say = 一番多いのは、どれ？
compare-fewest = いちばん すくないのは どれ？
    .say = 一番少ないのは、どれ？
compare-biggest = いちばん おおきい かずは どれ？
    .say = 一番大きい数は、どれ？
compare-smallest = いちばん ちいさい かずは どれ？
    .say = 一番小さい数は、どれ？
shut-the-box = はこを しめて、 よく みてね。
    .say = 箱を閉めて、よく見てね。
there-were = { $few }こ あったね。
    .say = { $few }個あったね。
went-in = { $moved }こ ふえたよ。
    .say = { $moved }個増えたよ。
came-out = { $moved }こ へったよ。
    .say = { $moved }個減ったよ。
how-many-now = いくつに なったかな？
    .say = いくつになったかな？
touch-the-hider =
    { $game ->
        [hens] にわとりさんを タッチしてね！
       *[cats] ねこさんを タッチしてね！
    }
    .say =
        { $game ->
            [hens] ニワトリさんをタッチしてね！
           *[cats] 猫さんをタッチしてね！
        }
how-many-under = いくつ かくれたかな？
    .say = いくつ隠れたかな？
hop-for-each =
    { $game ->
        [hens] めだまやきの かずだけ すすむと、どこに つくかな？
       *[cats] おやつの かずだけ すすむと、どこに つくかな？
    }
    .say =
        { $game ->
            [hens] 目玉焼きの数だけ進むと、どこに着くかな？
           *[cats] おやつの数だけ進むと、どこに着くかな？
        }

## Asking about a turn

fetch =
    { $game ->
        [hens] とりの すを ならべよう！
       *[cats] ふくろから とりだそう！
    }
    .say =
        { $game ->
            [hens] 鳥の巣を、並べよう！
           *[cats] 袋から、取り出そう！
        }
nest-for-each = たまごに ひとつずつ、 とりの すを おこう！
    .say = 卵に一つずつ、鳥の巣を置こう！
how-many-won = いくつ もらったかな？
    .say = いくつもらったかな？
you-had = { $few }こ もっていたね。
    .say = { $few }個持っていたね。
you-won = { $won }こ もらったね。
    .say = { $won }個もらったね。
hop-there = どこまで すすむかな？
    .say = どこまで進むかな？
how-many-to-fill = あと いくつで いっぱいかな？
    .say = あといくつで、いっぱいかな？
who-has-more = おおいのは だれ？
    .say = 多いのは、だれ？

## Counting together

tap-to-count = ひとつずつ タッチして かぞえよう！
    .say = 一つずつタッチして、数えよう！
count-together = いっしょに かぞえよう！
    .say = 一緒に数えよう！
count-on = つづきから かぞえよう！
    .say = 続きから数えよう！
count-back = もどりながら かぞえよう！
    .say = 戻りながら数えよう！
number = { $number }
    .say = { $number }！

## Relationships. play/questions/sentences.py lists the numbers that each is recorded with.

make = { $first }と { $second }で { $whole }だね！
    .say = { $first }と{ $second }で、{ $whole }だね！
take-away =
    { $left ->
        [0] { $first }から { $second } とると、 なくなるね！
       *[other] { $first }から { $second } とると、 { $left }だね！
    }
    .say =
        { $left ->
            [0] { $first }から、{ $second }、取ると、なくなるね！
           *[other] { $first }から、{ $second }、取ると、{ $left }だね！
        }
and-more = それと、 あと { $ones }。
    .say = それと、あと、{ $ones }。
more-than = { $first }こは { $second }こより おおいね！
    .say = { $first }個は、{ $second }個より多いね！
fewer-than = { $first }こは { $second }こより すくないね！
    .say = { $first }個は、{ $second }個より少ないね！
has-most = これが いちばん おおいね！
    .say = これが一番多いね！
has-fewest = これが いちばん すくないね！
    .say = これが一番少ないね！
is-biggest = これが いちばん おおきいね！
    .say = これが一番大きいね！
is-smallest = これが いちばん ちいさいね！
    .say = これが一番小さいね！
amount =
    { $game ->
        [hens] めだまやきが { $amount }こ！
       *[cats] おやつが { $amount }こ！
    }
    .say =
        { $game ->
            [hens] 目玉焼きが{ $amount }個！
           *[cats] おやつが{ $amount }個！
        }
just-so-many = ちょうど { $few }こだね！
    .say = ちょうど{ $few }個だね！
