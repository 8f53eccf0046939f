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
so-no-record = { $name } : cette partie ne compte pas pour les records.
goal-to-go = { $goal } (encore { $count })
meter-score = Score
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
doing-resting = Au repos.
doing-charging = En pleine charge.
doing-flying = En vol.
doing-soon = { $what } dans { $count } pas.
will-turn = Change d'orientation ({ $way })
will-step = Se déplace de { $where }
will-charge = Charge
will-get-breath = Reprend son souffle
will-recover = K.-O., tous côtés exposés. Se remet
will-snip = Donne un coup de pince
will-come-up = Surgit là
will-steal = Vole le fruit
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
cause-battle-size = un plateau Battlesnake fait { $low } à { $high } cases de côté, pas { $size }
cause-battle = une partie Battlesnake a { $low } à { $high } serpents, des réglages dans leurs limites et aucune autre règle propre
cause-key-after-grid = les lignes `key: value` précèdent la grille
cause-key-twice = `{ $key }` figure deux fois
cause-goal = le but est un nombre entier de fruits, 1 ou plus, ou `clear`, ou du type `length 30`, `survive 60` ou `outlast easy`
cause-length = la taille est un entier, 1 ou plus
cause-tempo = `pace` n'accepte que `turns`, qui crée un casse-tête
cause-out-of-reach = le but `clear` demande cet élément, mais aucun serpent ne peut l'atteindre
cause-nothing-to-clear = le but `clear` demande une bête, une lanterne ou un fruit placé
cause-too-many-creatures = un niveau a au plus { $high } bêtes
cause-seed = la graine est un entier, 0 ou plus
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
creature-beetle = Scarabée
creature-boar = Sanglier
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
first-to = Premier à { $wins }
rivals = Rivaux IA
strength = Leur niveau
strength-easy = Facile
strength-normal = Normal
strength-hard = Fort
strength-expert = Expert
party-level = Niveau
seat-person = J{ $number }
rival-1 = Lilas
rival-2 = Mangue
rival-3 = Ondine
rival-4 = Pivoine
rival-5 = Kiwi
rival-6 = Perle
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
wins-the-round = { $name } gagne la manche
wins-the-match = { $name } gagne le match !
round-drawn = Égalité
round-abandoned = Manche abandonnée
next-round = Suivante
rematch = Revanche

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
players = Joueurs
the-match = Le match
copy-invitation = Copier l'invitation
waiting-for-friends = En attente de tes amis. Ils choisissent { $party }, puis { $join }.
no-name = Sans nom
your-name = Ton nom
wants-to-join = veut entrer
asks-to-join = { $name } veut entrer.
let-in = Accepter
refuse = Refuser
remove = Exclure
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
level-38 = Hibou
level-39 = Vampire
level-40 = Triple lune
hint-01 = Appuie sur une direction pour y aller. Tourne avant le mur et mange le fruit.
hint-02 = Moins de pas, plus d'étoiles. Rien ne presse : tu peux ralentir.
hint-06 = Deux virages rapides sont mémorisés : anticipe pour passer une porte.
hint-08 = Une brèche dans le mur mène de l'autre côté.
hint-12 = Entre dans un tunnel : tu ressors par celui qui a le même numéro.
hint-25 = Une bestiole tous les cinq fruits. Elle vaut des points, mais coûte des pas.
hint-26 = Ici, c'est ta taille qui compte.
hint-27 = Survis jusqu'à la fin du chrono. Mange en route pour les étoiles.
hint-28 = Sois le dernier en vie. Tête contre tête, le plus long l'emporte.
hint-29 = Ces fruits s'enfuient, mais se figent quand tu es tout près.
hint-30 = Les amanites coûtent taille et points. Évite-les.
hint-31 = Les fruits vont par deux : manges-en un, tu ressors par l'autre.
hint-32 = Un fruit sur deux fait surgir un mur.
hint-33 = Chaque repas laisse une mue. Évite-la jusqu'à ce qu'elle s'efface.
hint-34 = Chaque repas inverse ta tête et ta queue.
hint-35 = Tu as soixante secondes, plus une par fruit.
hint-37 = Ta lueur faiblit, manger la ravive. Suis la petite flèche.
arena-01 = Plein champ
arena-02 = Menhirs
arena-03 = Quatre vents
arena-04 = Constellation

## The Journey

journey = Voyage
locked = Fermé
about-locked = Gagne l'un des deux niveaux précédents pour l'ouvrir.
all-levels-open = Ouvrir les niveaux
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
stars-in-steps = ★★★ en { $count } pas
stars-with-foods = { $count ->
    [one] ★★★ avec { $count } fruit
   *[other] ★★★ avec { $count } fruits
    }
star-for-win = Réussi
star-within-steps = { $count } pas au plus
star-for-foods = { $count ->
    [one] { $count } fruit
   *[other] { $count } fruits
    }
star-earned = Étoile gagnée : { $name }
star-missed = Étoile manquée : { $name }
hud-steps = { $count } pas
hud-foods = { $count ->
    [one] { $count } fruit
   *[other] { $count } fruits
    }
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

## Sharing

share = Partager
about-pasting = Un ami ouvre un code en le collant dans le jeu, avec Ctrl+V.
copy-code = Copier le code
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
achievement-count = { $count } sur { $all }. Le pilote auto ne compte pas.
worn = Porté
unlock-stars = Gagne { $count } étoiles dans le Voyage.
next-reward = À venir : { $name }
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
about-expedition = Dix étapes, deux boss et trois cœurs. Après chaque étape, prends une carte : un don, et son prix. Tous les { $points } points, un cœur perdu revient.
set-out = En route
difficulty = Difficulté
rank-of = Rang { $rank } sur { $all }
about-easiest-rank = Le plus facile. Une victoire ouvre un rang plus dur.
about-rank-2 = Le serpent va plus vite.
about-rank-3 = Plus rapide, et plus de fruits par étape.
about-rank-4 = Plus rapide, plus long, plus de murs.
about-rank-5 = Comme au rang 4, et les boss frappent plus tôt.
about-rank-6 = Comme au rang 5, avec deux cœurs.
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
