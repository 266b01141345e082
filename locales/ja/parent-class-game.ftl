## The class game

class-game-title = クラスでゲーム
class-game-about = 1つのゲームをプロジェクターに映して、クラス全員で遊びます。一人ひとりの記録には何も残りません。
class-game-not-in-public = 展示用ではクラスでゲームを使えません。「キオスク」で「園・学校・家庭」を選んでください。
class-game-game = ゲーム
class-game-who = チームの分け方
class-game-teams = { $teams }チーム
class-game-robot = クラス対ロボット
class-game-level = 難しさ
class-game-aged = { $age }歳向け
class-game-language = 言語
class-game-skill = 問題の内容
class-game-every-skill = いろいろ
class-game-short-about = にわとりのゲームはフライパン6枚になります。ねこのゲームは、お皿がいっぱいになるか、先生が終えるまで続きます。
class-game-start = この画面で始める
class-game-how = 進め方
class-game-tablets = 各チームは、前の画面でも、チームのタブレットでも操作できます。登録済みのタブレットでチームの動物をタッチするか、前の画面のコードを読み取ります。
class-game-pace = 時間制限はありません。緑の矢印、Page Downキー、またはプレゼン用リモコンで1つずつ進みます。おはなしと遊び方の説明は、Page Upキーで戻れます。
class-game-leave = 始めると、大人用のページはロックされます。途中で終えるときやタブレットを追加するときは、おうちのボタンを長押しします。
