//! What each kind of port looks like, for the case and the manual alike.

use crate::{
    bomb::Port,
    document::{
        drawing::Point,
        theme::{self, Rgb},
    },
};

/// One socket on a port plate. Each kind of port has its own place there.
pub struct PortSocket {
    pub at: Point,
    pub size: Point,
    pub corner: f32,
    pub color: Rgb,
    /// The number of pins in each row.
    rows: &'static [u8],
    /// The distance between pins.
    pitch: f32,
}

impl Port {
    pub fn sockets(self) -> Vec<PortSocket> {
        let socket = |at, size, corner, color, rows, pitch| PortSocket { at, size, corner, color, rows, pitch };
        match self {
            Self::Parallel => vec![socket([0.0, 0.095], [0.7, 0.13], 0.04, 0xe0609c, &[13, 12], 0.05)],
            Self::Serial => vec![socket([0.0, -0.095], [0.32, 0.13], 0.04, 0x2aa79b, &[5, 4], 0.05)],
            Self::Dvi => vec![socket([-0.12, -0.1], [0.44, 0.14], 0.02, theme::WHITE, &[10, 10, 10], 0.038)],
            Self::Ps2 => vec![socket([-0.02, 0.1], [0.15; 2], 0.075, 0x7a4fc2, &[2, 2, 2], 0.04)],
            Self::Rj45 => vec![socket([-0.28, 0.1], [0.19, 0.15], 0.012, theme::BLACK, &[8, 0, 0, 0, 0], 0.021)],
            Self::Rca => [(0.08, theme::WHITE), (-0.09, theme::RED)]
                .map(|(y, color)| socket([0.28, y], [0.12; 2], 0.06, color, &[1], 0.1))
                .into(),
        }
    }
}

impl PortSocket {
    pub fn pins(&self) -> impl Iterator<Item = Point> {
        let from_middle = |nth: u8, of: u8| self.pitch * (f32::from(nth) - f32::from(of - 1) / 2.0);
        (0..).zip(self.rows).flat_map(move |(row, &pins)| {
            (0..pins).map(move |pin| {
                [self.at[0] + from_middle(pin, pins), self.at[1] - from_middle(row, self.rows.len() as u8)]
            })
        })
    }

    pub fn pin_radius(&self) -> f32 {
        0.28 * self.pitch
    }

    pub fn pin_color(&self) -> Rgb {
        if self.color == theme::BLACK { theme::BRASS } else { theme::INK }
    }
}
