## The setup screen

muster = Стычка на гексах
muster-begin = В бой
muster-begin-note = Займите место у флага и продержитесь без соперника { $count } раунда. Или не оставьте соперников вовсе.
muster-rings = Колец
muster-seed = Карта
muster-map-note = При том же числе колец и том же номере поле всегда одно и то же.
muster-mirror = Зеркальная
muster-mirror-note = Обе половины одинаковы: проигравшему не на что будет пенять.
muster-captain-note = Отдайте оба отряда людям, чтобы играть вдвоём за одним экраном.
captain-Person = Человек
captain-Easy = Слабый ИИ
captain-Normal = Обычный ИИ
captain-Hard = Сильный ИИ
side-West = Запад
side-East = Восток

## Classes, abilities and tiles

class-warrior = Воин
class-archer = Стрелок
class-wizard = Волшебник
class-priest = Жрец
ability-move = Движение
ability-defend = Защита
ability-sword = Удар
ability-cleave = Размах
ability-charge = Натиск
ability-dagger = Кинжал
ability-bow = Выстрел
ability-volley = Залп
ability-piercing_shot = Навылет
ability-staff = Посох
ability-spark = Искра
ability-fireball = Огненный шар
ability-frost = Стужа
ability-mace = Вразумление
ability-heal = Исцеление
ability-bless = Благословение
ability-abbey_ale = { item-abbey_ale }
ability-fire_brandy = { item-fire_brandy }
ability-bramble_wine = { item-bramble_wine }
ability-bog_cider = { item-bog_cider }
parameter-health = Здоровье
parameter-action_points = Действия
parameter-movement = Движение
parameter-accuracy = Точность
parameter-evasion = Уклонение
deed-lasting = на { $count ->
    [one] { $count } раунд
    [few] { $count } раунда
   *[many] { $count } раундов
}
deed-push = отбрасывает на { $count }
deed-rush = Разбег по прямой
deed-self = на себя
deed-range = дальность { $range }
deed-accuracy = { $by } к попаданию
deed-stray = может уйти в соседа
deed-friendly-fire = задевает своих
area-picks = до { $count } целей
area-circle = круг радиусом { $count }
area-ray = луч длиной { $count }
area-cone = конус длиной { $count }
area-arc = дуга: цельтесь между двумя, и достанется обоим
tile-plain = Обычный гекс
tile-rough = Труднопроходимый
tile-high = Высота
tile-low = Низина
tile-partial_cover = Частичное укрытие
tile-full_cover = Полное укрытие
tile-cost = Шагов на вход
tile-impassable = не пройти
tile-shots-across = Выстрелы сквозь него
tile-flag = Удерживает флаг
tile-threats = Врагов достают сюда

## A turn

advice = Щёлкните по отмеченному гексу, чтобы пойти, или по врагу, чтобы ударить
advice-stuck = Идти некуда: примените умение или закончите ход
advice-walk = Пойти сюда: останется ещё действие
advice-far-walk = Пойти сюда: действий не останется
advice-attack = Атаковать: { $ability }
advice-approach = Подойти и атаковать: { $ability }
advice-more-picks = Выберите ещё цель или ту же самую, чтобы этим и ограничиться
advice-spent = Больше ничего не успеть: закончите ход или отмените шаг
term-evasion = Уклонение цели
term-ability = Эта атака
term-from = Позиция: { $what }
term-target = У цели: { $what }
term-limit = Предел
odds-hit = Шанс попасть
odds-stray = Уйдёт в соседа
odds-harm = Урон
odds-kill = Шанс убить
skirmish-steps = { $count ->
    [one] { $count } шаг
    [few] { $count } шага
   *[many] { $count } шагов
}
skirmish-rounds = { $count } р.
skirmish-goal = Удержите флаг!
skirmish-stray = Шальной выстрел!
skirmish-missed = мимо, при { $chance }%
skirmish-pushed = отлетает
skirmish-undone = передумывает
skirmish-contested = Флаг спорный
skirmish-point = { $side } держит флаг!
skirmish-refusal-Over = Всё кончено
skirmish-refusal-NotYourTurn = Не ваш ход
skirmish-refusal-OffTheMap = За краем карты
skirmish-refusal-Impassable = Здесь не встать
skirmish-refusal-Occupied = Занято
skirmish-refusal-OutOfReach = За этот ход не дойти
skirmish-refusal-UnknownAbility = Нечем атаковать
skirmish-refusal-NoActionPoints = Не хватает действий
skirmish-refusal-NoCharges = Заряды кончились
skirmish-refusal-TooManyPicks = Слишком много целей
skirmish-refusal-PickedTwice = Уже выбрано
skirmish-refusal-OutOfRange = Не достать
skirmish-refusal-TooClose = Слишком близко
skirmish-refusal-NotInLine = Не по прямой
skirmish-refusal-NeedsEnemy = Нужен враг
skirmish-refusal-NeedsAlly = Нужен союзник
skirmish-refusal-WayBlocked = Путь перекрыт
skirmish-refusal-NothingToUndo = Нечего отменять

## The computer's reasons

why-nothing = ИИ ещё не ходил
plan-pin = Связывает стрелка боем
plan-shield = Прикрывает стрелка
plan-hunt_healer = Охотится на жреца
plan-guard_healer = Защищает жреца
plan-stand_ground = Бьётся до конца
plan-snipe = Стреляет с высоты
plan-drive_off = Отгоняет врага от своих
plan-dig_in = Окапывается
plan-reposition = Меняет позицию
plan-hold_middle = Держится между линий
plan-break_formation = Спешит на помощь
plan-lure = Уводит врагов за собой
plan-regroup = Отходит к своим
plan-seek_healer = Идёт к жрецу
plan-fall_back = Отступает из-за ран
plan-take_flag = Занимает флаг
plan-contest_flag = Оспаривает флаг
plan-advance = Наступает
plan-whim = Идёт наобум
reason-harm = Урон врагам
reason-kill = Шанс убить
reason-quarry = Цель замысла
reason-friendly_fire = Урон своим
reason-healing = Лечение
reason-boost = Помощь отряду
reason-hindrance = Помеха врагам
reason-thrift = Бережливость
reason-danger = Опасность
reason-melee_reach = Достанут в ближнем бою
reason-high_ground = Высота
reason-low_ground = Низина
reason-cover = Укрытие
reason-flag = Флаг
reason-position = Место по замыслу
reason-company = Свои рядом
reason-foresight = Расчёт наперёд

## The end of a skirmish

skirmish-won-West = Победа Запада
skirmish-won-East = Победа Востока
skirmish-draw = Ничья
skirmish-by-WipeOut = К раунду { $round } спорить стало некому.
skirmish-by-Flag = Спор о флаге решился в раунде { $round }.
skirmish-by-RoundLimit = После раунда { $round } все пошли выпить.
skirmish-points = Очки за флаг

## Controls

control-target = Цель
control-danger = Угрозы
control-why = Замысел ИИ
control-turn-left = ↺
control-turn-right = ↻
control-zoom-in = Ближе
control-zoom-out = Дальше
control-undo = Отменить
control-end-turn = Конец хода
