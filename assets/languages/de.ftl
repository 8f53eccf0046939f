### German, model-written.

## Title menu

continue = Fortsetzen
continue-saved-run = Gesicherten Lauf fortsetzen
play = Spielen
quick-play = Schnelles Spiel
daily = Täglich
watch = Demo
watch-heading = Dem Autopiloten zusehen
scores = Rekorde
help = Anleitung
settings = Optionen
quit = Beenden
back = Zurück
menu = Menü
streak = { $days ->
    [one] { $days } Tag in Folge
   *[other] { $days } Tage in Folge
    }
day = { $day }. { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sep.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
    }

## Modes and rules

mode-classic = Klassik
mode-relaxed = Locker
mode-wrap = Randlos
mode-garden = Garten
mode-rush = Turbo
mode-arcade = Arcade
about-classic = Vier Wände, eine Schlange. Mehr Tempo bringt mehr Punkte.
about-relaxed = Ruhigeres Tempo, aber meide deine Schwanzspitze.
about-wrap = Groß, flott und offen: auf einer Seite raus, drüben rein.
about-garden = Klein und langsam. Lass dir Zeit und fülle das Brett.
about-rush = Jeder Bissen macht dich schneller, und Bremsen gibt es nicht.
about-arcade = Klein und quirlig. Fang den Käfer, bevor er entwischt.
custom = Eigenes Spiel
about-custom = Größe, Tempo und Ränder nach Wahl, mit beliebigen Twists.
shuffle = Zufall
about-twists = Misch Portale, Nebel, Minen und mehr dazu.
about-making-levels = Zeichne, spiele und teile deine eigenen Level.
about-watch = Lehn dich zurück und lass den Autopiloten spielen.
about-watching-custom = Dein eigenes Spiel samt Twists.
about-shuffle = Der Würfel wählt den Modus.
game-custom = Eigenes { $size }
game-daily = Täglich, { $date }
width = Breite
height = Höhe
speed = Tempo
brief-speed = Tempo { $count }
edges = Ränder
edges-walls = Wände
edges-wrap = Offen
tail = Schwanz jagen
tail-free = Sicher
tail-solid = Tödlich
about-tail-free = Du darfst deiner Schwanzspitze direkt folgen.
about-tail-solid = Folgst du deiner Schwanzspitze direkt, ist das ein Crash.
foods = Früchte
brief-foods = { $count ->
    [one] { $count } Frucht
   *[other] { $count } Früchte
    }
brief-solid-tail = Schwanzspitze tödlich
help-rules =
    Friss, um zu wachsen, und meide Wände und dich selbst. Fülle das Brett zum Sieg.

    Bis zu drei Kurven werden vorgemerkt, also tippe voraus. Jede Tempostufe bringt 2 Punkte mehr pro Frucht. Hilft der Autopilot, gibt es keinen Rekord.

## In play

steer-to-start = Lenke zum Starten
steer = Lenken
guide-food = Eine Frucht. Sie bringt Länge und Punkte.
guide-wall = Eine Wand. Weich ihr aus.
guide-tunnel = Ein Tunnel. Er führt zu dem mit derselben Zahl.
guide-edge = Ein offener Rand. Auf einer Seite raus, drüben wieder rein.
guide-closing = In der Party wird schraffierter Boden gleich zur Wand.
guide-danger = Auf Schraffur mit wachsendem Quadrat schlägt es gleich ein. Halte den Kopf fern.
help-creatures = Tiere
lesson-bite = Biss
about-lesson-bite = Lenke in die offene Seite eines Tiers.
lesson-block = Block
about-lesson-block = Lass es gegen deinen Körper rennen. Beiß zu, solange es benommen ist.
lesson-coil = Schlinge
about-lesson-coil = Leg eine Schlinge um das Tier. Kein Panzer hilft, und Wände zählen mit.
how-to-beat-beetle = Meide sein Horn. Beiß ihn von der Seite oder von hinten.
how-to-beat-piglet = Sieht er dich, stürmt er los. Beiß ihn von der Seite oder von hinten.
how-to-beat-boar = Sieht er dich, stürmt er los. Blocke ihn. Dann beiß zu oder leg eine Schlinge um ihn.
how-to-beat-crab = Sie kappt deinen Körper. Beiß sie von hinten oder leg eine Schlinge um sie.
how-to-beat-crow = Sie stiehlt Früchte. Beiß sie, während sie pickt.
how-to-beat-fox = Er jagt deinen Kopf. Leg eine Schlinge um ihn, das macht ihn benommen. Dann beiß zu oder leg noch eine.
how-to-beat-hedgehog = Er hat rundum Stacheln. Leg eine Schlinge um ihn.
how-to-beat-mole = Meide das markierte Feld. Beiß ihn, solange er oben ist.
how-to-beat-rabbit = Harmlos, aber flink. Treib ihn in die Enge oder leg eine Schlinge um ihn.
how-to-beat-sleeper = Er hat rundum Stacheln und rührt sich nie. Leg eine Schlinge um ihn.
loop-round-creature = { $name }: Leg eine Schlinge um das Tier
loop-round-lantern = Leg eine Schlinge um eine Laterne, dann leuchtet sie
in-puzzles = { $name } (nur Rätsel)
help-bosses = Bosse
help-board = Auf dem Brett
help-keys = Regeln, Tasten
help-mouse = Mit der Maus: wischen oder in die Richtung klicken.
faster-slower = Tempo + / -
take-the-controls = Selbst steuern
best = Rekord { $score }
new-best = Rekord!
length-and-time = Länge { $length }  ·  { $time }
split = { $foods } Früchte: { $lead }
split-ahead = { $seconds } s vorn
split-behind = { $seconds } s hinten
autopilot = Autopilot
helped = Mit Tipps
watched = Zugeschaut
practice = Training
preview = Vorschau
so-no-record = { $name }: Dieser Lauf zählt nicht für Rekorde.
goal-to-go = { $goal } (noch { $count })
meter-score = Punkte
meter-rival-hearts = Rivalenherzen
meter-goal = Ziel
meter-medal = Nächste Medaille
meter-combo = Combo
meter-time = Restzeit
meter-speed = Tempo
meter-length = Länge
paused = Pause
resume = Weiter
save-and-leave = Sichern und raus
end-question = Lauf beenden?
end-yes = Ja, beenden
end-no = Nein, weiter

## Puzzles

moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
    }
fewest-moves = Minimum: { $count }
puzzle-length = Länge { $count }
puzzle-hint = Tipp
puzzle-thinking = Moment…
puzzle-next-move = Nächster Zug: { $name }
puzzle-moves-to-go = { $count ->
    [one] Damit gewinnst du.
   *[other] Noch { $count } Züge bis zum Sieg.
    }
puzzle-undo-moves = { $count ->
    [one] Nimm { $count } Zug zurück
   *[other] Nimm { $count } Züge zurück
    }
puzzle-lost = Von hier aus ist kein Sieg möglich.
puzzle-no-hint = Kein Tipp
puzzle-stuck = Kein Zug mehr möglich
puzzle-solved = Gelöst!
puzzle-in-fewest = Kürzer geht's nicht!
puzzle-solving = Lösung wird gesucht…
puzzle-solvable = { $count ->
    [one] Lösbar in { $count } Zug.
   *[other] Lösbar in { $count } Zügen.
    }
puzzle-impossible = Dieses Rätsel hat keine Lösung.
puzzle-too-large = Dieses Rätsel ist zu groß für die Lösungssuche.

## The result

headline-wall = Gegen die Wand
headline-self = Selbst gebissen
headline-won = Das Brett ist voll!
headline-rival = Rivalen gerammt
headline-time = Zeit ist um
headline-poison = Du wurdest vergiftet
headline-mine = Mine erwischt
headline-creature = Ein Tier hat dich
crash-into-beetle = Vom Hornkäfer aufgespießt
crash-into-piglet = Vom Frischling umgerannt
crash-into-boar = Vom Keiler umgerannt
crash-into-crab = Von der Krabbe gezwickt
crash-into-fox = Der Fuchs hat dich
crash-into-hedgehog = Vom Igel gepikst
crash-into-mole = Der Maulwurf kam von unten
crash-into-sleeper = Vom Igel gepikst
headline-pit = In die Grube gefallen
headline-lantern = Gegen die Laterne
headline-hunter = Der Fuchs hat dich
headline-boss = Der Boss traf dich
headline-quit = Lauf beendet
new-best-in = { $game }: neuer Rekord!
first-in = { $game }: dein erstes Ergebnis
past-best = { $count } über deinem alten Rekord
short-of-best = { $count } unter deinem Rekord
rank-in = { $game }: { $rank }. Platz
no-record = { $reason }: kein Rekord
play-again = Noch mal
again = Noch mal
try-phase-again = Phase { $count } noch mal
first-star-only = Nur für den ersten Stern
boss-health-left = Boss: noch { $count } %
from-the-start = Von vorn
points-won = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
    }

## Scores and replays

latest-runs = Letzte Läufe
top-ten = Top 10
game = Spiel
no-runs = Noch keine Läufe. Spiel einen, dann steht er hier.
bests = Beste
unfinished = Angefangen
free-place = Dieser Platz ist frei.
rank = Nr. { $rank }
ending-wall = Wandcrash
ending-self = Selbstbiss
ending-won = Sieg
ending-rival = Rivalencrash
ending-time = Zeit um
ending-poison = Vergiftet
ending-mine = Gesprengt
ending-creature = Tier
ending-pit = Grube
ending-lantern = Laterne
ending-hunter = Gefangen
ending-boss = Erwischt
ending-head-on = Kopfstoß
ending-starved = Verhungert
ending-hazard = Erschöpft
ending-quit = Beendet
not-cleared = Noch nicht geschafft
not-solved = Noch ungelöst
chart-this-run = Punkte in diesem Lauf
chart-best = Dein Rekord: { $score }
chart-next-best = Zweitbester Lauf: { $score }
statistics = Statistik
total-runs = Läufe
total-time = Spielzeit
total-meals = Früchte
total-longest = Größte Länge
total-wins = Siege
total-streak = Tage in Folge
recent-scores = Punkte deiner besten und letzten Läufe, der neueste steht rechts
recent-moves = Züge deiner besten und letzten Versuche, der neueste steht rechts
replay = Replay
replay-false = Weicht ab
replay-play = Start
replay-again = Von vorn
seeking = Spulen { $percent } %
resuming = Spielstand lädt
cancel = Abbruch
step = Schritt
take-over = Ab hier übernehmen

## Settings

settings-basics = Allgemein
settings-screen = Anzeige
settings-playing = Spiel
on = An
off = Aus
theme = Design
theme-with-scenery = Mit Landschaft
theme-dark = Dunkel
theme-light = Hell
theme-high-contrast = Hoher Kontrast
theme-lcd = Handy-LCD
theme-console = Konsole
language = Sprache
language-system = Automatisch
language-zh-cn = Chinesisch (vereinf.)
language-zh-tw = Chinesisch (trad.)
language-ja = Japanisch
effects-volume = Soundeffekte
music-volume = Musik
window-size = Fenstergröße
interface-scale = Menügröße
frame-limit = FPS-Limit
no-limit = Wie der Bildschirm
reduced-motion = Weniger Bewegung
rumble = Vibration
dead-zone = Stick-Totzone
controls = Tastenbelegung
keyboard = Tastatur
gamepad = Gamepad
reset-controls = Alle Tasten zurücksetzen
rebind-browsing = Wähle ein Feld und drücke die gewünschte Taste.
rebind-press-key = Drücke eine Taste für „{ $action }“. Abbruch in { $seconds } s.
rebind-press-button = Drücke eine Gamepad-Taste für „{ $action }“. Abbruch in { $seconds } s.
rebind-swapped = „{ $action }“ hatte diese Taste, daher wurde getauscht.
rebind-refused = „{ $action }“ braucht sie. Vergib dort erst eine andere.
rebind-reset = Alle Tasten sind wieder auf Standard.
action-up = Hoch
action-down = Runter
action-left = Links
action-right = Rechts
action-faster = Schneller
action-slower = Langsamer
action-pause = Pause
action-end_run = Aufgeben
action-restart = Neustart
action-undo = Zug zurück
action-redo = Zug vor
action-hint = Weg zeigen
action-autopilot = Autopilot
action-confirm = Wählen
action-back = Zurück
action-yes = Ja
action-no = Nein
action-mute = Stumm
action-full_screen = Vollbild

## Notices

