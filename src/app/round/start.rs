//! Starts games. The screens trigger these events, and their observers create the next [`Session`].

use std::time::Duration;

use bevy::prelude::*;

use super::{ChosenPartner, LiveSession};
use crate::{
    app::state::{GameHistory, ModuleCatalog, Notice, Phase, Screen, Settings, Site},
    game::{Game, GameSpec, PartnerRole},
    mission::{Mission, Plan, Roster, Series, shipped},
    module_api::ModuleDef,
    random::{RuleSeed, Seed},
    session::Session,
    station::ExpertRequest,
    trainer::{DrillOptions, ScratchpadLevel},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<NextSession>().init_resource::<LastScratchpadLevel>();
    app.add_observer(start_game).add_observer(start_next_bomb).add_observer(open_lobby);
    app.add_observer(choose_series).add_observer(start_drill).add_observer(choose_partner);
    app.add_observer(host_bot_at_station);
    app.add_systems(OnEnter(Screen::Menu), (dismiss_partner, find_unfinished_game).chain());
    app.add_systems(Update, handle_expert_requests.run_if(in_state(Screen::Debrief)));
}

/// The session that becomes the live one when [`Screen::Bomb`] is entered.
#[derive(Resource, Default)]
pub struct NextSession(pub Option<Session>);

/// The scratchpad level of the last game. A new game starts at the same level.
#[derive(Resource, Default)]
pub(super) struct LastScratchpadLevel(pub ScratchpadLevel);

/// Starts a new game, from any screen.
#[derive(Event)]
pub struct StartGame(pub GameSpec);

/// Starts the bomb that follows this one: the next of its mission, or another like it.
#[derive(Event)]
pub struct StartNextBomb(pub Plan);

/// Sets up the partner of the [`NextSession`], and goes to the lobby.
#[derive(Event)]
pub struct OpenLobby;

/// The mission that was last chosen or played.
#[derive(Resource, Deref)]
pub struct ChosenSeries(pub Series);

impl ChosenSeries {
    /// Returns the chosen mission if `plan` is its current bomb, and otherwise a mission of only that bomb.
    pub fn containing(chosen: Option<&Self>, plan: &Plan) -> Series {
        chosen
            .filter(|chosen| chosen.plan().code() == plan.code())
            .map_or_else(|| plan.clone().into(), |chosen| chosen.0.clone())
    }
}

/// Starts the current bomb of `series`.
fn play(commands: &mut Commands, series: Series) {
    let spec = GameSpec::Bomb(series.plan());
    commands.insert_resource(ChosenSeries(series));
    commands.trigger(StartGame(spec));
}

fn start_next_bomb(after: On<StartNextBomb>, chosen: Option<Res<ChosenSeries>>, mut commands: Commands) {
    let mut series = ChosenSeries::containing(chosen.as_deref(), &after.0);
    series.advance();
    play(&mut commands, series);
}

fn start_game(
    start: On<StartGame>,
    (history, partner, level): (Res<GameHistory>, Res<ChosenPartner>, Res<LastScratchpadLevel>),
    (chosen, live): (Option<Res<ChosenSeries>>, Option<Res<LiveSession>>),
    mut commands: Commands,
) {
    let level = live.filter(|live| live.is_stored()).and_then(|live| live.game().scratchpad_level()).unwrap_or(level.0);
    let game = Game::new(start.0.clone(), &history.catalog).with_scratchpad_level(level);
    let session = match start.0.plan() {
        Some(plan) => Session::new(game.with_partner(partner.role_in_window()))
            .in_series(ChosenSeries::containing(chosen.as_deref(), plan)),
        None => Session::new(game),
    };
    commands.insert_resource(NextSession(Some(session.saved_in(&history))));
    commands.set_state(Screen::Bomb);
    commands.set_state(Phase::LeadIn);
}

fn open_lobby(
    _: On<OpenLobby>,
    (mut partner, mut next): (ResMut<ChosenPartner>, ResMut<NextSession>),
    (mut screen, site): (ResMut<NextState<Screen>>, Option<Res<Site>>),
    mut commands: Commands,
) {
    let Some(session) = next.0.take() else { return };
    session.series().into_iter().for_each(|series| commands.insert_resource(ChosenSeries(series.clone())));
    // The old station must let go of its port first.
    *partner = ChosenPartner::Nobody;
    match ChosenPartner::invite(&session, site.is_none()) {
        Ok(invited) => (*partner, next.0) = (invited, Some(session)),
        Err(error) => _ = commands.write_message(Notice::new(error)),
    }
    NextState::set_if_neq(&mut screen, Screen::Lobby);
}

