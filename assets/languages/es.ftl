### Spanish, model-written.

## Title menu

continue = Continuar
continue-saved-run = Continuar la partida guardada
play = Jugar
quick-play = Partida rápida
daily = Diario
watch = Mirar
watch-heading = Mira al autopiloto
scores = Récords
help = Cómo jugar
settings = Ajustes
quit = Salir
back = Volver
menu = Menú
streak = { $days ->
    [one] Racha de { $days } día
   *[other] Racha de { $days } días
    }
day = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
    }

## Modes and rules

mode-classic = Clásico
mode-relaxed = Relax
mode-wrap = Sin fin
mode-garden = Jardín
mode-rush = Turbo
mode-arcade = Arcade
about-classic = Cuatro muros, una serpiente. Acelera y la comida vale más.
about-relaxed = Un ritmo más suave, pero ojo con la punta de tu cola.
about-wrap = Grande, veloz y abierto: sal por un lado y entra por el otro.
about-garden = Pequeño y lento. Llena el tablero con calma.
about-rush = Cada bocado te acelera, y no hay frenos.
about-arcade = Pequeño y movido. Atrapa al bicho antes de que escape.
custom = A tu medida
about-custom = Elige tamaño, velocidad y bordes, y mezcla variantes.
shuffle = Al azar
about-twists = Mezcla portales, niebla, minas y más.
about-making-levels = Dibuja tus propios niveles, juégalos y compártelos.
about-watch = Relájate y deja que juegue el autopiloto.
about-watching-custom = Tu juego a medida, con sus variantes.
about-shuffle = Que el dado elija el modo.
game-custom = A medida { $size }
game-daily = Diario, { $date }
width = Ancho
height = Alto
speed = Velocidad
brief-speed = velocidad { $count }
edges = Bordes
edges-walls = Muros
edges-wrap = Abiertos
tail = Seguir tu cola
tail-free = Seguro
tail-solid = Mortal
about-tail-free = Puedes ir justo detrás de la punta de tu cola.
about-tail-solid = Si vas justo detrás de la punta de tu cola, chocas.
foods = Comidas
brief-foods = { $count ->
    [one] 1 comida
   *[other] { $count } comidas
    }
brief-solid-tail = sin seguir tu cola
help-rules =
    Come para crecer y no choques con los muros ni contigo. Llena el tablero para ganar.

    Se recuerdan hasta tres giros rápidos, así que anticípate. Cada punto de velocidad suma 2 al valor de la comida. Con ayuda del autopiloto no hay récord.

## In play

steer-to-start = Muévete y empieza
steer = Girar
guide-food = Comida. Te hace crecer y da puntos.
guide-wall = Un muro. Esquívalo.
guide-tunnel = Un túnel. Lleva al que tiene el mismo número.
guide-edge = Un borde abierto. Sal por un lado y entra por el otro.
guide-closing = En una fiesta, el suelo rayado pronto será muro.
guide-danger = El suelo rayado con un cuadro que crece va a recibir un golpe. Aparta la cabeza.
help-creatures = Criaturas
lesson-bite = Mordisco
about-lesson-bite = Ve contra el lado desprotegido de una criatura.
lesson-block = Bloqueo
about-lesson-block = Deja que embista tu cuerpo. Muérdela mientras está aturdida.
lesson-coil = Lazo
about-lesson-coil = Cierra un lazo a su alrededor. No hay coraza que valga, y los muros cuentan.
how-to-beat-beetle = Evita su cuerno. Muérdelo de lado o por detrás.
how-to-beat-boar = Embiste al verte. Bloquéalo. Luego muérdelo o rodéalo con un lazo.
how-to-beat-crab = Te corta el cuerpo. Muérdelo por detrás o rodéalo con un lazo.
how-to-beat-crow = Roba comida. Muérdelo mientras picotea.
how-to-beat-fox = Persigue tu cabeza. Rodéalo con un lazo para aturdirlo. Luego muérdelo o cierra otro lazo.
how-to-beat-hedgehog = Tiene púas por todos lados. Rodéalo con un lazo.
how-to-beat-mole = Evita la casilla marcada. Muérdelo cuando asome.
how-to-beat-rabbit = Es inofensivo, pero veloz. Acorrálalo o rodéalo con un lazo.
how-to-beat-sleeper = Tiene púas por todos lados y nunca se mueve. Rodéalo con un lazo.
loop-round-creature = { $name }: cierra un lazo a su alrededor
loop-round-lantern = Rodea un farol con un lazo para encenderlo
in-puzzles = { $name } (solo puzles)
help-board = En el tablero
help-keys = Reglas y teclas
help-mouse = Con el ratón, desliza o haz clic hacia donde quieras ir.
faster-slower = Acelerar / frenar
take-the-controls = Tomar el control
best = Récord { $score }
new-best = ¡Récord!
length-and-time = Largo { $length }  ·  { $time }
split = Con { $foods } comidas: { $lead }
split-ahead = { $seconds } s antes
split-behind = { $seconds } s después
autopilot = Autopiloto
helped = Con pistas
watched = Como público
practice = Práctica
so-no-record = { $name }: esta partida no cuenta para los récords.
goal-to-go = { $count ->
    [one] { $goal } (falta { $count })
   *[other] { $goal } (faltan { $count })
    }
meter-score = Puntos
meter-goal = Meta
meter-medal = Próxima medalla
meter-combo = Combo
meter-time = Tiempo restante
meter-speed = Velocidad
meter-length = Largo
paused = En pausa
resume = Seguir
save-and-leave = Guardar y salir
end-question = ¿Terminar partida?
end-yes = Sí, terminar
end-no = No, seguir

## Puzzles

moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
    }
fewest-moves = Mínimo: { $count }
puzzle-length = Largo { $count }
puzzle-hint = Pista
puzzle-thinking = Pensando…
puzzle-next-move = Próxima jugada: { $name }
puzzle-moves-to-go = { $count ->
    [one] Con ella ganas.
   *[other] Faltan { $count } jugadas para ganar.
    }
puzzle-undo-moves = { $count ->
    [one] Deshaz { $count } jugada
   *[other] Deshaz { $count } jugadas
    }
