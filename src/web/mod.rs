//! The functions that the static site calls. With the `gui` feature they make the game's module, and without it the
//! small module of the rules. They are private to `site/`, and may change at any time.

#[cfg(feature = "gui")]
mod game;
#[cfg(not(feature = "gui"))]
mod rules;
