//! Warnings on standard error.

use std::io::{self, Write};

use super::format::printable;

pub fn warn(warning: impl std::fmt::Display) {
    writeln!(io::stderr(), "zeitnot: warning: {}", printable(&warning.to_string())).ok();
}