puzzle-lost = Desde aquí no se puede ganar.
puzzle-no-hint = No hay pista
puzzle-stuck = No quedan jugadas
puzzle-solved = ¡Resuelto!
puzzle-in-fewest = ¡El mínimo posible!
puzzle-solving = Buscando una solución…
puzzle-solvable = { $count ->
    [one] Se resuelve en { $count } jugada.
   *[other] Se resuelve en { $count } jugadas.
    }
puzzle-impossible = Este puzle no tiene solución.
puzzle-too-large = Este puzle es demasiado grande para calcularlo.

## The result

headline-wall = Chocaste con el muro
headline-self = Te mordiste
headline-won = ¡Llenaste el tablero!
headline-rival = Chocaste con un rival
headline-time = Tiempo agotado
headline-poison = Te envenenaste
headline-mine = Te voló una mina
headline-creature = Te venció una criatura
crash-into-beetle = Te corneó el escarabajo
crash-into-boar = Te embistió el jabalí
crash-into-crab = Te atenazó el cangrejo
crash-into-fox = Te atrapó el zorro
crash-into-hedgehog = Te pinchaste con el erizo
crash-into-mole = El topo salió debajo de ti
crash-into-sleeper = Te pinchaste con el erizo
headline-pit = Caíste en un hoyo
headline-lantern = Chocaste con un farol
headline-hunter = Te atrapó el zorro
headline-boss = Te golpeó el jefe
headline-quit = Dejaste la partida
new-best-in = ¡Récord en { $game }!
first-in = Tu primera marca en { $game }
past-best = { $count } más que tu récord anterior
short-of-best = A { $count } de tu récord
rank-in = { $rank }.º puesto en { $game }
no-record = { $reason }: sin récord
play-again = Otra vez
again = Otra vez
points-won = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
    }

## Scores and replays

latest-runs = Recientes
top-ten = Top 10
game = Juego
no-runs = Aún no hay partidas. Juega una y saldrá aquí.
bests = Mejores
unfinished = Sin terminar
free-place = Puesto libre.
rank = N.º { $rank }
ending-wall = Contra muro
ending-self = Se mordió
ending-won = Victoria
ending-rival = Contra rival
ending-time = Sin tiempo
ending-poison = Veneno
ending-mine = Mina
ending-creature = Criatura
ending-pit = Hoyo
ending-lantern = Farol
ending-hunter = Atrapada
ending-boss = Golpeada
ending-head-on = De frente
ending-starved = Hambre
ending-hazard = Agotada
ending-quit = Abandono
not-solved = Aún sin resolver
chart-this-run = Puntos de esta partida
chart-best = Tu récord: { $score }
chart-next-best = Tu segunda marca: { $score }
statistics = Estadísticas
total-runs = Partidas
total-time = Tiempo jugado
total-meals = Comidas
total-longest = Largo máximo
total-wins = Victorias
total-streak = Racha diaria
recent-scores = Puntos de tus mejores y últimas partidas, la más nueva a la derecha
recent-moves = Jugadas de tus mejores y últimos intentos, el más nuevo a la derecha
replay = Repetición
replay-false = No coincide
replay-play = Ver
replay-again = Ver otra vez
seeking = Buscando { $percent }%
resuming = Retomando la partida
cancel = Cancelar
step = Paso
take-over = Jugar desde aquí

## Settings

settings-basics = General
settings-screen = Pantalla
settings-playing = Juego
on = Sí
off = No
theme = Tema
theme-with-scenery = Con paisajes
theme-dark = Oscuro
theme-light = Claro
theme-high-contrast = Alto contraste
theme-lcd = LCD retro
theme-console = Consola
language = Idioma
language-system = Automático
language-zh-cn = Chino simplificado
language-zh-tw = Chino tradicional
language-ja = Japonés
effects-volume = Efectos
music-volume = Música
window-size = Ventana
interface-scale = Escala de interfaz
frame-limit = Límite de FPS
no-limit = Según la pantalla
reduced-motion = Menos movimiento
rumble = Vibración
dead-zone = Zona muerta
controls = Teclas y botones
keyboard = Teclado
gamepad = Mando
reset-controls = Restablecer teclas y botones
rebind-browsing = Elige una casilla y presiona lo que quieras asignar.
rebind-press-key = Elige tecla para “{ $action }” o espera { $seconds } s para cancelar.
rebind-press-button = Presiona un botón para “{ $action }” o espera { $seconds } s para cancelar.
rebind-swapped = Lo usaba “{ $action }”, así que se intercambiaron.
rebind-refused = “{ $action }” lo necesita. Asígnale otro primero.
rebind-reset = Se restablecieron todas las teclas y botones.
action-up = Arriba
action-down = Abajo
action-left = Izquierda
action-right = Derecha
action-faster = Acelerar
action-slower = Frenar
action-pause = Pausa
action-end_run = Terminar
action-restart = Reiniciar
action-undo = Deshacer
action-redo = Rehacer
action-hint = Ver una ruta
action-autopilot = Autopiloto
action-confirm = Elegir
action-back = Volver
action-yes = Sí
action-no = No
action-mute = Silencio
action-full_screen = Pantalla completa

## Notices

notice-sound-on = Con sonido
notice-sound-off = Sin sonido
notice-help = Con ayuda del autopiloto no hay récord. Presiona { $key } otra vez para usarlo igual.
notice-no-font = No se encontró una fuente china o japonesa, así que el juego sigue en inglés. En Debian o Ubuntu, instala fonts-noto-cjk.
notice-set-aside = { $file } estaba dañado. Se conservó como { $kept }.
notice-wrong-setting = Se ignora el ajuste “{ $key }”: { $cause }
notice-wrong-line = El juego no puede leer la línea { $line } de settings.toml y la ignora: { $text }
notice-recovered = Tu dibujo sin guardar quedó entre tus niveles, como { $file }.
notice-kept-both = { $file } cambió fuera del editor, así que se conservan ambas versiones. La tuya ahora es { $kept }.
notice-relay-off = Los relés están desactivados, porque tu elección pudo haberse perdido. Para usar uno, define “relay” en settings.toml.
notice-more = Más casos así ({ $count }): { $names }
notice-missing = { $file } ya no existe.
notice-newer = { $file } es de una versión más nueva de Snake y se deja intacto.
notice-cannot-save = No se puede guardar: { $cause }. Puedes seguir jugando.
notice-cannot-open = No se puede abrir { $file }: { $cause }

