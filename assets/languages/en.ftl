### English. A message that another language lacks is taken from here.

## Title menu

continue = Continue
continue-saved-run = Continue your saved run
play = Play
quick-play = Quick play
daily = Daily
watch = Watch
watch-heading = Watch the autopilot
scores = Records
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
mode-arcade = Arcade
about-classic = Four walls, one snake. Go faster and food is worth more.
about-relaxed = A gentler pace, but keep clear of the tip of your tail.
about-wrap = Big, quick and open: leave one side, come in at the other.
about-garden = Small and slow. Take your time, and fill the board.
about-rush = Every bite makes you faster, and there are no brakes.
about-arcade = Small and lively. Catch the critter before it gets away.
custom = Custom game
about-custom = Your own size, speed and edges, with any twists mixed in.
shuffle = Shuffle
about-twists = Mix in portals, fog, mines and more.
about-making-levels = Draw your own levels, play them and share them.
about-watch = Sit back, and let the autopilot play.
about-watching-custom = Your custom game, with its twists.
about-shuffle = Let the dice pick a mode.
game-custom = Custom { $size }
game-daily = Daily, { $date }
width = Width
height = Height
speed = Speed
brief-speed = speed { $count }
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
brief-solid-tail = no chasing your tail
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
guide-danger = Hatched floor with a growing square is about to be struck. Keep your head off it.
help-creatures = Creatures
lesson-bite = Bite
about-lesson-bite = Steer into a creature's open side.
lesson-block = Block
about-lesson-block = Let it charge into your body. Bite it while it is dazed.
lesson-coil = Coil
about-lesson-coil = Close a loop round it. No armour helps, and walls count.
how-to-beat-beetle = Keep off its horn. Bite it from the side or from behind.
how-to-beat-piglet = It charges when it sees you. Bite it from the side or from behind.
how-to-beat-boar = It charges when it sees you. Block it. Then bite it, or close a loop round it.
how-to-beat-crab = It snips your body. Bite it from behind, or close a loop round it.
how-to-beat-crow = It steals food. Bite it while it pecks.
how-to-beat-fox = It hunts your head. Close a loop round it to daze it. Then bite it, or close a second loop.
how-to-beat-hedgehog = It has spines all round. Close a loop round it.
how-to-beat-mole = Keep off the marked cell. Bite it while it is up.
how-to-beat-rabbit = It is harmless but quick. Corner it, or close a loop round it.
how-to-beat-sleeper = It has spines all round, and never moves. Close a loop round it.
loop-round-creature = Close a loop round the { $name }
loop-round-lantern = Close a loop round a lantern to light it
in-puzzles = { $name } (puzzles only)
help-bosses = Bosses
help-board = On the board
help-keys = Rules and keys
help-mouse = With the mouse, swipe or click where you want to go.
faster-slower = Faster / slower
take-the-controls = Take the controls
best = Best { $score }
new-best = New best!
length-and-time = Length { $length }  ·  { $time }
split = At { $foods } foods: { $lead }
split-ahead = { $seconds } s ahead
split-behind = { $seconds } s behind
autopilot = Autopilot
helped = Helped
watched = Watched
practice = Practice
preview = Preview
so-no-record = { $name }: this run sets no record.
goal-to-go = { $goal } ({ $count } to go)
meter-score = Score
meter-rival-hearts = Rivals' hearts
meter-goal = Goal
meter-medal = Next medal
meter-combo = Combo
meter-time = Time left
meter-speed = Speed
meter-length = Length
paused = Paused
resume = Resume
save-and-leave = Save and leave
end-question = End this run?
end-yes = Yes, end it
end-no = No, play on

## Puzzles

moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
    }
fewest-moves = Fewest: { $count }
puzzle-length = Length { $count }
puzzle-hint = Hint
puzzle-thinking = Thinking…
puzzle-next-move = Next move: { $name }
puzzle-moves-to-go = { $count ->
    [one] It wins.
   *[other] A win is { $count } moves away.
    }
puzzle-undo-moves = { $count ->
    [one] Undo { $count } move
   *[other] Undo { $count } moves
    }
puzzle-lost = Nothing wins from here.
puzzle-no-hint = No hint
puzzle-stuck = No move is left
puzzle-solved = Solved!
puzzle-in-fewest = The fewest possible!
puzzle-solving = Looking for a solution…
puzzle-solvable = { $count ->
    [one] It can be solved in { $count } move.
   *[other] It can be solved in { $count } moves.
    }
puzzle-impossible = This puzzle has no solution.
puzzle-too-large = This puzzle is too large for the solver.

## The result

headline-wall = You hit the wall
headline-self = You bit yourself
headline-won = You filled the board!
headline-rival = You hit a rival
headline-time = Time is up
headline-poison = You were poisoned
headline-mine = A mine got you
headline-creature = A creature got you
crash-into-beetle = The beetle's horn got you
crash-into-piglet = A piglet ran you down
crash-into-boar = The boar's tusks got you
crash-into-crab = The crab's claws got you
crash-into-fox = The fox caught you
crash-into-hedgehog = You hit the hedgehog's spines
crash-into-mole = The mole came up under you
crash-into-sleeper = You hit the hedgehog's spines
headline-pit = You fell into a pit
headline-lantern = You hit a lantern
headline-hunter = The fox caught you
headline-boss = The boss struck you
headline-quit = You ended the run
new-best-in = New best in { $game }!
first-in = Your first score in { $game }
past-best = { $count } more than your old best
short-of-best = { $count } short of your best
rank-in = { $rank ->
    [2] 2nd
    [3] 3rd
   *[other] { $rank }th
    } best in { $game }
no-record = { $reason }: no record
play-again = Play again
again = Again
try-phase-again = Try phase { $count } again
# Under "Try phase 2 again", which cannot earn a level's other two stars.
first-star-only = For the first star only
boss-health-left = Boss: { $count }% left
from-the-start = From the start
points-won = { $count } points

## Scores and replays

latest-runs = Latest runs
top-ten = Top ten
game = Game
no-runs = No runs yet. Play one, and it will be here.
bests = Bests
unfinished = Unfinished
free-place = This place is free.
rank = No. { $rank }
ending-wall = Hit a wall
ending-self = Bit itself
ending-won = Won
ending-rival = Hit a rival
ending-time = Time up
ending-poison = Poisoned
ending-mine = Hit a mine
ending-creature = Creature
ending-pit = Pit
ending-lantern = Lantern
ending-hunter = Caught
ending-boss = Struck
ending-head-on = Hit a head
ending-starved = Starved
ending-hazard = Worn out
ending-quit = Stopped
not-cleared = Not cleared yet
not-solved = Not solved yet
chart-this-run = Points in this run
chart-best = Your best: { $score }
chart-next-best = Your next best: { $score }
statistics = Statistics
total-runs = Runs
total-time = Time played
total-meals = Foods eaten
total-longest = Longest snake
total-wins = Wins
total-streak = Daily streak
recent-scores = Points in your best and latest runs, the newest at the right
recent-moves = Moves in your best and latest tries, the newest at the right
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

settings-basics = Basics
settings-screen = Screen
settings-playing = Playing
on = On
off = Off
theme = Theme
theme-with-scenery = Full scenery
theme-dark = Dark
theme-light = Light
theme-high-contrast = High contrast
theme-lcd = Phone LCD
theme-console = Console
language = Language
language-system = Automatic
language-zh-cn = Simplified Chinese
language-zh-tw = Traditional Chinese
language-ja = Japanese
effects-volume = Effects volume
music-volume = Music volume
window-size = Window size
interface-scale = Interface scale
frame-limit = Frame rate limit
no-limit = As the display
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
action-undo = Undo a move
action-redo = Redo a move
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
notice-no-font = No Chinese or Japanese font was found, so the game stays in English. On Debian or Ubuntu, install fonts-noto-cjk.
notice-set-aside = { $file } was damaged. It has been kept as { $kept }.
notice-wrong-setting = The setting “{ $key }” is ignored: { $cause }
notice-wrong-line = The game cannot read line { $line } of settings.toml, and ignores it: { $text }
notice-recovered = Your unsaved drawing has been kept among your levels, as { $file }.
notice-kept-both = { $file } was changed outside the editor, so both are kept. Yours is now { $kept }.
notice-relay-off = Relays are off, since your choice of one may have been lost. To use one, set “relay” in settings.toml.
notice-more = More like this ({ $count }): { $names }
notice-missing = { $file } is not there.
notice-newer = { $file } is from a newer version of Snake, and is left untouched.
notice-cannot-save = The game cannot save: { $cause }. You can play on.
notice-cannot-open = { $file } cannot be opened: { $cause }

## Accessibility

