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
how-to-beat-piglet = Embiste al verte. Muérdelo de lado o por detrás.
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
help-bosses = Jefes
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
preview = Prueba
so-no-record = { $name }: esta partida no cuenta para los récords.
goal-to-go = { $count ->
    [one] { $goal } (falta { $count })
   *[other] { $goal } (faltan { $count })
    }
meter-score = Puntos
meter-rival-hearts = Corazones rivales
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
crash-into-piglet = Te arrolló un jabato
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
try-phase-again = Repetir fase { $count }
first-star-only = Solo da la primera estrella
boss-health-left = Jefe: queda un { $count }%
from-the-start = Desde el inicio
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
not-cleared = Aún sin superar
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
sight-soft-spot = Muerde aquí
doing-burrowing = Bajo tierra.
doing-open-to-coil = Un lazo le hará daño.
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
will-strike = Ataca
will-get-up = Se levanta
will-snip = Da un tijeretazo
will-come-up = Asoma ahí
will-steal = Roba la comida
will-arrive = Llega ahí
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
cause-expedition-kit = las perlas, los mundos o las criaturas de la expedición faltan o exceden los límites
cause-battle-size = un tablero de Battlesnake mide de { $low } a { $high } casillas por lado, no { $size }
cause-party = las reglas de la fiesta no encajan con su nivel o su número de serpientes
cause-battle = una partida de Battlesnake tiene de { $low } a { $high } serpientes, ajustes dentro de sus límites y ninguna otra regla propia
cause-key-after-grid = las líneas `key: value` van antes de la cuadrícula
cause-no-such-key = las únicas claves son `name`, `goal`, `boss`, `length`, `pace`, `step`, `hearts`, `world`, `twists`, `seed` y `hint`
cause-key-twice = `{ $key }` aparece dos veces
cause-goal = la meta es un número entero de comidas, 1 o más, o `clear`, o algo como `length 30`, `survive 60` o `outlast easy`
cause-length = el largo es un número entero, 1 o más
cause-number-range = { $key } debe ser un número entero de { $least } a { $most }
cause-tempo = `pace` solo admite `turns`, que crea un puzle
cause-out-of-reach = la meta `clear` necesita esto, y ninguna serpiente puede alcanzarlo
cause-nothing-to-clear = la meta `clear` necesita una criatura, un farol o una comida colocada
cause-too-many-creatures = un nivel tiene como máximo { $high } criaturas
cause-puzzle-keys = un puzle tiene una sola serpiente, ni jefe ni corazones, ninguna variante salvo `coil`, y como meta `clear`, un número de comidas o un largo
cause-mirror-hearts = la variante mirror no admite corazones ni jefe
cause-seed = la semilla es un número entero, 0 o más
cause-boss = el jefe debe ser uno de estos: { $names }
cause-boss-mark = un jefe necesita la clave `boss` y una sola `B` con suelo libre a su derecha y debajo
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
thing-boss = Jefe
no-boss = No
creature-beetle = Escarabajo
creature-boar = Jabalí
creature-piglet = Jabato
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
new-match = Otro torneo
first-to = Se gana con { $wins }
one-round = Una ronda
four-worlds = 4 mundos
way-last-snake = Última viva
way-fruit-race = Frutatlón
way-together = Todos a una
about-way-last-snake = Dura más que el resto, con o sin equipo.
about-way-fruit-race = Dos minutos: gana quien tenga más fruta.
about-way-together = Vence a cuatro jefes compartiendo corazones.
tip-way-last-snake = ¿Caíste pronto? Vuelves como escarabajo, a estorbar.
tip-way-fruit-race = Rodea a otra serpiente con un lazo para robarle fruta.
tip-way-together = Quien cae se vuelve huevo. Rodéalo con un lazo para empollarlo.
teams = Equipos
teams-none = Todos contra todos
teams-two = Sol contra Luna
teams-need-starts = Exige un nivel con cuatro inicios
team-sun = Sol
team-moon = Luna
change-team = Cambiar equipo
add-rival = Añadir rival
add-ally = Añadir aliado
swap-rival = Otro
remove-rival = Despedir
hat = Gorro
strength = Dificultad
strength-easy = Fácil
strength-normal = Normal
strength-hard = Difícil
strength-expert = Experto
party-level = Nivel
seat-person = J{ $number }
rival-echo = Ídem
rival-echo-plays = se pega a quien va ganando
rival-zip = Zas
rival-zip-plays = te disputa cada fruta
rival-loopy = Rizos
rival-loopy-plays = le da mil vueltas a todo
rival-duchess = Doña Sisí
rival-duchess-plays = te cierra el paso, con clase
rival-old-moss = Don Plomo
rival-old-moss-plays = lento, y siempre en medio
rival-rattles = Maracas
rival-rattles-plays = caza cabezas, no fruta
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
your-snake = Tú: { $name }
team-mates-are-safe = Chocar con tu equipo no hace daño.
plays-for-sun = { $name } va con el Sol
plays-for-moon = { $name } va con la Luna
is-a-beetle = { $name } queda fuera y lleva un escarabajo
out-but-a-beetle = ¡{ $name }, eres un escarabajo!
how-to-be-a-beetle = Muévete, birla fruta y empuja serpientes.
beetle-caught = ¡{ $name }, cazaron tu escarabajo!
beetle-comes-back = Ya viene otro.
wins-the-round = { $name } gana la ronda
wins-the-match = ¡{ $name } gana el torneo!
winning-team-sun = El equipo Sol
winning-team-moon = El equipo Luna
round-drawn = Empate
round-abandoned = Ronda abandonada
next-round = Otra ronda
rematch = Revancha

## Awards

awards = Premios
standings = Posiciones
award-second = 2.º: { $reason }
award-giant-slayer = Matagigantes
award-giant-slayer-for = { $count ->
    [one] { $count } golpe a un jefe
   *[other] { $count } golpes a jefes
    }
award-hatcher = Mamá gallina
award-hatcher-for = { $count ->
    [one] { $count } amigo empollado
   *[other] { $count } amigos empollados
    }
award-thief = Caco
award-thief-for = { $count ->
    [one] { $count } fruta robada
   *[other] { $count } frutas robadas
    }
award-hunter = Verdugo
award-hunter-for = { $count ->
    [one] { $count } derribo
   *[other] { $count } derribos
    }
award-glutton = Zampatodo
award-glutton-for = { $count ->
    [one] { $count } fruta
   *[other] { $count } frutas
    }
award-slayer = Fiera
award-slayer-for = { $count ->
    [one] { $count } criatura
   *[other] { $count } criaturas
    }
award-pest = Mal bicho
award-pest-for = { $count ->
    [one] { $count } fruta birlada
   *[other] { $count } frutas birladas
    }
