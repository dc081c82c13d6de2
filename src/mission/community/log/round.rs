//! One round of a log: its bombs, what happened to them, and the same bombs for Zeitnot.

use std::time::Duration;

use super::{
    chess::{Games, LoggedGame},
    tweaks::{Notice, Pieces},
};
use crate::{
    bomb::{Edgework, Holder, Indicator, Port, Reading, SerialNumber, Widget},
    dice::Seed,
    mission::{
        Mission, MissionFile, Roster,
        community::adapt::Adapter,
        roster::{Draw, MOST_MODULES},
    },
    modules::{Catalog, shoddy_chess::Rules},
    text::{count, named_enum, printable, words},
};

/// Of each list in a round, so that no log can fill the memory.
const MOST_ENTRIES: usize = 2 * MOST_MODULES;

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
    pub struck: Vec<(String, Reading)>,
    pub solved: usize,
    pub ending: Ending,
    pub time_left: Option<Reading>,
    pub games: Vec<LoggedGame>,
    pub(super) is_over: bool,
    serials: Vec<SerialNumber>,
    /// By serial number, what Tweaks says of a bomb.
    notices: Vec<Notice>,
    pieces: Pieces,
    chess: Games,
}

pub struct LoggedBomb {
    /// The seconds and the strike limit.
    pub limits: Option<(u64, u64)>,
    front_only: bool,
    /// Each id, and whether it is needy.
    pub modules: Vec<(String, bool)>,
    /// Its serial number is made up, unless the log has one.
    pub edgework: Edgework,
    pub has_serial: bool,
    pub modded_widgets: usize,
}

fn push<T>(list: &mut Vec<T>, entry: Option<T>) {
    list.extend(entry.filter(|_| list.len() < MOST_ENTRIES));
}

fn short(text: &str) -> String {
    printable(&text.trim().chars().take(100).collect::<String>())
}

impl LoggedBomb {
    fn new(game_seed: &str) -> Self {
        let edgework = Edgework::deal(0, &mut Seed(0).stream(game_seed, 0));
        Self { limits: None, front_only: false, modules: Vec::new(), edgework, has_serial: false, modded_widgets: 0 }
    }

    /// `None` for a line that is of no interest, or cut short.
    fn read(&mut self, tag: &str, text: &str) -> Option<()> {
        let value = text.split_once(": ").map_or("", |(_, value)| value);
        match (tag, &words(value).collect::<Vec<_>>()[..]) {
            ("BombGenerator", ["Time:", seconds, "NumStrikes:", strikes, "FrontFaceOnly:", front_only, ..]) => {
                self.limits = Some((seconds.split('.').next()?.parse().ok()?, strikes.parse().ok()?));
                self.front_only = front_only.eq_ignore_ascii_case("true");
            }
            ("BombGenerator", _) => {
                let (id, component) = text.strip_prefix("Selected ")?.split_once(" (")?;
                push(&mut self.modules, Some((short(id), component.rsplit('(').next()?.contains("Needy"))));
            }
            ("BatteryWidget", ["1"]) => self.edgework.add(Widget::Holder(Holder::OneD)),
            ("BatteryWidget", ["2"]) => self.edgework.add(Widget::Holder(Holder::TwoAa)),
            ("IndicatorWidget", [state @ ("lit" | "unlit"), label, ..]) => {
                self.edgework.add(Widget::Indicator(Indicator { label: label.parse().ok()?, lit: *state == "lit" }));
            }
            ("PortWidget", ["0"]) => self.edgework.add(Widget::Plate(&[])),
            ("PortWidget", names @ [_, ..]) if names.len() <= 6 => {
                self.edgework
                    .add(Widget::Plate(&names.iter().map(|name| Port::read(name).ok()).collect::<Option<Vec<_>>>()?));
            }
            ("WidgetGenerator", ["ModWidget", ..]) => self.modded_widgets += 1,
            _ => {}
        }
        Some(())
    }

    fn mission(&self, catalog: &Catalog, adapter: &mut Adapter) -> Result<Mission, String> {
        let mut pool = |(id, is_needy): &(String, bool)| match catalog.find_by_game_id(id) {
            Some(kind) => adapter.pool(1, vec![kind.clone()], &[], Draw::Independent),
            None => {
                adapter.replace(id);
                adapter.pool(1, Vec::new(), &[*is_needy], Draw::Independent)
            }
        };
        if self.modules.is_empty() {
            return Err("the log stops before it lists the modules".to_owned());
        }
        let usual =
            Mission::of(Roster::new(self.modules.iter().map(&mut pool).collect()).map_err(|error| error.to_string())?);
        Ok(Mission {
            time: self.limits.map(|(seconds, _)| adapter.time(seconds)),
            strikes: self
                .limits
                .map_or(usual.strikes, |(_, strikes)| adapter.at_most(u8::MAX, strikes.max(1), "strike")),
            front_only: self.front_only,
            edgework: Some(self.edgework.clone()),
            ..usual
        })
    }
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
        let clock = Reading(Duration::try_from_secs_f64(notice.bomb_time).unwrap_or_default());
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

    /// Whether the bomb of the game at `index` carries a module that swaps the digits.
    pub fn is_swapped(&self, index: usize, catalog: &Catalog) -> bool {
        let kinds = |bomb: &LoggedBomb| {
            bomb.modules.iter().filter_map(|(id, _)| catalog.find_by_game_id(id)).collect::<Vec<_>>()
        };
        let is_chess = |id: &String| catalog.find_by_game_id(id).is_some_and(|kind| kind.rules::<Rules>().is_some());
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
        bomb.is_some_and(|bomb| kinds(bomb).iter().any(|kind| catalog.rules::<Rules>().is_swapped_by(&kind.info.id)))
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
        self.rule_seed.iter().for_each(|seed| adapter.leave_out(&format!("rule seed {seed}")));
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
