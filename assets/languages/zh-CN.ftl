### Simplified Chinese, model-written.

## Title menu

continue = 继续
continue-saved-run = 继续已保存的对局
play = 开始游戏
quick-play = 快速游戏
daily = 每日挑战
watch = 观看
watch-heading = 观看自动驾驶
scores = 纪录
help = 玩法
settings = 设置
quit = 退出
back = 返回
menu = 主菜单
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
about-twists = 混搭传送、迷雾、地雷等各种花样。
about-making-levels = 绘制、游玩并分享自己的关卡。
about-watch = 歇一歇，交给自动驾驶。
about-watching-custom = 你的自定义游戏，连同所选的花样。
about-shuffle = 让骰子来选一种模式。
game-custom = 自定义 { $size }
game-daily = { $date }挑战
width = 宽度
height = 高度
speed = 速度
brief-speed = 速度 { $count }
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
brief-solid-tail = 不可紧追尾巴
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
help-creatures = 动物
lesson-bite = 咬
about-lesson-bite = 朝动物没有防护的一面冲过去，就能咬到它。
lesson-block = 挡
about-lesson-block = 用身体挡住冲撞，趁它撞晕了咬上去。
lesson-coil = 缠
about-lesson-coil = 围成一圈缠住它，什么护甲都没用。靠墙围住也算。
how-to-beat-beetle = 躲开它的角，从侧面或背后咬。
how-to-beat-piglet = 一看见你就冲过来。从侧面或背后咬。
how-to-beat-boar = 一看见你就冲过来。先挡住，再咬它或绕一圈围住它。
how-to-beat-crab = 会剪断你的身体。从背后咬，或者绕一圈围住它。
how-to-beat-crow = 会偷吃食物。趁它啄食时咬。
how-to-beat-fox = 专追你的头。绕一圈围住，它就会晕。接着咬它，或者再围一圈。
how-to-beat-hedgehog = 浑身是刺。绕一圈围住它。
how-to-beat-mole = 避开有标记的格子，趁它露头时咬。
how-to-beat-rabbit = 不伤人，但跑得快。把它逼到角落，或者绕一圈围住它。
how-to-beat-sleeper = 浑身是刺，一动不动。绕一圈围住它。
loop-round-creature = 绕一圈围住{ $name }
loop-round-lantern = 绕一圈围住灯笼，就能点亮它
in-puzzles = { $name }（仅限谜题）
help-bosses = 首领
help-board = 棋盘上的东西
help-keys = 规则和按键
help-mouse = 用鼠标时，朝想去的方向滑动或点击。
faster-slower = 加速 / 减速
take-the-controls = 自己操控
best = 最高 { $score }
new-best = 新纪录！
length-and-time = 长度 { $length }  ·  { $time }
split = 第 { $foods } 个食物：{ $lead }
split-ahead = 领先 { $seconds } 秒
split-behind = 落后 { $seconds } 秒
autopilot = 自动驾驶
helped = 有提示
watched = 观战
practice = 练习
preview = 试玩
so-no-record = { $name }：本局不计纪录。
goal-to-go = { $goal }（还差 { $count }）
meter-score = 得分
meter-rival-hearts = 对手的心
meter-goal = 目标
meter-medal = 下一枚奖牌
meter-combo = 连击
meter-time = 剩余时间
meter-speed = 速度
meter-length = 长度
paused = 已暂停
resume = 继续
save-and-leave = 保存并离开
end-question = 结束本局？
end-yes = 是，结束
end-no = 不，接着玩

## Puzzles

moves = { $count } 步
fewest-moves = 最少 { $count } 步
puzzle-length = 长度 { $count }
puzzle-hint = 提示
puzzle-thinking = 思考中…
puzzle-next-move = 下一步：向{ $name }
puzzle-moves-to-go = { $count ->
    [1] 走完这步就过关。
   *[other] 再走 { $count } 步就能过关。
    }
puzzle-undo-moves = 请撤销 { $count } 步
puzzle-lost = 当前局面已经无解。
puzzle-no-hint = 没有提示
puzzle-stuck = 无路可走了
puzzle-solved = 解开了！
puzzle-in-fewest = 达成最少步数！
puzzle-solving = 正在寻找解法…
puzzle-solvable = { $count } 步即可解开。
puzzle-impossible = 这道谜题无解。
puzzle-too-large = 谜题太大，无法自动求解。

## The result

headline-wall = 撞到墙了
headline-self = 咬到自己了
headline-won = 填满了整个场地！
headline-rival = 撞到对手了
headline-time = 时间到
headline-poison = 中毒了
headline-mine = 你被地雷炸到了
headline-creature = 你被动物袭击了
crash-into-beetle = 你被独角仙的角顶到了
crash-into-piglet = 你被小野猪撞翻了
crash-into-boar = 你被野猪的獠牙拱到了
crash-into-crab = 你被螃蟹夹住了
crash-into-fox = 你被狐狸抓住了
crash-into-hedgehog = 你被刺猬扎到了
crash-into-mole = 你被钻出来的鼹鼠顶翻了
crash-into-sleeper = 你被刺猬扎到了
headline-pit = 掉进坑里了
headline-lantern = 撞到灯笼了
headline-hunter = 你被狐狸抓住了
headline-boss = 你被首领击中了
headline-quit = 本局已结束
new-best-in = { $game }新纪录！
first-in = { $game }的首个成绩
past-best = 比原纪录多 { $count } 分
short-of-best = 离最高分还差 { $count } 分
rank-in = { $game }第 { $rank } 名
no-record = { $reason }：不计纪录
play-again = 再来一局
again = 再来一局
try-phase-again = 重打第 { $count } 阶段
first-star-only = 只能获得第一颗星
boss-health-left = 首领：剩余 { $count }%
from-the-start = 从头开始
points-won = { $count } 分

## Scores and replays

latest-runs = 最近的对局
top-ten = 前十名
game = 玩法
no-runs = 还没有对局。玩一局就会显示在这里。
bests = 最佳成绩
unfinished = 未完成
free-place = 虚位以待。
rank = 第 { $rank } 名
ending-wall = 撞墙
ending-self = 咬到自己
ending-won = 获胜
ending-rival = 撞到对手
ending-time = 时间到
ending-poison = 中毒
ending-mine = 触雷
ending-creature = 动物
ending-pit = 掉坑
ending-lantern = 撞灯笼
ending-hunter = 被抓住
ending-boss = 被击中
ending-head-on = 迎头相撞
ending-starved = 饿死
ending-hazard = 体力耗尽
ending-quit = 中途结束
not-cleared = 尚未过关
not-solved = 尚未解开
chart-this-run = 本局得分
chart-best = 你的最高分：{ $score }
chart-next-best = 你的第二高分：{ $score }
statistics = 统计
total-runs = 总局数
total-time = 总时长
total-meals = 吃掉的食物
total-longest = 最大长度
total-wins = 获胜次数
total-streak = 连续挑战天数
recent-scores = 最佳和最近各局的得分，最新的在右边
recent-moves = 最佳和最近各次尝试的步数，最新的在右边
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

settings-basics = 基本
settings-screen = 画面
settings-playing = 游戏
on = 开
off = 关
theme = 主题
theme-with-scenery = 完整场景
theme-dark = 深色
theme-light = 浅色
theme-high-contrast = 高对比度
theme-lcd = 手机液晶屏
theme-console = 控制台
language = 语言 Language
language-system = 跟随系统
language-zh-cn = 简体中文
language-zh-tw = 繁體中文
language-ja = 日语
effects-volume = 音效音量
music-volume = 音乐音量
window-size = 窗口大小
interface-scale = 界面缩放
frame-limit = 帧率上限
no-limit = 跟随屏幕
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
action-undo = 撤销一步
action-redo = 重做一步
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
notice-no-font = 没有找到中文或日文字体，所以游戏仍使用英语。在 Debian 或 Ubuntu 上请安装 fonts-noto-cjk。
notice-set-aside = { $file } 已损坏，已另存为 { $kept }。
notice-wrong-setting = 已忽略设置“{ $key }”：{ $cause }
notice-wrong-line = 无法读取 settings.toml 的第 { $line } 行，已忽略：{ $text }
notice-recovered = 未保存的关卡已存入你的关卡，文件名为 { $file }。
notice-kept-both = { $file } 已在编辑器之外被修改，因此两个版本都已保留。你的版本已存为 { $kept }。
notice-relay-off = 你的中继设置可能已丢失，因此中继已关闭。如需使用，请在 settings.toml 中设置“relay”。
notice-more = 另有 { $count } 个同类问题：{ $names }
notice-missing = 找不到 { $file }。
notice-newer = { $file } 来自更新版本的游戏，未作改动。
notice-cannot-save = 无法保存：{ $cause }。你仍可继续游戏。
notice-cannot-open = 无法打开 { $file }：{ $cause }

