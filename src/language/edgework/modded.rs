//! Recognises the widgets that only mods have, as Twitch Plays prints them in an edgework line.

use itertools::Itertools;

use crate::bomb::SerialNumber;

const PORTS: [&str; 9] =
    ["ac", "component", "componentvideo", "composite", "compositevideo", "hdmi", "pcmcia", "usb", "vga"];
const CALENDAR: [&str; 19] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// An edgework line with its modded widgets taken out.
pub struct Stripped {
    pub line: String,
    /// The widgets that were taken out, as they were typed.
    pub modded: Vec<String>,
}

/// Takes the modded widgets out of `line`. A coloured indicator stays, without its colour.
pub fn strip(line: &str) -> Stripped {
    let is_separator = |c: char| c.is_whitespace() || ",;|[]".contains(c);
    let spaced = line.replace("//", " // ");
    let runs = spaced.chars().chunk_by(|&c| is_separator(c));
    let runs = runs.into_iter().map(|(_, run)| run.collect::<String>()).collect_vec();
    // Six digits are a two-factor code, unless nothing else could be the serial number.
    let has_serial = runs.iter().any(|run| shape(run) != "9" && run.parse::<SerialNumber>().is_ok());
    let (mut line, mut modded) = (String::new(), Vec::new());
    for run in runs {
        if is_modded(&run, has_serial) {
            modded.push(run);
        } else if let Some((label, _)) = run.split_once('(').filter(|_| shape(&run).trim_matches('*') == "a(a)") {
            line += label;
            modded.push(format!("the colour of {}", label.trim_matches('*')));
        } else if run != "-" || modded.is_empty() {
            line += &run;
        }
    }
    Stripped { line, modded }
}

fn is_modded(word: &str, has_serial: bool) -> bool {
    let word = word.to_lowercase();
    let name = word.split(['(', '-']).next().unwrap_or_default();
    let is_date = CALENDAR.iter().any(|full| *full == name || full[..3] == *name);
    is_date
        || PORTS.contains(&word.as_str())
        || word == "video"
        || match shape(&word).as_str() {
            // These are a two-factor code and a year of manufacture.
            "9" => (word.len() == 6 && has_serial) || word.len() == 4,
            // These are clocks, dates, voltages, and numbered or encrypted indicators.
            "9:9" | "9:9a" | "9-9" | "9-9-9" | "9/9" | "9.9a" | "*9" | "?" | "*?" => true,
            "9a" => ["v", "am", "pm", "mil"].contains(&word.trim_start_matches(|c: char| c.is_ascii_digit())),
            _ => false,
        }
}

/// Writes each run of digits as `9`, of letters as `a` and of one sign as that sign, so `12:30pm` is `9:9a`.
fn shape(word: &str) -> String {
    let class = |c: char| match c {
        '0'..='9' => '9',
        _ if c.is_alphabetic() => 'a',
        _ => c,
    };
    word.chars().map(class).dedup().collect()
}
