//! A 2D chess board: either the module's blue one or a wooden one.

use bevy_egui::egui::*;

use crate::{
    app::ui::theme::{self, BAD, NIGHT},
    chess::{self, BitBoard, File, Piece, Rank, Square},
    document::{
        Diagram, Set, Token,
        drawing::{Drawing, Mark},
    },
    kit3d::{Typeface, palette},
};

pub const LAST_MOVE: Color32 = theme::rgb(crate::document::theme::LAST_MOVE);

/// The width of the margin for the coordinates, on the left and below.
const GUTTER: f32 = 17.0;

pub struct BoardView {
    painter: Painter,
    squares: Rect,
    /// The side whose pieces start at the bottom.
    near: chess::Color,
}

impl BoardView {
    /// Draws the empty board of the Shoddy Chess module.
    pub fn new(ui: &mut Ui, side: f32, sense: Sense) -> (Self, Response) {
        Self::of_set(ui, side, sense, Set::Tokens, chess::Color::White)
    }

    /// Draws an empty board with its coordinates, `side` points wide.
    pub fn of_set(ui: &mut Ui, side: f32, sense: Sense, set: Set, near: chess::Color) -> (Self, Response) {
        let (response, painter) = ui.allocate_painter(Vec2::splat(side), sense);
        let pitch = ((side - GUTTER) / 8.0).floor();
        let view = Self {
            painter,
            near,
            squares: Rect::from_min_size(response.rect.min + vec2(GUTTER, 0.0), Vec2::splat(8.0 * pitch)),
        };
        let [light, dark] = match set {
            Set::Tokens => [palette::LIGHT_SQUARE, palette::DARK_SQUARE],
            Set::Men => [palette::LIGHT_WOOD, palette::DARK_WOOD],
        }
        .map(theme::color);
        for square in Square::ALL {
            view.fill(square, if BitBoard::DARK_SQUARES.has(square) { dark } else { light });
        }
        let (font, ink) = (theme::font(Typeface::Sans, theme::SMALL), ui.visuals().weak_text_color());
        for (file, rank) in File::ALL.into_iter().zip(Rank::ALL) {
            let diagonal = view.rect(Square::new(file, rank)).center();
            let (below, left) = (view.squares.bottom() + 1.0, view.squares.left() - 5.0);
            view.painter.text(pos2(diagonal.x, below), Align2::CENTER_TOP, file, font.clone(), ink);
            view.painter.text(pos2(left, diagonal.y), Align2::RIGHT_CENTER, rank, font.clone(), ink);
        }
        (view, response)
    }

    pub fn rect(&self, square: Square) -> Rect {
        let pitch = self.squares.width() / 8.0;
        let square = if self.near == chess::Color::White { square } else { square.flip_file().flip_rank() };
        let steps = vec2(square.file() as u8 as f32, 7.0 - square.rank() as u8 as f32);
        Rect::from_min_size(self.squares.min + steps * pitch, Vec2::splat(pitch))
    }

    pub fn square_at(&self, point: Pos2) -> Option<Square> {
        Square::ALL.into_iter().find(|&square| self.rect(square).contains(point))
    }

    pub fn arrow(&self, from: Square, to: Square, color: Color32) {
        self.scaled_arrow(from, to, color, [0.12, 0.16], 1.0);
    }

    /// Draws a small arrow that leaves the pieces on both squares in view.
    pub fn thin_arrow(&self, from: Square, to: Square, color: Color32) {
        self.scaled_arrow(from, to, color, [0.3, 0.22], 0.6);
    }

    /// `margins` are the distances from the two squares' centres, in squares.
    fn scaled_arrow(&self, from: Square, to: Square, color: Color32, margins: [f32; 2], scale: f32) {
        let pitch = self.rect(from).width();
        let (start, end) = (self.rect(from).center(), self.rect(to).center());
        let along = (end - start).normalized() * pitch;
        let tip = end - margins[1] * along;
        let (neck, wing) = (tip - 0.34 * scale * along, 0.24 * scale * along.rot90());
        self.painter.line_segment([start + margins[0] * along, neck], Stroke::new(0.16 * scale * pitch, color));
        self.painter.add(Shape::convex_polygon(vec![tip, neck + wing, neck - wing], color, Stroke::NONE));
    }

    pub fn fill(&self, square: Square, color: Color32) {
        self.painter.rect_filled(self.rect(square), 0, color);
    }

    pub fn outline(&self, square: Square, color: Color32) {
        self.painter.rect_stroke(self.rect(square), 0, Stroke::new(3.0, color), StrokeKind::Inside);
    }

    pub fn painter(&self) -> &Painter {
        &self.painter
    }

    /// Marks where a piece may go, with a dot, or with a ring round a piece that would be captured.
    pub fn target(&self, square: Square, is_occupied: bool) {
        const GREEN: Color32 = Color32::from_rgb(0x2f, 0x85, 0x52);
        let (centre, size) = (self.rect(square).center(), self.rect(square).width());
        if is_occupied {
            self.painter.circle_stroke(centre, 0.43 * size, Stroke::new(0.07 * size, GREEN));
        } else {
            self.painter.circle_filled(centre, 0.15 * size, GREEN);
        }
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
    paint_drawing(painter, rect, &token.drawing());
}

pub fn paint_piece(painter: &Painter, rect: Rect, color: chess::Color, piece: Piece) {
    paint_token(painter, rect, Token { color, piece, number: None });
}

/// Paints `drawing` around the centre of `rect`, at the scale that makes it as wide.
pub fn paint_drawing(painter: &Painter, rect: Rect, drawing: &Drawing) {
    let unit = rect.width() / drawing.size[0];
    let place = |[x, y]: [f32; 2]| rect.center() + unit * vec2(x, -y);
    for mark in &drawing.marks {
        match *mark {
            Mark::Slab { at, size, corner, color } => {
                let rect = Rect::from_center_size(place(at), unit * Vec2::from(size));
                painter.rect_filled(rect, unit * corner, theme::rgb(color));
            }
            Mark::Line { from, to, width, color } => {
                painter.line_segment([place(from), place(to)], (unit * width, theme::rgb(color)));
            }
            Mark::Text { at, size, ref text, typeface, color } => {
                let font = theme::font(typeface, unit * size);
                painter.text(place(at), Align2::CENTER_CENTER, text, font, theme::rgb(color));
            }
        }
    }
}

pub fn diagram(ui: &mut Ui, diagram: &Diagram, side: f32) {
    ui.vertical(|ui| {
        ui.set_width(side);
        ui.label(theme::bold(&diagram.caption, theme::SMALL));
        let (view, _) = BoardView::of_set(ui, side, Sense::hover(), diagram.set, chess::Color::White);
        for square in diagram.marked {
            if diagram.set == Set::Tokens {
                view.fill(square, BAD.lerp_to_gamma(Color32::WHITE, 0.55));
                view.outline(square, BAD);
            } else {
                view.target(square, diagram.tokens.iter().any(|&(at, _)| at == square));
            }
        }
        for &(square, token) in &diagram.tokens {
            view.token(square, token);
        }
    });
}