notice-sound-on = Ton an
notice-sound-off = Ton aus
notice-help = Hilft der Autopilot, gibt es keinen Rekord. Drücke noch mal { $key }, um ihn doch zu nutzen.
notice-no-font = Keine chinesische oder japanische Schrift gefunden, das Spiel bleibt englisch. Installiere unter Debian oder Ubuntu fonts-noto-cjk.
notice-set-aside = { $file } war beschädigt und liegt nun als { $kept } vor.
notice-wrong-setting = Die Option „{ $key }“ wird ignoriert: { $cause }
notice-wrong-line = Zeile { $line } in settings.toml ist unlesbar und wird ignoriert: { $text }
notice-recovered = Deine ungesicherte Zeichnung liegt als { $file } bei deinen Levels.
notice-kept-both = { $file } wurde außerhalb des Editors geändert. Beide Fassungen bleiben erhalten; deine heißt nun { $kept }.
notice-relay-off = Relays sind aus, da deine Wahl verloren gegangen sein könnte. Um eines zu nutzen, setze „relay“ in settings.toml.
notice-more = Weitere dieser Art ({ $count }): { $names }
notice-missing = { $file } ist nicht mehr da.
notice-newer = { $file } stammt aus einer neueren Snake-Version und bleibt unberührt.
notice-cannot-save = Sichern nicht möglich: { $cause }. Du kannst weiterspielen.
notice-cannot-open = { $file } lässt sich nicht öffnen: { $cause }

## Accessibility

accessibility = Barrierefreiheit
more-time = Mehr Zeit
fewer-buttons = Weniger Tasten
by-ear = Nach Gehör
assist-speed = Spieltempo
step-on-key = Schritt nur per Taste
grace = Warten vor Crash
steering = Steuerung
steering-four-ways = Vier Richtungen
steering-two-buttons = Zwei Tasten
steering-one-button = Eine Taste
scan-time = Zeit pro Auswahl
seconds = { $count } s
decimal-mark = { "," }
sound-cues = Tonsignale
mono = Mono-Ton
about-assists = Läufe mit Assistenz haben eigene Bestenlisten und bringen auf der Reise trotzdem Sterne.
about-step-on-key = Die Schlange wartet und macht einen Schritt, wenn du lenkst.
about-grace = Vor einem Crash hält die Schlange kurz an, damit du noch abbiegen kannst.
about-scan-time = Beim Spiel mit einer Taste wartet jede Auswahl so lange auf dich.
about-mono = Beide Ohren hören dasselbe.
about-two-buttons = { $left } und { $right } lenken die Schlange. Im Menü geht { $left } weiter und { $right } wählt. Halte eine Taste für Pause oder Zurück.
about-one-button = { $key } lenkt die Schlange zum Pfeil. Im Menü wandert die Auswahl von selbst und { $key } wählt. Halte die Taste für Pause oder Zurück.
start-two-buttons = { $left } und { $right } lenken. Halten: Pause.
start-one-button = { $key } lenkt zum Pfeil. Halten: Pause.
about-sound-cues = Früchte tönen von ihrer Seite: hoch, wenn sie oben liegen, tief, wenn unten. Ticken von einer Seite warnt dort vor einem Crash.
with-assists = { $game }, mit Assistenz
action-describe = Wo bin ich?
position = Du: Spalte { $column }, Zeile { $row }. Richtung: { $way }. Freie Felder voraus: { $free }. Punkte: { $score }.
position-of-food = Frucht: { $where }.
position-of = { $what }: { $where }.
position-facing = Blickrichtung: { $way }.
position-more = Drück erneut für { $count } weitere.
sight-threat = Drohender Angriff
sight-guarded = Geschützte Seite
sight-open = Offene Seite
sight-pit = Grube
sight-ice = Eis
sight-quicksand = Treibsand
sight-lantern = Dunkle Laterne
sight-soft-spot = Hier zubeißen
doing-burrowing = Unter der Erde.
doing-open-to-coil = Mit einer Schlinge verwundbar.
doing-resting = Ruht.
doing-charging = Stürmt gerade los.
doing-flying = In der Luft.
doing-soon = { $count ->
    [one] { $what } in { $count } Schritt.
   *[other] { $what } in { $count } Schritten.
    }
will-turn = Wechselt die Blickrichtung auf { $way }
will-step = Geht { $where }
will-charge = Ansturm
will-get-breath = Wieder bei Atem
will-recover = Benommen und rundum offen. Erholt sich
will-strike = Angriff
will-get-up = Erhebt sich
will-snip = Kappt dich
will-come-up = Erscheint dort
will-steal = Stiehlt die Frucht
will-arrive = Ankunft dort
left-to-clear = Noch übrig: { $things }.
left-creatures = { $count ->
    [one] { $count } Tier
   *[other] { $count } Tiere
    }
left-lanterns = { $count ->
    [one] { $count } Laterne
   *[other] { $count } Laternen
    }
left-foods = { $count ->
    [one] { $count } Frucht
   *[other] { $count } Früchte
    }
cells-here = hier
cells-up = { $count } hoch
cells-down = { $count } runter
cells-left = { $count } links
cells-right = { $count } rechts
pen-position = Spalte { $column }, Zeile { $row }: { $tile }
floor = Boden

## Why something failed. Each follows a colon, and the terminal prints the English.

cause-technical = technisches Detail: { $detail }
cause-no-permission = Zugriff verweigert
cause-disk-full = das Laufwerk ist voll
cause-read-only = das Laufwerk ist schreibgeschützt
cause-locked = von einer anderen Spielinstanz gesperrt
cause-not-utf8 = kein UTF-8; speichere als UTF-8
cause-not-a-file = das ist keine gewöhnliche Datei
cause-misnamed = speichere sie als reinen Text mit der Endung { $ending }
cause-settings-name = benenne sie in settings.toml um
cause-too-large = größer als das Limit von { $limit } MB
cause-not-valid = keine gültige { $format }-Datei: { $cause }
cause-other-format = "format" nennt eine andere Dateiart
cause-wrong-steps = Schritte: { $claimed } angegeben, { $held } enthalten
cause-at = Zeile { $line }, Spalte { $column }: { $cause }
cause-symbol = { $symbol } gehört in kein Level; nutze #, Leerzeichen, '.', ^, v, <, >, eine Ziffer, *, L, ~, % oder den Buchstaben eines Tiers
cause-grid-size = das Raster misst { $size }, nötig sind 4 bis 256 Felder pro Seite
cause-no-start = der Start fehlt; setze ^, v, < oder > auf den Boden
cause-lone-portal = Tunnel { $digit } hat nur dieses Ende; er braucht zwei
cause-extra-portal = dies ist ein drittes Ende für Tunnel { $digit }; er braucht genau zwei
cause-walled-in = dieser Start ist eingemauert, ohne Platz für Früchte
cause-no-rivals = ein Level mit Rivalen braucht mindestens zwei Starts
cause-board-size = ein Brett hat { $low } bis { $high } Felder pro Seite, nicht { $size }
cause-foods = ein Brett fasst { $low } bis { $high } Früchte, nicht { $value }
cause-start-length = die Startlänge auf diesem Brett ist { $low } bis { $high }, nicht { $value }
cause-broken-snake = die Schlange muss in einem Stück auf dem Boden liegen und Platz für Früchte lassen
cause-pace = Schritte und Tempostufen dauern { $low } bis { $high } ms, und das Starttempo liegt zwischen dem schnellsten und dem langsamsten
cause-points = eine Frucht bringt { $low } bis { $high } Punkte, nicht { $value }
cause-twist-clash = die Twists { $twist } und { $other } passen nicht zusammen: { $cause }
cause-solo-only = der Twist { $twist } ist nur für eine Schlange: { $cause }
cause-too-many-snakes = dieses Level fasst keine { $value } Schlangen, sondern höchstens { $high }
cause-not-the-level = Größe, Ränder und Schlange müssen die des Levels sein, und sein Ziel mindestens 1
cause-no-mirror-image = der Twist mirror braucht ein Brett, das kopfüber gleich aussieht, mit Platz für einen zweiten Start
cause-expedition = eine Expedition hat eine Stufe von { $low } bis { $high } und sonst keine eigenen Regeln
cause-expedition-kit = Perlen, Welten oder Tiere der Expedition fehlen oder sprengen die Grenzen
cause-battle-size = ein Battlesnake-Brett hat { $low } bis { $high } Felder pro Seite, nicht { $size }
cause-party = die Regeln der Party passen nicht zu ihrem Level oder zur Zahl der Schlangen
cause-battle = ein Battlesnake-Spiel hat { $low } bis { $high } Schlangen, Einstellungen innerhalb ihrer Grenzen und sonst keine eigenen Regeln
cause-key-after-grid = Zeilen mit `key: value` gehören vor das Raster
cause-no-such-key = die einzigen Schlüssel sind `name`, `goal`, `boss`, `length`, `pace`, `step`, `hearts`, `world`, `twists`, `seed` und `hint`
cause-key-twice = `{ $key }` kommt doppelt vor
cause-goal = das Ziel ist eine ganze Zahl von Früchten ab 1, `clear` oder etwa `length 30`, `survive 60` oder `outlast easy`
cause-length = die Länge ist eine ganze Zahl ab 1
cause-number-range = { $key } muss eine ganze Zahl von { $least } bis { $most } sein
cause-tempo = für `pace` gibt es nur `turns`, das ein Rätsel daraus macht
cause-out-of-reach = das Ziel `clear` braucht dies, aber keine Schlange kommt dorthin
cause-nothing-to-clear = das Ziel `clear` braucht ein Tier, eine Laterne oder eine platzierte Frucht
cause-too-many-creatures = ein Level hat höchstens { $high } Tiere
cause-puzzle-keys = ein Rätsel hat eine Schlange, weder Boss noch Herzen, keinen Twist außer `coil` und als Ziel `clear`, eine Zahl von Früchten oder eine Länge
cause-mirror-hearts = der Twist mirror geht weder mit Herzen noch mit einem Boss
cause-seed = der Seed ist eine ganze Zahl ab 0
cause-boss = der Boss ist einer von diesen: { $names }
cause-boss-mark = ein Boss braucht den Schlüssel `boss` und genau ein `B` mit freiem Boden rechts davon und darunter
cause-world = die Welt ist meadow, dunes, frost oder night
cause-twist = das ist kein Twist; `snake play --help` nennt alle
cause-long-line = { $key } hat höchstens { $longest } Zeichen
cause-no-such-setting = diese Option gibt es nicht
cause-not-between = { $value } liegt nicht zwischen { $low } und { $high }
cause-wrong-type = schreibe es so: { $example }
cause-bad-name = ein Name ist eine Zeile mit bis zu { $longest } Zeichen
cause-bindings = nötig sind { $fewest } bis { $most } Tasten
cause-clash = Konflikt mit „{ $action }“
cause-themes = die Designs sind { $names }
cause-theme-taken = ein Design dieses Namens gibt es schon
cause-theme-base = base ist eines von { $names }

## Twists

twists = Twists
twist-count = { $count ->
    [0] Keine
    [one] { $count } Twist
   *[other] { $count } Twists
    }
twist-bonus = Bonus
twist-portal = Portal
twist-builder = Maurer
twist-poison = Gift
twist-runaway = Flitzer
twist-flip = Wende
twist-fog = Nebel
twist-shed = Häuten
twist-zen = Zen
twist-blitz = Blitz
twist-order = Reihe
twist-keys = Schloss
twist-crates = Kisten
twist-shell = Schale
twist-mines = Minen
twist-arrows = Pfeile
twist-mirror = Spiegel
twist-weave = Weben
twist-bridges = Brücken
twist-hunter = Jäger
twist-magnet = Magnet
twist-combo = Combo
twist-shears = Schere
twist-helmet = Helm
twist-coil = Schlinge
about-twist-bonus = Jede fünfte Frucht lockt einen Käfer an. Früh fangen lohnt.
about-twist-portal = Früchte gibt es paarweise. Friss eine, komm bei der anderen raus.
about-twist-builder = Jede zweite Frucht setzt irgendwo eine Wand.
about-twist-poison = Ein Giftpilz bewacht jede Frucht. Er kostet Länge und Punkte.
about-twist-runaway = Die Früchte haben Beine und sehen dich kommen.
about-twist-flip = Jeder Happen tauscht Kopf und Schwanz.
about-twist-fog = Du siehst nur im eigenen Licht. Fressen nährt es.
about-twist-shed = Jeder Happen häutet dich. Meide die Haut, bis sie vergeht.
about-twist-zen = Ist der Weg versperrt, wartest du, statt zu sterben.
about-twist-blitz = Sechzig Sekunden, plus eine pro Frucht.
about-twist-order = Früchte haben Nummern. Die kleinste zuerst.
about-twist-keys = Erst ihr Schlüssel gibt die Frucht frei.
about-twist-crates = Schieb die Kiste aufs Ziel, das befreit die Frucht.
about-twist-shell = Früchte sind nur von der offenen Seite essbar.
about-twist-mines = Happen legen Minen. Kommst du nah, flieh vor dem Knall.
about-twist-arrows = Deine Kurven hinterlassen Pfeile, die jeden darauf umlenken.
about-twist-mirror = Ein Zwilling spiegelt dich. Beide müssen leben.
about-twist-weave = Jedes zweite Glied ist eine Lücke zum Durchschlüpfen.
about-twist-bridges = Happen bauen Brücken, auf denen du dich kreuzen kannst.
about-twist-hunter = Ein träger Fuchs jagt deinen Kopf. Dein Körper hält ihn auf.
about-twist-magnet = Nahe Früchte treiben auf dich zu.
about-twist-combo = Schnelle Happen bringen bis zu fünffache Punkte.
about-twist-shears = Beißt du dich, verlierst du nur den Schwanz samt Punkten.
about-twist-helmet = Mit einem Helm überlebst du einen Crash.
about-twist-coil = Umschling eine Frucht: Sie reift und bringt doppelte Punkte.
not-with = Nicht mit { $twist }: { $reason }.
not-in-party = Nicht in der Party: { $reason }.
clash-portal-flip = Der Kopf käme an und würde gleich zum Schwanz
clash-flip-shed = Der neue Kopf liefe in die alte Haut
clash-portal-order = Eine gesperrte Frucht ist kein Durchgang
clash-portal-keys = { clash-portal-order }
clash-portal-crates = { clash-portal-order }
clash-portal-shell = { clash-portal-order }
clash-portal-mirror = Ein Sprung würde die Schlangen trennen
clash-builder-mirror = Obst gegenüber einer Wand wäre unerreichbar
clash-flip-mirror = Nur eine Schlange würde wenden
clash-arrows-mirror = Ein Pfeil würde nur eine Schlange lenken
clash-mirror-helmet = Ein Helm würde nur eine Schlange drehen
clash-runaway-magnet = Früchte kommen oder fliehen, nicht beides
unfit-fog = Alle teilen ein Bild
unfit-zen = Niemand verlöre
unfit-blitz = Dort sind die Wände die Uhr
unfit-mirror = Jeder bräuchte einen Zwilling
no-mirror-image = Nur auf Brettern, die kopfüber gleich aussehen.

