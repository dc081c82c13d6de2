mod dealing;
mod diagnosis;
mod drills;
mod repairs;

use super::*;
use crate::{
    debrief::Review,
    game::{Setup, Sitting},
    history::{Summary, progress},
    module_api::Catalog,
    modules::shoddy_chess::{Rules, Story},
    random::Seed,
};

fn rules() -> Rules {
    Catalog::built_in().rules::<Rules>().clone()
}

pub fn deal(rules: &Rules, request: Request, seed: u64) -> Drill {
    request
        .deal(rules, Seed(seed), Default::default)
        .unwrap_or_else(|unmet| panic!("{request:?}, seed {seed}: {unmet}"))
}

fn of_length(stages: usize) -> Request {
    Request { stages: Some(stages), ..Request::new(Kind::RealThing) }
}

fn story(rules: &Rules, stages: usize, seed: u64) -> Story {
    rules.tell(&deal(rules, of_length(stages), seed).game).unwrap()
}

/// A drill of the game `43 h4 a6 e4 g6 e2`, whose movers are WP8 BP1 WP5 BP7 WK.
pub fn example(kind: Kind, level: Level) -> Sitting {
    let game = serde_json::json!({"number": "43", "coordinates": ["h4 a6 e4 g6 e2"]});
    let drill = Drill {
        request: Request::new(kind),
        ..Drill::again_from(serde_json::from_value(game).unwrap(), None, 0, None)
    };
    Sitting::begin(Setup::Drill(drill), level, &Catalog::built_in())
}

impl Sitting {
    /// Types the lines between the semicolons, and gives the last remark.
    pub fn types(&mut self, lines: &str) -> String {
        for line in lines.split(';') {
            self.bomb.settle();
            self.desk.type_in(line, &mut self.bomb).unwrap();
        }
        self.bomb.settle();
        self.desk.pad.remark.clone().map(|remark| remark.text).unwrap_or_default()
    }

    fn findings(&self) -> Vec<String> {
        Review::new(&self.desk, &self.bomb)
            .debriefs
            .remove(0)
            .findings
            .into_iter()
            .map(|finding| finding.text)
            .collect()
    }
}
