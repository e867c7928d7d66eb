//! Tests of the decoded sounds, and of the mix that `--mix` renders.

use std::sync::LazyLock;

use black_eye_common::content::load_sounds;
use black_eye_content::Assets;
use black_eye_core::audio::SoundBank;

use crate::create_sandbox;
use crate::support::run::{Sandbox, assert_fails_with, assert_succeeds};

type StereoFrame = [f32; 2];

const SAMPLE_RATE: usize = 44_100;

static SOUND_BANK: LazyLock<SoundBank> =
    LazyLock::new(|| load_sounds(&Assets::from_repository()).expect("the sounds should decode"));

fn is_background(name: &str) -> bool {
    name.starts_with("ambience_") || ["murmur", "hearth"].contains(&name)
}

fn compute_peak_dbfs(sound: &[StereoFrame]) -> f32 {
    20.0 * sound.as_flattened().iter().fold(0.0, |max, sample| sample.abs().max(max)).log10()
}

/// Returns the loudness in LUFS of 400 ms windows, every 100 ms, per ITU-R BS.1770.
fn compute_momentary_loudness(sound: &[StereoFrame]) -> Vec<f32> {
    /// The two K-weighting biquads at this sample rate: b0, b1, b2, a1 and a2.
    const K_WEIGHTING: [[f64; 5]; 2] = [
        [1.530_841_23, -2.650_979_99, 1.169_079_08, -1.663_655_11, 0.712_595_43],
        [1.0, -2.0, 1.0, -1.989_169_67, 0.989_199_04],
    ];

    let mut energies = vec![0.0; sound.len().div_ceil(SAMPLE_RATE / 10).max(4)];
    for channel in 0..2 {
        let mut states = [[0.0; 2]; 2];
        for (index, frame) in sound.iter().enumerate() {
            let mut sample = f64::from(frame[channel]);
            for ([b0, b1, b2, a1, a2], state) in K_WEIGHTING.into_iter().zip(&mut states) {
                let filtered = b0 * sample + state[0];
                *state = [b1 * sample - a1 * filtered + state[1], b2 * sample - a2 * filtered];
                sample = filtered;
            }
            energies[index / (SAMPLE_RATE / 10)] += sample * sample;
        }
    }
    let power = |block: &[f64]| block.iter().sum::<f64>() / (0.4 * SAMPLE_RATE as f64);
    energies.windows(4).map(|block| (10.0 * power(block).log10() - 0.691) as f32).collect()
}

fn compute_max_loudness(sound: &[StereoFrame]) -> f32 {
    compute_momentary_loudness(sound).into_iter().fold(f32::NEG_INFINITY, f32::max)
}

/// Returns how far the largest second difference at the loop point exceeds the largest within 50 ms
/// of it.
fn measure_loop_discontinuity(sound: &[StereoFrame]) -> f32 {
    const WINDOW_FRAMES: usize = SAMPLE_RATE / 20;

    let joined = [&sound[sound.len() - WINDOW_FRAMES..], &sound[..WINDOW_FRAMES]].concat();
    let second_difference = |it: &[StereoFrame]| {
        (0..2).map(|channel| (it[0][channel] - 2.0 * it[1][channel] + it[2][channel]).abs()).sum()
    };
    let differences: Vec<f32> = joined.windows(3).map(second_difference).collect();
    let find_max = |differences: &[f32]| differences.iter().copied().fold(0.0, f32::max);
    let (before, seam, after) = (
        &differences[..WINDOW_FRAMES - 2],
        &differences[WINDOW_FRAMES - 2..WINDOW_FRAMES],
        &differences[WINDOW_FRAMES..],
    );
    find_max(seam) - find_max(before).max(find_max(after))
}

#[test]
fn sounds_are_within_loudness_range_and_do_not_clip() {
    const HIT_SOUNDS: [&str; 8] =
        ["punch_light", "punch_heavy", "kick", "club", "cut", "stab", "sever", "critical"];
    const QUIET_SOUNDS: [&str; 6] = ["cursor", "click", "step", "drip", "page", "lesson"];

    for (name, sound) in SOUND_BANK.iter_samples() {
        let range = match name {
            _ if name.starts_with("music_") => -28.0..-21.0,
            _ if is_background(name) => -34.0..-27.0,
            _ if name.starts_with("man_") || name.starts_with("woman_") => -24.0..-15.0,
            _ if HIT_SOUNDS.contains(&name) => -16.0..-10.0,
            _ if QUIET_SOUNDS.contains(&name) => -40.0..-24.0,
            _ => -28.0..-8.0,
        };
        let (loudness, peak) = (compute_max_loudness(&sound), compute_peak_dbfs(&sound));
        assert!(range.contains(&loudness), "{name} reaches {loudness} LUFS, outside {range:?}");
        assert!(peak < -1.0, "{name} peaks at {peak} dBFS");
    }
}

