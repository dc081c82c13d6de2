//! What happened to a bomb of a log.

use crate::{bomb::TimerReading, text::named_enum};

named_enum! {
    #[derive(Default)]
    pub enum Ending as "a result" { #[default] Unfinished = "unfinished", Defused = "defused", Exploded = "exploded" }
}

/// What happened to one bomb, or in a whole round. A count is `None` if the log does not say whose it is.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Results {
    pub ending: Ending,
    pub strikes: Option<u64>,
    pub strike_limit: Option<u64>,
    pub solved: Option<usize>,
    pub clock: Option<TimerReading>,
}
