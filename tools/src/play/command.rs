//! Parses a line of player input.

use black_eye_rules::duel::{LocalizedMessage, Run};

use super::output::{TextOutput, create_terminal_message};

/// A verb, numeric arguments, or both.
pub(super) struct Command {
    pub(super) verb: Option<Verb>,
    pub(super) numbers: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(super) enum Verb {
    Target,
    Block,
    Dodge,
    Counter,
    Breather,
    Sheathe,
    Leave,
    Wear,
    Remove,
    Wield,
    Use,
    Gear,
    Look,
    Map,
    Rules,
    Auto,
    Help,
    Quit,
}

impl Verb {
    const FIGHT_VERBS: [Self; 6] =
        [Self::Target, Self::Block, Self::Dodge, Self::Counter, Self::Breather, Self::Sheathe];
    const DUNGEON_VERBS: [Self; 3] = [Self::Leave, Self::Wear, Self::Remove];
    const GLOBAL_VERBS: [Self; 9] = [
        Self::Wield,
        Self::Use,
        Self::Gear,
        Self::Look,
        Self::Map,
        Self::Rules,
        Self::Auto,
        Self::Help,
        Self::Quit,
    ];

    /// Returns the verb's localizable name.
    pub(super) fn to_message(self) -> LocalizedMessage {
        create_terminal_message(format_args!("verb-{self}"))
    }

    /// Matches an unambiguous prefix of the localized or the English verb.
    fn find(typed: &str, output: &TextOutput) -> Option<Self> {
        let verbs =
            Self::FIGHT_VERBS.into_iter().chain(Self::DUNGEON_VERBS).chain(Self::GLOBAL_VERBS);
        let mut matches = verbs.filter(|verb| {
            let spellings = [output.localize(&verb.to_message()), verb.to_string().to_lowercase()];
            spellings.iter().any(|word| word.starts_with(typed))
        });
        matches.next().filter(|_| matches.next().is_none())
    }
}

impl Command {
    /// The error names the token that was not recognized.
    pub(super) fn parse(line: &str, output: &TextOutput) -> Result<Self, LocalizedMessage> {
        let line = line.trim_start_matches('\u{feff}').to_lowercase();
        let unknown = |word: &str| {
            create_terminal_message("unknown").with_literal("word", word.escape_debug())
        };
        let mut tokens = line.split_whitespace().peekable();
        let verb = tokens.next_if(|word| word.parse::<usize>().is_err());
        let verb =
            verb.map(|word| Verb::find(word, output).ok_or_else(|| unknown(word))).transpose()?;
        let numbers = tokens.map(|word| word.parse().map_err(|_| unknown(word)));
        Ok(Self { verb, numbers: numbers.collect::<Result<_, _>>()? })
    }

    /// Converts the player's 1-based argument to a 0-based index. A typed 0 wraps to an index that
    /// is out of range for every list.
    pub(super) fn index_argument(&self, argument_index: usize) -> Option<usize> {
        self.numbers.get(argument_index).map(|number| number.wrapping_sub(1))
    }
}

/// Prints the commands that are currently available.
pub(super) fn print_help(output: &mut TextOutput, run: &Run) {
    let (number, verbs) = match run.duel() {
        Some(_) => (create_terminal_message("help-attack"), &Verb::FIGHT_VERBS[..]),
        None => (create_terminal_message("help-choice"), &Verb::DUNGEON_VERBS[..]),
    };
    let commands = [number]
        .into_iter()
        .chain(verbs.iter().chain(&Verb::GLOBAL_VERBS).map(|it| it.to_message()));
    let rows: Vec<_> = commands
        .map(|it| [output.localize(&it), output.localize(&it.clone().into_note())])
        .collect();
    output.write_heading(&create_terminal_message("commands"));
    output.write_table(&rows);
    output.write_message(&create_terminal_message("help-tail"));
}