## Accessibility

accessibility = 无障碍
more-time = 更多时间
fewer-buttons = 更少按键
by-ear = 听声辨位
assist-speed = 游戏速度
step-on-key = 按键才前进
grace = 撞上前稍等
steering = 操作方式
steering-four-ways = 四个方向
steering-two-buttons = 两个按键
steering-one-button = 一个按键
scan-time = 每项停留时间
seconds = { $count } 秒
decimal-mark = { "." }
sound-cues = 声音提示
mono = 单声道
about-assists = 使用辅助的游戏有单独的排行榜，照样能赢得旅程的星星。
about-step-on-key = 蛇会原地等待，每按一次方向才走一步。
about-grace = 快撞上时蛇会停一下，让你还来得及转向。
about-scan-time = 单键操作时，每个选项会等你这么久。
about-mono = 左右耳听到的声音相同。
about-two-buttons = { $left } 和 { $right } 让蛇转弯。在菜单里，{ $left } 移到下一项，{ $right } 选择。按住任一键可暂停或返回。
about-one-button = { $key } 让蛇转向箭头。在菜单里焦点会自己移动，按 { $key } 选择。按住可暂停或返回。
start-two-buttons = { $left } 和 { $right } 转弯，按住暂停。
start-one-button = { $key } 转向箭头，按住暂停。
about-sound-cues = 食物的声音从它所在的一侧传来：在上方时音高，在下方时音低。哪一侧传来嘀嗒声，哪一侧就会撞上。
with-assists = { $game }（使用辅助）
action-describe = 报告位置
position = 你在第 { $column } 列，第 { $row } 行。朝向：{ $way }。前方空格：{ $free }。得分：{ $score }。
position-of-food = 食物：{ $where }。
position-of = { $what }：{ $where }。
position-facing = 朝向：{ $way }。
position-more = 还有 { $count } 个，再按一次继续。
sight-threat = 即将受到攻击的格子
sight-guarded = 有防护的一面
sight-open = 没有防护的一面
sight-pit = 坑
sight-ice = 冰面
sight-quicksand = 流沙
sight-lantern = 未点亮的灯笼
sight-soft-spot = 可咬的弱点
doing-burrowing = 正在地下。
doing-open-to-coil = 围住它就能造成伤害。
doing-resting = 正在休息。
doing-charging = 正在冲撞。
doing-flying = 正在飞行。
doing-soon = { $what }，还有 { $count } 步。
will-turn = 即将转向{ $way }方
will-step = 即将移动，{ $where }
will-charge = 即将冲撞
will-get-breath = 正在喘气，即将恢复
will-recover = 已晕眩，哪一面都能咬。即将清醒
will-strike = 即将攻击
will-get-up = 即将起身
will-snip = 即将剪断蛇身
will-come-up = 即将从那里钻出
will-steal = 即将偷走食物
will-arrive = 即将在那里出现
left-to-clear = 还剩：{ $things }。
left-creatures = { $count } 只动物
left-lanterns = { $count } 盏灯笼
left-foods = { $count } 个食物
cells-here = 就在这里
cells-up = 向上 { $count } 格
cells-down = 向下 { $count } 格
cells-left = 向左 { $count } 格
cells-right = 向右 { $count } 格
pen-position = 第 { $column } 列，第 { $row } 行：{ $tile }
floor = 地面

## Why something failed

cause-technical = 技术细节：{ $detail }
cause-no-permission = 没有权限
cause-disk-full = 磁盘已满
cause-read-only = 磁盘是只读的
cause-locked = 另一个游戏窗口正在使用它
cause-not-utf8 = 它不是 UTF-8 编码，请另存为 UTF-8
cause-not-a-file = 它不是普通文件
cause-misnamed = 请另存为纯文本，文件名以 { $ending } 结尾
cause-settings-name = 请将它重命名为 settings.toml
cause-too-large = 它超过了 { $limit } MB 的上限
cause-not-valid = 不是有效的 { $format } 文件：{ $cause }
cause-other-format = 它的 "format" 指的是另一种文件
cause-wrong-steps = 它声称有 { $claimed } 步，实际有 { $held } 步
cause-at = 第 { $line } 行，第 { $column } 列：{ $cause }
cause-symbol = 关卡里不能有 { $symbol }，请使用 #、空格、'.'、^、v、<、>、数字、*、L、~、% 或代表动物的字母
cause-grid-size = 网格是 { $size }，但每边必须是 4 到 256 格
cause-no-start = 没有起点，请在地面上放 ^、v、< 或 >
cause-lone-portal = 隧道 { $digit } 只有这一个口，它需要两个
cause-extra-portal = 这是隧道 { $digit } 的第三个口，它只能有两个
cause-walled-in = 这个起点被墙围住，没有地方放食物
cause-no-rivals = 要比对手活得久的关卡至少需要两个起点
cause-board-size = 场地每边应为 { $low } 到 { $high } 格，而不是 { $size }
cause-foods = 场地上的食物应为 { $low } 到 { $high } 个，而不是 { $value } 个
cause-start-length = 这个场地的初始长度应为 { $low } 到 { $high }，而不是 { $value }
cause-broken-snake = 蛇必须在地面上连成一条，并给食物留出位置
cause-pace = 每步和每档速度应为 { $low } 到 { $high } 毫秒，初始速度须在最快和最慢之间
cause-points = 每个食物应值 { $low } 到 { $high } 分，而不是 { $value } 分
cause-twist-clash = 花样 { $twist } 和 { $other } 不能同用：{ $cause }
cause-solo-only = 花样 { $twist } 只适用于一条蛇：{ $cause }
cause-too-many-snakes = 这个关卡容不下 { $value } 条蛇，最多 { $high } 条
cause-not-the-level = 大小、边界和蛇必须与关卡一致，目标至少为 1
cause-no-mirror-image = 花样 mirror 需要倒过来也一样的场地，并且放得下第二个起点
cause-expedition = 远征的难度为 { $low } 到 { $high }，不能另设其他规则
cause-expedition-kit = 远征的护符、世界或动物缺失或超出限制
cause-battle-size = Battlesnake 场地每边应为 { $low } 到 { $high } 格，而不是 { $size }
cause-party = 多人游戏的规则与关卡或蛇的数量不符
cause-battle = Battlesnake 对局应有 { $low } 到 { $high } 条蛇，各项设置须在范围内，不能另设其他规则
cause-key-after-grid = `key: value` 这样的行要写在网格之前
cause-no-such-key = 可用的键只有 `name`、`goal`、`boss`、`length`、`pace`、`step`、`hearts`、`world`、`twists`、`seed` 和 `hint`
cause-key-twice = `{ $key }` 写了两次
cause-goal = 目标是食物的个数（至少为 1）或 `clear`，或者形如 `length 30`、`survive 60`、`outlast easy`
cause-length = 长度是不小于 1 的整数
cause-number-range = { $key } 必须是 { $least } 到 { $most } 的整数
cause-tempo = pace 只能是 `turns`，它会把关卡变成谜题
cause-out-of-reach = 目标 `clear` 需要清除它，但没有蛇能到达这里
cause-nothing-to-clear = 目标为 `clear` 时，至少要放置一只动物、一盏灯笼或一个食物
cause-too-many-creatures = 一个关卡最多有 { $high } 只动物
cause-puzzle-keys = 谜题只能有一条蛇，不能有首领或心，花样只能用 `coil`，目标只能是 `clear`、食物个数或长度
cause-mirror-hearts = 花样 mirror 不能与心或首领同用
cause-seed = 种子是不小于 0 的整数
cause-boss = 首领只能是 { $names } 之一
cause-boss-mark = 首领需要 `boss` 键和一个 `B`，且 `B` 的右方和下方须为空地
cause-world = 世界只能是 meadow、dunes、frost 或 night
cause-twist = 没有这种花样，`snake play --help` 会列出全部
cause-long-line = { $key } 最多 { $longest } 个字符
cause-no-such-setting = 没有这项设置
cause-not-between = { $value } 不在 { $low } 到 { $high } 之间
cause-wrong-type = 请这样写：{ $example }
cause-bad-name = 名字只能有一行，最多 { $longest } 个字符
cause-bindings = 它需要 { $fewest } 到 { $most } 个按键
cause-clash = 它与 { $action } 冲突
cause-themes = 可用的主题有 { $names }
cause-theme-taken = 已经有同名的主题
cause-theme-base = base 只能是 { $names } 之一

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
twist-coil = 缠绕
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
about-twist-coil = 把食物围起来，它就会熟透，得分翻倍。
not-with = 不能与“{ $twist }”同用：{ $reason }。
not-in-party = 多人游戏不可用：{ $reason }。
clash-portal-flip = 蛇头刚传送过去就变成了蛇尾
clash-flip-shed = 新的蛇头一出发就会撞上旧皮
clash-portal-order = 吃不了的食物不能传送
clash-portal-keys = { clash-portal-order }
clash-portal-crates = { clash-portal-order }
clash-portal-shell = { clash-portal-order }
clash-portal-mirror = 传送会拆散两条蛇
clash-builder-mirror = 与墙对称的食物吃不到
clash-flip-mirror = 只有一条蛇会掉头
clash-arrows-mirror = 箭头只会带动一条蛇
clash-mirror-helmet = 头盔只会让一条蛇转向
clash-runaway-magnet = 食物不能又来又逃
unfit-fog = 大家共用一个屏幕
unfit-zen = 谁都不会输
unfit-blitz = 逼近的墙就是倒计时
unfit-mirror = 每条蛇都得有一条镜像
no-mirror-image = 只适用于倒过来也一样的场地。

