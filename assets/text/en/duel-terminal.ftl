## The text game's commands. None may be the start of another.

duel-terminal-verb-Target = target
duel-terminal-verb-Target-note = with a number: aim at that enemy from now on
duel-terminal-verb-Block = block
duel-terminal-verb-Block-note = take that stance (free)
duel-terminal-verb-Dodge = dodge
duel-terminal-verb-Dodge-note = take that stance (free)
duel-terminal-verb-Counter = counter
duel-terminal-verb-Counter-note = take that stance (free)
duel-terminal-verb-Breather = breather
duel-terminal-verb-Breather-note = clear your penalties and regain some Stamina
duel-terminal-verb-Sheathe = sheathe
duel-terminal-verb-Sheathe-note = empty the main hand, or with 2 the off hand (free)
duel-terminal-verb-Leave = leave
duel-terminal-verb-Leave-note = take nothing, and go on
duel-terminal-verb-Wear = wear
duel-terminal-verb-Wear-note = with a thing's number, and a slot's if you like: put it on, or set a super strike
duel-terminal-verb-Remove = remove
duel-terminal-verb-Remove-note = with a thing's number: put it in the pack
duel-terminal-verb-Wield = wield
duel-terminal-verb-Wield-note = list what you can hold; with a number, take it in hand
duel-terminal-verb-Use = use
duel-terminal-verb-Use-note = list your items; with a number, use one
duel-terminal-verb-Gear = gear
duel-terminal-verb-Gear-note = all that you own and wear
duel-terminal-verb-Look = look
duel-terminal-verb-Look-note = describe the enemies, or the room
duel-terminal-verb-Map = map
duel-terminal-verb-Map-note = the map of this floor
duel-terminal-verb-Rules = rules
duel-terminal-verb-Rules-note = the colours, statuses and bars
duel-terminal-verb-Auto = auto
duel-terminal-verb-Auto-note = let the computer make one move for you
duel-terminal-verb-Help = help
duel-terminal-verb-Help-note = this list
duel-terminal-verb-Quit = quit
duel-terminal-verb-Quit-note = stop playing
duel-terminal-help-attack = 1, 2…
duel-terminal-help-attack-note = make that attack; a second number names the enemy
duel-terminal-help-choice = 1, 2…
duel-terminal-help-choice-note = take that door or that offer
duel-terminal-help-tail = The first letters of a word will do. An empty line shows the screen again.
duel-terminal-commands = Commands
duel-terminal-unknown = I do not understand "{ $word }".
duel-terminal-welcome = Seed { $seed }. Type "rules" to learn how to fight, and "help" for the commands.
duel-terminal-goodbye = You go back up to the taproom. The rats will keep.
duel-terminal-rules = Every attack lands, and the defender's stance decides how: double harm, a bonus for the
    attacker, or a penalty for the defender. Enemies change stance in a pattern, so watch it.
    Win a bonus and inflict a penalty of one colour, then strike in that colour when the stance
    matches: ×2 ×2 ×2 makes ×8. Choose your own stance before you act, for the blows to come.

## A duel

duel-terminal-enemy = { $name } ({ $rank }). { $note }
duel-terminal-poise = { $stance } (so far: { $history }); next: { $next }
duel-terminal-hidden = hidden
duel-terminal-stances = What is coming, for each stance of yours:
duel-terminal-attacks = Your attacks. Target: { $target }
duel-terminal-threat = { $who }: { $attack }
duel-terminal-threat-maybe = { $who }, perhaps: { $attack }
duel-terminal-also = { $who }: { $what }
duel-terminal-harm = −{ $harm } ({ $bars })
duel-terminal-bar-Health = H
duel-terminal-bar-Stamina = S
duel-terminal-bar-Morale = M
duel-terminal-no-harm = no harm
duel-terminal-yours = you get { $status } ({ $rounds })
duel-terminal-theirs = it gets { $status } ({ $rounds })
duel-terminal-fall = { $fall }!
duel-terminal-fight-hint = Type block, dodge or counter if you want another stance, then a number. Or: help

## Between fights

duel-terminal-doors = Where to?
duel-terminal-doors-hint = Type a number. Or: gear, use, map, help
duel-terminal-guarded = { $kind }: { $enemies }
duel-terminal-spoils = Spoils
duel-terminal-offer-hint = Type a number to take one, or: leave
duel-terminal-map-hint = @ is where you are, and * where you have been. An arrow names the rooms below that a room leads to.
duel-terminal-titled = { $name }. { $note }
duel-terminal-counted = { $count } × { $what }
duel-terminal-owned = Yours
duel-terminal-worn = Worn
duel-terminal-shield = Shield
duel-terminal-armour = Armour
duel-terminal-hands = In hand
duel-terminal-tactic = Tactic slot
duel-terminal-skills = Unarmed skill { $unarmed }. Extra rounds: bonuses +{ $bonus }, penalties +{ $penalty }.
duel-terminal-gear-hint = Between fights: wear THING SLOT and remove THING, by their numbers. To change hands: wield
duel-terminal-grips-hint = Type wield and a number. In a fight it takes your turn.
duel-terminal-items = Items
duel-terminal-items-hint = Type use and a number. In a fight it takes your turn.
duel-terminal-no-items = Your pockets are empty.
