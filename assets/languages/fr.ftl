### French, model-written.

## Title menu

continue = Continuer
continue-saved-run = Reprendre la partie sauvegardée
play = Jouer
quick-play = Partie rapide
daily = Défi
watch = Démo
watch-heading = Regarder le pilote auto
scores = Records
help = Aide
settings = Options
quit = Quitter
back = Retour
menu = Menu
streak = { $days ->
    [one] { $days } jour de suite
   *[other] { $days } jours de suite
    }
day = { $day ->
    [1] 1er
   *[other] { $day }
    } { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
    }

## Modes and rules

mode-classic = Classique
mode-relaxed = Détente
mode-wrap = Infini
mode-garden = Jardin
mode-rush = Turbo
mode-arcade = Arcade
about-classic = Quatre murs, un serpent. Accélère, les fruits valent plus.
about-relaxed = Un rythme plus doux, mais gare au bout de ta queue.
about-wrap = Grand, vif et ouvert : sors d'un côté, reviens de l'autre.
about-garden = Petit et lent. Prends ton temps et remplis le plateau.
about-rush = Chaque bouchée t'accélère, et il n'y a pas de freins.
about-arcade = Petit et animé. Attrape la bestiole avant qu'elle file.
custom = Partie perso
about-custom = Taille, vitesse, bords et variantes : à toi de choisir.
shuffle = Hasard
about-twists = Ajoute des portails, de la brume, des mines et plus encore.
about-making-levels = Dessine tes propres niveaux, joues-y et partage-les.
about-watch = Détends-toi et laisse jouer le pilote auto.
about-watching-custom = Ta partie perso, avec ses variantes.
about-shuffle = Les dés choisissent le mode.
game-custom = Perso { $size }
game-daily = Défi du { $date }
width = Largeur
height = Hauteur
speed = Vitesse
brief-speed = vitesse { $count }
edges = Bords
edges-walls = Murs
edges-wrap = Ouverts
tail = Suivre sa queue
tail-free = Permis
tail-solid = Fatal
about-tail-free = Tu peux coller au bout de ta queue sans risque.
about-tail-solid = Coller au bout de ta queue compte comme un choc.
foods = Fruits
brief-foods = { $count ->
    [one] { $count } fruit
   *[other] { $count } fruits
    }
brief-solid-tail = sans suivre sa queue
help-rules =
    Mange pour grandir, sans heurter un mur ni te mordre. Remplis le plateau pour gagner.

    Jusqu'à trois virages sont mémorisés : anticipe. Chaque cran de vitesse ajoute 2 points par fruit. Avec l'aide du pilote auto, pas de record.

## In play

steer-to-start = Dirige pour partir
steer = Diriger
guide-food = Un fruit. Il fait grandir et marquer.
guide-wall = Un mur. Contourne-le.
guide-tunnel = Un tunnel. Il mène à celui qui a le même numéro.
guide-edge = Un bord ouvert. Sors d'un côté, reviens de l'autre.
guide-closing = En multi, le sol hachuré va devenir un mur.
guide-danger = Un sol hachuré où grandit un carré va être frappé. N'y laisse pas ta tête.
help-creatures = Bêtes
lesson-bite = Mordre
about-lesson-bite = Fonce sur le côté exposé d'une bête.
lesson-block = Bloquer
about-lesson-block = Laisse-la charger ton corps. Mords-la tant qu'elle est sonnée.
lesson-coil = Encercler
about-lesson-coil = Ferme une boucle autour d'elle. Aucune armure n'y résiste, et les murs comptent.
how-to-beat-beetle = Évite sa corne. Mords-le de côté ou par-derrière.
how-to-beat-piglet = Il charge dès qu'il te voit. Mords-le de côté ou par-derrière.
how-to-beat-boar = Il charge dès qu'il te voit. Bloque-le, puis mords-le ou ferme une boucle autour de lui.
how-to-beat-crab = Il te coupe le corps. Mords-le par-derrière, ou ferme une boucle autour de lui.
how-to-beat-crow = Il vole les fruits. Mords-le quand il picore.
how-to-beat-fox = Il traque ta tête. Ferme une boucle autour de lui pour le sonner, puis mords-le ou refais une boucle.
how-to-beat-hedgehog = Il a des piquants partout. Ferme une boucle autour de lui.
how-to-beat-mole = Évite la case marquée. Mords-la quand elle est sortie.
how-to-beat-rabbit = Inoffensif, mais vif. Coince-le, ou ferme une boucle autour de lui.
how-to-beat-sleeper = Il a des piquants partout et ne bouge jamais. Ferme une boucle autour de lui.
loop-round-creature = { $name } : ferme une boucle autour de la bête
loop-round-lantern = Ferme une boucle autour d'une lanterne pour l'allumer
in-puzzles = { $name } (casse-tête)
help-bosses = Boss
help-board = Sur le plateau
help-keys = Règles, touches
help-mouse = À la souris, glisse ou clique là où tu veux aller.
faster-slower = Vitesse + / -
take-the-controls = Prendre la main
best = Record { $score }
new-best = Record !
length-and-time = Taille { $length }  ·  { $time }
split = À { $foods } fruits : { $lead }
split-ahead = { $seconds } s d'avance
split-behind = { $seconds } s de retard
autopilot = Pilote auto
helped = Aidé
watched = En spectateur
practice = Exercice
preview = Aperçu
so-no-record = { $name } : cette partie ne compte pas pour les records.
goal-to-go = { $goal } (encore { $count })
meter-score = Score
meter-rival-hearts = Cœurs des rivaux
meter-goal = But
meter-medal = Prochaine médaille
meter-combo = Combo
meter-time = Temps restant
meter-speed = Vitesse
meter-length = Taille
paused = Pause
resume = Reprendre
save-and-leave = Sauver et quitter
end-question = Abandonner ?
end-yes = Oui, arrêter
end-no = Non, continuer

## Puzzles

moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
    }
fewest-moves = Minimum : { $count }
puzzle-length = Taille { $count }
puzzle-hint = Indice
puzzle-thinking = Réflexion…
puzzle-next-move = Prochain coup : { $name }
puzzle-moves-to-go = { $count ->
    [one] C'est le coup gagnant.
   *[other] Victoire en { $count } coups.
    }
puzzle-undo-moves = { $count ->
    [one] Annule { $count } coup
   *[other] Annule { $count } coups
    }
puzzle-lost = D'ici, on ne peut plus gagner.
puzzle-no-hint = Pas d'indice
puzzle-stuck = Aucun coup possible
puzzle-solved = Résolu !
puzzle-in-fewest = Le minimum possible !
puzzle-solving = Recherche d'une solution…
puzzle-solvable = { $count ->
    [one] Il se résout en { $count } coup.
   *[other] Il se résout en { $count } coups.
    }
puzzle-impossible = Ce casse-tête n'a pas de solution.
puzzle-too-large = Ce casse-tête est trop grand pour le solveur.

## The result

headline-wall = Droit dans le mur
headline-self = Tu as mordu ta queue
headline-won = Plateau rempli !
headline-rival = Choc avec un rival
headline-time = Temps écoulé
headline-poison = Le poison t'a eu
headline-mine = Une mine t'a eu
headline-creature = Une bête t'a eu
crash-into-beetle = Le scarabée t'a encorné
crash-into-piglet = Un marcassin t'a renversé
crash-into-boar = Le sanglier t'a embroché
crash-into-crab = Le crabe t'a pincé
crash-into-fox = Le renard t'a eu
crash-into-hedgehog = Le hérisson t'a piqué
crash-into-mole = La taupe a surgi sous toi
crash-into-sleeper = Le hérisson t'a piqué
headline-pit = Chute dans un trou
headline-lantern = Choc avec une lanterne
headline-hunter = Le renard t'a eu
headline-boss = Le boss t'a frappé
headline-quit = Tu as abandonné
new-best-in = { $game } : record battu !
first-in = { $game } : ton premier score
past-best = Ancien record battu de { $count }
short-of-best = À { $count } de ton record
rank-in = { $game } : { $rank ->
    [1] 1re
   *[other] { $rank }e
    } place
no-record = { $reason } : hors record
play-again = Rejouer
again = Rejouer
try-phase-again = Rejouer la phase { $count }
first-star-only = Première étoile seulement
boss-health-left = Boss : encore { $count } %
from-the-start = Depuis le début
points-won = { $count ->
    [one] { $count } point
   *[other] { $count } points
    }

## Scores and replays

latest-runs = Récentes
top-ten = Top 10
game = Jeu
no-runs = Aucune partie. Joues-en une, elle sera ici.
bests = Meilleurs
unfinished = En cours
free-place = Place à prendre.
rank = Place { $rank }
ending-wall = Mur heurté
ending-self = S'est mordu
ending-won = Gagné
ending-rival = Rival heurté
ending-time = Temps fini
ending-poison = Empoisonné
ending-mine = Sur une mine
ending-creature = Bête
ending-pit = Trou
ending-lantern = Lanterne
ending-hunter = Attrapé
ending-boss = Frappé
ending-head-on = Choc frontal
ending-starved = Affamé
ending-hazard = Épuisé
ending-quit = Abandon
not-cleared = Pas encore réussi
not-solved = Pas encore résolu
chart-this-run = Points de cette partie
chart-best = Ton record : { $score }
chart-next-best = Ton 2e meilleur score : { $score }
statistics = Stats
total-runs = Parties
total-time = Temps de jeu
total-meals = Fruits mangés
total-longest = Taille record
total-wins = Victoires
total-streak = Série de défis
recent-scores = Points de tes meilleures et dernières parties, la plus récente à droite
recent-moves = Coups de tes meilleurs et derniers essais, le plus récent à droite
replay = Replay
replay-false = Non conforme
replay-play = Lire
replay-again = Revoir
seeking = Recherche { $percent } %
resuming = Reprise en cours
cancel = Annuler
step = Pas
take-over = Prendre la main ici

## Settings

settings-basics = Général
settings-screen = Écran
settings-playing = Jeu
on = Oui
off = Non
theme = Thème
theme-with-scenery = Avec décors
theme-dark = Sombre
theme-light = Clair
theme-high-contrast = Contrasté
theme-lcd = Écran LCD
theme-console = Console
language = Langue
language-system = Automatique
language-zh-cn = Chinois simplifié
language-zh-tw = Chinois traditionnel
language-ja = Japonais
effects-volume = Volume effets
music-volume = Volume musique
window-size = Fenêtre
interface-scale = Taille des menus
frame-limit = Limite d'images/s
no-limit = Selon l’écran
reduced-motion = Moins d'animation
rumble = Vibrations
dead-zone = Zone morte
controls = Commandes
keyboard = Clavier
gamepad = Manette
reset-controls = Réinitialiser les commandes
rebind-browsing = Choisis une case, puis appuie sur la touche voulue.
rebind-press-key = Touche pour « { $action } » ? Annulation dans { $seconds } s.
rebind-press-button = Bouton de manette pour « { $action } » ? Annulation dans { $seconds } s.
rebind-swapped = « { $action } » l'utilisait : les deux sont échangées.
rebind-refused = « { $action } » en a besoin. Donne-lui-en une autre avant.
rebind-reset = Toutes les commandes sont réinitialisées.
action-up = Haut
action-down = Bas
action-left = Gauche
action-right = Droite
action-faster = Plus vite
action-slower = Ralentir
action-pause = Pause
action-end_run = Arrêter
action-restart = Relancer
action-undo = Annuler un coup
action-redo = Refaire un coup
action-hint = Voir un chemin
action-autopilot = Pilote auto
action-confirm = Choisir
action-back = Retour
action-yes = Oui
action-no = Non
action-mute = Muet
action-full_screen = Plein écran

## Notices

