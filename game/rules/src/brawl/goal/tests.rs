use super::*;
use crate::brawl::DEFAULT_RULES;

const CLEARED: NpcCounts = NpcCounts { standing_count: 0, is_player_out: false, damages: 0 };
const FIGHTING: NpcCounts = NpcCounts { standing_count: 1, ..CLEARED };

fn create_objective(goal: Goal, patron_count: usize) -> ObjectiveState {
    ObjectiveState::new(&DEFAULT_RULES.goals, goal, patron_count)
}

#[test]
fn last_standing_wins_regardless_of_bill() {
    let mut objective = create_objective(Goal::LastStanding, 16);
    assert_eq!(objective.update(1.0, NpcCounts { damages: 9000, ..FIGHTING }), None);
    assert_eq!(objective.update(1.0, CLEARED), Some(ObjectiveResult::Won));
    assert_eq!(
        objective.update(1.0, NpcCounts { is_player_out: true, ..CLEARED }),
        Some(ObjectiveResult::KnockedOut)
    );
}

#[test]
fn bouncer_is_sacked_when_bill_exceeds_fee() {
    let mut objective = create_objective(Goal::Bouncer, 16);
    assert_eq!(objective.opponents(), 0..4);
    let fee = objective.fee().expect("a bouncer has a fee");
    assert_eq!(
        objective.update(1.0, NpcCounts { damages: fee, ..CLEARED }),
        Some(ObjectiveResult::Won)
    );
    assert_eq!(
        objective.update(1.0, NpcCounts { damages: fee + 1, ..FIGHTING }),
        Some(ObjectiveResult::Sacked)
    );
}

#[test]
fn waves_grow_after_delay_until_all_patrons_arrive() {
    for (patron_count, expected) in [(16, &[2, 3, 4, 7][..]), (5, &[2, 3]), (4, &[4]), (1, &[1])] {
        let mut objective = create_objective(Goal::Waves, patron_count);
        assert_eq!(objective.wave_progress(), (0, expected.len()));
        for &size in expected {
            assert_eq!(
                [objective.update(60.0, FIGHTING), objective.update(1.0, CLEARED)],
                [None, None]
            );
            let previous_count = objective.opponents().len();
            assert_eq!(objective.update(60.0, CLEARED), Some(ObjectiveResult::WaveStarted));
            assert_eq!(objective.opponents().len(), previous_count + size);
        }
        assert_eq!(objective.update(0.0, CLEARED), Some(ObjectiveResult::Won));
    }
}

#[test]
fn sandbox_has_no_result() {
    assert_eq!(
        create_objective(Goal::Sandbox, 16)
            .update(60.0, NpcCounts { is_player_out: true, ..CLEARED }),
        None
    );
}

#[test]
fn residents_are_not_opponents_and_rival_attacks_after_delay() {
    let mut bout_objective = create_objective(Goal::Bout, 1).with_residents(5);
    assert_eq!(
        (
            bout_objective.opponents(),
            bout_objective.update(1.0, FIGHTING),
            bout_objective.are_opponents_aggressive()
        ),
        (5..6, None, false)
    );
    assert_eq!(
        (bout_objective.update(60.0, FIGHTING), bout_objective.are_opponents_aggressive()),
        (None, true)
    );
    let mut waves_objective = create_objective(Goal::Waves, 5).with_residents(5);
    let results = [(); 3].map(|()| waves_objective.update(60.0, CLEARED));
    assert_eq!(
        results,
        [
            Some(ObjectiveResult::WaveStarted),
            Some(ObjectiveResult::WaveStarted),
            Some(ObjectiveResult::Won)
        ]
    );
    assert_eq!(waves_objective.opponents(), 5..10);
}
