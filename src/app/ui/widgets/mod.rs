//! The few widgets that every screen is made of.

mod binder;
pub mod board;
mod buttons;
mod chat;
mod fields;
mod inks;
mod layout;
mod meter;
pub mod module_card;
pub mod page;
pub mod picture;
pub mod stamp;
mod table;

pub use binder::{Binder, binder, paper, tabs};
pub use buttons::{back_button, copy_button, icon_button, is_pressed, switch, tile, toggle_group, use_small_buttons};
pub use chat::bubble;
pub use fields::{error_label, focus_at_end, form, line_input, seed_field, start_button, text_field};
pub use inks::Inks;
pub use layout::{Half, card, child, column, dark_sheet, dialog, footer, grid, is_compact, scroll, split, two_columns};
pub use meter::level_meter;
