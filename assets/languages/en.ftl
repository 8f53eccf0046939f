### English. Every language has the same messages, with the same variables.

## Title menu

continue = Continue
play = Play
modes = Modes
daily = Daily
watch = Watch
watch-heading = Watch the autopilot
scores = Records
help = How to play
settings = Settings
quit = Quit
back = Back
menu = Menu
tile-modes = { $count } to try
tile-twists = { $count } to mix
tile-party = Up to 4 people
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
mode-arcade = Arcade
about-classic = Four walls, one snake. Go faster and food is worth more.
about-relaxed = A gentler pace, but keep clear of the tip of your tail.
about-wrap = Big, quick and open: leave one side, come in at the other.
about-garden = Small and slow. Take your time, and fill the board.
about-rush = Every bite makes you faster, and there are no brakes.
about-arcade = Small and lively. Catch the critter before it gets away.
custom = Custom game
about-custom = Your own size, speed and edges, with ten twists to mix.
shuffle = Shuffle
about-shuffle = Let the dice pick a mode.
game-custom = Custom { $size }
game-daily = Daily, { $date }
width = Width
height = Height
speed = Speed
cells-per-second = { $rate } steps a second
edges = Edges
edges-walls = Walls
edges-wrap = Wrap round
tail = Chasing your tail
tail-free = Safe
tail-solid = Fatal
about-tail-free = You may follow right behind the tip of your tail.
about-tail-solid = Following right behind the tip of your tail is a crash.
foods = Foods
brief-foods = { $count ->
    [one] 1 food
   *[other] { $count } foods
    }
brief-tail-free = tail is safe
brief-tail-solid = tail is fatal
help-rules =
    Eat to grow, and don't hit a wall or yourself. Fill the board to win.

    Quick turns are remembered, up to three, so tap ahead. Each notch of speed makes food worth 2 more. A run that had help from the autopilot sets no record.

## In play

steer-to-start = Steer to start
steer = Steer
guide-food = Food. Eat it to grow and to score.
guide-wall = A wall. Steer round it.
guide-tunnel = A tunnel. It leads to the one with the same number.
guide-edge = An open edge. Leave one side, and come in at the other.
guide-closing = In a party, hatched floor is about to become wall.
help-board = On the board
help-keys = Rules and keys
faster-slower = Faster / slower
take-the-controls = Take the controls
best = Best { $score }
new-best = New best!
length-and-time = Length { $length }  ·  { $time }
split = At { $foods } foods: { $lead }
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
headline-rival = You hit a rival
headline-time = Time is up
headline-poison = You were poisoned
headline-quit = You ended the run
new-best-in = New best in { $game }!
first-in = Your first score in { $game }
past-best = { $count } more than your old best
short-of-best = { $count } short of your best
short-of-goal = { $count } more to eat for the goal
rank-in = { $rank ->
    [2] 2nd
    [3] 3rd
   *[other] { $rank }th
    } best in { $game }
no-record = { $reason }: no record
play-again = Play again
dotted-best = dotted: your best before
chart-points = points over time

## Scores and replays

latest-runs = Latest runs
top-ten = Top ten
game = Game
no-runs = No runs yet. Play one, and it will be here.
bests = Bests
free-place = This place is free.
rank = No. { $rank }
ending-wall = Hit a wall
ending-self = Bit itself
ending-won = Won
ending-rival = Hit a rival
ending-time = Time up
ending-poison = Poisoned
ending-quit = Stopped
statistics = Statistics
total-runs = Runs
total-time = Time played
total-meals = Foods eaten
total-longest = Longest snake
total-wins = Wins
total-streak = Daily streak
recent-scores = Points in each of the latest runs, the newest at the right
replay = Replay
replay-false = Not as claimed
replay-play = Play
replay-again = Watch again
seeking = Seeking { $percent }%
resuming = Finding your place
cancel = Cancel
step = Step
take-over = Take over from here

## Settings

on = On
off = Off
theme = Theme
theme-worlds = Worlds
theme-dark = Dark
theme-light = Light
theme-high-contrast = High contrast
theme-lcd = Phone LCD
theme-console = Console
language = Language
language-system = Automatic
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
action-restart = Restart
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
notice-help = A run with the autopilot's help sets no record. Press { $key } again to use it anyway.
notice-no-chinese-font = No Chinese font was found, so the game stays in English. On Debian or Ubuntu, install fonts-noto-cjk.
notice-set-aside = { $file } was damaged. It has been kept as { $kept }.
notice-wrong-setting = The setting “{ $key }” is ignored: { $cause }
notice-wrong-line = The game cannot read line { $line } of settings.toml, and ignores it: { $text }
notice-recovered = Your unsaved drawing has been kept among your levels, as { $file }.
notice-missing = { $file } is no longer there.
notice-newer = { $file } is from a newer version of Snake, and is left untouched.
notice-cannot-save = The game cannot save: { $cause }. You can play on.
notice-cannot-open = { $file } cannot be opened: { $cause }

## Twists

twists = Twists
twist-count = { $count ->
    [0] None
   *[other] { $count } twists
    }