## Accessibility

accessibility = Accesibilidad
more-time = Más tiempo
fewer-buttons = Menos botones
by-ear = De oído
assist-speed = Velocidad
step-on-key = Un paso por tecla
grace = Espera al chocar
steering = Jugar con
steering-four-ways = 4 direcciones
steering-two-buttons = Dos botones
steering-one-button = Un botón
scan-time = Tiempo por opción
seconds = { $count } s
decimal-mark = { "," }
sound-cues = Guía sonora
mono = Sonido mono
about-assists = Las partidas con asistencias tienen sus propias tablas y también dan estrellas del Viaje.
about-step-on-key = La serpiente espera y da un paso cada vez que la diriges.
about-grace = La serpiente se detiene un instante antes de chocar, para que aún puedas girar.
about-scan-time = Con un botón, es el tiempo que te espera cada opción.
about-mono = Se oye lo mismo por los dos oídos.
about-two-buttons = { $left } y { $right } giran la serpiente. En un menú, { $left } avanza y { $right } elige. Mantén uno para pausar o volver.
about-one-button = { $key } gira la serpiente hacia la flecha. En un menú, el foco avanza solo y { $key } elige. Mantenlo para pausar o volver.
start-two-buttons = { $left } y { $right } giran. Mantén para pausar.
start-one-button = { $key } sigue la flecha. Mantén para pausar.
about-sound-cues = La comida suena desde su lado: agudo si está arriba, grave si está abajo. Un tictac avisa de un choque por ese lado.
with-assists = { $game }, con asistencias
action-describe = Dónde estoy
position = Tú: columna { $column }, fila { $row }. Rumbo: { $way }. Casillas libres delante: { $free }. Puntos: { $score }.
position-of-food = Comida: { $where }.
position-of = { $what }: { $where }.
position-facing = Orientación: { $way }.
position-more = Presiona otra vez para oír { $count } más.
sight-threat = Ataque inminente
sight-guarded = Un lado protegido
sight-open = Un lado desprotegido
sight-pit = Un hoyo
sight-ice = Hielo
sight-quicksand = Arena movediza
sight-lantern = Un farol apagado
doing-resting = Descansa.
doing-charging = Está embistiendo.
doing-flying = En el aire.
doing-soon = { $count ->
    [one] { $what } dentro de { $count } paso.
   *[other] { $what } dentro de { $count } pasos.
    }
will-turn = Cambia su orientación a { $way }
will-step = Se mueve { $where }
will-charge = Embiste
will-get-breath = Recobra el aliento
will-recover = Está grogui, con todos los lados desprotegidos. Se recupera
will-snip = Da un tijeretazo
will-come-up = Asoma ahí
will-steal = Roba la comida
left-to-clear = Por despejar: { $things }.
left-creatures = { $count ->
    [one] { $count } criatura
   *[other] { $count } criaturas
    }
left-lanterns = { $count ->
    [one] { $count } farol
   *[other] { $count } faroles
    }
left-foods = { $count ->
    [one] { $count } comida
   *[other] { $count } comidas
    }
cells-here = aquí
cells-up = { $count } arriba
cells-down = { $count } abajo
cells-left = { $count } a la izquierda
cells-right = { $count } a la derecha
pen-position = Columna { $column }, fila { $row }: { $tile }
floor = Suelo

## Why something failed. Each follows a colon, and the terminal prints the English.

cause-technical = detalle técnico: { $detail }
cause-no-permission = permiso denegado
cause-disk-full = el disco está lleno
cause-read-only = el disco es de solo lectura
cause-locked = otra copia del juego lo está usando
cause-not-utf8 = no es UTF-8; guárdalo como UTF-8
cause-not-a-file = no es un archivo normal
cause-misnamed = guárdalo como texto sin formato, con un nombre que termine en { $ending }
cause-settings-name = cámbiale el nombre a settings.toml
cause-too-large = supera el límite de { $limit } MB
cause-not-valid = no es un archivo { $format } válido: { $cause }
cause-other-format = su "format" indica otro tipo de archivo
cause-wrong-steps = declara { $claimed } pasos, pero tiene { $held }
cause-at = línea { $line }, columna { $column }: { $cause }
cause-symbol = { $symbol } no vale en un nivel; usa #, espacio, '.', ^, v, <, >, un dígito, *, L, ~, % o la letra de una criatura
cause-grid-size = la cuadrícula mide { $size }; debe medir de 4 a 256 por lado
cause-no-start = no hay inicio; pon ^, v, < o > en el suelo
cause-lone-portal = el túnel { $digit } solo tiene esta boca; necesita dos
cause-extra-portal = esta es la tercera boca del túnel { $digit }; debe tener solo dos
cause-walled-in = este inicio está encerrado, sin lugar para comida
cause-no-rivals = un nivel con rivales que vencer necesita dos inicios o más
cause-board-size = un tablero mide de { $low } a { $high } casillas por lado, no { $size }
cause-foods = un tablero admite de { $low } a { $high } comidas, no { $value }
cause-start-length = el largo inicial en este tablero va de { $low } a { $high }, no { $value }
cause-broken-snake = la serpiente debe ser una línea continua sobre el suelo y dejar sitio para la comida
cause-pace = los pasos y los cambios de velocidad duran de { $low } a { $high } ms, y la velocidad inicial está entre la mayor y la menor
cause-points = una comida vale de { $low } a { $high } puntos, no { $value }
cause-twist-clash = las variantes { $twist } y { $other } no se pueden combinar: { $cause }
cause-solo-only = la variante { $twist } es para una sola serpiente: { $cause }
cause-too-many-snakes = este nivel no admite { $value } serpientes; el máximo es { $high }
cause-not-the-level = el tamaño, los bordes y la serpiente deben ser los del nivel, y su meta al menos 1
cause-no-mirror-image = la variante mirror necesita un tablero que sea igual al revés, con sitio para un segundo inicio
cause-expedition = una expedición tiene un rango de { $low } a { $high }, y ninguna otra regla propia
cause-battle-size = un tablero de Battlesnake mide de { $low } a { $high } casillas por lado, no { $size }
cause-battle = una partida de Battlesnake tiene de { $low } a { $high } serpientes, ajustes dentro de sus límites y ninguna otra regla propia
cause-key-after-grid = las líneas `key: value` van antes de la cuadrícula
cause-key-twice = `{ $key }` aparece dos veces
cause-goal = la meta es un número entero de comidas, 1 o más, o `clear`, o algo como `length 30`, `survive 60` o `outlast easy`
cause-length = el largo es un número entero, 1 o más
cause-tempo = `pace` solo admite `turns`, que crea un puzle
cause-out-of-reach = la meta `clear` necesita esto, y ninguna serpiente puede alcanzarlo
cause-nothing-to-clear = la meta `clear` necesita una criatura, un farol o una comida colocada
cause-too-many-creatures = un nivel tiene como máximo { $high } criaturas
cause-seed = la semilla es un número entero, 0 o más
cause-world = el mundo es meadow, dunes, frost o night
cause-twist = esa variante no existe; `snake play --help` da la lista
cause-long-line = { $key } admite hasta { $longest } caracteres
cause-no-such-setting = ese ajuste no existe
cause-not-between = { $value } no está entre { $low } y { $high }
cause-wrong-type = escríbelo así: { $example }
cause-bad-name = un nombre es una línea de hasta { $longest } caracteres
cause-bindings = admite de { $fewest } a { $most } asignaciones
cause-clash = choca con { $action }
cause-themes = los temas son { $names }
cause-theme-taken = ya hay un tema con ese nombre
cause-theme-base = base debe ser uno de estos: { $names }