accessibility = Accessibility
more-time = More time
fewer-buttons = Fewer buttons
by-ear = By ear
assist-speed = Game speed
step-on-key = Step only on a key
grace = Wait before a crash
steering = Play with
steering-four-ways = Four directions
steering-two-buttons = Two buttons
steering-one-button = One button
scan-time = Time on each choice
seconds = { $count } s
decimal-mark = { "." }
sound-cues = Sound cues
mono = Mono sound
about-assists = Runs with assists have score tables of their own, and still earn the Journey's stars.
about-step-on-key = The snake waits, and takes one step each time you steer.
about-grace = The snake stops for a moment before it would crash, so you can still turn.
about-scan-time = With one button, this is how long each choice waits for you.
about-mono = Both ears hear the same.
about-two-buttons = { $left } and { $right } turn the snake. In a menu, { $left } moves on and { $right } chooses. Hold either to pause or go back.
about-one-button = { $key } turns the snake towards the arrow. In a menu the focus moves by itself, and { $key } chooses. Hold it to pause or go back.
start-two-buttons = { $left } and { $right } turn. Hold to pause.
start-one-button = { $key } follows the arrow. Hold to pause.
about-sound-cues = Food sounds from its side: high when it is above, and low when below. Ticks from a side warn of a crash there.
with-assists = { $game }, with assists
action-describe = Say where I am
position = You: column { $column }, row { $row }. Heading: { $way }. Free cells ahead: { $free }. Score: { $score }.
position-of-food = Food: { $where }.
position-of = { $what }: { $where }.
position-facing = Facing: { $way }.
position-more = Press again for { $count } more.
sight-threat = About to be struck
sight-guarded = A guarded side
sight-open = An open side
sight-pit = A pit
sight-ice = Ice
sight-quicksand = Quicksand
sight-lantern = An unlit lantern
sight-soft-spot = Bite here
doing-burrowing = Under the floor.
doing-open-to-coil = A loop round it will hurt it.
doing-resting = Resting.
doing-charging = Charging.
doing-flying = In the air.
# $what is one of the will- messages.
doing-soon = { $count ->
    [one] { $what } in { $count } step.
   *[other] { $what } in { $count } steps.
    }
will-turn = Turns to face { $way }
will-step = Moves { $where }
will-charge = Charges
will-get-breath = Gets its breath back
will-recover = Dazed, and open on every side. Recovers
will-strike = Strikes
will-get-up = Gets up
will-snip = Snips
will-come-up = Comes up there
will-steal = Steals the food
will-arrive = Arrives there
left-to-clear = Still to clear: { $things }.
left-creatures = { $count ->
    [one] { $count } creature
   *[other] { $count } creatures
    }
left-lanterns = { $count ->
    [one] { $count } lantern
   *[other] { $count } lanterns
    }
left-foods = { $count ->
    [one] { $count } food
   *[other] { $count } foods
    }
cells-here = here
cells-up = { $count } up
cells-down = { $count } down
cells-left = { $count } left
cells-right = { $count } right
pen-position = Column { $column }, row { $row }: { $tile }
floor = Floor

## Why something failed. Each follows a colon, and the terminal prints the English.

cause-technical = { $detail }
cause-no-permission = permission is denied
cause-disk-full = the disk is full
cause-read-only = the disk is read-only
cause-locked = another copy of the game is holding it
cause-not-utf8 = it is not UTF-8; save it as UTF-8
cause-not-a-file = it is not an ordinary file
cause-misnamed = save it as plain text, with a name that ends in { $ending }
cause-settings-name = rename it to settings.toml
cause-too-large = it is larger than the limit of { $limit } MB
cause-not-valid = not a valid { $format } file: { $cause }
cause-other-format = its "format" names another kind of file
cause-wrong-steps = it claims { $claimed } steps but holds { $held }
cause-at = line { $line }, column { $column }: { $cause }
cause-symbol = { $symbol } is not part of a level; use #, space, '.', ^, v, <, >, a digit, *, L, ~, % or a creature's letter
cause-grid-size = the grid is { $size }, but must be 4 to 256 cells a side
cause-no-start = there is no start; put ^, v, < or > on the floor
cause-lone-portal = tunnel { $digit } has only this one end; it needs two
cause-extra-portal = this is a third end for tunnel { $digit }; it needs exactly two
cause-walled-in = this start is walled in, with no room for food
cause-no-rivals = a level with rivals to outlast needs two starts or more
cause-board-size = a board is { $low } to { $high } cells a side, not { $size }
cause-foods = a board holds { $low } to { $high } foods, not { $value }
cause-start-length = the start length on this board is { $low } to { $high }, not { $value }
cause-broken-snake = the snake must be one unbroken line on the floor, with room left for food
cause-pace = steps and notches last { $low } to { $high } ms, and the start lies between fastest and slowest
cause-points = a food is worth { $low } to { $high } points, not { $value }
cause-twist-clash = the twists { $twist } and { $other } cannot be mixed: { $cause }
cause-solo-only = the twist { $twist } is for one snake only: { $cause }
cause-too-many-snakes = this level cannot take { $value } snakes; the most is { $high }
cause-not-the-level = the size, edges and snake must be the level's own, and its goal at least 1
cause-no-mirror-image = the twist mirror needs a board that is the same upside down, with room for a second start
cause-expedition = an expedition has a rank from { $low } to { $high }, and no other rules of its own
cause-expedition-kit = the expedition's charms, worlds or creatures are missing or beyond the limits
cause-battle-size = a Battlesnake board is { $low } to { $high } cells a side, not { $size }
cause-party = the party’s rules do not suit its level or its number of snakes
cause-battle = a Battlesnake game has { $low } to { $high } snakes, settings within their limits, and no other rules of its own
cause-key-after-grid = `key: value` lines come before the grid
cause-no-such-key = the only keys are `name`, `goal`, `boss`, `length`, `pace`, `step`, `hearts`, `world`, `twists`, `seed` and `hint`
cause-key-twice = `{ $key }` is given twice
cause-goal = the goal is a whole number of foods, 1 or more, or `clear`, or like `length 30`, `survive 60` or `outlast easy`
cause-length = the length is a whole number, 1 or more
cause-number-range = { $key } must be a whole number from { $least } to { $most }
cause-tempo = the only pace is `turns`, which makes a puzzle
cause-out-of-reach = the goal `clear` needs this, and no snake can get to it
cause-nothing-to-clear = the goal `clear` needs a creature, a lantern or a placed food
cause-too-many-creatures = a level has at most { $high } creatures
cause-puzzle-keys = a puzzle has one snake, no boss or hearts, no twist but `coil`, and a goal that is `clear`, a number of foods or a length
cause-mirror-hearts = the twist mirror cannot be played with hearts or a boss
cause-seed = the seed is a whole number, 0 or more
cause-boss = the boss is one of these: { $names }
cause-boss-mark = a boss needs the key `boss`, and one `B` with bare floor to its right and below
cause-world = the world is meadow, dunes, frost or night
cause-twist = that is no twist; `snake play --help` lists them
cause-long-line = a { $key } has at most { $longest } characters
cause-no-such-setting = there is no such setting
cause-not-between = { $value } is not between { $low } and { $high }
cause-wrong-type = write it like this: { $example }
cause-bad-name = a name is one line of up to { $longest } characters
cause-bindings = it takes { $fewest } to { $most } bindings
cause-clash = it clashes with { $action }
cause-themes = the themes are { $names }
cause-theme-taken = there is already a theme of that name
cause-theme-base = the base is one of { $names }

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
twist-order = Order
twist-keys = Keys
twist-crates = Crates
twist-shell = Shell
twist-mines = Mines
twist-arrows = Arrows
twist-mirror = Mirror
twist-weave = Weave
twist-bridges = Bridges
twist-hunter = Hunter
twist-magnet = Magnet
twist-combo = Combo
twist-shears = Shears
twist-helmet = Helmet
twist-coil = Coil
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
about-twist-order = Foods are numbered. Eat the lowest first.
about-twist-keys = Food is locked until you pick up its key.
about-twist-crates = Push the crate onto its mark to free the food.
about-twist-shell = Food can be bitten only from its open side.
about-twist-mines = Meals plant mines. Pass one, and get clear of its blast.
about-twist-arrows = Your turns leave arrows, which steer whoever crosses them.
about-twist-mirror = A second snake mirrors you. Both must live.
about-twist-weave = Every other segment is a gap that you can cross.
about-twist-bridges = Meals leave bridges, where you can cross yourself.
about-twist-hunter = A slow fox chases your head. Fence it with your body.
about-twist-magnet = Food that is near drifts towards you.
about-twist-combo = Quick meals multiply your points, up to five times.
about-twist-shears = Biting yourself only cuts off your tail, and its points.
about-twist-helmet = Pick up a helmet to survive one crash.
about-twist-coil = Close a loop round a food, and it ripens to double points.
not-with = Not with { $twist }: { $reason }.
not-in-party = Not in a party: { $reason }.
clash-portal-flip = the head would arrive only to become the tail
clash-flip-shed = the new head would set off into the old skin
clash-portal-order = food that cannot be eaten is no way through
clash-portal-keys = { clash-portal-order }
clash-portal-crates = { clash-portal-order }
clash-portal-shell = { clash-portal-order }
clash-portal-mirror = a jump would part the two snakes
clash-builder-mirror = food opposite a wall could not be eaten
clash-flip-mirror = only one snake would turn round
clash-arrows-mirror = an arrow would steer only one snake
clash-mirror-helmet = a helmet would turn only one snake
clash-runaway-magnet = the food cannot both come and go
unfit-fog = everyone shares one screen
unfit-zen = nobody could lose
unfit-blitz = the closing walls are the clock
unfit-mirror = each snake would need a twin
no-mirror-image = Only on a board that is the same upside down.

## Levels

