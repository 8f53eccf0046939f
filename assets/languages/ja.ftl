### Japanese, model-written.

## Title menu

continue = つづきから
continue-saved-run = セーブのつづきから
play = プレイ
quick-play = クイックプレイ
daily = デイリー
watch = 観戦
watch-heading = オートプレイを見る
scores = 記録
help = あそびかた
settings = 設定
quit = 終了
back = 戻る
menu = メニュー
streak = { $days }日連続
day = { $month }月{ $day }日

## Modes and rules

mode-classic = クラシック
mode-relaxed = のんびり
mode-wrap = ループ
mode-garden = ガーデン
mode-rush = ラッシュ
mode-arcade = アーケード
about-classic = 四方は壁、ヘビは1匹。速いほどエサが高得点に。
about-relaxed = ゆったりペース。でも、しっぽの先には気をつけて。
about-wrap = 広くて速くて壁がない。端から出ると反対側へ。
about-garden = 小さくてゆっくり。あせらず盤面を埋めよう。
about-rush = 食べるたびにスピードアップ。ブレーキはなし！
about-arcade = 小さくてにぎやか。虫が逃げる前につかまえよう。
custom = カスタム
about-custom = 広さも速さも端も自由。好きなしかけも混ぜられます。
shuffle = おまかせ
about-twists = ワープや霧、地雷などを混ぜて遊べます。
about-making-levels = 自分でステージを描いて、遊んで、共有しよう。
about-watch = オートプレイをのんびり眺めよう。
about-watching-custom = 自分のカスタム設定を、しかけごと観戦。
about-shuffle = モードはサイコロまかせ。
game-custom = カスタム { $size }
game-daily = デイリー { $date }
width = 幅
height = 高さ
speed = 速さ
brief-speed = 速さ{ $count }
edges = 端
edges-walls = 壁
edges-wrap = ループ
tail = しっぽを追うと
tail-free = セーフ
tail-solid = アウト
about-tail-free = しっぽの先のすぐ後ろを進んでも大丈夫。
about-tail-solid = しっぽの先のすぐ後ろを進むと衝突になります。
foods = エサ
brief-foods = エサ{ $count }個
brief-solid-tail = しっぽ追い禁止
help-rules =
    エサを食べて伸びよう。壁や自分にぶつからず、盤面を埋めたら勝ち。

    方向は3回まで先行入力できます。速さを1段上げるごとに、エサの得点が2点アップ。オートプレイの助けを借りると、記録には残りません。

## In play

steer-to-start = 方向入力で開始
steer = 移動
guide-food = エサ。食べると伸びて得点に。
guide-wall = 壁。よけて進もう。
guide-tunnel = トンネル。同じ番号どうしでつながっています。
guide-edge = 開いた端。出ると反対側から入ってきます。
guide-closing = パーティーでは、斜線の床がもうすぐ壁に。
guide-danger = 四角がふくらむ斜線の床には、もうすぐ攻撃が来ます。頭を入れないで。
help-creatures = 生きもの
lesson-bite = かむ
about-lesson-bite = 生きものの無防備な側へ進むと、かみつきます。
lesson-block = 防ぐ
about-lesson-block = 突進を体で受け止め、気絶している間にかみつこう。
lesson-coil = 囲む
about-lesson-coil = ぐるりと囲めば、どんな守りも通用しません。壁も使えます。
how-to-beat-beetle = ツノに注意。横か後ろからかみつこう。
how-to-beat-piglet = こちらを見ると突進してきます。横か後ろからかみつこう。
how-to-beat-boar = こちらを見ると突進してきます。防いでから、かみつくか、ぐるりと囲もう。
how-to-beat-crab = ハサミで体を切ってきます。後ろからかみつくか、ぐるりと囲もう。
how-to-beat-crow = エサを横取りします。ついばんでいる間にかみつこう。
how-to-beat-fox = 頭をねらって追ってきます。ぐるりと囲んで気絶させ、かみつくか、もう一度囲もう。
how-to-beat-hedgehog = 全身トゲだらけ。ぐるりと囲んで倒そう。
how-to-beat-mole = 印のマスはよけて、顔を出している間にかみつこう。
how-to-beat-rabbit = 無害ですが、逃げ足は一流。隅に追いこむか、ぐるりと囲もう。
how-to-beat-sleeper = 全身トゲだらけで、眠ったまま動きません。ぐるりと囲んで倒そう。
loop-round-creature = { $name }をぐるりと囲もう
loop-round-lantern = ランタンをぐるりと囲んで、明かりをともそう
in-puzzles = { $name }（パズルのみ）
help-bosses = ボス
help-board = 盤面のもの
help-keys = ルールと操作
help-mouse = マウスでは、行きたい方へスワイプするかクリックします。
faster-slower = 加速 / 減速
take-the-controls = 自分で操作する
best = ベスト { $score }
new-best = 新記録！
length-and-time = 長さ { $length }  ·  { $time }
split = エサ{ $foods }個：{ $lead }
split-ahead = { $seconds }秒リード
split-behind = { $seconds }秒遅れ
autopilot = オート
helped = ヒントあり
watched = 観戦
practice = 練習
preview = お試し
so-no-record = { $name }：このプレイは記録に残りません。
goal-to-go = { $goal }（あと{ $count }）
meter-score = スコア
meter-rival-hearts = ライバルのハート
meter-goal = 目標
meter-medal = 次のメダル
meter-combo = コンボ
meter-time = 残り時間
meter-speed = 速さ
meter-length = 長さ
paused = ポーズ
resume = 再開
save-and-leave = セーブして中断
end-question = ここでやめる？
end-yes = はい、やめる
end-no = いいえ、続ける

## Puzzles

moves = { $count }手
fewest-moves = 最短{ $count }手
puzzle-length = 長さ { $count }
puzzle-hint = ヒント
puzzle-thinking = 考え中…
puzzle-next-move = 次の一手：{ $name }
puzzle-moves-to-go = { $count ->
    [1] これでクリアです。
   *[other] クリアまであと{ $count }手。
    }
puzzle-undo-moves = { $count }手戻そう
puzzle-lost = ここからはクリアできません。
puzzle-no-hint = ヒントなし
puzzle-stuck = もう動けません
puzzle-solved = 解けた！
puzzle-in-fewest = 最短手数を達成！
puzzle-solving = 解き方を探しています…
puzzle-solvable = { $count }手で解けます。
puzzle-impossible = このパズルは解けません。
puzzle-too-large = 大きすぎて、自動では解けません。

## The result

headline-wall = 壁にぶつかった
headline-self = 自分をかんじゃった
headline-won = 盤面を埋めつくした！
headline-rival = ライバルに衝突
headline-time = タイムアップ
headline-poison = 毒にやられた
headline-mine = 地雷にやられた
headline-creature = 生きものにやられた
crash-into-beetle = カブトムシのツノにやられた
crash-into-piglet = ウリ坊にはねられた
crash-into-boar = イノシシのキバにやられた
crash-into-crab = カニのハサミにやられた
crash-into-fox = キツネにつかまった
crash-into-hedgehog = ハリネズミのトゲが刺さった
crash-into-mole = モグラに突き上げられた
crash-into-sleeper = ハリネズミのトゲが刺さった
headline-pit = 穴に落ちた
headline-lantern = ランタンにぶつかった
headline-hunter = キツネにつかまった
headline-boss = ボスにやられた
headline-quit = プレイを終了した
new-best-in = { $game }で新記録！
first-in = { $game }で初めてのスコア
past-best = ベストを{ $count }点更新
short-of-best = ベストまであと{ $count }点
rank-in = { $game }で第{ $rank }位
no-record = { $reason }：記録なし
play-again = もう一度
again = もう一度
try-phase-again = 第{ $count }段階から再挑戦
first-star-only = 取れる星は1つめだけ
boss-health-left = ボス：残り{ $count }%
from-the-start = はじめから
points-won = { $count }点

## Scores and replays

latest-runs = 最近のプレイ
top-ten = トップ10
game = ゲーム
no-runs = まだ記録がありません。あそぶとここに出ます。
bests = ベスト
unfinished = プレイ途中
free-place = この順位は空きです。
rank = 第{ $rank }位
ending-wall = 壁に衝突
ending-self = 自分に衝突
ending-won = 勝利
ending-rival = 相手に衝突
ending-time = 時間切れ
ending-poison = 毒
ending-mine = 地雷
ending-creature = 生きもの
ending-pit = 落下
ending-lantern = ランタン
ending-hunter = キツネ
ending-boss = ボス
ending-head-on = 正面衝突
ending-starved = 空腹
ending-hazard = 体力切れ
ending-quit = リタイア
not-cleared = 未クリア
not-solved = まだ解いていません
chart-this-run = このプレイの得点
chart-best = ベスト：{ $score }
chart-next-best = 自己2位：{ $score }
statistics = 統計
total-runs = 回数
total-time = プレイ時間
total-meals = 食べたエサ
total-longest = 最長のヘビ
total-wins = 勝利
total-streak = 連続日数
recent-scores = ベストと最近のプレイの得点（右端が最新）
recent-moves = ベストと最近の挑戦の手数（右端が最新）
replay = リプレイ
replay-false = 記録と不一致
replay-play = 再生
replay-again = もう一度見る
seeking = 移動中 { $percent }%
resuming = つづきを準備中
cancel = やめる
step = コマ
take-over = ここから自分で操作

## Settings

settings-basics = 基本
settings-screen = 画面
settings-playing = プレイ
on = オン
off = オフ
theme = テーマ
theme-with-scenery = 風景つき
theme-dark = ダーク
theme-light = ライト
theme-high-contrast = 高コントラスト
theme-lcd = 携帯の液晶
theme-console = コンソール
language = 言語
language-system = 自動
language-zh-cn = 简体中文
language-zh-tw = 繁體中文
language-ja = 日本語
effects-volume = 効果音の音量
music-volume = BGMの音量
window-size = 画面サイズ
interface-scale = UIの大きさ
frame-limit = フレーム上限
no-limit = 画面に合わせる
reduced-motion = 動きを減らす
rumble = パッドの振動
dead-zone = スティックの遊び
controls = キーとボタン
keyboard = キーボード
gamepad = パッド
reset-controls = 割り当てをすべてリセット
rebind-browsing = 枠を選び、割り当てたいものを押してください。
rebind-press-key = 「{ $action }」のキーを押してください。{ $seconds }秒待つと中止。
rebind-press-button = 「{ $action }」のパッドのボタンを押してください。{ $seconds }秒待つと中止。
rebind-swapped = 「{ $action }」で使用中だったので、入れ替えました。
rebind-refused = 「{ $action }」に必要です。先に別の割り当てを。
rebind-reset = キーとボタンをすべて初期設定に戻しました。
action-up = 上
action-down = 下
action-left = 左
action-right = 右
action-faster = 加速
action-slower = 減速
action-pause = ポーズ
action-end_run = リタイア
action-restart = やり直す
action-undo = 1手戻す
action-redo = 1手進める
action-hint = 道順を表示
action-autopilot = オート
action-confirm = 決定
action-back = 戻る
action-yes = はい
action-no = いいえ
action-mute = 消音
action-full_screen = 全画面

## Notices

