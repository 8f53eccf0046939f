### Traditional Chinese, model-written.

## Title menu

continue = 繼續
continue-saved-run = 繼續已儲存的對局
play = 開始遊戲
quick-play = 快速遊戲
daily = 每日挑戰
watch = 觀看
watch-heading = 觀看自動駕駛
scores = 紀錄
help = 玩法
settings = 設定
quit = 離開
back = 返回
menu = 主選單
streak = 連續 { $days } 天
day = { $month }月{ $day }日

## Modes and rules

mode-classic = 經典
mode-relaxed = 休閒
mode-wrap = 穿越
mode-garden = 花園
mode-rush = 疾速
mode-arcade = 街機
about-classic = 四面圍牆，一條小蛇。速度越快，食物得分越高。
about-relaxed = 節奏舒緩，但別緊貼著自己的尾巴尖。
about-wrap = 場地大、速度快、沒有牆：從一邊出去，從對面回來。
about-garden = 又小又慢。不用著急，試著填滿整個場地。
about-rush = 每吃一口都會加速，而且沒有煞車。
about-arcade = 場地小，節奏快。趁小蟲沒跑掉，快抓住牠。
custom = 自訂遊戲
about-custom = 自選場地大小、速度和邊界，還能混搭各種花樣。
shuffle = 隨機
about-twists = 混搭傳送、迷霧、地雷等各種花樣。
about-making-levels = 繪製、遊玩並分享自己的關卡。
about-watch = 休息一下，交給自動駕駛。
about-watching-custom = 你的自訂遊戲，連同所選的花樣。
about-shuffle = 讓骰子來選一種模式。
game-custom = 自訂 { $size }
game-daily = { $date }挑戰
width = 寬度
height = 高度
speed = 速度
brief-speed = 速度 { $count }
edges = 邊界
edges-walls = 圍牆
edges-wrap = 可穿越
tail = 緊追尾巴
tail-free = 安全
tail-solid = 致命
about-tail-free = 可以緊跟在自己的尾巴尖後面。
about-tail-solid = 緊跟在自己的尾巴尖後面就算撞上。
foods = 食物數量
brief-foods = { $count } 個食物
brief-solid-tail = 不可緊追尾巴
help-rules =
    吃到食物就會變長，別撞到牆或自己。填滿場地即獲勝。

    連續的轉向最多會記住三個，可以提前按鍵。每加速一級，食物多得 2 分。用過自動駕駛或路線提示的一局不列入紀錄。

## In play

steer-to-start = 按方向鍵開始
steer = 轉向
guide-food = 食物：吃掉就會變長並得分。
guide-wall = 牆：請繞開。
guide-tunnel = 隧道：通往數字相同的另一端。
guide-edge = 開放的邊緣。從一邊出去，從另一邊回來。
guide-closing = 多人遊戲中，畫斜線的地面即將變成牆。
guide-danger = 方塊漸大的斜線處即將受到攻擊，別讓蛇頭留在上面。
help-creatures = 動物
lesson-bite = 咬
about-lesson-bite = 讓蛇頭朝動物沒有防備的那一面咬下去。
lesson-block = 擋
about-lesson-block = 用身體擋下衝撞，趁牠撞暈時咬下去。
lesson-coil = 纏
about-lesson-coil = 繞一圈把牠纏住，再硬的護甲也沒用。靠牆圍起來也算。
how-to-beat-beetle = 小心牠的角，從側面或背後咬。
how-to-beat-piglet = 一看到你就衝過來。從側面或背後咬。
how-to-beat-boar = 一看到你就衝過來。先擋下，再咬牠或繞一圈圍住牠。
how-to-beat-crab = 會剪斷你的身體。從背後咬，或是繞一圈圍住牠。
how-to-beat-crow = 會偷吃食物。趁牠啄食的時候咬。
how-to-beat-fox = 緊追著你的頭。繞一圈圍住，牠就會暈。接著咬牠，或是再圍一圈。
how-to-beat-hedgehog = 全身都是刺。繞一圈圍住牠。
how-to-beat-mole = 避開有標記的格子，趁牠探出頭時咬。
how-to-beat-rabbit = 不會傷人，但跑得很快。把牠逼到角落，或是繞一圈圍住牠。
how-to-beat-sleeper = 全身都是刺，一動也不動。繞一圈圍住牠。
loop-round-creature = 繞一圈圍住{ $name }
loop-round-lantern = 繞一圈圍住燈籠，就能點亮它
in-puzzles = { $name }（僅限謎題）
help-bosses = 首領
help-board = 棋盤上的東西
help-keys = 規則和按鍵
help-mouse = 用滑鼠時，朝想去的方向滑動或點擊。
faster-slower = 加速 / 減速
take-the-controls = 自己操控
best = 最高 { $score }
new-best = 新紀錄！
length-and-time = 長度 { $length }  ·  { $time }
split = 第 { $foods } 個食物：{ $lead }
split-ahead = 領先 { $seconds } 秒
split-behind = 落後 { $seconds } 秒
autopilot = 自動駕駛
helped = 有提示
watched = 觀戰
practice = 練習
preview = 試玩
so-no-record = { $name }：本局不列入紀錄。
goal-to-go = { $goal }（還差 { $count }）
meter-score = 得分
meter-rival-hearts = 對手的心
meter-goal = 目標
meter-medal = 下一面獎牌
meter-combo = 連擊
meter-time = 剩餘時間
meter-speed = 速度
meter-length = 長度
paused = 已暫停
resume = 繼續
save-and-leave = 儲存並離開
end-question = 結束本局？
end-yes = 是，結束
end-no = 不，繼續玩

## Puzzles

moves = { $count } 步
fewest-moves = 最少 { $count } 步
puzzle-length = 長度 { $count }
puzzle-hint = 提示
puzzle-thinking = 思考中…
puzzle-next-move = 下一步：往{ $name }
puzzle-moves-to-go = { $count ->
    [1] 走完這步就過關。
   *[other] 再走 { $count } 步就能過關。
    }
puzzle-undo-moves = 請復原 { $count } 步
puzzle-lost = 目前的局面已經無解。
puzzle-no-hint = 沒有提示
puzzle-stuck = 無路可走了
puzzle-solved = 解開了！
puzzle-in-fewest = 達成最少步數！
puzzle-solving = 正在尋找解法…
puzzle-solvable = { $count } 步就能解開。
puzzle-impossible = 這道謎題無解。
puzzle-too-large = 謎題太大，電腦算不出解法。

## The result

headline-wall = 撞到牆了
headline-self = 咬到自己了
headline-won = 填滿了整個場地！
headline-rival = 撞到對手了
headline-time = 時間到
headline-poison = 中毒了
headline-mine = 你被地雷炸到了
headline-creature = 你被動物攻擊了
crash-into-beetle = 你被獨角仙的角頂到了
crash-into-piglet = 你被小山豬撞翻了
crash-into-boar = 你被山豬的獠牙刺到了
crash-into-crab = 你被螃蟹夾到了
crash-into-fox = 你被狐狸抓住了
crash-into-hedgehog = 你被刺蝟刺到了
crash-into-mole = 你被鑽出來的地鼠撞翻了
crash-into-sleeper = 你被刺蝟刺到了
headline-pit = 掉進坑洞了
headline-lantern = 撞到燈籠了
headline-hunter = 你被狐狸抓住了
headline-boss = 你被首領擊中了
headline-quit = 本局已結束
new-best-in = { $game }新紀錄！
first-in = { $game }的首個成績
past-best = 比原紀錄多 { $count } 分
short-of-best = 離最高分還差 { $count } 分
rank-in = { $game }第 { $rank } 名
no-record = { $reason }：不列入紀錄
play-again = 再玩一局
again = 再玩一局
try-phase-again = 重打第 { $count } 階段
first-star-only = 只能獲得第一顆星
boss-health-left = 首領：剩餘 { $count }%
from-the-start = 從頭開始
points-won = { $count } 分

## Scores and replays

latest-runs = 最近的對局
top-ten = 前十名
game = 玩法
no-runs = 還沒有對局。玩一局就會顯示在這裡。
bests = 最佳成績
unfinished = 未完成
free-place = 虛位以待。
rank = 第 { $rank } 名
ending-wall = 撞牆
ending-self = 咬到自己
ending-won = 獲勝
ending-rival = 撞到對手
ending-time = 時間到
ending-poison = 中毒
ending-mine = 觸雷
ending-creature = 動物
ending-pit = 落坑
ending-lantern = 撞燈籠
ending-hunter = 被抓住
ending-boss = 被擊中
ending-head-on = 迎頭相撞
ending-starved = 餓死
ending-hazard = 體力耗盡
ending-quit = 中途結束
not-cleared = 尚未過關
not-solved = 尚未解開
chart-this-run = 本局得分
chart-best = 你的最高分：{ $score }
chart-next-best = 你的第二高分：{ $score }
statistics = 統計
total-runs = 總局數
total-time = 總時間
total-meals = 吃掉的食物
total-longest = 最大長度
total-wins = 獲勝次數
total-streak = 連續挑戰天數
recent-scores = 最佳和最近各局的得分，最新的在右邊
recent-moves = 最佳和最近各次嘗試的步數，最新的在右邊
replay = 重播
replay-false = 與紀錄不符
replay-play = 播放
replay-again = 重新播放
seeking = 正在跳轉 { $percent }%
resuming = 正在恢復進度
cancel = 取消
step = 步數
take-over = 從這裡接手

## Settings

settings-basics = 一般
settings-screen = 畫面
settings-playing = 遊戲
on = 開
off = 關
theme = 主題
theme-with-scenery = 完整場景
theme-dark = 深色
theme-light = 淺色
theme-high-contrast = 高對比
theme-lcd = 手機液晶螢幕
theme-console = 主控台
language = 語言 Language
language-system = 跟隨系統
language-zh-cn = 简体中文
language-zh-tw = 繁體中文
language-ja = 日語
effects-volume = 音效音量
music-volume = 音樂音量
window-size = 視窗大小
interface-scale = 介面縮放
frame-limit = 幀率上限
no-limit = 跟隨螢幕
reduced-motion = 減少動態效果
rumble = 手把震動
dead-zone = 搖桿死區
controls = 按鍵設定
keyboard = 鍵盤
gamepad = 手把
reset-controls = 還原預設按鍵
rebind-browsing = 選擇一個欄位，然後按下想用的鍵。
rebind-press-key = 請按下用於「{ $action }」的鍵，或等待 { $seconds } 秒取消。
rebind-press-button = 請按下用於「{ $action }」的手把按鈕，或等待 { $seconds } 秒取消。
rebind-swapped = 該鍵原本用於「{ $action }」，兩者已互換。
rebind-refused = 「{ $action }」正在使用該鍵，請先為它換一個。
rebind-reset = 所有按鍵已還原為預設值。
action-up = 上
action-down = 下
action-left = 左
action-right = 右
action-faster = 加速
action-slower = 減速
action-pause = 暫停
action-end_run = 結束本局
action-restart = 重新開始
action-undo = 復原一步
action-redo = 重做一步
action-hint = 路線提示
action-autopilot = 自動駕駛
action-confirm = 確認
action-back = 返回
action-yes = 是
action-no = 否
action-mute = 靜音
action-full_screen = 全螢幕