## Twists

twists = Variantes
twist-count = { $count ->
    [0] Ninguna
    [one] { $count } variante
   *[other] { $count } variantes
    }
twist-bonus = Bonus
twist-portal = Portal
twist-builder = Albañil
twist-poison = Veneno
twist-runaway = Fuga
twist-flip = Revés
twist-fog = Niebla
twist-shed = Muda
twist-zen = Zen
twist-blitz = Blitz
twist-order = Orden
twist-keys = Llaves
twist-crates = Cajas
twist-shell = Coraza
twist-mines = Minas
twist-arrows = Flechas
twist-mirror = Espejo
twist-weave = Trenza
twist-bridges = Puentes
twist-hunter = Cazador
twist-magnet = Imán
twist-combo = Combo
twist-shears = Tijeras
twist-helmet = Casco
twist-coil = Lazo
about-twist-bonus = Cada cinco comidas sale un bicho. Si corres, vale más.
about-twist-portal = La comida va en pares. Come una y sal por la otra.
about-twist-builder = Cada dos comidas surge un muro en algún lugar.
about-twist-poison = Un hongo vigila cada comida. Te quita largo y puntos.
about-twist-runaway = La comida tiene patas, y te vio venir.
about-twist-flip = Al comer, cabeza y cola se invierten.
about-twist-fog = Solo ves con tu propia luz. Comer la aviva.
about-twist-shed = Al comer dejas piel vieja. Evítala hasta que se borre.
about-twist-zen = Si algo te bloquea, esperas en vez de morir.
about-twist-blitz = Sesenta segundos, y uno más por comida.
about-twist-order = La comida va numerada. Empieza por la menor.
about-twist-keys = Recoge la llave para liberar la comida.
about-twist-crates = Empuja la caja a su marca y libera la comida.
about-twist-shell = La comida solo se muerde por su lado abierto.
about-twist-mines = Comer siembra minas. Si pasas cerca, huye de la explosión.
about-twist-arrows = Tus giros dejan flechas que desvían a quien las pisa.
about-twist-mirror = Otra serpiente te refleja. Ambas deben vivir.
about-twist-weave = Uno de cada dos tramos es un hueco que puedes cruzar.
about-twist-bridges = Comer deja puentes para cruzar tu propio cuerpo.
about-twist-hunter = Un zorro lento busca tu cabeza. Cércalo con tu cuerpo.
about-twist-magnet = La comida cercana viene hacia ti.
about-twist-combo = Comer rápido multiplica tus puntos hasta por cinco.
about-twist-shears = Si te muerdes, solo pierdes la cola y sus puntos.
about-twist-helmet = Recoge un casco y aguanta un choque.
about-twist-coil = Cierra un lazo en torno a la comida: madura y vale el doble.
not-with = No va con { $twist }: { $reason }.
not-in-party = No va en fiestas: { $reason }.
clash-portal-flip = la cabeza llegaría solo para volverse cola
clash-flip-shed = la nueva cabeza iría directo a la piel vieja
clash-portal-order = la comida bloqueada no sirve de paso
clash-portal-keys = { clash-portal-order }
clash-portal-crates = { clash-portal-order }
clash-portal-shell = { clash-portal-order }
clash-portal-mirror = un salto separaría a las serpientes
clash-builder-mirror = la comida opuesta a un muro sería inalcanzable
clash-flip-mirror = solo una serpiente se invertiría
clash-arrows-mirror = la flecha desviaría solo a una serpiente
clash-mirror-helmet = el casco giraría solo a una serpiente
clash-runaway-magnet = la comida no puede ir y venir a la vez
unfit-fog = todos comparten pantalla
unfit-zen = nadie perdería
unfit-blitz = el reloj son los muros al cerrarse
unfit-mirror = harían falta serpientes gemelas
no-mirror-image = Solo en un tablero que sea igual al revés.

## Levels

about-own-levels = Dibuja uno aquí o suelta su archivo de texto en la ventana.
goal = Meta
level-cleared = ¡Nivel superado!
next-level = Siguiente
no-stars = Gana sin ayuda para lograr estrellas y más niveles.
unnamed-level = Nivel
play-level = Jugar
edit = Editar
duplicate = Copiar
delete = Borrar
undo-delete = Recuperar el nivel borrado
new-level = Nuevo nivel
new-level-name = Mi nivel { $number }

