//! Frames the whole bomb, or the module in focus, in the part of the window that the screens leave free.

use bevy::{
    camera::SubCameraView, core_pipeline::tonemapping::Tonemapping, prelude::*, render::view::NoIndirectDrawing,
};

use super::bomb::{BombPose, Case, ModuleBay};
use crate::{
    app::state::Settings,
    kit3d::{BombSystems, ease},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(FreeArea(Rect::new(0.0, 0.0, 1.0, 1.0)));
    app.add_systems(Startup, spawn_camera);
    app.add_systems(Update, frame_subject.in_set(BombSystems::Present));
}

/// A narrow field of view keeps the chess board square, and stops its keys from hiding each other.
pub const FIELD_OF_VIEW: f32 = 0.5;

/// The part of the window that no panel covers, in fractions of the window from its top left.
#[derive(Resource, PartialEq)]
pub struct FreeArea(pub Rect);

#[derive(Component)]
pub struct CameraRig {
    subject: Vec3,
    offset_from_subject: Vec3,
    /// The subject's position in the window, in fractions of its size.
    centre: Vec2,
    /// How far the camera still has to move, as a fraction of its distance from the subject.
    pub remaining_distance: f32,
}

impl CameraRig {
    pub fn is_still(&self) -> bool {
        self.remaining_distance < 0.002
    }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((
        Name::new("camera"),
        Camera3d::default(),
        Projection::Perspective(PerspectiveProjection { fov: FIELD_OF_VIEW, near: 0.1, far: 80.0, ..default() }),
        // The colours of wires and lamps are part of the puzzle, so they are not graded.
        Tonemapping::None,
        MeshPickingCamera,
        // Culling on the graphics card costs more than it saves in so small a scene.
        NoIndirectDrawing,
        CameraRig {
            subject: vec3(0.0, 1.3, 0.0),
            offset_from_subject: vec3(0.0, 2.5, 12.0),
            centre: Vec2::splat(0.5),
            remaining_distance: 1.0,
        },
    ));
}

fn frame_subject(
    time: Res<Time<Real>>,
    (free, settings): (Res<FreeArea>, Res<Settings>),
    window: Single<&Window>,
    case: Single<(&Case, &BombPose)>,
    bays: Query<&ModuleBay>,
    camera: Single<(&mut CameraRig, &mut Transform, &mut Camera)>,
) {
    let ((case, pose), (mut rig, mut transform, mut camera)) = (*case, camera.into_inner());
    let pixels = window.physical_size().max(UVec2::ONE);
    let distance_to_fit = |size: Vec2| {
        let free_size = free.0.size().max(Vec2::splat(0.1)) * pixels.as_vec2() / pixels.y as f32;
        (size / free_size).max_element() / (2.0 * (FIELD_OF_VIEW / 2.0).tan())
    };
    let centre = Vec3::Y * case.resting_height(pose.rotation());
    let (subject, offset_from_subject) = match pose.focus.and_then(|face| bays.get(face).ok()) {
        Some(bay) => {
            // The tag with the module's number stands above its top edge.
            let middle = centre + pose.rotation() * bay.place + Vec3::Y * 0.035 * case.scale;
            (middle, Vec3::Z * distance_to_fit(vec2(1.06, 1.13) * case.scale))
        }
        None => {
            let extent = case.extent(pose.rotation());
            let distance = distance_to_fit(extent.max(case.size).truncate() + 0.5) + extent.z / 2.0;
            (centre, vec3(0.0, 0.16, 1.0).normalize() * distance)
        }
    };

    let rate = settings.easing_rate(11.0);
    ease(&mut rig.subject, &subject, rate, &time);
    ease(&mut rig.offset_from_subject, &offset_from_subject, rate, &time);
    ease(&mut rig.centre, &free.0.center(), rate, &time);
    rig.remaining_distance = (rig.subject.distance(subject) + rig.offset_from_subject.distance(offset_from_subject))
        / offset_from_subject.length()
        + rig.centre.distance(free.0.center());

    *transform = Transform::from_translation(rig.subject + rig.offset_from_subject).looking_at(rig.subject, Vec3::Y);
    // Shifting the lens, and not the camera, keeps the view square on.
    let offset = (0.5 - rig.centre) * pixels.as_vec2();
    camera.sub_camera_view = Some(SubCameraView { full_size: pixels, offset, size: pixels });
}