about-own-levels = Draw one here, or drop a level's text file on the window.
goal = Goal
level-cleared = Level cleared!
next-level = Next level
no-stars = Win without help to earn stars and move on.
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
tool-tunnel = Tunnel
tool-line = Line
tool-fill = Fill
tool-things = Things
thing-food = Food
thing-lantern = Lantern
thing-ice = Ice
thing-quicksand = Quicksand
thing-boss = Boss
no-boss = None
creature-beetle = Beetle
creature-boar = Boar
creature-piglet = Piglet
creature-crab = Crab
creature-crow = Crow
creature-fox = Fox
creature-hedgehog = Hedgehog
creature-mole = Mole
creature-rabbit = Rabbit
creature-sleeper = Sleeper
undo = Undo
redo = Redo
mirror = Mirror
mirror-off = Off
mirror-left-right = Left, right
mirror-top-bottom = Top, bottom
mirror-both = Both
undo-redo = Undo / redo
level-name = Name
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
new-match = New match
first-to = First to { $wins }
one-round = One round
four-worlds = Four worlds
way-last-snake = Last snake
way-fruit-race = Fruit race
way-together = Together
about-way-last-snake = Outlive the rest, alone or in teams.
about-way-fruit-race = The most fruit in two minutes wins.
about-way-together = Beat four bosses, with shared hearts.
tip-way-last-snake = Out early? You come back as a beetle, and get in the way.
tip-way-fruit-race = Close a coil round another snake to steal its fruit.
tip-way-together = A fallen friend becomes an egg. Close a coil round it to hatch it.
teams = Teams
teams-none = Each for themselves
teams-two = Sun against Moon
teams-need-starts = Needs a level with four starts
team-sun = Sun
team-moon = Moon
change-team = Change team
add-rival = Add a rival
add-ally = Add an ally
swap-rival = Swap
remove-rival = Send away
hat = Hat
strength = Rivals' strength
strength-easy = Easy
strength-normal = Normal
strength-hard = Hard
strength-expert = Expert
party-level = Level
seat-person = P{ $number }
rival-echo = Echo
rival-echo-plays = follows the leader about
rival-zip = Zip
rival-zip-plays = races you to every fruit
rival-loopy = Loopy
rival-loopy-plays = runs rings round things
rival-duchess = The Duchess
rival-duchess-plays = cuts you off, politely
rival-old-moss = Old Moss
rival-old-moss-plays = slow, and always in your way
rival-rattles = Rattles
rival-rattles-plays = hunts heads, not fruit
match-length = Rounds to win
colour = Colour
leave = Leave
add-keyboard-player = Add a keyboard player
skip-round = Skip to the end
skipping-round = Skipping…
out-by = hit { $name }
length-is = length { $length }
unplugged = Unplugged
rejoin = { $name } is unplugged. Plug the gamepad back in, or press a button on a free one.
round = Round { $number }
walls-closing = The walls are closing in!
out = out
your-snake = You: { $name }
team-mates-are-safe = Bumping into a team-mate does no harm.
plays-for-sun = { $name } plays for the Sun
plays-for-moon = { $name } plays for the Moon
is-a-beetle = { $name } is out, and steers a beetle
out-but-a-beetle = { $name }, you're a beetle now!
how-to-be-a-beetle = Steer it, pinch fruit, and butt snakes aside.
beetle-caught = { $name }, your beetle was caught!
beetle-comes-back = Another is on its way.
wins-the-round = { $name } wins the round
wins-the-match = { $name } wins the match!
# These two are a $name in the lines above.
winning-team-sun = Team Sun
winning-team-moon = Team Moon
round-drawn = A draw
round-abandoned = Round abandoned
next-round = Next round
rematch = Rematch

## Awards

awards = Awards
standings = Standings
# $reason is one of the lines that end in -for.
award-second = 2nd: { $reason }
award-giant-slayer = Giant slayer
award-giant-slayer-for = { $count ->
    [one] { $count } hit on a boss
   *[other] { $count } hits on bosses
    }
award-hatcher = Mother hen
award-hatcher-for = { $count ->
    [one] { $count } friend hatched
   *[other] { $count } friends hatched
    }
award-thief = Thief
award-thief-for = { $count } fruit stolen
award-hunter = Hunter
award-hunter-for = { $count ->
    [one] { $count } knock-out
   *[other] { $count } knock-outs
    }
award-glutton = Glutton
award-glutton-for = { $count } fruit
award-slayer = Slayer
award-slayer-for = { $count ->
    [one] { $count } creature
   *[other] { $count } creatures
    }
award-pest = Pest
award-pest-for = { $count } fruit pinched
award-coiler = Big hugger
award-coiler-for = { $count ->
    [one] { $count } coil
   *[other] { $count } coils
    }
award-daredevil = Daredevil
award-daredevil-for = { $count ->
    [one] { $count } close shave
   *[other] { $count } close shaves
    }
award-longest = Long noodle
award-longest-for = grew to length { $count }
award-collector = Collector
award-collector-for = { $count ->
    [one] { $count } charm
   *[other] { $count } charms
    }
award-survivor = Survivor
award-survivor-for = { $count ->
    [one] lasted { $count } second
   *[other] lasted { $count } seconds
    }
award-comeback = Comeback kid
award-comeback-for = { $count ->
    [one] came back once
   *[other] came back { $count } times
    }
award-bonk = Bonk!
award-bonk-for = { $count ->
    [one] { $count } crash
   *[other] { $count } crashes
    }
award-twister = Twister
award-twister-for = { $count ->
    [one] { $count } turn
   *[other] { $count } turns
    }
award-explorer = Explorer
award-explorer-for = { $count ->
    [one] { $count } cell visited
   *[other] { $count } cells visited
    }
award-straight-arrow = Straight arrow
award-straight-arrow-for = { $count ->
    [0] not one turn
    [one] only { $count } turn
   *[other] only { $count } turns
    }
award-good-sport = Good sport
award-good-sport-for = { $count ->
    [one] { $count } round played
   *[other] { $count } rounds played
    }

## Fruit race

race-goal = The most fruit wins! Coil a rival to steal.
race-fruit = { $count } fruit
race-leader = { $name } leads
race-neck-and-neck = Neck and neck
race-theft = { $thief } robs { $victim }!
race-returning = { $name } is coming back
race-rush = Fruit rush!
race-last-seconds = The last seconds
race-tie = A tie! Get ahead to win
race-time-up = Time's up!
race-charm-magnet = Fruit comes to you
race-charm-helmet = Takes one crash
race-charm-lasso = Steal from just two sides
race-charm-frost = Get close to freeze a rival
race-charm-spit = Aim at a rival

## Together

# { $name } is a boss, such as "The Owl".
waves-then-boss = { $count } waves of creatures, and then: { $name }!
wave-of = Wave { $number } of { $all }
seconds-to-win = { $count } s left
# Shouted when two snakes close one loop.
shared-coil-shout = TOGETHER!
an-egg = an egg
is-an-egg = { $name } is an egg.
how-to-hatch = Loop round the egg to hatch { $name } and win the heart back. Eggs can roll!
hatch-or-lose = No hearts left! Loop round the egg to hatch { $name }, quickly!
team-out-of-hearts = You are out of hearts
team-out-of-time = You are out of time
team-wins-the-match = You beat all four bosses!
team-worlds-won = Worlds won: { $count } of { $all }
next-world = Next world
try-world-again = Try this world again

## Online

host = Host online
join = Join online
host-heading = Host a party
same-network = Same network
about-same-network = Friends on your network see the game in their list. Nobody outside it is contacted.
internet = Internet
about-public-relay = You send a friend an invitation. This uses a public relay, run by the makers of iroh. It sees your address, but not your game.
about-own-relay = You send a friend an invitation. This uses the relay at { $relay }. It sees your address, but not your game.
about-no-relay = This needs a relay, and the settings or the command line have turned relays off.
join-heading = Join a party
paste-invitation = Paste an invitation
only-watch = Only watch
games-nearby = Games on this network
no-games-nearby = None found yet
game-of-host = Host: { $name }
about-joining-relay = This invitation goes through the relay at { $relay }. It sees your address, but not your game. The host sees your address too.
join-through-relay = Join through the relay
already-in-party = Leave this party before joining another.
invitation-missing = There is no invitation to follow. One starts with { $prefix }
invitation-cut-short = The invitation is cut short. A whole one ends with a full stop.
invitation-damaged = The invitation was changed on its way. Copy it again.
invitation-too-long = That is too long to be an invitation.
online-party = Online party
opening-party = Opening the party
connecting = Looking for the host
waiting-to-be-let-in = Waiting for the host to let you in
reconnecting = The host is not answering. Trying again.
host-starts-match = The host starts the match.
i-am-ready = I am ready
wait-for-me = Wait for me
is-ready = Ready
is-not-ready = Not ready yet
guests-ready = { $count } of { $all } ready
all-ready = Everyone is ready
room-for-friend = Room for a friend
only-room-for = There is room for { $count } snakes, so the others watch.
copy-invitation = Copy the invitation
waiting-for-friends = Waiting for friends. They choose { $party }, then { $join }.
no-name = No name
your-name = Your name
wants-to-join = wants to join
asks-to-join = { $name } wants to join.
let-in = Let in
refuse = Refuse
remove = Remove
the-host = host
# Written over the board when a loop closes round something.
coil-shout = COIL!
you = you
watching = watching
away = away
you-are-watching = You are watching.
host-stalled = The host's game has stopped sending moves.
stand-in = A rival steers your snake until you do.
leave-party = Leave the party
leave-question = Leave the party?
about-leaving-host = The round is still going on. If you leave, the party ends for everyone.
about-leaving-guest = The round is still going on. If you leave, the others play on.
waiting-for-host = Waiting for the host
party-is-over = The party is over
dropped = { $name } was dropped. { $reason }
reason-version = The host has version { $host } of Snake, and the guest { $guest }. Both need the same.
reason-uninvited = This game takes only those who have its invitation.
reason-refused = The host did not let you in.
reason-removed = The host removed you from the party.
reason-replaced = A copy of this game has joined in your place.
reason-full = The party is full.
reason-left = You have left the party.
reason-host-left = The host has left.
reason-finished = All the rounds have been played.
reason-bad-message = A message could not be understood.
reason-too-large = A message was too large.
reason-too-fast = Messages came too fast.
reason-foreign-snake = A move was sent for someone else's snake.
reason-disagreement = The machines disagree about the board.
reason-bad-rules = The host's rules cannot be played: { $cause }
reason-lost = The connection to the host was lost.
reason-unreachable = The host cannot be reached. The party may be over, or only for the host's own network.
reason-no-relay = The relay cannot be reached. Check your connection, or host for the same network.
reason-no-network = The network cannot be used: { $cause }
replays-kept = { $cause } Your replays are kept in Records.