/// Hands the [`NextSession`] to a bot defuser that is talked to in a browser.
#[derive(Event)]
pub struct HostBotAtStation;

fn host_bot_at_station(
    _: On<HostBotAtStation>,
    (mut partner, mut next): (ResMut<ChosenPartner>, ResMut<NextSession>),
    settings: Res<Settings>,
    mut notices: MessageWriter<Notice>,
) {
    next.0 = next.0.take().map(|session| session.with_defuser_style(settings.bot_defuser));
    if let Err(error) = partner.host_bot(&mut next.0) {
        notices.write(Notice::new(error));
    }
}

/// Plays these bombs. If a partner has been chosen, it goes back to the lobby with them first.
#[derive(Event)]
pub struct ChooseSeries(pub Series);

fn choose_series(
    choice: On<ChooseSeries>,
    partner: Res<ChosenPartner>,
    history: Res<GameHistory>,
    mut commands: Commands,
) {
    let Some(role) = partner.role() else { return play(&mut commands, choice.0.clone()) };
    commands.insert_resource(NextSession(Some(Session::of_series(choice.0.clone(), Some(role), &history))));
    // An expert who has joined keeps the same station.
    if role == PartnerRole::Expert {
        commands.insert_resource(ChosenSeries(choice.0.clone()));
        commands.set_state(Screen::Lobby);
    } else {
        commands.trigger(OpenLobby);
    }
}

/// Starts a drill, or shows why none can be dealt with these options.
#[derive(Event)]
pub struct StartDrill {
    pub options: DrillOptions,
    pub seed: Seed,
}

impl StartDrill {
    pub fn random(options: DrillOptions) -> Self {
        Self { options, seed: Seed::fresh() }
    }
}

fn start_drill(
    request: On<StartDrill>,
    modules: Res<ModuleCatalog>,
    history: Res<GameHistory>,
    mut notices: MessageWriter<Notice>,
    mut commands: Commands,
) {
    let weak_spots = || history.weak_spots(&mut |warning| _ = notices.write(Notice::new(warning)));
    match request.options.deal(modules.rules(), request.seed, weak_spots) {
        Ok(drill) => commands.trigger(StartGame(GameSpec::Drill(drill))),
        Err(error) => _ = notices.write(Notice::new(error)),
    }
}

#[derive(Event)]
pub struct ChoosePartner(pub PartnerRole);

fn choose_partner(
    choice: On<ChoosePartner>,
    (modules, history): (Res<ModuleCatalog>, Res<GameHistory>),
    chosen: Option<Res<ChosenSeries>>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let series =
        chosen.filter(|_| *screen == Screen::Lobby).map_or_else(|| starter_series(&modules), |chosen| chosen.0.clone());
    commands.insert_resource(NextSession(Some(Session::of_series(series, Some(choice.0), &history))));
    commands.trigger(OpenLobby);
}

/// Returns the mission for a new player, which has Shoddy Chess among simple modules.
pub fn starter_series(modules: &ModuleCatalog) -> Series {
    let (_, file) = shipped(modules).find(|&(id, _)| id == "meet-the-boss").expect("a shipped mission");
    file.series()
}

/// Returns a small bomb of modules that follow the rule seed, under one that is picked at random.
pub fn fresh_rules_series(modules: &ModuleCatalog) -> Series {
    const SIZE: usize = 5;
    let follow = Roster::usual(modules, None, SIZE, 0, ModuleDef::follows_rule_seed);
    let mission = follow.map_or_else(|_| Mission::usual(modules, SIZE), Mission::of);
    Series::of(Mission { rule_seed: RuleSeed::fresh(), ..mission }, Seed::fresh())
}

/// Stops the station and the bot defuser, whose game can then be resumed.
fn dismiss_partner(mut partner: ResMut<ChosenPartner>) {
    *partner = ChosenPartner::Nobody;
}

pub(super) fn find_unfinished_game(
    history: Res<GameHistory>,
    mut next: ResMut<NextSession>,
    mut notices: MessageWriter<Notice>,
) {
    // Drops the game that was on offer first, or its lock would hide it from the search.
    next.0 = None;
    next.0 = Session::resume(&history, &mut |warning| _ = notices.write(Notice::new(warning)));
}

fn handle_expert_requests(partner: Res<ChosenPartner>, session: Res<LiveSession>, mut commands: Commands) {
    let spec = &session.game().spec;
    match (partner.station_of(&session).and_then(|station| station.next_request(Duration::ZERO)), spec.plan()) {
        (Some(ExpertRequest::Again), _) => commands.trigger(StartGame(spec.clone())),
        (Some(ExpertRequest::Next), Some(plan)) => commands.trigger(StartNextBomb(plan.clone())),
        _ => {}
    }
}
