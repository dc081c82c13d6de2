mod dealing;
mod diagnosis;
mod drills;
mod repairs;

use super::*;
use crate::{
    debrief::Debrief,
    game::{Game, GameSpec},
    history::{Summary, progress},
    module_api::Catalog,
    modules::shoddy_chess::{AnnotatedGame, Rules},
    random::Seed,
};

fn rules() -> Rules {
    Catalog::built_in().rules::<Rules>().clone()
}

pub fn deal(rules: &Rules, request: DrillOptions, seed: u64) -> Drill {
    request
        .deal(rules, Seed(seed), Default::default)
        .unwrap_or_else(|unmet| panic!("{request:?}, seed {seed}: {unmet}"))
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
        request: DrillOptions::new(kind),
        ..Drill::again_from(serde_json::from_value(game).unwrap(), None, 0, None)
    };
    Game::begin(GameSpec::Drill(drill), level, &Catalog::built_in())
}

impl Game {
    /// Types the lines between the semicolons, and gives the last remark.
    pub fn types(&mut self, lines: &str) -> String {
        for line in lines.split(';') {
            self.bomb.settle();
            self.trainer.type_in(line, &mut self.bomb).unwrap();
        }
        self.bomb.settle();
        self.trainer.pad.remark.clone().map(|remark| remark.text).unwrap_or_default()
    }

    fn findings(&self) -> Vec<String> {
        Debrief::new(&self.trainer, &self.bomb)
            .analyses
            .remove(0)
            .findings
            .into_iter()
            .map(|finding| finding.text)
            .collect()
    }
}
