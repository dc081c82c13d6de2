//! The baseline of the benchmark: plain Bevy with one lit box as large as the bomb. It is part of the game's binary, so
//! that both are built with the same features and options. At full quality it has the game's shadows and
//! anti-aliasing.

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};

use crate::app::{
    platform,
    scene::{camera::FIELD_OF_VIEW, quality},
    state::Settings,
};

pub fn is_enabled() -> bool {
    platform::dev_option("meter").is_some_and(|value| value == "baseline")
}

pub fn build(settings: Settings) -> App {
    let window = Window { title: "Zeitnot baseline".to_owned(), ..platform::main_window() };
    // The game does the same. Without it, frames would be counted before they show the box.
    let render = bevy::render::RenderPlugin { synchronous_pipeline_compilation: true, ..default() };
    let plugins = DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }).set(render);
    let mut app = App::new();
    app.add_plugins(plugins).insert_resource(settings).add_systems(Startup, set_up).add_systems(Last, report);
    app
}

fn set_up(
    (settings, adapter): (Res<Settings>, Res<RenderAdapterInfo>),
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<StandardMaterial>>),
    mut commands: Commands,
) {
    let is_full_quality = quality::is_full_quality(&settings, &adapter);
    commands.spawn((Mesh3d(meshes.add(Cuboid::new(3.8, 2.7, 1.5))), MeshMaterial3d(materials.add(Color::WHITE))));
    commands.spawn((
        DirectionalLight { shadow_maps_enabled: is_full_quality, ..default() },
        quality::shadow_cascades(),
        Transform::from_xyz(-3.0, 5.0, 8.0).looking_at(Vec3::ZERO, Vec3::Y),
    ));
    commands.spawn((
        Camera3d::default(),
        Projection::Perspective(PerspectiveProjection { fov: FIELD_OF_VIEW, ..default() }),
        // The default needs tables that this build leaves out.
        bevy::core_pipeline::tonemapping::Tonemapping::None,
        quality::antialiasing(is_full_quality),
        // The game's camera stands here when the manual is open.
        Transform::from_xyz(0.0, 1.35, 8.45).looking_at(Vec3::ZERO, Vec3::Y),
    ));
}

fn report(time: Res<Time<Real>>) {
    platform::print_line(&format!("{{\"seconds\":{}}}", time.delta_secs_f64()));
}
