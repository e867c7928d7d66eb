# _These words_ are bold, and <Jab> is the control that is bound to that button.

lesson-skip = Skip the lessons

## The brawl

lesson-Brawl-walk = Feet first, boss. _Walk_ with <Forward>, and have a _look_ round.
lesson-Brawl-jab = Get close enough to smell the beer, and _jab_ with <Jab>.
lesson-Brawl-heavy = That was a tickle. _Hold_ <Hook> to wind up, then let fly.
lesson-Brawl-guard = An arc means a fist is coming. _Block_ with <Block>. At the last moment, it _parries_.
lesson-Brawl-kick = Same blow twice, and they learn. _Kick_ with <Kick>: no guard stops a boot.
lesson-Brawl-throw = Look at a mug or a stool. <Grab> _takes_ it, and <Grab> again _throws_ it. I'll put it on the slate.
lesson-Brawl-drink = Take a bottle with <Grab> and _drink_ with <Use>. You'll hit harder. Food heals the same way.
lesson-Brawl-dodge = An arc with teeth goes through a block. Be elsewhere: _dodge_ with <Dodge>.

## The battle

lesson-Battle-team_attack = All down! No time for manners: choose _Team attack_. It can't miss, and it pays better.
lesson-Battle-attack = Out here they wait their turn. Pick _Attack_ with <Confirm>, then whom. The tag says how hard, and how likely.
lesson-Battle-weakness = Everything has a sore spot. Try _Skills_ of different elements: hit a _weakness_, and he drops, and you go again.
lesson-Battle-analyse = I keep a list of who can't stand what. <Analyse> _shows_ it, and <Assist> picks the skill for you.
lesson-Battle-mend = Someone's looking peaky. _Heal_ with a ✚ skill or item. If you yourself go down, boss, it's all over.
lesson-Battle-crystal = Your skills live in that stone. Choose _Crystal_ for another set. It doesn't cost the turn.
lesson-Battle-guard = Nothing useful to do? _Guard_. It softens the blows, and cools the _fervour_ under your bar.

## The skirmish

lesson-Skirmish-move = The one with the arrow is up. Point at a _framed hex_ and _walk_ there: a click, or <Confirm>. Make for the flag.
lesson-Skirmish-end_turn = Each ◆ is an action. Done? <EndTurn> _ends the turn_. Thought better of it? <Undo> takes it back.
lesson-Skirmish-reach = Look before you step. <Danger> stripes the ground that _they can reach_.
lesson-Skirmish-attack = Point at an enemy, or press <NextTarget>, and _attack_. Your fighter walks up by himself. The tag gives the odds.
lesson-Skirmish-ability = They all have tricks. Take up an _ability_ from the row below, or with <NextAbility>, and aim it. ⚠ is one of ours.
lesson-Skirmish-flag = Step inside the _gold border_. End a round there with none of them in it, and it's a point. Points win.
lesson-Skirmish-high_ground = It's easier to spit downhill. Get on _high ground_, and attack from there.

## Duels

lesson-Duel-bonus = Nobody misses down here: his _stance_ decides what a blow does. Pick an attack whose row says _“you: …”_, and win a _bonus_.
lesson-Duel-penalty = Now spoil his day. Pick an attack whose row says _“foe: …”_, and hang a _penalty_ on him.
lesson-Duel-match = Now hit him in the _same shape_ as his stance: ▲ on ▲, ● on ●, ◆ on ◆. That's double, and doubles multiply.
lesson-Duel-stance = It works on you too. Change your _stance_ with <Left> <Right>, to the one that hurts least. It's free.
lesson-Duel-target = He's brought friends. <NextTarget> picks _another target_. Go for whoever stands in your colour.
lesson-Duel-pawn = Small fry have no bars. Hit a _pawn_ with _×2_ or more and it's done. Less, and it just laughs.
lesson-Duel-breather = You've picked up a penalty. A _Breather_ shakes them all off, and gets your wind back.
lesson-Duel-eightfold = Bonus, penalty and stance, all of one colour, make _×8_. His stances go round, so get ready. The line over your attacks keeps count.

## After a loss

advice-Brawl-sacked = The bill beat you, not the customers. Hit only the _marked_ ones, with your fists, and away from the tables.
advice-Brawl-blackout = You drank yourself onto the floor, and they did the rest. Stop before the gauge is _full_.
advice-Brawl-unguarded = You took { $BlowTaken } blows, and never once blocked. When an arc closes in, hold <Block>.
advice-Brawl-foreseen = They blocked { $Foreseen } of your blows: you're too easy to read. Mix them up, or _kick_ with <Kick>.
advice-Brawl-no_parry = { $Guard } blocks, and not one parry. Press <Block> _at the last moment_: you take nothing, and he reels.
advice-Brawl-hungry = You never ate a crumb. _Food heals_: back off, take some with <Grab>, and eat with <Use>.
advice-Brawl-mobbed = You fought well; there were just a lot of them. Keep a _wall at your back_, and let them quarrel among themselves.
advice-Battle-no_skills = { $Attack } plain attacks, and not one skill. _Skills_ find weaknesses, and a weakness is a free turn.
advice-Battle-resisted = { $Resisted } of your blows hit something that _resists_ them. <Analyse> shows what not to try again.
advice-Battle-no_weakness = You never hit a _weakness_. Try every element marked “?”, and swap your _crystal_ for more.
advice-Battle-unhealed = Nobody got so much as a bandage. _Heal_ early, and yourself first: when you fall, it's over.
advice-Battle-no_team_attack = You found their weak spots, but never piled in. Floor _each in turn_, not one twice, for the _team attack_.
advice-Battle-hero = You did most things right. But it ends when _you_ fall, so _guard_ when you're low, and let the others work.
advice-Skirmish-flag = They won on _flag points_. One of yours inside the gold border, as the round ends, is enough to deny them.
advice-Skirmish-friendly_fire = You hit your own side { $FriendlyFire } times. Mind the ⚠ on the tags before you let fly.
advice-Skirmish-long_shots = { $LongShot } of your attacks had worse than even odds. Step round the _cover_, or out of the _low ground_, first.
advice-Skirmish-no_abilities = You never used an _ability_. They're in the row at the bottom, and charges are no use to the dead.
advice-Skirmish-flat = Not one attack from _high ground_. Put your shooters up there, with a warrior in front.
advice-Skirmish-focus = The wounded hit as hard as the well. Gang up on _one at a time_, and keep out of their reach: <Danger>.
advice-Duel-rooted = You never changed stance, and { $DoubleTaken } blows hit you double. Try <Left> <Right> _every round_: it's free.
advice-Duel-doubled = { $DoubleTaken } blows matched your stance, and hit double. Before you act, take the stance with the _least harm_ on it.
advice-Duel-hoarded = You went down with your pockets full. _Items_ are for using, a round before you need them.
advice-Duel-no_eightfold = { $Attack } attacks, and not one _×8_. Long fights are lost fights: win a bonus and a penalty of one colour, then match it.
advice-Duel-bars = It's the _shortest bar_ that ends a fight. Watch all three, and take a _breather_ before you must.
