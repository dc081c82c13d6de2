//! Which situations a player gets wrong, for the drill that is rich in them.

use crate::{
    history::{History, Summary, progress::Tally},
    modules::shoddy_chess::{Situation, Stage},
    random::SeededRng,
    store::StoreError,
    text::Named,
    trainer::ScratchpadLevel,
};

/// How often the player gets each situation wrong, in thousandths.
#[derive(Debug, Default)]
pub struct Weights(Vec<(Situation, usize)>);

impl Weights {
    /// Games at the assist level say nothing about the player.
    pub fn from_games(games: &[Summary]) -> Self {
        let weigh = |&situation: &Situation| {
            let mut total = Tally::default();
            let own_work = games.iter().filter(|game| game.help.scratchpad != Some(ScratchpadLevel::Assist));
            own_work.filter_map(|game| game.situations.get(situation.name())).for_each(|&tally| total.add(tally));
            // One miss in one try is weak evidence.
            (situation, (1000 * (total.met - total.right) as usize).div_ceil(total.met as usize + 2))
        };
        Self(Situation::ALL.iter().map(weigh).collect())
    }

    /// `None` if nothing has gone wrong.
    pub fn draw(&self, rng: &mut SeededRng) -> Option<Situation> {
        let lots: Vec<_> =
            self.0.iter().flat_map(|&(situation, weight)| std::iter::repeat_n(situation, weight)).collect();
        (!lots.is_empty()).then(|| *rng.pick(&lots))
    }

    pub fn of(&self, stages: &[Stage]) -> usize {
        let met = |situation| stages.iter().filter(|stage| stage.situations.contains(situation)).count();
        self.0.iter().map(|(situation, weight)| weight * met(situation)).sum()
    }
}

impl History {
    /// From recent games only: an old weakness may be cured.
    pub fn weak_spots(&self, warn: &mut impl FnMut(StoreError)) -> Weights {
        Weights::from_games(&self.summaries(200, warn))
    }
}
