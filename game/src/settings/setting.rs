//! The individual settings: their ranges, adjustment and formatting.

use black_eye_common::settings::Settings;
use black_eye_common::ui::cycle_value;
use black_eye_content::list_variants;
use black_eye_core::Localization;
use black_eye_core::display::{AdapterName, Gore, Quality};
use black_eye_rules::Difficulty;
use glam::UVec2;
use strum::VariantArray;

const SIZES: [[u32; 2]; 8] = [
    [1280, 720],
    [1280, 800],
    [1600, 900],
    [1920, 1080],
    [1920, 1200],
    [2560, 1440],
    [3440, 1440],
    [3840, 2160],
];
const QUALITIES: [Option<Quality>; 4] =
    [None, Some(Quality::Low), Some(Quality::Medium), Some(Quality::High)];
const GORE_LEVELS: [Gore; 3] = list_variants();

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
pub(super) enum Setting {
    Language,
    Difficulty,
    Lessons,
    Gore,
    Stains,
    FullScreen,
    Size,
    Vsync,
    Adapter,
    Quality,
    RenderScale,
    #[strum(serialize = "InterfaceScale")]
    UiScale,
    FieldOfView,
    CameraShake,
    CameraSway,
    MouseSpeed,
    InvertMouse,
    StickSpeed,
    InvertStick,
    MasterVolume,
    MusicVolume,
    EffectsVolume,
}

/// The settings, grouped by tab.
pub(super) const SETTING_GROUPS: [(&str, &[Setting]); 4] = {
    use Setting::*;
    [
        ("game", &[Language, Difficulty, Lessons, Gore, Stains]),
        ("picture", &[FullScreen, Size, Vsync, Quality, RenderScale, UiScale, Adapter]),
        (
            "camera",
            &[
                FieldOfView,
                CameraShake,
                CameraSway,
                MouseSpeed,
                InvertMouse,
                StickSpeed,
                InvertStick,
            ],
        ),
        ("sound", &[MasterVolume, MusicVolume, EffectsVolume]),
    ]
};

#[derive(Clone, Copy)]
pub(super) struct SliderRange {
    pub min: f32,
    pub max: f32,
    step: f32,
}

impl SliderRange {
    /// Rounds `value` to the nearest step. Dividing last yields values such as 0.7 instead of
    /// 0.70000005.
    fn snap(self, value: f32) -> f32 {
        let hundredths = ((value / self.step).round() * self.step * 100.0).round();
        (hundredths / 100.0).clamp(self.min, self.max)
    }
}