notice-sound-on = Son activé
notice-sound-off = Son coupé
notice-help = Avec l'aide du pilote auto, pas de record. Rappuie sur { $key } pour l'utiliser quand même.
notice-no-font = Aucune police chinoise ou japonaise trouvée : le jeu reste en anglais. Sous Debian ou Ubuntu, installe fonts-noto-cjk.
notice-set-aside = { $file } était abîmé. Il est gardé sous le nom { $kept }.
notice-wrong-setting = L'option « { $key } » est ignorée : { $cause }
notice-wrong-line = La ligne { $line } de settings.toml est illisible, le jeu l'ignore : { $text }
notice-recovered = Ton dessin non sauvé est gardé dans tes niveaux, sous le nom { $file }.
notice-kept-both = { $file } a été modifié hors de l'éditeur : les deux versions sont gardées. La tienne s'appelle maintenant { $kept }.
notice-relay-off = Les relais sont désactivés, car ton choix a pu être perdu. Pour en utiliser un, règle « relay » dans settings.toml.
notice-more = Autres cas semblables ({ $count }) : { $names }
notice-missing = { $file } n'est plus là.
notice-newer = { $file } vient d'une version plus récente de Snake et reste intact.
notice-cannot-save = Sauvegarde impossible : { $cause }. Tu peux continuer.
notice-cannot-open = Impossible d'ouvrir { $file } : { $cause }

## Accessibility

accessibility = Accessibilité
more-time = Plus de temps
fewer-buttons = Moins de boutons
by-ear = À l'oreille
assist-speed = Vitesse du jeu
step-on-key = Un pas par appui
grace = Délai avant un choc
steering = Jouer avec
steering-four-ways = Quatre directions
steering-two-buttons = Deux boutons
steering-one-button = Un bouton
scan-time = Temps par choix
seconds = { $count } s
decimal-mark = { "," }
sound-cues = Guide sonore
mono = Son mono
about-assists = Les parties avec aides ont leurs propres classements et gagnent aussi les étoiles du Voyage.
about-step-on-key = Le serpent attend, et avance d'un pas chaque fois que tu le diriges.
about-grace = Le serpent s'arrête un instant avant un choc, pour te laisser tourner.
about-scan-time = Avec un seul bouton, c'est le temps que tu as pour chaque choix.
about-mono = Le son est le même dans les deux oreilles.
about-two-buttons = { $left } et { $right } font tourner. Dans un menu, { $left } passe au suivant et { $right } choisit. Appui long : pause ou retour.
about-one-button = { $key } tourne le serpent vers la flèche. Dans un menu, la sélection défile seule et { $key } choisit. Appui long : pause ou retour.
start-two-buttons = { $left } et { $right } tournent. Appui long : pause.
start-one-button = { $key } suit la flèche. Appui long : pause.
about-sound-cues = Le fruit sonne de son côté : aigu s'il est en haut, grave s'il est en bas. Un tic-tac signale un obstacle de ce côté.
with-assists = { $game }, avec aides
action-describe = Où suis-je ?
position = Toi : colonne { $column }, ligne { $row }. Direction : { $way }. Cases libres devant : { $free }. Score : { $score }.
position-of-food = Fruit : { $where }.
position-of = { $what } : { $where }.
position-facing = Orientation : { $way }.
position-more = Appuie encore pour en entendre { $count } de plus.
sight-threat = Attaque imminente
sight-guarded = Un côté protégé
sight-open = Un côté exposé
sight-pit = Un trou
sight-ice = De la glace
sight-quicksand = Du sable mouvant
sight-lantern = Une lanterne éteinte
sight-soft-spot = Mords ici
doing-burrowing = Sous terre.
doing-open-to-coil = Vulnérable à une boucle.
doing-resting = Au repos.
doing-charging = En pleine charge.
doing-flying = En vol.
doing-soon = { $what } dans { $count } pas.
will-turn = Change d'orientation ({ $way })
will-step = Se déplace de { $where }
will-charge = Charge
will-get-breath = Reprend son souffle
will-recover = K.-O., tous côtés exposés. Se remet
will-strike = Frappe
will-get-up = Se relève
will-snip = Donne un coup de pince
will-come-up = Surgit là
will-steal = Vole le fruit
will-arrive = Arrive là
left-to-clear = Il reste : { $things }.
left-creatures = { $count ->
    [one] { $count } bête
   *[other] { $count } bêtes
    }
left-lanterns = { $count ->
    [one] { $count } lanterne
   *[other] { $count } lanternes
    }
left-foods = { $count ->
    [one] { $count } fruit
   *[other] { $count } fruits
    }
cells-here = ici
cells-up = { $count } en haut
cells-down = { $count } en bas
cells-left = { $count } à gauche
cells-right = { $count } à droite
pen-position = Colonne { $column }, ligne { $row } : { $tile }
floor = Sol

## Why something failed. Each follows a colon, and the terminal prints the English.

cause-technical = détail technique : { $detail }
cause-no-permission = l'accès est refusé
cause-disk-full = le disque est plein
cause-read-only = le disque est en lecture seule
cause-locked = une autre instance du jeu l'utilise
cause-not-utf8 = pas en UTF-8 ; enregistre-le en UTF-8
cause-not-a-file = ce n'est pas un fichier ordinaire
cause-misnamed = enregistre-le en texte brut, sous un nom qui finit par { $ending }
cause-settings-name = renomme-le en settings.toml
cause-too-large = il dépasse la limite de { $limit } Mo
cause-not-valid = fichier { $format } non valide : { $cause }
cause-other-format = son "format" désigne un autre type de fichier
cause-wrong-steps = il annonce { $claimed } pas mais en contient { $held }
cause-at = ligne { $line }, colonne { $column } : { $cause }
cause-symbol = { $symbol } est exclu d'un niveau ; utilise #, espace, '.', ^, v, <, >, un chiffre, *, L, ~, % ou la lettre d'une bête
cause-grid-size = la grille fait { $size }, mais il faut 4 à 256 cases de côté
cause-no-start = aucun départ ; place ^, v, < ou > sur le sol
cause-lone-portal = le tunnel { $digit } n'a que ce bout ; il en faut deux
cause-extra-portal = c'est un troisième bout du tunnel { $digit } ; il en faut juste deux
cause-walled-in = ce départ est emmuré, sans place pour un fruit
cause-no-rivals = un niveau avec des rivaux demande au moins deux départs
cause-board-size = un plateau fait { $low } à { $high } cases de côté, pas { $size }
cause-foods = un plateau contient { $low } à { $high } fruits, pas { $value }
cause-start-length = sur ce plateau, la longueur de départ va de { $low } à { $high }, pas { $value }
cause-broken-snake = le serpent doit former une ligne continue sur le sol et laisser de la place aux fruits
cause-pace = les pas et les crans de vitesse durent { $low } à { $high } ms, et la vitesse de départ est entre la plus rapide et la plus lente
cause-points = un fruit vaut { $low } à { $high } points, pas { $value }
cause-twist-clash = les variantes { $twist } et { $other } ne vont pas ensemble : { $cause }
cause-solo-only = la variante { $twist } est pour un seul serpent : { $cause }
cause-too-many-snakes = ce niveau ne peut pas accueillir { $value } serpents, mais { $high } au plus
cause-not-the-level = la taille, les bords et le serpent doivent être ceux du niveau, et son but d'au moins 1
cause-no-mirror-image = la variante mirror demande un plateau identique une fois retourné, avec la place d'un second départ
cause-expedition = une expédition a un rang de { $low } à { $high }, et aucune autre règle propre
cause-expedition-kit = les charmes, mondes ou bêtes de l'expédition manquent ou dépassent les limites
cause-battle-size = un plateau Battlesnake fait { $low } à { $high } cases de côté, pas { $size }
cause-party = les règles du match ne conviennent pas à son niveau ou à son nombre de serpents
cause-battle = une partie Battlesnake a { $low } à { $high } serpents, des réglages dans leurs limites et aucune autre règle propre
cause-key-after-grid = les lignes `key: value` précèdent la grille
cause-no-such-key = les seules clés sont `name`, `goal`, `boss`, `length`, `pace`, `step`, `hearts`, `world`, `twists`, `seed` et `hint`
cause-key-twice = `{ $key }` figure deux fois
cause-goal = le but est un nombre entier de fruits, 1 ou plus, ou `clear`, ou du type `length 30`, `survive 60` ou `outlast easy`
cause-length = la taille est un entier, 1 ou plus
cause-number-range = { $key } doit être un entier de { $least } à { $most }
cause-tempo = `pace` n'accepte que `turns`, qui crée un casse-tête
cause-out-of-reach = le but `clear` demande cet élément, mais aucun serpent ne peut l'atteindre
cause-nothing-to-clear = le but `clear` demande une bête, une lanterne ou un fruit placé
cause-too-many-creatures = un niveau a au plus { $high } bêtes
cause-puzzle-keys = un casse-tête a un seul serpent, ni boss ni cœurs, aucune variante sauf `coil`, et pour but `clear`, un nombre de fruits ou une taille
cause-mirror-hearts = la variante mirror ne se joue ni avec des cœurs ni avec un boss
cause-seed = la graine est un entier, 0 ou plus
cause-boss = le boss doit être parmi ceux-ci : { $names }
cause-boss-mark = un boss demande la clé `boss` et un seul `B`, avec du sol libre à sa droite et en dessous
cause-world = le monde est meadow, dunes, frost ou night
cause-twist = variante inconnue ; `snake play --help` les liste
cause-long-line = { $key } a au plus { $longest } caractères
cause-no-such-setting = cette option n'existe pas
cause-not-between = { $value } n'est pas entre { $low } et { $high }
cause-wrong-type = écris-le ainsi : { $example }
cause-bad-name = un nom fait une ligne de { $longest } caractères au plus
cause-bindings = il faut de { $fewest } à { $most } touches
cause-clash = conflit avec « { $action } »
cause-themes = les thèmes sont { $names }
cause-theme-taken = un thème porte déjà ce nom
cause-theme-base = base doit être parmi { $names }

## Twists

twists = Variantes
twist-count = { $count ->
    [0] Aucune
    [one] { $count } variante
   *[other] { $count } variantes
    }
twist-bonus = Bonus
twist-portal = Portail
twist-builder = Maçon
twist-poison = Poison
twist-runaway = Fuyard
twist-flip = Envers
twist-fog = Brume
twist-shed = Mue
twist-zen = Zen
twist-blitz = Blitz
twist-order = Ordre
twist-keys = Clés
twist-crates = Caisses
twist-shell = Coque
twist-mines = Mines
twist-arrows = Flèches
twist-mirror = Miroir
twist-weave = Tresse
twist-bridges = Ponts
twist-hunter = Renard
twist-magnet = Aimant
twist-combo = Combo
twist-shears = Ciseaux
twist-helmet = Casque
twist-coil = Boucle
about-twist-bonus = Une bestiole tous les cinq fruits. Prise tôt, elle vaut plus.
about-twist-portal = Les fruits vont par deux. Manges-en un, ressors par l'autre.
about-twist-builder = Un fruit sur deux fait surgir un mur.
about-twist-poison = Une amanite garde chaque fruit. Elle coûte taille et points.
about-twist-runaway = Les fruits ont des pattes, et ils t'ont vu venir.
about-twist-flip = Tête et queue s'inversent au repas.
about-twist-fog = Tu n'as que ta lueur pour voir. Manger la ravive.
about-twist-shed = Chaque repas laisse une mue. Attends qu'elle s'efface.
about-twist-zen = Face à un obstacle, tu attends au lieu de mourir.
about-twist-blitz = Soixante secondes, plus une par fruit.
about-twist-order = Mange les fruits dans l'ordre des numéros.
about-twist-keys = Ramasse la clé pour libérer le fruit.
about-twist-crates = Pousse la caisse sur sa marque pour libérer le fruit.
about-twist-shell = Un fruit ne se croque que du côté ouvert.
about-twist-mines = Chaque repas pose une mine. Si tu la frôles, file vite.
about-twist-arrows = Tes virages laissent des flèches, qui dévient ceux qui passent.
about-twist-mirror = Ton reflet t'imite. Les deux doivent survivre.
about-twist-weave = Un anneau sur deux est un trou où tu peux passer.
about-twist-bridges = Les repas laissent des ponts où tu peux te croiser.
about-twist-hunter = Un renard lent traque ta tête. Bloque-le avec ton corps.
about-twist-magnet = Les fruits proches glissent vers toi.
about-twist-combo = Enchaîne les repas : jusqu'à cinq fois plus de points.
about-twist-shears = Te mordre ne fait que couper ta queue, et ses points.
about-twist-helmet = Ramasse un casque pour survivre à un choc.
about-twist-coil = Encercle un fruit : il mûrit et vaut le double.
not-with = Pas avec { $twist } : { $reason }.
not-in-party = Pas en multi : { $reason }.
clash-portal-flip = à peine arrivée, la tête deviendrait la queue
clash-flip-shed = la nouvelle tête foncerait dans la mue
clash-portal-order = un fruit verrouillé ne mène nulle part
clash-portal-keys = { clash-portal-order }
clash-portal-crates = { clash-portal-order }
clash-portal-shell = { clash-portal-order }
clash-portal-mirror = un saut séparerait les deux serpents
clash-builder-mirror = un fruit opposé à un mur serait inaccessible
clash-flip-mirror = un seul serpent ferait demi-tour
clash-arrows-mirror = une flèche ne dévierait qu'un serpent
clash-mirror-helmet = un casque ne dévierait qu'un serpent
clash-runaway-magnet = un fruit ne peut pas venir et fuir
unfit-fog = tous partagent un seul écran
unfit-zen = nul ne perdrait
unfit-blitz = les murs qui avancent servent de chrono
unfit-mirror = il faudrait un jumeau à chacun
no-mirror-image = Il faut un plateau identique une fois retourné.

