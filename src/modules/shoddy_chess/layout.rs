//! The face: a panel for the stages and a panel for the board. The ECS systems swap them, and add the pieces.

use super::state::{Key, ShoddyChess};
use crate::{
    chess::{BitBoard, File, Rank, Square},
    module_api::{face::GLASS, prelude::*},
};

/// The height of the strip of keys and displays along the top.
pub const STRIP_HEIGHT: f32 = 0.125;
const STRIP_Y: f32 = 0.415;

/// Marks the parts that the ECS systems work on.
#[derive(Clone, Copy)]
pub enum Marker {
    StagePanel,
    BoardPanel,
    Counter,
    Selector,
    Tile(Square),
    Doors,
}

pub fn lay_out(face: &mut Layout<ShoddyChess>) {
    face.add(Part::plate().paint(Paint::Matte(0x24272e)));
    stage_panel(&mut face.add(Part::group([0.0; 2])).mark(Marker::StagePanel));
    board_panel(&mut face.add(Part::group([0.0; 2]).hidden()).mark(Marker::BoardPanel));
    face.add(Part::group([0.0; 2])).mark(Marker::Doors);
}

fn strip_key(key: Key, x: f32, width: f32) -> Part {
    Part::key(key.control().0.into(), [x, STRIP_Y], [width, STRIP_HEIGHT - 0.01]).style(KeyStyle::Low)
}

fn stage_panel(panel: &mut Layout<ShoddyChess>) {
    const COUNTER: [f32; 2] = [-0.235, STRIP_Y];
    const DISPLAY: [f32; 2] = [0.0, -0.005];
    panel.add(Part::screen(COUNTER, [0.44, STRIP_HEIGHT]).paint(palette::LAMP_AMBER.backlight()));
    panel
        .add(Part::counter(COUNTER, 4, 0.075).named("counter"))
        .mark(Marker::Counter)
        .bind_text(|module, state| module.counter_text(state.now));

    panel.add(strip_key(Key::Alarm, 0.16, 0.28).named("!!!").paint(palette::RED).legend(Label::new("!!!", 0.065)));

    panel.add(Part::screen(DISPLAY, [0.91, 0.64]).paint(Paint::Glass(0x111b26)));
    for (column, row) in itertools::iproduct!(0..18_u8, 0..2_u8).filter(|(column, row)| (column + row) % 2 == 0) {
        let at = [0.05 * (f32::from(column) - 8.5), -0.435 + 0.05 * f32::from(row)];
        panel.add(Part::block(at, [0.05; 2], 0.002, Paint::Matte(0xd8d2c4)));
    }
    panel
        .add(Part::text(DISPLAY, Label::blank(0.34), palette::CHALK).raised(GLASS).named("display"))
        .bind_text(|module, state| module.display_text(state.now));
    panel
        .add(Part::text([0.0, 0.25], Label::new("REPLAY", 0.04), palette::LAMP_AMBER).raised(GLASS).named("replay"))
        .bind_visible(|module, state| module.is_replaying(state.now));
}

fn board_panel(panel: &mut Layout<ShoddyChess>) {
    const SELECTOR: [f32; 2] = [-0.075, STRIP_Y];
    const CENTER: [f32; 2] = [0.02, -0.052];
    const TILE: f32 = 0.096;
    for (key, name, arrow, offset) in [(Key::Previous, "previous", '◀', -0.31), (Key::Next, "next", '▶', 0.31)] {
        panel.add(strip_key(key, SELECTOR[0] + offset, 0.15).named(name).legend(Label::sign(arrow, 0.055)));
    }
    let screen = Part::screen(SELECTOR, [0.43, STRIP_HEIGHT]);
    panel.add(screen.control(Key::Display.control().0.into()).named("selector key"));
    panel.add(Part::group(SELECTOR).raised(GLASS).named("selector")).mark(Marker::Selector);

    let at = |file: f32, rank: f32| [CENTER[0] + TILE * (file - 3.5), CENTER[1] + TILE * (rank - 3.5)];
    panel.add(Part::block(CENTER, [8.0 * TILE + 0.016; 2], 0.016, palette::GUNMETAL).hollow(0.008));
    for square in Square::ALL {
        let paint = if BitBoard::DARK_SQUARES.has(square) { palette::DARK_SQUARE } else { palette::LIGHT_SQUARE };
        let at = at(f32::from(square.file() as u8), f32::from(square.rank() as u8));
        let tile = Part::tile(Key::Square(square).control().0.into(), at, TILE, paint);
        panel.add(tile.named(square)).mark(Marker::Tile(square));
    }
    for (file, rank) in File::ALL.into_iter().zip(Rank::ALL) {
        let index = f32::from(file as u8);
        panel.add(Part::text(at(index, -0.85), Label::new(file, 0.034), palette::PRINT));
        panel.add(Part::text(at(-0.92, index), Label::new(rank, 0.034), palette::PRINT));
    }
}