## Levels

about-own-levels = 在这里绘制关卡，或把关卡文本文件拖到窗口上。
goal = 目标
level-cleared = 过关！
next-level = 下一关
no-stars = 不借助帮助获胜，才能得到星星并解锁关卡。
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
tool-tunnel = 隧道
tool-line = 直线
tool-fill = 填充
tool-things = 物件
thing-food = 食物
thing-lantern = 灯笼
thing-ice = 冰
thing-quicksand = 流沙
thing-boss = 首领
no-boss = 无
creature-beetle = 独角仙
creature-boar = 野猪
creature-piglet = 小野猪
creature-crab = 螃蟹
creature-crow = 乌鸦
creature-fox = 狐狸
creature-hedgehog = 刺猬
creature-mole = 鼹鼠
creature-rabbit = 兔子
creature-sleeper = 瞌睡刺猬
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
new-match = 新比赛
first-to = 先赢 { $wins } 局
one-round = 一局定胜负
four-worlds = 四个世界
way-last-snake = 生存战
way-fruit-race = 抢水果
way-together = 并肩作战
about-way-last-snake = 单打或组队，活到最后。
about-way-fruit-race = 两分钟内，水果最多者胜。
about-way-together = 心由全队共用，击败四大首领。
tip-way-last-snake = 早早出局？变成独角仙回来捣乱吧。
tip-way-fruit-race = 绕一圈围住别的蛇，就能抢走它的水果。
tip-way-together = 倒下的队友会变成蛋。绕一圈围住，就能孵出来。
teams = 分队
teams-none = 各自为战
teams-two = 太阳对月亮
teams-need-starts = 需要有四个起点的关卡
team-sun = 太阳
team-moon = 月亮
change-team = 换队
add-rival = 添加对手
add-ally = 添加队友
swap-rival = 换人
remove-rival = 请走
hat = 帽子
strength = 电脑强度
strength-easy = 简单
strength-normal = 普通
strength-hard = 困难
strength-expert = 专家
party-level = 关卡
seat-person = 玩家 { $number }
rival-echo = 跟屁虫
rival-echo-plays = 谁领先就跟着谁
rival-zip = 嗖嗖
rival-zip-plays = 每个水果都要跟你抢
rival-loopy = 圈圈
rival-loopy-plays = 凡事都爱兜圈子
rival-duchess = 蛇夫人
rival-duchess-plays = 加塞也加得很优雅
rival-old-moss = 苔老爷
rival-old-moss-plays = 慢吞吞，还总挡道
rival-rattles = 响当当
rival-rattles-plays = 不爱水果，专追蛇头
match-length = 获胜所需局数
colour = 颜色
leave = 离开
add-keyboard-player = 添加键盘玩家
skip-round = 跳到结束
skipping-round = 正在跳到结束…
out-by = 撞上{ $name }
length-is = 长度 { $length }
unplugged = 已断开
rejoin = { $name } 的手柄已断开。请重新连接，或按下空闲手柄的按钮。
round = 第 { $number } 局
walls-closing = 墙正在逼近！
out = 出局
your-snake = 你：{ $name }
team-mates-are-safe = 撞到队友不会有事。
plays-for-sun = { $name } 是太阳队的
plays-for-moon = { $name } 是月亮队的
is-a-beetle = { $name } 已出局，正操控独角仙
out-but-a-beetle = { $name }，你变成独角仙了！
how-to-be-a-beetle = 操控它偷吃水果，把蛇顶开。
beetle-caught = { $name }，你的独角仙被抓了！
beetle-comes-back = 下一只马上就到。
wins-the-round = { $name } 赢得本局
wins-the-match = { $name } 赢得比赛！
winning-team-sun = 太阳队
winning-team-moon = 月亮队
round-drawn = 平局
round-abandoned = 本局作废
next-round = 下一局
rematch = 再赛一场

## Awards

awards = 颁奖
standings = 排名
award-second = 第二名：{ $reason }
award-giant-slayer = 太岁头上动土
award-giant-slayer-for = 击中首领 { $count } 次
award-hatcher = 鸡妈妈
award-hatcher-for = 孵出队友 { $count } 次
award-thief = 妙手空空
award-thief-for = 抢走 { $count } 个水果
award-hunter = 捕蛇者
award-hunter-for = 淘汰对手 { $count } 次
award-glutton = 干饭王
award-glutton-for = 吃了 { $count } 个水果
award-slayer = 打怪能手
award-slayer-for = 击败 { $count } 只动物
award-pest = 捣蛋虫
award-pest-for = 偷吃 { $count } 个水果
award-coiler = 抱抱狂
award-coiler-for = 缠绕 { $count } 次
award-daredevil = 玩的就是心跳
award-daredevil-for = { $count } 次死里逃生
award-longest = 长寿面
award-longest-for = 长到 { $count } 节
award-collector = 收藏家
award-collector-for = { $count } 枚护符
award-survivor = 不倒翁
award-survivor-for = 坚持了 { $count } 秒
award-comeback = 我又回来了
award-comeback-for = 复活 { $count } 次
award-bonk = 铁头功
award-bonk-for = 撞了 { $count } 次
award-twister = 扭麻花
award-twister-for = 转弯 { $count } 次
award-explorer = 到此一游
award-explorer-for = 走过 { $count } 格
award-straight-arrow = 一根筋
award-straight-arrow-for = { $count ->
    [0] 一个弯都没转
   *[other] 只转弯 { $count } 次
    }
award-good-sport = 重在参与
award-good-sport-for = 参加了 { $count } 局

## Fruit race

race-goal = 水果最多者胜！围住对手就能抢。
race-fruit = { $count } 个水果
race-leader = { $name } 领先
race-neck-and-neck = 持平
race-theft = { $thief } 打劫了 { $victim }！
race-returning = { $name } 即将复活
race-rush = 水果狂欢！
race-last-seconds = 最后冲刺
race-tie = 打平！谁先领先谁赢
race-time-up = 时间到！
race-charm-magnet = 水果自己送上门
race-charm-helmet = 可挡一次撞击
race-charm-lasso = 围住两面就能抢
race-charm-frost = 靠近就能冻住对手
race-charm-spit = 瞄准对手

## Together

