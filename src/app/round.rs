//! One game from the deal to its end, and the real time that drives it.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Modules, PastGames, Phase, Screen, bomb::put_on_table, company::Company, errands::Errands, live::LiveBomb,
    saving::Saving, settings::Settings,
};
use crate::{
    debrief::Debrief,
    game::{Game, GameSpec},
    history::Autosave,
    kit3d::BombSystems,
    mission::{Mission, Plan, Series},
    random::Seed,
    trainer::{ScratchpadLevel, Trainer},
};

pub fn plugin(app: &mut App) {
    app.add_plugins(super::live::plugin)
        .init_resource::<Company>()
        .init_resource::<NextGame>()
        .init_resource::<PlayTime>()
        .add_observer(deal)
        .add_observer(deal_next);
    app.add_systems(Startup, show_off_a_bomb.run_if(not(resource_exists::<LiveBomb>)));
    for screen in [Screen::Menu, Screen::Bombs, Screen::Drills, Screen::Progress, Screen::Lobby, Screen::Import] {
        app.add_systems(OnEnter(screen), show_off_a_bomb.run_if(resource_exists_and_changed::<LastGame>));
    }
    app.add_systems(OnEnter(Screen::Bomb), start_round).add_systems(OnExit(Screen::Bomb), review_round);
    app.add_systems(Update, run_clock.run_if(in_state(Phase::Ticking)).in_set(BombSystems::Advance));
    app.add_systems(Update, move_on.run_if(in_state(Screen::Bomb)).in_set(BombSystems::Announce));
}

const LEAD_IN: Duration = Duration::from_millis(1200);
const ENDING: Duration = Duration::from_millis(2200);

/// The scratchpad, the questions and the setup of the game on the table.
#[derive(Resource, Deref, DerefMut)]
pub struct LiveDesk(pub Trainer);

/// Taken when [`Screen::Bomb`] is entered.
#[derive(Resource, Default)]
pub struct NextGame(pub Option<(Game, Autosave)>);

/// What [`Screen::Debrief`] shows.
#[derive(Resource, Deref)]
pub struct LastGame(pub Debrief);

/// Starts a new game, from any screen.
#[derive(Event)]
pub struct Deal(pub GameSpec);

/// Starts the bomb that follows this one: the next of its mission, or another like it.
#[derive(Event)]
pub struct DealNext(pub Plan);

/// The bombs that were last chosen.
#[derive(Resource, Deref)]
pub struct ChosenBombs(pub Series);

impl ChosenBombs {
    /// They, if `plan` is the one that is due.
    pub fn around(chosen: Option<&Self>, plan: &Plan) -> Series {
        chosen
            .filter(|chosen| chosen.plan().code() == plan.code())
            .map_or_else(|| plan.clone().into(), |chosen| chosen.0.clone())
    }
}

pub fn play(commands: &mut Commands, series: Series) {
    commands.trigger(Deal(GameSpec::Bomb(series.plan())));
    commands.insert_resource(ChosenBombs(series));
}

fn deal_next(after: On<DealNext>, chosen: Option<Res<ChosenBombs>>, mut commands: Commands) {
    let mut series = ChosenBombs::around(chosen.as_deref(), &after.0);
    series.advance();
    play(&mut commands, series);
}

/// Kept beside the bomb's own time, which would lose a fraction of a millisecond in every frame.
#[derive(Resource, Default)]
struct PlayTime(Duration);

pub fn in_drill(trainer: Option<Res<LiveDesk>>) -> bool {
    trainer.is_some_and(|trainer| trainer.spec.drill().is_some())
}

fn deal(
    deal: On<Deal>,
    modules: Res<Modules>,
    history: Res<PastGames>,
    trainer: Option<Res<LiveDesk>>,
    company: Res<Company>,
    mut commands: Commands,
) {
    let level = trainer.map_or(ScratchpadLevel::Board, |trainer| trainer.pad.level());
    let game = Game::begin(deal.0.clone(), level, &modules).with(deal.0.plan().and(company.partner()));
    let autosave = history.keep(&game);
    commands.insert_resource(NextGame(Some((game, autosave))));
    commands.set_state(Screen::Bomb);
    commands.set_state(Phase::LeadIn);
}

fn show_off_a_bomb(modules: Res<Modules>, mut commands: Commands) {
    let plan = Mission::usual(&modules, 5).plan(Seed::fresh());
    let bomb = plan.build();
    let casing = plan.casing(&bomb);
    put_on_table(&mut commands, bomb, casing);
}

