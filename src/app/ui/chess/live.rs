//! The match in play. Only the systems of this file change it. The screen reads it, and writes [`MatchInput`].

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use crate::{
    app::{
        platform,
        state::{GameHistory, KeepRedrawing, Notice, Screen},
    },
    chess::{Color, Move, Square},
    clueless::{Match, MatchArchive, MatchAutosave, MatchOptions, Query, Results, Thought, TurningPoint},
    kit3d::Sound,
};

pub fn plugin(app: &mut App) {
    let store = app.world().resource::<GameHistory>().archive.store.clone();
    app.add_message::<MatchInput>().insert_resource(SavedMatches(MatchArchive::new(store)));
    app.add_systems(OnEnter(Screen::Chess), begin_match).add_observer(play_again);
    app.add_systems(OnExit(Screen::Chess), (apply_inputs, save_and_respond, end_match).chain());
    app.add_systems(Update, (apply_inputs, poll_task, save_and_respond).chain().run_if(in_state(Screen::Chess)));
}

/// CLUELESS waits this many seconds, because an instant reply would hide the player's own move.
const PAUSE_BEFORE_REPLY: f32 = 0.55;

#[derive(Resource, Deref)]
pub struct SavedMatches(MatchArchive);

/// The options for the next new match.
#[derive(Resource, Default)]
pub struct ChessOptions(pub MatchOptions);

/// Starts a match at the level and by the rules of the one that has ended, with the colour that was asked for.
#[derive(Event)]
pub struct PlayAgain;

/// The match that begins when [`Screen::Chess`] is entered.
#[derive(Resource)]
pub struct NextMatch {
    pub played: Match,
    /// A resumed match brings the autosave that holds its file.
    pub autosave: Option<MatchAutosave>,
}

impl NextMatch {
    pub fn new(played: Match) -> Self {
        Self { played, autosave: None }
    }
}

/// Something that the player wants to do in the match.
#[derive(Message, Clone, Copy)]
pub enum MatchInput {
    Play(Move),
    Hint,
    TakeBack,
    Resign,
}

#[derive(Resource, Deref)]
pub struct LiveMatch {
    #[deref]
    played: Match,
    autosave: MatchAutosave,
    /// The match as it was last saved.
    saved: Option<Match>,
    task: Option<Task<Thought>>,
    pub hint: Option<Move>,
    pub analysis: Option<Analysis>,
}

/// What is said about a match that has ended.
pub struct Analysis {
    pub points: Vec<TurningPoint>,
    pub advice: String,
}

/// The state of the screen. Every change to the match resets it, except for the first three fields.
#[derive(Resource, Default)]
pub struct MatchView {
    /// The square that the keyboard is on.
    pub cursor: Option<Square>,
    pub shows_rules: bool,
    /// Whether the board is seen from CLUELESS's side.
    pub is_flipped: bool,
    pub seconds_since_move: f32,
    /// Whether the piece that moved last slides to its square. One that was dragged there does not.
    pub slides: bool,
    pub first_click: Option<Square>,
    /// The square on which the pointer's button went down.
    pub pressed: Option<Square>,
    pub dragged: Option<Square>,
    /// A move that waits for the choice of a piece to promote to.
    pub promotion: Option<Move>,
    /// A line for the player, such as why a click was refused.
    pub message: Option<String>,
    pub is_resigning: bool,
    /// The index of the turning point that the board shows in place of the final position.
    pub reviewed: Option<usize>,
    /// The number of half-moves after which the board shows a finished game, if the player has stepped back.
    pub shown_ply: Option<usize>,
}

/// What the screen needs to draw the match. It gives no way to change the match but to send an input.
#[derive(SystemParam)]
pub struct MatchUi<'w> {
    pub played: Res<'w, LiveMatch>,
    pub view: ResMut<'w, MatchView>,
    pub inputs: MessageWriter<'w, MatchInput>,
}

impl MatchUi<'_> {
    /// Returns the side whose pieces start at the bottom of the board.
    pub fn near_side(&self) -> Color {
        if self.view.is_flipped { !self.played.human } else { self.played.human }
    }

    /// Returns the number of half-moves that lead to the position on the board.
    pub fn ply(&self) -> usize {
        let reviewed = self.view.reviewed.and_then(|index| self.played.analysis.as_ref()?.points.get(index));
        reviewed.map(|point| point.ply).or(self.view.shown_ply).unwrap_or(self.played.game.moves().len())
    }

    pub fn show_ply(&mut self, ply: usize) {
        (self.view.shown_ply, self.view.reviewed) = (Some(ply.min(self.played.game.moves().len())), None);
    }
}

impl LiveMatch {
    /// Changes the match, and drops everything that was about the position before.
    fn change(&mut self, view: &mut MatchView, slides: bool, change: impl FnOnce(&mut Match)) {
        change(&mut self.played);
        (self.task, self.hint, self.analysis) = (None, None, None);
        *view = MatchView {
            cursor: view.cursor,
            shows_rules: view.shows_rules,
            is_flipped: view.is_flipped,
            slides,
            ..default()
        };
    }

    fn think(&mut self, query: Query) {
        self.task = Some(platform::think(&self.played, query));
    }
}

