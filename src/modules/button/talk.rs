//! The colour and the word, and then the strip of a hold.

use super::{Button, Cap, Color, Label, Press, Rules, expert::Seen};
use crate::{bomb::BombState, module_api::talk::*, text::Named};

impl Talk for Rules {
    fn in_view(button: &Button, state: &BombState) -> Option<Seen> {
        Some(Seen { strip: button.lit_strip(state.now), ..Self::seen(button) })
    }

    fn describe(seen: &Seen) -> String {
        match seen.strip {
            Some(strip) => format!("the strip is {strip}"),
            None => format!("it is {} and says {}", seen.color, seen.label.name().to_uppercase()),
        }
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        match heard {
            0 => Some(vec![Field::of::<Color>("Colour"), Field::of::<Label>("Word")]),
            1 => Some(vec![Field::of::<Color>("Strip")]),
            _ => None,
        }
    }

    fn advise(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError> {
        let press = self.press(Cap { color: told[0].one(0), label: told[0].one(1) }, bomb)?;
        Ok(match (press, told.get(1).map(|strip| self.digit(strip.one(0)))) {
            (Press::Tap, _) => Advice::new("Tap it, and let go at once.", ["tap".to_owned()]),
            (Press::Hold, None) => Advice::new("Hold it, and tell me the colour of the strip.", ["hold".to_owned()]),
            (Press::Hold, Some(digit)) => Advice::new(
                format!("Let go when the timer shows a {digit} in any place."),
                [format!("release {digit}")],
            ),
        })
    }

    /// The next hold shows another strip.
    fn kept_after_strike(_: usize) -> usize {
        1
    }
}
