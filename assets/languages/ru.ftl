### Russian, model-written.

## Title menu

continue = Продолжить
continue-saved-run = Продолжить сохранённый забег
play = Играть
quick-play = Быстрая игра
daily = Игра дня
watch = Демо
watch-heading = Играет автопилот
scores = Рекорды
help = Как играть
settings = Настройки
quit = Выход
back = Назад
menu = Меню
streak = { $days ->
    [one] { $days } день подряд
    [few] { $days } дня подряд
   *[many] { $days } дней подряд
    }
day = { $day } { $month ->
    [1] янв.
    [2] фев.
    [3] мар.
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сен.
    [10] окт.
    [11] нояб.
   *[12] дек.
    }

## Modes and rules

mode-classic = Классика
mode-relaxed = Релакс
mode-wrap = Простор
mode-garden = Сад
mode-rush = Разгон
mode-arcade = Аркада
about-classic = Четыре стены, одна змейка. Чем быстрее, тем ценнее еда.
about-relaxed = Темп спокойнее, но не задевайте кончик хвоста.
about-wrap = Большое быстрое поле: уйдёте за край — выйдете напротив.
about-garden = Тесно и медленно. Не спеша заполните всё поле.
about-rush = С каждым укусом всё быстрее, а тормозов нет.
about-arcade = Тесно и бойко. Ловите жука, пока не удрал.
custom = Своя игра
about-custom = Свои размер, скорость и края, плюс любые причуды.
shuffle = Наугад
about-twists = Добавьте порталы, туман, мины и не только.
about-making-levels = Рисуйте свои уровни, проходите их и делитесь ими.
about-watch = Отдохните, пока играет автопилот.
about-watching-custom = «Своя игра» с вашими причудами.
about-shuffle = Пусть режим выберет случай.
game-custom = Своя { $size }
game-daily = Игра дня, { $date }
width = Ширина
height = Высота
speed = Скорость
brief-speed = скорость { $count }
edges = Края
edges-walls = Стены
edges-wrap = Сквозные
tail = Погоня за хвостом
tail-free = Можно
tail-solid = Нельзя
about-tail-free = Можно ползти вплотную за кончиком хвоста.
about-tail-solid = Поползёте вплотную за кончиком хвоста — врежетесь.
foods = Фрукты
brief-foods = { $count ->
    [one] { $count } фрукт
    [few] { $count } фрукта
   *[many] { $count } фруктов
    }
brief-solid-tail = без погони за хвостом
help-rules =
    Ешьте и растите, не врезаясь в стены и в себя. Заполните поле, чтобы победить.

    Игра помнит до трёх поворотов, так что жмите заранее. Каждая ступень скорости даёт +2 очка за еду. Забег с помощью автопилота не идёт в рекорды.

## In play

steer-to-start = Рулите — и в путь
steer = Рулить
guide-food = Еда. От неё растут змейка и счёт.
guide-wall = Стена. Обходите её.
guide-tunnel = Тоннель. Ведёт к другому с тем же номером.
guide-edge = Сквозной край. Уйдёте за него — выйдете напротив.
guide-closing = В битве пол со штриховкой скоро станет стеной.
guide-danger = По штриховке с растущим квадратом вот-вот ударят. Уберите оттуда голову.
help-creatures = Звери
lesson-bite = Укус
about-lesson-bite = Налетите на зверя с открытой стороны.
lesson-block = Блок
about-lesson-block = Подставьте тело под таран. Кусайте, пока зверь оглушён.
lesson-coil = Кольцо
about-lesson-coil = Замкните кольцо вокруг зверя. Броня не спасёт, а стены тоже в счёт.
how-to-beat-beetle = Берегитесь рога. Кусайте сбоку или сзади.
how-to-beat-piglet = Завидев вас, идёт на таран. Кусайте сбоку или сзади.
how-to-beat-boar = Завидев вас, идёт на таран. Поставьте блок. Потом кусайте или замкните вокруг него кольцо.
how-to-beat-crab = Отрезает вам хвост. Кусайте сзади или замкните вокруг него кольцо.
how-to-beat-crow = Ворует еду. Кусайте, пока клюёт.
how-to-beat-fox = Охотится за головой. Оглушите лису, замкнув вокруг неё кольцо. Потом кусайте или замкните второе.
how-to-beat-hedgehog = Колючий со всех сторон. Замкните вокруг него кольцо.
how-to-beat-mole = Обходите отмеченную клетку. Кусайте, когда вылезет.
how-to-beat-rabbit = Безобидный, но шустрый. Загоните в угол или замкните вокруг него кольцо.
how-to-beat-sleeper = Колючий со всех сторон и никогда не двигается. Замкните вокруг него кольцо.
loop-round-creature = { $name }: замкните кольцо вокруг зверя
loop-round-lantern = Замкните кольцо вокруг фонаря, чтобы зажечь его
in-puzzles = { $name } (головоломки)
help-bosses = Боссы
help-board = На поле
help-keys = Правила и кнопки
help-mouse = Мышью: проведите или щёлкните в нужную сторону.
faster-slower = Быстрее/медленнее
take-the-controls = Взять управление
best = Рекорд { $score }
new-best = Рекорд!
length-and-time = Длина { $length }  ·  { $time }
split = Съедено { $foods }: { $lead }
split-ahead = раньше на { $seconds } с
split-behind = позже на { $seconds } с
autopilot = Автопилот
helped = Подсказки
watched = Вы наблюдали
practice = Практика
preview = Проба
so-no-record = { $name }: этот забег вне зачёта.
goal-to-go = { $goal } (ещё { $count })
meter-score = Счёт
meter-rival-hearts = Сердца соперников
meter-goal = Цель
meter-medal = Следующая медаль
meter-combo = Комбо
meter-time = Осталось времени
meter-speed = Скорость
meter-length = Длина
paused = Пауза
resume = Дальше
save-and-leave = Сохранить и выйти
end-question = Закончить забег?
end-yes = Да, закончить
end-no = Нет, играть

## Puzzles

moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
    }
fewest-moves = Минимум: { $count }
puzzle-length = Длина { $count }
puzzle-hint = Подсказка
puzzle-thinking = Поиск хода…
puzzle-next-move = Следующий ход: { $name }
puzzle-moves-to-go = { $count ->
    [1] Это победный ход.
    [one] До победы { $count } ход.
    [few] До победы { $count } хода.
   *[many] До победы { $count } ходов.
    }
puzzle-undo-moves = { $count ->
    [one] Отмените { $count } ход
    [few] Отмените { $count } хода
   *[many] Отмените { $count } ходов
    }
puzzle-lost = Отсюда уже не выиграть.
puzzle-no-hint = Подсказки нет
puzzle-stuck = Ходить некуда
puzzle-solved = Решено!
puzzle-in-fewest = Короче не бывает!
puzzle-solving = Поиск решения…
puzzle-solvable = { $count ->
    [one] Решается за { $count } ход.
    [few] Решается за { $count } хода.
   *[many] Решается за { $count } ходов.
    }
puzzle-impossible = У этой головоломки нет решения.
puzzle-too-large = Головоломка слишком велика для поиска решения.

## The result

headline-wall = Вы задели стену
headline-self = Вы укусили себя
headline-won = Вы заполнили поле!
headline-rival = Вы задели соперника
headline-time = Время вышло
headline-poison = Вы отравились
headline-mine = Вы подорвались
headline-creature = Вас одолел зверь
crash-into-beetle = Вас боднул жук
crash-into-piglet = Вас сбил поросёнок
crash-into-boar = Вас сбил кабан
crash-into-crab = Вас схватил краб
crash-into-fox = Вас поймала лиса
crash-into-hedgehog = Вы укололись о ежа
crash-into-mole = Крот вылез под вами
crash-into-sleeper = Вы укололись о ежа
headline-pit = Вы упали в яму
headline-lantern = Вы задели фонарь
headline-hunter = Вас поймала лиса
headline-boss = Вас сразил босс
headline-quit = Вы прервали забег
new-best-in = { $game }: новый рекорд!
first-in = { $game }: ваш первый результат
past-best = На { $count } больше прежнего рекорда
short-of-best = До рекорда ещё { $count }
rank-in = { $game }: { $rank }-е место
no-record = { $reason }: вне зачёта
play-again = Ещё раз
again = Ещё раз
try-phase-again = Повторить фазу { $count }
first-star-only = Только на первую звезду
boss-health-left = Босс: осталось { $count }%
from-the-start = С самого начала
points-won = { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[many] { $count } очков
    }

## Scores and replays

latest-runs = Недавние
top-ten = Топ-10
game = Игра
no-runs = Забегов пока нет. Сыграйте, и они появятся.
bests = Лучшие
unfinished = Начатые
free-place = Место свободно.
rank = № { $rank }
ending-wall = Стена
ending-self = Укус себя
ending-won = Победа
ending-rival = Соперник
ending-time = Время
ending-poison = Яд
ending-mine = Мина
ending-creature = Зверь
ending-pit = Яма
ending-lantern = Фонарь
ending-hunter = Лиса
ending-boss = Босс
ending-head-on = Лоб в лоб
ending-starved = Голод
ending-hazard = Истощение
ending-quit = Прерван
not-cleared = Ещё не пройден
not-solved = Ещё не решено
chart-this-run = Очки в этом забеге
chart-best = Ваш рекорд: { $score }
chart-next-best = Второй результат: { $score }
statistics = Статистика
total-runs = Забеги
total-time = Время в игре
total-meals = Съедено
total-longest = Макс. длина
total-wins = Победы
total-streak = Дней подряд
recent-scores = Очки в лучших и недавних забегах, самый новый — справа
recent-moves = Ходы в лучших и недавних попытках, самая новая — справа
replay = Повтор
replay-false = Итог не сходится
replay-play = Пуск
replay-again = С начала
seeking = Поиск { $percent }%
resuming = Возвращаемся в игру
cancel = Отмена
step = Шаг
take-over = Играть с этого места

## Settings

settings-basics = Основное
settings-screen = Экран
settings-playing = Игра
on = Вкл.
off = Выкл.
theme = Тема
theme-with-scenery = С пейзажами
theme-dark = Тёмная
theme-light = Светлая
theme-high-contrast = Контрастная
theme-lcd = ЖК-экран
theme-console = Консоль
language = Язык
language-system = Системный
language-zh-cn = Китайский (упрощ.)
language-zh-tw = Китайский (традиц.)
language-ja = Японский
effects-volume = Громкость звуков
music-volume = Громкость музыки
window-size = Размер окна
interface-scale = Масштаб интерфейса
frame-limit = Лимит кадров
no-limit = Как у экрана
reduced-motion = Меньше анимации
rumble = Вибрация
dead-zone = Мёртвая зона стика
controls = Управление
keyboard = Клавиатура
gamepad = Геймпад
reset-controls = Сбросить управление
rebind-browsing = Выберите ячейку и нажмите нужную кнопку.
rebind-press-key = «{ $action }»: нажмите клавишу. Отмена через { $seconds } с.
rebind-press-button = «{ $action }»: нажмите кнопку геймпада. Отмена через { $seconds } с.
rebind-swapped = Она была у «{ $action }»: кнопки поменялись местами.
rebind-refused = Она нужна для «{ $action }». Сначала дайте замену.
rebind-reset = Все клавиши и кнопки снова по умолчанию.
action-up = Вверх
action-down = Вниз
action-left = Влево
action-right = Вправо
action-faster = Быстрее
action-slower = Медленнее
action-pause = Пауза
action-end_run = Закончить
action-restart = Заново
action-undo = Отменить ход
action-redo = Вернуть ход
action-hint = Показать путь
action-autopilot = Автопилот
action-confirm = Выбрать
action-back = Назад
action-yes = Да
action-no = Нет
action-mute = Без звука
action-full_screen = Весь экран

## Notices

notice-sound-on = Звук вкл.
notice-sound-off = Звук выкл.
notice-help = Забег с помощью автопилота не идёт в рекорды. Если согласны, нажмите { $key } ещё раз.
notice-no-font = Китайский или японский шрифт не найден, игра останется на английском. В Debian или Ubuntu установите fonts-noto-cjk.
notice-set-aside = Файл { $file } повреждён. Он сохранён как { $kept }.
notice-wrong-setting = Настройка «{ $key }» пропущена: { $cause }
notice-wrong-line = Строка { $line } в settings.toml непонятна и пропущена: { $text }
notice-recovered = Несохранённый рисунок теперь среди ваших уровней: { $file }.
notice-kept-both = Файл { $file } изменён вне редактора, поэтому сохранены обе версии. Ваша теперь называется { $kept }.
notice-relay-off = Ретрансляторы отключены: ваш выбор мог потеряться. Чтобы включить их, задайте «relay» в settings.toml.
notice-more = Ещё такие же ({ $count }): { $names }
notice-missing = Файла { $file } нет.
notice-newer = Файл { $file } — из более новой версии Snake, он оставлен как есть.
notice-cannot-save = Не удаётся сохранить: { $cause }. Играть можно.
notice-cannot-open = Не открывается { $file }: { $cause }

## Accessibility

