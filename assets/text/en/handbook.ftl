# In an article, an empty line ends a paragraph, _these words_ are bold, and <Jab> is the control
# that is bound to that button. handbook.ron says where the numbers come from.

handbook-decimal-mark = .
handbook-next-chapter = Chapter
handbook-next-article = Article
handbook-read-on = Read on
handbook-close = Close

## The tavern

handbook-tavern = The tavern
handbook-tavern-debt = The debt
handbook-tavern-debt-text =
    Mr Marrow collects on five nights: { $story-nights-first-due } coins, then { $story-nights-second-due },
    { $story-nights-third-due }, { $story-nights-fourth-due } and { $story-nights-fifth-due }. You start with
    { $story-purse }.

    Falling short does not end the game. What you cannot pay is added to tomorrow's sum, with
    _{ $story-interest }% interest_. What is left over stays in your purse.

    The last night closes with a _showdown_. How it all ends depends on whether you have paid, and on
    whether you win that fight.
handbook-tavern-jobs = Jobs
handbook-tavern-jobs-text =
    Each night has four jobs, and the _slate_ lists them. Any of them can be tried until it is won, but
    none lasts past closing time.

    ✸ _Old Tobb_, at the bar, has the brawl. Whatever is broken comes off the takings.

    ⚔ The _notice board_ has a battle on the road, for loot and a crystal.

    ⚑ The _map table_ has a skirmish in the hills, for a supplier. Your companions fight it.

    ☠ The _cellar door_ leads to a few rooms of duels, which you fight alone. Weapons that you bring up
    are hung in the taproom, for the next brawl.

    After a defeat, _try again_ as if nothing had happened, or _give up_ and keep the bruises and the bill.
handbook-tavern-closing = Closing time
handbook-tavern-closing-text =
    The bar takes { $story-takings-base } coins a night, and { $story-takings-for_each_supplier } more
    for each supplier. Three things come off that.

    _Breakages_, in full, even if they come to more than the takings.

    _Stains._ Every { $story-takings-stains_to_a_coin } of them cost a coin, up to
    { $story-takings-most_lost_to_stains }.

    _Bruised faces_ among your own people, at { $story-takings-lost_for_each_bruised_face } each.

    The slate shows the whole sum before you agree to it.
handbook-tavern-company = Companions
handbook-tavern-company-text =
    Four regulars will fight for you, and each _wants something_ first. Talk to them to find out what.

    They are your party on the road and your squad in the hills, and some jobs need several of them.
    They also pitch in when a gang comes through the door.

    Before a battle, everyone is brought up to its level and gear, so a latecomer is never behind.
handbook-tavern-suppliers = Suppliers
handbook-tavern-suppliers-text =
    Each supplier that you win in the hills raises the takings. He sends { $story-delivery } bottles at
    once, and as many at every dawn. Old Tobb sells more.

    Those drinks are _items in all four kinds of fight_. In a brawl they hang on your belt: drink with
    an empty hand, and you take one.
handbook-tavern-marks = Bruises and stains
handbook-tavern-marks-text =
    Marks stay: on faces from one fight to the next, and on the floor from night to night. They never
    weaken anyone, but they put customers off.

    _Sleep_ turns a bruise yellow, and takes a swelling down by the second morning.

    _Snik_ mops the floor for { $story-services-Mop } coins, and _Brother Odo_ heals everyone for
    { $story-services-Healer }.
handbook-tavern-saves = Saving
handbook-tavern-saves-text =
    The game _saves itself_ before and after each fight, at dawn, and when you leave. <QuickSave> makes
    a quick save and <QuickLoad> loads it. The pause menu saves under a name. If you play on from an
    older save, the later autosaves are kept.

    A turn-based fight can be saved at any moment. A save made in a brawl goes back to just before it.

## The brawl

handbook-brawl = The brawl
handbook-brawl-goals = How to win
handbook-brawl-goals-text =
    A brawl is you, your fists and the furniture, against whoever objects. Walk with <Forward>, and
    aim with your eyes. It ends when its goal is decided, or when you walk out of the door.

    _Last one standing._ Everyone else must be out cold, in hiding or gone. You lose if you are
    knocked out.

    _Bouncer._ One patron in { $rules-goals-troublemaker_in } is a marked troublemaker, and each adds
    { $rules-goals-fee } to your fee. Put them all out. If the bill passes the fee, you are sacked.

    _Waves._ Gangs come through the door: { $rules-goals-first_wave } strong at first, and one more
    each time. Between them you have { $rules-goals-breather } s to eat and arm yourself.

    _Sandbox._ There is no end. Newcomers replace the fallen, and you always get up again.
