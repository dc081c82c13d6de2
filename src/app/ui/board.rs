//! A flat chess board with round tokens, in the module's own colours.

use bevy_egui::egui::*;

use super::theme::{self, BAD, MUTED, NIGHT};
use crate::{
    chess::{self, BitBoard, File, Rank, Square},
    page::{Diagram, Token},
    parts::{Typeface, palette},
};

pub const LAST_MOVE: Color32 = Color32::from_rgb(0xf2, 0xd4, 0x8a);

/// Room for the coordinates, on the left and below.
const GUTTER: f32 = 17.0;

pub struct BoardView {
    painter: Painter,
    squares: Rect,
}

impl BoardView {
    /// Draws an empty board with its coordinates, `side` points wide.
    pub fn new(ui: &mut Ui, side: f32, sense: Sense) -> (Self, Response) {
        let (response, painter) = ui.allocate_painter(Vec2::splat(side), sense);
        let pitch = ((side - GUTTER) / 8.0).floor();
        let view = Self {
            painter,
            squares: Rect::from_min_size(response.rect.min + vec2(GUTTER, 0.0), Vec2::splat(8.0 * pitch)),
        };
        for square in Square::ALL {
            let paint = if BitBoard::DARK_SQUARES.has(square) { palette::DARK_SQUARE } else { palette::LIGHT_SQUARE };
            view.fill(square, theme::color(paint));
        }
        let font = theme::font(Typeface::Sans, theme::SMALL);
        for (file, rank) in File::ALL.into_iter().zip(Rank::ALL) {
            let diagonal = view.rect(Square::new(file, rank)).center();
            view.painter.text(
                pos2(diagonal.x, view.squares.bottom() + 1.0),
                Align2::CENTER_TOP,
                file,
                font.clone(),
                MUTED,
            );
            view.painter.text(
                pos2(view.squares.left() - 5.0, diagonal.y),
                Align2::RIGHT_CENTER,
                rank,
                font.clone(),
                MUTED,
            );
        }
        (view, response)
    }

    pub fn rect(&self, square: Square) -> Rect {
        let pitch = self.squares.width() / 8.0;
        let steps = vec2(square.file() as u8 as f32, 7.0 - square.rank() as u8 as f32);
        Rect::from_min_size(self.squares.min + steps * pitch, Vec2::splat(pitch))
    }

    pub fn square_at(&self, point: Pos2) -> Option<Square> {
        Square::ALL.into_iter().find(|&square| self.rect(square).contains(point))
    }

    pub fn arrow(&self, from: Square, to: Square, color: Color32) {
        let pitch = self.rect(from).width();
        let (start, end) = (self.rect(from).center(), self.rect(to).center());
        let along = (end - start).normalized() * pitch;
        let (tip, neck) = (end - 0.36 * along, end - 0.7 * along);
        self.painter.line_segment([start, neck], Stroke::new(0.16 * pitch, color));
        let head = vec![tip, neck + 0.24 * along.rot90(), neck - 0.24 * along.rot90()];
        self.painter.add(Shape::convex_polygon(head, color, Stroke::NONE));
    }

    pub fn fill(&self, square: Square, color: Color32) {
        self.painter.rect_filled(self.rect(square), 0, color);
    }

    pub fn outline(&self, square: Square, color: Color32) {
        self.painter.rect_stroke(self.rect(square), 0, Stroke::new(3.0, color), StrokeKind::Inside);
    }

    /// Marks a pawn that moves as a queen.
    pub fn crown(&self, square: Square) {
        let rect = self.rect(square);
        let (centre, radius) = (rect.lerp_inside(vec2(0.2, 0.2)), 0.2 * rect.width());
        self.painter.circle(centre, radius, theme::AMBER, Stroke::new(1.0, NIGHT));
        self.painter.text(centre, Align2::CENTER_CENTER, '♛', theme::font(Typeface::Sans, 1.6 * radius), NIGHT);
    }

    pub fn token(&self, square: Square, token: Token) {
        paint_token(&self.painter, self.rect(square), token);
    }
}

pub fn paint_token(painter: &Painter, rect: Rect, token: Token) {
    let (centre, size) = (rect.center(), rect.width());
    let (body, ink) =
        if token.color == chess::Color::White { (Color32::WHITE, NIGHT) } else { (NIGHT, Color32::WHITE) };
    painter.circle(centre, 0.45 * size, body, Stroke::new(1.0, NIGHT));
    let write =
        |x: f32, text: String, font| painter.text(centre + vec2(x * size, 0.0), Align2::CENTER_CENTER, text, font, ink);
    let figure = chess::figure(token.piece).to_string();
    match token.number {
        Some(number) => {
            write(-0.14, figure, theme::font(Typeface::Sans, 0.62 * size));
            write(0.22, number.to_string(), theme::font(Typeface::Bold, 0.38 * size));
        }
        None => _ = write(0.0, figure, theme::font(Typeface::Sans, 0.72 * size)),
    }
}

pub fn diagram(ui: &mut Ui, diagram: &Diagram, side: f32) {
    ui.vertical(|ui| {
        ui.set_width(side);
        ui.label(theme::bold(&diagram.caption, theme::SMALL));
        let (view, _) = BoardView::new(ui, side, Sense::hover());
        for square in diagram.marked {
            view.fill(square, BAD.lerp_to_gamma(Color32::WHITE, 0.55));
            view.outline(square, BAD);
        }
        for &(square, token) in &diagram.tokens {
            view.token(square, token);
        }
    });
}
