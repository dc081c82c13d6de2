//! Keeps the graphics driver from printing errors that mean nothing to a player.
//!
//! Mesa tries to reach a Wayland desktop whenever it lists the graphics cards, even under X11. If `XDG_RUNTIME_DIR` is
//! not set, as in a container or over SSH, libwayland then prints an error. It does no harm.

use bevy::prelude::*;

/// Discards whatever is written to standard error until it is dropped, if there is no runtime folder.
#[derive(Resource)]
pub struct QuietDriver {
    #[cfg(target_os = "linux")]
    stderr: Option<std::os::fd::OwnedFd>,
}

impl QuietDriver {
    #[cfg(target_os = "linux")]
    pub fn new() -> Self {
        use std::{env, fs::File, io, os::fd::AsFd, path::Path};
        let redirect = || {
            let stderr = io::stderr().as_fd().try_clone_to_owned().ok()?;
            nix::unistd::dup2_stderr(File::options().write(true).open("/dev/null").ok()?).ok()?;
            Some(stderr)
        };
        let has_runtime_folder = env::var_os("XDG_RUNTIME_DIR").is_some_and(|folder| Path::new(&folder).is_absolute());
        Self { stderr: if has_runtime_folder { None } else { redirect() } }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn new() -> Self {
        Self {}
    }
}

#[cfg(target_os = "linux")]
impl Drop for QuietDriver {
    fn drop(&mut self) {
        self.stderr.iter().for_each(|stderr| _ = nix::unistd::dup2_stderr(stderr));
    }
}

/// The plugins between this one and [`EndQuiet`] are built with a [`QuietDriver`].
pub struct BeginQuiet;
pub struct EndQuiet;

impl Plugin for BeginQuiet {
    fn build(&self, app: &mut App) {
        app.insert_resource(QuietDriver::new());
    }
}

impl Plugin for EndQuiet {
    fn build(&self, app: &mut App) {
        app.world_mut().remove_resource::<QuietDriver>();
    }
}