handbook-brawl-blows = Your blows
handbook-brawl-blows-text =
    A blow's force is the weight behind it times the speed at which it lands. Step in as you strike.
    Anything slower than { $rules-blows-harms_from } m/s is only a touch.

    <Jab> _Jab._ Quick and light. Any guard stops it.

    <Hook> _Hook._ Slower and heavier. Hold it for { $player-charge-0 } s to _charge_ it to
    ×{ $player-charge-1 }, and it goes through any guard. A blow that you take spoils the charge.

    <Uppercut> _Uppercut._ The slowest punch, and the heaviest without a charge.

    <Kick> _Kick._ No guard stops it. It reaches the fallen, and those under tables.

    <Shove> _Shove._ It staggers a man and makes room.
handbook-brawl-defence = Block, parry, dodge
handbook-brawl-defence-text =
    An _arc_ round the crosshair is a blow on its way. It points at the attacker, up being ahead, and
    closes in as the blow does. No more than { $tactics-attackers_at_once } will strike at you at once.

    Hold <Block> to _block_: only { $rules-defence-blocked_share-percent }% of a blow from the front
    gets through. An arc _with teeth_ cannot be blocked: a kick, a shove, a blade, furniture or a shot.

    Raise your guard in the last { $rules-defence-parry_window } s before a blow lands, and you _parry_
    it, teeth and all: you take nothing, and he staggers. Only a shot cannot be parried. The guard
    must first have been down for { $rules-defence-parry_rest } s, so drumming on it never parries.

    <Dodge> _dodges_ the way that you are walking, or else back. Nothing touches you for
    { $player-dodge-untouchable } s, and you can dodge once in { $player-dodge-rest } s.
handbook-brawl-cunning = Mix it up
handbook-brawl-cunning-text =
    Patrons _learn_. Each remembers the last few strikes that he saw you throw. Repeat one, or a pair,
    and he blocks or jumps back, and hits straight back. A boxer needs to see it only
    { $tactics-styles-Boxer-lessons } times.

    Your arm _tires_ of it too. Each repeat comes back { $player-repeat_penalty-0-percent }% more
    slowly, up to { $player-repeat_penalty-1-percent }%.

    _Strike first._ Hit a man while he winds up, and his blow never comes. He will be ready for your
    next, though, so make that one a kick.

    Blows _daze_ as well as hurt. At { $rules-harm-stagger_daze } points of daze he staggers, and at
    { $rules-harm-fall_daze } he falls. He shakes off { $rules-harm-recovery } a second, so follow
    up quickly. A parry is worth { $tactics-parry_daze }, and a shove { $tactics-shove_daze }.
handbook-brawl-health = Your health
handbook-brawl-health-text =
    You have { $player-health } health, and at none you are knocked out. No blow counts for more than
    { $player-worst_blow }, before the difficulty has its say.

    _Food_ heals: take it with <Grab> and eat it with <Use>. A blow spoils the meal, so back off
    first. Each patron that you put out also gives you { $player-second_wind } back.

    On _easy_ you take { $tactics-difficulties-Easy-harm-percent }% of the harm, and they strike less
    often. On _hard_ you take { $tactics-difficulties-Hard-harm-percent }%, and they hardly pause.
handbook-brawl-bodies = Where to hit
handbook-brawl-bodies-text =
    Every part of a patron has its own health: the head { $rules-harm-head-health }, the chest
    { $rules-harm-chest-health }, the belly { $rules-harm-belly-health }, each length of a limb
    { $rules-harm-limb-health }, and a hand or foot { $rules-harm-extremity-health }. The head and
    chest count most towards putting him out. Under { $rules-harm-battered_below-percent }% a part is
    _battered_, and at none it is _ruined_.

    With a _battered head_ he reels, and only { $tactics-reeling_aim-percent }% of his blows go true.

    A _ruined arm_ drops what it held, and strikes no more. On one _ruined leg_ he limps, and on two
    he crawls.

    With a _ruined head or chest_, or no health overall, he is out: cold if the blow was blunt, and
    otherwise dead.

    A limb or head that is ruined by a blade, a shot, or a blow of force
    { $rules-harm-tearing_force } or more, comes off.
