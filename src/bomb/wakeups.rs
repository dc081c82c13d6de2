//! The times at which modules act by themselves, in order, so that passing time need not ask every module.

use std::{collections::BTreeSet, time::Duration};

pub(super) struct Wakeups {
    /// Each time comes with the index of its module. Of two that are equal, the lower index is first.
    in_order: BTreeSet<(Duration, usize)>,
    by_index: Vec<Option<Duration>>,
}

impl Wakeups {
    pub fn new(times: impl Iterator<Item = Option<Duration>>) -> Self {
        let by_index: Vec<_> = times.collect();
        let in_order = by_index.iter().enumerate().filter_map(|(index, &time)| Some((time?, index))).collect();
        Self { in_order, by_index }
    }

    pub fn set(&mut self, index: usize, time: Option<Duration>) {
        let old = std::mem::replace(&mut self.by_index[index], time);
        if old != time {
            old.into_iter().for_each(|old| _ = self.in_order.remove(&(old, index)));
            self.in_order.extend(time.map(|time| (time, index)));
        }
    }

    pub fn first(&self) -> Option<(Duration, usize)> {
        self.in_order.first().copied()
    }
}
