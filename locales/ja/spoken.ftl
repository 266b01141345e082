### Everything here is shown or spoken to a child, and has a clip in voice/.
### The text is kana, with spaces between phrases. The voice misreads plain kana, so `.say`
### gives it kanji. After a change, run scripts/voices.

## Badges

animal =
    { $animal ->
       *[rabbit] うさぎさん
        [bear] くまさん
        [frog] かえるさん
        [fox] きつねさん
        [panda] パンダさん
        [pig] ぶたさん
        [dog] いぬさん
        [mouse] ねずみさん
        [lion] ライオンさん
        [elephant] ぞうさん
        [monkey] おさるさん
        [penguin] ペンギンさん
    }
    .say =
        { $animal ->
           *[rabbit] ウサギさん
            [bear] クマさん
            [frog] カエルさん
            [fox] キツネさん
            [panda] パンダさん
            [pig] ブタさん
            [dog] イヌさん
            [mouse] ネズミさん
            [lion] ライオンさん
            [elephant] ゾウさん
            [monkey] お猿さん
            [penguin] ペンギンさん
        }

## Before a game

pick-game = どれで あそぶ？
    .say = どれで遊ぶ？
still-playing = まだ あそぶ？
    .say = まだ遊ぶ？
find-table = じぶんの マークが あったら、 ここで あそぼう！
    .say = 自分のマークがあったら、ここで遊ぼう！
look-up = てを とめて、 おはなしを きこう！
    .say = 手を止めて、お話を聞こう！
who-plays = だれが あそぶ？
    .say = 誰が遊ぶ？
how-old = なんさいかな？
    .say = 何歳かな？
play-together = みんなで いっしょに あつめよう！
    .say = みんなで一緒に集めよう！
play-little = ちいさい おうちで あそぼう！
    .say = 小さいおうちで遊ぼう！
play-short = みじかい ゲームに しよう！
    .say = 短いゲームにしよう！
watch = あそびかたを みてね！
    .say = 遊び方を見てね！
practise = やってみよう！
    .say = やってみよう！
hens-who-starts = たまごを わったことが ある ひとから はじめよう！
    .say = 卵を割ったことがある人から、始めよう！
cats-who-starts = さいごに おかしを たべた ひとから はじめよう！
    .say = 最後にお菓子を食べた人から、始めよう！

## Any turn

turn = { animal }の ばんだよ！
    .say = { animal.say }の番だよ！
friend-plays = よく みててね！
    .say = よく見ててね！
last-round = これで さいごだよ！
    .say = これで最後だよ！
resting = { animal }は おやすみちゅう？
    .say = { animal.say }は、お休み中？
end-early = もう おしまいに する？
    .say = もう、おしまいにする？

## Gerda Gacker

hens-rule = たまごの かずだけ にわとりを みつけたら、 フライパンが もらえるよ！
    .say = 卵の数だけニワトリを見つけたら、フライパンがもらえるよ！
hens-rule-remember = どこに いたか、 おぼえておこうね！
    .say = どこにいたか、覚えておこうね！
pick-pan = フライパンを えらんでね
    .say = フライパンを選んでね。
roll-die = サイコロを タッチしてね
    .say = サイコロをタッチしてね。
pick-colour = すきな いろを えらんでね
    .say = 好きな色を選んでね。
find-hens =
    { $colour ->
       *[red] あかい にわとりさんを { $hens }わ みつけよう！
        [yellow] きいろい にわとりさんを { $hens }わ みつけよう！
        [blue] あおい にわとりさんを { $hens }わ みつけよう！
        [green] みどりの にわとりさんを { $hens }わ みつけよう！
    }
    .say =
        { $colour ->
           *[red] 赤いニワトリさんを、{ find-hens.birds }見つけよう！
            [yellow] 黄色いニワトリさんを、{ find-hens.birds }見つけよう！
            [blue] 青いニワトリさんを、{ find-hens.birds }見つけよう！
            [green] 緑のニワトリさんを、{ find-hens.birds }見つけよう！
        }
    .birds =
        { $hens ->
           *[1] イチワ
            [2] ニワ
            [3] サンワ
            [4] ヨンワ
        }
find-more = あと { $more }わ！
    .say =
        { $more ->
           *[1] あと、イチワ！
            [2] あと、ニワ！
            [3] あと、サンワ！
        }
chick-points = ここを あけてみて！
    .say = ここを開けてみて！
chick-shrugs = うーん、 あたらしい ドアを あけてみて！
    .say = うーん、新しいドアを、開けてみて！
