## The setup screen

muster = The skirmish
muster-begin = To the field
muster-begin-note = Hold the ground by the flag alone for { $count } rounds, or leave nobody to argue with.
muster-rings = Rings
muster-seed = Map
muster-map-note = The same number of rings and the same map number always give the same field.
muster-mirror = Mirrored
muster-mirror-note = Both halves alike, so that the loser has nothing to blame.
muster-captain-note = Give both squads to a person to take turns at one screen.
captain-Person = Person
captain-Easy = Easy AI
captain-Normal = Normal AI
captain-Hard = Hard AI
side-West = West
side-East = East

## Classes, abilities and tiles

class-warrior = Warrior
class-archer = Archer
class-wizard = Wizard
class-priest = Priest
ability-move = Move
ability-defend = Defend
ability-sword = Strike
ability-cleave = Cleave
ability-charge = Charge
ability-dagger = Dagger
ability-bow = Shoot
ability-volley = Volley
ability-piercing_shot = Piercing shot
ability-staff = Staff
ability-spark = Spark
ability-fireball = Fireball
ability-frost = Frost
ability-mace = Clout
ability-heal = Heal
ability-bless = Bless
ability-abbey_ale = { item-abbey_ale }
ability-fire_brandy = { item-fire_brandy }
ability-bramble_wine = { item-bramble_wine }
ability-bog_cider = { item-bog_cider }
parameter-health = Health
parameter-action_points = Actions
parameter-movement = Movement
parameter-accuracy = Accuracy
parameter-evasion = Evasion
deed-lasting = for { $count ->
    [one] a round
   *[other] { $count } rounds
}
deed-push = pushes by { $count }
deed-rush = Runs up in a line
deed-self = on oneself
deed-range = range { $range }
deed-accuracy = { $by } to hit
deed-stray = may stray
deed-friendly-fire = hurts allies too
area-picks = up to { $count } targets
area-circle = circle of radius { $count }
area-ray = ray of { $count }
area-cone = cone of { $count }
area-arc = arc: aim between two to hit both
tile-plain = Plain ground
tile-rough = Rough ground
tile-high = High ground
tile-low = Low ground
tile-partial_cover = Partial cover
tile-full_cover = Full cover
tile-cost = Steps to enter
tile-impassable = no way
tile-shots-across = Shots across it
tile-flag = Holds the flag
tile-threats = Enemies in reach of it

## A turn

advice = Click a marked hex to walk there, or an enemy to attack
advice-stuck = Nowhere to walk: use an ability, or end the turn
advice-walk = Walk here, with an action to spare
advice-far-walk = Walk here, with no action left
advice-attack = Attack: { $ability }
advice-approach = Walk up, then attack: { $ability }
advice-more-picks = Pick another target, or the same one again to go ahead
advice-spent = Nothing left to do: end the turn, or undo
term-evasion = Target's evasion
term-ability = This attack
term-from = From: { $what }
term-target = Target: { $what }
term-limit = Limit
odds-hit = Chance to hit
odds-stray = Strays first
odds-harm = Harm
odds-kill = Chance to kill
skirmish-steps = { $count ->
    [one] { $count } step
   *[other] { $count } steps
}
skirmish-rounds = { $count } rd
skirmish-goal = Hold the flag!
skirmish-stray = Stray shot!
skirmish-missed = missed, at { $chance }%
skirmish-pushed = pushed back
skirmish-undone = thinks better of it
skirmish-contested = The flag is contested
skirmish-point = { $side } holds the flag!
skirmish-refusal-Over = It is over
skirmish-refusal-NotYourTurn = Not your turn
skirmish-refusal-OffTheMap = Off the map
skirmish-refusal-Impassable = Nobody can stand there
skirmish-refusal-Occupied = Somebody is there
skirmish-refusal-OutOfReach = Too far for this turn
skirmish-refusal-UnknownAbility = Nothing to attack with
skirmish-refusal-NoActionPoints = No actions left
skirmish-refusal-NoCharges = No charges left
skirmish-refusal-TooManyPicks = Too many targets
skirmish-refusal-PickedTwice = Picked already
skirmish-refusal-OutOfRange = Out of range
skirmish-refusal-TooClose = Too close
skirmish-refusal-NotInLine = Not in a straight line
skirmish-refusal-NeedsEnemy = Aim at an enemy
skirmish-refusal-NeedsAlly = Aim at an ally
skirmish-refusal-WayBlocked = Something is in the way
skirmish-refusal-NothingToUndo = Nothing to undo

## The computer's reasons

why-nothing = The AI has not moved yet
plan-pin = Pins a shooter
plan-shield = Shields a shooter
plan-hunt_healer = Hunts the priest
plan-guard_healer = Defends the priest
plan-stand_ground = Fights it out
plan-snipe = Shoots from high ground
plan-drive_off = Drives off an attacker
plan-dig_in = Digs in
plan-reposition = Changes position
plan-hold_middle = Holds between the lines
plan-break_formation = Runs to an ally in need
plan-lure = Draws enemies away
plan-regroup = Retreats to allies
plan-seek_healer = Goes to the priest
plan-fall_back = Falls back, wounded
plan-take_flag = Takes the flag
plan-contest_flag = Contests the flag
plan-advance = Advances
plan-whim = Has no plan
reason-harm = Harm to enemies
reason-kill = A chance to kill
reason-quarry = The plan's target
reason-friendly_fire = Harm to allies
reason-healing = Healing
reason-boost = Help for the squad
reason-hindrance = Hindering enemies
reason-thrift = Saving it for later
reason-danger = Danger there
reason-melee_reach = Within a fighter's reach
reason-high_ground = High ground
reason-low_ground = Low ground
reason-cover = Cover
reason-flag = The flag
reason-position = The plan's place
reason-company = Allies nearby
reason-foresight = Looking ahead

## The end of a skirmish

skirmish-won-West = The West wins
skirmish-won-East = The East wins
skirmish-draw = A draw
skirmish-by-WipeOut = By round { $round }, there was nobody left to argue.
skirmish-by-Flag = The flag was settled in round { $round }.
skirmish-by-RoundLimit = After round { $round }, everyone went for a drink.
skirmish-points = Flag points

## Controls

control-target = Target
control-danger = Enemy reach
control-why = AI's reasons
control-turn-left = ↺
control-turn-right = ↻
control-zoom-in = Closer
control-zoom-out = Further
control-undo = Undo
control-end-turn = End turn
