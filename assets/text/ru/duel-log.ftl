## Pieces of sentences

duel-list = { $all }
duel-amount = { $what } { $by }
duel-numbered = { $name } { $number }
duel-nothing = ничего
duel-lasting = { $status } на { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
  }
duel-factor-match = в цвет
duel-factors-none = { $multiplier }
duel-factors-one = { $factors }
duel-factors-many = { $multiplier }: { $factors }

## A duel

duel-log-round = Раунд { $round }
duel-log-stance = { $who } меняет стойку: { $stance }.
duel-log-drew = { $who } меняет оружие: { $held }.
duel-log-sheathed = { $who } освобождает руку. Остаётся: { $held }.
duel-log-feinted = { $who } финтит: замах на «{ $attack }» был ложным!
duel-log-attacked = { $who }: «{ $attack }» ({ $colour }).
duel-log-struck = { $who } получает { $harm } ({ $damage }; { $stance }; { $factors }).
duel-log-eightfold = ВОСЬМИКРАТНЫЙ! { $who } получает { $harm } ({ $damage }; { $stance }; { $factors }).
duel-log-unhurt = { $who } обходится без урона ({ $stance }; { $factors }).
duel-log-pawn-hit = { $who } такого не выдерживает ({ $stance }; { $factors }).
duel-log-pawn-unhurt = { $who } только отряхивается: пешке нужно не меньше ×2 ({ $stance }; { $factors }).
duel-log-bonus = { $who } получает бонус: { $status }.
duel-log-penalty = { $who } получает штраф: { $status }.
duel-log-status-ended = { $who }: { $status } проходит.
duel-log-breathed = { $who } переводит дух.
duel-log-item = { $who } пускает в ход: { $item }.
duel-log-restored = { $who }: { $amounts }.
duel-log-Dead = { $who } погибает.
duel-log-Unconscious = { $who } падает без чувств.
duel-log-Fled = { $who } пускается наутёк.
duel-log-Surrendered = { $who } сдаётся.
duel-log-Won = Бой выигран.
duel-log-Lost = Бой проигран.

## The dungeon

duel-log-descended = { $floor }. { $note }
duel-log-received = Получено: { $gift }.
duel-log-lost = Расплата: { $gift }.
duel-log-left = Вы проходите мимо.
duel-log-run-Won = Крысиный король низложен. Подвал снова ваш, и мыть его тоже вам.
duel-log-run-Lost = Крысы выволакивают вас по лестнице и оставляют среди пустой тары.
duel-gift-longer = Шкала «{ $bar }» +{ $by }
duel-gift-bonus-rounds = Ваши бонусы держатся на { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
  } дольше
duel-gift-penalty-rounds = Штрафы от ваших атак держатся на { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
  } дольше
duel-gift-unarmed = Рукопашный бой +{ $by }
duel-gift-tactic-slot = Ещё одна ячейка тактики
duel-gift-rest-Short = Полная выносливость, боевой дух в норме
duel-gift-rest-Long = Полные здоровье и выносливость, боевой дух в норме
duel-gamble = { $chance }%: { $gifts }; иначе: { $otherwise }

## What things do

duel-fact-weapon = Урон { $harm }, { $damage }; { $kind }
duel-fact-two-handed = двуручное
duel-fact-attack = { $attack } ({ $colour }): бонус { $bonus }, штраф { $penalty }, { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
   *[many] { $rounds } раундов
  }
duel-fact-off-hand = Во второй руке, урон { $harm }. { $attack }
duel-fact-shield = В руке снимает { $value } с каждого удара, принятого в блок
duel-fact-modifiers = Получаемый урон: { $all }
duel-fact-opening = В начале боя: { $all }
duel-fact-gives = Вам: { $all }
duel-fact-inflicts = Врагу: { $all }
duel-fact-super = Суперудар ({ $colour }): базовый урон ×{ $times }, { $damage }
duel-special-SecondEnemy = Задевает и следующего врага в ряду
duel-special-AllEnemies = Бьёт по всем врагам
duel-special-Strip = Враг теряет все бонусы
duel-special-ShakeOff = Снимает с вас все штрафы
duel-need-Nothing = Годится с чем угодно в руках
duel-need-Weapon = Нужно оружие с типом урона «{ $damage }»
duel-need-Implement-Small = Нужен магический инструмент, хотя бы палочка
duel-need-Implement-Large = Нужен большой магический инструмент, например посох
duel-need-TwoHanded = Нужно двуручное оружие
duel-need-TwoWeapons = Нужно оружие в каждой руке
duel-need-Shield = Нужен щит в руке
duel-need-BareHands = Основная рука должна быть пустой

## Refusals

duel-refusal-Over = Всё уже кончено.
duel-refusal-BadTarget = Такой цели нет.
duel-refusal-NoSuchAttack = С тем, что в руках, так не ударить.
duel-refusal-NotInTactics = Этого суперудара нет в ячейках тактики.
duel-refusal-Spent = Этот суперудар истрачен до следующего боя.
duel-refusal-WrongGear = Для этого суперудара в руках нужно другое.
duel-refusal-NoItem = Этого больше нет.
duel-refusal-NoChange = Это ничего не изменит.
duel-refusal-NothingDrawn = Доставать нечего. Просто уберите оружие: это не тратит ход.
duel-refusal-EmptySlot = Там пусто.
duel-refusal-TwoHanded = Двуручное оружие занимает обе руки.
duel-refusal-OneWeapon = Одно оружие в две руки не разложить.
duel-refusal-NotForOffHand = Во вторую руку это оружие не годится.
duel-refusal-TooBig = Туда оно не влезет.
duel-refusal-NotOwned = Этого у вас нет.
duel-refusal-NotLearned = Этому вы ещё не научились.
duel-refusal-NoTacticSlot = Такой ячейки тактики нет.
duel-refusal-EnemyCount = Врагов слишком мало или слишком много.
duel-refusal-InAFight = Только не посреди боя.
duel-refusal-NoFight = Это пригодится в бою.
duel-refusal-NoDoor = Туда сейчас не пройти.
duel-refusal-NotOffered = Этого не предлагают.
