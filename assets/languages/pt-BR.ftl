### Brazilian Portuguese, model-written.

## Title menu

continue = Continuar
continue-saved-run = Continuar a partida salva
play = Jogar
quick-play = Jogo rápido
daily = Diário
watch = Assistir
watch-heading = Veja o autopiloto
scores = Recordes
help = Como jogar
settings = Opções
quit = Sair
back = Voltar
menu = Menu
streak = { $days ->
    [one] { $days } dia seguido
   *[other] { $days } dias seguidos
    }
day = { $day } de { $month ->
    [1] jan
    [2] fev
    [3] mar
    [4] abr
    [5] mai
    [6] jun
    [7] jul
    [8] ago
    [9] set
    [10] out
    [11] nov
   *[12] dez
    }

## Modes and rules

mode-classic = Clássico
mode-relaxed = Sossego
mode-wrap = Sem fim
mode-garden = Jardim
mode-rush = Turbo
mode-arcade = Arcade
about-classic = Quatro muros, uma cobra. Acelere e a comida vale mais.
about-relaxed = Um ritmo mais leve, mas cuidado com a ponta da cauda.
about-wrap = Grande, veloz e aberto: saia por um lado e entre pelo outro.
about-garden = Pequeno e lento. Encha o tabuleiro sem pressa.
about-rush = Cada mordida acelera você, e não há freio.
about-arcade = Pequeno e agitado. Pegue o bichinho antes que ele fuja.
custom = Sob medida
about-custom = Escolha tamanho, velocidade e bordas, e misture variantes.
shuffle = Sortear
about-twists = Misture portais, névoa, minas e muito mais.
about-making-levels = Desenhe, jogue e compartilhe suas próprias fases.
about-watch = Relaxe e deixe o autopiloto jogar.
about-watching-custom = Seu jogo sob medida, com as variantes dele.
about-shuffle = Deixe o dado escolher o modo.
game-custom = Sob medida { $size }
game-daily = Diário, { $date }
width = Largura
height = Altura
speed = Velocidade
brief-speed = velocidade { $count }
edges = Bordas
edges-walls = Muros
edges-wrap = Abertas
tail = Seguir a cauda
tail-free = Seguro
tail-solid = Fatal
about-tail-free = Você pode andar logo atrás da ponta da cauda.
about-tail-solid = Andar logo atrás da ponta da cauda conta como batida.
foods = Comidas
brief-foods = { $count ->
    [one] 1 comida
   *[other] { $count } comidas
    }
brief-solid-tail = sem seguir a cauda
help-rules =
    Coma para crescer e não bata nos muros nem em você. Encha o tabuleiro para vencer.

    Até três curvas rápidas ficam na memória, então se antecipe. Cada ponto de velocidade soma 2 ao valor da comida. Com ajuda do autopiloto, não há recorde.

## In play

steer-to-start = Mova para começar
steer = Virar
guide-food = Comida. Coma para crescer e pontuar.
guide-wall = Um muro. Desvie dele.
guide-tunnel = Um túnel. Leva ao que tem o mesmo número.
guide-edge = Uma borda aberta. Saia por um lado e entre pelo outro.
guide-closing = Na festa, o chão listrado logo vira muro.
guide-danger = O chão listrado com um quadrado crescendo vai ser atingido. Tire a cabeça de lá.
help-creatures = Criaturas
lesson-bite = Mordida
about-lesson-bite = Avance no lado exposto de uma criatura.
lesson-block = Bloqueio
about-lesson-block = Deixe que ela bata no seu corpo. Morda enquanto estiver tonta.
lesson-coil = Laço
about-lesson-coil = Feche um laço em volta dela. Nenhuma armadura resiste, e os muros contam.
how-to-beat-beetle = Evite o chifre. Morda pelo lado ou por trás.
how-to-beat-piglet = Investe quando vê você. Morda pelo lado ou por trás.
how-to-beat-boar = Investe quando vê você. Bloqueie. Depois morda ou feche um laço em volta dele.
how-to-beat-crab = Corta seu corpo. Morda por trás ou feche um laço em volta dele.
how-to-beat-crow = Rouba comida. Morda enquanto ele bica.
how-to-beat-fox = Caça sua cabeça. Atordoe a raposa fechando um laço em volta dela. Depois morda ou feche outro.
how-to-beat-hedgehog = Tem espinhos por todo lado. Feche um laço em volta dele.
how-to-beat-mole = Evite a casa marcada. Morda quando ela sair da terra.
how-to-beat-rabbit = É inofensivo, mas ligeiro. Encurrale-o ou feche um laço em volta dele.
how-to-beat-sleeper = Tem espinhos por todo lado e nunca se mexe. Feche um laço em volta dele.
loop-round-creature = { $name }: feche um laço em volta do bicho
loop-round-lantern = Feche um laço em volta de uma lanterna para acendê-la
in-puzzles = { $name } (só quebra-cabeças)
help-bosses = Chefes
help-board = No tabuleiro
help-keys = Regras e teclas
help-mouse = Com o mouse, deslize ou clique para onde quer ir.
faster-slower = Acelerar / frear
take-the-controls = Assumir o controle
best = Recorde { $score }
new-best = Recorde!
length-and-time = Tamanho { $length }  ·  { $time }
split = Com { $foods } comidas: { $lead }
split-ahead = { $seconds } s à frente
split-behind = { $seconds } s atrás
autopilot = Autopiloto
helped = Com dicas
watched = Só assistiu
practice = Treino
preview = Prévia
so-no-record = { $name }: esta partida não vale recorde.
goal-to-go = { $count ->
    [0] { $goal } (faltam { $count })
    [one] { $goal } (falta { $count })
   *[other] { $goal } (faltam { $count })
    }
meter-score = Pontos
meter-rival-hearts = Corações rivais
meter-goal = Meta
meter-medal = Próxima medalha
meter-combo = Combo
meter-time = Tempo restante
meter-speed = Velocidade
meter-length = Tamanho
paused = Pausado
resume = Retomar
save-and-leave = Salvar e sair
end-question = Encerrar partida?
end-yes = Sim, encerrar
end-no = Não, seguir

## Puzzles

moves = { $count ->
    [0] { $count } jogadas
    [one] { $count } jogada
   *[other] { $count } jogadas
    }
fewest-moves = Mínimo: { $count }
puzzle-length = Tamanho { $count }
puzzle-hint = Dica
puzzle-thinking = Pensando…
puzzle-next-move = Próxima jogada: { $name }
puzzle-moves-to-go = { $count ->
    [one] Com ela você vence.
   *[other] Faltam { $count } jogadas para vencer.
    }
puzzle-undo-moves = { $count ->
    [one] Desfaça { $count } jogada
   *[other] Desfaça { $count } jogadas
    }
puzzle-lost = Daqui não dá para vencer.
puzzle-no-hint = Sem dica
puzzle-stuck = Não há mais jogadas
puzzle-solved = Resolvido!
puzzle-in-fewest = O mínimo possível!
puzzle-solving = Buscando uma solução…
puzzle-solvable = { $count ->
    [one] Dá para resolver em { $count } jogada.
   *[other] Dá para resolver em { $count } jogadas.
    }
puzzle-impossible = Este quebra-cabeça não tem solução.
puzzle-too-large = Este quebra-cabeça é grande demais para calcular.

## The result

headline-wall = Você bateu no muro
headline-self = Você se mordeu
headline-won = Você encheu o tabuleiro!
headline-rival = Você bateu num rival
headline-time = Fim do tempo
headline-poison = Você se envenenou
headline-mine = A mina pegou você
headline-creature = Uma criatura pegou você
crash-into-beetle = O besouro chifrou você
crash-into-piglet = Um leitão atropelou você
crash-into-boar = O javali atropelou você
crash-into-crab = O caranguejo pinçou você
crash-into-fox = A raposa pegou você
crash-into-hedgehog = Você se espetou no ouriço
crash-into-mole = A toupeira surgiu sob você
crash-into-sleeper = Você se espetou no ouriço
headline-pit = Você caiu num buraco
headline-lantern = Você bateu numa lanterna
headline-hunter = A raposa pegou você
headline-boss = O chefe acertou você
headline-quit = Partida encerrada
new-best-in = Recorde em { $game }!
first-in = Sua primeira marca em { $game }
past-best = { $count } acima do recorde anterior
short-of-best = A { $count } do seu recorde
rank-in = { $rank }º lugar em { $game }
no-record = { $reason }: sem recorde
play-again = Jogar de novo
again = De novo
try-phase-again = Repetir o ato { $count }
first-star-only = Só vale a primeira estrela
boss-health-left = Chefe: ainda tem { $count }%
from-the-start = Do começo
points-won = { $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
    }

## Scores and replays

latest-runs = Recentes
top-ten = Top 10
game = Jogo
no-runs = Nenhuma partida. Jogue uma e ela aparece aqui.
bests = Melhores
unfinished = Inacabadas
free-place = Posição livre.
rank = Nº { $rank }
ending-wall = Deu no muro
ending-self = Se mordeu
ending-won = Venceu
ending-rival = Deu no rival
ending-time = Sem tempo
ending-poison = Veneno
ending-mine = Mina
ending-creature = Criatura
ending-pit = Buraco
ending-lantern = Lanterna
ending-hunter = Caçada
ending-boss = Atingida
ending-head-on = Cabeçada
ending-starved = Fome
ending-hazard = Esgotada
ending-quit = Desistiu
not-cleared = Ainda não concluída
not-solved = Ainda não resolvido
chart-this-run = Pontos desta partida
chart-best = Seu recorde: { $score }
chart-next-best = Sua 2ª melhor marca: { $score }
statistics = Estatísticas
total-runs = Partidas
total-time = Tempo de jogo
total-meals = Comidas
total-longest = Maior cobra
total-wins = Vitórias
total-streak = Dias seguidos
recent-scores = Pontos das suas melhores e últimas partidas, com a mais nova à direita
recent-moves = Jogadas das suas melhores e últimas tentativas, com a mais nova à direita
replay = Replay
replay-false = Não confere
replay-play = Ver
replay-again = Ver de novo
seeking = Buscando { $percent }%
resuming = Retomando a partida
cancel = Cancelar
step = Passo
take-over = Assumir daqui

## Settings

settings-basics = Geral
settings-screen = Tela
settings-playing = Jogo
on = Sim
off = Não
theme = Tema
theme-with-scenery = Com cenários
theme-dark = Escuro
theme-light = Claro
theme-high-contrast = Alto contraste
theme-lcd = Tijolão
theme-console = Console
language = Idioma
language-system = Automático
language-zh-cn = Chinês simplificado
language-zh-tw = Chinês tradicional
language-ja = Japonês
effects-volume = Efeitos
music-volume = Música
window-size = Janela
interface-scale = Escala da interface
frame-limit = Limite de FPS
no-limit = Conforme a tela
reduced-motion = Menos movimento
rumble = Vibração
dead-zone = Zona morta
controls = Teclas e botões
keyboard = Teclado
gamepad = Controle
reset-controls = Redefinir teclas e botões
rebind-browsing = Escolha um espaço e aperte o que quer usar nele.
rebind-press-key = Aperte uma tecla para “{ $action }” ou espere { $seconds } s para cancelar.
rebind-press-button = Aperte um botão para “{ $action }” ou espere { $seconds } s para cancelar.
rebind-swapped = “{ $action }” já usava esse, então os dois trocaram.
rebind-refused = “{ $action }” precisa desse. Dê outro a essa ação antes.
rebind-reset = Todas as teclas e botões voltaram ao padrão.
action-up = Cima
action-down = Baixo
action-left = Esquerda
action-right = Direita
action-faster = Acelerar
action-slower = Frear
action-pause = Pausa
action-end_run = Encerrar
action-restart = Reiniciar
action-undo = Desfazer
action-redo = Refazer
action-hint = Ver caminho
action-autopilot = Autopiloto
action-confirm = Escolher
action-back = Voltar
action-yes = Sim
action-no = Não
action-mute = Mudo
action-full_screen = Tela cheia

## Notices

