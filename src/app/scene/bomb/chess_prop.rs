//! A solved Chess module. In a drill it is there only to be noticed, as it would be on a bomb.

use bevy::prelude::*;

use super::lamps;
use crate::{
    chess::File,
    kit3d::{GLASS, Label, Paint, Shape, at, palette, plate, screen},
};

pub fn build(bay: &mut ChildSpawnerCommands) {
    bay.spawn(plate(Paint::Enamel(0x7d9dba)));
    lamps::build_solved(bay);
    bay.spawn((screen(0.72, 0.3, palette::GLASS), at(-0.07, 0.26, 0.0)));
    bay.spawn((Label::new("♞ CHESS", 0.1), palette::CHALK, at(-0.07, 0.26, GLASS)));
    for (index, file) in File::ALL.into_iter().take(6).enumerate() {
        let x = 0.15 * (index as f32 - 2.5);
        for (row, (y, legend)) in [(-0.08, file.to_string()), (-0.3, (index + 1).to_string())].into_iter().enumerate() {
            let (paint, ink) = if (index + row) % 2 == 0 {
                (palette::IVORY, palette::INK)
            } else {
                (Paint::Gloss(0x4a3426), palette::PRINT)
            };
            bay.spawn((
                Shape::block(0.135, 0.18, 0.05),
                paint,
                at(x, y, 0.0),
                children![(Label::new(legend, 0.07), ink, at(0.0, 0.0, 0.052))],
            ));
        }
    }
}
