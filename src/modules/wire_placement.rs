//! Wire Placement: cut the wires that end on the posts which are listed for their colour.

use std::{collections::BTreeMap, fmt, str::FromStr};

use itertools::Itertools;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{
    module_api::prelude::*,
    text::{UnknownWord, capitalised, count, list},
};

const SIDE: usize = 4;
const WIRES: usize = SIDE * SIDE / 2;

named_enum! {
    pub enum Color as "a colour" { Black = "black", Blue = "blue", Red = "red", White = "white", Yellow = "yellow" }
}

/// The index of a post in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Post(usize);

impl Post {
    fn all() -> impl Iterator<Item = Self> {
        (0..SIDE * SIDE).map(Self)
    }

    /// Returns the posts to its right and below it.
    fn followers(self) -> impl Iterator<Item = Self> {
        let right = (self.0 % SIDE < SIDE - 1).then_some(self.0 + 1);
        right.into_iter().chain(Some(self.0 + SIDE).filter(|&below| below < SIDE * SIDE)).map(Self)
    }

    fn point(self) -> [f32; 2] {
        [0.215 * (self.0 % SIDE) as f32 - 0.3, 0.27 - 0.215 * (self.0 / SIDE) as f32]
    }
}

impl fmt::Display for Post {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + (self.0 % SIDE) as u8), self.0 / SIDE + 1)
    }
}

impl FromStr for Post {
    type Err = UnknownWord;

    fn from_str(word: &str) -> Result<Self, UnknownWord> {
        let found = Self::all().find(|post| post.to_string().eq_ignore_ascii_case(word.trim()));
        found.ok_or_else(|| UnknownWord::with_advice(word, "a post", "use a1 to d4"))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Wire {
    from: Post,
    to: Post,
    color: Color,
}

impl Wire {
    fn touches(&self, post: Post) -> bool {
        self.from == post || self.to == post
    }
}

impl fmt::Display for Wire {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.color, self.from, self.to)
    }
}

/// The controls are the wires, in the reading order of their first ends.
pub struct WirePlacement {
    rules: Arc<Rules>,
    wires: Vec<Wire>,
    cut: Vec<Post>,
}

impl Puzzle for WirePlacement {
    fn layout(&self, face: &mut Layout<Self>) {
        const PAINTS: [Paint; 5] = [palette::BLACK, palette::BLUE, palette::RED, palette::WHITE, palette::YELLOW];
        const PRINT: Paint = Paint::Matte(0x2e1f10);
        face.add_painted_plate(Paint::Wood(0xb88a52));
        for index in 0..SIDE {
            let [x, y] = Post(index * (SIDE + 1)).point();
            face.add(Part::text([x - 0.02, 0.39], Label::new(char::from(b'A' + index as u8), 0.055), PRINT));
            face.add(Part::text([-0.42, y], Label::new(index + 1, 0.055), PRINT));
        }
        Post::all().for_each(|post| _ = face.add(Part::terminal(post.point())));
        for (index, &Wire { from, to, color }) in self.wires.iter().enumerate() {
            let ends = [from.point(), to.point()];
            face.add(Part::wire(index, ends, PAINTS[color as usize]).typed_as(from))
                .bind_cut(move |module, _| module.cut.contains(&from));
            face.add(
                Part::color_name(color, [0, 1].map(|axis| ends[0][axis].midpoint(ends[1][axis])), 0.17).raised(0.13),
            );
        }
    }

    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        let wire = action.pressed().and_then(|index| self.wires.get(index));
        let Some(&wire) = wire.filter(|wire| !self.cut.contains(&wire.from) && !self.is_solved()) else {
            return Verdict::Ignored;
        };
        self.cut.push(wire.from);
        if self.rules.to_cut(&self.wires).contains(&wire.from) {
            return Verdict::solved_if(self.is_solved());
        }
        let (key, key_color) = (self.rules.key, self.rules.key_color(&self.wires));
        let posts = list(self.rules.posts(key_color, wire.color), "or");
        Verdict::Strike(format!(
            "Cut {wire}, but with {key_color} on {key}, a {} wire is cut only at {posts}.",
            wire.color
        ))
    }

    fn is_solved(&self) -> bool {
        !self.cut.is_empty() && self.rules.to_cut(&self.wires).iter().all(|post| self.cut.contains(post))
    }

    fn describe(&self, _: &BombState) -> String {
        let describe = |wire: &Wire| format!("{wire}{}", if self.cut.contains(&wire.from) { " (cut)" } else { "" });
        join(self.wires.iter().map(describe), ", ")
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["cut"])?;
        let posts: Vec<Post> = [words.expect("a post")?].into_iter().chain(words).map(str::parse).try_collect()?;
        let wires = posts.into_iter().filter_map(|post| self.wires.iter().position(|wire| wire.touches(post)));
        let step = |index: usize| match self.wires[index].from {
            post if self.cut.contains(&post) => Step::Skip(post.to_string()),
            _ => Step::Tap(Control(index as u8)),
        };
        Ok(wires.unique().map(step).collect())
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    key: Post,
    tables: BTreeMap<Color, BTreeMap<Color, Vec<Post>>>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(expecting = "an object with wires")]
pub struct Seen {
    wires: Vec<Wire>,
}

