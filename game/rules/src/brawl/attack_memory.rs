//! Lets a patron anticipate repeated attacks. `Move` is the game's identifier for an attack.

#[derive(Clone, Debug)]
pub struct AttackPatternMemory<Move> {
    /// How many of the remembered attacks must match for the next one to be anticipated.
    repeat_threshold: usize,
    /// Newest first.
    history: [Option<Move>; 4],
    is_alerted: bool,
}

impl<Move: Copy + PartialEq> AttackPatternMemory<Move> {
    pub fn new(repeat_threshold: usize) -> Self {
        Self { repeat_threshold, history: [None; 4], is_alerted: false }
    }

    /// Makes the patron anticipate the next attack of any kind. Call when one of its attacks is
    /// interrupted.
    pub fn alert(&mut self) {
        self.is_alerted = true;
    }

    /// Returns whether an incoming `attack` is anticipated. Clears the alert.
    pub fn anticipate(&mut self, attack: Move) -> bool {
        let repeat_count =
            self.history.iter().filter(|&&recorded| recorded == Some(attack)).count();
        let [last, second, third, fourth] = self.history;
        let alternates = [second, fourth] == [Some(attack); 2] && last == third;
        std::mem::take(&mut self.is_alerted) || repeat_count >= self.repeat_threshold || alternates
    }

    /// Records an observed `attack` on any target.
    pub fn record_attack(&mut self, attack: Move) {
        self.history.rotate_right(1);
        self.history[0] = Some(attack);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns `attacks` with the anticipated ones in upper case.
    fn mark_anticipated(mut memory: AttackPatternMemory<char>, attacks: &str) -> String {
        let format_attack = |attack: char| {
            let was_expected = memory.anticipate(attack);
            memory.record_attack(attack);
            if was_expected { attack.to_ascii_uppercase() } else { attack }
        };
        attacks.chars().map(format_attack).collect()
    }

    #[test]
    fn repeated_or_alternating_attacks_are_anticipated_but_three_mixed_are_not() {
        for (repeat_threshold, expected) in
            [(2, "jjJJ"), (3, "jjjJ"), (3, "jhjhJH"), (2, "jhujhujhu")]
        {
            assert_eq!(
                mark_anticipated(
                    AttackPatternMemory::new(repeat_threshold),
                    &expected.to_lowercase()
                ),
                expected
            );
        }
    }

    #[test]
    fn old_attacks_are_forgotten() {
        assert_eq!(mark_anticipated(AttackPatternMemory::new(2), "jjjhukj"), "jjJhukj");
    }

    #[test]
    fn alert_anticipates_only_next_attack() {
        let mut memory = AttackPatternMemory::new(2);
        memory.alert();
        assert_eq!(mark_anticipated(memory, "jh"), "Jh");
    }
}
