//! Tags that name a part's colour, for players who cannot tell it by eye. A setting shows them.

use bevy::prelude::*;

use super::{BombSystems, Label, Paint, Shape, Tag, at, palette, shown_if};
use crate::document::theme;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShowsColorNames>().add_systems(Update, show_names.in_set(BombSystems::Present));
}

#[derive(Resource, Default, PartialEq)]
pub struct ShowsColorNames(pub bool);

#[derive(Component)]
struct ColorName;

pub fn color_name(name: impl ToString, place: Vec3, width: f32) -> impl Bundle {
    name_plate(name.to_string().to_uppercase(), (), place, width)
}

/// It shows the text of `tag`.
pub fn changing_color_name(tag: Tag, place: Vec3, width: f32) -> impl Bundle {
    name_plate(String::new(), tag, place, width)
}

fn name_plate(name: String, tag: impl Bundle, place: Vec3, width: f32) -> impl Bundle {
    let text = (tag, Label::new(name, 0.04).no_wider_than(width - 0.015), palette::CHALK, at(0.0, 0.0, 0.004));
    let plate = Shape::block(width, 0.065, 0.002).corner(0.015);
    (
        ColorName,
        plate,
        Paint::Lit(theme::NIGHT),
        Transform::from_translation(place),
        Visibility::Hidden,
        children![text],
    )
}

fn show_names(shows: Res<ShowsColorNames>, mut names: Query<(Ref<ColorName>, &mut Visibility)>) {
    for (_, mut visibility) in names.iter_mut().filter(|(name, _)| name.is_added() || shows.is_changed()) {
        visibility.set_if_neq(shown_if(shows.0));
    }
}
