//! The settings and the list of keys. Either lies over any screen, and pauses a round.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::voice_settings::VoiceTab;
use crate::{
    app::{
        input::{KeyPressed, button_name},
        state::{Intent, KeyName, ModuleCatalog, Overlay, Quality, Settings},
        ui::{
            UiSystems, theme,
            widgets::{self, Binder, Half, page},
        },
    },
    kit3d::Shadows,
    text::{Named, capitalised},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_or_bind_keys);
    app.add_systems(
        EguiPrimaryContextPass,
        draw_overlay.run_if(not(resource_equals(Overlay::None))).in_set(UiSystems::Dialog),
    );
}

fn open_or_bind_keys(
    mut intents: MessageReader<Intent>,
    mut keys: MessageReader<KeyPressed>,
    mut overlay: ResMut<Overlay>,
    mut settings: ResMut<Settings>,
) {
    match (*overlay, keys.read().last()) {
        (Overlay::Binding(intent), Some(KeyPressed(key))) => {
            // Esc cancels the binding, unless it is being bound to Back.
            if *key != KeyName::Escape || intent == Intent::Back {
                settings.bind(intent, key.clone());
            }
            *overlay = Overlay::Keys;
        }
        _ if intents.read().any(|&intent| intent == Intent::Keys) => *overlay = Overlay::Keys,
        _ => {}
    }
}

fn draw_overlay(
    mut contexts: EguiContexts,
    (mut overlay, mut settings): (ResMut<Overlay>, ResMut<Settings>),
    (modules, quality): (Res<ModuleCatalog>, Res<Shadows>),
    (mut was_binding, mut voice_tab): (Local<bool>, VoiceTab),
) -> Result {
    // The key that was just bound must not also press a button or close the screen.
    let ignores_keys = std::mem::replace(&mut *was_binding, matches!(*overlay, Overlay::Binding(_))) || *was_binding;
    let (mut next, mut edited) = (*overlay, settings.clone());
    let mut is_closed = false;
    widgets::binder(contexts.ctx_mut()?, "Settings", |Binder { top, page, buttons }| {
        let keys_tab = if let Overlay::Binding(_) = *overlay { *overlay } else { Overlay::Keys };
        widgets::tabs(top, &mut next, [(Overlay::Settings, "General"), (Overlay::Voice, "Voice"), (keys_tab, "Keys")]);
        widgets::scroll(page, "overlay", |ui| {
            widgets::two_columns(ui, |ui, half| match (*overlay, half) {
                (Overlay::Settings, Half::First) => sound_and_speed(ui, &mut edited),
                (Overlay::Settings, Half::Second) => picture(ui, &mut edited, quality.0),
                (Overlay::Voice, half) => voice_tab.show(ui, half, &mut edited.voice),
                (_, Half::First) => bindings(ui, &mut edited, &mut next),
                (_, Half::Second) => other_keys(ui, &mut edited, &modules),
            })
        });
        is_closed = widgets::back_button(buttons, "Close");
    });
    let is_by_key = contexts.ctx_mut()?.input(|input| !input.pointer.any_click());
    if !(ignores_keys && is_by_key) {
        *overlay = if is_closed { Overlay::None } else { next };
        settings.set_if_neq(edited);
    }
    Ok(())
}

fn sound_and_speed(ui: &mut egui::Ui, settings: &mut Settings) {
    let percent = |ui: &mut egui::Ui, value: &mut u16, range| {
        _ = ui.add(egui::Slider::new(value, range).step_by(5.0).suffix(" %"))
    };
    page::heading(ui, "Sound");
    widgets::form(ui, "sound", |row| {
        row("Everything", &mut |ui| percent(ui, &mut settings.volume, Settings::VOLUMES));
        row("Ticking", &mut |ui| percent(ui, &mut settings.ticking_volume, Settings::VOLUMES));
        row("Alarms", &mut |ui| percent(ui, &mut settings.alarm_volume, Settings::VOLUMES));
    });
    page::heading(ui, "Practice");
    widgets::form(ui, "practice", |row| {
        row("Clock speed", &mut |ui| percent(ui, &mut settings.clock_speed, Settings::CLOCK_SPEEDS))
    });
    ui.label(theme::note("The whole bomb runs at this speed. Slowed games are kept apart in your progress."));
    widgets::switch(
        ui,
        &mut settings.pin_edgework,
        "Pinned edgework",
        "One line above the bomb gives the batteries, indicators, ports and serial number.",
    );
}

