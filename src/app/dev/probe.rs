//! With `ZEITNOT_PROBE` set, prints what is on the screen and where, so that a test can play with a real pointer.
//!
//! A line of JSON goes out whenever the picture changes. It is for our own tests and may change at any time.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, EguiOutput, PrimaryEguiContext};
use serde_json::{Value, json};

use crate::{
    app::{
        input::WaitingInput,
        platform,
        round::LiveBomb,
        scene::{Cursor, camera::CameraRig},
        state::{Phase, Screen},
    },
    kit3d::{InReach, ModuleFace, Pressable, UnderPointer},
};

pub fn plugin(app: &mut App) {
    if platform::dev_option("probe").is_some() {
        app.add_systems(Last, report);
    }
}

#[derive(SystemParam)]
struct SceneProbe<'w, 's> {
    bomb: LiveBomb<'w>,
    cursor: Res<'w, Cursor>,
    under_pointer: Res<'w, UnderPointer>,
    camera: Single<'w, 's, (&'static Camera, &'static GlobalTransform, &'static CameraRig)>,
    reached: Query<'w, 's, Entity, With<InReach>>,
    faces: Query<'w, 's, (Entity, &'static GlobalTransform), With<ModuleFace>>,
    parts: Query<'w, 's, &'static InheritedVisibility, With<Pressable>>,
    children: Query<'w, 's, &'static Children>,
    named: Query<'w, 's, (&'static Name, &'static GlobalTransform)>,
}

impl SceneProbe<'_, '_> {
    fn name(&self, entity: Entity) -> Option<&str> {
        self.named.get(entity).ok().map(|(name, _)| name.as_str())
    }

    /// Returns the pixel positions of the modules that face the player, and of the parts that can be pressed.
    fn screen_positions(&self) -> BTreeMap<&str, [i32; 2]> {
        let (camera, camera_transform, _) = *self.camera;
        let parts = self.reached.iter().flat_map(|face| self.children.iter_descendants(face));
        let parts = parts.filter(|&part| self.parts.get(part).is_ok_and(|visible| visible.get()));
        let screen_position = |(name, transform): (_, &GlobalTransform)| {
            let pixel = camera.world_to_viewport(camera_transform, transform.translation()).ok()?
                * camera.target_scaling_factor()?;
            Some((Name::as_str(name), pixel.round().as_ivec2().to_array()))
        };
        let faces = self.faces.iter().filter(|(_, transform)| transform.back().z > 0.999).map(|(face, _)| face);
        self.named.iter_many(faces.chain(parts)).filter_map(screen_position).collect()
    }

    fn describe(&self) -> Value {
        let state = self.bomb.state();
        let modules = self.bomb.modules().map(|(_, instance)| {
            let module = &instance.module;
 json!({"solved": module.is_solved(), "busy": module.busy_until(&state).is_some(), "look": module.describe(&state)})
        });
        json!({
            "timer": state.timer.to_string(),
            "strikes": self.bomb.strikes().len(),
            "modules": modules.collect::<Vec<_>>(),
            "still": self.camera.2.is_still(),
            "reach": self.reached.iter().next().and_then(|face| self.name(face)),
            "under_pointer": self.under_pointer.part.or(self.under_pointer.face).and_then(|entity| self.name(entity)),
            "cursor": self.cursor.0.and_then(|entity| self.name(entity)),
            "spots": self.screen_positions(),
        })
    }
}

/// Returns the centre of each enabled widget, keyed by the label that a screen reader would get.
fn widgets(output: &EguiOutput) -> BTreeMap<&str, [i32; 2]> {
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let pixel = |low: f64, high: f64| (low.midpoint(high) * f64::from(output.pixels_per_point)) as i32;
    nodes
        .filter(|(_, node)| !node.is_disabled())
        .filter_map(|(_, node)| Some((node.label().or(node.value())?, node.bounds()?)))
        .map(|(label, bounds)| (label, [pixel(bounds.x0, bounds.x1), pixel(bounds.y0, bounds.y1)]))
        .collect()
}

/// Returns the label of the widget that has the keyboard focus.
fn focus(output: &EguiOutput) -> Option<&str> {
    let update = output.platform_output.accesskit_update.as_ref()?;
    update.nodes.iter().find(|(id, _)| *id == update.focus)?.1.label()
}

fn report(
    (screen, phase): (Res<State<Screen>>, Option<Res<State<Phase>>>),
    scene: SceneProbe,
    mut egui: Single<(&mut EguiContext, &EguiOutput), With<PrimaryEguiContext>>,
    (mouse, waiting): (Res<ButtonInput<MouseButton>>, Res<WaitingInput>),
    (mut previous, mut releases): (Local<Value>, Local<u64>),
) {
    egui.0.get_mut().enable_accesskit();
    *releases += u64::from(mouse.just_released(MouseButton::Left));
    let widgets = json!(widgets(egui.1));
    let state = json!({
        "releases": *releases,
        "screen": format!("{:?}", screen.get()),
        "phase": phase.map(|phase| format!("{:?}", phase.get())),
        "bomb": scene.describe(),
        "focus": focus(egui.1),
        "text_field": egui.1.platform_output.ime.as_ref().map(|ime| <[f32; 2]>::from(ime.rect.center() * egui.1.pixels_per_point)),
        "widgets_still": widgets == previous["widgets"] && waiting.is_empty(),
        "widgets": widgets,
    });
    if state != *previous {
        platform::print_line(&state.to_string());
        *previous = state;
    }
}
