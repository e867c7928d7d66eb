//! The options that set up a quick fight.

use anyhow::Result;
use black_eye_brawl::Content;
use black_eye_brawl_sim::setup::Setup;
use black_eye_common::content::find_by_key;
use black_eye_duel::DuelMode;
use black_eye_rules::Difficulty;
use black_eye_rules::brawl::Goal;
use black_eye_skirmish::{ControllerKind, MatchConfig};
use clap::builder::RangedU64ValueParser;
use clap::{Args, ValueEnum};

#[derive(Args, Clone)]
pub(crate) struct FightOptions {
    #[command(flatten)]
    pub brawl: BrawlOptions,
    #[command(flatten)]
    pub battle: BattleOptions,
    #[command(flatten)]
    pub skirmish: SkirmishOptions,
    #[command(flatten)]
    pub duel: DuelOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum GoalName {
    LastStanding,
    Bouncer,
    Waves,
    Sandbox,
}

#[derive(Args, Clone)]
pub(crate) struct BrawlOptions {
    /// What the brawl is for
    #[arg(long, default_value = "last-standing")]
    goal: GoalName,
    /// How many come to it, up to 64 [default: 16]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(1..=Setup::MAX_PATRONS as u64))]
    pub patrons: Option<usize>,
    /// Who they are: regulars, bruisers, drunks, goblins or a mod's crowd [default: regulars]
    #[arg(long, value_name = "NAME")]
    pub crowd: Option<String>,
}

impl BrawlOptions {
    /// Does not check the crowd's key; see [`Self::check_crowd`].
    pub(crate) fn build_setup(&self, difficulty: Difficulty) -> Setup {
        let defaults = Setup::default();
        Setup {
            goal: match self.goal {
                GoalName::LastStanding => Goal::LastStanding,
                GoalName::Bouncer => Goal::Bouncer,
                GoalName::Waves => Goal::Waves,
                GoalName::Sandbox => Goal::Sandbox,
            },
            patron_count: self.patrons.unwrap_or(defaults.patron_count),
            crowd: self.get_crowd_key(),
            difficulty,
            ..defaults
        }
    }

    /// Fails if `content` does not define the selected crowd.
    pub(crate) fn check_crowd(&self, content: &Content) -> Result<()> {
        find_by_key("crowd", &self.get_crowd_key(), content.sim.crowd_names().map(|key| ((), key)))
    }

    fn get_crowd_key(&self) -> String {
        self.crowd.clone().unwrap_or_else(|| Setup::default().crowd)
    }
}

#[derive(Args, Clone)]
pub(crate) struct BattleOptions {
    /// Which battle to fight [default: the first]
    #[arg(long, value_name = "NAME")]
    pub encounter: Option<String>,
}

#[derive(Args, Clone, Default, PartialEq)]
pub(crate) struct SkirmishOptions {
    /// The size of a skirmish's map, from 3 to 12 [default: 6]
    #[arg(long, value_name = "N")]
    rings: Option<u32>,
    /// Make the two halves of that map alike
    #[arg(long)]
    mirror: bool,
    /// Who leads the western squad [default: a person]
    #[arg(long, value_name = "WHO")]
    west: Option<ControllerKind>,
    /// Who leads the eastern squad [default: the computer, as hard as --difficulty]
    #[arg(long, value_name = "WHO")]
    east: Option<ControllerKind>,
    /// Its 1 to 8 units, such as warrior,archer,archer [default: one of each class]
    #[arg(long, value_name = "CLASSES", value_delimiter = ',')]
    west_squad: Vec<String>,
    /// The same, for the other side
    #[arg(long, value_name = "CLASSES", value_delimiter = ',')]
    east_squad: Vec<String>,
}

impl SkirmishOptions {
    pub(crate) fn create_skirmish_match(
        &self,
        content: &black_eye_skirmish::Content,
        difficulty: Difficulty,
        is_autoplaying: bool,
        seed: u64,
    ) -> Result<MatchConfig> {
        let mut setup = black_eye_rules::skirmish::Setup::standard(&content.database, seed);
        (setup.rings, setup.mirror) = (self.rings.unwrap_or(setup.rings), self.mirror);
        for (squad, keys) in setup.squads.iter_mut().zip([&self.west_squad, &self.east_squad]) {
            if !keys.is_empty() {
                *squad = keys.iter().map(|key| content.find_class(key)).collect::<Result<_>>()?;
            }
        }
        let controllers =
            [self.west.unwrap_or(ControllerKind::Person), self.east.unwrap_or(difficulty.into())];
        let apply_autoplay = |controller| {
            if is_autoplaying && controller == ControllerKind::Person {
                ControllerKind::Hard
            } else {
                controller
            }
        };
        MatchConfig::new(content, setup, controllers.map(apply_autoplay))
    }
}

#[derive(Args, Clone)]
pub(crate) struct DuelOptions {
    /// Set up a single duel with these, such as wolf,rat,rat, instead of a run of the dungeon
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    enemies: Vec<String>,
}

impl DuelOptions {
    pub(crate) fn create_duel_mode(
        &self,
        content: &black_eye_duel::Content,
        seed: u64,
    ) -> Result<DuelMode> {
        if self.enemies.is_empty() {
            return Ok(DuelMode::new_dungeon(content, seed));
        }
        DuelMode::arena_with_enemies(
            content,
            self.enemies.iter().map(|key| content.find_enemy(key)).collect::<Result<_>>()?,
            seed,
        )
    }
}
