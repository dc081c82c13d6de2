//! Builds missions from the tokens of DMG text, and collects every error on the way.

use std::collections::{HashMap, HashSet};

use super::{
    error::{DmgError, MAX_BOMBS},
    pools::{FindProfile, PoolResolver},
    settings::{Keyword, Setting},
    tokens::{Position, Token, Tokens},
};
use crate::{
    bomb::{Edgework, Mode},
    mission::{
        Mission, MissionFile, Roster,
        roster::{Draw, MAX_MODULES, Pool},
    },
    module_api::Catalog,
    random::{RuleSeed, Seed},
    text::{Diagnostic, printable},
};

const MAX_ERRORS: usize = 100;
const SECONDS_PER_MODULE: u64 = 120;

type Settings = HashMap<Keyword, Setting>;

/// The settings and pools read so far for one bomb in brackets, or for the text outside all brackets.
#[derive(Default)]
struct BombDraft {
    position: Position,
    copies: u64,
    avoids_repeats: bool,
    /// The settings that were given outside brackets before this bomb.
    inherited: Settings,
    settings: Settings,
    /// The settings that may not be given again. Outside brackets, each new bomb empties this.
    given: HashSet<Keyword>,
    pools: Vec<Pool>,
    modules: u64,
    /// Whether a pool was left out for an error, in which case the bomb as a whole is not checked.
    is_incomplete: bool,
}

struct Reader<'a> {
    pools: PoolResolver<'a>,
    outside: BombDraft,
    open: Option<BombDraft>,
    closed: Vec<BombDraft>,
    bombs: u64,
    /// The position of the first pool outside any brackets.
    first_outside_pool: Option<Position>,
    errors: Vec<Diagnostic>,
}

/// Reads a mission, or returns every error in it. `name` is used if the text gives none.
pub fn read(
    text: &str,
    name: &str,
    catalog: &Catalog,
    find_profile: FindProfile,
) -> Result<MissionFile, Vec<Diagnostic>> {
    let outside = BombDraft { copies: 1, ..BombDraft::default() };
    let pools = PoolResolver::new(catalog, find_profile);
    let mut reader = Reader {
        pools,
        outside,
        open: None,
        closed: Vec::new(),
        bombs: 0,
        first_outside_pool: None,
        errors: Vec::new(),
    };
    let (mut title, mut about) = (None, Vec::new());
    for (position, token) in Tokens::new(text) {
        match token {
            _ if reader.errors.len() >= MAX_ERRORS => return Err(reader.errors),
            Token::Name(text) => {
                let mut lines = text.lines().map(printable);
                title = title.or_else(|| lines.next());
                about.extend(lines);
            }
            Token::About(text) => about.push(printable(&text)),
            Token::Setting { keyword, value } => reader.set(position, keyword, value.as_deref()),
            Token::Open { count, avoids_repeats } => reader.open_bomb(position, count, avoids_repeats),
            Token::Close => match reader.open.take() {
                Some(draft) => reader.closed.push(draft),
                None => reader.report(position, DmgError::UnmatchedBracket),
            },
            Token::Pool { count, avoids_repeats, members } => {
                reader.add_pool(position, count, avoids_repeats, &members)
            }
            Token::Invalid(error) => reader.report_bad_pool(position, error),
        }
    }
    reader.finish(title.unwrap_or_else(|| name.to_owned()), about.join(" "))
}

