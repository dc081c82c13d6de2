//! Progress bars on standard error.

use indicatif::{ProgressBar, ProgressStyle};

use crate::text::is_plain;

/// Returns a bar that is drawn only if standard error is a terminal. `label` is a template of `indicatif`.
pub fn bar(length: u64, label: &str) -> ProgressBar {
    let template = format!("{}{label}", if is_plain() { "" } else { "{bar:40} " });
    ProgressBar::new(length).with_style(ProgressStyle::with_template(&template).expect("the template is valid"))
}