## The editor

tool = Herramienta
tool-wall = Muro
tool-floor = Goma
tool-start = Inicio
tool-tunnel = Túnel
tool-line = Línea
tool-fill = Relleno
tool-things = Objetos
thing-food = Comida
thing-lantern = Farol
thing-ice = Hielo
thing-quicksand = Arena movediza
creature-beetle = Escarabajo
creature-boar = Jabalí
creature-crab = Cangrejo
creature-crow = Cuervo
creature-fox = Zorro
creature-hedgehog = Erizo
creature-mole = Topo
creature-rabbit = Conejo
creature-sleeper = Dormilón
undo = Deshacer
redo = Rehacer
mirror = Espejo
mirror-off = No
mirror-left-right = Izq., der.
mirror-top-bottom = Arriba, abajo
mirror-both = Ambos
undo-redo = Deshacer / rehacer
level-name = Nombre
how-to-name = Escribe un nombre. O: → añade letra, ↑ ↓ la cambian, ← borra.
test-level = Probar
trial = Prueba
back-to-editor = Volver al editor
save = Guardar
saved = guardado
not-saved = sin guardar
save-question = ¿Guardar los cambios?
discard = Descartar
keep-editing = Seguir editando
pen-move = Mover
pen-paint = Pintar casilla
pen-down = Bajar lápiz
pen-up = Subir lápiz
pen-done = Listo
warning-none = Pinta con clic izquierdo, borra con el derecho y deshaz con Ctrl+Z. O presiona { $key } en una herramienta.
warning-no-start = Falta un inicio. Ponlo con la herramienta Inicio.
warning-portal = El túnel { $digit } necesita justo dos bocas.
warning-walled-in = El inicio marcado está encerrado.
warning-faces-wall = El inicio marcado mira a un muro. Repíntalo para girarlo.
warning-dead-end = Lo marcado no tiene salida: ahí la comida es una trampa.
warning-wraps-into-wall = El hueco marcado da a un muro del otro lado.
warning-sealed-off = El suelo punteado está aislado y no tendrá comida.

## Party

party = Fiesta
how-to-join = Únete con un botón
rename = Nombre
too-few-starts = Este nivel no tiene inicios para todos.
start-match = Iniciar torneo
continue-match = Continuar el torneo
first-to = Se gana con { $wins }
rivals = Rivales CPU
strength = Dificultad
strength-easy = Fácil
strength-normal = Normal
strength-hard = Difícil
strength-expert = Experto
party-level = Nivel
seat-person = J{ $number }
rival-1 = Violeta
rival-2 = Mango
rival-3 = Marina
rival-4 = Rosita
rival-5 = Brote
rival-6 = Perla
match-length = Rondas a ganar
colour = Color
leave = Salir
add-keyboard-player = Añadir jugador al teclado
skip-round = Saltar al final
skipping-round = Saltando…
out-by = contra { $name }
length-is = largo { $length }
unplugged = Sin mando
rejoin = { $name } no tiene mando. Vuelve a conectarlo o presiona un botón en uno libre.
round = Ronda { $number }
walls-closing = ¡Los muros se cierran!
out = fuera
wins-the-round = { $name } gana la ronda
wins-the-match = ¡{ $name } gana el torneo!
round-drawn = Empate
round-abandoned = Ronda abandonada
next-round = Otra ronda
rematch = Revancha

## Online

host = Crear sala
join = Unirse a sala
host-heading = Crear una sala
same-network = Red local
about-same-network = Tus amigos de la misma red ven la sala en su lista. No se contacta a nadie de fuera.
internet = Internet
about-public-relay = Envías una invitación a un amigo. Usa un relé público de los creadores de iroh, que ve tu dirección, pero no tu partida.
about-own-relay = Envías una invitación a un amigo. Usa el relé de { $relay }, que ve tu dirección, pero no tu partida.
about-no-relay = Hace falta un relé, pero los ajustes o la línea de comandos los desactivaron.
join-heading = Unirse a sala
paste-invitation = Pegar invitación
only-watch = Solo mirar
games-nearby = Salas en esta red
no-games-nearby = Ninguna por ahora
game-of-host = Sala de { $name }
about-joining-relay = Esta invitación pasa por el relé de { $relay }, que ve tu dirección, pero no tu partida. El anfitrión también ve tu dirección.
join-through-relay = Unirse por el relé
already-in-party = Sal de esta sala antes de unirte a otra.
invitation-missing = No se encontró ninguna invitación. Una invitación empieza por { $prefix }
invitation-cut-short = La invitación está cortada. Debe terminar en un punto.
invitation-damaged = La invitación se alteró en el camino. Cópiala otra vez.
invitation-too-long = Es demasiado largo para una invitación.
online-party = Sala en línea
opening-party = Abriendo la sala
connecting = Buscando al anfitrión
waiting-to-be-let-in = Esperando a que el anfitrión te admita
reconnecting = El anfitrión no responde. Reintentando.
host-starts-match = El anfitrión inicia el torneo.
players = Jugadores
the-match = El torneo
copy-invitation = Copiar invitación
waiting-for-friends = Esperando a tus amigos. Deben elegir { $party } y luego { $join }.
no-name = Anónimo
your-name = Tu nombre
wants-to-join = quiere unirse
asks-to-join = { $name } quiere unirse.
let-in = Admitir
refuse = Rechazar
remove = Echar
the-host = anfitrión
coil-shout = ¡LAZO!
you = tú
watching = mirando
away = ausente
you-are-watching = Estás mirando.
host-stalled = El juego del anfitrión ha dejado de enviar movimientos.
stand-in = Un rival lleva tu serpiente hasta que tú la dirijas.
leave-party = Salir de la sala
leave-question = ¿Salir de la sala?
about-leaving-host = La ronda sigue en juego. Si sales, la sala se cierra para todos.
about-leaving-guest = La ronda sigue en juego. Si sales, los demás continúan.
waiting-for-host = Esperando al anfitrión
party-is-over = La sala se cerró
dropped = { $name } quedó fuera. { $reason }
reason-version = El anfitrión tiene Snake { $host } y el invitado, { $guest }. Necesitan la misma versión.
reason-uninvited = Esta sala solo admite a quien tenga su invitación.
reason-refused = El anfitrión no te admitió.
reason-removed = El anfitrión te echó de la sala.
reason-replaced = Una copia de este juego se ha unido en tu lugar.
reason-full = La sala está llena.
reason-left = Saliste de la sala.
reason-host-left = El anfitrión se fue.
reason-finished = Se jugaron todas las rondas.
reason-bad-message = No se pudo entender un mensaje.
reason-too-large = Un mensaje era muy grande.
reason-too-fast = Llegaron mensajes muy rápido.
reason-foreign-snake = Se envió una jugada para una serpiente ajena.
reason-disagreement = El tablero no coincide entre los equipos.
reason-bad-rules = Las reglas del anfitrión no son jugables: { $cause }
reason-lost = Se perdió la conexión con el anfitrión.
reason-unreachable = No hay conexión con el anfitrión. Quizá la sala se cerró o es solo para su red local.
reason-no-relay = No se llega al relé. Revisa tu conexión o crea una sala en red local.
reason-no-network = No se puede usar la red: { $cause }
replays-kept = { $cause } Tus repeticiones están en Récords.

