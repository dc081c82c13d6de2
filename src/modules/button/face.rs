//! A big round button, and the strip beside it that lights during a hold.

use bevy::prelude::*;

use super::{BUTTON, Button, Color};
use crate::{
    bomb::Facts,
    parts::{AddFace, Face, GLASS, Label, Paint, Pressable, Shape, Travel, Views, at, palette, plate, screen, screw},
    text::Named,
};

pub fn plugin(app: &mut App) {
    app.add_face::<Button, _>(light_strip);
}

#[derive(Component)]
struct Strip;

impl Face for Button {
    type View = Option<Color>;

    fn view(&self, facts: &Facts) -> Option<Color> {
        self.lit_strip(facts.now)
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        const CENTRE: Vec2 = vec2(-0.1, -0.06);
        let (paint, lettering) = match self.cap.color {
            Color::Blue => (palette::BLUE, palette::CHALK),
            Color::Red => (palette::RED, palette::CHALK),
            Color::White => (palette::WHITE, palette::INK),
            Color::Yellow => (palette::YELLOW, palette::INK),
        };
        let word = Label::new(self.cap.label.name().to_uppercase(), 0.075).no_wider_than(0.45);

        face.spawn(plate(palette::PLATE));
        face.spawn((Shape::disc(0.34, 0.02), palette::RECESS, at(CENTRE.x, CENTRE.y, 0.0)));
        face.spawn((Shape::disc(0.325, 0.06).hollow(0.035), palette::STEEL, at(CENTRE.x, CENTRE.y, 0.0)));
        face.spawn((
            Name::new("button"),
            Shape::disc(0.28, 0.13).bevel(0.04),
            paint,
            at(CENTRE.x, CENTRE.y, 0.0),
            Pressable(BUTTON),
            Travel::of(0.06),
            children![(word, lettering, at(0.0, 0.0, 0.132))],
        ));
        face.spawn((screen(0.14, 0.62), at(0.36, -0.08, 0.0)));
        face.spawn((
            Name::new("strip"),
            Strip,
            Shape::block(0.09, 0.57, 0.004),
            palette::LAMP_OFF,
            at(0.36, -0.08, GLASS),
        ));
        for corner in [at(-0.44, 0.44, 0.0), at(-0.44, -0.44, 0.0), at(0.44, -0.44, 0.0)] {
            face.spawn(screw(corner));
        }
    }
}

fn light_strip(views: Views<Button>, mut strips: Query<(Entity, &mut Paint), With<Strip>>) {
    for (strip, mut paint) in &mut strips {
        paint.set_if_neq(match views.of(strip).copied().flatten() {
            Some(Color::Blue) => Paint::Lit(0x2f6bff),
            Some(Color::Red) => palette::LAMP_RED,
            Some(Color::White) => Paint::Lit(0xffffff),
            Some(Color::Yellow) => Paint::Lit(0xffe01f),
            None => palette::LAMP_OFF,
        });
    }
}