## Levels

about-own-levels = Dessines-en un, ou glisse son fichier texte sur la fenêtre.
goal = But
level-cleared = Niveau réussi !
next-level = Suivant
no-stars = Gagne sans aide pour avoir étoiles et niveaux.
unnamed-level = Niveau
play-level = Jouer
edit = Éditer
duplicate = Copier
delete = Effacer
undo-delete = Rétablir le niveau effacé
new-level = Nouveau
new-level-name = Mon niveau { $number }

## The editor

tool = Outil
tool-wall = Mur
tool-floor = Gomme
tool-start = Départ
tool-tunnel = Tunnel
tool-line = Ligne
tool-fill = Seau
tool-things = Objets
thing-food = Fruit
thing-lantern = Lanterne
thing-ice = Glace
thing-quicksand = Sable mouvant
thing-boss = Boss
no-boss = Aucun
creature-beetle = Scarabée
creature-boar = Sanglier
creature-piglet = Marcassin
creature-crab = Crabe
creature-crow = Corbeau
creature-fox = Renard
creature-hedgehog = Hérisson
creature-mole = Taupe
creature-rabbit = Lapin
creature-sleeper = Dormeur
undo = Annuler
redo = Refaire
mirror = Miroir
mirror-off = Non
mirror-left-right = Gauche, droite
mirror-top-bottom = Haut, bas
mirror-both = Double
undo-redo = Annuler / refaire
level-name = Nom
how-to-name = Tape un nom. Ou : → ajoute une lettre, ↑ ↓ la changent, ← efface.
test-level = Tester
trial = Essai
back-to-editor = Retour à l'éditeur
save = Sauver
saved = sauvé
not-saved = non sauvé
save-question = Sauver le niveau ?
discard = Ne pas sauver
keep-editing = Continuer
pen-move = Bouger
pen-paint = Peindre
pen-down = Tracer
pen-up = Lever
pen-done = Fini
warning-none = Clic gauche pour peindre, clic droit pour gommer, Ctrl+Z pour annuler. Ou appuie sur { $key } sur un outil.
warning-no-start = Il faut un départ. Place-le avec l'outil Départ.
warning-portal = Le tunnel { $digit } doit avoir deux bouts.
warning-walled-in = Le départ entouré est emmuré.
warning-faces-wall = Le départ entouré fait face à un mur. Repeins-le pour le tourner.
warning-dead-end = Cases entourées : des impasses où un fruit est un piège.
warning-wraps-into-wall = La brèche entourée donne sur un mur de l'autre côté.
warning-sealed-off = Le sol en pointillés est isolé et n'aura pas de fruit.

## Party

party = Multi
how-to-join = Appuie pour rejoindre
rename = Renommer
too-few-starts = Ce niveau n'a pas assez de départs pour tous.
start-match = Lancer un match
continue-match = Reprendre le match
new-match = Autre match
first-to = Premier à { $wins }
one-round = Une manche
four-worlds = Quatre mondes
way-last-snake = Survie
way-fruit-race = Cueillette
way-together = Ensemble
about-way-last-snake = Survis aux autres, seul ou en équipe.
about-way-fruit-race = Un max de fruits en deux minutes.
about-way-together = Battez quatre boss, cœurs en commun.
tip-way-last-snake = Déjà K.-O. ? Tu reviens en scarabée, pour gêner les autres.
tip-way-fruit-race = Encercle un autre serpent pour lui voler ses fruits.
tip-way-together = Un ami tombé devient un œuf. Encercle-le pour le faire éclore.
teams = Équipes
teams-none = Chacun pour soi
teams-two = Soleil contre Lune
teams-need-starts = Il faut un niveau à quatre départs
team-sun = Soleil
team-moon = Lune
change-team = Autre équipe
add-rival = Rival en plus
add-ally = Allié en plus
swap-rival = Autre
remove-rival = Renvoyer
hat = Chapeau
strength = Niveau des rivaux
strength-easy = Facile
strength-normal = Normal
strength-hard = Fort
strength-expert = Expert
party-level = Niveau
seat-person = J{ $number }
rival-echo = Sangsue
rival-echo-plays = colle au train du meneur
rival-zip = Fissa
rival-zip-plays = te dispute chaque fruit
rival-loopy = Bigoudi
rival-loopy-plays = tourne autour du pot
rival-duchess = La Marquise
rival-duchess-plays = te coupe la route, poliment
rival-old-moss = Papy Mousse
rival-old-moss-plays = lent, et toujours en travers
rival-rattles = Castagnette
rival-rattles-plays = préfère les têtes aux fruits
match-length = Manches à gagner
colour = Couleur
leave = Partir
add-keyboard-player = Ajouter un joueur clavier
skip-round = Passer à la fin
skipping-round = Avance rapide…
out-by = heurte { $name }
length-is = taille { $length }
unplugged = Débranché
rejoin = { $name } n'a plus de manette. Rebranche-la, ou appuie sur un bouton d'une manette libre.
round = Manche { $number }
walls-closing = Les murs se resserrent !
out = K.-O.
your-snake = Toi : { $name }
team-mates-are-safe = Heurter un équipier est sans danger.
plays-for-sun = { $name } joue pour le Soleil
plays-for-moon = { $name } joue pour la Lune
is-a-beetle = { $name } est K.-O. et dirige un scarabée
out-but-a-beetle = { $name }, te voilà scarabée !
how-to-be-a-beetle = Dirige-le, chipe des fruits, bouscule les serpents.
beetle-caught = { $name }, ton scarabée est pris !
beetle-comes-back = Un autre arrive.
wins-the-round = { $name } gagne la manche
wins-the-match = { $name } gagne le match !
winning-team-sun = L'équipe Soleil
winning-team-moon = L'équipe Lune
round-drawn = Égalité
round-abandoned = Manche abandonnée
next-round = Suivante
rematch = Revanche

## Awards

awards = Palmarès
standings = Classement
award-second = 2e : { $reason }
award-giant-slayer = Petit Poucet
award-giant-slayer-for = { $count ->
    [one] { $count } coup sur un boss
   *[other] { $count } coups sur les boss
    }
award-hatcher = Mère poule
award-hatcher-for = { $count ->
    [one] { $count } ami couvé
   *[other] { $count } amis couvés
    }
award-thief = Filou
award-thief-for = { $count ->
    [one] { $count } fruit volé
   *[other] { $count } fruits volés
    }
award-hunter = Terreur
award-hunter-for = { $count ->
    [one] { $count } K.-O. infligé
   *[other] { $count } K.-O. infligés
    }
award-glutton = Gargantua
award-glutton-for = { $count ->
    [one] { $count } fruit
   *[other] { $count } fruits
    }
award-slayer = Ogre
award-slayer-for = { $count ->
    [one] { $count } bête
   *[other] { $count } bêtes
    }
award-pest = Peste
award-pest-for = { $count ->
    [one] { $count } fruit chipé
   *[other] { $count } fruits chipés
    }
award-coiler = Gros-Câlin
award-coiler-for = { $count ->
    [one] { $count } boucle
   *[other] { $count } boucles
    }
award-daredevil = Casse-cou
award-daredevil-for = { $count ->
    [one] { $count } esquive in extremis
   *[other] { $count } esquives in extremis
    }
award-longest = Grande asperge
award-longest-for = a atteint la taille { $count }
award-collector = Brocanteur
award-collector-for = { $count ->
    [one] { $count } charme
   *[other] { $count } charmes
    }
award-survivor = Increvable
award-survivor-for = { $count ->
    [one] a tenu { $count } seconde
   *[other] a tenu { $count } secondes
    }
award-comeback = Phénix
award-comeback-for = { $count ->
    [one] { $count } retour en jeu
   *[other] { $count } retours en jeu
    }
award-bonk = Et paf !
award-bonk-for = { $count ->
    [one] { $count } choc
   *[other] { $count } chocs
    }
award-twister = Girouette
award-twister-for = { $count ->
    [one] { $count } virage
   *[other] { $count } virages
    }
award-explorer = Marco Polo
award-explorer-for = { $count ->
    [one] { $count } case visitée
   *[other] { $count } cases visitées
    }
award-straight-arrow = Droit comme un i
award-straight-arrow-for = { $count ->
    [0] pas un seul virage
    [one] { $count } seul virage
   *[other] { $count } virages seulement
    }
award-good-sport = Beau joueur
award-good-sport-for = { $count ->
    [one] { $count } manche jouée
   *[other] { $count } manches jouées
    }

## Fruit race

race-goal = Un max de fruits ! Encercle pour en voler.
race-fruit = { $count ->
    [one] { $count } fruit
   *[other] { $count } fruits
    }
race-leader = { $name } mène
race-neck-and-neck = Au coude à coude
race-theft = { $thief } détrousse { $victim } !
race-returning = { $name } va revenir
race-rush = Fruits à gogo !
race-last-seconds = Dernières secondes
race-tie = Égalité ! Qui mène gagne
race-time-up = Terminé !
race-charm-magnet = Attire les fruits
race-charm-helmet = Encaisse un choc
race-charm-lasso = Deux côtés suffisent pour voler
race-charm-frost = Approche un rival pour le geler
race-charm-spit = Vise un rival

## Together

waves-then-boss = { $count } vagues de bêtes, et puis : { $name } !
wave-of = Vague { $number } sur { $all }
seconds-to-win = Encore { $count } s
shared-coil-shout = ENSEMBLE !
an-egg = un œuf
is-an-egg = { $name } est un œuf.
how-to-hatch = Encercle l'œuf : { $name } éclot et le cœur revient. Un œuf peut rouler !
hatch-or-lose = Plus de cœurs ! Vite, encercle l'œuf pour faire éclore { $name } !
team-out-of-hearts = Vous n'avez plus de cœurs
team-out-of-time = Votre temps est écoulé
team-wins-the-match = Les quatre boss sont battus !
team-worlds-won = Mondes gagnés : { $count } sur { $all }
next-world = Monde suivant
try-world-again = Retenter ce monde

## Online

