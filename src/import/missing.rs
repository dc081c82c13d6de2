//! What is known, from its id alone, about a module of the real game that Zeitnot lacks.

/// The modules that Shoddy Chess ignores, because they solve at the end, with others, by the clock or suddenly.
const BOSSES: &str = include_str!("../../assets/real-game/bosses.txt");
/// Needy modules whose ids do not contain `needy`.
const NEEDIES: &str = include_str!("../../assets/real-game/needies.txt");

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum MissingModule {
    Regular,
    /// It has to be solved, but its solve gives Shoddy Chess no stage.
    Boss,
    Needy,
}

impl MissingModule {
    pub fn with_id(id: &str) -> Self {
        if is_listed(id, NEEDIES) || id.to_lowercase().contains("needy") { Self::Needy } else { Self::solvable(id) }
    }

    /// Classifies a module that is known not to be needy.
    pub fn solvable(id: &str) -> Self {
        if is_listed(id, BOSSES) { Self::Boss } else { Self::Regular }
    }

    /// Stands for any module of a group or a profile.
    pub fn any(is_needy: bool) -> Self {
        if is_needy { Self::Needy } else { Self::Regular }
    }

    pub fn is_needy(self) -> bool {
        self == Self::Needy
    }
}

fn is_listed(id: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed.eq_ignore_ascii_case(id))
}
