//! The panel beside the bomb, with the manual and the scratchpad. It follows the module that the player zooms in on.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{expert::ExpertView, module_list};
use crate::{
    app::{
        round::{LiveSession, PlayerInput, SessionEvent, in_drill},
        scene::{
            JumpTo,
            bomb::{BombPose, Case},
        },
        state::{Device, Intent, Phase, Screen},
        ui::{
            UiSystems, theme,
            trainer::scratchpad::ScratchpadView,
            widgets::{self, page},
        },
    },
    bomb::Slot,
    commands::MAX_NOTE_CHARS,
    game::PartnerRole,
    kit3d::ModuleFace,
    manual::Page,
    session::{Event, Input, Partner},
    trainer::Trainer,
};

pub fn plugin(app: &mut App) {
    let playing = || in_state(Phase::LeadIn).or_else(in_state(Phase::Ticking));
    app.init_resource::<SidePanel>();
    app.add_systems(Update, reset_panel.run_if(any_match_filter::<Added<Case>>.and_then(in_state(Screen::Bomb))));
    let following = (toggle_tabs, open_focused_page).after(reset_panel);
    app.add_systems(Update, following.run_if(playing().and_then(not(in_drill))));
    app.add_systems(Update, show_drill_errors.run_if(playing()));
    app.add_systems(EguiPrimaryContextPass, draw_panel.run_if(playing()).in_set(UiSystems::Panels));
}

const WIDTH: f32 = 500.0;
/// In a window that is lower than this, the scratchpad scrolls as a whole.
const MIN_SCRATCHPAD_HEIGHT: f32 = 700.0;
const MARGIN: f32 = 10.0;

#[derive(Clone, Copy, PartialEq, Default)]
enum Tab {
    #[default]
    Manual,
    Scratchpad,
    Expert,
    Modules,
}

#[derive(Resource, Default)]
pub struct SidePanel {
    pub open: bool,
    /// The tabs that this game has, with their titles.
    tabs: Vec<(Tab, &'static str)>,
    tab: Tab,
    expert_view: ExpertView,
    pages: Vec<Page>,
    /// The index in `pages` of each module's page.
    page_of_slot: HashMap<Slot, usize>,
    page: usize,
    notes: String,
    pad: ScratchpadView,
}

impl SidePanel {
    /// Returns the title of the current tab, even while the panel is hidden.
    pub fn title(&self) -> &'static str {
        self.tabs.iter().find(|(tab, _)| *tab == self.tab).map_or("", |(_, title)| title)
    }

    /// Returns how much of the window's width the panel takes.
    pub fn width(&self) -> f32 {
        if self.open { WIDTH + MARGIN } else { 0.0 }
    }
}

fn reset_panel(session: Res<LiveSession>, mut panel: ResMut<SidePanel>) {
    let game = session.game();
    let (is_drill, defs) = (game.is_drill(), game.spec.defs(&game.catalog));
    let mut pages = if is_drill { Vec::new() } else { vec![Page::of_bomb(), Page::of_edgework()] };
    let page_of_slot = game.bomb.modules().filter_map(|(slot, instance)| {
        Some((slot, pages.len() + defs.iter().position(|def| def.info.id == instance.info.id)?))
    });
    let page_of_slot = page_of_slot.collect();
    pages.extend(defs.into_iter().map(Page::of_module));
    let partner = game.partner;
    let tabs = [
        (Tab::Manual, "Manual", partner.is_none()),
        (Tab::Scratchpad, "Scratchpad", partner.is_none() && game.trainer.is_some()),
        (Tab::Expert, "Expert", partner == Some(PartnerRole::BotExpert)),
        (Tab::Modules, "List", !is_drill),
    ];
    let tabs: Vec<_> =
        tabs.into_iter().filter_map(|(tab, title, is_offered)| is_offered.then_some((tab, title))).collect();
    let tab = if is_drill { Tab::Scratchpad } else { tabs[0].0 };
    *panel = SidePanel { open: tab != Tab::Modules, tabs, tab, pages, page_of_slot, ..default() };
}

/// A drill has no command bar, so the scratchpad shows why a command to the module was refused.
fn show_drill_errors(mut events: MessageReader<SessionEvent>, session: Res<LiveSession>, mut panel: ResMut<SidePanel>) {
    for SessionEvent(event) in events.read() {
        match event {
            Event::Reply(Err(error)) if session.game().is_drill() => panel.pad.error = Some(error.clone()),
            Event::Reply(Ok(_)) | Event::PacedStage(_) => panel.pad.error = None,
            _ => {}
        }
    }
}

fn toggle_tabs(mut intents: MessageReader<Intent>, mut panel: ResMut<SidePanel>) {
    for intent in intents.read() {
        let tab = match intent {
            Intent::Manual => panel.tabs[0].0,
            Intent::Scratchpad => Tab::Scratchpad,
            Intent::List => Tab::Modules,
            _ => continue,
        };
        if panel.tabs.iter().any(|&(offered, _)| offered == tab) {
            (panel.open, panel.tab) = (!panel.open || panel.tab != tab, tab);
        }
    }
}