## Battlesnake

turn = Turn { $number }
game-of = Game { $number } of { $all }
milliseconds = { $count } ms
wins-the-game = { $name } wins
game-abandoned = Game abandoned
game-over = Game over
next-game = Next game
fault-late = Late
fault-down = Down
fault-bad-status = Error
fault-too-large = Too big
fault-bad-reply = Invalid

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
level-25 = Ladybird
level-26 = Old Oak
level-27 = Rabbit
level-28 = Lucky Clover
level-29 = Cactus Patch
level-30 = Oasis
level-31 = Mirage
level-32 = Great Pyramid
level-33 = Figure Eight
level-34 = Snowman
level-35 = Fir Forest
level-36 = Snowflake
level-37 = Lanterns
level-38 = Night Owl
level-39 = Bat
level-40 = Triple Moon
level-41 = Beetle Parade
level-42 = Do Not Disturb
level-43 = Red Rag
level-44 = Run, Rabbit
level-45 = Gift Wrapped
level-46 = Boar Bowling
level-47 = Rush Hour
level-48 = Royal Bedchamber
level-49 = The Boar King
level-50 = Shish Kebab
level-51 = Whack-a-Mole
level-52 = Burning Bridges
level-53 = The Barbers
level-54 = Thin Crust
level-55 = Run for It
level-56 = Round-Up
level-57 = Tomb Robber
level-58 = Tread Lightly
level-59 = The Scorpion
level-60 = Frozen Dinner
level-61 = Curling
level-62 = Ring Road
level-63 = Figure Skating
level-64 = Duel on the Lake
level-65 = Bobsleigh
level-66 = Reflection
level-67 = Cherry to Cherry
level-68 = The Long Scarves
level-69 = The Ice Serpent
level-70 = The Pear Trail
level-71 = Lamplighter
level-72 = Harvest Thieves
level-73 = Sleepwalker
level-74 = Outfoxed
level-75 = Pears on the Run
level-76 = Lantern Festival
level-77 = After You
level-78 = The Owl's Gate
level-79 = The Owl
level-80 = Two Naps
level-81 = Two Rabbits
level-82 = A Perfect Fit
level-83 = The Lesser Half
level-84 = Working Lunch
level-85 = The Sheepdog
level-86 = The Turning Circle
level-87 = Never Let Go
level-88 = Mind the Gap
level-89 = The Back Door
level-90 = Here and There
level-91 = Too Much Snake
level-92 = Firm Footing
level-93 = No Way Back
level-94 = By a Whisker
level-95 = Special Delivery
level-96 = The Matador
level-97 = Pig Meets Pig
level-98 = Table for Two
level-99 = Last Orders
level-100 = The Scarecrow
level-101 = Once More, Fox
level-102 = Round the World
level-103 = Midnight Feast
hint-01 = Press a direction to go that way. The fruit is delicious. The wall is not, so turn before it.
hint-02 = A fountain is for strolling round, as slowly as you like. Three right turns make a left.
hint-03 = Four pillars, and no roof to hold up. Their only job is to be in your way, so pick a lane early.
hint-04 = Pilgrims walk clockwise round these columns. Those who walk into them are reborn at the door.
hint-05 = This sweetheart hates to be clung to. Give the curves some room, and come by long, straight lines.
hint-06 = Whichever room you are in, dinner is in another. Tap ahead at doors: two turns are remembered.
hint-07 = Storm out by one door, and you walk straight back in by the other. So much for grand exits.
hint-08 = Fall out of the gap at the bottom, and you drop in at the top. This hourglass never needs turning.
hint-09 = To reach the other side of this wall, turn your back on it and keep going.
hint-10 = The old sailors had it backwards: the edge of the world is a short cut. It is land that sinks you.
hint-11 = Every terrace ends where it began, and so does the hill: go down far enough, and you are on top.
hint-12 = Go in at one hole and out of its twin, still facing the same way. Worms do not believe in walls.
hint-13 = The optician forgot the bridge. The only way from lens to lens is through the pupil.
hint-14 = Tunnels pair up by number, so a flutter in one wing is felt in the far corner of the other.
hint-15 = The perfect vault: thick walls, and no door at all. Nobody thought to check the floor.
hint-16 = These doors take you round and round, but 5 and 6 cut across. Why pay for the whole ride?
hint-17 = Three floors, four lifts and no buttons. Read the number before you get in: one is an express.
hint-18 = Turn one way all day, like the windmill. Unlike the windmill, use gaps and tunnels to get somewhere.
hint-19 = The tunnels are for servants. A guest of your length is expected to arrive by the gate.
hint-20 = So this is why snails are always late. Take the tunnel to the middle, and unwind from there.
hint-21 = The gardener drew one corner and did the rest with mirrors. Get lost once, and you know all four.
hint-22 = Peel it door by door, or tunnel straight to the heart. Either way, there may be tears.
hint-23 = Tracks one cell wide, and no turning back. You are a live wire, so never touch your other end.
hint-24 = Every labyrinth needs a hero, a monster and a long thread. You will be playing all three.
hint-25 = Every fifth food brings a critter, which does nothing for your goal. You will chase it anyway.
hint-26 = Only length counts here. The oak took three hundred years; wind round it like ivy, and be quicker.
hint-27 = A rabbit wins by still being there when the clock runs out. Try it that way: nibble, and zigzag.
hint-28 = Be the last snake alive. When heads meet the longer wins, so luck is mostly a matter of lunch.
hint-29 = This food runs away, but freezes when you get close. Drive it into the loving arms of a cactus.
hint-30 = A toadstool takes three segments off you. Some call that poison, and some call it a diet.
hint-31 = Food comes in pairs, and one is a mirage. Bite either, and you were at the other all along.
hint-32 = Every second meal leaves a wall, which is how pyramids happen. Idlers keep to the road outside.
hint-33 = Each meal leaves old skin, solid until it fades. Skate the other loop while your past melts away.
hint-34 = Each meal swaps your head and your tail. Look where you have been: it is where you are going.
hint-35 = Sixty seconds, and one more for each food. It is a lovely forest: take the tunnels and miss it.
hint-36 = No two snowflakes are alike, but your two rivals are: all stomach. Go hungry, and outlive them.
hint-37 = Your light fades unless you feed it. Follow the arrow, and mind the lanterns: nobody lit them.
hint-38 = Dinner runs away among the toadstools. To head it off, go in at one eye and out of the other.
hint-39 = Meals leave old skin and new walls. Do as a bat does: never tidy up, just leave by the tunnel.
hint-40 = Three moons, and three rivals who look where they are going. Pass in front, and call it an eclipse.
hint-41 = Horns in front, lunch behind. Eat the parade from the back; the road comes round again.
hint-42 = Too prickly to bite? Close a loop round it: that is a coil. A coiled apple turns ripe.
hint-43 = Cross a boar's red lane and let him hit your body. While he sees stars, bite him or coil him.
hint-44 = Rabbits freeze in a corner. Bite or coil them there, eat their apples, and mind the hedge.
hint-45 = Coil each hedgehog with its four apples, and they turn ripe. Nibble first, and he gets out.
hint-46 = Too short to block! Let the boars hit the hedge or each other, bite them, and pick up the apples.
hint-47 = Grow to 24 at the busiest crossing in the meadow. Dodge the beetles, or bite them from behind.
hint-48 = One coil round all the sleepers beats them and dazes the boar inside. Then bite or coil each boar.
hint-49 = Heavy is the head that wears the crown. Let him run it into something, then bite his tail.
hint-50 = A tunnel keeps your heading. Go in along one row of food, and you come out along the next.
hint-51 = Keep off a red mark until the mole pops out. Then bite it, or coil it.
hint-52 = Quicksand sinks behind your tail, and soon fills again. Plan a round trip, or circle and wait.
hint-53 = Crabs snip tails. Bite them from behind or coil them, and eat all the fruit to grow yours back.
hint-54 = The whole floor sinks behind you, and is slow to fill. Leave yourself a way to the next fruit.
hint-55 = Nothing here has to be fought. The feast is at the far end, and boars only hit where you were.
hint-56 = Drive the herd into a dead end, then sweep across its mouth. With the walls, that makes a coil.
hint-57 = Quicksand shuts each vault behind you. Coil its fruit to ripen it, eat, and leave by the tunnel.
hint-58 = Every meal buries a mine. Come near and it fizzes: get your head off the red. Your tail is safe.
hint-59 = It knows where you are going. Go somewhere else, and bite the sting while it is stuck.
hint-60 = Nobody can steer on ice. Line up with a row of fruit from the bank, and enjoy the ride.
hint-61 = A boar cannot stop on ice. Cross its lane, bite or coil it when it crashes, and eat the cherries.
hint-62 = These lanes have no end, so a boar that misses you comes round again. Look both ways.
hint-63 = Coil the hedgehogs as they wander. Your turns wait for the snow, so cut your figures wide.
hint-64 = Your rival cannot steer on ice either. Be lying there when it comes off.
hint-65 = Press early: on ice your turn waits for the bend. Coil cherries to ripen them, and eat them all.
hint-66 = Your reflection copies you upside down, and must not crash either. Let it fetch the far fruit.
hint-67 = You can turn only on the snow where a cherry grows. Press early, and the turn waits for it.
hint-68 = Both snakes unroll to a hundred long. Fence off the bigger half, and let your rival run out of room.
hint-69 = It is longer than you, and proud of it. When it tires, shorten it from the back.
hint-70 = You see by what you eat. Follow the pears to the feast, and never turn back for one.
hint-71 = Coil a lantern to light it, or several at once. Each one shows you the way to the next.
hint-72 = Crows have come for the pears. Bite them while they peck, and save what you can.
hint-73 = Tonight a bump only stops you, so take your time. Eat everything, and do not shut yourself in.
hint-74 = Coil a fox to daze it, then bite it. Take the foxes' pears, and light both lanterns.
hint-75 = Even the pears run away tonight. Coil one before you eat it, and it is ripe: worth double.
hint-76 = Eat the pears to grow, then light each cluster of lanterns with one wide coil.
hint-77 = Foxes chase the nearest head. Let your rivals deal with them, then deal with your rivals.
hint-78 = Crows steal the pears that feed your light. Beat them and the fox, and coil every lantern.
hint-79 = Those eyes were made for the dark. Light three lanterns, and bite what falls out of the sky.
hint-80 = Nothing moves until you do. Shut each sleeper in: the hedge will do half the work.
hint-81 = Chase two rabbits and you catch neither. Draw a line across the garden: the smaller side loses.
hint-82 = You fit this garden exactly, if you can find room to turn round. Lunch will not make it easier.
hint-83 = Four sleepers, and no room to tuck them in one by one. Think bigger.
hint-84 = Your tail waits politely while you swallow. Give it something to hold.
hint-85 = A good sheepdog never eats the flock. It only suggests where they might like to stand.
hint-86 = This room is too narrow for a change of mind. Have you looked underground?
hint-87 = The sand sinks only once you have left it. Who says that you must leave?
hint-88 = That boar never stops where you want him. If only something stood in just the right place.
hint-89 = A crab in a corner is all claws. Let it think that it is the one hunting.
hint-90 = You are too short for the job, and there is only one of you. Or so you always thought.
hint-91 = There is far too much of you for this room, and the neighbour is known to be snappy.
hint-92 = Three meals, and a river on which you cannot steer. Look at the far bank before you step.
hint-93 = Nobody has ever come back from that pond. It is a pity that it is so well placed.
hint-94 = Two of them sleep on the same shore. Count the floor: a single cell decides who is inside.
hint-95 = You cannot go and fetch the boar, so order it. Have something soft ready to catch it.
hint-96 = Be seen, and then be elsewhere. The firs can take a knock better than you.
hint-97 = Two boars who have never been introduced. One of them may need a little push.
hint-98 = Two larders, and no way out of either. And as if that were not enough, you have company.
hint-99 = The moles will not stay up for long. Even so, it does not pay to dine early.
hint-100 = The fruit must wait until last, but you are hungry now. A crow never lands beside your head.
hint-101 = A fox takes a lot of convincing, and this wood has few places for a long talk.
hint-102 = One of these lanterns needs a bigger loop than the wood can hold. It is a small world, though.
hint-103 = You are one meal too short for that lantern, and there is no food here. Or is there?
arena-01 = Open Field
arena-02 = Stone Circle
arena-03 = Four Winds
arena-04 = Star Gates

