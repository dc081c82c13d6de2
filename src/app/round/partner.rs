//! The partner that was chosen in the lobby, and the station if there is one. Both last until the menu comes back.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    thread::JoinHandle,
};

use bevy::prelude::*;

use super::LiveSession;
use crate::{
    app::state::{Notice, Screen},
    game::PartnerRole,
    kit3d::BombSystems,
    session::Session,
    station::{self, BindScope, ServerError, Station},
    store::SaveError,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ChosenPartner>();
    app.add_systems(Update, report_failed_saves.run_if(in_state(Screen::Lobby)));
    app.add_systems(Update, update_station.run_if(in_state(Screen::Bomb)).in_set(BombSystems::Present));
    app.add_systems(OnEnter(Screen::Debrief), send_debrief);
}

#[derive(Resource, Default)]
pub enum ChosenPartner {
    #[default]
    Nobody,
    Expert(Station),
    /// The expert has the site's page open, which is not connected to the game.
    ExpertOnCall,
    BotExpert,
    /// The player talks to the bot defuser in the window.
    BotDefuser,
    BotDefuserAtStation(BotHost),
}

/// The thread on which the bot defuser plays. The window only shows the address of its station.
pub struct BotHost {
    pub station: Arc<Station>,
    should_stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
    save_errors: Mutex<Receiver<SaveError>>,
}

impl BotHost {
    fn start(station: Station, session: Session) -> Self {
        let (station, should_stop) = (Arc::new(station), Arc::<AtomicBool>::default());
        let (sender, save_errors) = mpsc::channel();
        let thread = std::thread::spawn({
            let (station, should_stop) = (station.clone(), should_stop.clone());
            move || {
                station::host_bot(
                    &station,
                    session,
                    || should_stop.load(Ordering::Relaxed),
                    |error| _ = sender.send(error),
                )
            }
        });
        Self { station, should_stop, thread: Some(thread), save_errors: Mutex::new(save_errors) }
    }
}

/// Waits until the thread has saved its game.
impl Drop for BotHost {
    fn drop(&mut self) {
        self.should_stop.store(true, Ordering::Relaxed);
        self.thread.take().map(JoinHandle::join);
    }
}

impl ChosenPartner {
    pub fn without_station(role: Option<PartnerRole>) -> Self {
        match role {
            None => Self::Nobody,
            Some(PartnerRole::Expert) => Self::ExpertOnCall,
            Some(PartnerRole::BotExpert) => Self::BotExpert,
            Some(PartnerRole::BotDefuser) => Self::BotDefuser,
        }
    }

    /// Sets up the partner that `session` is played with. A person gets a station if the game `can_host` one.
    pub fn invite(session: &Session, can_host: bool) -> Result<Self, ServerError> {
        match session.game().partner {
            Some(PartnerRole::Expert) if can_host => open_station(session, BindScope::Network).map(Self::Expert),
            role => Ok(Self::without_station(role)),
        }
    }

    /// Opens a station at which the bot defuser plays `session`. The session is taken only if that works.
    pub(super) fn host_bot(&mut self, session: &mut Option<Session>) -> Result<(), ServerError> {
        let station = session.as_ref().map(|session| open_station(session, BindScope::ThisMachine)).transpose()?;
        if let Some((station, session)) = station.zip(session.take()) {
            *self = Self::BotDefuserAtStation(BotHost::start(station, session));
        }
        Ok(())
    }

    pub fn role(&self) -> Option<PartnerRole> {
        match self {
            Self::Nobody => None,
            Self::Expert(_) | Self::ExpertOnCall => Some(PartnerRole::Expert),
            Self::BotExpert => Some(PartnerRole::BotExpert),
            Self::BotDefuser | Self::BotDefuserAtStation(_) => Some(PartnerRole::BotDefuser),
        }
    }

    /// Returns the partner for a game in the window, which is none while the bot defuser plays at its station.
    pub fn role_in_window(&self) -> Option<PartnerRole> {
        self.role().filter(|_| !matches!(self, Self::BotDefuserAtStation(_)))
    }

    pub fn has_station(&self) -> bool {
        matches!(self, Self::Expert(_) | Self::BotDefuserAtStation(_))
    }

    /// Returns the station if its experts take part in `session`. A drill started from a debrief is played alone.
    pub fn station_of(&self, session: &Session) -> Option<&Station> {
        match self {
            Self::Expert(station) if session.game().partner == Some(PartnerRole::Expert) => Some(station),
            _ => None,
        }
    }
}

fn open_station(session: &Session, scope: BindScope) -> Result<Station, ServerError> {
    Station::open(&session.game().catalog, scope, None, station::Phase::Waiting)
}

fn report_failed_saves(partner: Res<ChosenPartner>, mut notices: MessageWriter<Notice>) {
    if let ChosenPartner::BotDefuserAtStation(host) = &*partner
        && let Ok(errors) = host.save_errors.lock()
    {
        notices.write_batch(errors.try_iter().map(Notice::new));
    }
}

fn update_station(partner: Res<ChosenPartner>, session: Res<LiveSession>) {
    if let Some(station) = partner.station_of(&session) {
        station.follow(&session);
    }
}

/// This waits for the debrief screen, because "Start again" ends a round too, and that bomb must stay a secret.
fn send_debrief(partner: Res<ChosenPartner>, session: If<Res<LiveSession>>) {
    if let Some(station) = partner.station_of(&session) {
        station.end_round(&session);
    }
}