award-coiler = Abrazo de oso
award-coiler-for = { $count ->
    [one] { $count } lazo
   *[other] { $count } lazos
    }
award-daredevil = Sangre fría
award-daredevil-for = { $count ->
    [one] { $count } vez por un pelo
   *[other] { $count } veces por un pelo
    }
award-longest = Espagueti
award-longest-for = creció hasta { $count }
award-collector = Urraca
award-collector-for = { $count ->
    [one] { $count } perla
   *[other] { $count } perlas
    }
award-survivor = Hueso duro
award-survivor-for = { $count ->
    [one] aguantó { $count } segundo
   *[other] aguantó { $count } segundos
    }
award-comeback = Siete vidas
award-comeback-for = { $count ->
    [one] volvió { $count } vez
   *[other] volvió { $count } veces
    }
award-bonk = ¡Pum!
award-bonk-for = { $count ->
    [one] { $count } choque
   *[other] { $count } choques
    }
award-twister = Veleta
award-twister-for = { $count ->
    [one] { $count } giro
   *[other] { $count } giros
    }
award-explorer = Turista
award-explorer-for = { $count ->
    [one] { $count } casilla visitada
   *[other] { $count } casillas visitadas
    }
award-straight-arrow = Sin rodeos
award-straight-arrow-for = { $count ->
    [0] ni un solo giro
    [one] solo { $count } giro
   *[other] solo { $count } giros
    }
award-good-sport = Buena gente
award-good-sport-for = { $count ->
    [one] { $count } ronda jugada
   *[other] { $count } rondas jugadas
    }

## Fruit race

race-goal = ¡Junta más fruta! Rodea rivales y róbales.
race-fruit = { $count ->
    [one] { $count } fruta
   *[other] { $count } frutas
    }
race-leader = Lidera { $name }
race-neck-and-neck = Codo con codo
race-theft = ¡{ $thief } le roba a { $victim }!
race-returning = { $name } ya vuelve
race-rush = ¡Llueve fruta!
race-last-seconds = Últimos segundos
race-tie = ¡Empate! Adelántate y gana
race-time-up = ¡Tiempo!
race-charm-magnet = La fruta viene a ti
race-charm-helmet = Aguanta un choque
race-charm-lasso = Dos lados bastan para robar
race-charm-frost = Acércate y congela a un rival
race-charm-spit = Apunta a un rival

## Together

waves-then-boss = { $count ->
    [one] { $count } oleada de criaturas, y luego: ¡{ $name }!
   *[other] { $count } oleadas de criaturas, y luego: ¡{ $name }!
    }
wave-of = Oleada { $number } de { $all }
seconds-to-win = { $count ->
    [one] Queda { $count } s
   *[other] Quedan { $count } s
    }