notice-sound-on = Com som
notice-sound-off = Sem som
notice-help = Com ajuda do autopiloto, não há recorde. Aperte { $key } de novo para usar mesmo assim.
notice-no-font = Nenhuma fonte chinesa ou japonesa foi encontrada, e o jogo segue em inglês. No Debian ou Ubuntu, instale fonts-noto-cjk.
notice-set-aside = { $file } estava corrompido. Foi guardado como { $kept }.
notice-wrong-setting = A opção “{ $key }” foi ignorada: { $cause }
notice-wrong-line = O jogo não consegue ler a linha { $line } de settings.toml e a ignora: { $text }
notice-recovered = Seu desenho não salvo ficou entre as suas fases, como { $file }.
notice-kept-both = { $file } foi alterado fora do editor, então as duas versões foram mantidas. A sua agora é { $kept }.
notice-relay-off = Os relays estão desativados, pois sua escolha pode ter se perdido. Para usar um, defina “relay” em settings.toml.
notice-more = Mais casos assim ({ $count }): { $names }
notice-missing = { $file } não existe mais.
notice-newer = { $file } é de uma versão mais nova do Snake e ficou intacto.
notice-cannot-save = Não foi possível salvar: { $cause }. Pode seguir jogando.
notice-cannot-open = Não foi possível abrir { $file }: { $cause }

## Accessibility

accessibility = Acessibilidade
more-time = Mais tempo
fewer-buttons = Menos botões
by-ear = De ouvido
assist-speed = Velocidade
step-on-key = Um passo por tecla
grace = Espera antes de bater
steering = Jogar com
steering-four-ways = Quatro direções
steering-two-buttons = Dois botões
steering-one-button = Um botão
scan-time = Tempo por opção
seconds = { $count } s
decimal-mark = { "," }
sound-cues = Guia sonoro
mono = Som mono
about-assists = Partidas com assistências têm placares próprios e também rendem estrelas na Jornada.
about-step-on-key = A cobra espera e dá um passo a cada comando seu.
about-grace = A cobra para por um instante antes de bater, e ainda dá tempo de virar.
about-scan-time = Com um botão, é o tempo que cada opção espera por você.
about-mono = O som é o mesmo nos dois ouvidos.
about-two-buttons = { $left } e { $right } viram a cobra. Nos menus, { $left } avança e { $right } escolhe. Segure um deles para pausar ou voltar.
about-one-button = { $key } vira a cobra na direção da seta. Nos menus, o foco anda sozinho e { $key } escolhe. Segure para pausar ou voltar.
start-two-buttons = { $left } e { $right } viram. Segure para pausar.
start-one-button = { $key } segue a seta. Segure para pausar.
about-sound-cues = A comida soa do lado em que está: agudo se acima, grave se abaixo. Tiques de um lado avisam de uma batida ali.
with-assists = { $game }, com assistências
action-describe = Onde estou
position = Você: coluna { $column }, linha { $row }. Direção: { $way }. Casas livres à frente: { $free }. Pontos: { $score }.
position-of-food = Comida: { $where }.
position-of = { $what }: { $where }.
position-facing = Direção: { $way }.
position-more = Aperte de novo para ouvir mais { $count }.
sight-threat = Ataque iminente
sight-guarded = Um lado protegido
sight-open = Um lado exposto
sight-pit = Um buraco
sight-ice = Gelo
sight-quicksand = Areia movediça
sight-lantern = Uma lanterna apagada
sight-soft-spot = Morda aqui
doing-burrowing = Debaixo da terra.
doing-open-to-coil = Vulnerável a um laço.
doing-resting = Descansando.
doing-charging = Em disparada.
doing-flying = No ar.
doing-soon = { $count ->
    [one] { $what } em { $count } passo.
   *[other] { $what } em { $count } passos.
    }
will-turn = Vira para { $way }
will-step = Anda { $where }
will-charge = Investe
will-get-breath = Recupera o fôlego
will-recover = Com tontura e todos os lados expostos. Recupera-se
will-strike = Ataca
will-get-up = Levanta-se
will-snip = Corta seu corpo
will-come-up = Sai da terra ali
will-steal = Rouba a comida
will-arrive = Chega ali
left-to-clear = Falta limpar: { $things }.
left-creatures = { $count ->
    [one] { $count } criatura
   *[other] { $count } criaturas
    }
left-lanterns = { $count ->
    [one] { $count } lanterna
   *[other] { $count } lanternas
    }
left-foods = { $count ->
    [one] { $count } comida
   *[other] { $count } comidas
    }
cells-here = aqui
cells-up = { $count } acima
cells-down = { $count } abaixo
cells-left = { $count } à esquerda
cells-right = { $count } à direita
pen-position = Coluna { $column }, linha { $row }: { $tile }
floor = Chão

## Why something failed. Each follows a colon, and the terminal prints the English.

cause-technical = detalhe técnico: { $detail }
cause-no-permission = permissão negada
cause-disk-full = o disco está cheio
cause-read-only = o disco é somente leitura
cause-locked = está em uso por outra cópia do jogo
cause-not-utf8 = não é UTF-8; salve como UTF-8
cause-not-a-file = não é um arquivo comum
cause-misnamed = salve como texto simples, com um nome terminado em { $ending }
cause-settings-name = renomeie para settings.toml
cause-too-large = passa do limite de { $limit } MB
cause-not-valid = não é um arquivo { $format } válido: { $cause }
cause-other-format = seu "format" indica outro tipo de arquivo
cause-wrong-steps = declara { $claimed } passos, mas tem { $held }
cause-at = linha { $line }, coluna { $column }: { $cause }
cause-symbol = { $symbol } não vale numa fase; use #, espaço, '.', ^, v, <, >, um dígito, *, L, ~, % ou a letra de uma criatura
cause-grid-size = a grade é { $size }, mas deve ter de 4 a 256 casas por lado
cause-no-start = não há início; ponha ^, v, < ou > no chão
cause-lone-portal = o túnel { $digit } só tem esta ponta; precisa de duas
cause-extra-portal = esta é a terceira ponta do túnel { $digit }; ele deve ter só duas
cause-walled-in = este início está cercado, sem espaço para comida
cause-no-rivals = uma fase com rivais a superar precisa de dois inícios ou mais
cause-board-size = um tabuleiro tem de { $low } a { $high } casas por lado, não { $size }
cause-foods = um tabuleiro comporta de { $low } a { $high } comidas, não { $value }
cause-start-length = o tamanho inicial neste tabuleiro vai de { $low } a { $high }, não { $value }
cause-broken-snake = a cobra deve ser uma linha contínua no chão e deixar espaço para a comida
cause-pace = os passos e as mudanças de velocidade duram de { $low } a { $high } ms, e a velocidade inicial fica entre a maior e a menor
cause-points = uma comida vale de { $low } a { $high } pontos, não { $value }
cause-twist-clash = as variantes { $twist } e { $other } não podem ser combinadas: { $cause }
cause-solo-only = a variante { $twist } é só para uma cobra: { $cause }
cause-too-many-snakes = esta fase não comporta { $value } cobras; o máximo é { $high }
cause-not-the-level = o tamanho, as bordas e a cobra devem ser os da fase, e a meta ao menos 1
cause-no-mirror-image = a variante mirror precisa de um tabuleiro que fique igual de ponta-cabeça, com espaço para um segundo início
cause-expedition = uma expedição tem um nível de { $low } a { $high }, e nenhuma outra regra própria
cause-expedition-kit = os patuás, mundos ou criaturas da expedição estão faltando ou passam dos limites
cause-battle-size = um tabuleiro de Battlesnake tem de { $low } a { $high } casas por lado, não { $size }
cause-party = as regras da festa não combinam com a fase ou com o número de cobras
cause-battle = um jogo de Battlesnake tem de { $low } a { $high } cobras, ajustes dentro dos limites e nenhuma outra regra própria
cause-key-after-grid = as linhas `key: value` vêm antes da grade
cause-no-such-key = as únicas chaves são `name`, `goal`, `boss`, `length`, `pace`, `step`, `hearts`, `world`, `twists`, `seed` e `hint`
cause-key-twice = `{ $key }` aparece duas vezes
cause-goal = a meta é um número inteiro de comidas, 1 ou mais, ou `clear`, ou algo como `length 30`, `survive 60` ou `outlast easy`
cause-length = o tamanho é um número inteiro, 1 ou mais
cause-number-range = { $key } deve ser um número inteiro de { $least } a { $most }
cause-tempo = `pace` só aceita `turns`, que cria um quebra-cabeça
cause-out-of-reach = a meta `clear` exige isto, mas nenhuma cobra consegue chegar até lá
cause-nothing-to-clear = a meta `clear` exige uma criatura, uma lanterna ou uma comida colocada
cause-too-many-creatures = uma fase tem no máximo { $high } criaturas
cause-puzzle-keys = um quebra-cabeça tem uma só cobra, não tem chefe, corações nem variantes além de `coil`, e sua meta é `clear`, um número de comidas ou um tamanho
cause-mirror-hearts = a variante mirror não funciona com corações nem com chefe
cause-seed = a semente é um número inteiro, 0 ou mais
cause-boss = o chefe deve ser um destes: { $names }
cause-boss-mark = um chefe exige a chave `boss` e um único `B`, com chão livre à direita e abaixo
cause-world = o mundo é meadow, dunes, frost ou night
cause-twist = essa variante não existe; `snake play --help` traz a lista
cause-long-line = { $key } aceita até { $longest } caracteres
cause-no-such-setting = essa opção não existe
cause-not-between = { $value } não está entre { $low } e { $high }
cause-wrong-type = escreva assim: { $example }
cause-bad-name = um nome é uma linha de até { $longest } caracteres
cause-bindings = aceita de { $fewest } a { $most } comandos
cause-clash = conflita com { $action }
cause-themes = os temas são { $names }
cause-theme-taken = já existe um tema com esse nome
cause-theme-base = base deve ser um destes: { $names }

## Twists

twists = Variantes
twist-count = { $count ->
    [0] Nenhuma
    [one] { $count } variante
   *[other] { $count } variantes
    }
twist-bonus = Bônus
twist-portal = Portal
twist-builder = Pedreiro
twist-poison = Veneno
twist-runaway = Fujona
twist-flip = Virada
twist-fog = Névoa
twist-shed = Muda
twist-zen = Zen
twist-blitz = Blitz
twist-order = Ordem
twist-keys = Chaves
twist-crates = Caixas
twist-shell = Casca
twist-mines = Minas
twist-arrows = Setas
twist-mirror = Espelho
twist-weave = Trança
twist-bridges = Pontes
twist-hunter = Raposa
twist-magnet = Ímã
twist-combo = Combo
twist-shears = Tesoura
twist-helmet = Capacete
twist-coil = Laço
about-twist-bonus = A cada cinco comidas vem um bichinho. Pegue logo: vale mais.
about-twist-portal = A comida vem em pares. Coma uma e saia na outra.
about-twist-builder = A cada duas comidas surge um muro por aí.
about-twist-poison = Um cogumelo vigia cada comida. Ele tira tamanho e pontos.
about-twist-runaway = A comida tem pernas, e já viu você chegando.
about-twist-flip = Ao comer, cabeça e cauda se invertem.
about-twist-fog = Você só vê com a própria luz. Comer a reforça.
about-twist-shed = Comer deixa pele velha. Desvie até ela sumir.
about-twist-zen = Sem passagem, você espera em vez de morrer.
about-twist-blitz = Sessenta segundos, e mais um por comida.
about-twist-order = As comidas têm números. Comece pelo menor.
about-twist-keys = A comida fica trancada até você pegar a chave.
about-twist-crates = Empurre a caixa até a marca e solte a comida.
about-twist-shell = Só dá para morder a comida pelo lado aberto.
about-twist-mines = Comer planta minas. Passou perto? Fuja da explosão.
about-twist-arrows = Suas curvas deixam setas, que desviam quem passa nelas.
about-twist-mirror = Outra cobra espelha você. As duas devem viver.
about-twist-weave = Gomo sim, gomo não, há um vão para você cruzar.
about-twist-bridges = Comer deixa pontes para cruzar o próprio corpo.
about-twist-hunter = Uma raposa lenta caça sua cabeça. Cerque-a com o corpo.
about-twist-magnet = A comida próxima vem até você.
about-twist-combo = Comer rápido multiplica os pontos por até cinco.
about-twist-shears = Morder-se só corta a cauda, e os pontos dela.
about-twist-helmet = Pegue um capacete e aguente uma batida.
about-twist-coil = Cerque a comida com um laço: ela amadurece e vale o dobro.
not-with = Não vai com { $twist }: { $reason }.
not-in-party = Não vale na festa: { $reason }.
clash-portal-flip = a cabeça chegaria só para virar cauda
clash-flip-shed = a nova cabeça iria direto para a pele velha
clash-portal-order = comida trancada não serve de passagem
clash-portal-keys = { clash-portal-order }
clash-portal-crates = { clash-portal-order }
clash-portal-shell = { clash-portal-order }
clash-portal-mirror = um salto separaria as duas cobras
clash-builder-mirror = a comida oposta a um muro seria inalcançável
clash-flip-mirror = só uma cobra daria meia-volta
clash-arrows-mirror = uma seta desviaria só uma cobra
clash-mirror-helmet = o capacete viraria só uma cobra
clash-runaway-magnet = a comida não pode ir e vir de uma vez
unfit-fog = todos dividem uma tela
unfit-zen = ninguém perderia
unfit-blitz = o relógio são os muros fechando
unfit-mirror = cada cobra exigiria uma gêmea
no-mirror-image = Só em tabuleiro que fica igual de ponta-cabeça.