## Levels

about-own-levels = Zeichne hier eins oder zieh eine Level-Textdatei ins Fenster.
goal = Ziel
level-cleared = Level geschafft!
next-level = Weiter
no-stars = Gewinne ohne Hilfe für Sterne und neue Level.
unnamed-level = Level
play-level = Spielen
edit = Ändern
duplicate = Kopie
delete = Löschen
undo-delete = Gelöschtes Level zurückholen
new-level = Neues Level
new-level-name = Mein Level { $number }

## The editor

tool = Werkzeug
tool-wall = Wand
tool-floor = Radierer
tool-start = Start
tool-tunnel = Tunnel
tool-line = Linie
tool-fill = Füllen
tool-things = Objekte
thing-food = Frucht
thing-lantern = Laterne
thing-ice = Eis
thing-quicksand = Treibsand
thing-boss = Boss
no-boss = Ohne
creature-beetle = Hornkäfer
creature-boar = Keiler
creature-piglet = Frischling
creature-crab = Krabbe
creature-crow = Krähe
creature-fox = Fuchs
creature-hedgehog = Igel
creature-mole = Maulwurf
creature-rabbit = Hase
creature-sleeper = Schlafigel
undo = Rückgängig
redo = Erneut
mirror = Spiegeln
mirror-off = Aus
mirror-left-right = Links, rechts
mirror-top-bottom = Oben, unten
mirror-both = Beides
undo-redo = Zurück / vor
level-name = Name
how-to-name = Tippe einen Namen. Oder: → neues Zeichen, ↑ ↓ ändern, ← löschen.
test-level = Testen
trial = Test
back-to-editor = Zurück zum Editor
save = Sichern
saved = gesichert
not-saved = ungesichert
save-question = Änderungen sichern?
discard = Verwerfen
keep-editing = Weitermachen
pen-move = Bewegen
pen-paint = Feld malen
pen-down = Stift ab
pen-up = Stift auf
pen-done = Fertig
warning-none = Linke Maustaste malt, rechte radiert, Strg+Z macht rückgängig. Oder drücke { $key } auf einem Werkzeug.
warning-no-start = Ein Start fehlt. Setze ihn mit dem Start-Werkzeug.
warning-portal = Tunnel { $digit } braucht genau zwei Enden.
warning-walled-in = Der markierte Start ist eingemauert.
warning-faces-wall = Der markierte Start zeigt zur Wand. Erneutes Malen dreht ihn.
warning-dead-end = Markierte Felder sind Sackgassen: Obst wird zur Falle.
warning-wraps-into-wall = Die markierte Lücke führt drüben in eine Wand.
warning-sealed-off = Gepunkteter Boden ist abgeriegelt und bleibt ohne Obst.

## Party

party = Party
how-to-join = Mitspielen: Taste drücken
rename = Name
too-few-starts = Dieses Level hat zu wenige Starts für alle.
start-match = Match starten
continue-match = Match fortsetzen
new-match = Neues Match
first-to = { $wins ->
    [one] Ziel: { $wins } Sieg
   *[other] Ziel: { $wins } Siege
    }
one-round = Eine Runde
four-worlds = Vier Welten
way-last-snake = Überleben
way-fruit-race = Obstjagd
way-together = Gemeinsam
about-way-last-snake = Überlebe alle, allein oder im Team.
about-way-fruit-race = Zwei Minuten: Das meiste Obst siegt.
about-way-together = Besiegt vier Bosse, teilt euch die Herzen.
tip-way-last-snake = Früh raus? Du kommst als Käfer zurück und stehst im Weg.
tip-way-fruit-race = Umschling eine andere Schlange und klau ihr das Obst.
tip-way-together = Wen es erwischt, der wird zum Ei. Umschling es, um es auszubrüten.
teams = Teams
teams-none = Jeder für sich
teams-two = Sonne gegen Mond
teams-need-starts = Nur in Levels mit vier Starts
team-sun = Sonne
team-moon = Mond
change-team = Team wechseln
add-rival = Neuer Rivale
add-ally = Neuer Helfer
swap-rival = Tausch
remove-rival = Wegschicken
hat = Hut
strength = Rivalenstärke
strength-easy = Leicht
strength-normal = Normal
strength-hard = Stark
strength-expert = Profi
party-level = Level
seat-person = S{ $number }
rival-echo = Klette
rival-echo-plays = hängt sich an die Spitze
rival-zip = Zack
rival-zip-plays = ist vor dir an jeder Frucht
rival-loopy = Kringel
rival-loopy-plays = hat den Bogen raus
rival-duchess = Gräfin Zisch
rival-duchess-plays = schneidet dich, mit Stil
rival-old-moss = Opa Moos
rival-old-moss-plays = langsam und immer im Weg
rival-rattles = Rabauke
rival-rattles-plays = jagt Köpfe statt Obst
match-length = Nötige Siege
colour = Farbe
leave = Gehen
add-keyboard-player = Neuer Tastaturspieler
skip-round = Zum Ende springen
skipping-round = Wird übersprungen…
out-by = traf { $name }
length-is = Länge { $length }
unplugged = Getrennt
rejoin = { $name } ist getrennt. Schließ das Gamepad wieder an oder drücke eine Taste an einem freien.
round = Runde { $number }
walls-closing = Die Wände rücken näher!
out = raus
your-snake = Du: { $name }
team-mates-are-safe = Rempler im eigenen Team schaden nicht.
plays-for-sun = { $name } spielt für die Sonne
plays-for-moon = { $name } spielt für den Mond
is-a-beetle = { $name } ist raus und lenkt einen Käfer
out-but-a-beetle = { $name }, du bist jetzt ein Käfer!
how-to-be-a-beetle = Lenk ihn, stibitz Obst und schubs Schlangen weg.
beetle-caught = { $name }, dein Käfer ist futsch!
beetle-comes-back = Der nächste kommt gleich.
wins-the-round = { $name } holt die Runde
wins-the-match = { $name } holt das Match!
winning-team-sun = Team Sonne
winning-team-moon = Team Mond
round-drawn = Remis
round-abandoned = Runde abgebrochen
next-round = Neue Runde
rematch = Revanche

## Awards

awards = Preise
standings = Tabelle
award-second = Platz 2: { $reason }
award-giant-slayer = Riesenschreck
award-giant-slayer-for = { $count } Bosstreffer
award-hatcher = Glucke
award-hatcher-for = { $count ->
    [one] { $count } Freund ausgebrütet
   *[other] { $count } Freunde ausgebrütet
    }
award-thief = Elster
award-thief-for = { $count ->
    [one] { $count } Frucht geklaut
   *[other] { $count } Früchte geklaut
    }
award-hunter = Jäger
award-hunter-for = { $count ->
    [one] { $count } K.-o.-Sieg
   *[other] { $count } K.-o.-Siege
    }
award-glutton = Vielfraß
award-glutton-for = { $count ->
    [one] { $count } Frucht
   *[other] { $count } Früchte
    }
award-slayer = Raubtier
award-slayer-for = { $count ->
    [one] { $count } Tier
   *[other] { $count } Tiere
    }
award-pest = Plage
award-pest-for = { $count ->
    [one] { $count } Frucht stibitzt
   *[other] { $count } Früchte stibitzt
    }
award-coiler = Klammeraffe
award-coiler-for = { $count ->
    [one] { $count } Schlinge
   *[other] { $count } Schlingen
    }
award-daredevil = Draufgänger
award-daredevil-for = { $count }-mal knapp entwischt
award-longest = Lulatsch
award-longest-for = wuchs auf Länge { $count }
award-collector = Hamster
award-collector-for = { $count ->
    [one] { $count } Perle
   *[other] { $count } Perlen
    }
award-survivor = Methusalem
award-survivor-for = { $count ->
    [one] überlebte { $count } Sekunde
   *[other] überlebte { $count } Sekunden
    }
award-comeback = Stehaufmännchen
award-comeback-for = { $count ->
    [one] kam einmal zurück
   *[other] kam { $count }-mal zurück
    }
award-bonk = Rums!
award-bonk-for = { $count ->
    [one] { $count } Crash
   *[other] { $count } Crashs
    }
award-twister = Wendehals
award-twister-for = { $count ->
    [one] { $count } Kurve
   *[other] { $count } Kurven
    }
award-explorer = Zugvogel
award-explorer-for = { $count ->
    [one] { $count } Feld besucht
   *[other] { $count } Felder besucht
    }
award-straight-arrow = Lineal
award-straight-arrow-for = { $count ->
    [0] keine einzige Kurve
    [one] nur { $count } Kurve
   *[other] nur { $count } Kurven
    }
award-good-sport = Gute Haut
award-good-sport-for = { $count ->
    [one] { $count } Runde gespielt
   *[other] { $count } Runden gespielt
    }

## Fruit race

race-goal = Das meiste Obst siegt! Klau per Schlinge.
race-fruit = { $count ->
    [one] { $count } Frucht
   *[other] { $count } Früchte
    }
race-leader = { $name } führt
race-neck-and-neck = Kopf an Kopf
race-theft = { $thief } beklaut { $victim }!
race-returning = { $name } kommt gleich wieder
race-rush = Obstrausch!
race-last-seconds = Letzte Sekunden
race-tie = Gleichstand! Wer führt, siegt
race-time-up = Zeit ist um!
race-charm-magnet = Obst kommt zu dir
race-charm-helmet = Rettet dich einmal
race-charm-lasso = Zwei Seiten reichen zum Klauen
race-charm-frost = Friert nahe Rivalen ein
race-charm-spit = Ziel auf Rivalen

## Together

waves-then-boss = { $count } Wellen von Tieren, und dann: { $name }!
wave-of = Welle { $number } von { $all }
seconds-to-win = Noch { $count } s
shared-coil-shout = GEMEINSAM!
an-egg = ein Ei
is-an-egg = { $name } ist ein Ei.
how-to-hatch = Umschling das Ei: { $name } schlüpft, und das Herz kehrt zurück. Eier können rollen!
hatch-or-lose = Keine Herzen mehr! Umschling schnell das Ei, damit { $name } schlüpft!
team-out-of-hearts = Ihr habt keine Herzen mehr
team-out-of-time = Eure Zeit ist um
team-wins-the-match = Alle vier Bosse besiegt!
team-worlds-won = Welten geschafft: { $count } von { $all }
next-world = Nächste Welt
try-world-again = Diese Welt noch mal

## Online

