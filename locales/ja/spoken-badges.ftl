### For a table at which two children have the same animal. Each `-you` follows a tinted-animal.

tinted-animal =
    { $tint ->
       *[pink] ピンクの { animal }！
        [sky] みずいろの { animal }！
        [lemon] きいろの { animal }！
        [mint] みどりの { animal }！
    }
    .say =
        { $tint ->
           *[pink] ピンクの{ animal.say }！
            [sky] 水色の{ animal.say }！
            [lemon] 黄色の{ animal.say }！
            [mint] 緑の{ animal.say }！
        }
turn-you = じゅんばんが きたよ！
    .say = 順番が来たよ！
resting-you = おやすみちゅう かな？
    .say = お休み中かな？
well-spotted-you = よく みてたね！
    .say = よく見てたね！
wins-you = かったよ！ おめでとう！
    .say = 勝ったよ！おめでとう！