## Levels

about-own-levels = Desenhe uma aqui ou solte o arquivo de texto dela na janela.
goal = Meta
level-cleared = Fase concluída!
next-level = Próxima fase
no-stars = Vença sem ajuda para ganhar estrelas e níveis.
unnamed-level = Fase
play-level = Jogar
edit = Editar
duplicate = Copiar
delete = Excluir
undo-delete = Recuperar a fase excluída
new-level = Nova fase
new-level-name = Minha fase { $number }

## The editor

tool = Ferramenta
tool-wall = Muro
tool-floor = Apagar
tool-start = Início
tool-tunnel = Túnel
tool-line = Linha
tool-fill = Balde
tool-things = Itens
thing-food = Comida
thing-lantern = Lanterna
thing-ice = Gelo
thing-quicksand = Areia movediça
thing-boss = Chefe
no-boss = Sem
creature-beetle = Besouro
creature-boar = Javali
creature-piglet = Leitão
creature-crab = Caranguejo
creature-crow = Corvo
creature-fox = Raposa
creature-hedgehog = Ouriço
creature-mole = Toupeira
creature-rabbit = Coelho
creature-sleeper = Soneca
undo = Desfazer
redo = Refazer
mirror = Espelho
mirror-off = Não
mirror-left-right = Esq., dir.
mirror-top-bottom = Cima, baixo
mirror-both = Ambos
undo-redo = Desfazer / refazer
level-name = Nome
how-to-name = Digite um nome. Ou: → põe uma letra, ↑ ↓ a trocam, ← apaga.
test-level = Testar
trial = Teste
back-to-editor = Voltar ao editor
save = Salvar
saved = salva
not-saved = não salva
save-question = Salvar as mudanças?
discard = Descartar
keep-editing = Seguir editando
pen-move = Mover
pen-paint = Pintar casa
pen-down = Baixar lápis
pen-up = Erguer lápis
pen-done = Pronto
warning-none = Pinte com o botão esquerdo, apague com o direito, desfaça com Ctrl+Z. Ou aperte { $key } numa ferramenta.
warning-no-start = Falta um início. Ponha um com a ferramenta Início.
warning-portal = O túnel { $digit } exige exatamente duas pontas.
warning-walled-in = O início marcado está cercado.
warning-faces-wall = O início marcado dá num muro. Pinte de novo para girá-lo.
warning-dead-end = Casas marcadas não têm saída: comida ali é cilada.
warning-wraps-into-wall = O vão marcado dá num muro do outro lado.
warning-sealed-off = O chão pontilhado está isolado e não terá comida.

## Party

party = Festa
how-to-join = Entre com um botão
rename = Nome
too-few-starts = Esta fase não tem inícios para todos.
start-match = Iniciar disputa
continue-match = Continuar a disputa
new-match = Recomeçar
first-to = Vence com { $wins }
one-round = Uma rodada
four-worlds = Quatro mundos
way-last-snake = Última cobra
way-fruit-race = Cata-fruta
way-together = Mutirão
about-way-last-snake = Dure mais que todos, com ou sem time.
about-way-fruit-race = Dois minutos: vence quem tiver mais frutas.
about-way-together = Vençam quatro chefes dividindo os corações.
tip-way-last-snake = Saiu cedo? Você volta como besouro, só para atrapalhar.
tip-way-fruit-race = Feche um laço em outra cobra para roubar as frutas dela.
tip-way-together = Amigo que cai vira ovo. Feche um laço em volta para chocá-lo.
teams = Times
teams-none = Cada um por si
teams-two = Sol contra Lua
teams-need-starts = Exige uma fase com quatro inícios
team-sun = Sol
team-moon = Lua
change-team = Mudar de time
add-rival = Novo rival
add-ally = Novo aliado
swap-rival = Outro
remove-rival = Dispensar
hat = Chapéu
strength = Dificuldade
strength-easy = Fácil
strength-normal = Normal
strength-hard = Difícil
strength-expert = Mestre
party-level = Fase
seat-person = J{ $number }
rival-echo = Chiclete
rival-echo-plays = gruda em quem está ganhando
rival-zip = Vupt
rival-zip-plays = disputa cada fruta com você
rival-loopy = Rodopio
rival-loopy-plays = vive dando voltas em tudo
rival-duchess = Madame Naja
rival-duchess-plays = fecha você, com toda a classe
rival-old-moss = Seu Moleza
rival-old-moss-plays = lerdo, e sempre no caminho
rival-rattles = Maracá
rival-rattles-plays = caça cabeças, não frutas
match-length = Meta de vitórias
colour = Cor
leave = Sair
add-keyboard-player = Novo jogador no teclado
skip-round = Pular para o fim
skipping-round = Pulando…
out-by = bateu em { $name }
length-is = tam. { $length }
unplugged = Sem controle
rejoin = { $name } está sem controle. Reconecte-o ou aperte um botão em outro que esteja livre.
round = Rodada { $number }
walls-closing = Os muros estão fechando!
out = fora
your-snake = Você: { $name }
team-mates-are-safe = Esbarrar em alguém do time não machuca.
plays-for-sun = { $name } joga pelo Sol
plays-for-moon = { $name } joga pela Lua
is-a-beetle = { $name } saiu e agora guia um besouro
out-but-a-beetle = { $name }, você virou besouro!
how-to-be-a-beetle = Ande, afane frutas e empurre as cobras.
beetle-caught = { $name }, pegaram seu besouro!
beetle-comes-back = Já vem outro aí.
wins-the-round = { $name } vence a rodada
wins-the-match = { $name } vence a disputa!
winning-team-sun = O time Sol
winning-team-moon = O time Lua
round-drawn = Empate
round-abandoned = Rodada abandonada
next-round = Nova rodada
rematch = Revanche

## Awards

awards = Prêmios
standings = Placar
award-second = 2º: { $reason }
award-giant-slayer = Mata-gigante
award-giant-slayer-for = { $count ->
    [one] { $count } golpe num chefe
   *[other] { $count } golpes em chefes
    }
award-hatcher = Chocadeira
award-hatcher-for = { $count ->
    [one] { $count } amigo tirado do ovo
   *[other] { $count } amigos tirados do ovo
    }
award-thief = Gatuno
award-thief-for = { $count ->
    [one] { $count } fruta roubada
   *[other] { $count } frutas roubadas
    }
award-hunter = Algoz
award-hunter-for = { $count ->
    [one] { $count } nocaute
   *[other] { $count } nocautes
    }
award-glutton = Draga
award-glutton-for = { $count ->
    [0] { $count } frutas
    [one] { $count } fruta
   *[other] { $count } frutas
    }
award-slayer = Papão
award-slayer-for = { $count ->
    [one] { $count } criatura
   *[other] { $count } criaturas
    }
award-pest = Praga
award-pest-for = { $count ->
    [one] { $count } fruta afanada
   *[other] { $count } frutas afanadas
    }
award-coiler = Abraço forte
award-coiler-for = { $count ->
    [one] { $count } laço
   *[other] { $count } laços
    }
award-daredevil = Sangue-frio
award-daredevil-for = { $count ->
    [one] { $count } vez por um triz
   *[other] { $count } vezes por um triz
    }
award-longest = Espaguete
award-longest-for = cresceu até { $count }
award-collector = Cata-tudo
award-collector-for = { $count ->
    [one] { $count } patuá
   *[other] { $count } patuás
    }
award-survivor = Vaso ruim
award-survivor-for = { $count ->
    [0] durou { $count } segundos
    [one] durou { $count } segundo
   *[other] durou { $count } segundos
    }
award-comeback = Sete vidas
award-comeback-for = { $count ->
    [one] voltou { $count } vez
   *[other] voltou { $count } vezes
    }
award-bonk = Ploft!
award-bonk-for = { $count ->
    [one] { $count } batida
   *[other] { $count } batidas
    }
award-twister = Pião
award-twister-for = { $count ->
    [one] { $count } curva
   *[other] { $count } curvas
    }
award-explorer = Bate-perna
award-explorer-for = { $count ->
    [one] { $count } casa visitada
   *[other] { $count } casas visitadas
    }
award-straight-arrow = Linha dura
award-straight-arrow-for = { $count ->
    [0] nenhuma curva
    [one] só { $count } curva
   *[other] só { $count } curvas
    }
award-good-sport = Gente fina
award-good-sport-for = { $count ->
    [one] { $count } rodada jogada
   *[other] { $count } rodadas jogadas
    }

## Fruit race

race-goal = Junte mais frutas! Lace rivais para roubar.
race-fruit = { $count ->
    [0] { $count } frutas
    [one] { $count } fruta
   *[other] { $count } frutas
    }
race-leader = { $name } lidera
race-neck-and-neck = Pau a pau
race-theft = { $thief } rouba { $victim }!
race-returning = { $name } já volta
race-rush = Hora da xepa!
race-last-seconds = Últimos segundos
race-tie = Empate! Quem passar vence
race-time-up = Acabou!
race-charm-magnet = As frutas vêm até você
race-charm-helmet = Aguenta uma batida
race-charm-lasso = Dois lados bastam para roubar
race-charm-frost = Chegue perto e congele um rival
race-charm-spit = Mire num rival

## Together

waves-then-boss = { $count ->
    [one] { $count } onda de criaturas, e depois: { $name }!
   *[other] { $count } ondas de criaturas, e depois: { $name }!
    }
wave-of = Onda { $number } de { $all }
seconds-to-win = { $count ->
    [0] Restam { $count } s
    [one] Resta { $count } s
   *[other] Restam { $count } s
    }
shared-coil-shout = JUNTOS!
an-egg = um ovo
is-an-egg = { $name } virou ovo.
how-to-hatch = Lace o ovo e { $name } volta, com o coração. Ovos podem rolar!
hatch-or-lose = Sem corações! Lace o ovo depressa, para { $name } voltar!
team-out-of-hearts = Os corações acabaram
team-out-of-time = O tempo acabou
team-wins-the-match = Os quatro chefes caíram!
team-worlds-won = Mundos vencidos: { $count } de { $all }
next-world = Próximo mundo
try-world-again = Repetir este mundo

## Online