## Battlesnake

turn = Turno { $number }
game-of = Partida { $number } de { $all }
milliseconds = { $count } ms
wins-the-game = Gana { $name }
game-abandoned = Partida anulada
game-over = Fin del juego
next-game = Siguiente
fault-late = Tarde
fault-down = Caído
fault-bad-status = Error
fault-too-large = Excesivo
fault-bad-reply = Inválido

## The built-in levels

level-01 = El patio
level-02 = La fuente
level-03 = Cuatro pilares
level-04 = Templo
level-05 = Corazoncito
level-06 = Cuatro salas
level-07 = Por los lados
level-08 = Reloj de arena
level-09 = La frontera
level-10 = Islas
level-11 = Terrazas
level-12 = Pasadizo
level-13 = Anteojos
level-14 = Mariposa
level-15 = La bóveda
level-16 = Carrusel
level-17 = Ascensor
level-18 = Molino
level-19 = Castillo
level-20 = Caracol
level-21 = Entre setos
level-22 = Cebolla
level-23 = Circuito
level-24 = Laberinto
level-25 = Mariquita
level-26 = Viejo roble
level-27 = Conejo
level-28 = Trébol mágico
level-29 = Entre cactus
level-30 = Oasis
level-31 = Espejismo
level-32 = Gran pirámide
level-33 = El gran ocho
level-34 = Don Nieves
level-35 = Los abetos
level-36 = Copo de nieve
level-37 = Faroles
level-38 = El búho
level-39 = Murciélago
level-40 = Triple luna
hint-01 = Presiona una dirección para moverte. Gira antes del muro y come la fruta.
hint-02 = Las estrellas premian dar pocos pasos, no correr. Frena si quieres.
hint-06 = Se recuerdan dos giros rápidos: anticípate para colarte por una puerta.
hint-08 = Un hueco en el muro lleva al lado opuesto.
hint-12 = Entra en un túnel y saldrás por el que tiene el mismo número.
hint-25 = Cada cinco comidas sale un bicho. Da puntos, pero cuesta pasos.
hint-26 = Aquí lo que cuenta es tu largo.
hint-27 = Sobrevive hasta que acabe el tiempo. Come para ganar estrellas.
hint-28 = Sé la última serpiente viva. Si chocan de frente, gana la más larga.
hint-29 = Esta comida huye, pero se paraliza si te acercas.
hint-30 = Los hongos quitan largo y puntos. Esquívalos.
hint-31 = La comida va en pares: come una y saldrás por la otra.
hint-32 = Cada dos comidas surge un muro nuevo.
hint-33 = Al comer dejas piel vieja. No la toques hasta que se borre.
hint-34 = Al comer, tu cabeza y tu cola se invierten.
hint-35 = Tienes sesenta segundos, y uno más por comida.
hint-37 = Tu luz se apaga y la comida la aviva. Sigue la flechita.
arena-01 = Campo abierto
arena-02 = Aro de piedra
arena-03 = Los 4 vientos
arena-04 = Paso estelar

## The Journey

journey = Viaje
locked = Bloqueado
about-locked = Supera uno de los dos niveles anteriores para abrirlo.
all-levels-open = Abrir todo el Viaje
goal-clear = Despeja el tablero
goal-foods = Come { $count }
goal-length = Crece hasta { $count }
goal-survive = { $count ->
    [one] Aguanta { $count } segundo
   *[other] Aguanta { $count } segundos
    }
goal-outlast = { $count ->
    [one] Vence a tu rival
   *[other] Vence a { $count } rivales
    }
stars-in-steps = { $count ->
    [one] ★★★ en { $count } paso
   *[other] ★★★ en { $count } pasos
    }
stars-with-foods = { $count ->
    [one] ★★★ con { $count } comida
   *[other] ★★★ con { $count } comidas
    }
star-for-win = Superado
star-within-steps = { $count ->
    [one] Hasta { $count } paso
   *[other] Hasta { $count } pasos
    }
star-for-foods = Come { $count }
star-earned = Estrella conseguida: { $name }
star-missed = Estrella no conseguida: { $name }
hud-steps = { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
    }
hud-foods = { $count ->
    [one] { $count } comida
   *[other] { $count } comidas
    }
short-of-clear = { $count ->
    [one] Queda { $count } por despejar
   *[other] Quedan { $count } por despejar
    }
short-of-foods = { $count ->
    [one] A { $count } comida de la meta
   *[other] A { $count } comidas de la meta
    }
short-of-length = A { $count } del largo pedido
short-of-survive = A { $count } s de la meta
short-of-outlast = { $count ->
    [one] Quedaba { $count } rival
   *[other] Quedaban { $count } rivales
    }