## Notices

notice-sound-on = 聲音已開啟
notice-sound-off = 已靜音
notice-help = 使用協助後，本局不計入紀錄。再按一次 { $key } 即可使用。
notice-no-font = 找不到中文或日文字型，所以遊戲仍使用英語。在 Debian 或 Ubuntu 上請安裝 fonts-noto-cjk。
notice-set-aside = { $file } 已損毀，已另存為 { $kept }。
notice-wrong-setting = 已忽略設定「{ $key }」：{ $cause }
notice-wrong-line = 無法讀取 settings.toml 的第 { $line } 行，已忽略：{ $text }
notice-recovered = 未儲存的關卡已存入你的關卡，檔名為 { $file }。
notice-kept-both = { $file } 已在編輯器之外被修改，因此兩個版本都已保留。你的版本已存為 { $kept }。
notice-relay-off = 你的中繼設定可能已遺失，因此中繼已關閉。如需使用，請在 settings.toml 中設定「relay」。
notice-more = 另有 { $count } 個同類問題：{ $names }
notice-missing = 找不到 { $file }。
notice-newer = { $file } 來自較新版本的遊戲，未作更動。
notice-cannot-save = 無法儲存：{ $cause }。你仍可繼續遊戲。
notice-cannot-open = 無法開啟 { $file }：{ $cause }

## Accessibility

accessibility = 無障礙
more-time = 更多時間
fewer-buttons = 更少按鍵
by-ear = 聽聲辨位
assist-speed = 遊戲速度
step-on-key = 按鍵才前進
grace = 撞上前稍等
steering = 操作方式
steering-four-ways = 四個方向
steering-two-buttons = 兩個按鍵
steering-one-button = 一個按鍵
scan-time = 每項停留時間
seconds = { $count } 秒
decimal-mark = { "." }
sound-cues = 聲音提示
mono = 單聲道
about-assists = 使用輔助的遊戲有獨立的排行榜，照樣能贏得旅程的星星。
about-step-on-key = 蛇會原地等待，每按一次方向才走一步。
about-grace = 快撞上時蛇會停一下，讓你還來得及轉向。
about-scan-time = 單鍵操作時，每個選項會等你這麼久。
about-mono = 左右耳聽到的聲音相同。
about-two-buttons = { $left } 和 { $right } 讓蛇轉彎。在選單裡，{ $left } 移到下一項，{ $right } 選擇。按住任一鍵可暫停或返回。
about-one-button = { $key } 讓蛇轉向箭頭。在選單裡焦點會自己移動，按 { $key } 選擇。按住可暫停或返回。
start-two-buttons = { $left } 和 { $right } 轉彎，按住暫停。
start-one-button = { $key } 轉向箭頭，按住暫停。
about-sound-cues = 食物的聲音從它所在的一側傳來：在上方時音高，在下方時音低。哪一側傳來滴答聲，哪一側就會撞上。
with-assists = { $game }（使用輔助）
action-describe = 報告位置
position = 你在第 { $column } 欄，第 { $row } 列。朝向：{ $way }。前方空格：{ $free }。得分：{ $score }。
position-of-food = 食物：{ $where }。
position-of = { $what }：{ $where }。
position-facing = 朝向：{ $way }。
position-more = 還有 { $count } 個，再按一次繼續。
sight-threat = 即將受到攻擊的格子
sight-guarded = 有防備的一面
sight-open = 沒有防備的一面
sight-pit = 坑洞
sight-ice = 冰面
sight-quicksand = 流沙
sight-lantern = 還沒點亮的燈籠
sight-soft-spot = 可咬的弱點
doing-burrowing = 正在地底下。
doing-open-to-coil = 圍住牠就能造成傷害。
doing-resting = 正在休息。
doing-charging = 正在衝撞。
doing-flying = 正在飛行。
doing-soon = { $what }，還有 { $count } 步。
will-turn = 即將轉向{ $way }方
will-step = 即將移動，{ $where }
will-charge = 即將衝撞
will-get-breath = 正在喘氣，即將恢復
will-recover = 暈眩中，每一面都能咬。即將清醒
will-strike = 即將攻擊
will-get-up = 即將起身
will-snip = 即將剪斷蛇身
will-come-up = 即將從那裡鑽出來
will-steal = 即將偷走食物
will-arrive = 即將在那裡出現
left-to-clear = 還剩下：{ $things }。
left-creatures = { $count } 隻動物
left-lanterns = { $count } 盞燈籠
left-foods = { $count } 個食物
cells-here = 就在這裡
cells-up = 向上 { $count } 格
cells-down = 向下 { $count } 格
cells-left = 向左 { $count } 格
cells-right = 向右 { $count } 格
pen-position = 第 { $column } 欄，第 { $row } 列：{ $tile }
floor = 地面

## Why something failed

cause-technical = 技術細節：{ $detail }
cause-no-permission = 沒有權限
cause-disk-full = 磁碟已滿
cause-read-only = 磁碟是唯讀的
cause-locked = 另一個遊戲視窗正在使用它
cause-not-utf8 = 它不是 UTF-8 編碼，請另存為 UTF-8
cause-not-a-file = 它不是一般檔案
cause-misnamed = 請另存為純文字，檔名以 { $ending } 結尾
cause-settings-name = 請將它重新命名為 settings.toml
cause-too-large = 它超過了 { $limit } MB 的上限
cause-not-valid = 不是有效的 { $format } 檔案：{ $cause }
cause-other-format = 它的 "format" 指的是另一種檔案
cause-wrong-steps = 它聲稱有 { $claimed } 步，實際有 { $held } 步
cause-at = 第 { $line } 行，第 { $column } 個字元：{ $cause }
cause-symbol = 關卡裡不能有 { $symbol }，請使用 #、空格、'.'、^、v、<、>、數字、*、L、~、% 或代表動物的字母
cause-grid-size = 網格是 { $size }，但每邊必須是 4 到 256 格
cause-no-start = 沒有起點，請在地面上放 ^、v、< 或 >
cause-lone-portal = 隧道 { $digit } 只有這一個口，它需要兩個
cause-extra-portal = 這是隧道 { $digit } 的第三個口，它只能有兩個
cause-walled-in = 這個起點被牆圍住，沒有地方放食物
cause-no-rivals = 要比對手活得久的關卡至少需要兩個起點
cause-board-size = 場地每邊應為 { $low } 到 { $high } 格，而不是 { $size }
cause-foods = 場地上的食物應為 { $low } 到 { $high } 個，而不是 { $value } 個
cause-start-length = 這個場地的初始長度應為 { $low } 到 { $high }，而不是 { $value }
cause-broken-snake = 蛇必須在地面上連成一條，並給食物留出位置
cause-pace = 每步和每檔速度應為 { $low } 到 { $high } 毫秒，初始速度須在最快和最慢之間
cause-points = 每個食物應值 { $low } 到 { $high } 分，而不是 { $value } 分
cause-twist-clash = 花樣 { $twist } 和 { $other } 不能同用：{ $cause }
cause-solo-only = 花樣 { $twist } 只適用於一條蛇：{ $cause }
cause-too-many-snakes = 這個關卡容不下 { $value } 條蛇，最多 { $high } 條
cause-not-the-level = 大小、邊界和蛇必須與關卡一致，目標至少為 1
cause-no-mirror-image = 花樣 mirror 需要倒過來也一樣的場地，並且放得下第二個起點
cause-expedition = 遠征的難度為 { $low } 到 { $high }，不能另設其他規則
cause-expedition-kit = 遠征的護符、世界或動物有缺漏，或超出限制
cause-battle-size = Battlesnake 場地每邊應為 { $low } 到 { $high } 格，而不是 { $size }
cause-party = 多人遊戲的規則與關卡或蛇的數量不符
cause-battle = Battlesnake 對局應有 { $low } 到 { $high } 條蛇，各項設定須在範圍內，不能另設其他規則
cause-key-after-grid = `key: value` 這樣的行要寫在網格之前
cause-no-such-key = 可用的鍵只有 `name`、`goal`、`boss`、`length`、`pace`、`step`、`hearts`、`world`、`twists`、`seed` 和 `hint`
cause-key-twice = `{ $key }` 寫了兩次
cause-goal = 目標是食物的個數（至少為 1）或 `clear`，也可以寫成 `length 30`、`survive 60`、`outlast easy` 這類格式
cause-length = 長度必須是 1 以上的整數
cause-number-range = { $key } 必須是 { $least } 到 { $most } 的整數
cause-tempo = pace 只能是 `turns`，用來把關卡設為謎題
cause-out-of-reach = 目標 `clear` 需要清除它，但沒有蛇到得了這裡
cause-nothing-to-clear = 目標是 `clear` 時，至少要放一隻動物、一盞燈籠或一個食物
cause-too-many-creatures = 一個關卡最多只能有 { $high } 隻動物
cause-puzzle-keys = 謎題只能有一條蛇，不能有首領或心，花樣只能用 `coil`，目標只能是 `clear`、食物個數或長度
cause-mirror-hearts = 花樣 mirror 不能與心或首領同用
cause-seed = 種子是不小於 0 的整數
cause-boss = 首領只能是 { $names } 之一
cause-boss-mark = 首領需要 `boss` 鍵和一個 `B`，且 `B` 的右方和下方須為空地
cause-world = 世界只能是 meadow、dunes、frost 或 night
cause-twist = 沒有這種花樣，`snake play --help` 會列出全部
cause-long-line = { $key } 最多 { $longest } 個字元
cause-no-such-setting = 沒有這項設定
cause-not-between = { $value } 不在 { $low } 到 { $high } 之間
cause-wrong-type = 請這樣寫：{ $example }
cause-bad-name = 名字只能有一行，最多 { $longest } 個字元
cause-bindings = 它需要 { $fewest } 到 { $most } 個按鍵
cause-clash = 它與 { $action } 衝突
cause-themes = 可用的主題有 { $names }
cause-theme-taken = 已經有同名的主題
cause-theme-base = base 只能是 { $names } 之一

## Twists

twists = 花樣
twist-count = { $count ->
    [0] 無
   *[other] { $count } 種花樣
    }
