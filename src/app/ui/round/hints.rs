//! The card under the bomb: advice on the module at hand, and the keys that work right now.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use itertools::Itertools;

use super::{
    command_bar::CommandBar,
    insets::{Insets, is_playing},
};
use crate::{
    app::{
        input::button_name,
        round::{LiveSession, bot_has_bomb, in_drill},
        state::{Device, FocusedSlot, Intent, KeyboardOwner, Settings},
        ui::{
            UiSystems,
            theme::{self, AMBER},
            widgets,
        },
    },
    bomb::{Role, Slot},
    text::join,
    trainer::Trainer,
};

pub fn plugin(app: &mut App) {
    let is_shown = is_playing.and_then(not(in_drill)).and_then(not(bot_has_bomb));
    let drawing = draw_hints.run_if(is_shown).run_if(|bar: Res<CommandBar>| !bar.is_open);
    app.add_systems(EguiPrimaryContextPass, drawing.in_set(UiSystems::Overlays));
}

fn draw_hints(
    mut contexts: EguiContexts,
    (session, focus): (Res<LiveSession>, Res<FocusedSlot>),
    (settings, device, owner): (Res<Settings>, Res<Device>, Res<KeyboardOwner>),
    mut insets: ResMut<Insets>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let keys = if *device == Device::Touch {
        theme::note(match focus.0 {
            Some(_) => "The arrow at the top zooms out.",
            None => "Tap a module to zoom in, and drag to turn the bomb.",
        })
    } else if *owner == KeyboardOwner::Bomb {
        let most = if widgets::is_compact(context) { 3 } else { 6 };
        theme::note(key_hints(&session, focus.0.is_some(), *device, &settings, most))
    } else {
        let back = if *device == Device::Gamepad { button_name(Intent::Back) } else { "Esc" };
        theme::bold(format!("Keys go to the panel. {back} gives them back to the bomb."), theme::SMALL)
    };
    insets.bottom_card(context, "hints", |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.vertical_centered(|ui| {
            advice(&session, focus.0, *device).map(|advice| ui.label(theme::note(advice).color(AMBER)));
            ui.label(keys);
        });
    });
    Ok(())
}

/// Returns the advice to show under the bomb. With a partner, it leaves out what only the manual says.
fn advice(session: &LiveSession, focus: Option<Slot>, device: Device) -> Option<&str> {
    let (bomb, is_alone) = (session.bomb(), session.partner().is_none());
    let first_of_all = |slot| bomb.module(slot).info.first_of_all.as_deref().filter(|_| is_alone && bomb.solved() == 0);
    let Some(slot) = focus else { return bomb.modules().find_map(|(slot, _)| first_of_all(slot)) };
    let instance = bomb.module(slot);
    let has_keys = device == Device::Keyboard && instance.module.shortcut('1', &bomb.state()).is_some();
    let handling = match Trainer::shows_stages(bomb, slot) {
        true if is_alone => "Each solve brings a stage. Press !!! only once a king has been captured.",
        true => "Tell your expert what the display shows, and again after each solve.",
        false => &instance.info.handling,
    };
    instance.info.shortcuts.as_deref().filter(|_| has_keys).or(first_of_all(slot)).or(Some(handling))
}

/// Lists the `most` useful keys, and then the one that shows them all.
fn key_hints(session: &LiveSession, is_zoomed_in: bool, device: Device, settings: &Settings, most: usize) -> String {
    use Intent::*;
    let name = |intent| match (device, intent) {
        (Device::Pointer, Press) => "Click".to_owned(),
        (Device::Pointer, Up) => String::new(),
        (Device::Pointer, Edgework) => "Drag".to_owned(),
        (Device::Keyboard, Up) if settings.key(Up) == Up.default_key() => "Arrows".to_owned(),
        (Device::Gamepad, Up) => "Pad".to_owned(),
        (Device::Gamepad, _) => button_name(intent).to_owned(),
        _ => settings.key(intent).to_string(),
    };
    let usual: &[_] = match is_zoomed_in {
        true => &[(Up, "choose"), (Press, "press"), (Back, "zoom out"), (Next, "next")],
        false => &[(Up, "choose"), (Press, "zoom in"), (Edgework, "edges"), (Flip, "flip"), (Next, "next")],
    };
    let has_trainer = session.game().trainer.is_some();
    let note = (has_trainer && session.partner().is_none()).then_some((Note, "note"));
    let bosses = session.bomb().modules().map(|(_, instance)| &instance.info).filter(|info| info.role == Role::Boss);
    let boss = match bosses.map(|info| info.name.as_str()).all_equal_value() {
        Ok(name) => Some((Boss, name)),
        Err(different) => different.map(|_| (Boss, "bosses")),
    };
    let hints = usual.iter().copied().chain(note).chain(boss);
    let has_key = |&(intent, _): &(Intent, &str)| !name(intent).is_empty();
    let hints = hints.filter(has_key).take(most).chain([(Keys, "all keys")].into_iter().filter(has_key));
    join(hints.map(|(intent, action)| format!("{}: {action}", name(intent))), "  ·  ")
}
