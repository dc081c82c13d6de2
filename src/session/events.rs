//! What goes into a session, and what comes out of it.

use crate::{
    bomb::{self, Action, CommandError, Slot},
    commands::{CommandReport, ManualPage},
    store::SaveError,
    trainer::{TrainerChange, TrainerInput},
};

/// Something that the player does.
#[derive(Debug, Clone, PartialEq)]
pub enum Input {
    /// A press or a release on a module's face.
    Control {
        slot: Slot,
        action: Action,
    },
    /// A key of the keyboard that the module has a use for.
    Shortcut {
        slot: Slot,
        key: char,
    },
    /// A typed command, such as `!2 cut 3` or `edgework`, or several that were pasted together.
    Line(String),
    Trainer(TrainerInput),
    /// A line said to the bot expert.
    TellExpert(String),
    /// New text for the first note pad.
    WriteNotes(String),
    SetPaused(bool),
    GiveUp,
}

#[derive(Debug)]
pub enum Event {
    Bomb(bomb::Event),
    NeedyWoke(Slot),
    /// A command or a shortcut for this module has joined the queue.
    CommandQueued(Slot),
    /// The next command in the queue has begun to press controls.
    CommandStarted,
    /// The reply to an input, or the reason why it was refused.
    Reply(Result<Reply, CommandError>),
    /// A paced drill has brought its next stage by itself.
    PacedStage(TrainerChange),
    /// A save failed. This comes once for several failures in a row, and the session keeps trying.
    SaveFailed(SaveError),
}

/// The reply to an input. Where the player asked to see something, the front end shows it in its own way.
#[derive(Debug, PartialEq)]
pub enum Reply {
    Module(CommandReport),
    Trainer(TrainerChange),
    /// What the bot expert says.
    Expert(String),
    /// The answer to a question, such as the edgework or the text of a note pad.
    Answer(String),
    /// The player wants to see one module, or the whole bomb.
    Look(Option<Slot>),
    /// The player wants to see one module, or the whole bomb, from a direction in degrees clockwise from the top.
    Tilt {
        slot: Option<Slot>,
        degrees: i32,
    },
    Manual(ManualPage),
    Flip,
    Help,
    Paused(bool),
    GaveUp,
}
