//! Four coloured pads in a diamond.

use bevy::prelude::*;

use super::{Color, SimonSays};
use crate::{
    bomb::{BombState, Control},
    kit3d::{Face, Look, Paint, Panel, Pressable, Shape, Sound, Tag, Travel, add_panel, at, color_name, kit, palette},
    text::Named,
};

pub fn plugin(app: &mut App) {
    add_panel::<SimonSays>(app);
}

/// By colour: where the pad is, and its paint when dark and when lit.
const PADS: [(Vec2, u32, u32); 4] = [
    (Vec2::NEG_X, 0x7d1512, 0xff4a3d),
    (Vec2::Y, 0x14307d, 0x4f8dff),
    (Vec2::NEG_Y, 0x11601f, 0x55ff70),
    (Vec2::X, 0x8a7208, 0xfff04a),
];

impl Face for SimonSays {
    type View = Panel;

    fn view(&self, state: &BombState) -> Panel {
        let lit = self.lit(state.now).map(|color| color as usize);
        let paints = PADS
            .iter()
            .enumerate()
            .map(|(pad, &(_, dark, light))| if lit == Some(pad) { Paint::Lit(light) } else { Paint::Gloss(dark) });
        // It is silent until it is touched, or a bomb with several would be a din.
        let tone = lit.filter(|_| self.last_press.is_some()).map(|pad| Sound::Tone(pad as u8));
        Panel::default().with_each("pad", paints.map(Look::Paint)).with("pad", Look::Sound(tone))
    }

    fn build(&self, face: &mut ChildSpawnerCommands) {
        const CENTRE: Vec2 = vec2(-0.02, -0.02);
        let turned =
            |place: Vec2| at(place.x, place.y, 0.0).with_rotation(Quat::from_rotation_z(std::f32::consts::FRAC_PI_4));
        kit::grey_plate(face);
        face.spawn((Shape::block(0.66, 0.66, 0.012).corner(0.06), palette::RUBBER, turned(CENTRE)));
        for (pad, (direction, dark, _)) in PADS.into_iter().enumerate() {
            let shape = (
                Shape::block(0.285, 0.285, 0.07).corner(0.04).bevel(0.02),
                Paint::Gloss(dark),
                turned(CENTRE + 0.218 * direction),
            );
            face.spawn(color_name(Color::ALL[pad], (CENTRE + 0.218 * direction).extend(0.075), 0.24));
            face.spawn((
                Name::new(Color::ALL[pad].name()),
                Tag("pad", pad),
                shape,
                Pressable(Control(pad as u8)),
                Travel::of(0.035),
            ));
        }
    }
}
