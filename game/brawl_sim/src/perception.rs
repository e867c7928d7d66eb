//! Delivers what patrons see and hear to their mood state machines.

use black_eye_rules::brawl::{FearStimulus, Mood, Provocation, Segment};
use glam::Vec3;

use crate::action::PlayerMove;
use crate::agent_index::AgentIndex;
use crate::arena::world::heading_to_direction;
use crate::content::{MoveEffect, MoveKind, StoppedBy};
use crate::event::{EventKind, Fighter};
use crate::hit_detection::Weapon;
use crate::state::Brawl;

/// In m/s. Slower contact is not jostling.
const JOSTLE_SPEED: f32 = 1.8;
/// A gun threatens a patron within this distance in metres and this cosine of its aim direction.
const GUN_THREAT_RANGE_AND_COSINE: (f32, f32) = (5.0, 0.985);
/// Distances in metres within which a patron remembers the player's attacks, and can evade them.
const OBSERVATION_RANGE: f32 = 4.0;
const EVASION_RANGE: f32 = 1.7;

fn get_head_position(brawl: &Brawl, fighter: Fighter) -> Vec3 {
    fighter.patron_index().map_or(brawl.player.head_position(), |index| {
        brawl.patrons[index].body.segment_center(Segment::Head)
    })
}

fn are_allies(brawl: &Brawl, patron_index: usize, other: Fighter) -> bool {
    other.patron_index().is_some_and(|other| {
        brawl.patrons[other].role.faction == brawl.patrons[patron_index].role.faction
    })
}

pub(crate) fn broadcast_attack(brawl: &mut Brawl, attacker_id: Fighter, victim: Fighter) {
    let (position, attacker) =
        (get_head_position(brawl, victim), (attacker_id, brawl.fighter_position(attacker_id)));
    let attacker_head = get_head_position(brawl, attacker_id);
    for index in 0..brawl.patrons.len() {
        let is_involved = [attacker_id, victim].contains(&Fighter::Patron(index));
        // A witness takes no side between two allies.
        let supports_victim =
            are_allies(brawl, index, victim) && !are_allies(brawl, index, attacker_id);
        let (witness, world) = (&mut brawl.patrons[index], &mut brawl.world);
        if !is_involved && witness.can_see(position, world) {
            witness.frighten(FearStimulus::SawFight, world);
            if supports_victim && witness.can_see(attacker_head, world) {
                witness.provoke(Provocation::FriendAttacked, attacker, world);
            }
        }
        witness.perception.hear_noise(
            position,
            brawl.content.ai_config.perception.hearing_range,
            &witness.body,
        );
    }
}

/// Applies `stimulus` to the patrons who can see `victim`. `FriendDown` affects only allies.
pub(crate) fn broadcast_fear(brawl: &mut Brawl, victim: usize, stimulus: FearStimulus) {
    let position = brawl.patrons[victim].body.segment_center(Segment::Chest);
    for index in 0..brawl.patrons.len() {
        let is_affected = stimulus != FearStimulus::FriendDown
            || are_allies(brawl, index, Fighter::Patron(victim));
        if is_affected && brawl.patrons[index].can_see(position, &brawl.world) {
            brawl.patrons[index].frighten(stimulus, &mut brawl.world);
        }
    }
}

pub(crate) fn broadcast_killing(brawl: &mut Brawl, killer: Fighter) {
    let (head, provoker) =
        (get_head_position(brawl, killer), (killer, brawl.fighter_position(killer)));
    for index in 0..brawl.patrons.len() {
        if !are_allies(brawl, index, killer) && brawl.patrons[index].can_see(head, &brawl.world) {
            brawl.patrons[index].provoke(Provocation::Murder, provoker, &mut brawl.world);
        }
    }
}

/// A shot is heard at any distance.
pub(crate) fn broadcast_shots(brawl: &mut Brawl) {
    let Some(shot) = brawl.world.events.iter().find(|event| event.kind == EventKind::Fired) else {
        return;
    };
    let position = shot.position;
    for patron in &mut brawl.patrons {
        patron.perception.hear_noise(position, f32::MAX, &patron.body);
        patron.frighten(FearStimulus::HeardShot, &mut brawl.world);
    }
}

