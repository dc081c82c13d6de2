//! Wire Sequence: four panels of wires, each judged by how many of its colour came before it.

mod seeded;

use itertools::Itertools;

use crate::{
    module_api::prelude::*,
    text::{list, or_else},
};

const PANELS: usize = 4;
const POSTS_PER_PANEL: usize = 3;
const MAX_WIRES_PER_COLOR: usize = 9;
/// The controls before this one are the posts.
const UP: usize = PANELS * POSTS_PER_PANEL;
const DOWN: usize = UP + 1;
const PAUSE: Duration = Duration::from_millis(1400);

named_enum! {
    pub enum Color as "a colour" { Red = "red", Blue = "blue", Black = "black" }
}

named_enum! {
    pub enum Letter as "a letter" { A = "A", B = "B", C = "C" }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Wire {
    color: Color,
    to: Letter,
}

pub struct WireSequence {
    /// The wire on each post. Posts are counted from 0 across all panels.
    posts: Vec<Option<Wire>>,
    posts_to_cut: Vec<usize>,
    cut_posts: Vec<usize>,
    /// The panel on show, which may be one that was passed earlier.
    panel: usize,
    stages: Stages,
}

impl WireSequence {
    /// Returns the posts of `panel`, each with its wire.
    fn posts_of(&self, panel: usize) -> impl Iterator<Item = (usize, Option<Wire>)> {
        self.posts.iter().copied().enumerate().skip(panel * POSTS_PER_PANEL).take(POSTS_PER_PANEL)
    }

    fn uncut_wires(&self) -> impl Iterator<Item = (usize, Wire)> {
        let wires = self.posts_of(self.panel).filter_map(|(post, wire)| Some((post, wire?)));
        wires.filter(|(post, _)| !self.cut_posts.contains(post))
    }

    fn explain(&self, post: usize, wire: Wire) -> String {
        let nth = self.posts[..=post].iter().flatten().filter(|other| other.color == wire.color).count();
        format!("wire {}, which is {} number {nth} and leads to {}", post + 1, wire.color, wire.to)
    }

    fn cut(&mut self, post: usize) -> Verdict {
        let Some((_, wire)) = self.uncut_wires().find(|&(other, _)| other == post) else { return Verdict::Ignored };
        self.cut_posts.push(post);
        if self.posts_to_cut.contains(&post) {
            return Verdict::Progress;
        }
        Verdict::Strike(format!("Cut {}.", self.explain(post, wire)))
    }

    fn go_down(&mut self, state: &BombState) -> Verdict {
        if let Some((post, wire)) = self.uncut_wires().find(|(post, _)| self.posts_to_cut.contains(post)) {
            return Verdict::Strike(format!("Went on without cutting {}.", self.explain(post, wire)));
        }
        let verdict = if self.panel == self.stages.passed() { self.stages.pass(state) } else { Verdict::Progress };
        self.show_panel((self.panel + 1).min(PANELS - 1), state);
        verdict
    }

    fn show_panel(&mut self, panel: usize, state: &BombState) {
        if std::mem::replace(&mut self.panel, panel) != panel {
            self.stages.pause(state);
        }
    }
}

impl Puzzle for WireSequence {
    fn layout(&self, face: &mut Layout<Self>) {
        const LEFT: f32 = -0.27;
        const RIGHT: f32 = 0.17;
        let y = |row: usize| 0.19 - 0.19 * row as f32;
        face.add_painted_plate(Paint::Enamel(0x2f4a78));
        face.add_stage_lamps(PANELS, |module| module.stages.passed());
        face.add(Part::arrow_key(UP, '▲', [-0.06, 0.395], [0.3, 0.13]).typed_as("up"));
        face.add(Part::arrow_key(DOWN, '▼', [-0.06, -0.395], [0.3, 0.13]).typed_as("down"));
        face.add(Part::recess([-0.07, 0.0], [0.79, 0.62]));
        for index in 0..PANELS {
            let mut panel = face
                .add(Part::group([0.0; 2]))
                .bind_visible(move |module, state| module.panel == index && !module.stages.is_paused(state));
            panel.add(Part::block([-0.07, 0.0], [0.75, 0.58], 0.02, Paint::Enamel(0xd6cfb8)));
            for (row, (post, wire)) in self.posts_of(index).enumerate() {
                let number = Label::new(post + 1, 0.062).no_wider_than(0.11);
                panel.add(Part::text([-0.375, y(row)], number, palette::INK).raised(0.022));
                panel.add(Part::text([0.255, y(row)], Label::new(Letter::ALL[row], 0.062), palette::INK).raised(0.022));
                panel.add(Part::terminal([LEFT, y(row)]));
                panel.add(Part::terminal([RIGHT, y(row)]));
                let Some(Wire { color, to }) = wire else { continue };
                let paint = [palette::RED, palette::BLUE, palette::BLACK][color as usize];
                panel.add(Part::color_name(color, [-0.33, y(row) - 0.075], 0.19).raised(0.03));
                panel
                    .add(Part::wire(post, [[LEFT, y(row)], [RIGHT, y(to as usize)]], paint).lifted(0.042 * row as f32))
                    .bind_cut(move |module, _| module.cut_posts.contains(&post));
            }
        }
    }

    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        match action.pressed().filter(|_| self.stages.accepts_input(state)) {
            Some(UP) => {
                self.show_panel(self.panel.saturating_sub(1), state);
                Verdict::Progress
            }
            Some(DOWN) => self.go_down(state),
            Some(post) => self.cut(post),
            None => Verdict::Ignored,
        }
    }

    fn is_solved(&self) -> bool {
        self.stages.are_done()
    }

    /// Includes the earlier panels, as paging back through them would show.
    fn describe(&self, _: &BombState) -> String {
        let wire = |(post, wire): (usize, Option<Wire>)| {
            let Wire { color, to } = wire?;
            Some(format!("{} {color} to {to}{}", post + 1, if self.cut_posts.contains(&post) { " (cut)" } else { "" }))
        };
        let panel = |panel: usize| {
            format!("panel {}: {}", panel + 1, or_else(join(self.posts_of(panel).filter_map(wire), ", "), "empty"))
        };
        join((0..=self.panel).rev().map(panel), "; before it, ")
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        let verb = words.clone().keyword("a command", &["cut", "down", "up", "cycle", "c", "d", "u"])?;
        if verb == "cycle" {
            // The description already includes the earlier panels, so there is nothing to cycle through.
            words.next();
            return words.finish().map(|()| Vec::new());
        }
        let (mut steps, mut panel, mut is_cutting) = (Vec::new(), self.panel, false);
        let tap = |control: usize| Step::Tap(Control(control as u8));
        while let Some(word) = words.next() {
            let post = word.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            match (word.to_lowercase().as_str(), post) {
                ("cut" | "c", _) => {
                    words.peek().ok_or(CommandError::Missing { after: word.to_owned(), wanted: "a wire" })?;
                    is_cutting = true;
                }
                ("down" | "d", _) => {
                    steps.extend([tap(DOWN), Step::Settle]);
                    panel = (panel + 1).min(PANELS - 1);
                }
                ("up" | "u", _) => {
                    steps.extend([tap(UP), Step::Settle]);
                    panel = panel.saturating_sub(1);
                }
                (_, Some(_)) if !is_cutting => return Err(CommandError::refused(word, "needs the word cut before it")),
                (_, Some(post)) if post / POSTS_PER_PANEL == panel && self.posts[post].is_some() => {
                    steps.push(tap(post))
                }
                _ => return Err(CommandError::refused(word, "is neither a wire on this panel, nor cut, down or up")),
            }
        }
        Ok(steps)
    }

    fn busy_until(&self, state: &BombState) -> Option<Duration> {
        self.stages.busy_until(state)
    }
}

