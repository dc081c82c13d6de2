//! Chooses the rendering quality, from the settings or from whether there is a graphics card.

use bevy::{
    light::{CascadeShadowConfig, CascadeShadowConfigBuilder, cluster::ClusterConfig},
    prelude::*,
    render::renderer::RenderAdapterInfo,
};
use wgpu::DeviceType;

use crate::{
    app::state::{Quality, Settings},
    kit3d::{BombSystems, Shadows},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, choose_quality.run_if(resource_changed::<Settings>).before(BombSystems::Dress));
}

pub fn is_full_quality(settings: &Settings, adapter: &RenderAdapterInfo) -> bool {
    match settings.quality {
        Quality::Auto => adapter.device_type != DeviceType::Cpu,
        chosen => chosen == Quality::Full,
    }
}

pub fn antialiasing(is_full_quality: bool) -> Msaa {
    if is_full_quality { Msaa::Sample4 } else { Msaa::Off }
}

/// One shadow map covers the bomb from every distance at which the camera stands.
pub fn shadow_cascades() -> CascadeShadowConfig {
    CascadeShadowConfigBuilder { num_cascades: 1, minimum_distance: 0.2, maximum_distance: 15.0, ..default() }.build()
}

fn choose_quality(
    (adapter, settings): (Res<RenderAdapterInfo>, Res<Settings>),
    camera: Single<Entity, With<Camera3d>>,
    mut lamp: Single<&mut DirectionalLight>,
    mut shadows: ResMut<Shadows>,
    mut commands: Commands,
) {
    let is_full_quality = is_full_quality(&settings, &adapter);
    lamp.shadow_maps_enabled = is_full_quality;
    shadows.set_if_neq(Shadows(is_full_quality));
    commands.entity(*camera).insert((antialiasing(is_full_quality), ClusterConfig::Single));
}