shared-coil-shout = ¡A UNA!
an-egg = un huevo
is-an-egg = { $name } es un huevo.
how-to-hatch = Rodea el huevo: { $name } vuelve, y el corazón también. ¡Los huevos ruedan!
hatch-or-lose = ¡Sin corazones! ¡Rodea ya el huevo para que vuelva { $name }!
team-out-of-hearts = No quedan corazones
team-out-of-time = Se acabó el tiempo
team-wins-the-match = ¡Cayeron los cuatro jefes!
team-worlds-won = Mundos ganados: { $count } de { $all }
next-world = Otro mundo
try-world-again = Repetir este mundo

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
i-am-ready = Todo listo
wait-for-me = Un momento
is-ready = Listo
is-not-ready = Aún no
guests-ready = Listos: { $count } de { $all }
all-ready = Todos listos
room-for-friend = Cabe un amigo más
only-room-for = { $count ->
    [one] Solo cabe { $count } serpiente, así que el resto mira.
   *[other] Solo caben { $count } serpientes, así que el resto mira.
    }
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
level-38 = Ave nocturna
level-39 = Murciélago
level-40 = Triple luna
level-41 = Gran desfile
level-42 = No molestar
level-43 = Al trapo
level-44 = Corre, conejo
level-45 = Para regalo
level-46 = Jabalibolos
level-47 = Hora pico
level-48 = La alcoba real
level-49 = El Rey Jabalí
level-50 = Brochetas
level-51 = Dale al topo
level-52 = Quemar las naves
level-53 = La barbería
level-54 = Masa fina
level-55 = Pies en polvorosa
level-56 = Al corral
level-57 = Asaltatumbas
level-58 = De puntillas
level-59 = El Escorpión
level-60 = Congelados
level-61 = Curling
level-62 = Circunvalación
level-63 = Patinaje artístico
level-64 = Duelo en el lago
level-65 = El tobogán
level-66 = Reflejo
level-67 = De cereza en cereza
level-68 = Dos bufandas
level-69 = La Sierpe de Hielo
level-70 = Rastro de peras
level-71 = La farolera
level-72 = Cría cuervos
level-73 = Sonámbula
level-74 = Más astuta
level-75 = Peras a la fuga
level-76 = Fiesta de faroles
level-77 = Usted primero
level-78 = La puerta del Búho
level-79 = El Búho
level-80 = Dos siestas
level-81 = Dos conejos
level-82 = Como un guante
level-83 = La mitad menor
level-84 = Comida de trabajo
level-85 = Perro pastor
level-86 = Cambio de sentido
level-87 = No te sueltes
level-88 = Ojo al hueco
level-89 = La puerta de atrás
level-90 = Aquí y allá
level-91 = Sobra serpiente
level-92 = Tierra firme
level-93 = Sin retorno
level-94 = Por los pelos
level-95 = A domicilio
level-96 = El matador
level-97 = Tal para cual
level-98 = Mesa para dos
level-99 = Última ronda
level-100 = Espantapájaros
level-101 = Zorro viejo
level-102 = La vuelta al mundo
level-103 = Cena a medianoche
hint-01 = Presiona una dirección para moverte. La fruta está deliciosa. El muro no, así que gira antes.
hint-02 = Una fuente es para pasear alrededor, sin prisa. Tres giros a la derecha hacen uno a la izquierda.
hint-03 = Cuatro pilares sin techo que sostener. Su único oficio es estorbar, así que elige pronto tu carril.
hint-04 = Los peregrinos rodean estas columnas en sentido horario. El que choca se reencarna en la puerta.
hint-05 = Este corazoncito odia que lo agobien. Dales aire a sus curvas y acércate en rectas largas.
hint-06 = Estés en la sala que estés, la cena está en otra. Anticípate en las puertas: se recuerdan dos giros.
hint-07 = Sales dando un portazo por un lado y entras por el otro. Así no hay quien se vaya con dignidad.
hint-08 = Cae por el hueco de abajo y entrarás por arriba. A este reloj nunca hay que darle la vuelta.
hint-09 = Para llegar al otro lado de este muro, dale la espalda y sigue derecho.
hint-10 = Los viejos marinos se equivocaban: el borde del mundo es un atajo. Lo que te hunde es la tierra.
hint-11 = Cada terraza acaba donde empezó, y la colina también: baja lo suficiente y estarás en la cima.
hint-12 = Entra por un agujero y sal por su gemelo, con el mismo rumbo. Los gusanos no creen en los muros.
hint-13 = En la óptica olvidaron el puente. De un lente al otro solo se pasa por la pupila.
hint-14 = Los túneles se emparejan por número. Efecto mariposa: entras por un ala y sales al otro extremo.
hint-15 = La bóveda perfecta: muros gruesos y ni una puerta. A nadie se le ocurrió revisar el suelo.
hint-16 = Estas puertas te hacen dar vueltas, pero la 5 y la 6 atajan. ¿Para qué pagar el viaje entero?
hint-17 = Tres pisos, cuatro ascensores y ningún botón. Mira el número antes de subir: uno va directo.
hint-18 = Gira siempre hacia el mismo lado, como el molino. Pero tú llega a algún sitio: usa huecos y túneles.
hint-19 = Los túneles son para el servicio. Una invitada de tu talla debe entrar por la puerta grande.
hint-20 = Con razón los caracoles llegan tarde. Toma el túnel hasta el centro y desenróllate desde ahí.
hint-21 = El jardinero dibujó una esquina e hizo el resto con espejos. Piérdete en una y conocerás las cuatro.
hint-22 = Pélala puerta a puerta, o ve por el túnel directo al corazón. Sea como sea, puede haber lágrimas.
hint-23 = Pistas de una casilla, sin vuelta atrás. Eres un cable pelado: nunca toques tu otra punta.
hint-24 = Todo laberinto necesita un héroe, un monstruo y un hilo largo. Te tocan los tres papeles.
hint-25 = Cada cinco comidas sale un bicho que no cuenta para tu meta. Lo vas a perseguir igual.
hint-26 = Aquí solo cuenta el largo. El roble tardó tres siglos: rodéalo como la hiedra, y date más prisa.
hint-27 = Un conejo gana si sigue ahí cuando se acaba el tiempo. Haz como él: mordisquea y zigzaguea.
hint-28 = Sé la última serpiente viva. De frente gana la más larga, así que la suerte entra por la boca.
hint-29 = Esta comida huye, pero se paraliza si te acercas. Llévala a los cariñosos brazos de un cactus.
hint-30 = Un hongo te quita tres tramos. Unos lo llaman veneno; otros, dieta.
hint-31 = La comida va en pares, y una es un espejismo. Muerde cualquiera y resultará que estabas en la otra.
hint-32 = Cada dos comidas surge un muro: así nacen las pirámides. Los holgazanes van por el camino de fuera.
hint-33 = Al comer dejas piel vieja, dura hasta que se borra. Patina por el otro aro mientras tu pasado se derrite.
hint-34 = Al comer, tu cabeza y tu cola se invierten. Mira de dónde vienes, porque es adonde vas.
hint-35 = Sesenta segundos, y uno más por comida. El bosque es precioso: toma los túneles y piérdetelo.
hint-36 = No hay dos copos iguales, pero tus dos rivales sí lo son: puro estómago. Ayuna y durarás más.
hint-37 = Tu luz se apaga si no la alimentas. Sigue la flecha y ojo con los faroles: nadie los encendió.
hint-38 = La cena huye entre los hongos. Para cortarle el paso, entra por un ojo y sal por el otro.
hint-39 = Comer deja piel vieja y muros nuevos. Haz como el murciélago: no limpies nada y vete por el túnel.
hint-40 = Tres lunas, y tres rivales que miran por dónde van. Crúzate por delante y llámalo eclipse.
hint-41 = Cuerno delante, almuerzo detrás. Cómete el desfile desde el final; la calle da la vuelta.
hint-42 = ¿Pincha si lo muerdes? Rodéalo por completo: eso es un lazo. Dentro de un lazo, las manzanas maduran.
hint-43 = Cruza la franja roja del jabalí y que choque con tu cuerpo. Mientras ve las estrellas, muérdelo o rodéalo.
hint-44 = Los conejos se paralizan en los rincones. Muérdelos o rodéalos ahí, cómete sus manzanas y ojo con el seto.
hint-45 = Ponle un lazo a cada erizo con sus cuatro manzanas, y madurarán. Si picas antes, se escapa.
hint-46 = ¡Muy corta para bloquear! Que los jabalíes choquen con el seto o entre sí. Muérdelos y recoge las manzanas.
hint-47 = Crece hasta 24 en el peor cruce de la pradera. Esquiva a los escarabajos o muérdelos por detrás.
hint-48 = Un lazo a todos los dormilones los vence y aturde al jabalí de dentro. Luego muerde o rodea a cada jabalí.
hint-49 = Su Majestad es muy cabezota. Deja que se estrelle contra algo y luego muérdele la cola.
hint-50 = Un túnel conserva tu rumbo. Entra siguiendo una fila de comida y saldrás por la siguiente.
hint-51 = No pises la marca roja hasta que asome el topo. Entonces muérdelo o rodéalo.
hint-52 = La arena movediza se hunde tras tu cola y pronto se rellena. Planea un circuito, o da vueltas y espera.
hint-53 = Los cangrejos cortan colas. Muérdelos por detrás o rodéalos, y come toda la fruta para que te crezca.
hint-54 = Todo el suelo se hunde a tu paso y tarda en rellenarse. Déjate un camino hasta la próxima fruta.
hint-55 = Aquí no hace falta pelear. El festín está al final, y los jabalíes solo aciertan donde estabas.
hint-56 = Lleva el rebaño a un callejón sin salida y tapa la entrada al pasar. Con los muros, eso forma un lazo.
hint-57 = La arena movediza cierra cada cámara tras de ti. Rodea la fruta para que madure, come y sal por el túnel.
hint-58 = Cada comida entierra una mina. Si te acercas, chisporrotea: saca la cabeza de lo rojo. La cola no sufre.
hint-59 = Sabe adónde vas. Ve a otra parte, y muerde el aguijón mientras siga clavado.
hint-60 = En el hielo nadie gira. Apunta a una fila de fruta desde la orilla y disfruta del viaje.
hint-61 = Un jabalí no frena en el hielo. Crúzate en su camino, muérdelo o rodéalo cuando choque y cómete las cerezas.
hint-62 = Estos carriles no tienen fin: el jabalí que falla vuelve a pasar. Mira a ambos lados.
hint-63 = Rodea a los erizos mientras pasean. Tus giros esperan a la nieve, así que traza figuras amplias.
hint-64 = Tu rival tampoco puede girar en el hielo. Que te encuentre atravesada al llegar a la orilla.
hint-65 = Anticípate: en el hielo, tu giro espera a la curva. Rodea las cerezas para que maduren y cómetelas todas.
hint-66 = Tu reflejo te imita al revés, y tampoco debe chocar. Que vaya él por la fruta lejana.
hint-67 = Solo puedes girar en la nieve, donde crece una cereza. Anticípate, y el giro esperará hasta allí.
hint-68 = Las dos serpientes se estiran hasta medir cien. Cerca la mitad más grande y deja a tu rival sin sitio.
hint-69 = Es más larga que tú, y presume de ello. Cuando se canse, acórtala por detrás.
hint-70 = Ves gracias a lo que comes. Sigue las peras hasta el festín y nunca vuelvas por una.
hint-71 = Rodea un farol para encenderlo, o varios a la vez. Cada uno te alumbra el camino al siguiente.
hint-72 = Los cuervos vienen por las peras. Muérdelos mientras picotean y salva lo que puedas.
hint-73 = Esta noche un golpe solo te detiene, así que ve con calma. Cómetelo todo y no te encierres.
hint-74 = Rodea a un zorro para aturdirlo y muérdelo. Quítales las peras a los zorros y enciende los dos faroles.
hint-75 = Esta noche huyen hasta las peras. Rodéalas antes de comerlas: maduras valen el doble.
hint-76 = Cómete las peras para crecer, y luego enciende cada grupo de faroles con un solo lazo amplio.
hint-77 = Los zorros van tras la cabeza más cercana. Que se ocupen tus rivales; luego ocúpate tú de ellos.
hint-78 = Los cuervos roban las peras que te dan luz. Véncelos a ellos y al zorro, y rodea todos los faroles.
hint-79 = Esos ojos se hicieron para la oscuridad. Enciende tres faroles y muerde lo que caiga del cielo.
hint-80 = Nada se mueve hasta que tú lo hagas. Encierra a cada dormilón: el seto hará la mitad del trabajo.
hint-81 = Quien dos conejos persigue, ninguno consigue. Parte el jardín con una línea: el lado menor pierde.
hint-82 = Este jardín te queda justo, si encuentras dónde dar la vuelta. Almorzar no te lo pondrá más fácil.
hint-83 = Cuatro dormilones, y no hay sitio para arroparlos uno a uno. Piensa en grande.
hint-84 = Tu cola espera con educación mientras tragas. Dale algo que sujetar.
hint-85 = Un buen perro pastor nunca se come el rebaño. Solo le sugiere dónde estaría más a gusto.
hint-86 = Esta sala es muy estrecha para cambiar de idea. ¿Ya miraste bajo tierra?
hint-87 = La arena solo se hunde cuando la dejas. ¿Y quién dice que tengas que dejarla?
hint-88 = Ese jabalí nunca se para donde quieres. Si tan solo hubiera algo en el lugar justo…
hint-89 = Un cangrejo arrinconado es todo pinzas. Déjalo creer que el cazador es él.
hint-90 = Te quedas corta para la tarea, y no puedes estar en dos sitios a la vez. O eso creías.
hint-91 = Eres demasiada serpiente para esta sala, y el vecino tiene fama de cortante.
hint-92 = Tres comidas, y un río en el que no puedes girar. Mira la otra orilla antes de lanzarte.
hint-93 = Nadie ha vuelto jamás de ese estanque. Una lástima, con lo bien situado que está.
hint-94 = Dos duermen en la misma orilla. Cuenta las casillas: una sola decide quién queda dentro.
hint-95 = No puedes ir a buscar al jabalí, así que pídelo. Ten listo algo blando para recibirlo.
hint-96 = Déjate ver, y luego quítate. Los abetos encajan los golpes mejor que tú.
hint-97 = Dos jabalíes a los que nadie ha presentado. Puede que uno necesite un empujoncito.
hint-98 = Dos despensas, y ninguna tiene salida. Y por si fuera poco, tienes visita.
hint-99 = Los topos no estarán levantados mucho rato. Aun así, no conviene cenar temprano.
hint-100 = La fruta es para el final, pero tienes hambre ya. Un cuervo nunca se posa junto a tu cabeza.
hint-101 = A un zorro hay que insistirle mucho, y este bosque tiene pocos sitios para una charla larga.
hint-102 = Uno de estos faroles pide un lazo que no cabe en el bosque. Pero el mundo es un pañuelo.
hint-103 = Te falta un bocado para rodear ese farol, y aquí no hay comida. ¿O sí?
arena-01 = Campo abierto
arena-02 = Aro de piedra
arena-03 = Los 4 vientos
arena-04 = Paso estelar