host = Online hosten
join = Beitreten
host-heading = Party hosten
same-network = Lokales Netz
about-same-network = Freunde in deinem Netz sehen das Spiel in ihrer Liste. Nach außen gibt es keinen Kontakt.
internet = Internet
about-public-relay = Du verschickst eine Einladung. Das nutzt ein öffentliches Relay der Macher von iroh. Es sieht deine Adresse, aber nicht dein Spiel.
about-own-relay = Du verschickst eine Einladung. Das nutzt das Relay { $relay }. Es sieht deine Adresse, aber nicht dein Spiel.
about-no-relay = Das braucht ein Relay, doch Relays sind per Optionen oder Befehlszeile abgeschaltet.
join-heading = Party beitreten
paste-invitation = Einladung einfügen
only-watch = Nur zusehen
games-nearby = Spiele in diesem Netz
no-games-nearby = Noch keine da
game-of-host = Host: { $name }
about-joining-relay = Diese Einladung läuft über das Relay { $relay }. Es sieht deine Adresse, aber nicht dein Spiel. Auch der Host sieht deine Adresse.
join-through-relay = Über das Relay beitreten
already-in-party = Verlass diese Party vor der nächsten.
invitation-missing = Keine Einladung gefunden. Eine Einladung beginnt mit { $prefix }
invitation-cut-short = Die Einladung ist abgeschnitten. Sie muss mit einem Punkt enden.
invitation-damaged = Die Einladung wurde unterwegs verändert. Kopiere sie neu.
invitation-too-long = Das ist zu lang für eine Einladung.
online-party = Online-Party
opening-party = Party wird eröffnet
connecting = Suche den Host
waiting-to-be-let-in = Warte auf Einlass durch den Host
reconnecting = Der Host antwortet nicht. Neuer Versuch.
host-starts-match = Der Host startet das Match.
i-am-ready = Bin bereit
wait-for-me = Moment noch
is-ready = Bereit
is-not-ready = Nicht bereit
guests-ready = { $count } von { $all } bereit
all-ready = Alle sind bereit
room-for-friend = Platz für Freunde
only-room-for = Es ist Platz für { $count } Schlangen, der Rest sieht zu.
copy-invitation = Einladung kopieren
waiting-for-friends = Warte auf Freunde. Sie wählen { $party }, dann { $join }.
no-name = Namenlos
your-name = Dein Name
wants-to-join = will beitreten
asks-to-join = { $name } will beitreten.
let-in = Zulassen
refuse = Ablehnen
remove = Entfernen
the-host = Host
coil-shout = SCHLINGE!
you = du
watching = sieht zu
away = weg
you-are-watching = Du siehst zu.
host-stalled = Das Spiel des Hosts sendet keine Züge mehr.
stand-in = Ein Rivale lenkt deine Schlange, bis du es tust.
leave-party = Party verlassen
leave-question = Party verlassen?
about-leaving-host = Die Runde läuft noch. Wenn du gehst, endet die Party für alle.
about-leaving-guest = Die Runde läuft noch. Wenn du gehst, spielen die anderen weiter.
waiting-for-host = Warte auf den Host
party-is-over = Die Party ist aus
dropped = { $name } wurde getrennt. { $reason }
reason-version = Der Host hat Snake-Version { $host }, der Gast { $guest }. Beide brauchen dieselbe.
reason-uninvited = In dieses Spiel kommt man nur mit Einladung.
reason-refused = Der Host hat dich abgelehnt.
reason-removed = Der Host hat dich aus der Party entfernt.
reason-replaced = Eine Kopie dieses Spiels ist an deiner Stelle beigetreten.
reason-full = Die Party ist voll.
reason-left = Du hast die Party verlassen.
reason-host-left = Der Host ist weg.
reason-finished = Alle Runden sind gespielt.
reason-bad-message = Eine Nachricht war unverständlich.
reason-too-large = Eine Nachricht war zu groß.
reason-too-fast = Nachrichten kamen zu schnell.
reason-foreign-snake = Es kam ein Zug für eine fremde Schlange.
reason-disagreement = Die Rechner sind sich übers Brett uneins.
reason-bad-rules = Die Regeln des Hosts sind unspielbar: { $cause }
reason-lost = Die Verbindung zum Host ist weg.
reason-unreachable = Der Host ist nicht erreichbar. Die Party ist vielleicht vorbei oder nur für sein Netz.
reason-no-relay = Das Relay ist nicht erreichbar. Prüfe deine Verbindung oder hoste im lokalen Netz.
reason-no-network = Das Netz ist nicht nutzbar: { $cause }
replays-kept = { $cause } Deine Replays liegen unter Rekorde.

## Battlesnake

turn = Zug { $number }
game-of = Spiel { $number } von { $all }
milliseconds = { $count } ms
wins-the-game = { $name } siegt
game-abandoned = Spielabbruch
game-over = Spiel aus
next-game = Neues Spiel
fault-late = Spät
fault-down = Offline
fault-bad-status = Fehler
fault-too-large = Zu groß
fault-bad-reply = Ungültig

## The built-in levels

