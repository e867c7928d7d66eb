//! Errors from loading files, worded for content authors.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::path::Path;

/// A file that could not be read, parsed or written.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{file}{}: {message}", line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct FileError {
    pub file: String,
    pub line: Option<usize>,
    pub message: String,
}

impl FileError {
    pub fn new(file: impl AsRef<Path>, message: impl Display) -> Self {
        Self { file: file.as_ref().display().to_string(), line: None, message: message.to_string() }
    }

    pub fn on_line(file: &str, line: usize, message: impl Display) -> Self {
        Self { line: Some(line), ..Self::new(file, message) }
    }
}

/// A set of file errors. Displayed one per line, sorted by file and line.
#[derive(Clone, Debug, Default, PartialEq, thiserror::Error)]
pub struct LoadErrors(BTreeSet<FileError>);

impl LoadErrors {
    pub fn add(&mut self, errors: impl Into<Self>) {
        self.0.extend(errors.into().0);
    }

    /// Records the error of `result`, if any, so that the caller can continue and find more.
    pub fn record<T>(&mut self, result: Result<T, impl Into<Self>>) -> Option<T> {
        result.map_err(|errors| self.add(errors)).ok()
    }

    /// Collects all values, or all errors if there are any.
    pub fn collect_results<T, Collection: FromIterator<T>>(
        results: impl IntoIterator<Item = Result<T, impl Into<Self>>>,
    ) -> Result<Collection, Self> {
        let mut errors = Self::default();
        let values = results.into_iter().filter_map(|result| errors.record(result)).collect();
        errors.into_result(values)
    }

    /// Returns both values, or the errors of both results.
    pub fn zip_results<A, B>(
        first: Result<A, Self>,
        second: Result<B, Self>,
    ) -> Result<(A, B), Self> {
        let mut errors = Self::default();
        errors.record(first).zip(errors.record(second)).ok_or(errors)
    }

    /// Returns `Ok(value)` if no errors were recorded.
    pub fn into_result<T>(self, value: T) -> Result<T, Self> {
        if self.is_empty() { Ok(value) } else { Err(self) }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &FileError> {
        self.0.iter()
    }
}

impl From<FileError> for LoadErrors {
    fn from(error: FileError) -> Self {
        Self([error].into())
    }
}

impl FromIterator<FileError> for LoadErrors {
    fn from_iter<I: IntoIterator<Item = FileError>>(errors: I) -> Self {
        Self(errors.into_iter().collect())
    }
}

impl Display for LoadErrors {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&Vec::from_iter(self.iter().map(ToString::to_string)).join("\n"))
    }
}

/// Returns the 1-based line that contains the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
