//! Collects the lines of one round, and puts them together when the round is over.

use std::collections::HashMap;

use itertools::Itertools;

use super::{
    bomb::LoggedBomb,
    chess::{self, GameReader},
    entry::{Entry, Tag},
    evidence::{Evidence, StrikeLine, bomb_of_module},
    limits::{MAX_ENTRIES, clean_name, push_if_room},
    mode,
    results::Ending,
    round::{LoggedStrike, Round},
    tweaks::{Notice, NoticeBuffer, NoticeKind},
};
use crate::bomb::{Mode, SerialNumber, Widget};

/// How many modules of each class the rounds so far have had. Instance numbers go on counting from there.
pub type InstanceCounts = HashMap<String, usize>;

/// The module that wrote a line.
#[derive(Clone)]
enum Speaker {
    /// A class of the game, such as `WireSetComponent`. All solvable mods share one.
    Component { class: String, instance: Option<usize> },
    /// The Shoddy Chess with this instance number.
    Game(u64),
}

#[derive(Default)]
pub struct RoundReader {
    pub is_over: bool,
    mission: Option<String>,
    rule_seed: Option<i64>,
    ending: Ending,
    bombs: Vec<LoggedBomb>,
    serials: Vec<SerialNumber>,
    notices: Vec<Notice>,
    notice_buffer: NoticeBuffer,
    chess: GameReader,
    /// The module that wrote the previous entry, if a module did.
    speaker: Option<Speaker>,
    strike_lines: Vec<(StrikeLine, Option<Speaker>)>,
    passes: Vec<Speaker>,
}

impl RoundReader {
    pub fn is_empty(&self) -> bool {
        self.bombs.is_empty() && self.chess.is_empty()
    }

    pub fn is_within_notice(&self) -> bool {
        self.notice_buffer.is_open()
    }

    pub fn read_untagged(&mut self, line: &str) {
        self.chess.read_row(line);
        match self.notice_buffer.add(line) {
            None | Some(Notice { kind: NoticeKind::Other, .. }) => {}
            Some(Notice { kind: NoticeKind::RoundStart, mission, .. }) => {
                self.mission = self.mission.take().or(mission.as_deref().map(clean_name))
            }
            Some(notice) => push_if_room(&mut self.notices, notice),
        }
    }

    pub fn read(&mut self, entry: Entry) {
        let Entry { source, tag, text } = entry;
        let after = |prefix: &str| text.strip_prefix(prefix);
        let previous_speaker = self.speaker.take();
        match tag {
            _ if let Some(instance) = source.strip_prefix("Shoddy Chess #") => {
                self.chess.read(instance, text);
                self.speaker = instance.parse().ok().map(Speaker::Game);
            }
            Tag::Other if source.contains("Component") => {
                let (class, instance) = source.split_once('#').unwrap_or((source, ""));
                let speaker = Speaker::Component { class: clean_name(class), instance: instance.parse().ok() };
                if text == "Pass" { push_if_room(&mut self.passes, speaker) } else { self.speaker = Some(speaker) }
            }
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
            Tag::Bomb if let Some(line) = StrikeLine::parse(text) => {
                push_if_room(&mut self.strike_lines, (line, previous_speaker))
            }
            Tag::Bomb if text.replace('.', "") == "Boom" => self.ending = Ending::Exploded,
            Tag::Bomb if text.starts_with("A winner is you") && self.bombs.len() == 1 => self.ending = Ending::Defused,
            Tag::MultipleBombs if text.contains("what a winner") => self.ending = Ending::Defused,
            Tag::State if text == "OnRoundEnd()" => self.is_over = true,
            _ => _ = self.bombs.last_mut().and_then(|bomb| bomb.read(entry)),
        }
    }

    pub fn finish(mut self, number: usize, instances: &mut InstanceCounts) -> Round {
        // With several bombs the serial numbers may all come last, in the bombs' order.
        for (bomb, &serial) in self.bombs.iter_mut().zip(&self.serials) {
            bomb.edgework.add(Widget::Serial(serial));
            bomb.has_serial = true;
        }
        for notice in self.notices.iter_mut().filter(|notice| notice.kind == NoticeKind::BombInfo) {
            if let Some(bomb) = self.bombs.iter_mut().find(|bomb| bomb.has_serial(&notice.serial)) {
                bomb.tweaks_info = Some(std::mem::take(notice));
            }
        }
        let games = std::mem::take(&mut self.chess).finish(&self.bombs);
        let classes = self
            .bombs
            .iter()
            .enumerate()
            .flat_map(|(index, bomb)| bomb.modules.iter().map(move |module| (module.component.as_str(), index)));
        let bombs_by_class = classes.into_group_map();
        let bomb_of = |speaker: &Speaker| match speaker {
            Speaker::Game(instance) => games.iter().find(|game| game.instance == *instance)?.bomb,
            Speaker::Component { class, instance } => {
                let (bombs, earlier) = (bombs_by_class.get(class.as_str())?, instances.get(class).unwrap_or(&0));
                let by_order = || bombs.get(instance.as_ref()?.checked_sub(earlier + 1)?);
                if bombs.first() == bombs.last() { bombs.first() } else { by_order() }.copied()
            }
        };
        let locate = |(line, speaker): &(StrikeLine, Option<Speaker>)| line.on_bomb(speaker.as_ref().and_then(bomb_of));
        let strike_lines: Vec<_> = self.strike_lines.iter().map(locate).collect();
        let passes: Vec<_> = self.passes.iter().map(bomb_of).collect();
        for (class, bombs) in bombs_by_class {
            if instances.len() < MAX_ENTRIES {
                *instances.entry(class.to_owned()).or_default() += bombs.len();
            }
        }
        let (mode, ending) = (self.mode(&strike_lines), self.ending);
        let (bombs, notices) = (&self.bombs, &self.notices);
        let (own_results, results) =
            Evidence { bombs, mode, ending, notices, strike_lines: &strike_lines, passes: &passes }.results();

        let strikes = self.notices.iter().filter(|notice| notice.kind == NoticeKind::Strike);
        let strike_log = strikes
            .map(|strike| LoggedStrike { module_id: clean_name(&strike.module), clock: strike.clock() })
            .collect();
        let is_truncated = self.is_truncated() || chess::is_truncated(&games);
        let Self { mission, rule_seed, mut bombs, .. } = self;
        bombs.iter_mut().zip(own_results).for_each(|(bomb, results)| bomb.results = results);
        Round { number, mission, rule_seed, mode, bombs, results, strike_log, games, is_truncated }
    }

    /// Each bomb has its own clock, so the mode is read from the events of the bomb that had the first one.
    fn mode(&self, strike_lines: &[StrikeLine]) -> Mode {
        let bomb_of = |event: &Notice| bomb_of_module(&self.bombs, &event.module, event.logging_id);
        let events = || self.notices.iter().filter(|event| matches!(event.kind, NoticeKind::Pass | NoticeKind::Strike));
        let bomb = events().next().and_then(bomb_of);
        let events: Vec<_> = events().filter(|event| self.bombs.len() == 1 || bomb_of(event) == bomb).collect();
        mode::infer(self.bombs.get(bomb.unwrap_or(0)).and_then(|bomb| bomb.limits), &events, strike_lines)
    }

    fn is_truncated(&self) -> bool {
        let lists = [self.bombs.len(), self.notices.len(), self.strike_lines.len(), self.passes.len()];
        lists.into_iter().chain(self.bombs.iter().map(|bomb| bomb.modules.len())).max() == Some(MAX_ENTRIES)
    }
}
