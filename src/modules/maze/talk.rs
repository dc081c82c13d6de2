//! A ring, the light and the goal, each by column and row.

use super::{Cell, DIRECTIONS, Rules, SIZE, expert::Seen};
use crate::{module_api::talk::*, text::join};

impl Talk for Rules {
    fn describe(seen: &Seen) -> String {
        let place = |&[column, row]: &Cell| format!("column {column} row {row}");
        format!(
            "a ring at {}, the light at {}, the goal at {}",
            join(seen.markers.first().map(place), ""),
            place(&seen.start),
            place(&seen.goal)
        )
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        let place = |what| Field::new(format!("{what}, column then row"), 1..=SIZE).times(2..=2);
        (heard == 0).then(|| vec![place("One ring"), place("White light"), place("Red triangle or goal")])
    }

    fn advise(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError> {
        let seen = Seen { markers: vec![told[0].array(0)], start: told[0].array(1), goal: told[0].array(2) };
        let direction = |initial| DIRECTIONS.into_iter().find(|name| name.starts_with(initial));
        self.pass_on(&seen, bomb, |answer| {
            if answer.moves.is_empty() {
                "The light cannot start on its goal. Look again.".to_owned()
            } else {
                format!("Go {}.", join(answer.moves.chars().filter_map(direction), ", "))
            }
        })
    }
}
