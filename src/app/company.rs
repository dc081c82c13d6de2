//! Who else is at the bomb: an expert at the station, or one of the bots. They leave when the menu comes back.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    thread::JoinHandle,
    time::Duration,
};

use bevy::prelude::*;

use super::{
    Phase, Screen,
    live::LiveBomb,
    round::{Deal, DealNext, LiveDesk},
    ui::Notice,
};
use crate::{
    bots::Expert,
    debrief::Debrief,
    game::PartnerRole,
    history::History,
    kit3d::BombSystems,
    mission::Series,
    module_api::Catalog,
    station::{self, BindScope, ExpertRequest, ServerError, Station},
    store::SaveError,
    trainer::Sheet,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), |mut company: ResMut<Company>| *company = Company::Nobody);
    app.add_systems(
        Update,
        show_round.run_if(in_state(Screen::Bomb).and_then(has_partner)).in_set(BombSystems::Present),
    );
    app.add_systems(Update, tell_of_failed_saves.run_if(in_state(Screen::Lobby)));
    app.add_systems(OnEnter(Screen::Debrief), open_debrief.run_if(has_partner));
    app.add_systems(Update, follow_requests.run_if(in_state(Screen::Debrief).and_then(has_partner)));
}

#[derive(Resource, Default)]
pub enum Company {
    #[default]
    Nobody,
    Expert(Station),
    BotExpert(Box<Expert>),
    BotDefuser(BotTable),
}

/// The bot defuser plays on a thread of its own, and the window only shows the way there.
pub struct BotTable {
    pub station: Arc<Station>,
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
    failures: Mutex<Receiver<SaveError>>,
}

impl Drop for BotTable {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.take().map(JoinHandle::join);
    }
}

impl Company {
    pub fn invite(
        partner: PartnerRole,
        series: &Series,
        catalog: &Catalog,
        history: &History,
    ) -> Result<Self, ServerError> {
        let open = |scope| Station::open(catalog, scope, None, station::Phase::Waiting);
        Ok(match partner {
            PartnerRole::Expert => Self::Expert(open(BindScope::Network)?),
            PartnerRole::BotExpert => Self::BotExpert(Box::new(Expert::new(catalog.clone()))),
            PartnerRole::BotDefuser => {
                let (station, stop) = (Arc::new(open(BindScope::ThisMachine)?), Arc::<AtomicBool>::default());
                let shared = (station.clone(), series.clone(), catalog.clone(), history.clone(), stop.clone());
                let (report, failures) = mpsc::channel();
                let thread = std::thread::spawn(move || {
                    let (station, series, catalog, history, stop) = shared;
                    station::host_bot(&station, series, (&catalog, &history), &stop, |failure| {
                        _ = report.send(failure)
                    });
                });
                Self::BotDefuser(BotTable { station, stop, thread: Some(thread), failures: Mutex::new(failures) })
            }
        })
    }

    pub fn partner(&self) -> Option<PartnerRole> {
        match self {
            Self::Nobody => None,
            Self::Expert(_) => Some(PartnerRole::Expert),
            Self::BotExpert(_) => Some(PartnerRole::BotExpert),
            Self::BotDefuser(_) => Some(PartnerRole::BotDefuser),
        }
    }

    pub fn station(&self) -> Option<&Station> {
        match self {
            Self::Expert(station) => Some(station),
            Self::BotDefuser(table) => Some(&table.station),
            Self::Nobody | Self::BotExpert(_) => None,
        }
    }

    /// `catalog` has the tables of the new bomb.
    pub fn begin_round(&mut self, catalog: Catalog) {
        match self {
            Self::Expert(station) => station.begin_round(),
            Self::BotExpert(expert) => **expert = Expert::new(catalog),
            Self::Nobody | Self::BotDefuser(_) => {}
        }
    }

    /// What the expert wrote down of Shoddy Chess.
    pub fn sheets(&self) -> Vec<Sheet> {
        match self {
            Self::BotExpert(expert) => expert.sheets(),
            _ => self.station().map(Station::sheets).unwrap_or_default(),
        }
    }
}

/// A drill that is started from a debrief is played alone.
fn has_partner(trainer: Option<Res<LiveDesk>>) -> bool {
    trainer.is_some_and(|trainer| trainer.help.partner.is_some())
}

fn show_round(company: Res<Company>, phase: Res<State<Phase>>, bomb: Res<LiveBomb>) {
    let phase = if *phase == Phase::Paused { station::Phase::Paused } else { station::Phase::Running };
    if let Some(station) = company.station() {
        station.show(phase, &bomb);
    }
}

fn tell_of_failed_saves(company: Res<Company>, mut notices: MessageWriter<Notice>) {
    if let Company::BotDefuser(table) = &*company
        && let Ok(failures) = table.failures.lock()
    {
        notices.write_batch(failures.try_iter().map(Notice::of));
    }
}

/// Not when the round is left: "Start again" leaves it too, and the same bomb must stay a secret.
fn open_debrief(company: Res<Company>, trainer: Res<LiveDesk>, bomb: Res<LiveBomb>) {
    if let Some(station) = company.station() {
        station.end_round(Debrief::new(&trainer, &bomb));
    }
}

fn follow_requests(company: Res<Company>, trainer: Res<LiveDesk>, mut commands: Commands) {
    match (company.station().and_then(|station| station.request(Duration::ZERO)), trainer.spec.plan()) {
        (Some(ExpertRequest::Again), _) => commands.trigger(Deal(trainer.spec.clone())),
        (Some(ExpertRequest::Next), Some(plan)) => commands.trigger(DealNext(plan.clone())),
        _ => {}
    }
}
