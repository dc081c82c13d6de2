//! Where the timer, the modules and the widgets sit on the standard case.

use super::{Bomb, Role};
use crate::dice::Dice;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Front,
    Back,
}

/// A square opening, counted from the top left of its side.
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
    /// The column or row that it is level with.
    pub along: usize,
    /// In the row nearer to this side.
    pub near: Side,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Casing {
    pub columns: usize,
    pub rows: usize,
    /// A drill has none.
    pub timer: Option<Bay>,
    /// A solved chess module, which in a drill shows that the digits are swapped.
    pub chess: Option<Bay>,
    /// By slot.
    pub modules: Vec<Bay>,
    pub blanks: Vec<Bay>,
    /// In the order of the edgework's widgets.
    pub widgets: Vec<WidgetPlace>,
}

impl Casing {
    const COLUMNS: usize = 3;
    const ROWS: usize = 2;
    pub const CAPACITY: usize = 2 * Self::COLUMNS * Self::ROWS - 1;

    /// `None` if the bomb has more than [`Self::CAPACITY`] modules.
    ///
    /// Modules that need the timer get its side first, then bosses, which must be read before
    /// anything is solved. A bomb that fits on the front has nothing on the back.
    pub fn arrange(bomb: &Bomb, dice: &mut Dice) -> Option<Self> {
        let bays = |side| {
            (0..Self::COLUMNS * Self::ROWS).map(move |n| Bay {
                side,
                column: n % Self::COLUMNS,
                row: n / Self::COLUMNS,
            })
        };
        let mut front = dice.shuffled(bays(Side::Front));
        let timer = front.remove(0);
        let fits_in_front = bomb.modules().len() <= front.len();
        let mut free: Vec<Bay> = front.into_iter().chain(dice.shuffled(bays(Side::Back))).collect();

        let mut queue = dice.shuffled(bomb.modules());
        queue.sort_by_key(|(_, mounted)| (!mounted.info.needs_timer, mounted.info.role != Role::Boss));
        let mut modules = vec![timer; queue.len()];
        for (slot, mounted) in queue {
            if free.is_empty() {
                return None;
            }
            let in_front = fits_in_front || mounted.info.needs_timer || mounted.info.role == Role::Boss;
            modules[slot.0] = free.remove(if in_front { 0 } else { dice.below(free.len()) });
        }

        let mut widgets = dice.shuffled(Self::widget_places());
        widgets.truncate(bomb.edgework().widgets().count());
        Some(Self {
            columns: Self::COLUMNS,
            rows: Self::ROWS,
            timer: Some(timer),
            chess: None,
            modules,
            blanks: free,
            widgets,
        })
    }

    /// A small case for one module.
    pub fn for_drill(with_chess: bool) -> Self {
        let bay = |side, column| Bay { side, column, row: 0 };
        let columns = 1 + usize::from(with_chess);
        Self {
            columns,
            rows: 1,
            timer: None,
            chess: with_chess.then_some(bay(Side::Front, 1)),
            modules: vec![bay(Side::Front, 0)],
            blanks: (0..columns).map(|column| bay(Side::Back, column)).collect(),
            widgets: Vec::new(),
        }
    }

    fn widget_places() -> impl Iterator<Item = WidgetPlace> {
        [(Edge::Top, Self::COLUMNS), (Edge::Bottom, Self::COLUMNS), (Edge::Left, Self::ROWS), (Edge::Right, Self::ROWS)]
            .into_iter()
            .flat_map(|(edge, length)| (0..length).map(move |along| (edge, along)))
            .flat_map(|(edge, along)| [Side::Front, Side::Back].map(|near| WidgetPlace { edge, along, near }))
    }
}