/// The letters at which the first, second and each later wire of a colour is cut.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    red: [String; MAX_WIRES_PER_COLOR],
    blue: [String; MAX_WIRES_PER_COLOR],
    black: [String; MAX_WIRES_PER_COLOR],
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    panels: Vec<[Option<Wire>; POSTS_PER_PANEL]>,
}

#[derive(Serialize)]
pub struct Answer {
    cut: Vec<usize>,
}

impl Answer {
    /// Returns the numbers of the wires to cut on `panel`.
    fn cuts_on(&self, panel: usize) -> impl Iterator<Item = &usize> {
        self.cut.iter().filter(move |&number| (number - 1) / POSTS_PER_PANEL == panel)
    }

    fn command_for(&self, panel: usize) -> String {
        join(self.cuts_on(panel).map(|number| format!("cut {number} ")), "") + "down"
    }
}

impl Rules {
    fn columns(&self) -> [&[String; MAX_WIRES_PER_COLOR]; 3] {
        [&self.red, &self.blue, &self.black]
    }

    /// Returns the indices of the posts to cut, or `None` if there are too many wires of one colour.
    fn posts_to_cut(&self, posts: &[Option<Wire>]) -> Option<Vec<usize>> {
        let mut columns = self.columns().map(|column| column.iter());
        let mut to_cut = Vec::new();
        for (post, wire) in posts.iter().enumerate() {
            if let Some(Wire { color, to }) = *wire
                && columns[color as usize].next()?.to_uppercase().contains(to.name())
            {
                to_cut.push(post);
            }
        }
        Some(to_cut)
    }
}