level-01 = Innenhof
level-02 = Brunnen
level-03 = Vier Säulen
level-04 = Tempel
level-05 = Herzblatt
level-06 = Vier Zimmer
level-07 = Hintertüren
level-08 = Sanduhr
level-09 = Große Kluft
level-10 = Inseln
level-11 = Terrassen
level-12 = Wurmloch
level-13 = Brille
level-14 = Falter
level-15 = Der Tresor
level-16 = Karussell
level-17 = Aufzüge
level-18 = Windmühle
level-19 = Burg
level-20 = Schneckenhaus
level-21 = Irrgarten
level-22 = Zwiebel
level-23 = Platine
level-24 = Labyrinth
level-25 = Glückskäfer
level-26 = Alte Eiche
level-27 = Hase
level-28 = Kleeblatt
level-29 = Kaktusfeld
level-30 = Oase
level-31 = Trugbild
level-32 = Große Pyramide
level-33 = Achterbahn
level-34 = Schneemann
level-35 = Tannenwald
level-36 = Eiskristall
level-37 = Laternen
level-38 = Nachteule
level-39 = Vampir
level-40 = Drei Monde
level-41 = Käferparade
level-42 = Bitte nicht stören
level-43 = Rotes Tuch
level-44 = Hasenfuß
level-45 = Hübsch verpackt
level-46 = Keilerkegeln
level-47 = Stoßzeit
level-48 = Königliches Gemach
level-49 = Der Keilerkönig
level-50 = Schaschlik
level-51 = Hau den Maulwurf
level-52 = Brücken abbrechen
level-53 = Waschen, Schneiden
level-54 = Dünne Kruste
level-55 = Nichts wie weg
level-56 = Viehtrieb
level-57 = Grabräuber
level-58 = Auf leisen Sohlen
level-59 = Der Skorpion
level-60 = Tiefkühlkost
level-61 = Eisstock
level-62 = Ringstraße
level-63 = Eiskunstlauf
level-64 = Duell am See
level-65 = Eiskanal
level-66 = Spiegelbild
level-67 = Gut Kirschen essen
level-68 = Die langen Schals
level-69 = Die Eisschlange
level-70 = Die Birnenspur
level-71 = Laterne, Laterne
level-72 = Mundraub
level-73 = Schlafwandler
level-74 = Ausgefuchst
level-75 = Birnen auf Abwegen
level-76 = Laternenfest
level-77 = Nach Ihnen
level-78 = Das Eulentor
level-79 = Die Eule
level-80 = Zwei Nickerchen
level-81 = Zwei Hasen
level-82 = Wie angegossen
level-83 = Die kleinere Hälfte
level-84 = Arbeitsessen
level-85 = Der Hütehund
level-86 = Der Wendekreis
level-87 = Nicht loslassen
level-88 = Mut zur Lücke
level-89 = Hintenrum
level-90 = Hier und dort
level-91 = Überlänge
level-92 = Fester Boden
level-93 = Kein Zurück
level-94 = Um Haaresbreite
level-95 = Frei Haus
level-96 = Der Matador
level-97 = Schwein gehabt
level-98 = Tisch für zwei
level-99 = Letzte Runde
level-100 = Vogelscheuche
level-101 = Ausgefuchst
level-102 = Einmal um die Welt
level-103 = Mitternachtsimbiss
hint-01 = Drücke eine Richtung zum Lenken. Die Frucht ist köstlich. Die Wand nicht, also bieg vorher ab.
hint-02 = Um einen Brunnen flaniert man, so langsam man mag. Dreimal rechts ist auch links.
hint-03 = Vier Säulen und kein Dach. Sie stehen hauptberuflich im Weg, also ordne dich früh ein.
hint-04 = Pilger umrunden diese Säulen im Uhrzeigersinn. Wer dagegenläuft, wird am Eingang wiedergeboren.
hint-05 = Dieses Herzblatt hasst es, wenn man klammert. Lass den Rundungen Luft und komm auf langen Geraden.
hint-06 = Egal, wo du bist: Das Essen steht nebenan. Tippe an Türen voraus, zwei Kurven werden vorgemerkt.
hint-07 = Rausch zur einen Tür hinaus, und du platzt zur anderen wieder herein. So viel zum großen Abgang.
hint-08 = Riesel unten hinaus, und du fällst oben wieder herein. Diese Sanduhr muss niemand umdrehen.
hint-09 = Du willst auf die andere Seite dieser Wand? Kehr ihr den Rücken, und dann immer geradeaus.
hint-10 = Die alten Seebären irrten: Der Rand der Welt ist eine Abkürzung. Schiffbruch erleidest du an Land.
hint-11 = Jede Terrasse endet, wo sie anfing, und der Hügel auch: Steig weit genug ab, und du bist oben.
hint-12 = Zum einen Loch rein, zum Zwilling raus, und die Richtung bleibt. Würmer glauben nicht an Wände.
hint-13 = Der Optiker hat den Steg vergessen. Von Glas zu Glas geht es nur durch die Pupille.
hint-14 = Gleiche Zahl, gleicher Tunnel: Ein Flattern im einen Flügel spürt man im fernsten Eck des anderen.
hint-15 = Der perfekte Tresor: dicke Wände und gar keine Tür. Nur an den Boden hat niemand gedacht.
hint-16 = Diese Türen führen immer im Kreis, doch 5 und 6 kürzen ab. Wozu die ganze Runde bezahlen?
hint-17 = Drei Etagen, vier Aufzüge, kein Knopf. Lies vor dem Einsteigen die Nummer: Einer fährt durch.
hint-18 = Dreh dich wie die Mühle immer gleich herum. Anders als sie kommst du voran: durch Lücken und Tunnel.
hint-19 = Die Tunnel sind fürs Gesinde. Ein Gast von deiner Länge kommt standesgemäß durchs Tor.
hint-20 = Darum kommen Schnecken also immer zu spät. Nimm den Tunnel zur Mitte und roll die Sache von innen auf.
hint-21 = Der Gärtner plante eine Ecke, den Rest machten Spiegel. Einmal verlaufen, und du kennst alle vier.
hint-22 = Schäl sie Tür für Tür oder nimm den Tunnel mitten ins Herz. Tränen kann es so oder so geben.
hint-23 = Bahnen von einem Feld Breite, Wenden unmöglich. Du stehst unter Strom: Berühr nie dein anderes Ende.
hint-24 = Jedes Labyrinth braucht einen Helden, ein Ungeheuer und einen langen Faden. Du spielst alle drei.
hint-25 = Jede fünfte Frucht lockt einen Käfer an. Fürs Ziel bringt er nichts. Du jagst ihn ja doch.
hint-26 = Hier zählt nur Länge. Die Eiche brauchte dreihundert Jahre. Umrank sie wie Efeu, nur schneller.
hint-27 = Ein Hase gewinnt, wenn er nach Ablauf der Zeit noch da ist. Mach's wie er: mümmeln und Haken schlagen.
hint-28 = Überlebe als Letzte. Kopf an Kopf siegt die Längere: Auch das Glück geht durch den Magen.
hint-29 = Dieses Obst flieht, erstarrt aber in deiner Nähe. Treib es einem Kaktus in die liebenden Arme.
hint-30 = Ein Giftpilz kostet dich drei Glieder. Die einen nennen es Gift, die anderen Diät.
hint-31 = Früchte gibt es paarweise, und eine ist ein Trugbild. Beiß in eine, und du warst längst bei der anderen.
hint-32 = Jeder zweite Happen setzt eine Wand: So entstehen Pyramiden. Faulpelze bleiben draußen auf der Straße.
hint-33 = Jeder Happen legt dir alte Haut in den Weg. Fahr die andere Schleife, bis sie Schnee von gestern ist.
hint-34 = Jeder Happen tauscht Kopf und Schwanz. Schau, wo du herkommst: Da geht es gleich hin.
hint-35 = Sechzig Sekunden, plus eine pro Frucht. Nimm die Tunnel, dann siehst du den Wald vor lauter Eile nicht.
hint-36 = Keine Flocke gleicht der anderen, deine zwei Rivalen schon: nichts als Magen. Faste und überlebe sie.
hint-37 = Dein Licht schwindet, wenn du es nicht fütterst. Folge dem Pfeil und meide die Laternen: Sie sind aus.
hint-38 = Das Essen flieht zwischen die Giftpilze. Schneid ihm den Weg ab: zum einen Auge rein, zum anderen raus.
hint-39 = Happen hinterlassen alte Haut und neue Wände. Ein Vampir räumt nie auf: Er entschwindet durch den Tunnel.
hint-40 = Drei Monde und drei Rivalen mit Augen im Kopf. Schieb dich davor und nenn es Mondfinsternis.
hint-41 = Vorne Horn, hinten Mahlzeit. Friss die Parade von hinten auf; die Straße führt im Kreis.
hint-42 = Zu stachlig zum Beißen? Schließ einen Ring darum: Das ist eine Schlinge. Äpfel werden darin reif.
hint-43 = Kreuz die rote Bahn des Keilers und lass ihn auf deinen Körper prallen. Sieht er Sterne, beiß oder umschling ihn.
hint-44 = In der Ecke erstarren Hasen. Beiß oder umschling sie dort, friss ihre Äpfel und achte auf die Hecke.
hint-45 = Umschling jeden Igel samt seinen vier Äpfeln, dann reifen sie. Naschst du vorher, büxt er aus.
hint-46 = Zu kurz zum Blocken! Lass die Keiler in die Hecke oder ineinander rennen, beiß sie und hol die Äpfel.
hint-47 = Wachse auf 24, an der vollsten Kreuzung der Wiese. Weich den Käfern aus oder beiß sie von hinten.
hint-48 = Eine Schlinge um alle Schläfer erledigt sie und betäubt den Keiler darin. Dann beiß oder umschling jeden Keiler.
hint-49 = Seine Majestät will mit dem Kopf durch die Wand. Lass ihn, und beiß ihm dann in den Schwanz.
hint-50 = Ein Tunnel ändert deine Richtung nicht. Folge einer Reihe Obst hinein, und du landest auf der nächsten.
hint-51 = Bleib von der roten Marke weg, bis der Maulwurf auftaucht. Dann beiß oder umschling ihn.
hint-52 = Treibsand sackt hinter dir weg und füllt sich bald wieder. Plane eine Rundreise, oder kreise und warte.
hint-53 = Krabben kürzen gern. Beiß sie von hinten oder umschling sie. Friss alles Obst, dann wächst du nach.
hint-54 = Der ganze Boden sackt hinter dir weg und füllt sich nur langsam. Lass dir einen Weg zur nächsten Frucht.
hint-55 = Hier musst du nicht kämpfen. Das Festmahl wartet am Ende, und Keiler treffen nur, wo du eben warst.
hint-56 = Treib die Herde in eine Sackgasse und zieh quer vor die Öffnung. Mit den Wänden ergibt das eine Schlinge.
hint-57 = Treibsand schließt jede Kammer hinter dir. Umschling das Obst, damit es reift, friss und flieh durch den Tunnel.
hint-58 = Jeder Happen legt eine Mine. Kommst du nah, zischt sie: Kopf weg vom Rot! Dem Schwanz passiert nichts.
hint-59 = Er weiß, wohin du willst. Also geh woandershin und beiß in den Stachel, solange er feststeckt.
hint-60 = Auf Eis lenkt niemand. Peil vom Ufer aus eine Reihe Früchte an, und dann: guten Rutsch!
hint-61 = Auf Eis bremst kein Keiler. Kreuz seine Bahn, beiß oder umschling ihn nach dem Aufprall und friss die Kirschen.
hint-62 = Diese Spuren haben kein Ende: Ein Keiler, der dich verfehlt, kommt wieder. Schau links, schau rechts.
hint-63 = Umschling die Igel beim Bummeln. Deine Kurven warten auf Schnee, also lauf deine Kür in weiten Bögen.
hint-64 = Auch dein Rivale kann auf Eis nicht lenken. Lieg schon quer, wenn er ans Ufer kommt.
hint-65 = Drück früh: Auf Eis lenkst du erst in der Kurve. Umschling Kirschen, damit sie reifen, und friss sie alle.
hint-66 = Dein Spiegelbild macht dir alles kopfüber nach und darf auch nicht crashen. Lass es das ferne Obst holen.
hint-67 = Abbiegen geht nur im Schnee, wo eine Kirsche wächst. Drück früh, die Kurve wartet bis dahin.
hint-68 = Beide Schlangen entrollen sich auf Länge 100. Zäun dir die größere Hälfte ein, bis dem Rivalen der Platz ausgeht.
hint-69 = Sie ist länger als du und stolz darauf. Wird sie müde, kürze sie von hinten.
hint-70 = Du siehst nur, solange du frisst. Folge den Birnen zum Festmahl und kehr für keine um.
hint-71 = Umschling eine Laterne oder gleich mehrere, und dir geht ein Licht auf. Jede weist den Weg zur nächsten.
hint-72 = Die Krähen wollen an die Birnen. Beiß sie, während sie picken, und rette, was zu retten ist.
hint-73 = Heute Nacht hält dich ein Rempler nur auf, also lass dir Zeit. Friss alles und sperr dich nicht ein.
hint-74 = Betäube einen Fuchs per Schlinge, dann beiß zu. Hol dir die Birnen der Füchse und entzünde beide Laternen.
hint-75 = Heute Nacht fliehen sogar die Birnen. Erst umschlingen, dann fressen: Reif zählen sie doppelt.
hint-76 = Friss die Birnen, um zu wachsen, und entzünde dann jede Laternengruppe mit einer weiten Schlinge.
hint-77 = Füchse jagen den nächsten Kopf. Erst kümmern sich deine Rivalen um sie, dann du dich um die Rivalen.
hint-78 = Krähen stehlen die Birnen, die dein Licht nähren. Besiege sie und den Fuchs, und umschling jede Laterne.
hint-79 = Diese Augen sind fürs Dunkel gemacht. Entzünde drei Laternen und beiß, was vom Himmel fällt.
hint-80 = Nichts rührt sich, bis du es tust. Schließ jeden Schlafigel ein: Die halbe Arbeit macht die Hecke.
hint-81 = Wer zwei Hasen jagt, fängt keinen. Zieh einen Strich durch den Garten: Die kleinere Seite verliert.
hint-82 = Dieser Garten passt dir genau, falls du Platz zum Wenden findest. Mit vollem Bauch wird es nicht leichter.
hint-83 = Vier Schläfer und kein Platz, jeden einzeln zuzudecken. Denk größer.
hint-84 = Deine Schwanzspitze wartet höflich, solange du kaust. Lass sie die Stellung halten.
hint-85 = Ein guter Hütehund frisst die Herde nie. Er schlägt ihr nur vor, wo sie gern stehen möchte.
hint-86 = Dieser Raum ist zu eng für einen Sinneswandel. Schon mal unter der Erde nachgesehen?
hint-87 = Der Sand sackt erst weg, wenn du ihn verlässt. Wer sagt denn, dass du gehen musst?
hint-88 = Dieser Keiler hält nie da, wo er soll. Wenn doch nur etwas genau an der richtigen Stelle wäre.
hint-89 = Eine Krabbe in der Ecke besteht nur aus Scheren. Lass sie glauben, sie sei die Jägerin.
hint-90 = Du bist zu kurz für den Job, und es gibt dich nur einmal. Dachtest du jedenfalls.
hint-91 = Für diesen Raum bist du viel zu viel Schlange, und die Nachbarin gilt als kurz angebunden.
hint-92 = Drei Happen und ein Fluss, auf dem du nicht lenken kannst. Sieh dir erst das andere Ufer an.
hint-93 = Von diesem Teich ist noch niemand zurückgekehrt. Schade, wo er doch so günstig liegt.
hint-94 = Zwei von ihnen schlafen am selben Ufer. Zähl die Felder: Ein einziges entscheidet, wer drinnen ist.
hint-95 = Abholen kannst du den Keiler nicht, also lass ihn liefern. Halte etwas Weiches zum Auffangen bereit.
hint-96 = Lass dich sehen und sei dann woanders. Die Tannen stecken einen Stoß besser weg als du.
hint-97 = Zwei Keiler, die einander nie vorgestellt wurden. Einer braucht vielleicht einen kleinen Schubs.
hint-98 = Zwei Speisekammern, und aus keiner geht es hinaus. Zu allem Überfluss hast du auch noch Besuch.
hint-99 = Die Maulwürfe bleiben nicht lange auf. Trotzdem lohnt es sich nicht, früh zu essen.
hint-100 = Die Frucht kommt zuletzt, doch Hunger hast du jetzt. Eine Krähe landet nie neben deinem Kopf.
hint-101 = Einen Fuchs muss man lange überreden, und dieser Wald hat wenige Orte für ein langes Gespräch.
hint-102 = Eine dieser Laternen braucht eine größere Schlinge, als in den Wald passt. Aber die Welt ist ja klein.
hint-103 = Für diese Laterne bist du einen Happen zu kurz, und hier gibt es nichts zu fressen. Oder doch?
arena-01 = Freies Feld
arena-02 = Steinkreis
arena-03 = Vier Winde
arena-04 = Sternentore

## The Journey

journey = Reise
locked = Gesperrt
about-locked = Gewinne eins der beiden Levels davor, um es zu öffnen.
locked-until = Gewinne zuerst „{ $name }“.
map-world = Welt
path-main = Hauptweg
path-puzzles = Rätselpfad
path-old-road = Alter Weg
about-old-road = Snake pur, ohne Tiere.
fork-up = Hoch: { $name }
fork-down = Runter: { $name }
new-path = Neu!
stars-to-go = { $count ->
    [one] Noch ein Stern
   *[other] Noch { $count } Sterne
    }
charms-to-open = Gewinne neue Perlen für die Expedition:
charms-opened = Jetzt in der Expedition:
world-finished = { $name } geschafft!
all-levels-open = Alle Levels offen
goal-boss = Besiege den Boss: { $name }
goal-clear = Räume das Brett
goal-foods = Friss { $count }
goal-length = Erreiche Länge { $count }
goal-survive = { $count ->
    [one] Überlebe { $count } Sekunde
   *[other] Überlebe { $count } Sekunden
    }
goal-outlast = { $count ->
    [one] Überlebe den Rivalen
   *[other] Überlebe { $count } Rivalen
    }
star-for-win = Geschafft
feat-win = Schaff das Level
feat-solve = Löse es
feat-least-steps = Mindestens { $count } Schritte
feat-most-steps = Max. { $count } Schritte
feat-least-moves = Mindestens { $count } Züge
feat-most-moves = { $count ->
    [one] Löse es in einem Zug
   *[other] Löse es in { $count } Zügen
    }
feat-least-turns = { $count ->
    [one] Bieg einmal ab
   *[other] Bieg { $count }-mal ab
    }
feat-most-turns = { $count ->
    [0] Bieg nie ab
    [one] Nur eine Kurve
   *[other] Max. { $count } Kurven
    }
feat-least-left-turns = { $count ->
    [one] Bieg links ab (Schlangensicht)
   *[other] Bieg { $count }-mal links ab (Schlangensicht)
    }
feat-most-left-turns = { $count ->
    [0] Bieg nie links ab (Schlangensicht)
    [one] Max. einmal nach links (Schlangensicht)
   *[other] Max. { $count }-mal nach links (Schlangensicht)
    }
feat-least-right-turns = { $count ->
    [one] Bieg rechts ab (Schlangensicht)
   *[other] Bieg { $count }-mal rechts ab (Schlangensicht)
    }
feat-most-right-turns = { $count ->
    [0] Bieg nie rechts ab (Schlangensicht)
    [one] Max. einmal nach rechts (Schlangensicht)
   *[other] Max. { $count }-mal nach rechts (Schlangensicht)
    }
feat-least-meals = { $count ->
    [one] Friss 1 Frucht
   *[other] Friss { $count } Früchte
    }
feat-most-meals = { $count ->
    [0] Friss nichts
    [one] Max. eine Frucht
   *[other] Max. { $count } Früchte
    }
feat-least-ripe-meals = { $count ->
    [one] Umschling und friss 1 Frucht
   *[other] Umschling und friss { $count } Früchte
    }
feat-most-ripe-meals = { $count ->
    [0] Friss kein umschlungenes Obst
    [one] Friss max. 1 umschlungene Frucht
   *[other] Friss max. { $count } umschlungene Früchte
    }
feat-least-length = Am Ende mindestens { $count } lang
feat-most-length = Am Ende höchstens { $count } lang
feat-least-coils = { $count ->
    [one] Umschling etwas
   *[other] Umschling { $count }-mal etwas
    }
feat-most-coils = { $count ->
    [0] Umschling nie
    [one] Max. eine Schlinge
   *[other] Max. { $count } Schlingen
    }
feat-least-best-coil = { $count ->
    [one] Umschling etwas
    [2] Zwei in 1 Schlinge
    [3] Drei in 1 Schlinge
   *[other] { $count } in 1 Schlinge
    }
feat-most-best-coil = { $count ->
    [0] Umschling nie
    [one] Nur eins pro Schlinge
   *[other] Max. { $count } pro Schlinge
    }
feat-least-bitten = { $count ->
    [one] Besiege eins per Biss
   *[other] Besiege { $count } per Biss
    }