waves-then-boss = 先打 { $count } 波动物，再战{ $name }！
wave-of = 第 { $number } / { $all } 波
seconds-to-win = 还剩 { $count } 秒
shared-coil-shout = 合力！
an-egg = 一颗蛋
is-an-egg = { $name } 变成了蛋。
how-to-hatch = 围住蛋，孵出 { $name }，把心赢回来。蛋还能自己滚！
hatch-or-lose = 心用光了！快围住蛋，孵出 { $name }！
team-out-of-hearts = 心用光了
team-out-of-time = 时间用完了
team-wins-the-match = 你们击败了四大首领！
team-worlds-won = 已通关世界：{ $count } / { $all }
next-world = 下一个世界
try-world-again = 重打这个世界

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
invitation-missing = 没有找到邀请。邀请以 { $prefix } 开头。
invitation-cut-short = 邀请不完整，完整的邀请以句点结尾。
invitation-damaged = 邀请在途中被改动了，请重新复制。
invitation-too-long = 内容太长，不是邀请。
online-party = 联机房间
opening-party = 正在创建房间
connecting = 正在寻找房主
waiting-to-be-let-in = 等待房主同意
reconnecting = 房主没有响应，正在重试。
host-starts-match = 由房主开始比赛。
i-am-ready = 我准备好了
wait-for-me = 等等我
is-ready = 已准备
is-not-ready = 还没准备好
guests-ready = { $count } / { $all } 已准备
all-ready = 全员准备就绪
room-for-friend = 给朋友留的位置
only-room-for = 只容得下 { $count } 条蛇，其他人观战。
copy-invitation = 复制邀请
waiting-for-friends = 正在等待朋友。请他们选择“{ $party }”，再选“{ $join }”。
no-name = 无名
your-name = 你的名字
wants-to-join = 请求加入
asks-to-join = { $name } 请求加入。
let-in = 同意
refuse = 拒绝
remove = 移出
the-host = 房主
coil-shout = 缠住！
you = 你
watching = 观战
away = 离线
you-are-watching = 你正在观战。
host-stalled = 房主的游戏已停止发送移动数据。
stand-in = 在你转向之前，由电脑对手替你操控。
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
reason-replaced = 本游戏的另一个副本已代替你加入。
reason-full = 房间已满。
reason-left = 你已离开房间。
reason-host-left = 房主已离开。
reason-finished = 所有对局都已结束。
reason-bad-message = 有一条消息无法识别。
reason-too-large = 有一条消息过大。
reason-too-fast = 消息发送过快。
reason-foreign-snake = 有人试图操控别人的蛇。
reason-disagreement = 各台电脑上的棋盘不一致。
reason-bad-rules = 房主的规则无法使用：{ $cause }
reason-lost = 与房主的连接已断开。
reason-unreachable = 无法连接房主。房间可能已关闭，或只对房主所在的网络开放。
reason-no-relay = 无法连接中继。请检查网络，或改为在同一网络中创建。
reason-no-network = 无法使用网络：{ $cause }
replays-kept = { $cause }回放已保存在纪录中。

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
level-38 = 夜猫子
level-39 = 蝙蝠
level-40 = 三重月
level-41 = 独角仙游行
level-42 = 请勿打扰
level-43 = 惹毛野猪
level-44 = 兔子快跑
level-45 = 扎手的礼物
level-46 = 野猪保龄球
level-47 = 早高峰
level-48 = 王子的寝宫
level-49 = 野猪王
level-50 = 糖葫芦
level-51 = 打地鼠
level-52 = 过河拆桥
level-53 = 螃蟹理发店
level-54 = 一踩就塌
level-55 = 走为上计
level-56 = 赶兔入栏
level-57 = 盗墓贼
level-58 = 步步惊心
level-59 = 蝎子
level-60 = 速冻晚餐
level-61 = 冰壶
level-62 = 环城路
level-63 = 花样滑冰
level-64 = 冰湖对决
level-65 = 雪车赛道
level-66 = 倒影
level-67 = 樱桃接力
level-68 = 两条长围巾
level-69 = 寒冰巨蛇
level-70 = 梨香小径
level-71 = 点灯人
level-72 = 偷梨贼
level-73 = 梦游
level-74 = 智斗狐狸
level-75 = 梨家出走
level-76 = 灯会
level-77 = 您先请
level-78 = 猫头鹰之门
level-79 = 猫头鹰
level-80 = 两个瞌睡虫
level-81 = 一箭双兔
level-82 = 严丝合缝
level-83 = 小的那一半
level-84 = 工作餐
level-85 = 牧羊犬
level-86 = 此处掉头
level-87 = 不离不弃
level-88 = 小心脚下
level-89 = 走后门
level-90 = 分身有术
level-91 = 尾大不掉
level-92 = 站稳脚跟
level-93 = 有去无回
level-94 = 毫厘之差
level-95 = 送货上门
level-96 = 斗猪士
level-97 = 猪猪相亲
level-98 = 拼桌
level-99 = 打烊之前
level-100 = 稻草人
level-101 = 三顾狐庐
level-102 = 环球一周
level-103 = 深夜食堂
hint-01 = 按哪个方向就往哪走。水果很好吃，墙不好吃，记得提前转弯。
hint-02 = 喷泉就是用来绕着散步的，多慢都行。右转三次，就等于左转。
hint-03 = 四根柱子没有屋顶可撑，专职挡路。趁早选好走哪条道。
hint-04 = 朝圣的人顺时针绕着柱子走。撞上柱子的，回门口重新投胎。
hint-05 = 这位甜心最怕被人黏着。跟曲线保持距离，追求要直来直去。
hint-06 = 不管你在哪间屋，饭总在另一间。过门时提前按键：连按两次转向也记得住。
hint-07 = 气冲冲摔门而去，转眼又从对面的门进来。这还怎么离家出走？
hint-08 = 从底下的缺口漏出去，就从顶上掉回来。这个沙漏永远不用翻。
hint-09 = 想去墙的另一边？背对着墙一直走。南辕北辙，在这儿行得通。
hint-10 = 老水手都弄反了：世界的尽头是条近路，陆地才会让你翻船。
hint-11 = 每层梯田走到头就是起点，这座山也一样：一路往下，就能登顶。
hint-12 = 从一个洞进，从同号的洞出，朝向不变。虫子的字典里没有“墙”。
hint-13 = 眼镜店忘了装鼻梁架。想去另一块镜片，只能从瞳孔钻过去。
hint-14 = 隧道按数字配对。这边翅膀扇一下，那边翅尖就有动静：蝴蝶效应。
hint-15 = 完美的金库：墙够厚，连门都没有。就是没人想到查一查地板。
hint-16 = 这些门带你一圈圈地转，5 号和 6 号却直通对面。何必坐完全程？
hint-17 = 三层楼，四部电梯，没有按钮。看清号码再进：有一部是直达的。
hint-18 = 学风车，整天朝一个方向转。但别学它原地打转：缺口和隧道都能走。
hint-19 = 隧道是给仆人走的。像您这么长的贵客，理应走正门。
hint-20 = 难怪蜗牛总迟到。走隧道直达中心，再一圈圈绕出来。
hint-21 = 园丁只画了一个角，其余全靠镜子。迷一次路，四个角就都熟了。
hint-22 = 一层一层剥开，或者走隧道直捣葱心。不管哪样，都难免掉眼泪。
hint-23 = 线路只有一格宽，没法回头。你是根带电的线，碰到自己就短路。
hint-24 = 迷宫少不了英雄、怪物和一根长线。今天你一蛇分饰三角。
hint-25 = 每吃五个食物就来一只小虫。它对目标毫无帮助，可你还是会去追。
hint-26 = 这里只看长度。橡树长了三百年；你像藤蔓一样绕着它长，可别那么慢。
hint-27 = 时间到了还活着，兔子就算赢。学学它：小口吃，拐着弯跑。
hint-28 = 活到最后。迎头相撞时谁长谁赢，所以运气好不好，多半看饭量。
hint-29 = 食物会逃跑，但你一靠近它就吓呆。把它赶进仙人掌温暖的怀抱吧。
hint-30 = 一个毒蘑菇让你短三节。有人说这叫中毒，有人说这叫减肥。
hint-31 = 食物成对出现，其中一个是幻影。不管咬哪个，回过神来都在另一个那里。
hint-32 = 每吃两顿就多一块墙，金字塔就是这么来的。想偷懒就走外面的大路。
hint-33 = 每吃一次都留下旧皮，消失前撞不得。先去滑另一个圈，等往事融化。
hint-34 = 每吃一次，头尾就对调。看好来路，那就是你的去路。
hint-35 = 限时六十秒，每个食物加一秒。林中风景很美，请走隧道，统统错过。
hint-36 = 没有两片雪花相同，两个对手却一个样：光知道吃。忍住饿，熬过它们。
hint-37 = 不吃东西，光就会变暗。跟着箭头走，当心灯笼：它们全黑着呢。
hint-38 = 晚饭在毒蘑菇之间乱窜。想截住它，就左眼进，右眼出。
hint-39 = 吃饭会留下旧皮和新墙。学学蝙蝠：从不收拾，钻隧道走人。
hint-40 = 三个月亮，三个会看路的对手。抢到它们前面挡住，就说是月食。
hint-41 = 前面是角，后面是饭。从队尾吃起；这条路走到头还会绕回来。
hint-42 = 太扎嘴，咬不得？绕一圈围住它，这就是缠绕。被缠绕的苹果会变熟。
hint-43 = 横穿野猪的红色跑道，让它撞上你的身体。趁它眼冒金星，咬它或缠住它。
hint-44 = 兔子一进角落就吓呆。趁机咬或缠住它们，苹果也吃光，当心树篱。
hint-45 = 把刺猬连同四个苹果一起缠住，苹果就熟了。要是先偷吃，它可就溜了。
hint-46 = 你太短，挡不住！让野猪撞树篱或者互撞，再上去咬，苹果也别落下。
hint-47 = 在草地最堵的路口长到 24 节。躲开独角仙，或者从背后咬。
hint-48 = 一圈缠住所有瞌睡刺猬，就能一网打尽，圈里的野猪也会晕。再把野猪逐个咬倒或缠住。
hint-49 = 欲戴王冠，必承其撞。等他一头撞上去，再咬他的尾巴。
hint-50 = 过隧道不改朝向。顺着这一排食物吃进去，出来正好是下一排。
hint-51 = 鼹鼠冒头之前，别踩红色标记。等它出来，咬它或缠住它。
hint-52 = 尾巴一过，流沙就塌，不久又会填平。规划一条环线，或者兜圈等着。
hint-53 = 螃蟹专剪尾巴。从背后咬或者缠住它们，再吃光水果把尾巴长回来。
hint-54 = 走过的地面全会塌，好久才填平。给自己留条路，去吃下一个水果。
hint-55 = 这里一架都不用打。大餐在最里头，野猪只会撞你刚才待的地方。
hint-56 = 把兔群赶进死胡同，再横着封住出口。你和墙连成一圈，也算缠绕。
hint-57 = 墓室门口的流沙一过就塌。缠住水果催熟，吃完从隧道脱身。
hint-58 = 每吃一次就埋一颗雷，靠近便嘶嘶作响：快把头挪出红格。尾巴不怕炸。
hint-59 = 它知道你要去哪儿。那就偏不去，趁毒针扎在地里时咬上一口。
hint-60 = 冰上谁都转不了弯。在岸上对准一排水果，然后一滑到底。
hint-61 = 野猪在冰上刹不住。从它面前穿过，等它撞晕就咬或缠住它，再吃樱桃。
hint-62 = 这些车道没有尽头，没撞到你的野猪还会绕回来。过马路，左右看。
hint-63 = 缠住闲逛的刺猬。到了雪地才能转弯，所以圈要画得大一些。
hint-64 = 对手在冰上也转不了弯。到它上岸的地方，躺着等就好。
hint-65 = 提前按：冰上的转向会等到弯道才生效。缠住樱桃催熟，再全部吃光。
hint-66 = 倒影会上下颠倒地学你走，它也不能撞。远处的水果就让它去拿。
hint-67 = 只有长着樱桃的雪地才能转弯。提前按键，到了那里就会转。
hint-68 = 两条蛇都会伸展到一百节。圈下大的那一半，让对手无路可走。
hint-69 = 它比你长，还很得意。等它累了，从尾巴开始帮它改短。
hint-70 = 有吃的才有光。跟着梨去赴宴，漏掉了也别回头。
hint-71 = 围住灯笼就能点亮，一次围几盏也行。每一盏都照着去下一盏的路。
hint-72 = 乌鸦来偷梨了。趁它们啄食时咬，能保住多少是多少。
hint-73 = 今晚撞到东西只会停下，慢慢来。全部吃光，别把自己堵死。
hint-74 = 先把狐狸缠晕再咬。拿走狐狸的梨，再点亮两盏灯笼。
hint-75 = 今晚连梨都会逃跑。先缠住再吃，熟梨一个顶俩。
hint-76 = 先吃梨长长身子，再绕大圈，把灯笼一簇一簇地点亮。
hint-77 = 狐狸专追最近的蛇头。先让对手去应付狐狸，你再去收拾对手。
hint-78 = 你的光全靠梨，乌鸦却来偷。击败乌鸦和狐狸，缠住每一盏灯笼。
hint-79 = 那双眼睛见不得光。点亮三盏灯笼，天上掉下什么就咬什么。
hint-80 = 你不动，谁都不动。把瞌睡刺猬逐个围住：树篱会替你出一半力。
hint-81 = 同时追两只兔子，一只也抓不到。在花园里划条线：小的那边输。
hint-82 = 这花园正合你的身，只要找得到地方掉头。吃了午饭只会更挤。
hint-83 = 四只瞌睡刺猬，没地方挨个盖被子。格局打开一点。
hint-84 = 你吞东西时，尾巴会乖乖等着。顺便给它派点活儿。
hint-85 = 好牧羊犬从不吃羊，只会建议它们站到哪儿比较好。
hint-86 = 这屋子窄得连回心转意都转不开。地底下看过了吗？
hint-87 = 你离开了，沙子才会塌。可谁说你非离开不可？
hint-88 = 那头野猪总不肯停在你想要的位置。要是有个东西刚好挡在那儿就好了。
hint-89 = 墙角的螃蟹浑身是钳。让它以为自己才是猎手。
hint-90 = 干这活儿你不够长，又分身乏术。至少你一直这么以为。
hint-91 = 这屋子实在装不下这么长的你。听说隔壁那位，最爱替人“剪”负。
hint-92 = 三顿饭，一条转不了弯的冰河。下脚之前，先看看对岸。
hint-93 = 那个池塘，去了就没有回来的。可惜啊，它的位置偏偏那么好。
hint-94 = 有两只睡在同一边岸上。数数格子：谁在圈里，只差一格。
hint-95 = 野猪没法自取，那就下单吧。备好软和的东西来签收。
hint-96 = 先亮个相，再闪一边。冷杉可比你经撞。
hint-97 = 两头野猪，还没人给介绍过。其中一头可能需要你推一把。
hint-98 = 两间粮仓，都是有进无出。这还不算，还有位客人要跟你拼桌。
hint-99 = 鼹鼠露头的时间不长。即便如此，开饭太早也不划算。
hint-100 = 水果得留到最后，可你现在就饿。乌鸦从不落在你的头旁边。
hint-101 = 狐狸不是一次就能说服的，而这片林子里，能长谈的地方不多。
hint-102 = 有盏灯笼要绕的圈，大得这片林子装不下。好在世界真小。
hint-103 = 要围住那盏灯笼，你还差一顿饭，可这里没有吃的。真的没有吗？
arena-01 = 旷野
arena-02 = 巨石阵
arena-03 = 四面来风
arena-04 = 星门

