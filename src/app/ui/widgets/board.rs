//! A 2D chess board: either the module's blue one with round tokens, or a wooden one with pieces.

use bevy_egui::egui::*;

use crate::{
    app::ui::theme::{self, BAD, MUTED, NIGHT},
    chess::{self, BitBoard, File, Piece, Rank, Square},
    document::{Diagram, Set, Token},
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
        let font = theme::font(Typeface::Sans, theme::SMALL);
        for (file, rank) in File::ALL.into_iter().zip(Rank::ALL) {
            let diagonal = view.rect(Square::new(file, rank)).center();
            let (below, left) = (view.squares.bottom() + 1.0, view.squares.left() - 5.0);
            view.painter.text(pos2(diagonal.x, below), Align2::CENTER_TOP, file, font.clone(), MUTED);
            view.painter.text(pos2(left, diagonal.y), Align2::RIGHT_CENTER, rank, font.clone(), MUTED);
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
            match diagram.set {
                Set::Tokens => view.token(square, token),
                Set::Men => paint_piece(view.painter(), view.rect(square), token.color, token.piece),
            }
        }
    });
}

pub fn paint_piece(painter: &Painter, rect: Rect, color: chess::Color, piece: Piece) {
    const IVORY: Color32 = Color32::from_rgb(0xff, 0xfb, 0xf0);
    let size = rect.width();
    let write = |offset: Vec2, symbol: char, color| {
        let font = theme::font(Typeface::Sans, 0.98 * size);
        painter.text(rect.center() + offset * size, Align2::CENTER_CENTER, symbol, font, color);
    };
    let solid = chess::figure(piece);
    // Drawing the solid glyph at several offsets fills its gaps, which gives a background for the outline.
    let body = if color == chess::Color::White { IVORY } else { Color32::from_rgb(0xb9, 0xae, 0x9c) };
    for step in 0..8 {
        write(0.016 * Vec2::angled(step as f32 * std::f32::consts::FRAC_PI_4), solid, body);
    }
    let outlined = ['♙', '♘', '♗', '♖', '♕', '♔'][piece as usize];
    write(Vec2::ZERO, if color == chess::Color::White { outlined } else { solid }, NIGHT);
}
