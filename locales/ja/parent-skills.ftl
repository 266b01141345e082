### Parent mode: the ten skills, their steps, and their places in three curricula.

skills-title = 10の力
skills-about = 段階ごとの問題の内容です。段階を開くと、身近なものを使う5分間の遊びが見られます。要領・指針や各国の教育課程との対応は本アプリ独自の整理で、公的な認定を受けたものではありません。図形・パターン・測定は扱いません。
skill-name =
    { $skill ->
       *[glance] ぱっと見る
        [count] 数える
        [give] 取り出す
        [compare] 比べる
        [change] 増える・減る
        [hiding] いくつといくつ
        [track] 数の並び
        [match] 1個ずつ配る
        [numeral] 数字を読む
        [share] 分ける
    }
skill-about =
    { $skill ->
       *[glance] ふたが一瞬だけ開きます。数える時間はありません。いくつあったかを答えます。
        [count] ものは見えたままで、触ると印がつきます（数は読み上げません）。いくつあるかを答えます。
        [give] たくさんある中から言われた数だけ取り出し、できたら知らせます。
        [compare] いちばん多いお皿を選びます（のちに、同じかどうかや、少ないものも）。大きさや列の長さは手がかりになりません。
        [change] 箱に入れてふたを閉めたあと、増えたり減ったりします。今いくつあるかを答えます。
        [hiding] 全部の数を見たあと、一部が隠れます。隠れている数を答えます。
        [track] 数の並んだ道をマークが進みます。先の数字は隠れています。どの数に着くかを答えます。
        [match] 巣やお皿のそれぞれに1個ずつ配り、できたら知らせます。数の言葉を知らなくてもできます。
        [numeral] 数を聞いて、ばらばらに並んだ5枚のカードからその数字を選びます。
        [share] お客さんに同じ数ずつ分けます。1人分がいくつになるかを答えます。
    }
step-name =
    { $step ->
       *[give-one] 言われたとおり1個を取り出す
        [give-two] 言われた数（2個まで）を取り出す
        [give-three] 言われた数（3個まで）を取り出す
        [give-four] 言われた数（4個まで）を取り出す
        [give-to-6] 言われた数（5〜6個）を数えて取り出す
        [give-to-10] 言われた数（7〜10個）を数えて取り出す
        [give-to-20] 言われた数（11〜20個）を数えて取り出す
        [give-tens] 10のまとまりとばらで、50までの数を作る
        [match-to-3] 3個までのものに、1個ずつ配る
        [match-to-6] 5〜6個までのものに、1個ずつ配る
        [match-covered] 隠れたものと同じ数だけ取り出す
        [glance-to-2] 1〜2個なら、数えなくても分かる
        [glance-to-3] 3個までなら、数えなくても分かる
        [glance-to-5] 3〜5個が、どんな並び方でもぱっと見て分かる
        [glance-to-10] 6〜10個を「5といくつ」と見る
        [compare-two-dishes] 2つのお皿で、ずっと多いほうを選ぶ
        [compare-far-apart] 3つのお皿で、ずっと多いものを選ぶ
        [compare-to-6] 4個と5個のような近い数で、多いほうを選ぶ
        [compare-the-same] 2つの数が同じかどうかが分かる
        [compare-to-10] 8個と9個のような近い数で、多い・少ないを比べる
        [compare-to-20] 20までの数字の大小を比べる
        [compare-to-99] 99までの数字の大小を比べる
        [count-to-3] 1〜3個を数える
        [count-to-6] 1列に並んだ4〜6個を数える
        [count-to-10] ばらばらの6〜10個を数える
        [count-to-20] 11〜20個を数える
        [count-tens] 10のまとまりとばらで、99まで数える
        [numeral-to-3] 1〜3の数字が分かる
        [numeral-to-5] 5までの数字が分かる
        [numeral-to-10] 0〜10の数字が分かる
        [numeral-to-20] 20までの数字が分かる
        [numeral-to-99] 99までの数字が分かる
        [share-to-4] 2個や4個を、2人で同じ数ずつ分ける
        [share-to-10] 10個までを、2人で同じ数ずつ分ける
        [share-left-over] 1個余るときも、同じ数ずつ分ける
        [share-among-more] 3〜4人で同じ数ずつ分ける
        [change-by-one] 4までの数で、1つ増えた数・1つ減った数が分かる
        [change-to-5] 5までの数で、増える・減るが分かる（全部なくなる場合も）
        [change-to-10] 10までの数で、増える・減るが分かる（「3と3で6」なども）
        [change-make-ten] 10のまとまりを作ってたす（8と5で、10と3）
        [change-to-20] 20までの数で、続きから数えて、増えた数・減った数が分かる
        [hiding-to-4] 3〜4個のうち、いくつ隠れたかが分かる
        [hiding-five] 5個のうち、いくつ隠れたかが分かる
        [hiding-to-10] 6〜10個のうち、いくつ隠れたかが分かる
        [hiding-to-20] あといくつで10や20になるかが分かる
        [track-next] 5までの数で、次の数が分かる
        [track-ordinals] 1番目、2番目、3番目が分かる
        [track-to-10] 10までの数の並びで、途中から数え進む
        [track-to-20] 20までの数の並びで、途中から数え進む
        [track-to-99] 「29、30、31」のように、100の手前まで数え進む
    }
