//! Complicated Wires: cut every wire whose colours, lamp and star call for it.

mod seeded;

use std::fmt;

use crate::{
    bomb::Port,
    language::{Gap, Word},
    module_api::prelude::*,
    text::list,
};

const SOCKETS: usize = 6;
const COLORINGS: [&[Color]; 6] = {
    use Color::*;
    [&[Red], &[Blue], &[White], &[Red, Blue], &[Red, White], &[Blue, White]]
};

named_enum! {
    pub enum Color as "a colour" { Red = "red", Blue = "blue", White = "white" }
}

named_enum! {
    /// The bombs on which a kind of wire is cut.
    pub enum When as "a condition" {
        Always = "always",
        Never = "never",
        Even = "even",
        Parallel = "parallel",
        Batteries = "batteries",
    }
}

impl When {
    fn in_words(self) -> &'static str {
        match self {
            Self::Always => "on every bomb",
            Self::Never => "on no bomb",
            Self::Even => "if the serial ends in an even digit",
            Self::Parallel => "if there is a parallel port",
            Self::Batteries => "if there are two or more batteries",
        }
    }
}

/// What decides whether a wire is cut.
#[derive(Clone, Serialize, Deserialize)]
struct Markings {
    colors: Vec<Color>,
    led: bool,
    star: bool,
}

impl fmt::Display for Markings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (lamp, star) = (if self.led { " lamp" } else { "" }, if self.star { " star" } else { "" });
        write!(f, "{}{lamp}{star}", join(&self.colors, "-"))
    }
}

struct Wire {
    socket: usize,
    markings: Markings,
    /// Why the wire must not be cut, or `None` if it must be.
    reason_to_keep: Option<&'static str>,
    is_cut: bool,
}

/// The controls are the wires, from the left.
pub struct ComplicatedWires {
    wires: Vec<Wire>,
}

impl Puzzle for ComplicatedWires {
    fn layout(&self, face: &mut Layout<Self>) {
        let paint = |&color: &Color| [palette::RED, palette::BLUE, palette::WHITE][color as usize];
        let x = |socket: usize| 0.134 * socket as f32 - 0.4;
        let ends = |socket| [[x(socket), 0.28], [x(socket), -0.26]];
        face.add(Part::plate().paint(Paint::Enamel(0xb09a6e)));
        face.add(Part::recess([-0.065, 0.345], [0.8, 0.23]));
        face.add(Part::recess([-0.065, -0.33], [0.8, 0.25]));
        for socket in 0..SOCKETS {
            let is_lit = self.wires.iter().any(|wire| wire.socket == socket && wire.markings.led);
            face.add(Part::lamp([x(socket), 0.395], 0.034).paint(if is_lit {
                Paint::Lit(0xffffff)
            } else {
                palette::LAMP_OFF
            }));
            face.add(Part::block([x(socket), -0.38], [0.112; 2], 0.014, palette::IVORY));
            for end in ends(socket) {
                face.add(Part::terminal(end));
            }
        }
        for (index, &Wire { socket, markings: Markings { ref colors, star, .. }, .. }) in self.wires.iter().enumerate()
        {
            face.add(Part::wire(index, ends(socket), paint(&colors[0])).striped(colors.get(1).map(paint)))
                .bind_cut(move |module, _| module.wires[index].is_cut);
            for (row, color) in colors.iter().enumerate() {
                face.add(Part::color_name(color, [x(socket), 0.17 - 0.075 * row as f32], 0.115).raised(0.13));
            }
            if star {
                face.add(Part::text([x(socket), -0.38], Label::sign('★', 0.09), palette::INK).raised(0.016));
            }
        }
    }

    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        let Some(index) = action.pressed() else { return Verdict::Ignored };
        let Some(wire) = self.wires.get_mut(index).filter(|wire| !wire.is_cut) else { return Verdict::Ignored };
        wire.is_cut = true;
        match wire.reason_to_keep {
            Some(reason) => Verdict::Strike(format!("Cut wire {} ({}), but {reason}.", index + 1, wire.markings)),
            None => Verdict::solved_if(self.is_solved()),
        }
    }

    fn is_solved(&self) -> bool {
        self.wires.iter().all(|wire| wire.is_cut || wire.reason_to_keep.is_some())
    }

    fn describe(&self, _: &BombState) -> String {
        let describe = |(number, wire): (usize, &Wire)| {
            format!("{number} {}{}", wire.markings, if wire.is_cut { " (cut)" } else { "" })
        };
        join((1..).zip(&self.wires).map(describe), ", ")
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["cut"])?;
        words.signs("a wire", &"123456"[..self.wires.len()]).map(Step::taps)
    }
}