impl Reader<'_> {
    fn report(&mut self, Position { line, column }: Position, error: DmgError) {
        self.errors.push(Diagnostic::at_position(line, column, error));
    }

    fn draft(&mut self) -> &mut BombDraft {
        self.open.as_mut().unwrap_or(&mut self.outside)
    }

    fn report_bad_pool(&mut self, position: Position, error: DmgError) {
        self.draft().is_incomplete = true;
        self.report(position, error);
    }

    fn set(&mut self, position: Position, keyword: Keyword, value: Option<&str>) {
        match keyword.read(value) {
            Err(error) => self.report(position, error.into()),
            _ if self.open.is_some() && !keyword.is_per_bomb() => {
                self.report(position, DmgError::MissionSettingInBomb(keyword))
            }
            _ if self.draft().given.contains(&keyword) => self.report(position, DmgError::RepeatedSetting(keyword)),
            Ok(setting) => {
                if setting == Setting::Unsupported {
                    self.pools.adapter.warn_unsupported(&keyword.to_string());
                }
                self.draft().given.insert(keyword);
                self.draft().settings.insert(keyword, setting);
            }
        }
    }

    fn open_bomb(&mut self, position: Position, copies: u64, avoids_repeats: bool) {
        self.bombs = self.bombs.saturating_add(copies);
        if let Some(unclosed) = self.open.take() {
            self.closed.push(BombDraft { is_incomplete: true, ..unclosed });
            self.report(position, DmgError::NestedBomb);
        } else if copies == 0 || self.bombs > MAX_BOMBS {
            self.report(position, DmgError::BombCount);
        }
        self.outside.given.clear();
        self.open = Some(BombDraft {
            position,
            copies,
            avoids_repeats,
            inherited: self.outside.settings.clone(),
            ..BombDraft::default()
        });
    }

    fn add_pool(&mut self, position: Position, count: u64, avoids_repeats: bool, members: &[String]) {
        self.first_outside_pool = self.first_outside_pool.or(self.open.is_none().then_some(position));
        let draft = self.draft();
        let before = draft.modules;
        draft.modules = before.saturating_add(count);
        let draw = if avoids_repeats == draft.avoids_repeats { Draw::Independent } else { Draw::FewestRepeats };
        match draft.modules {
            _ if count == 0 => self.report_bad_pool(position, DmgError::ZeroCount),
            _ if before > MAX_MODULES as u64 => {}
            modules if modules > MAX_MODULES as u64 => self.report_bad_pool(position, DmgError::TooManyModules),
            _ => match self.pools.resolve(count as usize, members, draw) {
                Ok(pool) => self.draft().pools.push(pool),
                Err(errors) => {
                    errors.into_iter().take(MAX_ERRORS).for_each(|error| self.report_bad_pool(position, error))
                }
            },
        }
    }

    fn finish(mut self, name: String, about: String) -> Result<MissionFile, Vec<Diagnostic>> {
        // The real mod drops a last bomb that lacks its closing bracket. It is kept here, as its author meant it to be.
        let mut drafts: Vec<_> = self.closed.drain(..).chain(self.open.take()).collect();
        let (mut mode, mut seed, mut rule_seed) = (Mode::Normal, None, RuleSeed::ORDINARY);
        for setting in self.outside.settings.values() {
            match *setting {
                Setting::Mode(chosen) => mode = chosen,
                Setting::RuleSeed(chosen) => rule_seed = chosen,
                Setting::Seed(number) => seed = Some(Seed(number.into())),
                _ => {}
            }
        }
        match self.first_outside_pool {
            _ if drafts.is_empty() => drafts.push(std::mem::take(&mut self.outside)),
            Some(position) => self.report(position, DmgError::ModuleOutsideBombs),
            None => {}
        }
        let missions: Vec<_> = drafts
            .into_iter()
            .filter_map(|draft| Some((draft.copies, Mission { mode, rule_seed, ..self.mission(draft)? })))
            .collect();
        if !self.errors.is_empty() {
            self.errors.sort_by_key(|error| (error.line, error.column));
            self.errors.truncate(MAX_ERRORS);
            return Err(self.errors);
        }
        let missions =
            missions.into_iter().flat_map(|(copies, mission)| std::iter::repeat_n(mission, copies as usize)).collect();
        Ok(MissionFile { name, about, missions, seed, warnings: self.pools.adapter.warnings() })
    }

    /// Returns `None` only if an error has been reported.
    fn mission(&mut self, draft: BombDraft) -> Option<Mission> {
        if !draft.pools.iter().any(|pool| pool.defs.iter().all(|def| def.info.role.is_solvable())) {
            if !draft.is_incomplete {
                self.report(draft.position, DmgError::NothingSolvable);
            }
            return None;
        }
        let (mut seconds, mut strikes) = (SECONDS_PER_MODULE * draft.modules, (draft.modules / 12).max(3));
        let (mut widgets, mut front_only) = (Edgework::DEFAULT_WIDGETS.into(), false);
        for setting in draft.inherited.values().chain(draft.settings.values()) {
            match *setting {
                Setting::Seconds(given) => seconds = given,
                Setting::Strikes(given) => strikes = given,
                Setting::Widgets(given) => widgets = given,
                Setting::FrontOnly => front_only = true,
                _ => {}
            }
        }
        let adapter = &mut self.pools.adapter;
        Some(Mission {
            time: Some(adapter.time(seconds)),
            strikes: adapter.at_most(u8::MAX, strikes, "strike"),
            widgets: adapter.at_most(Edgework::MAX_WIDGETS, widgets, "widget"),
            front_only,
            ..Mission::of(Roster::new(draft.pools).expect("each pool was checked"))
        })
    }
}
