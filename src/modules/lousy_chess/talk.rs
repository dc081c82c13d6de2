//! The two engines, the move number and the side to move. The expert works out the board.

use super::{Rules, expert::Seen, game::Player};
use crate::{
    chess::{Color, color_name},
    module_api::talk::*,
};

impl Talk for Rules {
    fn describe(seen: &Seen) -> String {
        format!("engines {} and {}, move {}, {} to play", seen.white, seen.black, seen.move_number, seen.turn)
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        let player =
            |line| [Field::new(format!("{line} of the engines"), self.engines.keys()), Field::new("Its seed", 0..=9)];
        let position = [Field::new("Move", 1..=40), Field::new("Side to play", Color::ALL.map(color_name))];
        (heard == 0).then(|| [player("First"), player("Second"), position].concat())
    }

    fn advise(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError> {
        let players = [0, 2].map(|field| Player { engine: told[0].one(field), seed: told[0].one(field + 1) });
        let (_, answer) = self.play_on(players, told[0].one(4), &told[0].0[5][0], bomb)?;
        Ok(Advice::new(format!("Play {}.", answer.moves.join(", ")), [answer.command()]))
    }
}
