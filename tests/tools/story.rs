//! Tests that `check` rejects a campaign with a job that cannot start.

use crate::check::{assert_reports_errors, run_check};
use crate::simulate::create_sandbox;
use crate::support::project_path;

const STORY: &str = "campaign/story.ron";

#[test]
fn skirmish_as_the_opening_is_refused() {
    assert_reports_errors(&[(STORY, "(\nopening: \"the_abbey\")", "`the_abbey` can never start")]);
}

#[test]
fn skirmish_as_the_showdown_is_refused_without_a_guaranteed_companion() {
    let story = "(opening: \"old_friends\",\nshowdown: \"the_abbey\")";
    assert_reports_errors(&[(STORY, story, "`the_abbey` cannot start if no companion has joined")]);
}

#[test]
fn forced_jobs_that_can_start_are_accepted() {
    let sandbox = create_sandbox();
    for story in ["(showdown: \"the_abbey\")", "(opening: \"lunch_money\")"] {
        sandbox.write(&format!("mod/{STORY}"), story);
        assert_eq!(run_check(&sandbox, "mod").0, ["no faults"], "{story}");
    }
}

#[test]
fn job_that_needs_more_companions_than_have_arrived_is_refused() {
    for (key, needs, expected) in [
        ("noises_below", 4, "at most 3 can have joined by night 1"),
        ("archer_bout", 5, "at most 4 can have joined by night 5"),
    ] {
        let story = format!("(jobs: [(key: \"{key}\", task: Cellar(rooms: 1),\nneeds: {needs})])");
        assert_reports_errors(&[(STORY, &story, expected)]);
    }
}

#[test]
fn drink_that_the_skirmish_lacks_is_refused() {
    assert_reports_errors(&[(STORY, "(drinks: {\n\"wine\": 5})", "`wine` in stock")]);
}

#[test]
fn company_larger_than_a_squad_is_refused() {
    let sandbox = create_sandbox();
    let read_asset = |path: &str| {
        std::fs::read_to_string(project_path("assets").join(path)).expect("the asset is readable")
    };
    // Five added to the four built-in companions. Each mod copies the warrior under another key.
    let keys = ["dwarf", "orc", "rogue", "sailor", "smith"];
    for key in keys {
        for path in ["battle/members.ron", "skirmish/classes.ron", "skirmish/show.ron"] {
            let text = read_asset(path).replace("\"warrior\"", &format!("\"{key}\""));
            sandbox.write(&format!("{key}/{path}"), text);
        }
        let companion =
            format!("(key: \"{key}\", arrives: 1, wants: Drink, bout: \"archer_bout\")");
        sandbox.write(&format!("{key}/{STORY}"), format!("(companions: [{companion}])"));
    }
    assert_eq!(run_check(&sandbox, &keys[..4].join(" ")).0, ["no faults"]);
    let expected =
        "smith/campaign/story.ron:1: a `Hills` job cannot start with more than 8 `companions`";
    assert_eq!(run_check(&sandbox, &keys.join(" ")).0, [expected]);
}
