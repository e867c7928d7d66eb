## Setup

dial-Goal = Цель
dial-Patrons = Посетителей
dial-Crowd = Публика
dial-Difficulty = Сложность
goal-LastStanding = Последний на ногах
goal-LastStanding-note = Кто лёг, спрятался или сбежал, тот выбыл.
goal-Bouncer = Вышибала
goal-Bouncer-note = Уймите буянов. Убытки вычтут из вашей платы.
goal-Waves = Волны
goal-Waves-note = В дверь ломится шайка за шайкой, и все по вашу душу.
goal-Sandbox = Песочница
goal-Sandbox-note = Проиграть нельзя, а гости всё идут и идут.
crowd-regulars = Завсегдатаи
crowd-bruisers = Громилы
crowd-drunks = Пьянчуги
crowd-goblins = Гоблины
difficulty-Easy = Легко
difficulty-Normal = Обычно
difficulty-Hard = Трудно

## The end of a fight

won = Все лежат, а вы стоите!
won-note = Ну и кто теперь будет подметать?
won-bouncer = Порядок наведён!
won-bouncer-note = Более или менее.
won-waves = Это были последние!
won-waves-note = Закройте уже кто-нибудь эту дверь.
lost = Нокаут!
lost-note = Ставьте блок перед самым ударом, и вы его отобьёте.
sacked = Вы уволены!
sacked-note = Буяны обошлись бы дешевле.
fled = На сегодня хватит
fled-note = Счёт вас всё равно найдёт.

score = Итоги
score-time = Время
score-hits = Точных ударов
score-parries = Отбито ударов
score-dodges = Уворотов
score-knockouts = Уложено
score-killed = Убито
score-left = Сбежало
score-hid = Спряталось

bill = Счёт
bill-bottle = Эль
bill-wine = Вино
bill-spirits = Настойка
bill-mug = Кружки
bill-plate = Тарелки
bill-stool = Табуреты
bill-chair = Стулья
bill-table = Столы
bill-bystander = Невинно пострадавшие
bill-limb = Костоправ
bill-funeral = Похороны
bill-total = Убытки
bill-earned = Осталось из { $fee }
coins = { $count ->
        [one] { $count } монета
        [few] { $count } монеты
       *[many] { $count } монет
    }

## In the fight

task-LastStanding = Останьтесь на ногах последним
task-Bouncer = Уймите отмеченных буянов
task-Waves = Удержите зал
task-Sandbox = Делайте что хотите
patrons-left = { $count ->
        [one] Остался { $count } посетитель
        [few] Осталось { $count } посетителя
       *[many] Осталось { $count } посетителей
    }
troublemakers-left = { $count ->
        [one] Остался { $count } буян
        [few] Осталось { $count } буяна
       *[many] Осталось { $count } буянов
    }
wave = Волна
wave-coming = Скоро придут ещё: поешьте и вооружитесь
fee-left = Ваша плата: { $count }
damages = Убытки: { $count }
health = Здоровье
drink = Хмель
hint-start = Подойдите к кому-нибудь и врежьте.
hint-leave = Ещё шаг, и вечер окончен.
hint-take = Взять { $prop }
hint-drink = Выпить ({ $count })
hint-eat = Съесть
hint-fire = Выстрелить ({ $count })
hint-reload = Зарядить ({ $count })
shout-parried = Отбито!
shout-dodged = Мимо!
shout-interrupted = Опередили!
shout-glanced = Слишком вяло
shout-knocked-out = Нокаут!
shout-killed = Насмерть!
shout-blackout = Последняя была лишней…
shout-wave = Идут!

# In the accusative, as the hints need them.
prop-bottle = эль
prop-wine = вино
prop-spirits = настойку
prop-mug = кружку
prop-plate = тарелку
prop-stool = табурет
prop-chair = стул
prop-table = стол
prop-loaf = каравай
prop-drumstick = окорочок
prop-bottle_neck = розочку
prop-stool_leg = ножку
prop-knife = нож
prop-cleaver = тесак
prop-cudgel = дубинку
prop-pistol = пистолет

name-dwarf = Борри Бочонок
name-orc = Большой Груша
name-rogue = Шустрая Несса
name-sailor = Солёный Джосс
name-barkeep = Старый Тобб
name-monk = Брат Одо
name-smith = Хильда Наковальня
name-goblin = Шмыг
name-warrior = Сержант Брак
name-archer = Рен Меткая
name-wizard = Магистр Квилл
name-priest = Матушка Агата
stranger-dwarf = Гном
stranger-orc = Орк
stranger-rogue = Карманница
stranger-sailor = Моряк
stranger-barkeep = Пивовар
stranger-monk = Монах
stranger-smith = Кузнечиха
stranger-goblin = Гоблин
stranger-warrior = Наёмница
stranger-archer = Охотница
stranger-wizard = Знахарь
stranger-priest = Паломница

## Controls

control-walk = Идти
control-jab = Джеб
control-hook = Хук (держать: замах)
control-uppercut = Апперкот
control-thrust = Выпад
control-swing = Удар (держать: замах)
control-chop = Сверху
control-fire = Выстрел
control-kick = Пинок
control-shove = Толчок
control-block = Блок, отбив
control-dodge = Уворот
control-take = Взять
control-throw = Бросить
control-pause = Пауза
# In the campaign
task-Bout = Уложите соперника
won-bout = Нокаут!
won-bout-note = Без обид. Разве что под глазом.
hint-belt = Выпить { $prop } (на поясе: { $count })
prop-abbey_ale = монастырский эль
prop-bramble_wine = ежевичное вино
prop-fire_brandy = огневицу
prop-bog_cider = болотный сидр
bill-abbey_ale = Монастырский эль
bill-bramble_wine = Ежевичное вино
bill-fire_brandy = Огневица
bill-bog_cider = Болотный сидр
name-collector = Господин Костяшкин
stranger-collector = Младший писарь
