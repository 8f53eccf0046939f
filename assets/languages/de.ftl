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
so-no-record = { $name }: Dieser Lauf zählt nicht für Rekorde.
goal-to-go = { $goal } (noch { $count })
meter-score = Punkte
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
will-snip = Kappt dich
will-come-up = Erscheint dort
will-steal = Stiehlt die Frucht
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
cause-battle-size = ein Battlesnake-Brett hat { $low } bis { $high } Felder pro Seite, nicht { $size }
cause-battle = ein Battlesnake-Spiel hat { $low } bis { $high } Schlangen, Einstellungen innerhalb ihrer Grenzen und sonst keine eigenen Regeln
cause-key-after-grid = Zeilen mit `key: value` gehören vor das Raster
cause-key-twice = `{ $key }` kommt doppelt vor
cause-goal = das Ziel ist eine ganze Zahl von Früchten ab 1, `clear` oder etwa `length 30`, `survive 60` oder `outlast easy`
cause-length = die Länge ist eine ganze Zahl ab 1
cause-tempo = für `pace` gibt es nur `turns`, das ein Rätsel daraus macht
cause-out-of-reach = das Ziel `clear` braucht dies, aber keine Schlange kommt dorthin
cause-nothing-to-clear = das Ziel `clear` braucht ein Tier, eine Laterne oder eine platzierte Frucht
cause-too-many-creatures = ein Level hat höchstens { $high } Tiere
cause-seed = der Seed ist eine ganze Zahl ab 0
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
creature-beetle = Hornkäfer
creature-boar = Keiler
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
first-to = { $wins ->
    [one] Ziel: { $wins } Sieg
   *[other] Ziel: { $wins } Siege
    }
rivals = Computer-Rivalen
strength = Rivalenstärke
strength-easy = Leicht
strength-normal = Normal
strength-hard = Stark
strength-expert = Profi
party-level = Level
seat-person = S{ $number }
rival-1 = Viola
rival-2 = Mango
rival-3 = Welle
rival-4 = Rosi
rival-5 = Spross
rival-6 = Perle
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
wins-the-round = { $name } holt die Runde
wins-the-match = { $name } holt das Match!
round-drawn = Remis
round-abandoned = Runde abgebrochen
next-round = Neue Runde
rematch = Revanche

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
players = Spieler
the-match = Das Match
copy-invitation = Einladung kopieren
waiting-for-friends = Warte auf Freunde. Sie wählen { $party }, dann { $join }.
no-name = Namenlos
your-name = Dein Name
wants-to-join = will beitreten
asks-to-join = { $name } will beitreten.
let-in = Zulassen
refuse = Ablehnen
remove = Kicken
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
hint-01 = Drücke eine Richtung zum Lenken. Bieg vor der Wand ab und friss die Frucht.
hint-02 = Sterne gibt es für wenige Schritte, nicht für Tempo. Brems ruhig ab.
hint-06 = Zwei schnelle Kurven werden vorgemerkt: Tippe voraus, um durch Türen zu kommen.
hint-08 = Eine Lücke in der Wand führt auf die andere Seite.
hint-12 = Kriech in einen Tunnel, und du kommst aus dem mit derselben Zahl.
hint-25 = Jede fünfte Frucht lockt einen Käfer an. Er bringt Punkte, kostet aber Schritte.
hint-26 = Hier zählt deine Länge.
hint-27 = Überlebe, bis die Zeit um ist. Friss unterwegs für Sterne.
hint-28 = Überlebe als Letzte. Kopf an Kopf gewinnt die längere Schlange.
hint-29 = Diese Früchte fliehen, erstarren aber in deiner Nähe.
hint-30 = Giftpilze kosten Länge und Punkte. Weich ihnen aus.
hint-31 = Früchte gibt es paarweise: Friss eine, komm bei der anderen raus.
hint-32 = Jede zweite Frucht setzt eine neue Wand.
hint-33 = Jeder Happen lässt alte Haut zurück. Meide sie, bis sie vergeht.
hint-34 = Jeder Happen tauscht Kopf und Schwanz.
hint-35 = Du hast sechzig Sekunden, plus eine pro Frucht.
hint-37 = Dein Licht schwindet, Früchte nähren es. Folge dem kleinen Pfeil.
arena-01 = Freies Feld
arena-02 = Steinkreis
arena-03 = Vier Winde
arena-04 = Sternentore

## The Journey

journey = Reise
locked = Gesperrt
about-locked = Gewinne eins der beiden Levels davor, um es zu öffnen.
all-levels-open = Alle Levels offen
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
stars-in-steps = { $count ->
    [one] ★★★ in { $count } Schritt
   *[other] ★★★ in { $count } Schritten
    }
stars-with-foods = { $count ->
    [one] ★★★ mit { $count } Frucht
   *[other] ★★★ mit { $count } Früchten
    }
star-for-win = Geschafft
star-within-steps = { $count ->
    [one] Max. { $count } Schritt
   *[other] Max. { $count } Schritte
    }
star-for-foods = { $count ->
    [one] { $count } Frucht
   *[other] { $count } Früchte
    }
star-earned = Stern erhalten: { $name }
star-missed = Stern verpasst: { $name }
hud-steps = { $count ->
    [one] { $count } Schritt
   *[other] { $count } Schritte
    }
hud-foods = { $count ->
    [one] { $count } Frucht
   *[other] { $count } Früchte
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

## Sharing

share = Teilen
about-pasting = Freunde fügen den Code mit Strg+V ins Spiel ein, um ihn zu öffnen.
copy-code = Code kopieren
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
achievement-count = { $count } von { $all } erreicht. Läufe mit Autopilot zählen nicht.
worn = Aktiv
unlock-stars = Hol { $count } Sterne auf der Reise.
next-reward = Bald: { $name }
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
about-expedition = Zehn Etappen, zwei Bosse, drei Herzen. Nach jeder Etappe wählst du eine Karte: eine Gabe mit Preis. Alle { $points } Punkte kehrt ein Herz zurück.
set-out = Losziehen
difficulty = Schwierigkeit
rank-of = Stufe { $rank } von { $all }
about-easiest-rank = Die leichteste Stufe. Ein Sieg öffnet die nächste.
about-rank-2 = Die Schlange ist flotter.
about-rank-3 = Flotter, und mehr Früchte pro Etappe.
about-rank-4 = Flotter und länger, mit mehr Wänden.
about-rank-5 = Wie Stufe 4, und Bosse schlagen früher zu.
about-rank-6 = Wie Stufe 5, mit nur zwei Herzen.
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