feat-most-bitten = { $count ->
    [0] Besiege keins per Biss
    [one] Max. eins per Biss
   *[other] Max. { $count } per Biss
    }
feat-least-squeezed = { $count ->
    [one] Besiege eins per Schlinge
   *[other] Besiege { $count } per Schlinge
    }
feat-most-squeezed = { $count ->
    [0] Besiege keins per Schlinge
    [one] Besiege max. eins per Schlinge
   *[other] Besiege max. { $count } per Schlinge
    }
feat-least-best-streak = { $count ->
    [one] Besiege ein Tier
   *[other] Besiege { $count } kurz nacheinander
    }
feat-most-best-streak = { $count ->
    [0] Verschone alle Tiere
    [one] Nie zwei kurz nacheinander
   *[other] Besiege max. { $count } kurz nacheinander
    }
feat-least-charges = { $count ->
    [one] Mind. 1 Ansturm
   *[other] Mind. { $count } Anstürme
    }
feat-most-charges = { $count ->
    [0] Kein Ansturm
    [one] Max. ein Ansturm
   *[other] Max. { $count } Anstürme
    }
feat-least-blocks = { $count ->
    [one] Blocke 1 Ansturm
   *[other] Blocke { $count } Anstürme
    }
feat-most-blocks = { $count ->
    [0] Blocke keinen Ansturm
    [one] Max. ein Block
   *[other] Max. { $count } Blocks
    }
feat-least-snips = { $count ->
    [one] Werde gekappt
   *[other] Werde { $count }-mal gekappt
    }
feat-most-snips = { $count ->
    [0] Werde nie gekappt
    [one] Max. einmal gekappt
   *[other] Max. { $count }-mal gekappt
    }
feat-least-thefts = { $count ->
    [one] Lass eine Frucht stehlen
   *[other] Lass { $count } Früchte stehlen
    }
feat-most-thefts = { $count ->
    [0] Lass keine Frucht stehlen
    [one] Max. eine Frucht gestohlen
   *[other] Max. { $count } Früchte gestohlen
    }
feat-least-ice = { $count ->
    [one] Rutsch übers Eis
   *[other] Rutsch { $count } Felder übers Eis
    }
feat-most-ice = { $count ->
    [0] Betritt nie das Eis
    [one] Max. ein Schritt auf Eis
   *[other] Max. { $count } Schritte auf Eis
    }
feat-least-quicksand = { $count ->
    [one] Betritt Treibsand
   *[other] { $count } Schritte auf Treibsand
    }
feat-most-quicksand = { $count ->
    [0] Betritt nie Treibsand
    [one] Max. ein Schritt auf Treibsand
   *[other] Max. { $count } Schritte auf Treibsand
    }
feat-least-tunnels = { $count ->
    [one] Nimm 1 Tunnel
   *[other] { $count }-mal durch Tunnel
    }
feat-most-tunnels = { $count ->
    [0] Nimm keinen Tunnel
    [one] Max. einmal durch Tunnel
   *[other] Max. { $count }-mal durch Tunnel
    }
feat-least-rivals-stopped = { $count ->
    [one] Stopp einen Rivalen
   *[other] Stopp { $count } Rivalen
    }
feat-most-rivals-stopped = { $count ->
    [0] Stopp keinen Rivalen
    [one] Stopp max. einen Rivalen
   *[other] Stopp max. { $count } Rivalen
    }
feat-least-hearts-lost = { $count ->
    [one] Verlier ein Herz und gewinne
   *[other] Verlier { $count } Herzen und gewinne
    }
feat-most-hearts-lost = { $count ->
    [0] Kein Herzverlust
    [one] Verlier max. ein Herz
   *[other] Verlier max. { $count } Herzen
    }
star-earned = Stern erhalten: { $name }
star-to-earn = Noch zu holen: { $name }
star-earned-before = Schon erhalten
feat-met = Fertig: { $name }
feat-lost = Diesmal verpasst: { $name }
feat-short = { $count } von { $all }
feat-over = { $count } zu viel
feat-needs-whole-level = Zählt nur von vorn
star-missed = Stern verpasst: { $name }
hud-steps = { $count ->
    [one] { $count } Schritt
   *[other] { $count } Schritte
    }
short-of-clear = Noch { $count } zu räumen
short-of-foods = Noch { $count } zu fressen bis zum Ziel
short-of-length = Um { $count } zu kurz fürs Ziel
short-of-survive = Noch { $count } s bis zum Ziel
short-of-outlast = Noch { $count } zu überleben
the-end = Das Ende des Weges
ending-heading = Endlich daheim
ending-story = Nach Wiese, Dünen, Frost und Nacht geht die Sonne über einer sehr langen Schlange auf.
credits-game = Code, Bilder, Musik und Levels entstanden für dieses Spiel.
credits-made-with = Gebaut mit Rust, Bevy, egui und resvg. Schrift: Inter, von den Inter Project Authors.
credits-thanks = Danke fürs Spielen.

## A level's details

own-levels = Werkstatt
no-levels = Noch keine eigenen Levels.
level-details = Name, Ziel und mehr
goal-kind-none = Brett füllen
goal-kind-clear = Räumen
goal-kind-foods = Fressen
goal-kind-length = Wachsen
goal-kind-survive = Überleben
goal-kind-outlast = Besiegen
goal-amount-foods = Früchte
goal-amount-length = Länge
goal-amount-survive = Sekunden
world = Welt
world-meadow = Wiese
world-dunes = Dünen
world-frost = Frost
world-night = Nacht
seed = Frucht-Seed
seed-none = Zufall
level-hint = Tipp
level-puzzle = Rätsel
level-length = Startlänge
level-length-usual = Normal
warning-out-of-reach = Die Schlange erreicht das markierte Objekt nicht, also ist das Level nicht zu schaffen.
warning-nothing-to-clear = Es gibt nichts zu räumen. Setze über „Objekte“ ein Tier, eine Laterne oder eine Frucht.
warning-puzzle = Ein Rätsel hat das Ziel Räumen, Fressen oder Wachsen und als Twist nur Schlinge.
warning-too-many-creatures = Zu viele Tiere. Erlaubt sind höchstens { $count }.
warning-too-long = Die Schlange ist zu lang für diese Fläche. Höchstlänge: { $count }.
warning-unplayable = Ziel und Twists passen nicht. Besiegen braucht zwei Starts, und manche Twists beißen sich.

## The daily challenge

no-points-yet = Noch keine Punkte
not-played = Noch ungespielt
best-today = Dein Tagesrekord: { $score }
next-daily = Neue Aufgabe in { $hours } h { $minutes } min
calendar = Medaillen
medal-played = Gespielt
medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold
short-of-medal = { $medal }: noch { $count } Punkte
month = { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sep.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
    } { $year }
weekday = { $day ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
    }
chat-heading = Snake täglich, { $date } ({ $twists })
chat-result = { $score ->
    [one] { $score } Punkt · Länge { $length } · { $time }
   *[other] { $score } Punkte · Länge { $length } · { $time }
    }
chat-game = Snake: { $name }
chat-win = Geschafft: { $steps }
chat-length = { $result } · Länge { $length }
chat-dare = Schaffst du mehr?

## Racing

race-it = Antreten
race-ahead = { $count } vorn
race-behind = { $count } hinten
race-level = Gleichauf
race-drawn = Gleichstand mit dem Geist
race-won = Du schlägst den Geist
race-lost = Der Geist siegt
race-won-steps = { $count ->
    [one] Du schlägst den Geist um { $count } Schritt
   *[other] Du schlägst den Geist um { $count } Schritte
    }
race-lost-steps = { $count ->
    [one] Der Geist liegt { $count } Schritt vorn
   *[other] Der Geist liegt { $count } Schritte vorn
    }
race-won-points = { $count ->
    [one] Du schlägst den Geist um { $count } Punkt
   *[other] Du schlägst den Geist um { $count } Punkte
    }
race-lost-points = { $count ->
    [one] Der Geist liegt { $count } Punkt vorn
   *[other] Der Geist liegt { $count } Punkte vorn
    }
friend-race-drawn = Unentschieden gegen { $name }
friend-race-won = Du schlägst { $name }
friend-race-lost = { $name } siegt
friend-race-won-steps = { $count ->
    [one] Du schlägst { $name } um { $count } Schritt
   *[other] Du schlägst { $name } um { $count } Schritte
    }
friend-race-lost-steps = { $count ->
    [one] { $name } liegt { $count } Schritt vorn
   *[other] { $name } liegt { $count } Schritte vorn
    }
friend-race-won-moves = { $count ->
    [one] Du schlägst { $name } um { $count } Zug
   *[other] Du schlägst { $name } um { $count } Züge
    }
friend-race-lost-moves = { $count ->
    [one] { $name } liegt { $count } Zug vorn
   *[other] { $name } liegt { $count } Züge vorn
    }
friend-race-won-points = { $count ->
    [one] Du schlägst { $name } um { $count } Punkt
   *[other] Du schlägst { $name } um { $count } Punkte
    }
friend-race-lost-points = { $count ->
    [one] { $name } liegt { $count } Punkt vorn
   *[other] { $name } liegt { $count } Punkte vorn
    }
friend-race-unfinished = Komm ins Ziel, um { $name } zu schlagen
challenge-won = Du siegst!
send-it-back = Zurückschicken
send-back = Kontern
to-beat = Schlag { $name }: { $result }

## Challenges

friends = Freunde
a-friend = Ein Freund
your-friend = deinen Freund
you-in-table = Du
home-made-level = { $name } (Eigenbau)
challenges-you = { $name } fordert dich heraus!
your-own-run = Dein Lauf
false-challenge = Da stimmt etwas nicht
had-assists = mit Assistenz
your-best = Dein Rekord: { $result }
no-best-yet = Von dir noch ungespielt
beat-it = Antreten
opens-on = Öffnet am { $date }
bring-back = Rückgängig
challenge-checking = Lauf wird nachgespielt und geprüft
challenge-false-result = Das Spiel hat diese Züge nachgespielt: Sie führen nicht zum angegebenen Ergebnis. Nichts wurde gesichert.
challenge-false-daily = Dieser Lauf soll eine Tagesaufgabe sein, stammt aber nicht vom Brett jenes Tages. Nichts wurde gesichert.
challenge-kept = Geprüft und in die Freundestabelle eingetragen
challenge-removed = Aus der Freundestabelle entfernt
challenge-own = Schick den Code an Freunde oder tritt gegen dich an
challenge-helped = Kein Eintrag: Der Autopilot half
challenge-part-of-fight = Kein Eintrag: nur ein Teil des Kampfes
challenge-other-rules = Kein Eintrag: nach anderen Regeln gespielt
challenge-too-early = Kein Eintrag: Der Tag hat noch nirgends begonnen
challenge-outdone = Geprüft. Das bessere Ergebnis bleibt in der Tabelle
challenge-table-full = Kein Eintrag: Zehn Freunde waren mindestens so gut
about-race = Tritt auf demselben Brett gegen den Geist an.
about-race-from-editor = Schließ erst den Editor. Die Freundestabellen stehen unter Rekorde.
about-expedition-race = Gegen den Geist nutzt du die Perlen, die du freigespielt hast.
about-secret-daily = Das zählt als deine Tagesaufgabe. Beim ersten Versuch bleibt der Geist unsichtbar.
about-secret-puzzle = Die Züge bleiben geheim, bis du es gelöst hast.
about-past-daily = Der Tag ist vorbei. Du kannst auf seinem Brett antreten, aber ohne Medaille.
about-coming-daily = Der Tag hat hier noch nicht begonnen, sein Brett ist also noch geheim.
about-preview = Das hast du noch nicht freigespielt. Probieren geht, aber ohne Rekord.
about-watch-only = Bei dieser älteren Art von Expedition kannst du nicht antreten.

## Sharing

share = Teilen
about-pasting = Freunde fügen den Code mit Strg+V ins Spiel ein, um ihn zu öffnen.
about-signed-code = Ein Code enthält diesen Lauf, Name und Outfit, sonst nichts. Freunde fügen ihn mit Strg+V ins Spiel ein.
copy-code = Code kopieren
code-is-challenge = Den brauchen Freunde, um gegen dich anzutreten
words-only = Ohne Code
copy-for-chat = Ergebnis für Chat kopieren
save-file = Als Datei sichern
show-file = Im Ordner zeigen
paste-code = Einfügen
notice-leave-to-paste = Verlasse erst das laufende Spiel und versuch es dann noch mal.
notice-copied = Kopiert
notice-file-is = Die Datei ist { $file }
notice-not-saved = Nichts gesichert: Keine Datei gewählt, oder dieser Desktop hat keinen Dateidialog.
notice-level-kept = Das Level liegt jetzt in der Werkstatt.
code-missing = Kein Code in der Zwischenablage. Codes beginnen mit SNAKE1:
code-newer = Der Code ist aus einer neueren Snake-Version.
code-cut-short = Der Code ist abgeschnitten. Er muss mit einem Punkt enden.
code-damaged = Der Code wurde unterwegs verändert. Kopiere ihn neu.
code-too-long = Zu viel für einen Code, er fasst 100.000 Bytes. Schick lieber eine Datei.
code-invalid = Der Code ist nicht spielbar: { $cause }

