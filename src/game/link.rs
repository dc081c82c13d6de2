//! The part of an address after `#`, which says what the site opens. `docs/browser.md` lists its forms.

// A desktop has no address at which to open a link.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code))]

use serde::{Deserialize, Serialize};

use super::GameSpec;
use crate::{
    mission::{CodeError, Plan, daily_mission},
    module_api::Catalog,
    random::Seed,
    text::{UnknownWord, named_enum, quote, reword},
    trainer::{
        BuildError, Drill, DrillEnding, DrillError, DrillKind, DrillOptions, Situation, Swap, WeakSpots, forget_me_not,
    },
};

named_enum! {
    pub enum LinkedScreen as "a screen" { Course = "course", Drills = "drills", Missions = "missions", Chess = "chess" }
}

pub enum Link {
    Menu,
    Screen(LinkedScreen),
    Game(Box<GameSpec>),
}

#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error("{} names no bomb, drill or screen", quote(.0))]
    Unknown(String),
    #[error("{}", reword(&.0.to_string()))]
    Field(#[from] serde_path_to_error::Error<serde_urlencoded::de::Error>),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Drill(#[from] DrillError),
    #[error("its game cannot be played: {0}")]
    Game(#[from] BuildError),
}

/// The options have the names that they have after `zeitnot drill`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DrillFields {
    drill: DrillKind,
    stages: Option<usize>,
    ending: Option<DrillEnding>,
    from: Option<usize>,
    swap: Option<Swap>,
    situation: Option<Situation>,
    pace: Option<u16>,
    seed: Option<u64>,
    /// The number and the squares, if the seed does not deal them.
    game: Option<String>,
    /// How many stages of `game` are already played.
    start: Option<usize>,
}

impl Link {
    /// Reads a link. A drill that it leaves to chance is dealt as [`DrillOptions::deal`] does.
    pub fn read(fragment: &str, catalog: &Catalog, weak_spots: impl FnOnce() -> WeakSpots) -> Result<Self, LinkError> {
        // A chat program may take the end of the sentence for a part of the link.
        let typed = fragment.trim_start_matches('#').trim_end_matches(['.', ',', '!', ')', '>', '/']);
        let fragment = typed.to_lowercase();
        let fields: Vec<(String, String)> = serde_urlencoded::from_str(&fragment).unwrap_or_default();
        let fields: Vec<_> = fields.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
        let spec = match fields[..] {
            [] => return Ok(Self::Menu),
            [("daily", "")] => GameSpec::Bomb(daily_mission(catalog).series().plan()),
            [(name, "")] if let Ok::<_, UnknownWord>(screen) = name.parse() => return Ok(Self::Screen(screen)),
            [("bomb", code)] => GameSpec::Bomb(Plan::from_code(&code.to_uppercase(), catalog)?),
            [("drill", forget_me_not::DRILL_NAME)] => {
                GameSpec::Bomb(forget_me_not::drill(catalog, forget_me_not::DEFAULT_STAGES).plan(Seed::fresh()))
            }
            _ if fields.iter().any(|&(name, _)| name == "drill") => {
                let fields = serde_urlencoded::Deserializer::new(form_urlencoded::parse(fragment.as_bytes()));
                let fields: DrillFields = serde_path_to_error::deserialize(fields)?;
                GameSpec::Drill(fields.deal(catalog, weak_spots)?)
            }
            _ => return Err(LinkError::Unknown(typed.to_owned())),
        };
        Ok(Self::Game(Box::new(spec)))
    }

    /// Returns the fragment that opens exactly this game, without its `#`.
    pub fn to_game(spec: &GameSpec, catalog: &Catalog) -> String {
        match spec {
            GameSpec::Bomb(plan) => format!("bomb={}", plan.code()),
            GameSpec::Drill(drill) => {
                serde_urlencoded::to_string(DrillFields::of(drill, catalog)).expect("the fields are flat")
            }
        }
    }
}

