//! The tree of parts on a face, and the bindings that tie it to a module's state.

use std::{any::Any, marker::PhantomData};

use super::{
    paint::{Paint, palette},
    part::{Part, Place},
};
use crate::{
    bomb::{BombState, Control, Module},
    document::Token,
};

/// The value of something about a part that can change in play.
#[derive(Debug, Clone, PartialEq)]
pub enum Property {
    /// The text of a key, a display, a colour name or a text part.
    Text(String),
    Paint(Paint),
    Piece(Option<Token>),
    Visible(bool),
    /// The part glides to a new place.
    Place(Place),
    /// Whether the part's control can be pressed.
    Enabled(bool),
    /// Whether a key stays down by itself.
    Latched(bool),
    /// Whether a wire is cut.
    Cut(bool),
    /// One of four notes, which plays whenever the value changes to it.
    Tone(Option<u8>),
}

type Getter = dyn Fn(&dyn Any, &BombState) -> Option<Property> + Send + Sync;

/// Computes one property of one part from the module's state.
pub struct Binding(Box<Getter>);

impl Binding {
    /// Returns `None` if `module` is not the kind of module that made the binding.
    pub fn evaluate(&self, module: &dyn Module, state: &BombState) -> Option<Property> {
        self.0(module, state)
    }
}

/// A part, with its bindings and the parts that sit on it.
pub struct Node {
    pub part: Part,
    pub bindings: Vec<Binding>,
    /// The value that was given to [`Layout::mark`].
    pub marker: Option<Box<dyn Any + Send + Sync>>,
    pub children: Vec<Node>,
}

impl Node {
    fn new(part: Part) -> Self {
        Self { part, bindings: Vec::new(), marker: None, children: Vec::new() }
    }

    /// Returns a group of the parts that `lay_out` adds.
    pub fn build<M>(lay_out: impl FnOnce(&mut Layout<M>)) -> Self {
        let mut root = Self::new(Part::group([0.0; 2]));
        lay_out(&mut Layout { node: &mut root, module: PhantomData });
        root
    }

    /// Returns every control in the tree that text commands have a word for, with that word.
    pub fn control_names(&self) -> Vec<(Control, String)> {
        let own = self.part.control.zip(self.part.control_name.clone());
        own.into_iter().chain(self.children.iter().flat_map(Self::control_names)).collect()
    }
}

/// Builds one node of the face of the module `M`.
///
/// Each `bind_` method takes a function that is called in every frame, so it should do little work.
pub struct Layout<'a, M> {
    node: &'a mut Node,
    module: PhantomData<fn(&M)>,
}

impl<M: Any> Layout<'_, M> {
    /// Adds `part` on top of the earlier ones, and returns it, to be bound or to be given parts of its own.
    pub fn add(&mut self, part: Part) -> Layout<'_, M> {
        Layout { node: self.node.children.push_mut(Node::new(part)), module: PhantomData }
    }

    /// Adds the standard plate of brushed steel, with its screws.
    pub fn add_plate(&mut self) {
        self.add_painted_plate(palette::PLATE);
    }

    /// Adds a plate with its screws. A paint of its own lets players tell the module from across the room.
    pub fn add_painted_plate(&mut self, paint: Paint) {
        self.add(Part::plate().paint(paint));
        for at in [[-0.455, 0.435], [-0.455, -0.455], [0.455, -0.455]] {
            self.add(Part::screw(at));
        }
    }

    /// Adds a column of lamps down the right side, of which the lowest `passed` are lit.
    pub fn add_stage_lamps(&mut self, total: usize, passed: fn(&M) -> usize) {
        const X: f32 = 0.405;
        self.add(Part::recess([X, -0.06], [0.12, 0.68]));
        let pitch = 0.64 / total as f32;
        for stage in 0..total {
            self.add(Part::bar_lamp([X, -0.38 + pitch * (stage as f32 + 0.5)], [0.075, pitch - 0.04]))
                .bind_lit(palette::LAMP_GREEN, move |module, _| stage < passed(module));
        }
    }

    /// Attaches a value by which a module's own ECS systems recognise the part.
    pub fn mark(self, marker: impl Any + Send + Sync) -> Self {
        self.node.marker = Some(Box::new(marker));
        self
    }

    fn bind(self, get: impl Fn(&M, &BombState) -> Property + Send + Sync + 'static) -> Self {
        self.node.bindings.push(Binding(Box::new(move |module, state| Some(get(module.downcast_ref()?, state)))));
        self
    }

    pub fn bind_text(self, text: impl Fn(&M, &BombState) -> String + Send + Sync + 'static) -> Self {
        self.bind(move |module, state| Property::Text(text(module, state)))
    }

    pub fn bind_paint(self, paint: impl Fn(&M, &BombState) -> Paint + Send + Sync + 'static) -> Self {
        self.bind(move |module, state| Property::Paint(paint(module, state)))
    }

    pub fn bind_piece(self, piece: impl Fn(&M, &BombState) -> Option<Token> + Send + Sync + 'static) -> Self {
        self.bind(move |module, state| Property::Piece(piece(module, state)))
    }

    /// Paints a lamp with `light` while `is_lit` holds, and dark otherwise.
    pub fn bind_lit(self, light: Paint, is_lit: impl Fn(&M, &BombState) -> bool + Send + Sync + 'static) -> Self {
        self.bind_paint(move |module, state| if is_lit(module, state) { light } else { palette::LAMP_OFF })
    }

    pub fn bind_visible(self, is_visible: impl Fn(&M, &BombState) -> bool + Send + Sync + 'static) -> Self {
        self.bind(move |module, state| Property::Visible(is_visible(module, state)))
    }

    pub fn bind_place(self, place: impl Fn(&M, &BombState) -> Place + Send + Sync + 'static) -> Self {
        self.bind(move |module, state| Property::Place(place(module, state)))
    }

    pub fn bind_enabled(self, is_enabled: impl Fn(&M, &BombState) -> bool + Send + Sync + 'static) -> Self {
        self.bind(move |module, state| Property::Enabled(is_enabled(module, state)))
    }

    pub fn bind_latched(self, is_down: impl Fn(&M, &BombState) -> bool + Send + Sync + 'static) -> Self {
        self.bind(move |module, state| Property::Latched(is_down(module, state)))
    }

    pub fn bind_cut(self, is_cut: impl Fn(&M, &BombState) -> bool + Send + Sync + 'static) -> Self {
        self.bind(move |module, state| Property::Cut(is_cut(module, state)))
    }

    pub fn bind_tone(self, note: impl Fn(&M, &BombState) -> Option<u8> + Send + Sync + 'static) -> Self {
        self.bind(move |module, state| Property::Tone(note(module, state)))
    }
}
