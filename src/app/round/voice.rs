//! Talking aloud during a round. The microphone is open only while such a round is on the screen.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    defuser_chat::DefuserChat,
    live::{LiveSession, LiveVoice, SessionReplaced},
};
use crate::{
    app::state::{Notice, Overlay, Phase, Screen, Settings, TalkControls},
    kit3d::BombSystems,
    session::VoiceChat,
    voice::{Heard, TalkKey, Voice, VoiceSettings},
};

/// A frame starts on no further transcript once it has spent this long on working out what they mean.
const TIME_PER_FRAME: Duration = Duration::from_millis(2);

pub fn plugin(app: &mut App) {
    let systems = (open_or_close.run_if(resource_exists::<OpenVoice>), listen).chain();
    app.add_systems(
        Update,
        systems.run_if(in_state(Screen::Bomb)).after(BombSystems::Advance).before(BombSystems::Announce),
    );
    app.add_systems(OnEnter(Phase::Paused), |mut voice: If<ResMut<LiveVoice>>| voice.chat.conversation.stop_speaking());
    app.add_systems(OnExit(Screen::Bomb), |mut commands: Commands| commands.remove_resource::<LiveVoice>());
    app.add_observer(|_: On<SessionReplaced>, mut commands: Commands| commands.remove_resource::<LiveVoice>());
}

/// Starts this platform's voice. A build that has none lacks the resource.
#[derive(Resource)]
pub struct OpenVoice(pub Box<StartVoice>);

type StartVoice = dyn Fn(&VoiceSettings) -> Box<dyn Voice> + Send + Sync;

/// The voice is closed under the settings, which may change it or test the microphone.
fn open_or_close(
    (settings, overlay, open): (Res<Settings>, Res<Overlay>, Res<OpenVoice>),
    (session, voice): (If<Res<LiveSession>>, Option<Res<LiveVoice>>),
    mut commands: Commands,
) {
    let is_on = if session.game().is_drill() { settings.voice.in_drills } else { settings.voice.enabled };
    let is_wanted = is_on && *overlay == Overlay::None && VoiceChat::suits(&session);
    if is_wanted && voice.is_none() {
        let mut chat = VoiceChat::new(open.0(&settings.voice), &session);
        chat.begin(&session);
        commands.insert_resource(LiveVoice { chat, remark: String::new() });
    } else if !is_wanted && voice.is_some() {
        commands.remove_resource::<LiveVoice>();
    }
}

fn listen(
    (mut voice, mut session): (If<ResMut<LiveVoice>>, ResMut<LiveSession>),
    mut defuser_chat: Option<ResMut<DefuserChat>>,
    (mut controls, mut notices): (ResMut<TalkControls>, MessageWriter<Notice>),
) {
    let LiveVoice { chat, remark } = &mut **voice;
    let is_held = std::mem::take(&mut controls.is_button_down) || controls.key.is_some();
    chat.conversation.set_talk_key(if is_held { TalkKey::Held } else { TalkKey::Released });
    chat.call_stage(&session);
    match chat.poll(&session, TIME_PER_FRAME) {
        Some(Heard::Fault(fault)) => _ = notices.write(Notice::new(fault)),
        Some(_) if session.is_paused() => chat.conversation.stop_speaking(),
        Some(Heard::AskedAgain(question)) => *remark = question,
        Some(Heard::Line(line)) => {
            *remark = format!("You: {line}");
            if let Some(input) = chat.input_for(&line, &session) {
                defuser_chat.iter_mut().for_each(|defuser_chat| defuser_chat.add_players_line(&line));
                session.0.apply(input);
            }
        }
        None => {}
    }
}
