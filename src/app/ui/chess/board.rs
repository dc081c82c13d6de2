//! The board of a match, and the three ways to move on it: clicks, dragging and keys.

use bevy_egui::egui::*;

use super::{MatchUi, live::MatchInput};
use crate::{
    app::ui::{
        theme,
        widgets::{
            self,
            board::{BoardView, paint_piece},
        },
    },
    chess::{self, Move, Piece, Position, Square, piece_name},
    clueless::{Click, click, drag, target},
    document::Set,
    text::capitalised,
};

const SLIDE_TIME: f32 = 0.2;
const LAST_MOVE: Color32 = Color32::from_rgb(0xd9, 0xc5, 0x62);
const CHOSEN: Color32 = Color32::from_rgb(0x9d, 0xc9, 0x8a);
const GOOD_MOVE: Color32 = Color32::from_rgb(0x1f, 0x8f, 0x4d);
const BAD_MOVE: Color32 = Color32::from_rgb(0xd8, 0x3a, 0x2e);

pub fn show(ui: &mut Ui, screen: &mut MatchUi, side: f32, takes_input: bool) {
    let (board, response) = BoardView::of_set(ui, side, Sense::CLICK | Sense::DRAG, Set::Men, screen.near_side());
    // These labels are for screen readers.
    for square in Square::ALL {
        let piece = screen.played.game.positions()[screen.ply()].piece_on(square).map_or("empty", piece_name);
        let slot = ui.interact(board.rect(square), response.id.with(square), Sense::hover());
        slot.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("{square}, {piece}")));
    }
    if takes_input && screen.played.is_humans_turn() {
        handle_pointer(ui, &board, &response, screen);
        handle_keys(ui, screen);
    }
    match screen.view.reviewed.and_then(|index| screen.played.analysis.as_ref()?.points.get(index)) {
        Some(point) => {
            let men = screen.played.game.positions()[point.ply].men();
            men.for_each(|(color, piece, square)| paint_piece(board.painter(), board.rect(square), color, piece));
            board.arrow(point.played.from, point.played.to, BAD_MOVE);
            board.arrow(point.better.from, point.better.to, GOOD_MOVE);
        }
        None => paint(ui, &board, screen),
    }
}

fn paint(ui: &Ui, board: &BoardView, screen @ MatchUi { played, view, .. }: &MatchUi) {
    let position = &played.game.positions()[screen.ply()];
    let last = played.game.moves().take(screen.ply()).next_back().map(|(_, mv)| mv);
    last.iter().flat_map(|mv| [mv.from, mv.to]).for_each(|square| board.fill(square, LAST_MOVE));
    if let Some(king) = position.king(position.turn()).filter(|_| position.is_check()) {
        board.fill(king, theme::BAD);
    }
    if let Some(chosen) = view.dragged.or(view.first_click) {
        board.fill(chosen, CHOSEN);
        for mv in position.moves() {
            match (mv.from == chosen, target(position, mv)) {
                (true, square) => board.target(square, position.occupied().has(square)),
                (false, square) if square == chosen => board.target(mv.from, true),
                _ => {}
            }
        }
    }

    let pointer = ui.input(|input| input.pointer.latest_pos());
    let mut moving = None;
    for (color, piece, square) in position.men() {
        let rect = board.rect(square);
        let slides_from = last
            .filter(|mv| mv.to == square && view.seconds_since_move < SLIDE_TIME && view.slides)
            .map(|mv| board.rect(mv.from));
        match (pointer.filter(|_| view.dragged == Some(square)), slides_from) {
            (Some(point), _) => moving = Some((Rect::from_center_size(point, rect.size()), color, piece)),
            (None, Some(from)) => {
                moving = Some((
                    from.lerp_towards(&rect, emath::easing::cubic_out(view.seconds_since_move / SLIDE_TIME)),
                    color,
                    piece,
                ))
            }
            (None, None) => paint_piece(board.painter(), rect, color, piece),
        }
    }
    if let Some((rect, color, piece)) = moving {
        paint_piece(board.painter(), rect, color, piece);
    }
    if let Some(mv) = played.hint {
        board.arrow(mv.from, mv.to, GOOD_MOVE);
    }
    if let Some(square) = view.cursor {
        board.outline(square, Color32::from_rgb(0x1e, 0x5b, 0xe0));
    }
}

