//! The components that every part of the kit shares.

use bevy::{
    ecs::component::{ComponentId, Mutable, RequiredComponentsRegistrator, StorageType},
    light::NotShadowCaster,
    prelude::*,
};

use crate::{
    bomb::Slot,
    document::{Token, theme::Rgb},
    module_api::face::{Label, Paint, Place},
};

/// The root of a module's parts. The face of the module in this slot is spawned under it.
#[derive(Component, Debug, Clone, Copy)]
#[require(Transform, Visibility, Detail)]
pub struct ModuleFace(pub Slot);

/// How finely a part is meshed. A value on a face applies to all its parts.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Detail {
    #[default]
    Fine,
    /// This is enough for a module that is a hundred pixels wide.
    Coarse,
}

/// The flat picture of a chess piece, one unit wide, or of none.
#[derive(Component, Debug, Clone, Copy, PartialEq)]
#[require(Transform, Visibility, NotShadowCaster, Detail)]
pub struct ChessPiece(pub Option<Token>);

/// Does the work of `#[derive(Component)]` and `#[require]` for a type that is declared without Bevy.
macro_rules! impl_component {
    ($type:ty, requires $($required:ty),+) => {
        impl Component for $type {
            const STORAGE_TYPE: StorageType = StorageType::Table;
            type Mutability = Mutable;

            fn register_required_components(_: ComponentId, components: &mut RequiredComponentsRegistrator) {
                $(components.register_required(<$required>::default);)+
            }
        }
    };
}

impl_component!(Paint, requires Visibility);
impl_component!(Label, requires Transform, Visibility, NotShadowCaster, Detail);

impl Label {
    /// Sets the text, and triggers change detection only if it differs.
    pub fn write(label: Mut<Self>, text: impl ToString) {
        label.map_unchanged(|label| &mut label.text).set_if_neq(text.to_string());
    }
}

impl From<Place> for Transform {
    fn from(Place { at: [x, y], z, angle, z_scale }: Place) -> Self {
        at(x, y, z).with_rotation(Quat::from_rotation_z(angle)).with_scale(vec3(1.0, 1.0, z_scale))
    }
}

/// Returns a position on the parent. A face is one unit square around its origin, and `z` points at the player.
pub fn at(x: f32, y: f32, z: f32) -> Transform {
    Transform::from_xyz(x, y, z)
}

pub fn shown_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}

/// Converts a colour to the linear red, green and blue that shaders work in.
pub fn linear(color: Rgb) -> Vec3 {
    let [_, red, green, blue] = color.to_be_bytes();
    Color::srgb_u8(red, green, blue).to_linear().to_vec3()
}
