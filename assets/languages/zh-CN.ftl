### Simplified Chinese, model-written.

## Title menu

continue = 继续
play = 开始游戏
modes = 模式
daily = 每日挑战
watch = 观看
watch-heading = 观看自动驾驶
scores = 纪录
help = 玩法
settings = 设置
quit = 退出
back = 返回
menu = 主菜单
tile-modes = { $count } 种模式
tile-twists = { $count } 种可混搭
tile-party = 最多 4 人
streak = 连续 { $days } 天
day = { $month }月{ $day }日

## Modes and rules

mode-classic = 经典
mode-relaxed = 休闲
mode-wrap = 穿越
mode-garden = 花园
mode-rush = 疾速
mode-arcade = 街机
about-classic = 四面围墙，一条小蛇。速度越快，食物得分越高。
about-relaxed = 节奏舒缓，但别贴着自己的尾巴尖走。
about-wrap = 场地大，速度快，没有墙：从一边出去，从对面回来。
about-garden = 又小又慢。不用着急，试着填满整个场地。
about-rush = 每吃一口都会加速，而且没有刹车。
about-arcade = 场地小，节奏快。趁小虫没跑掉，快抓住它。
custom = 自定义游戏
about-custom = 自选场地大小、速度和边界，还能混搭各种花样。
shuffle = 随机
about-shuffle = 让骰子来选一种模式。
game-custom = 自定义 { $size }
game-daily = { $date }挑战
width = 宽度
height = 高度
speed = 速度
cells-per-second = 每秒 { $rate } 步
edges = 边界
edges-walls = 围墙
edges-wrap = 可穿越
tail = 紧追尾巴
tail-free = 安全
tail-solid = 致命
about-tail-free = 可以紧跟在自己的尾巴尖后面。
about-tail-solid = 紧跟在自己的尾巴尖后面就算撞上。
foods = 食物数量
brief-foods = { $count } 个食物
brief-tail-free = 可以追尾
brief-tail-solid = 追尾即死
help-rules =
    吃到食物就会变长，别撞到墙或自己。填满场地即获胜。

    连续的转向最多会记住三个，可以提前按键。每加速一档，食物多得 2 分。用过自动驾驶或路线提示的一局不计入纪录。

## In play

steer-to-start = 按方向键开始
steer = 转向
guide-food = 食物：吃掉就会变长并得分。
guide-wall = 墙：请绕开。
guide-tunnel = 隧道：通往数字相同的另一端。
guide-edge = 开放的边缘。从一边出去，从另一边回来。
guide-closing = 多人游戏中，画斜线的地面即将变成墙。
guide-danger = 方块渐大的斜线处即将受到攻击，别让蛇头留在上面。
help-board = 棋盘上的东西
help-keys = 规则和按键
faster-slower = 加速 / 减速
take-the-controls = 自己操控
best = 最高 { $score }
new-best = 新纪录！
length-and-time = 长度 { $length }  ·  { $time }
split = 第 { $foods } 个食物：{ $lead }
split-ahead = 领先 { $seconds } 秒
split-behind = 落后 { $seconds } 秒
autopilot = 自动驾驶
assisted = 有辅助
practice = 练习
paused = 已暂停
resume = 继续
save-and-leave = 保存并离开
end-question = 结束本局？
end-yes = 是，结束
end-no = 不，接着玩

## The result

headline-wall = 撞到墙了
headline-self = 咬到自己了
headline-won = 填满了整个场地！
headline-rival = 撞到对手了
headline-time = 时间到
headline-poison = 中毒了
headline-mine = 你被地雷炸到了
headline-hunter = 你被狐狸抓住了
headline-boss = 你被首领击中了
headline-head-on = 迎头相撞，你输了
headline-starved = 你饿死了
headline-hazard = 你在危险区耗尽了体力
headline-quit = 本局已结束
new-best-in = { $game }新纪录！
first-in = { $game }的首个成绩
past-best = 比原纪录多 { $count } 分
short-of-best = 离最高分还差 { $count } 分
rank-in = { $game }第 { $rank } 名
no-record = { $reason }：不计纪录
play-again = 再来一局
dotted-best = 虚线：此前最佳
chart-points = 得分随时间变化

