//! Shares the solves and strikes of a round out among its bombs.
//!
//! The game's own lines do not name a bomb. Tweaks' notices do, and are used wherever they are present. Otherwise a
//! bomb is told from the module that was logging, or from the numbers in a strike line.

use itertools::Itertools;

use super::{
    bomb::LoggedBomb,
    results::{Ending, Results},
    tweaks::{Notice, NoticeKind},
};
use crate::bomb::Mode;

/// A line such as `Strike from Mod! 2 / 3 strikes`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct StrikeLine {
    pub count: u64,
    pub limit: u64,
    /// Whether Twitch Plays wrote it, which it does to repeat or to correct the game's own line.
    is_correction: bool,
    /// The index of the bomb whose module logged the line before.
    bomb: Option<usize>,
}

impl StrikeLine {
    pub fn parse(text: &str) -> Option<Self> {
        let (source, numbers) = text.strip_suffix("strikes")?.rsplit_once('!')?;
        let (count, limit) = numbers.split_once('/')?;
        let is_correction = source.ends_with("TwitchPlays");
        Some(Self { count: count.trim().parse().ok()?, limit: limit.trim().parse().ok()?, is_correction, bomb: None })
    }

    pub fn on_bomb(self, bomb: Option<usize>) -> Self {
        Self { bomb, ..self }
    }
}

/// Everything that a round's log says about its solves and strikes.
pub struct Evidence<'a> {
    pub bombs: &'a [LoggedBomb],
    pub mode: Mode,
    pub ending: Ending,
    pub notices: &'a [Notice],
    pub strike_lines: &'a [StrikeLine],
    /// For each solve that the game logged, the index of its bomb if that is known.
    pub passes: &'a [Option<usize>],
}

impl Evidence<'_> {
    /// Returns the results of each bomb, and then those of the whole round.
    pub fn results(&self) -> (Vec<Results>, Results) {
        let struck = self.struck_bombs();
        if self.bombs.len() <= 1 {
            let results = self.of_only_bomb(struck.len());
            return (vec![results; self.bombs.len()], results);
        }
        let (by_tweaks, by_game) = (self.bombs_of_events(NoticeKind::Pass), self.passes);
        let solved = if by_tweaks.len() < by_game.len() { by_game } else { &by_tweaks };
        let bombs: Vec<_> = (0..self.bombs.len()).map(|index| self.of_one_bomb(index, &struck, solved)).collect();
        let round = Results {
            ending: self.ending,
            strikes: bombs.iter().map(|bomb| bomb.strikes).sum::<Option<u64>>().or(Some(struck.len() as u64)),
            solved: bombs.iter().map(|bomb| bomb.solved).sum::<Option<usize>>().or(Some(solved.len())),
            ..Results::default()
        };
        (bombs, round)
    }

    fn last_notices(&self) -> impl Iterator<Item = &Notice> {
        self.notices.iter().rev().filter(|end| matches!(end.kind, NoticeKind::BombSolve | NoticeKind::BombDetonate))
    }

    fn of_only_bomb(&self, struck: usize) -> Results {
        let (end, line) = (self.last_notices().next(), self.strike_lines.last());
        let counted = line.map_or(struck as u64, |line| line.count);
        Results {
            ending: self.ending,
            strikes: Some(if self.mode == Mode::Time { struck as u64 } else { counted }),
            strike_limit: line.map(|line| line.limit),
            solved: Some(self.passes.len().max(end.map_or(0, |end| end.solves))),
            clock: end.map(Notice::clock),
        }
    }

    fn of_one_bomb(&self, index: usize, struck: &[Option<usize>], solved: &[Option<usize>]) -> Results {
        let bomb = &self.bombs[index];
        let end = self.last_notices().find(|end| bomb.has_serial(&end.serial));
        let own = |events: &[Option<usize>]| {
            events.iter().all(Option::is_some).then(|| events.iter().filter(|&&bomb| bomb == Some(index)).count())
        };
        let all_solved = (self.ending == Ending::Defused).then(|| bomb.solvable());
        let solved = end.map(|end| end.solves).or(own(solved)).or(all_solved);
        let strikes = end.and_then(|end| end.strikes).filter(|_| self.mode != Mode::Time);
        Results {
            ending: match end.map(|end| end.kind) {
                Some(NoticeKind::BombSolve) => Ending::Defused,
                Some(_) => Ending::Exploded,
                None if bomb.solvable() > 0 && solved >= Some(bomb.solvable()) => Ending::Defused,
                None => self.ending,
            },
            strikes: strikes.map(u64::from).or(own(struck).map(|count| count as u64)),
            strike_limit: bomb.limits.map(|limits| limits.strikes),
            solved,
            clock: end.map(Notice::clock),
        }
    }

    /// Returns the bomb of each event of one kind that Tweaks logged.
    fn bombs_of_events(&self, kind: NoticeKind) -> Vec<Option<usize>> {
        let events = self.notices.iter().filter(|event| event.kind == kind);
        events.map(|event| bomb_of_module(self.bombs, &event.module, event.logging_id)).collect()
    }

    /// Returns the bomb of each strike.
    fn struck_bombs(&self) -> Vec<Option<usize>> {
        let by_tweaks = self.bombs_of_events(NoticeKind::Strike);
        let (mut by_lines, mut counts) = (Vec::new(), vec![0; self.bombs.len()]);
        for line in self.strike_lines.iter().filter(|line| !line.is_correction) {
            let fits = |&index: &usize| {
                counts[index] + 1 == line.count && self.bombs[index].limits.is_none_or(|own| own.strikes == line.limit)
            };
            let bomb = line.bomb.or_else(|| (0..self.bombs.len()).filter(fits).exactly_one().ok());
            bomb.into_iter().for_each(|index| counts[index] += 1);
            by_lines.push(bomb);
        }
        let known = |bombs: &[Option<usize>]| (bombs.len(), bombs.iter().flatten().count());
        if known(&by_tweaks) < known(&by_lines) { by_lines } else { by_tweaks }
    }
}

/// Returns the index of the bomb that carries a module, if Tweaks lists that instance or only one bomb has its kind.
pub fn bomb_of_module(bombs: &[LoggedBomb], id: &str, instance: Option<u64>) -> Option<usize> {
    let by_instance = instance.and_then(|instance| bombs.iter().position(|bomb| bomb.has_instance(id, instance)));
    let carries = |bomb: &LoggedBomb| bomb.modules.iter().any(|module| module.id == id);
    by_instance.or_else(|| bombs.iter().positions(carries).exactly_one().ok())
}