host = Héberger
join = Rejoindre
host-heading = Créer un salon
same-network = Réseau local
about-same-network = Les amis sur ton réseau voient la partie dans leur liste. Aucun contact avec l'extérieur.
internet = Internet
about-public-relay = Tu envoies une invitation à un ami. Tout passe par un relais public des auteurs d'iroh. Il voit ton adresse, pas ta partie.
about-own-relay = Tu envoies une invitation à un ami. Tout passe par le relais { $relay }. Il voit ton adresse, pas ta partie.
about-no-relay = Il faut un relais, mais les options ou la ligne de commande les ont désactivés.
join-heading = Rejoindre un salon
paste-invitation = Coller une invitation
only-watch = Spectateur
games-nearby = Parties sur ce réseau
no-games-nearby = Aucune trouvée
game-of-host = Hôte : { $name }
about-joining-relay = Cette invitation passe par le relais { $relay }. Il voit ton adresse, pas ta partie. L'hôte voit aussi ton adresse.
join-through-relay = Rejoindre via le relais
already-in-party = Quitte ce salon pour en rejoindre un autre.
invitation-missing = Aucune invitation trouvée. Une invitation commence par { $prefix }
invitation-cut-short = L'invitation est tronquée. Elle doit finir par un point.
invitation-damaged = L'invitation a été altérée en route. Recopie-la.
invitation-too-long = C'est trop long pour une invitation.
online-party = Salon en ligne
opening-party = Ouverture du salon
connecting = Recherche de l'hôte
waiting-to-be-let-in = En attente de l'accord de l'hôte
reconnecting = L'hôte ne répond pas. Nouvel essai.
host-starts-match = L'hôte lance le match.
i-am-ready = On y va
wait-for-me = Attendez-moi
is-ready = Prêt
is-not-ready = Pas encore prêt
guests-ready = Prêts : { $count } sur { $all }
all-ready = Tout le monde est prêt
room-for-friend = Place pour un ami
only-room-for = Il y a de la place pour { $count } serpents : les autres regardent.
copy-invitation = Copier l'invitation
waiting-for-friends = En attente de tes amis. Ils choisissent { $party }, puis { $join }.
no-name = Sans nom
your-name = Ton nom
wants-to-join = veut entrer
asks-to-join = { $name } veut entrer.
let-in = Accepter
refuse = Refuser
remove = Retirer
the-host = hôte
coil-shout = ENCERCLÉ !
you = toi
watching = regarde
away = absent
you-are-watching = Mode spectateur.
host-stalled = Le jeu de l'hôte n'envoie plus de mouvements.
stand-in = Un rival mène ton serpent en attendant que tu le diriges.
leave-party = Quitter le salon
leave-question = Quitter le salon ?
about-leaving-host = La manche est en cours. Si tu pars, le salon ferme pour tout le monde.
about-leaving-guest = La manche est en cours. Si tu pars, les autres continuent.
waiting-for-host = En attente de l'hôte
party-is-over = Le salon est fermé
dropped = { $name } n'est plus là. { $reason }
reason-version = L'hôte a la version { $host } de Snake, l'invité la { $guest }. Il faut la même.
reason-uninvited = Cette partie est sur invitation seulement.
reason-refused = L'hôte t'a refusé l'entrée.
reason-removed = L'hôte t'a exclu du salon.
reason-replaced = Une copie de ce jeu a rejoint la partie à ta place.
reason-full = Le salon est plein.
reason-left = Tu as quitté le salon.
reason-host-left = L'hôte est parti.
reason-finished = Toutes les manches sont jouées.
reason-bad-message = Un message était illisible.
reason-too-large = Un message était trop gros.
reason-too-fast = Trop de messages à la fois.
reason-foreign-snake = Un coup a été envoyé pour le serpent d'un autre.
reason-disagreement = Les machines n'ont pas le même plateau.
reason-bad-rules = Les règles de l'hôte sont injouables : { $cause }
reason-lost = Connexion à l'hôte perdue.
reason-unreachable = L'hôte est injoignable. Le salon est peut-être fermé, ou réservé à son réseau local.
reason-no-relay = Le relais est injoignable. Vérifie ta connexion, ou héberge en réseau local.
reason-no-network = Le réseau est inutilisable : { $cause }
replays-kept = { $cause } Tes replays sont dans Records.

## Battlesnake

turn = Tour { $number }
game-of = Partie { $number } sur { $all }
milliseconds = { $count } ms
wins-the-game = { $name } gagne
game-abandoned = Partie annulée
game-over = Partie finie
next-game = Suivante
fault-late = Retard
fault-down = Panne
fault-bad-status = Erreur
fault-too-large = Trop gros
fault-bad-reply = Invalide

## The built-in levels