accessibility = Доступность
more-time = Больше времени
fewer-buttons = Меньше кнопок
by-ear = На слух
assist-speed = Темп игры
step-on-key = Шаг по нажатию
grace = Пауза перед ударом
steering = Как рулить
steering-four-ways = Четыре стороны
steering-two-buttons = Две кнопки
steering-one-button = Одна кнопка
scan-time = Время на пункт
seconds = { $count } с
decimal-mark = { "," }
sound-cues = Сигналы
mono = Монозвук
about-assists = У забегов с поддержкой свои таблицы рекордов, а звёзды Похода даются как обычно.
about-step-on-key = Змейка ждёт и делает один шаг на каждое нажатие.
about-grace = Перед ударом змейка на миг замирает, чтобы вы успели свернуть.
about-scan-time = При игре одной кнопкой столько времени даётся на каждый пункт.
about-mono = Слева и справа звучит одно и то же.
about-two-buttons = { $left } и { $right } поворачивают змейку. В меню { $left } — дальше, { $right } — выбор. Удержание любой — пауза или назад.
about-one-button = { $key } поворачивает змейку по стрелке. В меню фокус движется сам, а { $key } выбирает. Удержание — пауза или назад.
start-two-buttons = { $left } и { $right } — поворот. Удержание — пауза.
start-one-button = { $key } — по стрелке. Удержание — пауза.
about-sound-cues = Еда звучит со своей стороны: высоко, если она выше, и низко, если ниже. Щелчки сбоку предупреждают о преграде.
with-assists = { $game }, с поддержкой
action-describe = Сказать, где я
position = Вы: столбец { $column }, ряд { $row }. Курс: { $way }. Свободно клеток впереди: { $free }. Счёт: { $score }.
position-of-food = Еда: { $where }.
position-of = { $what }: { $where }.
position-facing = Направление: { $way }.
position-more = Нажмите снова, чтобы услышать ещё { $count }.
sight-threat = Под ударом
sight-guarded = Защищённая сторона
sight-open = Открытая сторона
sight-pit = Яма
sight-ice = Лёд
sight-quicksand = Зыбучий песок
sight-lantern = Незажжённый фонарь
sight-soft-spot = Кусайте сюда
doing-burrowing = Под землёй.
doing-open-to-coil = Можно ранить кольцом.
doing-resting = Отдыхает.
doing-charging = Идёт на таран.
doing-flying = В воздухе.
doing-soon = { $count ->
    [one] { $what } через { $count } шаг.
    [few] { $what } через { $count } шага.
   *[many] { $what } через { $count } шагов.
    }
will-turn = Повернётся { $way }
will-step = Сдвинется на { $where }
will-charge = Пойдёт на таран
will-get-breath = Отдышится
will-recover = Оглушение, все стороны открыты. Очнётся
will-strike = Ударит
will-get-up = Поднимется
will-snip = Отрежет хвост
will-come-up = Вылезет там
will-steal = Украдёт еду
will-arrive = Появится там
left-to-clear = Осталось: { $things }.
left-creatures = { $count ->
    [one] { $count } зверь
    [few] { $count } зверя
   *[many] { $count } зверей
    }
left-lanterns = { $count ->
    [one] { $count } фонарь
    [few] { $count } фонаря
   *[many] { $count } фонарей
    }
left-foods = { $count ->
    [one] { $count } фрукт
    [few] { $count } фрукта
   *[many] { $count } фруктов
    }
cells-here = здесь
cells-up = { $count } вверх
cells-down = { $count } вниз
cells-left = { $count } влево
cells-right = { $count } вправо
pen-position = Столбец { $column }, ряд { $row }: { $tile }
floor = Пол

## Why something failed. Each follows a colon, and the terminal prints the English.

cause-technical = технические детали: { $detail }
cause-no-permission = нет прав доступа
cause-disk-full = диск заполнен
cause-read-only = диск только для чтения
cause-locked = файл занят другой копией игры
cause-not-utf8 = это не UTF-8; сохраните в UTF-8
cause-not-a-file = это не обычный файл
cause-misnamed = сохраните как простой текст с расширением { $ending }
cause-settings-name = переименуйте его в settings.toml
cause-too-large = размер больше предела в { $limit } МБ
cause-not-valid = неверный файл { $format }: { $cause }
cause-other-format = в "format" указан другой тип файла
cause-wrong-steps = шагов заявлено { $claimed }, а записано { $held }
cause-at = строка { $line }, столбец { $column }: { $cause }
cause-symbol = { $symbol } не бывает в уровне; допустимы #, пробел, '.', ^, v, <, >, цифры, *, L, ~, % и буквы зверей
cause-grid-size = сетка { $size }, а нужно от 4 до 256 клеток на сторону
cause-no-start = нет старта; поставьте на пол ^, v, < или >
cause-lone-portal = у тоннеля { $digit } только этот конец, а нужно два
cause-extra-portal = это третий конец тоннеля { $digit }, а нужно ровно два
cause-walled-in = этот старт замурован, для еды нет места
cause-no-rivals = уровню с соперниками нужно не меньше двух стартов
cause-board-size = сторона поля — от { $low } до { $high } клеток, а не { $size }
cause-foods = фруктов на поле может быть от { $low } до { $high }, а не { $value }
cause-start-length = начальная длина на этом поле — от { $low } до { $high }, а не { $value }
cause-broken-snake = змейка должна лежать на полу одной линией и оставлять место для еды
cause-pace = шаг и ступень скорости длятся от { $low } до { $high } мс, а начальная скорость лежит между наибольшей и наименьшей
cause-points = фрукт стоит от { $low } до { $high } очков, а не { $value }
cause-twist-clash = причуды { $twist } и { $other } несовместимы: { $cause }
cause-solo-only = причуда { $twist } только для одной змейки: { $cause }
cause-too-many-snakes = змеек на этом уровне может быть не больше { $high }, а не { $value }
cause-not-the-level = размер, края и змейка должны быть такими, как в уровне, а его цель — не меньше 1
cause-no-mirror-image = причуде mirror нужно поле, которое вверх ногами выглядит так же, с местом для второго старта
cause-expedition = у рейда есть ранг от { $low } до { $high } и нет других своих правил
cause-expedition-kit = обереги, миры или звери рейда отсутствуют либо выходят за допустимые пределы
cause-battle-size = сторона поля Battlesnake — от { $low } до { $high } клеток, а не { $size }
cause-party = правила битвы не подходят к её уровню или числу змеек
cause-battle = в игре Battlesnake от { $low } до { $high } змеек, настройки в допустимых пределах и нет других своих правил
cause-key-after-grid = строки `key: value` идут перед сеткой
cause-no-such-key = допустимы только ключи `name`, `goal`, `boss`, `length`, `pace`, `step`, `hearts`, `world`, `twists`, `seed` и `hint`
cause-key-twice = ключ `{ $key }` задан дважды
cause-goal = цель — целое число фруктов от 1, `clear` либо запись вроде `length 30`, `survive 60` или `outlast easy`
cause-length = длина — это целое число от 1
cause-number-range = { $key } — это целое число от { $least } до { $most }
cause-tempo = у `pace` есть только значение `turns`, оно делает уровень головоломкой
cause-out-of-reach = это нужно для цели `clear`, но ни одной змейке сюда не добраться
cause-nothing-to-clear = для цели `clear` нужен зверь, фонарь или еда на поле
cause-too-many-creatures = зверей в уровне может быть не больше { $high }
cause-puzzle-keys = в головоломке одна змейка, нет босса и сердец, из причуд только `coil`, а цель — `clear`, число фруктов или длина
cause-mirror-hearts = причуда mirror несовместима с сердцами и боссом
cause-seed = сид — это целое число от 0
cause-boss = босс — один из этих: { $names }
cause-boss-mark = боссу нужны ключ `boss` и одна буква `B` с пустым полом справа и снизу
cause-world = мир — это meadow, dunes, frost или night
cause-twist = такой причуды нет; список — в `snake play --help`
cause-long-line = предел символов для { $key } — { $longest }
cause-no-such-setting = такой настройки нет
cause-not-between = { $value } вне диапазона от { $low } до { $high }
cause-wrong-type = пишите так: { $example }
cause-bad-name = имя — одна строка, символов не больше { $longest }
cause-bindings = кнопок нужно от { $fewest } до { $most }
cause-clash = конфликт с «{ $action }»
cause-themes = есть темы { $names }
cause-theme-taken = тема с таким именем уже есть
cause-theme-base = base — одно из: { $names }

## Twists

twists = Причуды
twist-count = { $count ->
    [0] Нет
    [one] { $count } причуда
    [few] { $count } причуды
   *[many] { $count } причуд
    }
twist-bonus = Бонус
twist-portal = Портал
twist-builder = Стройка
twist-poison = Яд
twist-runaway = Беглец
twist-flip = Реверс
twist-fog = Туман
twist-shed = Линька
twist-zen = Дзен
twist-blitz = Блиц
twist-order = Номера
twist-keys = Ключи
twist-crates = Ящики
twist-shell = Панцирь
twist-mines = Мины
twist-arrows = Стрелки
twist-mirror = Зеркало
twist-weave = Пунктир
twist-bridges = Мосты
twist-hunter = Охота
twist-magnet = Магнит
twist-combo = Комбо
twist-shears = Ножницы
twist-helmet = Шлем
twist-coil = Кольцо
about-twist-bonus = Каждый пятый фрукт манит жука. Поймаете раньше — больше очков.
about-twist-portal = Фрукты идут парами. Съешьте один и выйдете из другого.
about-twist-builder = Каждый второй фрукт ставит где-то стену.
about-twist-poison = Каждый фрукт стережёт поганка. Она отнимает длину и очки.
about-twist-runaway = У еды есть ноги, и она вас уже заметила.
about-twist-flip = После еды голова и хвост меняются.
about-twist-fog = Видно лишь там, где вы светите. Еда даёт свет.
about-twist-shed = После еды остаётся кожа. Обходите её, пока не исчезнет.
about-twist-zen = Перед преградой вы не гибнете, а ждёте.
about-twist-blitz = Минута и ещё по секунде за каждый фрукт.
about-twist-order = У фруктов есть номера. Ешьте по порядку.
about-twist-keys = Еда под замком, пока не подберёте ключ.
about-twist-crates = Задвиньте ящик на метку, чтобы открыть еду.
about-twist-shell = Еду можно укусить лишь с открытой стороны.
about-twist-mines = После еды появляются мины. Прошли рядом — бегите от взрыва.
about-twist-arrows = На поворотах остаются стрелки: кто наползёт, тот свернёт.
about-twist-mirror = У вас зеркальный двойник. Выжить должны оба.
about-twist-weave = Каждое второе звено — просвет, где можно проползти.
about-twist-bridges = После еды остаются мосты, где можно пересечь себя.
about-twist-hunter = За головой крадётся лиса. Отгородитесь от неё телом.
about-twist-magnet = Еда поблизости сама плывёт к вам.
about-twist-combo = Ешьте без передышки, и очки умножатся, до пяти раз.
about-twist-shears = Укусив себя, вы теряете лишь хвост и очки за него.
about-twist-helmet = Подберите шлем: он спасёт от одного удара.
about-twist-coil = Возьмите фрукт в кольцо: он созреет и даст вдвое больше очков.
not-with = Мешает «{ $twist }»: { $reason }.
not-in-party = Не для битвы: { $reason }.
clash-portal-flip = голова выйдет из портала и сразу станет хвостом
clash-flip-shed = новая голова поползёт прямо в старую кожу
clash-portal-order = через еду, которую не съесть, не пройти
clash-portal-keys = { clash-portal-order }
clash-portal-crates = { clash-portal-order }
clash-portal-shell = { clash-portal-order }
clash-portal-mirror = прыжок разлучит двух змеек
clash-builder-mirror = еду напротив стены будет не съесть
clash-flip-mirror = развернётся только одна змейка
clash-arrows-mirror = стрелка повернёт лишь одну змейку
clash-mirror-helmet = шлем повернёт лишь одну змейку
clash-runaway-magnet = еда не может бежать и к вам, и от вас
unfit-fog = экран один на всех
unfit-zen = никто не проиграет
unfit-blitz = там вместо часов сдвигаются стены
unfit-mirror = каждой змейке нужен двойник
no-mirror-image = Только если поле вверх ногами выглядит так же.

## Levels

about-own-levels = Нарисуйте уровень или перетащите его текстовый файл в окно.
goal = Цель
level-cleared = Уровень пройден!
next-level = Следующий
no-stars = Звёзды и новые уровни — за победу без помощи.
unnamed-level = Уровень
play-level = Играть
edit = Правка
duplicate = Копия
delete = Удалить
undo-delete = Вернуть удалённый уровень
new-level = Создать
new-level-name = Мой уровень { $number }

## The editor

