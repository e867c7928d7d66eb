//! Plays sine tones through the real mixer graph and measures them in its recording.

use std::f32::consts::{PI, TAU};

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;

use super::bank::{Sound, SoundKind, SoundVariant};
use super::limiter::CEILING;
use super::mixer::{EFFECTS_TRIM, MAX_VOICES, MUSIC_TRIM};
use super::recording::{SAMPLE_RATE, SAMPLES_PER_TICK};
use super::*;

/// Below the compressor threshold.
const AMPLITUDE: f32 = 0.02;
const LOW_MUSIC: &str = "300";
const HIGH_MUSIC: &str = "600";
const EFFECT: &str = "900";
const VOICES: [&str; 6] = ["1200", "1500", "1800", "2100", "2400", "2700"];

fn compute_phase(hertz: &str, sample: usize) -> f32 {
    let hertz: usize = hertz.parse().expect("tone names are frequencies");
    TAU * (hertz * sample % SAMPLE_RATE as usize) as f32 / SAMPLE_RATE as f32
}

/// Concatenates one second of each of `pitches`.
fn create_tones(pitches: &[&str], amplitude: f32) -> SoundVariant {
    let frames = pitches.iter().flat_map(|hertz| {
        (0..SAMPLE_RATE as usize)
            .map(move |index| Frame::from_mono(amplitude * compute_phase(hertz, index).sin()))
    });
    let (frames, settings) = (frames.collect(), Default::default());
    let data = StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings, slice: None };
    SoundVariant::Decoded(data.into())
}

fn create_audio(amplitude: f32) -> Audio {
    let kinds = [
        (LOW_MUSIC, SoundKind::Music),
        (HIGH_MUSIC, SoundKind::Music),
        (EFFECT, SoundKind::Effect),
    ];
    let sounds =
        kinds.into_iter().chain(VOICES.map(|name| (name, SoundKind::Voice))).map(|(name, kind)| {
            (name.to_owned(), Sound { kind, variants: vec![create_tones(&[name], amplitude)] })
        });
    let mut audio = Audio::new(SoundBank(sounds.collect()));
    audio.start_recording();
    audio
}

fn run_ticks(audio: &mut Audio, tick_count: u32, on_tick: impl Fn(&mut Audio)) {
    for _ in 0..tick_count {
        on_tick(audio);
        audio.tick();
    }
}

/// Returns the amplitude of a tone in the left channel of the last tick, as a fraction of its full
/// amplitude.
fn measure_level(audio: &mut Audio, hertz: &str) -> f32 {
    let trim = match hertz {
        LOW_MUSIC | HIGH_MUSIC => MUSIC_TRIM.as_amplitude(),
        EFFECT => EFFECTS_TRIM.as_amplitude(),
        _ => 1.0,
    };
    let last_tick = audio
        .recorded_samples()
        .rchunks(SAMPLES_PER_TICK)
        .next()
        .expect("at least one tick was recorded");
    let left = last_tick.iter().step_by(2).map(|&it| f32::from(it) / f32::from(i16::MAX));
    let sum: glam::Vec2 = left
        .enumerate()
        .map(|(index, sample)| sample * glam::Vec2::from_angle(compute_phase(hertz, index)))
        .sum();
    sum.length() * 4.0 / SAMPLES_PER_TICK as f32 / (AMPLITUDE * trim)
}

#[track_caller]
fn assert_levels<const N: usize>(audio: &mut Audio, expected: [(&str, f32); N]) {
    for (hertz, expected) in expected {
        let level = measure_level(audio, hertz);
        assert!((level - expected).abs() < 0.06, "{hertz} Hz is at {level}, not {expected}");
    }
}

#[test]
fn sound_is_panned_and_attenuated_with_distance() {
    let rotated_listener = Transform::new(Vec3::ZERO, glam::Quat::from_rotation_y(PI));
    let params = PlaybackParams::at(Vec3::X * 2.0 * PlaybackParams::DEFAULT.min_distance);
    let spatialize =
        |params: PlaybackParams| params.spatialize(rotated_listener).expect("the gain is above 0");
    assert!((spatialize(params).gain - 0.5).abs() < 1e-3);
    assert!(spatialize(params).pan < -0.5);
    assert_eq!(spatialize(PlaybackParams { min_distance: 50.0, ..params }).gain, 1.0);
    assert!(PlaybackParams::at(Vec3::NAN).spatialize(rotated_listener).is_none());
}

#[test]
fn music_crossfades_at_equal_power() {
    let mut audio = create_audio(AMPLITUDE);
    run_ticks(&mut audio, 90, |audio| audio.request_loop(LOW_MUSIC, PlaybackParams::DEFAULT));
    assert_levels(&mut audio, [(LOW_MUSIC, 1.0), (HIGH_MUSIC, 0.0)]);
    let request_both = |audio: &mut Audio| {
        audio.request_loop(LOW_MUSIC, PlaybackParams::DEFAULT);
        audio.request_loop(HIGH_MUSIC, PlaybackParams::DEFAULT);
    };
    run_ticks(&mut audio, 37, request_both);
    assert_levels(&mut audio, [(LOW_MUSIC, 0.71), (HIGH_MUSIC, 0.71)]);
    run_ticks(&mut audio, 45, request_both);
    assert_levels(&mut audio, [(LOW_MUSIC, 0.0), (HIGH_MUSIC, 1.0)]);
}