fn begin_match(world: &mut World) {
    let NextMatch { played, autosave } =
        world.remove_resource().expect("a match is chosen before its screen is entered");
    let autosave = autosave.unwrap_or_else(|| world.resource::<SavedMatches>().autosave());
    world.insert_resource(LiveMatch { played, autosave, saved: None, task: None, hint: None, analysis: None });
    world.insert_resource(MatchView::default());
}

fn play_again(_: On<PlayAgain>, live: Res<LiveMatch>, chosen: Res<ChessOptions>, mut commands: Commands) {
    let options = MatchOptions { variant: live.variant, color: chosen.0.color, ..default() };
    commands.insert_resource(NextMatch::new(Match::new(live.level, options)));
    commands.set_state(Screen::Chess);
}

fn end_match(mut commands: Commands) {
    commands.remove_resource::<LiveMatch>();
}

/// Applies the player's inputs. One that no longer fits the position is ignored.
fn apply_inputs(mut inputs: ResMut<Messages<MatchInput>>, mut live: ResMut<LiveMatch>, mut view: ResMut<MatchView>) {
    for input in inputs.drain() {
        match input {
            MatchInput::Play(mv) if live.is_humans_turn() && live.game.position().moves().contains(&mv) => {
                let slides = view.dragged.is_none();
                live.change(&mut view, slides, |played| played.game.play(mv));
            }
            MatchInput::Hint if live.is_humans_turn() => {
                (live.played.is_aided, view.message, view.first_click) = (true, None, None);
                live.think(Query::Hint);
            }
            MatchInput::TakeBack if live.can_take_back() => live.change(&mut view, false, Match::take_back),
            MatchInput::Resign if live.ending().is_none() => {
                live.change(&mut view, false, |played| played.has_resigned = true)
            }
            _ => {}
        }
    }
}

fn poll_task(
    time: Res<Time<Real>>,
    mut live: ResMut<LiveMatch>,
    (mut view, archive): (ResMut<MatchView>, Res<SavedMatches>),
    mut redraws: MessageWriter<KeepRedrawing>,
) {
    redraws.write_batch(live.task.is_some().then_some(KeepRedrawing));
    view.seconds_since_move += time.delta_secs();
    let task = live.task.as_mut().filter(|_| view.seconds_since_move >= PAUSE_BEFORE_REPLY);
    let Some(result) = task.and_then(check_ready) else { return };
    live.task = None;
    match result {
        Thought::Reply(Some(mv)) => live.change(&mut view, true, |played| played.game.play(mv)),
        Thought::Reply(None) => {}
        Thought::Hint(mv) => live.hint = mv,
        Thought::TurningPoints(points) => {
            let advice = Results::of(&archive.ended(&mut crate::text::warn), live.variant).advice();
            live.analysis = Some(Analysis { points, advice });
        }
    }
}

/// Saves the match after any change, plays the move's sound, and starts the reply or the analysis.
fn save_and_respond(live: ResMut<LiveMatch>, mut sounds: MessageWriter<Sound>, mut notices: MessageWriter<Notice>) {
    let live = live.into_inner();
    if live.saved.as_ref() == Some(&live.played) {
        return;
    }
    let before = live.saved.replace(live.played.clone());
    live.autosave.save(&live.played, |error| _ = notices.write(Notice::new(error)));
    if before.is_some_and(|saved| saved.game.moves().len() < live.played.game.moves().len()) {
        sounds.write_batch(sounds_of_last_move(&live.played));
    }

    if live.played.ending().is_some() {
        live.think(Query::TurningPoints);
    } else if !live.played.is_humans_turn() {
        live.think(Query::Reply);
    }
}

fn sounds_of_last_move(played: &Match) -> impl Iterator<Item = Sound> {
    let last = played
        .game
        .moves()
        .next_back()
        .map(|(before, mv)| if before.victim(mv).is_some() { Sound::Capture } else { Sound::Move });
    let status = match played.ending().map(|ending| ending.winner()) {
        Some(Some(winner)) if winner == played.human => Some(Sound::Defused),
        Some(Some(_)) => Some(Sound::Strike),
        Some(None) => Some(Sound::Chirp),
        None => played.game.position().is_check().then_some(Sound::Check),
    };
    last.into_iter().chain(status)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{clueless::Level, store::TempStore};

    #[test]
    fn a_move_that_is_sent_twice_or_out_of_turn_is_not_played() {
        let (store, mut world) = (TempStore::new(), World::new());
        let mut played = Match::new(Level::LOWEST, MatchOptions::default());
        played.human = Color::White;
        world.insert_resource(SavedMatches(MatchArchive::new(store.0.clone())));
        world.insert_resource(NextMatch::new(played));
        world.init_resource::<Messages<MatchInput>>();
        begin_match(&mut world);
        world.write_message_batch(["e2e5", "e2e4", "e2e4", "e7e5"].map(|mv| MatchInput::Play(mv.parse().unwrap())));
        world.run_system_cached(apply_inputs).unwrap();
        let moves: Vec<_> = world.resource::<LiveMatch>().game.moves().map(|(_, mv)| mv).collect();
        assert_eq!(moves, ["e2e4".parse().unwrap()]);
    }
}
