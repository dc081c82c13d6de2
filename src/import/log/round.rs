//! One round of a log: its bombs, what happened to them, and the same bombs for Zeitnot.

use std::time::Duration;

use super::{
    LoggedBomb, MAX_ENTRIES,
    chess::{Games, LoggedGame},
    push, short,
    tweaks::{Notice, Pieces},
};
use crate::{
    bomb::{SerialNumber, TimerReading, Widget},
    import::adapt::Adapter,
    mission::MissionFile,
    module_api::Catalog,
    modules::shoddy_chess::Rules,
    text::{count, named_enum},
};

named_enum! {
    #[derive(Default)]
    pub enum Ending as "a result" { #[default] Unfinished = "unfinished", Defused = "defused", Exploded = "exploded" }
}

#[derive(Default)]
pub struct Round {
    /// From 1.
    pub number: usize,
    pub mission: Option<String>,
    /// Only one that changes the rules.
    pub rule_seed: Option<i64>,
    pub bombs: Vec<LoggedBomb>,
    /// The count and the limit, as they last stood.
    pub strikes: Option<(u64, u64)>,
    /// The module and the time left at each strike, where the log says.
    pub struck: Vec<(String, TimerReading)>,
    pub solved: usize,
    pub ending: Ending,
    pub time_left: Option<TimerReading>,
    pub games: Vec<LoggedGame>,
    pub(super) is_over: bool,
    serials: Vec<SerialNumber>,
    /// By serial number, what Tweaks says of a bomb.
    notices: Vec<Notice>,
    pieces: Pieces,
    chess: Games,
}

impl Round {
    pub(super) fn is_empty(&self) -> bool {
        self.bombs.is_empty() && self.chess.is_empty()
    }

    pub(super) fn is_within_entry(&self) -> bool {
        self.pieces.is_open()
    }

    pub(super) fn read_untagged(&mut self, line: &str) {
        self.chess.read_row(line);
        let Some(notice) = self.pieces.add(line) else { return };
        let clock = TimerReading(Duration::try_from_secs_f64(notice.bomb_time).unwrap_or_default());
        match notice.kind.as_str() {
            "ROUND_START" => self.mission = self.mission.take().or(notice.mission.as_deref().map(short)),
            "STRIKE" => push(&mut self.struck, Some((short(&notice.module), clock))),
            "BOMB_SOLVE" | "BOMB_DETONATE" => {
                (self.time_left, self.solved) = (Some(clock), self.solved.max(notice.solves))
            }
            "" => push(&mut self.notices, Some(notice)),
            _ => {}
        }
    }

    pub(super) fn read(&mut self, tag: &str, text: &str) {
        let after = |lead: &str| text.strip_prefix(lead);
        match tag {
            _ if let Some(instance) = tag.strip_prefix("Shoddy Chess #") => self.chess.read(instance, text),
            _ if text == "Pass" && tag.contains("Component") => self.solved += 1,
            "BombGenerator" if let Some(seed) = after("Generating bomb with seed") => {
                push(&mut self.bombs, Some(LoggedBomb::new(seed)))
            }
            "SerialNumber" => {
                push(&mut self.serials, after("Randomizing Serial Number:").and_then(|serial| serial.parse().ok()))
            }
            "PaceMaker" if let Some(rest) = after("Round start! Mission:") => {
                self.mission = rest.split(" Pacing Enabled").next().map(short)
            }
            "Rule Seed Modifier" if let Some(seed) = after("The Seed is ") => {
                self.rule_seed = seed.parse().ok().filter(|&seed| seed != 1)
            }
            "Tweaks" => self.pieces.announce(text),
            "Bomb" if text.starts_with("Strike") => self.strikes = read_strikes(text).or(self.strikes),
            "Bomb" if text.replace('.', "") == "Boom" => self.ending = Ending::Exploded,
            "Bomb" if text.starts_with("A winner is you") && self.bombs.len() == 1 => self.ending = Ending::Defused,
            "MultipleBombs" if text.contains("what a winner") => self.ending = Ending::Defused,
            "State" if text == "OnRoundEnd()" => self.is_over = true,
            _ => _ = self.bombs.last_mut().and_then(|bomb| bomb.read(tag, text)),
        }
    }

    pub(super) fn closed(mut self, number: usize) -> Self {
        // With several bombs the serial numbers may all come last, in the bombs' order.
        for (bomb, &serial) in self.bombs.iter_mut().zip(&self.serials) {
            bomb.edgework.add(Widget::Serial(serial));
            bomb.has_serial = true;
        }
        Self { number, games: std::mem::take(&mut self.chess).finish(), ..self }
    }

    /// Whether some list has reached its limit, so that more of the round may be missing.
    pub fn is_cut_short(&self) -> bool {
        let lengths =
            [self.bombs.len(), self.struck.len()].into_iter().chain(self.bombs.iter().map(|bomb| bomb.modules.len()));
        lengths.max() == Some(MAX_ENTRIES) || super::chess::is_cut_short(&self.games)
    }

    /// Whether the bomb of the game at `index` carries a module that swaps the digits.
    pub fn is_swapped(&self, index: usize, catalog: &Catalog) -> bool {
        let defs = |bomb: &LoggedBomb| {
            bomb.modules.iter().filter_map(|(id, _)| catalog.find_by_game_id(id)).collect::<Vec<_>>()
        };
        let is_chess = |id: &String| catalog.find_by_game_id(id).is_some_and(|def| def.rules::<Rules>().is_some());
        let named_for = |game: &LoggedGame| {
            let has_it = |notice: &&Notice| {
                notice.ids.iter().any(|(id, instances)| is_chess(id) && instances.contains(&game.instance))
            };
            let serial = self.notices.iter().find(has_it)?.serial.parse().ok()?;
            self.bombs.iter().find(|bomb| bomb.edgework.serial == serial)
        };
        // Where Tweaks says nothing, instances are numbered in the order in which the bombs were built.
        let in_order = || {
            let unnamed = self
                .bombs
                .iter()
                .filter(|bomb| self.notices.iter().all(|notice| notice.serial.parse() != Ok(bomb.edgework.serial)));
            let mut places =
                unnamed.flat_map(|bomb| bomb.modules.iter().filter(|(id, _)| is_chess(id)).map(move |_| bomb));
            places.nth(self.games[..index].iter().filter(|game| named_for(game).is_none()).count())
        };
        let bomb = named_for(&self.games[index]).or_else(in_order).or(self.bombs.last());
        bomb.is_some_and(|bomb| defs(bomb).iter().any(|def| catalog.rules::<Rules>().is_swapped_by(&def.info.id)))
    }

    /// Bombs with the same edgework, limits and modules. The puzzles on them are new.
    pub fn as_mission(&self, catalog: &Catalog) -> Result<MissionFile, String> {
        let mut adapter = Adapter::new(catalog);
        let missions =
            self.bombs.iter().map(|bomb| bomb.mission(catalog, &mut adapter)).collect::<Result<Vec<_>, _>>()?;
        if missions.is_empty() {
            return Err("the log does not say what was on the bomb".to_owned());
        }
        if let modded @ 1.. = self.bombs.iter().map(|bomb| bomb.modded_widgets).sum() {
            adapter.leave_out(&count(modded, "modded widget"));
        }
        if let Some(seed) = &self.rule_seed {
            adapter.leave_out(&format!("rule seed {seed}"));
        }
        let mut warnings = adapter.warnings();
        warnings.extend(
            self.bombs
                .iter()
                .any(|bomb| !bomb.has_serial)
                .then(|| "the log lacks some edgework, so the serial number is made up".to_owned()),
        );
        let name = self.mission.clone().unwrap_or_else(|| format!("Round {}", self.number));
        Ok(MissionFile { name, about: String::new(), missions, seed: None, warnings })
    }
}

/// Reads `Strike from Mod! 2 / 3 strikes`. A strike can be logged twice, so only the numbers count.
fn read_strikes(text: &str) -> Option<(u64, u64)> {
    let (count, limit) = text.strip_suffix("strikes")?.rsplit_once('!')?.1.split_once('/')?;
    Some((count.trim().parse().ok()?, limit.trim().parse().ok()?))
}
