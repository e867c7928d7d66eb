//! The frozen layout of a battle's [checksum](crate::version_1).

use fnv::FnvHasher;

use crate::battle::{
    Affinities, Affinity, Bar, Battle, Bestiary, Effect, Effects, Element, Fighter, FighterId,
    FighterKind, Outcome, Perk, PerkBonus, PublicState, Side, Stat, Stats, Turn,
};
use crate::version_1::{Checksum, checksum_enums, checksum_structs};

checksum_structs! {
    Battle { state, bestiary, crystals, loot, rng, encounter, team_attack_used, new_self_effects }
    PublicState { fighters, round, turn, outcome, items, round_order, hero_attackers }
    Turn { who, extra, team_attack_offered, swapped_crystal }
    Fighter {
        id, kind, level, health, charge, gauge, perk, effects, down, steady, guarding, affinities,
        crystal, phase, stats
    }
    FighterId { side, index }
    Bar { current, max }
    Perk { from, bonus }
    Stats { health, charge, strength, magic, endurance, agility, luck, power, accuracy, armour }
    Bestiary { 0 }
}

checksum_enums! {
    Outcome { Won, Lost, Fled }
    Side { Party, Enemy }
    FighterKind { Member(id), Enemy(id) }
    PerkBonus { Health(amount), Charge(amount), Raise(stat, amount) }
    Stat { Strength, Magic, Endurance, Agility, Luck }
    Affinity { Weak, Normal, Resistant }
}

impl Checksum for Effects {
    fn write_fields(&self, hasher: &mut FnvHasher) {
        use Effect::*;
        let effects = [
            AttackUp,
            DefenceUp,
            AgilityUp,
            AttackDown,
            DefenceDown,
            EvasionDown,
            Sleep,
            Fear,
            Confusion,
            Burn,
            Shock,
            Freeze,
        ];
        effects.map(|effect| self.turns_left(effect)).write_fields(hasher);
    }
}

impl Checksum for Affinities {
    fn write_fields(&self, hasher: &mut FnvHasher) {
        use Element::*;
        let elements = [Physical, Fire, Ice, Lightning, Wind, Light, Dark];
        elements.map(|element| self[element]).write_fields(hasher);
    }
}
