//! Creates a job's fight from the campaign's progress, and applies the result back to it.

use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use black_eye_battle::BattleSession;
use black_eye_brawl::{BrawlSession, InputSource};
use black_eye_brawl_sim::bot::Skill;
use black_eye_brawl_sim::setup::{CampaignContext, Setup};
use black_eye_common::face_wounds::add_face_wounds;
use black_eye_common::session::{FightKind, SerializedState, Session};
use black_eye_duel::DuelSession;
use black_eye_rules::brawl::Goal;
use black_eye_rules::campaign::{EncounterResult, Job, Task};
use black_eye_rules::store::Omissions;
use black_eye_rules::{Difficulty, Outcome, skirmish};
use black_eye_skirmish::SkirmishSession;
use black_eye_turn_based::EncounterParams;
use serde::{Deserialize, Serialize};

use super::content::{ResidentConfig, Role, get_fight_kind};
use super::progress::Progress;

/// The landlord's character key, and the model key in `PresentationAssets`.
const HERO: (&str, &str) = ("hero", "people/hero");

/// Encounter inputs that do not come from the campaign's progress.
#[derive(Clone, Copy, Default)]
pub(super) struct EncounterOptions {
    pub difficulty: Difficulty,
    pub bot: Option<Skill>,
    /// The landlord's drunkenness, from 0 to 1.
    pub drunkenness: f32,
}

enum FightSession {
    Brawl(Box<BrawlSession>),
    Battle(Box<BattleSession>),
    Skirmish(Box<SkirmishSession>),
    Duel(Box<DuelSession>),
}

pub(super) struct ActiveEncounter {
    pub job: Arc<Job>,
    fight: FightSession,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SerializedEncounter {
    job: String,
    kind: FightKind,
    fight: SerializedState,
}

impl ActiveEncounter {
    pub(super) fn start(
        progress: &mut Progress,
        job: Arc<Job>,
        options: EncounterOptions,
    ) -> Result<Self> {
        let (content, seed) = (progress.content.clone(), progress.next_seed());
        let difficulty = match options.difficulty {
            Difficulty::Hard if job.lowers_difficulty => Difficulty::Normal,
            _ if job.lowers_difficulty => Difficulty::Easy,
            chosen => chosen,
        };
        let encounter_params = EncounterParams {
            injuries: progress.injuries.clone(),
            difficulty,
            bot: options.bot.map(Skill::to_ai_level),
            seed,
        };
        let bottle_count = |key: &String| progress.campaign.drinks.get(key).copied().unwrap_or(0);
        let drinks = content.story.drinks.keys().map(|key| (key, bottle_count(key)));

        let fight = match &job.task {
            Task::Taproom { goal, crowd, patrons: patron_count, leaders } => {
                let campaign_context = CampaignContext {
                    drunkenness: options.drunkenness,
                    ..create_campaign_context(progress, &job, *goal, leaders)
                };
                let (goal, patron_count, crowd) = (*goal, *patron_count, crowd.clone());
                let campaign_context = Some(campaign_context);
                let setup = Setup {
                    goal,
                    patron_count,
                    crowd,
                    difficulty,
                    campaign_context,
                    is_riot: false,
                };
                let input_source = options.bot.map_or(InputSource::Player, InputSource::Bot);
                FightSession::Brawl(Box::new(BrawlSession::new(
                    content.brawl.clone(),
                    setup,
                    input_source,
                    seed,
                )))
            }
            Task::Road { encounter } => {
                let (database, mut party) = (&content.battle.database, progress.party.clone());
                let encounter = content.battle.find_encounter(Some(encounter))?;
                party.train_for(database, encounter);
                party.money = 0;
                for (key, count) in drinks {
                    if let Some(item) = database.find_item(key) {
                        party.set_item_count(item, count);
                    }
                }
                FightSession::Battle(Box::new(BattleSession::for_campaign(
                    content.battle.clone(),
                    party,
                    encounter,
                    encounter_params,
                )))
            }
            Task::Hills { rings, enemies } => {
                let squad = |keys: &[String]| {
                    keys.iter().map(|key| content.skirmish.find_class(key)).collect::<Result<_>>()
                };
                let squads = [squad(&progress.campaign.companions)?, squad(enemies)?];
                let setup = skirmish::Setup { rings: *rings, seed, mirror: true, squads };
                let drinks = progress.campaign.drinks.clone();
                FightSession::Skirmish(Box::new(SkirmishSession::for_campaign(
                    content.skirmish.clone(),
                    setup,
                    drinks,
                    encounter_params,
                )?))
            }
            Task::Cellar { rooms } => {
                let (database, mut run) = (&content.duel.database, progress.run.clone());
                run.reseed(seed);
                for (key, count) in drinks {
                    if let Some(item) = database.find_item(key) {
                        run.set_item_count(item, count);
                    }
                }
                FightSession::Duel(Box::new(DuelSession::for_campaign(
                    content.duel.clone(),
                    run,
                    *rooms,
                    encounter_params,
                )))
            }
        };
        Ok(Self { job, fight })
    }

    /// Returns `None` for a brawl, which cannot be serialized.
    pub(super) fn to_serialized(&self) -> Option<SerializedEncounter> {
        let (job, kind) = (self.job.key.clone(), get_fight_kind(&self.job.task));
        Some(SerializedEncounter { job, kind, fight: self.session().serialize_state()? })
    }