level-01 = Patio
level-02 = Fontaine
level-03 = Quatre piliers
level-04 = Temple
level-05 = Joli cœur
level-06 = Quatre-pièces
level-07 = Coulisses
level-08 = Sablier
level-09 = Grand fossé
level-10 = Archipel
level-11 = Terrasses
level-12 = Trou de ver
level-13 = Binocles
level-14 = Papillon
level-15 = Coffre-fort
level-16 = Manège
level-17 = Ascenseurs
level-18 = Moulin
level-19 = Château
level-20 = Colimaçon
level-21 = Dédale vert
level-22 = Oignon
level-23 = Carte mère
level-24 = Labyrinthe
level-25 = Coccinelle
level-26 = Vieux chêne
level-27 = Lapin
level-28 = Porte-bonheur
level-29 = Qui s'y frotte
level-30 = Oasis
level-31 = Mirage
level-32 = Grande pyramide
level-33 = Grand huit
level-34 = Bonhomme
level-35 = Sapinière
level-36 = Flocon
level-37 = Lanternes
level-38 = Oiseau de nuit
level-39 = Vampire
level-40 = Triple lune
level-41 = Le grand défilé
level-42 = Ne pas déranger
level-43 = Chiffon rouge
level-44 = Cours, lapin !
level-45 = Paquet cadeau
level-46 = Jeu de quilles
level-47 = Heure de pointe
level-48 = La chambre royale
level-49 = Le Roi Sanglier
level-50 = Brochettes
level-51 = Tape-taupe
level-52 = Couper les ponts
level-53 = Coupe au carré
level-54 = Pâte sablée
level-55 = Sauve qui peut
level-56 = Au bercail
level-57 = Pilleur de tombes
level-58 = Mine de rien
level-59 = Le Scorpion
level-60 = Rayon surgelés
level-61 = Curling
level-62 = Le périph
level-63 = Figures libres
level-64 = Duel sur le lac
level-65 = Bobsleigh
level-66 = Reflet
level-67 = Cerises givrées
level-68 = Les cache-nez
level-69 = Le Serpent de glace
level-70 = Suivez la poire
level-71 = L'allumeur
level-72 = Vol au verger
level-73 = Somnambule
level-74 = Fin renard
level-75 = Poires en cavale
level-76 = Fête des lanternes
level-77 = Après vous
level-78 = L'allée du Hibou
level-79 = Le Hibou
level-80 = Deux siestes
level-81 = Deux lièvres
level-82 = Sur mesure
level-83 = La petite moitié
level-84 = Repas d'affaires
level-85 = Chien de berger
level-86 = Demi-tour
level-87 = Ne lâche rien
level-88 = Bouche-trou
level-89 = Porte de service
level-90 = Ici et là
level-91 = Trop, c'est trop
level-92 = Terre ferme
level-93 = Aller simple
level-94 = D'un cheveu
level-95 = Colis express
level-96 = Le matador
level-97 = Tête de cochon
level-98 = Table pour deux
level-99 = Dernier service
level-100 = L'épouvantail
level-101 = Maître Renard
level-102 = Le tour du monde
level-103 = Festin de minuit
hint-01 = Appuie sur une direction pour y aller. Le fruit est délicieux. Le mur, moins : tourne avant.
hint-02 = Autour d'une fontaine, on flâne à son rythme. Trois fois à droite, ça fait une fois à gauche.
hint-03 = Quatre piliers, et pas de toit. Leur seul métier est de te gêner : choisis ta file assez tôt.
hint-04 = Les pèlerins contournent ces colonnes dans le sens horaire. Qui s'y cogne se réincarne à l'entrée.
hint-05 = Ce joli cœur déteste qu'on le colle. Laisse respirer ses courbes, et viens par de longues lignes droites.
hint-06 = Où que tu sois, le dîner est servi à côté. Anticipe aux portes : deux virages sont mémorisés.
hint-07 = Sors côté cour en claquant la porte, et te revoilà côté jardin. Pour la grande sortie, c'est raté.
hint-08 = Tombe par le trou du bas, et tu reviens par le haut. Ce sablier-là, inutile de le retourner.
hint-09 = Pour passer de l'autre côté de ce mur, tourne-lui le dos et va tout droit.
hint-10 = Les vieux marins avaient tout faux : le bord du monde est un raccourci. C'est la terre qui te coule.
hint-11 = Chaque terrasse finit où elle commence, et la colline aussi : à force de descendre, on arrive en haut.
hint-12 = Entre par un trou, ressors par son jumeau, dans le même sens. Les vers ne croient pas aux murs.
hint-13 = L'opticien a oublié le pont. Pour aller d'un verre à l'autre, il faut passer par la pupille.
hint-14 = Les tunnels vont par numéro. C'est l'effet papillon : entre dans une aile, ressors au bout de l'autre.
hint-15 = Le coffre parfait : des murs épais, et pas la moindre porte. Personne n'a pensé au plancher.
hint-16 = Ces portes te font tourner en rond, mais la 5 et la 6 coupent. Pourquoi payer le tour complet ?
hint-17 = Trois étages, quatre ascenseurs, aucun bouton. Lis le numéro avant de monter : l'un est direct.
hint-18 = Tourne toujours du même côté, comme le moulin. Mais toi, va quelque part : prends brèches et tunnels.
hint-19 = Les tunnels sont pour les domestiques. Un hôte de ta longueur se doit d'entrer par la grande porte.
hint-20 = Voilà pourquoi l'escargot est toujours en retard. Prends le tunnel jusqu'au centre, puis déroule.
hint-21 = Le jardinier a dessiné un coin, et le reste au miroir. Perds-toi dans l'un, tu connaîtras les quatre.
hint-22 = Épluche-le porte après porte, ou file au cœur par un tunnel. Dans les deux cas, prévois un mouchoir.
hint-23 = Des pistes d'une case, sans demi-tour. Tu es sous tension : ne touche jamais ton autre bout.
hint-24 = Tout labyrinthe veut un héros, un monstre et un long fil. Tu tiendras les trois rôles.
hint-25 = Tous les cinq fruits surgit une bestiole, inutile pour ton but. Tu lui courras après quand même.
hint-26 = Ici, seule la taille compte. Le chêne a mis trois siècles : enlace-le comme le lierre, en plus rapide.
hint-27 = Un lapin gagne s'il est encore là à la fin du chrono. Fais comme lui : grignote et zigzague.
hint-28 = Sois le dernier en vie. Tête contre tête, le plus long gagne : la chance vient en mangeant.
hint-29 = Ces fruits s'enfuient, mais se figent à ton approche. Pousse-les dans les tendres bras d'un cactus.
hint-30 = Une amanite t'enlève trois anneaux. Certains appellent ça du poison, d'autres un régime.
hint-31 = Les fruits vont par deux, et l'un est un mirage. Croque l'un : tu étais sur l'autre depuis le début.
hint-32 = Un repas sur deux laisse un mur : ainsi naissent les pyramides. Les flâneurs restent sur la route, dehors.
hint-33 = Chaque repas laisse une mue qui barre la route. Patine sur l'autre boucle, le temps que ton passé fonde.
hint-34 = Chaque repas inverse ta tête et ta queue. Regarde d'où tu viens : c'est là que tu vas.
hint-35 = Soixante secondes, plus une par fruit. La forêt est superbe : prends les tunnels et n'en vois rien.
hint-36 = Il n'y a pas deux flocons pareils. Tes deux rivaux, si : des ventres. Jeûne, et tu leur survivras.
hint-37 = Ta lueur faiblit si tu ne la nourris pas. Suis la flèche, et gare aux lanternes : nul ne les a allumées.
hint-38 = Le dîner s'enfuit entre les amanites. Pour lui couper la route, entre par un œil et sors par l'autre.
hint-39 = Les repas laissent des mues et des murs. Un vampire ne fait pas le ménage : il file par le tunnel.
hint-40 = Trois lunes, et trois rivaux qui regardent où ils vont. Passe devant, et appelle ça une éclipse.
hint-41 = Corne devant, déjeuner derrière. Mange le défilé par la fin ; la route revient à son début.
hint-42 = Trop piquant pour les crocs ? Encercle-le : c'est une boucle. Une pomme encerclée mûrit.
hint-43 = Coupe le couloir rouge du sanglier, qu'il heurte ton corps. Tant qu'il est sonné, mords-le ou encercle-le.
hint-44 = Dans un coin, les lapins se figent. Mords-les ou encercle-les, mange leurs pommes, et gare à la haie.
hint-45 = Encercle chaque hérisson avec ses quatre pommes : elles mûrissent. Si tu grignotes avant, il se sauve.
hint-46 = Trop court pour bloquer ! Que les sangliers heurtent la haie ou se percutent. Mords-les, prends les pommes.
hint-47 = Atteins la taille 24 au pire carrefour de la prairie. Évite les scarabées, ou mords-les par-derrière.
hint-48 = Encercle tous les dormeurs : ça les élimine et sonne le sanglier au milieu. Puis mords ou encercle chaque sanglier.
hint-49 = Sa Majesté n'en fait qu'à sa tête. Laisse-la se cogner quelque part, puis mords-lui la queue.
hint-50 = Un tunnel garde ton cap. Entre dans l'axe d'une rangée de fruits, et tu ressors dans l'axe de la suivante.
hint-51 = Évite la marque rouge jusqu'à ce que la taupe sorte. Ensuite, mords-la ou encercle-la.
hint-52 = Le sable mouvant cède derrière ta queue, puis se comble vite. Prévois un circuit, ou attends en tournant.
hint-53 = Les crabes coupent les queues. Mords-les par-derrière ou encercle-les, et mange tous les fruits : ça repousse.
hint-54 = Tout le sol s'effrite derrière toi, et tarde à se combler. Garde-toi un chemin vers le prochain fruit.
hint-55 = Ici, nul besoin de se battre. Le festin est tout au bout, et les sangliers ne frappent que là où tu étais.
hint-56 = Pousse le troupeau dans une impasse, puis barre l'entrée. Avec les murs, ça fait une boucle.
hint-57 = Le sable mouvant ferme chaque salle derrière toi. Encercle les fruits pour les mûrir, mange, et sors par le tunnel.
hint-58 = Chaque repas pose une mine. Approche, elle grésille : sors ta tête du rouge. Ta queue ne risque rien.
hint-59 = Il sait où tu vas. Va donc ailleurs, et mords le dard tant qu'il est planté.
hint-60 = Sur la glace, personne ne tourne. Vise une rangée de fruits depuis la rive, et laisse-toi glisser.
hint-61 = Un sanglier ne freine pas sur la glace. Passe devant, mords-le ou encercle-le après le choc, et mange les cerises.
hint-62 = Ces voies n'ont pas de fin : un sanglier qui te rate repasse. Regarde des deux côtés avant de traverser.
hint-63 = Encercle les hérissons en balade. Tes virages attendent la neige : trace de larges figures.
hint-64 = Ton rival non plus ne tourne pas sur la glace. Sois couché en travers quand il en sortira.
hint-65 = Appuie tôt : sur la glace, ton virage attend le tournant. Encercle les cerises pour les mûrir, et mange-les toutes.
hint-66 = Ton reflet t'imite à l'envers, et ne doit rien heurter non plus. Envoie-le chercher les fruits d'en face.
hint-67 = On ne tourne que sur la neige, là où pousse une cerise. Appuie tôt, et le virage l'attendra.
hint-68 = Les deux serpents se déroulent sur cent anneaux. Clôture la plus grande moitié, et laisse ton rival manquer de place.
hint-69 = Il est plus long que toi, et il en est fier. Quand il fatigue, raccourcis-le par l'arrière.
hint-70 = Tu y vois tant que tu manges. Suis les poires jusqu'au festin, sans jamais revenir en chercher une.
hint-71 = Encercle une lanterne pour l'allumer, ou plusieurs d'un coup. Chacune te montre la suivante.
hint-72 = Les corbeaux en veulent aux poires. Mords-les quand ils picorent, et sauve ce que tu peux.
hint-73 = Cette nuit, un choc ne fait que t'arrêter : prends ton temps. Mange tout, sans t'enfermer.
hint-74 = Encercle un renard pour le sonner, puis mords-le. Prends les poires des renards, et allume les deux lanternes.
hint-75 = Cette nuit, même les poires se sauvent. Encercle-les avant de les manger : mûres, elles valent double.
hint-76 = Mange les poires pour grandir, puis allume chaque groupe de lanternes d'une seule grande boucle.
hint-77 = Les renards traquent la tête la plus proche. Laisse tes rivaux s'en occuper, puis occupe-toi d'eux.
hint-78 = Les corbeaux volent les poires qui t'éclairent. Bats-les, le renard aussi, et encercle chaque lanterne.
hint-79 = Ces yeux-là sont faits pour le noir. Allume trois lanternes, et mords ce qui tombe du ciel.
hint-80 = Rien ne bouge avant toi. Enferme chaque dormeur : la haie fera la moitié du travail.
hint-81 = On ne court pas deux lièvres à la fois. Tire un trait à travers le jardin : le petit côté perd.
hint-82 = Ce jardin est pile à ta taille, si tu trouves où faire demi-tour. Déjeuner n'arrangera rien.
hint-83 = Quatre dormeurs, et pas la place de les border un par un. Vois plus grand.
hint-84 = Quand tu manges, ton dernier anneau attend poliment. Donne-lui un poste à tenir.
hint-85 = Un bon chien de berger ne mange pas le troupeau. Il lui suggère seulement où il serait mieux.
hint-86 = Cette pièce est trop étroite pour changer d'avis. As-tu regardé au sous-sol ?
hint-87 = Le sable ne cède que lorsque tu le quittes. Qui a dit qu'il fallait partir ?
hint-88 = Ce sanglier ne s'arrête jamais où il faut. Si seulement il y avait quelque chose au bon endroit…
hint-89 = Un crabe dans un coin n'est que pinces. Laisse-le croire que c'est lui le chasseur.
hint-90 = Tu es trop court pour la tâche, et on ne peut pas être partout. Du moins, c'est ce que tu croyais.
hint-91 = Tu es bien trop long pour cette pièce, et le voisin a l'art de couper court.
hint-92 = Trois repas, et une rivière où l'on ne tourne pas. Regarde l'autre rive avant de te lancer.
hint-93 = Personne n'est jamais revenu de cet étang. Dommage, il est si bien placé.
hint-94 = Deux d'entre eux dorment sur la même rive. Compte les cases : une seule décide qui est dedans.
hint-95 = Tu ne peux pas aller chercher le sanglier : fais-le livrer. Prévois du moelleux pour la réception.
hint-96 = Montre-toi, puis sois ailleurs. Les sapins encaissent mieux que toi.
hint-97 = Deux sangliers qui n'ont jamais été présentés. L'un d'eux a peut-être besoin qu'on le pousse un peu.
hint-98 = Deux garde-manger, tous deux sans issue. Et comme si ça ne suffisait pas, tu as de la visite.
hint-99 = Les taupes ne seront pas de sortie longtemps. Malgré tout, mieux vaut ne pas dîner trop tôt.
hint-100 = Le fruit, c'est pour le dessert, mais tu as déjà faim. Un corbeau ne se pose jamais à côté de ta tête.
hint-101 = Un renard est long à convaincre, et ce bois offre peu d'endroits pour une longue conversation.
hint-102 = L'une de ces lanternes veut une boucle plus grande que le bois. Heureusement, le monde est petit.
hint-103 = Il te manque un repas pour cette lanterne, et il n'y a rien à manger ici. Vraiment rien ?
arena-01 = Plein champ
arena-02 = Menhirs
arena-03 = Quatre vents
arena-04 = Constellation

## The Journey

journey = Voyage
locked = Fermé
about-locked = Gagne l'un des deux niveaux précédents pour l'ouvrir.
locked-until = Gagne « { $name } » pour l'ouvrir.
map-world = Monde
path-main = Grand-route
path-puzzles = Piste casse-tête
path-old-road = Vieille route
about-old-road = Du Snake tout simple, sans bêtes.
fork-up = Haut : { $name }
fork-down = Bas : { $name }
new-path = Nouveau !
stars-to-go = { $count ->
    [one] Encore { $count } étoile
   *[other] Encore { $count } étoiles
    }
charms-to-open = Gagne des charmes pour l'Expédition :
charms-opened = Désormais en Expédition :
world-finished = { $name } : terminé !
all-levels-open = Ouvrir les niveaux
goal-boss = Bats le boss : { $name }
goal-clear = Nettoie le plateau
goal-foods = { $count ->
    [one] Mange { $count } fruit
   *[other] Mange { $count } fruits
    }
goal-length = Atteins la taille { $count }
goal-survive = { $count ->
    [one] Survis { $count } seconde
   *[other] Survis { $count } secondes
    }
goal-outlast = { $count ->
    [one] Survis à ton rival
   *[other] Survis à { $count } rivaux
    }
star-for-win = Réussi
feat-win = Réussis le niveau
feat-solve = Résous-le
feat-least-steps = Fais { $count } pas ou plus
feat-most-steps = Gagne en { $count } pas
feat-least-moves = Joue { $count } coups ou plus
feat-most-moves = { $count ->
    [one] Résous-le en { $count } coup
   *[other] Résous-le en { $count } coups
    }
feat-least-turns = { $count ->
    [one] Fais un virage
   *[other] Tourne { $count } fois
    }
feat-most-turns = { $count ->
    [0] Aucun virage
    [one] Un seul virage
   *[other] { $count } virages max
    }
feat-least-left-turns = { $count ->
    [one] Tourne à la gauche du serpent
   *[other] Tourne { $count } fois à la gauche du serpent
    }
feat-most-left-turns = { $count ->
    [0] Aucun virage à la gauche du serpent
    [one] Un virage max à la gauche du serpent
   *[other] { $count } virages max à la gauche du serpent
    }
feat-least-right-turns = { $count ->
    [one] Tourne à la droite du serpent
   *[other] Tourne { $count } fois à la droite du serpent
    }
feat-most-right-turns = { $count ->
    [0] Aucun virage à la droite du serpent
    [one] Un virage max à la droite du serpent
   *[other] { $count } virages max à la droite du serpent
    }
feat-least-meals = { $count ->
    [one] Mange un fruit
   *[other] Mange { $count } fruits
    }
feat-most-meals = { $count ->
    [0] Ne mange rien
    [one] Un fruit au plus
   *[other] { $count } fruits au plus
    }
feat-least-ripe-meals = { $count ->
    [one] Encercle un fruit, puis mange-le
   *[other] Encercle { $count } fruits, puis mange-les
    }
feat-most-ripe-meals = { $count ->
    [0] Ne mange aucun fruit encerclé
    [one] Mange 1 fruit encerclé max
   *[other] Mange { $count } fruits encerclés max
    }
feat-least-length = Finis de taille { $count } ou plus
feat-most-length = Finis de taille { $count } ou moins
feat-least-coils = { $count ->
    [one] Fais une prise
   *[other] Fais { $count } boucles avec prise
    }
feat-most-coils = { $count ->
    [0] N'encercle rien
    [one] Une boucle max
   *[other] { $count } boucles max
    }
feat-least-best-coil = { $count ->
    [one] Fais une prise
    [2] Deux en une boucle
    [3] Trois en une boucle
   *[other] { $count } en une boucle
    }
feat-most-best-coil = { $count ->
    [0] N'encercle rien
    [one] Une prise par boucle
   *[other] { $count } par boucle max
    }
feat-least-bitten = { $count ->
    [one] Croque une bête
   *[other] Croque { $count } bêtes
    }
feat-most-bitten = { $count ->
    [0] Ne croque aucune bête
    [one] Croque 1 bête max
   *[other] Croque { $count } bêtes max
    }