/// Each row is for a plain wire, one with a star, one with a lit lamp, and one with both.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    neither: [When; 4],
    red: [When; 4],
    blue: [When; 4],
    both: [When; 4],
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Seen {
    wires: Vec<Markings>,
}

#[derive(Serialize)]
pub struct Answer {
    cut: Vec<usize>,
}

impl Rules {
    fn rows(&self) -> [[When; 4]; 4] {
        [self.neither, self.red, self.blue, self.both]
    }

    fn when(&self, Markings { colors, led, star }: &Markings) -> When {
        let has = |color| usize::from(colors.contains(&color));
        self.rows()[has(Color::Red) + 2 * has(Color::Blue)][usize::from(*star) + 2 * usize::from(*led)]
    }

    fn reason_to_keep(
        &self,
        markings: &Markings,
        edgework: KnownEdgework,
    ) -> Result<Option<&'static str>, AnswerError> {
        Ok(match self.when(markings) {
            When::Always => None,
            When::Never => Some("such a wire is never cut"),
            When::Even => edgework.is_serial_odd()?.then_some("the serial number does not end in an even digit"),
            When::Parallel => (!edgework.has_port(Port::Parallel)?).then_some("the bomb has no parallel port"),
            When::Batteries => {
                edgework.has_batteries(|count| count < 2)?.then_some("the bomb has fewer than two batteries")
            }
        })
    }

    /// Returns the wires that are cut on every bomb, of one colour if there are such. Each puzzle has one of them.
    fn always_cut(&self) -> Vec<Markings> {
        let among = |colorings: &[&[Color]]| {
            let wires = itertools::iproduct!(colorings, 0..4).map(|(colors, bits)| Markings {
                colors: colors.to_vec(),
                led: bits >= 2,
                star: bits % 2 == 1,
            });
            Vec::from_iter(wires.filter(|markings| self.when(markings) == When::Always))
        };
        let plain = among(&[&[Color::White], &[Color::Red], &[Color::Blue]]);
        if plain.is_empty() { among(&[&[Color::Red, Color::Blue]]) } else { plain }
    }
}

/// Settles the words that depend on their neighbours. `with both` is a lamp and a star, unless those follow, and the
/// `on` of `stars on 2 and 4` is no lamp.
fn settle_features(words: &[Word]) -> Vec<Word> {
    let is_any = |word: &Word, texts: &[&str]| texts.contains(&word.text.as_str());
    let rewrite = |(index, word): (usize, &Word)| {
        let follows = |texts| index > 0 && is_any(&words[index - 1], texts);
        let next = words.get(index + 1).filter(|next| !next.follows_pause());
        let is_place = |next: &Word| {
            next.is_digits() || next.ordinal().is_some() || is_any(next, &["the", "that", "this", "wire"])
        };
        match next {
            Some(_) if word.is("both") && follows(&["with", "has"]) => Vec::new(),
            None if word.is("both") && follows(&["with", "has"]) => {
                ["lamp", "star"].map(|text| Word::new(text, Gap::Space)).into()
            }
            Some(next) if word.is("on") && (follows(&["stars"]) || (follows(&["star"]) && is_place(next))) => {
                Vec::new()
            }
            _ => vec![word.clone()],
        }
    };
    words.iter().enumerate().flat_map(rewrite).collect()
}

impl Rulebook for Rules {
    type Puzzle = ComplicatedWires;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Seen;

    const SEEDED_TABLES: Option<SeededTables<Self>> = Some(seeded::tables);

