## Setup

dial-Goal = Goal
dial-Patrons = Patrons
dial-Crowd = Crowd
dial-Difficulty = Difficulty
goal-LastStanding = Last one standing
goal-LastStanding-note = Whoever is down, hiding or gone is out.
goal-Bouncer = Bouncer
goal-Bouncer-note = Put out the troublemakers. Damages come out of your fee.
goal-Waves = Waves
goal-Waves-note = Gang after gang comes through the door, for you.
goal-Sandbox = Sandbox
goal-Sandbox-note = You cannot lose, and the door never shuts.
crowd-regulars = Regulars
crowd-bruisers = Bruisers
crowd-drunks = Drunks
crowd-goblins = Goblins
difficulty-Easy = Easy
difficulty-Normal = Normal
difficulty-Hard = Hard

## The end of a fight

won = Last one standing!
won-note = Now, who is going to sweep up?
won-bouncer = Order restored!
won-bouncer-note = More or less.
won-waves = That was the last of them!
won-waves-note = Somebody shut that door.
lost = Knocked out!
lost-note = Raise your guard just before a blow lands to parry it.
sacked = Sacked!
sacked-note = The troublemakers would have come cheaper.
fled = You call it a night
fled-note = The bill will find you.

score = The score
score-time = Time
score-hits = Blows landed
score-parries = Parries
score-dodges = Dodges
score-knockouts = Knocked out
score-killed = Killed
score-left = Ran away
score-hid = Hid

bill = The bill
bill-bottle = Ale
bill-wine = Wine
bill-spirits = Spirits
bill-mug = Mugs
bill-plate = Plates
bill-stool = Stools
bill-chair = Chairs
bill-table = Tables
bill-bystander = Hurt bystanders
bill-limb = The surgeon
bill-funeral = Funerals
bill-total = Damages
bill-earned = Left of your { $fee }
coins = { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }

## In the fight

task-LastStanding = Be the last one standing
task-Bouncer = Put out the marked troublemakers
task-Waves = Hold the room
task-Sandbox = Do as you please
patrons-left = { $count ->
        [one] { $count } patron left
       *[other] { $count } patrons left
    }
troublemakers-left = { $count ->
        [one] { $count } troublemaker left
       *[other] { $count } troublemakers left
    }
wave = Wave
wave-coming = More are on their way: eat, and arm yourself
fee-left = Your fee: { $count }
damages = Damages: { $count }
health = Health
drink = Drink
hint-start = Walk up to someone and hit them.
hint-leave = Go any further, and the night is over.
hint-take = Take the { $prop }
hint-drink = Drink ({ $count })
hint-eat = Eat
hint-fire = Fire ({ $count })
hint-reload = Reload ({ $count })
shout-parried = Parried!
shout-dodged = Dodged!
shout-interrupted = Struck first!
shout-glanced = Too slow to cut
shout-knocked-out = Knockout!
shout-killed = Dead!
shout-blackout = One too many…
shout-wave = Here they come!

prop-bottle = ale
prop-wine = wine
prop-spirits = spirits
prop-mug = mug
prop-plate = plate
prop-stool = stool
prop-chair = chair
prop-table = table
prop-loaf = loaf
prop-drumstick = drumstick
prop-bottle_neck = broken bottle
prop-stool_leg = wooden leg
prop-knife = knife
prop-cleaver = cleaver
prop-cudgel = cudgel
prop-pistol = pistol

name-dwarf = Borri Keghelm
name-orc = Big Grusha
name-rogue = Quick Nessa
name-sailor = Salty Joss
name-barkeep = Old Tobb
name-monk = Brother Odo
name-smith = Hilda Anvil
name-goblin = Snik
name-warrior = Sergeant Brack
name-archer = Wren Longshot
name-wizard = Master Quill
name-priest = Mother Agathe
stranger-dwarf = A dwarf
stranger-orc = An orc
stranger-rogue = A cutpurse
stranger-sailor = A sailor
stranger-barkeep = A brewer
stranger-monk = A friar
stranger-smith = A smith
stranger-goblin = A goblin
stranger-warrior = A sellsword
stranger-archer = A poacher
stranger-wizard = A hedge wizard
stranger-priest = A pilgrim

## Controls

control-walk = Walk
control-jab = Jab
control-hook = Hook (hold: charge)
control-uppercut = Uppercut
control-thrust = Thrust
control-swing = Swing (hold: charge)
control-chop = Chop
control-fire = Fire
control-kick = Kick
control-shove = Shove
control-block = Block, parry
control-dodge = Dodge
control-take = Take
control-throw = Throw
control-pause = Pause
# In the campaign
task-Bout = Knock your rival out
won-bout = Out for the count!
won-bout-note = No hard feelings. A few soft ones, round the eye.
hint-belt = Swig: { $prop } ({ $count } on your belt)
prop-abbey_ale = abbey ale
prop-bramble_wine = bramble wine
prop-fire_brandy = fire brandy
prop-bog_cider = bog cider
bill-abbey_ale = Abbey ale
bill-bramble_wine = Bramble wine
bill-fire_brandy = Fire brandy
bill-bog_cider = Bog cider
name-collector = Mr Marrow
stranger-collector = A junior clerk
