//! Tests of the real binary. They make one test program, because each program has to link Bevy.

mod backup;
mod browser;
mod cases;
mod clueless;
mod command_line;
mod community;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod desktop;
mod docs;
mod importing;
#[cfg(target_os = "linux")]
mod interactive;
mod layering;
mod limits;
#[cfg(target_os = "linux")]
mod lost_games;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod missing;
mod pasted;
mod plain_text;
mod practice;
mod process;
mod release;
mod shared_data;
mod station;
mod talk;
mod text_mode;
mod twitch_plays;
mod user_tables;
#[cfg(all(feature = "voice", target_os = "linux"))]
mod voice;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
