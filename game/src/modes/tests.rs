use black_eye_rules::Difficulty;
use clap::Parser;

use super::testing::get_assets;
use super::*;
use crate::cli::Options;

fn parse_config(flags: &str) -> SessionConfig {
    let options = Options::parse_from(["black-eye"].into_iter().chain(flags.split_whitespace()));
    SessionConfig::new(&options, Difficulty::Normal)
}

#[test]
fn every_constructor_creates_a_session_with_the_key_of_its_mode() -> Result<()> {
    let config = parse_config("--patrons 1 --rings 3");
    for mode in MODES {
        let menu_constructors = mode.menu_entries.iter().map(|&(_, create)| create);
        for create in menu_constructors.chain([mode.create]) {
            assert_eq!(create(get_assets(), &config, 1)?.mode(), mode.key);
        }
    }
    Ok(())
}

#[test]
fn validation_rejects_unknown_keys_in_options() {
    for flags in ["--crowd unknown_key", "--west-squad unknown_key"] {
        let error = parse_config(flags).validate(get_assets()).expect_err(flags);
        assert!(error.to_string().contains("`unknown_key`"), "{flags}: {error}");
    }
}