#[derive(Serialize)]
pub struct Answer {
    cut: Vec<Post>,
}

impl Rules {
    fn key_color(&self, wires: &[Wire]) -> Color {
        wires.iter().find(|wire| wire.touches(self.key)).expect("the wires cover every post").color
    }

    fn posts(&self, key_color: Color, color: Color) -> &[Post] {
        self.tables.get(&key_color).and_then(|table| table.get(&color)).map_or(&[], Vec::as_slice)
    }

    /// Returns the first end of each wire to cut.
    fn to_cut(&self, wires: &[Wire]) -> Vec<Post> {
        let key_color = self.key_color(wires);
        let is_listed = |wire: &&Wire| self.posts(key_color, wire.color).iter().any(|&post| wire.touches(post));
        wires.iter().filter(is_listed).map(|wire| wire.from).collect()
    }
}

/// Covers the grid with wires, or returns `None` if a post is left without a partner.
fn try_covering(rng: &mut SeededRng) -> Option<Vec<Wire>> {
    let mut wires = Vec::new();
    for from in Post::all() {
        let is_free = |post: &Post| !wires.iter().any(|wire: &Wire| wire.touches(*post));
        if is_free(&from) {
            let ends = Some(from.followers().filter(is_free).collect_vec()).filter(|ends| !ends.is_empty())?;
            wires.push(Wire { from, to: *rng.pick(&ends), color: *rng.pick(Color::ALL) });
        }
    }
    Some(wires)
}

impl Rulebook for Rules {
    type Puzzle = WirePlacement;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Seen;

    fn validate(&self, errors: &mut RuleErrors) {
        for (&key_color, &color) in Color::ALL.iter().cartesian_product(Color::ALL) {
            let message = format!("with {key_color} on {}, a {color} wire needs at least one post", self.key);
            errors.require(!self.posts(key_color, color).is_empty(), format!("tables.{key_color}"), message);
        }
    }

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> WirePlacement {
        loop {
            if let Some(wires) = try_covering(&mut rng).filter(|wires| !self.to_cut(wires).is_empty()) {
                return WirePlacement { rules: self, wires, cut: Vec::new() };
            }
        }
    }

    fn seen(module: &WirePlacement) -> Seen {
        Seen { wires: module.wires.clone() }
    }

    fn answer(&self, Seen { wires }: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        check_layout(wires)?;
        let cut = (wires.len() == WIRES).then(|| self.to_cut(wires)).filter(|cut| !cut.is_empty());
        cut.map(|cut| Answer { cut })
            .ok_or_else(|| AnswerError::impossible("there are 8 wires, and at least one is to be cut"))
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("cut {}", join(&answer.cut, " "))]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let head =
            ["Wire".to_owned()].into_iter().chain(Color::ALL.iter().map(|color| format!("{} {color}", self.key)));
        let row = |&color: &Color| {
            [capitalised(color.name())]
                .into_iter()
                .chain(Color::ALL.iter().map(move |&key| join(self.posts(key, color), " ")))
        };
        (name == "table").then(|| Table::new(head, Color::ALL.iter().map(row)).into())
    }

    fn tell(module: &WirePlacement, _: &BombState) -> String {
        join(&module.wires, ", ")
    }

    fn form(&self, _: usize) -> Form<Seen> {
        let neighbors =
            Post::all().flat_map(|from| from.followers().map(move |to| (format!("{from} {to}"), [from, to])));
        let spellings =
            |[from, to]: &[Post; 2]| [format!("{to} {from}"), format!("{from} to {to}"), format!("{to} to {from}")];
        let ends = Choices::with_words("Two ends", neighbors).also(spellings).one();
        let wire = |Item { value: (color, [from, to]), .. }: Item<(Color, [Post; 2])>| Wire { from, to, color };
        let wires = Choices::of("Colour").one().and(ends).items(WIRES).growing_by(WIRES - 1);
        wires.map(move |items| Seen { wires: items.into_iter().map(wire).sorted_by_key(|wire| wire.from).collect() })
    }

    fn order_form(&self, _: &WirePlacement) -> Form<Vec<String>> {
        let posts = Choices::new("Posts", Post::all()).several(1..=2 * WIRES).allowing(&["cut"]);
        posts.map(|cut| Self::solution_commands(&Answer { cut }))
    }

    fn advise(&self, seen: &Seen, _: &[Seen], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        check_layout(&seen.wires)?;
        if seen.wires.len() < WIRES {
            return Ok(Advice::new(format!("Go on with {}.", count(WIRES - seen.wires.len(), "more wire")), []));
        }
        let reason = format!("those are listed for their colours when {} is {}", self.key, self.key_color(&seen.wires));
        Ok(self.advice_for(seen, edgework, |answer| format!("Cut {}.", join(&answer.cut, ", ")))?.because(reason))
    }
}

fn check_layout(wires: &[Wire]) -> Result<(), AnswerError> {
    let joins_neighbours = |wire: &Wire| wire.from.min(wire.to).followers().contains(&wire.from.max(wire.to));
    let is_valid =
        wires.iter().all(joins_neighbours) && wires.iter().flat_map(|wire| [wire.from, wire.to]).all_unique();
    is_valid.then_some(()).ok_or_else(|| AnswerError::impossible("each wire joins two neighbouring posts of its own"))
}