host = Criar sala
join = Entrar em sala
host-heading = Criar uma sala
same-network = Rede local
about-same-network = Amigos na sua rede veem a sala na lista deles. Ninguém de fora é contatado.
internet = Internet
about-public-relay = Você envia um convite a um amigo. Usa um relay público, dos criadores do iroh. Ele vê seu endereço, mas não seu jogo.
about-own-relay = Você envia um convite a um amigo. Usa o relay em { $relay }. Ele vê seu endereço, mas não seu jogo.
about-no-relay = Isso exige um relay, mas as opções ou a linha de comando desativaram os relays.
join-heading = Entrar em sala
paste-invitation = Colar um convite
only-watch = Só assistir
games-nearby = Salas nesta rede
no-games-nearby = Nenhuma ainda
game-of-host = Sala de { $name }
about-joining-relay = Este convite passa pelo relay em { $relay }. Ele vê seu endereço, mas não seu jogo. O anfitrião também vê seu endereço.
join-through-relay = Entrar pelo relay
already-in-party = Saia desta sala antes de entrar em outra.
invitation-missing = Nenhum convite encontrado. Um convite começa com { $prefix }
invitation-cut-short = O convite está cortado. Ele deve terminar em ponto final.
invitation-damaged = O convite foi alterado no caminho. Copie de novo.
invitation-too-long = Isso é longo demais para um convite.
online-party = Sala online
opening-party = Abrindo a sala
connecting = Buscando o anfitrião
waiting-to-be-let-in = Esperando o anfitrião aceitar você
reconnecting = O anfitrião não responde. Tentando de novo.
host-starts-match = O anfitrião inicia a disputa.
i-am-ready = Tudo pronto
wait-for-me = Peraí
is-ready = Pronto
is-not-ready = Ainda não
guests-ready = Prontos: { $count } de { $all }
all-ready = Todos prontos
room-for-friend = Cabe mais um amigo
only-room-for = { $count ->
    [one] Só cabe { $count } cobra, então os outros assistem.
   *[other] Só cabem { $count } cobras, então os outros assistem.
    }
copy-invitation = Copiar o convite
waiting-for-friends = Esperando os amigos. Eles escolhem { $party } e depois { $join }.
no-name = Sem nome
your-name = Seu nome
wants-to-join = quer entrar
asks-to-join = { $name } quer entrar.
let-in = Aceitar
refuse = Recusar
remove = Remover
the-host = anfitrião
coil-shout = LAÇO!
you = você
watching = assistindo
away = ausente
you-are-watching = Você está assistindo.
host-stalled = O jogo do anfitrião parou de enviar movimentos.
stand-in = Um rival guia sua cobra até você assumir.
leave-party = Sair da sala
leave-question = Sair da sala?
about-leaving-host = A rodada ainda não acabou. Se você sair, a sala fecha para todos.
about-leaving-guest = A rodada ainda não acabou. Se você sair, os outros continuam.
waiting-for-host = Esperando o anfitrião
party-is-over = A sala fechou
dropped = { $name } caiu. { $reason }
reason-version = O anfitrião tem o Snake { $host }, e o convidado, o { $guest }. A versão deve ser a mesma.
reason-uninvited = Esta sala só aceita quem tem o convite.
reason-refused = O anfitrião não aceitou você.
reason-removed = O anfitrião removeu você da sala.
reason-replaced = Uma cópia deste jogo entrou no seu lugar.
reason-full = A sala está cheia.
reason-left = Você saiu da sala.
reason-host-left = O anfitrião saiu.
reason-finished = Todas as rodadas foram jogadas.
reason-bad-message = Uma mensagem não foi entendida.
reason-too-large = Mensagem grande demais.
reason-too-fast = Mensagens rápidas demais.
reason-foreign-snake = Chegou uma jogada para a cobra de outro.
reason-disagreement = As máquinas divergem sobre o tabuleiro.
reason-bad-rules = As regras do anfitrião não são jogáveis: { $cause }
reason-lost = A conexão com o anfitrião caiu.
reason-unreachable = Sem contato com o anfitrião. A sala pode ter fechado ou ser só para a rede dele.
reason-no-relay = Sem contato com o relay. Confira sua conexão ou crie uma sala na rede local.
reason-no-network = Não é possível usar a rede: { $cause }
replays-kept = { $cause } Seus replays estão em Recordes.

## Battlesnake

turn = Turno { $number }
game-of = Jogo { $number } de { $all }
milliseconds = { $count } ms
wins-the-game = { $name } vence
game-abandoned = Jogo abandonado
game-over = Fim de jogo
next-game = Próximo
fault-late = Atraso
fault-down = Caiu
fault-bad-status = Erro
fault-too-large = Excesso
fault-bad-reply = Inválido

## The built-in levels

level-01 = Pátio
level-02 = Chafariz
level-03 = Quatro Pilares
level-04 = Templo
level-05 = Xodó
level-06 = Quatro Salas
level-07 = Pelos Lados
level-08 = Ampulheta
level-09 = A Fronteira
level-10 = Ilhas
level-11 = Terraços
level-12 = Minhocão
level-13 = Óculos
level-14 = Borboleta
level-15 = O Cofre
level-16 = Carrossel
level-17 = Elevador
level-18 = Moinho
level-19 = Castelo
level-20 = Caracol
level-21 = Cerca Viva
level-22 = Cebola
level-23 = Circuito
level-24 = Labirinto
level-25 = Joaninha
level-26 = Carvalho
level-27 = Coelho
level-28 = Trevo da Sorte
level-29 = Entre Cactos
level-30 = Oásis
level-31 = Miragem
level-32 = Grande Pirâmide
level-33 = Grande Oito
level-34 = Boneco de Neve
level-35 = Pinheiral
level-36 = Floco de Neve
level-37 = Lanternas
level-38 = Corujão
level-39 = Morcego
level-40 = Lua Tripla
level-41 = Bloco dos Besouros
level-42 = Não Perturbe
level-43 = Vara Curta
level-44 = Pega-Pega
level-45 = Para Presente
level-46 = Javaliche
level-47 = Hora do Rush
level-48 = Aposentos Reais
level-49 = O Rei Javali
level-50 = Espetinho
level-51 = Caça-Toupeira
level-52 = Pontes de Areia
level-53 = A Barbearia
level-54 = Massa Fina
level-55 = Salve-se!
level-56 = Pro Curral
level-57 = Rouba-Tumbas
level-58 = Pisando em Ovos
level-59 = O Escorpião
level-60 = Prato Frio
level-61 = Bocha no Gelo
level-62 = Rodoanel
level-63 = Patinação
level-64 = Duelo no Lago
level-65 = Tobogã
level-66 = Reflexo
level-67 = De Cereja em Cereja
level-68 = Haja Cachecol
level-69 = A Serpente de Gelo
level-70 = Trilha de Peras
level-71 = Faça-se a Luz
level-72 = Ladrões de Pomar
level-73 = Sonâmbula
level-74 = Raposices
level-75 = Pera Aí!
level-76 = Festa das Lanternas
level-77 = Você Primeiro
level-78 = Portão da Coruja
level-79 = A Coruja
level-80 = Duas Sonecas
level-81 = Dois Coelhos
level-82 = Como uma Luva
level-83 = A Menor Metade
level-84 = Almoço Executivo
level-85 = Cão Pastor
level-86 = O Retorno
level-87 = Daqui Não Saio
level-88 = Ponto de Parada
level-89 = Pelos Fundos
level-90 = Lá e Cá
level-91 = Cobra de Sobra
level-92 = Terra Firme
level-93 = Sem Volta
level-94 = Por um Fio
level-95 = Disque-Javali
level-96 = O Toureiro
level-97 = Dois Bicudos
level-98 = Mesa para Dois
level-99 = A Saideira
level-100 = O Espantalho
level-101 = De Novo, Raposa
level-102 = Volta ao Mundo
level-103 = Boquinha Noturna
hint-01 = Aperte uma direção para ir por ela. A fruta é uma delícia. O muro, nem tanto: vire antes dele.
hint-02 = Chafariz é para dar voltinhas, sem pressa nenhuma. Três curvas à direita valem uma à esquerda.
hint-03 = Quatro pilares e nenhum teto. Só estão aí para atrapalhar, então escolha logo a sua pista.
hint-04 = Os romeiros contornam as colunas no sentido horário. Quem dá de cara com uma reencarna na porta.
hint-05 = Este xodó detesta grude. Dê espaço às curvas e chegue por retas bem compridas.
hint-06 = O jantar está sempre na outra sala. Nas portas, aperte antes: duas curvas ficam na memória.
hint-07 = Você sai batendo uma porta e já entra pela outra. Assim não dá para fazer drama.
hint-08 = Caia pelo vão de baixo e você despenca lá de cima. Esta ampulheta ninguém precisa virar.
hint-09 = Para chegar ao outro lado deste muro, dê as costas a ele e siga toda a vida.
hint-10 = Os velhos marujos erraram: a beira do mundo é um atalho. O que afunda você é a terra firme.
hint-11 = Cada terraço acaba onde começou, e o morro também: de tanto descer, você chega ao topo.
hint-12 = Entre num buraco e saia no gêmeo dele, na mesma direção. Minhoca não acredita em muro.
hint-13 = A ótica esqueceu a ponte. De uma lente à outra, só passando pela menina dos olhos.
hint-14 = Os túneis fazem par pelo número: um tremor numa asa chega ao canto oposto da outra.
hint-15 = O cofre perfeito: paredes grossas e nenhuma porta. Só ninguém lembrou de olhar o chão.
hint-16 = Estas portas levam você em círculos, mas a 5 e a 6 cortam caminho. Para que pagar a volta toda?
hint-17 = Três andares, quatro elevadores e nenhum botão. Veja o número antes de entrar: um é expresso.
hint-18 = Gire sempre para o mesmo lado, como o moinho. Só não fique no lugar como ele: há vãos e túneis.
hint-19 = Os túneis são a entrada de serviço. Visita do seu porte chega pelo portão.
hint-20 = É por isso que o caracol vive atrasado. Pegue o túnel até o meio e desenrole de lá.
hint-21 = O jardineiro desenhou um canto e fez o resto com espelhos. Quem se perde em um conhece os quatro.
hint-22 = Descasque porta por porta ou vá de túnel até o miolo. De um jeito ou de outro, pode dar choro.
hint-23 = Trilhas de uma casa só, sem retorno. Você é um fio desencapado: não encoste na outra ponta.
hint-24 = Todo labirinto pede um herói, um monstro e um fio comprido. Você fará os três papéis.
hint-25 = A cada cinco comidas vem um bichinho, que não ajuda em nada na meta. Você vai atrás mesmo assim.
hint-26 = Aqui tamanho é documento. O carvalho levou trezentos anos; enrosque-se feito hera e demore menos.
hint-27 = Para o coelho, vencer é estar vivo quando o tempo acaba. Faça igual: belisque e ziguezagueie.
hint-28 = Seja a última cobra viva. Na cabeçada vence a mais comprida, então sorte é questão de almoço.
hint-29 = Esta comida foge, mas congela se você chega perto. Toque-a para os braços carinhosos de um cacto.
hint-30 = Cada cogumelo tira três gomos de você. Uns chamam de veneno; outros, de dieta.
hint-31 = A comida vem em pares, e uma é miragem. Morda qualquer uma: você estava na outra o tempo todo.
hint-32 = A cada duas comidas surge um muro: é assim que nascem as pirâmides. Quem foge da obra vai por fora.
hint-33 = Comer deixa pele velha, sólida até sumir. Patine na outra volta enquanto seu passado derrete.
hint-34 = Ao comer, cabeça e cauda se invertem. Olhe bem de onde você veio: é para lá que você vai.
hint-35 = Sessenta segundos, e mais um por comida. O bosque é lindo: pegue os túneis e perca a paisagem.
hint-36 = Não há dois flocos iguais, mas seus dois rivais são: só pensam em comer. Jejue e dure mais que eles.
hint-37 = Sua luz míngua se você não come. Siga a seta e cuidado com as lanternas: ninguém as acendeu.
hint-38 = O jantar foge entre os cogumelos. Para alcançá-lo, entre por um olho e saia pelo outro.
hint-39 = Comer deixa pele velha e muros novos. Faça como o morcego: não arrume nada e saia pelo túnel.
hint-40 = Três luas e três rivais que olham por onde andam. Passe na frente e diga que foi eclipse.
hint-41 = Chifre na frente, almoço atrás. Coma o bloco pela rabeira: esta avenida dá a volta.
hint-42 = Espeta demais para morder? Feche a volta nele: isso é um laço. Maçã laçada fica madura.
hint-43 = Cruze a pista vermelha e deixe o javali bater no seu corpo. Enquanto ele vê estrelas, morda ou lace.
hint-44 = Coelho no canto fica paralisado. Morda ou lace ali mesmo, coma as maçãs e cuidado com a cerca.
hint-45 = Lace cada ouriço com as quatro maçãs, e elas amadurecem. Se beliscar antes, ele escapa.
hint-46 = Falta corpo para bloquear! Deixe os javalis baterem na cerca ou entre si, morda e cate as maçãs.
hint-47 = Cresça até 24 no pior cruzamento da campina. Desvie dos besouros ou morda por trás.
hint-48 = Um laço em todos os Sonecas acaba com eles e atordoa o javali do meio. Depois morda ou lace cada javali.
hint-49 = Este rei é cabeça-dura. Deixe que ele prove isso batendo em algo, e então morda o rabo dele.
hint-50 = O túnel mantém sua direção. Entre por uma fileira de comida e você já sai alinhada com a próxima.
hint-51 = Fique fora da marca vermelha até a toupeira aparecer. Aí é só morder ou laçar.
hint-52 = A areia movediça afunda atrás da cauda, mas logo volta. Planeje um circuito ou enrole um pouco.
hint-53 = Caranguejo adora aparar cauda. Morda por trás ou lace, e coma todas as frutas para crescer de novo.
hint-54 = O chão todo afunda atrás de você e demora a voltar. Deixe um caminho para a próxima fruta.
hint-55 = Não precisa brigar com ninguém. O banquete fica lá no fim, e javali só acerta onde você estava.
hint-56 = Toque o rebanho para um beco sem saída e passe fechando a entrada. Com as paredes, isso forma um laço.
hint-57 = A areia movediça fecha cada câmara atrás de você. Lace as frutas para amadurecê-las, coma e saia pelo túnel.
hint-58 = Comer enterra uma mina. Chegou perto, ela chia: tire a cabeça do vermelho. A cauda não corre risco.
hint-59 = Ele sabe aonde você vai. Vá para outro lugar e morda o ferrão enquanto estiver preso.
hint-60 = No gelo ninguém faz curva. Ainda na margem, mire numa fileira de frutas e aproveite o passeio.
hint-61 = Javali não freia no gelo. Cruze a pista dele, morda ou lace quando ele bater e coma as cerejas.
hint-62 = Estas pistas não têm fim: o javali que erra dá a volta e vem de novo. Olhe para os dois lados.
hint-63 = Lace os ouriços que passeiam. Suas curvas só saem na neve, então desenhe figuras bem largas.
hint-64 = Seu rival também não faz curva no gelo. Esteja no caminho quando ele chegar à margem.
hint-65 = Aperte antes: no gelo, o comando espera a curva. Lace as cerejas para amadurecê-las e coma todas.
hint-66 = Seu reflexo imita você de ponta-cabeça e também não pode bater. Deixe as frutas de lá para ele.
hint-67 = Só dá para virar na neve, onde nasce uma cereja. Aperte antes, e a curva espera até lá.
hint-68 = As duas cobras se desenrolam até cem gomos. Cerque o lado maior para você e deixe o rival sem espaço.
hint-69 = Ela é mais comprida que você, e se acha por isso. Quando ela cansar, encurte-a por trás.
hint-70 = Sua luz vem do que você come. Siga as peras até o banquete e, se perder alguma, não volte.
hint-71 = Lace uma lanterna para acendê-la, ou várias de uma vez. Cada uma mostra o caminho da próxima.
hint-72 = Os corvos vieram atrás das peras. Morda enquanto eles bicam e salve o que puder.
hint-73 = Esta noite, bater só faz você parar, então vá com calma. Coma tudo e não se deixe sem saída.
hint-74 = Lace uma raposa para atordoá-la, depois morda. Pegue as peras das raposas e acenda as duas lanternas.
hint-75 = Esta noite, até as peras fogem. Lace antes de comer: pera madura vale o dobro.
hint-76 = Coma as peras para crescer e depois acenda cada grupo de lanternas com um só laço bem largo.
hint-77 = Raposas caçam a cabeça mais próxima. Deixe os rivais cuidarem delas, e depois cuide dos rivais.
hint-78 = Os corvos roubam as peras que alimentam sua luz. Derrote os corvos e a raposa, e lace cada lanterna.
hint-79 = Aqueles olhos foram feitos para o escuro. Acenda três lanternas e morda o que cair do céu.
hint-80 = Nada se mexe antes de você. Prenda cada Soneca: a cerca viva faz metade do serviço.
hint-81 = Correr atrás não adianta, e cajado você não tem. Divida o jardim com uma linha: o lado menor perde.
hint-82 = Você cabe certinho neste jardim, se achar onde manobrar. O almoço não vai facilitar.
hint-83 = Quatro Sonecas, e falta espaço para ninar um por um. Pense grande.
hint-84 = Educada, sua cauda espera enquanto você engole. Dê algo para ela segurar.
hint-85 = Um bom cão pastor nunca come o rebanho. Só sugere onde ele ficaria mais à vontade.
hint-86 = Esta sala é estreita demais para mudar de ideia. Já procurou no subsolo?
hint-87 = A areia só afunda depois que você sai. E quem disse que você precisa sair?
hint-88 = Esse javali nunca para no ponto. Ah, se houvesse alguma coisa bem no lugar certo…
hint-89 = Caranguejo acuado é todo pinças. Deixe-o pensar que o caçador é ele.
hint-90 = Você é curta demais para o serviço, e é uma só. Ou foi o que sempre pensou.
hint-91 = É cobra demais para pouca sala, e dizem que o vizinho é de dar cortadas.
hint-92 = Três refeições e um rio onde não dá para virar. Olhe a outra margem antes de entrar.
hint-93 = Ninguém jamais voltou daquele lago. Uma pena, tão bem localizado.
hint-94 = Dois deles dormem na mesma margem. Conte o chão: uma única casa decide quem está dentro.
hint-95 = Não dá para buscar o javali, então peça em casa. Tenha algo macio para aparar a encomenda.
hint-96 = Apareça, e depois suma. Os pinheiros aguentam pancada melhor que você.
hint-97 = Dois javalis que nunca foram apresentados. Talvez um deles precise de um empurrãozinho.
hint-98 = Duas despensas, nenhuma com saída. E, como se não bastasse, você tem visita.
hint-99 = As toupeiras não ficam muito tempo aqui em cima. Mesmo assim, o apressado come cru.
hint-100 = A fruta tem de ficar por último, mas a fome é agora. Corvo nunca pousa ao lado da sua cabeça.
hint-101 = Raposa não se convence de primeira, e este bosque tem poucos cantos para uma longa conversa.
hint-102 = Uma destas lanternas pede um laço maior do que o bosque. Ainda bem que o mundo é pequeno.
hint-103 = Falta uma refeição para você laçar essa lanterna, e aqui não há comida. Ou será que há?
arena-01 = Campo Aberto
arena-02 = Roda de Pedra
arena-03 = Quatro Ventos
arena-04 = Vias Astrais