#[test]
fn sounds_do_not_click_at_loop_point_or_ends() {
    /// −66 dBFS.
    const INAUDIBLE: f32 = 0.0005;

    for (name, sound) in SOUND_BANK.iter_samples() {
        if name.starts_with("music_") || is_background(name) {
            assert!(
                measure_loop_discontinuity(&sound) < INAUDIBLE,
                "{name} clicks by {}",
                measure_loop_discontinuity(&sound)
            );
            // Detects the gap that a decoder leaves if it does not trim its padding.
            let edges = [&sound[..SAMPLE_RATE / 500], &sound[sound.len() - SAMPLE_RATE / 500..]];
            assert!(
                edges.into_iter().all(|edge| compute_peak_dbfs(edge) > -70.0),
                "{name} has a gap"
            );
        } else {
            let ends = compute_peak_dbfs(&[sound[0], sound[sound.len() - 1]]);
            assert!(
                ends < compute_peak_dbfs(&sound) - 30.0,
                "{name} starts or stops at {ends} dBFS"
            );
        }
    }
}

#[test]
fn discontinuous_loop_is_detected() {
    let wave =
        |length| Vec::from_iter((0..length).map(|index| [0.02 * (index as f32 / 50.0).sin(); 2]));
    assert!(measure_loop_discontinuity(&wave(31_416)) < 0.0005);
    assert!(measure_loop_discontinuity(&wave(31_416 + 78)) > 0.01);
}

fn render_mix(sandbox: &Sandbox, arguments: &str) -> Vec<StereoFrame> {
    let arguments = format!("{arguments} --headless --seed 1 --data-dir . --mix mix.wav");
    assert_succeeds(sandbox.command_without_gpu(&arguments));
    let mut file =
        hound::WavReader::open(sandbox.path("mix.wav")).expect("the mix should be a WAV file");
    assert_eq!((file.spec().channels, file.spec().sample_rate as usize), (2, SAMPLE_RATE));
    let samples = file
        .samples::<i16>()
        .map(|it| f32::from(it.expect("the sample should be readable")) / 32_768.0);
    Vec::from_iter(samples).as_chunks().0.to_vec()
}

#[test]
fn hits_are_louder_than_music_and_mix_does_not_clip() {
    for fight in ["brawl", "battle", "skirmish --rings 3 --difficulty easy", "duel"] {
        let mix = render_mix(&create_sandbox(), &format!("{fight} --autoplay --ticks 720"));
        assert_eq!(mix.len(), 12 * SAMPLE_RATE, "{fight}");
        assert!(
            compute_peak_dbfs(&mix) < -1.9,
            "{fight} peaks at {} dBFS",
            compute_peak_dbfs(&mix)
        );
        assert!(mix.iter().any(|[left, right]| (left - right).abs() > 0.05), "{fight} is mono");

        // The first two seconds fade in.
        let loudness_values = &mut compute_momentary_loudness(&mix)[20..];
        loudness_values.sort_by(f32::total_cmp);
        let (quietest, quiet, loudest) = (
            loudness_values[0],
            loudness_values[loudness_values.len() / 10],
            loudness_values[loudness_values.len() - 1],
        );
        assert!(quietest > -45.0, "{fight} falls silent, at {quietest} LUFS");
        assert!(loudest > quiet + 6.0, "{fight} stays between {quiet} and {loudest} LUFS");
    }
}

#[test]
fn brawl_effects_and_music_are_balanced() {
    let [music, effects] = ["effects_volume", "music_volume"].map(|muted| {
        let sandbox = create_sandbox();
        sandbox.write("settings.ron", format!("(version: 1, settings: ({muted}: 0))"));
        let loudness_values =
            &mut compute_momentary_loudness(&render_mix(&sandbox, "brawl --autoplay --ticks 720"))
                [40..];
        loudness_values.sort_by(f32::total_cmp);
        loudness_values[loudness_values.len() / 2]
    });
    assert!((effects - music).abs() < 6.0, "music at {music} LUFS, and the rest at {effects}");
}

#[test]
fn mix_is_deterministic() {
    let [first, second] =
        [(); 2].map(|()| render_mix(&create_sandbox(), "battle --autoplay --ticks 240"));
    assert!(first == second && compute_peak_dbfs(&first) > -30.0);
}

#[test]
fn unwritable_mix_is_reported() {
    let sandbox = create_sandbox();
    sandbox.write("file", "");
    assert_fails_with(sandbox.command("duel --headless --mix file/mix.wav"), &["file/mix.wav"]);
}
