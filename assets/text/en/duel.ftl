## A duel

blow-shield = shield −{ $value }
blow-harmless = no harm
blow-kills = kills ☠
gain-hero = you: { $status }
gain-enemy = foe: { $status }
sway-DealsDouble = its bearer's { $colour } attacks deal ×2
sway-DealsHalf = its bearer's { $colour } attacks deal ×½
sway-TakesDouble = its bearer takes ×2 from { $colour } attacks
sway-TakesHalf = its bearer takes ×½ from { $colour } attacks
recipe = { $colour } ×8 needs
recipe-bonus = { $what } on you
recipe-penalty = { $what } on the foe
recipe-stance = the foe in { $what }
threats = Coming at you in { $stance }:
no-threats = Nothing at all.
threat-hidden = hidden, up to −{ $harm }
threat-feint = if a feint, up to −{ $harm }
intent = Next:
intent-hidden = ? hidden
pawn-hint = A pawn: ×2 or more kills it, and less does nothing.
eightfold = EIGHTFOLD!
feint = A feint!
command-breather = Breather
command-breather-note = Clears all your penalties, and restores { $stamina } Stamina.
command-sheathe = Sheathe your weapon
command-sheathe-note = Your fists and feet are always there.
command-lower = Empty your off hand
command-lower-note = Taking it up again costs a round.
command-free = free
page-Weapons = Change weapon
page-Weapons-note = Drawing takes your round. Sheathing is free.
page-Items = Items
page-Items-note = Using one takes your round.
control-stance-left = ◂
control-stance-right = ▸ Stance

## Between duels

screen-doors = Which way?
screen-gear = Gear
offer-note = You can carry off one thing.
offer-leave = Move on
place-Hands = In hand
place-Shield = Shield
place-Armour = Armour
place-Tactic = Tactic { $number }
place-empty = empty
place-fits = { $slot ->
    [Back] Any weapon fits here.
    [Bracer] Only a light weapon fits here.
    [Boot] Only a light weapon fits here.
   *[other] Any weapon but a heavy one fits here.
}
arena-begin = Fight
arena-floor = Where
arena-floor-note = The deeper the floor, the stronger you are. A change sets your gear back to what is usual there.
arena-enemy = Enemy { $number }
arena-nobody = Nobody

## The end

run-Won = The cellar is yours
run-Lost = The rats keep the cellar
arena-Won = Won
arena-Won-note = Try it with something heavier, or someone.
arena-Lost = Lost
arena-Lost-note = The shortest bar ends a fight. Which was yours?
tally-felled = Enemies beaten
tally-taken = Harm taken
tally-blows = Your blows
tally-done = Harm done
tally-best = Best blow
tally-eightfolds = Eightfold blows
duel-single = A single duel

## A night's rooms, in the campaign

rooms-left = { $count ->
    [one] Last room tonight
   *[other] { $count } rooms left tonight
}
leg-done = Enough for one night
leg-done-note = Back up the stairs. { $count ->
    [one] One more room lies
   *[other] { $count } more rooms lie
} below.
