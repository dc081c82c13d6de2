//! The first page of a debrief.

use crate::{
    bomb::{Bomb, Outcome},
    document::Block,
    manual::Page,
    text::count,
};

impl Page {
    /// Says how the game ended, and gives the cause of each strike.
    pub fn of_game(bomb: &Bomb, has_clock: bool) -> Self {
        let (title, ending) = match bomb.outcome() {
            Some(Outcome::Defused) if bomb.solvable() == 0 => ("Survived", "The time is up".to_owned()),
            Some(Outcome::Defused) => ("Defused", bomb.time_in_words()),
            Some(Outcome::OutOfTime) => ("Exploded", "Out of time".to_owned()),
            Some(Outcome::OutOfStrikes) => ("Exploded", format!("Out of strikes with {} left", bomb.timer())),
            None => ("Abandoned", bomb.time_in_words()),
        };
        let solved = format!("{} of {} solved", bomb.solved(), count(bomb.solvable(), "module"));
        let mut blocks = vec![Block::text(format!("{ending}, {solved}, {}.", count(bomb.strikes().len(), "strike")))];

        if !bomb.strikes().is_empty() {
            blocks.push(Block::Heading("Strikes".to_owned()));
        }
        for (number, strike) in (1..).zip(bomb.strikes()) {
            let module = &bomb.module(strike.slot).info.name;
            let place = if has_clock { format!("{module} at {}. ", strike.timer) } else { String::new() };
            blocks.push(Block::item(format!("{number}."), place, &strike.cause));
        }
        Self { title: title.to_owned(), blocks }
    }
}
