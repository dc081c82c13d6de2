//! The modules. Each has its data in `modules/<id>/`, its code in a folder here, and a line in the registry.

mod catalog;
mod condition;
mod rule_list;
mod rulebook;
#[cfg(test)]
mod tests;

mod button;
mod keypad;
pub mod shoddy_chess;
mod wires;

pub use catalog::{Catalog, Kind};

/// Embeds each module's data folder, and gathers its `Rules` and its `face::plugin`.
macro_rules! registry {
    ($($code:ident: $id:literal,)+) => {
        fn built_in() -> Vec<Result<Kind, catalog::BadData>> {
            vec![$(Kind::load::<$code::Rules>(
                $id,
                include_str!(concat!("../../modules/", $id, "/module.yaml")),
                include_str!(concat!("../../modules/", $id, "/manual.md")),
            )),+]
        }

        /// Adds the face of every module.
        #[cfg(feature = "gui")]
        pub fn faces(app: &mut bevy::app::App) {
            $(app.add_plugins($code::face::plugin);)+
        }
    };
}

registry! {
    shoddy_chess: "shoddy-chess",
    wires: "wires",
    button: "button",
    keypad: "keypad",
}
