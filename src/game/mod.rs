//! One game as a value: its bomb, and the trainer and the partner that go with it.
//!
//! A game has no clock and no file. A [`Session`](crate::session::Session) plays one, and the history replays one.

mod assists;
mod link;
mod spec;

pub use assists::{Assists, PartnerRole};
use jiff::Timestamp;
pub use link::Link;
#[cfg(target_family = "wasm")]
pub use link::LinkedScreen;
pub use spec::GameSpec;

use crate::{
    bomb::Bomb,
    bots::{DefuserStyle, Misreading},
    module_api::Catalog,
    random::Seed,
    trainer::{BuildError, DrillError, Exercise, ScratchpadLevel, Trainer},
};

pub struct Game {
    pub started: Timestamp,
    pub spec: GameSpec,
    /// The catalog with the tables that this game was dealt from, which may not be the user's current ones.
    pub catalog: Catalog,
    pub bomb: Bomb,
    /// This is `None` on a bomb that has no module with a trainer.
    pub trainer: Option<Trainer>,
    pub partner: Option<PartnerRole>,
    /// This matters only if the partner is the bot defuser.
    pub defuser_style: DefuserStyle,
    /// The squares that the bot defuser has read out wrongly.
    pub misreadings: Vec<Misreading>,
    /// Whether the clock ever ran slower than real time.
    pub was_slowed: bool,
}

impl Game {
    /// # Panics
    /// If `spec` is a drill that cannot be built. Every drill that was dealt or replayed with this catalog can be.
    pub fn new(spec: GameSpec, catalog: &Catalog) -> Self {
        Self::try_new(spec, catalog).expect("a dealt game can be built")
    }

    pub fn try_new(spec: GameSpec, catalog: &Catalog) -> Result<Self, BuildError> {
        let rule_seed = spec.plan().map(|plan| plan.rule_seed).unwrap_or_default();
        let (bomb, catalog) = (spec.build(catalog)?, catalog.with_rule_seed(rule_seed).with(spec.defs(catalog)));
        let has_trainer = bomb.modules().any(|(_, instance)| Trainer::teaches(instance));
        let trainer = has_trainer.then(|| Trainer::new(spec.drill(), &catalog));
        Ok(Self {
            started: Timestamp::now(),
            spec,
            catalog,
            bomb,
            trainer,
            partner: None,
            defuser_style: DefuserStyle::default(),
            misreadings: Vec::new(),
            was_slowed: false,
        })
    }

    /// Deals a game of the course, with the scratchpad at the level of its step.
    pub fn of_exercise(exercise: Exercise, catalog: &Catalog, seed: Seed) -> Result<Self, DrillError> {
        let spec = match exercise.deal_bomb(catalog, seed) {
            Some(plan) => GameSpec::Bomb(plan?),
            None => GameSpec::Drill(exercise.deal_drill(catalog.rules(), seed)?),
        };
        let mut game = Self::new(spec, catalog);
        game.trainer_and_bomb().0.exercise = Some(exercise);
        Ok(game.with_scratchpad_level(exercise.step.whole_game().map(|game| game.level).unwrap_or_default()))
    }

    pub fn exercise(&self) -> Option<Exercise> {
        self.trainer.as_ref()?.exercise
    }

    /// Names the exercise or the drill. A bomb outside the course has no title.
    pub fn title(&self) -> Option<String> {
        self.trainer.as_ref()?.title()
    }

    pub fn with_partner(self, partner: Option<PartnerRole>) -> Self {
        Self { partner, ..self }
    }

    pub fn with_scratchpad_level(mut self, level: ScratchpadLevel) -> Self {
        self.trainer.iter_mut().for_each(|trainer| trainer.pad.set_level(level));
        self
    }

    pub fn scratchpad_level(&self) -> Option<ScratchpadLevel> {
        self.trainer.as_ref().map(|trainer| trainer.pad.level())
    }

    /// Returns the trainer, adding one if the bomb has none.
    pub fn trainer_and_bomb(&mut self) -> (&mut Trainer, &mut Bomb) {
        (self.trainer.get_or_insert_with(|| Trainer::new(None, &self.catalog)), &mut self.bomb)
    }

    pub fn is_drill(&self) -> bool {
        self.spec.drill().is_some()
    }

    /// Whether the player is up against the clock. Most drills have none.
    pub fn is_timed(&self) -> bool {
        self.spec.drill().is_none_or(|drill| drill.is_timed())
    }

    /// Whether the game has been played to its end.
    pub fn is_over(&self) -> bool {
        self.bomb.outcome().is_some() || self.trainer.iter().any(|trainer| trainer.has_finished_early(&self.bomb))
    }

    pub fn assists(&self) -> Assists {
        let trainer = self.trainer.as_ref();
        Assists {
            scratchpad: trainer.and_then(|trainer| trainer.level_used),
            hints: trainer.map_or(0, |trainer| trainer.hints_used),
            partner: self.partner,
            slowed: self.was_slowed,
        }
    }
}
