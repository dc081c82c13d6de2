//! A line for Twitch Plays commands under the bomb, with history and completion.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::insets::Insets;
use crate::{
    app::{
        round::{LiveBomb, PlayerInput, SessionEvent, bot_has_bomb, in_drill},
        scene::{JumpTo, bomb::BombPose},
        state::{Intent, Phase, Screen},
        ui::{UiSystems, theme, widgets},
    },
    bomb::Bomb,
    commands::{self, CommandReport, ManualPage},
    kit3d::BombSystems,
    session::{Event, Input, Reply},
    text::join,
};

pub fn plugin(app: &mut App) {
    let playing = || in_state(Phase::Ticking).and_then(not(in_drill)).and_then(not(bot_has_bomb));
    app.init_resource::<CommandBar>().add_systems(OnEnter(Screen::Bomb), reset_bar);
    app.add_systems(Update, (open_bar, show_replies.in_set(BombSystems::Present)).run_if(playing()));
    app.add_systems(EguiPrimaryContextPass, draw_bar.run_if(playing()).in_set(UiSystems::Overlays));
}

/// Commands that were typed ahead are answered one after another, so several replies stay in view.
const MAX_REPLIES: usize = 3;
/// Stands for a line break in pasted text, because the field has only one line.
const LINE_BREAK: &str = " ↵ ";
/// The angle by which `tilt` turns the bomb, in radians.
const TILT: f32 = 0.5;

#[derive(Resource, Default)]
pub struct CommandBar {
    pub is_open: bool,
    wants_keyboard: bool,
    has_focus: bool,
    line: String,
    history: Vec<String>,
    /// How many steps back in the history the line was recalled from.
    recalled: usize,
    replies: Vec<String>,
}

fn reset_bar(mut bar: ResMut<CommandBar>) {
    *bar = CommandBar { history: std::mem::take(&mut bar.history), ..default() };
}

fn open_bar(mut intents: MessageReader<Intent>, mut bar: ResMut<CommandBar>) {
    if intents.read().any(|&intent| intent == Intent::Command) {
        (bar.is_open, bar.wants_keyboard) = (true, true);
    }
}

fn show_replies(
    mut events: MessageReader<SessionEvent>,
    bomb: LiveBomb,
    (mut bar, mut pose): (ResMut<CommandBar>, Single<&mut BombPose>),
    mut commands: Commands,
) {
    for SessionEvent(event) in events.read() {
        match event {
            &Event::CommandQueued(slot) => commands.trigger(JumpTo(slot)),
            Event::Reply(Err(error)) => bar.show(format!("Not done: {error}")),
            Event::Reply(Ok(reply)) => match reply {
                Reply::Module(report) => bar.show(describe_report(report, &bomb)),
                Reply::Answer(answer) => bar.show(answer.clone()),
                Reply::Help => bar.show(join(commands::HELP.map(|[example, _]| example), "  ·  ")),
                &(Reply::Look(Some(slot)) | Reply::Manual(ManualPage::OfSlot(slot))) => commands.trigger(JumpTo(slot)),
                &Reply::Tilt { slot, degrees } => {
                    slot.into_iter().for_each(|slot| commands.trigger(JumpTo(slot)));
                    commands.run_system_cached_with(tilt, degrees);
                }
                Reply::Look(None) => pose.focus = None,
                Reply::Flip => _ = commands.write_message(Intent::Flip),
                Reply::Manual(_) | Reply::Trainer(_) | Reply::Expert(_) | Reply::Paused(_) | Reply::GaveUp => {}
            },
            _ => {}
        }
    }
}

/// Turns the bomb so that it is seen from a direction, given in degrees clockwise from the top.
fn tilt(In(degrees): In<i32>, mut pose: Single<&mut BombPose>) {
    let (right, up) = (degrees as f32).to_radians().sin_cos();
    pose.turn_by(vec2(-right, up) * TILT);
}

fn describe_report(report: &CommandReport, bomb: &Bomb) -> String {
    let (label, module) = (commands::module_label(report.slot, bomb), &bomb.module(report.slot).module);
    let remarks = report.remarks().join(" ");
    if report.has_struck {
        format!("Strike on {label}! {remarks}")
    } else if !remarks.is_empty() {
        format!("{label}: {remarks}")
    } else if module.is_solved() {
        format!("{label} is solved.")
    } else {
        format!("{label}: {}", module.describe(&bomb.state()).lines().next().unwrap_or_default())
    }
}

impl CommandBar {
    fn show(&mut self, reply: String) {
        self.replies.push(reply);
        self.replies.drain(..self.replies.len().saturating_sub(MAX_REPLIES));
    }

    /// Handles the keys for history and completion. Returns whether one was pressed.
    fn edit(&mut self, ui: &egui::Ui, bomb: &Bomb) -> bool {
        let pressed = |key| ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
        let (back, on) = (pressed(egui::Key::ArrowUp), pressed(egui::Key::ArrowDown));
        if back || on {
            self.recalled = (self.recalled + usize::from(back)).saturating_sub(on.into()).min(self.history.len());
            self.line = self.history.get(self.history.len() - self.recalled).cloned().unwrap_or_default();
        } else if pressed(egui::Key::Tab) {
            match &commands::complete(&self.line, &commands::completions(bomb))[..] {
                [only] => self.line = only.clone(),
                several => self.show(join(several.iter().take(14).map(|line| line.trim()), ",  ")),
            }
        } else {
            return false;
        }
        true
    }
}

fn mark_line_breaks(event: &mut egui::Event) {
    if let egui::Event::Paste(text) = event {
        *text = join(text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()), LINE_BREAK);
    }
}

fn draw_bar(
    mut contexts: EguiContexts,
    (bomb, mut insets): (LiveBomb, ResMut<Insets>),
    bar: ResMut<CommandBar>,
    mut inputs: MessageWriter<PlayerInput>,
) -> Result {
    let (context, bar) = (contexts.ctx_mut()?, bar.into_inner());
    bar.is_open &= !context.input(|input| input.key_pressed(egui::Key::Escape));
    if !bar.is_open {
        return Ok(());
    }
    insets.bottom_card(context, "command bar", |ui| {
        let help = "Start with a module's number, as in 2 cut 3. Tab completes, ↑ recalls, and Esc closes.";
        if bar.replies.is_empty() {
            ui.label(theme::note(help));
        }
        for (age, reply) in bar.replies.iter().rev().enumerate().rev() {
            ui.label(theme::note(reply).color(if age == 0 { theme::AMBER } else { theme::MUTED }));
        }
        if bar.has_focus {
            ui.input_mut(|input| input.events.iter_mut().for_each(mark_line_breaks));
        }
        let is_edited = bar.edit(ui, &bomb);
        let (field, sent) = widgets::line_input(ui, &mut bar.line, "help");
        bar.has_focus = field.has_focus();
        if is_edited || bar.wants_keyboard {
            bar.wants_keyboard = !field.has_focus();
            widgets::focus_at_end(&field, &bar.line);
        }
        let keys = egui::EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: false };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(field.id, keys));
        if let Some(line) = sent.filter(|line| !line.trim().is_empty()) {
            inputs.write(PlayerInput(Input::Line(line.replace(LINE_BREAK.trim(), "\n"))));
            bar.history.push(line);
            bar.recalled = 0;
        }
    });
    Ok(())
}
