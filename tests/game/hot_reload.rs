//! Tests of hot reload in a real window.

use crate::support::desktop::{ChildProcess, VirtualDesktop, assert_exits_cleanly, wait_until};
use crate::support::run::{Sandbox, assert_succeeds};
use crate::{create_sandbox, log_contains, read_report};

const FLAGS: &str = "--size 320x180 --quality low --mod mod --data-dir . --report report.json";
const TONE_MAP: &str = include_str!("../../shaders/passes/tone_map.wgsl");

/// A paused game, as it is while the modder works in an editor.
struct HotReloadFixture {
    game: ChildProcess,
    desktop: VirtualDesktop,
    sandbox: Sandbox,
}

impl HotReloadFixture {
    fn launch(fight: &str) -> Self {
        let (desktop, sandbox) = (VirtualDesktop::start(), create_sandbox());
        sandbox.write("mod/mod.ron", "(format: 1)");
        let pause = r#"(version: 1, steps: [(5, Tap(Pause)), (6, Screenshot("paused.png"))])"#;
        sandbox.write("pause.ron", pause);
        let arguments = format!("{fight} {FLAGS} --script pause.ron --screenshot last.png");
        let game = desktop.launch(sandbox.command(&arguments));
        wait_until("the game is paused", || sandbox.path("paused.png").exists());
        Self { game, desktop, sandbox }
    }

    fn count_in_log(&self, substring: &str) -> usize {
        let log = std::fs::read_to_string(self.sandbox.path("log.txt"));
        log.expect("the log should exist").matches(substring).count()
    }

    fn edit_and_wait(&self, file: &str, text: &str, expected_outcome: &str) {
        let log_line = format!("reload: {expected_outcome}");
        let before = self.count_in_log(&log_line);
        self.sandbox.write(&format!("mod/{file}"), text);
        wait_until(&log_line, || self.count_in_log(&log_line) > before);
    }

    fn quit(self) -> Sandbox {
        let focus = "search --onlyvisible --name Black.Eye windowfocus --sync";
        assert!(self.desktop.run_xdotool(focus) && self.desktop.run_xdotool("key Up key Return"));
        assert_exits_cleanly(self.game);
        self.sandbox
    }
}

fn read_state_hash(sandbox: &Sandbox) -> serde_json::Value {
    read_report(sandbox)["state_hash"].take()
}

fn compute_headless_hash(sandbox: &Sandbox, fight: &str, ticks: u32) -> serde_json::Value {
    assert_succeeds(sandbox.command(&format!("{fight} {FLAGS} --headless --ticks {ticks}")));
    read_state_hash(sandbox)
}

#[test]
fn data_edit_restarts_fight_with_same_seed() {
    for (fight, file, text) in [
        ("brawl --patrons 3", "brawl/cast.ron", r#"(crowds: {"regulars": ["orc"]})"#),
        (
            "battle",
            "battle/gear.ron",
            r#"[(key: "stained_shirt", level: 1, kind: Armour(armour: 9, weight: 9))]"#,
        ),
        (
            "skirmish",
            "skirmish/classes.ron",
            &include_str!("../../assets/skirmish/classes.ron").replace("health: ", "health: 1"),
        ),
        ("duel", "duel/hero.ron", "(bars: (health: 7))"),
    ] {
        let fight = format!("{fight} --seed 7");
        let fixture = HotReloadFixture::launch(&fight);
        fixture.edit_and_wait(file, text, "Restarted");
        let sandbox = fixture.quit();
        let restarted = read_state_hash(&sandbox);
        assert_eq!(restarted, compute_headless_hash(&sandbox, &fight, 0), "{fight}");
        std::fs::remove_file(sandbox.path(&format!("mod/{file}")))
            .expect("the directory should exist");
        assert_ne!(restarted, compute_headless_hash(&sandbox, &fight, 0), "{fight}");
    }
}

#[test]
fn text_and_shader_edits_keep_fight_and_invalid_edits_are_rejected() {
    const FIGHT: &str = "brawl --patrons 3 --seed 7";

    let fixture = HotReloadFixture::launch(FIGHT);
    fixture.edit_and_wait("text/en/a.ftl", "paused =\n{", "Refused");
    fixture.edit_and_wait("text/en/a.ftl", "paused = Hold on", "Continued");
    let green = TONE_MAP.replace("@fragment", "").replace("fn fragment_main", "@fragment fn old")
        + "@fragment fn fragment_main() -> @location(0) vec4f { return vec4f(0, 1, 0, 1); }";
    fixture.edit_and_wait("shaders/passes/tone_map.wgsl", &green, "Continued");
    fixture.edit_and_wait("shaders/passes/tone_map.wgsl", &format!("{green}\nfn"), "Refused");
    fixture.edit_and_wait("brawl/rules.ron", "(\nharn: ())", "Refused");

    let sandbox = fixture.quit();
    assert!(log_contains(
        &sandbox,
        "mod/brawl/rules.ron:2: unknown field `harn`; did you mean `harm`?"
    ));
    let (before, after) = (sandbox.read_image("paused.png"), sandbox.read_image("last.png"));
    let [red, green, ..] = after[(2, 90)].0;
    assert!(red < 20 && green > 100, "the room is not green: {red} {green}");
    let is_parchment = |image: &image::RgbaImage| image[(160, 6)].0[0] > 200;
    assert!(is_parchment(&after) && !is_parchment(&before), "no notice");

    let final_hash = read_state_hash(&sandbox);
    for broken in ["mod/brawl", "mod/shaders"] {
        std::fs::remove_dir_all(sandbox.path(broken)).expect("the directory should exist");
    }
    assert_eq!(final_hash, compute_headless_hash(&sandbox, FIGHT, 5));
}

#[test]
fn shader_incompatible_with_pipeline_is_rejected() {
    let fixture = HotReloadFixture::launch("skirmish");
    fixture.edit_and_wait(
        "shaders/passes/tone_map.wgsl",
        &TONE_MAP.replace("fragment_main", "main"),
        "Refused",
    );
    assert!(log_contains(&fixture.quit(), "fragment_main"));
}
