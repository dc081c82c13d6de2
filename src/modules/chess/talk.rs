//! The six squares.

use super::{Rules, SIZE, expert::Seen};
use crate::{chess::corner_of, module_api::talk::*};

impl Talk for Rules {
    fn describe(seen: &Seen) -> String {
        format!("squares 1 to 6: {}", seen.coords.join(", "))
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        let squares = corner_of(SIZE, SIZE);
        let dashed = squares.into_iter().map(|square| format!("{}-{}", square.file(), square.rank()));
        (heard == 0).then(|| vec![Field::new("The six squares in order", squares).also(dashed).times(SIZE..=SIZE)])
    }

    fn advise(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError> {
        self.pass_on(&Seen { coords: told[0].array(0) }, bomb, |answer| format!("Enter {}.", answer.square))
    }
}