twist-bonus = 獎勵
twist-portal = 傳送
twist-builder = 築牆
twist-poison = 毒菇
twist-runaway = 逃跑
twist-flip = 掉頭
twist-fog = 迷霧
twist-shed = 蛻皮
twist-zen = 禪意
twist-blitz = 限時
twist-order = 順序
twist-keys = 鑰匙
twist-crates = 木箱
twist-shell = 硬殼
twist-mines = 地雷
twist-arrows = 箭頭
twist-mirror = 鏡像
twist-weave = 穿梭
twist-bridges = 小橋
twist-hunter = 獵手
twist-magnet = 磁鐵
twist-combo = 連擊
twist-shears = 剪刀
twist-helmet = 頭盔
twist-coil = 纏繞
about-twist-bonus = 每吃五個食物會出現一隻小蟲，越早抓到得分越高。
about-twist-portal = 食物成對出現。吃掉一個，就從另一個鑽出來。
about-twist-builder = 每吃兩個食物，場地上就多一塊牆。
about-twist-poison = 每個食物旁都有毒蘑菇，吃了會變短並扣分。
about-twist-runaway = 食物長了腳，見到你就跑。
about-twist-flip = 每吃一次，蛇頭和蛇尾就互換。
about-twist-fog = 只能看見蛇頭周圍。吃到食物，光就更亮。
about-twist-shed = 每吃一次都會蛻皮，消失之前別撞上。
about-twist-zen = 被擋住時會停下等待，不會撞死。
about-twist-blitz = 限時六十秒，每吃一個食物加一秒。
about-twist-order = 食物帶有編號，先吃最小的。
about-twist-keys = 撿到鑰匙，才能打開食物。
about-twist-crates = 把木箱推到標記上，放出食物。
about-twist-shell = 只能從開口的一側咬食物。
about-twist-mines = 進食會埋下地雷。靠近後快躲開。
about-twist-arrows = 轉彎留下箭頭，經過就會被帶著轉。
about-twist-mirror = 另一條蛇與你對稱，兩條都要活著。
about-twist-weave = 身體每隔一節有縫隙，可以穿過。
about-twist-bridges = 進食留下小橋，在橋上可越過自己。
about-twist-hunter = 狐狸慢慢追你的頭，用身體擋住牠。
about-twist-magnet = 附近的食物會飄向你。
about-twist-combo = 連續快吃，得分最高五倍。
about-twist-shears = 咬到自己只會剪掉尾巴和它的分數。
about-twist-helmet = 撿起頭盔，可以擋住一次撞擊。
about-twist-coil = 把食物圍起來，它就會熟透，得分加倍。
not-with = 不能與「{ $twist }」同用：{ $reason }。
not-in-party = 多人遊戲不可用：{ $reason }。
clash-portal-flip = 蛇頭剛傳送過去就變成了蛇尾
clash-flip-shed = 新的蛇頭一出發就會撞上舊皮
clash-portal-order = 吃不了的食物不能傳送
clash-portal-keys = { clash-portal-order }
clash-portal-crates = { clash-portal-order }
clash-portal-shell = { clash-portal-order }
clash-portal-mirror = 傳送會拆散兩條蛇
clash-builder-mirror = 與牆對稱的食物吃不到
clash-flip-mirror = 只有一條蛇會掉頭
clash-arrows-mirror = 箭頭只會帶動一條蛇
clash-mirror-helmet = 頭盔只會讓一條蛇轉向
clash-runaway-magnet = 食物不能又來又逃
unfit-fog = 大家共用一個螢幕
unfit-zen = 誰都不會輸
unfit-blitz = 逼近的牆就是倒數計時
unfit-mirror = 每條蛇都得有一條鏡像
no-mirror-image = 只適用於倒過來也一樣的場地。

## Levels

about-own-levels = 在這裡繪製關卡，或把關卡文字檔拖到視窗上。
goal = 目標
level-cleared = 過關！
next-level = 下一關
no-stars = 不借助幫助獲勝，才能得到星星並解鎖關卡。
unnamed-level = 關卡
play-level = 開始
edit = 編輯
duplicate = 複製
delete = 刪除
undo-delete = 還原剛刪除的關卡
new-level = 新增關卡
new-level-name = 我的關卡 { $number }

## The editor

tool = 工具
tool-wall = 牆
tool-floor = 橡皮擦
tool-start = 起點
tool-tunnel = 隧道
tool-line = 直線
tool-fill = 填滿
tool-things = 物件
thing-food = 食物
thing-lantern = 燈籠
thing-ice = 冰
thing-quicksand = 流沙
thing-boss = 首領
no-boss = 無
creature-beetle = 獨角仙
creature-boar = 山豬
creature-piglet = 小山豬
creature-crab = 螃蟹
creature-crow = 烏鴉
creature-fox = 狐狸
creature-hedgehog = 刺蝟
creature-mole = 地鼠
creature-rabbit = 兔子
creature-sleeper = 貪睡刺蝟
undo = 復原
redo = 重做
mirror = 鏡像
mirror-off = 關
mirror-left-right = 左右
mirror-top-bottom = 上下
mirror-both = 上下左右
undo-redo = 復原 / 重做
level-name = 名稱
how-to-name = 輸入名稱。也可以用 → 新增字母，↑ ↓ 更改，← 刪除。
test-level = 試玩
trial = 試玩
back-to-editor = 返回編輯器
save = 儲存
saved = 已儲存
not-saved = 未儲存
save-question = 要儲存變更嗎？
discard = 捨棄變更
keep-editing = 繼續編輯
pen-move = 移動
pen-paint = 畫一格
pen-down = 落筆
pen-up = 提筆
pen-done = 完成
warning-none = 滑鼠左鍵繪製，右鍵擦除，Ctrl+Z 復原。也可以在工具上按 { $key }。
warning-no-start = 還沒有起點，請用起點工具放一個。
warning-portal = 隧道 { $digit } 必須正好有兩端。
warning-walled-in = 圈出的起點被牆圍住了。
warning-faces-wall = 圈出的起點正對著牆。再畫一次可以轉向。
warning-dead-end = 圈出的格子是死路，那裡的食物會變成陷阱。
warning-wraps-into-wall = 圈出的缺口通向對面的牆。
warning-sealed-off = 帶點的地面無法到達，不會出現食物。

## Party

party = 多人遊戲
how-to-join = 按手把任意鍵加入
rename = 改名
too-few-starts = 這個關卡的起點不夠所有人使用。
start-match = 開始比賽
continue-match = 繼續比賽
new-match = 新比賽
first-to = 先贏 { $wins } 局
one-round = 一局定勝負
four-worlds = 四個世界
way-last-snake = 生存戰
way-fruit-race = 搶水果
way-together = 並肩作戰
about-way-last-snake = 單打或組隊，活到最後。
about-way-fruit-race = 兩分鐘內，水果最多的獲勝。
about-way-together = 心由全隊共用，擊敗四大首領。
tip-way-last-snake = 太早出局？變成獨角仙回來搗蛋吧。
tip-way-fruit-race = 繞一圈圍住別的蛇，就能搶走牠的水果。
tip-way-together = 倒下的隊友會變成蛋。繞一圈圍住，就能孵出來。
teams = 分隊
teams-none = 各自為戰
teams-two = 太陽對月亮
teams-need-starts = 需要有四個起點的關卡
team-sun = 太陽
team-moon = 月亮
change-team = 換隊
add-rival = 新增對手
add-ally = 新增隊友
swap-rival = 換人
remove-rival = 請走
hat = 帽子
strength = 電腦強度
strength-easy = 簡單
strength-normal = 普通
strength-hard = 困難
strength-expert = 專家
party-level = 關卡
seat-person = 玩家 { $number }
rival-echo = 跟屁蟲
rival-echo-plays = 誰領先就跟著誰
rival-zip = 咻咻
rival-zip-plays = 每個水果都要跟你搶
rival-loopy = 圈圈
rival-loopy-plays = 凡事都愛兜圈子
rival-duchess = 蛇夫人
rival-duchess-plays = 插隊也插得很優雅
rival-old-moss = 青苔伯
rival-old-moss-plays = 慢吞吞，還老是擋路
rival-rattles = 響叮噹
rival-rattles-plays = 不愛水果，專追蛇頭
match-length = 獲勝所需局數
colour = 顏色
leave = 離開
add-keyboard-player = 新增鍵盤玩家
skip-round = 跳到結束
skipping-round = 正在跳到結束…
out-by = 撞上{ $name }
length-is = 長度 { $length }
unplugged = 已中斷
rejoin = { $name } 的手把已中斷。請重新連接，或按下閒置手把的按鈕。
round = 第 { $number } 局
walls-closing = 牆正在逼近！
out = 出局
your-snake = 你：{ $name }
team-mates-are-safe = 撞到隊友不會有事。
plays-for-sun = { $name } 是太陽隊的
plays-for-moon = { $name } 是月亮隊的
is-a-beetle = { $name } 已出局，正操控獨角仙
out-but-a-beetle = { $name }，你變成獨角仙了！
how-to-be-a-beetle = 操控牠偷吃水果，把蛇頂開。
beetle-caught = { $name }，你的獨角仙被抓了！
beetle-comes-back = 下一隻馬上就到。
wins-the-round = { $name } 贏得本局
wins-the-match = { $name } 贏得比賽！
winning-team-sun = 太陽隊
winning-team-moon = 月亮隊
round-drawn = 平手
round-abandoned = 本局作廢
next-round = 下一局
rematch = 再比一場

## Awards

awards = 頒獎
standings = 排名
award-second = 第二名：{ $reason }
award-giant-slayer = 太歲頭上動土
award-giant-slayer-for = 擊中首領 { $count } 次
award-hatcher = 雞媽媽
award-hatcher-for = 孵出隊友 { $count } 次
award-thief = 妙手空空
award-thief-for = 搶走 { $count } 個水果
award-hunter = 捕蛇達人
award-hunter-for = 淘汰對手 { $count } 次
award-glutton = 貪吃鬼
award-glutton-for = 吃了 { $count } 個水果
award-slayer = 打怪高手
award-slayer-for = 擊敗 { $count } 隻動物
award-pest = 搗蛋蟲
award-pest-for = 偷吃 { $count } 個水果
award-coiler = 抱緊處理
award-coiler-for = 纏繞 { $count } 次
award-daredevil = 玩命關頭
award-daredevil-for = { $count } 次死裡逃生
award-longest = 長壽麵
award-longest-for = 長到 { $count } 節
award-collector = 收藏家
award-collector-for = { $count } 枚護符
award-survivor = 不倒翁
award-survivor-for = 撐了 { $count } 秒
award-comeback = 打不死的小強
award-comeback-for = 復活 { $count } 次
award-bonk = 鐵頭功
award-bonk-for = 撞了 { $count } 次
award-twister = 九彎十八拐
award-twister-for = 轉彎 { $count } 次
award-explorer = 趴趴走
award-explorer-for = 走過 { $count } 格
award-straight-arrow = 直腸子
award-straight-arrow-for = { $count ->
    [0] 一個彎都沒轉
   *[other] 只轉彎 { $count } 次
    }
award-good-sport = 志在參加
award-good-sport-for = 參加了 { $count } 局

## Fruit race

race-goal = 水果最多就贏！圍住對手就能搶。
race-fruit = { $count } 個水果
race-leader = { $name } 領先
race-neck-and-neck = 持平
race-theft = { $thief } 打劫了 { $victim }！
race-returning = { $name } 即將復活
race-rush = 水果狂歡！
race-last-seconds = 最後衝刺
race-tie = 平手！誰先領先誰贏
race-time-up = 時間到！
race-charm-magnet = 水果自己送上門
race-charm-helmet = 可擋一次撞擊
race-charm-lasso = 圍住兩面就能搶
race-charm-frost = 靠近就能凍住對手
race-charm-spit = 瞄準對手

