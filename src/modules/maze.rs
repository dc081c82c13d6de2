//! Maze: walk a light to its goal between walls that only the manual shows.

mod seeded;

use std::collections::{BTreeMap, VecDeque};

use crate::{
    language::cells_in_order,
    module_api::{face::GLASS, prelude::*},
    text::list,
};

const SIZE: usize = 6;
/// The directions, in the order of their controls.
const DIRECTIONS: [&str; 4] = ["up", "down", "left", "right"];

/// A column and a row, counted from 1 at the top left.
type Cell = [usize; 2];

fn cells() -> impl Iterator<Item = Cell> {
    (1..=SIZE).flat_map(|row| (1..=SIZE).map(move |column| [column, row]))
}

/// Returns the next cell in a direction, or `None` at the edge of the maze.
fn neighbor([column, row]: Cell, direction: usize) -> Option<Cell> {
    let next = *[[column, row - 1], [column, row + 1], [column - 1, row], [column + 1, row]].get(direction)?;
    next.iter().all(|line| (1..=SIZE).contains(line)).then_some(next)
}

/// One maze, as rows of characters in the format of [`Block::Mazes`].
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
struct Walls(Vec<String>);

#[derive(Debug, thiserror::Error)]
#[error("a maze is 13 rows of 13 characters")]
struct MazeSizeError;

impl TryFrom<String> for Walls {
    type Error = MazeSizeError;

    fn try_from(text: String) -> Result<Self, MazeSizeError> {
        const LENGTH: usize = 2 * SIZE + 1;
        let rows: Vec<_> = text.lines().map(|row| row.trim().to_owned()).filter(|row| !row.is_empty()).collect();
        let is_square = rows.len() == LENGTH && rows.iter().all(|row| row.is_ascii() && row.len() == LENGTH);
        is_square.then_some(Self(rows)).ok_or(MazeSizeError)
    }
}

impl Walls {
    /// Returns the character midway between two cells.
    fn between(&self, a: Cell, b: Cell) -> u8 {
        self.0[a[1] + b[1] - 1].as_bytes()[a[0] + b[0] - 1]
    }

    fn separate(&self, a: Cell, b: Cell) -> bool {
        self.between(a, b) == b'#'
    }

    fn rings(&self) -> Vec<Cell> {
        cells().filter(|&cell| self.between(cell, cell) == b'O').collect()
    }

    /// Returns the shortest path to every reachable cell, as the first letters of its directions.
    fn paths_from(&self, start: Cell) -> BTreeMap<Cell, String> {
        let mut paths = BTreeMap::from([(start, String::new())]);
        let mut frontier = VecDeque::from([start]);
        while let Some(cell) = frontier.pop_front() {
            for (direction, name) in DIRECTIONS.iter().enumerate() {
                if let Some(next) = neighbor(cell, direction)
                    && !self.separate(cell, next)
                    && !paths.contains_key(&next)
                {
                    paths.insert(next, paths[&cell].clone() + &name[..1]);
                    frontier.push_back(next);
                }
            }
        }
        paths
    }
}

pub struct Maze {
    walls: Walls,
    light: Cell,
    goal: Cell,
}

impl Puzzle for Maze {
    fn layout(&self, face: &mut Layout<Self>) {
        const CENTER: f32 = -0.02;
        let at = |[column, row]: Cell| [column as f32 - 3.5, 3.5 - row as f32].map(|steps| CENTER + 0.098 * steps);
        face.add_painted_plate(Paint::Enamel(0x7e2b31));
        face.add(Part::screen([CENTER; 2], [0.66; 2]).paint(Paint::Glass(0x0b1d2e)));
        for cell in cells() {
            face.add(Part::block(at(cell), [0.02; 2], 0.001, Paint::Lit(0x4f7ba0)).raised(GLASS));
        }
        for ring in self.walls.rings() {
            face.add(Part::disc(at(ring), 0.046, 0.001, palette::LAMP_GREEN).hollow(0.01).raised(GLASS));
        }
        face.add(Part::text(at(self.goal), Label::sign('▲', 0.056), palette::DISPLAY_RED).raised(GLASS + 0.002));
        face.add(Part::block([0.0; 2], [0.042; 2], 0.001, palette::CHALK))
            .bind_place(move |maze, _| Place::new(at(maze.light), GLASS + 0.004));

        let arrows = [('▲', [0.0, 1.0]), ('▼', [0.0, -1.0]), ('◀', [-1.0, 0.0]), ('▶', [1.0, 0.0_f32])];
        for (control, (arrow, side)) in arrows.into_iter().enumerate() {
            let (at, size) = (side.map(|axis| CENTER + 0.405 * axis), side.map(|axis| 0.26 - 0.155 * axis.abs()));
            face.add(Part::arrow_key(control, arrow, at, size).typed_as(DIRECTIONS[control]));
        }
    }

    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        let Some(direction) = action.pressed().filter(|_| !self.is_solved()) else { return Verdict::Ignored };
        let Some(next) = neighbor(self.light, direction) else { return Verdict::Ignored };
        if self.walls.separate(self.light, next) {
            let ([column, row], direction) = (self.light, DIRECTIONS[direction]);
            return Verdict::Strike(format!("Went {direction} from column {column}, row {row}, into a wall."));
        }
        self.light = next;
        Verdict::solved_if(self.is_solved())
    }

    fn is_solved(&self) -> bool {
        self.light == self.goal
    }

    fn describe(&self, _: &BombState) -> String {
        let place = |[column, row]: Cell| format!("{column},{row}");
        let rings = list(self.walls.rings().into_iter().map(place), "and");
        let [light, goal] = [self.light, self.goal].map(place);
        format!("rings at {rings}, light at {light}, goal at {goal} (column,row from the top left)")
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["move", "press"])?;
        words.names("a direction", &DIRECTIONS).map(Step::taps)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    mazes: Vec<Walls>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Seen {
    markers: Vec<Cell>,
    start: Cell,
    goal: Cell,
}