enum SettingValue<'s> {
    Slider(&'s mut f32, SliderRange),
    Toggle(&'s mut bool),
    Language,
    Difficulty(&'s mut Difficulty),
    Gore(&'s mut Gore),
    Size(&'s mut UVec2),
    Adapter(&'s mut Option<AdapterName>),
    Quality(&'s mut Option<Quality>),
}

impl Setting {
    fn value_mut(self, settings: &mut Settings) -> SettingValue<'_> {
        let slider =
            |value, min, max, step| SettingValue::Slider(value, SliderRange { min, max, step });
        match self {
            Self::Language => SettingValue::Language,
            Self::Difficulty => SettingValue::Difficulty(&mut settings.difficulty),
            Self::Lessons => SettingValue::Toggle(&mut settings.lessons),
            Self::Gore => SettingValue::Gore(&mut settings.gore),
            Self::Stains => SettingValue::Toggle(&mut settings.stains_fade),
            Self::FullScreen => SettingValue::Toggle(&mut settings.full_screen),
            Self::Size => SettingValue::Size(&mut settings.size),
            Self::Vsync => SettingValue::Toggle(&mut settings.vsync),
            Self::Adapter => SettingValue::Adapter(&mut settings.adapter),
            Self::Quality => SettingValue::Quality(&mut settings.quality),
            Self::RenderScale => slider(&mut settings.render_scale, 0.5, 2.0, 0.1),
            Self::UiScale => slider(&mut settings.ui_scale, 0.6, 1.0, 0.05),
            Self::FieldOfView => slider(&mut settings.field_of_view, 55.0, 90.0, 5.0),
            Self::CameraShake => slider(&mut settings.camera_shake, 0.0, 1.0, 0.1),
            Self::CameraSway => slider(&mut settings.camera_sway, 0.0, 1.0, 0.1),
            Self::MouseSpeed => slider(&mut settings.mouse_speed, 0.1, 4.0, 0.1),
            Self::InvertMouse => SettingValue::Toggle(&mut settings.invert_mouse),
            Self::StickSpeed => slider(&mut settings.stick_speed, 0.3, 2.5, 0.1),
            Self::InvertStick => SettingValue::Toggle(&mut settings.invert_stick),
            Self::MasterVolume => slider(&mut settings.master_volume, 0.0, 1.0, 0.05),
            Self::MusicVolume => slider(&mut settings.music_volume, 0.0, 1.0, 0.05),
            Self::EffectsVolume => slider(&mut settings.effects_volume, 0.0, 1.0, 0.05),
        }
    }

    /// Returns the value and range of a numeric setting.
    pub(super) fn as_slider(self, mut settings: Settings) -> Option<(f32, SliderRange)> {
        match self.value_mut(&mut settings) {
            SettingValue::Slider(value, range) => Some((*value, range)),
            _ => None,
        }
    }

    /// Sets a numeric setting to `fraction` (0 to 1) of its range.
    pub(super) fn set_fraction(self, fraction: f32, settings: &mut Settings) {
        if let SettingValue::Slider(value, range) = self.value_mut(settings) {
            *value = range.snap(range.min + fraction * (range.max - range.min));
        }
    }

    /// Changes the setting by `step`. Numbers clamp, and other values wrap around. `adapters` are
    /// the choices of [`Self::Adapter`], besides automatic selection.
    pub(super) fn adjust(
        self,
        step: isize,
        settings: &mut Settings,
        text: &Localization,
        adapters: &[AdapterName],
    ) {
        match self.value_mut(settings) {
            SettingValue::Slider(value, range) => {
                *value = range.snap(*value + step as f32 * range.step)
            }
            SettingValue::Toggle(is_on) => *is_on ^= true,
            SettingValue::Language => {
                let languages = text.languages();
                text.set_language(cycle_value(
                    &Vec::from_iter(languages.iter().map(String::as_str)),
                    &text.language(),
                    step,
                ));
            }
            SettingValue::Difficulty(it) => *it = cycle_value(Difficulty::VARIANTS, *it, step),
            SettingValue::Gore(gore) => *gore = cycle_value(&GORE_LEVELS, *gore, step),
            SettingValue::Size(size) => *size = cycle_value(&SIZES.map(UVec2::from), *size, step),
            SettingValue::Adapter(adapter) => {
                let choices = std::iter::once(None).chain(adapters.iter().copied().map(Some));
                *adapter = cycle_value(&Vec::from_iter(choices), *adapter, step);
            }
            SettingValue::Quality(quality) => *quality = cycle_value(&QUALITIES, *quality, step),
        }
    }

    pub(super) fn format_value(self, mut settings: Settings, text: &Localization) -> String {
        let id = match (self, self.value_mut(&mut settings)) {
            (Self::FieldOfView, SettingValue::Slider(degrees, _)) => {
                return format!("{degrees:.0}°");
            }
            (_, SettingValue::Slider(fraction, _)) => return format!("{:.0}%", *fraction * 100.0),
            (_, SettingValue::Size(size)) => return format!("{} × {}", size.x, size.y),
            (_, SettingValue::Adapter(Some(name))) => return name.to_string(),
            (_, SettingValue::Language) => {
                return text
                    .try_get_without_fallback("language-name")
                    .unwrap_or_else(|| text.language());
            }
            (Self::FullScreen | Self::Stains, SettingValue::Toggle(is_on)) => {
                format!("setting-{self}-{is_on}")
            }
            (_, SettingValue::Toggle(is_on)) => format!("switch-{is_on}"),
            (_, SettingValue::Difficulty(difficulty)) => format!("difficulty-{difficulty}"),
            (_, SettingValue::Gore(gore)) => format!("gore-{gore}"),
            (_, SettingValue::Quality(Some(quality))) => format!("quality-{quality}"),
            (_, SettingValue::Adapter(None)) => "setting-Adapter-auto".into(),
            (_, SettingValue::Quality(None)) => "quality-auto".into(),
        };
        text.get(&id)
    }
}

#[cfg(test)]
mod tests {
    use black_eye_common::testing::assert_variant_messages;

    use super::*;

    #[test]
    fn every_variant_has_message() {
        assert_variant_messages::<Setting>("setting-{}", &[]);
        assert_variant_messages::<Setting>("setting-{}-note", &[]);
    }
}
