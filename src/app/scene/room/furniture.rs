//! A workbench against a panelled wall, with what a defuser keeps around.

use std::f32::consts::FRAC_PI_2;

use bevy::{camera::visibility::NoFrustumCulling, light::NotShadowCaster, prelude::*};

use crate::{
    document::theme,
    kit3d::{Paint, Shape, at},
};

const WALL_Z: f32 = -3.6;

fn horizontal(x: f32, y: f32, z: f32) -> Transform {
    at(x, y, z).with_rotation(Quat::from_rotation_x(-FRAC_PI_2))
}

/// Flat pieces lie edge to edge and not on top of each other, as a software renderer pays for every layer.
pub fn spawn_furniture(mut commands: Commands) {
    const PLANKS: [u32; 4] = [0x6b4830, 0x75503a, 0x634129, 0x704b31];
    commands.spawn((Name::new("room"), Transform::default(), Visibility::default())).with_children(|room| {
        // Bevy culls as if the lens were not shifted.
        let mut put =
            |shape, color, place| _ = room.spawn((shape, Paint::Room(color), place, NotShadowCaster, NoFrustumCulling));
        let sheet = |width, height| Shape::block(width, height, 0.001);
        for (plank, &wood) in PLANKS.iter().cycle().take(10).enumerate() {
            put(sheet(36.0, 0.985), wood, horizontal(0.0, -0.02, WALL_Z + 0.5 + plank as f32));
        }
        for panel in -8..=8 {
            put(sheet(2.18, 14.0), 0x2c434b, at(panel as f32 * 2.2, 7.2, WALL_Z));
        }
        put(Shape::block(36.0, 0.3, 0.08), 0x1d2c32, at(0.0, 0.13, WALL_Z));

        put(sheet(6.0, 4.0).corner(0.15), 0x24584a, horizontal(0.0, -0.008, 0.0));
        (-5..=5).for_each(|step| put(sheet(0.012, 3.5), 0x3f7767, horizontal(step as f32 * 0.55, -0.004, 0.0)));
        (0..=7).for_each(|step| put(sheet(5.5, 0.016), 0x3f7767, horizontal(0.0, -0.004, step as f32 * 0.5 - 1.75)));

        bookshelf(&mut put);
        picture(&mut put);
        tools(&mut put);
    });
}

type Put<'a> = &'a mut dyn FnMut(Shape, theme::Rgb, Transform);

fn bookshelf(put: Put) {
    const BOOKS: [(theme::Rgb, f32); 6] =
        [(0x9c3a2e, 0.95), (0xc9b98f, 0.8), (0x33608f, 1.0), (0x3d7350, 0.86), (0xb8812b, 0.9), (0x5a4a70, 0.76)];
    put(Shape::block(2.6, 0.1, 0.7), 0x8a6240, at(-4.3, 1.9, WALL_Z));
    for (nth, (color, height)) in BOOKS.into_iter().enumerate() {
        let x = 0.25 * nth as f32 - 4.7;
        put(Shape::block(0.23, height, 0.55), color, at(x, 1.95 + height / 2.0, WALL_Z));
        put(Shape::block(0.15, 0.12, 0.001), theme::IVORY, at(x, 1.75 + height, WALL_Z + 0.555));
    }
}

/// Adds a framed picture of a chess board.
fn picture(put: Put) {
    const SQUARE: f32 = 0.2;
    put(Shape::block(1.85, 1.85, 0.06).hollow(0.125), 0x4a2f1c, at(4.3, 2.4, WALL_Z));
    for square in 0..64 {
        let (file, rank) = (square % 8, square / 8);
        let color = if (file + rank) % 2 == 0 { theme::DARK_WOOD } else { theme::LIGHT_WOOD };
        put(
            Shape::block(SQUARE, SQUARE, 0.001),
            color,
            at(4.3 + SQUARE * (file as f32 - 3.5), 2.4 + SQUARE * (rank as f32 - 3.5), WALL_Z + 0.02),
        );
    }
}

fn tools(put: Put) {
    let rod = |from: [f32; 3], to: [f32; 3], radius| Shape::rod(from.into(), to.into(), radius);
    // A mug.
    put(Shape::disc(0.3, 0.66).hollow(0.04), theme::IVORY, horizontal(3.7, 0.0, -1.6));
    put(Shape::disc(0.27, 0.001), 0x2b1a10, horizontal(3.7, 0.56, -1.6));
    put(Shape::disc(0.2, 0.07).hollow(0.06), theme::IVORY, at(4.05, 0.35, -1.6));
    // A screwdriver.
    put(rod([-3.75, 0.09, -0.3], [-3.45, 0.09, -0.85], 0.09), theme::RED, Transform::IDENTITY);
    put(rod([-3.45, 0.09, -0.85], [-3.1, 0.03, -1.5], 0.025), theme::STEEL, Transform::IDENTITY);
}