feat-least-squeezed = { $count ->
    [one] Bats 1 bête par étreinte
   *[other] { $count } K.-O. par étreinte
    }
feat-most-squeezed = { $count ->
    [0] Aucun K.-O. par étreinte
    [one] Un K.-O. par étreinte max
   *[other] { $count } K.-O. par étreinte max
    }
feat-least-best-streak = { $count ->
    [one] Bats une bête
   *[other] Bats { $count } bêtes coup sur coup
    }
feat-most-best-streak = { $count ->
    [0] Épargne toutes les bêtes
    [one] Jamais deux coup sur coup
   *[other] Bats au plus { $count } bêtes coup sur coup
    }
feat-least-charges = { $count ->
    [one] Attire 1 charge
   *[other] Attire { $count } charges
    }
feat-most-charges = { $count ->
    [0] N'attire aucune charge
    [one] Une charge au plus
   *[other] { $count } charges au plus
    }
feat-least-blocks = { $count ->
    [one] Bloque une charge
   *[other] Bloque { $count } charges
    }
feat-most-blocks = { $count ->
    [0] Ne bloque aucune charge
    [one] Un blocage au plus
   *[other] { $count } blocages au plus
    }
feat-least-snips = { $count ->
    [one] Coupé une fois
   *[other] Fais-toi couper { $count } fois
    }
feat-most-snips = { $count ->
    [0] Jamais coupé
    [one] Coupé une fois max
   *[other] Coupé { $count } fois max
    }
feat-least-thefts = { $count ->
    [one] Laisse voler un fruit
   *[other] Laisse voler { $count } fruits
    }
feat-most-thefts = { $count ->
    [0] Aucun fruit volé
    [one] Un fruit volé au plus
   *[other] { $count } fruits volés au plus
    }
feat-least-ice = { $count ->
    [one] Glisse sur la glace
   *[other] Fais { $count } pas sur la glace
    }
feat-most-ice = { $count ->
    [0] Ne touche pas la glace
    [one] Un pas sur la glace au plus
   *[other] { $count } pas sur la glace au plus
    }
feat-least-quicksand = { $count ->
    [one] Foule le sable mouvant
   *[other] { $count } pas sur le sable mouvant
    }
feat-most-quicksand = { $count ->
    [0] Évite le sable mouvant
    [one] Un pas max sur le sable mouvant
   *[other] { $count } pas max sur le sable mouvant
    }
feat-least-tunnels = { $count ->
    [one] Prends un tunnel
   *[other] Prends { $count } fois un tunnel
    }
feat-most-tunnels = { $count ->
    [0] Ne prends aucun tunnel
    [one] Un trajet en tunnel max
   *[other] { $count } trajets en tunnel max
    }
feat-least-rivals-stopped = { $count ->
    [one] Bloque un rival
   *[other] Bloque { $count } rivaux
    }
feat-most-rivals-stopped = { $count ->
    [0] Ne bloque personne
    [one] Bloque un rival au plus
   *[other] Bloque { $count } rivaux au plus
    }
feat-least-hearts-lost = { $count ->
    [one] Gagne en perdant un cœur
   *[other] Gagne en perdant { $count } cœurs
    }
feat-most-hearts-lost = { $count ->
    [0] Aucun cœur perdu
    [one] Perds un cœur au plus
   *[other] Perds { $count } cœurs au plus
    }
star-earned = Étoile gagnée : { $name }
star-to-earn = Étoile à gagner : { $name }
star-earned-before = Déjà gagnée
feat-met = Fait : { $name }
feat-lost = Raté cette fois : { $name }
feat-short = { $count } sur { $all }
feat-over = { $count } de trop
feat-needs-whole-level = Dès le début seulement
star-missed = Étoile manquée : { $name }
hud-steps = { $count } pas
short-of-clear = Encore { $count } à nettoyer
short-of-foods = Encore { $count } à manger pour finir
short-of-length = À { $count } de la taille visée
short-of-survive = À { $count } s du but
short-of-outlast = Encore { $count } en lice
the-end = Le bout du chemin
ending-heading = Enfin chez soi
ending-story = Après la prairie, les dunes, le givre et la nuit, le soleil se lève sur un très long serpent.
credits-game = Code, images, musique et niveaux ont été créés pour ce jeu.
credits-made-with = Réalisé avec Rust, Bevy, egui et resvg. Police Inter, par The Inter Project Authors.
credits-thanks = Merci d'avoir joué.

## A level's details

own-levels = Créations
no-levels = Tu n'as pas encore de niveau.
level-details = Nom, but et plus
goal-kind-none = Tout remplir
goal-kind-clear = Nettoyer
goal-kind-foods = Manger
goal-kind-length = Grandir
goal-kind-survive = Survivre
goal-kind-outlast = Éliminer
goal-amount-foods = Fruits
goal-amount-length = Taille
goal-amount-survive = Secondes
world = Monde
world-meadow = Prairie
world-dunes = Dunes
world-frost = Givre
world-night = Nuit
seed = Graine
seed-none = Hasard
level-hint = Astuce
level-puzzle = Casse-tête
level-length = Taille initiale
level-length-usual = Normale
warning-out-of-reach = Le serpent ne peut pas atteindre l'objet entouré : le niveau est impossible.
warning-nothing-to-clear = Rien à nettoyer. Place une bête, une lanterne ou un fruit avec l'outil Objets.
warning-puzzle = Un casse-tête a pour but Nettoyer, Manger ou Grandir, et pour seule variante Boucle.
warning-too-many-creatures = Il y a trop de bêtes. Le maximum est de { $count }.
warning-too-long = Le serpent est trop long pour ce plateau. Le maximum est de { $count }.
warning-unplayable = But et variantes incompatibles. Éliminer demande deux départs, et certaines variantes s'excluent.

## The daily challenge

no-points-yet = Pas encore de points
not-played = Pas encore joué
best-today = Ton record du jour : { $score }
next-daily = Prochain défi dans { $hours } h { $minutes } min
calendar = Médailles
medal-played = Joué
medal-bronze = Bronze
medal-silver = Argent
medal-gold = Or
short-of-medal = { $medal } : encore { $count } points
month = { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
    } { $year }
weekday = { $day ->
    [1] lun.
    [2] mar.
    [3] mer.
    [4] jeu.
    [5] ven.
    [6] sam.
   *[7] dim.
    }
chat-heading = Snake, défi du { $date } ({ $twists })
chat-result = { $score ->
    [one] { $score } point · taille { $length } · { $time }
   *[other] { $score } points · taille { $length } · { $time }
    }
chat-game = Snake : { $name }
chat-win = Gagné en { $steps }
chat-length = { $result } · taille { $length }
chat-dare = Qui dit mieux ?

## Racing

race-it = Défier
race-ahead = { $count } d'avance
race-behind = { $count } de retard
race-level = Égalité
race-drawn = Ex æquo avec le fantôme
race-won = Tu bats le fantôme
race-lost = Le fantôme gagne
race-won-steps = Tu bats le fantôme de { $count } pas
race-lost-steps = Le fantôme gagne de { $count } pas
race-won-points = { $count ->
    [one] Tu bats le fantôme de { $count } point
   *[other] Tu bats le fantôme de { $count } points
    }
race-lost-points = { $count ->
    [one] Le fantôme gagne de { $count } point
   *[other] Le fantôme gagne de { $count } points
    }
friend-race-drawn = Ex æquo avec { $name }
friend-race-won = Tu bats { $name }
friend-race-lost = { $name } gagne
friend-race-won-steps = Tu bats { $name } de { $count } pas
friend-race-lost-steps = { $name } gagne de { $count } pas
friend-race-won-moves = { $count ->
    [one] Tu bats { $name } de { $count } coup
   *[other] Tu bats { $name } de { $count } coups
    }
friend-race-lost-moves = { $count ->
    [one] { $name } gagne de { $count } coup
   *[other] { $name } gagne de { $count } coups
    }
friend-race-won-points = { $count ->
    [one] Tu bats { $name } de { $count } point
   *[other] Tu bats { $name } de { $count } points
    }
friend-race-lost-points = { $count ->
    [one] { $name } gagne de { $count } point
   *[other] { $name } gagne de { $count } points
    }
friend-race-unfinished = Va au bout pour battre { $name }
challenge-won = Gagné !
send-it-back = Riposter
send-back = Riposter
to-beat = Bats { $name } : { $result }

## Challenges

friends = Amis
a-friend = Un ami
your-friend = ton ami
you-in-table = Toi
home-made-level = { $name } (fait maison)
challenges-you = { $name } te défie !
your-own-run = Ta partie
false-challenge = Le compte n'y est pas
had-assists = avec aides
your-best = Ton record : { $result }
no-best-yet = Tu n'y as pas encore joué
beat-it = Chiche !
opens-on = Ouvre le { $date }
bring-back = Rétablir
challenge-checking = Vérification de la partie
challenge-false-result = Le jeu a rejoué ces coups : ils ne donnent pas le résultat annoncé. Rien n'a été gardé.
challenge-false-daily = Cette partie se dit défi du jour, mais n'a pas été jouée sur le plateau de ce jour-là. Rien n'a été gardé.
challenge-kept = Vérifiée et inscrite au classement des amis
challenge-removed = Retirée du classement des amis
challenge-own = Envoie ce code à un ami, ou défie-toi toi-même
challenge-helped = Non classée : le pilote auto a aidé
challenge-part-of-fight = Non classée : le combat n'est pas entier
challenge-other-rules = Non classée : jouée avec d'autres règles
challenge-too-early = Non classée : ce jour n'a commencé nulle part
challenge-outdone = Vérifiée. Le classement garde son meilleur résultat
challenge-table-full = Non classée : dix amis ont fait autant ou mieux
about-race = Affronte son fantôme sur le même plateau.
about-race-from-editor = Ferme d'abord l'éditeur. Les classements des amis sont dans Records.
about-expedition-race = Tu affrontes son fantôme avec les charmes que tu as débloqués.
about-secret-daily = Ça compte comme ton défi du jour. Son fantôme reste caché au premier essai.
about-secret-puzzle = Ses coups restent cachés tant que tu ne l'as pas résolu.
about-past-daily = Ce jour est passé. Tu peux jouer sur son plateau, mais sans médaille.
about-coming-daily = Ce jour n'a pas commencé ici : son plateau est encore secret.
about-preview = Tu n'as pas encore débloqué ça. Tu peux essayer, mais sans record.
about-watch-only = C'est un ancien type d'expédition, qu'on ne peut pas défier.

## Sharing

share = Partager
about-pasting = Un ami ouvre un code en le collant dans le jeu, avec Ctrl+V.
about-signed-code = Un code contient cette partie, ton nom et ta tenue, rien d'autre. Un ami le colle dans le jeu, avec Ctrl+V.
copy-code = Copier le code
code-is-challenge = Il le faut à ton ami pour relever le défi
words-only = Sans code
copy-for-chat = Copier le résultat en texte
save-file = Créer un fichier
show-file = Ouvrir son dossier
paste-code = Coller code
notice-leave-to-paste = Quitte d'abord cette partie, puis colle à nouveau.
notice-copied = Copié
notice-file-is = Fichier : { $file }
notice-not-saved = Rien n'est sauvé : aucun fichier choisi, ou pas de sélecteur de fichiers sur ce bureau.
notice-level-kept = Ce niveau a été ajouté à tes créations.
code-missing = Aucun code dans le presse-papiers. Un code débute par SNAKE1:
code-newer = Ce code vient d'un Snake plus récent.
code-cut-short = Ce code est tronqué. Il doit finir par un point.
code-damaged = Ce code a été altéré en route. Recopie-le.
code-too-long = C'est trop pour un code, limité à 100 000 octets. Envoie plutôt un fichier.
code-invalid = Ce code est injouable : { $cause }

## The wardrobe