tool = Кисть
tool-wall = Стена
tool-floor = Ластик
tool-start = Старт
tool-tunnel = Лаз
tool-line = Линия
tool-fill = Залить
tool-things = Вещи
thing-food = Еда
thing-lantern = Фонарь
thing-ice = Лёд
thing-quicksand = Зыбучий песок
thing-boss = Босс
no-boss = Нет
creature-beetle = Жук-носорог
creature-boar = Кабан
creature-piglet = Поросёнок
creature-crab = Краб
creature-crow = Ворона
creature-fox = Лиса
creature-hedgehog = Ёж
creature-mole = Крот
creature-rabbit = Кролик
creature-sleeper = Спящий ёж
undo = Отмена
redo = Вернуть
mirror = Зеркало
mirror-off = Выкл.
mirror-left-right = Лево, право
mirror-top-bottom = Верх, низ
mirror-both = Оба
undo-redo = Отмена / возврат
level-name = Имя
how-to-name = Введите имя. Или: → добавляет букву, ↑ ↓ меняют, ← стирает.
test-level = Тест
trial = Тест
back-to-editor = Назад в редактор
save = Сохранить
saved = сохранён
not-saved = не сохранён
save-question = Сохранить изменения?
discard = Не сохранять
keep-editing = Править дальше
pen-move = Двигать
pen-paint = Закрасить
pen-down = Рисовать
pen-up = Поднять
pen-done = Готово
warning-none = Левая кнопка мыши рисует, правая стирает, Ctrl+Z отменяет. Или выберите кисть и нажмите { $key }.
warning-no-start = Нужен старт. Поставьте его кистью «Старт».
warning-portal = Тоннелю { $digit } нужно ровно два конца.
warning-walled-in = Обведённый старт замурован.
warning-faces-wall = Обведённый старт смотрит в стену. Нажмите ещё раз для поворота.
warning-dead-end = Обведённые клетки — тупики: еда там — ловушка.
warning-wraps-into-wall = Обведённый проём ведёт в стену на другой стороне.
warning-sealed-off = Пол с точками отрезан, еды там не будет.

## Party

party = Битва
how-to-join = Нажмите кнопку для входа
rename = Имя
too-few-starts = На этом уровне не хватит стартов на всех.
start-match = Начать матч
continue-match = Продолжить матч
new-match = Новый матч
first-to = { $wins ->
    [one] До { $wins } победы
    [few] До { $wins } побед
   *[many] До { $wins } побед
    }
one-round = Один раунд
four-worlds = Четыре мира
way-last-snake = Выживание
way-fruit-race = Сбор урожая
way-together = Сообща
about-way-last-snake = Переживите всех, соло или командой.
about-way-fruit-race = Кто соберёт больше за две минуты?
about-way-together = Четыре босса, а сердца одни на всех.
tip-way-last-snake = Рано выбыли? Вернётесь жуком и будете всем мешать.
tip-way-fruit-race = Возьмите змейку в кольцо, чтобы отнять её фрукты.
tip-way-together = Павший друг станет яйцом. Возьмите его в кольцо, и он вылупится.
teams = Команды
teams-none = Каждый за себя
teams-two = Солнце против Луны
teams-need-starts = Нужен уровень с четырьмя стартами
team-sun = Солнце
team-moon = Луна
change-team = Другая команда
add-rival = Ещё соперник
add-ally = Ещё союзник
swap-rival = Смена
remove-rival = Прогнать
hat = Шляпа
strength = Сила соперников
strength-easy = Лёгкий
strength-normal = Средний
strength-hard = Трудный
strength-expert = Эксперт
party-level = Уровень
seat-person = И{ $number }
rival-echo = Хвостик
rival-echo-plays = всюду ходит за лидером
rival-zip = Шмыг
rival-zip-plays = рвётся к каждому фрукту
rival-loopy = Бублик
rival-loopy-plays = ходит вокруг да около
rival-duchess = Графиня
rival-duchess-plays = подрезает, но учтиво
rival-old-moss = Дед Ползай
rival-old-moss-plays = не спешит и вечно мешает
rival-rattles = Трещотка
rival-rattles-plays = охотник за головами
match-length = Побед в матче
colour = Цвет
leave = Выйти
add-keyboard-player = Ещё игрок с клавиатуры
skip-round = Сразу к итогу
skipping-round = Перематываем…
out-by = удар: { $name }
length-is = длина { $length }
unplugged = Отключён
rejoin = { $name }: геймпад отключён. Подключите его или нажмите кнопку на свободном.
round = Раунд { $number }
walls-closing = Стены сдвигаются!
out = вне игры
your-snake = Вы: { $name }
team-mates-are-safe = Врезаться в своих не страшно.
plays-for-sun = { $name } играет за Солнце
plays-for-moon = { $name } играет за Луну
is-a-beetle = { $name } выбывает и рулит жуком
out-but-a-beetle = { $name }, теперь вы жук!
how-to-be-a-beetle = Рулите, таскайте фрукты и бодайте змеек.
beetle-caught = { $name }, вашего жука поймали!
beetle-comes-back = Новый уже в пути.
wins-the-round = { $name } берёт раунд
wins-the-match = { $name } выигрывает матч!
winning-team-sun = Команда Солнца
winning-team-moon = Команда Луны
round-drawn = Ничья
round-abandoned = Раунд прерван
next-round = Новый раунд
rematch = Реванш

## Awards

awards = Награды
standings = Итоги
award-second = № 2: { $reason }
award-giant-slayer = Гроза боссов
award-giant-slayer-for = { $count ->
    [one] { $count } удар по боссам
    [few] { $count } удара по боссам
   *[many] { $count } ударов по боссам
    }
award-hatcher = Наседка
award-hatcher-for = { $count ->
    [one] высижен { $count } друг
    [few] высижено { $count } друга
   *[many] высижено { $count } друзей
    }
award-thief = Воришка
award-thief-for = { $count ->
    [one] украден { $count } фрукт
    [few] украдено { $count } фрукта
   *[many] украдено { $count } фруктов
    }
award-hunter = Охотник
award-hunter-for = { $count ->
    [one] { $count } нокаут
    [few] { $count } нокаута
   *[many] { $count } нокаутов
    }
award-glutton = Проглот
award-glutton-for = { $count ->
    [one] { $count } фрукт
    [few] { $count } фрукта
   *[many] { $count } фруктов
    }
award-slayer = Зверобой
award-slayer-for = { $count ->
    [one] { $count } зверь
    [few] { $count } зверя
   *[many] { $count } зверей
    }
award-pest = Тот ещё жук
award-pest-for = { $count ->
    [one] утащен { $count } фрукт
    [few] утащено { $count } фрукта
   *[many] утащено { $count } фруктов
    }
award-coiler = Обнимашки
award-coiler-for = { $count ->
    [one] { $count } кольцо
    [few] { $count } кольца
   *[many] { $count } колец
    }
award-daredevil = Сорвиголова
award-daredevil-for = { $count ->
    [one] { $count } раз на волоске
    [few] { $count } раза на волоске
   *[many] { $count } раз на волоске
    }
award-longest = Макаронина
award-longest-for = длина дошла до { $count }
award-collector = Плюшкин
award-collector-for = { $count ->
    [one] { $count } оберег
    [few] { $count } оберега
   *[many] { $count } оберегов
    }
award-survivor = Кощей
award-survivor-for = { $count ->
    [one] { $count } секунда жизни
    [few] { $count } секунды жизни
   *[many] { $count } секунд жизни
    }
award-comeback = Неваляшка
award-comeback-for = { $count ->
    [one] { $count } возвращение
    [few] { $count } возвращения
   *[many] { $count } возвращений
    }
award-bonk = Бамс!
award-bonk-for = { $count ->
    [one] { $count } авария
    [few] { $count } аварии
   *[many] { $count } аварий
    }
award-twister = Юла
award-twister-for = { $count ->
    [one] { $count } поворот
    [few] { $count } поворота
   *[many] { $count } поворотов
    }
award-explorer = Колумб
award-explorer-for = { $count ->
    [one] пройдена { $count } клетка
    [few] пройдено { $count } клетки
   *[many] пройдено { $count } клеток
    }
award-straight-arrow = Как по рельсам
award-straight-arrow-for = { $count ->
    [0] ни одного поворота
    [one] всего { $count } поворот
    [few] всего { $count } поворота
   *[many] всего { $count } поворотов
    }
award-good-sport = За участие
award-good-sport-for = { $count ->
    [one] сыгран { $count } раунд
    [few] сыграно { $count } раунда
   *[many] сыграно { $count } раундов
    }

## Fruit race

race-goal = Кто соберёт больше? Окружайте и грабьте!
race-fruit = { $count ->
    [one] { $count } фрукт
    [few] { $count } фрукта
   *[many] { $count } фруктов
    }
race-leader = Ведёт { $name }
race-neck-and-neck = Ноздря в ноздрю
race-theft = { $thief } грабит, { $victim } платит!
race-returning = { $name } сейчас вернётся
race-rush = Фруктопад!
race-last-seconds = Последние секунды
race-tie = Поровну! Вырвитесь вперёд
race-time-up = Время!
race-charm-magnet = Фрукты плывут к вам
race-charm-helmet = Спасёт от удара
race-charm-lasso = Для кражи хватит двух сторон
race-charm-frost = Морозит соперника вблизи
race-charm-spit = Плюйте в соперника

## Together

waves-then-boss = { $count ->
    [one] { $count } волна зверей, а потом — { $name }!
    [few] { $count } волны зверей, а потом — { $name }!
   *[many] { $count } волн зверей, а потом — { $name }!
    }
wave-of = Волна { $number } из { $all }
seconds-to-win = Ещё { $count } с
shared-coil-shout = ВМЕСТЕ!
an-egg = яйцо
is-an-egg = { $name } теперь яйцо.
how-to-hatch = Яйцо — в кольцо: { $name } вылупится, а сердце вернётся. Яйцо можно катить!
hatch-or-lose = Сердец нет! Скорее яйцо в кольцо, и { $name } вылупится!
team-out-of-hearts = Сердца кончились
team-out-of-time = Время вышло
team-wins-the-match = Все четыре босса повержены!
team-worlds-won = Пройдено миров: { $count } из { $all }
next-world = Новый мир
try-world-again = Повторить этот мир

## Online

host = Создать в сети
join = Найти в сети
host-heading = Новая комната
same-network = Локальная сеть
about-same-network = Друзья в вашей сети увидят игру в списке. За пределы сети игра не обращается.
internet = Интернет
about-public-relay = Вы шлёте другу приглашение. Связь идёт через открытый ретранслятор авторов iroh. Он видит ваш адрес, но не игру.
about-own-relay = Вы шлёте другу приглашение. Связь идёт через ретранслятор { $relay }. Он видит ваш адрес, но не игру.
about-no-relay = Нужен ретранслятор, но они отключены в настройках или командной строке.
join-heading = Вход в комнату
paste-invitation = Вставить приглашение
only-watch = Как зритель
games-nearby = Игры в этой сети
no-games-nearby = Пока не найдены
game-of-host = Хост: { $name }
about-joining-relay = Это приглашение идёт через ретранслятор { $relay }. Он видит ваш адрес, но не игру. Хост тоже видит ваш адрес.
join-through-relay = Войти через ретранслятор
already-in-party = Сначала выйдите из этой комнаты.
invitation-missing = Приглашение не найдено. Оно начинается с { $prefix }
invitation-cut-short = Приглашение обрезано. Целое кончается точкой.
invitation-damaged = Приглашение исказилось по пути. Скопируйте снова.
invitation-too-long = Слишком длинно для приглашения.
online-party = Битва по сети
opening-party = Создаём комнату
connecting = Ищем хоста
waiting-to-be-let-in = Ждём, когда хост вас впустит
reconnecting = Хост не отвечает. Пробуем снова.
host-starts-match = Матч начинает хост.
i-am-ready = Можно начать
wait-for-me = Подождите
is-ready = Готов
is-not-ready = Ещё не готов
guests-ready = Готовы { $count } из { $all }
all-ready = Все готовы
room-for-friend = Место для друга
only-room-for = Мест для змеек всего { $count }, остальные смотрят.
copy-invitation = Копировать приглашение
waiting-for-friends = Ждём друзей. Им нужно выбрать «{ $party }», затем «{ $join }».
no-name = Аноним
your-name = Ваше имя
wants-to-join = хочет войти
asks-to-join = { $name } хочет войти.
let-in = Впустить
refuse = Отказать
remove = Убрать
the-host = хост
coil-shout = КОЛЬЦО!
you = вы
watching = зритель
away = не тут
you-are-watching = Вы зритель.
host-stalled = Игра хоста перестала присылать ходы.
stand-in = Соперник ведёт вашу змейку, пока вы не повернёте.
leave-party = Выйти из комнаты
leave-question = Выйти из комнаты?
about-leaving-host = Раунд ещё идёт. Если вы выйдете, комната закроется для всех.
about-leaving-guest = Раунд ещё идёт. Если вы выйдете, остальные продолжат игру.
waiting-for-host = Ждём хоста
party-is-over = Комната закрыта
dropped = { $name } отключается. { $reason }
reason-version = У хоста Snake версии { $host }, у гостя — { $guest }. Версии должны совпадать.
reason-uninvited = В эту игру пускают только по приглашению.
reason-refused = Хост вас не впустил.
reason-removed = Хост убрал вас из комнаты.
reason-replaced = Вместо вас подключилась копия этой игры.
reason-full = В комнате нет мест.
reason-left = Вы вышли из комнаты.
reason-host-left = Хост вышел.
reason-finished = Все раунды сыграны.
reason-bad-message = Не удалось разобрать сообщение.
reason-too-large = Сообщение слишком велико.
reason-too-fast = Сообщения шли слишком часто.
reason-foreign-snake = Прислан ход за чужую змейку.
reason-disagreement = Поле на компьютерах не совпадает.
reason-bad-rules = По правилам хоста играть нельзя: { $cause }
reason-lost = Связь с хостом потеряна.
reason-unreachable = Хост недоступен. Возможно, комната закрыта или открыта только для его сети.
reason-no-relay = Ретранслятор недоступен. Проверьте связь или создайте игру в локальной сети.
reason-no-network = Сеть недоступна: { $cause }
replays-kept = { $cause } Ваши повторы остались в «Рекордах».