## The wardrobe

wardrobe = Garderobe
skins = Skins
hats = Hüte
fruits = Obst
achievements = Erfolge
about-wardrobe = Sterne und Erfolge schalten mehr frei. Nur dein Aussehen ändert sich.
achievements-earned = { $count } von { $all } erreicht
achievement-count = { $count } von { $all } erreicht. Läufe mit Autopilot zählen nicht.
worn = Aktiv
unlock-stars = Hol { $count } Sterne auf der Reise.
next-reward = Bald: { $name }
try-for = Hol dir: { $name }
unlocked = Neu: { $name }
earned = Erfolg: { $name }
put-it-on = Anlegen
another-reward = Mehr
original-skin = Original-Skin
skin-mint = Minz-Skin
skin-tiger = Tiger-Skin
skin-coral = Korall-Skin
skin-sky = Azur-Skin
skin-candy = Bonbon-Skin
skin-gold = Gold-Skin
skin-lime = Limetten-Skin
skin-ladybird = Käfer-Skin
skin-ember = Glut-Skin
skin-midnight = Nacht-Skin
skin-ghost = Geister-Skin
skin-aurora = Aurora-Skin
hat-none = Kein Hut
hat-cap = Kappe
hat-straw = Strohhut
hat-beanie = Pudelmütze
hat-pirate = Piratenhut
hat-top = Zylinder
hat-flower = Blume
hat-party = Partyhut
hat-chef = Kochmütze
hat-wizard = Zauberhut
hat-crown = Krone
fruit-local = Obst vor Ort
fruit-orange = Orange
fruit-strawberry = Erdbeere
fruit-melon = Melone
fruit-banana = Banane
fruit-grapes = Trauben
fruit-peach = Pfirsich

## Achievements

achievement-first-bite = Angebissen
how-first-bite = Beiß ein Tier an einer ungeschützten Seite.
achievement-first-block = Standhaft
how-first-block = Stopp ein anstürmendes Tier mit deinem Körper.
achievement-first-coil = Runde Sache
how-first-coil = Leg mit deinem Körper eine Schlinge um etwas.
achievement-double-coil = Doppelpack
how-double-coil = Fang { $count } Tiere in einer Schlinge.
achievement-big-squeeze = Fühlt euch gedrückt
how-big-squeeze = Fang { $count } Dinge in einer Schlinge.
achievement-hat-trick = Hattrick
how-hat-trick = Besiege { $count } Tiere in schneller Serie.
achievement-big-bite = Bärenhunger
how-big-bite = Besiege in einem Lauf { $count } Tiere per Biss.
achievement-brick-wall = Wie eine Wand
how-brick-wall = Stopp in einem Lauf { $count } Anstürme mit deinem Körper.
achievement-ripe-fruit = Reife Leistung
how-ripe-fruit = Lass Früchte in der Schlinge reifen und friss { $count } davon in einem Lauf.
achievement-skater = Eisläufer
how-skater = Rutsch in einem Lauf { $count } Felder übers Eis.
achievement-lamplighter = Große Leuchte
how-lamplighter = Entzünde { $count } Laternen in einem Lauf.
achievement-first-puzzle = Aha!
how-first-puzzle = Löse ein Rätsel der Reise.
achievement-puzzler = Rätselfuchs
how-puzzler = Löse alle { $count } Rätsel der Reise.
achievement-three-stars = Abgeräumt
how-three-stars = Hol alle drei Sterne eines Levels.
achievement-star-gazer = Sterngucker
how-star-gazer = Hol alle { $count } Sterne auf dem Hauptweg einer Welt.
achievement-boar-king = Entthront
how-boar-king = Besiege den Keilerkönig am Ende der Wiese.
achievement-scorpion = Ausgestochen
how-scorpion = Besiege den Skorpion am Ende der Dünen.
achievement-ice-serpent = Eisbrecher
how-ice-serpent = Besiege die Eisschlange am Ende der Frostwelt.
achievement-owl = Licht aus
how-owl = Besiege die Eule am Ende der Nacht.
achievement-zigzag = Zickzack
how-zigzag = Bieg { $count } Schritte lang abwechselnd links und rechts ab.
achievement-left-only = Linkshänder
how-left-only = Friss { $count } Früchte ohne Rechtskurve.
achievement-never-up = Nur bergab
how-never-up = Friss { $count } Früchte, ohne je hochzulenken.
achievement-few-turns = Schnurgerade
how-few-turns = Friss { $count } Früchte in deinen ersten 12 Kurven.
achievement-beeline = Luftlinie
how-beeline = Nimm auf freiem Brett mit Wänden { $count }-mal in Folge den kürzesten Weg zur Frucht.
achievement-close-shave = Haarscharf
how-close-shave = Weich dir selbst im letzten Moment aus, { $count }-mal in einem Lauf.
achievement-ouroboros = Ouroboros
how-ouroboros = Bleib ab Länge 8 für { $count } Schritte direkt hinter deinem Schwanz.
achievement-lasso = Lasso
how-lasso = Bedecke alle { $count } Felder rund um eine Frucht.
achievement-four-corners = Vier Ecken
how-four-corners = Besuche ab Länge 15 zwischen zwei Happen jede Ecke eines Modus mit Wänden.
achievement-globetrotter = Weltenbummler
how-globetrotter = Quere zwischen zwei Happen alle vier Ränder.
achievement-fasting = Nulldiät
how-fasting = Friss ab Länge 30 für { $count } Schritte nichts.
achievement-lawnmower = Rasenmäher
how-lawnmower = Besuche in einem Lauf jedes Feld eines Modus.
achievement-full-house = Volles Haus
how-full-house = Fülle ein Brett ab 8×8 mit höchstens drei Früchten darauf.
achievement-top-speed = Vollgas
how-top-speed = Friss { $count } Früchte bei Höchsttempo in Klassik.
achievement-rush-hour = Temporausch
how-rush-hour = Bring Turbo auf Höchsttempo: { $count } Früchte.
achievement-green-fingers = Grüner Daumen
how-green-fingers = Bedecke ein Drittel des Gartens.
achievement-bug-catcher = Käfersammler
how-bug-catcher = Fang { $count } Käfer in Folge, lass keinen entwischen.
achievement-vegetarian = Vegetarier
how-vegetarian = Friss { $count } Früchte und verschone dabei alle Käfer.
achievement-iron-stomach = Eisenmagen
how-iron-stomach = Überlebe { $count } Giftpilze in einem Lauf.
achievement-night-owl = Nachteule
how-night-owl = Friss { $count } Früchte im Nebel.
achievement-photo-finish = Fotofinish
how-photo-finish = Friss bei Blitz in den letzten zwei Sekunden.
achievement-cocktail = Cocktail
how-cocktail = Friss { $count } Früchte mit vier Twists zugleich.
achievement-tunnel-rat = Wühlmaus
how-tunnel-rat = Nimm { $count } verschiedene Tunnel zwischen zwei Happen.
achievement-homemade = Hausgemacht
how-homemade = Gewinne ein Level von dir oder Freunden, ab { $count } Früchten.
achievement-last-of-six = Eine von sechs
how-last-of-six = Gewinne als Spieler 1 eine Runde zu sechst.
achievement-pacifist = Leerer Magen
how-pacifist = Überlebe zwei oder mehr Rivalen ohne Fressen.
achievement-roadblock = Prellbock
how-roadblock = Lass in einer Runde { $count } Schlangen in dich krachen.
achievement-gold-day = Goldener Tag
how-gold-day = Hol Gold in einer Tagesaufgabe.
achievement-ghost-buster = Geisterjäger
how-ghost-buster = Schlag einen Geist mit 100 Punkten oder mehr.
achievement-journeys-end = Endstation
how-journeys-end = Gewinne das letzte Level der Reise.
achievement-giant-slayer = Riesentöter
how-giant-slayer = Besiege einen Expeditionsboss ohne Herzverlust in seiner Etappe.
achievement-explorer = Entdecker
how-explorer = Gewinne eine Expedition.
achievement-unscathed = Unversehrt
how-unscathed = Gewinne eine Expedition ohne Herzverlust.
achievement-summit = Gipfel
how-summit = Gewinne eine Expedition auf höchster Stufe.

## Expedition

expedition = Expedition
game-expedition = Expedition, Stufe { $rank }
game-card-expedition = Expedition mit Karten, Stufe { $rank }
about-charm-expedition = Kämpf dich durch vier Welten. Nach jedem Kampf wählst du eine Zauberperle, die von selbst wirkt. Länge, Herzen und Perlen bleiben dir.
set-out = Losziehen
difficulty = Schwierigkeit
rank-of = Stufe { $rank } von { $all }
about-easiest-rank = Die leichteste Stufe. Ein Sieg öffnet die nächste.
about-hardship-2 = Die Tiere sind zäher.
about-hardship-3 = Zähere Tiere und eine flottere Schlange.
about-hardship-4 = Wie Stufe 3, mit größeren Wellen.
about-hardship-5 = Wie Stufe 4, mit höheren Preisen und kürzerer Rast.
about-hardship-6 = Wie Stufe 5, mit einem Herz weniger.
rank-locked = Gewinne zuerst auf Stufe { $rank }.
rank-opened = Stufe { $rank } ist offen!
stage = Etappe { $stage } von { $all }
first-stage = Ein Crash kostet ein Herz, doch Gefressenes zählt weiter.
cards-held = Du hast: { $gifts }. Der Preis dafür: { $prices }.
hearts = Herzen übrig: { $count }
stage-cleared = Etappe { $stage } geschafft
take-a-card = Nimm eine. Jede Gabe hat ihren Preis.
price = Preis: { $name }
your-cards = Deine Karten
expedition-won = Expedition geschafft!
boss-scorpion = Der Skorpion
boss-owl = Die Eule
boss-boar-king = Der Keilerkönig
boss-ice-serpent = Die Eisschlange
health-of-boss = Leben des Bosses: { $count } %
not-here = Nicht hier!
phase-and-advice = Phase { $number }: { $advice }
advice-boar-king-1 = Nach dem Aufprall: Beiß ihm in den Schwanz!
advice-boar-king-2 = Meide Felsen und Frischlinge. Beiß hinten zu!
advice-boar-king-3 = Nur dein Körper stoppt ihn. Umschling ihn!
advice-scorpion-1 = Weich aus. Steckt der Stachel fest, beiß hinein!
advice-scorpion-2 = Körper weg von den Scheren. Beiß in den Stachel!
advice-scorpion-3 = Er gräbt! Hält der Hügel an, umschling ihn!
advice-ice-serpent-1 = Warte, bis sie müde ist. Beiß in den Schwanz!
advice-ice-serpent-2 = Kein Lenken auf ihrem Eis. Beiß in den Schwanz!
advice-ice-serpent-3 = Raus aus ihren Ringen. Beiß in den Schwanz!
advice-owl-1 = Umschling drei Laternen. Beiß die Eule am Boden!
advice-owl-2 = Sie löscht Laternen. Entzünde schnell drei!
advice-owl-3 = Licht hilft nicht mehr. Landet sie, umschling sie!
advice-bite = Weich aus, bis er offen ist. Beiß in die rosa Stelle!
advice-coil = Weich aus, bis er offen ist. Umschling ihn!
advice-either = Weich aus, bis er offen ist. Dann Biss oder Schlinge!
about-scorpion = Der Skorpion fegt abwärts, dann quer. Halte den Kopf von der Schraffur fern.
about-owl = Die Eule stürzt auf dich, die Ränder, dich, die Mitte. Meide die Schraffur.
perk-heart = Großes Herz
perk-snail = Schneckentempo
perk-feast = Festmahl
perk-diet = Leichte Kost
perk-shortcut = Abkürzung
perk-gates = Offene Tore
perk-gardener = Gärtner
perk-gold = Goldfrucht
perk-flawless = Makellos
perk-snack = Snack
perk-rhythm = Im Takt
about-perk-heart = Ein Herz mehr, und Platz dafür.
about-perk-snail = Die Schlange ist etwas langsamer.
about-perk-feast = Eine Frucht mehr liegt auf dem Brett.
about-perk-diet = Nur jeder zweite Happen macht dich länger.
about-perk-shortcut = Vier Früchte weniger pro Etappe.
about-perk-gates = Die Außenwand fällt, die Ränder sind offen.
about-perk-gardener = Die meisten Innenwände verschwinden.
about-perk-gold = Früchte bringen die Hälfte mehr, Herzen kehren früher zurück.
about-perk-flawless = Eine Etappe ohne Crash bringt 100 Punkte mehr.
about-perk-snack = Ein Käfer zählt fürs Ziel wie zwei Früchte.
about-perk-rhythm = Ein Combo-Happen zählt fürs Ziel doppelt.

