//! What is wrong with a file that a user wrote, and where.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use super::printable;

#[derive(Debug, Clone, PartialEq)]
pub struct Diagnostic {
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub cause: String,
    /// Text on the faulty line, until [`Self::located`] has found it.
    clue: String,
}

impl Diagnostic {
    pub fn on_line(line: Option<usize>, cause: impl ToString) -> Self {
        Self { line, column: None, cause: printable(&cause.to_string()), clue: String::new() }
    }

    pub fn in_place(line: usize, column: usize, cause: impl ToString) -> Self {
        Self { column: Some(column), ..Self::on_line(Some(line), cause) }
    }

    /// On the last line that has `clue` in it.
    pub fn at(clue: impl ToString, cause: impl ToString) -> Self {
        Self { clue: clue.to_string().to_lowercase(), ..Self::on_line(None, cause) }
    }

    pub fn located(self, text: &str) -> Self {
        let has_clue = |line: &str| {
            !line.trim_start().starts_with('#') && line.replace('"', "").to_lowercase().contains(&self.clue)
        };
        Self {
            line: self.line.or((1..)
                .zip(text.lines())
                .filter(|(_, line)| has_clue(line))
                .last()
                .map(|(number, _)| number)),
            ..self
        }
    }
}

/// Everything that is wrong with one file.
#[derive(Debug)]
pub struct FileDiagnostics(pub PathBuf, pub Vec<Diagnostic>);

impl FileDiagnostics {
    pub fn of(path: &Path, cause: impl ToString) -> Self {
        Self(path.to_owned(), vec![Diagnostic::on_line(None, cause)])
    }

    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.1.iter().map(|fault| {
            let place: String =
                [fault.line, fault.column].iter().flatten().map(|number| format!(":{number}")).collect();
            printable(&format!("{}{place}: {}", self.0.display(), fault.cause))
        })
    }
}

/// The first fault.
impl fmt::Display for FileDiagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let more = if self.1.len() > 1 { " (zeitnot check lists the other faults)" } else { "" };
        write!(f, "{}{more}", self.lines().next().unwrap_or_default())
    }
}