## Battlesnake

turn = Ход { $number }
game-of = Игра { $number } из { $all }
milliseconds = { $count } мс
wins-the-game = Победа: { $name }
game-abandoned = Игра прервана
game-over = Конец игры
next-game = Новая игра
fault-late = Поздно
fault-down = Офлайн
fault-bad-status = Ошибка
fault-too-large = Размер
fault-bad-reply = Неверно

## The built-in levels

level-01 = Дворик
level-02 = Фонтан
level-03 = Четыре столба
level-04 = Храм
level-05 = Сердечко
level-06 = Четыре зала
level-07 = Чёрный ход
level-08 = Песочные часы
level-09 = Водораздел
level-10 = Острова
level-11 = Террасы
level-12 = Червоточина
level-13 = Пенсне
level-14 = Бабочка
level-15 = Сейф
level-16 = Карусель
level-17 = Лифты
level-18 = Мельница
level-19 = Крепость
level-20 = Улитка
level-21 = Живая ограда
level-22 = Луковка
level-23 = Микросхема
level-24 = Лабиринт
level-25 = Божья коровка
level-26 = Старый дуб
level-27 = Кролик
level-28 = Клевер удачи
level-29 = Кактусы
level-30 = Оазис
level-31 = Мираж
level-32 = Пирамида
level-33 = Восьмёрка
level-34 = Снеговик
level-35 = Ельник
level-36 = Снежинка
level-37 = Фонарики
level-38 = Филин
level-39 = Летучая мышь
level-40 = Три луны
level-41 = Парад жуков
level-42 = Не беспокоить
level-43 = Красная тряпка
level-44 = Ну, погоди!
level-45 = С бантиком
level-46 = Кегелькабан
level-47 = Час пик
level-48 = Опочивальня
level-49 = Царь-кабан
level-50 = Шашлык
level-51 = Стукни крота
level-52 = Сжигая мосты
level-53 = Цирюльники
level-54 = Тонкая корочка
level-55 = Уноси хвост
level-56 = Загон
level-57 = Клад фараона
level-58 = На цыпочках
level-59 = Скорпион
level-60 = Холодные закуски
level-61 = Кёрлинг
level-62 = Кольцевая
level-63 = Фигурное катание
level-64 = Ледовое побоище
level-65 = Бобслей
level-66 = Отражение
level-67 = С вишни на вишню
level-68 = Длинные шарфы
level-69 = Ледяной змей
level-70 = Грушевая тропа
level-71 = Фонарщик
level-72 = Воры в саду
level-73 = Лунатик
level-74 = Хитрее лисы
level-75 = Груши в бегах
level-76 = Праздник фонарей
level-77 = После вас
level-78 = Совиные врата
level-79 = Сова
level-80 = Тихий час
level-81 = Два зайца
level-82 = В самый раз
level-83 = Меньшая половина
level-84 = Бизнес-ланч
level-85 = Овчарка
level-86 = Разворот
level-87 = Мёртвая хватка
level-88 = Стоп-кран
level-89 = Заход с тыла
level-90 = И тут и там
level-91 = 38 попугаев
level-92 = Не зная броду
level-93 = Тихий омут
level-94 = Впритык
level-95 = Доставка на дом
level-96 = Матадор
level-97 = Подложить свинью
level-98 = Столик на двоих
level-99 = Под закрытие
level-100 = Пугало
level-101 = Лиса на бис
level-102 = Вокруг света
level-103 = Ночной дожор
hint-01 = Нажмите направление, чтобы ползти. Фрукт вкусный. Стена — нет, так что сверните заранее.
hint-02 = Вокруг фонтана принято гулять не спеша. Три поворота направо заменяют один налево.
hint-03 = Четыре столба, а крыши нет. Их дело — стоять у вас на пути, так что выбирайте полосу заранее.
hint-04 = Паломники обходят колонны по часовой стрелке. Кто бьёт о них челом, перерождается у входа.
hint-05 = Это сердце не терпит, когда к нему липнут. Не жмитесь к изгибам: заходите издалека и по прямой.
hint-06 = В каком зале ни окажись, обед в другом. У дверей жмите заранее: игра помнит два поворота.
hint-07 = Хлопнете одной дверью — и тут же войдёте в другую. Красиво уйти не получится.
hint-08 = Провалитесь в нижний проём — и высыплетесь из верхнего. Эти часы не надо переворачивать.
hint-09 = Чтобы попасть за эту стену, повернитесь к ней спиной и ползите прямо.
hint-10 = Старые моряки всё напутали: край света — это короткий путь. А ко дну идут из-за суши.
hint-11 = Каждая терраса кончается там, где началась, и холм тоже: спускайтесь, пока не окажетесь наверху.
hint-12 = Нырните в одну нору — и выйдете из парной тем же курсом. Черви в стены не верят.
hint-13 = Мастер забыл про перемычку. Из линзы в линзу теперь только через зрачок.
hint-14 = Тоннели связаны по номерам: взмах одного крыла отзовётся в дальнем углу другого.
hint-15 = Идеальный сейф: толстые стены и ни одной двери. Вот только пол никто не проверил.
hint-16 = Эти двери водят по кругу, но 5 и 6 ведут наискосок. Зачем платить за полный оборот?
hint-17 = Три этажа, четыре лифта и ни одной кнопки. Смотрите на номер: один идёт без остановок.
hint-18 = Вертитесь в одну сторону, как мельница. Только не стойте на месте: есть же проёмы и тоннели.
hint-19 = Тоннели — для прислуги. Особе вашей длины подобает вползать через ворота.
hint-20 = Так вот почему улитки вечно опаздывают. Нырните по тоннелю в центр и раскручивайтесь оттуда.
hint-21 = Садовник начертил один угол, а остальные отзеркалил. Заблудитесь в одном — выучите все четыре.
hint-22 = Снимайте слой за слоем или ныряйте по тоннелю в серединку. Без слёз всё равно не обойдётся.
hint-23 = Дорожки в одну клетку, и не развернуться. Вы — оголённый провод: коснётесь себя, и замкнёт.
hint-24 = Лабиринту нужны герой, чудовище и длинная нить. Все три роли — ваши.
hint-25 = Каждый пятый фрукт манит жука. Для цели он бесполезен, но вы же всё равно погонитесь.
hint-26 = Здесь важна только длина. Дуб рос триста лет; вейтесь вокруг плющом и управьтесь быстрее.
hint-27 = Для кролика победа — уцелеть, пока не выйдет время. Берите пример: грызите на бегу и петляйте.
hint-28 = Переживите всех змеек. Лоб в лоб побеждает та, что длиннее, так что везёт тому, кто пообедал.
hint-29 = Эта еда убегает, но замирает, когда вы рядом. Гоните её в нежные объятия кактуса.
hint-30 = Поганка отнимает три звена. Для кого отрава, а для кого диета.
hint-31 = Фрукты идут парами, и один из них — мираж. Укусите любой, и окажется, что вы у другого.
hint-32 = Каждый второй фрукт ставит стену: так и вырастают пирамиды. Лентяи обходят стройку стороной.
hint-33 = После еды остаётся кожа: твёрдая, пока не исчезнет. Катайтесь по другой петле, а прошлое растает.
hint-34 = После еды голова и хвост меняются местами. Помните, откуда приползли: вам как раз туда.
hint-35 = Минута и ещё по секунде за фрукт. Лес чудесный, но любоваться некогда: ныряйте в тоннели.
hint-36 = Одинаковых снежинок нет, а вот соперники одинаковы: оба обжоры. Попоститесь и переживите их.
hint-37 = Свет гаснет, если его не кормить. Следуйте за стрелкой и берегитесь фонарей: их никто не зажёг.
hint-38 = Ужин удирает среди поганок. Чтобы перехватить его, в один глаз влетайте, из другого вылетайте.
hint-39 = После еды остаются кожа и стены. Будьте летучей мышью: никакой уборки, просто улетайте в тоннель.
hint-40 = Три луны и три соперника, которые не зевают. Пройдите у них перед носом и назовите это затмением.
hint-41 = Спереди рога, сзади обед. Ешьте колонну с хвоста: парад всё равно идёт по кругу.
hint-42 = Колется, не укусишь? Обползите кругом и замкните петлю: это кольцо. Яблоко в кольце созревает.
hint-43 = Пересеките красную дорожку и подставьте кабану бок. Пока он считает звёзды, кусайте или берите в кольцо.
hint-44 = В углу кролики цепенеют. Кусайте их там или берите в кольцо, съешьте их яблоки и не заденьте изгородь.
hint-45 = Возьмите в кольцо ежа и все четыре его яблока: они созреют. Надкусите раньше — он уйдёт гулять.
hint-46 = Для блока вы коротки! Пусть кабаны бьются об изгородь и друг о друга. Кусайте и собирайте яблоки.
hint-47 = Дорастите до 24 на главном перекрёстке луга. Уступайте жукам дорогу или кусайте их сзади.
hint-48 = Одно кольцо на всех спящих: ежи лопнут, кабан внутри обомлеет. Потом кусайте кабанов или берите в кольцо.
hint-49 = Тяжела кабанья корона. Пусть он во что-нибудь ею врежется, а вы кусайте за хвост.
hint-50 = Тоннель не меняет курса. Войдёте вдоль одного ряда еды — выйдете вдоль следующего.
hint-51 = Не лезьте на красную метку, пока не высунется крот. А там кусайте его или берите в кольцо.
hint-52 = Зыбучий песок проваливается за хвостом, но скоро затягивается. Ищите обход или покружите на месте.
hint-53 = Крабы стригут хвосты. Кусайте их сзади или берите в кольцо. Съешьте все фрукты, и хвост отрастёт.
hint-54 = Весь пол проваливается за вами и затягивается не скоро. Оставьте себе путь к следующему фрукту.
hint-55 = Драться тут не обязательно. Пир ждёт в конце пути, а кабаны бьют туда, где вас уже нет.
hint-56 = Загоните стадо в тупик и перекройте выход собой. Вместе со стенами получится кольцо.
hint-57 = Вход в склеп проваливается за вами. Возьмите фрукты в кольцо, съешьте спелыми и уходите тоннелем.
hint-58 = Что ни фрукт, то мина. Подползёте — зашипит: уберите голову с красного. Хвосту ничего не будет.
hint-59 = Он знает, куда вы ползёте. Ползите не туда и кусайте жало, пока оно застряло.
hint-60 = На льду не порулишь. Ещё с берега нацельтесь на ряд фруктов и катитесь с ветерком.
hint-61 = На льду кабан без тормозов. Перейдите ему дорогу: врежется — кусайте или берите в кольцо. Вишни на десерт.
hint-62 = У этих полос нет конца: промазавший кабан зайдёт на новый круг. Смотрите в обе стороны.
hint-63 = Берите гуляющих ежей в кольцо. Повернуть выйдет только на снегу, так что чертите фигуры пошире.
hint-64 = Соперник на льду тоже не рулит. Лягте поперёк там, где его вынесет на берег.
hint-65 = Жмите заранее: на льду поворот дождётся виража. Берите вишни в кольцо, чтобы созрели, и съешьте все.
hint-66 = Отражение повторяет за вами вверх ногами, и ему тоже нельзя врезаться. Дальние фрукты поручите ему.
hint-67 = Повернуть можно только на снегу, где растёт вишня. Жмите заранее: поворот дождётся снега.
hint-68 = Обе змейки вытянутся до ста звеньев. Отгородите себе половину побольше, и сопернику станет тесно.
hint-69 = Он длиннее вас и страшно этим горд. Когда выдохнется, укоротите его с хвоста.
hint-70 = Пока едите — видите. Ползите от груши к груше на пир, а за пропущенной не возвращайтесь.
hint-71 = Возьмите фонарь в кольцо, и он зажжётся. Можно и несколько разом. Каждый осветит путь к следующему.
hint-72 = Вороны прилетели за грушами. Кусайте их, пока клюют, и спасайте что можете.
hint-73 = Этой ночью преграды лишь останавливают, так что не спешите. Съешьте всё и не замуруйте себя.
hint-74 = Оглушите лису кольцом, потом кусайте. Заберите лисьи груши и зажгите оба фонаря.
hint-75 = Этой ночью удирают даже груши. Сначала в кольцо, потом в рот: спелая стоит вдвое дороже.
hint-76 = Съешьте груши и подрастите, а потом зажгите каждую группу фонарей одним широким кольцом.
hint-77 = Лисы гонятся за ближайшей головой. Пусть соперники займутся ими, а вы потом — соперниками.
hint-78 = Вороны крадут груши, а с ними и ваш свет. Одолейте их и лису и возьмите в кольцо каждый фонарь.
hint-79 = Эти глаза созданы для темноты. Зажгите три фонаря и кусайте то, что свалится с неба.
hint-80 = Пока вы стоите, стоит всё. Заприте каждого ежа: полдела сделает изгородь.
hint-81 = За двумя погонитесь — ни одного не поймаете. Перегородите сад: чья часть меньше, тот и попался.
hint-82 = Этот сад вам впору, если найдёте, где развернуться. После обеда легче не станет.
hint-83 = Спят четверо, а укутывать по одному негде. Мыслите шире.
hint-84 = Пока вы глотаете, хвост вежливо ждёт. Дайте ему что-нибудь подержать.
hint-85 = Хорошая овчарка стадо не ест. Она лишь намекает, где ему лучше постоять.
hint-86 = Здесь слишком тесно, чтобы передумать. А под землёй вы смотрели?
hint-87 = Песок проваливается, лишь когда вы с него сползёте. А кто сказал, что надо сползать?
hint-88 = Этот кабан вечно проезжает свою остановку. Вот бы что-нибудь стояло в нужном месте.
hint-89 = Краб в углу — сплошные клешни. Пусть думает, что охотник здесь он.
hint-90 = Для такого дела вы коротковаты, а раздвоиться не умеете. Или просто не пробовали?
hint-91 = Вас слишком много для этой комнаты, а сосед, говорят, любого может срезать.
hint-92 = Три блюда и река, на которой не повернуть. Прежде чем соваться, поглядите на тот берег.
hint-93 = С этого пруда ещё никто не возвращался. А жаль: он так удачно расположен.
hint-94 = Двое спят на одном берегу. Считайте клетки: одна-единственная решает, кто внутри.
hint-95 = За кабаном не сходить, так закажите доставку. И подстелите что-нибудь мягкое.
hint-96 = Покажитесь — и исчезните. Ёлки держат удар лучше вас.
hint-97 = Два кабана ещё не представлены друг другу. Одного, пожалуй, придётся подтолкнуть.
hint-98 = Две кладовки, и из обеих не выбраться. А тут ещё и гости.
hint-99 = Кроты вылезли ненадолго. И всё же с ужином лучше не спешить.
hint-100 = Фрукт надо оставить напоследок, а есть хочется сейчас. Рядом с вашей головой ворона не сядет.
hint-101 = Лису с первого раза не убедить, а мест для долгой беседы в этом лесу мало.
hint-102 = Одному из фонарей нужно такое кольцо, что в лесу не уместится. Впрочем, мир тесен.
hint-103 = На этот фонарь вам не хватает одного обеда, а еды здесь нет. Или всё-таки есть?
arena-01 = Чисто поле
arena-02 = Круг камней
arena-03 = Роза ветров
arena-04 = Врата звёзд