the-end = El final del camino
ending-heading = Por fin en casa
ending-story = Tras la pradera, las dunas, la escarcha y la noche, amanece sobre una serpiente larguísima.
credits-game = El código, el arte, la música y los niveles se crearon para este juego.
credits-made-with = Hecho con Rust, Bevy, egui y resvg. Tipografía Inter, de Inter Project Authors.
credits-thanks = Gracias por jugar.

## A level's details

own-levels = Mis niveles
no-levels = Aún no tienes niveles propios.
level-details = Nombre, meta y más
goal-kind-none = Llenar tablero
goal-kind-clear = Despejar
goal-kind-foods = Comer
goal-kind-length = Crecer
goal-kind-survive = Aguantar
goal-kind-outlast = Vencer
goal-amount-foods = Comidas
goal-amount-length = Largo
goal-amount-survive = Segundos
world = Mundo
world-meadow = Pradera
world-dunes = Dunas
world-frost = Escarcha
world-night = Noche
seed = Semilla
seed-none = Al azar
level-hint = Pista
level-puzzle = Puzle
level-length = Largo inicial
level-length-usual = Normal
warning-out-of-reach = La serpiente no llega al objeto marcado, así que el nivel no se puede superar.
warning-nothing-to-clear = No hay nada que despejar. Pon una criatura, un farol o comida desde Objetos.
warning-puzzle = La meta de un puzle es Despejar, Comer o Crecer, y su única variante es Lazo.
warning-too-many-creatures = Hay demasiadas criaturas. El máximo es { $count }.
warning-too-long = La serpiente no cabe en este tablero. El largo máximo es { $count }.
warning-unplayable = Meta y variantes no encajan. Vencer pide dos inicios, y hay variantes que no se mezclan.

## The daily challenge

no-points-yet = Aún sin puntos
not-played = Aún sin jugar
best-today = Tu récord de hoy: { $score }
next-daily = El próximo, en { $hours } h { $minutes } min
calendar = Medallas
medal-played = Jugado
medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro
short-of-medal = { $medal }: faltan { $count } puntos
month = { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
    } { $year }
weekday = { $day ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
    }
chat-heading = Snake diario, { $date } ({ $twists })
chat-result = { $score ->
    [one] { $score } punto · largo { $length } · { $time }
   *[other] { $score } puntos · largo { $length } · { $time }
    }

## Racing

race-it = Competir
race-ahead = { $count } delante
race-behind = { $count } detrás
race-level = Empate
race-drawn = Empate con el fantasma
race-won = Venciste al fantasma
race-lost = Gana el fantasma
race-won-steps = { $count ->
    [one] Venciste al fantasma por { $count } paso
   *[other] Venciste al fantasma por { $count } pasos
    }
race-lost-steps = { $count ->
    [one] Gana el fantasma por { $count } paso
   *[other] Gana el fantasma por { $count } pasos
    }
race-won-points = { $count ->
    [one] Venciste al fantasma por { $count } punto
   *[other] Venciste al fantasma por { $count } puntos
    }
race-lost-points = { $count ->
    [one] Gana el fantasma por { $count } punto
   *[other] Gana el fantasma por { $count } puntos
    }

## Sharing

share = Compartir
about-pasting = Un amigo abre el código pegándolo en el juego con Ctrl+V.
copy-code = Copiar código
copy-for-chat = Copiar resultado para un chat
save-file = Guardar archivo
show-file = Ver en su carpeta
paste-code = Pegar
notice-leave-to-paste = Sal primero de esta partida y luego vuelve a pegar.
notice-copied = Copiado
notice-file-is = El archivo es { $file }
notice-not-saved = No se guardó nada: no elegiste archivo o este escritorio no tiene selector.
notice-level-kept = Este nivel se añadió a Mis niveles.
code-missing = No hay un código en el portapapeles. Empiezan con SNAKE1:
code-newer = Ese código es de un Snake más reciente.
code-cut-short = Ese código está cortado. Debe terminar en un punto.
code-damaged = Ese código se alteró en el camino. Cópialo otra vez.
code-too-long = Es demasiado para un código, que admite 100 000 bytes. Mejor envía un archivo.
code-invalid = Ese código no se puede jugar: { $cause }

## The wardrobe

wardrobe = Armario
skins = Pieles
hats = Gorros
fruits = Frutas
achievements = Logros
about-wardrobe = Desbloquea más con estrellas y logros. Solo cambian tu aspecto.
achievement-count = Tienes { $count } de { $all }. Con autopiloto no cuentan.
worn = En uso
unlock-stars = { $count ->
    [one] Gana { $count } estrella en el Viaje.
   *[other] Gana { $count } estrellas en el Viaje.
    }
next-reward = Próximo: { $name }
unlocked = Conseguiste: { $name }
earned = Logro: { $name }
put-it-on = Usar
another-reward = Más
original-skin = Piel original
skin-mint = Piel menta
skin-tiger = Piel de tigre
skin-coral = Piel coral
skin-sky = Piel cielo
skin-candy = Piel dulce
skin-gold = Piel de oro
skin-lime = Piel lima
skin-ladybird = Piel de lunares
skin-ember = Piel brasa
skin-midnight = Piel nocturna
skin-ghost = Piel fantasma
skin-aurora = Piel aurora
hat-none = Sin gorro
hat-cap = Gorra
hat-straw = Sombrero
hat-beanie = Gorro de lana
hat-pirate = Gorro pirata
hat-top = Chistera
hat-flower = Flor
hat-party = Gorro festivo
hat-chef = Gorro de chef
hat-wizard = Gorro de mago
hat-crown = Corona
fruit-local = Fruta local
fruit-orange = Naranja
fruit-strawberry = Fresa
fruit-melon = Sandía
fruit-banana = Banana
fruit-grapes = Uvas
fruit-peach = Durazno

## Achievements

