//! Deals the game for an exercise. A short game has its step's situation, and none that a later step teaches.

use super::{CourseStep, Exercise, Purpose, steps::WholeGame};
use crate::{
    bomb::{Slot, TimeLimit},
    mission::{Mission, Plan, Roster},
    module_api::Catalog,
    modules::shoddy_chess::{AnnotatedGame, Rules, ShoddyChess, Situation, Stage},
    random::Seed,
    trainer::{Drill, DrillEnding, DrillKind, DrillOptions, Swap, drill::deal::DrillError},
};

/// How many games are tried for one that fits.
const MAX_GAMES: usize = 2000;

impl Exercise {
    /// Deals the bomb of a step that is played beside other modules. Returns `None` for any other step.
    pub fn deal_bomb(self, catalog: &Catalog, seed: Seed) -> Option<Result<Plan, DrillError>> {
        let WholeGame { stages, minutes, .. } = self.step.whole_game()?;
        // The last solve shows no stage. The other modules are the quickest ones, as they are not what is taught.
        let (each, time) = ((stages + 1) / 4, TimeLimit::from_seconds(60 * minutes?));
        let modules = format!("shoddy-chess,wires*{},button*{each},keypad*{each}", stages + 1 - 2 * each);
        let mission =
            Mission { time, ..Mission::of(Roster::parse(&modules, catalog).expect("these modules are built in")) };
        let is_whole = |plan: &Plan| {
            let bomb = plan.build();
            let module = bomb.module(Slot(0)).downcast::<ShoddyChess>();
            module.is_some_and(|module| module.annotate_whole_game(catalog.rules()).stages.len() == stages)
        };
        Some(seeds(seed).map(|seed| mission.plan(seed)).find(is_whole).ok_or(DrillError::NotFound))
    }

    pub fn deal_drill(self, rules: &Rules, seed: Seed) -> Result<Drill, DrillError> {
        let deal = |options: DrillOptions, seed| options.deal(rules, seed, Default::default);
        if let Some(WholeGame { stages, .. }) = self.step.whole_game() {
            let options = DrillOptions::new(DrillKind::RealThing);
            return deal(DrillOptions { stages: Some(stages), swap: Swap::Random, ..options }, seed);
        }
        let stages = self.stages(seed);
        let starts_in_middle = matches!(
            self.step,
            CourseStep::Captures | CourseStep::NextQueue | CourseStep::Promotion | CourseStep::FallenKing
        );
        let short = DrillOptions { stages: Some(stages), ..DrillOptions::new(DrillKind::WhoMoves) };
        let options = DrillOptions {
            stages: Some(if starts_in_middle { 100 } else { stages }),
            swap: if self.step == CourseStep::Swap { Swap::On } else { Swap::Off },
            ending: if self.step == CourseStep::FallenKing { DrillEnding::King } else { DrillEnding::Any },
            ..short
        };
        for seed in seeds(seed) {
            let mut drill = deal(options, seed)?;
            if let Some(from) = self.start_in(&rules.annotate(&drill.game).expect("a dealt game is possible"), stages) {
                drill.game.coordinates.0.truncate(from + stages);
                return Ok(Drill { options: short, from, ..drill });
            }
        }
        Err(DrillError::NotFound)
    }

    fn stages(self, seed: Seed) -> usize {
        let usual = match self.step {
            CourseStep::Number => return 2,
            CourseStep::WhoMoves => return if self.purpose == Purpose::Test { 5 } else { 4 },
            // The length varies, so that the last stage does not give the alarm away.
            CourseStep::FallenKing => 2 + seed.stream("stages", 0).below(4),
            _ => 4,
        };
        if self.purpose == Purpose::Test { 2 * usual } else { usual }
    }

    /// Returns after how many stages of `game` a run of `stages` starts that suits this exercise.
    fn start_in(self, game: &AnnotatedGame, stages: usize) -> Option<usize> {
        let [white, black] = game.after(0).cursors();
        let is_taught =
            |&situation: &Situation| situation == Situation::Home || CourseStep::teaching(situation) <= self.step;
        let has_own =
            |stage: &Stage| self.step.situation().is_none_or(|situation| stage.situations.contains(&situation));
        let suits =
            |run: &[Stage]| run.iter().flat_map(|stage| &stage.situations).all(is_taught) && run.iter().any(has_own);
        // With two equal digits it would not show which side reads which queue.
        game.stages.windows(stages).position(suits).filter(|_| white != black)
    }
}

fn seeds(first: Seed) -> impl Iterator<Item = Seed> {
    let mut rng = first.stream("course", 0);
    std::iter::repeat_with(move || Seed(rng.below(1 << 30) as u64)).take(MAX_GAMES)
}