## Scores and replays

latest-runs = 最近的对局
top-ten = 前十名
game = 玩法
no-runs = 还没有对局。玩一局就会显示在这里。
bests = 最佳成绩
free-place = 虚位以待。
rank = 第 { $rank } 名
ending-wall = 撞墙
ending-self = 咬到自己
ending-won = 获胜
ending-rival = 撞到对手
ending-time = 时间到
ending-poison = 中毒
ending-mine = 触雷
ending-hunter = 被抓住
ending-boss = 被击中
ending-head-on = 迎头相撞
ending-starved = 饿死
ending-hazard = 体力耗尽
ending-quit = 中途结束
statistics = 统计
total-runs = 总局数
total-time = 总时长
total-meals = 吃掉的食物
total-longest = 最大长度
total-wins = 获胜次数
total-streak = 连续挑战天数
recent-scores = 最近各局的得分，最新的在右边
replay = 回放
replay-false = 与记录不符
replay-play = 播放
replay-again = 重新播放
seeking = 正在跳转 { $percent }%
resuming = 正在恢复进度
cancel = 取消
step = 步数
take-over = 从这里接手

## Settings

on = 开
off = 关
theme = 主题
theme-worlds = 四个世界
theme-dark = 深色
theme-light = 浅色
theme-high-contrast = 高对比度
theme-lcd = 手机液晶屏
theme-console = 控制台
language = 语言 Language
language-system = 跟随系统
language-en = English
language-zh-cn = 简体中文
language-zh-tw = 繁體中文
effects-volume = 音效音量
music-volume = 音乐音量
window-size = 窗口大小
interface-scale = 界面缩放
reduced-motion = 减少动态效果
rumble = 手柄振动
dead-zone = 摇杆死区
controls = 按键设置
keyboard = 键盘
gamepad = 手柄
reset-controls = 恢复默认按键
rebind-browsing = 选择一个位置，然后按下想用的键。
rebind-press-key = 请按下用于“{ $action }”的键，或等待 { $seconds } 秒取消。
rebind-press-button = 请按下用于“{ $action }”的手柄按钮，或等待 { $seconds } 秒取消。
rebind-swapped = 该键原本用于“{ $action }”，两者已互换。
rebind-refused = “{ $action }”正在使用该键，请先为它换一个。
rebind-reset = 所有按键已恢复默认。
action-up = 上
action-down = 下
action-left = 左
action-right = 右
action-faster = 加速
action-slower = 减速
action-pause = 暂停
action-end_run = 结束本局
action-restart = 重新开始
action-hint = 路线提示
action-autopilot = 自动驾驶
action-confirm = 确认
action-back = 返回
action-yes = 是
action-no = 否
action-mute = 静音
action-full_screen = 全屏

## Notices

notice-sound-on = 声音已开启
notice-sound-off = 已静音
notice-help = 使用帮助后，本局不计入纪录。再按一次 { $key } 即可使用。
notice-no-chinese-font = 未找到中文字体，游戏将使用英文。在 Debian 或 Ubuntu 上请安装 fonts-noto-cjk。
notice-set-aside = { $file } 已损坏，已另存为 { $kept }。
notice-wrong-setting = 已忽略设置“{ $key }”：{ $cause }
notice-wrong-line = 无法读取 settings.toml 的第 { $line } 行，已忽略：{ $text }
notice-recovered = 未保存的关卡已存入你的关卡，文件名为 { $file }。
notice-missing = 找不到 { $file }。
notice-newer = { $file } 来自更新版本的游戏，未作改动。
notice-cannot-save = 无法保存：{ $cause }。你仍可继续游戏。
notice-cannot-open = 无法打开 { $file }：{ $cause }

## Twists

twists = 花样
twist-count = { $count ->
    [0] 无
   *[other] { $count } 种花样
    }
