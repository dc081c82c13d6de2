//! The bar above the bomb: the clock, the strikes, the captions, and the edgework if it is pinned.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{
    captions::{self, LatestCaption},
    insets::{Insets, MARGIN, is_playing},
    side_panel::SidePanel,
    talk_row,
};
use crate::{
    app::{
        round::{LiveSession, LiveVoice},
        state::{Device, FocusedSlot, Intent, Phase, Settings, TalkControls},
        ui::{
            UiSystems,
            theme::{self, BAD, GOOD, Icon, MUTED},
            widgets,
        },
    },
    bomb::{Bomb, Mode, Role},
    game::Game,
    kit3d::{Typeface, palette},
    text::join,
    trainer::{Drill, DrillKind},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, toggle_pin.run_if(is_playing));
    app.add_systems(EguiPrimaryContextPass, draw_status_bar.run_if(is_playing).in_set(UiSystems::Overlays));
}

fn toggle_pin(mut intents: MessageReader<Intent>, mut settings: ResMut<Settings>) {
    for _ in intents.read().filter(|&&intent| intent == Intent::Pin) {
        settings.pin_edgework ^= true;
    }
}

fn draw_status_bar(
    mut contexts: EguiContexts,
    (session, settings, caption): (Res<LiveSession>, Res<Settings>, Res<LatestCaption>),
    (device, focus): (Res<Device>, Res<FocusedSlot>),
    (mut panel, mut insets): (ResMut<SidePanel>, ResMut<Insets>),
    (voice, mut talk): (Option<Res<LiveVoice>>, ResMut<TalkControls>),
    mut commands: Commands,
) -> Result {
    let context = contexts.ctx_mut()?;
    let (bomb, drill) = (session.bomb(), session.game().spec.drill());
    let holds_bomb = drill.is_none() && !session.has_bot_defuser();
    let card = widgets::card().inner_margin(egui::vec2(8.0, 5.0));
    let width = insets.card_width(context) - card.total_margin().sum().x;
    // The captions' place is kept even while there is none, so that the bomb never has to move for one.
    let has_caption_row = width < 600.0 || bomb.modules().any(|(_, instance)| instance.info.role == Role::Needy);
    let captions = |ui: &mut egui::Ui| {
        let line = egui::Label::new(captions::line(bomb, &caption)).truncate();
        widgets::column(ui, egui::vec2(ui.available_width(), 18.0), |ui| _ = ui.add(line));
    };
    let row = |ui: &mut egui::Ui| {
        if pointer_button(ui, Icon::Pause, "Pause", false) {
            commands.set_state(Phase::Paused);
        }
        // A module may fill a narrow screen, which leaves a finger no place beside it.
        let offers_zoom_out = *device == Device::Touch && holds_bomb && focus.0.is_some();
        if offers_zoom_out && pointer_button(ui, Icon::Back, "Zoom out", false) {
            commands.write_message(Intent::Back);
        }
        status(ui, bomb, drill);
        if holds_bomb {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                panel.open ^= pointer_button(
                    ui,
                    Icon::Manual,
                    if panel.open { "Hide the panel" } else { "Show the panel" },
                    panel.open,
                );
                if pointer_button(ui, Icon::Pin, "Pin the edgework", settings.pin_edgework) {
                    commands.write_message(Intent::Pin);
                }
                if !has_caption_row {
                    captions(ui);
                }
            });
        }
    };
    let shown = egui::Area::new("status bar".into()).fixed_pos([MARGIN, MARGIN]).show(context, |ui| {
        card.show(ui, |ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing = egui::vec2(5.0, 3.0);
            ui.spacing_mut().button_padding = egui::vec2(8.0, 4.0);
            ui.horizontal(row);
            talk.is_button_down = voice.is_some_and(|voice| talk_row::show(ui, &voice, &settings));
            let remarks = remarks(session.game(), settings.clock_speed);
            if !remarks.is_empty() {
                ui.label(theme::note(remarks));
            }
            if holds_bomb && settings.pin_edgework {
                ui.label(theme::bold(bomb.edgework().to_string(), theme::BODY));
            }
            if holds_bomb && has_caption_row {
                captions(ui);
            }
        })
    });
    insets.top = shown.inner.response.rect.bottom();
    Ok(())
}

/// Adds a button that Tab skips, because it has a key of its own. Returns whether it was clicked.
fn pointer_button(ui: &mut egui::Ui, icon: Icon, name: &str, is_on: bool) -> bool {
    let button = egui::Button::selectable(is_on, icon.to_string()).frame_when_inactive(true);
    let response = ui.add(button.sense(egui::Sense::CLICK));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, name));
    response.on_hover_text(name).clicked()
}

fn status(ui: &mut egui::Ui, bomb: &Bomb, drill: Option<&Drill>) {
    let counter = |ui: &mut egui::Ui, icon: Icon, color, count: usize, of: Option<usize>| {
        ui.add_space(6.0);
        ui.label(egui::RichText::new(icon.to_string()).color(if count > 0 { color } else { MUTED }));
        ui.label(of.map_or(count.to_string(), |of| format!("{count} of {of}")));
    };
    let clock = |ui: &mut egui::Ui, text: String, color| {
        ui.add_space(4.0);
        ui.label(egui::RichText::new(text).font(theme::font(Typeface::Segments, 22.0)).color(color));
    };
    match drill {
        Some(drill) if drill.options.kind == DrillKind::FirstGame => {
            _ = ui.label(theme::bold(drill.title(), theme::BODY))
        }
        // A drill without a limit is scored by the time that it takes.
        Some(drill) if !drill.is_timed() => {
            let seconds = bomb.now().as_secs();
            clock(ui, format!("{:02}:{:02}", seconds / 60, seconds % 60), theme::color(palette::clock(Mode::Zen)))
        }
        _ => clock(ui, bomb.timer().to_string(), theme::color(palette::clock(bomb.limits().mode))),
    }
    if drill.is_none_or(|drill| drill.options.kind != DrillKind::FirstGame) || !bomb.strikes().is_empty() {
        counter(ui, Icon::Cross, BAD, bomb.strikes().len(), bomb.strike_limit().map(usize::from));
    }
    if drill.is_none() && bomb.solvable() > 0 {
        counter(ui, Icon::Check, GOOD, bomb.solved(), Some(bomb.solvable()));
    }
    ui.add_space(8.0);
}

/// Names the drill, and a mode, a rule seed or a speed that is not the usual one.
fn remarks(game: &Game, speed: u16) -> String {
    let title =
        game.title().filter(|_| game.spec.drill().is_none_or(|drill| drill.options.kind != DrillKind::FirstGame));
    let mode = Some(game.bomb.limits().mode).filter(|&mode| mode != Mode::Normal).map(|mode| format!("{mode} mode"));
    let rules =
        Some(game.catalog.rule_seed()).filter(|seed| !seed.is_ordinary()).map(|seed| format!("rule seed {seed}"));
    join(title.into_iter().chain(mode).chain(rules).chain((speed != 100).then(|| format!("{speed} % speed"))), "  ·  ")
}
