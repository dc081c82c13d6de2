//! Finds the files of the real game on this computer.

use std::path::{Path, PathBuf};

const UNITY_FOLDER: &str = "Steel Crate Games/Keep Talking and Nobody Explodes";
const MACOS_FOLDER: &str = "Library/Application Support/com.steelcrategames.keeptalkingandnobodyexplodes";
/// On macOS, every game of that Unity version writes this one log.
const MACOS_LOG: &str = "Library/Logs/Unity/Player.log";
/// The folders that Steam takes for the user's home: the real one, Flatpak's and Snap's.
const STEAM_HOMES: [&str; 3] = ["", ".var/app/com.valvesoftware.Steam", "snap/steam/common"];
const STEAM_FOLDERS: [&str; 2] = [".local/share/Steam", ".steam/steam"];
const PROTON_HOME: &str = "steamapps/compatdata/341800/pfx/drive_c/users/steamuser";

/// Returns each folder in which the real game keeps its `DMGMissions` and `ModProfiles`.
pub fn game_folders() -> Vec<PathBuf> {
    std::env::home_dir().map_or(Vec::new(), |home| folders_in(&home))
}

/// Returns the log that the real game wrote last.
#[cfg(feature = "gui")]
pub fn last_game_log() -> Option<PathBuf> {
    last_log_in(&std::env::home_dir()?)
}

fn folders_in(home: &Path) -> Vec<PathBuf> {
    let steam_homes = STEAM_HOMES.map(|folder| home.join(folder));
    let linux = steam_homes.iter().map(|home| home.join(".config/unity3d"));
    let proton = steam_homes.iter().flat_map(|home| STEAM_FOLDERS.map(|steam| home.join(steam).join(PROTON_HOME)));
    let windows = [home.to_owned()].into_iter().chain(proton).map(|home| home.join("AppData/LocalLow"));
    let folders = linux.chain(windows).map(|folder| folder.join(UNITY_FOLDER));
    folders.chain([home.join(MACOS_FOLDER)]).filter(|folder| folder.is_dir()).collect()
}

#[cfg(any(feature = "gui", test))]
fn last_log_in(home: &Path) -> Option<PathBuf> {
    let logs =
        folders_in(home).into_iter().flat_map(|folder| ["output_log.txt", "Player.log"].map(|log| folder.join(log)));
    let logs = logs.chain(home.join(MACOS_FOLDER).is_dir().then(|| home.join(MACOS_LOG)));
    logs.filter_map(|log| Some((log.metadata().ok()?.modified().ok()?, log))).max().map(|(_, log)| log)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_game_is_found_on_every_system() {
        let game = "Steel Crate Games/Keep Talking and Nobody Explodes";
        let proton = "steamapps/compatdata/341800/pfx/drive_c/users/steamuser/AppData/LocalLow";
        for (folder, log) in [
            (format!("AppData/LocalLow/{game}"), "output_log.txt"),
            (format!(".config/unity3d/{game}"), "Player.log"),
            (format!(".var/app/com.valvesoftware.Steam/.config/unity3d/{game}"), "Player.log"),
            (format!(".local/share/Steam/{proton}/{game}"), "output_log.txt"),
            (MACOS_FOLDER.to_owned(), "../../Logs/Unity/Player.log"),
        ] {
            let home = tempfile::tempdir().unwrap();
            let (folder, home) = (home.path().join(folder), home.path());
            assert_eq!((folders_in(home), last_log_in(home)), (Vec::new(), None));
            fs::create_dir_all(&folder).unwrap();
            fs::create_dir_all(home.join("Library/Logs/Unity")).unwrap();
            fs::write(folder.join(log), &*folder.to_string_lossy()).unwrap();
            assert_eq!(fs::read_to_string(last_log_in(home).unwrap()).unwrap(), folder.to_string_lossy());
            assert_eq!(folders_in(home), [folder]);
        }
    }
}
