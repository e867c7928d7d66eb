//! The Rat Dungeon as a text game. This module only prints the run and reads commands; the rules
//! crate has all the logic.

mod actions;
mod command;
mod fight;
mod gear;
mod output;
mod rooms;

use std::io::{BufRead, Write};
use std::ops::ControlFlow;
use std::time::SystemTime;

use anyhow::{Context, Result};
use black_eye_rules::duel::{
    AiAgent, Event, FighterId, LocalizedMessage, Run, RunAction, RunEvent, RunPhase,
};
use black_eye_rules::turns::{AiLevel, TurnBasedRules};

use self::command::{Command, Verb};
use self::output::{TextOutput, create_terminal_message};
use crate::content;

#[derive(clap::Args)]
pub(crate) struct Options {
    game: Kind,
    /// The same seed and choices give the same run as in the window [default: from the clock]
    #[arg(long)]
    seed: Option<u64>,
    /// en, ru, or the code of a language that a mod adds
    #[arg(long, default_value = "en")]
    lang: String,
    #[command(flatten)]
    content: content::Options,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Trinity duels in the Rat Dungeon.
    Duel,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let Options { game: Kind::Duel, seed, lang, content } = options;
    let content = content.open()?;
    let (database, text) = (content.load_database()?, content.load_text(lang)?);
    let seed =
        seed.unwrap_or_else(|| SystemTime::UNIX_EPOCH.elapsed().map_or(0, |it| it.as_secs()));
    let ai_agent = AiAgent::new(AiLevel::Hard, seed);
    let mut game = TextGame {
        run: Run::new(&database, seed),
        ai_agent,
        target: None,
        output: TextOutput::new(&text),
    };

    game.output.write_heading(&LocalizedMessage::new("dungeon"));
    game.output.write_message(&LocalizedMessage::new("dungeon").into_note());
    game.output.write_message(&create_terminal_message("welcome").with_literal("seed", seed));
    game.print_screen();
    // Reads bytes, so that invalid UTF-8 is handled as an unknown command.
    let mut lines = std::io::stdin().lock().split(b'\n');
    while game.run.outcome().is_none() {
        write_stdout(&(game.output.take_buffer() + "\n> "))?;
        let line = lines.next().transpose().context("standard input")?;
        game.output.write_line("");
        if line.is_none_or(|line| game.handle_line(&String::from_utf8_lossy(&line)).is_break()) {
            game.output.write_message(&create_terminal_message("goodbye"));
            break;
        }
    }
    write_stdout(&format!(
        "{}state hash: {:016x}\n",
        game.output.take_buffer(),
        game.run.compute_hash()
    ))
}

fn write_stdout(text: &str) -> Result<()> {
    let mut stdout = std::io::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).context("standard output")
}

struct TextGame<'t> {
    run: Run,
    /// Chooses the move for the `auto` command.
    ai_agent: AiAgent,
    /// The target last selected in this duel.
    target: Option<FighterId>,
    output: TextOutput<'t>,
}

impl TextGame<'_> {
    fn handle_line(&mut self, line: &str) -> ControlFlow<()> {
        let command = match Command::parse(line, &self.output) {
            Ok(command) => command,
            Err(error_message) => {
                self.output.write_message(&error_message);
                command::print_help(&mut self.output, &self.run);
                return ControlFlow::Continue(());
            }
        };
        let Self { run, output, .. } = self;
        match (command.verb, command.numbers.is_empty()) {
            (Some(Verb::Quit), _) => return ControlFlow::Break(()),
            (None, true) => self.print_screen(),
            (Some(Verb::Help), _) => command::print_help(output, run),
            (Some(Verb::Rules), _) => fight::print_rules(output),
            (Some(Verb::Map), _) => rooms::print_map(output, run),
            (Some(Verb::Look), _) if run.duel().is_none() => self.print_screen(),
            (Some(Verb::Look), _) => fight::print_enemies(output, run),
            (Some(Verb::Gear), _) | (Some(Verb::Wear | Verb::Remove), true) => {
                gear::print_inventory(output, run)
            }
            (Some(Verb::Wield), true) => gear::print_grips(output, run),
            (Some(Verb::Use), true) => gear::print_items(output, run),
            (Some(Verb::Target), _) => {
                match actions::find_standing_enemy(run, command.index_argument(0)) {
                    Ok(target) => {
                        self.target = Some(target);
                        self.print_screen();
                    }
                    Err(error) => output.write_message(&LocalizedMessage::from_error(error)),
                }
            }
            (Some(Verb::Auto), _) => {
                let action = self.ai_agent.choose_run_action(run);
                self.apply_action(action);
            }
            _ => match actions::to_run_action(&self.run, &command, self.current_target()) {
                Ok(action) => self.apply_action(action),
                Err(error) => self.output.write_message(&LocalizedMessage::from_error(error)),
            },
        }
        ControlFlow::Continue(())
    }

    fn apply_action(&mut self, action: RunAction) {
        let public_state = self.run.duel().map(|duel| duel.state().clone());
        let events = match self.run.apply_action(action) {
            Ok(events) => events,
            Err(error) => return self.output.write_message(&LocalizedMessage::from_error(error)),
        };
        // The next screen's heading already shows the round.
        for event in
            events.iter().filter(|it| !matches!(it, RunEvent::Duel(Event::RoundBegan { .. })))
        {
            let message =
                LocalizedMessage::from_run_event(self.run.database(), public_state.as_ref(), event);
            for message in message.iter() {
                self.output.write_message(message);
            }
        }
        self.target.take_if(|_| self.run.duel().is_none());
        match action {
            RunAction::Gear(_) => gear::print_equipment(&mut self.output, &self.run),
            RunAction::Enter(_) if self.run.duel().is_some() => {
                fight::print_enemies(&mut self.output, &self.run);
                self.print_screen();
            }
            _ => self.print_screen(),
        }
    }

    /// Returns the selected enemy if it is standing, or else the first standing enemy.
    fn current_target(&self) -> Option<FighterId> {
        let mut standing_enemies =
            self.run.duel()?.state().iter_standing_enemies().map(|enemy| enemy.id);
        standing_enemies.clone().find(|&it| Some(it) == self.target).or(standing_enemies.next())
    }

    fn print_screen(&mut self) {
        match (self.run.phase(), self.current_target()) {
            (RunPhase::Doors(doors), _) => rooms::print_doors(&mut self.output, &self.run, doors),
            (RunPhase::Offer(offer), _) => rooms::print_offer(&mut self.output, &self.run, offer),
            (RunPhase::Duel(duel), Some(target)) => {
                fight::print_duel(&mut self.output, &duel.view(()), target)
            }
            _ => {}
        }
    }
}