## Together

waves-then-boss = 先打 { $count } 波動物，再戰{ $name }！
wave-of = 第 { $number } / { $all } 波
seconds-to-win = 還剩 { $count } 秒
shared-coil-shout = 合力！
an-egg = 一顆蛋
is-an-egg = { $name } 變成了蛋。
how-to-hatch = 圍住蛋，孵出 { $name }，把心贏回來。蛋還能自己滾！
hatch-or-lose = 心用光了！快圍住蛋，孵出 { $name }！
team-out-of-hearts = 心用光了
team-out-of-time = 時間用完了
team-wins-the-match = 你們擊敗了四大首領！
team-worlds-won = 已通關世界：{ $count } / { $all }
next-world = 下一個世界
try-world-again = 重打這個世界

## Online

host = 建立連線
join = 加入連線
host-heading = 建立連線房間
same-network = 同一網路
about-same-network = 同一網路中的朋友會在清單裡看到房間，不會聯絡網路之外的任何一方。
internet = 網際網路
about-public-relay = 把邀請傳給朋友即可。這會使用 iroh 開發者營運的公共中繼，它能看到你的位址，但看不到遊戲內容。
about-own-relay = 把邀請傳給朋友即可。這會使用中繼 { $relay }，它能看到你的位址，但看不到遊戲內容。
about-no-relay = 這需要中繼，而設定或命令列已關閉中繼。
join-heading = 加入連線房間
paste-invitation = 貼上邀請
only-watch = 僅觀戰
games-nearby = 此網路中的房間
no-games-nearby = 尚未找到
game-of-host = 房主：{ $name }
about-joining-relay = 此邀請要經過中繼 { $relay }，它能看到你的位址，但看不到遊戲內容。房主也能看到你的位址。
join-through-relay = 透過中繼加入
already-in-party = 請先離開目前的房間。
invitation-missing = 沒有找到邀請。邀請以 { $prefix } 開頭。
invitation-cut-short = 邀請不完整，完整的邀請以句點結尾。
invitation-damaged = 邀請在途中被改動了，請重新複製。
invitation-too-long = 內容太長，不是邀請。
online-party = 連線房間
opening-party = 正在建立房間
connecting = 正在尋找房主
waiting-to-be-let-in = 等待房主同意
reconnecting = 房主沒有回應，正在重試。
host-starts-match = 由房主開始比賽。
i-am-ready = 我準備好了
wait-for-me = 等等我
is-ready = 已準備
is-not-ready = 還沒準備好
guests-ready = { $count } / { $all } 已準備
all-ready = 全員準備就緒
room-for-friend = 留給朋友的位子
only-room-for = 只容得下 { $count } 條蛇，其他人觀戰。
copy-invitation = 複製邀請
waiting-for-friends = 正在等待朋友。請他們選擇「{ $party }」，再選「{ $join }」。
no-name = 無名
your-name = 你的名字
wants-to-join = 請求加入
asks-to-join = { $name } 請求加入。
let-in = 同意
refuse = 拒絕
remove = 移出
the-host = 房主
coil-shout = 纏住！
you = 你
watching = 觀戰
away = 離線
you-are-watching = 你正在觀戰。
host-stalled = 房主的遊戲已停止傳送移動資料。
stand-in = 在你轉向之前，由電腦對手替你操控。
leave-party = 離開房間
leave-question = 離開房間？
about-leaving-host = 本局仍在進行。你一離開，所有人的比賽都會結束。
about-leaving-guest = 本局仍在進行。你離開後，其他人會繼續。
waiting-for-host = 等待房主
party-is-over = 房間已關閉
dropped = { $name } 已被中斷連線。{ $reason }
reason-version = 房主的遊戲版本是 { $host }，加入者的是 { $guest }，兩者必須相同。
reason-uninvited = 此房間只接受持有邀請的人。
reason-refused = 房主沒有同意你加入。
reason-removed = 房主把你移出了房間。
reason-replaced = 本遊戲的另一個副本已代替你加入。
reason-full = 房間已滿。
reason-left = 你已離開房間。
reason-host-left = 房主已離開。
reason-finished = 所有對局都已結束。
reason-bad-message = 有一則訊息無法辨識。
reason-too-large = 有一則訊息過大。
reason-too-fast = 訊息傳送過快。
reason-foreign-snake = 有人試圖操控別人的蛇。
reason-disagreement = 各台電腦上的棋盤不一致。
reason-bad-rules = 房主的規則無法使用：{ $cause }
reason-lost = 與房主的連線已中斷。
reason-unreachable = 無法連上房主。房間可能已關閉，或只對房主所在的網路開放。
reason-no-relay = 無法連上中繼。請檢查網路，或改為在同一網路中建立。
reason-no-network = 無法使用網路：{ $cause }
replays-kept = { $cause }重播已儲存在紀錄中。

## Battlesnake

turn = 第 { $number } 回合
game-of = 第 { $number } 局，共 { $all } 局
milliseconds = { $count } 毫秒
wins-the-game = { $name } 獲勝
game-abandoned = 本局作廢
game-over = 遊戲結束
next-game = 下一局
fault-late = 逾時
fault-down = 斷線
fault-bad-status = 出錯
fault-too-large = 回覆過大
fault-bad-reply = 回覆無效

## The built-in levels

