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
so-no-record = { $name }: этот забег вне зачёта.
goal-to-go = { $goal } (ещё { $count })
meter-score = Счёт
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
will-snip = Отрежет хвост
will-come-up = Вылезет там
will-steal = Украдёт еду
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
cause-battle-size = сторона поля Battlesnake — от { $low } до { $high } клеток, а не { $size }
cause-battle = в игре Battlesnake от { $low } до { $high } змеек, настройки в допустимых пределах и нет других своих правил
cause-key-after-grid = строки `key: value` идут перед сеткой
cause-key-twice = ключ `{ $key }` задан дважды
cause-goal = цель — целое число фруктов от 1, `clear` либо запись вроде `length 30`, `survive 60` или `outlast easy`
cause-length = длина — это целое число от 1
cause-tempo = у `pace` есть только значение `turns`, оно делает уровень головоломкой
cause-out-of-reach = это нужно для цели `clear`, но ни одной змейке сюда не добраться
cause-nothing-to-clear = для цели `clear` нужен зверь, фонарь или еда на поле
cause-too-many-creatures = зверей в уровне может быть не больше { $high }
cause-seed = сид — это целое число от 0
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
creature-beetle = Жук-носорог
creature-boar = Кабан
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
first-to = { $wins ->
    [one] До { $wins } победы
    [few] До { $wins } побед
   *[many] До { $wins } побед
    }
rivals = Соперники-боты
strength = Их уровень
strength-easy = Лёгкий
strength-normal = Средний
strength-hard = Трудный
strength-expert = Эксперт
party-level = Уровень
seat-person = И{ $number }
rival-1 = Фиалка
rival-2 = Манго
rival-3 = Волна
rival-4 = Пион
rival-5 = Росток
rival-6 = Жемчуг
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
wins-the-round = { $name } берёт раунд
wins-the-match = { $name } выигрывает матч!
round-drawn = Ничья
round-abandoned = Раунд прерван
next-round = Новый раунд
rematch = Реванш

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
players = Игроки
the-match = Матч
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
hint-01 = Нажмите направление, чтобы ползти. Сверните до стены и съешьте фрукт.
hint-02 = Звёзды дают за экономию шагов, а не за скорость. Не спешите.
hint-06 = Игра помнит два быстрых поворота: жмите заранее, чтобы юркнуть в дверь.
hint-08 = Проём в стене ведёт на другую сторону поля.
hint-12 = Войдите в тоннель — и выйдете из другого с тем же номером.
hint-25 = Каждый пятый фрукт манит жука. Он даёт очки, но стоит шагов.
hint-26 = Здесь главное — ваша длина.
hint-27 = Продержитесь, пока не выйдет время. Ешьте по пути ради звёзд.
hint-28 = Переживите всех змеек. Лоб в лоб побеждает та, что длиннее.
hint-29 = Эта еда убегает, но замирает, когда вы рядом.
hint-30 = Поганки отнимают длину и очки. Обходите их.
hint-31 = Фрукты идут парами: съешьте один и выйдете из другого.
hint-32 = Каждый второй фрукт ставит новую стену.
hint-33 = После еды остаётся старая кожа. Обходите её, пока не исчезнет.
hint-34 = После еды голова и хвост меняются местами.
hint-35 = У вас минута и ещё по секунде за каждый фрукт.
hint-37 = Ваш свет гаснет, а еда его питает. Следуйте за стрелкой.
arena-01 = Чисто поле
arena-02 = Круг камней
arena-03 = Роза ветров
arena-04 = Врата звёзд

## The Journey

journey = Поход
locked = Закрыто
about-locked = Чтобы открыть, пройдите один из двух предыдущих уровней.
all-levels-open = Открыть все уровни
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
stars-in-steps = ★★★ за { $count } { $count ->
    [one] шаг
    [few] шага
   *[many] шагов
    }
stars-with-foods = ★★★ за { $count } { $count ->
    [one] фрукт
    [few] фрукта
   *[many] фруктов
    }
star-for-win = Пройден
star-within-steps = { $count ->
    [one] Макс. { $count } шаг
    [few] Макс. { $count } шага
   *[many] Макс. { $count } шагов
    }
star-for-foods = Съесть { $count }
star-earned = Звезда получена: { $name }
star-missed = Звезда не получена: { $name }
hud-steps = { $count ->
    [one] { $count } шаг
    [few] { $count } шага
   *[many] { $count } шагов
    }
hud-foods = Съедено { $count }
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

## Sharing

share = Экспорт
about-pasting = Друг откроет код, вставив его в игру через Ctrl+V.
copy-code = Копировать код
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
achievement-count = Получено { $count } из { $all }. Забеги с автопилотом не в счёт.
worn = Надето
unlock-stars = Соберите в Походе { $count } { $count ->
    [one] звезду
    [few] звезды
   *[many] звёзд
    }.
next-reward = Далее: { $name }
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
about-expedition = Десять этапов, два босса и три сердца. После этапа берите карту: дар, у которого есть цена. { $points ->
    [one] Каждое { $points } очко возвращает
    [few] Каждые { $points } очка возвращают
   *[many] Каждые { $points } очков возвращают
    } потерянное сердце.
set-out = В путь
difficulty = Сложность
rank-of = Ранг { $rank } из { $all }
about-easiest-rank = Самый лёгкий. Победа откроет ранг посложнее.
about-rank-2 = Змейка быстрее.
about-rank-3 = Быстрее, и на этапах нужно больше еды.
about-rank-4 = Быстрее, дольше и больше стен.
about-rank-5 = Как ранг 4, но боссы бьют раньше.
about-rank-6 = Как ранг 5, но сердец всего два.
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
