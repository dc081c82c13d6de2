//! Shows the tags that name colours, for players who cannot tell the colours by eye.

use bevy::prelude::*;

use super::{components::shown_if, schedule::BombSystems};

pub fn plugin(app: &mut App) {
    app.init_resource::<ShowsColorNames>().add_systems(Update, show_names.in_set(BombSystems::Present));
}

#[derive(Resource, Default, PartialEq)]
pub struct ShowsColorNames(pub bool);

#[derive(Component)]
pub struct ColorName;

fn show_names(setting: Res<ShowsColorNames>, mut names: Query<(Ref<ColorName>, &mut Visibility)>) {
    for (_, mut visibility) in names.iter_mut().filter(|(name, _)| name.is_added() || setting.is_changed()) {
        visibility.set_if_neq(shown_if(setting.0));
    }
}