twist-bonus = 奖励
twist-portal = 传送
twist-builder = 筑墙
twist-poison = 毒菇
twist-runaway = 逃跑
twist-flip = 掉头
twist-fog = 迷雾
twist-shed = 蜕皮
twist-zen = 禅意
twist-blitz = 限时
twist-order = 顺序
twist-keys = 钥匙
twist-crates = 木箱
twist-shell = 硬壳
twist-mines = 地雷
twist-arrows = 箭头
twist-mirror = 镜像
twist-weave = 穿梭
twist-bridges = 小桥
twist-hunter = 猎手
twist-magnet = 磁铁
twist-combo = 连击
twist-shears = 剪刀
twist-helmet = 头盔
about-twist-bonus = 每吃五个食物会出现一只小虫，越早抓到得分越高。
about-twist-portal = 食物成对出现。吃掉一个，就从另一个钻出来。
about-twist-builder = 每吃两个食物，场地上就多一块墙。
about-twist-poison = 每个食物旁都有毒蘑菇，吃了会变短并扣分。
about-twist-runaway = 食物长了腿，见到你就跑。
about-twist-flip = 每吃一次，蛇头和蛇尾就互换。
about-twist-fog = 只能看见蛇头周围。吃到食物，光就更亮。
about-twist-shed = 每吃一次都会蜕皮，消失之前别撞上。
about-twist-zen = 被挡住时会停下等待，不会撞死。
about-twist-blitz = 限时六十秒，每吃一个食物加一秒。
about-twist-order = 食物带有编号，先吃最小的。
about-twist-keys = 捡到钥匙，才能打开食物。
about-twist-crates = 把木箱推到标记上，放出食物。
about-twist-shell = 只能从开口的一侧咬食物。
about-twist-mines = 进食会埋下地雷。靠近后快躲开。
about-twist-arrows = 转弯留下箭头，经过就会被带着转。
about-twist-mirror = 另一条蛇与你对称，两条都要活着。
about-twist-weave = 身体每隔一节有缝隙，可以穿过。
about-twist-bridges = 进食留下小桥，在桥上可越过自己。
about-twist-hunter = 狐狸慢慢追你的头，用身体挡住它。
about-twist-magnet = 附近的食物会飘向你。
about-twist-combo = 连续快吃，得分最高五倍。
about-twist-shears = 咬到自己只会剪掉尾巴和它的分数。
about-twist-helmet = 捡起头盔，可以挡住一次撞击。
not-with = 不能与“{ $twist }”同用：{ $reason }
clash-portal-flip = 蛇头刚传送过去就变成了蛇尾。
clash-flip-shed = 新的蛇头一出发就会撞上旧皮。
clash-portal-order = 吃不了的食物不能传送。
clash-portal-keys = 吃不了的食物不能传送。
clash-portal-crates = 吃不了的食物不能传送。
clash-portal-shell = 吃不了的食物不能传送。
clash-portal-mirror = 传送会拆散两条蛇。
clash-builder-mirror = 与墙对称的食物吃不到。
clash-flip-mirror = 只有一条蛇会掉头。
clash-arrows-mirror = 箭头只会带动一条蛇。
clash-mirror-helmet = 头盔只会让一条蛇转向。
clash-runaway-magnet = 食物不能又来又逃。
unfit-fog = 多人游戏不可用：大家共用一个屏幕。
unfit-zen = 多人游戏不可用：谁都不会输。
unfit-blitz = 多人游戏不可用：场地收缩就是倒计时。
unfit-mirror = 多人游戏不可用：每条蛇都得有一条镜像。
no-mirror-image = 只适用于倒过来也一样的场地。

## Levels

about-own-levels = 在这里绘制关卡，或把关卡文本文件拖到窗口上。
goal = 目标
level-cleared = 过关！
next-level = 下一关
unnamed-level = 关卡
play-level = 开始
edit = 编辑
duplicate = 复制
delete = 删除
undo-delete = 恢复刚删除的关卡
new-level = 新建关卡
new-level-name = 我的关卡 { $number }

## The editor

