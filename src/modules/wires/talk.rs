//! The colours from the top, and the wire to cut.

use super::{Color, Rules, SOCKETS, expert::Seen};
use crate::{module_api::talk::*, text::join};

impl Talk for Rules {
    fn describe(seen: &Seen) -> String {
        format!("{} wires: {}", seen.wires.len(), join(&seen.wires, ", "))
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        (heard == 0).then(|| vec![Field::of::<Color>("Wires from the top").times(3..=SOCKETS)])
    }

    fn advise(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError> {
        let seen = Seen { wires: told[0].all(0) };
        self.pass_on(&seen, bomb, |answer| format!("Cut wire {}, which is {}.", answer.cut, seen.wires[answer.cut - 1]))
    }
}
