//! Updates the objective: its participants, provocations, charges and result.

use black_eye_core::{TICK, TICK_RATE};
use black_eye_rules::Outcome;
use black_eye_rules::brawl::{Goal, Mood, NpcCounts, ObjectiveResult, Provocation};

use super::spawning;
use crate::action::Action;
use crate::agent_index::{AgentIndex, AgentSnapshot, Faction};
use crate::campaign_state;
use crate::event::{EventKind, Fighter};
use crate::patron::{Patron, SpawnPoint};
use crate::state::Brawl;

/// Distance in metres from the exit within which the player has left.
const EXIT_RADIUS: f32 = 0.7;
/// Steps between one troublemaker's attempts to start a fight.
const PROVOCATION_PERIOD: u32 = 7 * TICK_RATE;

/// Creates the patron at `index` of the roster.
pub(crate) fn spawn_patron(brawl: &mut Brawl, index: usize, spawn_point: SpawnPoint) -> Patron {
    let (character, copy_index) = &brawl.roster[index];
    let mut patron =
        Patron::new(&brawl.content, index, (character, *copy_index), spawn_point, &mut brawl.world);
    let has_gang = matches!(brawl.objective.goal(), Goal::Bouncer | Goal::Waves | Goal::Bout);
    if has_gang && brawl.is_opponent(&patron) {
        patron.role.faction = Faction::Gang;
    }
    campaign_state::apply_campaign_state(brawl, index, &mut patron);
    patron
}

pub(crate) fn update_objective(brawl: &mut Brawl, action: &Action, agents: &AgentIndex) {
    if brawl.outcome != Outcome::Unfinished {
        return;
    }
    let goal = brawl.objective.goal();
    if goal == Goal::Sandbox {
        brawl.player.revive_if_ready();
        for patron in &mut brawl.patrons {
            patron.fleeing.rejoin_fight(patron.mood_state.mood());
        }
    }
    if matches!(goal, Goal::Waves | Goal::Sandbox) {
        spawning::spawn_arrivals(brawl);
        spawning::restock_props(brawl);
    }
    provoke_opponents(brawl, agents);
    campaign_state::update_resident_targets(brawl, agents);
    if brawl.is_riot {
        update_riot(brawl, agents);
    }

    let counts = NpcCounts {
        standing_count: brawl.progress().standing_count,
        is_player_out: brawl.player.is_defeated(),
        damages: brawl.bill().total(),
    };
    // The player must walk out. Being knocked into the exit does not count.
    let has_left = action.walk.y > 0.0
        && brawl.objective.has_opponents()
        && brawl.player.position.distance(brawl.content.arena.exit.translation) < EXIT_RADIUS;
    let (outcome, kind) = match brawl.objective.update(TICK, counts) {
        Some(ObjectiveResult::WaveStarted) => (Outcome::Unfinished, EventKind::WaveBegan),
        Some(ObjectiveResult::Won) => (Outcome::Won, EventKind::Won),
        Some(ObjectiveResult::KnockedOut | ObjectiveResult::Sacked) => {
            (Outcome::Lost, EventKind::Lost)
        }
        None if has_left => (Outcome::Fled, EventKind::Fled),
        None => return,
    };
    brawl.outcome = outcome;
    brawl.player.emit_event(kind, &mut brawl.world);
}

fn update_riot(brawl: &mut Brawl, agents: &AgentIndex) {
    for patron in &mut brawl.patrons[..agents.patron_count()] {
        let provocation = match patron.mood_state.mood() {
            _ if !patron.body.is_in_fight() => continue,
            Mood::Attacking(_) => continue,
            Mood::Calm => Provocation::Grudge,
            Mood::Fleeing => Provocation::Cornered,
        };
        if let Some(victim) =
            agents.find_nearest(patron.body.fighter_id(), |other| other.is_in_fight)
        {
            patron.provoke(provocation, (victim.fighter, victim.feet), &mut brawl.world);
        }
    }
}

/// Waves and rivals attack the player. A troublemaker attacks the nearest patron, or else the
/// player.
fn provoke_opponents(brawl: &mut Brawl, agents: &AgentIndex) {
    let (goal, opponents) = (brawl.objective.goal(), brawl.objective.opponents());
    for index in opponents.start..opponents.end.min(agents.patron_count()) {
        let patron = &mut brawl.patrons[index];
        let is_idle = patron.mood_state.mood() == Mood::Calm && patron.is_standing();
        let victim = match goal {
            _ if brawl.objective.are_opponents_aggressive()
                && (is_idle || patron.has_lost_enemy()) =>
            {
                Some(agents.get(Fighter::Player))
            }
            Goal::Bouncer
                if is_idle
                    && brawl
                        .world
                        .is_periodic_step(PROVOCATION_PERIOD, (2 + index) * TICK_RATE as usize) =>
            {
                let is_valid_target = |other: &AgentSnapshot| {
                    other.is_in_fight && matches!(other.faction, Some(Faction::Crew(..)))
                };
                Some(
                    agents
                        .find_nearest(patron.body.fighter_id(), is_valid_target)
                        .unwrap_or(agents.get(Fighter::Player)),
                )
            }
            _ => None,
        };
        if let Some(victim) = victim {
            patron.provoke(Provocation::Grudge, (victim.fighter, victim.feet), &mut brawl.world);
        }
    }
}
