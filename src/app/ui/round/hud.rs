//! What stays in view during a round: the clock, the strikes and a line of key hints.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{coach, command_bar::CommandBar, side_panel::SidePanel};
use crate::{
    app::{
        input::button_name,
        round::LiveSession,
        scene::{FreeArea, bomb::BombPose},
        state::{Device, Intent, Phase, Settings},
        ui::{
            UiSystems,
            theme::{self, AMBER, BAD, LINE},
            widgets,
        },
    },
    bomb::{Bomb, Mode, Slot},
    kit3d::{ModuleFace, Typeface, palette},
    trainer::{Drill, DrillKind},
};

pub fn plugin(app: &mut App) {
    let playing = in_state(Phase::LeadIn).or_else(in_state(Phase::Ticking));
    app.add_systems(EguiPrimaryContextPass, draw_hud.run_if(playing).in_set(UiSystems::Overlays));
    app.add_systems(OnEnter(Phase::Ending), |mut free: ResMut<FreeArea>| free.0 = Rect::new(0.0, 0.05, 1.0, 0.95));
}

const TOP: f32 = 56.0;
const BOTTOM: f32 = 54.0;
/// With less width than this, the clock goes below the buttons.
const MIN_WIDTH_FOR_ONE_ROW: f32 = 520.0;

fn draw_hud(
    mut contexts: EguiContexts,
    session: Res<LiveSession>,
    (pose, faces): (Single<&BombPose>, Query<&ModuleFace>),
    (settings, device, bar): (Res<Settings>, Res<Device>, Res<CommandBar>),
    mut panel: ResMut<SidePanel>,
    mut free: ResMut<FreeArea>,
    mut phase: ResMut<NextState<Phase>>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let window = context.content_rect();
    let width = window.width() - panel.width();
    let (bomb, drill) = (session.bomb(), session.game().spec.drill());
    let bottom = if drill.is_some() {
        coach::HEIGHT
    } else if bar.is_open {
        bar.height.max(BOTTOM)
    } else {
        BOTTOM
    };
    let clock_offset = if width < MIN_WIDTH_FOR_ONE_ROW && drill.is_none() { 42.0 } else { 0.0 };
    free.set_if_neq(FreeArea(Rect::new(
        0.0,
        (TOP + clock_offset) / window.height(),
        width / window.width(),
        1.0 - bottom / window.height(),
    )));
    let area = |name: &'static str, pivot, x, y| egui::Area::new(name.into()).pivot(pivot).fixed_pos([x, y]);

    area("pause button", egui::Align2::LEFT_TOP, 12.0, 12.0).show(context, |ui| {
        if pointer_only(ui, egui::Button::new("Pause")) {
            phase.set(Phase::Paused);
        }
    });
    let plate = area("clock", egui::Align2::CENTER_TOP, width / 2.0, 8.0 + clock_offset).interactable(false);
    plate.show(context, |ui| {
        widgets::card()
            .fill(theme::NIGHT)
            .inner_margin(egui::vec2(14.0, 7.0))
            .show(ui, |ui| ui.horizontal(|ui| status(ui, bomb, drill, settings.clock_speed)));
    });
    if drill.is_some() {
        return Ok(());
    }
    area("manual button", egui::Align2::RIGHT_TOP, width - 12.0, 12.0).show(context, |ui| {
        let text = if panel.open { "Hide" } else { panel.title() };
        panel.open ^= pointer_only(ui, egui::Button::new(text).shortcut_text(settings.key(Intent::Manual).to_string()));
    });

    if bar.is_open {
        return Ok(());
    }
    let focus = pose.focus.and_then(|face| faces.get(face).ok()).map(|face| face.0);
    let (advice, key_hints) =
        (advice(bomb, focus, session.partner().is_none(), *device), key_hints(focus.is_some(), *device, &settings));
    area("hints", egui::Align2::CENTER_BOTTOM, width / 2.0, window.height() - 6.0).interactable(false).show(
        context,
        |ui| {
            widgets::card().inner_margin(egui::vec2(12.0, 5.0)).show(ui, |ui| {
                ui.set_width((width - 48.0).min(760.0));
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.vertical_centered(|ui| {
                    advice.map(|advice| ui.label(theme::note(advice).color(AMBER)));
                    ui.label(theme::note(key_hints));
                });
            });
        },
    );
    Ok(())
}