tool = 工具
tool-wall = 墙
tool-floor = 橡皮
tool-start = 起点
tool-portal = 隧道
tool-line = 直线
tool-fill = 填充
undo = 撤销
redo = 重做
mirror = 镜像
mirror-off = 关
mirror-left-right = 左右
mirror-top-bottom = 上下
mirror-both = 上下左右
undo-redo = 撤销 / 重做
level-name = 名称
how-to-name = 输入名称。也可以用 → 添加字母，↑ ↓ 更改，← 删除。
test-level = 试玩
trial = 试玩
back-to-editor = 返回编辑器
save = 保存
saved = 已保存
not-saved = 未保存
save-question = 保存修改吗？
discard = 放弃修改
keep-editing = 继续编辑
pen-move = 移动
pen-paint = 画一格
pen-down = 落笔
pen-up = 抬笔
pen-done = 完成
warning-none = 鼠标左键绘制，右键擦除，Ctrl+Z 撤销。也可以在工具上按 { $key }。
warning-no-start = 还没有起点，请用起点工具放一个。
warning-portal = 隧道 { $digit } 必须正好有两端。
warning-walled-in = 圈出的起点被墙围住了。
warning-faces-wall = 圈出的起点正对着墙。再画一次可以转向。
warning-dead-end = 圈出的格子是死路，那里的食物会变成陷阱。
warning-wraps-into-wall = 圈出的缺口通向对面的墙。
warning-sealed-off = 带点的地面无法到达，不会出现食物。

## Party

party = 多人游戏
how-to-join = 按手柄任意键加入
rename = 改名
too-few-starts = 这个关卡的起点不够所有人使用。
start-match = 开始比赛
continue-match = 继续比赛
first-to = 先赢 { $wins } 局
rivals = 电脑对手
strength = 对手强度
strength-easy = 简单
strength-normal = 普通
strength-hard = 困难
strength-expert = 专家
arena = 场地
seat-person = 玩家 { $number }
rival-1 = 紫藤
rival-2 = 芒果
rival-3 = 涟漪
rival-4 = 牡丹
rival-5 = 豆芽
rival-6 = 珍珠
match-length = 获胜所需局数
colour = 颜色
leave = 离开
add-keyboard-player = 添加键盘玩家
skip-round = 跳到结束
out-by = 撞上{ $name }
length-is = 长度 { $length }
unplugged = 已断开
rejoin = { $name } 的手柄已断开。请重新连接，或按下空闲手柄的按钮。
round = 第 { $number } 局
arena-closing = 场地正在收缩！
out = 出局
wins-the-round = { $name } 赢得本局
wins-the-match = { $name } 赢得比赛！
round-drawn = 平局
round-abandoned = 本局作废
next-round = 下一局
rematch = 再赛一场

## Online

