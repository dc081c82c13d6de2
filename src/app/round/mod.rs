//! One round in the window, from the deal through its phases to the debrief.

mod course;
mod defuser_chat;
mod live;
mod partner;
mod start;
mod voice;

use std::time::Duration;

use bevy::prelude::*;
pub use course::{CourseProgress, StartExercise};
pub use defuser_chat::DefuserChat;
#[cfg(target_family = "wasm")]
pub use live::WindowHidden;
pub use live::{
    BombEvent, LiveBomb, LiveSession, LiveVoice, PlayerInput, SessionEvent, SessionReplaced, bot_has_bomb, in_drill,
};
pub use partner::ChosenPartner;
pub use start::{
    ChoosePartner, ChooseSeries, ChosenSeries, HostBotAtStation, NextSession, OpenLobby, StartDrill, StartGame,
    StartNextBomb, fresh_rules_series, starter_series,
};
use start::{LastScratchpadLevel, find_unfinished_game};
pub use voice::OpenVoice;

use super::state::{GameHistory, Phase, Screen, Settings};
use crate::{
    debrief::Debrief,
    game::{Game, GameSpec, PartnerRole},
    kit3d::BombSystems,
    mission::Mission,
    random::Seed,
    session::{Clock, Session},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((course::plugin, live::plugin, partner::plugin, start::plugin, voice::plugin));
    app.add_systems(Startup, show_backdrop_bomb.run_if(not(resource_exists::<LiveSession>)));
    for screen in
        [Screen::Menu, Screen::Bombs, Screen::Course, Screen::Drills, Screen::Progress, Screen::Lobby, Screen::Import]
    {
        // A game that was left for the menu must let go of its file before it can be offered there.
        let backdrop = show_backdrop_bomb.run_if(resource_exists_and_changed::<ShownDebrief>);
        app.add_systems(OnEnter(screen), backdrop.before(find_unfinished_game));
    }
    app.add_systems(OnEnter(Screen::Bomb), begin_round).add_systems(OnExit(Screen::Bomb), end_round);
    let is_of_course = |debrief: Res<ShownDebrief>| debrief.exercise.is_some();
    app.add_systems(OnEnter(Screen::Debrief), course::read_progress.run_if(is_of_course));
    app.add_systems(Update, change_phase.run_if(in_state(Screen::Bomb)).in_set(BombSystems::Announce));
}

const LEAD_IN: Duration = Duration::from_millis(1200);
const ENDING: Duration = Duration::from_millis(2200);

/// The debrief that [`Screen::Debrief`] shows.
#[derive(Resource, Deref)]
pub struct ShownDebrief(pub Debrief);

/// Makes `session` the live one. The scene then builds its case.
fn replace_session(commands: &mut Commands, session: Session) {
    commands.insert_resource(LiveSession(session));
    commands.trigger(SessionReplaced);
}

fn show_backdrop_bomb(history: Res<GameHistory>, mut commands: Commands) {
    let plan = Mission::usual(&history.catalog, 5).plan(Seed::fresh());
    replace_session(&mut commands, Session::new(Game::new(GameSpec::Bomb(plan), &history.catalog)));
}

fn begin_round(
    mut next: ResMut<NextSession>,
    partner: Res<ChosenPartner>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let mut session = next.0.take().expect("a game is dealt before its screen is entered");
    commands.remove_resource::<DefuserChat>();
    if session.game().partner == Some(PartnerRole::BotDefuser) {
        session = session.with_defuser_style(settings.bot_defuser).with_clock(Clock::Skipping);
        commands.insert_resource(DefuserChat::new(&session));
    }
    partner.station_of(&session).into_iter().for_each(|station| station.begin_round(&session));
    session.series().into_iter().for_each(|series| commands.insert_resource(ChosenSeries(series.clone())));
    if session.is_resumed() {
        commands.set_state(Phase::Paused);
    } else if session.game().is_drill() {
        commands.set_state(Phase::Ticking);
    }
    replace_session(&mut commands, session);
}

fn end_round(session: Res<LiveSession>, mut level: ResMut<LastScratchpadLevel>, mut commands: Commands) {
    level.0 = session.game().scratchpad_level().unwrap_or(level.0);
    commands.insert_resource(ShownDebrief(Debrief::new(session.game())));
}

