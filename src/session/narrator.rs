//! Puts a session's events into words, for the terminal and for the bot defuser's side of a chat.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Event, Partner, Reply, Session};
use crate::{
    bomb::{self, Role, Slot},
    commands::{CommandReport, module_label, status},
};

pub struct Narrator {
    /// How each boss was last described, so that it is described again only when it has changed.
    bosses: HashMap<Slot, String>,
}

impl Narrator {
    pub fn new(session: &Session) -> Self {
        let bosses = session.bomb().modules().filter(|(_, instance)| instance.info.role == Role::Boss);
        Self { bosses: bosses.map(|(slot, _)| (slot, describe_module(slot, session))).collect() }
    }

    /// Returns the lines that tell of `event`. The manual, the help and the trainer are left to the front end.
    pub fn narrate(&mut self, event: &Event, session: &Session) -> Vec<String> {
        let (bomb, is_drill) = (session.bomb(), session.game().is_drill());
        let line = match *event {
            Event::Reply(Ok(Reply::Module(ref report))) => return self.narrate_command(report, session),
            Event::Bomb(bomb::Event::Struck(_)) if is_drill => {
                format!("Strike {} of {}!", bomb.strikes().len(), bomb.limits().strikes)
            }
            Event::Bomb(bomb::Event::Struck(slot)) => {
                format!("Strike on {}! {}", module_label(slot, bomb), status(bomb))
            }
            Event::Bomb(bomb::Event::Solved(slot)) if !is_drill => format!("{} is solved.", module_label(slot, bomb)),
            Event::NeedyWoke(slot) => format!("Awake: {}", describe_module(slot, session)),
            Event::Reply(Err(ref error)) => format!("Not done: {error}"),
            Event::Reply(Ok(Reply::Answer(ref answer))) => answer.clone(),
            Event::Reply(Ok(Reply::Look(Some(slot)) | Reply::Tilt { slot: Some(slot), .. })) => {
                describe_module(slot, session)
            }
            Event::Reply(Ok(Reply::Look(None) | Reply::Tilt { slot: None, .. })) => Self::describe_bomb(session),
            Event::Reply(Ok(Reply::Flip)) => "Turned round. In text mode you can reach both sides anyway.".to_owned(),
            Event::Reply(Ok(Reply::Paused(true))) => "Paused. Type resume to go on.".to_owned(),
            Event::Reply(Ok(Reply::Paused(false))) => "The clock is running.".to_owned(),
            Event::Reply(Ok(Reply::GaveUp)) => "Giving up.".to_owned(),
            _ => return Vec::new(),
        };
        vec![line]
    }

    /// Tells how the module stands after a command, and how every boss stands that has changed.
    fn narrate_command(&mut self, report: &CommandReport, session: &Session) -> Vec<String> {
        let bomb = session.bomb();
        let mut lines = report.remarks();
        if !session.game().is_drill() && !bomb.module(report.slot).module.is_solved() && bomb.outcome().is_none() {
            lines.push(describe_module(report.slot, session));
        }
        for (&slot, told) in self.bosses.iter_mut().sorted_by_key(|(slot, _)| slot.0) {
            let description = describe_module(slot, session);
            if std::mem::replace(told, description.clone()) != description && slot != report.slot {
                lines.push(description);
            }
        }
        lines
    }

    /// Gives the status and every module. The bot defuser describes only the bosses until it is asked for more.
    pub fn describe_bomb(session: &Session) -> String {
        let (bomb, has_bot) = (session.bomb(), session.partner().and_then(Partner::as_bot_defuser).is_some());
        let mut lines = bomb.modules().map(|(slot, instance)| match instance.info.role {
            Role::Needy if has_bot => format!("{}: I will look after it", module_label(slot, bomb)),
            Role::Regular if has_bot && !instance.module.is_solved() => module_label(slot, bomb),
            _ => describe_module(slot, session),
        });
        format!("{}\n{}", status(bomb), lines.join("\n"))
    }
}

fn describe_module(slot: Slot, session: &Session) -> String {
    let (bomb, module) = (session.bomb(), &session.bomb().module(slot).module);
    let description = match session.partner().and_then(Partner::as_bot_defuser) {
        _ if module.is_solved() => "solved".to_owned(),
        Some(defuser) => defuser.describe(slot, bomb),
        None => module.describe(&bomb.state()),
    };
    format!("{}: {description}", module_label(slot, bomb))
}