level-01 = 庭院
level-02 = 噴泉
level-03 = 四根石柱
level-04 = 神殿
level-05 = 甜心
level-06 = 四個房間
level-07 = 側門
level-08 = 沙漏
level-09 = 分水嶺
level-10 = 群島
level-11 = 梯田
level-12 = 蟲洞
level-13 = 眼鏡
level-14 = 蝴蝶
level-15 = 金庫
level-16 = 旋轉木馬
level-17 = 電梯
level-18 = 風車
level-19 = 城堡
level-20 = 蝸牛殼
level-21 = 樹籬迷宮
level-22 = 洋蔥
level-23 = 電路板
level-24 = 大迷宮
level-25 = 瓢蟲
level-26 = 老橡樹
level-27 = 兔子
level-28 = 幸運草
level-29 = 仙人掌叢
level-30 = 綠洲
level-31 = 海市蜃樓
level-32 = 大金字塔
level-33 = 8字冰場
level-34 = 雪人
level-35 = 冷杉林
level-36 = 雪花
level-37 = 燈籠
level-38 = 夜貓子
level-39 = 蝙蝠
level-40 = 三重月
level-41 = 獨角仙遊行
level-42 = 請勿打擾
level-43 = 惹毛山豬
level-44 = 兔子快跑
level-45 = 刺手的禮物
level-46 = 山豬保齡球
level-47 = 尖峰時刻
level-48 = 王子的寢宮
level-49 = 山豬王
level-50 = 糖葫蘆
level-51 = 打地鼠
level-52 = 過河拆橋
level-53 = 螃蟹理髮廳
level-54 = 一踩就塌
level-55 = 走為上策
level-56 = 趕兔入欄
level-57 = 古墓大盜
level-58 = 步步驚心
level-59 = 蠍子
level-60 = 冷凍晚餐
level-61 = 冰壺
level-62 = 環狀線
level-63 = 花式溜冰
level-64 = 冰湖對決
level-65 = 雪車賽道
level-66 = 倒影
level-67 = 櫻桃接力
level-68 = 兩條長圍巾
level-69 = 寒冰巨蛇
level-70 = 梨香小徑
level-71 = 點燈人
level-72 = 偷梨賊
level-73 = 夢遊
level-74 = 智鬥狐狸
level-75 = 梨家出走
level-76 = 燈會
level-77 = 您先請
level-78 = 貓頭鷹之門
level-79 = 貓頭鷹
level-80 = 兩隻瞌睡蟲
level-81 = 一箭雙兔
level-82 = 剛剛好
level-83 = 小的那一半
level-84 = 商業午餐
level-85 = 牧羊犬
level-86 = 此處迴轉
level-87 = 不離不棄
level-88 = 小心間隙
level-89 = 走後門
level-90 = 分身有術
level-91 = 尾大不掉
level-92 = 站穩腳步
level-93 = 有去無回
level-94 = 毫釐之差
level-95 = 宅配到府
level-96 = 鬥豬士
level-97 = 豬豬相親
level-98 = 併桌
level-99 = 最後點餐
level-100 = 稻草人
level-101 = 三顧狐廬
level-102 = 環球一周
level-103 = 宵夜時間
hint-01 = 按哪個方向就往哪走。水果很好吃，牆不好吃，記得提早轉彎。
hint-02 = 噴泉就是用來繞著散步的，多慢都行。右轉三次，就等於左轉。
hint-03 = 四根柱子沒有屋頂可撐，專職擋路。趁早選好走哪條路。
hint-04 = 朝聖的人順時針繞著柱子走。撞上柱子的，回門口重新投胎。
hint-05 = 這位甜心最怕被黏著不放。跟曲線保持距離，追求要直來直往。
hint-06 = 不管你在哪一間，晚餐總在另一間。過門時提早按鍵：連按兩次轉向也記得住。
hint-07 = 氣沖沖甩門而去，轉眼又從對面的門進來。這樣要怎麼離家出走？
hint-08 = 從底下的缺口漏出去，就從頂端掉回來。這個沙漏永遠不用翻。
hint-09 = 想去牆的另一邊？背對著牆一直走。南轅北轍，在這裡行得通。
hint-10 = 老水手都搞反了：世界的盡頭是條捷徑，陸地才會讓你翻船。
hint-11 = 每層梯田走到底就是起點，這座山也一樣：一路往下，就能登頂。
hint-12 = 從一個洞進，從同號的洞出，方向不變。蟲子的字典裡沒有「牆」。
hint-13 = 眼鏡行忘了裝鼻橋。想去另一片鏡片，只能從瞳孔鑽過去。
hint-14 = 隧道依數字配對。這邊翅膀拍一下，那邊翅尖就有動靜：蝴蝶效應。
hint-15 = 完美的金庫：牆夠厚，連門都沒有。就是沒人想到要檢查地板。
hint-16 = 這些門帶你一圈圈地轉，5 號和 6 號卻直通對面。何必坐完全程？
hint-17 = 三層樓，四部電梯，沒有按鈕。看清號碼再進去：有一部是直達的。
hint-18 = 學風車，整天朝同一個方向轉。但別學它原地打轉：缺口和隧道都能走。
hint-19 = 隧道是給僕人走的。像您這麼長的貴賓，理當走正門。
hint-20 = 難怪蝸牛老是遲到。走隧道直達中心，再一圈圈繞出來。
hint-21 = 園丁只畫了一個角，其餘全靠鏡子。迷一次路，四個角就都熟了。
hint-22 = 一層一層剝開，或是走隧道直搗中心。不管哪一種，都難免掉眼淚。
hint-23 = 線路只有一格寬，沒辦法回頭。你是條通電的電線，碰到自己就短路。
hint-24 = 迷宮少不了英雄、怪物和一條長線。今天你一蛇分飾三角。
hint-25 = 每吃五個食物就來一隻小蟲。牠對目標毫無幫助，但你還是會去追。
hint-26 = 這裡只看長度。橡樹長了三百年；你像藤蔓一樣繞著它長，可別那麼慢。
hint-27 = 時間到了還活著，兔子就算贏。學學牠：小口吃，拐著彎跑。
hint-28 = 活到最後。迎頭相撞時誰長誰贏，所以運氣好不好，多半看食量。
hint-29 = 食物會逃跑，但你一靠近它就嚇呆。把它趕進仙人掌溫暖的懷抱吧。
hint-30 = 一朵毒蘑菇讓你短三節。有人說這叫中毒，有人說這叫減肥。
hint-31 = 食物成對出現，其中一個是幻影。不管咬哪個，回過神來都在另一個那裡。
hint-32 = 每吃兩餐就多一塊牆，金字塔就是這麼來的。想偷懶就走外面的大路。
hint-33 = 每吃一次都留下舊皮，消失前撞不得。先去溜另一個圈，等往事融化。
hint-34 = 每吃一次，頭尾就對調。看好來路，那就是你的去路。
hint-35 = 限時六十秒，每個食物加一秒。林中風景很美，請走隧道，通通錯過。
hint-36 = 沒有兩片雪花相同，兩個對手卻一個樣：只知道吃。忍住餓，活得比牠們久。
hint-37 = 不吃東西，光就會變暗。跟著箭頭走，小心燈籠：一盞都沒點亮。
hint-38 = 晚餐在毒蘑菇之間亂竄。想攔住它，就左眼進，右眼出。
hint-39 = 吃飯會留下舊皮和新牆。學學蝙蝠：從不收拾，鑽隧道走人。
hint-40 = 三個月亮，三個會看路的對手。搶到牠們前面擋住，就說是月食。
hint-41 = 前面是角，後面是午餐。從隊伍尾巴吃起；這條路走到底還會繞回來。
hint-42 = 太刺嘴，咬不得？繞一圈圍住牠，這就是纏繞。被纏繞的蘋果會變熟。
hint-43 = 橫越山豬的紅色跑道，讓牠撞上你的身體。趁牠眼冒金星，咬牠或纏住牠。
hint-44 = 兔子一進角落就嚇呆。趁機咬或纏住牠們，蘋果也吃光，小心樹籬。
hint-45 = 把刺蝟連同四顆蘋果一起纏住，蘋果就熟了。要是先偷吃，牠可就溜了。
hint-46 = 你太短，擋不住！讓山豬撞樹籬或互撞，再上去咬，蘋果也別漏掉。
hint-47 = 在草地最塞的路口長到 24 節。躲開獨角仙，或從背後咬。
hint-48 = 一圈纏住所有貪睡刺蝟，就能一網打盡，圈裡的山豬也會暈。再把山豬一隻隻咬倒或纏住。
hint-49 = 欲戴王冠，必承其撞。等他一頭撞上去，再咬他的尾巴。
hint-50 = 過隧道不會改變方向。順著這一排食物吃進去，出來正好是下一排。
hint-51 = 地鼠探頭之前，別踩紅色標記。等牠出來，咬牠或纏住牠。
hint-52 = 尾巴一過，流沙就塌，不久又會填平。規劃一條環狀路線，或是繞圈等待。
hint-53 = 螃蟹專剪尾巴。從背後咬或纏住牠們，再吃光水果把尾巴長回來。
hint-54 = 走過的地面全會塌，很久才填平。給自己留條路，去吃下一個水果。
hint-55 = 這裡一場架都不用打。大餐在最裡面，山豬只會撞你剛才待的地方。
hint-56 = 把兔群趕進死巷，再橫著封住出口。你和牆連成一圈，也算纏繞。
hint-57 = 墓室門口的流沙一過就塌。纏住水果催熟，吃完從隧道脫身。
hint-58 = 每吃一次就埋一顆地雷，靠近就嘶嘶響：快把頭移出紅格。尾巴不怕炸。
hint-59 = 牠知道你要去哪裡。那就偏不去，趁毒針卡在地上時咬一口。
hint-60 = 冰上誰都轉不了彎。在岸上對準一排水果，然後一路滑到底。
hint-61 = 山豬在冰上煞不住。從牠面前穿過，等牠撞暈就咬或纏住牠，再吃櫻桃。
hint-62 = 這些車道沒有盡頭，沒撞到你的山豬還會繞回來。過馬路，左右看。
hint-63 = 纏住閒晃的刺蝟。到了雪地才能轉彎，所以圈要畫大一點。
hint-64 = 對手在冰上也轉不了彎。到牠上岸的地方，躺著等就好。
hint-65 = 提早按：冰上的轉向會等到彎道才生效。纏住櫻桃催熟，再全部吃光。
hint-66 = 倒影會上下顛倒地學你走，它也不能撞。遠處的水果就讓它去拿。
hint-67 = 只有長著櫻桃的雪地才能轉彎。提早按鍵，到了那裡就會轉。
hint-68 = 兩條蛇都會伸展到一百節。圈下大的那一半，讓對手無路可走。
hint-69 = 牠比你長，還很得意。等牠累了，從尾巴開始幫牠改短。
hint-70 = 有吃的才有光。跟著梨子去赴宴，漏掉了也別回頭。
hint-71 = 圍住燈籠就能點亮，一次圍好幾盞也行。每一盞都照著往下一盞的路。
hint-72 = 烏鴉來偷梨了。趁牠們啄食時咬，能保住多少算多少。
hint-73 = 今晚撞到東西只會停下，慢慢來。全部吃光，別把自己困住。
hint-74 = 先把狐狸纏暈再咬。拿走狐狸的梨，再點亮兩盞燈籠。
hint-75 = 今晚連梨都會逃跑。先纏住再吃，熟梨一顆抵兩顆。
hint-76 = 先吃梨把身體養長，再繞大圈，把燈籠一簇一簇地點亮。
hint-77 = 狐狸專追最近的蛇頭。先讓對手去應付狐狸，你再去收拾對手。
hint-78 = 你的光全靠梨，烏鴉卻來偷。擊敗烏鴉和狐狸，纏住每一盞燈籠。
hint-79 = 那雙眼睛見不得光。點亮三盞燈籠，天上掉下什麼就咬什麼。
hint-80 = 你不動，誰都不動。把貪睡刺蝟一隻隻圍住：樹籬會替你出一半的力。
hint-81 = 同時追兩隻兔子，一隻也抓不到。在花園裡畫條線：小的那邊輸。
hint-82 = 這座花園正合你的身，只要找得到地方掉頭。吃了午餐只會更擠。
hint-83 = 四隻貪睡刺蝟，沒空間一隻隻蓋被子。把格局放大一點。
hint-84 = 你吞東西時，尾巴會乖乖等著。順便給它找點事做。
hint-85 = 好的牧羊犬從不吃羊，只會建議牠們站到哪裡比較好。
hint-86 = 這房間窄得連回心轉意都轉不開。地底下看過了嗎？
hint-87 = 你離開了，沙子才會塌。但誰說你非離開不可？
hint-88 = 那頭山豬總是不停在你要的位置。要是有個東西剛好擋在那裡就好了。
hint-89 = 牆角的螃蟹全身都是螯。讓牠以為自己才是獵人。
hint-90 = 做這件事你不夠長，又分身乏術。至少你一直這麼以為。
hint-91 = 這房間實在裝不下這麼長的你。聽說隔壁那位，最會幫人「剪」肥。
hint-92 = 三頓飯，一條轉不了彎的冰河。踏出去之前，先看看對岸。
hint-93 = 那座池塘，去了就沒人回來過。可惜啊，它的位置偏偏那麼好。
hint-94 = 有兩隻睡在同一邊的岸上。數數格子：誰在圈裡，只差一格。
hint-95 = 山豬不能自取，那就叫外送吧。準備好軟軟的東西來簽收。
hint-96 = 先亮個相，再閃到一邊。冷杉可比你耐撞。
hint-97 = 兩頭山豬，還沒人幫忙介紹過。其中一頭可能需要你推一把。
hint-98 = 兩間糧倉，都是有進無出。這還不夠，還有位客人要跟你併桌。
hint-99 = 地鼠探頭的時間不長。即使如此，太早開飯也不划算。
hint-100 = 水果得留到最後，但你現在就餓了。烏鴉從不降落在你的頭旁邊。
hint-101 = 狐狸不是一次就能說服的，而這片林子裡，能長談的地方不多。
hint-102 = 有盞燈籠要繞的圈，大到這片林子裝不下。還好世界真小。
hint-103 = 要圍住那盞燈籠，你還差一頓飯，但這裡沒有吃的。真的沒有嗎？
arena-01 = 曠野
arena-02 = 巨石陣
arena-03 = 四面來風
arena-04 = 星門

## The Journey

journey = 旅程
locked = 未解鎖
about-locked = 贏下前兩關中的任一關即可解鎖。
locked-until = 贏下「{ $name }」即可解鎖。
map-world = 世界
path-main = 主線
path-puzzles = 謎題小徑
path-old-road = 古道
about-old-road = 原汁原味的貪食蛇，沒有動物。
fork-up = 上：{ $name }
fork-down = 下：{ $name }
new-path = 新！
stars-to-go = 還差 { $count } 顆星
charms-to-open = 獲勝可解鎖遠征護符：
charms-opened = 已加入遠征：
world-finished = { $name }通關！
all-levels-open = 解鎖全部關卡
goal-boss = 擊敗首領：{ $name }
goal-clear = 清空場地
goal-foods = 吃到 { $count } 個
goal-length = 長到 { $count } 節
goal-survive = 撐過 { $count } 秒
goal-outlast = 比 { $count } 個對手活得久
star-for-win = 過關
feat-win = 過關
feat-solve = 解開謎題
feat-least-steps = 至少走 { $count } 步
feat-most-steps = { $count } 步內過關
feat-least-moves = 至少走 { $count } 步
feat-most-moves = { $count } 步內解開
feat-least-turns = 轉彎 { $count } 次
feat-most-turns = { $count ->
    [0] 從不轉彎
   *[other] 最多轉彎 { $count } 次
    }
feat-least-left-turns = 朝蛇的左側轉 { $count } 次
feat-most-left-turns = { $count ->
    [0] 從不朝蛇的左側轉
   *[other] 最多朝蛇的左側轉 { $count } 次
    }
feat-least-right-turns = 朝蛇的右側轉 { $count } 次
feat-most-right-turns = { $count ->
    [0] 從不朝蛇的右側轉
   *[other] 最多朝蛇的右側轉 { $count } 次
    }
feat-least-meals = 吃 { $count } 個水果
feat-most-meals = { $count ->
    [0] 什麼都不吃
   *[other] 最多吃 { $count } 個水果
    }
feat-least-ripe-meals = 纏住 { $count } 個水果再吃掉
feat-most-ripe-meals = { $count ->
    [0] 不吃纏過的水果
   *[other] 最多吃 { $count } 個纏過的水果
    }
feat-least-length = 過關時至少 { $count } 節
feat-most-length = 過關時最多 { $count } 節
feat-least-coils = 纏住目標 { $count } 次
feat-most-coils = { $count ->
    [0] 什麼都不纏
   *[other] 最多纏繞 { $count } 次
    }
