//! Decides which adapters are tried, and in what order.

use black_eye_core::display::AdapterName;
use wgpu::{AdapterInfo, DeviceType, PowerPreference};

use crate::error::GpuError;

pub fn get_adapter_name(info: &AdapterInfo) -> AdapterName {
    AdapterName::new(&format!("{} ({:?})", info.name, info.backend))
}

/// The fields are in order of precedence. An adapter that matches none of them is still tried.
#[derive(Default)]
pub struct AdapterPreference {
    /// Matches any part of an [`AdapterName`], ignoring case.
    pub name_pattern: Option<String>,
    /// The adapter that the settings name.
    pub selected: Option<AdapterName>,
    /// `None` means high performance.
    pub power: Option<PowerPreference>,
}

impl AdapterPreference {
    /// Reads `WGPU_ADAPTER_NAME` and `WGPU_POWER_PREF`.
    pub fn from_env(selected: Option<AdapterName>) -> Self {
        let name_pattern = std::env::var("WGPU_ADAPTER_NAME").ok().filter(|name| !name.is_empty());
        Self { name_pattern, selected, power: PowerPreference::from_env() }
    }

    fn matches_pattern(&self, info: &AdapterInfo) -> bool {
        let name = get_adapter_name(info).as_str().to_lowercase();
        self.name_pattern.as_ref().is_some_and(|pattern| name.contains(&pattern.to_lowercase()))
    }

    /// Lower keys are tried first.
    fn get_sort_key(&self, info: &AdapterInfo) -> impl Ord + use<> {
        let power = self.power.unwrap_or(PowerPreference::HighPerformance);
        let type_rank = match (info.device_type, power) {
            (DeviceType::Cpu, _) => 3,
            (_, PowerPreference::None)
            | (DeviceType::DiscreteGpu, PowerPreference::HighPerformance)
            | (DeviceType::IntegratedGpu, PowerPreference::LowPower) => 0,
            (DeviceType::DiscreteGpu | DeviceType::IntegratedGpu, _) => 1,
            (DeviceType::Other | DeviceType::VirtualGpu, _) => 2,
        };
        let is_selected = self.selected == Some(get_adapter_name(info));
        (!self.matches_pattern(info), !is_selected, type_rank)
    }

    /// Calls `open` on each of `adapters`, most preferred first, until it succeeds.
    /// If every call fails, returns the error of the first.
    pub(crate) fn open_first_working<A, T>(
        &self,
        mut adapters: Vec<(AdapterInfo, A)>,
        mut open: impl FnMut(A) -> Result<T, GpuError>,
    ) -> Result<T, GpuError> {
        if let Some(pattern) = &self.name_pattern
            && !adapters.iter().any(|(info, _)| self.matches_pattern(info))
        {
            log::warn!("WGPU_ADAPTER_NAME: no usable adapter has `{pattern}` in its name");
        }
        adapters.sort_by_cached_key(|(info, _)| self.get_sort_key(info));
        let mut first_error = None;
        for (info, adapter) in adapters {
            match open(adapter) {
                Ok(opened) => return Ok(opened),
                Err(error) => {
                    log::warn!("cannot use {}: {error}", get_adapter_name(&info));
                    first_error.get_or_insert(error);
                }
            }
        }
        Err(first_error.unwrap_or(GpuError::Missing))
    }
}

/// Returns the adapters of every backend that `instance` has enabled.
pub fn list_adapters(instance: &wgpu::Instance) -> Vec<(AdapterInfo, wgpu::Adapter)> {
    let adapters = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::all()));
    adapters.into_iter().map(|adapter| (adapter.get_info(), adapter)).collect()
}

#[cfg(test)]
pub(crate) mod tests {
    use wgpu::Backend;

    use super::*;

    const SOFTWARE: &str = "llvmpipe (Vulkan)";
    pub(crate) const INTEGRATED: &str = "Intel UHD (Vulkan)";
    pub(crate) const DISCRETE: &str = "GeForce (Vulkan)";
    pub(crate) const DISCRETE_DX12: &str = "GeForce (Dx12)";

    /// The adapters of a laptop with two GPUs, in enumeration order.
    pub(crate) fn list_fake_adapters() -> Vec<(AdapterInfo, AdapterName)> {
        let adapters = [
            ("llvmpipe", DeviceType::Cpu, Backend::Vulkan),
            ("Intel UHD", DeviceType::IntegratedGpu, Backend::Vulkan),
            ("GeForce", DeviceType::DiscreteGpu, Backend::Vulkan),
            ("GeForce", DeviceType::DiscreteGpu, Backend::Dx12),
        ];
        Vec::from(adapters.map(|(name, device_type, backend)| {
            let info = AdapterInfo { name: name.into(), ..AdapterInfo::new(device_type, backend) };
            let name = get_adapter_name(&info);
            (info, name)
        }))
    }

    fn get_attempt_order(preference: AdapterPreference) -> Vec<&'static str> {
        let mut attempts = Vec::new();
        let result = preference.open_first_working(list_fake_adapters(), |name| {
            attempts.push(name.as_str());
            Err::<(), _>(GpuError::failed(name))
        });
        assert_eq!(result, Err(GpuError::failed(attempts[0])));
        attempts
    }

    #[test]
    fn power_preference_orders_adapters_with_software_last() {
        for (power, expected) in [
            (None, [DISCRETE, DISCRETE_DX12, INTEGRATED, SOFTWARE]),
            (Some(PowerPreference::LowPower), [INTEGRATED, DISCRETE, DISCRETE_DX12, SOFTWARE]),
            (Some(PowerPreference::None), [INTEGRATED, DISCRETE, DISCRETE_DX12, SOFTWARE]),
        ] {
            let preference = AdapterPreference { power, ..Default::default() };
            assert_eq!(get_attempt_order(preference), expected, "{power:?}");
        }
    }

    #[test]
    fn name_pattern_precedes_setting_which_precedes_power_preference() {
        let preference = AdapterPreference {
            name_pattern: Some("LLVM".into()),
            selected: Some(AdapterName::new(DISCRETE_DX12)),
            power: Some(PowerPreference::LowPower),
        };
        assert_eq!(get_attempt_order(preference), [SOFTWARE, DISCRETE_DX12, INTEGRATED, DISCRETE]);
    }

    #[test]
    fn unknown_adapter_names_leave_default_order() {
        let preference = AdapterPreference {
            name_pattern: Some("Radeon".into()),
            selected: Some(AdapterName::new("Radeon (Vulkan)")),
            power: None,
        };
        assert_eq!(get_attempt_order(preference), get_attempt_order(Default::default()));
    }

    #[test]
    fn first_working_adapter_is_returned() {
        let open = |name: AdapterName| match name.as_str() {
            DISCRETE | DISCRETE_DX12 => Err(GpuError::Lost),
            name => Ok(name),
        };
        let result = AdapterPreference::default().open_first_working(list_fake_adapters(), open);
        assert_eq!(result, Ok(INTEGRATED));
    }
}