fn handle_pointer(ui: &Ui, board: &BoardView, response: &Response, screen: &mut MatchUi) {
    let position = *screen.played.game.position();
    let square_at = |point: Option<Pos2>| point.and_then(|point| board.square_at(point));
    let (origin, latest, shift) =
        ui.input(|input| (input.pointer.press_origin(), input.pointer.latest_pos(), input.modifiers.shift));
    if response.drag_started_by(PointerButton::Primary) {
        screen.view.dragged = square_at(origin).filter(|&square| position.side(position.turn()).has(square));
    }
    if response.secondary_clicked() {
        screen.view.first_click = None;
    } else if response.clicked() || response.drag_stopped_by(PointerButton::Primary) {
        screen.view.cursor = None;
        let dragged = screen.view.dragged.take();
        match (dragged, square_at(latest)) {
            (Some(from), Some(to)) if from != to => {
                let click = drag(&position, from, to);
                // The piece stays under the pointer until the move has been applied.
                screen.view.dragged = dragged.filter(|_| matches!(click, Click::Play(_)));
                handle_click(screen, &position, click, shift);
            }
            // A slow or shaky click counts as a drag that ends where it began.
            (_, Some(square)) if response.clicked() || dragged.is_some() || screen.view.pressed == Some(square) => {
                handle_click(screen, &position, click(&position, screen.view.first_click, square), shift);
            }
            _ => {}
        }
    }
    screen.view.pressed = square_at(origin);
}

fn handle_keys(ui: &Ui, screen: &mut MatchUi) {
    let position = *screen.played.game.position();
    let forward = if screen.near_side() == chess::Color::White { 1 } else { -1 };
    for event in ui.input(|input| input.events.clone()) {
        let Event::Key { key, pressed: true, modifiers, .. } = event else { continue };
        let (right, up) = match key {
            Key::ArrowLeft => (-1, 0),
            Key::ArrowRight => (1, 0),
            Key::ArrowUp => (0, 1),
            Key::ArrowDown => (0, -1),
            Key::Enter | Key::Space if ui.memory(|memory| memory.focused().is_none()) => match screen.view.cursor {
                Some(square) => {
                    return handle_click(
                        screen,
                        &position,
                        click(&position, screen.view.first_click, square),
                        modifiers.shift,
                    );
                }
                None => (0, 0),
            },
            _ => continue,
        };
        let moved = screen.view.cursor.map(|square| square.try_offset(right * forward, up * forward).unwrap_or(square));
        screen.view.cursor = moved.or(Some(Square::E2.relative_to(screen.played.human)));
        // The arrows belong to the board, and must not move the focus among the buttons.
        ui.memory_mut(|memory| {
            memory.move_focus(FocusDirection::None);
            memory.stop_text_input();
        });
    }
}

fn handle_click(screen: &mut MatchUi, position: &Position, click: Click, asks_for_piece: bool) {
    screen.view.message = None;
    match click {
        Click::Play(mv)
            if asks_for_piece && mv.promotion.is_some() && position.rules().promotion.choices().len() > 1 =>
        {
            (screen.view.promotion, screen.view.dragged) = (Some(mv), None);
        }
        Click::Play(mv) => _ = screen.inputs.write(MatchInput::Play(mv)),
        Click::Wait(square) => screen.view.first_click = Some(square),
        Click::Cancel => screen.view.first_click = None,
        Click::Refuse(reason) => (screen.view.message, screen.view.first_click) = (Some(reason), None),
    }
}

pub fn choose_promotion(context: &Context, screen: &mut MatchUi) {
    let Some(mv) = screen.view.promotion else { return };
    let dialog = widgets::dialog(context, "promotion", 120, |ui| {
        ui.label(theme::bold("The pawn becomes a", 20.0));
        let pieces = [(Piece::Queen, Key::Q), (Piece::Rook, Key::R), (Piece::Bishop, Key::B), (Piece::Knight, Key::N)];
        let offer = |ui: &mut Ui, (piece, key): (Piece, Key)| {
            let button = Button::new(format!("{} {}", chess::figure(piece), capitalised(piece_name(piece))))
                .shortcut_text(key.name());
            (ui.add(button).clicked() || ui.input(|input| input.key_pressed(key))).then_some(piece)
        };
        ui.horizontal(|ui| pieces.map(|choice| offer(ui, choice))).inner.into_iter().flatten().next()
    });
    if let Some(piece) = dialog.inner {
        screen.inputs.write(MatchInput::Play(Move { promotion: Some(piece), ..mv }));
    } else if dialog.should_close() {
        screen.view.promotion = None;
    }
}
