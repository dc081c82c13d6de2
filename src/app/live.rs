//! The bomb on the table, and its link to the faces.

use bevy::prelude::*;

use crate::{
    bomb::{self, Bomb},
    kit3d::{self, BombSystems, ControlInput},
};

pub fn plugin(app: &mut App) {
    use BombSystems::*;
    app.configure_sets(Update, (Handle, Advance, Announce, Present).run_if(resource_exists::<LiveBomb>));
    app.add_message::<BombEvent>().add_systems(Update, announce.in_set(Announce));
    app.add_observer(|input: On<ControlInput>, mut bomb: If<ResMut<LiveBomb>>| bomb.act(input.slot, input.action));
}

#[derive(Resource, Deref, DerefMut)]
pub struct LiveBomb(pub Bomb);

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub struct BombEvent(pub bomb::Event);

fn announce(world: &mut World) {
    world.resource_scope(|world, mut bomb: Mut<LiveBomb>| {
        world.write_message_batch(bomb.take_events().into_iter().map(BombEvent));
        kit3d::update_faces(world, &bomb);
    });
}