#[derive(Serialize)]
pub struct Answer {
    moves: String,
}

impl Rules {
    /// Returns the index of the first maze that has all of `rings`.
    fn find(&self, rings: &[Cell]) -> Option<usize> {
        self.mazes.iter().position(|maze| !rings.is_empty() && rings.iter().all(|ring| maze.rings().contains(ring)))
    }
}

impl Rulebook for Rules {
    type Puzzle = Maze;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Seen;

    const SEEDED_TABLES: Option<SeededTables<Self>> = Some(seeded::tables);

    fn validate(&self, errors: &mut RuleErrors) {
        errors.require(!self.mazes.is_empty(), "mazes", "there is no maze");
        for (index, maze) in self.mazes.iter().enumerate() {
            let is_valid = maze.paths_from([1, 1]).len() == SIZE * SIZE && self.find(&maze.rings()) == Some(index);
            let message = format!("maze {} needs rings of its own, and a way to every cell", index + 1);
            errors.require(is_valid, format!("mazes[{index}]"), message);
        }
    }

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> Maze {
        let (walls, light) = (rng.pick(&self.mazes).clone(), *rng.pick(&cells().collect::<Vec<_>>()));
        let is_far = |cell: &Cell| cell[0].abs_diff(light[0]).max(cell[1].abs_diff(light[1])) >= 2;
        Maze { walls, light, goal: *rng.pick(&cells().filter(is_far).collect::<Vec<_>>()) }
    }

    fn seen(maze: &Maze) -> Seen {
        Seen { markers: maze.walls.rings(), start: maze.light, goal: maze.goal }
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        let index = self.find(&seen.markers).ok_or_else(|| AnswerError::impossible("no maze has these markers"))?;
        let start = cells().find(|&cell| cell == seen.start);
        let moves = start.and_then(|start| self.mazes[index].paths_from(start).remove(&seen.goal));
        moves.map(|moves| Answer { moves }).ok_or_else(|| AnswerError::impossible("columns and rows go from 1 to 6"))
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("move {}", answer.moves)]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        (name == "mazes").then(|| vec![Block::Mazes(self.mazes.iter().map(|maze| maze.0.clone()).collect())])
    }

    fn tell(maze: &Maze, _: &BombState) -> String {
        let [ring, light, goal] =
            [maze.walls.rings()[0], maze.light, maze.goal].map(|[column, row]| format!("column {column} row {row}"));
        format!("a ring at {ring}, the light at {light}, the goal at {goal}")
    }

    fn form(&self, _: usize) -> Form<Seen> {
        let cell = |what: &str, label| {
            Choices::with_words(what, cells().map(|[column, row]| (format!("{column} {row}"), [column, row])))
                .also(|&[column, row]| {
                    [format!("{column}{row}"), format!("{}{row}", char::from(b'a' + column as u8 - 1))]
                })
                .shown_as(cells().map(|[column, row]| format!("{column},{row}")))
                .labelled(label)
                .in_columns(SIZE)
        };
        let rings = cell("Ring", "ring").joined_by(" and ").several(1..=2);
        let form = rings.and(cell("White light", "light").one()).and(cell("Red triangle", "goal").one());
        form.rewriting(cells_in_order::<SIZE>).map(|((markers, start), goal)| Seen { markers, start, goal })
    }

    fn order_form(&self, _: &Maze) -> Form<Vec<String>> {
        let steps = Choices::new("Steps", DIRECTIONS).also(|name| [&name[..1]]).list(1..=2 * SIZE * SIZE);
        steps.shaped(Shape::Steps).allowing(&["go", "press"]).map(|steps| vec![format!("move {}", steps.join(" "))])
    }

    fn advise(&self, seen: &Seen, _: &[Seen], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        if seen.start == seen.goal {
            return Err(AnswerError::impossible("the light does not start on its goal"));
        }
        let direction = |initial| DIRECTIONS.into_iter().find(|name| name.starts_with(initial));
        let say = |answer: &Answer| format!("Go {}.", join(answer.moves.chars().filter_map(direction), ", "));
        let number = self.find(&seen.markers).unwrap_or_default() + 1;
        Ok(self
            .advice_for(seen, edgework, say)?
            .because(format!("that ring is in maze {number}, and this is the shortest way round its walls")))
    }
}
