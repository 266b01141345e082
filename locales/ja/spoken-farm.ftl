### The farm on the first page.

farm-news = みて！ ぼくじょうが にぎやかに なったよ！
    .say = 見て！牧場がにぎやかになったよ！
carry-on-or-new = つづきが あるよ！ みどりの ボタンを おしてね。
    .say = 続きがあるよ！緑のボタンを押してね。
finish-game = つづきを さいごまで あそぼう！
    .say = 続きを最後まで遊ぼう！
farm-asleep = どうぶつたちは ねているよ。 おやすみなさい。
    .say = 動物たちは寝ているよ。おやすみなさい。