## The Journey

journey = Поход
locked = Закрыто
about-locked = Чтобы открыть, пройдите один из двух предыдущих уровней.
locked-until = Сначала пройдите «{ $name }».
map-world = Мир
path-main = Главный путь
path-puzzles = Тропа загадок
path-old-road = Старый тракт
about-old-road = Обычная «Змейка», без зверей.
fork-up = Вверх: { $name }
fork-down = Вниз: { $name }
new-path = Новое
stars-to-go = { $count ->
    [1] Ещё одна звезда
    [one] Ещё { $count } звезда
    [few] Ещё { $count } звезды
   *[many] Ещё { $count } звёзд
    }
charms-to-open = Награда — обереги для рейда:
charms-opened = Теперь в рейде:
world-finished = { $name } позади!
all-levels-open = Открыть все уровни
goal-boss = Одолеть босса: { $name }
goal-clear = Очистить поле
goal-foods = Съесть { $count }
goal-length = Дорасти до { $count }
goal-survive = Продержаться { $count } с
goal-outlast = { $count ->
    [1] Пережить соперника
    [one] Пережить { $count } соперника
    [few] Пережить { $count } соперников
   *[many] Пережить { $count } соперников
    }
star-for-win = Пройден
feat-win = Пройти уровень
feat-solve = Решить
feat-least-steps = { $count ->
    [one] Минимум { $count } шаг
    [few] Минимум { $count } шага
   *[many] Минимум { $count } шагов
    }
feat-most-steps = { $count ->
    [one] Пройти за { $count } шаг
    [few] Пройти за { $count } шага
   *[many] Пройти за { $count } шагов
    }
feat-least-moves = { $count ->
    [one] Минимум { $count } ход
    [few] Минимум { $count } хода
   *[many] Минимум { $count } ходов
    }
feat-most-moves = { $count ->
    [1] Решить за один ход
    [one] Решить за { $count } ход
    [few] Решить за { $count } хода
   *[many] Решить за { $count } ходов
    }
feat-least-turns = { $count ->
    [1] Свернуть
    [one] Свернуть { $count } раз
    [few] Свернуть { $count } раза
   *[many] Свернуть { $count } раз
    }
feat-most-turns = { $count ->
    [0] Без поворотов
    [one] Макс. { $count } поворот
    [few] Макс. { $count } поворота
   *[many] Макс. { $count } поворотов
    }
feat-least-left-turns = { $count ->
    [1] Свернуть налево по ходу
    [one] { $count } поворот налево по ходу
    [few] { $count } поворота налево по ходу
   *[many] { $count } поворотов налево по ходу
    }
feat-most-left-turns = { $count ->
    [0] Без поворотов налево по ходу
    [one] Макс. { $count } поворот налево по ходу
    [few] Макс. { $count } поворота налево по ходу
   *[many] Макс. { $count } поворотов налево по ходу
    }
feat-least-right-turns = { $count ->
    [1] Свернуть направо по ходу
    [one] { $count } поворот направо по ходу
    [few] { $count } поворота направо по ходу
   *[many] { $count } поворотов направо по ходу
    }
feat-most-right-turns = { $count ->
    [0] Без поворотов направо по ходу
    [one] Макс. { $count } поворот направо по ходу
    [few] Макс. { $count } поворота направо по ходу
   *[many] Макс. { $count } поворотов направо по ходу
    }
feat-least-meals = { $count ->
    [1] Съесть фрукт
   *[other] Съесть { $count }
    }
feat-most-meals = { $count ->
    [0] Ничего не есть
    [one] Макс. { $count } фрукт
    [few] Макс. { $count } фрукта
   *[many] Макс. { $count } фруктов
    }
feat-least-ripe-meals = { $count ->
    [1] Взять фрукт в кольцо и съесть
    [one] Взять в кольцо и съесть { $count } фрукт
    [few] Взять в кольцо и съесть { $count } фрукта
   *[many] Взять в кольцо и съесть { $count } фруктов
    }
feat-most-ripe-meals = { $count ->
    [0] Не есть фруктов из кольца
    [one] Съесть макс. { $count } фрукт из кольца
    [few] Съесть макс. { $count } фрукта из кольца
   *[many] Съесть макс. { $count } фруктов из кольца
    }
feat-least-length = Длина в конце не меньше { $count }
feat-most-length = Длина в конце не больше { $count }
feat-least-coils = { $count ->
    [1] Поймать в кольцо
    [one] Поймать в кольцо { $count } раз
    [few] Поймать в кольцо { $count } раза
   *[many] Поймать в кольцо { $count } раз
    }
feat-most-coils = { $count ->
    [0] Без колец
    [one] Макс. { $count } кольцо
    [few] Макс. { $count } кольца
   *[many] Макс. { $count } колец
    }
feat-least-best-coil = { $count ->
    [1] Поймать в кольцо
    [2] Два в одном кольце
    [3] Три в одном кольце
   *[other] { $count } в одном кольце
    }
feat-most-best-coil = { $count ->
    [0] Без колец
    [1] В кольцо по одному
   *[other] Макс. { $count } в кольце
    }
feat-least-bitten = { $count ->
    [1] Загрызть зверя
    [one] Загрызть { $count } зверя
    [few] Загрызть { $count } зверей
   *[many] Загрызть { $count } зверей
    }
feat-most-bitten = { $count ->
    [0] Никого не загрызать
   *[other] Загрызть макс. { $count }
    }
feat-least-squeezed = { $count ->
    [1] Одолеть зверя кольцом
   *[other] Одолеть кольцами: { $count }
    }
feat-most-squeezed = { $count ->
    [0] Без побед кольцом
   *[other] Одолеть кольцами макс. { $count }
    }
feat-least-best-streak = { $count ->
    [1] Одолеть зверя
   *[other] Быстро одолеть { $count } подряд
    }
feat-most-best-streak = { $count ->
    [0] Пощадить всех зверей
    [1] Без быстрых серий
   *[other] Одолеть макс. { $count } в быстрой серии
    }
feat-least-charges = { $count ->
    [1] Вызвать таран
    [one] Вызвать { $count } таран
    [few] Вызвать { $count } тарана
   *[many] Вызвать { $count } таранов
    }
feat-most-charges = { $count ->
    [0] Не допустить тарана
    [one] Макс. { $count } таран
    [few] Макс. { $count } тарана
   *[many] Макс. { $count } таранов
    }
feat-least-blocks = { $count ->
    [1] Поставить блок
    [one] Поставить { $count } блок
    [few] Поставить { $count } блока
   *[many] Поставить { $count } блоков
    }
feat-most-blocks = { $count ->
    [0] Без блоков
    [one] Макс. { $count } блок
    [few] Макс. { $count } блока
   *[many] Макс. { $count } блоков
    }
feat-least-snips = { $count ->
    [1] Подстричься
    [one] Подстричься { $count } раз
    [few] Подстричься { $count } раза
   *[many] Подстричься { $count } раз
    }
feat-most-snips = { $count ->
    [0] Без стрижки хвоста
    [one] Макс. { $count } стрижка
    [few] Макс. { $count } стрижки
   *[many] Макс. { $count } стрижек
    }
feat-least-thefts = { $count ->
    [1] Дать украсть фрукт
    [one] Дать украсть { $count } фрукт
    [few] Дать украсть { $count } фрукта
   *[many] Дать украсть { $count } фруктов
    }
feat-most-thefts = { $count ->
    [0] Не дать украсть фрукты
    [one] Макс. { $count } кража фруктов
    [few] Макс. { $count } кражи фруктов
   *[many] Макс. { $count } краж фруктов
    }
feat-least-ice = { $count ->
    [1] Прокатиться по льду
    [one] Проехать { $count } шаг по льду
    [few] Проехать { $count } шага по льду
   *[many] Проехать { $count } шагов по льду
    }
feat-most-ice = { $count ->
    [0] Не касаться льда
    [one] Макс. { $count } шаг по льду
    [few] Макс. { $count } шага по льду
   *[many] Макс. { $count } шагов по льду
    }
feat-least-quicksand = { $count ->
    [1] Задеть зыбучий песок
    [one] { $count } шаг по зыбучему песку
    [few] { $count } шага по зыбучему песку
   *[many] { $count } шагов по зыбучему песку
    }
feat-most-quicksand = { $count ->
    [0] Не касаться зыбучего песка
    [one] Макс. { $count } шаг по зыбучему песку
    [few] Макс. { $count } шага по зыбучему песку
   *[many] Макс. { $count } шагов по зыбучему песку
    }
feat-least-tunnels = { $count ->
    [1] Пройти тоннель
    [one] Пройти тоннели { $count } раз
    [few] Пройти тоннели { $count } раза
   *[many] Пройти тоннели { $count } раз
    }
feat-most-tunnels = { $count ->
    [0] Без тоннелей
    [one] В тоннели макс. { $count } раз
    [few] В тоннели макс. { $count } раза
   *[many] В тоннели макс. { $count } раз
    }
feat-least-rivals-stopped = { $count ->
    [1] Подрезать соперника
    [one] Подрезать { $count } змейку
    [few] Подрезать { $count } змеек
   *[many] Подрезать { $count } змеек
    }
feat-most-rivals-stopped = { $count ->
    [0] Никого не подрезать
    [one] Подрезать макс. { $count } змейку
    [few] Подрезать макс. { $count } змеек
   *[many] Подрезать макс. { $count } змеек
    }
feat-least-hearts-lost = { $count ->
    [1] Победить, потеряв сердце
    [one] Победить, потеряв { $count } сердце
    [few] Победить, потеряв { $count } сердца
   *[many] Победить, потеряв { $count } сердец
    }
feat-most-hearts-lost = { $count ->
    [0] Не терять сердец
    [one] Потерять макс. { $count } сердце
    [few] Потерять макс. { $count } сердца
   *[many] Потерять макс. { $count } сердец
    }
