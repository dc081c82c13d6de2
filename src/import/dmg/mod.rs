//! Mission text for the Dynamic Mission Generator: reading it, with every fault, and writing a bomb as it.

mod pools;
mod settings;
#[cfg(test)]
mod tests;
mod tokens;
mod write;

use std::collections::HashMap;

use pools::Pools;
use settings::DmgSetting;
use tokens::{Token, Tokens};
pub use write::write;

use super::Profile;
use crate::{
    bomb::{Edgework, Mode},
    mission::{
        Mission, MissionFile, Roster,
        roster::{Draw, MAX_MODULES, Pool},
    },
    module_api::Catalog,
    random::Seed,
    text::{Diagnostic, printable},
};

const MAX_BOMBS: u64 = 1000;
const MAX_FAULTS: usize = 100;
const SECONDS_PER_MODULE: u64 = 120;

type FindProfile<'a> = &'a dyn Fn(&str) -> Option<Profile>;
type Place = (usize, usize);
/// By keyword.
type Settings = HashMap<String, DmgSetting>;

/// A bomb in brackets, or all that stands outside them.
#[derive(Default)]
struct Draft {
    place: Place,
    copies: u64,
    is_sparing: bool,
    /// What stood outside, before its bracket.
    inherited: Settings,
    settings: Settings,
    pools: Vec<Pool>,
    modules: u64,
    /// A pool of it was faulty, so that nothing can be said of the whole.
    is_spoilt: bool,
}

struct Reader<'a> {
    pools: Pools<'a>,
    outside: Draft,
    open: Option<Draft>,
    closed: Vec<Draft>,
    bombs: u64,
    /// Where the first pool outside any brackets stands.
    loose_pool: Option<Place>,
    faults: Vec<Diagnostic>,
}

/// `name` serves if the text has none.
pub fn read(
    text: &str,
    name: &str,
    catalog: &Catalog,
    find_profile: FindProfile,
) -> Result<MissionFile, Vec<Diagnostic>> {
    let outside = Draft { place: (1, 1), copies: 1, ..Draft::default() };
    let pools = Pools::new(catalog, find_profile);
    let mut reader =
        Reader { pools, outside, open: None, closed: Vec::new(), bombs: 0, loose_pool: None, faults: Vec::new() };
    let (mut title, mut about) = (None, Vec::new());
    for (line, column, token) in Tokens::new(text) {
        let place = (line, column);
        match token {
            _ if reader.faults.len() >= MAX_FAULTS => return Err(reader.faults),
            Token::PieceName(text) => {
                let mut lines = text.lines().map(printable);
                title = title.or_else(|| lines.next());
                about.extend(lines);
            }
            Token::About(text) => about.push(printable(&text)),
            Token::DmgSetting { keyword, value } => reader.set(place, keyword, value.as_deref()),
            Token::Open { count, is_sparing } => reader.open_bomb(place, count, is_sparing),
            Token::Close => match reader.open.take() {
                Some(draft) => reader.closed.push(draft),
                None => reader.fault(place, "this ) closes no bomb"),
            },
            Token::Pool { count, is_sparing, members } => reader.add_pool(place, count, is_sparing, &members),
            Token::Bad(cause) => reader.spoil(place, cause),
        }
    }
    reader.finish(title.unwrap_or_else(|| name.to_owned()), about.join(" "))
}

