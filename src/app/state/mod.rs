//! The states, resources and messages that the other folders of the window share.

mod intent;
mod key;
mod notice;
mod requests;
mod settings;

use bevy::prelude::*;

pub use intent::{Device, Intent, PressReleased, TalkControls};
pub use key::KeyName;
pub use notice::Notice;
pub use requests::{OpenAddress, OpenFile, PickFile, SaveFile, Site};
pub use settings::{Quality, Settings, fraction};

use crate::{bomb::Slot, history::History, module_api::Catalog};

pub fn plugin(app: &mut App) {
    app.add_sub_state::<Phase>().init_resource::<Overlay>().init_resource::<Device>();
    app.init_resource::<KeyboardOwner>().init_resource::<FocusedSlot>().init_resource::<TalkControls>();
    app.add_message::<Intent>().add_message::<PressReleased>().add_message::<Notice>().add_message::<KeepRedrawing>();
    app.add_plugins(settings::plugin);
}

#[derive(States, Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub enum Screen {
    #[default]
    Menu,
    Bombs,
    /// The player chooses a partner here, and waits for them to join.
    Lobby,
    /// This screen shows what a log, a mission, a profile or a backup holds.
    Import,
    Course,
    Drills,
    Progress,
    /// A bomb or a drill is being played.
    Bomb,
    Debrief,
    ChessLevels,
    Chess,
}

#[derive(SubStates, Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[source(Screen = Screen::Bomb)]
pub enum Phase {
    /// The lights come on, and the clock has not yet started.
    #[default]
    LeadIn,
    Ticking,
    Paused,
    /// The outcome is shown for a moment before the debrief.
    Ending,
}

#[derive(Resource, Deref)]
pub struct ModuleCatalog(pub Catalog);

#[derive(Resource, Deref)]
pub struct GameHistory(pub History);

#[derive(Resource, Debug, Clone, Copy, PartialEq, Default)]
pub enum Overlay {
    #[default]
    None,
    Settings,
    Voice,
    Keys,
    /// The next key that is pressed will be bound to this intent.
    Binding(Intent),
}

/// The one thing that keys go to.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Default)]
pub enum KeyboardOwner {
    /// No widget has the focus. In a round, keys work the bomb.
    #[default]
    Bomb,
    Widget,
    TextField,
}

/// The module that the player has zoomed in on, even while the camera is still on its way.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Default)]
pub struct FocusedSlot(pub Option<Slot>);

/// Keeps the window redrawing during work that causes no window event.
#[derive(Message)]
pub struct KeepRedrawing;