fn change_phase(
    time: Res<Time<Real>>,
    session: Res<LiveSession>,
    phase: Res<State<Phase>>,
    mut phase_time: Local<Duration>,
    mut commands: Commands,
) {
    // A long frame, such as the first, does not count in full, because the player has seen nothing of it.
    *phase_time = if phase.is_changed() { Duration::ZERO } else { *phase_time + time.delta().min(LEAD_IN / 4) };
    let has_outcome = session.bomb().outcome().is_some();
    match phase.get() {
        Phase::LeadIn if *phase_time >= LEAD_IN => commands.set_state(Phase::Ticking),
        Phase::Ticking | Phase::Paused if has_outcome => commands.set_state(Phase::Ending),
        Phase::Ticking | Phase::Paused if session.is_over() => commands.set_state(Screen::Debrief),
        Phase::Ticking if session.is_paused() => commands.set_state(Phase::Paused),
        Phase::Ending if *phase_time >= ENDING => commands.set_state(Screen::Debrief),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use bevy::{state::app::StatesPlugin, time::TimeUpdateStrategy};

    use super::*;
    use crate::{
        app::state::{Notice, Settings, TalkControls},
        history::History,
        kit3d,
        module_api::Catalog,
        store::TempStore,
        testing::plan,
    };

    fn ticking(store: &TempStore) -> App {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin))
            .add_message::<Notice>()
            .init_state::<Screen>()
            .add_sub_state::<Phase>();
        app.add_plugins((kit3d::plugin, plugin))
            .init_resource::<Settings>()
            .init_resource::<TalkControls>()
            .init_resource::<ButtonInput<MouseButton>>();
        app.insert_resource(GameHistory(History::new(store.0.clone(), Catalog::built_in())));
        app.world_mut().trigger(StartGame(GameSpec::Bomb(plan("wires*9", 1))));
        while app.world().get_resource::<State<Phase>>().is_none_or(|phase| *phase != Phase::Ticking) {
            frame(&mut app, Duration::from_millis(100));
        }
        app
    }

    /// Runs one frame, and returns the bomb's time after it.
    fn frame(app: &mut App, length: Duration) -> Duration {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(length)).update();
        app.world().resource::<LiveSession>().bomb().now()
    }

    #[test]
    fn the_clock_keeps_real_time_through_slow_and_fast_frames() {
        let store = TempStore::new();
        let mut app = ticking(&store);
        let start = frame(&mut app, Duration::ZERO);
        assert_eq!(frame(&mut app, Duration::from_secs(7)) - start, Duration::from_secs(7));
        let after = (0..100).map(|_| frame(&mut app, Duration::from_micros(2500))).last().unwrap();
        assert_eq!(after - start, Duration::from_millis(7250));
    }

    /// On macOS, Cmd+Q sends no `AppExit`. Bevy only clears the world before the system ends the process.
    #[test]
    fn a_game_is_saved_when_the_world_is_cleared_without_notice() {
        let store = TempStore::new();
        let mut app = ticking(&store);
        let played = frame(&mut app, Duration::from_secs(2));
        app.world_mut().clear_all();
        let resumed = Session::resume(&History::new(store.0.clone(), Catalog::built_in()), &mut crate::testing::fail);
        assert_eq!(resumed.unwrap().bomb().now(), played);
    }

    #[test]
    fn a_slower_clock_is_noted_as_help() {
        let store = TempStore::new();
        let mut app = ticking(&store);
        let start = frame(&mut app, Duration::ZERO);
        app.world_mut().resource_mut::<Settings>().clock_speed = 50;
        assert_eq!(frame(&mut app, Duration::from_secs(8)) - start, Duration::from_secs(4));
        assert!(app.world().resource::<LiveSession>().game().assists().slowed);
    }

    #[test]
    fn a_pause_stops_the_clock_and_a_new_deal_resets_it() {
        let store = TempStore::new();
        let mut app = ticking(&store);
        let before = frame(&mut app, Duration::from_secs(1));
        app.world_mut().resource_mut::<NextState<Phase>>().set(Phase::Paused);
        assert_eq!(frame(&mut app, Duration::from_secs(60)), before);

        app.world_mut().trigger(StartGame(GameSpec::Bomb(plan("wires*9", 1))));
        assert_eq!(frame(&mut app, Duration::from_secs(60)), Duration::ZERO);
        assert_eq!(*app.world().resource::<State<Phase>>(), Phase::LeadIn);
    }
}