chick-pan = この フライパンは どう？
    .say = このフライパンはどう？
chick-colour = この いろは どう？
    .say = この色はどう？
other-hen =
    { $colour ->
       *[red] あかい にわとりさん だったね
        [yellow] きいろい にわとりさん だったね
        [blue] あおい にわとりさん だったね
        [green] みどりの にわとりさん だったね
    }
    .say =
        { $colour ->
           *[red] 赤いニワトリさんだったね。
            [yellow] 黄色いニワトリさんだったね。
            [blue] 青いニワトリさんだったね。
            [green] 緑のニワトリさんだったね。
        }
lucky-egg = たまごが でた！ めだまやき、 できた！
    .say = 卵が出た！目玉焼き、できた！
pan-won = やったね！ めだまやき、 できた！
    .say = やったね！目玉焼き、できた！

## The Cat's Meow

cats-rule = ねこは、 じぶんと おなじ いろの おやつが すきだよ。
    .say = 猫は、自分と同じ色のおやつが好きだよ。
cats-rule-call = まちがいを みつけたら、 あかい ボタンを おしてね！
    .say = 間違いを見つけたら、赤いボタンを押してね！
draw-titbits = ふくろを タッチしてね
    .say = 袋をタッチしてね。
remember = いろを おぼえてね
    .say = 色を覚えてね。
then-the-arrow = おぼえたら、 やじるしを タッチしてね
    .say = 覚えたら、矢印をタッチしてね。
whose-titbits = だれの おやつかな？
    .say = 誰のおやつかな？
press-green = みどりの ボタンを おしてね
    .say = 緑のボタンを押してね。
tilt = むらさきの ボタンを うごかしてね
    .say = 紫のボタンを、動かしてね。
or-touch-a-cat = ねこさんを タッチしても いいよ
    .say = 猫さんをタッチしてもいいよ。
touch-a-cat = ねこさんを タッチしてね
    .say = 猫さんをタッチしてね。
look-again = もういちど みてみよう！
    .say = もう一度、見てみよう！
all-right = ぜんぶ あってたかな？
    .say = 全部、合ってたかな？
munching = もぐもぐ もぐもぐ！
    .say = モグモグ、モグモグ！
the-call = ちがうにゃ！
    .say = 違うニャ！
well-spotted = { animal }、 よく みてたね！
    .say = { animal.say }、よく見てたね！
false-call = だいじょうぶ、 ぜんぶ あってたよ
    .say = 大丈夫、全部合ってたよ。
all-fed = おいしいにゃ！ ありがとう！
    .say = おいしいニャ！ありがとう！
mixed-up = あれれ？ ふしぎな あじだにゃ！
    .say = あれれ？不思議な味だニャー！

## The end

sunset = おひさまが しずんだよ。
    .say = お日様が沈んだよ。
well-played = みんな よく がんばったね！
    .say = みんな、よく頑張ったね！
wins = { animal }の かち！
    .say = { animal.say }の勝ち！
tie = どっちも いちばん！
    .say = どっちも一番！
tie-of-many = みんな いちばん！
    .say = みんな、一番！
all-win = みんなで できたね！
    .say = みんなでできたね！
hens-cheer = コケコッコー！ たまご、 たまご、 たまご！
    .say = コケコッコー！卵、卵、卵！
cats-cheer = にゃん、 にゃん、 ばんざい！
    .say = ニャン、ニャン、万歳！

## The stories

hens-story =
    { $picture ->
       *[1] おじさんは おなかが ぺこぺこ。 めだまやきが たべたいな！
        [2] でも、 たまごが ないよ。 にわとりさんは かくれんぼ！
        [3] にわとりさんを みつけて、 たまごを あつめよう！
    }
    .say =
        { $picture ->
           *[1] おじさんは、お腹がペコペコ。目玉焼きが食べたいな！
            [2] でも、卵がないよ。ニワトリさんは、かくれんぼ！
            [3] ニワトリさんを見つけて、卵を集めよう！
        }
cats-story =
    { $picture ->
       *[1] モンティと おともだちは おなかが ぺこぺこ。
        [2] すきな おやつは、 みんな ちがうよ。
        [3] よく おぼえて、 たべさせて あげよう！
    }
    .say =
        { $picture ->
           *[1] モンティとお友達は、お腹がペコペコ。
            [2] 好きなおやつは、みんな違うよ。
            [3] よく覚えて、食べさせてあげよう！
        }