handbook-brawl-arms = Anything is a weapon
handbook-brawl-arms-text =
    <Grab> takes whatever is under the crosshair within { $player-grab_reach } m, even a mug from a
    hand. <Grab> again _throws_ it. A kick sends loose things flying too.

    With something in hand, <Jab> thrusts, <Hook> swings and charges, and <Uppercut> chops. Heavy
    things hit hard and slowly.

    A _blade_ cuts only at { $rules-blows-cuts_from } m/s or more. Slash again and again, and your arm
    gets too slow. A broken bottle leaves a neck that cuts, and broken furniture leaves a club.

    The _pistol_ fires with <Jab> and reloads, slowly, with <Use>. Even pointing it frightens people.

    No patron takes up a blade or the pistol until he is under
    { $tactics-murderous_below-percent }% of his health.
handbook-brawl-things = Things
handbook-brawl-things-text = The price is what goes on the bill if it breaks.
handbook-brawl-drink = Drink
handbook-brawl-drink-text =
    Take a bottle or a mug with <Grab>, and drink with <Use>. A draught of ale fills
    { $rules-drink-ale-percent }% of your gauge, wine { $rules-drink-wine-percent }%, and spirits
    { $rules-drink-spirits-percent }%. It wears off by { $rules-drink-sobering-percent }% a second.

    With an empty hand, <Use> takes a supplier's drink from your _belt_, if you have one. Those heal.

    The fuller the gauge is, the _harder you hit_, up to ×{ $rules-drink-at_the_brink-strength }, and the
    _less you feel_, down to ×{ $rules-drink-at_the_brink-pain }. But the room sways, and your throws
    and shots stray.

    Fill it, and you _black out_ for { $player-blackout } s, to wake at
    { $rules-drink-wakes_at-percent }%.

    It works on patrons too. They anger sooner, fear less, miss more, and at last pass out. From
    { $rules-drink-drunk_from-percent }%, a jostle is reason enough for a fight.
handbook-brawl-provisions = Food and drink
handbook-brawl-provisions-text = All of it can also be swung and thrown.
handbook-brawl-moods = Tempers
handbook-brawl-moods-text =
    Patrons know only what they see, within { $tactics-senses-sight } m, and hear, within
    { $tactics-senses-hearing } m. A sign over the head shows each change of mood.

    _Attacking_, a red burst. He was hit, shoved or robbed of a drink, saw a friend attacked, or is
    brave and saw a killing. His enemy is whoever did it, so a stray blow starts a quarrel that need
    not be yours.

    _Fleeing_, a drop of sweat. The timid run from any fight, and all but the brave from a death or a
    shot. A fighter runs when he is badly hurt, his friends are down, or a gun is pointed at him. He
    makes for the door or hides, and turns on you if he is cornered.

    _Calm_, a green tick. His enemy is out, or has been lost for { $tactics-senses-memory } s, and his
    anger has cooled. One who hides comes out after { $tactics-senses-quiet } s of quiet.
handbook-brawl-patrons = The regulars
handbook-brawl-patrons-text =
    A _boxer_ punches, and learns fast. A _brawler_ butts, kicks and stamps. A _grabber_ fetches a
    weapon, and a _thrower_ something to throw. Strength multiplies the blows given, and toughness
    divides those taken.
handbook-brawl-bill = The bill
handbook-brawl-bill-text =
    Everything that breaks goes on the bill, whoever broke it.

    A bouncer also pays for each bystander who is badly hurt, or whom he hits first, at
    { $rules-prices-bystander } coins. The surgeon charges { $rules-prices-limb } for a limb, and a
    funeral costs { $rules-prices-funeral }.

    Fists are cheapest. A bouncer who remembers that goes home with his fee.

## The battle

handbook-battle = The battle
handbook-battle-turns = How to win
handbook-battle-turns-text =
    Your party and the enemy take turns, a whole side at a time. Beat them all and the road is yours.
    If _the landlord falls_, the battle is lost, whoever else still stands.

    The knack is this: hit an enemy where it is _weak_, and it goes down, and you act again. Get them
    _all down_, and the whole party piles in.

    You begin each battle with full health ♥ and charge ◆, and move first with a chance of
    { $rules-party_first_chance }%. The order of turns is at the top right.

    The tag over a target gives the damage and the chance to hit, before you commit to anything.

    <Rush> makes plain attacks until you stop it. <Speed> changes the speed, <Skip> skips to your
    next choice, and <Log> shows the log.