notice-sound-on = 音：オン
notice-sound-off = 音：オフ
notice-help = オートプレイの助けを借りると記録に残りません。それでも使うなら、もう一度 { $key }。
notice-no-font = 中国語・日本語のフォントがないため、英語のまま表示します。DebianやUbuntuでは fonts-noto-cjk を入れてください。
notice-set-aside = { $file } が壊れていたため、{ $kept } として残しました。
notice-wrong-setting = 設定「{ $key }」は無視されます：{ $cause }
notice-wrong-line = settings.toml の{ $line }行目が読めないため、無視します：{ $text }
notice-recovered = 未保存の下書きを { $file } として「自作」に残しました。
notice-kept-both = { $file } がエディターの外で変更されたため、両方を残しました。編集した内容は { $kept } に保存しました。
notice-relay-off = 中継サーバーの設定が失われた可能性があるため、中継をオフにしました。使うには settings.toml で「relay」を設定してください。
notice-more = ほかに同様の問題が{ $count }件：{ $names }
notice-missing = { $file } が見つかりません。
notice-newer = { $file } は新しいバージョンのSnakeのものなので、変更しません。
notice-cannot-save = セーブできません：{ $cause }。プレイは続けられます。
notice-cannot-open = { $file } を開けません：{ $cause }

## Accessibility

accessibility = ユーザー補助
more-time = 時間にゆとりを
fewer-buttons = 少ないボタンで
by-ear = 音をたよりに
assist-speed = ゲーム速度
step-on-key = 押したときだけ進む
grace = 衝突の前に待つ
steering = 操作方法
steering-four-ways = 4方向
steering-two-buttons = ボタン2つ
steering-one-button = ボタン1つ
scan-time = 選択の切り替え間隔
seconds = { $count }秒
decimal-mark = { "." }
sound-cues = 音の合図
mono = モノラル
about-assists = アシストありのプレイは専用の順位表に記録され、冒険の星ももらえます。
about-step-on-key = ヘビは止まって待ち、操作するたびに1歩進みます。
about-grace = ぶつかる直前にヘビが少し止まるので、その間に曲がれます。
about-scan-time = ボタン1つで遊ぶとき、次の選択肢に移るまでの時間です。
about-mono = 左右の耳に同じ音が聞こえます。
about-two-buttons = { $left } と { $right } で曲がります。メニューでは { $left } で次へ、{ $right } で決定。どちらかの長押しでポーズ／戻る。
about-one-button = { $key } で矢印の方へ曲がります。メニューではカーソルが自動で動き、{ $key } で決定。長押しでポーズ／戻る。
start-two-buttons = { $left } と { $right } で曲がる。長押しでポーズ。
start-one-button = { $key } で矢印の方へ。長押しでポーズ。
about-sound-cues = エサのある側から音がします。上なら高く、下なら低い音です。カチカチ鳴る側には衝突の危険があります。
with-assists = { $game }（アシストあり）
action-describe = 現在地を読む
position = 現在地：{ $column }列、{ $row }行。向き：{ $way }。前方の空き：{ $free }マス。スコア：{ $score }。
position-of-food = エサ：{ $where }。
position-of = { $what }：{ $where }。
position-facing = 向き：{ $way }。
position-more = ほかに{ $count }件。もう一度押すと読みます。
sight-threat = 攻撃が来るマス
sight-guarded = 守りの固い側
sight-open = 無防備な側
sight-pit = 穴
sight-ice = 氷
sight-quicksand = 流砂
sight-lantern = 消えているランタン
sight-soft-spot = かめる弱点
doing-burrowing = 地中にいます。
doing-open-to-coil = 囲めばダメージを与えられます。
doing-resting = 休憩中。
doing-charging = 突進中。
doing-flying = 飛行中。
doing-soon = { $what }まであと{ $count }歩。
will-turn = { $way }を向く
will-step = { $where }マス動く
will-charge = 突進
will-get-breath = 息切れ中。回復
will-recover = 気絶中で、どこからでもかめます。回復
will-strike = 攻撃
will-get-up = 起き上がる
will-snip = ハサミで切る
will-come-up = そこに顔を出す
will-steal = エサを横取りする
will-arrive = そこに現れる
left-to-clear = 残り：{ $things }。
left-creatures = 生きもの{ $count }匹
left-lanterns = ランタン{ $count }個
left-foods = エサ{ $count }個
cells-here = 現在地
cells-up = 上に{ $count }
cells-down = 下に{ $count }
cells-left = 左に{ $count }
cells-right = 右に{ $count }
pen-position = { $column }列、{ $row }行：{ $tile }
floor = 床

## Why something failed

cause-technical = 技術的な詳細：{ $detail }
cause-no-permission = 権限がありません
cause-disk-full = ディスクが満杯です
cause-read-only = ディスクが読み取り専用です
cause-locked = もう1つ起動中のSnakeが使っています
cause-not-utf8 = UTF-8以外です。UTF-8で保存してください
cause-not-a-file = 通常のファイルではありません
cause-misnamed = 名前の末尾を { $ending } にして、プレーンテキストで保存してください
cause-settings-name = 名前を settings.toml に変えてください
cause-too-large = 上限の{ $limit } MBを超えています
cause-not-valid = { $format } ファイルが不正です：{ $cause }
cause-other-format = "format" が別の種類のファイルを示しています
cause-wrong-steps = { $claimed }歩とありますが、中身は{ $held }歩です
cause-at = { $line }行{ $column }列：{ $cause }
cause-symbol = { $symbol } はステージに使えません。使えるのは #、空白、'.'、^、v、<、>、数字、*、L、~、%、生きものを表す英字です
cause-grid-size = 盤面が { $size } です。各辺は4～256マスにしてください
cause-no-start = スタートがありません。床に ^、v、<、> のどれかを置いてください
cause-lone-portal = トンネル{ $digit }の口がこの1つだけです。2つ必要です
cause-extra-portal = トンネル{ $digit }の3つ目の口です。口はちょうど2つ必要です
cause-walled-in = このスタートは壁に囲まれ、エサを置けません
cause-no-rivals = ライバルと競うステージにはスタートが2つ以上必要です
cause-board-size = 盤面が { $size } です。各辺は{ $low }～{ $high }マスにしてください
cause-foods = エサの数が{ $value }です。{ $low }～{ $high }個にしてください
cause-start-length = 最初の長さが{ $value }です。この盤面では{ $low }～{ $high }にしてください
cause-broken-snake = ヘビは床の上に切れ目なく置き、エサの場所を残してください
cause-pace = 1歩と速さ1段階は{ $low }～{ $high }ミリ秒にし、最初の速さは最速と最遅の間にしてください
cause-points = エサの得点が{ $value }です。{ $low }～{ $high }点にしてください
cause-twist-clash = しかけ { $twist } と { $other } は併用できません：{ $cause }
cause-solo-only = しかけ { $twist } はヘビ1匹専用です：{ $cause }
cause-too-many-snakes = このステージにヘビ{ $value }匹は入りません。最大{ $high }匹です
cause-not-the-level = 大きさ・端・ヘビはステージのものと同じにし、目標は1以上にしてください
cause-no-mirror-image = しかけ mirror には、逆さにしても同じ形で、2つ目のスタートを置ける盤面が必要です
cause-expedition = 遠征のランクは{ $low }～{ $high }で、ほかのルールは変更できません
cause-expedition-kit = 遠征のお守り、ワールド、生きもののどれかが足りないか、上限を超えています
cause-battle-size = 盤面が { $size } です。Battlesnake では各辺を{ $low }～{ $high }マスにしてください
cause-party = パーティーのルールが、ステージかヘビの数に合いません
cause-battle = Battlesnake のヘビは{ $low }～{ $high }匹、設定は範囲内にしてください。ほかのルールは変更できません
cause-key-after-grid = `key: value` の行は盤面より前に書きます
cause-no-such-key = 使えるキーは `name`、`goal`、`boss`、`length`、`pace`、`step`、`hearts`、`world`、`twists`、`seed`、`hint` だけです
cause-key-twice = `{ $key }` が重複しています
cause-goal = 目標はエサの数（1以上の整数）か `clear`、または `length 30`、`survive 60`、`outlast easy` の形で書きます
cause-length = 長さは1以上の整数です
cause-number-range = { $key } は{ $least }～{ $most }の整数にしてください
cause-tempo = pace に書けるのは、パズルにする `turns` だけです
cause-out-of-reach = 目標 `clear` に必要ですが、どのヘビもここまで行けません
cause-nothing-to-clear = 目標が `clear` なら、生きもの、ランタン、エサのどれかを置いてください
cause-too-many-creatures = 生きものは1ステージに{ $high }匹までです
cause-puzzle-keys = パズルはヘビ1匹、ボスとハートはなし、しかけは `coil` だけで、目標は `clear`、エサの数、長さのどれかです
cause-mirror-hearts = しかけ mirror は、ハートやボスと併用できません
cause-seed = シードは0以上の整数です
cause-boss = ボスは { $names } のどれかです
cause-boss-mark = ボスにはキー `boss` と、右と下が何もない床の `B` が1つ必要です
cause-world = ワールドは meadow、dunes、frost、night のどれかです
cause-twist = そのしかけはありません。一覧は `snake play --help` で
cause-long-line = { $key } は{ $longest }文字までです
cause-no-such-setting = その設定はありません
cause-not-between = { $value } は{ $low }～{ $high }の範囲外です
cause-wrong-type = 次のように書いてください：{ $example }
cause-bad-name = 名前は1行で{ $longest }文字までです
cause-bindings = 割り当ては{ $fewest }～{ $most }個です
cause-clash = 「{ $action }」と重複します
cause-themes = 使えるテーマは { $names } です
cause-theme-taken = 同じ名前のテーマがすでにあります
cause-theme-base = base は { $names } のどれかです

## Twists

twists = しかけ
twist-count = { $count ->
    [0] なし
   *[other] しかけ{ $count }個
    }