## The Journey

journey = Journey
locked = Locked
about-locked = Win either of the two levels before this one to open it.
locked-until = Win “{ $name }” to open it.
map-world = World
path-main = Main road
path-puzzles = Puzzle trail
path-old-road = Old road
about-old-road = Plain Snake, with no creatures.
# A screen reader says where Up and Down lead on the map. The name is a path's.
fork-up = Up: { $name }
fork-down = Down: { $name }
# This stands over a path on the map that has just opened.
new-path = New!
stars-to-go = { $count ->
    [one] One more star
   *[other] { $count } more stars
    }
# The names of charms follow these two.
charms-to-open = Win new charms for the Expedition:
charms-opened = Now in the Expedition:
# The name is a world's.
world-finished = { $name } cleared!
all-levels-open = Open all levels
goal-boss = Beat the boss: { $name }
goal-clear = Clear the board
goal-foods = Eat { $count }
goal-length = Grow to length { $count }
goal-survive = Survive { $count } seconds
goal-outlast = { $count ->
    [one] Outlast your rival
   *[other] Outlast { $count } rivals
    }
star-for-win = Cleared
# What earns a star. These are short, since they stand under a star and in a small plate above the board.
feat-win = Clear the level
feat-solve = Solve it
feat-least-steps = Take { $count } steps or more
feat-most-steps = Win in { $count } steps
feat-least-moves = Take { $count } moves or more
feat-most-moves = { $count ->
    [one] Solve it in one move
   *[other] Solve it in { $count } moves
    }
feat-least-turns = { $count ->
    [one] Make a turn
   *[other] Turn { $count } times
    }
feat-most-turns = { $count ->
    [0] Never turn
    [one] Turn only once
   *[other] At most { $count } turns
    }
feat-least-left-turns = { $count ->
    [one] Turn to the snake's left
   *[other] Turn to the snake's left { $count } times
    }
feat-most-left-turns = { $count ->
    [0] Never turn to the snake's left
    [one] One turn to the snake's left at most
   *[other] At most { $count } turns to the snake's left
    }
feat-least-right-turns = { $count ->
    [one] Turn to the snake's right
   *[other] Turn to the snake's right { $count } times
    }
feat-most-right-turns = { $count ->
    [0] Never turn to the snake's right
    [one] One turn to the snake's right at most
   *[other] At most { $count } turns to the snake's right
    }
feat-least-meals = { $count ->
    [one] Eat a fruit
   *[other] Eat { $count } fruits
    }
feat-most-meals = { $count ->
    [0] Eat nothing
    [one] At most one fruit
   *[other] At most { $count } fruits
    }
feat-least-ripe-meals = { $count ->
    [one] Coil a fruit, then eat it
   *[other] Coil { $count } fruits, then eat them
    }
feat-most-ripe-meals = { $count ->
    [0] Eat no fruit that you coiled
    [one] Eat at most one coiled fruit
   *[other] Eat at most { $count } coiled fruits
    }
feat-least-length = Finish at length { $count } or more
feat-most-length = Finish at length { $count } or less
feat-least-coils = { $count ->
    [one] Coil something
   *[other] Coil something { $count } times
    }
feat-most-coils = { $count ->
    [0] Coil nothing
    [one] At most one coil
   *[other] At most { $count } coils
    }
feat-least-best-coil = { $count ->
    [one] Coil something
    [2] Two in one coil
    [3] Three in one coil
   *[other] { $count } in one coil
    }
feat-most-best-coil = { $count ->
    [0] Coil nothing
    [one] Coil one at a time
   *[other] At most { $count } in a coil
    }
feat-least-bitten = { $count ->
    [one] Beat one with a bite
   *[other] Beat { $count } with bites
    }
feat-most-bitten = { $count ->
    [0] Beat none with a bite
    [one] Bite at most one
   *[other] Bite at most { $count }
    }
feat-least-squeezed = { $count ->
    [one] Beat one with a coil
   *[other] Beat { $count } with coils
    }
feat-most-squeezed = { $count ->
    [0] Beat none with a coil
    [one] Beat at most one with a coil
   *[other] Beat at most { $count } with coils
    }
feat-least-best-streak = { $count ->
    [one] Beat a creature
   *[other] Beat { $count } in quick succession
    }
feat-most-best-streak = { $count ->
    [0] Spare every creature
    [one] Never two in quick succession
   *[other] Beat at most { $count } in quick succession
    }
feat-least-charges = { $count ->
    [one] Draw a charge
   *[other] Draw { $count } charges
    }
feat-most-charges = { $count ->
    [0] Let nothing charge
    [one] At most one charge
   *[other] At most { $count } charges
    }
feat-least-blocks = { $count ->
    [one] Block a charge
   *[other] Block { $count } charges
    }
feat-most-blocks = { $count ->
    [0] Never block a charge
    [one] At most one block
   *[other] At most { $count } blocks
    }
feat-least-snips = { $count ->
    [one] Get snipped
   *[other] Get snipped { $count } times
    }
feat-most-snips = { $count ->
    [0] Never get snipped
    [one] At most one snip
   *[other] At most { $count } snips
    }
feat-least-thefts = { $count ->
    [one] Let a fruit be stolen
   *[other] Let { $count } fruits be stolen
    }
feat-most-thefts = { $count ->
    [0] Let no fruit be stolen
    [one] At most one fruit stolen
   *[other] At most { $count } fruits stolen
    }
feat-least-ice = { $count ->
    [one] Slide on the ice
   *[other] Slide { $count } steps on ice
    }
feat-most-ice = { $count ->
    [0] Never touch the ice
    [one] At most one step on ice
   *[other] At most { $count } steps on ice
    }
feat-least-quicksand = { $count ->
    [one] Step on quicksand
   *[other] Take { $count } steps on quicksand
    }
feat-most-quicksand = { $count ->
    [0] Never touch quicksand
    [one] At most one step on quicksand
   *[other] At most { $count } steps on quicksand
    }
feat-least-tunnels = { $count ->
    [one] Take a tunnel
   *[other] Take { $count } tunnel trips
    }
feat-most-tunnels = { $count ->
    [0] Never take a tunnel
    [one] At most one tunnel trip
   *[other] At most { $count } tunnel trips
    }
feat-least-rivals-stopped = { $count ->
    [one] Cut off a rival
   *[other] Cut off { $count } rivals
    }
feat-most-rivals-stopped = { $count ->
    [0] Cut off no rival
    [one] Cut off at most one rival
   *[other] Cut off at most { $count } rivals
    }
feat-least-hearts-lost = { $count ->
    [one] Lose a heart and still win
   *[other] Lose { $count } hearts and still win
    }
feat-most-hearts-lost = { $count ->
    [0] Lose no heart
    [one] Lose at most one heart
   *[other] Lose at most { $count } hearts
    }