handbook-battle-actions = A turn
handbook-battle-actions-text =
    _Attack._ A blow with the weapon. It costs nothing, but may go wide. A critical one does
    ×{ $rules-critical_factor } and knocks down.

    _Skill._ It costs charge ◆ or health ♥, but never your last point of health. It cannot go wide,
    though the target may evade it.

    _Guard._ Your defence is ×{ $rules-guard_factor } until your next turn.

    _Item._ Anyone can use one.

    _Crystal._ The landlord's skills are those of the crystal in his hand. Swapping it is free, once
    a turn, and again in an extra turn.

    _Escape._ The landlord may try, with the party's mean Agility as the chance. You keep the rewards
    for the slain. Failing costs the turn, and there is no running from a boss.
handbook-battle-weaknesses = Weaknesses
handbook-battle-weaknesses-text =
    Every blow has an element. Weapons are physical.

    A fighter takes ×{ $rules-weak_factor } from an element that he is _weak_ to, and only
    ×{ $rules-resistant_factor } from one that he _resists_.

    You learn an enemy's affinities only by _trying_. A “?” on the tag means that you have not tried
    this element on it. What you find holds for all of its kind, and the bestiary keeps it even
    through a defeat.

    <Analyse> shows what you know. <Assist> picks a skill for a known weakness, for you to confirm.

    The party has weaknesses too, and the enemy finds them in the same way.
handbook-battle-knockdowns = Knockdowns
handbook-battle-knockdowns-text =
    A hit on a weakness, or a critical hit, _knocks down_. The fallen cannot evade, and spends his
    next turn getting up. The attacker gets _one more turn_, even if the hit kills.

    One who is already down gives no extra turn, so move on to the next. Your party and bosses are
    _steady_: once up, they cannot be floored again until they have acted.

    When you earn an extra turn and every enemy is down, the _team attack_ is on offer. It strikes
    each enemy with the power of all the living party's weapons, ignores affinities and cannot miss. It also
    makes the battle's money and experience ×{ $rules-team_attack_bonus }.

    It spends the extra turn. Decline, and you keep that.
handbook-battle-fervour = Fervour
handbook-battle-fervour-text =
    The gauge under each health bar starts at { $rules-gauge_start }. Attacks, damaging skills and
    rousing items raise it by { $rules-gauge_step }. Guarding, other skills and calming items lower
    it as much.

    _Hot blood_ hits harder and guards worse. _Cold blood_ is the other way about.

    Each fighter likes one stretch of the gauge, which is lit. While the dot is on it, his _perk_ ★
    works: health or charge each turn, or a raised stat.

    Some skills give fervour to an ally, or take it, for nothing.
handbook-battle-sums = The sums
handbook-battle-sums-text =
    _A weapon deals_ √({ $rules-weapon_share } × its power × Strength).

    _A skill or item deals_ √(its power × Magic), or Strength if it is physical.

    _The target takes_ that, times the affinity, divided by √(Endurance + armour), and at least 1.
    Effects, fervour and guarding multiply attack and defence.

    _Healing_ is its power × √({ $rules-healing_share } × Magic).

    _The chance of a critical_ is { $rules-least_critical }% + Luck ÷ { $rules-luck_per_critical }.

    _The chance to evade_ is Agility ÷ { $rules-agility_per_evasion }. Nobody evades while down,
    asleep, shocked or frozen. Heavy armour takes its weight off Agility.
handbook-battle-ailments = Boosts and ailments
handbook-battle-ailments-text =
    An effect lasts { $rules-effect_turns } of its bearer's turns, and applying it again restarts the
    count. A harmful one is dodged with a chance of { $rules-effect_dodge_chance }%. A _boost_ ▲
    multiplies by { $rules-effect_factor }, and a _curse_ ▼ divides by it.

    Of the _ailments_ below, a fighter holds only the newest.

    _Sleep._ He loses his turns, takes ×{ $rules-asleep_factor }, and regains
    { $rules-sleep_percent }% of health and charge in each.

    _Fear._ He loses each turn with a chance of { $rules-fear_chance }%.

    _Confusion._ He cannot use skills.

    _Burn._ He loses { $rules-burn_percent }% of full health as each turn starts. It can kill.

    _Shock._ He loses his turns, and every weapon hit on him is critical.

    _Freeze._ He loses his turns, and takes ×{ $rules-frozen_factor }.
