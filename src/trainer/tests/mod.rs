mod dealing;
mod diagnosis;
mod drills;
mod repairs;
mod scratchpad;
mod team;

use super::*;
use crate::{
    debrief::Debrief,
    game::{Game, GameSpec},
    module_api::Catalog,
    modules::shoddy_chess::{AnnotatedGame, Rules},
    random::Seed,
};

fn rules() -> Rules {
    Catalog::built_in().rules::<Rules>().clone()
}

pub fn deal(rules: &Rules, options: DrillOptions, seed: u64) -> Drill {
    options
        .deal(rules, Seed(seed), Default::default)
        .unwrap_or_else(|unmet| panic!("{options:?}, seed {seed}: {unmet}"))
}

fn of_length(stages: usize) -> DrillOptions {
    DrillOptions { stages: Some(stages), ..DrillOptions::new(DrillKind::RealThing) }
}

fn annotated(rules: &Rules, stages: usize, seed: u64) -> AnnotatedGame {
    rules.annotate(&deal(rules, of_length(stages), seed).game).unwrap()
}

/// A drill of the game `43 h4 a6 e4 g6 e2`, whose movers are WP8 BP1 WP5 BP7 WK.
pub fn example(kind: DrillKind, level: ScratchpadLevel) -> Game {
    let game = serde_json::json!({"number": "43", "coordinates": ["h4 a6 e4 g6 e2"]});
    let drill = Drill {
        options: DrillOptions::new(kind),
        ..Drill::again_from(serde_json::from_value(game).unwrap(), None, 0, None)
    };
    Game::new(GameSpec::Drill(drill), &Catalog::built_in()).with_scratchpad_level(level)
}

impl Game {
    /// Types the lines between the semicolons, and returns the last remark.
    pub fn types(&mut self, lines: &str) -> String {
        let (trainer, bomb) = self.trainer_and_bomb();
        for line in lines.split(';') {
            bomb.settle();
            trainer.apply(trainer.parse(line).unwrap(), bomb);
        }
        bomb.settle();
        trainer.pad.remark.clone().map(|remark| remark.text).unwrap_or_default()
    }

    fn trainer(&self) -> &Trainer {
        self.trainer.as_ref().unwrap()
    }

    fn findings(&self) -> Vec<Finding> {
        Debrief::new(self).analyses.remove(0).findings
    }
}