/// Adds a button that Tab skips, because it has a key of its own. Returns whether it was clicked.
fn pointer_only(ui: &mut egui::Ui, button: egui::Button) -> bool {
    ui.add(button.sense(egui::Sense::CLICK).wrap_mode(egui::TextWrapMode::Extend)).clicked()
}

fn status(ui: &mut egui::Ui, bomb: &Bomb, drill: Option<&Drill>, speed: u16) {
    let counter = |ui: &mut egui::Ui, symbol, color, count: usize, of: Option<usize>| {
        ui.add_space(8.0);
        ui.label(theme::bold(symbol, theme::BODY).color(if count > 0 { color } else { LINE }));
        ui.label(of.map_or(count.to_string(), |of| format!("{count} of {of}")));
    };
    ui.set_min_height(24.0);
    if let Some(drill) = drill {
        ui.label(theme::bold(drill.title(), theme::BODY));
    }
    if drill.is_none_or(Drill::is_timed) {
        ui.label(
            egui::RichText::new(bomb.timer().to_string())
                .font(theme::font(Typeface::Segments, 24.0))
                .color(theme::color(palette::clock(bomb.limits().mode))),
        );
    }
    if drill.is_none_or(|drill| drill.options.kind != DrillKind::FirstGame) || !bomb.strikes().is_empty() {
        counter(ui, "✖", BAD, bomb.strikes().len(), bomb.strike_limit().map(usize::from));
    }
    if drill.is_none() && bomb.solvable() > 0 {
        counter(ui, "✔", theme::GOOD, bomb.solved(), Some(bomb.solvable()));
    }
    // The clock's colour says so too.
    let mode = Some(bomb.limits().mode).filter(|&mode| mode != Mode::Normal).map(|mode| format!("{mode} mode"));
    for text in mode.into_iter().chain((speed != 100).then(|| format!("{speed} % speed"))) {
        ui.label(theme::note(text));
    }
}

/// Returns the advice to show under the bomb. With a partner, it leaves out what only the manual says.
fn advice(bomb: &Bomb, focus: Option<Slot>, is_alone: bool, device: Device) -> Option<&str> {
    let first_of_all = |slot| bomb.module(slot).info.first_of_all.as_deref().filter(|_| is_alone && bomb.solved() == 0);
    let Some(slot) = focus else { return bomb.modules().find_map(|(slot, _)| first_of_all(slot)) };
    let instance = bomb.module(slot);
    let has_keys = device == Device::Keyboard && instance.module.shortcut('1', &bomb.state()).is_some();
    first_of_all(slot).or(instance.info.shortcuts.as_deref().filter(|_| has_keys)).or(Some(&instance.info.handling))
}

fn key_hints(is_zoomed_in: bool, device: Device, settings: &Settings) -> String {
    use Intent::*;
    let name = |intent| {
        let name = match (device, intent) {
            (Device::Pointer, Press) => "Click",
            (Device::Pointer, Up) => "",
            (Device::Pointer, Edgework) => "Drag",
            (Device::Keyboard, Up) if settings.key(Up) == Up.default_key() => "Arrows",
            (Device::Gamepad, Up) => "Pad",
            (Device::Gamepad, _) => button_name(intent),
            _ => return settings.key(intent).to_string(),
        };
        name.to_owned()
    };
    let zoomed_in = [
        (Up, "choose"),
        (Press, "press"),
        (Back, "zoom out"),
        (Next, "next module"),
        (Boss, "Shoddy Chess"),
        (Keys, "all keys"),
    ];
    let zoomed_out = [
        (Up, "choose"),
        (Press, "zoom in"),
        (Edgework, "edges"),
        (Flip, "flip"),
        (Next, "next module"),
        (Keys, "all keys"),
    ];
    let named =
        (if is_zoomed_in { zoomed_in } else { zoomed_out }).into_iter().filter(|&(intent, _)| !name(intent).is_empty());
    crate::text::join(named.map(|(intent, action)| format!("{}: {action}", name(intent))), "   ·   ")
}
