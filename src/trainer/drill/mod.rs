//! What a player can ask to practise, and the one game that is dealt for it.

pub(super) mod deal;
pub(super) mod weak_spots;

use serde::{Deserialize, Serialize};

use crate::{
    bomb::{Bomb, Edgework, Limits, Mode, ModuleInstance, TimeLimit},
    module_api::Catalog,
    modules::{
        self,
        shoddy_chess::{Rules, Seen, Situation},
    },
    random::Seed,
    store::LoadError,
    text::named_enum,
};

pub const MAX_STAGES: usize = 200;

named_enum! {
    pub enum DrillKind as "a drill" {
        FirstGame = "first-game",
        WhoMoves = "who-moves",
        RealThing = "real-thing",
        Rebuild = "rebuild",
        Situation = "situation",
        WeakSpots = "weak-spots",
    }
}

named_enum! {
    pub enum DrillEnding as "an ending" { Any = "any", King = "king", Survive = "survive" }
}

named_enum! {
    pub enum Swap as "a choice of swap" { Off = "off", On = "on", Random = "random" }
}

impl DrillKind {
    pub fn title(self) -> &'static str {
        match self {
            Self::FirstGame => "First game",
            Self::WhoMoves => "Who moves?",
            Self::RealThing => "The real thing",
            Self::Rebuild => "Rebuild",
            Self::Situation => "One situation",
            Self::WeakSpots => "My weak spots",
        }
    }

    pub fn purpose(self) -> &'static str {
        match self {
            Self::FirstGame => "Never seen Shoddy Chess? Learn it in four stages, one rule at a time.",
            Self::WhoMoves => "Name the moving piece at each stage, and hear at once if you were right.",
            Self::RealThing => "Track in silence, press !!! when it is due, and rebuild the board.",
            Self::Rebuild => "Enter a given position on the module, against the clock.",
            Self::Situation => "Short games picked to contain the trap that you choose.",
            Self::WeakSpots => "Short games rich in what you have been getting wrong.",
        }
    }

    /// Whether the player is asked for the mover at each stage.
    pub fn asks(self) -> bool {
        !matches!(self, Self::RealThing | Self::Rebuild)
    }

    /// Whether the player may choose where the game starts and how it ends.
    pub fn is_free(self) -> bool {
        matches!(self, Self::WhoMoves | Self::RealThing | Self::Rebuild)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct DrillOptions {
    pub kind: DrillKind,
    pub situation: Option<Situation>,
    /// How many to play after `from`. A captured king ends the game sooner.
    pub stages: Option<usize>,
    pub ending: DrillEnding,
    pub swap: Swap,
    /// How many stages are given.
    pub from: usize,
    /// Seconds after which the next stage comes by itself.
    pub pace: Option<u16>,
}

impl DrillOptions {
    pub fn new(kind: DrillKind) -> Self {
        Self { kind, situation: None, stages: None, ending: DrillEnding::Any, swap: Swap::Off, from: 0, pace: None }
    }

    pub fn stages(&self) -> usize {
        let usual = match (self.kind, self.ending) {
            (DrillKind::Situation, _) => 6,
            (_, DrillEnding::King) if self.from < 20 => 100 - self.from,
            (DrillKind::Rebuild, _) => 20,
            _ => 10,
        };
        self.stages.unwrap_or(usual.min(MAX_STAGES.saturating_sub(self.from)).max(1))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    /// For dealing another like it.
    pub request: DrillOptions,
    pub seed: Seed,
    pub game: Seen,
    /// How many stages of the game are given.
    pub from: usize,
    /// The fingerprint of the queues that it was dealt with. Without one, they are the built-in ones.
    #[serde(default)]
    pub queues: Option<u32>,
    /// What the game was picked to contain.
    pub situation: Option<Situation>,
}

impl Drill {
    /// `game` again, with the stages before `stage` given.
    pub fn again_from(game: Seen, queues: Option<u32>, stage: usize, like: Option<&Self>) -> Self {
        let from = stage.clamp(1, game.coordinates.0.len().max(1)) - 1;
        match like.filter(|drill| !matches!(drill.request.kind, DrillKind::FirstGame | DrillKind::Rebuild)) {
            Some(drill) => Self { from, ..drill.clone() },
            None => Self {
                request: DrillOptions::new(DrillKind::RealThing),
                seed: Seed(0),
                game,
                from,
                queues,
                situation: None,
            },
        }
    }

    pub fn title(&self) -> String {
        let kind = self.request.kind.title();
        self.situation.map_or(kind.to_owned(), |situation| format!("{kind}: {}", situation.title()))
    }

    /// Drills that ask for the movers end before the board, unless the board is where their lesson shows.
    pub fn needs_board(&self) -> bool {
        let shows_on_board =
            matches!(self.situation, Some(Situation::Home | Situation::Promoted | Situation::DeadKing));
        shows_on_board || self.request.kind == DrillKind::FirstGame || !self.request.kind.asks()
    }

    /// Only a rebuild is against the clock.
    pub fn is_timed(&self) -> bool {
        self.request.kind == DrillKind::Rebuild
    }

    pub fn rules<'a>(&self, catalog: &'a Catalog) -> Option<(&'a crate::module_api::ModuleDef, &'a Rules)> {
        let mut known =
            catalog.originals().chain(catalog.defs()).filter_map(|kind| Some((kind, kind.rules::<Rules>()?)));
        known.find(|(_, rules)| self.queues.is_none_or(|queues| queues == rules.queues().fingerprint()))
    }

    /// A bomb with nothing on it but the module.
    pub fn build(&self, catalog: &Catalog) -> Result<Bomb, LoadError> {
        let lacking = || LoadError::Lacking("it was played with queues that are not among your modules".to_owned());
        let (kind, rules) = self.rules(catalog).ok_or_else(lacking)?;
        let answer = rules.follow(&self.game).map_err(|error| error.to_string())?;
        let mut module = rules.resume(self.game.clone(), self.from).map_err(|error| error.to_string())?;
        let mut time = None;
        if self.is_timed() {
            time = TimeLimit::from_seconds(20 + 6 * answer.board.only(!answer.preplaced).pieces().count() as u64);
            module.open_board();
        }
        let strikes = if self.request.kind == DrillKind::FirstGame { 9 } else { 3 };
        let limits = Limits { time: time.unwrap_or(TimeLimit::LONGEST), strikes, mode: Mode::Normal };
        let instance = ModuleInstance { info: kind.info.clone(), module: Box::new(module) };
        Ok(Bomb::new(Edgework::deal(0, &mut self.seed.stream("edgework", 0)), limits, vec![instance]))
    }
}
