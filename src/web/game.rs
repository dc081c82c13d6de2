//! The start of the game's module.

use wasm_bindgen::prelude::*;

/// Opens what the page's address names. The game runs on after this has returned.
#[wasm_bindgen]
pub fn start() {
    crate::app::run_in_page();
}