host = 创建联机
join = 加入联机
host-heading = 创建联机房间
same-network = 同一网络
about-same-network = 同一网络中的朋友会在列表里看到房间，不会联系网络之外的任何一方。
internet = 互联网
about-public-relay = 把邀请发给朋友即可。这会使用 iroh 开发者运营的公共中继，它能看到你的地址，但看不到游戏内容。
about-own-relay = 把邀请发给朋友即可。这会使用中继 { $relay }，它能看到你的地址，但看不到游戏内容。
about-no-relay = 这需要中继，而设置或命令行已关闭中继。
join-heading = 加入联机房间
paste-invitation = 粘贴邀请
only-watch = 仅观战
games-nearby = 此网络中的房间
no-games-nearby = 暂未找到
game-of-host = 房主：{ $name }
about-joining-relay = 此邀请要经过中继 { $relay }，它能看到你的地址，但看不到游戏内容。房主也能看到你的地址。
join-through-relay = 通过中继加入
already-in-party = 请先离开当前房间。
invitation-missing = 剪贴板里没有邀请。
invitation-cut-short = 邀请不完整，完整的邀请以句点结尾。
invitation-damaged = 邀请在途中被改动了，请重新复制。
invitation-too-long = 内容太长，不是邀请。
online-party = 联机房间
opening-party = 正在创建房间
connecting = 正在寻找房主
waiting-to-be-let-in = 等待房主同意
reconnecting = 房主没有响应，正在重试。
host-starts-match = 由房主开始比赛。
copy-invitation = 复制邀请
no-name = 无名
wants-to-join = 请求加入
asks-to-join = { $name } 请求加入。
let-in = 同意
refuse = 拒绝
remove = 移出
the-host = 房主
this-machine = 你
watching = 观战
away = 离线
you-are-watching = 你正在观战。
leave-party = 离开房间
leave-question = 离开房间？
about-leaving-host = 本局仍在进行。你一离开，所有人的比赛都会结束。
about-leaving-guest = 本局仍在进行。你离开后，其他人会继续。
waiting-for-host = 等待房主
party-is-over = 房间已关闭
dropped = { $name } 已被断开。{ $reason }
reason-version = 房主的游戏版本是 { $host }，加入者的是 { $guest }，两者必须相同。
reason-uninvited = 此房间只接受持有邀请的人。
reason-refused = 房主没有同意你加入。
reason-removed = 房主把你移出了房间。
reason-full = 房间已满。
reason-left = 你已离开房间。
reason-host-left = 房主已离开。回放已保存在纪录中。
reason-finished = 所有对局都已结束。回放已保存在纪录中。
reason-bad-message = 有一条消息无法识别。
reason-too-large = 有一条消息过大。
reason-too-fast = 消息发送过快。
reason-foreign-snake = 有人试图操控别人的蛇。
reason-disagreement = 各台电脑上的棋盘不一致。
reason-bad-rules = 房主的规则无法使用：{ $cause }
reason-lost = 与房主的连接已断开。回放已保存在纪录中。
reason-unreachable = 无法连接房主。房间可能已关闭，或只对房主所在的网络开放。
reason-no-relay = 无法连接中继。请检查网络，或改为在同一网络中创建。
reason-no-network = 无法使用网络：{ $cause }

## Battlesnake

turn = 第 { $number } 回合
game-of = 第 { $number } 局，共 { $all } 局
milliseconds = { $count } 毫秒
wins-the-game = { $name } 获胜
game-abandoned = 本局作废
game-over = 游戏结束
next-game = 下一局
fault-late = 超时
fault-down = 掉线
fault-bad-status = 出错
fault-too-large = 回复过大
fault-bad-reply = 回复无效

## The built-in levels

level-01 = 庭院
level-02 = 喷泉
level-03 = 四根石柱
level-04 = 神殿
level-05 = 甜心
level-06 = 四个房间
level-07 = 侧门
level-08 = 沙漏
level-09 = 分水岭
level-10 = 群岛
level-11 = 梯田
level-12 = 虫洞
level-13 = 眼镜
level-14 = 蝴蝶
level-15 = 金库
level-16 = 旋转木马
level-17 = 电梯
level-18 = 风车
level-19 = 城堡
level-20 = 蜗牛壳
level-21 = 树篱迷宫
level-22 = 洋葱
level-23 = 电路板
level-24 = 大迷宫
level-25 = 瓢虫
level-26 = 老橡树
level-27 = 兔子
level-28 = 幸运草
level-29 = 仙人掌丛
level-30 = 绿洲
level-31 = 海市蜃楼
level-32 = 大金字塔
level-33 = 8字冰场
level-34 = 雪人
level-35 = 冷杉林
level-36 = 雪花
level-37 = 灯笼
level-38 = 猫头鹰
level-39 = 蝙蝠
level-40 = 三重月
hint-01 = 按方向键朝那个方向走。在撞墙前转弯，吃掉水果。
hint-02 = 星星看的是步数，不是速度。可以放慢来。
hint-06 = 连续的转向会被记住，提前按键就能钻过门口。
hint-08 = 墙上的缺口通向另一边。
hint-12 = 钻进隧道，就会从数字相同的那一端出来。
hint-25 = 每吃五个食物会出现一只小虫。它有分数，但要花步数。
hint-26 = 这一关看的是你的长度。
hint-27 = 活到时间结束。一路上多吃才有星星。
hint-28 = 活到最后。迎头相撞时，更长的蛇获胜。
hint-29 = 这里的食物会逃跑，但你靠近时它会吓呆。
hint-30 = 毒蘑菇会扣长度和分数，请绕开。
hint-31 = 食物成对出现：吃掉一个，就从另一个那里出来。
hint-32 = 每吃两个食物就会多出一堵墙。
hint-33 = 每吃一次都会留下旧皮，消失前别碰它。
hint-34 = 每吃一次，头和尾就会对调。
hint-35 = 你有六十秒，每个食物再加一秒。
hint-37 = 你的光会变暗，食物能让它变亮。跟着小箭头走。
arena-01 = 旷野
arena-02 = 巨石阵
arena-03 = 四面来风
arena-04 = 星门

