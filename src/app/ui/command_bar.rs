//! A line for Twitch Plays commands under the bomb, with history and completion.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::{UiSystems, side_panel::SidePanel, theme};
use crate::{
    app::{
        Phase, Screen,
        bomb::{Grip, JumpTo},
        controls::Intent,
        errands::Errands,
        live::LiveBomb,
        round::in_drill,
    },
    bomb::Bomb,
    commands::parse::{self, Order, Orders},
    text::join,
};

pub fn plugin(app: &mut App) {
    let playing = || in_state(Phase::Ticking).and_then(not(in_drill));
    app.init_resource::<CommandBar>().add_systems(OnEnter(Screen::Bomb), start_afresh);
    app.add_systems(Update, open_bar.run_if(playing()));
    app.add_systems(EguiPrimaryContextPass, draw_bar.run_if(playing()).in_set(UiSystems::Overlays));
}

/// How much of the window it takes.
pub const HEIGHT: f32 = 88.0;

#[derive(Resource, Default)]
pub struct CommandBar {
    pub is_open: bool,
    wants_keyboard: bool,
    line: String,
    history: Vec<String>,
    /// How far back in the history the line is from.
    recalled: usize,
    reply: String,
    orders: Orders,
}

fn start_afresh(mut bar: ResMut<CommandBar>) {
    *bar = CommandBar { history: std::mem::take(&mut bar.history), ..default() };
}

fn open_bar(mut intents: MessageReader<Intent>, mut bar: ResMut<CommandBar>) {
    if intents.read().any(|&intent| intent == Intent::Command) {
        (bar.is_open, bar.wants_keyboard) = (true, true);
    }
}

impl CommandBar {
    /// Whether the line was changed.
    fn edit(&mut self, ui: &egui::Ui, bomb: &Bomb) -> bool {
        let pressed = |key| ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
        let (back, on) = (pressed(egui::Key::ArrowUp), pressed(egui::Key::ArrowDown));
        if back || on {
            self.recalled = (self.recalled + usize::from(back)).saturating_sub(on.into()).min(self.history.len());
            self.line = self.history.get(self.history.len() - self.recalled).cloned().unwrap_or_default();
        } else if pressed(egui::Key::Tab) {
            match &parse::complete(&self.line, &parse::vocabulary(bomb))[..] {
                [only] => self.line = only.clone(),
                several => self.reply = join(several.iter().take(14).map(|line| line.trim()), ",  "),
            }
        } else {
            return false;
        }
        true
    }

    fn run(&mut self, line: &str, bomb: &Bomb, errands: &mut Errands, commands: &mut Commands) {
        self.reply.clear();
        match self.orders.read(line, bomb) {
            Ok(Order::Module(slot, words)) => {
                commands.trigger(JumpTo(slot));
                errands.command(slot, words);
            }
            Ok(Order::Look(Some(slot)) | Order::Manual(Some(slot))) => commands.trigger(JumpTo(slot)),
            Ok(Order::Look(None)) => commands.run_system_cached(|mut grip: Single<&mut Grip>| grip.focus = None),
            Ok(Order::Manual(None) | Order::Page(_)) => _ = commands.write_message(Intent::Manual),
            Ok(Order::Flip) => _ = commands.write_message(Intent::Flip),
            Ok(Order::Pause(true)) => commands.set_state(Phase::Paused),
            Ok(Order::Pause(false)) => {}
            Ok(Order::Help) => self.reply = join(parse::HELP.map(|[example, _]| example), "  ·  "),
            Ok(Order::Quit) => commands.set_state(Screen::Debrief),
            Ok(Order::Answered(answer)) => self.reply = answer,
            Err(error) => self.reply = format!("Not done: {error}"),
        }
    }
}

fn draw_bar(
    mut contexts: EguiContexts,
    (bomb, panel): (Res<LiveBomb>, Res<SidePanel>),
    (bar, mut errands): (ResMut<CommandBar>, ResMut<Errands>),
    mut commands: Commands,
) -> Result {
    let (context, bar) = (contexts.ctx_mut()?, bar.into_inner());
    errands.replies.drain(..).for_each(|reply| bar.reply = reply);
    bar.is_open &= !context.input(|input| input.key_pressed(egui::Key::Escape));
    if !bar.is_open {
        return Ok(());
    }
    egui::Area::new("command bar".into()).anchor(egui::Align2::LEFT_BOTTOM, [10.0, -8.0]).show(context, |ui| {
        theme::card().inner_margin(egui::vec2(12.0, 8.0)).show(ui, |ui| {
            ui.set_width(context.content_rect().width() - panel.width() - 46.0);
            let help = "Start with a module's number, as in 2 cut 3. Tab completes, ↑ recalls, and Esc closes.";
            ui.label(if bar.reply.is_empty() {
                theme::note(help)
            } else {
                theme::note(&bar.reply).color(theme::AMBER)
            });
            let is_edited = bar.edit(ui, &bomb);
            let (field, sent) = theme::entry(ui, &mut bar.line, "help");
            if is_edited || bar.wants_keyboard {
                bar.wants_keyboard = !field.has_focus();
                theme::type_at_end(&field, &bar.line);
            }
            let keys = egui::EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: false };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(field.id, keys));
            if let Some(line) = sent.filter(|line| !line.trim().is_empty()) {
                bar.run(&line, &bomb, &mut errands, &mut commands);
                bar.history.push(line);
                bar.recalled = 0;
            }
        });
    });
    Ok(())
}