## The Journey

journey = Viaje
locked = Bloqueado
about-locked = Supera uno de los dos niveles anteriores para abrirlo.
locked-until = Supera “{ $name }” para abrirlo.
map-world = Mundo
path-main = Camino real
path-puzzles = Senda de puzles
path-old-road = Ruta vieja
about-old-road = Snake clásico, sin criaturas.
fork-up = Arriba: { $name }
fork-down = Abajo: { $name }
new-path = ¡Nuevo!
stars-to-go = { $count ->
    [one] Falta una estrella
   *[other] Faltan { $count } estrellas
    }
charms-to-open = Gana perlas nuevas para la Expedición:
charms-opened = Ya en la Expedición:
world-finished = { $name }: ¡superado!
all-levels-open = Abrir todo el Viaje
goal-boss = Vence al jefe: { $name }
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
star-for-win = Superado
feat-win = Supera el nivel
feat-solve = Resuélvelo
feat-least-steps = Da { $count } pasos o más
feat-most-steps = Gana en { $count } pasos
feat-least-moves = Haz { $count } jugadas o más
feat-most-moves = { $count ->
    [one] Gana en una jugada
   *[other] Gana en { $count } jugadas
    }
feat-least-turns = { $count ->
    [one] Haz un giro
   *[other] Gira { $count } veces
    }
feat-most-turns = { $count ->
    [0] No gires
    [one] Gira solo una vez
   *[other] Máximo { $count } giros
    }
feat-least-left-turns = { $count ->
    [one] Haz que gire a su izquierda
   *[other] { $count } giros a la izquierda de la serpiente
    }
feat-most-left-turns = { $count ->
    [0] No gires a la izquierda de la serpiente
    [one] Máximo un giro a la izquierda de la serpiente
   *[other] Máximo { $count } giros a la izquierda de la serpiente
    }
feat-least-right-turns = { $count ->
    [one] Haz que gire a su derecha
   *[other] { $count } giros a la derecha de la serpiente
    }
feat-most-right-turns = { $count ->
    [0] No gires a la derecha de la serpiente
    [one] Máximo un giro a la derecha de la serpiente
   *[other] Máximo { $count } giros a la derecha de la serpiente
    }
feat-least-meals = { $count ->
    [one] Come una fruta
   *[other] Come { $count } frutas
    }
