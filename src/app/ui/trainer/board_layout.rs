//! Shares a rectangle among a board, a list of moves and the tools, so that the board is as large as it can be.

use bevy_egui::egui::*;

const GAP: f32 = 10.0;
const MIN_LIST_WIDTH: f32 = 128.0;
const MIN_TOOLS_WIDTH: f32 = 276.0;

pub struct BoardLayout {
    pub board: Rect,
    /// The list is always beside the board.
    pub list: Rect,
    /// The tools are under the board in a tall rectangle, and under the list in a wide one.
    pub tools: Rect,
}

impl BoardLayout {
    /// `tools_height` gives the height that the tools need at a width.
    pub fn new(room: Rect, tools_height: impl Fn(f32) -> f32) -> Self {
        let above_tools = (room.height() - tools_height(room.width()) - GAP).min(room.width() - MIN_LIST_WIDTH - GAP);
        let beside_tools = room.height().min(room.width() - MIN_TOOLS_WIDTH - GAP);
        let board = Rect::from_min_size(room.min, Vec2::splat(above_tools.max(beside_tools).max(0.0)));
        let beside = room.with_min_x(board.right() + GAP);
        let tools = if above_tools >= beside_tools {
            room.with_min_y(board.bottom() + GAP)
        } else {
            beside.with_min_y(room.bottom() - tools_height(beside.width()))
        };
        Self { board, list: beside.with_max_y(tools.top() - GAP), tools }
    }
}