twist-bonus = おまけ
twist-portal = ワープ
twist-builder = 壁づくり
twist-poison = 毒キノコ
twist-runaway = 逃げ足
twist-flip = 反転
twist-fog = 霧
twist-shed = 脱皮
twist-zen = 禅
twist-blitz = 早食い
twist-order = 順番
twist-keys = カギ
twist-crates = 木箱
twist-shell = 殻
twist-mines = 地雷
twist-arrows = 矢印
twist-mirror = ミラー
twist-weave = すきま
twist-bridges = 橋
twist-hunter = ハンター
twist-magnet = 磁石
twist-combo = コンボ
twist-shears = ハサミ
twist-helmet = かぶと
twist-coil = 囲み
about-twist-bonus = エサ5個ごとに虫が登場。早くつかまえるほど高得点。
about-twist-portal = エサは2個1組。片方を食べると、もう片方から出ます。
about-twist-builder = エサ2個ごとに、どこかに壁ができます。
about-twist-poison = エサのそばに毒キノコ。食べると長さと得点が減ります。
about-twist-runaway = エサに足が生えた！ しかも気づかれています。
about-twist-flip = 食べるたびに頭としっぽが交代。
about-twist-fog = 見えるのは自分の光の中だけ。食べると明るく。
about-twist-shed = 食べるたびに抜けがらが残ります。消えるまでよけて。
about-twist-zen = 行き止まりでも、ミスにならず待ちます。
about-twist-blitz = 制限時間は60秒。エサ1個につき1秒プラス。
about-twist-order = エサに番号がつきます。小さい順に食べよう。
about-twist-keys = カギを拾うまで、エサは食べられません。
about-twist-crates = 木箱を印まで押すと、エサが食べられます。
about-twist-shell = エサは殻の開いた側からしかかじれません。
about-twist-mines = 食べると地雷が出現。そばを通ったら爆風から逃げよう。
about-twist-arrows = 曲がった場所に矢印が残り、踏むとその向きに曲がります。
about-twist-mirror = 鏡写しのヘビがもう1匹。2匹とも生き残ろう。
about-twist-weave = 体の節が1つおきにすきまになり、横切れます。
about-twist-bridges = 食べた場所に橋ができ、自分の体を横切れます。
about-twist-hunter = キツネがゆっくり頭を追ってきます。体で通せんぼ。
about-twist-magnet = 近くのエサが吸い寄せられます。
about-twist-combo = すばやく続けて食べると、得点が最大5倍に。
about-twist-shears = 自分をかんでも、しっぽとその分の得点を失うだけ。
about-twist-helmet = かぶとを拾うと、衝突に1回耐えられます。
about-twist-coil = エサをぐるりと囲むと、熟して得点が2倍に。
not-with = 「{ $twist }」と併用不可：{ $reason }。
not-in-party = パーティー不可：{ $reason }。
clash-portal-flip = ワープした頭が、すぐしっぽになります
clash-flip-shed = 新しい頭が抜けがらに突っこみます
clash-portal-order = 食べられないエサではワープできません
clash-portal-keys = { clash-portal-order }
clash-portal-crates = { clash-portal-order }
clash-portal-shell = { clash-portal-order }
clash-portal-mirror = ワープすると2匹がずれます
clash-builder-mirror = 壁の対称の位置のエサが食べられません
clash-flip-mirror = 片方のヘビだけが反転します
clash-arrows-mirror = 矢印で片方のヘビだけが曲がります
clash-mirror-helmet = かぶとで片方のヘビだけが曲がります
clash-runaway-magnet = エサは逃げながら近づけません
unfit-fog = 全員で1画面を使うため
unfit-zen = だれも負けないため
unfit-blitz = 迫る壁が時計代わりのため
unfit-mirror = 全員に分身が必要なため
no-mirror-image = 逆さにしても同じ形の盤面でのみ使えます。

## Levels

about-own-levels = ここで描くか、ステージのテキストファイルを画面にドロップ。
goal = 目標
level-cleared = ステージクリア！
next-level = 次のステージ
no-stars = 助けなしで勝つと、星と次のステージが手に入ります。
unnamed-level = ステージ
play-level = プレイ
edit = 編集
duplicate = 複製
delete = 削除
undo-delete = 削除したステージを元に戻す
new-level = 新規作成
new-level-name = マイステージ{ $number }

## The editor

tool = 道具
tool-wall = 壁
tool-floor = 消しゴム
tool-start = スタート
tool-tunnel = トンネル
tool-line = 直線
tool-fill = 塗り
tool-things = 配置
thing-food = エサ
thing-lantern = ランタン
thing-ice = 氷
thing-quicksand = 流砂
thing-boss = ボス
no-boss = なし
creature-beetle = カブトムシ
creature-boar = イノシシ
creature-piglet = ウリ坊
creature-crab = カニ
creature-crow = カラス
creature-fox = キツネ
creature-hedgehog = ハリネズミ
creature-mole = モグラ
creature-rabbit = ウサギ
creature-sleeper = ねぼすけ
undo = 戻す
redo = 進める
mirror = 対称
mirror-off = オフ
mirror-left-right = 左右
mirror-top-bottom = 上下
mirror-both = 両方
undo-redo = 戻す / 進める
level-name = 名前
how-to-name = 名前を入力。または → で文字を追加、↑ ↓ で変更、← で削除。
test-level = 試す
trial = テスト
back-to-editor = エディターに戻る
save = 保存
saved = 保存済
not-saved = 未保存
save-question = 変更を保存する？
discard = 保存しない
keep-editing = 編集を続ける
pen-move = 移動
pen-paint = 1マス描く
pen-down = 描き始め
pen-up = 描き終え
pen-done = 完了
warning-none = 左クリックで描き、右クリックで消し、Ctrl+Zで戻します。道具の上で { $key } を押しても描けます。
warning-no-start = スタートが必要です。道具の「スタート」で置こう。
warning-portal = トンネル{ $digit }の口はちょうど2つ必要。
warning-walled-in = 丸印のスタートは壁の中です。
warning-faces-wall = 丸印のスタートが壁向きです。もう一度描くと回ります。
warning-dead-end = 丸印のマスは行き止まり。エサが出るとワナに。
warning-wraps-into-wall = 丸印の切れ目は、反対側で壁にぶつかります。
warning-sealed-off = 点のついた床には入れず、エサも出ません。

## Party

party = パーティー
how-to-join = ボタンを押して参加
rename = 名前
too-few-starts = このステージはスタートが人数分ありません。
start-match = 試合開始
continue-match = 試合を続ける
new-match = 新しい試合
first-to = { $wins }本先取
one-round = 1本勝負
four-worlds = 4ワールド
way-last-snake = 生き残り
way-fruit-race = フルーツ争奪
way-together = 協力
about-way-last-snake = 個人かチームで、最後まで残ろう。
about-way-fruit-race = 2分間でいちばん集めたら勝ち。
about-way-together = ハートを共有し、ボス4体を倒そう。
tip-way-last-snake = 脱落しても大丈夫。カブトムシになって、じゃまをしよう。
tip-way-fruit-race = ほかのヘビをぐるりと囲むと、フルーツを奪えます。
tip-way-together = 倒れた仲間はタマゴに。ぐるりと囲んで、ふ化させよう。
teams = チーム
teams-none = 個人戦
teams-two = 太陽 対 月
teams-need-starts = スタートが4つあるステージ限定
team-sun = 太陽
team-moon = 月
change-team = チーム変更
add-rival = CPUを追加
add-ally = 味方を追加
swap-rival = 交代
remove-rival = 外す
hat = 帽子
strength = CPUの強さ
strength-easy = よわい
strength-normal = ふつう
strength-hard = つよい
strength-expert = 達人
party-level = ステージ
seat-person = { $number }P
rival-echo = コダマ
rival-echo-plays = トップのあとをついて回る
rival-zip = ビュン太
rival-zip-plays = フルーツには一番乗り
rival-loopy = クルリン
rival-loopy-plays = 何でもぐるぐる回りたがる
rival-duchess = マダム
rival-duchess-plays = 前を失礼、ごめんあそばせ
rival-old-moss = コケじい
rival-old-moss-plays = のんびり、いつも通せんぼ
rival-rattles = ガラッパチ
rival-rattles-plays = フルーツより頭をねらう
match-length = 先取本数
colour = 色
leave = 抜ける
add-keyboard-player = キーボードで1人追加
skip-round = 結果へスキップ
skipping-round = スキップ中…
out-by = { $name }に衝突
length-is = 長さ { $length }
unplugged = 未接続
rejoin = { $name }のパッドが外れました。つなぎ直すか、空いているパッドのボタンを押してください。
round = ラウンド{ $number }
walls-closing = 壁が迫ってくる！
out = 脱落
your-snake = あなた：{ $name }
team-mates-are-safe = 味方にぶつかっても平気です。
plays-for-sun = { $name }は太陽チーム
plays-for-moon = { $name }は月チーム
is-a-beetle = { $name }は脱落し、カブトムシを操作中
out-but-a-beetle = { $name }、カブトムシに変身！
how-to-be-a-beetle = フルーツをくすねて、ツノでヘビを押しのけよう。
beetle-caught = { $name }のカブトムシがつかまった！
beetle-comes-back = すぐに次が来ます。
wins-the-round = { $name }がラウンド勝利
wins-the-match = { $name }の優勝！
winning-team-sun = 太陽チーム
winning-team-moon = 月チーム
round-drawn = 引き分け
round-abandoned = ラウンド中止
next-round = 次のラウンド
rematch = 再戦

## Awards

awards = 表彰式
standings = 順位
award-second = 2位：{ $reason }
award-giant-slayer = 大金星
award-giant-slayer-for = ボスに{ $count }回命中
award-hatcher = 肝っ玉母さん
award-hatcher-for = 仲間を{ $count }回復活させた
award-thief = 怪盗
award-thief-for = フルーツを{ $count }個奪った
award-hunter = 仕事人
award-hunter-for = { $count }回KO
award-glutton = うわばみ
award-glutton-for = フルーツ{ $count }個
award-slayer = 退治屋
award-slayer-for = 生きものを{ $count }匹撃破
award-pest = おじゃま虫
award-pest-for = { $count }個つまみ食い
award-coiler = ハグ魔
award-coiler-for = { $count }回囲んだ
award-daredevil = 命知らず
award-daredevil-for = 間一髪が{ $count }回
award-longest = ひとり長蛇の列
award-longest-for = 長さ{ $count }まで成長
award-collector = お守りマニア
award-collector-for = お守り{ $count }個
award-survivor = ご長寿
award-survivor-for = { $count }秒生きのびた
award-comeback = 七転び八起き
award-comeback-for = { $count }回復活
award-bonk = ゴツン！
award-bonk-for = { $count }回衝突
award-twister = 蛇行運転
award-twister-for = { $count }回曲がった
award-explorer = さすらい人
award-explorer-for = { $count }マス踏破
award-straight-arrow = 直球勝負
award-straight-arrow-for = { $count ->
    [0] 一度も曲がらず
   *[other] 曲がったのは{ $count }回だけ
    }
award-good-sport = がんばったで賞
award-good-sport-for = { $count }ラウンド出場

## Fruit race

race-goal = 一番集めたら勝ち！ 囲めば奪える。
race-fruit = { $count }個
race-leader = { $name }がトップ
race-neck-and-neck = 互角
race-theft = { $thief }が{ $victim }から横取り！
race-returning = { $name }がまもなく復活
race-rush = フィーバー！
race-last-seconds = ラストスパート
race-tie = 同点！ リードしたら勝ち
race-time-up = そこまで！
race-charm-magnet = フルーツを引き寄せる
race-charm-helmet = 衝突に1回耐える
race-charm-lasso = 2方向を囲むだけで奪える
race-charm-frost = 近づいて相手を凍らせよう
race-charm-spit = 相手をねらおう

## Together

waves-then-boss = 生きものの群れが{ $count }波、そのあとは{ $name }！
wave-of = 第{ $number }波 / 全{ $all }波
seconds-to-win = 残り{ $count }秒
shared-coil-shout = 合体ワザ！
an-egg = タマゴ
is-an-egg = { $name }はタマゴになっています。
how-to-hatch = タマゴを囲めば{ $name }が復活し、ハートも戻ります。タマゴは転がって動けます！
hatch-or-lose = もうハートがない！ 急いでタマゴを囲み、{ $name }を復活させよう！
team-out-of-hearts = ハートがなくなった
team-out-of-time = 時間切れ
team-wins-the-match = ボス4体をすべて倒した！
team-worlds-won = クリアしたワールド：{ $count } / { $all }
next-world = 次のワールド
try-world-again = このワールドに再挑戦