## The Journey

journey = 旅程
locked = 未解锁
about-locked = 赢下前两关中的任意一关即可解锁。
all-levels-open = 解锁全部关卡
goal-foods = 吃到 { $count } 个
goal-length = 长到 { $count } 节
goal-survive = 坚持 { $count } 秒
goal-outlast = 比 { $count } 个对手活得久
stars-in-steps = { $count } 步内得 ★★★
stars-with-foods = 吃到 { $count } 个得 ★★★
hud-steps = { $count } 步
hud-foods = 已吃 { $count }
short-of-foods = 再吃 { $count } 个即可达成目标
short-of-length = 长度还差 { $count }
short-of-survive = 还差 { $count } 秒
short-of-outlast = 还有 { $count } 个对手在场
the-end = 旅途的尽头
ending-heading = 终于到家了
ending-story = 走过草地、沙丘、冰原和黑夜，朝阳照在一条很长很长的蛇身上。
credits-game = 代码、画面、音乐和关卡均为本游戏原创。
credits-made-with = 使用 Rust、Bevy、egui 和 resvg 制作。字体为 Inter 项目作者的 Inter。
credits-thanks = 感谢游玩。

## A level's details

own-levels = 我的关卡
no-levels = 还没有自己的关卡。
level-details = 名称、目标等
goal-kind-none = 填满棋盘
goal-kind-foods = 吃食物
goal-kind-length = 长到指定长度
goal-kind-survive = 坚持
goal-kind-outlast = 比对手活得久
goal-amount-foods = 食物数
goal-amount-length = 长度
goal-amount-survive = 秒数
world = 世界
world-meadow = 草地
world-dunes = 沙丘
world-frost = 冰原
world-night = 黑夜
seed = 食物种子
seed-none = 随机
level-hint = 提示
warning-unplayable = 目标与花样不匹配。有对手的关卡需要两个起点，有些花样不能同时使用。

## The daily challenge

not-played = 今天还没玩
best-today = 今日最佳：{ $score }
next-daily = 距下一个挑战还有 { $hours } 小时 { $minutes } 分
calendar = 奖牌
medal-played = 已参加
medal-bronze = 铜牌
medal-silver = 银牌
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
chat-heading = 贪吃蛇每日挑战，{ $date }（{ $twists }）
chat-result = { $score } 分 · 长度 { $length } · { $time }

## Racing

race-it = 挑战幽灵
race-ahead = 领先 { $count }
race-behind = 落后 { $count }
race-level = 持平
race-drawn = 与幽灵打成平手
race-won = 你战胜了幽灵
race-lost = 幽灵获胜
race-won-steps = 你比幽灵少用 { $count } 步
race-lost-steps = 幽灵比你少用 { $count } 步
race-won-points = 你比幽灵多 { $count } 分
race-lost-points = 幽灵比你多 { $count } 分

## Sharing

share = 分享
about-code = 朋友在标题画面按 Ctrl+V 粘贴分享码即可打开。
copy-code = 复制分享码
code-length = { $count } 个字符
copy-for-chat = 复制成绩发到聊天
save-file = 另存为文件
show-file = 在文件夹中显示
paste-code = 粘贴分享码
notice-copied = 已复制
notice-file-is = 文件位于 { $file }
notice-not-saved = 没有保存：未选择文件，或此桌面没有文件对话框。
notice-level-kept = 此关卡已加入“我的关卡”。
code-missing = 剪贴板中没有分享码。分享码以 SNAKE1: 开头。
code-newer = 该分享码来自更新的版本。
code-cut-short = 分享码不完整。完整的分享码以英文句点结尾。
code-damaged = 分享码在传递中被改动了，请重新复制。
code-too-long = 内容太多，分享码最多容纳 100,000 字节。请改为发送文件。
code-invalid = 该分享码无法游玩：{ $cause }