star-earned = Звезда получена: { $name }
star-to-earn = Звезда за задание: { $name }
star-earned-before = Уже получена
feat-met = Есть: { $name }
feat-lost = Не в этот раз: { $name }
feat-short = { $count } из { $all }
feat-over = Перебор на { $count }
feat-needs-whole-level = Только с самого начала
star-missed = Звезда не получена: { $name }
hud-steps = { $count ->
    [one] { $count } шаг
    [few] { $count } шага
   *[many] { $count } шагов
    }
short-of-clear = До цели ещё { $count }
short-of-foods = До цели съесть ещё { $count }
short-of-length = До нужной длины ещё { $count }
short-of-survive = До цели ещё { $count } с
short-of-outlast = Ещё соперников: { $count }
the-end = Конец дороги
ending-heading = Вот и дом
ending-story = Позади луг, дюны, стужа и ночь, и солнце встаёт над одной очень длинной змейкой.
credits-game = Код, рисунки, музыка и уровни созданы для этой игры.
credits-made-with = Сделано на Rust, Bevy, egui и resvg. Шрифт Inter от Inter Project Authors.
credits-thanks = Спасибо за игру.

## A level's details

own-levels = Редактор
no-levels = Своих уровней пока нет.
level-details = Имя, цель и прочее
goal-kind-none = Заполнить поле
goal-kind-clear = Очистить
goal-kind-foods = Съесть
goal-kind-length = Дорасти
goal-kind-survive = Уцелеть
goal-kind-outlast = Пережить
goal-amount-foods = Фрукты
goal-amount-length = Длина
goal-amount-survive = Секунды
world = Мир
world-meadow = Луг
world-dunes = Дюны
world-frost = Стужа
world-night = Ночь
seed = Сид еды
seed-none = Наугад
level-hint = Совет
level-puzzle = Головоломка
level-length = Длина змейки
level-length-usual = Обычная
warning-out-of-reach = Змейке не добраться до обведённой клетки, поэтому уровень не пройти.
warning-nothing-to-clear = Очищать нечего. Поставьте зверя, фонарь или еду кистью «Вещи».
warning-puzzle = Цель головоломки — «Очистить», «Съесть» или «Дорасти», а причуда — только «Кольцо».
warning-too-many-creatures = Слишком много зверей. Максимум — { $count }.
warning-too-long = Змейка не помещается на этом поле. Максимум — { $count }.
warning-unplayable = Цель и причуды не ладят. Для «Пережить» нужны два старта, а часть причуд несовместима.

## The daily challenge

no-points-yet = Очков пока нет
not-played = Ещё не сыграно
best-today = Рекорд за сегодня: { $score }
next-daily = Следующая через { $hours } ч { $minutes } мин
calendar = Медали
medal-played = Сыграно
medal-bronze = Бронза
medal-silver = Серебро
medal-gold = Золото
short-of-medal = { $medal }: ещё { $count }
month = { $month ->
    [1] Янв.
    [2] Фев.
    [3] Март
    [4] Апр.
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Авг.
    [9] Сен.
    [10] Окт.
    [11] Нояб.
   *[12] Дек.
    } { $year }
weekday = { $day ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[7] Вс
    }
chat-heading = Snake: игра дня, { $date } ({ $twists })
chat-result = Счёт { $score } · длина { $length } · { $time }
chat-game = Snake: { $name }
chat-win = Победа за { $steps }
chat-length = { $result } · длина { $length }
chat-dare = Слабо побить?

## Racing

race-it = Гонка
race-ahead = Впереди: { $count }
race-behind = Позади: { $count }
race-level = Поровну
race-drawn = Ничья с призраком
race-won = Вы обошли призрака
race-lost = Призрак победил
race-won-steps = Вы обошли призрака на { $count } { $count ->
    [one] шаг
    [few] шага
   *[many] шагов
    }
race-lost-steps = Призрак обошёл вас на { $count } { $count ->
    [one] шаг
    [few] шага
   *[many] шагов
    }
race-won-points = Вы обошли призрака на { $count } { $count ->
    [one] очко
    [few] очка
   *[many] очков
    }
race-lost-points = Призрак обошёл вас на { $count } { $count ->
    [one] очко
    [few] очка
   *[many] очков
    }
friend-race-drawn = Вы и { $name }: ничья
friend-race-won = Победа: { $name } позади
friend-race-lost = { $name } побеждает
friend-race-won-steps = { $count ->
    [one] Победа: { $name } отстаёт на { $count } шаг
    [few] Победа: { $name } отстаёт на { $count } шага
   *[many] Победа: { $name } отстаёт на { $count } шагов
    }
friend-race-lost-steps = { $count ->
    [one] { $name } обходит вас на { $count } шаг
    [few] { $name } обходит вас на { $count } шага
   *[many] { $name } обходит вас на { $count } шагов
    }
friend-race-won-moves = { $count ->
    [one] Победа: { $name } отстаёт на { $count } ход
    [few] Победа: { $name } отстаёт на { $count } хода
   *[many] Победа: { $name } отстаёт на { $count } ходов
    }
friend-race-lost-moves = { $count ->
    [one] { $name } обходит вас на { $count } ход
    [few] { $name } обходит вас на { $count } хода
   *[many] { $name } обходит вас на { $count } ходов
    }
friend-race-won-points = { $count ->
    [one] Победа: { $name } отстаёт на { $count } очко
    [few] Победа: { $name } отстаёт на { $count } очка
   *[many] Победа: { $name } отстаёт на { $count } очков
    }
friend-race-lost-points = { $count ->
    [one] { $name } обходит вас на { $count } очко
    [few] { $name } обходит вас на { $count } очка
   *[many] { $name } обходит вас на { $count } очков
    }
friend-race-unfinished = Нужен финиш, иначе победит { $name }
challenge-won = Победа!
send-it-back = Послать ответ
send-back = Ответить
to-beat = Цель — { $result } ({ $name })

## Challenges

friends = Друзья
a-friend = Друг
your-friend = ваш друг
you-in-table = Вы
home-made-level = { $name } (самоделка)
challenges-you = { $name } бросает вызов!
your-own-run = Ваш же забег
false-challenge = Что-то не сходится
had-assists = с поддержкой
your-best = Ваш рекорд: { $result }
no-best-yet = Вы ещё не играли
beat-it = Побить
opens-on = Откроется { $date }
bring-back = Вернуть
challenge-checking = Проверяем забег
challenge-false-result = Игра повторила эти ходы, и заявленный итог не получился. Ничего не сохранено.
challenge-false-daily = Забег выдаёт себя за игру дня, но сыгран не на поле того дня. Ничего не сохранено.
challenge-kept = Проверено и внесено в таблицу друзей
challenge-removed = Убрано из таблицы друзей
challenge-own = Отправьте код другу или обгоните себя
challenge-helped = Вне зачёта: помогал автопилот
challenge-part-of-fight = Вне зачёта: это лишь часть боя
challenge-other-rules = Вне зачёта: сыграно по другим правилам
challenge-too-early = Вне зачёта: этот день ещё нигде не настал
challenge-outdone = Проверено. В таблице остаётся лучший итог
challenge-table-full = Вне зачёта: десять друзей сыграли не хуже
about-race = Обгоните призрака друга на том же поле.
about-race-from-editor = Сначала закройте редактор. Таблицы друзей — в «Рекордах».
about-expedition-race = В гонке с призраком у вас те обереги, что вы открыли.
about-secret-daily = Это ваша игра дня. В первой попытке призрак друга скрыт.
about-secret-puzzle = Ходы друга скрыты, пока вы не решите сами.
about-past-daily = Тот день прошёл. Сыграть на его поле можно, но без медали.
about-coming-daily = У вас этот день ещё не настал, так что поле пока в секрете.
about-preview = Это у вас ещё закрыто. Попробовать можно, но вне зачёта.
about-watch-only = Это рейд старого образца, гонки в нём нет.

## Sharing

share = Экспорт
about-pasting = Друг откроет код, вставив его в игру через Ctrl+V.
about-signed-code = В коде только этот забег, имя и наряд. Друг вставит его в игру через Ctrl+V.
copy-code = Копировать код
code-is-challenge = Он нужен другу, чтобы принять вызов
words-only = Без кода
copy-for-chat = Копировать итог для чата
save-file = Сохранить в файл
show-file = Показать в папке
paste-code = Вставить
notice-leave-to-paste = Сначала покиньте текущую игру, затем вставьте ещё раз.
notice-copied = Скопировано
notice-file-is = Файл: { $file }
notice-not-saved = Ничего не сохранено: файл не выбран или в системе нет окна выбора файла.
notice-level-kept = Уровень добавлен в «Редактор».
code-missing = В буфере обмена нет кода. Он начинается с SNAKE1:
code-newer = Этот код из более новой версии Snake.
code-cut-short = Код обрезан. Целый кончается точкой.
code-damaged = Код исказился по пути. Скопируйте его снова.
code-too-long = В код столько не влезет: предел — 100 000 байт. Отправьте файл.
code-invalid = Этот код не запустить: { $cause }

## The wardrobe

wardrobe = Гардероб
skins = Окрасы
hats = Шляпы
fruits = Фрукты
achievements = Достижения
about-wardrobe = Звёзды и достижения открывают обновки. Они меняют только вид.
achievements-earned = Получено { $count } из { $all }
achievement-count = Получено { $count } из { $all }. Забеги с автопилотом не в счёт.
worn = Надето
unlock-stars = Соберите в Походе { $count } { $count ->
    [one] звезду
    [few] звезды
   *[many] звёзд
    }.
next-reward = Далее: { $name }
try-for = На очереди: { $name }
unlocked = Открыто: { $name }
earned = Достижение: { $name }
put-it-on = Надеть
another-reward = Ещё
original-skin = Родной окрас
skin-mint = Окрас «Мята»
skin-tiger = Окрас «Тигр»
skin-coral = Окрас «Коралл»
skin-sky = Окрас «Небо»
skin-candy = Окрас «Леденец»
skin-gold = Окрас «Золото»
skin-lime = Окрас «Лайм»
skin-ladybird = Окрас «Жучок»
skin-ember = Окрас «Угли»
skin-midnight = Окрас «Полночь»
skin-ghost = Окрас «Призрак»
skin-aurora = Окрас «Сияние»
hat-none = Без шляпы
hat-cap = Кепка
hat-straw = Канотье
hat-beanie = Шапочка
hat-pirate = Треуголка
hat-top = Цилиндр
hat-flower = Цветок
hat-party = Колпачок
hat-chef = Колпак шефа
hat-wizard = Шляпа мага
hat-crown = Корона
fruit-local = Местный фрукт
fruit-orange = Апельсин
fruit-strawberry = Клубника
fruit-melon = Арбуз
fruit-banana = Банан
fruit-grapes = Виноград
fruit-peach = Персик

## Achievements

achievement-first-bite = На зубок
how-first-bite = Укусите зверя с незащищённой стороны.
achievement-first-block = Держи удар
how-first-block = Остановите таран своим телом.
achievement-first-coil = Круг замкнулся
how-first-coil = Замкните кольцо вокруг чего-нибудь.
achievement-double-coil = Одним махом
how-double-coil = { $count ->
    [one] Сдавите { $count } зверя одним кольцом.
    [few] Сдавите { $count } зверей одним кольцом.
   *[many] Сдавите { $count } зверей одним кольцом.
    }
achievement-big-squeeze = Крепкие объятия
how-big-squeeze = { $count ->
    [one] Возьмите в одно кольцо { $count } цель.
    [few] Возьмите в одно кольцо { $count } цели.
   *[many] Возьмите в одно кольцо { $count } целей.
    }
achievement-hat-trick = Хет-трик
how-hat-trick = { $count ->
    [one] Быстро одолейте { $count } зверя подряд.
    [few] Быстро одолейте { $count } зверей подряд.
   *[many] Быстро одолейте { $count } зверей подряд.
    }
achievement-big-bite = Волчий аппетит
how-big-bite = { $count ->
    [one] Одолейте укусами { $count } зверя за забег.
    [few] Одолейте укусами { $count } зверей за забег.
   *[many] Одолейте укусами { $count } зверей за забег.
    }
achievement-brick-wall = Как об стенку
how-brick-wall = { $count ->
    [one] Остановите телом { $count } таран за забег.
    [few] Остановите телом { $count } тарана за забег.
   *[many] Остановите телом { $count } таранов за забег.
    }
achievement-ripe-fruit = В самом соку
how-ripe-fruit = { $count ->
    [one] Дайте фруктам созреть в кольце и съешьте { $count } спелый за забег.
    [few] Дайте фруктам созреть в кольце и съешьте { $count } спелых за забег.
   *[many] Дайте фруктам созреть в кольце и съешьте { $count } спелых за забег.
    }
achievement-skater = Фигурист
how-skater = { $count ->
    [one] Прокатитесь по льду { $count } шаг за забег.
    [few] Прокатитесь по льду { $count } шага за забег.
   *[many] Прокатитесь по льду { $count } шагов за забег.
    }
achievement-lamplighter = Фонарщик
how-lamplighter = { $count ->
    [one] Зажгите { $count } фонарь за забег.
    [few] Зажгите { $count } фонаря за забег.
   *[many] Зажгите { $count } фонарей за забег.
    }
