//! One round of a log: its bombs, what happened to them, and the same bombs for Zeitnot.

use std::time::Duration;

use super::{
    bomb::{LoggedBomb, ReplayError},
    chess::{GameReader, LoggedGame, Rules},
    entry::{Entry, Tag},
    limits::{MAX_ENTRIES, clean_name, push_if_room},
    tweaks::{Notice, NoticeBuffer, NoticeKind},
};
use crate::{
    bomb::{SerialNumber, TimerReading, Widget},
    import::adapt::Adapter,
    mission::MissionFile,
    module_api::Catalog,
    text::{count, named_enum},
};

named_enum! {
    #[derive(Default)]
    pub enum Ending as "a result" { #[default] Unfinished = "unfinished", Defused = "defused", Exploded = "exploded" }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct StrikeCount {
    pub count: u64,
    pub limit: u64,
}

pub struct LoggedStrike {
    pub module_id: String,
    pub time_left: TimerReading,
}

#[derive(Default)]
pub struct Round {
    /// The number of the round in the log, counting from 1.
    pub number: usize,
    pub mission: Option<String>,
    /// The rule seed, if it is one that changes the rules.
    pub rule_seed: Option<i64>,
    pub bombs: Vec<LoggedBomb>,
    /// The last strike count that the log gives.
    pub strikes: Option<StrikeCount>,
    /// The strikes for which the log gives details.
    pub strike_log: Vec<LoggedStrike>,
    pub solved: usize,
    pub ending: Ending,
    pub time_left: Option<TimerReading>,
    pub games: Vec<LoggedGame>,
    pub(super) is_over: bool,
    serials: Vec<SerialNumber>,
    /// The descriptions that Tweaks gives of the bombs.
    bomb_infos: Vec<Notice>,
    notice_buffer: NoticeBuffer,
    chess: GameReader,
}

impl Round {
    pub(super) fn is_empty(&self) -> bool {
        self.bombs.is_empty() && self.chess.is_empty()
    }

    pub(super) fn is_within_notice(&self) -> bool {
        self.notice_buffer.is_open()
    }

    pub(super) fn read_untagged(&mut self, line: &str) {
        self.chess.read_row(line);
        let Some(notice) = self.notice_buffer.add(line) else { return };
        let time_left = TimerReading(Duration::try_from_secs_f64(notice.bomb_time).unwrap_or_default());
        match notice.kind {
            NoticeKind::RoundStart => self.mission = self.mission.take().or(notice.mission.as_deref().map(clean_name)),
            NoticeKind::Strike => {
                push_if_room(&mut self.strike_log, LoggedStrike { module_id: clean_name(&notice.module), time_left })
            }
            NoticeKind::BombSolve | NoticeKind::BombDetonate => {
                (self.time_left, self.solved) = (Some(time_left), self.solved.max(notice.solves))
            }
            NoticeKind::BombInfo => push_if_room(&mut self.bomb_infos, notice),
            NoticeKind::Other => {}
        }
    }

    pub(super) fn read(&mut self, entry: Entry) {
        let Entry { source, tag, text } = entry;
        let after = |prefix: &str| text.strip_prefix(prefix);
        match tag {
            _ if let Some(instance) = source.strip_prefix("Shoddy Chess #") => self.chess.read(instance, text),
            _ if text == "Pass" && source.contains("Component") => self.solved += 1,
            Tag::BombGenerator if let Some(seed) = after("Generating bomb with seed") => {
                push_if_room(&mut self.bombs, LoggedBomb::new(seed))
            }
            Tag::SerialNumber if let Some(Ok(serial)) = after("Randomizing Serial Number:").map(str::parse) => {
                push_if_room(&mut self.serials, serial)
            }
            Tag::PaceMaker if let Some(rest) = after("Round start! Mission:") => {
                self.mission = rest.split(" Pacing Enabled").next().map(clean_name)
            }
            Tag::RuleSeedModifier if let Some(seed) = after("The Seed is ") => {
                self.rule_seed = seed.parse().ok().filter(|&seed| seed != 1)
            }
            Tag::Tweaks => self.notice_buffer.start(text),
            Tag::Bomb if text.starts_with("Strike") => self.strikes = read_strikes(text).or(self.strikes),
            Tag::Bomb if text.replace('.', "") == "Boom" => self.ending = Ending::Exploded,
            Tag::Bomb if text.starts_with("A winner is you") && self.bombs.len() == 1 => self.ending = Ending::Defused,
            Tag::MultipleBombs if text.contains("what a winner") => self.ending = Ending::Defused,
            Tag::State if text == "OnRoundEnd()" => self.is_over = true,
            _ => _ = self.bombs.last_mut().and_then(|bomb| bomb.read(entry)),
        }
    }

    pub(super) fn finished(mut self, number: usize) -> Self {
        // With several bombs the serial numbers may all come last, in the bombs' order.
        for (bomb, &serial) in self.bombs.iter_mut().zip(&self.serials) {
            bomb.edgework.add(Widget::Serial(serial));
            bomb.has_serial = true;
        }
        Self { number, games: std::mem::take(&mut self.chess).finish(), ..self }
    }

    /// Returns whether some list has reached its limit, so that part of the round may be missing.
    pub fn is_truncated(&self) -> bool {
        let lengths = [self.bombs.len(), self.strike_log.len()]
            .into_iter()
            .chain(self.bombs.iter().map(|bomb| bomb.modules.len()));
        lengths.max() == Some(MAX_ENTRIES) || super::chess::is_truncated(&self.games)
    }

    /// Returns whether the bomb of the game at `index` carries a module that swaps the digits.
    pub fn is_swapped(&self, index: usize, catalog: &Catalog) -> bool {
        let defs = |bomb: &LoggedBomb| {
            bomb.modules.iter().filter_map(|module| catalog.find_by_game_id(&module.id)).collect::<Vec<_>>()
        };
        let is_chess = |id: &String| catalog.find_by_game_id(id).is_some_and(|def| def.rules::<Rules>().is_some());
        let bomb_by_tweaks = |game: &LoggedGame| {
            let lists_game = |notice: &&Notice| {
                notice.ids.iter().any(|(id, instances)| is_chess(id) && instances.contains(&game.instance))
            };
            let serial = self.bomb_infos.iter().find(lists_game)?.serial.parse().ok()?;
            self.bombs.iter().find(|bomb| bomb.edgework.serial == serial)
        };
        // Where Tweaks says nothing, instances are numbered in the order in which the bombs were built.
        let bomb_by_order = || {
            let unnamed = self
                .bombs
                .iter()
                .filter(|bomb| self.bomb_infos.iter().all(|notice| notice.serial.parse() != Ok(bomb.edgework.serial)));
            let mut bomb_per_instance =
                unnamed.flat_map(|bomb| bomb.modules.iter().filter(|module| is_chess(&module.id)).map(move |_| bomb));
            bomb_per_instance.nth(self.games[..index].iter().filter(|game| bomb_by_tweaks(game).is_none()).count())
        };
        let bomb = bomb_by_tweaks(&self.games[index]).or_else(bomb_by_order).or(self.bombs.last());
        bomb.is_some_and(|bomb| defs(bomb).iter().any(|def| catalog.rules::<Rules>().is_swapped_by(&def.info.id)))
    }

    /// Returns bombs with the same edgework, limits and modules, but new puzzles.
    pub fn as_mission(&self, catalog: &Catalog) -> Result<MissionFile, ReplayError> {
        let mut adapter = Adapter::new(catalog);
        let missions =
            self.bombs.iter().map(|bomb| bomb.mission(catalog, &mut adapter)).collect::<Result<Vec<_>, _>>()?;
        if missions.is_empty() {
            return Err(ReplayError::NoBomb);
        }
        if let modded @ 1.. = self.bombs.iter().map(|bomb| bomb.modded_widgets).sum() {
            adapter.warn_unsupported(&count(modded, "modded widget"));
        }
        if let Some(seed) = &self.rule_seed {
            adapter.warn_unsupported(&format!("rule seed {seed}"));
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
fn read_strikes(text: &str) -> Option<StrikeCount> {
    let (count, limit) = text.strip_suffix("strikes")?.rsplit_once('!')?.1.split_once('/')?;
    Some(StrikeCount { count: count.trim().parse().ok()?, limit: limit.trim().parse().ok()? })
}