## The wardrobe

wardrobe = 衣橱
skins = 皮肤
hats = 帽子
fruits = 水果
achievements = 成就
about-wardrobe = 星星和成就可以解锁更多。它们只改变外观。
achievement-count = 已获得 { $count } / { $all }。借助帮助的游戏不计入。
worn = 使用中
unlock-stars = 在旅程中获得 { $count } 颗星。
next-reward = 下一个：{ $name }
unlocked = 已解锁：{ $name }
earned = 成就：{ $name }
wear-it = 去衣橱里看看吧。
skin-plain = 原本的皮肤
skin-mint = 薄荷皮肤
skin-tiger = 虎纹皮肤
skin-coral = 珊瑚皮肤
skin-sky = 天空皮肤
skin-candy = 糖果皮肤
skin-gold = 黄金皮肤
skin-lime = 青柠皮肤
skin-ladybird = 瓢虫皮肤
skin-ember = 余烬皮肤
skin-midnight = 午夜皮肤
skin-ghost = 幽灵皮肤
skin-aurora = 极光皮肤
hat-none = 不戴帽子
hat-cap = 鸭舌帽
hat-straw = 草帽
hat-beanie = 毛线帽
hat-pirate = 海盗帽
hat-top = 礼帽
hat-flower = 花朵
hat-party = 派对帽
hat-chef = 厨师帽
hat-wizard = 巫师帽
hat-crown = 王冠
fruit-local = 当地水果
fruit-orange = 橙子
fruit-strawberry = 草莓
fruit-melon = 西瓜
fruit-banana = 香蕉
fruit-grapes = 葡萄
fruit-peach = 桃子

## Achievements

achievement-zigzag = 之字形
how-zigzag = 连续 { $count } 步左右交替转弯。
achievement-left-only = 左撇子
how-left-only = 不向右转，吃到 { $count } 个食物。
achievement-never-up = 一路向下
how-never-up = 从不向上走，吃到 { $count } 个食物。
achievement-few-turns = 直来直去
how-few-turns = 在前 12 次转弯内吃到 { $count } 个食物。
achievement-beeline = 抄近路
how-beeline = 在有围墙的空场地上，连续 { $count } 次走最短路线吃到食物。
achievement-close-shave = 擦身而过
how-close-shave = 一局中 { $count } 次在最后一刻避开自己的身体。
achievement-ouroboros = 衔尾蛇
how-ouroboros = 长度达到 8 后，紧跟自己的尾巴走 { $count } 步。
achievement-lasso = 套索
how-lasso = 用身体占满食物周围的 { $count } 格。
achievement-four-corners = 四角巡礼
how-four-corners = 在有围墙的模式中，长度达到 15 后，于两餐之间走遍四个角。
achievement-globetrotter = 环游世界
how-globetrotter = 在两餐之间穿过全部四条边。
achievement-fasting = 辟谷
how-fasting = 长度达到 30 后，{ $count } 步不吃东西。
achievement-lawnmower = 割草机
how-lawnmower = 一局中走遍某个模式棋盘的每一格。
achievement-full-house = 满堂红
how-full-house = 填满 8×8 或更大的棋盘，食物不超过三个。
achievement-top-speed = 全速前进
how-top-speed = 以经典模式的最高速度吃到 { $count } 个食物。
achievement-rush-hour = 争分夺秒
how-rush-hour = 让疾速模式达到最高速度：{ $count } 个食物。
achievement-green-fingers = 园艺高手
how-green-fingers = 占满花园的三分之一。
achievement-bug-catcher = 捕虫能手
how-bug-catcher = 连续抓到 { $count } 只小虫，一只也不放过。
achievement-vegetarian = 素食者
how-vegetarian = 在有小虫的游戏中吃到 { $count } 个食物，不碰小虫。
achievement-iron-stomach = 铁胃
how-iron-stomach = 一局中吃下 { $count } 个毒蘑菇并活下来。
achievement-night-owl = 夜猫子
how-night-owl = 在迷雾中吃到 { $count } 个食物。
achievement-photo-finish = 压哨
how-photo-finish = 在限时游戏的最后两秒内吃到食物。
achievement-cocktail = 大杂烩
how-cocktail = 同时开启四种花样，吃到 { $count } 个食物。
achievement-tunnel-rat = 地道战
how-tunnel-rat = 在两餐之间穿过 { $count } 条不同的隧道。
achievement-homemade = 自家出品
how-homemade = 赢下自己或朋友的关卡，至少吃到 { $count } 个食物。
achievement-last-of-six = 六蛇之王
how-last-of-six = 坐第一个座位，赢下六条蛇的一回合。
achievement-pacifist = 空腹取胜
how-pacifist = 不吃东西，比至少两条蛇活得更久。
achievement-roadblock = 拦路虎
how-roadblock = 一回合中让 { $count } 条蛇撞上你。
achievement-gold-day = 金色的一天
how-gold-day = 在每日挑战中获得金牌。
achievement-ghost-buster = 捉鬼人
how-ghost-buster = 战胜得分至少 100 的幽灵。
achievement-journeys-end = 旅途终点
how-journeys-end = 赢下旅程的最后一关。
achievement-giant-slayer = 巨兽克星
how-giant-slayer = 在远征的首领关不失一颗心并获胜。
achievement-explorer = 探险家
how-explorer = 完成一次远征。
achievement-unscathed = 毫发无伤
how-unscathed = 不失一颗心完成远征。
achievement-summit = 登顶
how-summit = 在最高难度完成远征。