achievement-first-puzzle = Ага!
how-first-puzzle = Решите головоломку в Походе.
achievement-puzzler = Знаток
how-puzzler = { $count ->
    [one] Решите все { $count } головоломку Похода.
    [few] Решите все { $count } головоломки Похода.
   *[many] Решите все { $count } головоломок Похода.
    }
achievement-three-stars = Подчистую
how-three-stars = Получите все три звезды на одном уровне.
achievement-star-gazer = Звездочёт
how-star-gazer = { $count ->
    [one] Соберите все { $count } звезду на главном пути одного мира.
    [few] Соберите все { $count } звезды на главном пути одного мира.
   *[many] Соберите все { $count } звёзд на главном пути одного мира.
    }
achievement-boar-king = Долой царя
how-boar-king = Одолейте Царя-кабана в конце луга.
achievement-scorpion = Без жалости
how-scorpion = Одолейте Скорпиона в конце дюн.
achievement-ice-serpent = Ледокол
how-ice-serpent = Одолейте Ледяного змея в конце стужи.
achievement-owl = Отбой
how-owl = Одолейте Сову в конце ночи.
achievement-zigzag = Зигзаг
how-zigzag = Виляйте влево и вправо { $count } { $count ->
    [one] шаг
    [few] шага
   *[many] шагов
    } подряд.
achievement-left-only = Левша
how-left-only = Съешьте { $count } { $count ->
    [one] фрукт
    [few] фрукта
   *[many] фруктов
    } без правых поворотов.
achievement-never-up = Под горку
how-never-up = Съешьте { $count } { $count ->
    [one] фрукт
    [few] фрукта
   *[many] фруктов
    } без единого шага вверх.
achievement-few-turns = По линейке
how-few-turns = Съешьте { $count } { $count ->
    [one] фрукт
    [few] фрукта
   *[many] фруктов
    } за первые 12 поворотов.
achievement-beeline = Напрямик
how-beeline = На пустом поле со стенами возьмите { $count } { $count ->
    [one] фрукт
    [few] фрукта
   *[many] фруктов
    } подряд кратчайшим путём.
achievement-close-shave = На волоске
how-close-shave = Увернитесь от своего тела в последний миг { $count } { $count ->
    [one] раз
    [few] раза
   *[many] раз
    } за забег.
achievement-ouroboros = Уроборос
how-ouroboros = При длине от 8 ползите вплотную за хвостом { $count } { $count ->
    [one] шаг
    [few] шага
   *[many] шагов
    }.
achievement-lasso = Лассо
how-lasso = Займите телом все { $count } { $count ->
    [one] клетку
    [few] клетки
   *[many] клеток
    } вокруг фрукта.
achievement-four-corners = Четыре угла
how-four-corners = При длине от 15 обойдите все углы в режиме со стенами между двумя фруктами.
achievement-globetrotter = Кругосветка
how-globetrotter = Уйдите за все четыре края между двумя фруктами.
achievement-fasting = Диета
how-fasting = При длине от 30 сделайте { $count } { $count ->
    [one] шаг
    [few] шага
   *[many] шагов
    } без еды.
achievement-lawnmower = Косилка
how-lawnmower = За один забег посетите все клетки поля в режиме.
achievement-full-house = Аншлаг
how-full-house = Заполните поле от 8×8, где не больше трёх фруктов.
achievement-top-speed = Газ в пол
how-top-speed = Съешьте { $count } { $count ->
    [one] фрукт
    [few] фрукта
   *[many] фруктов
    } в самой быстрой Классике.
achievement-rush-hour = Час пик
how-rush-hour = Доведите Разгон до предела: { $count } { $count ->
    [one] фрукт
    [few] фрукта
   *[many] фруктов
    }.
achievement-green-fingers = Садовод
how-green-fingers = Займите треть Сада.
achievement-bug-catcher = Жуколов
how-bug-catcher = Поймайте { $count } { $count ->
    [one] жука
    [few] жуков
   *[many] жуков
    } подряд, не упустив ни одного.
achievement-vegetarian = Вегетарианец
how-vegetarian = Съешьте { $count } { $count ->
    [one] фрукт
    [few] фрукта
   *[many] фруктов
    } среди жуков, не тронув их.
achievement-iron-stomach = Грибник
how-iron-stomach = Переживите { $count } { $count ->
    [one] поганку
    [few] поганки
   *[many] поганок
    } за один забег.
achievement-night-owl = Полуночник
how-night-owl = Съешьте { $count } { $count ->
    [one] фрукт
    [few] фрукта
   *[many] фруктов
    } в тумане.
achievement-photo-finish = Фотофиниш
how-photo-finish = Поешьте в последние две секунды Блица.
achievement-cocktail = Коктейль
how-cocktail = Съешьте { $count } { $count ->
    [one] фрукт
    [few] фрукта
   *[many] фруктов
    } с четырьмя причудами.
achievement-tunnel-rat = Крот
how-tunnel-rat = Пройдите { $count } { $count ->
    [one] разный тоннель
    [few] разных тоннеля
   *[many] разных тоннелей
    } между двумя фруктами.
achievement-homemade = Самоделка
how-homemade = Пройдите уровень, свой или друга, съев не меньше { $count } { $count ->
    [one] фрукта
    [few] фруктов
   *[many] фруктов
    }.
achievement-last-of-six = Один из шести
how-last-of-six = Выиграйте раунд на шесть змеек за первого игрока.
achievement-pacifist = Натощак
how-pacifist = Переживите хотя бы двух змеек без еды.
achievement-roadblock = Шлагбаум
how-roadblock = Пусть за раунд в вас { $count ->
    [one] врежется { $count } змейка
    [few] врежутся { $count } змейки
   *[many] врежутся { $count } змеек
    }.
achievement-gold-day = Золотой день
how-gold-day = Возьмите золото в игре дня.
achievement-ghost-buster = Экзорцист
how-ghost-buster = Обойдите призрака со счётом от 100.
achievement-journeys-end = Конец похода
how-journeys-end = Пройдите последний уровень Похода.
achievement-giant-slayer = Гроза гигантов
how-giant-slayer = Одолейте босса рейда, не потеряв сердца на его этапе.
achievement-explorer = Следопыт
how-explorer = Пройдите рейд.
achievement-unscathed = Ни царапины
how-unscathed = Пройдите рейд, не потеряв сердца.
achievement-summit = Вершина
how-summit = Пройдите рейд высшего ранга.

## Expedition

expedition = Рейд
game-expedition = Рейд, ранг { $rank }
game-card-expedition = Рейд с картами, ранг { $rank }
about-charm-expedition = Пройдите с боями четыре мира. После каждого боя берите оберег: он действует сам. Длина, сердца и обереги остаются при вас.
set-out = В путь
difficulty = Сложность
rank-of = Ранг { $rank } из { $all }
about-easiest-rank = Самый лёгкий. Победа откроет ранг посложнее.
about-hardship-2 = Звери крепче.
about-hardship-3 = Звери крепче, а змейка быстрее.
about-hardship-4 = Как ранг 3, но волны больше.
about-hardship-5 = Как ранг 4, но цены выше, а отдых короче.
about-hardship-6 = Как ранг 5, но на одно сердце меньше.
rank-locked = Сначала пройдите ранг { $rank }.
rank-opened = Ранг { $rank } открыт!
stage = Этап { $stage } из { $all }
first-stage = Столкновение стоит сердца, но съеденное остаётся в зачёте.
cards-held = У вас есть: { $gifts }. Цена: { $prices }.
hearts = Сердец: { $count }
stage-cleared = Этап { $stage } пройден
take-a-card = Берите одну. У каждого дара есть цена.
price = Цена: { $name }
your-cards = Ваши карты
expedition-won = Рейд пройден!
boss-scorpion = Скорпион
boss-owl = Сова
boss-boar-king = Царь-кабан
boss-ice-serpent = Ледяной змей
health-of-boss = Здоровье босса: { $count }%
not-here = Не сюда!
phase-and-advice = Фаза { $number }: { $advice }
advice-boar-king-1 = Пусть врежется. И кусайте за хвост!
advice-boar-king-2 = Берегитесь камней и поросят. Кусайте хвост!
advice-boar-king-3 = Остановите его телом — и в кольцо!
advice-scorpion-1 = Уворачивайтесь. Жало застряло — кусайте!
advice-scorpion-2 = Берегите тело от клешней. Кусайте жало!
advice-scorpion-3 = Он роет! Холмик замер — в кольцо его!
advice-ice-serpent-1 = Ждите, пока выдохнется. И кусайте за хвост!
advice-ice-serpent-2 = На его льду не повернуть. Кусайте хвост!
advice-ice-serpent-3 = Уходите из его колец. Кусайте хвост!
advice-owl-1 = Зажгите кольцом три фонаря. Упадёт — кусайте!
advice-owl-2 = Она гасит фонари. Скорее зажгите три!
advice-owl-3 = Свет уже не поможет. Сядет — в кольцо её!
advice-bite = Уворачивайтесь. Откроется — кусайте за розовое!
advice-coil = Уворачивайтесь. Откроется — в кольцо!
advice-either = Уворачивайтесь. Откроется — укус или кольцо!
about-scorpion = Скорпион бьёт сверху вниз, затем поперёк. Уберите голову со штриховки.
about-owl = Сова пикирует на вас, на края, на вас, на центр. Сторонитесь штриховки.
perk-heart = Живучесть
perk-snail = Шаг улитки
perk-feast = Пир
perk-diet = Лёгкий обед
perk-shortcut = Тропинка
perk-gates = Нараспашку
perk-gardener = Садовник
perk-gold = Золотой плод
perk-flawless = Без ошибок
perk-snack = Перекус
perk-rhythm = Ритм
about-perk-heart = Ещё одно сердце и место для него.
about-perk-snail = Змейка немного медленнее.
about-perk-feast = На поле на один фрукт больше.
about-perk-diet = Вы растёте лишь от каждого второго фрукта.
about-perk-shortcut = На этап нужно на 4 фрукта меньше.
about-perk-gates = Внешней стены нет, края становятся сквозными.
about-perk-gardener = Большая часть внутренних стен исчезает.
about-perk-gold = Еда в полтора раза ценнее, и сердца возвращаются быстрее.
about-perk-flawless = Этап без столкновений даёт ещё 100 очков.
about-perk-snack = Жук идёт в зачёт цели как два фрукта.
about-perk-rhythm = Фрукт в комбо идёт в зачёт цели дважды.

## An expedition's stage

stage-name = { $world } { $number }: { $kind }
beat-waves = { $count ->
    [one] Отбейте { $count } волну зверей.
    [few] Отбейте { $count } волны зверей.
   *[many] Отбейте { $count } волн зверей.
    }
beat-hard-waves = { $count ->
    [one] Отбейте { $count } волну матёрых зверей.
    [few] Отбейте { $count } волны матёрых зверей.
   *[many] Отбейте { $count } волн матёрых зверей.
    }
beat-the-boss = Одолейте босса. Обереги ранят его, лишь пока он открыт.
first-fight = Кусайте сбоку или сзади либо берите в кольцо.
stage-twist = { $name }: { $about }
waves-left = Волн впереди: { $count }
last-wave = Последняя волна
wave-comes = Волна { $count }!
last-wave-comes = Последняя волна!
fight-won = Победа!
hud-bead = { $name }, уровень { $level }

## The camp

stop-fight = Бой
stop-hard = Тяжёлый бой
stop-odd = Аномалия
stop-shop = Лавка
stop-rest = Отдых
stop-boss = Босс
about-stop-fight = Одолейте зверей и выберите оберег.
about-stop-hard = Звери крепче, зато больше монет и редких оберегов.
about-stop-odd = Бой с причудой, зато награда лучше.
about-stop-shop = Обереги, уровни и сердца за монеты.
about-stop-rest = Подлечитесь или станьте короче.
about-stop-boss = Победите и покиньте этот мир с монетами и сердцами.
place-on-route = { $world }, стоянка { $stop } из { $all }
coins = Монет: { $count }
camp-fork = Выберите путь
camp-charms = Выберите оберег
camp-swap = Отдайте один
camp-keep-all = Оставить все
camp-reroll = Другие
camp-pass = Пас
camp-pays = Получите монет: { $count }
camp-price = Цена в монетах: { $count }
camp-take = Взять
camp-go = Идём
camp-buy = Купить
camp-too-dear = Мало монет
camp-exchange = Обмен
camp-choose-one = Выберите карту
camp-give-up = Отдать: { $name }
camp-raise = Усилить: { $name }
camp-leads-to = Дальше: { $name }
camp-cheapest = { $count ->
    [one] От { $count } монеты
    [few] От { $count } монет
   *[many] От { $count } монет
    }
