//! Buttons that put together a line for the bot expert. Whatever they can say can be typed as well.

use bevy_egui::egui::*;

use crate::{
    app::ui::theme::{self, AMBER, SMALL},
    bots::{Expert, Topic},
    language::{Choice, EdgeworkQuestion, Entries, Field, Grammar, Shape},
    module_api::Catalog,
    text::or_else,
};

#[derive(Default)]
pub struct ExpertForm {
    /// The items that are finished, in a form of items such as Complicated Wires.
    items: Vec<Vec<usize>>,
    /// The indices of the choices picked so far in each field.
    picks: Vec<Vec<usize>>,
    /// The index of the field whose choices are on show.
    field: usize,
    is_choosing_module: bool,
}

fn chip(ui: &mut Ui, is_down: bool, title: impl Into<String>) -> bool {
    let button = Button::selectable(is_down, RichText::new(title).size(SMALL)).frame_when_inactive(true);
    ui.add(button.wrap_mode(TextWrapMode::Extend)).clicked()
}

/// Shows a button for each title, and returns the line of the one that is clicked.
fn offer(ui: &mut Ui, options: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>) -> Option<String> {
    options.into_iter().fold(None, |line, (title, words)| chip(ui, false, title).then(|| words.into()).or(line))
}

impl ExpertForm {
    /// Shows the buttons, and returns a line for the expert if one was put together.
    pub fn show(&mut self, ui: &mut Ui, expert: &Expert, catalog: &Catalog) -> Option<String> {
        let topic = expert.current().and_then(|index| expert.topics().nth(index)).filter(|_| !self.is_choosing_module);
        let switch = ui.horizontal_wrapped(|ui| self.topics(ui, expert, topic.is_none())).inner;
        let line = match (topic, expert.asked()) {
            (None, _) => {
                ui.horizontal_wrapped(|ui| {
                    offer(ui, catalog.defs().map(|def| (&def.info.name, format!("new {}", def.info.id))))
                })
                .inner
            }
            (Some(_), Some(question)) => ui.horizontal_wrapped(|ui| offer(ui, answers(question))).inner,
            (Some(topic), None) => next_grammar(topic).and_then(|grammar| self.form(ui, &grammar)),
        };
        switch.or(line)
    }

    /// Shows the modules that are open, and what can be said about the one at hand.
    fn topics(&mut self, ui: &mut Ui, expert: &Expert, is_choosing: bool) -> Option<String> {
        const MAX_TOPICS: usize = 4;
        self.is_choosing_module ^= chip(ui, is_choosing, "New module");
        let others =
            expert.topics().enumerate().filter(|&(index, topic)| topic.is_open() && expert.current() != Some(index));
        let others = others.map(|(index, topic)| (topic.label(index), format!("#{}", index + 1)));
        let remarks = [("Undo", "undo"), ("Why?", "why?"), ("It struck", "strike")];
        let switch = offer(ui, others.take(MAX_TOPICS));
        switch.or(offer(ui, remarks.into_iter().filter(|_| !is_choosing)))
    }

    /// Shows the choices of one field at a time, and returns the report once it is sent.
    fn form(&mut self, ui: &mut Ui, grammar: &Grammar) -> Option<String> {
        let fields = &grammar.fields;
        self.picks.resize(fields.len(), Vec::new());
        let has_items = matches!(grammar.shape, Shape::Items(_));
        ui.horizontal_wrapped(|ui| {
            for (index, field) in fields.iter().enumerate().filter(|_| fields.len() > 1 && !has_items) {
                if chip(ui, index == self.field, field.title.split(',').next().unwrap_or_default()) {
                    self.field = index;
                }
            }
        });
        let mut is_picked = false;
        for (index, field) in
            fields.iter().enumerate().filter(|&(index, _)| has_items || index == self.field).collect::<Vec<_>>()
        {
            if fields.len() == 1 || (has_items && index == 0) {
                ui.label(theme::note(&field.title));
            }
            is_picked |= pick(ui, field, &mut self.picks[index]);
        }
        let is_full = |index: usize| self.picks[index].len() == *fields[index].count.end();
        let is_finished = is_picked && !has_items && (grammar.shape == Shape::Stages || (0..fields.len()).all(is_full));
        if is_picked && !has_items && self.picks[self.field].len() >= *fields[self.field].count.start() {
            self.field = (self.field + 1).min(fields.len() - 1);
        }
        let entries = self.entries(has_items);
        let line = grammar.write(&entries);
        let is_complete = grammar.unfilled(&entries).is_empty();
        let is_sent = ui.horizontal_wrapped(|ui| {
            let is_sent = ui.add_enabled_ui(is_complete, |ui| theme::primary(ui, "Tell")).inner.clicked();
            if has_items && ui.add_enabled(!self.picks[0].is_empty(), Button::new("Next wire")).clicked() {
                (self.items, self.picks) = (entries.picks.clone(), Vec::new());
            }
            if ui.add_enabled(!line.is_empty(), Button::new("Clear")).clicked() {
                *self = Self::default();
            }
            ui.label(RichText::new(&line).size(SMALL).color(AMBER));
            is_sent
        });
        (is_sent.inner || is_finished).then(|| or_else(line, "repeat"))
    }

