//! A big round button, and the strip beside it that lights during a hold.

use bevy::prelude::*;

use super::{BUTTON, Button, Color};
use crate::{
    bomb::BombState,
    kit3d::{
        Face, GLASS, Label, Look, Paint, Panel, Pressable, Shape, Tag, Travel, add_panel, at, changing_color_name,
        color_name, palette, plate, screen, screw,
    },
    text::Named,
};

pub fn plugin(app: &mut App) {
    add_panel::<Button>(app);
}

impl Face for Button {
    type View = Panel;

    fn view(&self, state: &BombState) -> Panel {
        let lit = self.lit_strip(state.now);
        let light = match lit {
            Some(Color::Blue) => Paint::Lit(0x2f6bff),
            Some(Color::Red) => palette::LAMP_RED,
            Some(Color::White) => Paint::Lit(0xffffff),
            Some(Color::Yellow) => Paint::Lit(0xffe01f),
            None => palette::LAMP_OFF,
        };
        let name = Look::Text(lit.map_or("off", Color::name).to_uppercase());
        Panel::default().with("strip", Look::Paint(light)).with("strip's colour", name)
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
        face.spawn(color_name(self.cap.color, (CENTRE - 0.15 * Vec2::Y).extend(0.135), 0.24));
        face.spawn(changing_color_name(Tag("strip's colour", 0), vec3(0.36, 0.28, 0.01), 0.22));
        face.spawn((screen(0.14, 0.62), at(0.36, -0.08, 0.0)));
        face.spawn((
            Name::new("strip"),
            Tag("strip", 0),
            Shape::block(0.09, 0.57, 0.004),
            palette::LAMP_OFF,
            at(0.36, -0.08, GLASS),
        ));
        for corner in [at(-0.44, 0.44, 0.0), at(-0.44, -0.44, 0.0), at(0.44, -0.44, 0.0)] {
            face.spawn(screw(corner));
        }
    }
}