## The Journey

journey = Jornada
locked = Bloqueado
about-locked = Vença uma das duas fases anteriores para abrir esta.
locked-until = Vença “{ $name }” para abrir.
map-world = Mundo
path-main = Via principal
path-puzzles = Quebra-cabeças
path-old-road = Via antiga
about-old-road = Só a cobrinha, sem criaturas.
fork-up = Cima: { $name }
fork-down = Baixo: { $name }
new-path = Novo!
stars-to-go = { $count ->
    [one] Mais uma estrela
   *[other] Mais { $count } estrelas
    }
charms-to-open = Ganhe patuás para a Expedição:
charms-opened = Agora na Expedição:
world-finished = { $name }: vitória!
all-levels-open = Liberar as fases
goal-boss = Vença o chefe: { $name }
goal-clear = Limpe o tabuleiro
goal-foods = Coma { $count }
goal-length = Cresça até { $count }
goal-survive = { $count ->
    [one] Resista { $count } segundo
   *[other] Resista { $count } segundos
    }
goal-outlast = { $count ->
    [one] Supere seu rival
   *[other] Supere { $count } rivais
    }
star-for-win = Concluída
feat-win = Conclua a fase
feat-solve = Resolva
feat-least-steps = { $count ->
    [one] Dê { $count } passo ou mais
   *[other] Dê { $count } passos ou mais
    }
feat-most-steps = { $count ->
    [one] Vença em { $count } passo
   *[other] Vença em { $count } passos
    }
feat-least-moves = { $count ->
    [one] Faça { $count } jogada ou mais
   *[other] Faça { $count } jogadas ou mais
    }
feat-most-moves = { $count ->
    [one] Resolva em uma jogada
   *[other] Resolva em { $count } jogadas
    }
feat-least-turns = { $count ->
    [one] Faça uma curva
   *[other] Vire { $count } vezes
    }
feat-most-turns = { $count ->
    [0] Nunca vire
    [one] Vire só uma vez
   *[other] Até { $count } curvas
    }
feat-least-left-turns = { $count ->
    [one] Vire à esquerda da cobra
   *[other] Vire { $count } vezes à esquerda da cobra
    }
feat-most-left-turns = { $count ->
    [0] Nunca vire à esquerda da cobra
    [one] No máximo uma curva à esquerda da cobra
   *[other] Até { $count } curvas à esquerda da cobra
    }
feat-least-right-turns = { $count ->
    [one] Vire à direita da cobra
   *[other] Vire { $count } vezes à direita da cobra
    }
feat-most-right-turns = { $count ->
    [0] Nunca vire à direita da cobra
    [one] No máximo uma curva à direita da cobra
   *[other] Até { $count } curvas à direita da cobra
    }
feat-least-meals = { $count ->
    [one] Coma uma fruta
   *[other] Coma { $count } frutas
    }
feat-most-meals = { $count ->
    [0] Não coma nada
    [one] No máximo uma fruta
   *[other] Até { $count } frutas
    }
feat-least-ripe-meals = { $count ->
    [one] Lace uma fruta e depois coma
   *[other] Lace { $count } frutas e depois coma
    }
feat-most-ripe-meals = { $count ->
    [0] Não coma fruta laçada
    [one] Coma no máximo uma fruta laçada
   *[other] Coma até { $count } frutas laçadas
    }
feat-least-length = Termine com tamanho { $count } ou mais
feat-most-length = Termine com tamanho até { $count }
feat-least-coils = { $count ->
    [one] Lace algo
   *[other] Lace algo { $count } vezes
    }
feat-most-coils = { $count ->
    [0] Não lace nada
    [one] No máximo um laço
   *[other] Até { $count } laços
    }
feat-least-best-coil = { $count ->
    [one] Lace algo
    [2] Dois num só laço
    [3] Três num só laço
   *[other] { $count } num só laço
    }
feat-most-best-coil = { $count ->
    [0] Não lace nada
    [one] Lace um de cada vez
   *[other] Até { $count } por laço
    }
feat-least-bitten = { $count ->
    [one] Derrote um a mordidas
   *[other] Derrote { $count } a mordidas
    }
feat-most-bitten = { $count ->
    [0] Nenhum abate por mordida
    [one] Morda no máximo um
   *[other] Morda no máximo { $count }
    }
feat-least-squeezed = { $count ->
    [one] Derrote um no laço
   *[other] Derrote { $count } no laço
    }
feat-most-squeezed = { $count ->
    [0] Nenhum abate no laço
    [one] Derrote no máximo um no laço
   *[other] Derrote até { $count } no laço
    }
feat-least-best-streak = { $count ->
    [one] Derrote um bicho
   *[other] Derrote { $count } em rápida sequência
    }
feat-most-best-streak = { $count ->
    [0] Poupe todos os bichos
    [one] Nunca dois em rápida sequência
   *[other] Derrote até { $count } em rápida sequência
    }
feat-least-charges = { $count ->
    [one] Atraia um ataque
   *[other] Atraia { $count } ataques
    }
feat-most-charges = { $count ->
    [0] Não atraia ataques
    [one] No máximo um ataque
   *[other] Atraia até { $count } ataques
    }