feat-least-best-coil = { $count ->
    [1] 纏住任一目標
   *[other] 一圈纏住 { $count } 個
    }
feat-most-best-coil = { $count ->
    [0] 什麼都不纏
    [1] 一圈只纏一個
   *[other] 一圈最多纏 { $count } 個
    }
feat-least-bitten = 咬倒 { $count } 隻
feat-most-bitten = { $count ->
    [0] 一隻也不咬倒
   *[other] 最多咬倒 { $count } 隻
    }
feat-least-squeezed = 用纏繞擊敗 { $count } 隻
feat-most-squeezed = { $count ->
    [0] 不用纏繞擊敗動物
   *[other] 最多用纏繞擊敗 { $count } 隻
    }
feat-least-best-streak = { $count ->
    [1] 擊敗一隻動物
   *[other] 快速連斬 { $count } 隻
    }
feat-most-best-streak = { $count ->
    [0] 放過所有動物
    [1] 從不連斬
   *[other] 最多連斬 { $count } 隻
    }
feat-least-charges = 引來 { $count } 次衝撞
feat-most-charges = { $count ->
    [0] 不引來衝撞
   *[other] 最多引來 { $count } 次衝撞
    }
feat-least-blocks = 擋下 { $count } 次衝撞
feat-most-blocks = { $count ->
    [0] 從不擋衝撞
   *[other] 最多擋 { $count } 次
    }
feat-least-snips = 被剪 { $count } 次
feat-most-snips = { $count ->
    [0] 從不被剪
   *[other] 最多被剪 { $count } 次
    }
feat-least-thefts = 被偷 { $count } 個水果
feat-most-thefts = { $count ->
    [0] 水果都沒被偷
   *[other] 最多被偷 { $count } 個水果
    }
feat-least-ice = 冰上滑行 { $count } 步
feat-most-ice = { $count ->
    [0] 不碰冰面
   *[other] 冰上最多 { $count } 步
    }
feat-least-quicksand = 流沙上走 { $count } 步
feat-most-quicksand = { $count ->
    [0] 不碰流沙
   *[other] 流沙上最多 { $count } 步
    }
feat-least-tunnels = 鑽 { $count } 次隧道
feat-most-tunnels = { $count ->
    [0] 不鑽隧道
   *[other] 最多鑽 { $count } 次隧道
    }
feat-least-rivals-stopped = 攔下 { $count } 個對手
feat-most-rivals-stopped = { $count ->
    [0] 不攔截對手
   *[other] 最多攔下 { $count } 個對手
    }
feat-least-hearts-lost = 失去 { $count } 顆心仍獲勝
feat-most-hearts-lost = { $count ->
    [0] 不失一顆心
   *[other] 最多失去 { $count } 顆心
    }
star-earned = 已獲得星星：{ $name }
star-to-earn = 待獲得星星：{ $name }
star-earned-before = 先前已獲得
feat-met = 已達成：{ $name }
feat-lost = 本局已錯過：{ $name }
feat-short = { $count } / { $all }
feat-over = 超出 { $count }
feat-needs-whole-level = 須從頭挑戰
star-missed = 未獲得星星：{ $name }
hud-steps = { $count } 步
short-of-clear = 還有 { $count } 個沒清除
short-of-foods = 再吃 { $count } 個即可達成目標
short-of-length = 長度還差 { $count }
short-of-survive = 還差 { $count } 秒
short-of-outlast = 還有 { $count } 個對手在場
the-end = 旅途的盡頭
ending-heading = 終於到家了
ending-story = 走過草地、沙丘、冰原和黑夜，朝陽照在一條很長很長的蛇身上。
credits-game = 程式碼、畫面、音樂和關卡均為本遊戲原創。
credits-made-with = 使用 Rust、Bevy、egui 和 resvg 製作。字型為 Inter 專案作者的 Inter。
credits-thanks = 感謝遊玩。

## A level's details

own-levels = 我的關卡
no-levels = 還沒有自己的關卡。
level-details = 名稱、目標等
goal-kind-none = 填滿棋盤
goal-kind-clear = 清場
goal-kind-foods = 吃食物
goal-kind-length = 長到指定長度
goal-kind-survive = 撐過時間
goal-kind-outlast = 比對手活得久
goal-amount-foods = 食物數
goal-amount-length = 長度
goal-amount-survive = 秒數
world = 世界
world-meadow = 草地
world-dunes = 沙丘
world-frost = 冰原
world-night = 黑夜
seed = 食物種子
seed-none = 隨機
level-hint = 提示
level-puzzle = 謎題
level-length = 初始長度
level-length-usual = 預設
warning-out-of-reach = 蛇到不了圈出的物件，所以無法過關。
warning-nothing-to-clear = 沒有可以清除的東西。請從「物件」放入動物、燈籠或食物。
warning-puzzle = 謎題的目標只能是清場、吃食物或長到指定長度，花樣只能用纏繞。
warning-too-many-creatures = 動物太多了，最多 { $count } 隻。
warning-too-long = 蛇太長，場地放不下。最多 { $count } 節。
warning-unplayable = 目標與花樣不相容。有對手的關卡需要兩個起點，有些花樣不能同時使用。

## The daily challenge

no-points-yet = 還沒有得分
not-played = 今天還沒玩
best-today = 今日最佳：{ $score }
next-daily = 距下一個挑戰還有 { $hours } 小時 { $minutes } 分
calendar = 獎牌
medal-played = 已參加
medal-bronze = 銅牌
medal-silver = 銀牌
medal-gold = 金牌
short-of-medal = 離{ $medal }還差 { $count } 分
month = { $year }年{ $month }月
weekday = { $day ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
    }
chat-heading = 貪食蛇每日挑戰，{ $date }（{ $twists }）
chat-result = { $score } 分 · 長度 { $length } · { $time }
chat-game = 貪食蛇：{ $name }
chat-win = { $steps }過關
chat-length = { $result } · 長度 { $length }
chat-dare = 你贏得了我嗎？

## Racing

race-it = 挑戰幽靈
race-ahead = 領先 { $count }
race-behind = 落後 { $count }
race-level = 持平
race-drawn = 與幽靈打成平手
race-won = 你戰勝了幽靈
race-lost = 幽靈獲勝
race-won-steps = 你比幽靈少用 { $count } 步
race-lost-steps = 幽靈比你少用 { $count } 步
race-won-points = 你比幽靈多 { $count } 分
race-lost-points = 幽靈比你多 { $count } 分
friend-race-drawn = 與{ $name }打成平手
friend-race-won = 你戰勝了{ $name }
friend-race-lost = { $name }獲勝
friend-race-won-steps = 你比{ $name }少用 { $count } 步
friend-race-lost-steps = { $name }比你少用 { $count } 步
friend-race-won-moves = 你比{ $name }少用 { $count } 步
friend-race-lost-moves = { $name }比你少用 { $count } 步
friend-race-won-points = 你比{ $name }多 { $count } 分
friend-race-lost-points = { $name }比你多 { $count } 分
friend-race-unfinished = 要贏{ $name }，得先過關
challenge-won = 你贏了！
send-it-back = 回敬戰帖
send-back = 回敬
to-beat = 超越{ $name }：{ $result }

## Challenges

friends = 朋友
a-friend = 一位朋友
your-friend = 朋友
you-in-table = 你
home-made-level = { $name }（自製）
challenges-you = { $name }向你下戰帖！
your-own-run = 你自己的對局
false-challenge = 這成績對不上
had-assists = 使用輔助
your-best = 你的最佳：{ $result }
no-best-yet = 你還沒玩過
beat-it = 應戰
opens-on = { $date }開放
bring-back = 還原
challenge-checking = 正在重演對局，核對成績
challenge-false-result = 照這些操作重演後，得不到所聲稱的成績。未儲存任何內容。
challenge-false-daily = 這一局自稱是每日挑戰，用的卻不是當天的場地。未儲存任何內容。
challenge-kept = 已核對，並存入朋友排行榜
challenge-removed = 已從朋友排行榜移除
challenge-own = 把分享碼傳給朋友，或是挑戰自己
challenge-helped = 未收錄：用過自動駕駛
challenge-part-of-fight = 未收錄：只是戰鬥的一部分
challenge-other-rules = 未收錄：使用的規則不同
challenge-too-early = 未收錄：全世界都還沒到那一天
challenge-outdone = 已核對。榜上保留對方更好的成績
challenge-table-full = 未收錄：已有十位朋友同分或更好
about-race = 在同一個場地挑戰對方的幽靈。
about-race-from-editor = 請先關閉編輯器。朋友排行榜在「紀錄」裡。
about-expedition-race = 用你已解鎖的護符挑戰對方的幽靈。
about-secret-daily = 這局算是你的每日挑戰。第一次玩時看不到對方的幽靈。
about-secret-puzzle = 自己解開之後，才能看對方的走法。
about-past-daily = 那天已經過去。仍可在當天的場地較量，但沒有獎牌。
about-coming-daily = 你這裡還沒到那一天，場地暫時保密。
about-preview = 此內容尚未解鎖。可以試玩，但不列入紀錄。
about-watch-only = 這是舊版遠征，無法挑戰。

## Sharing

share = 分享
about-pasting = 朋友在遊戲裡按 Ctrl+V 貼上分享碼即可開啟。
about-signed-code = 分享碼只包含這一局、名字和裝扮。朋友在遊戲裡按 Ctrl+V 貼上即可。
copy-code = 複製分享碼
code-is-challenge = 朋友有了它才能應戰
words-only = 無分享碼
copy-for-chat = 複製成績發到聊天
save-file = 另存為檔案
show-file = 在資料夾中顯示
paste-code = 貼上分享碼
notice-leave-to-paste = 請先離開目前的對局，再貼上一次。
notice-copied = 已複製
notice-file-is = 檔案位於 { $file }
notice-not-saved = 沒有儲存：未選擇檔案，或此桌面沒有檔案對話框。
notice-level-kept = 此關卡已加入「我的關卡」。
code-missing = 剪貼簿中沒有分享碼。分享碼以 SNAKE1: 開頭。
code-newer = 該分享碼來自更新的版本。
code-cut-short = 分享碼不完整。完整的分享碼以英文句點結尾。
code-damaged = 分享碼在傳遞中被改動了，請重新複製。
code-too-long = 內容太多，分享碼最多容納 100,000 位元組。請改為傳送檔案。
code-invalid = 該分享碼無法遊玩：{ $cause }

## The wardrobe

