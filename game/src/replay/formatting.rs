//! Formats replay metadata for display.

use black_eye_core::{Localization, TICK_RATE};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::file::{ReplayFileError, ReplayHeader};

pub(super) fn to_local_time(milliseconds: i64) -> DateTime {
    TimeZone::system().to_datetime(Timestamp::from_millisecond(milliseconds).unwrap_or_default())
}

/// Formats `ticks` as minutes and seconds.
pub(super) fn format_duration(ticks: u32) -> String {
    let seconds = ticks / TICK_RATE;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl ReplayHeader {
    pub(super) fn format_title(&self, text: &Localization) -> String {
        self.name.clone().unwrap_or_else(|| text.get(&format!("replay-{}", self.kind)))
    }

    pub(super) fn format_outcome(&self, text: &Localization) -> String {
        text.get(&format!("replay-{}", self.outcome))
    }

    pub(super) fn format_date(&self, text: &Localization) -> String {
        let date = to_local_time(self.date);
        let [month, year, time] = ["%m", "%Y", "%H:%M"].map(|it| date.strftime(it).to_string());
        let parts = [
            ("day", date.day().into()),
            ("month", text.get(&format!("replay-month-{month}")).into()),
            ("year", year.into()),
            ("time", time.into()),
        ];
        text.format_with_args("replay-date", parts)
    }
}

impl ReplayFileError {
    /// Returns the suffix of the error's Fluent ids.
    pub(super) fn message_key(&self) -> &'static str {
        match self {
            Self::Unreadable(_) => "unreadable",
            Self::NewerVersion(_) => "newer",
            Self::NotAReplay | Self::Corrupt(_) => "damaged",
        }
    }
}
