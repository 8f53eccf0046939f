### Traditional Chinese, model-written.

## Title menu

continue = 繼續
play = 開始遊戲
modes = 模式
daily = 每日挑戰
watch = 觀看
watch-heading = 觀看自動駕駛
scores = 紀錄
help = 玩法
settings = 設定
quit = 離開
back = 返回
menu = 主選單
tile-modes = { $count } 種模式
tile-twists = { $count } 種可混搭
tile-party = 最多 4 人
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
about-shuffle = 讓骰子來選一種模式。
game-custom = 自訂 { $size }
game-daily = { $date }挑戰
width = 寬度
height = 高度
speed = 速度
cells-per-second = 每秒 { $rate } 步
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
brief-tail-free = 可以追尾
brief-tail-solid = 追尾即死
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
help-board = 棋盤上的東西
help-keys = 規則和按鍵
faster-slower = 加速 / 減速
take-the-controls = 自己操控
best = 最高 { $score }
new-best = 新紀錄！
length-and-time = 長度 { $length }  ·  { $time }
split = 第 { $foods } 個食物：{ $lead }
split-ahead = 領先 { $seconds } 秒
split-behind = 落後 { $seconds } 秒
autopilot = 自動駕駛
assisted = 有輔助
practice = 練習
paused = 已暫停
resume = 繼續
save-and-leave = 儲存並離開
end-question = 結束本局？
end-yes = 是，結束
end-no = 不，繼續玩

## The result

headline-wall = 撞到牆了
headline-self = 咬到自己了
headline-won = 填滿了整個場地！
headline-rival = 撞到對手了
headline-time = 時間到
headline-poison = 中毒了
headline-mine = 你被地雷炸到了
headline-hunter = 你被狐狸抓住了
headline-boss = 你被首領擊中了
headline-head-on = 迎頭相撞，你輸了
headline-starved = 你餓死了
headline-hazard = 你在危險區耗盡了體力
headline-quit = 本局已結束
new-best-in = { $game }新紀錄！
first-in = { $game }的首個成績
past-best = 比原紀錄多 { $count } 分
short-of-best = 離最高分還差 { $count } 分
rank-in = { $game }第 { $rank } 名
no-record = { $reason }：不列入紀錄
play-again = 再玩一局
dotted-best = 虛線：先前最佳
chart-points = 得分隨時間變化

## Scores and replays

latest-runs = 最近的對局
top-ten = 前十名
game = 玩法
no-runs = 還沒有對局。玩一局就會顯示在這裡。
bests = 最佳成績
free-place = 虛位以待。
rank = 第 { $rank } 名
ending-wall = 撞牆
ending-self = 咬到自己
ending-won = 獲勝
ending-rival = 撞到對手
ending-time = 時間到
ending-poison = 中毒
ending-mine = 觸雷
ending-hunter = 被抓住
ending-boss = 被擊中
ending-head-on = 迎頭相撞
ending-starved = 餓死
ending-hazard = 體力耗盡
ending-quit = 中途結束
statistics = 統計
total-runs = 總局數
total-time = 總時間
total-meals = 吃掉的食物
total-longest = 最大長度
total-wins = 獲勝次數
total-streak = 連續挑戰天數
recent-scores = 最近各局的得分，最新的在右邊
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

