//! Logging setup. Warnings and errors go to standard error; info and above go to a file in the data
//! directory.

use std::fs::File;
use std::path::Path;

use log::LevelFilter;
use simplelog::{CombinedLogger, ConfigBuilder, SharedLogger, WriteLogger};

use crate::cli::Options;

pub(crate) const LOG_FILE_NAME: &str = "log.txt";

pub(crate) fn init(options: &Options) {
    let path = options.paths.data_directory().map(|directory| directory.join(LOG_FILE_NAME));
    let file = path
        .as_deref()
        .map(|path| create_log_file(path).map_err(|error| format!("{}: {error}", path.display())));

    // Messages from dependencies go to the file only, so that they do not obscure the game's own.
    let stderr_config = ConfigBuilder::new()
        .set_time_level(LevelFilter::Off)
        .add_filter_allow_str("black_eye")
        .build();
    let mut loggers: Vec<Box<dyn SharedLogger>> =
        vec![WriteLogger::new(LevelFilter::Warn, stderr_config, std::io::stderr())];
    let file_error = match file {
        Some(Ok(file)) => {
            // The audio decoder logs every file that it opens.
            let config = ConfigBuilder::new().add_filter_ignore_str("symphonia").build();
            loggers.push(WriteLogger::new(LevelFilter::Info, config, file));
            None
        }
        Some(Err(file_error)) => Some(file_error),
        None => Some("there is no home directory".to_owned()),
    };
    if CombinedLogger::init(loggers).is_ok()
        && let Some(file_error) = file_error
    {
        log::warn!("playing without a log: {file_error}");
    }
}

fn create_log_file(path: &Path) -> std::io::Result<File> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    File::create(path)
}
