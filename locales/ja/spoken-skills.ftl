### What is said in matching, numerals and sharing, and at some other skills' own steps. See spoken.ftl.

## One for each

one-for-each =
    { $game ->
        [hens] たまごを ひとつずつ くばってね！
       *[cats] おやつを ひとつずつ くばってね！
    }
    .say =
        { $game ->
            [hens] 卵を、一つずつ配ってね！
           *[cats] おやつを、一つずつ配ってね！
        }
look-then-cover = よく みてから、 ふたを しめてね。
    .say = よく見てから、蓋を閉めてね。
just-enough = ひとつずつで、 ぴったりだね！
    .say = 一つずつで、ぴったりだね！

## Numerals

find-the-number = この すうじは どれかな？
    .say = この数字は、どれかな？
looks-like-this = こう かくんだよ。
    .say = こう書くんだよ。

## Sharing

share-fairly = おなじ かずに わけると、 いくつずつかな？
    .say = 同じ数に分けると、いくつずつかな？
each-gets = { $each }こずつで、 おなじだね！
    .say = { $each }個ずつで、同じだね！
one-left-over = ひとつ あまったね。
    .say = 一つ余ったね。

## Comparing, making ten, and the track

more-or-the-same = おおいのは どっち？ それとも おなじかな？
    .say = 多いのは、どっち？それとも、同じかな？
they-are-the-same = どちらも おなじだね！
    .say = どちらも同じだね！
fill-the-ten = 10を つくろう。 ぜんぶで いくつかな？
    .say = 10を作ろう。全部でいくつかな？
what-comes-next = つぎの かずは なにかな？
    .say = 次の数は、なにかな？
comes-after =
    { $after ->
       *[1] 1の つぎは 2だね！
        [2] 2の つぎは 3だね！
        [3] 3の つぎは 4だね！
        [4] 4の つぎは 5だね！
    }
    .say =
        { $after ->
           *[1] 1の次は、2だね！
            [2] 2の次は、3だね！
            [3] 3の次は、4だね！
            [4] 4の次は、5だね！
        }
who-is-in-place = まえから { $place }ばんめは だれかな？
    .say = 前から{ $place }番目は、だれかな？
is-in-place = このこが { $place }ばんめだね！
    .say = この子が、{ $place }番目だね！