pub(crate) fn detect_gun_threats(brawl: &mut Brawl) {
    let eye = brawl.player.eye_transform();
    let player = brawl
        .player
        .held
        .as_ref()
        .filter(|item| item.is_loaded)
        .map(|_| (eye.translation, eye.rotation * Vec3::NEG_Z));
    let patrons = brawl
        .patrons
        .iter()
        .filter(|patron| patron.body.held.as_ref().is_some_and(|item| item.is_loaded));
    let guns: Vec<_> = patrons
        .map(|patron| {
            (patron.body.segment_center(Segment::Head), heading_to_direction(patron.body.heading()))
        })
        .chain(player)
        .collect();
    for (muzzle, aim) in guns {
        for patron in &mut brawl.patrons {
            let offset = (patron.body.position() - muzzle).with_y(0.0);
            let is_aimed_at = (0.5..GUN_THREAT_RANGE_AND_COSINE.0).contains(&offset.length())
                && offset.normalize().dot(aim.with_y(0.0).normalize_or_zero())
                    > GUN_THREAT_RANGE_AND_COSINE.1;
            if is_aimed_at && patron.enemy().is_some() && patron.can_see(muzzle, &brawl.world) {
                patron.react_to_gun(&mut brawl.world);
            }
        }
    }
}

/// Nearby patrons remember each attack that the player starts. Its target may anticipate it.
pub(crate) fn broadcast_player_attack(
    brawl: &mut Brawl,
    player_move: PlayerMove,
    move_kind: MoveKind,
) {
    let stopped_by = match brawl.content.player.moves[&move_kind].effect {
        MoveEffect::Strike { stopped_by, .. } => stopped_by,
        MoveEffect::Swing { .. } | MoveEffect::Thrust { .. } => brawl
            .player
            .held
            .as_ref()
            .map_or(StoppedBy::Nothing, |item| Weapon::from_swing(&item.kind, 0.0).stopped_by),
        MoveEffect::Shove { .. } => StoppedBy::Nothing,
        _ => return,
    };
    let (head, target) = (
        brawl.player.head_position(),
        brawl.find_targeted_patron(EVASION_RANGE).map(|patron| patron.body.fighter_id()),
    );
    for patron in &mut brawl.patrons {
        if patron.body.position().distance(brawl.player.position) < OBSERVATION_RANGE
            && patron.can_see(head, &brawl.world)
        {
            if target == Some(patron.body.fighter_id()) && patron.anticipates_attack(player_move) {
                patron.evade_attack(stopped_by, &mut brawl.world);
            }
            patron.combat.attack_memory.record_attack(player_move);
        }
    }
}

/// Provokes the calm patron nearest to `position`, from where the player took a drink.
pub(crate) fn handle_drink_theft(brawl: &mut Brawl, position: Vec3) {
    let distance =
        |index: usize| brawl.patrons[index].body.position().distance(position.with_y(0.0));
    let owner = (0..brawl.patrons.len())
        .filter(|&index| distance(index) < brawl.content.ai_config.drink_reach)
        .filter(|&index| {
            brawl.patrons[index].mood_state.mood() == Mood::Calm
                && brawl.patrons[index].can_see(position, &brawl.world)
        })
        .min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    if let Some(owner) = owner {
        brawl.patrons[owner].provoke(
            Provocation::RobbedOfDrink,
            (Fighter::Player, brawl.player.position),
            &mut brawl.world,
        );
    }
}

/// The player can jostle patrons at any time, and other patrons can during a fight. Allies do not
/// provoke.
pub(crate) fn detect_jostling(brawl: &mut Brawl, agents: &AgentIndex) {
    for index in 0..brawl.patrons.len() {
        if brawl.patrons[index].mood_state.mood() != Mood::Calm {
            continue;
        }
        for (other, offset) in agents.iter_touching(Fighter::Patron(index)) {
            let is_jostling = match other.fighter {
                Fighter::Player => {
                    brawl.player.velocity.dot(-offset.normalize_or_zero()) > JOSTLE_SPEED
                }
                Fighter::Patron(other_index) => {
                    brawl.patrons[other_index].is_jostling()
                        && !are_allies(brawl, index, other.fighter)
                }
            };
            if is_jostling {
                brawl.patrons[index].provoke(
                    Provocation::Jostled,
                    (other.fighter, other.feet),
                    &mut brawl.world,
                );
            }
        }
    }
}