on = 開
off = 關
theme = 主題
theme-worlds = 四個世界
theme-dark = 深色
theme-light = 淺色
theme-high-contrast = 高對比
theme-lcd = 手機液晶螢幕
theme-console = 主控台
language = 語言 Language
language-system = 跟隨系統
language-en = English
language-zh-cn = 简体中文
language-zh-tw = 繁體中文
effects-volume = 音效音量
music-volume = 音樂音量
window-size = 視窗大小
interface-scale = 介面縮放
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
notice-no-chinese-font = 找不到中文字型，遊戲將使用英文。在 Debian 或 Ubuntu 上請安裝 fonts-noto-cjk。
notice-set-aside = { $file } 已損毀，已另存為 { $kept }。
notice-wrong-setting = 已忽略設定「{ $key }」：{ $cause }
notice-wrong-line = 無法讀取 settings.toml 的第 { $line } 行，已忽略：{ $text }
notice-recovered = 未儲存的關卡已存入你的關卡，檔名為 { $file }。
notice-missing = 找不到 { $file }。
notice-newer = { $file } 來自較新版本的遊戲，未作更動。
notice-cannot-save = 無法儲存：{ $cause }。你仍可繼續遊戲。
notice-cannot-open = 無法開啟 { $file }：{ $cause }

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
not-with = 不能與「{ $twist }」同用：{ $reason }
clash-portal-flip = 蛇頭剛傳送過去就變成了蛇尾。
clash-flip-shed = 新的蛇頭一出發就會撞上舊皮。
clash-portal-order = 吃不了的食物不能傳送。
clash-portal-keys = 吃不了的食物不能傳送。
clash-portal-crates = 吃不了的食物不能傳送。
clash-portal-shell = 吃不了的食物不能傳送。
clash-portal-mirror = 傳送會拆散兩條蛇。
clash-builder-mirror = 與牆對稱的食物吃不到。
clash-flip-mirror = 只有一條蛇會掉頭。
clash-arrows-mirror = 箭頭只會帶動一條蛇。
clash-mirror-helmet = 頭盔只會讓一條蛇轉向。
clash-runaway-magnet = 食物不能又來又逃。
unfit-fog = 多人遊戲不可用：大家共用一個螢幕。
unfit-zen = 多人遊戲不可用：誰都不會輸。
unfit-blitz = 多人遊戲不可用：場地縮小就是倒數計時。
unfit-mirror = 多人遊戲不可用：每條蛇都得有一條鏡像。
no-mirror-image = 只適用於倒過來也一樣的場地。

## Levels

about-own-levels = 在這裡繪製關卡，或把關卡文字檔拖到視窗上。
goal = 目標
level-cleared = 過關！
next-level = 下一關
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
tool-portal = 隧道
tool-line = 直線
tool-fill = 填滿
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
first-to = 先贏 { $wins } 局
rivals = 電腦對手
strength = 對手強度
strength-easy = 簡單
strength-normal = 普通
strength-hard = 困難
strength-expert = 專家
arena = 場地
seat-person = 玩家 { $number }
rival-1 = 紫藤
rival-2 = 芒果
rival-3 = 漣漪
rival-4 = 牡丹
rival-5 = 豆芽
rival-6 = 珍珠
match-length = 獲勝所需局數
colour = 顏色
leave = 離開
add-keyboard-player = 新增鍵盤玩家
skip-round = 跳到結束
out-by = 撞上{ $name }
length-is = 長度 { $length }
unplugged = 已中斷
rejoin = { $name } 的手把已中斷。請重新連接，或按下閒置手把的按鈕。
round = 第 { $number } 局
arena-closing = 場地正在縮小！
out = 出局
wins-the-round = { $name } 贏得本局
wins-the-match = { $name } 贏得比賽！
round-drawn = 平手
round-abandoned = 本局作廢
next-round = 下一局
rematch = 再比一場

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
invitation-missing = 剪貼簿裡沒有邀請。
invitation-cut-short = 邀請不完整，完整的邀請以句點結尾。
invitation-damaged = 邀請在途中被改動了，請重新複製。
invitation-too-long = 內容太長，不是邀請。
online-party = 連線房間
opening-party = 正在建立房間
connecting = 正在尋找房主
waiting-to-be-let-in = 等待房主同意
reconnecting = 房主沒有回應，正在重試。
host-starts-match = 由房主開始比賽。
copy-invitation = 複製邀請
no-name = 無名
wants-to-join = 請求加入
asks-to-join = { $name } 請求加入。
let-in = 同意
refuse = 拒絕
remove = 移出
the-host = 房主
this-machine = 你
watching = 觀戰
away = 離線
you-are-watching = 你正在觀戰。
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
reason-full = 房間已滿。
reason-left = 你已離開房間。
reason-host-left = 房主已離開。重播已儲存在紀錄中。
reason-finished = 所有對局都已結束。重播已儲存在紀錄中。
reason-bad-message = 有一則訊息無法辨識。
reason-too-large = 有一則訊息過大。
reason-too-fast = 訊息傳送過快。
reason-foreign-snake = 有人試圖操控別人的蛇。
reason-disagreement = 各台電腦上的棋盤不一致。
reason-bad-rules = 房主的規則無法使用：{ $cause }
reason-lost = 與房主的連線已中斷。重播已儲存在紀錄中。
reason-unreachable = 無法連上房主。房間可能已關閉，或只對房主所在的網路開放。
reason-no-relay = 無法連上中繼。請檢查網路，或改為在同一網路中建立。
reason-no-network = 無法使用網路：{ $cause }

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
level-38 = 貓頭鷹
level-39 = 蝙蝠
level-40 = 三重月
hint-01 = 按方向鍵朝那個方向走。在撞牆前轉彎，吃掉水果。
hint-02 = 星星看的是步數，不是速度。可以放慢來。
hint-06 = 連續的轉向會被記住，提前按鍵就能鑽過門口。
hint-08 = 牆上的缺口通向另一邊。
hint-12 = 鑽進隧道，就會從數字相同的那一端出來。
hint-25 = 每吃五個食物會出現一隻小蟲。它有分數，但要花步數。
hint-26 = 這一關看的是你的長度。
hint-27 = 活到時間結束。一路上多吃才有星星。
hint-28 = 活到最後。迎頭相撞時，更長的蛇獲勝。
hint-29 = 這裡的食物會逃跑，但你靠近時它會嚇呆。
hint-30 = 毒蘑菇會扣長度和分數，請繞開。
hint-31 = 食物成對出現：吃掉一個，就從另一個那裡出來。
hint-32 = 每吃兩個食物就會多出一堵牆。
hint-33 = 每吃一次都會留下舊皮，消失前別碰它。
hint-34 = 每吃一次，頭和尾就會對調。
hint-35 = 你有六十秒，每個食物再加一秒。
hint-37 = 你的光會變暗，食物能讓它變亮。跟著小箭頭走。
arena-01 = 曠野
arena-02 = 巨石陣
arena-03 = 四面來風
arena-04 = 星門

