use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use black_eye_content::{Assets, FileError, LoadErrors};
use kira::sound::FromFileError;
use kira::sound::static_sound::StaticSoundData;

/// The asset directory and naming conventions of a game's sounds.
#[derive(Clone, Copy)]
pub struct SoundNaming<'a> {
    pub directory: &'a str,
    /// The name prefix of music tracks.
    pub music_prefix: &'a str,
    /// If a sound is named `VOICE_` plus this suffix, all sounds named `VOICE_…` are one voice.
    pub voice_suffix: &'a str,
}

/// Sounds by name. `NAME.1.ogg`, `NAME.2.ogg`… are variants of one sound.
#[derive(Default)]
pub struct SoundBank(pub(super) BTreeMap<String, Sound>);

pub(super) struct Sound {
    pub kind: SoundKind,
    pub variants: Vec<SoundVariant>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SoundKind {
    Music,
    Voice,
    Effect,
}

#[derive(Clone)]
pub(super) enum SoundVariant {
    Decoded(Box<StaticSoundData>),
    /// A minute of decoded music takes 21 MB, so music is decoded when it is played.
    Encoded(Arc<[u8]>),
}

impl SoundBank {
    /// A mod's sound replaces all variants of that name in lower layers.
    pub fn load(assets: &Assets, naming: SoundNaming) -> Result<Self, LoadErrors> {
        let SoundNaming { directory, music_prefix, voice_suffix } = naming;
        let (mut merged, mut errors) = (BTreeMap::new(), LoadErrors::default());
        for (layer_index, layer) in
            assets.read_layers(&format!("{directory}/"), ".ogg")?.into_iter().enumerate()
        {
            let mut sounds: BTreeMap<_, Vec<_>> = BTreeMap::new();
            for file in layer {
                let name = Path::new(file.name).file_prefix().unwrap_or_default().to_string_lossy();
                let variant = match (name.starts_with(music_prefix), layer_index) {
                    (false, _) => decode(file.bytes).map(|data| SoundVariant::Decoded(data.into())),
                    (true, 0) => Ok(SoundVariant::Encoded(file.bytes.into())),
                    // A mod's music is test-decoded now, while errors can still be reported.
                    (true, _) => {
                        decode(file.bytes).map(|_| SoundVariant::Encoded(file.bytes.into()))
                    }
                };
                let to_error =
                    |error| FileError::new(file.name, format!("is not Ogg Vorbis: {error}"));
                let variants = sounds.entry(name.into_owned()).or_default();
                variants.extend(errors.record(variant.map_err(to_error)));
            }
            merged.extend(sounds);
        }
        let voices = merged.keys().filter_map(|name| name.strip_suffix(voice_suffix));
        let voices = Vec::from_iter(voices.filter(|it| it.ends_with('_')).map(str::to_owned));
        let sounds = merged.into_iter().map(|(name, variants)| {
            let kind = match &name {
                name if name.starts_with(music_prefix) => SoundKind::Music,
                name if voices.iter().any(|voice| name.starts_with(voice)) => SoundKind::Voice,
                _ => SoundKind::Effect,
            };
            (name, Sound { kind, variants })
        });
        errors.into_result(Self(sounds.collect()))
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Iterates over each variant of each sound, as decoded stereo samples.
    pub fn iter_samples(&self) -> impl Iterator<Item = (&str, Vec<[f32; 2]>)> {
        self.0.iter().flat_map(|(name, sound)| {
            sound.variants.iter().map(|variant| {
                let frames = variant.decode().map(|data| data.frames).unwrap_or_default();
                (name.as_str(), frames.iter().map(|frame| [frame.left, frame.right]).collect())
            })
        })
    }

    pub(super) fn get(&self, name: &str) -> Option<&Sound> {
        self.0.get(name)
    }
}

impl SoundVariant {
    /// Returns `None` for an empty sound, which kira would loop forever.
    pub(super) fn decode(&self) -> Option<StaticSoundData> {
        let data = match self {
            Self::Decoded(data) => StaticSoundData::clone(data),
            Self::Encoded(bytes) => decode(bytes).ok()?,
        };
        (data.num_frames() > 0).then_some(data)
    }
}

fn decode(bytes: &[u8]) -> Result<StaticSoundData, FromFileError> {
    StaticSoundData::from_cursor(Cursor::new(bytes))
}
