//! The scratchpad's text field, with a copy of the module's display beside it.

use bevy_egui::egui::*;

use crate::{
    app::{
        state::Device,
        ui::{
            theme::{self, AMBER, GOOD, LINE, MUTED, NIGHT},
            widgets,
        },
    },
    bomb::{Bomb, CommandError, Words},
    kit3d::Typeface,
    session::Input,
    trainer::{ShownStage, Trainer, TrainerInput},
};

pub const HEIGHT: f32 = 36.0;

#[derive(Default)]
pub struct Entry {
    pub line: String,
    /// The field takes the keyboard when it is next drawn.
    pub wants_keyboard: bool,
    /// An expert cannot see the module, and so gets no copy of its display.
    pub hides_display: bool,
    /// Why the last typed line was refused.
    pub error: Option<CommandError>,
    was_board_open: bool,
}

impl Entry {
    /// Draws the row, and returns what was entered.
    pub fn show(&mut self, ui: &mut Ui, trainer: &Trainer, bomb: &Bomb, device: Device) -> Option<Input> {
        let shown = trainer.shown_stage(bomb).filter(|_| !self.hides_display);
        let hint = hint(trainer, bomb, shown.as_ref());
        let row = ui.horizontal(|ui| {
            ui.set_min_height(HEIGHT);
            shown.inspect(|shown| display(ui, shown, trainer.is_pad_editable()));
            // The id is fixed, so that the field keeps the keyboard when it moves from the strip to the scratchpad.
            ui.add(widgets::text_field(&mut self.line, &hint).id(Id::new("scratchpad field")).return_key(None))
        });
        self.manage_focus(&row.inner, trainer, bomb, device);

        let is_drill = trainer.drill_kind().is_some();
        if self.line.trim().is_empty() {
            // Space in the empty field is the key for the next stage. Enter is not, as it is easily pressed twice.
            let has_space = !std::mem::take(&mut self.line).is_empty();
            return (has_space && is_drill).then_some(Input::Trainer(TrainerInput::NextStage));
        }
        if !(row.inner.has_focus() && ui.input(|input| input.key_pressed(Key::Enter))) {
            return None;
        }
        let input = if is_drill && Words::new(&self.line).peek().is_some_and(Trainer::is_module_command) {
            Ok(Input::Line(format!("1 {}", self.line)))
        } else {
            trainer.parse(&self.line).map(Input::Trainer)
        };
        self.error = None;
        input.map_err(|error| self.error = Some(error)).ok().inspect(|_| self.line.clear())
    }

    /// In a drill the field holds on to the keyboard, until the module's board opens and no line is half typed.
    fn manage_focus(&mut self, field: &Response, trainer: &Trainer, bomb: &Bomb, device: Device) {
        let is_board_open = trainer.is_board_open(bomb);
        let is_free = device != Device::Gamepad && field.ctx.memory(Memory::focused).is_none();
        if std::mem::take(&mut self.wants_keyboard) || (is_free && trainer.drill_kind().is_some() && !is_board_open) {
            widgets::focus_at_end(field, &self.line);
        } else if is_board_open && !self.was_board_open && self.line.is_empty() {
            field.surrender_focus();
        }
        self.was_board_open = is_board_open;
    }
}

fn hint(trainer: &Trainer, bomb: &Bomb, shown: Option<&ShownStage>) -> String {
    let sheet = trainer.pad.sheet();
    let next = sheet.notes.len() + 1;
    match trainer.open_question(bomb) {
        _ if sheet.number.is_none() => "The number, then Enter".to_owned(),
        Some(_) => "The piece, as in p5".to_owned(),
        None if !trainer.is_pad_editable() => String::new(),
        None if shown.is_some_and(|shown| shown.stage > next) => format!("Stage {next}, or ? if missed"),
        None => format!("Stage {next}: e4, or e2e4"),
    }
}

/// Draws the stage and its square. The frame is amber until the stage has been noted.
fn display(ui: &mut Ui, shown: &ShownStage, asks_for_note: bool) {
    let (rect, response) = ui.allocate_exact_size(vec2(104.0, HEIGHT), Sense::hover());
    let title = if shown.stage == 0 { "Number".to_owned() } else { format!("Stage {}", shown.stage) };
    let (state, color) = match (asks_for_note, shown.is_noted) {
        (false, _) => ("", LINE),
        (true, true) => ("noted", GOOD),
        (true, false) => ("to note", AMBER),
    };
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{title}: {} {state}", shown.text)));
    let (painter, small) = (ui.painter(), theme::font(Typeface::Sans, 13.0));
    painter.rect(rect, 4, NIGHT, (1.0, if shown.is_noted { LINE } else { color }), StrokeKind::Inside);
    let left = rect.left_center() + vec2(6.0, 0.0);
    painter.text(
        left,
        if state.is_empty() { Align2::LEFT_CENTER } else { Align2::LEFT_BOTTOM },
        title,
        small.clone(),
        MUTED,
    );
    painter.text(left - vec2(0.0, 1.0), Align2::LEFT_TOP, state, small, color);
    let right = rect.right_center() - vec2(5.0, 0.0);
    painter.text(right, Align2::RIGHT_CENTER, &shown.text, theme::font(Typeface::Bold, 26.0), AMBER);
}
