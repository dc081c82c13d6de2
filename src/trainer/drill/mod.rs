//! What a player can ask to practise, and the one game that is dealt for it.

pub(super) mod deal;
mod weak_spots;

use serde::{Deserialize, Serialize};
pub use weak_spots::{Tally, WeakSpots};

use crate::{
    bomb::{Bomb, Edgework, Limits, Mode, ModuleInstance, TimeLimit},
    module_api::{Catalog, ModuleDef},
    modules::shoddy_chess::{ImpossibleGame, Rules, Seen, Situation},
    random::Seed,
    text::{join, named_enum},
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
            Self::WhoMoves => "Name the moving piece at each stage, and learn at once if you were right.",
            Self::RealThing => "Track the game with no feedback, press !!! when it is due, and rebuild the board.",
            Self::Rebuild => "Enter a given position on the module, against the clock.",
            Self::Situation => "Short games picked to contain the trap that you choose.",
            Self::WeakSpots => "Short games full of what you have been getting wrong.",
        }
    }

    /// Whether the player is asked for the mover at each stage.
    pub fn asks_for_movers(self) -> bool {
        !matches!(self, Self::RealThing | Self::Rebuild)
    }

    /// Whether the player may choose where the game starts and how it ends.
    pub fn allows_any_start(self) -> bool {
        matches!(self, Self::WhoMoves | Self::RealThing | Self::Rebuild)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct DrillOptions {
    pub kind: DrillKind,
    pub situation: Option<Situation>,
    /// How many stages to play after `from`. A captured king ends the game sooner.
    pub stages: Option<usize>,
    pub ending: DrillEnding,
    pub swap: Swap,
    /// How many stages are already played when the drill starts.
    pub from: usize,
    /// The seconds after which the next stage comes by itself.
    pub pace: Option<u16>,
}

impl DrillOptions {
    pub fn new(kind: DrillKind) -> Self {
        Self { kind, situation: None, stages: None, ending: DrillEnding::Any, swap: Swap::Off, from: 0, pace: None }
    }

    pub fn stages(&self) -> usize {
        let default = match (self.kind, self.ending) {
            (DrillKind::Situation, _) => 6,
            (_, DrillEnding::King) if self.from < 20 => 100 - self.from,
            (DrillKind::Rebuild, _) => 20,
            _ => 10,
        };
        self.stages.unwrap_or(default.min(MAX_STAGES.saturating_sub(self.from)).max(1))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    /// The options that it was dealt with, kept for dealing another like it.
    #[serde(rename = "request")]
    pub options: DrillOptions,
    pub seed: Seed,
    pub game: Seen,
    /// How many stages of the game are already played when the drill starts.
    pub from: usize,
    /// The fingerprint of the queues that it was dealt with. Without one, they are the built-in ones.
    #[serde(default)]
    pub queues: Option<u32>,
    /// The situation that the game was picked to contain.
    pub situation: Option<Situation>,
}

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    #[error("it was played with queues that are not among your modules")]
    UnknownQueues,
    #[error("it starts after its end")]
    StartsAfterEnd,
    #[error(transparent)]
    Impossible(#[from] ImpossibleGame),
}

impl Drill {
    /// Makes a drill that plays `game` again from `stage`, with the options of `like` where they fit.
    pub fn again_from(game: Seen, queues: Option<u32>, stage: usize, like: Option<&Self>) -> Self {
        let from = stage.clamp(1, game.coordinates.0.len().max(1)) - 1;
        match like.filter(|drill| !matches!(drill.options.kind, DrillKind::FirstGame | DrillKind::Rebuild)) {
            Some(drill) => Self { from, ..drill.clone() },
            None => Self {
                options: DrillOptions::new(DrillKind::RealThing),
                seed: Seed(0),
                game,
                from,
                queues,
                situation: None,
            },
        }
    }

    /// Returns the number and the squares of its game, as in `43 h4 a6`.
    pub fn game_in_words(&self) -> String {
        format!("{} {}", self.game.number, join(&self.game.coordinates.0, " "))
    }

    pub fn title(&self) -> String {
        let kind = self.options.kind.title();
        self.situation.map_or(kind.to_owned(), |situation| format!("{kind}: {}", situation.title()))
    }

    /// Whether the player must enter the board. Drills that ask for the movers end before it, unless the board is where
    /// their situation matters.
    pub fn needs_board(&self) -> bool {
        let shows_on_board =
            matches!(self.situation, Some(Situation::Home | Situation::Promoted | Situation::DeadKing));
        shows_on_board || self.options.kind == DrillKind::FirstGame || !self.options.kind.asks_for_movers()
    }

    /// Whether the drill is against the clock, which only a rebuild is.
    pub fn is_timed(&self) -> bool {
        self.options.kind == DrillKind::Rebuild
    }

    /// Returns what to tell a player who has finished this drill.
    pub fn closing_advice(&self) -> &'static [&'static str] {
        const AFTER_FIRST_GAME: [&str; 2] = [
            "That is the whole module. Long games add three rules: a pawn on the far rank moves as a queen but keeps its \
             name, a chess module on the bomb swaps the two digits, and when a king is captured you press !!! at once.",
            "The course teaches each of them. Or play “Who moves?” next, and then “The real thing”.",
        ];
        if self.options.kind == DrillKind::FirstGame { &AFTER_FIRST_GAME } else { &[] }
    }

    /// Finds the module with the queues that this drill was dealt from.
    pub fn rules<'a>(&self, catalog: &'a Catalog) -> Option<(&'a ModuleDef, &'a Rules)> {
        let mut known = catalog.originals().chain(catalog.defs()).filter_map(|def| Some((def, def.rules::<Rules>()?)));
        known.find(|(_, rules)| self.queues.is_none_or(|queues| queues == rules.queues().fingerprint()))
    }

    /// Builds a bomb with nothing on it but the module.
    pub fn build(&self, catalog: &Catalog) -> Result<Bomb, BuildError> {
        if self.from > self.game.coordinates.0.len() {
            return Err(BuildError::StartsAfterEnd);
        }
        let (def, rules) = self.rules(catalog).ok_or(BuildError::UnknownQueues)?;
        let answer = rules.follow(&self.game)?;
        let mut module = rules.resume(self.game.clone(), self.from)?;
        let mut time = None;
        if self.is_timed() {
            time = TimeLimit::from_seconds(20 + 6 * answer.board.only(!answer.preplaced).pieces().count() as u64);
            module.open_board();
        }
        let strikes = if self.options.kind == DrillKind::FirstGame { 9 } else { 3 };
        let limits = Limits { time: time.unwrap_or(TimeLimit::MAX), strikes, mode: Mode::Normal };
        let instance = ModuleInstance { info: def.info.clone(), module: Box::new(module) };
        Ok(Bomb::new(Edgework::deal(0, &mut self.seed.stream("edgework", 0)), limits, vec![instance]))
    }
}
