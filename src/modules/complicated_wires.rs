//! Complicated Wires: cut every wire whose colours, lamp and star call for it.

use std::fmt;

use crate::{bomb::Port, module_api::prelude::*, text::list};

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
            When::Even => edgework.serial()?.is_odd().then_some("the serial number does not end in an even digit"),
            When::Parallel => (!edgework.has_port(Port::Parallel)?).then_some("the bomb has no parallel port"),
            When::Batteries => (edgework.batteries()? < 2).then_some("the bomb has fewer than two batteries"),
        })
    }

    /// Returns the wires of one colour that are cut on every bomb. Each puzzle has one of them.
    fn always_cut(&self) -> Vec<Markings> {
        let variants =
            |color| (0..4).map(move |bits| Markings { colors: vec![color], led: bits >= 2, star: bits % 2 == 1 });
        let wires = [Color::White, Color::Red, Color::Blue].into_iter().flat_map(variants);
        wires.filter(|markings| self.when(markings) == When::Always).collect()
    }
}

/// One word of a report.
#[derive(Clone, Copy)]
enum Feature {
    Colors(&'static [Color]),
    Lamp,
    Star,
}

fn group_into_wires(features: Vec<Feature>) -> Result<Seen, ReportError> {
    const NO_WIRE: ReportError = ReportError::Malformed("a wire's colour comes before its lamp and star");
    let mut wires = Vec::new();
    for feature in features {
        match feature {
            Feature::Colors(colors) => wires.push(Markings { colors: colors.to_vec(), led: false, star: false }),
            Feature::Lamp => wires.last_mut().ok_or(NO_WIRE)?.led = true,
            Feature::Star => wires.last_mut().ok_or(NO_WIRE)?.star = true,
        }
    }
    Ok(Seen { wires })
}

impl Rulebook for Rules {
    type Puzzle = ComplicatedWires;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Seen;

    fn validate(&self, errors: &mut RuleErrors) {
        errors.require(!self.always_cut().is_empty(), "neither", "some wire of one colour must always be cut");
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
        format!("from the left: {}", join(Self::seen(puzzle).wires, ", "))
    }

    fn form(&self, _: usize) -> Form<Seen> {
        let colors = COLORINGS.map(|colors| (join(colors, "-"), Feature::Colors(colors)));
        let features =
            colors.into_iter().chain([("lamp".to_owned(), Feature::Lamp), ("star".to_owned(), Feature::Star)]);
        Choices::with_words("Each wire from the left, then its lit lamp and its star", features)
            .also(["r", "b", "w", "blue-red", "white-red", "white-blue", "led"])
            .many(1..=3 * SOCKETS)
            .try_map(group_into_wires)
    }

    fn advise(&self, seen: &Seen, _: &[Seen], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        self.advice_for(seen, edgework, |answer| match answer.cut[..] {
            [] => "I would cut none of them, so something that you told me is wrong.".to_owned(),
            _ => format!("From the left, cut {}.", list(&answer.cut, "and")),
        })
    }
}
