//! Each wire with its lamp and its star.

use super::{Marks, Rules, SOCKETS, expert::Seen};
use crate::{
    module_api::talk::*,
    text::{join, list},
};

impl Talk for Rules {
    fn describe(seen: &Seen) -> String {
        format!("from the left: {}", join(&seen.wires, ", "))
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        let words = ["red", "blue", "white", "red-blue", "red-white", "blue-white", "lamp", "star"];
        let others = ["r", "b", "w", "blue-red", "white-red", "white-blue", "led"];
        (heard == 0).then(|| {
            vec![
                Field::new("Each wire from the left, then its lit lamp and its star", words)
                    .also(others)
                    .times(1..=3 * SOCKETS),
            ]
        })
    }

    fn advise(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError> {
        let mut wires: Vec<Marks> = Vec::new();
        for word in &told[0].0[0] {
            match (word.as_str(), wires.last_mut()) {
                ("lamp", Some(wire)) => wire.led = true,
                ("star", Some(wire)) => wire.star = true,
                ("lamp" | "star", None) => {
                    return Err(AnswerError::because("a wire's colour comes before its lamp and star"));
                }
                (colors, _) => wires.push(Marks {
                    colors: colors.split('-').flat_map(str::parse).collect(),
                    led: false,
                    star: false,
                }),
            }
        }
        self.pass_on(&Seen { wires }, bomb, |answer| {
            if answer.cut.is_empty() {
                "I would cut none of them, so something that you told me is wrong.".to_owned()
            } else {
                format!("From the left, cut {}.", list(&answer.cut, "and"))
            }
        })
    }
}