/// What the defuser says of one post. Without its number or its letter, the expert says which letters to cut.
type Call = Item<(Option<Color>, Option<Letter>)>;

/// Returns the number of the post of each call in `report`, if it can be told. `last` is that of the last post so far.
fn post_numbers(report: &[Call], last: usize) -> Option<Vec<usize>> {
    let next_panel = last.next_multiple_of(POSTS_PER_PANEL);
    let is_whole_panel = report.len() == POSTS_PER_PANEL;
    let numbers = (1..)
        .zip(report)
        .map(|(row, call)| call.number.or(is_whole_panel.then_some(row)))
        .collect::<Option<Vec<_>>>()?;
    // Some players count the posts of every panel from 1.
    let counts_from_one =
        numbers.iter().any(|&number| number <= last) && numbers.iter().all(|&number| number <= POSTS_PER_PANEL);
    Some(numbers.into_iter().map(|number| if counts_from_one { number + next_panel } else { number }).collect())
}

impl Rulebook for Rules {
    type Puzzle = WireSequence;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Vec<Call>;

    const SEEDED_TABLES: Option<SeededTables<Self>> = Some(seeded::tables);

    /// A panel can be told at once, or wire by wire.
    const MAX_REPORTS: usize = PANELS * POSTS_PER_PANEL;

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> WireSequence {
        let colors = rng.shuffled(Color::ALL.repeat(MAX_WIRES_PER_COLOR));
        let wires: Vec<_> =
            colors[..10].iter().map(|&color| Some(Wire { color, to: *rng.pick(Letter::ALL) })).collect();
        let mut posts = rng.shuffled(wires.into_iter().chain([None; 3]));
        posts.truncate(PANELS * POSTS_PER_PANEL);
        if posts[..POSTS_PER_PANEL].iter().all(Option::is_none) {
            posts.swap(POSTS_PER_PANEL, rng.below(POSTS_PER_PANEL));
        }
        let posts_to_cut = self.posts_to_cut(&posts).expect("there are at most nine wires of a colour");
        WireSequence { posts, posts_to_cut, cut_posts: Vec::new(), panel: 0, stages: Stages::new(PANELS, PAUSE) }
    }

    fn seen(puzzle: &WireSequence) -> Seen {
        Seen { panels: puzzle.posts.as_chunks().0.to_vec() }
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        let posts = self.posts_to_cut(seen.panels.as_flattened());
        let posts = posts.ok_or_else(|| AnswerError::impossible("there are at most 9 wires of a colour"))?;
        Ok(Answer { cut: posts.into_iter().map(|post| post + 1).collect() })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        (0..PANELS).map(|panel| answer.command_for(panel)).collect()
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let entry = |letters: &str| if letters.is_empty() { "never".to_owned() } else { list(letters.chars(), "or") };
        let row =
            |nth: usize| [(nth + 1).to_string()].into_iter().chain(self.columns().map(|column| entry(&column[nth])));
        let rows = (0..MAX_WIRES_PER_COLOR).map(row);
        (name == "table").then(|| Table::new(["Of its colour", "Red", "Blue", "Black"], rows).into())
    }

    fn tell(puzzle: &WireSequence, _: &BombState) -> String {
        let post = |(post, wire): (usize, Option<Wire>)| match wire {
            Some(Wire { color, to }) => format!("post {}: {color} to {to}", post + 1),
            None => format!("post {}: none", post + 1),
        };
        join(puzzle.posts_of(puzzle.panel).map(post), "; ")
    }

    fn form(&self, _: usize) -> Form<Vec<Call>> {
        let colors = Color::ALL.iter().map(|&color| (color.name(), Some(color))).chain([("none", None)]);
        let wire = Choices::with_words("Wires from the top", colors).one();
        wire.and(Choices::of("Letter").one().optional()).items(POSTS_PER_PANEL).try_map(|mut calls| {
            if calls.iter().all(|call| call.number.is_some()) {
                calls.sort_by_key(|call| call.number);
            }
            let is_sound = calls.iter().all(|call| !matches!(call.value, (None, Some(_))));
            is_sound.then_some(calls).ok_or(NotUnderstood::Unclear("what is the colour of each wire?"))
        })
    }

