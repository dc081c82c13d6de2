//! One bomb from the deal to the result, and the real time that drives it.

use std::time::Duration;

use bevy::prelude::*;

use super::{Modules, Phase, Screen, bomb::put_on_table};
use crate::{
    dice::Seed,
    mission::{Mission, Plan, Roster},
    parts::{BombSystems, LiveBomb},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<PhaseTime>().init_resource::<PlayTime>().add_observer(deal);
    app.add_systems(OnEnter(Screen::Menu), show_off_a_bomb);
    app.add_systems(OnEnter(Screen::Bomb), start_round);
    app.add_systems(Update, run_clock.run_if(in_state(Phase::Ticking)).in_set(BombSystems::Advance));
    app.add_systems(Update, move_on.run_if(in_state(Screen::Bomb)).in_set(BombSystems::Announce));
}

const LEAD_IN: Duration = Duration::from_millis(1200);
const ENDING: Duration = Duration::from_millis(1800);

/// What the bomb in play was built from.
#[derive(Resource)]
pub struct Round(pub Plan);

/// Starts a round, from any screen. The plan must fit the case.
#[derive(Event)]
pub struct Deal(pub Plan);

/// How long the current phase has lasted.
#[derive(Resource, Default)]
pub struct PhaseTime(pub Duration);

/// Kept beside the bomb's own time, which would lose a fraction of a millisecond in every frame.
#[derive(Resource, Default)]
struct PlayTime(Duration);

fn deal(
    deal: On<Deal>,
    mut screen: ResMut<NextState<Screen>>,
    mut phase: ResMut<NextState<Phase>>,
    mut commands: Commands,
) {
    commands.insert_resource(Round(deal.0.clone()));
    screen.set(Screen::Bomb);
    phase.set(Phase::LeadIn);
}

fn build(plan: &Plan, commands: &mut Commands) {
    let bomb = plan.build();
    let casing = plan.casing(&bomb).expect("only plans that fit the case are dealt");
    put_on_table(commands, bomb, casing);
}

fn show_off_a_bomb(modules: Res<Modules>, mut commands: Commands) {
    let kinds: Vec<_> = modules.kinds().collect();
    let roster = Roster::Listed((0..5).map(|index| kinds[index % kinds.len()].clone()).collect());
    build(&Mission { roster, ..Mission::of_size(0) }.plan(&modules, Seed::fresh()), &mut commands);
}

fn start_round(round: Res<Round>, mut commands: Commands) {
    build(&round.0, &mut commands);
    commands.insert_resource(PlayTime::default());
}

/// Real time, because Bevy's virtual time drops whatever a slow frame takes beyond a quarter of a second.
fn run_clock(time: Res<Time<Real>>, mut played: ResMut<PlayTime>, mut bomb: ResMut<LiveBomb>) {
    played.0 += time.delta();
    bomb.advance_to(played.0);
}

fn move_on(
    time: Res<Time<Real>>,
    bomb: Res<LiveBomb>,
    phase: Res<State<Phase>>,
    mut lasted: ResMut<PhaseTime>,
    mut next: ResMut<NextState<Phase>>,
) {
    // A long frame, such as the first, does not count in full: the player has seen nothing of it.
    lasted.0 = if phase.is_changed() { Duration::ZERO } else { lasted.0 + time.delta().min(LEAD_IN / 4) };
    match phase.get() {
        Phase::LeadIn if lasted.0 >= LEAD_IN => next.set(Phase::Ticking),
        Phase::Ticking | Phase::Paused if bomb.outcome().is_some() => next.set(Phase::Ending),
        Phase::Ending if lasted.0 >= ENDING => next.set(Phase::Result),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use bevy::{state::app::StatesPlugin, time::TimeUpdateStrategy};

    use super::*;
    use crate::{modules::Catalog, parts, testing::plan};

    fn ticking() -> App {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin)).init_state::<Screen>().add_sub_state::<Phase>();
        app.add_plugins((parts::plugin, plugin)).init_resource::<ButtonInput<MouseButton>>();
        app.insert_resource(Modules(Catalog::built_in()));
        app.world_mut().trigger(Deal(plan("wires*9", 1)));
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
    fn a_pause_stops_the_clock_and_a_new_deal_resets_it() {
        let mut app = ticking();
        let before = frame(&mut app, Duration::from_secs(1));
        app.world_mut().resource_mut::<NextState<Phase>>().set(Phase::Paused);
        assert_eq!(frame(&mut app, Duration::from_secs(60)), before);

        app.world_mut().trigger(Deal(plan("wires*9", 1)));
        assert_eq!(frame(&mut app, Duration::from_secs(60)), Duration::ZERO);
        assert_eq!(*app.world().resource::<State<Phase>>(), Phase::LeadIn);
    }
}
