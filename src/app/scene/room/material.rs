//! The room's material. It works out the lamp's pool of light, the bomb's soft shadow and the alarm's beams for each
//! pixel, which looks the same at every quality and needs no shadow map.

use bevy::{
    asset::embedded_asset,
    prelude::*,
    render::render_resource::{AsBindGroup, ShaderType},
    shader::ShaderRef,
};

use crate::kit3d::Grain;

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "room.wgsl");
    app.add_plugins(MaterialPlugin::<Room>::default()).init_resource::<RoomMaterial>();
}

#[derive(Resource)]
pub struct RoomMaterial(pub Handle<Room>);

impl FromWorld for RoomMaterial {
    fn from_world(world: &mut World) -> Self {
        // Returns the distance from the middle of the nearest of `count` cells, as a fraction of a cell.
        let off_centre = |place: f32, count: f32| ((place * count).fract() - 0.5).abs();
        let hole = |x, y| (0.5 * 12.0 * (off_centre(x, 10.0).hypot(off_centre(y, 10.0)) - 0.05)).clamp(0.05, 0.5);
        let line = |x, y| if off_centre(x, 8.0) < 0.02 || off_centre(y, 8.0) < 0.04 { 1.0 } else { 0.5 };
        let grain = world.add_asset(Grain::texture([
            Grain::noise(&[(2, 14, 0.4), (4, 55, 0.35), (12, 170, 0.3)]),
            Grain::noise(&[(3, 3, 0.5), (11, 11, 0.3), (60, 60, 0.2)]),
            Grain::from_fn(hole),
            Grain::from_fn(line),
        ]));
        Self(world.add_asset(Room { light: RoomLight::default(), grain }))
    }
}

/// Everything about the room that changes. `room.wgsl` has the same fields.
#[derive(ShaderType, Clone, Default, PartialEq)]
pub struct RoomLight {
    pub case_from_world: Mat4,
    pub case_half_size: Vec3,
    pub lamp_position: Vec3,
    pub lamp_direction: Vec3,
    pub lamp_color: Vec3,
    /// The light that reaches every surface alike.
    pub ambient: Vec3,
    pub alarm_position: Vec3,
    /// The level direction of the alarm's two beams. Its length is their strength.
    pub alarm_beam: Vec2,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct Room {
    #[uniform(0)]
    pub light: RoomLight,
    /// The channels are wood, plaster, the holes of a pegboard, and a grid.
    #[texture(1)]
    #[sampler(2)]
    grain: Handle<Image>,
}

impl Material for Room {
    fn fragment_shader() -> ShaderRef {
        "embedded://zeitnot/app/scene/room/room.wgsl".into()
    }

    fn vertex_shader() -> ShaderRef {
        Self::fragment_shader()
    }

    /// Nothing is masked. Bevy draws masked meshes after opaque ones, so the pixels that the bomb hides are skipped.
    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Mask(0.0)
    }
}
