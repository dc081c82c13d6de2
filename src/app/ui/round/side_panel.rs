//! The panel beside the bomb, with the manual and the scratchpad. It follows the module that the player zooms in on.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{
    expert::ExpertView,
    insets::{Insets, MARGIN, is_playing},
    manual::ManualView,
    module_list,
};
use crate::{
    app::{
        round::{LiveSession, PlayerInput, SessionEvent, SessionReplaced},
        scene::JumpTo,
        state::{Device, FocusedSlot, Intent},
        ui::{UiSystems, trainer::scratchpad::ScratchpadView, widgets},
    },
    game::PartnerRole,
    kit3d::BombSystems,
    session::{Event, Input, Partner, Reply},
    trainer::Trainer,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<SidePanel>().add_observer(reset_panel);
    let following = (follow_focus.run_if(resource_changed::<FocusedSlot>), follow_events, follow_intents).chain();
    app.add_systems(Update, following.run_if(is_playing).after(BombSystems::Present));
    app.add_systems(EguiPrimaryContextPass, draw_panel.run_if(is_playing).in_set(UiSystems::Panels));
}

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
    manual: ManualView,
    pad: ScratchpadView,
    expert_view: ExpertView,
}

impl SidePanel {
    fn offers(&self, tab: Tab) -> bool {
        self.tabs.iter().any(|&(offered, _)| offered == tab)
    }

    /// Shows `tab`, or hides the panel if it already shows that tab and `may_hide`.
    fn toggle(&mut self, tab: Tab, may_hide: bool) {
        if self.offers(tab) {
            (self.open, self.tab) = (!(may_hide && self.open && self.tab == tab), tab);
        }
    }
}

fn reset_panel(_: On<SessionReplaced>, session: Res<LiveSession>, mut panel: ResMut<SidePanel>) {
    let (game, is_expert) = (session.game(), session.has_bot_defuser());
    let has_manual = game.partner.is_none() || is_expert;
    let tabs = [
        (Tab::Manual, "Manual", has_manual),
        (Tab::Scratchpad, "Scratchpad", has_manual && game.trainer.is_some()),
        (Tab::Expert, "Expert", game.partner == Some(PartnerRole::BotExpert)),
        (Tab::Modules, "List", !game.is_drill() && !is_expert),
    ];
    let tabs: Vec<_> =
        tabs.into_iter().filter_map(|(tab, title, is_offered)| is_offered.then_some((tab, title))).collect();
    let tab = if game.is_drill() { Tab::Scratchpad } else { tabs[0].0 };
    *panel = SidePanel { open: tab != Tab::Modules, tabs, tab, manual: ManualView::new(game), ..default() };
    panel.pad.entry.hides_display = is_expert;
    if let Some((slot, _)) = game.bomb.modules().next().filter(|_| game.is_drill()) {
        panel.manual.open_page_of(slot);
    }
}

fn follow_focus(session: Res<LiveSession>, focus: Res<FocusedSlot>, mut panel: ResMut<SidePanel>) {
    let Some(slot) = focus.0.filter(|_| session.partner().is_none() && !session.game().is_drill()) else { return };
    let has_written = session.game().trainer.as_ref().is_some_and(|trainer| trainer.pad.can_undo());
    let is_tracked = Trainer::teaches(session.bomb().module(slot)) && (has_written || panel.tab == Tab::Scratchpad);
    panel.tab = if is_tracked { Tab::Scratchpad } else { Tab::Manual };
    panel.manual.open_page_of(slot);
}

fn follow_events(mut events: MessageReader<SessionEvent>, session: Res<LiveSession>, mut panel: ResMut<SidePanel>) {
    for SessionEvent(event) in events.read() {
        match *event {
            // A drill has no command bar, so the scratchpad shows why a command to the module was refused.
            Event::Reply(Err(ref error)) if session.game().is_drill() => panel.pad.entry.error = Some(error.clone()),
            Event::Reply(Ok(Reply::Look(Some(slot)))) => panel.manual.open_page_of(slot),
            Event::Reply(Ok(Reply::Manual(ref page))) => {
                panel.toggle(Tab::Manual, false);
                panel.manual.open(page, session.game());
            }
            Event::Reply(Ok(_)) | Event::PacedStage(_) => panel.pad.entry.error = None,
            _ => {}
        }
    }
}

