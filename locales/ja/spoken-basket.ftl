### Together's basket. See spoken.ftl.

fill-basket = みんなで かごを いっぱいに しよう！
    .say = みんなで、カゴをいっぱいにしよう！
fill-basket-by-sunset = おひさまが しずむまでに、 かごを いっぱいに しよう！
    .say = お日様が沈むまでに、カゴをいっぱいにしよう！
basket-full = かごが いっぱいに なったよ！
    .say = カゴがいっぱいになったよ！
basket-enough = みんなで なかよく わけようね！
    .say = みんなで仲良く分けようね！
count-basket = かごの なかを かぞえよう！
    .say = カゴの中を、数えよう！