## Expedition

expedition = 远征
tile-expedition = 难度 { $rank }
game-expedition = 远征，难度 { $rank }
about-expedition = 十个关卡，两个首领，三颗心。每过一关选一张卡：有礼物，也有代价。每得 { $points } 分找回一颗心。
set-out = 出发
expedition-rank = 难度
about-rank-1 = 第一级难度。
about-rank-2 = 蛇更快。
about-rank-3 = 更快，每关要吃更多食物。
about-rank-4 = 更快、更长，墙也更多。
about-rank-5 = 在难度 4 之上，首领出手更快。
about-rank-6 = 在难度 5 之上，只有两颗心。
rank-locked = 在难度 { $rank } 获胜即可解锁。
rank-opened = 难度 { $rank } 已解锁！
stage = 第 { $stage } / { $all } 关
first-stage = 撞一次失去一颗心，吃过的仍然算数。
hearts = 剩余的心：{ $count }
stage-cleared = 第 { $stage } 关通过
take-a-card = 选一张。每份礼物都有代价。
price = 代价：{ $name }
expedition-won = 远征成功！
about-scorpion = 蝎子先向下扫，再横着扫。别让蛇头留在斜线区。
about-owl = 猫头鹰依次扑向你、四周、你、中央。躲开斜线区。
perk-heart = 大心脏
perk-snail = 蜗牛步
perk-feast = 盛宴
perk-diet = 轻食
perk-shortcut = 捷径
perk-gates = 敞开大门
perk-gardener = 园丁
perk-gold = 金果
perk-flawless = 完美
perk-snack = 点心
perk-rhythm = 节奏
about-perk-heart = 多一颗心，上限也加一。
about-perk-snail = 蛇稍微慢一些。
about-perk-feast = 场上多一份食物。
about-perk-diet = 每吃两份才长一节。
about-perk-shortcut = 每关少吃四份食物。
about-perk-gates = 外墙打开，可以从对面出来。
about-perk-gardener = 场内大部分墙被清走。
about-perk-gold = 食物多得一半分，心回来得更快。
about-perk-flawless = 一关不撞，多得 100 分。
about-perk-snack = 一只小虫算作两份食物。
about-perk-rhythm = 连击中的一份食物算作两份。