## Online

host = ネットで募集
join = ネットで参加
host-heading = パーティーを開く
same-network = 同じLAN
about-same-network = 同じLANにいる友だちの一覧に表示されます。LANの外とは通信しません。
internet = インターネット
about-public-relay = 友だちに招待状を送ります。irohの開発元の公開中継サーバーを使います。サーバーにアドレスは見えますが、ゲーム内容は見えません。
about-own-relay = 友だちに招待状を送ります。中継サーバー { $relay } を使います。サーバーにアドレスは見えますが、ゲーム内容は見えません。
about-no-relay = 中継サーバーが必要ですが、設定かコマンドラインでオフになっています。
join-heading = パーティーに参加
paste-invitation = 招待状を貼り付け
only-watch = 観戦のみ
games-nearby = このLANのゲーム
no-games-nearby = まだありません
game-of-host = ホスト：{ $name }
about-joining-relay = この招待状は中継サーバー { $relay } を使います。サーバーにアドレスは見えますが、ゲーム内容は見えません。ホストにもアドレスが見えます。
join-through-relay = 中継サーバー経由で参加
already-in-party = 先に今のパーティーを抜けてください。
invitation-missing = 招待状が見つかりません。招待状は { $prefix } で始まります。
invitation-cut-short = 招待状が途中で切れています。最後はピリオドのはずです。
invitation-damaged = 招待状が途中で変わっています。コピーし直してください。
invitation-too-long = 招待状にしては長すぎます。
online-party = ネット対戦
opening-party = パーティーを準備中
connecting = ホストを検索中
waiting-to-be-let-in = ホストの許可を待っています
reconnecting = ホストの応答がありません。再接続中です。
host-starts-match = 試合はホストが始めます。
i-am-ready = 準備OK
wait-for-me = ちょっと待って
is-ready = 準備OK
is-not-ready = 準備中
guests-ready = { $all }人中{ $count }人が準備OK
all-ready = 全員準備OK
room-for-friend = 友だち募集中
only-room-for = ヘビは{ $count }匹までなので、ほかの人は観戦します。
copy-invitation = 招待状をコピー
waiting-for-friends = 友だちを待っています。「{ $party }」から「{ $join }」を選んでもらいましょう。
no-name = 名なし
your-name = あなたの名前
wants-to-join = 参加希望
asks-to-join = { $name }が参加を希望中。
let-in = 許可
refuse = 断る
remove = 外す
the-host = ホスト
coil-shout = ギュッ！
you = 自分
watching = 観戦中
away = 不在
you-are-watching = 観戦しています。
host-stalled = ホストのゲームから動きが届いていません。
stand-in = 操作するまで、ライバルが代わりに動かします。
leave-party = パーティーを退出
leave-question = パーティーを退出？
about-leaving-host = ラウンドの途中です。退出すると、パーティーは解散になります。
about-leaving-guest = ラウンドの途中です。退出しても、ほかの人は続けます。
waiting-for-host = ホストを待っています
party-is-over = パーティー終了
dropped = { $name }が切断されました。{ $reason }
reason-version = Snakeのバージョンがホストは { $host }、ゲストは { $guest } です。同じものが必要です。
reason-uninvited = このゲームには招待状のある人だけが入れます。
reason-refused = ホストに参加を断られました。
reason-removed = ホストにパーティーから外されました。
reason-replaced = このゲームのコピーが、あなたの代わりに参加しました。
reason-full = 満員です。
reason-left = パーティーを抜けました。
reason-host-left = ホストが退出しました。
reason-finished = 全ラウンドが終わりました。
reason-bad-message = 通信内容を読み取れませんでした。
reason-too-large = 通信内容が大きすぎます。
reason-too-fast = 通信の頻度が高すぎます。
reason-foreign-snake = ほかの人のヘビへの操作が送られました。
reason-disagreement = マシンの間で盤面が一致しません。
reason-bad-rules = ホストのルールではあそべません：{ $cause }
reason-lost = ホストとの接続が切れました。
reason-unreachable = ホストにつながりません。パーティーが終わったか、ホストのLAN限定かもしれません。
reason-no-relay = 中継サーバーにつながりません。接続を確かめるか、「同じLAN」で開いてください。
reason-no-network = ネットワークを使えません：{ $cause }
replays-kept = { $cause }リプレイは「記録」にあります。

## Battlesnake

turn = ターン{ $number }
game-of = ゲーム { $number } / { $all }
milliseconds = { $count } ms
wins-the-game = { $name }の勝ち
game-abandoned = ゲーム中止
game-over = ゲーム終了
next-game = 次のゲーム
fault-late = 遅延
fault-down = 不通
fault-bad-status = エラー
fault-too-large = 容量超過
fault-bad-reply = 無効

## The built-in levels

