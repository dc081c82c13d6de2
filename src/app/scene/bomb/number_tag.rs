//! The tag on each module that shows the number by which typed commands and the bots call it.

use bevy::{light::NotShadowCaster, prelude::*};

use crate::{
    bomb::Slot,
    document::theme,
    kit3d::{BombSystems, Detail, Label, Paint, Shape, at, palette},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, enlarge_distant_tags.in_set(BombSystems::Present));
}

#[derive(Component)]
#[require(Visibility, Detail)]
struct NumberTag;

/// Returns a tag on the top left of the bay's frame. It hangs from its own top left corner, so that it can grow.
pub fn number_tag(slot: Slot) -> impl Bundle {
    const HEIGHT: f32 = 0.088;
    // The sign keeps it from being taken for a number that the module itself shows.
    let number = format!("#{slot}");
    let width = 0.035 + 0.052 * number.len() as f32;
    let middle = |z| at(width / 2.0, -HEIGHT / 2.0, z);
    let tape = (Shape::block(width, HEIGHT, 0.003).corner(0.012), Paint::Matte(theme::PAPER), NotShadowCaster);
    let pieces = children![(tape, middle(0.0)), (Label::new(number, 0.062), palette::INK, middle(0.005))];
    // It is higher than the frame of the keyboard's cursor, which would hide it.
    (NumberTag, at(-0.49, 0.566, 0.053), pieces)
}

type ChangedTag = (With<NumberTag>, Changed<Detail>);

/// A module at coarse detail is far away and out of reach, so its tag may cover a corner of it.
fn enlarge_distant_tags(mut tags: Query<(&Detail, &mut Transform), ChangedTag>) {
    for (&detail, mut transform) in &mut tags {
        transform.scale = Vec3::splat(if detail == Detail::Coarse { 1.9 } else { 1.0 });
    }
}