handbook-battle-rewards = Bosses and spoils
handbook-battle-rewards-text =
    A _boss_ enters a new phase as his health falls. He sheds his harmful effects, and takes new
    skills and new affinities, which you must find again.

    Everyone gets the _experience_, even those who stayed behind. Leaving a level takes
    { $rules-experience_per_level } × that level.

    Each slain enemy leaves coins, and drops his _loot_ with a chance of { $rules-loot_chance }%.

    A _defeat_ gives nothing, and uses up no items.
handbook-battle-effects = Effects
handbook-battle-effects-text = ▲ helps its bearer. ▼ harms him, and can be dodged or cured.
handbook-battle-members = The party
handbook-battle-members-text = Beside each skill is the level at which it is learnt.
handbook-battle-crystals = Crystals
handbook-battle-crystals-text = Beside each skill is the level from which the landlord can use it.
handbook-battle-skills = Skills
handbook-battle-skills-text = On the right is the cost, in charge ◆ or health ♥.
handbook-battle-items = Items
handbook-battle-items-text = On the right is what using one does to your fervour.
handbook-battle-gear = Weapons and armour
handbook-battle-gear-text = Not everything suits everyone. The party screen offers what does.
handbook-battle-enemies = Enemies
handbook-battle-enemies-text = Their weaknesses are not written here. Those you find with a stick.

## The skirmish

handbook-skirmish = The skirmish
handbook-skirmish-victory = How to win
handbook-skirmish-victory-text =
    Two squads fight over a flag. As each round ends, a squad gains a _flag point_ if it has a unit
    on the flag or next to it, and the enemy has none there.

    Points are kept, and the first squad to reach _{ $rules-points_to_win }_ wins. One unit is enough
    to deny the enemy his point.

    You also win by _beating every enemy_. If both squads fall together, or round
    { $rules-last_round } ends, it is a draw.
handbook-skirmish-turns = A turn
handbook-skirmish-turns-text =
    Each unit rolls _initiative_ once, and both squads act in that order, highest first. It is shown
    along the top.

    A unit has a few _actions_ ◆ each turn. One buys its _movement_, in steps that last the turn: it
    may step out, shoot and step back. The living block the way.

    Point at a hex and click, or press <Confirm>, to walk there. Do the same on an enemy to walk up
    and attack; <NextTarget> goes through them. <NextAbility> takes up an ability to be aimed, and
    <Cancel> puts it down.

    <Undo> _undoes_ whatever rolled no dice in this turn. <EndTurn> _ends_ the turn.

    A lasting effect ends when the order has come round to its giver so many times. Using the ability
    again restarts the count, and adds nothing.
handbook-skirmish-hitting = The chance to hit
handbook-skirmish-hitting-text =
    It is your _accuracy_, plus the attack's own, less the target's _evasion_. The ground under each
    of you, cover and effects are added in. It is never under { $rules-least_chance }%. The sheet on
    the right itemises it before you commit.

    _Cover_ counts only against shots across it, and only the strongest on the line. None forbids a
    shot.

    A _shot_ cannot be aimed next to the shooter. So walk up to their archers, and keep yours clear.

    Some shots can _stray_: { $rules-stray_chance }% for each unit next to the target, friend or foe.
    A stray shot rolls to hit whoever it goes at.
handbook-skirmish-terrain = The ground
handbook-skirmish-terrain-text = High ground is for hitting, and low ground for not being hit.
handbook-skirmish-areas = Areas
handbook-skirmish-areas-text =
    Some abilities cover several hexes. Here ♟ is the user, and ✕ the aim.

    A _circle_ lies round the aimed hex. A _ray_ runs along one of the six directions. A _cone_
    spreads towards the aim, and an _arc_ is its far edge.

    Areas pass through units and cover, and each unit in one is rolled for separately. Some hurt
    _allies_ too: their tags show ⚠.

    A _push_ drives the target away until something is in the way. A _rush_ needs a clear, straight
    line.
handbook-skirmish-marks = Reading the field
handbook-skirmish-marks-text =
    The West stands on _smooth rings_, and the East on _toothed_ ones.

    A _framed hex_ is one that you can walk to and still act. A _dot_ takes all your actions. The
    _gold border_ is the ground that holds the flag.

    A _tag_ over a unit is the chance that it is hit, and the harm. ☠ may kill. While you point at a
    hex, the tags show whom you could attack from there.

    <Danger> shows _enemy reach_: a stripe for each enemy that could attack there in its next turn.
    <Why> shows what the enemy was thinking.

    <TurnLeft> and <TurnRight> turn the field. <Speed> changes the speed, <Skip> skips to your next
    choice, and <Log> shows the log.