    fn entries(&self, has_items: bool) -> Entries {
        let picks = match self.picks.first() {
            _ if !has_items => self.picks.clone(),
            Some(head) if !head.is_empty() => [&self.items[..], &[Vec::new()], &self.picks].concat(),
            _ => self.items.clone(),
        };
        Entries { picks, total: None }
    }
}

/// Returns the form to show: that of the next report, or that of the only one, which Simon Says needs told again.
fn next_grammar(topic: &Topic) -> Option<Grammar> {
    topic
        .next_grammar()
        .or_else(|| topic.def.speaker().grammar(0).filter(|grammar| grammar.growth > 0 || topic.is_open()))
}

/// Returns the title and the line of each short answer to `question`.
fn answers(question: EdgeworkQuestion) -> Vec<(String, String)> {
    let lines: Vec<String> = match question {
        EdgeworkQuestion::Serial => Vec::new(),
        EdgeworkQuestion::Indicators | EdgeworkQuestion::Ports => vec!["None".to_owned()],
        EdgeworkQuestion::LastDigit => ["Odd", "Even"].map(String::from).into(),
        EdgeworkQuestion::Vowel => ["Vowel", "No vowel"].map(String::from).into(),
        EdgeworkQuestion::Batteries | EdgeworkQuestion::Holders => (0..=10).map(|count| count.to_string()).collect(),
        EdgeworkQuestion::Lit(_) | EdgeworkQuestion::Port(_) | EdgeworkQuestion::EmptyPlate => {
            ["Yes", "No"].map(String::from).into()
        }
    };
    lines.into_iter().map(|line| (line.clone(), line)).collect()
}

/// Shows the choices of `field`, and returns whether one was added to `picks`.
fn pick(ui: &mut Ui, field: &Field, picks: &mut Vec<usize>) -> bool {
    let mut clicked = None;
    let is_list = *field.count.end() > 2;
    let shown = if field.is_flag { &field.choices[..1] } else { &field.choices };
    for (row, choices) in shown.chunks(field.columns.unwrap_or(shown.len()).max(1)).enumerate() {
        ui.horizontal_wrapped(|ui| {
            for (index, choice) in (row * field.columns.unwrap_or(0)..).zip(choices) {
                let legend = if field.is_flag { &field.title } else { &choice.legend };
                clicked = choice_button(ui, choice, legend, !is_list && picks.contains(&index))
                    .clicked()
                    .then_some(index)
                    .or(clicked);
            }
        });
    }
    let Some(index) = clicked else { return false };
    if !is_list && *field.count.start() < 2 && picks.contains(&index) {
        picks.retain(|&other| other != index);
        return false;
    }
    picks.truncate(field.count.end() - 1);
    picks.push(index);
    true
}

/// A colour has a swatch beside its name, and a sign is drawn large.
fn choice_button(ui: &mut Ui, choice: &Choice, legend: &str, is_down: bool) -> Response {
    const SWATCH: Vec2 = Vec2::splat(16.0);
    let text = RichText::new(legend).size(if legend.chars().count() == 1 && !legend.is_ascii() { 22.0 } else { SMALL });
    let swatch = ui.next_auto_id().with("swatch");
    let button = match choice.color {
        Some(_) => Button::selectable(is_down, (Atom::custom(swatch, SWATCH), text)),
        None => Button::selectable(is_down, (Atom::grow(), text, Atom::grow())).gap(0.0),
    };
    let shown = button.frame_when_inactive(true).min_size(vec2(38.0, 0.0)).wrap_mode(TextWrapMode::Extend).atom_ui(ui);
    if let Some((rect, color)) = shown.rect(swatch).zip(choice.color) {
        ui.painter().rect(rect, 3.0, theme::rgb(color.rgb()), (1.0, theme::MUTED), StrokeKind::Inside);
    }
    shown.response
}