    fn validate(&self, errors: &mut RuleErrors) {
        errors.require(!self.always_cut().is_empty(), "neither", "some kind of wire must always be cut");
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> ComplicatedWires {
        let mut sockets = rng.shuffled(0..SOCKETS);
        sockets.truncate(*rng.pick(&[4, 5, 6, 6, 6, 6]));
        sockets.sort_unstable();
        let socket_to_cut = *rng.pick(&sockets);
        let edgework = KnownEdgework::of(context.edgework);
        let wire = |socket| {
            let random =
                Markings { colors: rng.pick(&COLORINGS).to_vec(), led: rng.chance(1, 2), star: rng.chance(1, 2) };
            let markings = if socket == socket_to_cut { rng.pick(&self.always_cut()).clone() } else { random };
            let reason_to_keep = self.reason_to_keep(&markings, edgework).expect("the whole edgework is known");
            Wire { socket, markings, reason_to_keep, is_cut: false }
        };
        ComplicatedWires { wires: sockets.into_iter().map(wire).collect() }
    }

    fn seen(puzzle: &ComplicatedWires) -> Seen {
        Seen { wires: puzzle.wires.iter().map(|wire| wire.markings.clone()).collect() }
    }

    fn answer(&self, seen: &Seen, edgework: KnownEdgework) -> Result<Answer, AnswerError> {
        let mut cut = Vec::new();
        for (number, markings) in (1..).zip(&seen.wires) {
            if self.reason_to_keep(markings, edgework)?.is_none() {
                cut.push(number);
            }
        }
        Ok(Answer { cut })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("cut {}", join(&answer.cut, " "))]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let rows = ["Only white", "Red", "Blue", "Red and blue"].into_iter().zip(self.rows());
        let rows = rows.map(|(colors, cells)| [colors].into_iter().chain(cells.map(When::name)));
        (name == "table").then(|| Table::new(["Wire", "Plain", "Star", "Lamp lit", "Both"], rows).into())
    }

    fn tell(puzzle: &ComplicatedWires, _: &BombState) -> String {
        format!("{} wires from the left: {}", puzzle.wires.len(), join(Self::seen(puzzle).wires, ", then "))
    }

    fn form(&self, _: usize) -> Form<Seen> {
        let colors = Choices::of("Wires from the left").joined_by("-").several(1..=2);
        let wire = colors.and(Choices::flag("Lit lamp", "lamp")).and(Choices::flag("Star", "star"));
        wire.items(SOCKETS).growing_by(2).rewriting(settle_features).try_map(|items| {
            let is_in_order = (1..).zip(&items).all(|(number, item)| item.number.is_none_or(|said| said == number));
            let wires =
                items.into_iter().map(|Item { value: ((colors, led), star), .. }| Markings { colors, led, star });
            let disorder = NotUnderstood::Unclear("would you read the wires in order, from the left?");
            is_in_order.then(|| Seen { wires: wires.collect() }).ok_or(disorder)
        })
    }

    fn order_form(&self, puzzle: &ComplicatedWires) -> Form<Vec<String>> {
        cut_order_form::<()>((1..=puzzle.wires.len()).collect(), [], []).map(|steps| {
            let cut =
                steps.into_iter().filter_map(|step| if let CutStep::Cut(number) = step { Some(number) } else { None });
            Self::solution_commands(&Answer { cut: cut.collect() })
        })
    }

    fn advise(&self, seen: &Seen, _: &[Seen], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let answer = self.answer(seen, edgework)?;
        let reason =
            |(number, wire): (usize, &Markings)| format!("wire {number} is cut {}", self.when(wire).in_words());
        let advice = match answer.cut[..] {
            [] => {
                Advice::new("Cut none of those. If there are no more wires, something that you told me is wrong.", [])
            }
            _ => Advice::new(
                format!("From the left, cut {}.", list(&answer.cut, "and")),
                Self::solution_commands(&answer),
            ),
        };
        Ok(advice.because(join((1..).zip(&seen.wires).map(reason), "; ")))
    }
}