## The Journey

journey = 旅程
locked = 未解锁
about-locked = 赢下前两关中的任意一关即可解锁。
locked-until = 赢下“{ $name }”即可解锁。
map-world = 世界
path-main = 主线
path-puzzles = 谜题小径
path-old-road = 老路
about-old-road = 原汁原味的贪吃蛇，没有动物。
fork-up = 上：{ $name }
fork-down = 下：{ $name }
new-path = 新！
stars-to-go = 还差 { $count } 颗星
charms-to-open = 获胜可解锁远征护符：
charms-opened = 已加入远征：
world-finished = { $name }通关！
all-levels-open = 解锁全部关卡
goal-boss = 击败首领：{ $name }
goal-clear = 清空场地
goal-foods = 吃到 { $count } 个
goal-length = 长到 { $count } 节
goal-survive = 坚持 { $count } 秒
goal-outlast = 比 { $count } 个对手活得久
star-for-win = 过关
feat-win = 过关
feat-solve = 解开谜题
feat-least-steps = 至少走 { $count } 步
feat-most-steps = { $count } 步内过关
feat-least-moves = 至少走 { $count } 步
feat-most-moves = { $count } 步内解开
feat-least-turns = 转弯 { $count } 次
feat-most-turns = { $count ->
    [0] 从不转弯
   *[other] 最多转弯 { $count } 次
    }