feat-least-blocks = { $count ->
    [one] Faça um bloqueio
   *[other] Faça { $count } bloqueios
    }
feat-most-blocks = { $count ->
    [0] Nenhum bloqueio
    [one] No máximo um bloqueio
   *[other] Até { $count } bloqueios
    }
feat-least-snips = { $count ->
    [one] Leve um corte
   *[other] Leve { $count } cortes
    }
feat-most-snips = { $count ->
    [0] Não leve cortes
    [one] No máximo um corte
   *[other] Até { $count } cortes
    }
feat-least-thefts = { $count ->
    [one] Deixe roubarem uma fruta
   *[other] Deixe roubarem { $count } frutas
    }
feat-most-thefts = { $count ->
    [0] Nenhuma fruta roubada
    [one] No máximo uma fruta roubada
   *[other] Até { $count } frutas roubadas
    }
feat-least-ice = { $count ->
    [one] Deslize no gelo
   *[other] Deslize { $count } passos no gelo
    }
feat-most-ice = { $count ->
    [0] Não toque no gelo
    [one] No máximo um passo no gelo
   *[other] Até { $count } passos no gelo
    }
feat-least-quicksand = { $count ->
    [one] Pise na areia movediça
   *[other] Dê { $count } passos na areia movediça
    }
feat-most-quicksand = { $count ->
    [0] Não pise na areia movediça
    [one] Até um passo na areia movediça
   *[other] Até { $count } passos na areia movediça
    }
feat-least-tunnels = { $count ->
    [one] Use um túnel
   *[other] Use túneis { $count } vezes
    }
feat-most-tunnels = { $count ->
    [0] Não use túneis
    [one] No máximo um túnel
   *[other] Use túneis até { $count } vezes
    }
feat-least-rivals-stopped = { $count ->
    [one] Feche um rival
   *[other] Feche { $count } rivais
    }
feat-most-rivals-stopped = { $count ->
    [0] Não feche rivais
    [one] Feche no máximo um rival
   *[other] Feche no máximo { $count } rivais
    }
feat-least-hearts-lost = { $count ->
    [one] Perca um coração e vença
   *[other] Perca { $count } corações e vença
    }
feat-most-hearts-lost = { $count ->
    [0] Corações ilesos
    [one] Perca no máximo um coração
   *[other] Perca no máximo { $count } corações
    }
star-earned = Estrela conquistada: { $name }
star-to-earn = Estrela a conquistar: { $name }
star-earned-before = Já conquistada
feat-met = Feito: { $name }
feat-lost = Não foi desta vez: { $name }
feat-short = { $count } de { $all }
feat-over = { $count } a mais
feat-needs-whole-level = Só desde o começo
star-missed = Estrela não conquistada: { $name }
hud-steps = { $count ->
    [0] { $count } passos
    [one] { $count } passo
   *[other] { $count } passos
    }
short-of-clear = Falta limpar { $count }
short-of-foods = { $count ->
    [one] Faltou { $count } comida para a meta
   *[other] Faltaram { $count } comidas para a meta
    }
short-of-length = A { $count } do tamanho da meta
short-of-survive = A { $count } s da meta
short-of-outlast = { $count ->
    [one] Faltou superar { $count } rival
   *[other] Faltou superar { $count } rivais
    }
the-end = O fim da estrada
ending-heading = Enfim em casa
ending-story = Depois de campina, dunas, geada e noite, o sol nasce sobre uma cobra bem comprida.
credits-game = Código, imagens, música e fases foram feitos para este jogo.
credits-made-with = Feito com Rust, Bevy, egui e resvg. Fonte Inter, de Inter Project Authors.
credits-thanks = Obrigado por jogar.

## A level's details

own-levels = Suas fases
no-levels = Você ainda não criou fases.
level-details = Nome, meta e mais
goal-kind-none = Encher tabuleiro
goal-kind-clear = Limpar
goal-kind-foods = Comer
goal-kind-length = Crescer
goal-kind-survive = Resistir
goal-kind-outlast = Superar
goal-amount-foods = Comidas
goal-amount-length = Tamanho
goal-amount-survive = Segundos
world = Mundo
world-meadow = Campina
world-dunes = Dunas
world-frost = Geada
world-night = Noite
seed = Semente
seed-none = Ao acaso
level-hint = Dica
level-puzzle = Quebra-cabeça
level-length = Tam. inicial
level-length-usual = Padrão
warning-out-of-reach = A cobra não alcança o item marcado, então não dá para concluir a fase.
warning-nothing-to-clear = Não há o que limpar. Ponha uma criatura, lanterna ou comida com a ferramenta Itens.
warning-puzzle = A meta de um quebra-cabeça é Limpar, Comer ou Crescer, e a única variante é Laço.
warning-too-many-creatures = Há criaturas demais. O máximo é { $count }.
warning-too-long = A cobra não cabe neste tabuleiro. O tamanho máximo é { $count }.
warning-unplayable = Meta e variantes não batem. Superar exige dois inícios, e há variantes que não se misturam.

## The daily challenge

no-points-yet = Ainda sem pontos
not-played = Ainda não jogado
best-today = Seu melhor hoje: { $score }
next-daily = O próximo começa em { $hours } h { $minutes } min
calendar = Medalhas
medal-played = Jogado
medal-bronze = Bronze
medal-silver = Prata
medal-gold = Ouro
short-of-medal = { $medal }: faltam { $count } pontos
month = { $month ->
    [1] jan
    [2] fev
    [3] mar
    [4] abr
    [5] mai
    [6] jun
    [7] jul
    [8] ago
    [9] set
    [10] out
    [11] nov
   *[12] dez
    }/{ $year }
weekday = { $day ->
    [1] seg
    [2] ter
    [3] qua
    [4] qui
    [5] sex
    [6] sáb
   *[7] dom
    }
chat-heading = Snake diário, { $date } ({ $twists })
chat-result = { $score ->
    [0] { $score } pontos · tamanho { $length } · { $time }
    [one] { $score } ponto · tamanho { $length } · { $time }
   *[other] { $score } pontos · tamanho { $length } · { $time }
    }
chat-game = Snake: { $name }
chat-win = Vitória em { $steps }
chat-length = { $result } · tamanho { $length }
chat-dare = Duvido você superar!

## Racing

race-it = Competir
race-ahead = { $count } à frente
race-behind = { $count } atrás
race-level = Empate
race-drawn = Empate com o fantasma
race-won = Você venceu o fantasma
race-lost = O fantasma venceu
race-won-steps = { $count ->
    [one] Você venceu o fantasma por { $count } passo
   *[other] Você venceu o fantasma por { $count } passos
    }
race-lost-steps = { $count ->
    [one] O fantasma venceu por { $count } passo
   *[other] O fantasma venceu por { $count } passos
    }
race-won-points = { $count ->
    [one] Você venceu o fantasma por { $count } ponto
   *[other] Você venceu o fantasma por { $count } pontos
    }
race-lost-points = { $count ->
    [one] O fantasma venceu por { $count } ponto
   *[other] O fantasma venceu por { $count } pontos
    }
friend-race-drawn = Empate com { $name }
friend-race-won = Você venceu { $name }
friend-race-lost = { $name } venceu
friend-race-won-steps = { $count ->
    [one] Você venceu { $name } por { $count } passo
   *[other] Você venceu { $name } por { $count } passos
    }
friend-race-lost-steps = { $count ->
    [one] { $name } venceu por { $count } passo
   *[other] { $name } venceu por { $count } passos
    }
friend-race-won-moves = { $count ->
    [one] Você venceu { $name } por { $count } jogada
   *[other] Você venceu { $name } por { $count } jogadas
    }
friend-race-lost-moves = { $count ->
    [one] { $name } venceu por { $count } jogada
   *[other] { $name } venceu por { $count } jogadas
    }
friend-race-won-points = { $count ->
    [one] Você venceu { $name } por { $count } ponto
   *[other] Você venceu { $name } por { $count } pontos
    }
friend-race-lost-points = { $count ->
    [one] { $name } venceu por { $count } ponto
   *[other] { $name } venceu por { $count } pontos
    }
friend-race-unfinished = Termine para vencer { $name }
challenge-won = Você venceu!
send-it-back = Dar o troco
send-back = Responder
to-beat = Supere { $name }: { $result }

## Challenges

friends = Amigos
a-friend = Um amigo
your-friend = seu amigo
you-in-table = Você
home-made-level = { $name } (caseira)
challenges-you = { $name } desafia você!
your-own-run = Sua partida
false-challenge = A conta não fecha
had-assists = com assistências
your-best = Seu recorde: { $result }
no-best-yet = Você ainda não jogou
beat-it = Superar
opens-on = Abre em { $date }
bring-back = Restaurar
challenge-checking = Conferindo a partida
challenge-false-result = O jogo refez estas jogadas, e elas não dão o resultado declarado. Nada foi guardado.
challenge-false-daily = Esta partida diz ser um desafio diário, mas não foi jogada no tabuleiro daquele dia. Nada foi guardado.
challenge-kept = Conferida e guardada no placar dos amigos
challenge-removed = Removida do placar dos amigos
challenge-own = Envie o código a um amigo ou desafie a si mesmo
challenge-helped = Não guardada: o autopiloto ajudou
challenge-part-of-fight = Não guardada: é só parte da luta
challenge-other-rules = Não guardada: as regras eram outras
challenge-too-early = Não guardada: esse dia não chegou em lugar algum
challenge-outdone = Conferida. O placar mantém a marca melhor
challenge-table-full = Não guardada: dez amigos fizeram igual ou melhor
about-race = Enfrente o fantasma no mesmo tabuleiro.
about-race-from-editor = Feche o editor antes. Os placares dos amigos estão em Recordes.
about-expedition-race = Você enfrenta o fantasma com os patuás que já liberou.
about-secret-daily = Vale como seu desafio diário. O fantasma fica oculto na primeira tentativa.
about-secret-puzzle = As jogadas ficam ocultas até você resolver.
about-past-daily = Esse dia já passou. Dá para competir no tabuleiro dele, mas sem medalha.
about-coming-daily = Esse dia ainda não começou aqui, então o tabuleiro é segredo.
about-preview = Você ainda não liberou isto. Pode experimentar, mas não vale recorde.
about-watch-only = Esta expedição é do tipo antigo, e não dá para competir nela.

## Sharing

share = Enviar
about-pasting = Um amigo abre o código colando-o no jogo, com Ctrl+V.
about-signed-code = O código leva só esta partida, seu nome e seu visual. Um amigo o cola no jogo, com Ctrl+V.
copy-code = Copiar código
code-is-challenge = Seu amigo precisa dele para aceitar o desafio
words-only = Sem código
copy-for-chat = Copiar resultado para um chat
save-file = Salvar arquivo
show-file = Mostrar na pasta
paste-code = Colar
notice-leave-to-paste = Saia desta partida primeiro e depois cole de novo.
notice-copied = Copiado
notice-file-is = O arquivo é { $file }
notice-not-saved = Nada foi salvo: nenhum arquivo foi escolhido, ou o sistema não tem seletor.
notice-level-kept = Esta fase foi adicionada a Suas fases.
code-missing = Não há código na área de transferência. Ele começa com SNAKE1:
code-newer = Esse código é de uma versão mais nova do Snake.
code-cut-short = Esse código está cortado. Ele deve terminar em ponto final.
code-damaged = Esse código foi alterado no caminho. Copie de novo.
code-too-long = É demais para um código, que comporta 100.000 bytes. Envie um arquivo.
code-invalid = Não dá para jogar esse código: { $cause }

## The wardrobe

wardrobe = Armário
skins = Peles
hats = Chapéus
fruits = Frutas
achievements = Conquistas
about-wardrobe = Estrelas e conquistas liberam mais itens. Eles só mudam o visual.
achievements-earned = Você tem { $count } de { $all }
achievement-count = Você tem { $count } de { $all }. Com autopiloto não contam.
worn = Em uso
unlock-stars = { $count ->
    [one] Ganhe { $count } estrela na Jornada.
   *[other] Ganhe { $count } estrelas na Jornada.
    }