about-shop-too-dear = Здесь вам ничего не по карману. Цены — от { $count }.
camp-needs-swap = Нужен обмен
camp-length = Длина { $name }
camp-goes = Уйдёт
camp-upgrade = Усилить
about-camp-upgrade = Выберите бусину на змейке и сделайте её сильнее.
camp-polish = Полировка
about-camp-polish = Весь урон выше на { $count }% до конца забега.
camp-sold-out = Распродано
about-camp-sold-out = Оберегов в продаже больше нет.
camp-mend = Отвар
about-camp-mend = { $count ->
    [1] Вернёт одно сердце.
    [one] Вернёт { $count } сердце.
    [few] Вернёт { $count } сердца.
   *[many] Вернёт { $count } сердец.
    }
camp-new-heart = Новое сердце
about-camp-new-heart = Все сердца целы, так что вырастет ещё одно.
camp-slim = Диета
about-camp-slim = Станьте короче на { $count }. Поворачивать проще, но кольца меньше.
camp-leave = Дальше
about-camp-leave = Вы и так в лучшей форме.
camp-odd = Рискнёте?
camp-prize = { $count ->
    [1] Приз: оберег
    [one] Приз: { $count } оберег
    [few] Приз: { $count } оберега
   *[many] Приз: { $count } оберегов
    }
camp-decline = Без причуды
about-camp-decline = Обычный бой за обычную награду.

## Starting snakes

snake-after-this-run = Эту змейку можно будет выбрать, когда закончится сохранённый забег.
new-snake = Новая змейка: { $name }
snake-garden = Уж
about-snake-garden = { $hearts ->
    [one] Хорош во всём. У него { $hearts } сердце.
    [few] Хорош во всём. У него { $hearts } сердца.
   *[many] Хорош во всём. У него { $hearts } сердец.
    }
snake-viper = Гадюка
about-snake-viper = { $hearts ->
    [one] Быстрая, короткая, больно кусает. У неё { $hearts } сердце и оберег «Слюна».
    [few] Быстрая, короткая, больно кусает. У неё { $hearts } сердца и оберег «Слюна».
   *[many] Быстрая, короткая, больно кусает. У неё { $hearts } сердец и оберег «Слюна».
    }
snake-rattler = Гремучник
about-snake-rattler = Его трещотка оглушает всех у хвоста. Оберег: «Шипы».
snake-python = Питон
about-snake-python = Медленный, длинный, сильно давит и быстро растёт. Оберег: «Ударная волна».
snake-hognose = Свинонос
about-snake-hognose = Сердец всего { $hearts }, но каждый { $every }-й фрукт возвращает одно. Оберег: «Гром».

## Charms

charms = Обереги
new-charm = Новый оберег: { $name }
for-expedition = В рейде
to-open-it = Закрыто. { $name }
open-by-fights = { $count ->
    [one] Выиграйте { $count } бой в рейдах (пока { $done }).
    [few] Выиграйте { $count } боя в рейдах (пока { $done }).
   *[many] Выиграйте { $count } боёв в рейдах (пока { $done }).
    }
open-by-bosses = { $count ->
    [1] Одолейте босса в рейде.
    [one] Одолейте { $count } босса в рейдах (пока { $done }).
    [few] Одолейте { $count } боссов в рейдах (пока { $done }).
   *[many] Одолейте { $count } боссов в рейдах (пока { $done }).
    }
open-by-kills = { $count ->
    [one] Одолейте { $count } зверя в рейдах (пока { $done }).
    [few] Одолейте { $count } зверей в рейдах (пока { $done }).
   *[many] Одолейте { $count } зверей в рейдах (пока { $done }).
    }
open-by-bites = { $count ->
    [one] Укусите { $count } раз в рейдах (пока { $done }).
    [few] Укусите { $count } раза в рейдах (пока { $done }).
   *[many] Укусите { $count } раз в рейдах (пока { $done }).
    }
open-by-squeezes = { $count ->
    [one] Возьмите в кольцо { $count } зверя в рейдах (пока { $done }).
    [few] Возьмите в кольцо { $count } зверей в рейдах (пока { $done }).
   *[many] Возьмите в кольцо { $count } зверей в рейдах (пока { $done }).
    }
open-by-meals = { $count ->
    [one] Съешьте { $count } фрукт в рейдах (пока { $done }).
    [few] Съешьте { $count } фрукта в рейдах (пока { $done }).
   *[many] Съешьте { $count } фруктов в рейдах (пока { $done }).
    }
open-by-journey = Или одолейте босса Похода: { $name }.
charm-is-new = Новый
charm-brings-bonus = Бонус!
charm-level = Уровень { $name }
bonus-to-come = Набор из { $count }: { $bonus }
deeds = Заслуги оберегов
deeds-damage = Урон
deeds-kills = Убито
deeds-of-bonus = { $family }: бонус за { $count }
deeds-of-bites = Укусы
deeds-of-coils = Кольца
grew-stronger = { $count ->
    [one] Вы стали сильнее в { $count } раз
    [few] Вы стали сильнее в { $count } раза
   *[many] Вы стали сильнее в { $count } раз
    }
did-nothing = Не пригодился
did-poison = { $count ->
    [one] Отравил { $count } раз
    [few] Отравил { $count } раза
   *[many] Отравил { $count } раз
    }
did-chill = { $count ->
    [one] Замедлил { $count } зверя
    [few] Замедлил { $count } зверей
   *[many] Замедлил { $count } зверей
    }
did-daze = { $count ->
    [one] Оглушил { $count } зверя
    [few] Оглушил { $count } зверей
   *[many] Оглушил { $count } зверей
    }
did-crack = { $count ->
    [one] Разбил { $count } панцирь
    [few] Разбил { $count } панциря
   *[many] Разбил { $count } панцирей
    }
did-pull = { $count ->
    [one] Затянул { $count } зверя
    [few] Затянул { $count } зверей
   *[many] Затянул { $count } зверей
    }
did-bolt = { $count ->
    [one] Выстрелил { $count } раз
    [few] Выстрелил { $count } раза
   *[many] Выстрелил { $count } раз
    }
did-thorns = { $count ->
    [one] Оставил { $count } колючку
    [few] Оставил { $count } колючки
   *[many] Оставил { $count } колючек
    }
did-embers = { $count ->
    [one] Оставил { $count } уголёк
    [few] Оставил { $count } уголька
   *[many] Оставил { $count } угольков
    }
did-skin = { $count ->
    [one] Сбросил кожу { $count } раз
    [few] Сбросил кожу { $count } раза
   *[many] Сбросил кожу { $count } раз
    }
did-sprout = { $count ->
    [one] Посадил { $count } росток
    [few] Посадил { $count } ростка
   *[many] Посадил { $count } ростков
    }
did-food = { $count ->
    [one] Принёс { $count } фрукт
    [few] Принёс { $count } фрукта
   *[many] Принёс { $count } фруктов
    }
did-attract = { $count ->
    [one] Притянул еду { $count } раз
    [few] Притянул еду { $count } раза
   *[many] Притянул еду { $count } раз
    }
did-coins = { $count ->
    [one] Принёс { $count } монету
    [few] Принёс { $count } монеты
   *[many] Принёс { $count } монет
    }
did-heal = { $count ->
    [one] Вернул { $count } сердце
    [few] Вернул { $count } сердца
   *[many] Вернул { $count } сердец
    }
did-guard = { $count ->
    [one] Дал { $count } шлем
    [few] Дал { $count } шлема
   *[many] Дал { $count } шлемов
    }
did-rage = { $count ->
    [one] Разъярился { $count } раз
    [few] Разъярился { $count } раза
   *[many] Разъярился { $count } раз
    }
did-fire-all = { $count ->
    [one] Запустил { $count } оберег
    [few] Запустил { $count } оберега
   *[many] Запустил { $count } оберегов
    }
about-family-fang = ставка на голову
about-family-scale = ставка на тело
about-family-coil = ставка на кольца
about-family-feast = ставка на еду
rarity-common = Обычный
rarity-rare = Редкий
rarity-epic = Эпичный
family-fang = Клык
about-fang-2 = Урон укусов +{ $bite }.
about-fang-4 = Убийство запускает все обереги.
family-scale = Чешуя
about-scale-2 = Кто коснётся тела, получит урон { $damage }.
about-scale-4 = Блок бьёт всех вокруг: урон { $damage }.
family-coil = Кольцо
about-coil-2 = Урон колец +{ $squeeze }.
about-coil-4 = Кольцо бьёт дважды.
family-feast = Пир
about-feast-2 = Еды становится больше.
about-feast-4 = Каждый { $every }-й фрукт — золотой: он сметает мелких зверей.
charm-spit = Слюна
effect-of-spit = Плевок в того, кто впереди: урон { $damage }. Считается укусом.
charm-cracker = Щелкунчик
effect-of-cracker = Ломает броню прямо по курсу. Укус ломает её у всех в радиусе { $reach }: урон { $damage }.
charm-sabre = Сабля
effect-of-sabre = Урон укуса +{ $bite }, а все, кто рядом, получают урон { $damage }.
charm-frenzy = Ярость
effect-of-frenzy = Каждое убийство сразу вслед за другим: +{ $amount }% ко всему урону.
charm-venom = Отрава
effect-of-venom = Укус отравляет: урон { $amount } за дозу. Яд переходит на других.
charm-glare = Взгляд
effect-of-glare = { $every ->
    [one] Раз в { $every } шаг оглушает тех, кто впереди: урон { $damage }.
    [few] Раз в { $every } шага оглушает тех, кто впереди: урон { $damage }.
   *[many] Раз в { $every } шагов оглушает тех, кто впереди: урон { $damage }.
    }
charm-leech = Пиявка
effect-of-leech = { $every ->
    [one] Каждое { $every } убийство возвращает сердце.
    [few] Каждые { $every } убийства возвращают сердце.
   *[many] Каждые { $every } убийств возвращают сердце.
    }
charm-spines = Шипы
effect-of-spines = Кто коснётся тела, получит урон { $damage }.
charm-helmet = Шлем
effect-of-helmet = { $every ->
    [1] В каждом бою даёт шлем: он спасёт от одного удара.
   *[other] В одном бою из { $every } даёт шлем: он спасёт от одного удара.
    }
charm-quills = Иглы
effect-of-quills = Тело мечет иглы в стороны, до { $amount } за раз. Урон каждой: { $damage }.
charm-moult = Линька
effect-of-moult = { $every ->
    [one] Раз в { $every } шаг сброшенная кожа взрывается: урон { $damage }.
    [few] Раз в { $every } шага сброшенная кожа взрывается: урон { $damage }.
   *[many] Раз в { $every } шагов сброшенная кожа взрывается: урон { $damage }.
    }
charm-frost = Иней
effect-of-frost = Звери у тела замедляются, а удары по ним сильнее на { $amount }. Кроме боссов.
charm-whip = Хлыст
effect-of-whip = Хвост хлещет тех, кто рядом: урон { $damage }. Срабатывают и «Шипы».
charm-bulwark = Бастион
effect-of-bulwark = Хвост не отрезать. Кто упрётся в тело, будет оглушён и получит урон { $damage }.
charm-lasso = Лассо
effect-of-lasso = Кольцо вмещает больше клеток (+{ $loop }) и бьёт сильнее (+{ $squeeze }).
charm-shock-wave = Ударная волна
effect-of-shock-wave = Кольцо бьёт и наружу, в радиусе { $reach }: урон { $damage }.
charm-thorns = Колючки
effect-of-thorns = Кольцо оставляет колючки ({ $amount } шт.). Они наносят зверям урон { $damage }.
charm-curl = Виток
effect-of-curl = { $damage ->
    [0] Три поворота в одну сторону берут в кольцо всех в радиусе { $reach }.
   *[other] Три поворота в одну сторону берут в кольцо всех в радиусе { $reach }: урон +{ $damage }.
    }
charm-whirlpool = Водоворот
effect-of-whirlpool = Кольцо затягивает и оглушает всех в радиусе { $reach }: урон { $damage }.
charm-harvest = Жатва
effect-of-harvest = Кольцо бьёт сильнее (+{ $damage3 }) и даёт фрукты и монеты. Считается едой.
charm-weave = Вязь
effect-of-weave = Проползайте в просветы тела: это считается кольцом. Весь урон +{ $might }%.
charm-thunder = Гром
effect-of-thunder = После еды бьёт молния. Целей: { $amount }, урон { $damage }.
charm-magnet = Магнит
effect-of-magnet = Еды больше, и она плывёт к вам. Съеденный фрукт оглушает в радиусе { $reach2 }: урон { $damage2 }.
charm-seeds = Ростки
effect-of-seeds = { $amount ->
    [1] После еды всходит росток. Он взрывается и оставляет фрукт: урон { $damage }.
   *[other] После еды всходят ростки ({ $amount } шт.). Они взрываются и оставляют фрукты: урон { $damage }.
    }
charm-embers = Угли
effect-of-embers = После еды хвост оставляет горящий след: урон { $damage }.
charm-pepper = Перец
effect-of-pepper = После еды вы дышите огнём. Дальность { $reach }, урон { $damage } за выдох.
charm-glutton = Обжора
effect-of-glutton = Каждое звено даёт +{ $bulk }% ко всему урону.
charm-pips = Зёрна
effect-of-pips = Каждый съеденный фрукт бьёт всех в радиусе { $reach }: урон { $damage }.
