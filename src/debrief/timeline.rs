//! When each solve and strike came, and where the time went.

use std::time::Duration;

use crate::{
    bomb::{Bomb, Event, Role, Slot},
    commands::module_label,
    document::{Block, Table},
};

/// Writes a time as in `3:07`.
pub fn minutes(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// Returns the time spent on each slot. The time up to each press counts for the module that was pressed, as that is
/// the one that was talked about. A needy module only interrupts, and gets none.
pub(super) fn time_spent(bomb: &Bomb) -> Vec<Duration> {
    let (mut spent, mut since) = (vec![Duration::ZERO; bomb.modules().len()], Duration::ZERO);
    for done in bomb.log().iter().filter(|done| bomb.module(done.slot).info.role != Role::Needy) {
        spent[done.slot.0] += done.at - std::mem::replace(&mut since, done.at);
    }
    spent
}

pub fn blocks(bomb: &Bomb) -> Vec<Block> {
    let label = |slot| module_label(slot, bomb).replacen('!', "", 1);
    let events = bomb.timed_events().iter().map(|timed| {
        let what = match timed.event {
            Event::Solved(slot) => format!("{} solved", label(slot)),
            Event::Struck(slot) => format!("Strike on {}", label(slot)),
            Event::Ended(outcome) => outcome.to_string(),
        };
        [minutes(timed.at), timed.timer.to_string(), what]
    });
    let mut spent: Vec<_> = time_spent(bomb).into_iter().enumerate().map(|(slot, time)| (Slot(slot), time)).collect();
    spent.retain(|&(slot, _)| bomb.module(slot).info.role != Role::Needy);
    spent.sort_by_key(|&(_, time)| std::cmp::Reverse(time));
    let modules = spent.into_iter().map(|(slot, time)| {
        let strikes = bomb.strikes().iter().filter(|strike| strike.slot == slot).count();
        let state = if bomb.module(slot).module.is_solved() { "solved" } else { "unsolved" };
        [label(slot), minutes(time), strikes.to_string(), state.to_owned()]
    });
    let tables = [
        ("Timeline", Table::new(["After", "Clock", "Event"], events)),
        ("Time per module", Table::new(["Module", "Time", "Strikes", "State"], modules)),
    ];
    let filled = tables.into_iter().filter(|(_, table)| !table.rows.is_empty());
    filled.flat_map(|(title, table)| [Block::heading(title), Block::Table(table)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{cut_right_wire, plan};

    #[test]
    fn the_time_before_a_press_goes_to_the_module_that_was_pressed() {
        let plan = plan("wires*3", 1);
        let mut bomb = plan.build();
        for (second, slot) in [(7, 1), (30, 0)] {
            bomb.advance_to(Duration::from_secs(second));
            cut_right_wire(&plan, &mut bomb, slot);
        }
        assert_eq!(time_spent(&bomb), [23, 7, 0].map(Duration::from_secs));
    }
}