#[test]
fn music_resumes_from_fade_out_position() {
    let mut audio = create_audio(AMPLITUDE);
    let variants =
        vec![create_tones(&[LOW_MUSIC, LOW_MUSIC, LOW_MUSIC, HIGH_MUSIC, HIGH_MUSIC], AMPLITUDE)];
    audio.bank.0.insert("song".to_owned(), Sound { kind: SoundKind::Music, variants });
    let request_song = |audio: &mut Audio| audio.request_loop("song", PlaybackParams::DEFAULT);
    run_ticks(&mut audio, 90, request_song);
    assert_levels(&mut audio, [(LOW_MUSIC, 1.0)]);
    run_ticks(&mut audio, 240, |_| {});
    assert_levels(&mut audio, [(LOW_MUSIC, 0.0), (HIGH_MUSIC, 0.0)]);
    run_ticks(&mut audio, 90, request_song);
    assert_levels(&mut audio, [(HIGH_MUSIC, 1.0)]);
}

#[test]
fn ducked_music_continues_while_ambience_stops() {
    let mut audio = create_audio(AMPLITUDE);
    run_ticks(&mut audio, 90, |audio| {
        audio.request_loop(LOW_MUSIC, PlaybackParams::DEFAULT);
        audio.request_loop(VOICES[0], PlaybackParams::DEFAULT);
    });
    assert_levels(&mut audio, [(LOW_MUSIC, 1.0), (VOICES[0], 1.0)]);
    run_ticks(&mut audio, 90, Audio::duck_music);
    assert_levels(&mut audio, [(LOW_MUSIC, 0.45), (VOICES[0], 0.0)]);
}

#[test]
fn volume_changes_affect_playing_sounds() {
    let mut audio = create_audio(AMPLITUDE);
    let request_music = |audio: &mut Audio| audio.request_loop(LOW_MUSIC, PlaybackParams::DEFAULT);
    run_ticks(&mut audio, 90, request_music);
    audio.play(EFFECT, PlaybackParams::DEFAULT);
    audio.play(VOICES[0], PlaybackParams::DEFAULT);
    audio.set_volumes(Volumes { master: 0.5, music: 1.0, effects: 0.5 });
    run_ticks(&mut audio, 5, request_music);
    assert_levels(&mut audio, [(LOW_MUSIC, 0.5), (EFFECT, 0.25), (VOICES[0], 0.25)]);
    audio.set_volumes(Volumes { master: 1.0, music: 0.0, effects: 1.0 });
    run_ticks(&mut audio, 5, request_music);
    assert_levels(&mut audio, [(LOW_MUSIC, 0.0), (EFFECT, 1.0), (VOICES[0], 1.0)]);
}

#[test]
fn voice_limit_keeps_loudest_voices() {
    let mut audio = create_audio(AMPLITUDE);
    let gains = [0.3, 0.9, 0.8, 0.7, 1.0, 0.4];
    for (voice, gain) in VOICES.into_iter().zip(gains) {
        audio.play(voice, PlaybackParams { gain, ..PlaybackParams::DEFAULT });
    }
    run_ticks(&mut audio, 5, |_| {});
    let audible = VOICES.map(|voice| measure_level(&mut audio, voice) > 0.1);
    assert_eq!(audible, [false, true, true, true, true, false]);
    assert_eq!(audible.iter().filter(|&&is_audible| is_audible).count(), MAX_VOICES);
}

#[test]
fn simultaneous_duplicates_do_not_add_up() {
    let mut audio = create_audio(AMPLITUDE);
    for _ in 0..3 {
        audio.play(EFFECT, PlaybackParams::DEFAULT);
    }
    run_ticks(&mut audio, 5, |_| {});
    assert_levels(&mut audio, [(EFFECT, 1.0)]);
}

#[test]
fn variant_never_repeats_consecutively() {
    let mut audio = create_audio(AMPLITUDE);
    let variants = vec![create_tones(&[EFFECT], AMPLITUDE), create_tones(&[EFFECT], 0.0)];
    audio.bank.0.insert("either".to_owned(), Sound { kind: SoundKind::Effect, variants });
    let audible = [(); 8].map(|()| {
        audio.play("either", PlaybackParams::DEFAULT);
        run_ticks(&mut audio, 5, |_| {});
        let is_audible = measure_level(&mut audio, EFFECT) > 0.1;
        run_ticks(&mut audio, 60, |_| {});
        is_audible
    });
    assert!(audible.windows(2).all(|pair| pair[0] != pair[1]), "{audible:?}");
}

#[test]
fn limiter_holds_ceiling_from_first_sample() {
    let mut audio = create_audio(1.0);
    for name in VOICES.into_iter().chain([EFFECT]) {
        audio.play(name, PlaybackParams::DEFAULT);
    }
    run_ticks(&mut audio, 30, |_| {});
    let peak = audio.recorded_samples().iter().map(|sample| sample.unsigned_abs()).max();
    let peak = f32::from(peak.expect("at least one tick was recorded")) / f32::from(i16::MAX);
    assert!((peak - CEILING).abs() < 0.01, "{peak}");
}