impl Reader<'_> {
    fn fault(&mut self, (line, column): Place, cause: impl ToString) {
        self.faults.push(Diagnostic::in_place(line, column, cause));
    }

    fn draft(&mut self) -> &mut Draft {
        self.open.as_mut().unwrap_or(&mut self.outside)
    }

    fn spoil(&mut self, place: Place, cause: impl ToString) {
        self.draft().is_spoilt = true;
        self.fault(place, cause);
    }

    fn set(&mut self, place: Place, keyword: String, value: Option<&str>) {
        match settings::read(&keyword, value) {
            Err(cause) => self.fault(place, cause),
            _ if self.open.is_some() && !settings::is_for_a_bomb(&keyword) => {
                self.fault(place, format!("{keyword} is for the whole mission, so it stands outside the brackets"));
            }
            _ if self.draft().settings.contains_key(&keyword) => self.fault(place, format!("{keyword} is given twice")),
            Ok(setting) => {
                if setting == DmgSetting::Unmodelled {
                    self.pools.adapter.leave_out(&keyword);
                }
                self.draft().settings.insert(keyword, setting);
            }
        }
    }

    fn open_bomb(&mut self, place: Place, copies: u64, is_sparing: bool) {
        self.bombs = self.bombs.saturating_add(copies);
        if let Some(unclosed) = self.open.take() {
            self.closed.push(Draft { is_spoilt: true, ..unclosed });
            self.fault(place, "a bomb cannot start inside another; close that one with )");
        } else if copies == 0 || self.bombs > MAX_BOMBS {
            self.fault(place, format!("a mission has from 1 to {MAX_BOMBS} bombs"));
        }
        self.open =
            Some(Draft { place, copies, is_sparing, inherited: self.outside.settings.clone(), ..Draft::default() });
    }

    fn add_pool(&mut self, place: Place, count: u64, is_sparing: bool, members: &[String]) {
        self.loose_pool = self.loose_pool.or(self.open.is_none().then_some(place));
        let draft = self.draft();
        let before = draft.modules;
        draft.modules = before.saturating_add(count);
        let draw = if is_sparing == draft.is_sparing { Draw::Independent } else { Draw::FewestRepeats };
        match draft.modules {
            _ if count == 0 => self.spoil(place, "a pool needs a count of 1 or more"),
            _ if before > MAX_MODULES as u64 => {}
            modules if modules > MAX_MODULES as u64 => {
                self.spoil(place, format!("a bomb holds at most {MAX_MODULES} modules"))
            }
            _ => match self.pools.resolve(count as usize, members, draw) {
                Ok(pool) => self.draft().pools.push(pool),
                Err(causes) => causes.into_iter().take(MAX_FAULTS).for_each(|cause| self.spoil(place, cause)),
            },
        }
    }

    fn finish(mut self, name: String, about: String) -> Result<MissionFile, Vec<Diagnostic>> {
        // The generator itself drops a last bomb that lacks its bracket. Nobody means that.
        let mut drafts: Vec<_> = self.closed.drain(..).chain(self.open.take()).collect();
        let (mut mode, mut seed) = (Mode::Normal, None);
        for setting in self.outside.settings.values() {
            match *setting {
                DmgSetting::Mode(chosen) => mode = chosen,
                DmgSetting::Seed(number) => seed = Some(Seed(number.into())),
                _ => {}
            }
        }
        match self.loose_pool {
            _ if drafts.is_empty() => drafts.push(std::mem::take(&mut self.outside)),
            Some(place) => self.fault(place, "with bombs in brackets, no module may stand outside them"),
            None => {}
        }
        let missions: Vec<_> =
            drafts.into_iter().filter_map(|draft| Some((draft.copies, self.mission(draft, mode)?))).collect();
        if !self.faults.is_empty() {
            self.faults.sort_by_key(|fault| (fault.line, fault.column));
            self.faults.truncate(MAX_FAULTS);
            return Err(self.faults);
        }
        let missions =
            missions.into_iter().flat_map(|(copies, mission)| std::iter::repeat_n(mission, copies as usize)).collect();
        Ok(MissionFile { name, about, missions, seed, warnings: self.pools.adapter.warnings() })
    }

    /// `None` only after a fault.
    fn mission(&mut self, draft: Draft, mode: Mode) -> Option<Mission> {
        let count_of = |is_meant: fn(&Pool) -> bool| {
            draft.pools.iter().filter(|pool| is_meant(pool)).map(|pool| pool.count as u64).sum::<u64>()
        };
        if count_of(|pool| pool.defs.iter().all(|def| def.info.role.is_solvable())) == 0 {
            if !draft.is_spoilt {
                self.fault(draft.place, "this bomb has no module that is sure to be solvable");
            }
            return None;
        }
        let solvable = count_of(|pool| pool.defs.iter().any(|def| def.info.role.is_solvable()));
        let (mut seconds, mut strikes) = (SECONDS_PER_MODULE * solvable, (draft.modules / 12).max(3));
        let (mut widgets, mut front_only) = (Edgework::DEFAULT_WIDGETS.into(), false);
        for setting in draft.inherited.values().chain(draft.settings.values()) {
            match *setting {
                DmgSetting::Seconds(given) => seconds = given,
                DmgSetting::Strikes(given) => strikes = given,
                DmgSetting::Widgets(given) => widgets = given,
                DmgSetting::FrontOnly => front_only = true,
                _ => {}
            }
        }
        let adapter = &mut self.pools.adapter;
        Some(Mission {
            time: Some(adapter.time(seconds)),
            strikes: adapter.at_most(u8::MAX, strikes, "strike"),
            widgets: adapter.at_most(Edgework::MAX_WIDGETS, widgets, "widget"),
            mode,
            front_only,
            ..Mission::of(Roster::new(draft.pools).expect("each pool was checked"))
        })
    }
}