twist-bonus = Bonus
twist-portal = Portal
twist-builder = Builder
twist-poison = Poison
twist-runaway = Runaway
twist-flip = Flip
twist-fog = Fog
twist-shed = Shed
twist-zen = Zen
twist-blitz = Blitz
about-twist-bonus = Every fifth food brings a critter. Catch it soon for more.
about-twist-portal = Food comes in pairs. Eat one, and come out at the other.
about-twist-builder = Every second food leaves a wall somewhere.
about-twist-poison = A toadstool guards each food. It costs length and points.
about-twist-runaway = The food has legs, and it has seen you coming.
about-twist-flip = Head and tail swap at each meal.
about-twist-fog = You see only by your own light. Eating feeds it.
about-twist-shed = Each meal leaves old skin. Avoid it until it fades.
about-twist-zen = When you are blocked, you wait instead of dying.
about-twist-blitz = Sixty seconds, and one more for each food.
not-with = Not with { $twist }: { $reason }
clash-portal-flip = the head would arrive only to become the tail.
clash-flip-shed = the new head would set off into the old skin.
unfit-fog = Not in a party: everyone shares one screen.
unfit-zen = Not in a party: nobody could lose.
unfit-blitz = Not in a party: the closing arena is the clock.

## Levels

levels = Levels
campaign = Campaign
own-levels = My levels and the editor
about-own-levels = Draw one here, or drop a level's text file on the window.
star-limits = Eat { $goal }.  ★★★ within { $three } steps, ★★ within { $two }.
goal = Goal
no-goal = None
level-cleared = Level cleared!
steps-taken = { $steps } steps  ·  ★★★ within { $limit }
next-level = Next level
unnamed-level = Level
play-level = Play
edit = Edit
duplicate = Copy
delete = Delete
undo-delete = Bring back the deleted level
new-level = New level
new-level-name = My level { $number }

## The editor

tool = Tool
tool-wall = Wall
tool-floor = Eraser
tool-start = Start
tool-portal = Tunnel
tool-line = Line
tool-fill = Fill
undo = Undo
redo = Redo
mirror = Mirror
mirror-off = Off
mirror-left-right = Left, right
mirror-top-bottom = Top, bottom
mirror-both = Both
undo-redo = Undo / redo
level-name = Name
level-details = Name, size and goal
how-to-name = Type a name. Or: → adds a letter, ↑ ↓ change it, ← deletes.
test-level = Try it
trial = Trial
back-to-editor = Back to the editor
save = Save
saved = saved
not-saved = not saved
save-question = Save your changes?
discard = Discard them
keep-editing = Keep editing
pen-move = Move
pen-paint = Paint a cell
pen-down = Pen down
pen-up = Pen up
pen-done = Done
warning-none = Paint with the left mouse button, erase with the right, undo with Ctrl+Z. Or press { $key } on a tool.
warning-no-start = It needs a start. Place one with the Start tool.
warning-portal = Tunnel { $digit } needs exactly two ends.
warning-walled-in = The ringed start is walled in.
warning-faces-wall = The ringed start faces a wall. Paint it again to turn it.
warning-dead-end = Ringed cells are dead ends: food there is a trap.
warning-wraps-into-wall = The ringed gap leads into a wall on the far side.
warning-sealed-off = Dotted floor is sealed off, and will get no food.

## Party

party = Party
how-to-join = Press a button to join
rename = Rename
too-few-starts = This level has too few starts for everyone.
start-match = Start a match
continue-match = Continue the match
first-to = First to { $wins }
rivals = Computer rivals
strength = Their strength
strength-easy = Easy
strength-normal = Normal
strength-hard = Hard
arena = Arena
seat-person = P{ $number }
rival-1 = Violet
rival-2 = Mango
rival-3 = Ripple
rival-4 = Peony
rival-5 = Sprout
rival-6 = Pearl
match-length = Rounds to win
colour = Colour
leave = Leave
add-keyboard-player = Add a keyboard player
skip-round = Skip to the end
out-by = hit { $name }
length-is = length { $length }
unplugged = Unplugged
rejoin = { $name } is unplugged. Plug the gamepad back in, or press a button on a free one.
round = Round { $number }
arena-closing = The arena is closing!
out = out
wins-the-round = { $name } wins the round
wins-the-match = { $name } wins the match!
round-drawn = A draw
round-abandoned = Round abandoned
next-round = Next round
rematch = Rematch

## The built-in levels

level-01 = Courtyard
level-02 = Fountain
level-03 = Four Pillars
level-04 = Temple
level-05 = Sweetheart
level-06 = Four Rooms
level-07 = Side Doors
level-08 = Hourglass
level-09 = Great Divide
level-10 = Islands
level-11 = Terraces
level-12 = Wormhole
level-13 = Spectacles
level-14 = Butterfly
level-15 = The Vault
level-16 = Carousel
level-17 = Lifts
level-18 = Windmill
level-19 = Castle
level-20 = Snail Shell
level-21 = Hedge Maze
level-22 = Onion
level-23 = Circuit Board
level-24 = Labyrinth
arena-01 = Open Field
arena-02 = Stone Circle
arena-03 = Four Winds
arena-04 = Star Gates
