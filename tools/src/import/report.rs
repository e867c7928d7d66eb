//! Progress messages and the final summary of an import.

use std::fmt;

#[derive(Default)]
pub(super) struct ImportReport {
    results: Vec<String>,
    /// Dropped data, and results that may need review.
    pub warnings: Vec<String>,
}

impl ImportReport {
    pub(super) fn print_progress(&self, description: &str) {
        eprintln!("{description}...");
    }

    pub(super) fn add_result(&mut self, result: impl Into<String>) {
        self.results.push(result.into());
    }

    pub(super) fn warn(&mut self, warning: impl Into<String>) {
        self.warnings.push(warning.into());
    }
}

impl fmt::Display for ImportReport {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.results.iter().try_for_each(|result| writeln!(formatter, "  {result}"))
    }
}

/// Formats `names` in backquotes, replacing all but the first few with a count.
pub(super) fn format_name_list<T: fmt::Display>(names: &[T]) -> String {
    const MAX_LISTED_NAMES: usize = 8;

    let shown: Vec<_> =
        names.iter().take(MAX_LISTED_NAMES).map(|name| format!("`{name}`")).collect();
    let omitted_count = names.len() - shown.len();
    shown.join(", ")
        + &if omitted_count > 0 { format!(" and {omitted_count} more") } else { String::new() }
}