star-earned = Star earned: { $name }
star-to-earn = Star to earn: { $name }
star-earned-before = Earned before
feat-met = Done: { $name }
feat-lost = Missed this time: { $name }
# How near a win came to a star that it missed.
feat-short = { $count } of { $all }
feat-over = { $count } too many
feat-needs-whole-level = Only from the start
star-missed = Star missed: { $name }
hud-steps = { $count } steps
short-of-clear = { $count } still to clear
short-of-foods = { $count } more to eat for the goal
short-of-length = { $count } short of the length
short-of-survive = { $count } s short of the goal
short-of-outlast = { $count } still to outlast
the-end = The end of the road
ending-heading = Home at last
ending-story = Through meadow, dunes, frost and night, the sun comes up on one very long snake.
credits-game = Its code, pictures, music and levels were made for this game.
credits-made-with = Built with Rust, Bevy, egui and resvg. Set in Inter, by the Inter Project Authors.
credits-thanks = Thank you for playing.

## A level's details

own-levels = My levels
no-levels = No levels of your own yet.
level-details = Name, goal and more
goal-kind-none = Fill the board
goal-kind-clear = Clear
goal-kind-foods = Eat
goal-kind-length = Grow
goal-kind-survive = Survive
goal-kind-outlast = Outlast
goal-amount-foods = Foods
goal-amount-length = Length
goal-amount-survive = Seconds
world = World
world-meadow = Meadow
world-dunes = Dunes
world-frost = Frost
world-night = Night
seed = Food seed
seed-none = Random
level-hint = Hint
level-puzzle = Puzzle
level-length = Start length
level-length-usual = Usual
warning-out-of-reach = The snake cannot get to the ringed thing, so the level cannot be cleared.
warning-nothing-to-clear = There is nothing to clear. Place a creature, a lantern or a food from Things.
warning-puzzle = A puzzle's goal is Clear, Eat or Grow, and its only twist is Coil.
warning-too-many-creatures = There are too many creatures. The most is { $count }.
warning-too-long = The snake is too long for this floor. The most is { $count }.
warning-unplayable = The goal and twists don't fit. Outlasting needs two starts, and some twists don't mix.

## The daily challenge

no-points-yet = No points yet
not-played = Not played yet
best-today = Your best today: { $score }
next-daily = The next begins in { $hours } h { $minutes } min
calendar = Medals
medal-played = Played
medal-bronze = Bronze medal
medal-silver = Silver medal
medal-gold = Gold medal
short-of-medal = { $medal }: { $count } more points
month = { $month ->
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
    } { $year }
weekday = { $day ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
    }
chat-heading = Snake daily, { $date } ({ $twists })
chat-result = { $score } points · length { $length } · { $time }
chat-game = Snake: { $name }
chat-win = Won in { $steps }
chat-length = { $result } · length { $length }
chat-dare = Can you beat it?

## Racing

race-it = Race it
race-ahead = { $count } ahead
race-behind = { $count } behind
race-level = Tied
race-drawn = A dead heat with the ghost
race-won = You beat the ghost
race-lost = The ghost wins
race-won-steps = You beat the ghost by { $count } steps
race-lost-steps = The ghost wins by { $count } steps
race-won-points = You beat the ghost by { $count } points
race-lost-points = The ghost wins by { $count } points
friend-race-drawn = A dead heat with { $name }
friend-race-won = You beat { $name }
friend-race-lost = { $name } wins
friend-race-won-steps = You beat { $name } by { $count ->
    [one] { $count } step
   *[other] { $count } steps
    }
friend-race-lost-steps = { $name } wins by { $count ->
    [one] { $count } step
   *[other] { $count } steps
    }
friend-race-won-moves = You beat { $name } by { $count ->
    [one] { $count } move
   *[other] { $count } moves
    }
friend-race-lost-moves = { $name } wins by { $count ->
    [one] { $count } move
   *[other] { $count } moves
    }
friend-race-won-points = You beat { $name } by { $count } points
friend-race-lost-points = { $name } wins by { $count } points
friend-race-unfinished = Finish it to beat { $name }
challenge-won = You win!
send-it-back = Send it back
send-back = Send back
to-beat = Beat { $name }: { $result }

## Challenges

friends = Friends
# Someone who gave no name: alone or at the start of a sentence, and then inside one.
a-friend = A friend
your-friend = your friend
you-in-table = You
home-made-level = { $name } (home-made)
challenges-you = { $name } challenges you!
your-own-run = Your own run
false-challenge = This does not add up
had-assists = with assists
your-best = Your best: { $result }
no-best-yet = You have not played it yet
beat-it = Beat it
opens-on = Opens on { $date }
bring-back = Put back
challenge-checking = Playing the run to check it
challenge-false-result = The game played these moves, and they do not give the result that is claimed. Nothing was kept.
challenge-false-daily = This run claims to be a daily challenge, but was not played on that day's board. Nothing was kept.
challenge-kept = Checked, and kept in your friends' table
challenge-removed = Removed from your friends' table
challenge-own = Send this code to a friend, or race yourself
challenge-helped = Not kept: the autopilot helped
challenge-part-of-fight = Not kept: it is only part of the fight
challenge-other-rules = Not kept: it was played by other rules
challenge-too-early = Not kept: that day has not come anywhere
challenge-outdone = Checked. The table keeps their better result
challenge-table-full = Not kept: ten friends did as well or better
about-race = Race their ghost on the same board.
about-race-from-editor = Close the editor first. The friends' tables are in Records.
about-expedition-race = You race their ghost with the charms that you have opened.
about-secret-daily = This counts as your daily. Their ghost stays hidden on your first try.
about-secret-puzzle = Their moves stay hidden until you have solved it.
about-past-daily = That day is over. You can race on its board, but not for a medal.
about-coming-daily = That day has not begun here, so its board is still a secret.
about-preview = You have not opened this yet. You can try it, but it sets no record.
about-watch-only = This is an older kind of expedition, which cannot be raced.

## Sharing

share = Share
about-pasting = A friend opens a code by pasting it into the game, with Ctrl+V.
about-signed-code = A code carries this run, name and outfit, and nothing else. A friend pastes it into the game, with Ctrl+V.
copy-code = Copy a code
code-is-challenge = A friend needs this to take up the challenge
words-only = No code
copy-for-chat = Copy the result for a chat
save-file = Save as a file
show-file = Show in its folder
paste-code = Paste code
notice-leave-to-paste = Leave this game first, and then paste again.
notice-copied = Copied
notice-file-is = The file is { $file }
notice-not-saved = Nothing was saved: no file was chosen, or this desktop has no file dialog.
notice-level-kept = This level has been added to My levels.
code-missing = There is no code in the clipboard. One starts with SNAKE1:
code-newer = That code is from a newer version of Snake.
code-cut-short = That code is cut short. A whole one ends with a full stop.
code-damaged = That code has been changed on its way. Copy it again.
code-too-long = That is too much for a code, which holds 100,000 bytes. Send a file instead.
code-invalid = That code cannot be played: { $cause }

## The wardrobe

wardrobe = Wardrobe
skins = Skins
hats = Hats
fruits = Fruits
achievements = Achievements
about-wardrobe = Stars and achievements unlock more. They change only how you look.
achievements-earned = { $count } of { $all } earned
achievement-count = { $count } of { $all } earned. Runs with the autopilot do not count.
worn = Worn
unlock-stars = Earn { $count } stars in the Journey.
next-reward = Next: { $name }
# An achievement or a reward that is near.
try-for = Try for: { $name }
unlocked = Unlocked: { $name }
earned = Achievement: { $name }
put-it-on = Wear it
another-reward = More
original-skin = Original skin
skin-mint = Mint skin
skin-tiger = Tiger skin
skin-coral = Coral skin
skin-sky = Sky skin
skin-candy = Candy skin
skin-gold = Gold skin
skin-lime = Lime skin
skin-ladybird = Ladybird skin
skin-ember = Ember skin
skin-midnight = Midnight skin
skin-ghost = Ghost skin
skin-aurora = Aurora skin
hat-none = No hat
hat-cap = Cap
hat-straw = Straw hat
hat-beanie = Bobble hat
hat-pirate = Pirate hat
hat-top = Top hat
hat-flower = Flower
hat-party = Party hat
hat-chef = Chef's hat
hat-wizard = Wizard's hat
hat-crown = Crown
fruit-local = Local fruit
fruit-orange = Orange
fruit-strawberry = Strawberry
fruit-melon = Melon
fruit-banana = Banana
fruit-grapes = Grapes
fruit-peach = Peach

## Achievements