wardrobe = 衣櫥
skins = 外觀
hats = 帽子
fruits = 水果
achievements = 成就
about-wardrobe = 星星和成就可以解鎖更多。它們只改變外觀。
achievements-earned = 已獲得 { $count } / { $all }
achievement-count = 已獲得 { $count } / { $all }。用過自動駕駛的遊戲不計入。
worn = 使用中
unlock-stars = 在旅程中獲得 { $count } 顆星。
next-reward = 下一個：{ $name }
try-for = 試試看：{ $name }
unlocked = 已解鎖：{ $name }
earned = 成就：{ $name }
put-it-on = 換上
another-reward = 更多
original-skin = 原始外觀
skin-mint = 薄荷外觀
skin-tiger = 虎紋外觀
skin-coral = 珊瑚外觀
skin-sky = 天空外觀
skin-candy = 糖果外觀
skin-gold = 黃金外觀
skin-lime = 萊姆外觀
skin-ladybird = 瓢蟲外觀
skin-ember = 餘燼外觀
skin-midnight = 午夜外觀
skin-ghost = 幽靈外觀
skin-aurora = 極光外觀
hat-none = 不戴帽子
hat-cap = 鴨舌帽
hat-straw = 草帽
hat-beanie = 毛線帽
hat-pirate = 海盜帽
hat-top = 禮帽
hat-flower = 花朵
hat-party = 派對帽
hat-chef = 廚師帽
hat-wizard = 巫師帽
hat-crown = 王冠
fruit-local = 當地水果
fruit-orange = 柳橙
fruit-strawberry = 草莓
fruit-melon = 西瓜
fruit-banana = 香蕉
fruit-grapes = 葡萄
fruit-peach = 桃子

## Achievements

achievement-first-bite = 第一口
how-first-bite = 咬中動物沒有防備的一面。
achievement-first-block = 以身作盾
how-first-block = 用身體擋下衝過來的動物。
achievement-first-coil = 自圓其身
how-first-coil = 用身體繞一圈，圍住任何東西。
achievement-double-coil = 買一送一
how-double-coil = 一圈纏住 { $count } 隻動物。
achievement-big-squeeze = 一網打盡
how-big-squeeze = 一圈纏住 { $count } 個目標。
achievement-hat-trick = 帽子戲法
how-hat-trick = 快速連續擊敗 { $count } 隻動物。
achievement-big-bite = 蛇吞象
how-big-bite = 一局中咬倒 { $count } 隻動物。
achievement-brick-wall = 銅牆鐵壁
how-brick-wall = 一局中用身體擋下 { $count } 次衝撞。
achievement-ripe-fruit = 瓜熟蒂落
how-ripe-fruit = 圍住水果催熟，一局中吃到 { $count } 個熟果。
achievement-skater = 冰上飛
how-skater = 一局中在冰上滑行 { $count } 步。
achievement-lamplighter = 萬家燈火
how-lamplighter = 一局中點亮 { $count } 盞燈籠。
achievement-first-puzzle = 頓悟
how-first-puzzle = 解開旅程中的一道謎題。
achievement-puzzler = 解謎大師
how-puzzler = 解開旅程中的全部 { $count } 道謎題。
achievement-three-stars = 三星高照
how-three-stars = 集滿一個關卡的三顆星。
achievement-star-gazer = 摘星人
how-star-gazer = 集滿一個世界主線上的全部 { $count } 顆星。
achievement-boar-king = 改朝換代
how-boar-king = 在草地的盡頭擊敗山豬王。
achievement-scorpion = 拔針
how-scorpion = 在沙丘的盡頭擊敗蠍子。
achievement-ice-serpent = 破冰者
how-ice-serpent = 在冰原的盡頭擊敗寒冰巨蛇。
achievement-owl = 熄燈就寢
how-owl = 在黑夜的盡頭擊敗貓頭鷹。
achievement-zigzag = 之字形
how-zigzag = 連續 { $count } 步左右交替轉彎。
achievement-left-only = 左撇子
how-left-only = 不向右轉，吃到 { $count } 個食物。
achievement-never-up = 一路向下
how-never-up = 從不向上走，吃到 { $count } 個食物。
achievement-few-turns = 直來直往
how-few-turns = 在前 12 次轉彎內吃到 { $count } 個食物。
achievement-beeline = 抄近路
how-beeline = 在有圍牆的空場地上，連續 { $count } 次走最短路線吃到食物。
achievement-close-shave = 擦身而過
how-close-shave = 一局中 { $count } 次在最後一刻避開自己的身體。
achievement-ouroboros = 銜尾蛇
how-ouroboros = 長度達到 8 後，緊跟自己的尾巴走 { $count } 步。
achievement-lasso = 套索
how-lasso = 用身體占滿食物周圍的 { $count } 格。
achievement-four-corners = 四角巡禮
how-four-corners = 在有圍牆的模式中，長度達到 15 後，於兩餐之間走遍四個角。
achievement-globetrotter = 環遊世界
how-globetrotter = 在兩餐之間穿過全部四條邊。
achievement-fasting = 斷食
how-fasting = 長度達到 30 後，{ $count } 步不吃東西。
achievement-lawnmower = 割草機
how-lawnmower = 一局中走遍某個模式棋盤的每一格。
achievement-full-house = 滿堂紅
how-full-house = 填滿 8×8 或更大的棋盤，食物不超過三個。
achievement-top-speed = 全速前進
how-top-speed = 以經典模式的最高速度吃到 { $count } 個食物。
achievement-rush-hour = 爭分奪秒
how-rush-hour = 讓疾速模式達到最高速度：{ $count } 個食物。
achievement-green-fingers = 園藝高手
how-green-fingers = 占滿花園的三分之一。
achievement-bug-catcher = 捕蟲能手
how-bug-catcher = 連續抓到 { $count } 隻小蟲，一隻也不放過。
achievement-vegetarian = 素食者
how-vegetarian = 在有小蟲的遊戲中吃到 { $count } 個食物，不碰小蟲。
achievement-iron-stomach = 鐵胃
how-iron-stomach = 一局中吃下 { $count } 個毒蘑菇並活下來。
achievement-night-owl = 夜貓子
how-night-owl = 在迷霧中吃到 { $count } 個食物。
achievement-photo-finish = 壓哨
how-photo-finish = 在限時遊戲的最後兩秒內吃到食物。
achievement-cocktail = 大雜燴
how-cocktail = 同時開啟四種花樣，吃到 { $count } 個食物。
achievement-tunnel-rat = 鑽地高手
how-tunnel-rat = 在兩餐之間穿過 { $count } 條不同的隧道。
achievement-homemade = 自家出品
how-homemade = 贏下自己或朋友的關卡，至少吃到 { $count } 個食物。
achievement-last-of-six = 六蛇之王
how-last-of-six = 坐第一個座位，贏下六條蛇的一回合。
achievement-pacifist = 空腹取勝
how-pacifist = 不吃東西，比至少兩條蛇活得更久。
achievement-roadblock = 攔路虎
how-roadblock = 一回合中讓 { $count } 條蛇撞上你。
achievement-gold-day = 金色的一天
how-gold-day = 在每日挑戰中獲得金牌。
achievement-ghost-buster = 捉鬼人
how-ghost-buster = 戰勝得分至少 100 的幽靈。
achievement-journeys-end = 旅途終點
how-journeys-end = 贏下旅程的最後一關。
achievement-giant-slayer = 巨獸剋星
how-giant-slayer = 在遠征的首領關不失一顆心並獲勝。
achievement-explorer = 探險家
how-explorer = 完成一次遠征。
achievement-unscathed = 毫髮無傷
how-unscathed = 不失一顆心完成遠征。
achievement-summit = 登頂
how-summit = 在最高難度完成遠征。

## Expedition

expedition = 遠征
game-expedition = 遠征，難度 { $rank }
game-card-expedition = 卡片遠征，難度 { $rank }
about-charm-expedition = 一路打過四個世界。每場戰鬥後挑一枚自動生效的護符。長度、心和護符都會保留。
set-out = 出發
difficulty = 難度
rank-of = 第 { $rank } / { $all } 級
about-easiest-rank = 最簡單的一級。獲勝即可解鎖更高難度。
about-hardship-2 = 動物更耐打。
about-hardship-3 = 動物更耐打，蛇也更快。
about-hardship-4 = 在難度 3 之上，每波動物更多。
about-hardship-5 = 在難度 4 之上，物價更高，休息恢復更少。
about-hardship-6 = 在難度 5 之上，少一顆心。
rank-locked = 在難度 { $rank } 獲勝即可解鎖。
rank-opened = 難度 { $rank } 已解鎖！
stage = 第 { $stage } / { $all } 關
first-stage = 撞一次失去一顆心，吃過的仍然算數。
cards-held = 已有禮物：{ $gifts }。代價：{ $prices }。
hearts = 剩餘的心：{ $count }
stage-cleared = 第 { $stage } 關通過
take-a-card = 選一張。每份禮物都有代價。
price = 代價：{ $name }
your-cards = 你的卡片
expedition-won = 遠征成功！
boss-scorpion = 蠍子
boss-owl = 貓頭鷹
boss-boar-king = 山豬王
boss-ice-serpent = 寒冰巨蛇
health-of-boss = 首領體力：{ $count }%
not-here = 咬不動！
phase-and-advice = 第 { $number } 階段：{ $advice }
advice-boar-king-1 = 等他撞暈，再咬尾巴！
advice-boar-king-2 = 小心落石和小山豬。咬尾巴！
advice-boar-king-3 = 只有身體擋得住他了。纏住他！
advice-scorpion-1 = 躲開突刺，趁毒針卡住時咬！
advice-scorpion-2 = 身體遠離大螯。咬毒針！
advice-scorpion-3 = 牠鑽地了！沙堆一停就纏住！
advice-ice-serpent-1 = 先躲開，等牠累了再咬尾巴！
advice-ice-serpent-2 = 在牠留下的冰上轉不了彎。咬尾巴！
advice-ice-serpent-3 = 逃出牠的包圍圈。咬尾巴！
advice-owl-1 = 圍住三盞燈籠，牠掉下來就咬！
advice-owl-2 = 牠會熄燈。快點亮三盞！
advice-owl-3 = 燈光沒用了。牠一落地就纏住！
advice-bite = 先躲，等牠露出破綻就咬粉紅處！
advice-coil = 先躲，等牠露出破綻就纏住！
advice-either = 先躲，等牠露出破綻就咬或纏！
about-scorpion = 蠍子先向下掃，再橫著掃。別讓蛇頭留在斜線區。
about-owl = 貓頭鷹依次撲向你、四周、你、中央。躲開斜線區。
perk-heart = 大心臟
perk-snail = 蝸牛步
perk-feast = 盛宴
perk-diet = 輕食
perk-shortcut = 捷徑
perk-gates = 敞開大門
perk-gardener = 園丁
perk-gold = 金果
perk-flawless = 完美
perk-snack = 點心
perk-rhythm = 節奏
about-perk-heart = 多一顆心，上限也加一。
about-perk-snail = 蛇稍微慢一些。
about-perk-feast = 場上多一份食物。
about-perk-diet = 每吃兩份才長一節。
about-perk-shortcut = 每關少吃四份食物。
about-perk-gates = 外牆打開，可以從對面出來。
about-perk-gardener = 場內大部分牆被清走。
about-perk-gold = 食物多得一半分，心回來得更快。
about-perk-flawless = 一關不撞，多得 100 分。
about-perk-snack = 一隻小蟲算作兩份食物。
about-perk-rhythm = 連擊中的一份食物算作兩份。

## An expedition's stage

