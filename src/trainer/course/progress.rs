//! Where a player stands in the course, worked out from the games that they have played in it.

use std::collections::{BTreeMap, BTreeSet};

use super::{CourseStep, Exercise, Purpose};
use crate::{
    document::Block,
    modules::shoddy_chess::Situation,
    text::{Named, count, named_enum},
    trainer::Tally,
};

named_enum! {
    pub enum StepState as "the state of a step" { Passed = "passed", Next = "next", Later = "later" }
}

/// How one exercise went.
pub struct Attempt {
    pub exercise: Exercise,
    /// Whether it was played to its end, well or not.
    pub is_finished: bool,
    pub is_clean: bool,
    pub situations: Vec<(Situation, Tally)>,
}

#[derive(Debug, Clone, Default)]
pub struct Course {
    passed: BTreeSet<CourseStep>,
    examples_seen: BTreeSet<CourseStep>,
    /// The clean tries in a row at each step.
    streaks: BTreeMap<CourseStep, usize>,
    /// The steps whose rule has been missed, and has not been right in a review since.
    to_review: BTreeSet<CourseStep>,
    /// How each step's rule has gone since the last clean game.
    tallies: BTreeMap<CourseStep, Tally>,
}

impl Course {
    pub fn record(
        &mut self,
        Attempt { exercise: Exercise { step, purpose }, is_finished, is_clean, situations }: Attempt,
    ) {
        let missed = situations.iter().filter(|(_, tally)| tally.right < tally.met);
        let missed = Vec::from_iter(missed.map(|&(situation, _)| CourseStep::teaching(situation)));
        match purpose {
            Purpose::Example => return self.examples_seen.extend(is_finished.then_some(step)),
            // Leaving a game costs nothing, unless something has gone wrong in it already.
            _ if !is_finished && missed.is_empty() => return,
            Purpose::Review if is_clean => _ = self.to_review.remove(&step),
            Purpose::Test if is_clean => _ = self.passed.insert(step),
            Purpose::Review | Purpose::Test => {}
            Purpose::Try => {
                let streak = self.streaks.entry(step).or_default();
                *streak = if is_clean { *streak + 1 } else { 0 };
                self.passed.extend((*streak >= step.tries_to_pass()).then_some(step));
            }
        }
        self.to_review.extend(missed);
        if is_clean {
            self.tallies.clear();
        } else {
            for (situation, tally) in situations {
                *self.tallies.entry(CourseStep::teaching(situation)).or_default() += tally;
            }
        }
    }

    /// Returns the first step that is not passed.
    pub fn next_step(&self) -> Option<CourseStep> {
        CourseStep::ALL.iter().copied().find(|step| !self.passed.contains(step))
    }

    pub fn state(&self, step: CourseStep) -> StepState {
        match self.next_step() {
            _ if self.passed.contains(&step) => StepState::Passed,
            Some(next) if next == step => StepState::Next,
            _ => StepState::Later,
        }
    }

    /// Returns what to play now, or `None` once the course is finished.
    pub fn next_exercise(&self) -> Option<Exercise> {
        let step = self.next_step()?;
        let has_example_left = step.whole_game().is_none() && !self.examples_seen.contains(&step);
        Some(match self.to_review.range(..step).next() {
            Some(&step) => Exercise { step, purpose: Purpose::Review },
            None => Exercise { step, purpose: if has_example_left { Purpose::Example } else { Purpose::Try } },
        })
    }

    /// Whether the next exercise is the first of its step, so that its lesson has not been read yet.
    pub fn is_at_start_of_step(&self) -> bool {
        self.next_exercise().is_some_and(|Exercise { step, purpose }| {
            purpose != Purpose::Review && !self.examples_seen.contains(&step) && !self.streaks.contains_key(&step)
        })
    }

    /// Returns the step whose rule has gone wrong most regularly since the last clean game. The later step wins a tie,
    /// because the player has passed the earlier one.
    pub fn held_by(&self) -> Option<CourseStep> {
        let missed = self.tallies.iter().filter(|(_, tally)| tally.right < tally.met);
        missed.max_by_key(|(_, tally)| 1000 * (tally.met - tally.right) / tally.met).map(|(&step, _)| step)
    }

    /// Says where the player stands, and what comes next.
    pub fn standing(&self) -> Vec<Block> {
        let Some((step, exercise)) = self.next_step().zip(self.next_exercise()) else {
            return vec![Block::text("You have passed the whole course, and can track Shoddy Chess on any bomb.")];
        };
        let held = self
            .held_by()
            .map(|step| Block::item("•", format!("You missed this rule. {}: ", step.title()), step.rule()));
        let left = step.tries_to_pass() - self.streaks.get(&step).copied().unwrap_or(0);
        let next = match exercise.purpose {
            Purpose::Example => "Next comes its worked example.".to_owned(),
            Purpose::Review => format!("First, a rule that you missed comes back: {}.", exercise.step.title()),
            Purpose::Try | Purpose::Test => format!("You need {} to pass it.", count(left, "clean game")),
        };
        let place = format!("You are at step {} of {}: {}.", step.number(), CourseStep::ALL.len(), step.title());
        held.into_iter().chain([Block::text(format!("{place} {next}"))]).collect()
    }
}
