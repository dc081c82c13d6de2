//! Modules that users write in YAML: random values on a face, and a table that says which keys to press.

mod folder;
mod puzzle;
mod rules;
mod template;

pub use folder::ModuleFolder;
pub use rules::Rules;
pub use template::write_template;
