//! The parameters of new sessions.

use anyhow::Result;
use black_eye_brawl_sim::bot::Skill;
use black_eye_brawl_sim::setup::Setup;
use black_eye_content::{Assets, LoadErrors};
use black_eye_rules::Difficulty;
use black_eye_skirmish::MatchConfig;

use crate::cli::{FightOptions, Options};
use crate::menu::{BrawlOption, brawl_options};

/// Starts with the values of the command line, and follows the menus and the settings.
pub(crate) struct SessionConfig {
    /// The values on the brawl's setup page. Quick battles use its difficulty too.
    pub brawl_setup: Setup,
    pub(super) options: FightOptions,
    /// The bot that plays in place of the player.
    pub(super) bot: Option<Skill>,
    initial_difficulty: Difficulty,
    /// The difficulty that the player has since selected in the settings. It overrides the AI
    /// levels of `--west` and `--east`.
    selected_difficulty: Option<Difficulty>,
}

impl SessionConfig {
    pub(crate) fn new(options: &Options, difficulty: Difficulty) -> Self {
        Self {
            brawl_setup: options.fights.brawl.build_setup(difficulty),
            options: options.fights.clone(),
            bot: options.autoplay.get_bot(),
            initial_difficulty: difficulty,
            selected_difficulty: None,
        }
    }

    /// Checks the options that the title menu's sessions use against `assets`, so that an invalid
    /// value is reported at startup. Loads a mode's content only if there is something to check.
    pub(crate) fn validate(&self, assets: &Assets) -> Result<()> {
        if assets.has_mods() || self.options.brawl.crowd.is_some() {
            self.options.brawl.check_crowd(&*super::brawl::load_content(assets)?)?;
        }
        if assets.has_mods() || self.options.skirmish != Default::default() {
            self.build_match_config(&*super::skirmish::load_content(assets)?, 0)?;
        }
        Ok(())
    }

    pub(crate) fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.brawl_setup.difficulty = difficulty;
        self.selected_difficulty = Some(difficulty);
    }

    /// Moves the value of `option`, on the brawl's setup page, by `step` entries.
    pub(crate) fn adjust_brawl_option(
        &mut self,
        option: BrawlOption,
        step: isize,
        assets: &Assets,
    ) -> Result<(), LoadErrors> {
        brawl_options::adjust_option(
            option,
            step,
            &mut self.brawl_setup,
            &*super::brawl::load_content(assets)?,
        );
        Ok(())
    }

    pub(super) fn build_match_config(
        &self,
        content: &black_eye_skirmish::Content,
        seed: u64,
    ) -> Result<MatchConfig> {
        let is_autoplaying = self.bot.is_some();
        let mut match_config = self.options.skirmish.create_skirmish_match(
            content,
            self.initial_difficulty,
            is_autoplaying,
            seed,
        )?;
        if let Some(difficulty) = self.selected_difficulty {
            match_config.set_difficulty(difficulty);
        }
        Ok(match_config)
    }
}