achievement-zigzag = Zigzag
how-zigzag = Alterna izquierda y derecha { $count } pasos seguidos.
achievement-left-only = A lo zurdo
how-left-only = Come { $count } veces sin girar a la derecha.
achievement-never-up = Cuesta abajo
how-never-up = Come { $count } veces sin ir nunca hacia arriba.
achievement-few-turns = Con regla
how-few-turns = Come { $count } veces en tus primeros 12 giros.
achievement-beeline = Al grano
how-beeline = En un tablero despejado con muros, ve a { $count } comidas seguidas por la vía más corta.
achievement-close-shave = Por un pelo
how-close-shave = Esquiva tu cuerpo en el último instante { $count } veces en una partida.
achievement-ouroboros = Uróboros
how-ouroboros = Con largo 8 o más, ve justo detrás de tu cola durante { $count } pasos.
achievement-lasso = Lazo
how-lasso = Cerca una comida con tu cuerpo por sus { $count } casillas.
achievement-four-corners = Cuatro esquinas
how-four-corners = Con largo 15 o más, visita cada esquina de un modo con muros entre dos comidas.
achievement-globetrotter = Trotamundos
how-globetrotter = Sal por los cuatro bordes entre dos comidas.
achievement-fasting = En ayunas
how-fasting = Con largo 30 o más, da { $count } pasos sin comer.
achievement-lawnmower = Cortacésped
how-lawnmower = Visita cada casilla de un modo en una sola partida.
achievement-full-house = Lleno total
how-full-house = Llena un tablero de 8×8 o más, con hasta tres comidas a la vez.
achievement-top-speed = A fondo
how-top-speed = Come { $count } veces en Clásico a toda velocidad.
achievement-rush-hour = A todo gas
how-rush-hour = Lleva Turbo a su velocidad máxima: { $count } comidas.
achievement-green-fingers = Mano verde
how-green-fingers = Cubre un tercio del Jardín.
achievement-bug-catcher = Cazabichos
how-bug-catcher = Atrapa { $count } bichos seguidos sin que escape ninguno.
achievement-vegetarian = Vegetariana
how-vegetarian = Come { $count } veces entre bichos sin tocar ninguno.
achievement-iron-stomach = Tripa de acero
how-iron-stomach = Sobrevive a { $count } hongos en una partida.
achievement-night-owl = Ave nocturna
how-night-owl = Come { $count } veces en la niebla.
achievement-photo-finish = Foto finish
how-photo-finish = Come en los dos últimos segundos de un Blitz.
achievement-cocktail = Cóctel
how-cocktail = Come { $count } veces con cuatro variantes a la vez.
achievement-tunnel-rat = Como un topo
how-tunnel-rat = Cruza { $count } túneles distintos entre dos comidas.
achievement-homemade = Casero
how-homemade = Supera un nivel tuyo o de un amigo con { $count } comidas o más.
achievement-last-of-six = Una entre seis
how-last-of-six = Gana una ronda de seis serpientes como J1.
achievement-pacifist = Panza vacía
how-pacifist = Vence a dos serpientes o más sin comer.
achievement-roadblock = Barricada
how-roadblock = Haz que { $count } serpientes choquen contigo en una ronda.
achievement-gold-day = Día dorado
how-gold-day = Gana el oro en un reto diario.
achievement-ghost-buster = Cazafantasmas
how-ghost-buster = Vence a un fantasma de 100 puntos o más.
achievement-journeys-end = Fin del Viaje
how-journeys-end = Supera el último nivel del Viaje.
achievement-giant-slayer = Matagigantes
how-giant-slayer = Vence a un jefe de expedición sin perder corazones en su etapa.
achievement-explorer = Exploradora
how-explorer = Gana una expedición.
achievement-unscathed = Ni un rasguño
how-unscathed = Gana una expedición sin perder corazones.
achievement-summit = La cima
how-summit = Gana una expedición en el rango más alto.

## Expedition

expedition = Expedición
game-expedition = Expedición, rango { $rank }
about-expedition = Diez etapas, dos jefes y tres corazones. Tras cada etapa, toma una carta: un don con su precio. Cada { $points } puntos recuperas un corazón.
set-out = Partir
difficulty = Dificultad
rank-of = Rango { $rank } de { $all }
about-easiest-rank = El más fácil. Al ganar se abre un rango más difícil.
about-rank-2 = La serpiente corre más.
about-rank-3 = Más veloz, y cada etapa pide más comida.
about-rank-4 = Más veloz y más largo, con más muros.
about-rank-5 = Como el rango 4, y los jefes atacan antes.
about-rank-6 = Como el rango 5, con solo dos corazones.
rank-locked = Se abre al ganar el rango { $rank }.
rank-opened = ¡Rango { $rank } abierto!
stage = Etapa { $stage } de { $all }
first-stage = Chocar cuesta un corazón, pero lo comido sigue contando.
cards-held = Tienes: { $gifts }. El precio: { $prices }.
hearts = Corazones: { $count }
stage-cleared = Etapa { $stage } superada
take-a-card = Elige una. Cada don tiene su precio.
price = Precio: { $name }
your-cards = Tus cartas
expedition-won = ¡Expedición completa!
boss-scorpion = El Escorpión
boss-owl = El Búho
about-scorpion = El escorpión barre hacia abajo y luego de lado. Aparta la cabeza de lo rayado.
about-owl = El búho se lanza a ti, a los bordes, a ti y al centro. Evita lo rayado.
perk-heart = Gran corazón
perk-snail = A paso lento
perk-feast = Festín
perk-diet = Dieta ligera
perk-shortcut = Atajo
perk-gates = Vía libre
perk-gardener = Jardinero
perk-gold = Fruta dorada
perk-flawless = Impecable
perk-snack = Bocadito
perk-rhythm = Ritmo
about-perk-heart = Un corazón más, y espacio para él.
about-perk-snail = La serpiente va algo más lenta.
about-perk-feast = Hay una comida más en el tablero.
about-perk-diet = Solo creces cada dos comidas.
about-perk-shortcut = Cada etapa pide cuatro comidas menos.
about-perk-gates = Cae el muro exterior y los bordes se conectan.
about-perk-gardener = Se quitan casi todos los muros interiores.
about-perk-gold = La comida vale un 50% más, y los corazones vuelven antes.
about-perk-flawless = Una etapa sin choques da 100 puntos más.
about-perk-snack = Un bicho cuenta como dos comidas para la meta.
about-perk-rhythm = Una comida en combo cuenta doble para la meta.
