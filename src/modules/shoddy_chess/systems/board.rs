//! Shows the pieces on the board that the defuser rebuilds, and the piece in the selector.

use bevy::{light::NotShadowCaster, prelude::*};

use crate::{
    chess::Square,
    kit3d::{ChessPiece, Label, Paint, Shape, Views, at, palette},
    module_api::face::TILE_HEIGHT,
    modules::shoddy_chess::{layout::STRIP_HEIGHT, pieces::PieceId, state::ShoddyChess, view::View},
};

/// A square of the board. It remembers its piece, so that only a change respawns its children.
#[derive(Component)]
pub struct Tile {
    pub square: Square,
    pub piece: Option<PieceId>,
}

/// The piece that the selector shows, or `None` in clear mode.
#[derive(Component)]
pub struct Selector(pub Option<PieceId>);

/// The defuser's own pieces stand on amber, which tells them from the fixed ones.
fn spawn_token(parent: &mut ChildSpawnerCommands, piece: PieceId, place: Transform, is_movable: bool) {
    const SIZE: f32 = 0.096;
    if is_movable {
        let mat = Shape::block(SIZE - 0.006, SIZE - 0.006, 0.0005).corner(0.012);
        parent.spawn((mat, Paint::Matte(0xe9b44c), place, NotShadowCaster));
    }
    let place = place * at(0.0, 0.0, 0.0015).with_scale(vec3(SIZE, SIZE, 1.0));
    parent.spawn((ChessPiece(Some(piece.token())), palette::PIECE, place));
}

pub fn show_pieces(views: Views<ShoddyChess>, mut tiles: Query<(Entity, &mut Tile)>, mut commands: Commands) {
    for (part, mut tile) in &mut tiles {
        if let Some(View::Board { pieces, fixed, .. }) = views.of(part).map(|snapshot| &snapshot.view)
            && tile.piece != pieces[tile.square]
        {
            tile.piece = pieces[tile.square];
            commands.entity(part).despawn_children().with_children(|parent| {
                if let Some(piece) = tile.piece {
                    spawn_token(parent, piece, at(0.0, 0.0, TILE_HEIGHT), !fixed.has(tile.square));
                }
            });
        }
    }
}

pub fn show_selector(views: Views<ShoddyChess>, mut selectors: Query<(Entity, &mut Selector)>, mut commands: Commands) {
    for (part, mut shown) in &mut selectors {
        if let Some(&View::Board { selector, .. }) = views.of(part).map(|snapshot| &snapshot.view)
            && shown.0 != selector
        {
            shown.0 = selector;
            commands.entity(part).despawn_children().with_children(|parent| match selector {
                Some(piece) => {
                    let square = Shape::block(0.098, 0.094, 0.001).corner(0.008);
                    parent.spawn((square, palette::LIGHT_SQUARE, at(-0.125, 0.0, -0.001)));
                    spawn_token(parent, piece, at(-0.125, 0.0, 0.0), false);
                    parent.spawn((Label::new(piece, 0.064), palette::CHALK, at(0.06, 0.0, 0.0)));
                }
                None => {
                    parent.spawn((Shape::block(0.408, STRIP_HEIGHT - 0.022, 0.001), Paint::Lit(0xc4231a)));
                    parent.spawn((Label::new("CLEAR", 0.055), palette::CHALK, at(0.0, 0.0, 0.002)));
                }
            });
        }
    }
}