next-reward = A seguir: { $name }
try-for = Na mira: { $name }
unlocked = Você ganhou: { $name }
earned = Conquista: { $name }
put-it-on = Usar
another-reward = Mais
original-skin = Pele original
skin-mint = Pele menta
skin-tiger = Pele de tigre
skin-coral = Pele coral
skin-sky = Pele céu
skin-candy = Pele doce
skin-gold = Pele de ouro
skin-lime = Pele limão
skin-ladybird = Pele joaninha
skin-ember = Pele brasa
skin-midnight = Pele meia-noite
skin-ghost = Pele fantasma
skin-aurora = Pele aurora
hat-none = Nenhum
hat-cap = Boné
hat-straw = Chapéu de palha
hat-beanie = Gorro de lã
hat-pirate = Chapéu pirata
hat-top = Cartola
hat-flower = Flor
hat-party = Chapeuzinho
hat-chef = Touca de chef
hat-wizard = Chapéu de mago
hat-crown = Coroa
fruit-local = Fruta local
fruit-orange = Laranja
fruit-strawberry = Morango
fruit-melon = Melancia
fruit-banana = Banana
fruit-grapes = Uvas
fruit-peach = Pêssego

## Achievements

achievement-first-bite = Primeira Dentada
how-first-bite = Morda uma criatura por um lado que ela não protege.
achievement-first-block = Segura o Tranco
how-first-block = Pare a investida de uma criatura com o corpo.
achievement-first-coil = Fechando o Cerco
how-first-coil = Feche um laço com o corpo em volta de algo.
achievement-double-coil = Uma Cajadada
how-double-coil = Esprema { $count } criaturas num só laço.
achievement-big-squeeze = Aquele Abraço
how-big-squeeze = Pegue { $count } coisas num só laço.
achievement-hat-trick = Pede Música
how-hat-trick = Vença { $count } criaturas em sequência rápida.
achievement-big-bite = Boa de Garfo
how-big-bite = Vença { $count } criaturas a mordidas numa partida.
achievement-brick-wall = Paredão
how-brick-wall = Pare { $count } investidas com o corpo numa partida.
achievement-ripe-fruit = Valeu a Espera
how-ripe-fruit = Amadureça frutas com laços e coma { $count } delas numa partida.
achievement-skater = Patinadora
how-skater = Deslize { $count } passos no gelo numa partida.
achievement-lamplighter = Iluminada
how-lamplighter = Acenda { $count } lanternas numa partida.
achievement-first-puzzle = Ahá!
how-first-puzzle = Resolva um quebra-cabeça da Jornada.
achievement-puzzler = Crânio
how-puzzler = Resolva os { $count } quebra-cabeças da Jornada.
achievement-three-stars = Gabaritou
how-three-stars = Ganhe as três estrelas de uma fase.
achievement-star-gazer = Astrônoma
how-star-gazer = Ganhe as { $count } estrelas da via principal de um mundo.
achievement-boar-king = Rei Deposto
how-boar-king = Vença o Rei Javali, no fim da campina.
achievement-scorpion = Sem Ferrão
how-scorpion = Vença o Escorpião, no fim das dunas.
achievement-ice-serpent = Quebra-Gelo
how-ice-serpent = Vença a Serpente de Gelo, no fim da geada.
achievement-owl = Nem um Pio
how-owl = Vença a Coruja, no fim da noite.
achievement-zigzag = Zigue-zague
how-zigzag = Alterne esquerda e direita por { $count } passos seguidos.
achievement-left-only = Canhota
how-left-only = Coma { $count } vezes sem virar à direita.
achievement-never-up = Ladeira Abaixo
how-never-up = Coma { $count } vezes sem nunca ir para cima.
achievement-few-turns = Na Régua
how-few-turns = Coma { $count } vezes nas suas 12 primeiras curvas.
achievement-beeline = Sem Rodeios
how-beeline = Num tabuleiro livre e murado, vá a { $count } comidas seguidas pelo caminho mais curto.
achievement-close-shave = Por um Triz
how-close-shave = Desvie do próprio corpo no último instante { $count } vezes numa partida.
achievement-ouroboros = Ouroboros
how-ouroboros = Com tamanho 8 ou mais, siga logo atrás da cauda por { $count } passos.
achievement-lasso = Laço
how-lasso = Cubra com o corpo as { $count } casas em volta de uma comida.
achievement-four-corners = Quatro Cantos
how-four-corners = Com tamanho 15 ou mais, visite cada canto de um modo com muros entre duas comidas.
achievement-globetrotter = Volta ao Mundo
how-globetrotter = Saia pelas quatro bordas entre duas comidas.
achievement-fasting = Jejum
how-fasting = Com tamanho 30 ou mais, dê { $count } passos sem comer.
achievement-lawnmower = Corta-Grama
how-lawnmower = Visite cada casa de um modo numa só partida.
achievement-full-house = Casa Cheia
how-full-house = Encha um tabuleiro de 8×8 ou mais, com até três comidas nele.
achievement-top-speed = Pé na Tábua
how-top-speed = Coma { $count } vezes na velocidade máxima do Clássico.
achievement-rush-hour = Hora do Rush
how-rush-hour = Leve o Turbo à velocidade máxima: { $count } comidas.
achievement-green-fingers = Dedo Verde
how-green-fingers = Cubra um terço do Jardim.
achievement-bug-catcher = Papa-Insetos
how-bug-catcher = Pegue { $count } bichinhos seguidos, sem nenhum fugir.
achievement-vegetarian = Vegetariana
how-vegetarian = Coma { $count } vezes entre bichinhos e poupe todos.
achievement-iron-stomach = Bucho de Aço
how-iron-stomach = Sobreviva a { $count } cogumelos numa partida.
achievement-night-owl = Corujão
how-night-owl = Coma { $count } vezes na névoa.
achievement-photo-finish = Nos Acréscimos
how-photo-finish = Coma nos dois últimos segundos de um Blitz.
achievement-cocktail = Coquetel
how-cocktail = Coma { $count } vezes com quatro variantes juntas.
achievement-tunnel-rat = Vida de Tatu
how-tunnel-rat = Cruze { $count } túneis diferentes entre duas comidas.
achievement-homemade = Caseiro
how-homemade = Vença uma fase sua ou de um amigo com { $count } comidas ou mais.
achievement-last-of-six = Resta Uma
how-last-of-six = Vença uma rodada de seis cobras como J1.
achievement-pacifist = Barriga Vazia
how-pacifist = Supere duas cobras ou mais sem comer.
achievement-roadblock = Barricada
how-roadblock = Faça { $count } cobras baterem em você numa rodada.
achievement-gold-day = Dia de Ouro
how-gold-day = Ganhe ouro num desafio diário.
achievement-ghost-buster = Caça-Fantasma
how-ghost-buster = Vença um fantasma de 100 pontos ou mais.
achievement-journeys-end = Fim da Jornada
how-journeys-end = Vença a última fase da Jornada.
achievement-giant-slayer = Mata-Gigante
how-giant-slayer = Vença um chefe de expedição sem perder coração na etapa dele.
achievement-explorer = Exploradora
how-explorer = Vença uma expedição.
achievement-unscathed = Ilesa
how-unscathed = Vença uma expedição sem perder coração.
achievement-summit = No Topo
how-summit = Vença uma expedição no nível mais alto.

## Expedition

expedition = Expedição
game-expedition = Expedição, nível { $rank }
game-card-expedition = Expedição com cartas, nível { $rank }
about-charm-expedition = Lute por quatro mundos. Após cada luta, pegue um patuá, um amuleto que age sozinho. Sua cobra mantém o tamanho, os corações e os patuás.
set-out = Partir
difficulty = Dificuldade
rank-of = Nível { $rank } de { $all }
about-easiest-rank = O mais fácil. Vencer abre um nível mais difícil.
about-hardship-2 = As criaturas aguentam mais.
about-hardship-3 = Criaturas mais duras e cobra mais veloz.
about-hardship-4 = Como o nível 3, com ondas maiores.
about-hardship-5 = Como o nível 4, com preços maiores e pousos mais curtos.
about-hardship-6 = Como o nível 5, com um coração a menos.
rank-locked = Vença no nível { $rank } para abrir.
rank-opened = Nível { $rank } aberto!
stage = Etapa { $stage } de { $all }
first-stage = Bater custa um coração, mas o que você comeu ainda conta.
cards-held = Você tem: { $gifts }. O preço: { $prices }.
hearts = Corações: { $count }
stage-cleared = Etapa { $stage } concluída
take-a-card = Pegue uma. Todo dom tem seu preço.
price = Preço: { $name }
your-cards = Suas cartas
expedition-won = Expedição concluída!
boss-scorpion = O Escorpião
boss-owl = A Coruja
boss-boar-king = O Rei Javali
boss-ice-serpent = A Serpente de Gelo
health-of-boss = Vida do chefe: { $count }%
not-here = Aqui não!
phase-and-advice = Ato { $number }: { $advice }
advice-boar-king-1 = Deixe-o bater. Aí morda o rabo!
advice-boar-king-2 = Evite pedras e leitões. Morda o rabo!
advice-boar-king-3 = Agora só seu corpo o detém. Lace-o!
advice-scorpion-1 = Desvie. Morda o ferrão quando ficar preso!
advice-scorpion-2 = Corpo longe das pinças. Morda o ferrão!
advice-scorpion-3 = Ele cava! Lace o montinho quando parar!
advice-ice-serpent-1 = Fuja até ela cansar. Aí morda a cauda!
advice-ice-serpent-2 = No gelo dela não dá para virar. Morda a cauda!
advice-ice-serpent-3 = Saia dos laços dela. Morda a cauda!
advice-owl-1 = Lace três lanternas. Morda quando ela cair!
advice-owl-2 = Ela apaga as lanternas. Acenda três, rápido!
advice-owl-3 = Luz não adianta mais. Lace-a quando pousar!
advice-bite = Desvie até ele se expor. Aí morda o ponto rosa!
advice-coil = Desvie até ele se expor. Aí feche o laço!
advice-either = Desvie até ele se expor. Aí morda ou lace!
about-scorpion = O escorpião varre para baixo, depois de lado. Tire a cabeça das listras.
about-owl = A coruja mergulha em você, nas bordas, em você, no meio. Evite as listras.
perk-heart = Coração extra
perk-snail = Passo de lesma
perk-feast = Banquete
perk-diet = Dieta leve
perk-shortcut = Atalho
perk-gates = Passe livre
perk-gardener = Jardineiro
perk-gold = Fruta de ouro
perk-flawless = Impecável
perk-snack = Petisco
perk-rhythm = Ritmo
about-perk-heart = Mais um coração, e espaço para ele.
about-perk-snail = A cobra fica um pouco mais lenta.
about-perk-feast = Há mais uma comida no tabuleiro.
about-perk-diet = Você só cresce a cada duas comidas.
about-perk-shortcut = Cada etapa pede quatro comidas a menos.
about-perk-gates = O muro externo se abre, e as bordas se ligam.
about-perk-gardener = A maioria dos muros internos some.
about-perk-gold = A comida vale 50% a mais, e os corações voltam mais cedo.
about-perk-flawless = Uma etapa sem batidas vale 100 pontos a mais.
about-perk-snack = Um bichinho conta como duas comidas para a meta.
about-perk-rhythm = Comida em combo conta em dobro para a meta.

## An expedition's stage

stage-name = { $world } { $number }: { $kind }
beat-waves = { $count ->
    [one] Vença { $count } onda de criaturas.
   *[other] Vença { $count } ondas de criaturas.
    }
beat-hard-waves = { $count ->
    [one] Vença { $count } onda de criaturas mais duras.
   *[other] Vença { $count } ondas de criaturas mais duras.
    }
beat-the-boss = Vença o chefe. Patuás só o ferem quando ele está exposto.
first-fight = Morda pelo lado ou por trás, ou feche um laço em volta.
stage-twist = { $name }: { $about }
waves-left = Ondas por vir: { $count }
last-wave = Onda final
wave-comes = Onda { $count }!
last-wave-comes = Onda final!
fight-won = Vitória!
hud-bead = { $name }, nível { $level }

