//! Limits on what is kept from a log, so that no log can fill the memory.

use crate::{mission::roster::MAX_MODULES, text::printable};

/// The most entries that each list in a round holds.
pub const MAX_ENTRIES: usize = 2 * MAX_MODULES;

pub fn push_if_room<T>(list: &mut Vec<T>, entry: T) {
    if list.len() < MAX_ENTRIES {
        list.push(entry);
    }
}

/// Makes a name from the log short and printable.
pub fn clean_name(text: &str) -> String {
    printable(&text.trim().chars().take(100).collect::<String>())
}
