//! Whether text is wanted in its plain form: sentences in place of grids, and no colour. It suits a screen reader.

use std::sync::atomic::{AtomicBool, Ordering};

static IS_PLAIN: AtomicBool = AtomicBool::new(false);

/// For the whole process. `NO_COLOR` asks for it too.
pub fn choose_plain(is_asked_for: bool) {
    IS_PLAIN
        .store(is_asked_for || std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()), Ordering::Relaxed);
}

pub fn is_plain() -> bool {
    IS_PLAIN.load(Ordering::Relaxed)
}