feat-least-left-turns = 朝蛇的左侧转 { $count } 次
feat-most-left-turns = { $count ->
    [0] 从不朝蛇的左侧转
   *[other] 最多朝蛇的左侧转 { $count } 次
    }
feat-least-right-turns = 朝蛇的右侧转 { $count } 次
feat-most-right-turns = { $count ->
    [0] 从不朝蛇的右侧转
   *[other] 最多朝蛇的右侧转 { $count } 次
    }
feat-least-meals = 吃 { $count } 个水果
feat-most-meals = { $count ->
    [0] 什么都不吃
   *[other] 最多吃 { $count } 个水果
    }
feat-least-ripe-meals = 缠住 { $count } 个水果再吃掉
feat-most-ripe-meals = { $count ->
    [0] 不吃缠过的水果
   *[other] 最多吃 { $count } 个缠过的水果
    }
feat-least-length = 过关时至少 { $count } 节
feat-most-length = 过关时最多 { $count } 节
feat-least-coils = 缠住目标 { $count } 次
feat-most-coils = { $count ->
    [0] 什么都不缠
   *[other] 最多缠绕 { $count } 次
    }
feat-least-best-coil = { $count ->
    [1] 缠住任意目标
   *[other] 一圈缠住 { $count } 个
    }
feat-most-best-coil = { $count ->
    [0] 什么都不缠
    [1] 一圈只缠一个
   *[other] 一圈最多缠 { $count } 个
    }
feat-least-bitten = 咬倒 { $count } 只
feat-most-bitten = { $count ->
    [0] 一只也不咬倒
   *[other] 最多咬倒 { $count } 只
    }
feat-least-squeezed = 用缠绕击败 { $count } 只
feat-most-squeezed = { $count ->
    [0] 不用缠绕击败动物
   *[other] 最多用缠绕击败 { $count } 只
    }
feat-least-best-streak = { $count ->
    [1] 击败一只动物
   *[other] 快速连斩 { $count } 只
    }
feat-most-best-streak = { $count ->
    [0] 放过所有动物
    [1] 从不连斩
   *[other] 最多连斩 { $count } 只
    }
feat-least-charges = 引来 { $count } 次冲撞
feat-most-charges = { $count ->
    [0] 不引来冲撞
   *[other] 最多引来 { $count } 次冲撞
    }
feat-least-blocks = 挡住 { $count } 次冲撞
feat-most-blocks = { $count ->
    [0] 从不挡冲撞
   *[other] 最多挡 { $count } 次
    }
feat-least-snips = 被剪 { $count } 次
feat-most-snips = { $count ->
    [0] 从不被剪
   *[other] 最多被剪 { $count } 次
    }
