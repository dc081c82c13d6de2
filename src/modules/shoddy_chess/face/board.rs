//! The second panel: the selector, and the board with its tokens.

use bevy::{light::NotShadowCaster, prelude::*};

use super::{Key, STRIP_HEIGHT, STRIP_Y, ShoddyChess, View, strip_key};
use crate::{
    chess::{self, BitBoard, File, Rank, Square},
    kit3d::{GLASS, Label, Paint, Pressable, Shape, Views, at, palette, screen},
    modules::shoddy_chess::pieces::PieceId,
};

const SQUARE: f32 = 0.096;
const CENTRE: Vec2 = vec2(0.02, -0.052);
const TILE_DEPTH: f32 = 0.012;

/// Each remembers what it shows, so that only a change rebuilds its children.
#[derive(Component)]
pub struct Tile {
    square: Square,
    piece: Option<PieceId>,
}

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Selector(Option<PieceId>);

pub fn build(panel: &mut ChildSpawnerCommands) {
    const SELECTOR_X: f32 = -0.075;
    let arrow = |sign| (Label::sign(sign, 0.055), palette::INK);
    panel.spawn(strip_key("previous", Key::Previous, SELECTOR_X - 0.31, 0.15, palette::IVORY, arrow('◀')));
    panel.spawn(strip_key("next", Key::Next, SELECTOR_X + 0.31, 0.15, palette::IVORY, arrow('▶')));
    let glass = (screen(0.43, STRIP_HEIGHT), at(SELECTOR_X, STRIP_Y, 0.0));
    panel.spawn((Name::new("selector key"), glass, Pressable(Key::Display.control())));
    panel.spawn((Name::new("selector"), Selector(None), at(SELECTOR_X, STRIP_Y, GLASS)));

    let rim = 8.0 * SQUARE + 0.016;
    panel.spawn((Shape::block(rim, rim, 0.016).hollow(0.008), palette::GUNMETAL, at(CENTRE.x, CENTRE.y, 0.0)));
    let place = |file: f32, rank: f32, z: f32| {
        Transform::from_translation((CENTRE + SQUARE * (vec2(file, rank) - 3.5)).extend(z))
    };
    for square in Square::ALL {
        panel.spawn((
            Name::new(square.to_string()),
            Tile { square, piece: None },
            Shape::block(SQUARE, SQUARE, TILE_DEPTH),
            if BitBoard::DARK_SQUARES.has(square) { palette::DARK_SQUARE } else { palette::LIGHT_SQUARE },
            place(square.file() as u8 as f32, square.rank() as u8 as f32, 0.0),
            Pressable(Key::Square(square).control()),
            NotShadowCaster,
        ));
    }
    for (index, (file, rank)) in File::ALL.into_iter().zip(Rank::ALL).enumerate() {
        panel.spawn((Label::new(file, 0.03), palette::CHALK, place(index as f32, -0.85, 0.002)));
        panel.spawn((Label::new(rank, 0.03), palette::CHALK, place(-0.92, index as f32, 0.002)));
    }
}

/// The defuser's own pieces have an amber ring, which tells them from the fixed ones.
fn spawn_token(parent: &mut ChildSpawnerCommands, piece: PieceId, place: Transform, movable: bool) {
    const TOP: f32 = 0.0125;
    let token = piece.token();
    let (body, ink, ring) = match piece.color {
        chess::Color::White => (Paint::Matte(0xfffaf0), palette::INK, palette::INK),
        chess::Color::Black => (palette::INK, palette::CHALK, palette::PLATE),
    };
    parent.spawn((Shape::disc(0.0455, 0.008), if movable { palette::LAMP_AMBER } else { ring }, place)).with_children(
        |disc| {
            disc.spawn((Shape::disc(if movable { 0.0395 } else { 0.0425 }, 0.012), body, NotShadowCaster));
            let figure = |size| Label::sign(chess::figure(token.piece), size);
            match token.number {
                Some(number) => {
                    disc.spawn((figure(0.046), ink, at(-0.0135, 0.0, TOP)));
                    disc.spawn((Label::new(number, 0.029), ink, at(0.0205, 0.0, TOP)));
                }
                None => _ = disc.spawn((figure(0.054), ink, at(0.0, 0.002, TOP))),
            }
        },
    );
}

pub fn show_pieces(views: Views<ShoddyChess>, mut tiles: Query<(Entity, &mut Tile)>, mut commands: Commands) {
    for (part, mut tile) in &mut tiles {
        if let Some(View::Board { pieces, fixed, .. }) = views.of(part).map(|front| &front.view)
            && tile.piece != pieces[tile.square]
        {
            tile.piece = pieces[tile.square];
            commands.entity(part).despawn_children().with_children(|parent| {
                if let Some(piece) = tile.piece {
                    spawn_token(parent, piece, at(0.0, 0.0, TILE_DEPTH), !fixed.has(tile.square));
                }
            });
        }
    }
}

pub fn show_selector(views: Views<ShoddyChess>, mut selectors: Query<(Entity, &mut Selector)>, mut commands: Commands) {
    for (part, mut shown) in &mut selectors {
        if let Some(&View::Board { selector, .. }) = views.of(part).map(|front| &front.view)
            && shown.0 != selector
        {
            shown.0 = selector;
            commands.entity(part).despawn_children().with_children(|parent| match selector {
                Some(piece) => {
                    spawn_token(parent, piece, at(-0.125, 0.0, 0.0), false);
                    parent.spawn((Label::new(piece, 0.058), palette::CHALK, at(0.06, 0.0, 0.0)));
                }
                None => {
                    parent.spawn((Shape::block(0.408, STRIP_HEIGHT - 0.022, 0.001), Paint::Lit(0xc4231a)));
                    parent.spawn((Label::new("CLEAR", 0.055), palette::CHALK, at(0.0, 0.0, 0.002)));
                }
            });
        }
    }
}