## The Journey

journey = 旅程
locked = 未解鎖
about-locked = 贏下前兩關中的任一關即可解鎖。
all-levels-open = 解鎖全部關卡
goal-foods = 吃到 { $count } 個
goal-length = 長到 { $count } 節
goal-survive = 撐過 { $count } 秒
goal-outlast = 比 { $count } 個對手活得久
stars-in-steps = { $count } 步內得 ★★★
stars-with-foods = 吃到 { $count } 個得 ★★★
hud-steps = { $count } 步
hud-foods = 已吃 { $count }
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
warning-unplayable = 目標與花樣不相容。有對手的關卡需要兩個起點，有些花樣不能同時使用。

## The daily challenge

not-played = 今天還沒玩
best-today = 今日最佳：{ $score }
next-daily = 距下一個挑戰還有 { $hours } 小時 { $minutes } 分
calendar = 獎牌
medal-played = 已參加
medal-bronze = 銅牌
medal-silver = 銀牌
medal-gold = 金牌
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

## Sharing

share = 分享
about-code = 朋友在標題畫面按 Ctrl+V 貼上分享碼即可開啟。
copy-code = 複製分享碼
code-length = { $count } 個字元
copy-for-chat = 複製成績發到聊天
save-file = 另存為檔案
show-file = 在資料夾中顯示
paste-code = 貼上分享碼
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
achievement-count = 已獲得 { $count } / { $all }。借助幫助的遊戲不計入。
worn = 使用中
unlock-stars = 在旅程中獲得 { $count } 顆星。
next-reward = 下一個：{ $name }
unlocked = 已解鎖：{ $name }
earned = 成就：{ $name }
wear-it = 去衣櫥裡看看吧。
skin-plain = 原本的外觀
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
tile-expedition = 難度 { $rank }
game-expedition = 遠征，難度 { $rank }
about-expedition = 十個關卡，兩個首領，三顆心。每過一關選一張卡：有禮物，也有代價。每得 { $points } 分找回一顆心。
set-out = 出發
expedition-rank = 難度
about-rank-1 = 第一級難度。
about-rank-2 = 蛇更快。
about-rank-3 = 更快，每關要吃更多食物。
about-rank-4 = 更快、更長，牆也更多。
about-rank-5 = 在難度 4 之上，首領出手更快。
about-rank-6 = 在難度 5 之上，只有兩顆心。
rank-locked = 在難度 { $rank } 獲勝即可解鎖。
rank-opened = 難度 { $rank } 已解鎖！
stage = 第 { $stage } / { $all } 關
first-stage = 撞一次失去一顆心，吃過的仍然算數。
hearts = 剩餘的心：{ $count }
stage-cleared = 第 { $stage } 關通過
take-a-card = 選一張。每份禮物都有代價。
price = 代價：{ $name }
expedition-won = 遠征成功！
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