feat-least-thefts = 被偷 { $count } 个水果
feat-most-thefts = { $count ->
    [0] 水果一个不丢
   *[other] 最多被偷 { $count } 个水果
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
feat-least-tunnels = 钻 { $count } 次隧道
feat-most-tunnels = { $count ->
    [0] 不钻隧道
   *[other] 最多钻 { $count } 次隧道
    }
feat-least-rivals-stopped = 截住 { $count } 个对手
feat-most-rivals-stopped = { $count ->
    [0] 不拦截对手
   *[other] 最多截住 { $count } 个对手
    }
feat-least-hearts-lost = 失去 { $count } 颗心仍获胜
feat-most-hearts-lost = { $count ->
    [0] 不失一颗心
   *[other] 最多失去 { $count } 颗心
    }
star-earned = 已获得星星：{ $name }
star-to-earn = 待获得星星：{ $name }
star-earned-before = 此前已获得
feat-met = 已达成：{ $name }
feat-lost = 本局已错过：{ $name }
feat-short = { $count } / { $all }
feat-over = 超出 { $count }
feat-needs-whole-level = 须从头挑战
star-missed = 未获得星星：{ $name }
hud-steps = { $count } 步
short-of-clear = 还有 { $count } 个没清除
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
goal-kind-clear = 清场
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
level-puzzle = 谜题
level-length = 初始长度
level-length-usual = 默认
warning-out-of-reach = 蛇到不了圈出的物件，所以无法过关。
warning-nothing-to-clear = 没有可清除的东西。请用“物件”放置动物、灯笼或食物。
warning-puzzle = 谜题的目标只能是清场、吃食物或长到指定长度，花样只能用缠绕。
warning-too-many-creatures = 动物太多了，最多 { $count } 只。
warning-too-long = 蛇太长，场地放不下。最多 { $count } 节。
warning-unplayable = 目标与花样不匹配。有对手的关卡需要两个起点，有些花样不能同时使用。

## The daily challenge

no-points-yet = 还没有得分
not-played = 今天还没玩
best-today = 今日最佳：{ $score }
next-daily = 距下一个挑战还有 { $hours } 小时 { $minutes } 分
calendar = 奖牌
medal-played = 已参加
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
short-of-medal = 离{ $medal }还差 { $count } 分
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
chat-game = 贪吃蛇：{ $name }
chat-win = { $steps }过关
chat-length = { $result } · 长度 { $length }
chat-dare = 不服来战！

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
friend-race-drawn = 与{ $name }打成平手
friend-race-won = 你战胜了{ $name }
friend-race-lost = { $name }获胜
friend-race-won-steps = 你比{ $name }少用 { $count } 步
friend-race-lost-steps = { $name }比你少用 { $count } 步
friend-race-won-moves = 你比{ $name }少用 { $count } 步
friend-race-lost-moves = { $name }比你少用 { $count } 步
friend-race-won-points = 你比{ $name }多 { $count } 分
friend-race-lost-points = { $name }比你多 { $count } 分
friend-race-unfinished = 要赢{ $name }，得先过关
challenge-won = 你赢了！
send-it-back = 回敬战书
send-back = 回敬
to-beat = 超越{ $name }：{ $result }

## Challenges

friends = 朋友
a-friend = 一位朋友
your-friend = 朋友
you-in-table = 你
home-made-level = { $name }（自制）
challenges-you = { $name }向你下战书！
your-own-run = 你自己的对局
false-challenge = 这成绩对不上
had-assists = 使用辅助
your-best = 你的最佳：{ $result }
no-best-yet = 你还没玩过
beat-it = 应战
opens-on = { $date }开放
bring-back = 恢复
challenge-checking = 正在重演对局，核对成绩
challenge-false-result = 按这些操作重演后，得不到所声称的成绩。未保存任何内容。
challenge-false-daily = 这一局自称是每日挑战，用的却不是当天的场地。未保存任何内容。
challenge-kept = 已核对，并存入朋友排行榜
challenge-removed = 已从朋友排行榜移除
challenge-own = 把分享码发给朋友，或者挑战自己
challenge-helped = 未收录：用过自动驾驶
challenge-part-of-fight = 未收录：只是战斗的一部分
challenge-other-rules = 未收录：所用规则不同
challenge-too-early = 未收录：全世界都还没到那一天
challenge-outdone = 已核对。榜上保留对方更好的成绩
challenge-table-full = 未收录：已有十位朋友持平或更好
about-race = 在同一场地上挑战对方的幽灵。
about-race-from-editor = 请先关闭编辑器。朋友排行榜在“纪录”里。
about-expedition-race = 用你已解锁的护符挑战对方的幽灵。
about-secret-daily = 这局算作你的每日挑战。首次尝试时看不到对方的幽灵。
about-secret-puzzle = 自己解开之后，才能看对方的走法。
about-past-daily = 那天已经过去。仍可在当天的场地比试，但没有奖牌。
about-coming-daily = 你这里还没到那一天，场地暂时保密。
about-preview = 此内容尚未解锁。可以试玩，但不计纪录。
about-watch-only = 这是旧版远征，无法挑战。

## Sharing

share = 分享
about-pasting = 朋友在游戏里按 Ctrl+V 粘贴分享码即可打开。
about-signed-code = 分享码只包含这一局、名字和装扮。朋友在游戏里按 Ctrl+V 粘贴即可。
copy-code = 复制分享码
code-is-challenge = 朋友有了它才能应战
words-only = 无分享码
copy-for-chat = 复制成绩发到聊天
save-file = 另存为文件
show-file = 在文件夹中显示
paste-code = 粘贴分享码
notice-leave-to-paste = 请先离开当前对局，再粘贴一次。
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
achievements-earned = 已获得 { $count } / { $all }
achievement-count = 已获得 { $count } / { $all }。用过自动驾驶的游戏不计入。
worn = 使用中
unlock-stars = 在旅程中获得 { $count } 颗星。
next-reward = 下一个：{ $name }
try-for = 试试看：{ $name }
unlocked = 已解锁：{ $name }
earned = 成就：{ $name }
put-it-on = 换上
another-reward = 更多
original-skin = 原版皮肤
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

achievement-first-bite = 第一口
how-first-bite = 咬中动物没有防护的一面。
achievement-first-block = 以身作盾
how-first-block = 用身体挡住冲过来的动物。
achievement-first-coil = 自圆其身
how-first-coil = 用身体绕一圈，围住任何东西。
achievement-double-coil = 买一送一
how-double-coil = 一圈缠住 { $count } 只动物。
achievement-big-squeeze = 一网打尽
how-big-squeeze = 一圈缠住 { $count } 个目标。
achievement-hat-trick = 帽子戏法
how-hat-trick = 快速连续击败 { $count } 只动物。
achievement-big-bite = 蛇吞象
how-big-bite = 一局中咬倒 { $count } 只动物。
achievement-brick-wall = 铜墙铁壁
how-brick-wall = 一局中用身体挡住 { $count } 次冲撞。
achievement-ripe-fruit = 瓜熟蒂落
how-ripe-fruit = 围住水果催熟，一局中吃到 { $count } 个熟果。
achievement-skater = 冰上飞
how-skater = 一局中在冰上滑行 { $count } 步。
achievement-lamplighter = 万家灯火
how-lamplighter = 一局中点亮 { $count } 盏灯笼。
achievement-first-puzzle = 顿悟
how-first-puzzle = 解开旅程中的一道谜题。
achievement-puzzler = 解谜大师
how-puzzler = 解开旅程中的全部 { $count } 道谜题。
achievement-three-stars = 三星高照
how-three-stars = 集齐一个关卡的三颗星。
achievement-star-gazer = 摘星人
how-star-gazer = 集齐一个世界主线上的全部 { $count } 颗星。
achievement-boar-king = 改朝换代
how-boar-king = 在草地的尽头击败野猪王。
achievement-scorpion = 拔针
how-scorpion = 在沙丘的尽头击败蝎子。
achievement-ice-serpent = 破冰者
how-ice-serpent = 在冰原的尽头击败寒冰巨蛇。
achievement-owl = 熄灯睡觉
how-owl = 在黑夜的尽头击败猫头鹰。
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
game-expedition = 远征，难度 { $rank }
game-card-expedition = 卡牌远征，难度 { $rank }
about-charm-expedition = 一路打过四个世界。每战之后挑一枚自动生效的护符。长度、心和护符都会保留。
set-out = 出发
difficulty = 难度
rank-of = 第 { $rank } / { $all } 级
about-easiest-rank = 最简单的一级。获胜即可解锁更高难度。
about-hardship-2 = 动物更耐打。
about-hardship-3 = 动物更耐打，蛇也更快。
about-hardship-4 = 在难度 3 之上，每波动物更多。
about-hardship-5 = 在难度 4 之上，物价更高，休息恢复更少。
about-hardship-6 = 在难度 5 之上，少一颗心。
rank-locked = 在难度 { $rank } 获胜即可解锁。
rank-opened = 难度 { $rank } 已解锁！
stage = 第 { $stage } / { $all } 关
first-stage = 撞一次失去一颗心，吃过的仍然算数。
cards-held = 已有礼物：{ $gifts }。代价：{ $prices }。
hearts = 剩余的心：{ $count }
stage-cleared = 第 { $stage } 关通过
take-a-card = 选一张。每份礼物都有代价。
price = 代价：{ $name }
your-cards = 你的卡牌
expedition-won = 远征成功！
boss-scorpion = 蝎子
boss-owl = 猫头鹰
boss-boar-king = 野猪王
boss-ice-serpent = 寒冰巨蛇
health-of-boss = 首领体力：{ $count }%
not-here = 咬不动！
phase-and-advice = 第 { $number } 阶段：{ $advice }
advice-boar-king-1 = 等他撞晕，再咬尾巴！
advice-boar-king-2 = 当心落石和小野猪。咬尾巴！
advice-boar-king-3 = 只有身体挡得住他了。缠住他！
advice-scorpion-1 = 躲开突刺，趁毒针卡住时咬！
advice-scorpion-2 = 身体远离钳子。咬毒针！
advice-scorpion-3 = 它钻地了！沙堆一停就缠住！
advice-ice-serpent-1 = 先躲开，等它累了再咬尾巴！
advice-ice-serpent-2 = 在它留下的冰上转不了弯。咬尾巴！
advice-ice-serpent-3 = 逃出它的包围圈。咬尾巴！
advice-owl-1 = 围住三盏灯笼，它掉下来就咬！
advice-owl-2 = 它会灭灯。快点亮三盏！
advice-owl-3 = 灯光没用了。它一落地就缠住！
advice-bite = 先躲，等它露出破绽就咬粉色处！
advice-coil = 先躲，等它露出破绽就缠住！
advice-either = 先躲，等它露出破绽就咬或缠！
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

## An expedition's stage

stage-name = { $world } { $number }：{ $kind }
beat-waves = 击败 { $count } 波动物。
beat-hard-waves = 击败 { $count } 波更强的动物。
beat-the-boss = 击败首领。只有它露出破绽时，护符才伤得到它。
first-fight = 从侧面或背后咬，或者绕一圈围住。
stage-twist = { $name }：{ $about }
waves-left = 还有 { $count } 波
last-wave = 最后一波
wave-comes = 第 { $count } 波！
last-wave-comes = 最后一波！
fight-won = 胜利！
hud-bead = { $name }，{ $level } 级

## The camp

stop-fight = 战斗
stop-hard = 恶战
stop-odd = 奇境
stop-shop = 商店
stop-rest = 休息
stop-boss = 首领
about-stop-fight = 击败动物，挑一枚护符。
about-stop-hard = 动物更强，金币更多，护符更稀有。
about-stop-odd = 带着花样战斗，奖励更丰厚。
about-stop-shop = 用金币买护符、升级或疗伤。
about-stop-rest = 疗伤，或者蜕皮变短。
about-stop-boss = 获胜即可带着金币和心离开这个世界。
place-on-route = { $world }，第 { $stop } / { $all } 站
coins = 金币：{ $count }
camp-fork = 选择路线
camp-charms = 选择护符
camp-swap = 舍弃一枚
camp-keep-all = 全部保留
camp-reroll = 刷新
camp-pass = 跳过
camp-pays = 可得金币：{ $count }
camp-price = 所需金币：{ $count }
camp-take = 就选它
camp-go = 出发
camp-buy = 购买
camp-too-dear = 金币不足
camp-exchange = 替换
camp-choose-one = 选一张卡牌
camp-give-up = 舍弃{ $name }
camp-raise = 升级{ $name }
camp-leads-to = 通往：{ $name }
camp-cheapest = { $count } 金币起
about-shop-too-dear = 你什么都买不起。最便宜的也要 { $count } 金币。
camp-needs-swap = 需要替换
camp-length = 长度 { $name }
camp-goes = 舍弃
camp-upgrade = 升级
about-camp-upgrade = 选一枚身上的护符，让它更强。
camp-polish = 护符抛光
about-camp-polish = 本次远征中，所有伤害 +{ $count }%。
camp-sold-out = 售罄
about-camp-sold-out = 护符已经卖光了。
camp-mend = 疗伤
about-camp-mend = 恢复 { $count } 颗心。
camp-new-heart = 增加一颗心
about-camp-new-heart = 你一颗心都没少，那就多长一颗。
camp-slim = 蜕皮
about-camp-slim = 缩短 { $count } 节。转身更灵活，但圈也更小。
camp-leave = 继续前进
about-camp-leave = 你的状态好得不能再好。
camp-odd = 敢不敢？
camp-prize = 赢得 { $count } 枚护符
camp-decline = 不加花样
about-camp-decline = 普通的战斗，普通的奖励。

## Starting snakes

snake-after-this-run = 已保存的远征结束后，才能选这条蛇。
new-snake = 新的蛇：{ $name }
snake-garden = 花园蛇
about-snake-garden = 样样都行，有 { $hearts } 颗心。
snake-viper = 蝰蛇
about-snake-viper = 又快又短，咬得狠，有 { $hearts } 颗心。自带“喷吐”。
snake-rattler = 响尾蛇
about-snake-rattler = 响尾会震晕尾巴附近的动物。自带“尖刺”。
snake-python = 蟒蛇
about-snake-python = 又慢又长，缠得紧，长得快。自带“冲击波”。
snake-hognose = 猪鼻蛇
about-snake-hognose = 只有 { $hearts } 颗心，但每吃 { $every } 次恢复一颗。自带“雷霆”。

## Charms

charms = 护符
new-charm = 新护符：{ $name }
for-expedition = 用于远征
to-open-it = 未解锁。{ $name }
open-by-fights = 在远征中赢下 { $count } 场战斗（目前 { $done } 场）。
open-by-bosses = { $count ->
    [1] 在远征中击败一个首领。
   *[other] 在远征中击败 { $count } 个首领（目前 { $done } 个）。
    }
open-by-kills = 在远征中击败 { $count } 只动物（目前 { $done } 只）。
open-by-bites = 在远征中咬击 { $count } 次（目前 { $done } 次）。
open-by-squeezes = 在远征中缠住 { $count } 只动物（目前 { $done } 只）。
open-by-meals = 在远征中进食 { $count } 次（目前 { $done } 次）。
open-by-journey = 或在旅程中击败{ $name }。
charm-is-new = 新
charm-brings-bonus = 加成！
charm-level = { $name } 级
bonus-to-come = 集齐 { $count } 枚：{ $bonus }
deeds = 护符战绩
deeds-damage = 伤害
deeds-kills = 击杀
deeds-of-bonus = { $family } { $count } 枚加成
deeds-of-bites = 咬击
deeds-of-coils = 缠绕
grew-stronger = 你的实力涨到了 { $count } 倍
did-nothing = 没派上用场
did-poison = 下毒 { $count } 次
did-chill = 减速 { $count } 只动物
did-daze = 击晕 { $count } 只动物
did-crack = 破甲 { $count } 次
did-pull = 吸来 { $count } 只动物
did-bolt = 射出 { $count } 发
did-thorns = 留下 { $count } 丛荆棘
did-embers = 留下 { $count } 团余烬
did-skin = 蜕下 { $count } 张皮
did-sprout = 播下 { $count } 颗种子
did-food = 掉落 { $count } 个水果
did-attract = 吸引食物 { $count } 次
did-coins = 掉落 { $count } 枚金币
did-heal = 恢复 { $count } 颗心
did-guard = 提供 { $count } 顶头盔
did-rage = 狂暴 { $count } 次
did-fire-all = 触发护符 { $count } 次
about-family-fang = 靠蛇头作战
about-family-scale = 靠身体作战
about-family-coil = 靠围圈作战
about-family-feast = 靠进食作战
rarity-common = 普通
rarity-rare = 稀有
rarity-epic = 史诗
family-fang = 利牙
about-fang-2 = 咬击伤害 +{ $bite }。
about-fang-4 = 击杀会触发所有护符。
family-scale = 鳞甲
about-scale-2 = 碰到你身体的动物受到 { $damage } 点伤害。
about-scale-4 = 挡住动物时，对周围造成 { $damage } 点伤害。
family-coil = 缠绕
about-coil-2 = 缠绕伤害 +{ $squeeze }。
about-coil-4 = 每次缠绕命中两次。
family-feast = 盛宴
about-feast-2 = 食物更多。
about-feast-4 = 每 { $every } 餐有一餐是金色的，能清除小型动物。
charm-spit = 喷吐
effect-of-spit = 向前吐出飞弹，造成 { $damage } 点伤害。视为咬击。
charm-cracker = 破甲
effect-of-cracker = 击裂正前方的护甲。咬击时 { $reach } 格内全部破甲，造成 { $damage } 点伤害。
charm-sabre = 剑齿
effect-of-sabre = 咬击伤害 +{ $bite }，并对附近造成 { $damage } 点伤害。
charm-frenzy = 狂暴
effect-of-frenzy = 每连斩一只，所有伤害 +{ $amount }%。
charm-venom = 剧毒
effect-of-venom = 咬击附带剧毒，每次发作造成 { $amount } 点伤害，还会传染。
charm-glare = 怒视
effect-of-glare = 每 { $every } 步瞪晕前方的动物，造成 { $damage } 点伤害。
charm-leech = 吸血
effect-of-leech = 每击杀 { $every } 只，恢复一颗心。
charm-spines = 尖刺
effect-of-spines = 碰到你身体的动物受到 { $damage } 点伤害。
charm-helmet = 头盔
effect-of-helmet = { $every ->
    [1] 每场战斗获得一顶头盔，可挡一次撞击。
   *[other] 每 { $every } 场战斗获得一顶头盔，可挡一次撞击。
    }
charm-quills = 飞针
effect-of-quills = 身体向两侧射出最多 { $amount } 根针，每根 { $damage } 点伤害。
charm-moult = 蛇蜕
effect-of-moult = 每 { $every } 步蜕下一张皮，炸开造成 { $damage } 点伤害。
charm-frost = 寒霜
effect-of-frost = 身体附近的动物减速，每次受到的伤害 +{ $amount }。对首领无效。
charm-whip = 尾鞭
effect-of-whip = 甩尾抽打附近的动物，造成 { $damage } 点伤害。也会触发尖刺。
charm-bulwark = 壁垒
effect-of-bulwark = 不会被剪断。被身体挡住的动物会晕眩，并受到 { $damage } 点伤害。
charm-lasso = 套索
effect-of-lasso = 圈可以再大 { $loop } 格，伤害 +{ $squeeze }。
charm-shock-wave = 冲击波
effect-of-shock-wave = 围圈时波及周围 { $reach } 格，造成 { $damage } 点伤害。
charm-thorns = 荆棘
effect-of-thorns = 围圈留下 { $amount } 丛荆棘，对动物造成 { $damage } 点伤害。
charm-curl = 回旋
effect-of-curl = { $damage ->
    [0] 朝同一侧连转三次，缠绕 { $reach } 格内的所有目标。
   *[other] 朝同一侧连转三次，缠绕 { $reach } 格内的所有目标，伤害 +{ $damage }。
    }
charm-whirlpool = 漩涡
effect-of-whirlpool = 围圈时吸来并转晕 { $reach } 格内的动物，造成 { $damage } 点伤害。
charm-harvest = 丰收
effect-of-harvest = 围圈伤害 +{ $damage3 }，并掉落水果和金币。视为进食。
charm-weave = 穿梭
effect-of-weave = 可从身体的缝隙穿过，视为缠绕。所有伤害 +{ $might }%。
charm-thunder = 雷霆
effect-of-thunder = 每次进食召来闪电劈中 { $amount } 只动物，造成 { $damage } 点伤害。
charm-magnet = 磁铁
effect-of-magnet = 食物更多，还会飘向你。进食震晕 { $reach2 } 格内的动物，造成 { $damage2 } 点伤害。
charm-seeds = 播种
effect-of-seeds = 进食播下 { $amount } 颗种子，炸开造成 { $damage } 点伤害，并留下水果。
charm-embers = 余烬
effect-of-embers = 进食后尾巴拖出火痕，灼烧造成 { $damage } 点伤害。
charm-pepper = 辣椒
effect-of-pepper = 进食后向前喷火 { $reach } 格，每口 { $damage } 点伤害。
charm-glutton = 大胃王
effect-of-glutton = 每有一节身体，所有伤害 +{ $bulk }%。
charm-pips = 爆籽
effect-of-pips = 每次进食果籽四溅，对周围 { $reach } 格造成 { $damage } 点伤害。