level-01 = 中庭
level-02 = 噴水
level-03 = 四本の柱
level-04 = 神殿
level-05 = ハート
level-06 = 四つの部屋
level-07 = 勝手口
level-08 = 砂時計
level-09 = まっぷたつ
level-10 = 島めぐり
level-11 = 段々畑
level-12 = 抜け穴
level-13 = めがね
level-14 = ちょうちょ
level-15 = 大金庫
level-16 = 回転木馬
level-17 = リフト
level-18 = 風車
level-19 = お城
level-20 = かたつむり
level-21 = 生け垣迷路
level-22 = たまねぎ
level-23 = 電子回路
level-24 = 大迷宮
level-25 = てんとう虫
level-26 = カシの木
level-27 = うさぎ
level-28 = 幸せの四つ葉
level-29 = サボテン畑
level-30 = オアシス
level-31 = 蜃気楼
level-32 = 大ピラミッド
level-33 = 8の字
level-34 = 雪だるま
level-35 = モミの森
level-36 = 雪の結晶
level-37 = ちょうちん
level-38 = ミミズク
level-39 = コウモリ
level-40 = 三つの月
level-41 = カブトムシ行進曲
level-42 = 起こさないで
level-43 = 猪突猛進
level-44 = 脱兎のごとく
level-45 = プレゼント包装
level-46 = 猪ボウリング
level-47 = ラッシュ時
level-48 = 王家の寝室
level-49 = イノシシ王
level-50 = 串だんご
level-51 = モグラたたき
level-52 = 渡れば落ちる橋
level-53 = カニの床屋
level-54 = 薄皮一枚
level-55 = 逃げるが勝ち
level-56 = 追いこみ
level-57 = 墓どろぼう
level-58 = 抜き足差し足
level-59 = サソリ
level-60 = 冷凍食品
level-61 = カーリング
level-62 = 環状線
level-63 = 氷上の舞
level-64 = 湖上の決闘
level-65 = ボブスレー
level-66 = 水鏡
level-67 = さくらんぼ渡り
level-68 = ながーいマフラー
level-69 = 氷の大蛇
level-70 = 洋ナシの小道
level-71 = 点灯夫
level-72 = 果樹園どろぼう
level-73 = 夢うつつ
level-74 = 化かし合い
level-75 = 待ったナシ
level-76 = ランタン祭り
level-77 = お先にどうぞ
level-78 = フクロウの門
level-79 = フクロウ
level-80 = ひるね2匹
level-81 = 二兎を追う
level-82 = ぴったり
level-83 = 小さいほう
level-84 = ながら食い
level-85 = 牧羊犬
level-86 = Uターン
level-87 = 離さないで
level-88 = 足元にご注意
level-89 = 裏口
level-90 = あっちとこっち
level-91 = 長すぎたヘビ
level-92 = 足場が肝心
level-93 = 片道切符
level-94 = 紙一重
level-95 = お取り寄せ
level-96 = マタドール
level-97 = イノシシお見合い
level-98 = 相席
level-99 = ラストオーダー
level-100 = かかし
level-101 = キツネよ、もう一度
level-102 = 地球ひとまわり
level-103 = 真夜中のごちそう
hint-01 = 押した方向に進みます。フルーツはおいしい。壁はおいしくないので、手前で曲がろう。
hint-02 = 噴水のまわりは、のんびりお散歩を。右に3回曲がれば、左に曲がったのと同じこと。
hint-03 = 柱は4本、支える屋根はなし。じゃまをするのが仕事なので、通る道は早めに決めよう。
hint-04 = お参りは、柱のまわりを時計回りに。柱にぶつかった者は、入り口で生まれ変わります。
hint-05 = この恋人、べたべたされるのが大きらい。カーブとは距離を置き、まっすぐ会いに行こう。
hint-06 = どの部屋にいても、ごはんは別の部屋。ドアの前では早めに入力。2回分のターンを覚えます。
hint-07 = 「出ていってやる！」と飛び出せば、反対の戸口から「ただいま」。家出もひと苦労です。
hint-08 = 下の切れ目から落ちると、上から降ってきます。ひっくり返さなくていい砂時計です。
hint-09 = 壁の向こうへ行きたければ、壁に背を向けて、どこまでも進もう。
hint-10 = 昔の船乗りは間違っていました。世界の果ては、ただの近道。本当にこわいのは陸地です。
hint-11 = どの段も、進めば元の場所へ。この丘も同じで、どんどん下れば頂上に着きます。
hint-12 = 穴に入ると、同じ向きのまま、もう一方の穴から出てきます。ミミズの辞書に壁はありません。
hint-13 = めがね屋さんがブリッジをつけ忘れました。となりのレンズへは、ひとみを通ってどうぞ。
hint-14 = トンネルは同じ番号どうし。こちらの羽のはばたきが、あちらの羽の隅に届きます。
hint-15 = 分厚い壁に、扉はなし。完ぺきな金庫です。ただ、だれも床を点検しませんでした。
hint-16 = 扉をたどればぐるぐる一周。でも5番と6番は向かいへ直行です。途中下車も自由ですよ。
hint-17 = 3階建てにリフトが4基、ボタンはなし。乗る前に番号を確かめて。1基は直通です。
hint-18 = 風車のように、一日じゅう同じ向きに回ろう。風車と違って、切れ目やトンネルで遠出もできます。
hint-19 = トンネルは使用人の通用口。あなたほど長いお客さまは、どうぞ正門から。
hint-20 = かたつむりが遅刻するわけです。トンネルで真ん中へ行き、そこから外へほどいていこう。
hint-21 = 庭師は一角だけ描いて、あとは鏡で手抜き。一度迷えば、四つとも覚えられます。
hint-22 = 1枚ずつむいていくか、トンネルで芯まで行くか。どちらにしても、涙のご用意を。
hint-23 = 配線は幅1マス、Uターンは不可。あなたは通電中です。自分にさわればショートします。
hint-24 = 迷宮につきものといえば、勇者と怪物と長い糸。本日はあなたの一人三役です。
hint-25 = エサ5個ごとに虫が登場。目標の足しにはなりません。それでも追いかけるんでしょう？
hint-26 = ここでは長さがすべて。カシの木は300年かけました。ツタのように巻きついて、もっと手早く。
hint-27 = 時間切れまで無事なら勝ち、それがウサギ流。ちょっとかじっては、ジグザグに逃げよう。
hint-28 = 最後の1匹になろう。頭どうしなら長いほうの勝ち。幸運とは、だいたい食べた量のことです。
hint-29 = このエサは逃げますが、近づくと固まります。サボテンの熱い抱擁へ追いこもう。
hint-30 = 毒キノコを食べると、長さが3減ります。これを毒と呼ぶか、ダイエットと呼ぶか。
hint-31 = エサは2個1組で、片方はまぼろし。どちらをかじっても、気づけばもう片方の場所に。
hint-32 = 2回食べるごとに壁が1つ。ピラミッドはこうしてできました。楽をしたいなら外の道へ。
hint-33 = 食べると残る抜けがらは、消えるまで壁と同じ。過去がとけるまで、もう片方の輪をすべろう。
hint-34 = 食べるたびに頭としっぽが交代。来た道をよく見て。それがこれから行く道です。
hint-35 = 持ち時間は60秒、エサ1個で1秒追加。すてきな森ですが、トンネルで素通りしましょう。
hint-36 = 同じ雪の結晶はないのに、ライバル2匹はそろって食いしん坊。こちらは腹ペコで生き残ろう。
hint-37 = 食べないと光は弱まります。矢印を追って、ちょうちんに注意。だれも火を入れていません。
hint-38 = 晩ごはんが毒キノコの間を逃げ回ります。片目から入って、もう片方の目から先回り。
hint-39 = 食べれば抜けがらと壁が増えます。ここはコウモリ流で。片づけずに、トンネルから退散。
hint-40 = 月が三つ、前をよく見るライバルも3匹。目の前を横切って、月食だと言い張ろう。
hint-41 = 前はツノ、後ろはごちそう。行列は最後尾からいただこう。道はぐるりとつながっています。
hint-42 = トゲトゲでかめない？ 体でぐるりと輪を閉じよう。これが「囲み」。囲んだリンゴは完熟します。
hint-43 = イノシシの赤い道を横切り、体で受け止めよう。目を回している間に、かむか囲もう。
hint-44 = ウサギは隅で固まります。そこをかむか囲んで、リンゴもいただこう。生け垣に注意。
hint-45 = ハリネズミをリンゴ4個ごと囲めば、リンゴは完熟。先にかじると、中身が逃げ出します。
hint-46 = この短さでは防げません！ イノシシが生け垣や仲間にぶつかったらガブリ。リンゴも拾おう。
hint-47 = 草原一の交差点で、長さ24をめざそう。カブトムシはよけるか、後ろからガブリ。
hint-48 = まとめて囲めば、ねぼすけは全滅、中のイノシシは気絶。あとはイノシシを1匹ずつ、かむか囲もう。
hint-49 = 王冠が重くて、王様は急に止まれない。何かにぶつけてから、しっぽにガブリ。
hint-50 = トンネルを抜けても向きはそのまま。エサの列に沿って入れば、次の列に沿って出てきます。
hint-51 = モグラが顔を出すまで、赤い印には乗らないで。出てきたら、かむか囲もう。
hint-52 = 流砂はしっぽが抜けると沈み、じきに戻ります。一周する道を考えるか、回りながら待とう。
hint-53 = カニはしっぽをカットします。後ろからかむか、囲もう。切られた分は、フルーツ完食で元どおり。
hint-54 = 通った床はすべて沈み、なかなか戻りません。次のフルーツへの道は残しておこう。
hint-55 = 戦わなくて大丈夫。ごちそうはいちばん奥です。イノシシが襲うのは、さっきいた場所だけ。
hint-56 = 群れを行き止まりに追いこみ、入り口を横切ってふさごう。壁と合わせれば、囲みの完成です。
hint-57 = 宝物庫の入り口は、通ると沈む流砂。フルーツを囲んで完熟させ、食べたらトンネルで脱出。
hint-58 = 食べるたびに地雷が1つ。近づいて火がついたら、頭を赤いマスの外へ。しっぽは平気です。
hint-59 = 行き先は読まれています。ならば別の場所へ。毒針が地面に刺さったら、すかさずガブリ。
hint-60 = 氷の上では、だれも曲がれません。岸でフルーツの列にねらいを定めたら、あとは滑るだけ。
hint-61 = イノシシは氷の上で止まれません。前を横切り、ぶつかったらかむか囲もう。さくらんぼもどうぞ。
hint-62 = この車線に終点はありません。かわしたイノシシは、一周してまた来ます。右見て、左見て。
hint-63 = うろつくハリネズミを囲もう。氷の上で押しても曲がるのは雪に出てから。演技は大きく。
hint-64 = 氷の上で曲がれないのはライバルも同じ。岸に上がる場所で、寝そべって待とう。
hint-65 = 早めに入力！ 氷の上で押せば、次のカーブで曲がります。さくらんぼは囲んで完熟させ、完食しよう。
hint-66 = 水に映るあなたは上下さかさま。そちらも衝突は厳禁です。遠いフルーツは取ってもらおう。
hint-67 = 曲がれるのは、さくらんぼがなる雪の上だけ。早めに押しておけば、そこで曲がります。
hint-68 = 2匹とも長さ100まで伸びます。広いほうを体で仕切って、ライバルが行き場をなくすのを待とう。
hint-69 = あなたより長いのが、ご自慢のようです。疲れたところで、後ろから短くしてあげよう。
hint-70 = 食べた分だけ明るくなります。洋ナシをたどってごちそうへ。取りこぼしても振り返らないで。
hint-71 = ランタンは囲むとともります。まとめて囲んでもOK。ひとつともせば、次への道が見えます。
hint-72 = カラスが洋ナシを狙っています。ついばんでいる間にかみついて、1個でも多く守ろう。
hint-73 = 今夜はぶつかっても止まるだけ。ゆっくり全部食べよう。自分を閉じこめないようにね。
hint-74 = キツネは囲んで気絶させてからガブリ。キツネの洋ナシをいただき、ランタンを両方ともそう。
hint-75 = 今夜は洋ナシまで逃げ出します。食べる前に囲めば完熟して、価値は2倍。
hint-76 = まずは洋ナシを食べて伸びよう。それから、ランタンをひとかたまりずつ大きく囲んでともそう。
hint-77 = キツネはいちばん近い頭を追います。キツネの相手はライバルに任せ、ライバルの相手はそのあとで。
hint-78 = 光のもとの洋ナシを、カラスが盗みます。カラスとキツネを倒し、ランタンを全部囲もう。
hint-79 = あの目は暗やみ専用です。ランタンを3つともして、空から落ちてきたものにかみつこう。
hint-80 = あなたが動くまで、何も動きません。ねぼすけを1匹ずつ囲もう。半分は生け垣がやってくれます。
hint-81 = 二兎を追う者は一兎をも得ず。追わずに、庭に線を1本。せまい側の負けです。
hint-82 = この庭はあなたにぴったり。向きを変える場所さえあれば。食べると、もっときつくなります。
hint-83 = ねぼすけが4匹。1匹ずつふとんをかける余裕はありません。もっと大きく考えよう。
hint-84 = 飲みこむ間、しっぽは行儀よく待っています。ついでに何か押さえていてもらおう。
hint-85 = よい牧羊犬は群れを食べません。どこに立つとよいか、そっと提案するだけです。
hint-86 = 思い直すには、せますぎる部屋です。地下はもう調べましたか？
hint-87 = 砂が沈むのは、あなたが離れてから。でも、離れなきゃいけないなんて、だれが言いました？
hint-88 = あのイノシシ、いい所で止まってくれません。ちょうどいい場所に何かあればなあ。
hint-89 = 隅のカニは、どこから見てもハサミ。狩る側は自分だと、思わせておこう。
hint-90 = この仕事には長さが足りず、体もひとつきり。と、今までは思っていたでしょう？
hint-91 = この部屋に、あなたは長すぎます。ところでお隣さんは、切れ者だと評判です。
hint-92 = ごはんは3つ、川の上では曲がれません。踏み出す前に、向こう岸をよく見よう。
hint-93 = あの池から帰ってきた者はいません。あんなにいい場所にあるのに、残念です。
hint-94 = 同じ岸に2匹が寝ています。床を数えよう。どちらが内側かは、たった1マスで決まります。
hint-95 = イノシシは取りに行けないので、取り寄せましょう。受け取り用に、やわらかいものを。
hint-96 = 姿を見せたら、ひらりとよけよう。モミの木は、あなたより打たれ強いので。
hint-97 = まだ面識のないイノシシが2頭。片方の背中を、ちょっと押してあげましょう。
hint-98 = 食料庫は2つ、どちらも入れば出られません。おまけに、相席のお客までいます。
hint-99 = モグラはすぐ引っこみます。とはいえ、あわてて食べると損をしますよ。
hint-100 = フルーツは最後のお楽しみ。でも、おなかは今すいています。カラスは頭のそばには降りません。
hint-101 = キツネの説得は一度では済みません。しかもこの森には、長話のできる場所がわずかです。
hint-102 = ランタンのひとつには、この森に収まらないほど大きな輪が必要です。でも、世界はせまいもの。
hint-103 = あのランタンには、あと1食分の長さが足りません。でも、ここにエサはなし。本当に？
arena-01 = 大草原
arena-02 = 巨石の輪
arena-03 = 四方の風
arena-04 = 星の門

## The Journey

journey = 冒険
locked = 未開放
about-locked = 手前の2ステージのどちらかをクリアすると開きます。
locked-until = 「{ $name }」クリアで開放。
map-world = ワールド
path-main = 本道
path-puzzles = パズルの小道
path-old-road = 旧街道
about-old-road = 生きもののいない、昔ながらのヘビゲーム。
fork-up = 上：{ $name }
fork-down = 下：{ $name }
new-path = NEW!
stars-to-go = 星あと{ $count }個
charms-to-open = 勝てば遠征にお守り追加：
charms-opened = 遠征に追加済み：
world-finished = { $name }をクリア！
all-levels-open = 全ステージ開放
goal-boss = ボスを倒す：{ $name }
goal-clear = 盤面を一掃する
goal-foods = { $count }個食べる
goal-length = 長さ{ $count }まで伸びる
goal-survive = { $count }秒生きのびる
goal-outlast = ライバル{ $count }匹に勝ち残る
star-for-win = クリア
feat-win = クリアする
feat-solve = 解く
feat-least-steps = { $count }歩以上進む
feat-most-steps = { $count }歩以内でクリア
feat-least-moves = { $count }手以上かける
feat-most-moves = { $count }手以内で解く
feat-least-turns = { $count }回曲がる
feat-most-turns = { $count ->
    [0] 曲がらない
   *[other] 曲がるのは{ $count }回まで
    }
feat-least-left-turns = ヘビから見て{ $count }回左折
feat-most-left-turns = { $count ->
    [0] ヘビから見て左折しない
   *[other] ヘビから見て左折{ $count }回まで
    }
feat-least-right-turns = ヘビから見て{ $count }回右折
feat-most-right-turns = { $count ->
    [0] ヘビから見て右折しない
   *[other] ヘビから見て右折{ $count }回まで
    }
feat-least-meals = エサを{ $count }個食べる
feat-most-meals = { $count ->
    [0] 何も食べない
   *[other] エサは{ $count }個まで
    }
feat-least-ripe-meals = エサを{ $count }個囲んで食べる
feat-most-ripe-meals = { $count ->
    [0] 囲んだエサを食べない
   *[other] 囲んだエサを食べるのは{ $count }個まで
    }