wardrobe = Vestiaire
skins = Peaux
hats = Chapeaux
fruits = Fruits
achievements = Succès
about-wardrobe = Étoiles et succès en débloquent d'autres. Seul ton look change.
achievements-earned = { $count } sur { $all }
achievement-count = { $count } sur { $all }. Le pilote auto ne compte pas.
worn = Porté
unlock-stars = Gagne { $count } étoiles dans le Voyage.
next-reward = À venir : { $name }
try-for = À tenter : { $name }
unlocked = Débloqué : { $name }
earned = Succès : { $name }
put-it-on = Porter
another-reward = Autre
original-skin = Peau d'origine
skin-mint = Peau menthe
skin-tiger = Peau tigrée
skin-coral = Peau corail
skin-sky = Peau azur
skin-candy = Peau bonbon
skin-gold = Peau dorée
skin-lime = Peau anis
skin-ladybird = Peau coccinelle
skin-ember = Peau braise
skin-midnight = Peau minuit
skin-ghost = Peau fantôme
skin-aurora = Peau boréale
hat-none = Tête nue
hat-cap = Casquette
hat-straw = Canotier
hat-beanie = Bonnet
hat-pirate = Tricorne
hat-top = Gibus
hat-flower = Fleur
hat-party = Cotillon
hat-chef = Toque
hat-wizard = Chapeau de mage
hat-crown = Couronne
fruit-local = Fruit local
fruit-orange = Orange
fruit-strawberry = Fraise
fruit-melon = Melon
fruit-banana = Banane
fruit-grapes = Raisin
fruit-peach = Pêche

## Achievements

achievement-first-bite = Mise en bouche
how-first-bite = Mords une bête sur un côté exposé.
achievement-first-block = Halte-là !
how-first-block = Arrête une bête en pleine charge avec ton corps.
achievement-first-coil = Boucler la boucle
how-first-coil = Ferme une boucle autour de quelque chose.
achievement-double-coil = Coup double
how-double-coil = Étreins { $count } bêtes dans une seule boucle.
achievement-big-squeeze = Gros câlin
how-big-squeeze = Encercle { $count } choses d'un seul coup.
achievement-hat-trick = Triplé
how-hat-trick = Bats { $count } bêtes en rafale.
achievement-big-bite = Faim de loup
how-big-bite = Croque { $count } bêtes en une partie.
achievement-brick-wall = Mur de briques
how-brick-wall = Arrête { $count } charges avec ton corps en une partie.
achievement-ripe-fruit = Mûre réflexion
how-ripe-fruit = Encercle des fruits pour les mûrir, et manges-en { $count } en une partie.
achievement-skater = Patineur
how-skater = Glisse { $count } pas sur la glace en une partie.
achievement-lamplighter = Une lumière
how-lamplighter = Allume { $count } lanternes en une partie.
achievement-first-puzzle = Eurêka !
how-first-puzzle = Résous un casse-tête du Voyage.
achievement-puzzler = Grosse tête
how-puzzler = Résous les { $count } casse-tête du Voyage.
achievement-three-stars = Carton plein
how-three-stars = Gagne les trois étoiles d'un niveau.
achievement-star-gazer = Astronome
how-star-gazer = Gagne les { $count } étoiles de la grand-route d'un monde.
achievement-boar-king = Détrôné
how-boar-king = Bats le Roi Sanglier, au bout de la prairie.
achievement-scorpion = Dare-dare
how-scorpion = Bats le Scorpion, au bout des dunes.
achievement-ice-serpent = Brise-glace
how-ice-serpent = Bats le Serpent de glace, au bout du givre.
achievement-owl = Bonne nuit
how-owl = Bats le Hibou, au bout de la nuit.
achievement-zigzag = Zigzag
how-zigzag = Alterne gauche et droite, { $count } pas de suite.
achievement-left-only = Gaucher
how-left-only = Mange { $count } fruits sans tourner à droite.
achievement-never-up = Tout schuss
how-never-up = Mange { $count } fruits sans jamais monter.
achievement-few-turns = Au cordeau
how-few-turns = Mange { $count } fruits en tes 12 premiers virages.
achievement-beeline = Droit au but
how-beeline = Sur un plateau clos sans obstacle, va au plus court vers { $count } fruits de suite.
achievement-close-shave = À un poil
how-close-shave = Évite ton corps au dernier moment, { $count } fois dans une partie.
achievement-ouroboros = Ouroboros
how-ouroboros = De taille 8 ou plus, colle à ta queue pendant { $count } pas.
achievement-lasso = Lasso
how-lasso = Couvre de ton corps les { $count } cases autour d'un fruit.
achievement-four-corners = Quatre coins
how-four-corners = De taille 15 ou plus, visite chaque coin d'un mode à murs entre deux repas.
achievement-globetrotter = Globe-trotteur
how-globetrotter = Sors par les quatre bords entre deux repas.
achievement-fasting = À la diète
how-fasting = De taille 30 ou plus, fais { $count } pas sans manger.
achievement-lawnmower = Tondeuse
how-lawnmower = Visite toutes les cases d'un mode en une partie.
achievement-full-house = Salle comble
how-full-house = Remplis un plateau de 8×8 ou plus, à trois fruits au maximum.
achievement-top-speed = À fond
how-top-speed = Mange { $count } fruits à vitesse max en Classique.
achievement-rush-hour = Plein gaz
how-rush-hour = Atteins la vitesse max en Turbo : { $count } fruits.
achievement-green-fingers = Main verte
how-green-fingers = Couvre un tiers du Jardin.
achievement-bug-catcher = Coup de filet
how-bug-catcher = Attrape { $count } bestioles de suite, sans en rater.
achievement-vegetarian = Végétarien
how-vegetarian = Mange { $count } fruits en épargnant toutes les bestioles.
achievement-iron-stomach = Estomac d'acier
how-iron-stomach = Survis à { $count } amanites en une partie.
achievement-night-owl = Noctambule
how-night-owl = Mange { $count } fruits dans la brume.
achievement-photo-finish = Sur le fil
how-photo-finish = Mange dans les 2 dernières secondes d'un Blitz.
achievement-cocktail = Cocktail
how-cocktail = Mange { $count } fruits avec quatre variantes.
achievement-tunnel-rat = Taupe modèle
how-tunnel-rat = Prends { $count } tunnels différents entre deux repas.
achievement-homemade = Fait maison
how-homemade = Gagne ton niveau ou celui d'un ami, avec { $count } fruits ou plus.
achievement-last-of-six = Seul sur six
how-last-of-six = Gagne une manche à six serpents, en joueur 1.
achievement-pacifist = Ventre vide
how-pacifist = Survis à deux serpents ou plus sans manger.
achievement-roadblock = Barrage
how-roadblock = Fais-toi percuter par { $count } serpents en une manche.
achievement-gold-day = Jour en or
how-gold-day = Gagne l'or à un défi du jour.
achievement-ghost-buster = SOS fantômes
how-ghost-buster = Bats un fantôme à 100 points ou plus.
achievement-journeys-end = Terminus
how-journeys-end = Gagne le dernier niveau du Voyage.
achievement-giant-slayer = Tueur de géant
how-giant-slayer = Bats un boss d'expédition sans perdre de cœur à son étape.
achievement-explorer = Pionnier
how-explorer = Gagne une expédition.
achievement-unscathed = Indemne
how-unscathed = Gagne une expédition sans perdre de cœur.
achievement-summit = Sommet
how-summit = Gagne une expédition au plus haut rang.

## Expedition

expedition = Expédition
game-expedition = Expédition, rang { $rank }
game-card-expedition = Expédition à cartes, rang { $rank }
about-charm-expedition = Fraie-toi un chemin dans quatre mondes. Après chaque combat, prends un charme qui agit tout seul. Tu gardes ta taille, tes cœurs et tes charmes.
set-out = En route
difficulty = Difficulté
rank-of = Rang { $rank } sur { $all }
about-easiest-rank = Le plus facile. Une victoire ouvre un rang plus dur.
about-hardship-2 = Les bêtes sont plus coriaces.
about-hardship-3 = Bêtes plus coriaces, serpent plus rapide.
about-hardship-4 = Comme au rang 3, avec de plus grosses vagues.
about-hardship-5 = Comme au rang 4, avec des prix plus hauts et moins de repos.
about-hardship-6 = Comme au rang 5, avec un cœur de moins.
rank-locked = Gagne au rang { $rank } pour l'ouvrir.
rank-opened = Rang { $rank } ouvert !
stage = Étape { $stage } sur { $all }
first-stage = Un choc coûte un cœur, mais ce que tu as mangé reste acquis.
cards-held = Tu as : { $gifts }. Le prix à payer : { $prices }.
hearts = Cœurs : { $count }
stage-cleared = Étape { $stage } réussie
take-a-card = Choisis. Chaque don a son prix.
price = Prix : { $name }
your-cards = Tes cartes
expedition-won = Expédition réussie !
boss-scorpion = Le Scorpion
boss-owl = Le Hibou
boss-boar-king = Le Roi Sanglier
boss-ice-serpent = Le Serpent de glace
health-of-boss = Vie du boss : { $count } %
not-here = Pas là !
phase-and-advice = Phase { $number } : { $advice }
advice-boar-king-1 = Laisse-le se cogner. Mords la queue !
advice-boar-king-2 = Évite rochers et marcassins. Mords la queue !
advice-boar-king-3 = Seul ton corps l'arrête. Encercle-le !
advice-scorpion-1 = Esquive. Mords le dard quand il se plante !
advice-scorpion-2 = Tiens ton corps loin des pinces. Mords le dard !
advice-scorpion-3 = Il creuse ! Si la butte s'arrête, encercle-la !
advice-ice-serpent-1 = Évite-le. Dès qu'il fatigue, mords la queue !
advice-ice-serpent-2 = Pas de virage sur sa glace. Mords la queue !
advice-ice-serpent-3 = Sors de ses cercles. Mords la queue !
advice-owl-1 = Encercle trois lanternes. Mords-le à terre !
advice-owl-2 = Il éteint les lanternes. Allumes-en trois, vite !
advice-owl-3 = La lumière n'agit plus. Encercle-le s'il se pose !
advice-bite = Esquive. Dès qu'il s'expose, mords le point rose !
advice-coil = Esquive. Dès qu'il s'expose, encercle-le !
advice-either = Esquive. Dès qu'il s'expose, mords ou encercle !
about-scorpion = Le scorpion balaie vers le bas, puis de côté. Garde ta tête hors des hachures.
about-owl = Le hibou fond sur toi, sur les bords, sur toi, sur le centre. Évite les hachures.
perk-heart = Grand cœur
perk-snail = Escargot
perk-feast = Festin
perk-diet = Repas léger
perk-shortcut = Raccourci
perk-gates = Grand ouvert
perk-gardener = Jardinier
perk-gold = Fruit d'or
perk-flawless = Sans faute
perk-snack = En-cas
perk-rhythm = Rythme
about-perk-heart = Un cœur de plus, et la place pour lui.
about-perk-snail = Le serpent ralentit un peu.
about-perk-feast = Un fruit de plus sur le plateau.
about-perk-diet = Seul un repas sur deux te fait grandir.
about-perk-shortcut = Quatre fruits de moins par étape.
about-perk-gates = L'enceinte s'ouvre, et les bords se rejoignent.
about-perk-gardener = La plupart des murs intérieurs disparaissent.
about-perk-gold = Les fruits valent moitié plus : les cœurs reviennent plus tôt.
about-perk-flawless = Une étape sans choc vaut 100 points de plus.
about-perk-snack = Une bestiole compte deux fruits pour le but.
about-perk-rhythm = Un repas en combo compte double pour le but.

## An expedition's stage

stage-name = { $world } { $number } : { $kind }
beat-waves = { $count ->
    [one] Bats { $count } vague de bêtes.
   *[other] Bats { $count } vagues de bêtes.
    }
beat-hard-waves = { $count ->
    [one] Bats { $count } vague de bêtes plus coriaces.
   *[other] Bats { $count } vagues de bêtes plus coriaces.
    }
