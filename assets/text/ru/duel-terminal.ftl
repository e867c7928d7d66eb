## The text game's commands. None may be the start of another.

duel-terminal-verb-Target = цель
duel-terminal-verb-Target-note = с номером: выбрать врага для атак
duel-terminal-verb-Block = блок
duel-terminal-verb-Block-note = встать в эту стойку (ход не тратится)
duel-terminal-verb-Dodge = уклонение
duel-terminal-verb-Dodge-note = встать в эту стойку (ход не тратится)
duel-terminal-verb-Counter = контратака
duel-terminal-verb-Counter-note = встать в эту стойку (ход не тратится)
duel-terminal-verb-Breather = передышка
duel-terminal-verb-Breather-note = снять с себя штрафы и вернуть немного выносливости
duel-terminal-verb-Sheathe = убрать
duel-terminal-verb-Sheathe-note = освободить основную руку, а с цифрой 2 вторую (ход не тратится)
duel-terminal-verb-Leave = мимо
duel-terminal-verb-Leave-note = ничего не брать и идти дальше
duel-terminal-verb-Wear = надеть
duel-terminal-verb-Wear-note = с номером вещи и, если нужно, ячейки: надеть её или выбрать суперудар
duel-terminal-verb-Remove = снять
duel-terminal-verb-Remove-note = с номером вещи: убрать её в мешок
duel-terminal-verb-Wield = взять
duel-terminal-verb-Wield-note = показать, что можно взять в руки; с номером взять
duel-terminal-verb-Use = применить
duel-terminal-verb-Use-note = показать припасы; с номером применить
duel-terminal-verb-Gear = вещи
duel-terminal-verb-Gear-note = всё, что у вас есть и что надето
duel-terminal-verb-Look = осмотреться
duel-terminal-verb-Look-note = описать врагов или комнату
duel-terminal-verb-Map = карта
duel-terminal-verb-Map-note = карта этажа
duel-terminal-verb-Rules = правила
duel-terminal-verb-Rules-note = цвета, состояния и шкалы
duel-terminal-verb-Auto = авто
duel-terminal-verb-Auto-note = пусть компьютер сделает за вас один ход
duel-terminal-verb-Help = помощь
duel-terminal-verb-Help-note = этот список
duel-terminal-verb-Quit = выход
duel-terminal-verb-Quit-note = закончить игру
duel-terminal-help-attack = 1, 2…
duel-terminal-help-attack-note = атака под этим номером; второе число выбирает врага
duel-terminal-help-choice = 1, 2…
duel-terminal-help-choice-note = дверь или находка под этим номером
duel-terminal-help-tail = Хватит и первых букв. Английские команды тоже работают. Пустая строка повторяет экран.
duel-terminal-commands = Команды
duel-terminal-unknown = Не понимаю, что значит «{ $word }».
duel-terminal-welcome = Зерно { $seed }. Как драться, расскажут «правила», список команд покажет «помощь».
duel-terminal-goodbye = Вы возвращаетесь в зал. Крысы подождут.
duel-terminal-rules = Каждая атака попадает, а стойка защитника решает, что из этого выйдет: двойной урон, бонус
    атакующему или штраф защитнику. Враги меняют стойки по кругу, так что следите за порядком.
    Получите бонус и наложите штраф одного цвета, а потом ударьте этим цветом в такую же стойку:
    ×2 ×2 ×2 дают ×8. Свою стойку выбирайте до удара: в ней вы встретите ответ врага.

## A duel

duel-terminal-enemy = { $name } ({ $rank }). { $note }
duel-terminal-poise = { $stance } (стойки: { $history }); готовит: { $next }
duel-terminal-hidden = неизвестно что
duel-terminal-stances = Что вас ждёт в каждой стойке:
duel-terminal-attacks = Ваши атаки. Цель: { $target }
duel-terminal-threat = { $who }: { $attack }
duel-terminal-threat-maybe = { $who }, возможно: { $attack }
duel-terminal-also = { $who }: { $what }
duel-terminal-harm = −{ $harm } ({ $bars })
duel-terminal-bar-Health = З
duel-terminal-bar-Stamina = В
duel-terminal-bar-Morale = БД
duel-terminal-no-harm = без урона
duel-terminal-yours = вам { $status } ({ $rounds })
duel-terminal-theirs = врагу { $status } ({ $rounds })
duel-terminal-fall = { $fall }!
duel-terminal-fight-hint = Если нужна другая стойка: блок, уклонение, контратака. Затем номер атаки. Или: помощь

## Between fights

duel-terminal-doors = Куда дальше?
duel-terminal-doors-hint = Введите номер. Или: вещи, применить, карта, помощь
duel-terminal-guarded = { $kind }: { $enemies }
duel-terminal-spoils = Добыча
duel-terminal-offer-hint = Введите номер, чтобы выбрать одно, или: мимо
duel-terminal-map-hint = @ отмечает, где вы сейчас, * где уже были. После стрелки стоят комнаты ниже, куда ведут двери.
duel-terminal-titled = { $name }. { $note }
duel-terminal-counted = { $count } × { $what }
duel-terminal-owned = Ваши вещи и приёмы
duel-terminal-worn = Надето
duel-terminal-shield = Щит
duel-terminal-armour = Броня
duel-terminal-hands = В руках
duel-terminal-tactic = Ячейка тактики
duel-terminal-skills = Рукопашный бой { $unarmed }. Прибавка раундов: бонусам +{ $bonus }, штрафам +{ $penalty }.
duel-terminal-gear-hint = Между боями: надеть ВЕЩЬ ЯЧЕЙКА и снять ВЕЩЬ, по номерам. Сменить оружие в руках: взять
duel-terminal-grips-hint = Введите «взять» и номер. В бою это тратит ход.
duel-terminal-items = Припасы
duel-terminal-items-hint = Введите «применить» и номер. В бою это тратит ход.
duel-terminal-no-items = В карманах пусто.
