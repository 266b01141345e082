## One game on several screens

own-tablets = じぶんの タブレットで、 じぶんの マークを タッチしてね！
    .say = 自分のタブレットで、自分のマークをタッチしてね！
join-in = じぶんの マークが あったら、 タッチしてね！
    .say = 自分のマークがあったら、タッチしてね！
your-tablet = この タブレットで あそぼう！
    .say = このタブレットで遊ぼう！
the-teams = チームは これだよ！
    .say = チームはこれだよ！
