//! The panel beside the board: the players, the status, the moves so far and the buttons.

use bevy::prelude::{Commands, CommandsStatesExt};
use bevy_egui::egui::*;

use super::{
    MatchUi, NextMatch,
    live::{Analysis, MatchInput},
};
use crate::{
    app::{
        state::Screen,
        ui::{
            theme::{self, AMBER, BAD, GOOD, MUTED, TEXT},
            widgets::{self, board::paint_piece},
        },
    },
    chess::{self, Variant, side_name},
    clueless::{Match, MatchOptions},
    kit3d::palette,
};

pub fn show(ui: &mut Ui, screen: &mut MatchUi, takes_keys: bool, commands: &mut Commands) {
    let played = &screen.played;
    let rules = if played.variant == Variant::Shoddy { " · Shoddy rules" } else { "" };
    player(ui, played, !played.human, &format!("CLUELESS · level {}{rules}", played.level));
    player(ui, played, played.human, "You");
    ui.separator();
    let height = if played.ending().is_some() { 290.0 } else { 130.0 };
    widgets::column(ui, vec2(ui.available_width(), height), |ui| status(ui, screen));
    ui.separator();
    widgets::column(ui, vec2(ui.available_width(), ui.available_height() - 88.0), |ui| move_list(ui, &screen.played));
    buttons(ui, screen, takes_keys, commands);
}

/// Draws a player's name, and the pieces that they have captured.
fn player(ui: &mut Ui, played: &Match, color: chess::Color, name: &str) {
    ui.horizontal(|ui| {
        let is_to_move = played.game.position().turn() == color && played.ending().is_none();
        ui.label(theme::bold(name, 18.0).color(if is_to_move { AMBER } else { TEXT }));
        ui.label(theme::note(side_name(color)));
    });
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
    let taken = played.taken_by(color);
    let place = |index: usize| Rect::from_min_size(rect.min + vec2(28.0 * index as f32, -4.0), Vec2::splat(28.0));
    ui.painter().rect_filled(place(0).with_max_x(place(taken.len()).left()), 4, theme::color(palette::DARK_WOOD));
    for (index, &piece) in taken.iter().enumerate() {
        paint_piece(ui.painter(), place(index), !color, piece);
    }
}

fn status(ui: &mut Ui, MatchUi { played, view, .. }: &mut MatchUi) {
    let position = played.game.position();
    if let (Some(verdict), Some(ending)) = (played.verdict(), played.ending()) {
        let color = ending.winner().map_or(MUTED, |winner| if winner == played.human { GOOD } else { BAD });
        ui.label(theme::bold(verdict, 26.0).color(color));
        ui.label(ending.to_string());
        let Some(Analysis { points, advice }) = &played.analysis else {
            ui.label(theme::note("Analysing the game…"));
            return;
        };
        if !points.is_empty() {
            ui.label(theme::note("What decided it. Click to see the move in red, and a better one in green."));
        }
        for (index, point) in points.iter().enumerate() {
            let button = Button::selectable(view.reviewed == Some(index), &point.text).frame_when_inactive(true).wrap();
            if ui.add(button.min_size(vec2(ui.available_width(), 0.0))).clicked() {
                view.reviewed = (view.reviewed != Some(index)).then_some(index);
            }
        }
        ui.label(theme::note(advice).color(AMBER));
    } else if played.is_humans_turn() {
        ui.label(theme::bold("Your move", 22.0));
        if let Some(warning) = played.warning() {
            ui.label(RichText::new(warning).color(if position.is_check() { BAD } else { AMBER }));
        }
        match (&view.message, played.hint, view.first_click) {
            (Some(message), ..) => ui.label(message),
            (None, _, Some(square)) if position.side(played.human).has(square) => {
                ui.label(theme::note("Now click where it goes."))
            }
            (None, _, Some(_)) => ui.label(theme::note("Now click the piece that goes there.")),
            (None, Some(mv), None) => ui.label(RichText::new(format!("Try {}.", position.san(mv))).color(GOOD)),
            (None, None, None) => ui.label(theme::note(
                "Click a piece and its target, in either order, or drag. One click is enough if it fits only one move. \
                 Arrows and Enter work too. Hold Shift to choose what a pawn becomes.",
            )),
        };
    } else {
        ui.label(theme::bold("CLUELESS is thinking…", 22.0).color(MUTED));
    }
}

fn move_list(ui: &mut Ui, played: &Match) {
    let mut rows: Vec<(usize, [String; 2])> = Vec::new();
    for (before, mv) in played.game.moves() {
        if rows.is_empty() || before.turn() == chess::Color::White {
            rows.push((before.move_number(), ["…".to_owned(), String::new()]));
        }
        if let Some((_, moves)) = rows.last_mut() {
            moves[before.turn() as usize] = before.san(mv);
        }
    }
    ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
        Grid::new("moves").min_col_width(44.0).spacing([36.0, 3.0]).show(ui, |ui| {
            for (number, moves) in rows {
                ui.label(theme::note(format!("{number}.")));
                for san in moves {
                    ui.label(san);
                }
                ui.end_row();
            }
        });
    });
}

fn buttons(ui: &mut Ui, screen: &mut MatchUi, takes_keys: bool, commands: &mut Commands) {
    let button = |ui: &mut Ui, title: &str, key: Key, is_enabled: bool| {
        let is_typed = takes_keys && is_enabled && ui.input(|input| input.key_pressed(key));
        ui.add_enabled(is_enabled, Button::new(title).shortcut_text(theme::note(key.name()))).clicked() || is_typed
    };
    let is_over = screen.played.ending().is_some();
    ui.horizontal(|ui| {
        if is_over && button(ui, "Play again", Key::A, true) {
            let options = MatchOptions { variant: screen.played.variant, ..MatchOptions::default() };
            commands.insert_resource(NextMatch::new(Match::new(screen.played.level, options)));
            commands.set_state(Screen::Chess);
        }
        if !is_over && button(ui, "Hint", Key::H, screen.played.is_humans_turn()) {
            screen.inputs.write(MatchInput::Hint);
        }
        if button(ui, "Take back", Key::T, screen.played.can_take_back()) {
            screen.inputs.write(MatchInput::TakeBack);
        }
        let title = if screen.view.is_resigning { "Really resign?" } else { "Resign" };
        if !is_over && button(ui, title, Key::X, true) && std::mem::replace(&mut screen.view.is_resigning, true) {
            screen.inputs.write(MatchInput::Resign);
        }
    });
    ui.horizontal(|ui| {
        screen.view.shows_rules |= button(ui, "Rules", Key::R, true);
        if button(ui, "Copy PGN", Key::P, true) {
            ui.ctx().copy_text(screen.played.pgn());
            screen.view.message = Some("The game is on the clipboard.".to_owned());
        }
        if ui
            .add(Button::new(if is_over { "Levels" } else { "Save and leave" }).shortcut_text(theme::note("Esc")))
            .clicked()
        {
            commands.set_state(Screen::ChessLevels);
        }
    });
}
