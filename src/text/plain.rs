//! The switch for plain output, which suits screen readers: sentences in place of grids, and no colour.

use std::sync::atomic::{AtomicBool, Ordering};

static IS_PLAIN: AtomicBool = AtomicBool::new(false);

/// Sets plain output for the whole process. The `NO_COLOR` variable also turns it on.
pub fn choose_plain(is_requested: bool) {
    IS_PLAIN
        .store(is_requested || std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()), Ordering::Relaxed);
}

pub fn is_plain() -> bool {
    IS_PLAIN.load(Ordering::Relaxed)
}