## An expedition's stage

stage-name = { $world } { $number }: { $kind }
beat-waves = { $count ->
    [one] Besiege { $count } Welle von Tieren.
   *[other] Besiege { $count } Wellen von Tieren.
    }
beat-hard-waves = { $count ->
    [one] Besiege { $count } Welle zäherer Tiere.
   *[other] Besiege { $count } Wellen zäherer Tiere.
    }
beat-the-boss = Besiege den Boss. Perlen treffen nur, wenn er offen ist.
first-fight = Beiß sie von der Seite oder von hinten, oder umschling sie.
stage-twist = { $name }: { $about }
waves-left = Wellen übrig: { $count }
last-wave = Letzte Welle
wave-comes = Welle { $count }!
last-wave-comes = Letzte Welle!
fight-won = Geschafft!
hud-bead = { $name }, Level { $level }

## The camp

stop-fight = Kampf
stop-hard = Harter Kampf
stop-odd = Kuriosum
stop-shop = Laden
stop-rest = Rast
stop-boss = Boss
about-stop-fight = Besiege die Tiere und wähle eine Perle.
about-stop-hard = Zähere Tiere, dafür mehr Münzen und seltenere Perlen.
about-stop-odd = Kämpfe mit Twist um bessere Beute.
about-stop-shop = Kauf Perlen, Levels und Herzen für Münzen.
about-stop-rest = Heile dich oder werde kürzer.
about-stop-boss = Siege und verlass diese Welt mit Münzen und Herzen.
place-on-route = { $world }, Station { $stop } von { $all }
coins = Münzen: { $count }
camp-fork = Wähle deinen Weg
camp-charms = Wähle eine Perle
camp-swap = Gib eine ab
camp-keep-all = Alle behalten
camp-reroll = Würfeln
camp-pass = Passe
camp-pays = Münzen für dich: { $count }
camp-price = Preis in Münzen: { $count }
camp-take = Nehmen
camp-go = OK
camp-buy = Kaufen
camp-too-dear = Zu wenig Münzen
camp-exchange = Raus
camp-choose-one = Wähle eine Karte
camp-give-up = { $name } abgeben
camp-raise = { $name } aufwerten
camp-leads-to = Danach: { $name }
camp-cheapest = { $count ->
    [one] Ab { $count } Münze
   *[other] Ab { $count } Münzen
    }
about-shop-too-dear = Hier kannst du dir nichts leisten. Das Billigste kostet { $count }.
camp-needs-swap = Nur im Tausch
camp-length = Länge { $name }
camp-goes = Geht
camp-upgrade = Aufwerten
about-camp-upgrade = Wähle eine Perle an deiner Schlange und mach sie stärker.
camp-polish = Perlenpolitur
about-camp-polish = Aller Schaden +{ $count } %, für den Rest des Laufs.
camp-sold-out = Alles weg
about-camp-sold-out = Es gibt keine Perlen mehr zu kaufen.
camp-mend = Kur
about-camp-mend = { $count ->
    [one] Ein Herz kehrt zurück.
   *[other] { $count } Herzen kehren zurück.
    }
camp-new-heart = Neues Herz
about-camp-new-heart = Dir fehlt keins, also wächst dir eins dazu.
camp-slim = Diät
about-camp-slim = Werde um { $count } kürzer. Du bist wendiger, aber deine Schlingen sind kleiner.
camp-leave = Weiter
about-camp-leave = Dir könnte es nicht besser gehen.
camp-odd = Traust du dich?
camp-prize = { $count ->
    [one] Lohn: 1 Perle
   *[other] Lohn: { $count } Perlen
    }
camp-decline = Ohne Twist kämpfen
about-camp-decline = Ein normaler Kampf mit normaler Beute.

## Starting snakes

snake-after-this-run = Diese Schlange kannst du nach deinem gesicherten Lauf wählen.
new-snake = Neue Schlange: { $name }
snake-garden = Ringelnatter
about-snake-garden = Kann alles gut und hat { $hearts } Herzen.
snake-viper = Viper
about-snake-viper = Flink und kurz, mit tiefem Biss und { $hearts } Herzen. Startet mit Salve.
snake-rattler = Rassler
about-snake-rattler = Seine Rassel betäubt, was dem Schwanz nah kommt. Startet mit Stachel.
snake-python = Python
about-snake-python = Langsam und lang, mit fester Schlinge. Wächst schnell und startet mit Schockwelle.
snake-hognose = Hakennase
about-snake-hognose = Nur { $hearts } Herzen, doch { $every } Happen bringen eins zurück. Startet mit Donner.

## Charms

charms = Perlen
new-charm = Neue Perle: { $name }
for-expedition = In der Expedition
to-open-it = Gesperrt. { $name }
open-by-fights = Gewinne { $count } Kämpfe auf Expeditionen (bisher { $done }).
open-by-bosses = { $count ->
    [one] Besiege einen Boss auf einer Expedition.
   *[other] Besiege { $count } Bosse auf Expeditionen (bisher { $done }).
    }
open-by-kills = Besiege { $count } Tiere auf Expeditionen (bisher { $done }).
open-by-bites = Beiß auf Expeditionen { $count }-mal zu (bisher { $done }).
open-by-squeezes = Umschling { $count } Tiere auf Expeditionen (bisher { $done }).
open-by-meals = Friss { $count } Happen auf Expeditionen (bisher { $done }).
open-by-journey = Oder besiege diesen Boss der Reise: { $name }.
charm-is-new = Neu
charm-brings-bonus = Bonus!
charm-level = Level { $name }
bonus-to-come = Mit { $count }: { $bonus }
deeds = Bilanz deiner Perlen
deeds-damage = Schaden
deeds-kills = Erlegt
deeds-of-bonus = { $family }: { $count }er-Bonus
deeds-of-bites = Bisse
deeds-of-coils = Schlingen
grew-stronger = Du wurdest { $count }-mal so stark
did-nothing = Kam nie zum Einsatz
did-poison = { $count }-mal vergiftet
did-chill = { $count ->
    [one] { $count } Tier gebremst
   *[other] { $count } Tiere gebremst
    }
did-daze = { $count ->
    [one] { $count } Tier betäubt
   *[other] { $count } Tiere betäubt
    }
did-crack = { $count } Panzer geknackt
did-pull = { $count ->
    [one] { $count } Tier angezogen
   *[other] { $count } Tiere angezogen
    }
did-bolt = { $count }-mal geschossen
did-thorns = { $count ->
    [one] { $count } Dorn gestreut
   *[other] { $count } Dornen gestreut
    }
did-embers = { $count }-mal Glut gelegt
did-skin = { $count }-mal gehäutet
did-sprout = { $count } Samen gesät
did-food = { $count ->
    [one] { $count } Frucht spendiert
   *[other] { $count } Früchte spendiert
    }
did-attract = { $count }-mal Obst angezogen
did-coins = { $count ->
    [one] { $count } Münze spendiert
   *[other] { $count } Münzen spendiert
    }
did-heal = { $count ->
    [one] { $count } Herz geheilt
   *[other] { $count } Herzen geheilt
    }
did-guard = { $count ->
    [one] { $count } Helm spendiert
   *[other] { $count } Helme spendiert
    }
did-rage = { $count }-mal gewütet
did-fire-all = { $count ->
    [one] { $count } Perle ausgelöst
   *[other] { $count } Perlen ausgelöst
    }
about-family-fang = setzt auf den Kopf
about-family-scale = setzt auf den Körper
about-family-coil = setzt auf Schlingen
about-family-feast = setzt aufs Fressen
rarity-common = Normal
rarity-rare = Selten
rarity-epic = Episch
family-fang = Zahn
about-fang-2 = Bisse: +{ $bite } Schaden.
about-fang-4 = Erlegen löst alle Perlen aus.
family-scale = Schuppe
about-scale-2 = Körperkontakt macht { $damage } Schaden.
about-scale-4 = Ein Block macht ringsum { $damage } Schaden.
family-coil = Schlinge
about-coil-2 = Schlingen: +{ $squeeze } Schaden.
about-coil-4 = Schlingen treffen doppelt.
family-feast = Schmaus
about-feast-2 = Es gibt mehr Obst.
about-feast-4 = Jeder { $every }. Happen ist golden und fegt die kleinen Tiere weg.
charm-spit = Salve
effect-of-spit = Spuckt auf Tiere vor dir: { $damage } Schaden. Zählt als Biss.
charm-cracker = Knacker
effect-of-cracker = Knackt Panzer direkt vor dir. Ein Biss knackt alle bis { $reach } Felder weit: { $damage } Schaden.
charm-sabre = Säbel
effect-of-sabre = Bisse machen +{ $bite } Schaden. Tiere daneben erleiden { $damage }.
charm-frenzy = Raserei
effect-of-frenzy = Jedes in rascher Folge erlegte Tier gibt +{ $amount } % auf allen Schaden.
charm-venom = Toxin
effect-of-venom = Bisse vergiften: { $amount } Schaden pro Dosis. Das Gift steckt an.
charm-glare = Medusa
effect-of-glare = Betäubt alle { $every } Schritte, was vor dir ist: { $damage } Schaden.
charm-leech = Egel
effect-of-leech = Für je { $every } erlegte Tiere kehrt ein Herz zurück.
charm-spines = Stachel
effect-of-spines = Was deinen Körper berührt, erleidet { $damage } Schaden.
charm-helmet = Helm
effect-of-helmet = { $every ->
    [1] Jeder Kampf bringt einen Helm, der einen Crash abfängt.
   *[other] Jeder { $every }. Kampf bringt einen Helm, der einen Crash abfängt.
    }
charm-quills = Borsten
effect-of-quills = Dein Körper schießt bis zu { $amount } Borsten seitwärts: je { $damage } Schaden.
charm-moult = Pelle
effect-of-moult = Alle { $every } Schritte fällt eine Haut ab und platzt: { $damage } Schaden.
charm-frost = Frost
effect-of-frost = Tiere nah am Körper werden träge und erleiden +{ $amount } Schaden pro Treffer. Bosse nicht.
charm-whip = Gerte
effect-of-whip = Dein Schwanz peitscht Tiere in der Nähe: { $damage } Schaden. Löst auch „Stachel“ aus.
charm-bulwark = Bollwerk
effect-of-bulwark = Nichts kann dich kappen. Was dein Körper blockt, wird betäubt: { $damage } Schaden.
charm-lasso = Lasso
effect-of-lasso = Schlingen fassen { $loop } Felder mehr und machen +{ $squeeze } Schaden.
charm-shock-wave = Schockwelle
effect-of-shock-wave = Eine Schlinge trifft auch alles bis { $reach } Felder ringsum: { $damage } Schaden.
charm-thorns = Dornen
effect-of-thorns = Schlingen hinterlassen { $amount } Dornen. Tiere erleiden daran { $damage } Schaden.
charm-curl = Drall
effect-of-curl = { $damage ->
    [0] Drei Kurven zur selben Seite umschlingen alles bis { $reach } Felder weit.
   *[other] Drei Kurven zur selben Seite umschlingen alles bis { $reach } Felder weit: +{ $damage } Schaden.
    }
charm-whirlpool = Strudel
effect-of-whirlpool = Schlingen ziehen alles bis { $reach } Felder weit an und betäuben es: { $damage } Schaden.
charm-harvest = Ernte
effect-of-harvest = Schlingen machen +{ $damage3 } Schaden und werfen Obst und Münzen ab. Zählt als Happen.
charm-weave = Weben
effect-of-weave = Kreuz deinen Körper an den Lücken: Das zählt als Schlinge. Aller Schaden +{ $might } %.
charm-thunder = Donner
effect-of-thunder = Bei jedem Happen trifft ein Blitz { $amount } Tiere: { $damage } Schaden.
charm-magnet = Magnet
effect-of-magnet = Mehr Obst, und es treibt zu dir. Happen betäuben alles bis { $reach2 } Felder weit: { $damage2 } Schaden.
charm-seeds = Saat
effect-of-seeds = { $amount ->
    [1] Jeder Happen sät einen Samen. Er platzt zu Obst auf: { $damage } Schaden.
   *[other] Jeder Happen sät { $amount } Samen. Sie platzen zu Obst auf: { $damage } Schaden.
    }
charm-embers = Glut
effect-of-embers = Nach jedem Happen zieht dein Schwanz eine Glutspur: { $damage } Schaden.
charm-pepper = Chili
effect-of-pepper = Nach jedem Happen speist du { $reach } Felder weit Feuer: { $damage } Schaden pro Stoß.
charm-glutton = Vielfraß
effect-of-glutton = Jedes Glied gibt +{ $bulk } % auf allen Schaden.
charm-pips = Kerne
effect-of-pips = Jeder Happen trifft alles bis { $reach } Felder weit: { $damage } Schaden.