stage-name = { $world } { $number }：{ $kind }
beat-waves = 擊敗 { $count } 波動物。
beat-hard-waves = 擊敗 { $count } 波更強的動物。
beat-the-boss = 擊敗首領。只有牠露出破綻時，護符才傷得到牠。
first-fight = 從側面或背後咬，或是繞一圈圍住。
stage-twist = { $name }：{ $about }
waves-left = 還有 { $count } 波
last-wave = 最後一波
wave-comes = 第 { $count } 波！
last-wave-comes = 最後一波！
fight-won = 勝利！
hud-bead = { $name }，{ $level } 級

## The camp

stop-fight = 戰鬥
stop-hard = 硬仗
stop-odd = 奇境
stop-shop = 商店
stop-rest = 休息
stop-boss = 首領
about-stop-fight = 擊敗動物，挑一枚護符。
about-stop-hard = 動物更強，金幣更多，護符更稀有。
about-stop-odd = 帶著花樣戰鬥，獎勵更豐厚。
about-stop-shop = 用金幣買護符、升級或療傷。
about-stop-rest = 療傷，或是蛻皮變短。
about-stop-boss = 獲勝就能帶著金幣和心離開這個世界。
place-on-route = { $world }，第 { $stop } / { $all } 站
coins = 金幣：{ $count }
camp-fork = 選擇路線
camp-charms = 選擇護符
camp-swap = 捨棄一枚
camp-keep-all = 全部保留
camp-reroll = 重抽
camp-pass = 跳過
camp-pays = 可得金幣：{ $count }
camp-price = 所需金幣：{ $count }
camp-take = 就選它
camp-go = 出發
camp-buy = 購買
camp-too-dear = 金幣不足
camp-exchange = 替換
camp-choose-one = 選一張卡牌
camp-give-up = 捨棄{ $name }
camp-raise = 升級{ $name }
camp-leads-to = 通往：{ $name }
camp-cheapest = { $count } 金幣起
about-shop-too-dear = 你什麼都買不起。最便宜的也要 { $count } 金幣。
camp-needs-swap = 需要替換
camp-length = 長度 { $name }
camp-goes = 捨棄
camp-upgrade = 升級
about-camp-upgrade = 選一枚身上的護符，讓它更強。
camp-polish = 護符拋光
about-camp-polish = 本次遠征中，所有傷害 +{ $count }%。
camp-sold-out = 售完
about-camp-sold-out = 護符已經賣光了。
camp-mend = 療傷
about-camp-mend = 恢復 { $count } 顆心。
camp-new-heart = 增加一顆心
about-camp-new-heart = 你一顆心都沒少，那就多長一顆。
camp-slim = 蛻皮
about-camp-slim = 縮短 { $count } 節。轉身更靈活，但圈也更小。
camp-leave = 繼續前進
about-camp-leave = 你的狀態好得不能再好。
camp-odd = 敢不敢？
camp-prize = 贏得 { $count } 枚護符
camp-decline = 不加花樣
about-camp-decline = 普通的戰鬥，普通的獎勵。

## Starting snakes

snake-after-this-run = 已儲存的遠征結束後，才能選這條蛇。
new-snake = 新的蛇：{ $name }
snake-garden = 花園蛇
about-snake-garden = 樣樣都行，有 { $hearts } 顆心。
snake-viper = 蝮蛇
about-snake-viper = 又快又短，咬得狠，有 { $hearts } 顆心。自帶「噴吐」。
snake-rattler = 響尾蛇
about-snake-rattler = 響尾會震暈尾巴附近的動物。自帶「尖刺」。
snake-python = 蟒蛇
about-snake-python = 又慢又長，纏得緊，長得快。自帶「衝擊波」。
snake-hognose = 豬鼻蛇
about-snake-hognose = 只有 { $hearts } 顆心，但每吃 { $every } 次恢復一顆。自帶「雷霆」。

## Charms

charms = 護符
new-charm = 新護符：{ $name }
for-expedition = 用於遠征
to-open-it = 未解鎖。{ $name }
open-by-fights = 在遠征中贏下 { $count } 場戰鬥（目前 { $done } 場）。
open-by-bosses = { $count ->
    [1] 在遠征中擊敗一個首領。
   *[other] 在遠征中擊敗 { $count } 個首領（目前 { $done } 個）。
    }
open-by-kills = 在遠征中擊敗 { $count } 隻動物（目前 { $done } 隻）。
open-by-bites = 在遠征中咬擊 { $count } 次（目前 { $done } 次）。
open-by-squeezes = 在遠征中纏住 { $count } 隻動物（目前 { $done } 隻）。
open-by-meals = 在遠征中進食 { $count } 次（目前 { $done } 次）。
open-by-journey = 或在旅程中擊敗{ $name }。
charm-is-new = 新
charm-brings-bonus = 加成！
charm-level = { $name } 級
bonus-to-come = 集滿 { $count } 枚：{ $bonus }
deeds = 護符戰績
deeds-damage = 傷害
deeds-kills = 擊殺
deeds-of-bonus = { $family } { $count } 枚加成
deeds-of-bites = 咬擊
deeds-of-coils = 纏繞
grew-stronger = 你的實力成長到 { $count } 倍
did-nothing = 沒派上用場
did-poison = 下毒 { $count } 次
did-chill = 減速 { $count } 隻動物
did-daze = 擊暈 { $count } 隻動物
did-crack = 破甲 { $count } 次
did-pull = 吸來 { $count } 隻動物
did-bolt = 射出 { $count } 發
did-thorns = 留下 { $count } 叢荊棘
did-embers = 留下 { $count } 團餘燼
did-skin = 蛻下 { $count } 張皮
did-sprout = 播下 { $count } 顆種子
did-food = 掉落 { $count } 個水果
did-attract = 吸引食物 { $count } 次
did-coins = 掉落 { $count } 枚金幣
did-heal = 恢復 { $count } 顆心
did-guard = 提供 { $count } 頂頭盔
did-rage = 狂暴 { $count } 次
did-fire-all = 觸發護符 { $count } 次
about-family-fang = 靠蛇頭作戰
about-family-scale = 靠身體作戰
about-family-coil = 靠圍圈作戰
about-family-feast = 靠進食作戰
rarity-common = 普通
rarity-rare = 稀有
rarity-epic = 史詩
family-fang = 利牙
about-fang-2 = 咬擊傷害 +{ $bite }。
about-fang-4 = 擊殺會觸發所有護符。
family-scale = 鱗甲
about-scale-2 = 碰到你身體的動物受到 { $damage } 點傷害。
about-scale-4 = 擋下動物時，對周圍造成 { $damage } 點傷害。
family-coil = 纏繞
about-coil-2 = 纏繞傷害 +{ $squeeze }。
about-coil-4 = 每次纏繞命中兩次。
family-feast = 盛宴
about-feast-2 = 食物更多。
about-feast-4 = 每 { $every } 餐有一餐是金色的，能清除小型動物。
charm-spit = 噴吐
effect-of-spit = 向前吐出彈丸，造成 { $damage } 點傷害。視為咬擊。
charm-cracker = 破甲
effect-of-cracker = 擊裂正前方的護甲。咬擊時 { $reach } 格內全部破甲，造成 { $damage } 點傷害。
charm-sabre = 劍齒
effect-of-sabre = 咬擊傷害 +{ $bite }，並對附近造成 { $damage } 點傷害。
charm-frenzy = 狂暴
effect-of-frenzy = 每連斬一隻，所有傷害 +{ $amount }%。
charm-venom = 劇毒
effect-of-venom = 咬擊附帶劇毒，每次發作造成 { $amount } 點傷害，還會傳染。
charm-glare = 怒視
effect-of-glare = 每 { $every } 步瞪暈前方的動物，造成 { $damage } 點傷害。
charm-leech = 吸血
effect-of-leech = 每擊殺 { $every } 隻，恢復一顆心。
charm-spines = 尖刺
effect-of-spines = 碰到你身體的動物受到 { $damage } 點傷害。
charm-helmet = 頭盔
effect-of-helmet = { $every ->
    [1] 每場戰鬥獲得一頂頭盔，可擋一次撞擊。
   *[other] 每 { $every } 場戰鬥獲得一頂頭盔，可擋一次撞擊。
    }
charm-quills = 飛針
effect-of-quills = 身體向兩側射出最多 { $amount } 根針，每根 { $damage } 點傷害。
charm-moult = 蛇蛻
effect-of-moult = 每 { $every } 步蛻下一張皮，炸開造成 { $damage } 點傷害。
charm-frost = 寒霜
effect-of-frost = 身體附近的動物減速，每次受到的傷害 +{ $amount }。對首領無效。
charm-whip = 尾鞭
effect-of-whip = 甩尾抽打附近的動物，造成 { $damage } 點傷害。也會觸發尖刺。
charm-bulwark = 壁壘
effect-of-bulwark = 不會被剪斷。被身體擋住的動物會暈眩，並受到 { $damage } 點傷害。
charm-lasso = 套索
effect-of-lasso = 圈可以再大 { $loop } 格，傷害 +{ $squeeze }。
charm-shock-wave = 衝擊波
effect-of-shock-wave = 圍圈時波及周圍 { $reach } 格，造成 { $damage } 點傷害。
charm-thorns = 荊棘
effect-of-thorns = 圍圈留下 { $amount } 叢荊棘，對動物造成 { $damage } 點傷害。
charm-curl = 迴旋
effect-of-curl = { $damage ->
    [0] 朝同一側連轉三次，纏繞 { $reach } 格內的所有目標。
   *[other] 朝同一側連轉三次，纏繞 { $reach } 格內的所有目標，傷害 +{ $damage }。
    }
charm-whirlpool = 漩渦
effect-of-whirlpool = 圍圈時吸來並轉暈 { $reach } 格內的動物，造成 { $damage } 點傷害。
charm-harvest = 豐收
effect-of-harvest = 圍圈傷害 +{ $damage3 }，並掉落水果和金幣。視為進食。
charm-weave = 穿梭
effect-of-weave = 可從身體的縫隙穿過，視為纏繞。所有傷害 +{ $might }%。
charm-thunder = 雷霆
effect-of-thunder = 每次進食召來閃電劈中 { $amount } 隻動物，造成 { $damage } 點傷害。
charm-magnet = 磁鐵
effect-of-magnet = 食物更多，還會飄向你。進食震暈 { $reach2 } 格內的動物，造成 { $damage2 } 點傷害。
charm-seeds = 播種
effect-of-seeds = 進食播下 { $amount } 顆種子，炸開造成 { $damage } 點傷害，並留下水果。
charm-embers = 餘燼
effect-of-embers = 進食後尾巴拖出火痕，灼燒造成 { $damage } 點傷害。
charm-pepper = 辣椒
effect-of-pepper = 進食後向前噴火 { $reach } 格，每口 { $damage } 點傷害。
charm-glutton = 大胃王
effect-of-glutton = 每有一節身體，所有傷害 +{ $bulk }%。
charm-pips = 爆籽
effect-of-pips = 每次進食果籽四濺，對周圍 { $reach } 格造成 { $damage } 點傷害。