fn start_round(
    mut next: ResMut<NextGame>,
    modules: Res<Modules>,
    mut company: ResMut<Company>,
    mut commands: Commands,
) {
    let (Game { trainer, bomb, .. }, autosave) = next.0.take().expect("a game is dealt before its screen is entered");

    if trainer.help.partner.is_some() {
        company.begin_round(modules.with(trainer.spec.defs(&modules)));
    }
    if !bomb.now().is_zero() {
        commands.set_state(Phase::Paused);
    } else if trainer.spec.drill().is_some() {
        commands.set_state(Phase::Ticking);
    }
    commands.insert_resource(PlayTime(bomb.now()));
    commands.insert_resource(Saving::new(autosave));
    let casing = trainer.spec.casing(&bomb);
    put_on_table(&mut commands, bomb, casing);
    commands.insert_resource(LiveDesk(trainer));
}

fn review_round(trainer: Res<LiveDesk>, bomb: Res<LiveBomb>, mut commands: Commands) {
    commands.insert_resource(LastGame(Debrief::new(&trainer, &bomb)));
}

/// Real time, because Bevy's virtual time drops whatever a slow frame takes beyond a quarter of a second.
fn run_clock(
    time: Res<Time<Real>>,
    mut played: ResMut<PlayTime>,
    mut trainer: ResMut<LiveDesk>,
    mut bomb: ResMut<LiveBomb>,
    (settings, mut errands): (Res<Settings>, ResMut<Errands>),
) {
    played.0 += time.delta() * settings.clock_speed.into() / 100;
    trainer.help.slowed |= settings.clock_speed < 100;
    while let Some(then) = errands.work(&mut bomb).filter(|&then| then <= played.0) {
        trainer.advance_to(then, &mut bomb);
    }
    trainer.advance_to(played.0, &mut bomb);
}

fn move_on(
    time: Res<Time<Real>>,
    (trainer, bomb): (Res<LiveDesk>, Res<LiveBomb>),
    phase: Res<State<Phase>>,
    mut lasted: Local<Duration>,
    mut commands: Commands,
) {
    // A long frame, such as the first, does not count in full: the player has seen nothing of it.
    *lasted = if phase.is_changed() { Duration::ZERO } else { *lasted + time.delta().min(LEAD_IN / 4) };
    match phase.get() {
        Phase::LeadIn if *lasted >= LEAD_IN => commands.set_state(Phase::Ticking),
        Phase::Ticking | Phase::Paused if trainer.is_over(&bomb) => commands.set_state(Phase::Ending),
        Phase::Ending if *lasted >= ENDING || bomb.outcome().is_none() => commands.set_state(Screen::Debrief),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use bevy::{state::app::StatesPlugin, time::TimeUpdateStrategy};

    use super::*;
    use crate::{history::History, kit3d, module_api::Catalog, store::TempStore, testing::plan};

    fn ticking() -> App {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin)).init_state::<Screen>().add_sub_state::<Phase>();
        app.add_plugins((kit3d::plugin, crate::app::errands::plugin, plugin))
            .init_resource::<Settings>()
            .init_resource::<ButtonInput<MouseButton>>();
        app.insert_resource(Modules(Catalog::built_in()));
        app.insert_resource(PastGames(History::new(TempStore::new().0.clone(), Catalog::built_in())));
        app.world_mut().trigger(Deal(GameSpec::Bomb(plan("wires*9", 1))));
        while app.world().get_resource::<State<Phase>>().is_none_or(|phase| *phase != Phase::Ticking) {
            frame(&mut app, Duration::from_millis(100));
        }
        app
    }

    /// Gives the bomb's time after the frame.
    fn frame(app: &mut App, length: Duration) -> Duration {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(length)).update();
        app.world().resource::<LiveBomb>().now()
    }

    #[test]
    fn the_clock_keeps_real_time_through_slow_and_fast_frames() {
        let mut app = ticking();
        let start = frame(&mut app, Duration::ZERO);
        assert_eq!(frame(&mut app, Duration::from_secs(7)) - start, Duration::from_secs(7));
        let after = (0..100).map(|_| frame(&mut app, Duration::from_micros(2500))).last().unwrap();
        assert_eq!(after - start, Duration::from_millis(7250));
    }

    #[test]
    fn a_slower_clock_is_noted_as_help() {
        let mut app = ticking();
        let start = frame(&mut app, Duration::ZERO);
        app.world_mut().resource_mut::<Settings>().clock_speed = 50;
        assert_eq!(frame(&mut app, Duration::from_secs(8)) - start, Duration::from_secs(4));
        assert_eq!(app.world().resource::<LiveDesk>().help.to_string(), "slow clock");
    }

    #[test]
    fn a_pause_stops_the_clock_and_a_new_deal_resets_it() {
        let mut app = ticking();
        let before = frame(&mut app, Duration::from_secs(1));
        app.world_mut().resource_mut::<NextState<Phase>>().set(Phase::Paused);
        assert_eq!(frame(&mut app, Duration::from_secs(60)), before);

        app.world_mut().trigger(Deal(GameSpec::Bomb(plan("wires*9", 1))));
        assert_eq!(frame(&mut app, Duration::from_secs(60)), Duration::ZERO);
        assert_eq!(*app.world().resource::<State<Phase>>(), Phase::LeadIn);
    }
}
