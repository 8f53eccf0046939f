### Simplified Chinese, model-written.

## Title menu

name = 贪吃蛇
continue = 继续
play = 开始游戏
modes = 模式
daily = 每日挑战
watch = 观看
watch-heading = 观看自动驾驶
scores = 成绩与回放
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
about-classic = 四面围墙，一条小蛇。速度越快，食物得分越高。
about-relaxed = 节奏舒缓，但别贴着自己的尾巴尖走。
about-wrap = 场地大，速度快，没有墙：从一边出去，从对面回来。
about-garden = 又小又慢。不用着急，试着填满整个场地。
about-rush = 每吃一口都会加速，而且没有刹车。
custom = 自定义游戏
about-custom = 自选场地大小、速度、边界和食物数量。
game-custom = 自定义 { $size }
game-daily = { $date }挑战
width = 宽度
height = 高度
speed = 速度
cells-per-second = { $rate } 格/秒
edges = 边界
edges-walls = 围墙
edges-wrap = 可穿越
tail = 尾格
tail-free = 可进入
tail-solid = 不可进入
about-tail-free = 尾格可进入：蛇头可以走进蛇尾正要离开的那一格。
about-tail-solid = 尾格不可进入：走进蛇尾正要离开的那一格就会撞上。
foods = 食物数量
brief-foods = { $count } 个食物
brief-tail = 尾格{ $rule }
help-rules =
    吃到食物就会变长，别撞到墙或自己。填满场地即获胜。

    连续的转向最多会记住三个，可以提前按键。每加速一档，食物多得 2 分。用过自动驾驶或路线提示的一局不计入纪录。

## In play

steer-to-start = 按方向键开始
steer = 转向
faster-slower = 加速 / 减速
take-the-controls = 自己操控
best = 最高 { $score }
new-best = 新纪录！
length-and-time = 长度 { $length }  ·  { $time }
each-food = 每个食物
split = 第 { $foods } 个食物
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
headline-quit = 本局已结束
new-best-in = { $game }新纪录！
rank-in = { $game }第 { $rank } 名
no-record = { $reason }：不计纪录
play-again = 再来一局
watch-replay = 观看回放

## Scores and replays

latest-runs = 最近的对局
about-latest = 选择一局即可观看回放。用上方箭头查看各模式前十名。
no-runs = 还没有对局。玩一局就会显示在这里。
rank = 第 { $rank } 名
score = 得分
length = 长度
time = 用时
ending = 结局
date = 日期
ending-wall = 撞墙
ending-self = 咬到自己
ending-won = 获胜
ending-quit = 中途结束
statistics = 统计
total-runs = 总局数
total-time = 总时长
total-meals = 吃掉的食物
total-longest = 最大长度
total-wins = 填满次数
total-streak = 连续挑战天数
recent-scores = 近期得分，最新的在右边
replay = 回放
replay-false = 与记录不符
replay-play = 播放
replay-again = 重新播放
step = 步数
take-over = 从这里接手

## Settings

on = 开
off = 关
theme = 主题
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
notice-no-chinese-font = 未找到中文字体，游戏将使用英文。在 Debian 或 Ubuntu 上请安装 fonts-noto-cjk。
notice-set-aside = { $file } 已损坏，已另存为 { $kept }。
notice-wrong-setting = 已忽略设置“{ $key }”：{ $cause }
notice-missing = 找不到 { $file }。
notice-newer = { $file } 来自更新版本的游戏，未作改动。
notice-cannot-save = 无法保存：{ $cause }。你仍可继续游戏。
notice-cannot-open = 无法打开 { $file }：{ $cause }
