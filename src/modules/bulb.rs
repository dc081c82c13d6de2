//! The Bulb: five presses and turns of a light bulb, of which one may depend on whether it lights up on the way.

mod actions;

use std::collections::BTreeMap;

use actions::{BulbAction, Row, Test};

use crate::{
    bomb::IndicatorLabel,
    module_api::prelude::*,
    text::{UnknownWord, capitalised, list},
};

const BULB: Control = Control(2);
const TURNING_TIME: Duration = Duration::from_secs(1);
const HOLD_TIME: Duration = Duration::from_millis(700);
const BLINK_MILLIS: u128 = 150;

named_enum! {
    pub enum Color as "a colour" {
        Red = "red", Yellow = "yellow", Green = "green", Blue = "blue", Purple = "purple", White = "white",
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(expecting = "an object with color, opaque, lit and lit_later")]
pub struct Seen {
    color: Color,
    opaque: bool,
    lit: bool,
    /// The light after the action that leaves it to chance, if there is one.
    #[serde(default)]
    lit_later: Option<bool>,
}

fn light_in_words(is_lit: bool) -> &'static str {
    if is_lit { "lit" } else { "dark" }
}

impl Seen {
    fn looks(self) -> String {
        format!("{}, {}", self.color, if self.opaque { "opaque" } else { "see-through" })
    }
}

/// The controls are the key I, the key O and the bulb.
pub struct Bulb {
    rules: Arc<Rules>,
    edgework: KnownEdgework,
    seen: Seen,
    is_i_left: bool,
    done: usize,
    is_in: bool,
    /// Whether the bulb was turned out of turn, and has not been turned back.
    is_misturned: bool,
    turning_until: Option<Duration>,
    key_down: Option<(Control, Duration)>,
    solved_at: Option<Duration>,
    rng: SeededRng,
}

impl Bulb {
    fn row(&self) -> &Row {
        self.rules.row(self.seen, self.edgework).expect("the whole edgework is known")
    }

    fn actions(&self) -> Vec<BulbAction> {
        self.rules.actions(self.seen, self.edgework).expect("all is known")
    }

    fn is_lit(&self, now: Duration) -> bool {
        match (self.solved_at, self.done.checked_sub(1)) {
            (Some(at), _) => matches!((now - at).as_millis() / BLINK_MILLIS, 0 | 2 | 4 | 6 | 8),
            _ if !self.is_in || self.turning_until.is_some() => false,
            (_, None) => self.seen.lit,
            (_, last) => self.seen.lit_later == Some(true) && self.row().chance_step() == last,
        }
    }

    fn draw_light(&mut self) {
        let is_lit = self.rng.chance(1, 2);
        self.seen.lit_later = self.row().chance_step().map(|_| is_lit);
    }

    /// Judges an action. The solve waits until the bulb has stopped turning.
    fn judge(&mut self, action: BulbAction, state: &BombState) -> Verdict {
        let actions = self.actions();
        if action != actions[self.done] {
            let (looks, light) = (self.seen.looks(), light_in_words(self.seen.lit));
            let (number, actions) = (self.done + 1, join(&actions, ", "));
            return Verdict::Strike(format!(
                "Action {number} was {action}, but this {looks}, {light} bulb wanted {actions}."
            ));
        }
        self.done += 1;
        self.solve_if_done(state)
    }

    fn solve_if_done(&mut self, state: &BombState) -> Verdict {
        self.solved_at = (self.done == actions::COUNT && self.turning_until.is_none()).then_some(state.now);
        Verdict::solved_if(self.is_solved())
    }

    fn turn(&mut self, state: &BombState) -> Verdict {
        (self.is_in, self.turning_until) = (!self.is_in, Some(state.now + TURNING_TIME));
        if std::mem::take(&mut self.is_misturned) {
            return Verdict::Progress;
        }
        let verdict = self.judge(if self.is_in { BulbAction::Screw } else { BulbAction::Unscrew }, state);
        self.is_misturned = matches!(verdict, Verdict::Strike(_));
        verdict
    }

    fn release(&mut self, key: BulbAction, is_held: bool, state: &BombState) -> Verdict {
        match (is_held, self.is_in) {
            (true, true) => {
                (self.done, self.is_misturned) = (0, false);
                self.draw_light();
                Verdict::Progress
            }
            (true, false) => Verdict::Strike("Held a key to start again, but the bulb must be in for that.".to_owned()),
            _ if self.is_misturned => {
                Verdict::Strike("Pressed a key, but the bulb had to be turned back first.".to_owned())
            }
            _ => self.judge(key, state),
        }
    }
}

