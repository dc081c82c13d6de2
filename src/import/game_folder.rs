//! Finds the files of the real game on this computer.

use std::path::PathBuf;

/// Returns the folder in which the real game keeps its log, `DMGMissions` and `ModProfiles`.
pub fn game_folder() -> Option<PathBuf> {
    let home = directories::BaseDirs::new()?.home_dir().to_owned();
    let places = ["AppData/LocalLow", ".config/unity3d", "Library/Application Support"];
    places
        .map(|place| home.join(place).join("Steel Crate Games/Keep Talking and Nobody Explodes"))
        .into_iter()
        .find(|folder| folder.is_dir())
}