feat-least-length = 長さ{ $count }以上でクリア
feat-most-length = 長さ{ $count }以下でクリア
feat-least-coils = { $count ->
    [1] 何かを囲む
   *[other] 何かを{ $count }回囲む
    }
feat-most-coils = { $count ->
    [0] 何も囲まない
   *[other] 囲むのは{ $count }回まで
    }
feat-least-best-coil = { $count ->
    [1] 何かを囲む
   *[other] 一度に{ $count }つ囲む
    }
feat-most-best-coil = { $count ->
    [0] 何も囲まない
    [1] 1つずつ囲む
   *[other] 囲むのは一度に{ $count }つまで
    }
feat-least-bitten = かんで{ $count }匹倒す
feat-most-bitten = { $count ->
    [0] かんで倒さない
   *[other] かむのは{ $count }匹まで
    }
feat-least-squeezed = 囲んで{ $count }匹倒す
feat-most-squeezed = { $count ->
    [0] 囲んで倒さない
   *[other] 囲んで倒すのは{ $count }匹まで
    }
feat-least-best-streak = { $count ->
    [1] 1匹倒す
   *[other] 立て続けに{ $count }匹倒す
    }
feat-most-best-streak = { $count ->
    [0] 1匹も倒さない
    [1] 立て続けに倒さない
   *[other] 連続撃破は{ $count }匹まで
    }
feat-least-charges = { $count }回突進させる
feat-most-charges = { $count ->
    [0] 突進させない
   *[other] 突進は{ $count }回まで
    }
feat-least-blocks = 突進を{ $count }回防ぐ
feat-most-blocks = { $count ->
    [0] 突進を体で防がない
   *[other] 防ぐのは{ $count }回まで
    }
feat-least-snips = { $count }回切られる
feat-most-snips = { $count ->
    [0] 一度も切られない
   *[other] 切られるのは{ $count }回まで
    }
feat-least-thefts = エサを{ $count }個盗ませる
feat-most-thefts = { $count ->
    [0] エサを盗ませない
   *[other] 盗まれるのは{ $count }個まで
    }
feat-least-ice = 氷の上を{ $count }歩滑る
feat-most-ice = { $count ->
    [0] 氷に乗らない
   *[other] 氷の上は{ $count }歩まで
    }
feat-least-quicksand = 流砂を{ $count }歩進む
feat-most-quicksand = { $count ->
    [0] 流砂に乗らない
   *[other] 流砂の上は{ $count }歩まで
    }
feat-least-tunnels = トンネルを{ $count }回通る
feat-most-tunnels = { $count ->
    [0] トンネルを通らない
   *[other] トンネルは{ $count }回まで
    }
feat-least-rivals-stopped = { $count }匹を通せんぼ
feat-most-rivals-stopped = { $count ->
    [0] 通せんぼしない
   *[other] 通せんぼは{ $count }匹まで
    }
feat-least-hearts-lost = ハートを{ $count }つ失って勝つ
feat-most-hearts-lost = { $count ->
    [0] ハートを失わない
   *[other] 失うハートは{ $count }つまで
    }
star-earned = 獲得した星：{ $name }
star-to-earn = 未獲得の星：{ $name }
star-earned-before = 獲得済み
feat-met = 達成：{ $name }
feat-lost = 今回は失敗：{ $name }
feat-short = { $count } / { $all }
feat-over = { $count }オーバー
feat-needs-whole-level = はじめからの挑戦のみ
star-missed = 逃した星：{ $name }
hud-steps = { $count }歩
short-of-clear = 一掃まで残り{ $count }
short-of-foods = 目標までエサあと{ $count }個
short-of-length = 目標の長さまであと{ $count }
short-of-survive = 目標まであと{ $count }秒
short-of-outlast = ライバルはあと{ $count }匹
the-end = 旅の終わり
ending-heading = ただいま
ending-story = 草原、砂丘、雪原、そして夜をこえて。ながーいヘビに、朝日がのぼります。
credits-game = コード、絵、音楽、ステージは、このゲームのために作られました。
credits-made-with = Rust、Bevy、egui、resvgで制作。書体はInter Project AuthorsのInter。
credits-thanks = あそんでくれてありがとう。

## A level's details

own-levels = 自作
no-levels = 自作ステージはまだありません。
level-details = 名前・目標など
goal-kind-none = 盤面を埋める
goal-kind-clear = 一掃
goal-kind-foods = 食べる
goal-kind-length = 伸びる
goal-kind-survive = 耐える
goal-kind-outlast = 勝ち残る
goal-amount-foods = エサ
goal-amount-length = 長さ
goal-amount-survive = 秒数
world = ワールド
world-meadow = 草原
world-dunes = 砂丘
world-frost = 雪原
world-night = 夜
seed = エサのシード
seed-none = ランダム
level-hint = ヒント
level-puzzle = パズル
level-length = 最初の長さ
level-length-usual = 標準
warning-out-of-reach = 丸印のものにヘビがたどり着けないため、クリアできません。
warning-nothing-to-clear = 一掃するものがありません。「配置」で生きもの、ランタン、エサのどれかを置こう。
warning-puzzle = パズルの目標は「一掃」「食べる」「伸びる」、しかけは「囲み」だけです。
warning-too-many-creatures = 生きものが多すぎます。最大{ $count }匹です。
warning-too-long = 床の広さに対してヘビが長すぎます。長さは{ $count }までです。
warning-unplayable = 目標としかけが合いません。「勝ち残る」にはスタートが2つ必要で、併用できないしかけもあります。

## The daily challenge

no-points-yet = まだ得点なし
not-played = 未プレイ
best-today = 今日のベスト：{ $score }
next-daily = 次回まで{ $hours }時間{ $minutes }分
calendar = メダル
medal-played = 参加
medal-bronze = 銅メダル
medal-silver = 銀メダル
medal-gold = 金メダル
short-of-medal = { $medal }まであと{ $count }点
month = { $year }年{ $month }月
weekday = { $day ->
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
   *[7] 日
    }
chat-heading = Snake デイリー { $date }（{ $twists }）
chat-result = { $score }点 · 長さ { $length } · { $time }
chat-game = Snake：{ $name }
chat-win = { $steps }でクリア
chat-length = { $result } · 長さ { $length }
chat-dare = この記録、超えられる？

## Racing

race-it = 競走する
race-ahead = { $count }リード
race-behind = { $count }遅れ
race-level = 互角
race-drawn = ゴーストと引き分け
race-won = ゴーストに勝った
race-lost = ゴーストの勝ち
race-won-steps = { $count }歩差でゴーストに勝った
race-lost-steps = { $count }歩差でゴーストの勝ち
race-won-points = { $count }点差でゴーストに勝った
race-lost-points = { $count }点差でゴーストの勝ち
friend-race-drawn = { $name }と引き分け
friend-race-won = { $name }に勝った
friend-race-lost = { $name }の勝ち
friend-race-won-steps = { $count }歩差で{ $name }に勝った
friend-race-lost-steps = { $count }歩差で{ $name }の勝ち
friend-race-won-moves = { $count }手差で{ $name }に勝った
friend-race-lost-moves = { $count }手差で{ $name }の勝ち
friend-race-won-points = { $count }点差で{ $name }に勝った
friend-race-lost-points = { $count }点差で{ $name }の勝ち
friend-race-unfinished = { $name }に勝つには、まずクリア
challenge-won = あなたの勝ち！
send-it-back = 挑戦状を返す
send-back = 送り返す
to-beat = { $name }を超えろ：{ $result }

## Challenges

friends = 友だち
a-friend = 友だち
your-friend = 友だち
you-in-table = あなた
home-made-level = { $name }（自作）
challenges-you = { $name }からの挑戦状！
your-own-run = あなた自身のプレイ
false-challenge = つじつまが合いません
had-assists = アシストあり
your-best = 自己ベスト：{ $result }
no-best-yet = まだプレイしていません
beat-it = 挑む
opens-on = { $date }に開放
bring-back = 元に戻す
challenge-checking = プレイを再現して確認中
challenge-false-result = 操作を再現しましたが、書かれた結果になりません。何も保存していません。
challenge-false-daily = デイリーの記録とありますが、その日の盤面でのプレイではありません。何も保存していません。
challenge-kept = 確認済み。友だちの順位表に登録しました
challenge-removed = 友だちの順位表から外しました
challenge-own = コードを友だちに送るか、自分と競走しよう
challenge-helped = 登録なし：オートプレイを使っています
challenge-part-of-fight = 登録なし：戦いの一部だけです
challenge-other-rules = 登録なし：ルールが異なります
challenge-too-early = 登録なし：世界のどこもまだその日ではありません
challenge-outdone = 確認済み。順位表には、本人のもっと良い記録を残します
challenge-table-full = 登録なし：同等以上の友だちが10人います
about-race = 同じ盤面で、相手のゴーストと競走します。
about-race-from-editor = 先にエディターを閉じてください。友だちの順位表は「記録」にあります。
about-expedition-race = 自分が開放したお守りで、相手のゴーストと競走します。
about-secret-daily = あなたのデイリーとして記録されます。初回は相手のゴーストが見えません。
about-secret-puzzle = 自分で解くまで、相手の手順は見られません。
about-past-daily = 過ぎた日のデイリーです。競走はできますが、メダルはもらえません。
about-coming-daily = こちらではまだその日ではないので、盤面は秘密です。
about-preview = まだ開放していません。お試しはできますが、記録には残りません。
about-watch-only = 旧形式の遠征なので、競走はできません。

## Sharing

share = 共有
about-pasting = 友だちはゲーム内でCtrl+Vを押して貼り付けると、コードを開けます。
about-signed-code = コードに入るのは、このプレイと名前、きせかえだけ。友だちはゲーム内でCtrl+Vを押して貼り付けます。
copy-code = コードをコピー
code-is-challenge = 友だちが挑戦を受けるのに必要です
words-only = コードなし
copy-for-chat = チャット用に結果をコピー
save-file = ファイルに保存
show-file = フォルダーで表示
paste-code = コード貼付
notice-leave-to-paste = 今のプレイを抜けてから、もう一度貼り付けてください。
notice-copied = コピー済
notice-file-is = 保存先：{ $file }
notice-not-saved = 保存していません。ファイルが未選択か、この環境にファイル選択画面がありません。
notice-level-kept = このステージを「自作」に追加しました。
code-missing = クリップボードにコードがありません。コードの先頭は SNAKE1:
code-newer = 新しいバージョンのSnakeのコードです。
code-cut-short = コードが途中で切れています。最後はピリオドのはずです。
code-damaged = コードが途中で変わっています。コピーし直してください。
code-too-long = コードの上限（100,000バイト）を超えています。ファイルで送ってください。
code-invalid = このコードはあそべません：{ $cause }

## The wardrobe

