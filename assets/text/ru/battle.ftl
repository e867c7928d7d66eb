## The party screen

name-hero = Хозяин
party = Отряд
camp-SetOut = В путь
camp-Encounter = Бой
camp-Difficulty = Сложность
camp-Member = Боец
camp-Goes = Идёт с вами
camp-Place = Очередь
camp-Weapon = Оружие
camp-Armour = Броня
camp-Crystal = Кристалл
camp-yes = Да
camp-no = Нет
party-refusal-HeroMustGo = Долг ваш, вам и идти.
party-refusal-Full = Больше четверых нельзя. Сначала оставьте кого-нибудь.
party-refusal-NotGoing = Очередь есть только у тех, кто идёт.
party-refusal-NoSuchPlace = Такого места нет.
party-refusal-NotOwned = Этого у вас нет.
party-refusal-Unsuited = Этому бойцу такое ни к чему.
level = Уровень { $level }
level-up = ▲ Уровень { $level }!
fervour = Азарт
stat-bars = Здоровье, заряд
stat-weapon = Оружие, точность
stat-armour = Броня
stat-Strength = Сила
stat-Magic = Магия
stat-Endurance = Выносливость
stat-Agility = Ловкость
stat-Luck = Удача

## A turn

round = Раунд { $round }
command-attack = Атака
command-attack-note = Удар оружием. Критический сбивает с ног и даёт ещё один ход.
command-skills = Навыки
command-skills-note = Найдите слабость: собьёте с ног и сходите ещё раз. Уложите всех ради командной атаки.
command-items = Предметы
command-items-note = Ими может пользоваться любой.
command-guard = Защита
command-guard-note = Вдвое меньше урона до следующего хода. Азарт падает.
command-crystals = Кристалл
command-crystals-note = Смените его ради других навыков. Ход не тратится.
command-escape = Бежать
command-escape-note = Забрать, что есть, и дать дёру.
command-team-attack = Командная атака!
command-team-attack-note = Наваливаются все. Промаха не бывает, а добыча растёт.
command-decline = Продолжить
command-decline-note = Сделать вместо этого ещё один ход.
chance = Шанс: { $percent }%.
critical-chance = крит: { $percent }%
perk-on = ★ Кураж
bestiary = Бестиарий
affinity-Weak = Слабость
affinity-Resistant = Стойкость
deed-heal = Лечит
deed-recharge = Восполняет заряд
deed-revive = Поднимает
deed-cure = Исцеляет
deed-give = Отдаёт азарт
deed-take = Забирает азарт
reach-OneEnemy = один враг
reach-AllEnemies = все враги
reach-OneAlly = один союзник
reach-AllAllies = все союзники
reach-User = на себя
meaning-AttackUp = бьёт сильнее
meaning-DefenceUp = получает меньше
meaning-AgilityUp = чаще уклоняется
meaning-AttackDown = бьёт слабее
meaning-DefenceDown = получает больше
meaning-EvasionDown = реже уклоняется
meaning-Sleep = не может ходить
meaning-Fear = часто теряет ход
meaning-Confusion = не может применять навыки
meaning-Burn = теряет здоровье каждый ход
meaning-Shock = теряет ходы, удары критические
meaning-Freeze = теряет ходы
refusal-BadTarget = Не на ком применить.
refusal-Confused = Слишком запутан для навыков.
refusal-LowCharge = Не хватает заряда.
refusal-LowHealth = Не хватает здоровья.
refusal-AlreadySwapped = Менять можно раз за ход.
refusal-NoEscape = От этого не убежать.

battle-first = Вы начинаете!
battle-ambush = Засада!
battle-miss = Мимо
battle-critical = Крит!
battle-down = Нокаут
battle-gets-up = Встаёт
battle-turn-lost = Теряет ход
battle-out = Выбывает
battle-revived = Снова в строю!
battle-extra-turn = Ещё разок!
battle-all-down = Все лежат!
battle-phase = Теперь всерьёз
battle-escape-failed = Сбежать не вышло!

## The end of a battle

battle-Won = Дорога свободна!
battle-Won-note = Проверьте их карманы.
battle-Lost = Хозяин повержен
battle-Lost-note = Бестиарий помнит всё, что вы узнали. Попробуйте снова.
battle-Fled = Бодрое отступление
battle-Fled-note = Никто ничего не видел.
spoils = Добыча
spoils-rounds = Раундов
spoils-experience = Опыт
spoils-money = Монеты
spoils-bonus = Командная атака
spoils-purse = В кошельке

## Controls

control-back = Назад
control-analyse = Анализ
control-assist = Подсказка
control-rush = Напролом
control-stop = Стоп
control-speed = Скорость { $speed }×
control-skip = Пропуск
control-log = Журнал
key-backspace = ⌫
