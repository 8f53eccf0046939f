### English. Every language has the same messages, with the same variables.

## Title menu

name = Snake
continue = Continue
play = Play
modes = Modes
daily = Daily challenge
watch = Watch
watch-heading = Watch the autopilot
scores = Scores and replays
help = How to play
settings = Settings
quit = Quit
back = Back
menu = Menu
streak = { $days }-day streak
day = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
    }

## Modes and rules

mode-classic = Classic
mode-relaxed = Relaxed
mode-wrap = Wrap
mode-garden = Garden
mode-rush = Rush
about-classic = Four walls, one snake. Go faster and food is worth more.
about-relaxed = A gentler pace, but keep clear of the tip of your tail.
about-wrap = Big, quick and open: leave one side, come in at the other.
about-garden = Small and slow. Take your time, and fill the board.
about-rush = Every bite makes you faster, and there are no brakes.
custom = Custom game
about-custom = Your own size, speed, edges and number of foods.
game-custom = Custom { $size }
game-daily = Daily, { $date }
width = Width
height = Height
speed = Speed
cells-per-second = { $rate } cells/s
edges = Edges
edges-walls = Walls
edges-wrap = Wrap round
tail = Tail cell
tail-free = Free
tail-solid = Solid
about-tail-free = Free tail: the head may enter the cell that the tail is just leaving.
about-tail-solid = Solid tail: entering the cell that the tail is just leaving is fatal.
foods = Foods
brief-foods = { $count ->
    [one] 1 food
   *[other] { $count } foods
    }
brief-tail = { $rule } tail
help-rules =
    Eat to grow, and don't hit a wall or yourself. Fill the board to win.

    Quick turns are remembered, up to three, so tap ahead. Each notch of speed makes food worth 2 more. A run that had help from the autopilot sets no record.

## In play

steer-to-start = Steer to start
steer = Steer
faster-slower = Faster / slower
take-the-controls = Take the controls
best = Best { $score }
new-best = New best!
length-and-time = Length { $length }  ·  { $time }
each-food = Each food
split = At { $foods } foods
split-ahead = { $seconds } s ahead
split-behind = { $seconds } s behind
autopilot = Autopilot
assisted = Assisted
practice = Practice
paused = Paused
resume = Resume
save-and-leave = Save and leave
end-question = End this run?
end-yes = Yes, end it
end-no = No, play on

## The result

headline-wall = You hit the wall
headline-self = You bit yourself
headline-won = You filled the board!
headline-quit = You ended the run
new-best-in = New best in { $game }!
rank-in = { $rank ->
    [2] 2nd
    [3] 3rd
   *[other] { $rank }th
    } best in { $game }
no-record = { $reason }: no record
play-again = Play again
watch-replay = Watch replay

## Scores and replays

latest-runs = Latest runs
about-latest = Choose a run to watch it. The arrows above lead to the best tens.
no-runs = No runs yet. Play one, and it will be here.
rank = No. { $rank }
score = Score
length = Length
time = Time
ending = End
date = Date
ending-wall = Hit a wall
ending-self = Bit itself
ending-won = Won
ending-quit = Stopped
statistics = Statistics
total-runs = Runs
total-time = Time played
total-meals = Foods eaten
total-longest = Longest snake
total-wins = Boards filled
total-streak = Daily streak
recent-scores = Recent scores, the newest at the right
replay = Replay
replay-false = Not as claimed
replay-play = Play
replay-again = Watch again
step = Step
take-over = Take over from here

## Settings

on = On
off = Off
theme = Theme
theme-dark = Dark
theme-light = Light
theme-high-contrast = High contrast
theme-lcd = Phone LCD
theme-console = Console
language = Language
language-system = As the system
language-en = English
language-zh-cn = Simplified Chinese
language-zh-tw = Traditional Chinese
effects-volume = Effects volume
music-volume = Music volume
window-size = Window size
interface-scale = Interface scale
reduced-motion = Reduced motion
rumble = Gamepad rumble
dead-zone = Stick dead zone
controls = Keys and buttons
keyboard = Keyboard
gamepad = Gamepad
reset-controls = Reset all keys and buttons
rebind-browsing = Choose a slot, then press what you want in it.
rebind-press-key = Press a key for “{ $action }”, or wait { $seconds } s to cancel.
rebind-press-button = Press a gamepad button for “{ $action }”, or wait { $seconds } s to cancel.
rebind-swapped = “{ $action }” had that one, so the two have swapped.
rebind-refused = “{ $action }” needs that one. Give it another first.
rebind-reset = Every key and button is back to its default.
action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-faster = Faster
action-slower = Slower
action-pause = Pause
action-end_run = End run
action-hint = Show a path
action-autopilot = Autopilot
action-confirm = Choose
action-back = Back
action-yes = Yes
action-no = No
action-mute = Mute
action-full_screen = Full screen

## Notices

notice-sound-on = Sound on
notice-sound-off = Sound off
notice-no-chinese-font = No Chinese font was found, so the game stays in English. On Debian or Ubuntu, install fonts-noto-cjk.
notice-set-aside = { $file } was damaged. It has been kept as { $kept }.
notice-wrong-setting = The setting “{ $key }” is ignored: { $cause }
notice-missing = { $file } is no longer there.
notice-newer = { $file } is from a newer version of Snake, and is left untouched.
notice-cannot-save = The game cannot save: { $cause }. You can play on.
notice-cannot-open = { $file } cannot be opened: { $cause }
