//! Chooses how much the renderer is asked for. `ZEITNOT_QUALITY=low` or `full` overrides the choice.

use bevy::{light::cluster::ClusterConfig, prelude::*, render::renderer::RenderAdapterInfo};
use wgpu::DeviceType;

use crate::parts::Shadows;

pub fn plugin(app: &mut App) {
    app.add_systems(PostStartup, choose_quality);
}

fn choose_quality(
    adapter: Res<RenderAdapterInfo>,
    camera: Single<Entity, With<Camera3d>>,
    mut lamp: Single<&mut DirectionalLight>,
    mut commands: Commands,
) {
    let full = match std::env::var("ZEITNOT_QUALITY").as_deref() {
        Ok("full") => true,
        Ok("low") => false,
        _ => adapter.device_type != DeviceType::Cpu,
    };
    lamp.shadow_maps_enabled = full;
    commands.insert_resource(Shadows(full));
    commands.entity(*camera).insert((if full { Msaa::Sample4 } else { Msaa::Off }, ClusterConfig::Single));
}
