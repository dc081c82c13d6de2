//! The modules. Each has its data in `modules/<id>/` and its code in a folder here, and is named in the registry below.

mod custom;
#[cfg(test)]
mod tests;

pub mod button;
mod capacitor_discharge;
mod chess;
mod complicated_wires;
pub mod keypad;
mod knob;
mod lousy_chess;
mod maze;
mod memory;
mod morse_code;
mod password;
pub mod shoddy_chess;
mod simon_says;
mod venting_gas;
mod whos_on_first;
mod wire_sequence;
pub mod wires;

use crate::module_api::{Catalog, ModuleDef};

impl Catalog {
    /// The catalog of the modules that ship with Zeitnot.
    ///
    /// # Panics
    /// If the embedded data is invalid, which the tests rule out.
    pub fn built_in() -> Self {
        Self::new(built_in().into_iter().map(|def| def.unwrap_or_else(|errors| panic!("{errors:?}"))).collect())
    }
}

/// Embeds each module's data folder, and gathers its `Rules` and its `face::plugin`.
macro_rules! registry {
    ($($code:ident: $id:literal,)+) => {
        fn built_in() -> Vec<Result<ModuleDef, Vec<crate::text::Diagnostic>>> {
            vec![$(ModuleDef::load::<$code::Rules>(
                $id,
                include_str!(concat!("../../modules/", $id, "/module.yaml")),
                include_str!(concat!("../../modules/", $id, "/manual.md")),
            )),+]
        }

        /// Adds the face of every module.
        #[cfg(feature = "gui")]
        pub fn faces(app: &mut bevy::app::App) {
            app.add_plugins(custom::face::plugin);
            $(app.add_plugins($code::face::plugin);)+
        }
    };
}

registry! {
    shoddy_chess: "shoddy-chess",
    wires: "wires",
    button: "button",
    keypad: "keypad",
    simon_says: "simon-says",
    whos_on_first: "whos-on-first",
    memory: "memory",
    morse_code: "morse-code",
    complicated_wires: "complicated-wires",
    wire_sequence: "wire-sequence",
    maze: "maze",
    password: "password",
    chess: "chess",
    lousy_chess: "lousy-chess",
    venting_gas: "venting-gas",
    capacitor_discharge: "capacitor-discharge",
    knob: "knob",
}
