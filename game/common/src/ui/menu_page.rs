//! Identifies the menu pages, so that a session can request the one that shows its results.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuPage {
    Title,
    Setup,
    Paused,
    Results,
    /// The results of a fight that leads on to another.
    Victory,
    /// The results of a fight that can be retried or abandoned.
    Defeat,
    /// The results of a fight that can be replayed or set up again.
    Rematch,
    /// The campaign is over.
    Ending,
}
