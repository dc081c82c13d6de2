//! The panel beside the board: the players, the status, the moves so far and the buttons.

use bevy::prelude::{Commands, CommandsStatesExt};
use bevy_egui::egui::*;

use super::live::{Analysis, MatchInput, MatchUi, PlayAgain};
use crate::{
    app::{
        state::Screen,
        ui::{
            theme::{self, AMBER, BAD, GOOD, MUTED, TEXT},
            widgets::{self, board::paint_piece},
        },
    },
    chess::{self, Variant, side_name},
    clueless::Match,
    kit3d::palette,
};

pub fn show(ui: &mut Ui, screen: &mut MatchUi, takes_keys: bool, commands: &mut Commands) {
    let played = &screen.played;
    let rules = if played.variant == Variant::Shoddy { " · Shoddy rules" } else { "" };
    player(ui, played, !played.human, &format!("CLUELESS · level {}{rules}", played.level));
    player(ui, played, played.human, "You");
    ui.separator();
    let is_over = played.ending().is_some();
    let ui = &mut widgets::footer(ui, "buttons", |ui| {
        _ = ui.horizontal_wrapped(|ui| buttons(ui, screen, takes_keys, commands))
    });
    let height = if is_over { 0.58 * ui.available_height() } else { 115.0 };
    widgets::column(ui, vec2(ui.available_width(), height), |ui| {
        widgets::scroll(ui, "status", |ui| status(ui, screen))
    });
    ui.separator();
    move_list(ui, screen);
}

/// Draws a player's name, and the pieces that they have captured.
fn player(ui: &mut Ui, played: &Match, color: chess::Color, name: &str) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.horizontal(|ui| {
        let is_to_move = played.game.position().turn() == color && played.ending().is_none();
        ui.label(theme::bold(name, 18.0).color(if is_to_move { AMBER } else { TEXT }));
        ui.label(theme::note(side_name(color)));
    });
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
    let taken = played.taken_by(color);
    let place = |index: usize| Rect::from_min_size(rect.min + vec2(23.0 * index as f32, 0.0), Vec2::splat(23.0));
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

/// Lists the moves. Once the game is over, a click on one shows the position after it.
fn move_list(ui: &mut Ui, screen: &mut MatchUi) {
    let mut rows = Vec::new();
    for (ply, (before, mv)) in (1..).zip(screen.played.game.moves()) {
        if rows.is_empty() || before.turn() == chess::Color::White {
            rows.push((before.move_number(), [None, None]));
        }
        if let Some((_, moves)) = rows.last_mut() {
            moves[before.turn() as usize] = Some((ply, before.san(mv)));
        }
    }
    let (is_over, shown) = (screen.played.ending().is_some(), screen.ply());
    let has_stepped = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), shown)) != shown;
    let area = ScrollArea::vertical().id_salt("moves").auto_shrink(false).min_scrolled_height(0.0);
    area.stick_to_bottom(!is_over).show(ui, |ui| {
        widgets::use_small_buttons(ui);
        Grid::new("moves").min_col_width(70.0).spacing([10.0, 0.0]).show(ui, |ui| {
            for (number, moves) in rows {
                ui.label(theme::note(format!("{number}.")));
                for (ply, san) in moves.map(Option::unwrap_or_default) {
                    let is_button = is_over && ply > 0;
                    let response = if is_button { ui.selectable_label(ply == shown, san) } else { ui.label(san) };
                    if response.clicked() {
                        screen.show_ply(ply);
                    } else if is_button && has_stepped && ply == shown {
                        response.scroll_to_me(None);
                    }
                }
                ui.end_row();
            }
        });
    });
}

fn buttons(ui: &mut Ui, screen: &mut MatchUi, takes_keys: bool, commands: &mut Commands) {
    if widgets::is_compact(ui.ctx()) {
        widgets::use_small_buttons(ui);
    }
    let button = |ui: &mut Ui, title: &str, key: Key, is_enabled: bool| {
        // The arrows move the focus, if a button has it.
        let is_free = !matches!(key, Key::ArrowLeft | Key::ArrowRight) || ui.memory(Memory::focused).is_none();
        let is_typed = takes_keys && is_enabled && is_free && ui.input(|input| input.key_pressed(key));
        let button = Button::new(title).shortcut_text(theme::note(key_symbol(key))).wrap_mode(TextWrapMode::Extend);
        ui.add_enabled(is_enabled, button).clicked() || is_typed
    };
    let (is_over, ply) = (screen.played.ending().is_some(), screen.ply());
    if is_over {
        if button(ui, "Earlier", Key::ArrowLeft, true) {
            screen.show_ply(ply.saturating_sub(1));
        }
        if button(ui, "Later", Key::ArrowRight, true) {
            screen.show_ply(ply + 1);
        }
        if button(ui, "Play again", Key::A, true) {
            commands.trigger(PlayAgain);
        }
    } else {
        if button(ui, "Hint", Key::H, screen.played.is_humans_turn()) {
            screen.inputs.write(MatchInput::Hint);
        }
        let title = if screen.view.is_resigning { "Really resign?" } else { "Resign" };
        if button(ui, title, Key::X, true) && std::mem::replace(&mut screen.view.is_resigning, true) {
            screen.inputs.write(MatchInput::Resign);
        }
    }
    if button(ui, "Take back", Key::T, screen.played.can_take_back()) {
        screen.inputs.write(MatchInput::TakeBack);
    }
    screen.view.is_flipped ^= button(ui, "Flip", Key::F, true);
    screen.view.shows_rules |= button(ui, "Rules", Key::R, true);
    if button(ui, "Copy PGN", Key::P, true) {
        ui.ctx().copy_text(screen.played.pgn());
        screen.view.message = Some("The game is on the clipboard.".to_owned());
    }
    if button(ui, if is_over { "Levels" } else { "Save and leave" }, Key::Escape, true) {
        commands.set_state(Screen::ChessLevels);
    }
}

fn key_symbol(key: Key) -> &'static str {
    match key {
        Key::ArrowLeft => "←",
        Key::ArrowRight => "→",
        Key::Escape => "Esc",
        _ => key.name(),
    }
}
