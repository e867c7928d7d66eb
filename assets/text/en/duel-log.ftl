## Pieces of sentences

duel-list = { $all }
duel-amount = { $what } { $by }
duel-numbered = { $name } { $number }
duel-nothing = nothing
duel-lasting = { $status } for { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
  }
duel-factor-match = same colour
duel-factors-none = { $multiplier }
duel-factors-one = { $factors }
duel-factors-many = { $multiplier }: { $factors }

## A duel

duel-log-round = Round { $round }
duel-log-stance = { $who } changes stance: { $stance }.
duel-log-drew = { $who } changes weapon: { $held }.
duel-log-sheathed = { $who } frees a hand. Still held: { $held }.
duel-log-feinted = { $who } feints: there was no { $attack } coming!
duel-log-attacked = { $who }: { $attack } ({ $colour }).
duel-log-struck = { $who } takes { $harm } { $damage } ({ $stance }; { $factors }).
duel-log-eightfold = EIGHTFOLD! { $who } takes { $harm } { $damage } ({ $stance }; { $factors }).
duel-log-unhurt = { $who } takes no harm ({ $stance }; { $factors }).
duel-log-pawn-hit = { $who } has no answer to that ({ $stance }; { $factors }).
duel-log-pawn-unhurt = { $who } shrugs it off: a pawn falls only to ×2 or more ({ $stance }; { $factors }).
duel-log-bonus = { $who } gains a bonus: { $status }.
duel-log-penalty = { $who } suffers a penalty: { $status }.
duel-log-status-ended = { $who }: { $status } wears off.
duel-log-breathed = { $who } takes a breather.
duel-log-item = { $who } uses: { $item }.
duel-log-restored = { $who }: { $amounts }.
duel-log-Dead = { $who } dies.
duel-log-Unconscious = { $who } is out cold.
duel-log-Fled = { $who } runs for it.
duel-log-Surrendered = { $who } surrenders.
duel-log-Won = The fight is won.
duel-log-Lost = The fight is lost.

## The dungeon

duel-log-descended = { $floor }. { $note }
duel-log-received = Gained: { $gift }.
duel-log-lost = It costs you: { $gift }.
duel-log-left = You leave it alone.
duel-log-run-Won = The Rat King is deposed. The cellar is yours, and so is the mopping.
duel-log-run-Lost = The rats drag you up the stairs and leave you with the empties.
duel-gift-longer = { $bar } bar +{ $by }
duel-gift-bonus-rounds = Your bonuses last { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
  } longer
duel-gift-penalty-rounds = The penalties you inflict last { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
  } longer
duel-gift-unarmed = Unarmed skill +{ $by }
duel-gift-tactic-slot = One more tactic slot
duel-gift-rest-Short = Full Stamina, and Morale back to normal
duel-gift-rest-Long = Full Health and Stamina, and Morale back to normal
duel-gamble = { $chance }%: { $gifts }; otherwise: { $otherwise }

## What things do

duel-fact-weapon = Harm { $harm }, { $damage }; { $kind }
duel-fact-two-handed = two-handed
duel-fact-attack = { $attack } ({ $colour }): bonus { $bonus }, penalty { $penalty }, { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
  }
duel-fact-off-hand = In the off hand, harm { $harm }. { $attack }
duel-fact-shield = In hand, it takes { $value } off every blow met in a Block
duel-fact-modifiers = Harm taken: { $all }
duel-fact-opening = As a fight begins: { $all }
duel-fact-gives = For you: { $all }
duel-fact-inflicts = For the enemy: { $all }
duel-fact-super = Super strike ({ $colour }): base harm ×{ $times }, { $damage }
duel-special-SecondEnemy = Also harms the next enemy in the line
duel-special-AllEnemies = Harms all enemies
duel-special-Strip = The enemy loses all its bonuses
duel-special-ShakeOff = You lose all your penalties
duel-need-Nothing = Works with anything in hand
duel-need-Weapon = Needs a { $damage } weapon
duel-need-Implement-Small = Needs an implement, such as a wand
duel-need-Implement-Large = Needs a large implement, such as a staff
duel-need-TwoHanded = Needs a two-handed weapon
duel-need-TwoWeapons = Needs a weapon in each hand
duel-need-Shield = Needs a shield in hand
duel-need-BareHands = Needs an empty main hand

## Refusals

duel-refusal-Over = It is all over.
duel-refusal-BadTarget = That cannot be aimed there.
duel-refusal-NoSuchAttack = Nothing in your hands can do that.
duel-refusal-NotInTactics = That super strike is in no tactic slot.
duel-refusal-Spent = That super strike is spent until the next fight.
duel-refusal-WrongGear = That super strike needs something else in hand.
duel-refusal-NoItem = You have none left.
duel-refusal-NoChange = That would change nothing.
duel-refusal-NothingDrawn = That draws nothing. Just sheathe: it is free.
duel-refusal-EmptySlot = There is nothing there.
duel-refusal-TwoHanded = A two-handed weapon leaves no off hand.
duel-refusal-OneWeapon = One weapon cannot be in both hands.
duel-refusal-NotForOffHand = That weapon is no use in the off hand.
duel-refusal-TooBig = It does not fit there.
duel-refusal-NotOwned = You do not have that.
duel-refusal-NotLearned = You have not learned that.
duel-refusal-NoTacticSlot = You have no such tactic slot.
duel-refusal-EnemyCount = That is too few enemies, or too many.
duel-refusal-InAFight = Not in the middle of a fight.
duel-refusal-NoFight = That is for a fight.
duel-refusal-NoDoor = No door leads there now.
duel-refusal-NotOffered = That is not on offer.
