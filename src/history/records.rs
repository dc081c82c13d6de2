//! The records for bombs: the best times of each mission, and the time and strikes for each kind of module.
//!
//! A stored game does not name its mission. It belongs to each mission that deals the same bomb from its seed.

use std::{collections::BTreeMap, time::Duration};

use super::History;
use crate::{
    bomb::{Mode, Outcome},
    debrief::Figures,
    game::{Assists, Game},
    mission::{Mission, MissionFile, Plan},
    store::StoreError,
};

#[derive(Debug, Default)]
pub struct Records {
    /// One record for each of the missions that were asked for, in their order.
    pub missions: Vec<MissionRecord>,
    /// One record for each kind of module that has been met, by its id.
    pub modules: BTreeMap<String, ModuleRecord>,
}

#[derive(Debug, Default, Clone)]
pub struct MissionRecord {
    pub played: usize,
    /// The quickest defusal for each mode, partner and clock speed, quickest first.
    pub best_times: Vec<BestTime>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct BestTime {
    pub game_id: String,
    pub mode: Mode,
    pub assists: Assists,
    pub time: Duration,
    pub strikes: usize,
}

#[derive(Debug, Default, PartialEq)]
pub struct ModuleRecord {
    pub met: usize,
    pub strikes: usize,
    /// The time that each solve took.
    pub solves: Vec<Duration>,
}

impl ModuleRecord {
    pub fn best_time(&self) -> Option<Duration> {
        self.solves.iter().copied().min()
    }

    pub fn mean_time(&self) -> Option<Duration> {
        self.solves.iter().sum::<Duration>().checked_div(self.solves.len() as u32)
    }
}

impl History {
    /// Works out the records from every bomb that has ended. A game that cannot be read is left out.
    pub fn records(&self, missions: &[MissionFile], warn: &mut impl FnMut(StoreError)) -> Records {
        let mut records = Records { missions: vec![MissionRecord::default(); missions.len()], ..Records::default() };
        for id in self.archive.ended_ids().map_err(&mut *warn).unwrap_or_default() {
            match self.archive.open(&id, self.replay()) {
                Ok(game) => records.add(&id, &game, missions),
                Err(error) => warn(error),
            }
        }
        records
    }
}

impl Records {
    fn add(&mut self, id: &str, game: &Game, missions: &[MissionFile]) {
        let Some(plan) = game.spec.plan() else { return };
        let (figures, assists) = (Figures::of(&game.bomb), game.assists());
        for module in &figures.modules {
            let record = self.modules.entry(module.info.id.clone()).or_default();
            record.met += 1;
            record.strikes += module.strikes;
            record.solves.extend((module.is_solved && !assists.slowed).then_some(module.time));
        }
        for (record, _) in self.missions.iter_mut().zip(missions).filter(|(_, file)| deals(file, plan)) {
            record.played += 1;
            if figures.outcome == Some(Outcome::Defused) {
                let (game_id, mode) = (id.to_owned(), plan.limits.mode);
                record.add_time(BestTime { game_id, mode, assists, time: figures.time, strikes: figures.strikes() });
            }
        }
    }
}

impl MissionRecord {
    fn add_time(&mut self, new: BestTime) {
        let class = |best: &BestTime| (best.mode, best.assists.partner, best.assists.slowed);
        match self.best_times.iter_mut().find(|old| class(old) == class(&new)) {
            Some(old) if new.time < old.time => *old = new,
            Some(_) => {}
            None => self.best_times.push(new),
        }
        self.best_times.sort_by_key(|best| best.time);
    }
}

/// Whether `file` deals `plan`, in any mode. A mission of several bombs has no single time, so it deals none.
fn deals(file: &MissionFile, plan: &Plan) -> bool {
    let [mission] = &file.missions[..] else { return false };
    mission.roster.len() == plan.modules.len()
        && file.seed.is_none_or(|seed| seed == plan.seed)
        && Mission { mode: plan.limits.mode, ..mission.clone() }.plan(plan.seed).code() == plan.code()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        module_api::Catalog,
        random::Seed,
        session::{Input, Session},
        store::TempStore,
        testing::{answer, fail},
    };

    #[test]
    fn each_mission_and_mode_keeps_its_quickest_defusal() {
        let (store, catalog) = (TempStore::new(), Catalog::built_in());
        let history = History::new(store.0.clone(), catalog.clone());
        let files = ["5:00", "6:00"].map(|time| {
            MissionFile::read(&format!("version: 1\nname: A\ntime: \"{time}\"\nmodules: [wires]\n"), &catalog).unwrap()
        });
        let games =
            [(Mode::Normal, 40, true), (Mode::Normal, 30, true), (Mode::Normal, 5, false), (Mode::Zen, 50, true)];
        for (seed, (mode, seconds, is_won)) in (1..).zip(games) {
            let plan = Mission { mode, ..files[0].missions[0].clone() }.plan(Seed(seed));
            let mut session = Session::of_series(plan.clone().into(), None, &history);
            session.advance(Duration::from_secs(seconds));
            let cut = format!("1 cut {}", answer(&plan, session.bomb(), 0)["cut"]);
            session.apply(if is_won { Input::Line(cut) } else { Input::GiveUp });
        }

        let records = history.records(&files, &mut fail);
        let times: Vec<_> =
            records.missions[0].best_times.iter().map(|best| (best.mode, best.time.as_secs())).collect();
        assert_eq!(times, [(Mode::Normal, 30), (Mode::Zen, 50)]);
        assert_eq!([records.missions[0].played, records.missions[1].played], [4, 0]);
        let wires = &records.modules["wires"];
        assert_eq!((wires.met, wires.strikes), (4, 0));
        assert_eq!([wires.best_time(), wires.mean_time()], [30, 40].map(|seconds| Some(Duration::from_secs(seconds))));
    }
}
