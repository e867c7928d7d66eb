## A duel

blow-shield = щит −{ $value }
blow-harmless = без урона
blow-kills = убьёт ☠
gain-hero = вам: { $status }
gain-enemy = врагу: { $status }
sway-DealsDouble = { $colour ->
    [Strong] сильные
    [Fast] быстрые
   *[Precise] точные
} атаки бойца наносят ×2
sway-DealsHalf = { $colour ->
    [Strong] сильные
    [Fast] быстрые
   *[Precise] точные
} атаки бойца наносят ×½
sway-TakesDouble = боец получает ×2 от { $colour ->
    [Strong] сильных
    [Fast] быстрых
   *[Precise] точных
} атак
sway-TakesHalf = боец получает ×½ от { $colour ->
    [Strong] сильных
    [Fast] быстрых
   *[Precise] точных
} атак
recipe = { $colour } ×8, если
recipe-bonus = у вас { $what }
recipe-penalty = у врага { $what }
recipe-stance = его стойка — { $what }
threats = Вас ждёт в стойке { $stance }:
no-threats = Ровным счётом ничего.
threat-hidden = скрывает удар, до −{ $harm }
threat-feint = если финт, до −{ $harm }
intent = Готовит:
intent-hidden = ? не видно
pawn-hint = Пешка: гибнет от ×2 и выше, прочее ей нипочём.
eightfold = ВОСЬМИКРАТНО!
feint = Финт!
command-breather = Передышка
command-breather-note = Снимает все штрафы и возвращает выносливость: +{ $stamina }.
command-sheathe = Убрать оружие
command-sheathe-note = Кулаки и ноги всегда при вас.
command-lower = Освободить вторую руку
command-lower-note = Чтобы взять снова, уйдёт раунд.
command-free = без хода
page-Weapons = Сменить оружие
page-Weapons-note = Достать оружие стоит хода, убрать можно даром.
page-Items = Предметы
page-Items-note = На предмет уходит ход.
control-stance-left = ◂
control-stance-right = ▸ Стойка

## Between duels

screen-doors = Куда дальше?
screen-gear = Снаряжение
offer-note = Унести можно что-то одно.
offer-leave = Пройти мимо
place-Hands = В руках
place-Shield = Щит
place-Armour = Доспех
place-Tactic = Приём { $number }
place-empty = пусто
place-fits = { $slot ->
    [Back] Сюда поместится любое оружие.
    [Bracer] Сюда поместится только лёгкое оружие.
    [Boot] Сюда поместится только лёгкое оружие.
   *[other] Сюда поместится любое оружие, кроме тяжёлого.
}
arena-begin = К бою
arena-floor = Где
arena-floor-note = Чем глубже, тем вы сильнее. При смене этажа снаряжение заменяется обычным для него.
arena-enemy = Враг { $number }
arena-nobody = Никого

## The end

run-Won = Подвал ваш
run-Lost = Подвал остался за крысами
arena-Won = Победа
arena-Won-note = Попробуйте взять что-нибудь потяжелее. Или кого-нибудь.
arena-Lost = Поражение
arena-Lost-note = Бой решает самая короткая шкала. Какая подвела вас?
tally-felled = Врагов побито
tally-taken = Получено урона
tally-blows = Ваши удары
tally-done = Нанесено урона
tally-best = Лучший удар
tally-eightfolds = Ударов ×8
duel-single = Одиночная дуэль

## Комнаты на одну ночь в кампании

rooms-left = { $count ->
    [1] Последняя комната на сегодня
    [one] На сегодня осталась { $count } комната
    [few] На сегодня осталось { $count } комнаты
   *[many] На сегодня осталось { $count } комнат
}
leg-done = На сегодня хватит
leg-done-note = Пора наверх. Внизу ещё { $count ->
    [one] { $count } комната
    [few] { $count } комнаты
   *[many] { $count } комнат
}.