achievement-first-bite = First Bite
how-first-bite = Bite a creature on a side that it does not guard.
achievement-first-block = Brace Yourself
how-first-block = Stop a charging creature with your body.
achievement-first-coil = Closing the Loop
how-first-coil = Close a loop round something with your body.
achievement-double-coil = Two for One
how-double-coil = Squeeze { $count } creatures in one coil.
achievement-big-squeeze = The Big Squeeze
how-big-squeeze = Catch { $count } things in one coil.
achievement-hat-trick = Hat Trick
how-hat-trick = Beat { $count } creatures in a quick row.
achievement-big-bite = Big Appetite
how-big-bite = Beat { $count } creatures with bites in one run.
achievement-brick-wall = Brick Wall
how-brick-wall = Stop { $count } charges with your body in one run.
achievement-ripe-fruit = Worth the Wait
how-ripe-fruit = Coil fruit to ripen it, and eat { $count } ripe ones in one run.
achievement-skater = Skater
how-skater = Slide { $count } steps on ice in one run.
achievement-lamplighter = Lamplighter
how-lamplighter = Light { $count } lanterns in one run.
achievement-first-puzzle = Aha!
how-first-puzzle = Solve a puzzle of the Journey.
achievement-puzzler = Puzzler
how-puzzler = Solve all { $count } puzzles of the Journey.
achievement-three-stars = Clean Sweep
how-three-stars = Earn all three stars of one level.
achievement-star-gazer = Stargazer
how-star-gazer = Earn all { $count } stars on the main path of one world.
achievement-boar-king = Dethroned
how-boar-king = Beat the boar king, at the end of the meadow.
achievement-scorpion = Sting Pulled
how-scorpion = Beat the scorpion, at the end of the dunes.
achievement-ice-serpent = Icebreaker
how-ice-serpent = Beat the ice serpent, at the end of the frost.
achievement-owl = Lights Out
how-owl = Beat the owl, at the end of the night.
achievement-zigzag = Zigzag
how-zigzag = Turn left and right in turn, { $count } steps running.
achievement-left-only = Left-hander
how-left-only = Eat { $count } foods without turning right.
achievement-never-up = All Downhill
how-never-up = Eat { $count } foods without ever heading up.
achievement-few-turns = Ruler Straight
how-few-turns = Eat { $count } foods within your first 12 turns.
achievement-beeline = Beeline
how-beeline = On an open walled board, take the shortest way to { $count } foods running.
achievement-close-shave = Close Shave
how-close-shave = Swerve from your own body at the last moment, { $count } times in a run.
achievement-ouroboros = Ouroboros
how-ouroboros = At length 8 or more, stay right behind your tail for { $count } steps.
achievement-lasso = Lasso
how-lasso = Cover all { $count } cells round a food with your body.
achievement-four-corners = Four Corners
how-four-corners = At length 15 or more, visit every corner of a walled mode between two meals.
achievement-globetrotter = Globetrotter
how-globetrotter = Leave by all four edges between two meals.
achievement-fasting = Fasting
how-fasting = At length 30 or more, go { $count } steps without eating.
achievement-lawnmower = Lawnmower
how-lawnmower = Visit every cell of a mode's board in one run.
achievement-full-house = Full House
how-full-house = Fill a board of 8×8 or more, with up to three foods on it.
achievement-top-speed = Flat Out
how-top-speed = Eat { $count } foods at Classic's top speed.
achievement-rush-hour = Rush Hour
how-rush-hour = Bring Rush to its top speed: { $count } foods.
achievement-green-fingers = Green Fingers
how-green-fingers = Cover a third of the Garden.
achievement-bug-catcher = Bug Catcher
how-bug-catcher = Catch { $count } critters running, and let none get away.
achievement-vegetarian = Vegetarian
how-vegetarian = Eat { $count } foods among critters, and spare them all.
achievement-iron-stomach = Iron Stomach
how-iron-stomach = Live through { $count } toadstools in one run.
achievement-night-owl = Night Owl
how-night-owl = Eat { $count } foods in the fog.
achievement-photo-finish = Photo Finish
how-photo-finish = Eat in the last two seconds of a Blitz.
achievement-cocktail = Cocktail
how-cocktail = Eat { $count } foods with four twists at once.
achievement-tunnel-rat = Tunnel Rat
how-tunnel-rat = Take { $count } different tunnels between two meals.
achievement-homemade = Homemade
how-homemade = Win your own or a friend's level, with { $count } foods or more.
achievement-last-of-six = Last of Six
how-last-of-six = Win a round of six snakes, from the first seat.
achievement-pacifist = Empty Stomach
how-pacifist = Outlast two snakes or more without eating.
achievement-roadblock = Roadblock
how-roadblock = Have { $count } snakes crash into you in one round.
achievement-gold-day = Golden Day
how-gold-day = Win gold in a daily challenge.
achievement-ghost-buster = Ghost Buster
how-ghost-buster = Beat a ghost that scored 100 or more.
achievement-journeys-end = Journey's End
how-journeys-end = Win the last level of the Journey.
achievement-giant-slayer = Giant Slayer
how-giant-slayer = Beat an expedition's boss without losing a heart to its stage.
achievement-explorer = Explorer
how-explorer = Win an expedition.
achievement-unscathed = Unscathed
how-unscathed = Win an expedition without losing a heart.
achievement-summit = Summit
how-summit = Win an expedition at the highest rank.

## Expedition

expedition = Expedition
game-expedition = Expedition, rank { $rank }
game-card-expedition = Expedition with cards, rank { $rank }
about-charm-expedition = Fight through four worlds. After each fight, take a charm that works by itself. Your snake keeps its length, its hearts and its charms.
set-out = Set out
difficulty = Difficulty
rank-of = Rank { $rank } of { $all }
about-easiest-rank = The easiest. A win opens a harder rank.
about-hardship-2 = The creatures are tougher.
about-hardship-3 = Tougher creatures, and a faster snake.
about-hardship-4 = All of rank 3, with larger waves.
about-hardship-5 = All of rank 4, with higher prices and shorter rests.
about-hardship-6 = All of rank 5, with one heart fewer.
rank-locked = Win at rank { $rank } to open it.
rank-opened = Rank { $rank } is open!
stage = Stage { $stage } of { $all }
first-stage = A crash costs a heart, but what you have eaten still counts.
cards-held = You have { $gifts }, at the price of { $prices }.
hearts = Hearts left: { $count }
stage-cleared = Stage { $stage } cleared
take-a-card = Take one. Each gift has its price.
price = Price: { $name }
your-cards = Your cards
expedition-won = Expedition complete!
boss-scorpion = The Scorpion
boss-owl = The Owl
boss-boar-king = The Boar King
boss-ice-serpent = The Ice Serpent
health-of-boss = The boss's health: { $count }%
# Said when a head bounces off a part of a boss that cannot be bitten.
not-here = Not here!
phase-and-advice = Phase { $number }: { $advice }
# What to do in each phase of a boss. These are read in the middle of a fight, so keep them short.
advice-boar-king-1 = Let him crash. Then bite his tail!
advice-boar-king-2 = Mind the rocks and piglets. Bite his tail!
advice-boar-king-3 = Only your body stops him now. Coil him!
advice-scorpion-1 = Dodge the stabs. Bite the sting when it sticks!
advice-scorpion-2 = Keep your body from its claws. Bite the sting!
advice-scorpion-3 = It digs! When the mound stops, coil it!
advice-ice-serpent-1 = Keep clear until it tires. Then bite its tail!
advice-ice-serpent-2 = You cannot turn on its ice. Bite its tail!
advice-ice-serpent-3 = Get out of its rings. Bite its tail!
advice-owl-1 = Coil three lanterns. Bite it when it falls!
advice-owl-2 = It puts lanterns out. Light three, fast!
advice-owl-3 = Light is no use now. Coil it when it lands!
advice-bite = Dodge until it is open. Then bite the pink spot!
advice-coil = Dodge until it is open. Then coil it!
advice-either = Dodge until it is open. Then bite it or coil it!
about-scorpion = The scorpion sweeps down, then across. Keep your head off the hatching.
about-owl = The owl dives at you, at the edges, at you, at the middle. Keep off the hatching.
perk-heart = Big heart
perk-snail = Snail's pace
perk-feast = Feast
perk-diet = Light meals
perk-shortcut = Shortcut
perk-gates = Open gates
perk-gardener = Gardener
perk-gold = Golden fruit
perk-flawless = Flawless
perk-snack = Snack
perk-rhythm = Rhythm
about-perk-heart = One more heart, and room to keep it.
about-perk-snail = The snake is a little slower.
about-perk-feast = There is one more food on the board.
about-perk-diet = Only every second meal makes you longer.
about-perk-shortcut = Each stage needs four foods fewer.
about-perk-gates = The outer wall opens, and the edges wrap round.
about-perk-gardener = Most of the walls inside are cleared away.
about-perk-gold = Food is worth half as much again, so hearts come back sooner.
about-perk-flawless = A stage with no crash is worth 100 points more.
about-perk-snack = A critter counts as two foods towards the goal.
about-perk-rhythm = A meal in a combo counts twice towards the goal.

## An expedition's stage

stage-name = { $world } { $number }: { $kind }
beat-waves = Beat { $count } waves of creatures.
beat-hard-waves = Beat { $count } waves of tougher creatures.
beat-the-boss = Beat the boss. Charms hurt it only while it is open.
first-fight = Bite them from the side or behind, or loop round them.
stage-twist = { $name }: { $about }
waves-left = Waves to come: { $count }
last-wave = Last wave
wave-comes = Wave { $count }!
last-wave-comes = Last wave!
fight-won = Cleared!
hud-bead = { $name }, level { $level }

## The camp

stop-fight = Fight
stop-hard = Hard fight
stop-odd = Odd place
stop-shop = Shop
stop-rest = Rest
stop-boss = Boss
about-stop-fight = Beat the creatures, and choose a charm.
about-stop-hard = Tougher creatures, for more coins and rarer charms.
about-stop-odd = Fight with a twist, for a better prize.
about-stop-shop = Spend coins on charms, levels and hearts.
about-stop-rest = Heal, or shed some length.
about-stop-boss = Win to leave this world, with coins and hearts.
place-on-route = { $world }, stop { $stop } of { $all }
coins = Coins: { $count }
camp-fork = Choose your way
camp-charms = Choose a charm
camp-swap = Give one up
camp-keep-all = Keep them all
camp-reroll = Reroll
camp-pass = Skip
camp-pays = Coins that you get: { $count }
camp-price = Price in coins: { $count }
camp-take = Take it
camp-go = Go
camp-buy = Buy it
camp-too-dear = Too few coins
camp-exchange = Swap
camp-choose-one = Choose a card
camp-give-up = Give up { $name }
camp-raise = Level up { $name }
camp-leads-to = Leads to: { $name }
camp-cheapest = From { $count } coins
about-shop-too-dear = You could buy nothing here. The cheapest thing costs { $count }.
camp-needs-swap = Needs a swap
# $name is two numbers with an arrow between them.
camp-length = Length { $name }
camp-goes = Goes
camp-upgrade = Level up
about-camp-upgrade = Choose a bead on your snake, and make it stronger.
# To make something shine. $count may be two numbers with an arrow between them.
camp-polish = Bead polish
about-camp-polish = All damage is { $count }% more, for the rest of the run.
camp-sold-out = Sold out
about-camp-sold-out = There are no charms left to buy.
camp-mend = Heal
about-camp-mend = { $count ->
    [one] Get a heart back.
   *[other] Get { $count } hearts back.
  }