impl DrillFields {
    fn of(drill: &Drill, catalog: &Catalog) -> Self {
        let DrillOptions { kind, situation, stages, ending, swap, from, pace } = drill.options;
        let dealt = drill.options.deal(catalog.rules(), drill.seed, WeakSpots::default);
        let is_dealt = dealt.is_ok_and(|dealt| dealt == *drill);
        let swap = [(is_dealt, swap), (drill.game.swap, Swap::On)].into_iter().find(|&(applies, _)| applies);
        Self {
            drill: kind,
            stages,
            ending: Some(ending).filter(|&ending| ending != DrillEnding::Any),
            from: Some(from).filter(|&from| from > 0),
            swap: swap.map(|(_, swap)| swap).filter(|&swap| swap != Swap::Off),
            situation: if is_dealt { situation } else { drill.situation },
            pace,
            seed: Some(drill.seed.0),
            game: (!is_dealt).then(|| drill.game_in_words()),
            start: (!is_dealt && kind != DrillKind::Rebuild).then_some(drill.from),
        }
    }

    fn deal(self, catalog: &Catalog, weak_spots: impl FnOnce() -> WeakSpots) -> Result<Drill, LinkError> {
        let Self { drill: kind, stages, ending, from, swap, situation, pace, seed, game, start } = self;
        let (ending, swap) = (ending.unwrap_or(DrillEnding::Any), swap.unwrap_or(Swap::Off));
        let options = DrillOptions { kind, situation, stages, ending, swap, from: from.unwrap_or(0), pace };
        let seed = seed.map_or_else(Seed::fresh, Seed);
        let drill = match game {
            Some(game) => options.with_game(seed, &game, start.unwrap_or(0))?,
            None => options.deal(catalog.rules(), seed, weak_spots)?,
        };
        drill.build(catalog)?;
        Ok(drill)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{game::Game, testing::plan, text::Named};

    fn read(fragment: &str) -> Result<GameSpec, LinkError> {
        match Link::read(fragment, &Catalog::built_in(), WeakSpots::default)? {
            Link::Game(spec) => Ok(*spec),
            _ => panic!("{fragment} is not a game"),
        }
    }

    #[test]
    fn a_bomb_comes_back_however_its_link_was_pasted() {
        let plan = plan("shoddy-chess,wires*3", 7);
        let link = Link::to_game(&GameSpec::Bomb(plan.clone()), &Catalog::built_in());
        for link in [format!("#{link}"), link.to_uppercase(), format!("{link})."), link.replace('-', "%20")] {
            assert_eq!(read(&link).unwrap().plan().unwrap().code(), plan.code(), "{link}");
        }
        assert_eq!(read("#daily").unwrap().plan().unwrap().seed, crate::mission::seed_of_the_day());
    }

    #[test]
    fn every_kind_of_drill_comes_back_also_when_it_is_played_again_from_a_stage() {
        let catalog = Catalog::built_in();
        let weak_spots = || WeakSpots::new(|_| crate::trainer::Tally { met: 4, right: 2 });
        for (seed, &kind) in (0..4).flat_map(|seed| std::iter::repeat(Seed(seed)).zip(DrillKind::ALL)) {
            let swap = if kind == DrillKind::FirstGame { Swap::Off } else { Swap::Random };
            let dealt =
                DrillOptions { swap, ..DrillOptions::new(kind) }.deal(catalog.rules(), seed, weak_spots).unwrap();
            for drill in [Drill::again_from(dealt.game.clone(), dealt.queues, 3, Some(&dealt)), dealt] {
                let link = Link::to_game(&GameSpec::Drill(drill.clone()), &catalog);
                let spec = read(&link).unwrap();
                let opened = spec.drill().unwrap();
                let essence = |drill: &Drill| (drill.options.kind, drill.game.clone(), drill.from, drill.situation);
                assert_eq!(essence(opened), essence(&drill), "{link}");
                assert!(!Game::new(spec, &catalog).is_over());
            }
        }
    }

    #[test]
    fn a_bad_link_is_refused_with_its_cause() {
        for (link, cause) in [
            ("bomb=Z1-ABCDE", "mistyped or cut short"),
            ("bomb=", "not a bomb code"),
            ("bombe=3", "names no bomb, drill or screen"),
            ("drill=who-moved", "who-moves"),
            ("drill=who-moves&stages=many", "stages"),
            ("drill=who-moves&stages=201", "ends by stage 200"),
            ("drill=who-moves&stagse=3", "stagse"),
            ("drill=who-moves&pace=0", "2 to 600"),
            ("drill=first-game&game=43+h4", "always the same"),
            ("drill=who-moves&game=43+h8", "stage 1"),
            ("drill=who-moves&game=43", "number and its squares"),
            ("drill=who-moves&game=43+h4&start=1", "number and its squares"),
        ] {
            let error = read(link).err().expect(link).to_string();
            assert!(error.contains(cause), "{link}: {error}");
        }
    }
}