handbook-skirmish-classes = Classes
handbook-skirmish-classes-text = Movement is the steps that one action buys.
handbook-skirmish-abilities = Abilities
handbook-skirmish-abilities-text =
    Each ◆ is an action. A number after it is the charges for the whole skirmish, which never come back.

## Duels

handbook-duel = Duels
handbook-duel-colours = Three colours
handbook-duel-colours-text =
    You fight alone, against up to { $rules-most_enemies }. _Every attack lands_, and the stance that
    it meets decides how.

    An attack of the stance's own colour does _double_ harm. The other two do plain harm, but win the
    attacker a _bonus_, or put a _penalty_ on the defender. Each attack names its own bonus and
    penalty, which need not be of its colour.

    It is the same for their blows and _your stance_. Change it with <Left> and <Right>, for free,
    before you act. Each stance shows what you would take in it.
handbook-duel-statuses = Bonuses and penalties
handbook-duel-statuses-text =
    Each status doubles or halves the attacks of one colour.

    A status counts from the next attack on, and lasts for the rounds shown on it. Gained again, it
    keeps the longer time.

    A _breather_ clears all your penalties.
handbook-duel-eightfold = The eightfold blow
handbook-duel-eightfold-text =
    The factors multiply. A _bonus_ that doubles a colour, a _penalty_ that doubles it, and the
    _stance_ of that colour make _×8_.

    Enemies change stance in a _pattern_, and each one's card shows its earlier stances. So win the
    first two while you wait for the third. The line over your attacks ticks off what is still needed.

    Your kick, shove and sweep each prepare their own colour, whatever you hold.

    _Harm_ is the attack's base times the multiplier, rounded down. To that is added whatever the
    target resists or fears of that type of damage. A shield in hand takes off its value, in a Block.
handbook-duel-bars = Three bars
handbook-duel-bars-text =
    When _any_ bar is empty, its owner is out, and that goes for you. On the right is what harms each.

    Whoever harms an enemy gains { $rules-morale_percent }% of the harm as Morale, even past its
    normal value. You set out with { $hero-bars-health } Health, { $hero-bars-stamina } Stamina and
    { $hero-bars-morale } Morale.
handbook-duel-round = A round
handbook-duel-round-text =
    You take one action, and then each enemy does. Changing your _stance_ and _sheathing_ are free.
    Every fight begins in a Block. <NextTarget> picks the target.

    _Attack._ Each row shows its multiplier, its harm and the status that it wins. ☠ ends the target.

    _Super strike._ A much larger base and a special effect, but no bonus or penalty.

    _Breather._ It clears your penalties, and restores { $rules-breather_stamina } Stamina.

    _Change weapon._ Draw any weapons and shield that you wear.

    _Item._ It restores bars, gives bonuses, or is thrown to inflict penalties.

    <Speed> changes the speed, <Skip> skips to your next choice, and <Log> shows the log.
handbook-duel-ranks = Pawns and elites
handbook-duel-ranks-text =
    A _pawn_ has one attack and no bars. A multiplier of ×2 or more kills it, however light the blow.
    Anything less does it no harm, but still wins the bonus or penalty.

    A _regular_ has bars, and always shows its next move.

    An _elite_ also has super strikes. It may hide its move, or show a false one: then your stances
    show a range of harm. Some change their pattern when they are hurt or alone, and some mirror your
    own stance.
handbook-duel-hands = What you carry
handbook-duel-hands-text =
    Each weapon gives two attacks, and one in the _off hand_ adds another. These you always have. They
    crush, with the harm of your unarmed skill, which starts at { $hero-unarmed }.

    _Heavy_ weapons are worn on the back, _normal_ ones also at the hips, and _light_ ones also in the
    bracer and the boot. A two-handed weapon leaves no off hand.

    Whatever is not worn is in your pack, and out of reach during a fight.