feat-most-meals = { $count ->
    [0] No comas nada
    [one] Máximo una fruta
   *[other] Máximo { $count } frutas
    }
feat-least-ripe-meals = { $count ->
    [one] Rodea una fruta y cómetela
   *[other] Rodea { $count } frutas y cómetelas
    }
feat-most-ripe-meals = { $count ->
    [0] No comas fruta que hayas rodeado
    [one] Come máximo una fruta rodeada
   *[other] Come máximo { $count } frutas rodeadas
    }
feat-least-length = Acaba con largo { $count } o más
feat-most-length = Acaba con largo { $count } o menos
feat-least-coils = { $count ->
    [one] Rodea algo
   *[other] Rodea algo { $count } veces
    }
feat-most-coils = { $count ->
    [0] No rodees nada
    [one] Máximo un lazo
   *[other] Máximo { $count } lazos
    }
feat-least-best-coil = { $count ->
    [one] Rodea algo
    [2] Dos en un lazo
    [3] Tres en un lazo
   *[other] { $count } en un lazo
    }
feat-most-best-coil = { $count ->
    [0] No rodees nada
    [one] Solo uno por lazo
   *[other] Máximo { $count } por lazo
    }
feat-least-bitten = { $count ->
    [one] Vence a una a mordiscos
   *[other] Vence a { $count } a mordiscos
    }
feat-most-bitten = { $count ->
    [0] Ninguna a mordiscos
    [one] Muerde máximo a una
   *[other] Muerde máximo a { $count }
    }
feat-least-squeezed = { $count ->
    [one] Vence a una con un lazo
   *[other] Vence a { $count } con lazos
    }
feat-most-squeezed = { $count ->
    [0] No venzas con lazos
    [one] Vence máximo a una con lazos
   *[other] Vence máximo a { $count } con lazos
    }
feat-least-best-streak = { $count ->
    [one] Vence a 1 criatura
   *[other] Vence a { $count } en racha rápida
    }
feat-most-best-streak = { $count ->
    [0] No venzas a ninguna
    [one] Nunca dos en racha rápida
   *[other] Vence máximo a { $count } en racha rápida
    }
feat-least-charges = { $count ->
    [one] Haz que embistan
   *[other] Causa { $count } embestidas
    }
feat-most-charges = { $count ->
    [0] Que nadie embista
    [one] Máximo una embestida
   *[other] Máximo { $count } embestidas
    }
feat-least-blocks = { $count ->
    [one] Haz un bloqueo
   *[other] Haz { $count } bloqueos
    }
feat-most-blocks = { $count ->
    [0] No bloquees nunca
    [one] Máximo un bloqueo
   *[other] Máximo { $count } bloqueos
    }
feat-least-snips = { $count ->
    [one] Sufre un corte
   *[other] Sufre { $count } cortes
    }
feat-most-snips = { $count ->
    [0] Que no te corten
    [one] Máximo un corte
   *[other] Máximo { $count } cortes
    }
feat-least-thefts = { $count ->
    [one] Deja que roben una fruta
   *[other] Deja que roben { $count } frutas
    }
feat-most-thefts = { $count ->
    [0] Que no roben fruta
    [one] Máximo una fruta robada
   *[other] Máximo { $count } frutas robadas
    }
feat-least-ice = { $count ->
    [one] Patina en el hielo
   *[other] Patina { $count } pasos en hielo
    }
feat-most-ice = { $count ->
    [0] No toques el hielo
    [one] Máximo un paso en hielo
   *[other] Máximo { $count } pasos en hielo
    }
feat-least-quicksand = { $count ->
    [one] Pisa arena movediza
   *[other] Da { $count } pasos en arena movediza
    }
feat-most-quicksand = { $count ->
    [0] No pises arena movediza
    [one] Máx. un paso en arena movediza
   *[other] Máx. { $count } pasos en arena movediza
    }
feat-least-tunnels = { $count ->
    [one] Cruza un túnel
   *[other] { $count } viajes por túnel
    }
feat-most-tunnels = { $count ->
    [0] No uses túneles
    [one] Máximo un viaje por túnel
   *[other] Máximo { $count } viajes por túnel
    }
feat-least-rivals-stopped = { $count ->
    [one] Frena a un rival
   *[other] Frena a { $count } rivales
    }
feat-most-rivals-stopped = { $count ->
    [0] No frenes a rivales
    [one] Frena máximo a un rival
   *[other] Frena máximo a { $count } rivales
    }
feat-least-hearts-lost = { $count ->
    [one] Pierde un corazón y gana
   *[other] Pierde { $count } corazones y gana
    }
feat-most-hearts-lost = { $count ->
    [0] Corazón intacto
    [one] Pierde máximo un corazón
   *[other] Pierde máximo { $count } corazones
    }