fn open_focused_page(
    session: Res<LiveSession>,
    pose: Single<&BombPose>,
    faces: Query<&ModuleFace>,
    mut panel: ResMut<SidePanel>,
    mut followed: Local<Option<Entity>>,
) {
    if std::mem::replace(&mut *followed, pose.focus) != pose.focus
        && session.partner().is_none()
        && let Some(&ModuleFace(slot)) = pose.focus.and_then(|face| faces.get(face).ok())
        && let Some(&page) = panel.page_of_slot.get(&slot)
    {
        let has_written = session.game().trainer.as_ref().is_some_and(|trainer| trainer.pad.can_undo());
        let is_tracked = Trainer::teaches(session.bomb().module(slot)) && (has_written || panel.tab == Tab::Scratchpad);
        (panel.page, panel.tab) = (page, if is_tracked { Tab::Scratchpad } else { Tab::Manual });
    }
}

fn draw_panel(
    mut contexts: EguiContexts,
    panel: ResMut<SidePanel>,
    (session, device): (Res<LiveSession>, Res<Device>),
    mut inputs: MessageWriter<PlayerInput>,
    mut commands: Commands,
) -> Result {
    let SidePanel { open: true, tabs, tab, expert_view, pages, page, notes, pad, .. } = panel.into_inner() else {
        return Ok(());
    };
    let context = contexts.ctx_mut()?;
    let height = context.content_rect().height().max(if *tab == Tab::Scratchpad { MIN_SCRATCHPAD_HEIGHT } else { 0.0 });
    let size = egui::vec2(WIDTH, height - 2.0 * MARGIN) - widgets::card().total_margin().sum();
    let game = session.game();
    let contents = |ui: &mut egui::Ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 8.0;
            widgets::toggle_group(ui, tab, tabs.iter().copied());
            if let Some(trainer) = &game.trainer
                && *tab == Tab::Scratchpad
                && trainer.is_pad_editable()
            {
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| pad.level_choice(ui, trainer));
            }
        });
        match (tab, &game.trainer, session.partner().and_then(Partner::as_bot_expert)) {
            (Tab::Manual, ..) => {
                let edited = manual(ui, pages, page, notes, &session.notes().0[0]);
                inputs.write_batch(edited.map(|text| PlayerInput(Input::WriteNotes(text))));
            }
            (Tab::Scratchpad, Some(trainer), _) => {
                inputs.write_batch(pad.show(ui, trainer, &game.bomb, *device).into_iter().map(PlayerInput));
            }
            (Tab::Expert, _, Some(expert)) => {
                inputs.write_batch(
                    expert_view.show(ui, expert, &game.catalog).map(|line| PlayerInput(Input::TellExpert(line))),
                );
            }
            _ => {
                if let Some(slot) = module_list::show(ui, &game.bomb) {
                    commands.trigger(JumpTo(slot));
                }
            }
        }
    };
    egui::Area::new("side panel".into()).anchor(egui::Align2::RIGHT_TOP, [-MARGIN, MARGIN]).show(context, |ui| {
        widgets::card().show(ui, |ui| {
            widgets::scroll_if_too_large(ui, 2.0 * MARGIN + 34.0, |ui| widgets::column(ui, size, contents))
        });
    });
    Ok(())
}

/// Returns the new text of the notes if the player has changed them. `notes` is the field's copy of `saved_notes`.
fn manual(
    ui: &mut egui::Ui,
    pages: &[Page],
    page: &mut usize,
    notes: &mut String,
    saved_notes: &str,
) -> Option<String> {
    const NOTES_HEIGHT: f32 = 52.0;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding = egui::vec2(6.0, 3.0);
        ui.spacing_mut().item_spacing = egui::vec2(2.0, 2.0);
        for (index, Page { title, .. }) in pages.iter().enumerate() {
            ui.selectable_value(page, index, egui::RichText::new(title).size(theme::SMALL));
        }
    });
    ui.separator();
    let Page { title, blocks } = &pages[*page];
    let room = ui.available_size() - egui::vec2(0.0, NOTES_HEIGHT + 8.0);
    widgets::column(ui, room, |ui| widgets::scroll(ui, title, |ui| page::blocks(ui, blocks)));
    let area = egui::ScrollArea::vertical().id_salt("notes").min_scrolled_height(NOTES_HEIGHT).max_height(NOTES_HEIGHT);
    let field = egui::TextEdit::multiline(notes).hint_text("Your notes").char_limit(MAX_NOTE_CHARS);
    let response = area.show(ui, |ui| ui.add(field.desired_rows(2).margin(8).desired_width(f32::INFINITY))).inner;
    if !response.has_focus() && !response.changed() {
        saved_notes.clone_into(notes);
    }
    response.changed().then(|| notes.clone())
}
