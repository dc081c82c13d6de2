//! With `ZEITNOT_METER` set, prints a line for each frame, for the benchmark. It may change at any time.

use std::collections::HashSet;

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};
use serde_json::json;

use crate::{
    app::{
        platform,
        round::LiveBomb,
        scene::camera::CameraRig,
        state::{Phase, Screen},
    },
    kit3d::Paint,
};

pub fn plugin(app: &mut App) {
    if platform::dev_option("meter").is_some() {
        app.add_systems(Last, report);
    }
}

fn report(
    (time, screen): (Res<Time<Real>>, Res<State<Screen>>),
    phase: Option<Res<State<Phase>>>,
    (bomb, rig, adapter): (LiveBomb, Single<&CameraRig>, Res<RenderAdapterInfo>),
    (entities, meshes): (Query<()>, Res<Assets<Mesh>>),
    parts: Query<(&Mesh3d, Option<&Paint>, &ViewVisibility)>,
    keys: Res<ButtonInput<KeyCode>>,
) {
    let mut line = json!({
        "seconds": time.delta_secs_f64(),
        "screen": format!("{:?}", screen.get()),
        "phase": phase.map(|phase| format!("{:?}", phase.get())),
        "still": rig.is_still(),
        "played": bomb.now().as_secs_f64(),
    });
    // Counting takes time, so it is done only when asked for.
    if keys.just_pressed(KeyCode::F12) {
        let shown = || parts.iter().filter(|(.., visible)| visible.get());
        // Parts with the same mesh and paint are drawn in one call, unless they are translucent.
        let draws: HashSet<_> = shown().map(|(mesh, paint, _)| (mesh.id(), format!("{paint:?}"))).collect();
        let triangles: usize = shown().filter_map(|(mesh, ..)| Some(meshes.get(mesh)?.indices()?.len() / 3)).sum();
        line["counts"] = json!({
            "entities": entities.count(), "draws": draws.len(), "triangles": triangles, "adapter": adapter.name,
        });
    }
    platform::print_line(&line.to_string());
}
