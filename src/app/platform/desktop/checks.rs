//! Checks that a window can open, so that a machine without a display or a driver gets a message and not a panic.

use bevy::{prelude::*, render::settings::WgpuSettings, tasks::block_on};

use super::quiet::QuietDriver;

const DRIVER_ADVICE: &str = if cfg!(target_os = "linux") {
    "on Debian and Ubuntu, install mesa-vulkan-drivers"
} else {
    "updating the system or its graphics driver may help"
};

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("there is no display to open a window on")]
    NoDisplay,
    #[error("no usable graphics driver was found ({DRIVER_ADVICE})")]
    NoDriver,
    #[error("the window had to close")]
    Closed,
}

/// Checks for a usable graphics driver. Bevy panics if there is none, or if one is listed but cannot be opened.
pub fn find_driver() -> Result<(), WindowError> {
    let _quiet = QuietDriver::new();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let power_preference = WgpuSettings::default().power_preference;
    let adapter = block_on(instance.request_adapter(&wgpu::RequestAdapterOptions { power_preference, ..default() }));
    let adapter = adapter.map_err(|_| WindowError::NoDriver)?;
    let descriptor = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    block_on(adapter.request_device(&descriptor)).map(drop).map_err(|_| WindowError::NoDriver)
}

/// Checks for a display by opening the clipboard, because Bevy panics without one. Keep the result while the window
/// opens: a bare X server restarts when its last client leaves.
pub fn connect_to_display() -> Result<Option<arboard::Clipboard>, WindowError> {
    let needs_x11 = cfg!(all(unix, not(target_os = "macos")));
    needs_x11.then(arboard::Clipboard::new).transpose().map_err(|_| WindowError::NoDisplay)
}