wardrobe = きせかえ
skins = スキン
hats = 帽子
fruits = フルーツ
achievements = 実績
about-wardrobe = 星や実績で種類が増えます。変わるのは見た目だけ。
achievements-earned = { $count } / { $all } 達成
achievement-count = { $count } / { $all } 達成。オートを使ったプレイは対象外。
worn = 着用中
unlock-stars = 冒険で星を{ $count }個集めよう。
next-reward = 次：{ $name }
try-for = 狙い目：{ $name }
unlocked = 入手：{ $name }
earned = 実績：{ $name }
put-it-on = 身につける
another-reward = ほかも見る
original-skin = いつもの柄
skin-mint = ミント柄
skin-tiger = トラ柄
skin-coral = サンゴ柄
skin-sky = 青空柄
skin-candy = キャンディ柄
skin-gold = 黄金柄
skin-lime = ライム柄
skin-ladybird = てんとう虫柄
skin-ember = 残り火柄
skin-midnight = 真夜中柄
skin-ghost = おばけ柄
skin-aurora = オーロラ柄
hat-none = 帽子なし
hat-cap = 野球帽
hat-straw = 麦わら帽子
hat-beanie = ニット帽
hat-pirate = 海賊帽
hat-top = 紳士帽
hat-flower = お花
hat-party = 三角帽子
hat-chef = コック帽
hat-wizard = 魔法の帽子
hat-crown = 王冠
fruit-local = ご当地の実
fruit-orange = オレンジ
fruit-strawberry = イチゴ
fruit-melon = スイカ
fruit-banana = バナナ
fruit-grapes = ブドウ
fruit-peach = モモ

## Achievements

achievement-first-bite = はじめの一口
how-first-bite = 生きものの無防備な側にかみつく。
achievement-first-block = どすこい
how-first-block = 生きものの突進を体で止める。
achievement-first-coil = まるくおさめる
how-first-coil = 何かを体でぐるりと囲む。
achievement-double-coil = 一石二鳥
how-double-coil = 一度の囲みで生きものを{ $count }匹しめつける。
achievement-big-squeeze = 一網打尽
how-big-squeeze = 一度に{ $count }個のものを囲む。
achievement-hat-trick = 三連撃
how-hat-trick = 生きものを立て続けに{ $count }匹倒す。
achievement-big-bite = 食欲旺盛
how-big-bite = 1プレイで生きものを{ $count }匹かんで倒す。
achievement-brick-wall = 鉄壁
how-brick-wall = 1プレイで突進を{ $count }回、体で止める。
achievement-ripe-fruit = 今が食べごろ
how-ripe-fruit = エサを囲んで完熟させ、1プレイで{ $count }個食べる。
achievement-skater = 銀盤
how-skater = 1プレイで氷の上を{ $count }歩滑る。
achievement-lamplighter = ともしび係
how-lamplighter = 1プレイでランタンを{ $count }個ともす。
achievement-first-puzzle = 閃き
how-first-puzzle = 冒険のパズルを1つ解く。
achievement-puzzler = パズル王
how-puzzler = 冒険のパズル全{ $count }問を解く。
achievement-three-stars = 三つ星
how-three-stars = 1つのステージで星を3つとも集める。
achievement-star-gazer = 満天の星
how-star-gazer = 1つのワールドの本道で、星を{ $count }個すべて集める。
achievement-boar-king = 下剋上
how-boar-king = 草原の最後で、イノシシ王を倒す。
achievement-scorpion = 毒気を抜く
how-scorpion = 砂丘の最後で、サソリを倒す。
achievement-ice-serpent = 雪どけ
how-ice-serpent = 雪原の最後で、氷の大蛇を倒す。
achievement-owl = 消灯時間
how-owl = 夜の最後で、フクロウを倒す。
achievement-zigzag = ジグザグ
how-zigzag = { $count }歩続けて、左右交互に曲がる。
achievement-left-only = 左きき
how-left-only = 右に曲がらずにエサを{ $count }個食べる。
achievement-never-up = ずっと下り坂
how-never-up = 一度も上に進まずにエサを{ $count }個食べる。
achievement-few-turns = まっすぐ一筋
how-few-turns = 最初の12回のターンまでにエサを{ $count }個食べる。
achievement-beeline = 一直線
how-beeline = 外壁だけの盤面で、{ $count }個続けて最短ルートでエサを食べる。
achievement-close-shave = 間一髪
how-close-shave = 1プレイで{ $count }回、自分の体をぎりぎりでかわす。
achievement-ouroboros = ウロボロス
how-ouroboros = 長さ8以上で、しっぽのすぐ後ろを{ $count }歩進み続ける。
achievement-lasso = 投げなわ
how-lasso = エサのまわりの{ $count }マスをすべて体で囲む。
achievement-four-corners = 四隅めぐり
how-four-corners = 壁のあるモードで、長さ15以上で、食事と食事の間に四隅をすべて回る。
achievement-globetrotter = 世界一周
how-globetrotter = 食事と食事の間に、四辺すべてから外へ出る。
achievement-fasting = 断食
how-fasting = 長さ30以上で、何も食べずに{ $count }歩進む。
achievement-lawnmower = 芝刈り機
how-lawnmower = 1プレイでモードの盤面の全マスを通る。
achievement-full-house = 満員御礼
how-full-house = エサ3個以下で、8×8以上の盤面を埋める。
achievement-top-speed = 全速前進
how-top-speed = クラシックの最高速でエサを{ $count }個食べる。
achievement-rush-hour = 暴走特急
how-rush-hour = ラッシュでエサを{ $count }個食べて最高速にする。
achievement-green-fingers = 園芸名人
how-green-fingers = ガーデンの3分の1を埋める。
achievement-bug-catcher = 虫とり名人
how-bug-catcher = 1匹も逃さず、虫を{ $count }匹続けてつかまえる。
achievement-vegetarian = ベジタリアン
how-vegetarian = 虫が出ても1匹も食べずに、エサを{ $count }個食べる。
achievement-iron-stomach = 鉄の胃袋
how-iron-stomach = 1プレイで毒キノコを{ $count }個食べて生きのびる。
achievement-night-owl = 夜ふかし
how-night-owl = 霧の中でエサを{ $count }個食べる。
achievement-photo-finish = すべりこみ
how-photo-finish = 「早食い」の残り2秒以内に食べる。
achievement-cocktail = よくばり
how-cocktail = しかけ4個を同時に使い、エサを{ $count }個食べる。
achievement-tunnel-rat = もぐら
how-tunnel-rat = 食事と食事の間に、別々のトンネルを{ $count }本通る。
achievement-homemade = 手づくり
how-homemade = 自分か友だちのステージを、エサ{ $count }個以上でクリアする。
achievement-last-of-six = 6匹の頂点
how-last-of-six = 6匹のラウンドに1Pで勝つ。
achievement-pacifist = 腹ペコ勝者
how-pacifist = 何も食べずに、2匹以上を相手に勝ち残る。
achievement-roadblock = 通せんぼ
how-roadblock = 1ラウンドで{ $count }匹を自分に衝突させる。
achievement-gold-day = 黄金の一日
how-gold-day = デイリーで金メダルをとる。
achievement-ghost-buster = おばけ退治
how-ghost-buster = 100点以上のゴーストに勝つ。
achievement-journeys-end = 冒険の果て
how-journeys-end = 冒険の最終ステージをクリアする。
achievement-giant-slayer = 大物食い
how-giant-slayer = 遠征のボスを、そのステージでハートを失わずに倒す。
achievement-explorer = 探検家
how-explorer = 遠征をクリアする。
achievement-unscathed = 無傷の生還
how-unscathed = ハートを失わずに遠征をクリアする。
achievement-summit = 登頂
how-summit = 最高ランクの遠征をクリアする。

## Expedition

expedition = 遠征
game-expedition = 遠征 ランク{ $rank }
game-card-expedition = カード遠征 ランク{ $rank }
about-charm-expedition = 4つのワールドを戦い抜こう。戦うたびに、自動で働くお守りが手に入ります。長さもハートもお守りも持ち越し。
set-out = 出発
difficulty = 難易度
rank-of = ランク { $rank } / { $all }
about-easiest-rank = いちばんやさしいランク。クリアで次のランクを開放。
about-hardship-2 = 生きものが手ごわくなります。
about-hardship-3 = 生きものが手ごわく、ヘビも速くなります。
about-hardship-4 = ランク3に加え、群れが大きくなります。
about-hardship-5 = ランク4に加え、値段が上がり、休憩の回復も減ります。
about-hardship-6 = ランク5に加え、ハートが1つ減ります。
rank-locked = ランク{ $rank }のクリアで開放。
rank-opened = ランク{ $rank }開放！
stage = ステージ { $stage } / { $all }
first-stage = ぶつかるとハートが1つ減りますが、食べた数はそのままです。
cards-held = ごほうび：{ $gifts }。代償：{ $prices }。
hearts = 残りハート：{ $count }
stage-cleared = ステージ{ $stage }クリア
take-a-card = 1枚選ぼう。ごほうびには代償つき。
price = 代償：{ $name }
your-cards = 手持ちのカード
expedition-won = 遠征クリア！
boss-scorpion = サソリ
boss-owl = フクロウ
boss-boar-king = イノシシ王
boss-ice-serpent = 氷の大蛇
health-of-boss = ボスの体力：{ $count }%
not-here = 効かない！
phase-and-advice = 第{ $number }段階：{ $advice }
advice-boar-king-1 = 激突させて、しっぽにかみつけ！
advice-boar-king-2 = 岩とウリ坊に注意。しっぽをかめ！
advice-boar-king-3 = もう体でしか止まらない。止めて囲め！
advice-scorpion-1 = 突きをかわし、刺さった毒針をかめ！
advice-scorpion-2 = ハサミに体を近づけず、毒針をかめ！
advice-scorpion-3 = もぐった！ 砂山が止まったら囲め！
advice-ice-serpent-1 = 疲れるまで逃げて、しっぽをかめ！
advice-ice-serpent-2 = 氷の上では曲がれない。しっぽをかめ！
advice-ice-serpent-3 = 輪の外へ逃げて、しっぽをかめ！
advice-owl-1 = ランタンを3つ囲み、落ちたらかめ！
advice-owl-2 = 明かりが消される。急いで3つともせ！
advice-owl-3 = もう光は効かない。降りたら囲め！
advice-bite = かわしてスキを待ち、ピンクの所をかめ！
advice-coil = かわしてスキを待ち、囲め！
advice-either = かわしてスキを待ち、かむか囲め！
about-scorpion = サソリは上から下へ、次に横へなぎ払います。斜線に頭を入れないで。
about-owl = フクロウはあなた、端、あなた、中央の順に急降下します。斜線をよけよう。
perk-heart = 大ハート
perk-snail = のろのろ
perk-feast = ごちそう
perk-diet = 腹八分目
perk-shortcut = 近道
perk-gates = 開門
perk-gardener = 庭師
perk-gold = 黄金の実
perk-flawless = ノーミス
perk-snack = おやつ
perk-rhythm = リズム
about-perk-heart = ハートが1つ増え、上限もアップ。
about-perk-snail = ヘビが少し遅くなります。
about-perk-feast = 盤面のエサが1個増えます。
about-perk-diet = 2回食べるごとにしか伸びません。
about-perk-shortcut = 各ステージの必要なエサが4個減ります。
about-perk-gates = 外壁が開き、端がループします。
about-perk-gardener = 内側の壁の大半がなくなります。
about-perk-gold = エサの得点が1.5倍になり、ハートの回復も早まります。
about-perk-flawless = ぶつからずにクリアすると100点プラス。
about-perk-snack = 虫1匹を目標のエサ2個分に数えます。
about-perk-rhythm = コンボ中のエサを目標の2個分に数えます。

