//! The modules. Each has its data in `modules/<id>/`, its code here, and one line in the registry below.

pub mod custom;
#[cfg(test)]
mod tests;

use crate::module_api::{Catalog, ModuleDef};

/// Declares each module, embeds its data folder, and gives it a face. `with` names a plugin of the module's own.
macro_rules! registry {
    ($($module:ident: $id:literal $(with $plugin:ident)?,)+) => {
        $(pub mod $module;)+

        impl Catalog {
            /// Returns the catalog of the modules that ship with Zeitnot.
            ///
            /// # Panics
            /// Panics if the embedded data is invalid, which the tests rule out.
            pub fn built_in() -> Self {
                Self::new(vec![$(
                    ModuleDef::load::<$module::Rules>(
                        $id,
                        include_str!(concat!("../../modules/", $id, "/module.yaml")),
                        include_str!(concat!("../../modules/", $id, "/manual.md")),
                    )
                    .unwrap_or_else(|errors| panic!("{}: {errors:?}", $id))
                ),+])
            }
        }

        /// A plugin that adds the face of every module.
        #[cfg(feature = "gui")]
        pub fn faces(app: &mut bevy::app::App) {
            use crate::{kit3d::add_layout, module_api::Rulebook};

            add_layout::<<custom::Rules as Rulebook>::Puzzle>(app);
            $(
                add_layout::<<$module::Rules as Rulebook>::Puzzle>(app);
                $(app.add_plugins($module::$plugin);)?
            )+
        }
    };
}

registry! {
    shoddy_chess: "shoddy-chess" with plugin,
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
    double_oh: "double-oh",
    bulb: "bulb",
    switches: "switches",
    forget_me_not: "forget-me-not",
    simon_states: "simon-states",
    combination_lock: "combination-lock",
    blind_alley: "blind-alley",
    wire_placement: "wire-placement",
    fast_math: "fast-math",
    colour_flash: "colour-flash",
    two_bits: "two-bits",
    connection_check: "connection-check",
    text_field: "text-field",
}