impl Puzzle for Bulb {
    fn layout(&self, face: &mut Layout<Self>) {
        const SOCKET: [f32; 2] = [-0.04, 0.12];
        let (light, dull) = [
            (0xff4a3d, 0xa32a22),
            (0xffe83d, 0xbfa71c),
            (0x55ff70, 0x24913c),
            (0x4f8dff, 0x2549ad),
            (0xc473ff, 0x71339f),
            (0xffffff, 0xbdbdb8),
        ][self.seen.color as usize];
        face.add_painted_plate(Paint::Enamel(0x6b5842));
        face.add(Part::disc(SOCKET, 0.3, 0.03, palette::IVORY).bevel(0.02));
        face.add(Part::disc(SOCKET, 0.15, 0.055, palette::BRASS).hollow(0.03));
        face.add(Part::disc(SOCKET, 0.125, 0.035, palette::RUBBER));
        let mut bulb = face.add(Part::group(SOCKET)).bind_place(|bulb, _| match bulb.is_in {
            true => Place::new(SOCKET, 0.05),
            false => Place { angle: 2.6, ..Place::new([SOCKET[0] + 0.19, SOCKET[1] + 0.03], 0.16) },
        });
        let glass = (!self.seen.opaque).then_some(Paint::Clear(light));
        bulb.add(Part::globe([0.0; 2], 0.21, glass).control(BULB.0.into()).named("bulb"))
            .bind_paint(move |bulb, state| if bulb.is_lit(state.now) { Paint::Lit(light) } else { Paint::Gloss(dull) })
            .bind_tone(|bulb, _| bulb.turning_until.map(|_| u8::from(bulb.is_in)));
        face.add(Part::color_name(self.seen.color, [-0.02, -0.24], 0.24).raised(0.04));
        for (control, key) in [BulbAction::I, BulbAction::O].into_iter().enumerate() {
            let x = if (control == 0) == self.is_i_left { -0.28 } else { 0.26 };
            let legend = Label::new(key.name().to_uppercase(), 0.1);
            face.add(Part::key(control, [x, -0.32], [0.22, 0.2]).paint(palette::BAKELITE).legend(legend).typed_as(key));
        }
    }

    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        match (action, self.key_down) {
            _ if self.is_solved() || self.turning_until.is_some() => Verdict::Ignored,
            (Action::Press(BULB), _) => {
                self.key_down = None;
                self.turn(state)
            }
            (Action::Press(key @ Control(..2)), _) => {
                self.key_down = Some((key, state.now));
                Verdict::Progress
            }
            (Action::Release(key), Some((down, since))) if key == down => {
                self.key_down = None;
                self.release(BulbAction::ALL[usize::from(key.0)], state.now - since >= HOLD_TIME, state)
            }
            _ => Verdict::Ignored,
        }
    }

    fn is_solved(&self) -> bool {
        self.solved_at.is_some()
    }

    fn describe(&self, state: &BombState) -> String {
        let place = if self.is_in { "" } else { ", unscrewed" };
        format!("{}, {}{place}", self.seen.looks(), light_in_words(self.is_lit(state.now)))
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        let (mut steps, mut is_in, mut has_stopped) = (Vec::new(), self.is_in, false);
        for word in [words.expect("an action")?].into_iter().chain(words) {
            let more = match word.to_lowercase().as_str() {
                "press" | "it" | "in" => Vec::new(),
                "i" => Step::taps([0]),
                "o" => Step::taps([1]),
                "reset" => vec![Step::Press(Control(0)), Step::Wait(HOLD_TIME), Step::Release(Control(0))],
                turn @ ("screw" | "screwin" | "screwitin" | "unscrew") => {
                    // A turn that is already the case ends the command.
                    has_stopped |= std::mem::replace(&mut is_in, turn != "unscrew") == is_in;
                    vec![Step::Tap(BULB), Step::Wait(TURNING_TIME)]
                }
                _ => return Err(UnknownWord::new(word, "an action", ["i", "o", "unscrew", "screw", "reset"]).into()),
            };
            steps.extend(more.into_iter().filter(|_| !has_stopped));
        }
        Ok(steps)
    }

    fn busy_until(&self, _: &BombState) -> Option<Duration> {
        self.turning_until
    }

    fn next_wakeup(&self) -> Option<Duration> {
        self.turning_until
    }

    fn on_wakeup(&mut self, state: &BombState) -> Verdict {
        self.turning_until = None;
        self.solve_if_done(state)
    }
}

type Rows = BTreeMap<Color, Row>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    marked_by: Vec<IndicatorLabel>,
    lit_clear: Rows,
    lit_opaque: Rows,
    dark_marked: Rows,
    dark_unmarked: Rows,
}

#[derive(Serialize)]
pub struct Answer {
    actions: Vec<BulbAction>,
}

#[derive(Clone, Copy)]
pub enum Report {
    Bulb(Seen),
    Light(bool),
}

impl Rules {
    fn row(&self, seen: Seen, edgework: KnownEdgework) -> Result<&Row, AnswerError> {
        let is_marked =
            || self.marked_by.iter().try_fold(false, |so_far, &label| Ok(so_far || edgework.has_indicator(label)?));
        let rows = match (seen.lit, seen.opaque) {
            (true, false) => &self.lit_clear,
            (true, true) => &self.lit_opaque,
            _ if is_marked()? => &self.dark_marked,
            _ => &self.dark_unmarked,
        };
        Ok(&rows[&seen.color])
    }

