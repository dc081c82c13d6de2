//! The short way to a face: tag its parts, and list what each of them shows.

use bevy::prelude::*;

use super::{
    AddFace, Face, Glide, Label, Paint, Pressable, Sound, Travel, face::Shown, kit::WireHalf, palette, shown_if,
};
use crate::bomb::Control;

/// A name, and a number among the parts of that name.
#[derive(Component, Debug, Clone, Copy, PartialEq)]
pub struct Tag(pub &'static str, pub usize);

#[derive(Debug, Clone, PartialEq)]
pub enum Look {
    Text(String),
    Paint(Paint),
    Shown(bool),
    /// A key that stays down.
    Latched(bool),
    Place(Transform),
    /// Which control the part is, if it can be pressed at all.
    Control(Option<Control>),
    Cut(bool),
    /// Plays when it changes to a sound.
    Sound(Option<Sound>),
}

impl Look {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn lamp(is_lit: bool, light: Paint) -> Self {
        Self::Paint(if is_lit { light } else { palette::LAMP_OFF })
    }
}

/// The view of a face that is added with [`add_panel`].
#[derive(Default, Clone, PartialEq)]
pub struct Panel(Vec<(Tag, Look)>);

impl Panel {
    pub fn with(self, name: &'static str, look: Look) -> Self {
        self.with_each(name, [look])
    }

    pub fn with_each(mut self, name: &'static str, looks: impl IntoIterator<Item = Look>) -> Self {
        self.0.extend(looks.into_iter().enumerate().map(|(number, look)| (Tag(name, number), look)));
        self
    }

    /// For [`stage_lamps`](super::kit::stage_lamps).
    pub fn with_stages(self, passed: usize, stages: usize) -> Self {
        self.with_each("stage", (0..stages).map(|stage| Look::lamp(stage < passed, palette::LAMP_GREEN)))
    }
}

/// What the parts were last brought in line with.
#[derive(Component)]
struct Applied(Panel);

pub fn add_panel<F: Face<View = Panel>>(app: &mut App) {
    app.add_face::<F, _>(show_changes::<F>);
}

type Changes<'a, F> = (Entity, &'a Shown<F>, Option<&'a Applied>);

fn show_changes<F: Face<View = Panel>>(
    faces: Query<Changes<F>, Changed<Shown<F>>>,
    children: Query<&Children>,
    tags: Query<&Tag>,
    mut commands: Commands,
) {
    for (face, Shown(panel), applied) in &faces {
        let news: Vec<_> =
            panel.0.iter().filter(|entry| applied.is_none_or(|Applied(old)| !old.0.contains(entry))).collect();
        for (part, tag) in children.iter_descendants(face).filter_map(|part| Some((part, tags.get(part).ok()?))) {
            for (_, look) in news.iter().filter(|(known, _)| known == tag) {
                let look = look.clone();
                commands.entity(part).queue(move |part: EntityWorldMut| apply(look, part));
            }
        }
        commands.entity(face).insert(Applied(panel.clone()));
    }
}

fn apply(look: Look, mut part: EntityWorldMut) {
    match look {
        Look::Text(text) => {
            if let Some(label) = part.get_mut() {
                Label::write(label, &text);
            }
        }
        Look::Paint(paint) => _ = part.insert(paint),
        Look::Shown(is_shown) => _ = part.insert(shown_if(is_shown)),
        Look::Latched(is_down) => {
            if let Some(mut travel) = part.get_mut::<Travel>() {
                travel.latched = is_down;
            }
        }
        Look::Place(place) => _ = part.insert(Glide(place)),
        Look::Control(Some(control)) => _ = part.insert(Pressable(control)),
        Look::Control(None) => _ = part.remove::<Pressable>(),
        Look::Cut(true) => match part.get::<WireHalf>().map(|half| half.parted) {
            Some(parted) => _ = part.insert(Glide(parted)),
            None => _ = part.remove::<Pressable>().insert(Pickable::IGNORE),
        },
        Look::Sound(Some(sound)) => _ = part.world_scope(|world| world.write_message(sound)),
        Look::Cut(false) | Look::Sound(None) => {}
    }
}
