//! The one material that parts are drawn with.
//!
//! Bevy's standard material takes a second a frame on a software renderer. One lamp and flat colours need
//! very little of it.

use bevy::{
    asset::embedded_asset,
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError},
    shader::ShaderRef,
};

use crate::module_api::face::Paint;

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "surface.wgsl");
    app.add_plugins(MaterialPlugin::<Surface>::default()).init_resource::<Shadows>();
    app.add_systems(PostUpdate, apply_shadow_setting.run_if(resource_changed::<Shadows>));
}

fn apply_shadow_setting(shadows: Res<Shadows>, mut surfaces: ResMut<Assets<Surface>>) {
    surfaces.iter_mut().for_each(|(_, surface)| surface.shadows = *shadows);
}

/// Whether surfaces show shadows.
#[derive(Resource, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shadows(pub bool);

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Shadows)]
pub struct Surface {
    #[uniform(0)]
    color: LinearRgba,
    #[uniform(0)]
    glow: LinearRgba,
    #[uniform(0)]
    finish: Vec4,
    alpha_mode: AlphaMode,
    shadows: Shadows,
}

impl Surface {
    pub fn new(paint: Paint, highlighted: bool, shadows: Shadows) -> Self {
        let [red, green, blue] = paint.rgb();
        // A highlight keeps the hue, which may be part of the puzzle.
        let (gain, glow) = if highlighted { (1.55, 0.03) } else { (1.0, 0.0) };
        Self {
            color: LinearRgba::from_vec3(Color::srgb_u8(red, green, blue).to_linear().to_vec3() * gain),
            glow: LinearRgba::rgb(glow, glow, glow),
            finish: match paint {
                Paint::Matte(_) => vec4(0.006, 6.0, 0.0, 0.0),
                Paint::Gloss(_) => vec4(0.22, 260.0, 0.0, 0.0),
                Paint::Metal(_) => vec4(1.0, 28.0, 1.0, 0.0),
                Paint::Lit(_) | Paint::Haze(_) => vec4(0.0, 1.0, 0.0, 1.0),
                Paint::Shade => vec4(1.3, 1.0, 0.0, 1.0),
                Paint::Room(_) => vec4(0.0, 1.0, 0.0, -1.0),
            },
            alpha_mode: if matches!(paint, Paint::Haze(_) | Paint::Shade) {
                AlphaMode::Premultiplied
            } else {
                AlphaMode::Opaque
            },
            shadows,
        }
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
        }
        Ok(())
    }
}