    /// Returns all five actions, or without `lit_later` those up to the one after which the light must be looked at.
    fn actions(&self, seen: Seen, edgework: KnownEdgework) -> Result<Vec<BulbAction>, AnswerError> {
        let row = self.row(seen, edgework)?;
        let count = row.chance_step().filter(|_| seen.lit_later.is_none()).map_or(actions::COUNT, |step| step + 1);
        row.first_actions(count, |test| match test {
            Test::Light => Ok(seen.lit_later == Some(true)),
            Test::Opaque => Ok(seen.opaque),
            Test::Indicator(label) => edgework.has_indicator(label),
        })
    }

    fn tables(&self) -> [(&'static str, String, &Rows); 4] {
        let labels = list(&self.marked_by, "or");
        [
            ("lit_clear", "Lit and see-through".to_owned(), &self.lit_clear),
            ("lit_opaque", "Lit and opaque".to_owned(), &self.lit_opaque),
            ("dark_marked", format!("Dark, with a {labels} indicator, lit or not"), &self.dark_marked),
            ("dark_unmarked", "Dark, with none of those".to_owned(), &self.dark_unmarked),
        ]
    }
}

impl Rulebook for Rules {
    type Puzzle = Bulb;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Report;

    const MAX_REPORTS: usize = 2;

    fn validate(&self, errors: &mut RuleErrors) {
        for (key, _, rows) in self.tables() {
            errors.require(rows.len() == Color::ALL.len(), key, "each of the six colours needs a row");
        }
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> Bulb {
        let seen =
            Seen { color: *rng.pick(Color::ALL), opaque: rng.chance(1, 2), lit: rng.chance(1, 2), lit_later: None };
        let mut bulb = Bulb {
            rules: self,
            edgework: KnownEdgework::of(context.edgework),
            seen,
            is_i_left: rng.chance(1, 2),
            done: 0,
            is_in: true,
            is_misturned: false,
            turning_until: None,
            key_down: None,
            solved_at: None,
            rng,
        };
        bulb.draw_light();
        bulb
    }

    fn seen(bulb: &Bulb) -> Seen {
        bulb.seen
    }

    fn answer(&self, &seen: &Seen, edgework: KnownEdgework) -> Result<Answer, AnswerError> {
        let actions = Some(self.actions(seen, edgework)?).filter(|actions| actions.len() == actions::COUNT);
        actions.map(|actions| Answer { actions }).ok_or_else(|| AnswerError::impossible("this bulb needs lit_later"))
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![join(&answer.actions, ", ")]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let section = |(_, title, rows): (_, String, &Rows)| {
            let rows = rows.iter().map(|(color, row)| [capitalised(color.name()), row.to_string()]);
            [Block::heading(title), Block::Table(Table::new(["Colour", "Actions"], rows))]
        };
        (name == "tables").then(|| self.tables().into_iter().flat_map(section).collect())
    }

    fn tell(bulb: &Bulb, state: &BombState) -> String {
        match bulb.done {
            0 => bulb.describe(state),
            _ => format!("now it is {}", light_in_words(bulb.is_lit(state.now))),
        }
    }

    fn form(&self, index: usize) -> Form<Report> {
        let light = Choices::with_words("Lit or dark", [("lit", true), ("dark", false)]).one();
        let glass = Choices::with_words("Opaque or see-through", [("opaque", true), ("see-through", false)]).one();
        match index {
            0 => (Choices::of("Colour").one().and(glass).and(light))
                .map(|((color, opaque), lit)| Report::Bulb(Seen { color, opaque, lit, lit_later: None })),
            _ => light.map(Report::Light),
        }
    }

    fn order_form(&self, _: &Bulb) -> Form<Vec<String>> {
        let words =
            [("press i", "i"), ("press o", "o"), ("unscrew", "unscrew"), ("screw", "screw"), ("reset", "reset")];
        let actions = Choices::with_words("Actions", words).also(|&word| [word]).several(1..=2 * actions::COUNT);
        actions.allowing(&["press"]).map(|actions| vec![join(actions, ", ")])
    }

    fn advise(&self, report: &Report, earlier: &[Report], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let &Report::Bulb(first) = earlier.first().unwrap_or(report) else {
            return Err(AnswerError::impossible("the bulb comes before its later light"));
        };
        let mut actions = self.actions(first, edgework)?;
        if let &Report::Light(is_lit) = report {
            actions = self.actions(Seen { lit_later: Some(is_lit), ..first }, edgework)?.split_off(actions.len());
        }
        let is_last = !earlier.is_empty() || actions.len() == actions::COUNT;
        let said = capitalised(&join(actions.iter().map(|action| action.in_words()), ", "));
        let say = format!("{said}{}.", if is_last { "" } else { ", and tell me whether it is lit" });
        let advice = Advice::new(say, Self::solution_commands(&Answer { actions }));
        Ok(Advice { is_last, ..advice }.because(format!("its row says: {}", self.row(first, edgework)?)))
    }

    /// Holding a key starts the bulb again, and draws its later light anew.
    fn reports_kept_after_strike(_: usize) -> usize {
        1
    }
}