fn follow_intents(
    mut intents: MessageReader<Intent>,
    (session, device): (Res<LiveSession>, Res<Device>),
    mut panel: ResMut<SidePanel>,
) {
    // In a drill, and as the expert, the player works in the panel and has no use for the room that it takes.
    let may_hide = !session.game().is_drill() && !session.has_bot_defuser();
    let can_type = *device != Device::Gamepad && panel.offers(Tab::Scratchpad);
    for intent in intents.read() {
        match intent {
            Intent::Manual => {
                let first = panel.tabs[0].0;
                panel.toggle(first, may_hide)
            }
            Intent::List => panel.toggle(Tab::Modules, may_hide),
            Intent::Scratchpad => panel.toggle(Tab::Scratchpad, may_hide && !can_type),
            Intent::Note => panel.open |= can_type,
            _ => {}
        }
        panel.pad.entry.wants_keyboard |= can_type && matches!(intent, Intent::Scratchpad | Intent::Note);
    }
}

/// Returns the panel's width. In a drill the scratchpad gets the room, until the module's own board needs it.
fn panel_width(session: &LiveSession, window_width: f32) -> f32 {
    if session.is_tracking_drill() {
        window_width - (0.22 * window_width).max(240.0)
    } else if session.game().is_drill() || session.has_bot_defuser() {
        (0.5 * window_width).min(600.0)
    } else {
        (0.5 * window_width).min(560.0)
    }
}

fn draw_panel(
    mut contexts: EguiContexts,
    (mut panel, mut insets): (ResMut<SidePanel>, ResMut<Insets>),
    (session, device): (Res<LiveSession>, Res<Device>),
    mut commands: Commands,
) -> Result {
    let context = contexts.ctx_mut()?;
    let window = context.content_rect();
    insets.right = if panel.open { panel_width(&session, window.width()) } else { 0.0 };
    if !panel.open {
        return Ok(());
    }
    let card = widgets::card().inner_margin(10);
    let rect = window.shrink(MARGIN).with_min_x(window.right() - insets.right);
    egui::Area::new("side panel".into()).fixed_pos(rect.min).constrain(false).show(context, |ui| {
        card.show(ui, |ui| {
            let size = rect.size() - card.total_margin().sum();
            widgets::column(ui, size, |ui| panel.show(ui, &session, *device, &mut commands))
        });
    });
    Ok(())
}

impl SidePanel {
    fn show(&mut self, ui: &mut egui::Ui, session: &LiveSession, device: Device, commands: &mut Commands) {
        let game = session.game();
        let trainer = game.trainer.as_ref().filter(|_| self.offers(Tab::Scratchpad));
        ui.horizontal(|ui| {
            widgets::use_small_buttons(ui);
            widgets::toggle_group(ui, &mut self.tab, self.tabs.iter().copied());
            if let Some(trainer) = trainer.filter(|trainer| self.tab == Tab::Scratchpad && trainer.is_pad_editable()) {
                let right_to_left = egui::Layout::right_to_left(egui::Align::Center);
                ui.with_layout(right_to_left, |ui| self.pad.level_choice(ui, trainer));
            }
        });
        let mut above_strip = trainer
            .filter(|_| self.tab != Tab::Scratchpad)
            .map(|trainer| widgets::footer(ui, "strip", |ui| self.pad.show_strip(ui, trainer, &game.bomb, device)));
        let ui = above_strip.as_mut().unwrap_or(ui);
        let input = match (self.tab, trainer, session.partner().and_then(Partner::as_bot_expert)) {
            (Tab::Manual, ..) => self.manual.show(ui, &session.notes().0[0]).map(Input::WriteNotes),
            (Tab::Scratchpad, Some(trainer), _) => {
                self.pad.show(ui, trainer, &game.bomb, device);
                None
            }
            (Tab::Expert, _, Some(expert)) => self.expert_view.show(ui, expert, &game.catalog).map(Input::TellExpert),
            _ => {
                module_list::show(ui, &game.bomb).into_iter().for_each(|slot| commands.trigger(JumpTo(slot)));
                None
            }
        };
        for input in self.pad.take_inputs().into_iter().chain(input) {
            commands.write_message(PlayerInput(input));
        }
    }
}
