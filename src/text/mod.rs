//! Reads the text that people type or save, and formats text for them.

mod diagnostic;
mod format;
mod lines;
mod named;
mod pasted;
mod plain;
mod quotes;
mod warning;
mod wording;
pub mod yaml;

pub use diagnostic::{Diagnostic, FileDiagnostics};
pub use format::{capitalised, count, list, or_else, printable, quote, sentence, words};
pub use itertools::join;
pub use lines::{LineError, Lines, MAX_STREAM_BYTES, check_typed_line, decode, decode_all, read_text, to_text};
pub(crate) use named::named_enum;
pub use named::{Named, UnknownWord};
pub use pasted::without_fences;
pub use plain::{choose_plain, is_plain};
pub use quotes::straighten_quotes;
pub use warning::warn;
pub use wording::reword;