star-earned = Estrella conseguida: { $name }
star-to-earn = Estrella por ganar: { $name }
star-earned-before = Ya conseguida
feat-met = Hecho: { $name }
feat-lost = Esta vez no: { $name }
feat-short = { $count } de { $all }
feat-over = { $count } de más
feat-needs-whole-level = Solo desde el inicio
star-missed = Estrella no conseguida: { $name }
hud-steps = { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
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
chat-game = Snake: { $name }
chat-win = Victoria en { $steps }
chat-length = { $result } · largo { $length }
chat-dare = ¿Lo superas?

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
friend-race-drawn = Empate con { $name }
friend-race-won = Venciste a { $name }
friend-race-lost = { $name } gana
friend-race-won-steps = { $count ->
    [one] Venciste a { $name } por { $count } paso
   *[other] Venciste a { $name } por { $count } pasos
    }
friend-race-lost-steps = { $count ->
    [one] { $name } gana por { $count } paso
   *[other] { $name } gana por { $count } pasos
    }
friend-race-won-moves = { $count ->
    [one] Venciste a { $name } por { $count } jugada
   *[other] Venciste a { $name } por { $count } jugadas
    }
friend-race-lost-moves = { $count ->
    [one] { $name } gana por { $count } jugada
   *[other] { $name } gana por { $count } jugadas
    }
friend-race-won-points = { $count ->
    [one] Venciste a { $name } por { $count } punto
   *[other] Venciste a { $name } por { $count } puntos
    }
friend-race-lost-points = { $count ->
    [one] { $name } gana por { $count } punto
   *[other] { $name } gana por { $count } puntos
    }
friend-race-unfinished = Termina para vencer a { $name }
challenge-won = ¡Ganaste!
send-it-back = Devolver reto
send-back = Responder
to-beat = Supera a { $name }: { $result }

## Challenges

friends = Amigos
a-friend = Un amigo
your-friend = tu amigo
you-in-table = Tú
home-made-level = { $name } (casero)
challenges-you = ¡{ $name } te reta!
your-own-run = Tu partida
false-challenge = Esto no cuadra
had-assists = con asistencias
your-best = Tu récord: { $result }
no-best-yet = Aún no lo has jugado
beat-it = Superar
opens-on = Se abre el { $date }
bring-back = Recuperar
challenge-checking = Comprobando la partida
challenge-false-result = El juego repitió estas jugadas, y no dan el resultado declarado. No se guardó nada.
challenge-false-daily = Esta partida dice ser un reto diario, pero no se jugó en el tablero de ese día. No se guardó nada.
challenge-kept = Comprobada y guardada en tu tabla de amigos
challenge-removed = Quitada de tu tabla de amigos
challenge-own = Envía el código a un amigo o compite contra ti
challenge-helped = No se guarda: ayudó el autopiloto
challenge-part-of-fight = No se guarda: es solo parte de la lucha
challenge-other-rules = No se guarda: se jugó con otras reglas
challenge-too-early = No se guarda: aún no es ese día en ningún país
challenge-outdone = Comprobada. La tabla conserva su mejor marca
challenge-table-full = No se guarda: diez amigos la igualan o superan
about-race = Compite con su fantasma en el mismo tablero.
about-race-from-editor = Cierra antes el editor. Las tablas de amigos están en Récords.
about-expedition-race = Compites con su fantasma usando las perlas que ya abriste.
about-secret-daily = Cuenta como tu reto diario. Su fantasma no se ve en tu primer intento.
about-secret-puzzle = Sus jugadas no se ven hasta que lo resuelvas.
about-past-daily = Ese día ya pasó. Puedes competir en su tablero, pero sin medalla.
about-coming-daily = Aquí aún no empieza ese día, así que su tablero es secreto.
about-preview = Aún no lo has abierto. Puedes probarlo, pero sin récord.
about-watch-only = Es una expedición de las antiguas, y no se puede competir en ella.

## Sharing

share = Compartir
about-pasting = Un amigo abre el código pegándolo en el juego con Ctrl+V.
about-signed-code = El código solo lleva esta partida, tu nombre y tu atuendo. Tu amigo lo pega en el juego con Ctrl+V.
copy-code = Copiar código
code-is-challenge = Tu amigo lo necesita para aceptar el reto
words-only = Sin código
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
achievements-earned = Tienes { $count } de { $all }
achievement-count = Tienes { $count } de { $all }. Con autopiloto no cuentan.
worn = En uso
unlock-stars = { $count ->
    [one] Gana { $count } estrella en el Viaje.
   *[other] Gana { $count } estrellas en el Viaje.
    }
next-reward = Próximo: { $name }
try-for = A tu alcance: { $name }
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

achievement-first-bite = Hincar el diente
how-first-bite = Muerde a una criatura por un lado desprotegido.
achievement-first-block = ¡Alto ahí!
how-first-block = Detén una embestida con tu cuerpo.
achievement-first-coil = Cerrar el círculo
how-first-coil = Cierra un lazo en torno a algo con tu cuerpo.
achievement-double-coil = Dos por uno
how-double-coil = Estruja a { $count } criaturas en un solo lazo.
achievement-big-squeeze = Abrazo de grupo
how-big-squeeze = Atrapa { $count } cosas en un solo lazo.
achievement-hat-trick = Triplete
how-hat-trick = Vence a { $count } criaturas en racha.
achievement-big-bite = Buen diente
how-big-bite = Vence a { $count } criaturas a mordiscos en una partida.
achievement-brick-wall = Muralla
how-brick-wall = Detén { $count } embestidas con tu cuerpo en una partida.
achievement-ripe-fruit = En su punto
how-ripe-fruit = Madura frutas con un lazo y cómete { $count } en una partida.
achievement-skater = Patinadora
how-skater = Patina { $count } pasos en hielo en una partida.
achievement-lamplighter = Farolera
how-lamplighter = Enciende { $count } faroles en una partida.
achievement-first-puzzle = ¡Ajá!
how-first-puzzle = Resuelve un puzle del Viaje.
achievement-puzzler = Cerebrito
how-puzzler = Resuelve los { $count } puzles del Viaje.
achievement-three-stars = Pleno
how-three-stars = Gana las tres estrellas de un nivel.
achievement-star-gazer = Astrónoma
how-star-gazer = Gana las { $count } estrellas del camino real de un mundo.
achievement-boar-king = Destronado
how-boar-king = Vence al Rey Jabalí, al final de la pradera.
achievement-scorpion = Sin aguijón
how-scorpion = Vence al Escorpión, al final de las dunas.
achievement-ice-serpent = Rompehielos
how-ice-serpent = Vence a la Sierpe de Hielo, al final de la escarcha.
achievement-owl = Buenas noches
how-owl = Vence al Búho, al final de la noche.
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
game-card-expedition = Expedición con cartas, rango { $rank }
about-charm-expedition = Ábrete paso por cuatro mundos. Tras cada lucha, toma una perla mágica que actúa sola. Conservas tu largo, tus corazones y tus perlas.
set-out = Partir
difficulty = Dificultad
rank-of = Rango { $rank } de { $all }
about-easiest-rank = El más fácil. Al ganar se abre un rango más difícil.
about-hardship-2 = Las criaturas aguantan más.
about-hardship-3 = Criaturas más duras y serpiente más veloz.
about-hardship-4 = Como el rango 3, con oleadas mayores.
about-hardship-5 = Como el rango 4, con precios más altos y menos descanso.
about-hardship-6 = Como el rango 5, con un corazón menos.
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
boss-boar-king = El Rey Jabalí
boss-ice-serpent = La Sierpe de Hielo
health-of-boss = Vida del jefe: { $count }%
not-here = ¡Ahí no!
phase-and-advice = Fase { $number }: { $advice }
advice-boar-king-1 = Deja que choque. ¡Muérdele la cola!
advice-boar-king-2 = Ojo con rocas y jabatos. ¡Muérdele la cola!
advice-boar-king-3 = Ya solo tu cuerpo lo frena. ¡Rodéalo!
advice-scorpion-1 = Esquiva. ¡Muerde el aguijón cuando se clave!
advice-scorpion-2 = Aleja el cuerpo de sus pinzas. ¡Muerde el aguijón!
advice-scorpion-3 = ¡Excava! Cuando pare el montículo, ¡rodéalo!
advice-ice-serpent-1 = Aléjate hasta que se canse. ¡Muérdele la cola!
advice-ice-serpent-2 = En su hielo no giras. ¡Muérdele la cola!
advice-ice-serpent-3 = Sal de sus anillos. ¡Muérdele la cola!
advice-owl-1 = Rodea tres faroles. ¡Muérdelo cuando caiga!
advice-owl-2 = Apaga los faroles. ¡Enciende tres, rápido!
advice-owl-3 = La luz ya no sirve. ¡Rodéalo cuando se pose!
advice-bite = Esquiva hasta que se exponga. ¡Muerde el punto rosa!
advice-coil = Esquiva hasta que se exponga. ¡Rodéalo!
advice-either = Esquiva hasta que se exponga. ¡Muérdelo o rodéalo!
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

## An expedition's stage

stage-name = { $world } { $number }: { $kind }
beat-waves = { $count ->
    [one] Vence { $count } oleada de criaturas.
   *[other] Vence { $count } oleadas de criaturas.
    }
beat-hard-waves = { $count ->
    [one] Vence { $count } oleada de criaturas más duras.
   *[other] Vence { $count } oleadas de criaturas más duras.
    }
beat-the-boss = Vence al jefe. Las perlas solo lo dañan si está expuesto.
first-fight = Muérdelas de lado o por detrás, o rodéalas con un lazo.
stage-twist = { $name }: { $about }
waves-left = Oleadas por venir: { $count }
last-wave = Oleada final
wave-comes = ¡Oleada { $count }!
last-wave-comes = ¡Oleada final!
fight-won = ¡Victoria!
hud-bead = { $name }, nivel { $level }

## The camp

stop-fight = Lucha
stop-hard = Lucha dura
stop-odd = Lugar raro
stop-shop = Bazar
stop-rest = Fonda
stop-boss = Jefe
about-stop-fight = Vence a las criaturas y elige una perla.
about-stop-hard = Criaturas más duras, más monedas y perlas más raras.
about-stop-odd = Lucha con variante por un premio mejor.
about-stop-shop = Gasta monedas en perlas, niveles y corazones.
about-stop-rest = Cúrate, o pierde algo de largo.
about-stop-boss = Gana y deja este mundo con monedas y corazones.
place-on-route = { $world }, parada { $stop } de { $all }
coins = Monedas: { $count }
camp-fork = Elige tu camino
camp-charms = Elige una perla
camp-swap = Renuncia a una
camp-keep-all = Conservar todas
camp-reroll = Barajar
camp-pass = Pasar
camp-pays = Monedas que recibes: { $count }
camp-price = Precio en monedas: { $count }
camp-take = Tomar
camp-go = Ir
camp-buy = Comprar
camp-too-dear = Faltan monedas
camp-exchange = Ceder
camp-choose-one = Elige una carta
camp-give-up = Ceder { $name }
camp-raise = Mejorar { $name }
camp-leads-to = Lleva a: { $name }
camp-cheapest = { $count ->
    [one] Desde { $count } moneda
   *[other] Desde { $count } monedas
    }
about-shop-too-dear = Aquí no te alcanza para nada. Lo más barato cuesta { $count }.
camp-needs-swap = Exige ceder una
camp-length = Largo { $name }
camp-goes = Se va
camp-upgrade = Mejorar
about-camp-upgrade = Elige una perla de tu serpiente y hazla más fuerte.
camp-polish = Pulir perlas
about-camp-polish = Todo el daño sube un { $count }% el resto de la partida.
camp-sold-out = Agotado
about-camp-sold-out = No quedan perlas a la venta.
camp-mend = Curar
about-camp-mend = { $count ->
    [one] Recupera un corazón.
   *[other] Recupera { $count } corazones.
    }
camp-new-heart = Corazón extra
about-camp-new-heart = No te falta ninguno, así que te crece otro.
camp-slim = Mudar
about-camp-slim = Pierde { $count } de largo. Giras con más soltura, pero tus lazos son menores.
camp-leave = Seguir
about-camp-leave = No podrías estar mejor.
camp-odd = ¿Te atreves?
camp-prize = { $count ->
    [one] Gana una perla
   *[other] Gana { $count } perlas
    }
camp-decline = Luchar sin variante
about-camp-decline = Una lucha normal, con el premio normal.

## Starting snakes

snake-after-this-run = Podrás elegir esta serpiente al acabar tu partida guardada.
new-snake = Nueva serpiente: { $name }
snake-garden = Culebra
about-snake-garden = Buena en todo, con { $hearts } corazones.
snake-viper = Víbora
about-snake-viper = Veloz y corta, con mordisco profundo y { $hearts } corazones. Parte con Dardo.
snake-rattler = Cascabel
about-snake-rattler = Su cascabel aturde lo que ronda su cola. Parte con Púas.
snake-python = Pitón
about-snake-python = Lenta y larga, con un lazo fuerte. Crece rápido y parte con Onda sísmica.
snake-hognose = Hocicuda
about-snake-hognose = Solo { $hearts } corazones, pero { $every } comidas le devuelven uno. Parte con Trueno.

## Charms

charms = Perlas
new-charm = Nueva perla: { $name }
for-expedition = En la Expedición
to-open-it = Bloqueada. { $name }
open-by-fights = { $count ->
    [one] Gana { $count } lucha en expediciones (llevas { $done }).
   *[other] Gana { $count } luchas en expediciones (llevas { $done }).
    }
open-by-bosses = { $count ->
    [one] Vence a un jefe en una expedición.
   *[other] Vence a { $count } jefes en expediciones (llevas { $done }).
    }
open-by-kills = { $count ->
    [one] Vence a { $count } criatura en expediciones (llevas { $done }).
   *[other] Vence a { $count } criaturas en expediciones (llevas { $done }).
    }
open-by-bites = { $count ->
    [one] Muerde { $count } vez en expediciones (llevas { $done }).
   *[other] Muerde { $count } veces en expediciones (llevas { $done }).
    }
open-by-squeezes = { $count ->
    [one] Rodea a { $count } criatura en expediciones (llevas { $done }).
   *[other] Rodea a { $count } criaturas en expediciones (llevas { $done }).
    }
open-by-meals = { $count ->
    [one] Come { $count } vez en expediciones (llevas { $done }).
   *[other] Come { $count } veces en expediciones (llevas { $done }).
    }
open-by-journey = O vence a este jefe del Viaje: { $name }.
charm-is-new = Nueva
charm-brings-bonus = ¡Bonus!
charm-level = Nivel { $name }
bonus-to-come = Con { $count }: { $bonus }
deeds = Qué hicieron tus perlas
deeds-damage = Daño
deeds-kills = Bajas
deeds-of-bonus = { $family }: bono de { $count }
deeds-of-bites = Mordiscos
deeds-of-coils = Lazos
grew-stronger = Tu fuerza se multiplicó por { $count }
did-nothing = No entró en juego
did-poison = { $count ->
    [one] Envenenó { $count } vez
   *[other] Envenenó { $count } veces
    }
did-chill = { $count ->
    [one] Frenó a { $count } criatura
   *[other] Frenó a { $count } criaturas
    }
did-daze = { $count ->
    [one] Aturdió a { $count } criatura
   *[other] Aturdió a { $count } criaturas
    }
did-crack = { $count ->
    [one] Rompió { $count } coraza
   *[other] Rompió { $count } corazas
    }
did-pull = { $count ->
    [one] Atrajo a { $count } criatura
   *[other] Atrajo a { $count } criaturas
    }
did-bolt = { $count ->
    [one] Disparó { $count } vez
   *[other] Disparó { $count } veces
    }
did-thorns = { $count ->
    [one] Dejó { $count } espina
   *[other] Dejó { $count } espinas
    }
did-embers = { $count ->
    [one] Dejó { $count } brasa
   *[other] Dejó { $count } brasas
    }
did-skin = { $count ->
    [one] Soltó { $count } piel
   *[other] Soltó { $count } pieles
    }
did-sprout = { $count ->
    [one] Plantó { $count } semilla
   *[other] Plantó { $count } semillas
    }
did-food = { $count ->
    [one] Dio { $count } fruta
   *[other] Dio { $count } frutas
    }
did-attract = { $count ->
    [one] Atrajo fruta { $count } vez
   *[other] Atrajo fruta { $count } veces
    }
did-coins = { $count ->
    [one] Dio { $count } moneda
   *[other] Dio { $count } monedas
    }
did-heal = { $count ->
    [one] Curó { $count } corazón
   *[other] Curó { $count } corazones
    }
did-guard = { $count ->
    [one] Dio { $count } casco
   *[other] Dio { $count } cascos
    }
did-rage = { $count ->
    [one] Se desató { $count } vez
   *[other] Se desató { $count } veces
    }
did-fire-all = { $count ->
    [one] Activó { $count } perla
   *[other] Activó { $count } perlas
    }
about-family-fang = juega con la cabeza
about-family-scale = juega con el cuerpo
about-family-coil = juega con los lazos
about-family-feast = juega con la comida
rarity-common = Común
rarity-rare = Rara
rarity-epic = Épica
family-fang = Colmillo
about-fang-2 = Mordiscos: +{ $bite } de daño.
about-fang-4 = Una baja activa tus perlas.
family-scale = Escama
about-scale-2 = Lo que toca tu cuerpo sufre { $damage } de daño.
about-scale-4 = Un bloqueo hace { $damage } de daño alrededor.
family-coil = Lazo
about-coil-2 = Lazos: +{ $squeeze } de daño.
about-coil-4 = Un lazo golpea dos veces.
family-feast = Festín
about-feast-2 = Hay más comida.
about-feast-4 = Una comida de cada { $every } es dorada y barre a las criaturas pequeñas.
charm-spit = Dardo
effect-of-spit = Escupe a lo que hay delante: { $damage } de daño. Cuenta como mordisco.
charm-cracker = Abrelatas
effect-of-cracker = Rompe la coraza que tienes delante. Morder rompe todas a { $reach } casillas: { $damage } de daño.
charm-sabre = Sable
effect-of-sabre = Morder hace +{ $bite } de daño, y { $damage } a todo lo que esté cerca.
charm-frenzy = Frenesí
effect-of-frenzy = Cada baja en racha rápida suma un { $amount }% a todo el daño.
charm-venom = Toxina
effect-of-venom = Morder envenena: { $amount } de daño por dosis. El veneno se contagia.
charm-glare = Mirada
effect-of-glare = Cada { $every } pasos, aturde lo que hay delante: { $damage } de daño.
charm-leech = Tábano
effect-of-leech = Cada { $every } bajas recuperas un corazón.
charm-spines = Púas
effect-of-spines = Lo que toca tu cuerpo sufre { $damage } de daño.
charm-helmet = Casco
effect-of-helmet = { $every ->
    [1] Cada lucha trae un casco, que aguanta un choque.
   *[other] Una lucha de cada { $every } trae un casco, que aguanta un choque.
    }
charm-quills = Agujas
effect-of-quills = Tu cuerpo lanza hasta { $amount } agujas a los lados: { $damage } de daño cada una.
charm-moult = Muda
effect-of-moult = Cada { $every } pasos sueltas una piel que estalla: { $damage } de daño.
charm-frost = Helada
effect-of-frost = Las criaturas junto a tu cuerpo van más lentas y sufren +{ $amount } de daño por golpe. Los jefes, no.
charm-whip = Fusta
effect-of-whip = Tu cola azota lo que tiene cerca: { $damage } de daño. También activa Púas.
charm-bulwark = Baluarte
effect-of-bulwark = No pueden cortarte. Tu cuerpo aturde lo que bloquea: { $damage } de daño.
charm-lasso = Reata
effect-of-lasso = Los lazos abarcan { $loop } casillas más y hacen +{ $squeeze } de daño.
charm-shock-wave = Onda sísmica
effect-of-shock-wave = Un lazo golpea también todo a { $reach } casillas a la redonda: { $damage } de daño.
charm-thorns = Espinas
effect-of-thorns = Un lazo deja { $amount } espinas, que hacen { $damage } de daño a las criaturas.
charm-curl = Rizo
effect-of-curl = { $damage ->
    [0] Gira tres veces al mismo lado y echas un lazo a todo en { $reach } casillas.
   *[other] Gira tres veces al mismo lado y echas un lazo a todo en { $reach } casillas: +{ $damage } de daño.
    }
charm-whirlpool = Remolino
effect-of-whirlpool = Un lazo atrae y aturde todo a { $reach } casillas a la redonda: { $damage } de daño.
charm-harvest = Cosecha
effect-of-harvest = Un lazo hace +{ $damage3 } de daño y da fruta y monedas. Cuenta como comida.
charm-weave = Trenza
effect-of-weave = Cruza tu cuerpo por sus huecos: cuenta como lazo. Todo el daño sube un { $might }%.
charm-thunder = Trueno
effect-of-thunder = Cada comida lanza un rayo a { $amount } criaturas: { $damage } de daño.
charm-magnet = Imán
effect-of-magnet = Más comida, y viene hacia ti. Comer aturde todo a { $reach2 } casillas a la redonda: { $damage2 } de daño.
charm-seeds = Brotes
effect-of-seeds = { $amount ->
    [1] Comer planta una semilla. Estalla con { $damage } de daño y deja fruta.
   *[other] Comer planta { $amount } semillas. Estallan con { $damage } de daño y dejan fruta.
    }
charm-embers = Brasas
effect-of-embers = Tras comer, tu cola deja un rastro ardiente: { $damage } de daño.
charm-pepper = Picante
effect-of-pepper = Tras comer, echas fuego { $reach } casillas al frente: { $damage } de daño por llamarada.
charm-glutton = Glotón
effect-of-glutton = Cada tramo suma un { $bulk }% a todo el daño.
charm-pips = Pipas
effect-of-pips = Cada comida hace { $damage } de daño a todo en { $reach } casillas a la redonda.
