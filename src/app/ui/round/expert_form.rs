//! Buttons that put together a line for the bot expert. Whatever they can say can be typed as well.

use bevy_egui::egui::*;

use crate::{
    app::ui::theme::{self, AMBER, SMALL},
    bots::Expert,
    module_api::{Catalog, Field, join_fields},
    text::join,
};

#[derive(Default)]
pub struct ExpertForm {
    /// The words picked so far for each field.
    picked: Vec<Vec<String>>,
    /// The index of the report that is being corrected.
    fixing: Option<usize>,
    is_choosing_module: bool,
}

fn small(text: impl Into<String>) -> RichText {
    RichText::new(text).size(SMALL)
}

impl ExpertForm {
    /// Shows the buttons, and returns a line for the expert if one was put together.
    pub fn show(&mut self, ui: &mut Ui, expert: &Expert, catalog: &Catalog) -> Option<String> {
        const RECENT_TOPICS: usize = 4;
        let mut line = None;
        let mut offer = |ui: &mut Ui, is_down: bool, title: String, words: String| {
            if ui.add(Button::selectable(is_down, small(title)).frame_when_inactive(true)).clicked() {
                line = Some(words);
            }
        };
        let topic = expert.current().map(|index| &expert.topics()[index]);
        ui.horizontal_wrapped(|ui| {
            self.is_choosing_module ^= ui
                .add(
                    Button::selectable(self.is_choosing_module || topic.is_none(), small("New module"))
                        .frame_when_inactive(true),
                )
                .clicked();
            for (index, other) in expert.topics().iter().enumerate() {
                let is_current = expert.current() == Some(index);
                if is_current || index + RECENT_TOPICS >= expert.topics().len() || !other.def.info.role.counts() {
                    offer(
                        ui,
                        is_current && !self.is_choosing_module,
                        format!("#{} {}", index + 1, other.def.info.name),
                        format!("#{}", index + 1),
                    );
                }
            }
        });
        let Some(topic) = topic.filter(|_| !self.is_choosing_module) else {
            ui.label(theme::note("Which module is it?"));
            ui.horizontal_wrapped(|ui| {
                catalog.defs().for_each(|def| offer(ui, false, def.info.name.clone(), format!("new {}", def.info.id)))
            });
            return line;
        };
        if !topic.reports.is_empty() {
            ui.horizontal_wrapped(|ui| {
                offer(ui, false, "It struck".to_owned(), "strike".to_owned());
                ui.label(theme::note("Correct:"));
                for (index, (number, report)) in topic.numbered().enumerate() {
                    let button = Button::selectable(self.fixing == Some(index), small(format!("{number}) {report}")))
                        .frame_when_inactive(true);
                    if ui.add(button.wrap_mode(TextWrapMode::Extend)).clicked() {
                        (self.fixing, self.picked) = (Some(index).filter(|_| self.fixing != Some(index)), Vec::new());
                    }
                }
            });
        }
        // For a module that takes a single report, a new report replaces the old one, as Simon Says needs.
        let speaker = topic.def.speaker();
        let fixing = self.fixing.or(speaker.fields(1).is_none().then_some(0).filter(|_| !topic.reports.is_empty()));
        let words = speaker.fields(fixing.unwrap_or(topic.reports.len())).and_then(|form| self.form(ui, &form));
        line.or(words.map(|words| {
            fixing.map_or(words.clone(), |index| format!("fix {} {words}", index + speaker.first_report_number()))
        }))
    }

    /// Shows the fields of one report, and returns its words once they are sent.
    fn form(&mut self, ui: &mut Ui, form: &[Field]) -> Option<String> {
        self.picked.resize(form.len(), Vec::new());
        let words = join_fields(&self.picked);
        let is_complete = form.iter().zip(&self.picked).all(|(field, picked)| field.count.contains(&picked.len()));
        let is_sent = ui.horizontal(|ui| {
            let is_sent = ui.add_enabled_ui(is_complete, |ui| theme::primary(ui, "Tell")).inner.clicked();
            if ui.button(small("⌫")).on_hover_text("Takes the last word back").clicked() {
                self.picked.iter_mut().rev().find_map(Vec::pop);
            }
            is_sent
        });
        for (field, picked) in form.iter().zip(&mut self.picked) {
            let is_single = *field.count.end() == 1;
            let so_far = if is_single { String::new() } else { join(&*picked, " ") };
            ui.horizontal_wrapped(|ui| {
                [theme::note(format!("{}:", field.title)), small(so_far).color(AMBER)].map(|text| ui.label(text))
            });
            ui.horizontal_wrapped(|ui| {
                for choice in &field.choices {
                    let is_down = is_single && picked.contains(&choice.word);
                    let legend = if choice.legend.is_ascii() {
                        small(&choice.legend)
                    } else {
                        RichText::new(&choice.legend).size(22.0)
                    };
                    let button =
                        Button::selectable(is_down, legend).frame_when_inactive(true).min_size(vec2(30.0, 0.0));
                    if ui.add(button.wrap_mode(TextWrapMode::Extend)).clicked() {
                        picked.truncate(field.count.end() - 1);
                        picked.extend((!is_down).then(|| choice.word.clone()));
                    }
                }
            });
        }
        is_sent.inner.then_some(words)
    }
}
