//! The four signs by their names.

use super::{KEYS, Rules, expert::Seen};
use crate::{module_api::talk::*, text::join};

impl Talk for Rules {
    fn describe(seen: &Seen) -> String {
        format!("keys 1 to 4: {}", seen.keys.join(", "))
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        let (names, glyphs) = (self.glyphs().keys(), self.glyphs().values());
        let signs = || {
            Field::new("Signs in reading order", names.clone()).also(names.clone().map(|name| name.replace('-', " ")))
        };
        (heard == 0).then(|| vec![signs().also(glyphs.clone()).shown_as(glyphs).times(KEYS..=KEYS)])
    }

    fn advise(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError> {
        let seen = Seen { keys: told[0].all(0) };
        let name = |&key: &usize| format!("{} (key {key})", seen.keys[key - 1]);
        self.pass_on(&seen, bomb, |answer| format!("Press {}.", join(answer.press.iter().map(name), ", ")))
    }
}
