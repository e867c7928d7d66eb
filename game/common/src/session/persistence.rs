use super::SerializedState;

/// The serialized state of a session, for saves and replays.
pub trait SessionPersistence {
    /// The current fight's initial state and inputs, with periodic state hashes.
    fn action_log(&self) -> Option<SerializedState> {
        None
    }
    /// Returns the state needed to resume in another run, or `None` if the session cannot be saved.
    fn serialize_state(&self) -> Option<SerializedState> {
        None
    }
    /// Returns the state for an autosave, if one has become due since the last call.
    fn take_autosave(&mut self) -> Option<SerializedState> {
        None
    }
}
