//! Errors in the files that users write, with their positions.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use super::format::printable;

/// One error in a file, with its position if that is known.
#[derive(Debug, Clone, PartialEq)]
pub struct Diagnostic {
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub cause: String,
    /// The path of the YAML value that is wrong, until [`Self::located`] has turned it into a line.
    pub(super) key_path: Option<String>,
}

impl Diagnostic {
    pub fn on_line(line: Option<usize>, cause: impl ToString) -> Self {
        Self { line, column: None, cause: printable(&cause.to_string()), key_path: None }
    }

    pub fn at_position(line: usize, column: usize, cause: impl ToString) -> Self {
        Self { column: Some(column), ..Self::on_line(Some(line), cause) }
    }

    /// Creates an error about the YAML value at a path such as `rules.columns[5]`. [`Self::located`] finds its line.
    pub fn at_key(path: impl Into<String>, cause: impl ToString) -> Self {
        Self { key_path: Some(path.into()), ..Self::on_line(None, cause) }
    }
}

/// All the errors in one file.
#[derive(Debug)]
pub struct FileDiagnostics {
    path: PathBuf,
    diagnostics: Vec<Diagnostic>,
}

impl FileDiagnostics {
    pub fn new(path: impl Into<PathBuf>, diagnostics: Vec<Diagnostic>) -> Self {
        Self { path: path.into(), diagnostics }
    }

    /// Creates a single error about the file as a whole.
    pub fn of(path: &Path, cause: impl ToString) -> Self {
        Self::new(path, vec![Diagnostic::on_line(None, cause)])
    }

    /// Formats each error as `path:line:column: cause`.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = String> {
        self.diagnostics.iter().map(|Diagnostic { line, column, cause, .. }| {
            let position: String = line.iter().chain(column).map(|number| format!(":{number}")).collect();
            printable(&format!("{}{position}: {cause}", self.path.display()))
        })
    }
}

/// Shows only the first error.
impl fmt::Display for FileDiagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let more = if self.lines().len() > 1 { " (zeitnot check lists the other errors)" } else { "" };
        write!(f, "{}{more}", self.lines().next().unwrap_or_default())
    }
}
