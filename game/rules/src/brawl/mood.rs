//! Anger and fear, and the mood state machine that they drive. `FighterId` is the game's identifier
//! for a fighter.

use std::sync::Arc;

use serde::Deserialize;

use super::Drunkenness;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood<FighterId> {
    Calm,
    Attacking(FighterId),
    Fleeing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display, strum::VariantNames)]
pub enum Courage {
    Timid,
    Steady,
    Brave,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Temperament {
    pub courage: Courage,
    /// The anger level at which the character attacks.
    #[serde(rename = "patience")]
    pub anger_threshold: f32,
}

/// An event that raises anger towards its source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provocation {
    Hit,
    Shoved,
    RobbedOfDrink,
    FriendAttacked,
    Jostled,
    /// Witnessed a killing. Angers only brave characters.
    Murder,
    /// Scripted hostility towards a chosen target.
    Grudge,
    /// The escape route is blocked while fleeing.
    Cornered,
    StruckInHiding,
}

/// An event that raises fear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FearStimulus {
    SawFight,
    SawDeath,
    HeardShot,
    /// Took damage. Holds the remaining health fraction.
    Hurt(f32),
    /// A segment was ruined or severed.
    LostSegment,
    FriendDown,
    FacedGun,
}

/// What the character knows of current threats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreatState {
    EnemyActive,
    /// Hiding, with no fighting audible.
    HiddenInQuiet,
    Other,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoodRules {
    anger: AngerRules,
    fear: FearRules,
    timid: CourageRules,
    steady: CourageRules,
    brave: CourageRules,
    /// The fraction of its threshold that anger or fear must fall to for the character to calm
    /// down.
    #[serde(rename = "calms_at")]
    calm_fraction: f32,
    /// Anger and fear lost per second.
    #[serde(rename = "cooling")]
    decay_rate: f32,
    /// Duration of immunity to fear after a fleeing character turns to fight.
    #[serde(rename = "desperation")]
    desperation_seconds: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct AngerRules {
    hit: f32,
    shoved: f32,
    robbed_of_drink: f32,
    friend_attacked: f32,
    jostled_when_drunk: f32,
    #[serde(rename = "most")]
    max: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct FearRules {
    lost_segment: f32,
    friend_down: f32,
    faced_gun: f32,
    #[serde(rename = "most")]
    max: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct CourageRules {
    /// The fear level at which the character flees.
    #[serde(rename = "breaks_at")]
    flee_threshold: f32,
    /// The health fraction below which the character flees.
    low_health: f32,
}

#[derive(Clone, Debug)]
pub struct MoodStateMachine<FighterId> {
    rules: Arc<MoodRules>,
    temperament: Temperament,
    pub drunkenness: Drunkenness,
    mood: Mood<FighterId>,
    anger: f32,
    fear: f32,
    remaining_desperation_seconds: f32,
}

impl<FighterId: Copy> MoodStateMachine<FighterId> {
    pub fn new(rules: &Arc<MoodRules>, temperament: Temperament, drunkenness: Drunkenness) -> Self {
        Self {
            rules: Arc::clone(rules),
            temperament,
            drunkenness,
            mood: Mood::Calm,
            anger: 0.0,
            fear: 0.0,
            remaining_desperation_seconds: 0.0,
        }
    }

    pub fn mood(&self) -> Mood<FighterId> {
        self.mood
    }

    fn courage_rules(&self) -> CourageRules {
        match self.temperament.courage {
            Courage::Timid => self.rules.timid,
            Courage::Steady => self.rules.steady,
            Courage::Brave => self.rules.brave,
        }
    }

    pub fn provoke(&mut self, provocation: Provocation, provoker: FighterId) {
        use Provocation::{
            Cornered, FriendAttacked, Grudge, Hit, Jostled, Murder, RobbedOfDrink, Shoved,
            StruckInHiding,
        };

        let anger = &self.rules.anger;
        let increase = match provocation {
            Hit => anger.hit,
            Shoved => anger.shoved,
            RobbedOfDrink => anger.robbed_of_drink,
            FriendAttacked => anger.friend_attacked,
            Jostled if self.drunkenness.is_drunk() => anger.jostled_when_drunk,
            Murder if self.temperament.courage == Courage::Brave => anger.max,
            Jostled | Murder => return,
            Grudge | Cornered | StruckInHiding => anger.max,
        };
        self.anger = (self.anger + increase * self.drunkenness.anger_factor()).min(anger.max);
        match self.mood {
            Mood::Calm if self.anger >= self.temperament.anger_threshold => {}
            // Only a direct attack, a grudge or a killing makes an attacker switch targets.
            Mood::Attacking(_) if matches!(provocation, Hit | Shoved | Grudge | Murder) => {}
            Mood::Fleeing if matches!(provocation, Cornered | StruckInHiding) => {
                (self.fear, self.remaining_desperation_seconds) =
                    (0.0, self.rules.desperation_seconds);
            }
            _ => return,
        }
        self.mood = Mood::Attacking(provoker);
    }

    /// Returns to calm if attacking.
    pub fn stop_attacking(&mut self) {
        if let Mood::Attacking(_) = self.mood {
            (self.mood, self.anger) = (Mood::Calm, 0.0);
        }
    }

    pub fn frighten(&mut self, stimulus: FearStimulus) {
        if self.remaining_desperation_seconds > 0.0 {
            return;
        }
        let (courage, courage_rules, fear_factor) =
            (self.temperament.courage, self.courage_rules(), self.drunkenness.fear_factor());
        let is_bystander = !matches!(self.mood, Mood::Attacking(_));
        let panic_if = |condition| if condition { courage_rules.flee_threshold } else { 0.0 };
        let fear = &self.rules.fear;
        let increase = match stimulus {
            FearStimulus::SawFight => panic_if(is_bystander && courage == Courage::Timid),
            FearStimulus::SawDeath | FearStimulus::HeardShot => {
                panic_if(is_bystander && courage != Courage::Brave)
            }
            FearStimulus::Hurt(health) => panic_if(health < courage_rules.low_health * fear_factor),
            FearStimulus::LostSegment => fear.lost_segment * fear_factor,
            FearStimulus::FriendDown => fear.friend_down * fear_factor,
            FearStimulus::FacedGun => fear.faced_gun * fear_factor,
        };
        self.fear = (self.fear + increase).min(fear.max);
        if self.fear >= courage_rules.flee_threshold {
            self.mood = Mood::Fleeing;
        }
    }

    /// Advances by `seconds`. Anger does not decay while the enemy is active, nor fear until the
    /// character is hidden in quiet.
    pub fn update(&mut self, seconds: f32, threat_state: ThreatState) {
        self.drunkenness.sober_up(seconds);
        self.remaining_desperation_seconds -= seconds;
        let (level, threshold) = match (self.mood, threat_state) {
            (Mood::Attacking(_), ThreatState::EnemyActive) => return,
            (Mood::Fleeing, ThreatState::HiddenInQuiet) => {
                (self.fear, self.courage_rules().flee_threshold)
            }
            (Mood::Fleeing, _) => return,
            _ => (self.anger, self.temperament.anger_threshold),
        };
        if level <= threshold * self.rules.calm_fraction {
            self.mood = Mood::Calm;
        }
        let decay = |level: f32| (level - self.rules.decay_rate * seconds).max(0.0);
        (self.anger, self.fear) = (decay(self.anger), decay(self.fear));
    }
}

#[cfg(test)]
mod tests;
