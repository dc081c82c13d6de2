//! The one material that parts are drawn with.
//!
//! Bevy's standard material takes a second a frame on a software renderer. One lamp and one texture need very little
//! of it.

use bevy::{
    asset::embedded_asset,
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError},
    shader::ShaderRef,
};

use super::{components::linear, grain::Grain, shape::Shape};
use crate::module_api::face::Paint;

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "surface.wgsl");
    app.add_plugins(MaterialPlugin::<Surface>::default()).init_resource::<Shadows>().init_resource::<GrainTexture>();
    app.add_systems(PostUpdate, apply_shadow_setting.run_if(resource_changed::<Shadows>));
}

fn apply_shadow_setting(shadows: Res<Shadows>, mut surfaces: ResMut<Assets<Surface>>) {
    surfaces.iter_mut().for_each(|(_, surface)| surface.shadows = Shadows(shadows.0 && surface.takes_shadows));
}

/// Whether surfaces show shadows.
#[derive(Resource, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shadows(pub bool);

/// The texture of all solids. Its channels are mottling, brush marks, chips and scratches.
#[derive(Resource)]
pub struct GrainTexture(pub Handle<Image>);

impl FromWorld for GrainTexture {
    fn from_world(world: &mut World) -> Self {
        Self(world.add_asset(Grain::texture([
            Grain::noise(&[(3, 3, 0.5), (9, 9, 0.25), (200, 200, 0.35)]),
            Grain::noise(&[(1, 11, 0.3), (2, 70, 0.35), (5, 256, 0.5)]),
            Grain::noise(&[(5, 5, 0.45), (23, 23, 0.35), (70, 70, 0.26), (170, 170, 0.14)]),
            Grain::scratches(26),
        ])))
    }
}

/// How a paint takes the light. `surface.wgsl` has the same fields.
#[derive(ShaderType, Clone, Default)]
struct Finish {
    color: Vec3,
    opacity: f32,
    highlight: f32,
    sharpness: f32,
    metallic: f32,
    /// How far the surface shines by itself.
    emission: f32,
    mottling: f32,
    brush_marks: f32,
    /// How far bare metal shows at chips and scratches.
    wear: f32,
    /// The strength of the reflection that lies across glass.
    sheen: f32,
    /// Shifts the grain, so that parts of different colours do not have the same scratches.
    grain_offset: Vec2,
}

impl From<Paint> for Finish {
    fn from(paint: Paint) -> Self {
        let [red, green, blue] = paint.rgb().map(f32::from);
        let (color, grain_offset) = (linear(paint.color()), vec2(red + green, green + blue) * 0.137);
        let plain = Self { color, grain_offset, opacity: 1.0, sharpness: 1.0, ..default() };
        match paint {
            Paint::Matte(_) => Self { highlight: 0.008, sharpness: 6.0, mottling: 0.25, ..plain },
            Paint::Gloss(_) => Self { highlight: 0.3, sharpness: 200.0, mottling: 0.08, ..plain },
            Paint::Enamel(_) => Self { highlight: 0.07, sharpness: 50.0, mottling: 0.45, wear: 1.0, ..plain },
            Paint::Metal(_) => {
                Self { highlight: 1.3, sharpness: 26.0, metallic: 1.0, mottling: 0.3, brush_marks: 0.5, ..plain }
            }
            Paint::Wood(_) => Self { highlight: 0.05, sharpness: 70.0, mottling: 0.3, brush_marks: 1.1, ..plain },
            Paint::Glass(_) => Self { emission: 1.0, sheen: 0.022, ..plain },
            Paint::Clear(_) => Self { opacity: 0.025, highlight: 0.5, sharpness: 500.0, sheen: 0.05, ..plain },
            Paint::Lit(_) => Self { emission: 1.0, ..plain },
            Paint::Haze(_) => Self { opacity: 0.0, ..plain },
            Paint::Shade => Self { opacity: 0.66, ..plain },
        }
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Shadows)]
pub struct Surface {
    #[uniform(0)]
    finish: Finish,
    /// The grain of a solid, or the glyph atlas.
    #[texture(1)]
    #[sampler(2)]
    texture: Handle<Image>,
    alpha_mode: AlphaMode,
    takes_shadows: bool,
    shadows: Shadows,
}

/// What a part is, as far as its material is concerned.
#[derive(Clone, Copy, PartialEq)]
pub enum SurfaceKind {
    Lettering,
    /// A plate or another wide, low block. Only these show cast shadows, which cost the most on small triangles.
    Panel,
    Other,
}

impl SurfaceKind {
    pub fn of(shape: Option<&Shape>) -> Self {
        match shape {
            None => Self::Lettering,
            Some(Shape::Block { size, wall: None, .. }) if size.x.min(size.y) > 0.5 && size.z <= 0.05 => Self::Panel,
            Some(_) => Self::Other,
        }
    }
}

impl Surface {
    pub fn new(paint: Paint, kind: SurfaceKind, texture: Handle<Image>, Shadows(are_on): Shadows) -> Self {
        let is_translucent = paint.is_translucent() || kind == SurfaceKind::Lettering;
        let alpha_mode = if is_translucent { AlphaMode::Premultiplied } else { AlphaMode::Opaque };
        let finish = Finish::from(paint);
        let takes_shadows = kind == SurfaceKind::Panel && !is_translucent && finish.emission == 0.0;
        Self { finish, texture, alpha_mode, takes_shadows, shadows: Shadows(are_on && takes_shadows) }
    }
}

impl From<&Surface> for Shadows {
    fn from(surface: &Surface) -> Self {
        surface.shadows
    }
}

impl Material for Surface {
    fn fragment_shader() -> ShaderRef {
        "embedded://zeitnot/kit3d/surface.wgsl".into()
    }

    fn vertex_shader() -> ShaderRef {
        Self::fragment_shader()
    }

    fn alpha_mode(&self) -> AlphaMode {
        self.alpha_mode
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if let Some(fragment) = &mut descriptor.fragment
            && key.bind_group_data.0
        {
            fragment.shader_defs.push("SHADOWS".into());
            descriptor.vertex.shader_defs.push("SHADOWS".into());
        }
        Ok(())
    }
}
