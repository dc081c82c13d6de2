//! Builds the face that a user has laid out.

use bevy::prelude::*;

use super::{
    Custom,
    layout::{Color, PartKind},
};
use crate::{
    bomb::BombState,
    kit3d::{Face, Label, Look, Paint, Panel, Shape, Tag, add_panel, at, color_name, kit, palette},
};

pub fn plugin(app: &mut App) {
    add_panel::<Custom>(app);
}

/// Its shade, and the ink that shows on it.
fn shade(color: Color) -> (u32, Paint) {
    (color.rgb(), if color.is_light() { palette::INK } else { palette::CHALK })
}

impl Face for Custom {
    type View = Panel;

    fn view(&self, _: &BombState) -> Panel {
        let shown =
            |kind| self.rules.face.iter().filter(move |part| part.part == kind).map(|part| &self.values[&part.name]);
        let light =
            |value: &String| Look::Paint(value.parse().map_or(palette::LAMP_OFF, |color| Paint::Lit(shade(color).0)));
        Panel::default()
            .with_each("display", shown(PartKind::Display).map(Look::text))
            .with_each("lamp", shown(PartKind::Lamp).map(light))
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        kit::grey_plate(face);
        for (index, part) in self.rules.face.iter().enumerate() {
            let number = self.rules.face[..index].iter().filter(|other| other.part == part.part).count();
            let (size @ [width, height], [x, y]) = (part.size(), part.at);
            let value = self.values.get(&part.name).filter(|_| matches!(part.part, PartKind::Lamp | PartKind::Wire));
            if let Some(name) = value.cloned().or(part.color.map(|color| color.to_string())) {
                face.spawn(color_name(name, vec3(x, y - height / 2.0, 0.15), 0.2));
            }
            match part.part {
                PartKind::Key => {
                    let (paint, ink) = part
                        .color
                        .map(shade)
                        .map_or((palette::IVORY, palette::INK), |(rgb, ink)| (Paint::Gloss(rgb), ink));
                    let legend = Label::new(&part.name, 0.4 * height).no_wider_than(0.85 * width);
                    face.spawn(kit::painted_key(part.name.clone(), number, part.at, size, paint, (legend, ink)))
                }
                PartKind::Display => face.spawn(kit::readout(
                    Tag("display", number),
                    part.at,
                    size,
                    Label::new("", 0.5 * height),
                    palette::LAMP_AMBER,
                )),
                PartKind::Lamp => face.spawn(kit::lamp(Tag("lamp", number), part.at, width.min(height) / 2.6)),
                PartKind::Label => {
                    face.spawn((Label::new(&part.name, height).no_wider_than(width), palette::INK, at(x, y, 0.002)))
                }
                PartKind::Wire => {
                    let [left, right] = [x - width / 2.0, x + width / 2.0];
                    let points = [
                        vec3(left, y, 0.04),
                        vec3(left, y + height, 0.14),
                        vec3(right, y - height, 0.14),
                        vec3(right, y, 0.04),
                    ];
                    let paint =
                        self.values[&part.name].parse().map_or(palette::BLACK, |color| Paint::Gloss(shade(color).0));
                    face.spawn((
                        Shape::Cord { points, radius: 0.02 },
                        paint,
                        children![kit::terminal([left, y]), kit::terminal([right, y])],
                    ))
                }
            };
        }
    }
}
