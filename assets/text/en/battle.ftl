## The party screen

name-hero = The landlord
party = The party
camp-SetOut = Set out
camp-Encounter = Fight
camp-Difficulty = Difficulty
camp-Member = Member
camp-Goes = Comes along
camp-Place = Place in the order
camp-Weapon = Weapon
camp-Armour = Armour
camp-Crystal = Crystal
camp-yes = Yes
camp-no = No
party-refusal-HeroMustGo = It is your debt. You are going.
party-refusal-Full = Four is as many as can go. Leave someone behind first.
party-refusal-NotGoing = Only those who come along have a place.
party-refusal-NoSuchPlace = There is no such place.
party-refusal-NotOwned = You do not have that.
party-refusal-Unsuited = That is no use to them.
level = Level { $level }
level-up = ▲ Level { $level }!
fervour = Fervour
stat-bars = Health, charge
stat-weapon = Weapon, accuracy
stat-armour = Armour
stat-Strength = Strength
stat-Magic = Magic
stat-Endurance = Endurance
stat-Agility = Agility
stat-Luck = Luck

## A turn

round = Round { $round }
command-attack = Attack
command-attack-note = A blow with the weapon in hand. A critical one knocks down, and earns another turn.
command-skills = Skills
command-skills-note = Find a weakness, to knock down and earn another turn. Floor them all for a team attack.
command-items = Items
command-items-note = Anyone can use these.
command-guard = Guard
command-guard-note = Take half as much until your next turn. Fervour falls.
command-crystals = Crystal
command-crystals-note = Swap it for other skills. It does not spend the turn.
command-escape = Escape
command-escape-note = Keep what the fallen were worth, and run.
command-team-attack = Team attack!
command-team-attack-note = Everyone piles in. It cannot miss, and raises the spoils.
command-decline = Carry on
command-decline-note = Take the extra turn instead.
chance = Chance: { $percent }%.
critical-chance = critical: { $percent }%
perk-on = ★ Perk
bestiary = The bestiary
affinity-Weak = Weak
affinity-Resistant = Resists
deed-heal = Heals
deed-recharge = Restores charge
deed-revive = Revives
deed-cure = Cures
deed-give = Gives fervour
deed-take = Takes fervour
reach-OneEnemy = one enemy
reach-AllEnemies = all enemies
reach-OneAlly = one ally
reach-AllAllies = all allies
reach-User = oneself
meaning-AttackUp = hits harder
meaning-DefenceUp = takes less
meaning-AgilityUp = evades more
meaning-AttackDown = hits softer
meaning-DefenceDown = takes more
meaning-EvasionDown = evades less
meaning-Sleep = cannot act
meaning-Fear = often loses the turn
meaning-Confusion = cannot use skills
meaning-Burn = loses health each turn
meaning-Shock = loses turns, and blows are critical
meaning-Freeze = loses turns
refusal-BadTarget = There is nobody to use it on.
refusal-Confused = Too confused for skills.
refusal-LowCharge = Not enough charge.
refusal-LowHealth = Not enough health.
refusal-AlreadySwapped = Only one swap a turn.
refusal-NoEscape = There is no running from this one.

battle-first = You strike first!
battle-ambush = Ambush!
battle-miss = Miss
battle-critical = Critical!
battle-down = Down
battle-gets-up = Gets up
battle-turn-lost = Loses the turn
battle-out = Out of the fight
battle-revived = Back up!
battle-extra-turn = One more!
battle-all-down = All down!
battle-phase = Now it is personal
battle-escape-failed = No way out!

## The end of a battle

battle-Won = The road is clear!
battle-Won-note = Go through their pockets.
battle-Lost = The landlord is down
battle-Lost-note = The bestiary remembers what you learnt. Try again.
battle-Fled = A brisk retreat
battle-Fled-note = Nobody saw that.
spoils = The spoils
spoils-rounds = Rounds
spoils-experience = Experience
spoils-money = Coins
spoils-bonus = Team attack
spoils-purse = Purse

## Controls

control-back = Back
control-analyse = Analyse
control-assist = Assist
control-rush = Rush
control-stop = Stop rushing
control-speed = Speed { $speed }×
control-skip = Skip
control-log = Log
key-backspace = ⌫
