//! The link between the ECS and the [`Session`]: input and time go in here, and events come out.
//!
//! Only the systems of `round` change the session. All others read it, and write [`PlayerInput`].

use std::ops::Deref;

use bevy::{ecs::system::SystemParam, prelude::*, window::ExitSystems};

use super::defuser_chat::DefuserChat;
use crate::{
    app::state::{Notice, Phase, Screen, Settings},
    bomb::{self, Bomb},
    game::PartnerRole,
    kit3d::{self, BombSystems, ControlInput, Sound},
    session::{Event, Input, Session, VoiceChat},
    text,
};

pub fn plugin(app: &mut App) {
    use BombSystems::*;
    app.add_message::<PlayerInput>().add_message::<SessionEvent>().add_message::<BombEvent>();
    app.add_observer(forward_control_input).add_observer(pause_when_hidden);
    app.configure_sets(Update, (Handle, Advance, Announce, Present).run_if(resource_exists::<LiveSession>));
    app.configure_sets(Update, Handle.run_if(not(bot_has_bomb)));
    let feed_session = (apply_inputs, advance_clock.run_if(not(in_state(Phase::LeadIn)))).chain();
    app.add_systems(Update, feed_session.run_if(in_state(Screen::Bomb)).in_set(Advance));
    app.add_systems(Update, (publish_events, update_faces).in_set(Announce));
    app.add_systems(OnEnter(Phase::Paused), |mut session: ResMut<LiveSession>| session.0.apply(Input::SetPaused(true)));
    app.add_systems(OnExit(Phase::Paused), |mut session: ResMut<LiveSession>| session.0.apply(Input::SetPaused(false)));
    app.add_systems(OnExit(Screen::Bomb), (leave_game, publish_events).chain());
    app.add_systems(Last, save_before_exit.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// The game that the window shows. Behind the menus it is a bomb that is only a backdrop.
#[derive(Resource, Deref)]
pub struct LiveSession(pub(super) Session);

impl LiveSession {
    /// Whether the bot has the bomb, and the player is its expert.
    pub fn has_bot_defuser(&self) -> bool {
        self.game().partner == Some(PartnerRole::BotDefuser)
    }

    /// Whether this is a drill whose board has not opened yet, so that the work is done on the scratchpad.
    pub fn is_tracking_drill(&self) -> bool {
        self.game().is_drill()
            && self.game().trainer.as_ref().is_some_and(|trainer| !trainer.is_board_open(self.bomb()))
    }
}

/// The spoken side of the round, if the player talks aloud.
#[derive(Resource)]
pub struct LiveVoice {
    pub chat: VoiceChat,
    /// What was heard last, or the question that it raised.
    pub remark: String,
}

/// Announces that [`LiveSession`] holds a new session.
#[derive(Event)]
pub struct SessionReplaced;

/// Announces that the player can no longer see the game.
#[derive(Event)]
pub struct WindowHidden;

/// Gives read access to the bomb of the live session.
#[derive(SystemParam)]
pub struct LiveBomb<'w>(Res<'w, LiveSession>);

impl Deref for LiveBomb<'_> {
    type Target = Bomb;

    fn deref(&self) -> &Bomb {
        self.0.bomb()
    }
}

/// Something that the player wants to do. Inputs are applied in the order in which they were written.
#[derive(Message)]
pub struct PlayerInput(pub Input);

/// A strike, a solve or the end of the bomb.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub struct BombEvent(pub bomb::Event);

/// Any other event of the session, such as the reply to a typed command.
#[derive(Message)]
pub struct SessionEvent(pub Event);

pub fn in_drill(session: Option<Res<LiveSession>>) -> bool {
    session.is_some_and(|session| session.game().is_drill())
}

pub fn bot_has_bomb(session: Option<Res<LiveSession>>) -> bool {
    session.is_some_and(|session| session.has_bot_defuser())
}

fn forward_control_input(control: On<ControlInput>, mut inputs: MessageWriter<PlayerInput>) {
    inputs.write(PlayerInput(Input::Control { slot: control.slot, action: control.action }));
}

fn apply_inputs(
    mut inputs: ResMut<Messages<PlayerInput>>,
    mut session: ResMut<LiveSession>,
    (mut chat, mut voice): (Option<ResMut<DefuserChat>>, Option<ResMut<LiveVoice>>),
) {
    for PlayerInput(input) in inputs.drain() {
        if voice.as_mut().is_some_and(|voice| voice.chat.takes_typed(&input, &session)) {
            continue;
        }
        if let (Input::Line(line), Some(chat)) = (&input, &mut chat) {
            chat.add_players_line(line);
        }
        session.0.apply(input);
    }
}

/// Uses real time, because Bevy's virtual time drops whatever a slow frame takes beyond a quarter of a second.
fn advance_clock(time: Res<Time<Real>>, settings: Res<Settings>, mut session: ResMut<LiveSession>) {
    session.0.set_speed(settings.clock_speed);
    session.0.advance(time.delta());
}

fn publish_events(
    mut session: ResMut<LiveSession>,
    (chat, voice): (Option<ResMut<DefuserChat>>, Option<ResMut<LiveVoice>>),
    mut commands: Commands,
) {
    let events = session.0.take_events();
    if let Some(mut voice) = voice {
        voice.chat.follow(&events, &session);
    }
    if let Some(mut chat) = chat {
        chat.narrate(&events, &session);
    }
    for event in events {
        match event {
            Event::Bomb(event) => commands.write_message(BombEvent(event)),
            Event::CommandStarted => commands.write_message(Sound::Key),
            Event::SaveFailed(error) => commands.write_message(Notice::new(error)),
            other => commands.write_message(SessionEvent(other)),
        };
    }
}

fn update_faces(world: &mut World) {
    world.resource_scope(|world, session: Mut<LiveSession>| kit3d::update_faces(world, session.bomb()));
}

/// A game that is left for the menu is saved, to be resumed there. One that is left for any other screen is given up.
fn leave_game(
    next_screen: Res<State<Screen>>,
    mut inputs: ResMut<Messages<PlayerInput>>,
    mut session: ResMut<LiveSession>,
) {
    inputs.clear();
    match next_screen.get() {
        Screen::Menu => _ = session.0.save(),
        _ => session.0.apply(Input::GiveUp),
    }
}

/// A game with a person as the expert runs on, because they cannot see that it has paused.
fn pause_when_hidden(
    _: On<WindowHidden>,
    phase: If<Res<State<Phase>>>,
    session: Res<LiveSession>,
    mut next: ResMut<NextState<Phase>>,
) {
    if matches!(phase.get(), Phase::LeadIn | Phase::Ticking) && session.game().partner != Some(PartnerRole::Expert) {
        next.set(Phase::Paused);
    }
}

fn save_before_exit(mut session: If<ResMut<LiveSession>>) {
    session.0.0.save();
    for event in session.0.0.take_events() {
        if let Event::SaveFailed(error) = event {
            text::warn(error);
        }
    }
}