handbook-duel-dungeon = The Rat Dungeon
handbook-duel-dungeon-text =
    You pass one room of each row of the map. Your bars, items and wounds _carry over_; statuses do
    not. Gear can be changed, and food eaten, at any time outside a fight.

    After a _fight_, in a _loot_ room and at a _trainer's_, you take one thing of
    { $rules-choices }. Who waits behind a door is known before you open it.

    An _event_ is a choice, with its price or odds shown. It never takes a bar's last point.

    A _short rest_ fills Stamina, and sets Morale back to normal, which may lower it. A _long rest_
    fills Health too. Little else does, so spend Health last.
handbook-duel-weapons = Weapons
handbook-duel-weapons-text = The rounds are how long an attack's bonus or penalty lasts, before training.
handbook-duel-armour = Shields and armour
handbook-duel-armour-text = A minus is harm that you are spared, and a plus is harm on top.
handbook-duel-supers = Super strikes
handbook-duel-supers-text =
    One must be learnt, set in a _tactic slot_, and matched by the gear in hand. Each slot fires
    { $rules-tactic_uses ->
        [one] once
       *[other] { $rules-tactic_uses } times
    } in a fight, and one strike may fill several. You can have up to { $rules-most_tactic_slots }.
handbook-duel-items = Items
handbook-duel-items-text = In a fight, using one takes your round.
handbook-duel-enemies = Enemies
handbook-duel-enemies-text = The remarks hint at their habits. For the rest, watch their stances.

## In the lists

handbook-fact-drink = { $count ->
        [one] { $count } draught
       *[other] { $count } draughts
    } of { $liquor ->
        [Wine] wine
        [Spirits] spirits
       *[Ale] ale
    }
handbook-fact-food = heals { $health }
handbook-fact-shots = { $count ->
        [one] { $count } shot
       *[other] { $count } shots
    }
handbook-fact-mass = { $mass } kg
handbook-fact-bite = force ×{ $factor }
handbook-fact-edge = cuts and stabs
handbook-fact-breaks = lasts { $count ->
        [one] { $count } blow
       *[other] { $count } blows
    }
handbook-fact-power = power { $power }
handbook-fact-up-to = up to { $points }
handbook-fact-weapon = Power { $power }, accuracy { $accuracy }%
handbook-fact-armour = Armour { $armour }, weight { $weight }
handbook-fact-boss = A boss of { $count ->
        [one] { $count } phase
       *[other] { $count } phases
    }
handbook-fact-experience = { $points } experience
handbook-fact-loot = may drop: { $item }
handbook-fact-initiative = Initiative
handbook-column-who = Who
handbook-column-style = Style
handbook-column-courage = Courage
handbook-column-strength = Strength
handbook-column-toughness = Toughness
handbook-row-attack = Attack
handbook-row-defence = Defence
handbook-column-meeting = Attack ↓  Stance →
handbook-style-Boxer = boxer
handbook-style-Brawler = brawler
handbook-style-Grabber = grabber
handbook-style-Thrower = thrower
handbook-courage-Timid = timid
handbook-courage-Steady = steady
handbook-courage-Brave = brave
handbook-temper-Rousing = rouses
handbook-temper-Neutral = no change
handbook-temper-Calming = calms
handbook-meeting-Bonus = bonus for you
handbook-meeting-Penalty = penalty on the foe
handbook-sway-DealsDouble = Bonus: deal ×2
handbook-sway-TakesHalf = Bonus: take ×½
handbook-sway-DealsHalf = Penalty: deal ×½
handbook-sway-TakesDouble = Penalty: take ×2
handbook-secondary = Secondary attacks
handbook-sketch-flag = The ground that holds the flag
handbook-sketch-circle = Circle
handbook-sketch-ray = Ray
handbook-sketch-cone = Cone
handbook-sketch-arc = Arc
handbook-prop-bottle = Bottle of ale
handbook-prop-wine = Bottle of wine
handbook-prop-spirits = Flask of spirits
handbook-prop-mug = Mug
handbook-prop-plate = Plate
handbook-prop-stool = Stool
handbook-prop-chair = Chair
handbook-prop-table = Table
handbook-prop-loaf = Loaf
handbook-prop-drumstick = Drumstick
handbook-prop-bottle_neck = Broken bottle
handbook-prop-stool_leg = Wooden leg
handbook-prop-knife = Knife
handbook-prop-cleaver = Cleaver
handbook-prop-cudgel = Cudgel
handbook-prop-pistol = Pistol
handbook-prop-abbey_ale = Abbey ale
handbook-prop-bramble_wine = Bramble wine
handbook-prop-fire_brandy = Fire brandy
handbook-prop-bog_cider = Bog cider