fn picture(ui: &mut egui::Ui, settings: &mut Settings, is_full_quality: bool) {
    page::heading(ui, "Picture");
    widgets::form(ui, "picture", |row| {
        // Not a slider, which would move under the pointer as it scaled itself.
        row("Interface size", &mut |ui| {
            widgets::toggle_group(
                ui,
                &mut settings.ui_scale,
                [80, 100, 120, 150].map(|scale| (scale, format!("{scale} %"))),
            )
        });
        row("Graphics", &mut |ui| {
            widgets::toggle_group(
                ui,
                &mut settings.quality,
                Quality::ALL.iter().map(|&quality| (quality, capitalised(quality.name()))),
            )
        });
    });
    ui.label(theme::note(if is_full_quality {
        "Now full, with shadows and smooth edges."
    } else {
        "Now low. Auto chooses that when there is no graphics card."
    }));
    widgets::switch(ui, &mut settings.full_screen, "Full screen", "The window covers the whole monitor.");
    page::heading(ui, "Comfort");
    widgets::switch(
        ui,
        &mut settings.color_names,
        "Colour names",
        "Wires, lamps, keys and buttons are labelled with their colour.",
    );
    widgets::switch(
        ui,
        &mut settings.reduced_motion,
        "Reduced motion",
        "Nothing shakes, flashes or flies, and the camera jumps instead of gliding.",
    );
}

fn bindings(ui: &mut egui::Ui, settings: &mut Settings, overlay: &mut Overlay) {
    ui.spacing_mut().button_padding.y = 3.0;
    egui::Grid::new("keys").spacing([14.0, 4.0]).show(ui, |ui| {
        for &intent in Intent::ALL {
            let is_waiting = *overlay == Overlay::Binding(intent);
            ui.label(intent.purpose());
            let button = egui::Button::selectable(
                is_waiting,
                if is_waiting { "Press a key".to_owned() } else { settings.key(intent).to_string() },
            );
            if ui.add(button.frame_when_inactive(true).min_size(egui::vec2(80.0, 0.0))).clicked() {
                *overlay = Overlay::Binding(intent);
            }
            ui.label(theme::note(button_name(intent)));
            ui.end_row();
        }
    });
}

fn other_keys(ui: &mut egui::Ui, settings: &mut Settings, modules: &ModuleCatalog) {
    let own_keys = modules.defs().filter_map(|def| Some((def.info.name.as_str(), def.info.shortcuts.as_deref()?)));
    let elsewhere = [
        (
            "Panels and menus",
            "Tab (Y on a gamepad) goes into a panel and on through it, and Esc (B) back to the bomb. \
                 Arrows move and Enter (A) chooses. Page Up and Page Down (the triggers) scroll.",
        ),
        ("Drills", "Space (RB) brings the next stage. The field takes !!! and the module's other commands too."),
        (
            "Pointer",
            "Click a module to zoom in, and click beside it or right-click to zoom out. \
                 Drag, or scroll with two fingers, to turn the bomb.",
        ),
    ];
    for (title, text) in own_keys.chain(elsewhere) {
        page::heading(ui, title);
        ui.label(text);
    }
    ui.add_space(8.0);
    if ui.add_enabled(!settings.keys.is_empty(), egui::Button::new("Restore the default keys")).clicked() {
        settings.keys.clear();
    }
}