    /// Returns `None` if the content no longer has the job, or lacks something essential to its
    /// fight. The campaign is then as it was before the job was taken.
    pub(super) fn restore(
        progress: &Progress,
        SerializedEncounter { job: key, kind, fight }: &SerializedEncounter,
        bot: Option<Skill>,
        omissions: &mut Omissions,
    ) -> Result<Option<Self>> {
        let (content, bot) = (&progress.content, bot.map(Skill::to_ai_level));
        let job = progress.campaign.find_available_job(&content.story, key).ok().cloned();
        let Some(job) = job.filter(|job| get_fight_kind(&job.task) == *kind) else {
            omissions.add_missing_key("job", key);
            omissions.is_fight_omitted = true;
            return Ok(None);
        };
        let fight = match kind {
            FightKind::Brawl => bail!("the job `{key}` is a brawl, which is never saved"),
            FightKind::Battle => FightSession::Battle(Box::new(BattleSession::resume(
                content.battle.clone(),
                fight,
                bot,
                omissions,
            )?)),
            FightKind::Skirmish => FightSession::Skirmish(Box::new(SkirmishSession::resume(
                content.skirmish.clone(),
                fight,
                bot,
                omissions,
            )?)),
            FightKind::Duel => {
                let session = DuelSession::resume(content.duel.clone(), fight, bot, omissions)?;
                ensure!(session.is_in_dungeon(), "the job `{key}` is saved as a single duel");
                FightSession::Duel(Box::new(session))
            }
        };
        // The dungeon keeps its completed rooms, and restarts only the active duel.
        Ok((*kind == FightKind::Duel || !omissions.is_fight_omitted).then_some(Self { job, fight }))
    }

    pub(super) fn session(&self) -> &dyn Session {
        match &self.fight {
            FightSession::Brawl(session) => &**session,
            FightSession::Battle(session) => &**session,
            FightSession::Skirmish(session) => &**session,
            FightSession::Duel(session) => &**session,
        }
    }

    pub(super) fn session_mut(&mut self) -> &mut dyn Session {
        match &mut self.fight {
            FightSession::Brawl(session) => &mut **session,
            FightSession::Battle(session) => &mut **session,
            FightSession::Skirmish(session) => &mut **session,
            FightSession::Duel(session) => &mut **session,
        }
    }

    pub(super) fn is_won(&self) -> bool {
        self.session().outcome() == Outcome::Won
    }

    /// Writes injuries, party progress and items to `progress`. Returns the result for the campaign
    /// rules to apply.
    pub(super) fn apply_to_progress(self, progress: &mut Progress) -> EncounterResult {
        let (content, is_won) = (progress.content.clone(), self.is_won());
        let mut encounter_result = EncounterResult {
            is_won,
            remaining_drinks: progress.campaign.drinks.clone(),
            ..EncounterResult::default()
        };
        let mut count_drinks = |remaining: &dyn Fn(&str) -> Option<u32>| {
            encounter_result
                .remaining_drinks
                .iter_mut()
                .for_each(|(key, count)| *count = remaining(key).unwrap_or(*count))
        };
        match self.fight {
            FightSession::Brawl(session) => {
                let persistent_state = session.persistent_state();
                count_drinks(&|key| Some(persistent_state.belt.get(key).copied().unwrap_or(0)));
                encounter_result.breakages = session.bill_total();
                progress.stains = persistent_state.stains;
                progress.injuries.extend(persistent_state.injuries);
                if let Some(segmented_model) = content.presentation_assets.find_anatomy(HERO.1) {
                    let injuries = progress.injuries.entry(HERO.0.to_owned()).or_default();
                    add_face_wounds(injuries, segmented_model, &session.collect_worst_hits());
                }
            }
            FightSession::Battle(session) => {
                let party = session.party();
                count_drinks(&|key| {
                    Some(party.item_count(content.battle.database.find_item(key)?))
                });
                encounter_result.loot = party.money;
                (progress.party, progress.injuries) = (party.clone(), session.collect_injuries());
            }
            FightSession::Skirmish(session) => {
                let remaining = session.drinks_left();
                count_drinks(&|key| Some(remaining.get(key).copied().unwrap_or(0)));
                progress.injuries = session.collect_injuries();
            }
            FightSession::Duel(session) => {
                let run = session.run();
                count_drinks(&|key| Some(run.item_count(content.duel.database.find_item(key)?)));
                progress.injuries = session.collect_injuries();
                // A loss discards the run's changes.
                if is_won {
                    progress.run = run.clone();
                }
            }
        }
        encounter_result
    }
}

/// In a bout, all hub characters spectate. Otherwise only the keeper and the companions are
/// residents, and recruited companions fight in wave brawls.
fn create_campaign_context(
    progress: &Progress,
    job: &Job,
    goal: Goal,
    leaders: &[String],
) -> CampaignContext {
    let (content, campaign) = (&progress.content, &progress.campaign);
    let is_resident = |regular: &ResidentConfig| {
        let is_ally =
            regular.role == Role::Keeper || content.story.find_companion(&regular.key).is_some();
        (is_ally || goal == Goal::Bout) && !leaders.contains(&regular.key)
    };
    let mut campaign_context = progress.create_campaign_context(is_resident);
    for regular in &mut campaign_context.residents {
        regular.fights = goal == Goal::Waves && campaign.has_joined(&regular.key);
    }
    CampaignContext {
        leaders: leaders.to_vec(),
        belt: campaign.drinks.clone(),
        music: (job.key == content.story.showdown)
            .then(|| content.hub_config.showdown_music.clone()),
        ..campaign_context
    }
}
