use serde::{Deserialize, Serialize};

/// How much injury is shown. Affects rendering only, never the simulation.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantNames,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Gore {
    #[default]
    Full,
    /// Open wounds are painted as bruises, and there is no blood.
    Bruises,
    Off,
}

impl std::str::FromStr for Gore {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "full" => Ok(Self::Full),
            "bruises" => Ok(Self::Bruises),
            "off" => Ok(Self::Off),
            _ => Err("expected full, bruises or off"),
        }
    }
}
