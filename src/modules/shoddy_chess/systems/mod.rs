//! The ECS systems that run on top of the layout: what `!!!` sets in motion, and the board that the defuser rebuilds.

mod board;
mod doors;
mod panels;
mod snapshot;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use super::{layout::Marker, state::ShoddyChess};
use crate::kit3d::{PartMarker, add_face_systems};

pub fn plugin(app: &mut App) {
    app.add_observer(add_components);
    add_face_systems::<ShoddyChess, _>(
        app,
        (panels::show_panel, panels::chirp_on_new_stage, doors::slide_doors, board::show_selector, board::show_pieces),
    );
}

/// Gives each marked part of the layout the component that its system looks for.
fn add_components(added: On<Add, PartMarker>, markers: Query<&PartMarker>, mut commands: Commands) {
    let Some(&marker) = markers.get(added.entity).ok().and_then(|marker| marker.0.downcast_ref()) else { return };
    let mut part = commands.entity(added.entity);
    match marker {
        Marker::StagePanel => part.insert(panels::Panel::Stages),
        Marker::BoardPanel => part.insert(panels::Panel::Board),
        Marker::Counter => part.insert(panels::Counter),
        Marker::Selector => part.insert(board::Selector(None)),
        Marker::Tile(square) => part.insert(board::Tile { square, piece: None }),
        Marker::Doors => part.with_children(doors::spawn),
    };
}
