//! There is nothing to tell but that it is awake.

use super::{Capacitor, Rules, expert::Seen};
use crate::{
    bomb::{BombState, Module},
    module_api::talk::*,
};

impl Talk for Rules {
    fn in_view(module: &Capacitor, state: &BombState) -> Option<Seen> {
        module.countdown(state).map(|_| Self::seen(module))
    }

    fn describe(_: &Seen) -> String {
        "it is charging".to_owned()
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        (heard == 0).then(|| vec![Field::new("State", ["charging"]).times(0..=1)])
    }

    fn advise(&self, _: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError> {
        self.pass_on(&Seen {}, bomb, |answer| {
            format!("Hold the lever for {} seconds, and come back to it often.", answer.hold)
        })
    }
}