camp-new-heart = Gain a heart
about-camp-new-heart = You have lost none, so you grow one more.
camp-slim = Shed
about-camp-slim = Get shorter by { $count }. You turn more freely, but your loops are smaller.
camp-leave = Move on
about-camp-leave = You are as well as can be.
camp-odd = Do you dare?
camp-prize = { $count ->
    [one] Win a charm
   *[other] Win { $count } charms
  }
camp-decline = Fight without it
about-camp-decline = A usual fight, for the usual prize.

## Starting snakes

snake-after-this-run = You can choose this snake when your saved run is over.
new-snake = New snake: { $name }
snake-garden = Garden snake
about-snake-garden = Good at everything, with { $hearts } hearts.
snake-viper = Viper
about-snake-viper = Quick and short, with a deep bite and { $hearts } hearts. It sets out with Spit.
snake-rattler = Rattler
about-snake-rattler = Its rattle dazes what is near its tail. It sets out with Spines.
snake-python = Python
about-snake-python = Slow and long, with a hard coil. It grows fast, and sets out with Shock wave.
snake-hognose = Hognose
about-snake-hognose = Only { $hearts } hearts, but { $every } meals bring one back. It sets out with Thunder.

## Charms

charms = Charms
new-charm = New charm: { $name }
for-expedition = In the Expedition
# $name is a sentence that says what to do.
to-open-it = Locked. { $name }
# These add up over all expeditions. $done is the total so far.
open-by-fights = Win { $count } fights on expeditions ({ $done } so far).
open-by-bosses = { $count ->
    [one] Beat a boss on an expedition.
   *[other] Beat { $count } bosses on expeditions ({ $done } so far).
}
open-by-kills = Beat { $count } creatures on expeditions ({ $done } so far).
open-by-bites = Bite { $count } times on expeditions ({ $done } so far).
open-by-squeezes = Coil { $count } creatures on expeditions ({ $done } so far).
open-by-meals = Eat { $count } meals on expeditions ({ $done } so far).
# $name is a boss.
open-by-journey = Or beat { $name } in the Journey.
charm-is-new = New
charm-brings-bonus = Bonus!
# $name is a number, or two with an arrow between them.
charm-level = Level { $name }
bonus-to-come = With { $count }: { $bonus }
deeds = What your charms did
deeds-damage = Damage
deeds-kills = Kills
deeds-of-bonus = { $family } bonus for { $count }
deeds-of-bites = Bites
deeds-of-coils = Coils
grew-stronger = You grew { $count } times as strong
# What a charm did besides its damage. There is room for about 20 letters.
did-nothing = Never came into play
did-poison = { $count ->
    [one] Poisoned { $count } time
   *[other] Poisoned { $count } times
}
did-chill = { $count ->
    [one] Slowed { $count } creature
   *[other] Slowed { $count } creatures
}
did-daze = { $count ->
    [one] Dazed { $count } creature
   *[other] Dazed { $count } creatures
}
did-crack = { $count ->
    [one] Cracked { $count } shell
   *[other] Cracked { $count } shells
}
did-pull = { $count ->
    [one] Drew in { $count } creature
   *[other] Drew in { $count } creatures
}
did-bolt = { $count ->
    [one] Fired { $count } shot
   *[other] Fired { $count } shots
}
did-thorns = { $count ->
    [one] Left { $count } thorn
   *[other] Left { $count } thorns
}
did-embers = { $count ->
    [one] Left { $count } ember
   *[other] Left { $count } embers
}
did-skin = { $count ->
    [one] Dropped { $count } skin
   *[other] Dropped { $count } skins
}
did-sprout = { $count ->
    [one] Planted { $count } seed
   *[other] Planted { $count } seeds
}
did-food = { $count ->
    [one] Dropped { $count } fruit
   *[other] Dropped { $count } fruits
}
did-attract = { $count ->
    [one] Tugged food { $count } time
   *[other] Tugged food { $count } times
}
did-coins = { $count ->
    [one] Dropped { $count } coin
   *[other] Dropped { $count } coins
}
did-heal = { $count ->
    [one] Healed { $count } heart
   *[other] Healed { $count } hearts
}
did-guard = { $count ->
    [one] Gave { $count } helmet
   *[other] Gave { $count } helmets
}
did-rage = { $count ->
    [one] Raged { $count } time
   *[other] Raged { $count } times
}
did-fire-all = { $count ->
    [one] Set off { $count } charm
   *[other] Set off { $count } charms
}
about-family-fang = plays by the head
about-family-scale = plays by the body
about-family-coil = plays by loops
about-family-feast = plays by meals
rarity-common = Common
rarity-rare = Rare
rarity-epic = Epic
family-fang = Fang
about-fang-2 = Bites deal { $bite } more.
about-fang-4 = A kill fires every charm.
family-scale = Scale
about-scale-2 = What touches your body takes { $damage }.
about-scale-4 = A block deals { $damage } all round it.
family-coil = Coil
about-coil-2 = Coils deal { $squeeze } more.
about-coil-4 = A coil strikes twice.
family-feast = Feast
about-feast-2 = There is more food.
about-feast-4 = One meal in { $every } is golden, and clears the small creatures.
charm-spit = Spit
effect-of-spit = Spit at what is ahead, for { $damage } damage. It counts as a bite.
charm-cracker = Cracker
effect-of-cracker = Crack the armour just ahead. A bite cracks all within { $reach } cells, for { $damage } damage.
charm-sabre = Sabre
effect-of-sabre = A bite deals { $bite } more damage, and { $damage } to all that is near.
charm-frenzy = Frenzy
effect-of-frenzy = Each kill soon after another adds { $amount }% to all damage.
charm-venom = Venom
effect-of-venom = A bite poisons, for { $amount } damage a dose. The poison spreads.
charm-glare = Glare
effect-of-glare = Every { $every } steps, daze what is ahead, for { $damage } damage.
charm-leech = Leech
effect-of-leech = Every { $every } kills bring a lost heart back.
charm-spines = Spines
effect-of-spines = What touches your body takes { $damage } damage.
charm-helmet = Helmet
effect-of-helmet = { $every ->
    [1] Each fight brings a helmet, which takes one crash.
   *[other] One fight in { $every } brings a helmet, which takes one crash.
  }
charm-quills = Quills
effect-of-quills = Your body shoots up to { $amount } quills sideways, for { $damage } damage each.
charm-moult = Moult
effect-of-moult = Every { $every } steps, drop a skin that bursts for { $damage } damage.
charm-frost = Frost
effect-of-frost = Creatures near your body slow, and take { $amount } more damage from each blow. Bosses do not.
charm-whip = Whip
effect-of-whip = Your tail lashes what is near it, for { $damage } damage. That sets off Spines too.
charm-bulwark = Bulwark
effect-of-bulwark = You cannot be snipped. What your body blocks is dazed, and takes { $damage } damage.
charm-lasso = Lasso
effect-of-lasso = Loops can be { $loop } cells larger, and deal { $squeeze } more damage.
charm-shock-wave = Shock wave
effect-of-shock-wave = A loop also deals { $damage } damage to all within { $reach } cells of it.
charm-thorns = Thorns
effect-of-thorns = A loop leaves { $amount } thorns, which deal { $damage } damage to creatures.
charm-curl = Curl
effect-of-curl = { $damage ->
    [0] Turn the same way three times to coil all within { $reach } cells.
   *[other] Turn the same way three times to coil all within { $reach } cells, for { $damage } more damage.
  }
charm-whirlpool = Whirlpool
effect-of-whirlpool = A loop draws in and dazes all within { $reach } cells, for { $damage } damage.
charm-harvest = Harvest
effect-of-harvest = A loop deals { $damage3 } more damage, and drops fruit and coins. That counts as a meal.
charm-weave = Weave
effect-of-weave = Cross your body at its gaps, which counts as a coil. All damage is { $might }% more.
charm-thunder = Thunder
effect-of-thunder = Each meal calls lightning on { $amount } creatures, for { $damage } damage.
charm-magnet = Magnet
effect-of-magnet = More food, and it drifts to you. A meal dazes all within { $reach2 } cells, for { $damage2 } damage.
charm-seeds = Seeds
effect-of-seeds = { $amount ->
    [1] A meal plants a seed. It bursts for { $damage } damage, and leaves fruit.
   *[other] A meal plants { $amount } seeds. They burst for { $damage } damage, and leave fruit.
  }
charm-embers = Embers
effect-of-embers = After a meal, your tail leaves a trail that burns for { $damage } damage.
charm-pepper = Pepper
effect-of-pepper = After a meal, breathe fire { $reach } cells ahead, for { $damage } damage a puff.
charm-glutton = Glutton
effect-of-glutton = Each segment adds { $bulk }% to all damage.
charm-pips = Pips
effect-of-pips = Each meal deals { $damage } damage to all within { $reach } cells.