    fn order_form(&self, puzzle: &WireSequence) -> Form<Vec<String>> {
        let wires = Vec::from_iter(puzzle.posts_of(puzzle.panel).filter_map(|(post, wire)| Some((post + 1, wire?))));
        let mut names = Vec::new();
        // `the second` could count the posts or the wires, and `red` could be two wires. Such a word gets a question.
        for &(number, Wire { color, to }) in &wires {
            let row = (number - 1) % POSTS_PER_PANEL;
            let places = [
                ordinal(row + 1),
                ["top", "middle", "bottom"][row].to_owned(),
                color.to_string(),
                format!("{color} {to}"),
            ];
            let ends = ["to", "going to", "that goes to", "connected to"].into_iter().flat_map(|link| {
                ["", color.name(), &format!("{color} wire"), &format!("{color} one")]
                    .map(|start| format!("{start} {link} {to}"))
            });
            names.extend(places.into_iter().chain(ends).map(|name| (name, vec![number])));
            let alike = Vec::from_iter(wires.iter().filter(|(_, wire)| wire.color == color).map(|&(number, _)| number));
            let plurals = [format!("{color}s"), format!("{color} wires"), format!("{color} ones")];
            let groups = plurals.iter().flat_map(|plural| ["", "both", "all"].map(|start| format!("{start} {plural}")));
            names.extend(groups.map(|name| (name, alike.clone())));
        }
        let numbers = wires.iter().map(|&(number, _)| number).collect();
        cut_order_form(numbers, names, [("down", "down"), ("up", "up")]).map(|steps| {
            let word = |step| match step {
                CutStep::Cut(number) => format!("cut {number}"),
                CutStep::Other(direction) => String::from(direction),
            };
            vec![join(steps.into_iter().map(word), " ")]
        })
    }

    fn advise(&self, report: &Vec<Call>, earlier: &[Vec<Call>], _: KnownEdgework) -> Result<Advice, AnswerError> {
        let advance = |last, report: &Vec<Call>| {
            post_numbers(report, last).and_then(|posts| posts.last().copied()).unwrap_or(last)
        };
        let last = earlier.iter().fold(0, advance);
        let mut columns = self.columns().map(|column| column.iter().enumerate());
        for color in earlier.iter().flatten().filter_map(|call| call.value.0) {
            columns[color as usize].next();
        }
        let (mut remarks, mut reasons, mut cuts) = (Vec::new(), Vec::new(), Vec::new());
        for (row, call) in report.iter().enumerate() {
            let (Some(color), to) = call.value else { continue };
            let too_many = || AnswerError::impossible("there are at most 9 wires of a colour");
            let (index, letters) = columns[color as usize].next().ok_or_else(too_many)?;
            let letters =
                Vec::from_iter(Letter::ALL.iter().filter(|letter| letters.to_uppercase().contains(letter.name())));
            let rule = format!("goes to {}", or_else(list(&letters, "or"), "no letter"));
            cuts.push(to.map(|to| letters.contains(&&to).then_some(row)));
            remarks.push(match to {
                Some(to) if letters.contains(&&to) => format!("Cut the {color} to {to}."),
                Some(to) => format!("Leave the {color} to {to}."),
                None => format!("Cut the {color} one if it {rule}."),
            });
            reasons.push(format!("the {} {color} wire is cut if it {rule}", ordinal(index + 1)));
        }
        let reason = or_else(join(reasons, "; "), "there is no wire");
        let Some((posts, cuts)) = post_numbers(report, last).zip(cuts.into_iter().collect::<Option<Vec<_>>>()) else {
            return Ok(Advice::new(or_else(join(remarks, " "), "Go on."), []).because(reason));
        };
        let panel = (posts[0].max(1) - 1) / POSTS_PER_PANEL;
        let is_next = |&post: &usize| post > last && (post - 1) / POSTS_PER_PANEL == panel;
        if panel >= PANELS
            || panel > last.div_ceil(POSTS_PER_PANEL)
            || !posts.iter().all(is_next)
            || !posts.iter().all_unique()
        {
            return Err(AnswerError::impossible(format!("the next post is {}, and a panel has three", last + 1)));
        }
        let answer = Answer { cut: cuts.into_iter().flatten().map(|row| posts[row]).collect() };
        let cuts = or_else(list(&answer.cut, "and"), "nothing");
        let advice = if posts.len() > 1 || posts[0] % POSTS_PER_PANEL == 0 {
            let advice = Advice::new(format!("Cut {cuts}, and go down."), [answer.command_for(panel)]);
            Advice { is_last: panel + 1 == PANELS, ..advice }
        } else {
            let commands = answer.cut.iter().map(|number| format!("cut {number}"));
            Advice::new(format!("Cut {cuts}. Tell me the next wire, or go down if there is none."), commands)
        };
        Ok(advice.because(reason))
    }
}