step-short =
    { $step ->
       *[give-one] 1
        [give-two] 2まで
        [give-three] 3まで
        [give-four] 4まで
        [give-to-6] 6まで
        [give-to-10] 10まで
        [give-to-20] 20まで
        [give-tens] 50まで
        [match-to-3] 3まで
        [match-to-6] 5〜6
        [match-covered] 隠れても
        [glance-to-2] 2まで
        [glance-to-3] 3まで
        [glance-to-5] 5まで
        [glance-to-10] 10まで
        [compare-two-dishes] 2つで
        [compare-far-apart] 3つで
        [compare-to-6] 近い数
        [compare-the-same] 同じ
        [compare-to-10] 10まで
        [compare-to-20] 20まで
        [compare-to-99] 99まで
        [count-to-3] 3まで
        [count-to-6] 6まで
        [count-to-10] 10まで
        [count-to-20] 20まで
        [count-tens] 99まで
        [numeral-to-3] 3まで
        [numeral-to-5] 5まで
        [numeral-to-10] 10まで
        [numeral-to-20] 20まで
        [numeral-to-99] 99まで
        [share-to-4] 4まで
        [share-to-10] 10まで
        [share-left-over] 余り
        [share-among-more] 3〜4人
        [change-by-one] 1ずつ
        [change-to-5] 5まで
        [change-to-10] 10まで
        [change-make-ten] 10を作る
        [change-to-20] 20まで
        [hiding-to-4] 4まで
        [hiding-five] 5まで
        [hiding-to-10] 10まで
        [hiding-to-20] 20まで
        [track-next] 次の数
        [track-ordinals] 何番目
        [track-to-10] 10まで
        [track-to-20] 20まで
        [track-to-99] 99まで
    }

## Curricula

curriculum-england = イングランド（就学前の到達目標）
curriculum-england-place =
    { $skill ->
       *[glance] Number：5までの数を数えずに把握する
        [count] Number：10までの数の理解
        [give] Number：10までの数の理解
        [compare] Numerical Patterns：10までの量の比較
        [change] Number：5までの数の合成とひき算、同じ数どうしの和
        [hiding] Number：数の構成、5や10の合成
        [track] Numerical Patterns：20をこえて数を唱える
        [match] Numerical Patterns：2つの量が同じだと分かる
        [numeral] 独立した項目はありません。Numberの、10までの数の理解を支えます。
        [share] Numerical Patterns：偶数と奇数、等しく分ける
    }
curriculum-us = アメリカ（コモン・コア）
curriculum-us-place =
    { $skill ->
       *[glance] 独立した項目はありません。K.CC.B.4、K.OA.A.3の素地になります。
        [count] K.CC.B.4、K.CC.B.5、1.NBT.B.2
        [give] K.CC.B.5、1.NBT.B.2
        [compare] K.CC.C.6、K.CC.C.7、1.NBT.B.3
        [change] K.OA.A.2、K.OA.A.5、1.OA.C.5
        [hiding] K.OA.A.3、K.OA.A.4
        [track] K.CC.A.2、1.NBT.A.1
        [match] K.CC.B.4、K.CC.C.6
        [numeral] K.CC.A.3、1.NBT.A.1（読むことのみ）
        [share] この年齢の項目はありません。2.OA.C.3の素地になります。
    }
curriculum-japan = 日本（学習指導要領・第1学年）
curriculum-japan-place =
    { $skill ->
       *[glance] 独立した項目はありません。A(1)の、数のまとまりに着目する見方の素地になります。
        [count] A(1)ア(イ) 個数を数える、(オ) 2位数の表し方
        [give] A(1)ア(イ) 個数を表す、(キ) 十を単位としてみる
        [compare] A(1)ア(ア) 対応させて個数を比べる、(ウ) 数の大小
        [change] A(2)ア(ア) 加法と減法の意味、(ウ) 1位数の計算
        [hiding] A(1)ア(エ) 数をほかの数の和や差としてみる
        [track] A(1)ア(ウ) 数の系列、数直線
        [match] A(1)ア(ア) ものとものとを対応させる
        [numeral] A(1)ア(イ) 個数を表す（読むことのみ）
        [share] A(1)ア(ク) まとめて数える、等分する
    }

## Settings

settings-questions-title = かずの問題
settings-questions = ゲーム中の問題の量
settings-questions-amount =
    { $amount ->
       *[few] 少なめ
        [some] ふつう
        [many] 多め
    }
settings-only-questions = かずのピクニック（問題だけの遊び）を表示する
settings-only-questions-about = 最初のページに3つ目の絵を表示します（1〜4人、約3分）。下でオンにした力を出題します。2つのゲームでは、その子に合う力をすべて出題します。
settings-no-skill = 出題する力を1つ以上オンにしてください。

## One child's skills

child-skills-title = 出題する力
child-skills-about = 2個、3個、4個、5個と取り出せるようになるにつれて、出題する力が増えます。6歳からは、はじめからすべて出題します。
child-skills-choice =
    { $choice ->
       *[usual] 育ちに合わせる
        [opened] いつも出題する
        [closed] 出題しない
    }