beat-the-boss = Bats le boss. Les charmes ne le blessent que s'il est exposé.
first-fight = Mords-les de côté ou par-derrière, ou encercle-les.
stage-twist = { $name } : { $about }
waves-left = Vagues à venir : { $count }
last-wave = Vague finale
wave-comes = Vague { $count } !
last-wave-comes = Vague finale !
fight-won = Victoire !
hud-bead = { $name }, niveau { $level }

## The camp

stop-fight = Combat
stop-hard = Rude combat
stop-odd = Lieu louche
stop-shop = Bazar
stop-rest = Repos
stop-boss = Boss
about-stop-fight = Bats les bêtes et choisis un charme.
about-stop-hard = Bêtes plus coriaces, plus de pièces, charmes plus rares.
about-stop-odd = Combat à variante, pour un meilleur butin.
about-stop-shop = Achète des charmes, des niveaux et des cœurs.
about-stop-rest = Soigne-toi, ou raccourcis.
about-stop-boss = Gagne pour quitter ce monde, avec pièces et cœurs.
place-on-route = { $world }, étape { $stop } sur { $all }
coins = Pièces : { $count }
camp-fork = Choisis ta route
camp-charms = Choisis un charme
camp-swap = Lequel céder ?
camp-keep-all = Tout garder
camp-reroll = Relance
camp-pass = Passe
camp-pays = Pièces gagnées : { $count }
camp-price = Prix en pièces : { $count }
camp-take = Prendre
camp-go = OK
camp-buy = Acheter
camp-too-dear = Trop cher
camp-exchange = Céder
camp-choose-one = Quelle carte ?
camp-give-up = Céder { $name }
camp-raise = Améliorer { $name }
camp-leads-to = Mène à : { $name }
camp-cheapest = { $count ->
    [one] Dès { $count } pièce
   *[other] Dès { $count } pièces
    }
about-shop-too-dear = Tu ne pourrais rien acheter ici. Le moins cher coûte { $count }.
camp-needs-swap = Échange requis
camp-length = Taille { $name }
camp-goes = Cédé
camp-upgrade = Améliorer
about-camp-upgrade = Choisis une perle sur ton serpent, et renforce-la.
camp-polish = Lustre-perles
about-camp-polish = Tous les dégâts +{ $count } %, jusqu'à la fin de la partie.
camp-sold-out = Épuisé
about-camp-sold-out = Il n'y a plus de charme à vendre.
camp-mend = Soins
about-camp-mend = { $count ->
    [one] Récupère un cœur.
   *[other] Récupère { $count } cœurs.
    }
camp-new-heart = Cœur en plus
about-camp-new-heart = Il ne t'en manque aucun : tu en gagnes un.
camp-slim = Muer
about-camp-slim = Raccourcis de { $count }. Tu tournes plus à l'aise, mais tes boucles sont plus petites.
camp-leave = Repartir
about-camp-leave = Tu es en pleine forme.
camp-odd = Chiche ?
camp-prize = { $count ->
    [one] Gagne 1 charme
   *[other] Gagne { $count } charmes
    }
camp-decline = Combattre sans
about-camp-decline = Un combat normal, pour le butin habituel.

## Starting snakes

snake-after-this-run = Tu pourras choisir ce serpent une fois finie ta partie sauvegardée.
new-snake = Nouveau serpent : { $name }
snake-garden = Couleuvre
about-snake-garden = Bonne en tout, avec { $hearts } cœurs.
snake-viper = Vipère
about-snake-viper = Vive et courte, elle mord fort et a { $hearts } cœurs. Elle part avec Jet.
snake-rattler = Crotale
about-snake-rattler = Sa sonnette étourdit ce qui approche sa queue. Il part avec Piques.
snake-python = Python
about-snake-python = Lent et long, il serre fort. Il grandit vite, et part avec Onde de choc.
snake-hognose = Nez-plat
about-snake-hognose = { $hearts } cœurs seulement, mais { $every } repas en rendent un. Il part avec Tonnerre.

## Charms

charms = Charmes
new-charm = Nouveau charme : { $name }
for-expedition = En Expédition
to-open-it = À débloquer. { $name }
open-by-fights = Gagne { $count } combats en expédition ({ $done } pour l'instant).
open-by-bosses = { $count ->
    [one] Bats un boss en expédition.
   *[other] Bats { $count } boss en expédition ({ $done } pour l'instant).
    }
open-by-kills = Bats { $count } bêtes en expédition ({ $done } pour l'instant).
open-by-bites = Mords { $count } fois en expédition ({ $done } pour l'instant).
open-by-squeezes = Encercle { $count } bêtes en expédition ({ $done } pour l'instant).
open-by-meals = Fais { $count } repas en expédition ({ $done } pour l'instant).
open-by-journey = Ou bats ce boss du Voyage : { $name }.
charm-is-new = Nouveau
charm-brings-bonus = Bonus !
charm-level = Niveau { $name }
bonus-to-come = Avec { $count } : { $bonus }
deeds = Bilan de tes charmes
deeds-damage = Dégâts
deeds-kills = K.-O.
deeds-of-bonus = { $family } : bonus de { $count }
deeds-of-bites = Morsures
deeds-of-coils = Boucles
grew-stronger = Ta force a été multipliée par { $count }
did-nothing = N'a jamais servi
did-poison = { $count ->
    [one] { $count } dose de venin
   *[other] { $count } doses de venin
    }
did-chill = { $count ->
    [one] { $count } bête ralentie
   *[other] { $count } bêtes ralenties
    }
did-daze = { $count ->
    [one] { $count } bête sonnée
   *[other] { $count } bêtes sonnées
    }
did-crack = { $count ->
    [one] { $count } armure fendue
   *[other] { $count } armures fendues
    }
did-pull = { $count ->
    [one] { $count } bête attirée
   *[other] { $count } bêtes attirées
    }
did-bolt = { $count ->
    [one] { $count } tir
   *[other] { $count } tirs
    }
did-thorns = { $count ->
    [one] { $count } ronce laissée
   *[other] { $count } ronces laissées
    }
did-embers = { $count ->
    [one] { $count } braise laissée
   *[other] { $count } braises laissées
    }
did-skin = { $count ->
    [one] { $count } mue laissée
   *[other] { $count } mues laissées
    }
did-sprout = { $count ->
    [one] { $count } graine semée
   *[other] { $count } graines semées
    }
did-food = { $count ->
    [one] { $count } fruit donné
   *[other] { $count } fruits donnés
    }
did-attract = Fruits attirés { $count } fois
did-coins = { $count ->
    [one] { $count } pièce donnée
   *[other] { $count } pièces données
    }
did-heal = { $count ->
    [one] { $count } cœur rendu
   *[other] { $count } cœurs rendus
    }
did-guard = { $count ->
    [one] { $count } casque offert
   *[other] { $count } casques offerts
    }
did-rage = { $count } accès de furie
did-fire-all = { $count ->
    [one] { $count } charme activé
   *[other] { $count } charmes activés
    }
about-family-fang = mise sur la tête
about-family-scale = mise sur le corps
about-family-coil = mise sur les boucles
about-family-feast = mise sur les repas
rarity-common = Commun
rarity-rare = Rare
rarity-epic = Épique
family-fang = Croc
about-fang-2 = Morsures : dégâts +{ $bite }.
about-fang-4 = Un K.-O. active tes charmes.
family-scale = Écaille
about-scale-2 = Ton corps inflige { $damage } au contact.
about-scale-4 = Un blocage inflige { $damage } tout autour.
family-coil = Boucle
about-coil-2 = Boucles : dégâts +{ $squeeze }.
about-coil-4 = Une boucle frappe deux fois.
family-feast = Festin
about-feast-2 = Il y a plus de fruits.
about-feast-4 = Un repas sur { $every } est doré, et balaie les petites bêtes.
charm-spit = Jet
effect-of-spit = Crache droit devant : { $damage } dégâts. Compte comme une morsure.
charm-cracker = Brise-fer
effect-of-cracker = Fend l'armure juste devant. Mordre les fend toutes à { $reach } cases à la ronde : { $damage } dégâts.
charm-sabre = Sabre
effect-of-sabre = Morsures : dégâts +{ $bite }. Les bêtes voisines en subissent { $damage }.
charm-frenzy = Furie
effect-of-frenzy = Chaque K.-O. en rafale ajoute { $amount } % à tous les dégâts.
charm-venom = Venin
effect-of-venom = Mordre empoisonne : { $amount } dégâts par dose, et c'est contagieux.
charm-glare = Regard
effect-of-glare = Tous les { $every } pas, sonne ce qui est devant : { $damage } dégâts.
charm-leech = Tique
effect-of-leech = Tous les { $every } K.-O., un cœur perdu revient.
charm-spines = Piques
effect-of-spines = Ce qui touche ton corps subit { $damage } dégâts.
charm-helmet = Casque
effect-of-helmet = { $every ->
    [1] Chaque combat offre un casque, qui encaisse un choc.
   *[other] Un combat sur { $every } offre un casque, qui encaisse un choc.
    }
charm-quills = Dards
effect-of-quills = Ton corps tire jusqu'à { $amount } dards de côté : { $damage } dégâts chacun.
charm-moult = Mue
effect-of-moult = Tous les { $every } pas, laisse une mue qui éclate : { $damage } dégâts.
charm-frost = Gel
effect-of-frost = Les bêtes qui te frôlent ralentissent, et subissent { $amount } dégâts de plus par coup. Pas les boss.
charm-whip = Fouet
effect-of-whip = Ta queue cingle ce qui l'approche : { $damage } dégâts. Active aussi Piques.
charm-bulwark = Rempart
effect-of-bulwark = Rien ne te coupe. Ce que ton corps bloque est sonné et subit { $damage } dégâts.
charm-lasso = Lasso
effect-of-lasso = Tes boucles couvrent jusqu'à { $loop } cases de plus. Dégâts +{ $squeeze }.
charm-shock-wave = Onde de choc
effect-of-shock-wave = Une boucle frappe aussi tout à { $reach } cases à la ronde : { $damage } dégâts.
charm-thorns = Ronces
effect-of-thorns = Une boucle laisse { $amount } ronces, qui infligent { $damage } dégâts aux bêtes.
charm-curl = Volte
effect-of-curl = { $damage ->
    [0] Tourne trois fois du même côté pour tout encercler à { $reach } cases à la ronde.
   *[other] Tourne trois fois du même côté pour tout encercler à { $reach } cases à la ronde. Dégâts +{ $damage }.
    }
charm-whirlpool = Tourbillon
effect-of-whirlpool = Une boucle attire et sonne tout à { $reach } cases à la ronde : { $damage } dégâts.
charm-harvest = Moisson
effect-of-harvest = Une boucle inflige { $damage3 } dégâts de plus, et donne fruits et pièces. Compte comme un repas.
charm-weave = Tresse
effect-of-weave = Traverse ton corps par ses trous : ça compte comme une boucle. Tous les dégâts +{ $might } %.
charm-thunder = Tonnerre
effect-of-thunder = Chaque repas foudroie { $amount } bêtes : { $damage } dégâts.
charm-magnet = Aimant
effect-of-magnet = Plus de fruits, attirés vers toi. Un repas sonne tout à { $reach2 } cases à la ronde : { $damage2 } dégâts.
charm-seeds = Semis
effect-of-seeds = { $amount ->
    [1] Manger sème une graine. Elle éclate ({ $damage } dégâts) et laisse un fruit.
   *[other] Manger sème { $amount } graines. Elles éclatent ({ $damage } dégâts) et laissent des fruits.
    }
charm-embers = Braises
effect-of-embers = Après un repas, ta queue laisse une traînée de feu : { $damage } dégâts.
charm-pepper = Piment
effect-of-pepper = Après un repas, crache du feu sur { $reach } cases : { $damage } dégâts par souffle.
charm-glutton = Glouton
effect-of-glutton = Chaque anneau ajoute { $bulk } % à tous les dégâts.
charm-pips = Pépin
effect-of-pips = Chaque repas inflige { $damage } dégâts à { $reach } cases à la ronde.