## An expedition's stage

stage-name = { $world } { $number }：{ $kind }
beat-waves = 生きものの群れを{ $count }波倒そう。
beat-hard-waves = 手ごわい群れを{ $count }波倒そう。
beat-the-boss = ボスを倒そう。お守りが効くのは、スキを見せた間だけ。
first-fight = 横か後ろからかみつくか、ぐるりと囲もう。
stage-twist = { $name }：{ $about }
waves-left = 残り{ $count }波
last-wave = 最終波
wave-comes = 第{ $count }波！
last-wave-comes = 最終波！
fight-won = クリア！
hud-bead = { $name }、レベル{ $level }

## The camp

stop-fight = 戦闘
stop-hard = 強敵
stop-odd = 秘境
stop-shop = お店
stop-rest = 休憩
stop-boss = ボス
about-stop-fight = 生きものを倒して、お守りを1つ選ぼう。
about-stop-hard = 敵は手ごわいぶん、コインが多く、希少なお守りも出やすい。
about-stop-odd = しかけつきで戦えば、ごほうびアップ。
about-stop-shop = コインでお守りの購入や強化、ハートの回復ができます。
about-stop-rest = 回復するか、体を短くできます。
about-stop-boss = 勝てばコインとハートをもらって、この先へ。
place-on-route = { $world }、地点 { $stop } / { $all }
coins = コイン：{ $count }
camp-fork = 道を選ぼう
camp-charms = お守りを選ぼう
camp-swap = 1つ手放そう
camp-keep-all = 全部残す
camp-reroll = 再抽選
camp-pass = パス
camp-pays = もらえるコイン：{ $count }
camp-price = 必要なコイン：{ $count }
camp-take = 決定
camp-go = 進む
camp-buy = 買う
camp-too-dear = コイン不足
camp-exchange = 交換
camp-choose-one = カードを選ぼう
camp-give-up = { $name }を手放す
camp-raise = { $name }を強化
camp-leads-to = この先：{ $name }
camp-cheapest = { $count }コインから
about-shop-too-dear = 今は何も買えません。最安でも{ $count }コインです。
camp-needs-swap = 交換が必要
camp-length = 長さ { $name }
camp-goes = 外す
camp-upgrade = 強化
about-camp-upgrade = 身につけたお守りを1つ選んで強化します。
camp-polish = お守り磨き
about-camp-polish = この遠征の間、全ダメージ+{ $count }%。
camp-sold-out = 売り切れ
about-camp-sold-out = 買えるお守りはもうありません。
camp-mend = 回復
about-camp-mend = ハートが{ $count }つ回復します。
camp-new-heart = ハート追加
about-camp-new-heart = ハートが満タンなので、1つ増えます。
camp-slim = 脱皮
about-camp-slim = 長さが{ $count }減ります。小回りはききますが、囲める輪も小さくなります。
camp-leave = 先へ進む
about-camp-leave = もう元気いっぱいです。
camp-odd = 挑んでみる？
camp-prize = 勝てばお守り{ $count }個
camp-decline = しかけなしで戦う
about-camp-decline = いつもの戦闘で、いつものごほうび。

## Starting snakes

snake-after-this-run = セーブ中の遠征が終わると、このヘビを選べます。
new-snake = 新しいヘビ：{ $name }
snake-garden = アオダイショウ
about-snake-garden = 何でもこなす万能型。ハートは{ $hearts }つ。
snake-viper = マムシ
about-snake-viper = 速くて短く、かむ力が強い。ハートは{ $hearts }つ。「牙弾」を持って出発。
snake-rattler = ガラガラ
about-snake-rattler = しっぽを鳴らし、近くの敵を気絶させます。「トゲ」を持って出発。
snake-python = 錦蛇
about-snake-python = 遅くて長く、しめる力が強い。成長も早め。「衝撃波」を持って出発。
snake-hognose = シシバナ
about-snake-hognose = ハートは{ $hearts }つだけですが、{ $every }回食べると1つ回復。「雷」を持って出発。

## Charms

charms = お守り
new-charm = 新しいお守り：{ $name }
for-expedition = 遠征に登場
to-open-it = 未開放：{ $name }
open-by-fights = 遠征の戦闘に{ $count }回勝とう（現在{ $done }回）。
open-by-bosses = { $count ->
    [1] 遠征でボスを倒そう。
   *[other] 遠征でボスを{ $count }体倒そう（現在{ $done }体）。
    }
open-by-kills = 遠征で生きものを{ $count }匹倒そう（現在{ $done }匹）。
open-by-bites = 遠征で{ $count }回かみつこう（現在{ $done }回）。
open-by-squeezes = 遠征で生きものを{ $count }匹囲もう（現在{ $done }匹）。
open-by-meals = 遠征で{ $count }回食べよう（現在{ $done }回）。
open-by-journey = または、冒険で{ $name }を倒そう。
charm-is-new = NEW
charm-brings-bonus = 特典！
charm-level = Lv.{ $name }
bonus-to-come = { $count }個で：{ $bonus }
deeds = お守りの活躍
deeds-damage = ダメージ
deeds-kills = 撃破
deeds-of-bonus = { $family }{ $count }個の特典
deeds-of-bites = かむ
deeds-of-coils = 囲む
grew-stronger = 強さが{ $count }倍になった
did-nothing = 出番なし
did-poison = 毒を{ $count }回与えた
did-chill = { $count }匹を遅くした
did-daze = { $count }匹を気絶させた
did-crack = 守りを{ $count }回割った
did-pull = { $count }匹を引き寄せた
did-bolt = { $count }発撃った
did-thorns = イバラを{ $count }本残した
did-embers = 炎を{ $count }個残した
did-skin = { $count }回脱皮した
did-sprout = 種を{ $count }個まいた
did-food = エサを{ $count }個出した
did-attract = エサを{ $count }回寄せた
did-coins = コインを{ $count }枚出した
did-heal = ハートを{ $count }個回復
did-guard = かぶとを{ $count }個入手
did-rage = { $count }回暴れた
did-fire-all = お守りを{ $count }回発動
about-family-fang = 頭で戦う
about-family-scale = 体で戦う
about-family-coil = 囲んで戦う
about-family-feast = 食べて戦う
rarity-common = 通常
rarity-rare = 希少
rarity-epic = 伝説
family-fang = キバ
about-fang-2 = かみつきのダメージ+{ $bite }。
about-fang-4 = 敵を倒すと全お守りが発動。
family-scale = ウロコ
about-scale-2 = 体に触れた敵に{ $damage }ダメージ。
about-scale-4 = 防ぐと周囲に{ $damage }ダメージ。
family-coil = 囲み
about-coil-2 = 囲みのダメージ+{ $squeeze }。
about-coil-4 = 囲みが2回ヒット。
family-feast = グルメ
about-feast-2 = エサが増える。
about-feast-4 = { $every }食に1回は黄金のエサになり、小さな敵を一掃。
charm-spit = 牙弾
effect-of-spit = 前方に弾を吐いて{ $damage }ダメージ。かみつき扱い。
charm-cracker = 殻割り
effect-of-cracker = 目の前の敵の守りを割る。かむと{ $reach }マス内の守りも割り、{ $damage }ダメージ。
charm-sabre = 剣歯
effect-of-sabre = かみつきのダメージ+{ $bite }。近くの敵も斬って{ $damage }ダメージ。
charm-frenzy = 大暴れ
effect-of-frenzy = 立て続けに倒すたび、全ダメージ+{ $amount }%。
charm-venom = 猛毒
effect-of-venom = かんだ敵に毒。じわじわ{ $amount }ダメージずつ与え、周りにも広がる。
charm-glare = にらみ
effect-of-glare = { $every }歩ごとに前方の敵を気絶させ、{ $damage }ダメージ。
charm-leech = 吸血
effect-of-leech = { $every }匹倒すごとにハートが1つ回復。
charm-spines = トゲ
effect-of-spines = 体に触れた敵に{ $damage }ダメージ。
charm-helmet = かぶと
effect-of-helmet = { $every ->
    [1] 毎戦、衝突に1回耐えるかぶとを入手。
   *[other] { $every }戦に1回、衝突に1回耐えるかぶとを入手。
    }
charm-quills = 飛び針
effect-of-quills = 体から横へ針を最大{ $amount }本発射。1本{ $damage }ダメージ。
charm-moult = 空蝉
effect-of-moult = { $every }歩ごとに抜けがらを落とし、破裂で{ $damage }ダメージ。
charm-frost = 冷気
effect-of-frost = 体の近くの敵が遅くなり、受けるダメージ+{ $amount }。ボスには無効。
charm-whip = ムチ
effect-of-whip = しっぽで近くの敵を打ち、{ $damage }ダメージ。「トゲ」も発動。
charm-bulwark = とりで
effect-of-bulwark = 体を切られない。体で防いだ敵を気絶させ、{ $damage }ダメージ。
charm-lasso = 投げ縄
effect-of-lasso = 囲める広さ+{ $loop }マス、囲みのダメージ+{ $squeeze }。
charm-shock-wave = 衝撃波
effect-of-shock-wave = 囲むと、周囲{ $reach }マスにも{ $damage }ダメージ。
charm-thorns = イバラ
effect-of-thorns = 囲むとイバラを{ $amount }本残し、刺さった敵に{ $damage }ダメージ。
charm-curl = 旋回
effect-of-curl = { $damage ->
    [0] 同じ側に3回曲がると、{ $reach }マス内をすべて囲む。
   *[other] 同じ側に3回曲がると、{ $reach }マス内をすべて囲み、ダメージ+{ $damage }。
    }
charm-whirlpool = うず潮
effect-of-whirlpool = 囲むと{ $reach }マス内の敵を引き寄せて気絶させ、{ $damage }ダメージ。
charm-harvest = 収穫
effect-of-harvest = 囲みのダメージ+{ $damage3 }。エサとコインも落ちる。食事扱い。
charm-weave = すきま
effect-of-weave = 体のすきまを横切れる（囲み扱い）。全ダメージ+{ $might }%。
charm-thunder = 雷
effect-of-thunder = 食べるたび敵{ $amount }匹に雷を落とし、{ $damage }ダメージ。
charm-magnet = 磁石
effect-of-magnet = エサが増え、寄ってくる。食べると{ $reach2 }マス内の敵に{ $damage2 }ダメージと気絶。
charm-seeds = 種まき
effect-of-seeds = 食べると種を{ $amount }個まく。はじけて{ $damage }ダメージを与え、エサを残す。
charm-embers = 残り火
effect-of-embers = 食後、しっぽが炎の跡を残す。触れた敵に{ $damage }ダメージ。
charm-pepper = 唐辛子
effect-of-pepper = 食後、前方{ $reach }マスに火を吹く。ひと吹き{ $damage }ダメージ。
charm-glutton = 大食漢
effect-of-glutton = 長さ1につき、全ダメージ+{ $bulk }%。
charm-pips = 種弾
effect-of-pips = 食べるたび種がはじけ、周囲{ $reach }マスに{ $damage }ダメージ。
