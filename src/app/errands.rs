//! Typed commands and shortcuts in the window. Each waits its turn, and is then played out in real time.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{Screen, controls::Shortcut};
use crate::{
    bomb::{Bomb, Slot, Words},
    commands::{StepRunner, parse},
    kit3d::{BombSystems, Sound},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Shortcut>().init_resource::<Errands>();
    app.add_systems(OnExit(Screen::Bomb), |mut errands: ResMut<Errands>| *errands = default());
    app.add_systems(Update, (queue_shortcuts, sound_work).in_set(BombSystems::Handle));
}

enum Wish {
    Command(String),
    Shortcut(char),
}

#[derive(Resource, Default)]
pub struct Errands {
    waiting: VecDeque<(Slot, Wish)>,
    /// With the strikes before it, if it is to be reported on.
    active: Option<(StepRunner, Option<usize>)>,
    has_begun_one: bool,
    /// What came of each command, until it is shown.
    pub replies: Vec<String>,
}

impl Errands {
    pub fn command(&mut self, slot: Slot, words: Words) {
        self.waiting.push_back((slot, Wish::Command(words.collect::<Vec<_>>().join(" "))));
    }

    /// Does what can be done now, and gives the bomb's time at which to go on.
    pub fn work(&mut self, bomb: &mut Bomb) -> Option<Duration> {
        while bomb.outcome().is_none() {
            if let Some(then) = self.active.as_mut().and_then(|(runner, _)| runner.work(bomb)) {
                return Some(then);
            }
            if let Some((runner, Some(strikes))) = self.active.take() {
                self.report(&runner, strikes, bomb);
            }
            let module = &bomb.module(self.waiting.front()?.0).module;
            if let Some(ready) = module.busy_until(&bomb.state()) {
                return Some(ready);
            }
            self.active = match self.waiting.pop_front()? {
                (slot, Wish::Shortcut(key)) => {
                    module.shortcut(key, &bomb.state()).map(|steps| (StepRunner::new(slot, steps), None))
                }
                (slot, Wish::Command(line)) => {
                    let runner = StepRunner::read(slot, Words::new(&line), bomb)
                        .map_err(|error| self.replies.push(format!("Not done: {error}")));
                    runner.ok().map(|runner| (runner, Some(bomb.strikes().len())))
                }
            };
            self.has_begun_one |= self.active.is_some();
        }
        None
    }

    fn report(&mut self, runner: &StepRunner, strikes_before: usize, bomb: &Bomb) {
        let (name, module) = (parse::name(runner.slot, bomb), &bomb.module(runner.slot).module);
        self.replies.push(if bomb.strikes()[strikes_before..].iter().any(|strike| strike.slot == runner.slot) {
            // What was typed ahead counted on this going well.
            self.waiting.retain(|(slot, _)| *slot != runner.slot);
            format!("Strike on {name}! {}", runner.blame(bomb).unwrap_or_default())
        } else if module.is_solved() {
            format!("{name} is solved.")
        } else {
            format!("{name}: {}", module.describe(&bomb.state()).lines().next().unwrap_or_default())
        });
    }
}

fn queue_shortcuts(mut shortcuts: MessageReader<Shortcut>, mut errands: ResMut<Errands>) {
    errands.waiting.extend(shortcuts.read().map(|&Shortcut(slot, key)| (slot, Wish::Shortcut(key))));
}

fn sound_work(mut errands: ResMut<Errands>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(std::mem::take(&mut errands.has_begun_one).then_some(Sound::Key));
}
