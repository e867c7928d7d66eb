//! Tests of end conditions.

use super::*;

fn create_outcome(winner: Option<Side>, cause: EndReason) -> Option<Outcome> {
    Some(Outcome { winner, cause })
}

#[test]
fn killing_last_enemy_wins_and_blocks_actions() {
    let mut skirmish = SkirmishFixture::new(&FIXTURE_CONTENT)
        .with_east_unit("master", (4, 0))
        .with_west_unit("novice", (5, 0))
        .with_health(1)
        .start();
    skirmish.use_ability("sword", &[(5, 0)]);
    assert_eq!(skirmish.outcome(), create_outcome(Some(Side::East), EndReason::WipeOut));
    assert_eq!(skirmish.apply_action(Action::EndTurn), Err(ActionError::Over));
}

#[test]
fn bomb_killing_everyone_draws_and_killing_user_ends_turn() {
    let fixture = SkirmishFixture::new(&FIXTURE_CONTENT)
        .with_west_unit("master", (0, 0))
        .with_health(1)
        .with_east_unit("novice", (2, 0))
        .with_health(1);
    let mut last_two = fixture.start();
    last_two.use_ability("bomb", &[(2, 0)]);
    assert_eq!(last_two.outcome(), create_outcome(None, EndReason::WipeOut));

    let mut with_others =
        fixture.with_east_unit("novice", (6, 0)).with_west_unit("novice", (-6, 0)).start();
    with_others.use_ability("bomb", &[(2, 0)]);
    assert_eq!((with_others.state().turn, with_others.side_to_act()), (C, Side::East));
}

#[test]
fn three_flag_points_win_and_survive_contest() {
    let mut skirmish = SkirmishFixture::new(&FIXTURE_CONTENT)
        .with_west_unit("novice", (-1, 0))
        .with_east_unit("novice", (2, 0))
        .start();
    skirmish.end_turns(1);
    assert_eq!(skirmish.state().flag_points, [0, 0], "points come as the round ends");
    skirmish.end_turns(4);
    skirmish.move_to((0, 0));
    assert!(skirmish.end_turns(1).contains(&Event::FlagContested));
    assert_eq!(skirmish.state().flag_points, [2, 0]);

    skirmish.end_turns(1);
    skirmish.move_to((2, 0));
    skirmish.end_turns(1);
    assert_eq!(skirmish.outcome(), create_outcome(Some(Side::West), EndReason::Flag));
}

#[test]
fn pushing_last_contender_off_flag_scores_point() {
    let fixture = SkirmishFixture::new(&FIXTURE_CONTENT)
        .with_east_unit("master", (1, 0))
        .with_west_unit("master", (-2, 0));
    let mut skirmish = fixture.with_flag_points([2, 2]).start();
    skirmish.end_turns(1);
    skirmish.use_ability("charge", &[(1, 0)]);
    skirmish.end_turns(1);
    assert_eq!(skirmish.outcome(), create_outcome(Some(Side::West), EndReason::Flag));
}

#[test]
fn round_limit_is_draw() {
    let mut skirmish = SkirmishFixture::new(&FIXTURE_CONTENT)
        .with_west_unit("novice", (-5, 0))
        .with_east_unit("novice", (5, 0))
        .start();
    skirmish.end_turns(2 * FIXTURE_CONTENT.rules().last_round as usize);
    assert_eq!(skirmish.outcome(), create_outcome(None, EndReason::RoundLimit));
}
