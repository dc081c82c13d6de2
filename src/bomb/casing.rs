//! Where the timer, the modules and the widgets sit on the case.

use super::{Bomb, Role};
use crate::random::SeededRng;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Front,
    Back,
}

/// A square opening for a module, whose column and row count from the top left of its side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bay {
    pub side: Side,
    pub column: usize,
    pub row: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WidgetPlace {
    pub edge: Edge,
    /// The index of the pair of places along that edge.
    pub along: usize,
    /// The side of the case that the widget's row is nearer to.
    pub near: Side,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Casing {
    pub columns: usize,
    pub rows: usize,
    /// The bay of the timer, if the case has one.
    pub timer: Option<Bay>,
    /// The bay of a dummy module, which is there to be seen and cannot be played.
    pub dummy: Option<Bay>,
    /// The bay of each module, indexed by slot.
    pub modules: Vec<Bay>,
    pub blanks: Vec<Bay>,
    /// The place of each widget, in the order of [`Edgework::widgets`](super::Edgework::widgets).
    pub widgets: Vec<WidgetPlace>,
}

impl Casing {
    /// How many pairs of widget places the top and bottom edges have, on a case of any size.
    pub const WIDGETS_ACROSS: usize = 3;
    pub const WIDGETS_UP: usize = 2;

    /// Returns the smallest case that holds the bomb: 3 by 2 bays a side for 11 modules, 4 by 3 for 23, 6 by 4 for 47.
    ///
    /// Bosses, which must be read before anything is solved, get the front first, and then modules that need the
    /// timer. A bomb that fits on the front has nothing on the back.
    pub fn arrange(bomb: &Bomb, front_only: bool, rng: &mut SeededRng) -> Self {
        let (bays_needed, sides) = (bomb.modules().len() + 1, if front_only { 1 } else { 2 });
        let mut sizes = (2..).map(|rows| (rows * 3 / 2, rows));
        let (columns, rows) =
            sizes.find(|(columns, rows)| sides * columns * rows >= bays_needed).expect("the sizes never end");
        let bays = |side| (0..columns * rows).map(move |n| Bay { side, column: n % columns, row: n / columns });
        let mut free: Vec<Bay> =
            [Side::Front, Side::Back].into_iter().flat_map(|side| rng.shuffled(bays(side))).collect();
        let timer = free.remove(0);

        let mut by_priority = rng.shuffled(bomb.modules());
        by_priority.sort_by_key(|(_, instance)| (instance.info.role != Role::Boss, !instance.info.needs_timer));
        let mut modules = vec![timer; by_priority.len()];
        for (slot, instance) in by_priority {
            let in_front =
                bays_needed <= columns * rows || instance.info.needs_timer || instance.info.role == Role::Boss;
            modules[slot.0] = free.remove(if in_front { 0 } else { rng.below(free.len()) });
        }

        let mut widgets = rng.shuffled(Self::widget_places());
        widgets.truncate(bomb.edgework().widgets().count());
        Self { columns, rows, timer: Some(timer), dummy: None, modules, blanks: free, widgets }
    }

    /// Returns a small case with no timer and no widgets, for one module and an optional dummy.
    pub fn for_one_module(with_dummy: bool) -> Self {
        let bay = |side, column| Bay { side, column, row: 0 };
        let columns = 1 + usize::from(with_dummy);
        Self {
            columns,
            rows: 1,
            timer: None,
            dummy: with_dummy.then_some(bay(Side::Front, 1)),
            modules: vec![bay(Side::Front, 0)],
            blanks: (0..columns).map(|column| bay(Side::Back, column)).collect(),
            widgets: Vec::new(),
        }
    }

    pub fn widget_places() -> impl Iterator<Item = WidgetPlace> {
        [
            (Edge::Top, Self::WIDGETS_ACROSS),
            (Edge::Bottom, Self::WIDGETS_ACROSS),
            (Edge::Left, Self::WIDGETS_UP),
            (Edge::Right, Self::WIDGETS_UP),
        ]
        .into_iter()
        .flat_map(|(edge, length)| (0..length).map(move |along| (edge, along)))
        .flat_map(|(edge, along)| [Side::Front, Side::Back].map(|near| WidgetPlace { edge, along, near }))
    }
}