## The camp

stop-fight = Luta
stop-hard = Luta dura
stop-odd = Mistério
stop-shop = Loja
stop-rest = Pouso
stop-boss = Chefe
about-stop-fight = Vença as criaturas e escolha um patuá.
about-stop-hard = Criaturas mais duras, mais moedas e patuás mais raros.
about-stop-odd = Lute com uma variante, por um prêmio melhor.
about-stop-shop = Troque moedas por patuás, níveis e corações.
about-stop-rest = Cure-se ou perca tamanho.
about-stop-boss = Vença e deixe este mundo, com moedas e corações.
place-on-route = { $world }, parada { $stop } de { $all }
coins = Moedas: { $count }
camp-fork = Escolha o caminho
camp-charms = Escolha um patuá
camp-swap = Descarte um
camp-keep-all = Manter todos
camp-reroll = Sortear
camp-pass = Pular
camp-pays = Moedas que você ganha: { $count }
camp-price = Preço em moedas: { $count }
camp-take = Pegar
camp-go = Ir
camp-buy = Comprar
camp-too-dear = Faltam moedas
camp-exchange = Troca
camp-choose-one = Pegue uma carta
camp-give-up = Descartar { $name }
camp-raise = Melhorar { $name }
camp-leads-to = Leva a: { $name }
camp-cheapest = { $count ->
    [one] Mínimo: { $count } moeda
   *[other] Mínimo: { $count } moedas
    }
about-shop-too-dear = Aqui nada cabe no seu bolso. O mais barato custa { $count }.
camp-needs-swap = Exige troca
camp-length = Tamanho { $name }
camp-goes = Sai
camp-upgrade = Melhorar
about-camp-upgrade = Escolha uma miçanga da sua cobra e deixe-a mais forte.
camp-polish = Polimento
about-camp-polish = Todo o dano sobe { $count }% até o fim da partida.
camp-sold-out = Esgotado
about-camp-sold-out = Não há mais patuás à venda.
camp-mend = Curar
about-camp-mend = { $count ->
    [one] Recupere um coração.
   *[other] Recupere { $count } corações.
    }
camp-new-heart = Coração extra
about-camp-new-heart = Você não perdeu nenhum, então ganha mais um.
camp-slim = Dieta
about-camp-slim = Perca { $count } de tamanho. Fica mais fácil manobrar, mas os laços diminuem.
camp-leave = Seguir
about-camp-leave = Você está vendendo saúde.
camp-odd = Vai encarar?
camp-prize = { $count ->
    [one] Vale um patuá
   *[other] Vale { $count } patuás
    }
camp-decline = Lutar sem variante
about-camp-decline = A luta de sempre, pelo prêmio de sempre.

## Starting snakes

snake-after-this-run = Você poderá escolher esta cobra quando a partida salva acabar.
new-snake = Nova cobra: { $name }
snake-garden = Cobra-verde
about-snake-garden = Boa em tudo, com { $hearts } corações.
snake-viper = Víbora
about-snake-viper = Veloz e curta, com mordida funda e { $hearts } corações. Começa com Cuspe.
snake-rattler = Cascavel
about-snake-rattler = O chocalho atordoa quem chega perto da cauda. Começa com Farpas.
snake-python = Píton
about-snake-python = Lenta e comprida, de laço forte. Cresce rápido e começa com Impacto.
snake-hognose = Nariguda
about-snake-hognose = Só { $hearts } corações, mas recupera um a cada { $every } comidas. Começa com Trovão.

## Charms

charms = Patuás
new-charm = Novo patuá: { $name }
for-expedition = Na Expedição
to-open-it = Bloqueado. { $name }
open-by-fights = { $count ->
    [one] Vença { $count } luta em expedições ({ $done } até agora).
   *[other] Vença { $count } lutas em expedições ({ $done } até agora).
    }
open-by-bosses = { $count ->
    [one] Vença um chefe numa expedição.
   *[other] Vença { $count } chefes em expedições ({ $done } até agora).
    }
open-by-kills = { $count ->
    [one] Vença { $count } criatura em expedições ({ $done } até agora).
   *[other] Vença { $count } criaturas em expedições ({ $done } até agora).
    }
open-by-bites = { $count ->
    [one] Morda { $count } vez em expedições ({ $done } até agora).
   *[other] Morda { $count } vezes em expedições ({ $done } até agora).
    }
open-by-squeezes = { $count ->
    [one] Lace { $count } criatura em expedições ({ $done } até agora).
   *[other] Lace { $count } criaturas em expedições ({ $done } até agora).
    }
open-by-meals = { $count ->
    [one] Coma { $count } vez em expedições ({ $done } até agora).
   *[other] Coma { $count } vezes em expedições ({ $done } até agora).
    }
open-by-journey = Ou vença este chefe da Jornada: { $name }.
charm-is-new = Novo
charm-brings-bonus = Bônus!
charm-level = Nível { $name }
bonus-to-come = Com { $count }: { $bonus }
deeds = O que seus patuás fizeram
deeds-damage = Dano
deeds-kills = Abates
deeds-of-bonus = { $family }: bônus de { $count }
deeds-of-bites = Mordidas
deeds-of-coils = Laços
grew-stronger = Sua força se multiplicou por { $count }
did-nothing = Nem entrou em campo
did-poison = { $count ->
    [one] Envenenou { $count } vez
   *[other] Envenenou { $count } vezes
    }
did-chill = { $count ->
    [one] Freou { $count } bicho
   *[other] Freou { $count } bichos
    }
did-daze = { $count ->
    [one] Atordoou { $count } bicho
   *[other] Atordoou { $count } bichos
    }
did-crack = { $count ->
    [one] Rachou { $count } armadura
   *[other] Rachou { $count } armaduras
    }
did-pull = { $count ->
    [one] Puxou { $count } bicho
   *[other] Puxou { $count } bichos
    }
did-bolt = { $count ->
    [one] Deu { $count } tiro
   *[other] Deu { $count } tiros
    }
did-thorns = { $count ->
    [one] Deixou { $count } cardo
   *[other] Deixou { $count } cardos
    }
did-embers = { $count ->
    [one] Deixou { $count } brasa
   *[other] Deixou { $count } brasas
    }
did-skin = { $count ->
    [one] Soltou { $count } pele
   *[other] Soltou { $count } peles
    }
did-sprout = { $count ->
    [one] Plantou { $count } semente
   *[other] Plantou { $count } sementes
    }
did-food = { $count ->
    [one] Rendeu { $count } fruta
   *[other] Rendeu { $count } frutas
    }
did-attract = { $count ->
    [one] Puxou comida { $count } vez
   *[other] Puxou comida { $count } vezes
    }
did-coins = { $count ->
    [one] Rendeu { $count } moeda
   *[other] Rendeu { $count } moedas
    }
did-heal = { $count ->
    [one] Curou { $count } coração
   *[other] Curou { $count } corações
    }
did-guard = { $count ->
    [one] Deu { $count } elmo
   *[other] Deu { $count } elmos
    }
did-rage = { $count ->
    [one] Enfureceu-se { $count } vez
   *[other] Enfureceu-se { $count } vezes
    }
did-fire-all = { $count ->
    [one] Ativou { $count } patuá
   *[other] Ativou { $count } patuás
    }
about-family-fang = joga com a cabeça
about-family-scale = joga com o corpo
about-family-coil = joga com laços
about-family-feast = joga com comida
rarity-common = Comum
rarity-rare = Raro
rarity-epic = Épico
family-fang = Presa
about-fang-2 = Mordidas causam +{ $bite } de dano.
about-fang-4 = Um abate ativa todos os patuás.
family-scale = Escama
about-scale-2 = Quem toca seu corpo leva { $damage } de dano.
about-scale-4 = Um bloqueio causa { $damage } de dano ao redor.
family-coil = Laço
about-coil-2 = Laços causam +{ $squeeze } de dano.
about-coil-4 = O laço aperta duas vezes.
family-feast = Ceia
about-feast-2 = Há mais comida.
about-feast-4 = Uma comida em { $every } é de ouro e varre as criaturas pequenas.
charm-spit = Cuspe
effect-of-spit = Cospe em quem está à frente: { $damage } de dano. Conta como mordida.
charm-cracker = Marreta
effect-of-cracker = Racha a armadura logo à frente. Morder racha todas a até { $reach } casas: { $damage } de dano.
charm-sabre = Sabre
effect-of-sabre = A mordida causa +{ $bite } de dano, e { $damage } a todos por perto.
charm-frenzy = Frenesi
effect-of-frenzy = Cada abate logo após outro soma { $amount }% a todo o dano.
charm-venom = Toxina
effect-of-venom = Morder envenena: { $amount } de dano por dose. O veneno se espalha.
charm-glare = Olhar
effect-of-glare = A cada { $every } passos, atordoa quem está à frente: { $damage } de dano.
charm-leech = Dreno
effect-of-leech = A cada { $every } abates, um coração perdido volta.
charm-spines = Farpas
effect-of-spines = Quem toca seu corpo leva { $damage } de dano.
charm-helmet = Elmo
effect-of-helmet = { $every ->
    [1] Toda luta traz um elmo, que aguenta uma batida.
   *[other] Uma luta em cada { $every } traz um elmo, que aguenta uma batida.
    }
charm-quills = Agulhas
effect-of-quills = O corpo atira até { $amount } agulhas para os lados: { $damage } de dano cada.
charm-moult = Muda
effect-of-moult = A cada { $every } passos, solta uma pele que estoura: { $damage } de dano.
charm-frost = Geada
effect-of-frost = Bichos perto do corpo ficam lentos e levam +{ $amount } de dano por golpe. Chefes, não.
charm-whip = Relho
effect-of-whip = A cauda chicoteia quem está perto: { $damage } de dano. Também ativa Farpas.
charm-bulwark = Baluarte
effect-of-bulwark = Nada corta você. Quem seu corpo bloqueia fica atordoado e leva { $damage } de dano.
charm-lasso = Laçada
effect-of-lasso = Os laços cercam até { $loop } casas a mais e causam +{ $squeeze } de dano.
charm-shock-wave = Impacto
effect-of-shock-wave = O laço também causa { $damage } de dano a todos a até { $reach } casas dele.
charm-thorns = Cardos
effect-of-thorns = O laço deixa { $amount } cardos, que causam { $damage } de dano aos bichos.
charm-curl = Giro
effect-of-curl = { $damage ->
    [0] Vire três vezes para o mesmo lado e lace tudo a até { $reach } casas.
   *[other] Vire três vezes para o mesmo lado e lace tudo a até { $reach } casas: +{ $damage } de dano.
    }
charm-whirlpool = Redemoinho
effect-of-whirlpool = O laço puxa e atordoa todos a até { $reach } casas: { $damage } de dano.
charm-harvest = Colheita
effect-of-harvest = O laço causa +{ $damage3 } de dano e rende frutas e moedas. Conta como comer.
charm-weave = Trança
effect-of-weave = Cruze o próprio corpo pelos vãos: conta como laço. Todo o dano sobe { $might }%.
charm-thunder = Trovão
effect-of-thunder = Comer lança raios em { $amount } bichos: { $damage } de dano.
charm-magnet = Ímã
effect-of-magnet = Mais comida, e ela vem até você. Comer atordoa todos a até { $reach2 } casas: { $damage2 } de dano.
charm-seeds = Brotos
effect-of-seeds = { $amount ->
    [1] Comer planta uma semente. Ela estoura, causa { $damage } de dano e deixa fruta.
   *[other] Comer planta { $amount } sementes. Elas estouram, causam { $damage } de dano e deixam frutas.
    }
charm-embers = Brasas
effect-of-embers = Após comer, a cauda deixa um rastro que queima: { $damage } de dano.
charm-pepper = Pimenta
effect-of-pepper = Após comer, sopra fogo { $reach } casas à frente: { $damage } de dano por sopro.
charm-glutton = Gula
effect-of-glutton = Cada gomo soma { $bulk }% a todo o dano.
charm-pips = Grãos
effect-of-pips = Comer causa { $damage } de dano a todos a até { $reach } casas.
