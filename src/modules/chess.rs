//! Chess: six pieces on a small board leave exactly one square uncovered.

mod seeded;

use crate::{
    chess::{BitBoard, Color, File, Piece, Rank, Square, attacks, corner_of, parse_square},
    language::square_choices,
    module_api::{face::GLASS, prelude::*},
    random::Seed,
};

/// The width of the board, which is also the number of pieces.
const SIZE: usize = 6;
/// The number of the square whose colour counts, unless the tables name another.
const ORDINARY_KEY: usize = 5;
/// The keys, in the order of their controls.
const KEYS: &str = "abcdef123456";

named_enum! {
    pub enum PieceKind as "a piece" { Knight = "knight", Bishop = "bishop", Rook = "rook", Queen = "queen", King = "king" }
}

pub struct Chess {
    squares: [Square; SIZE],
    pieces: [PieceKind; SIZE],
    correct: Square,
    /// The index of the square that is on the display.
    shown: usize,
    /// The letter that is waiting for its digit.
    entered: Option<File>,
    is_solved: bool,
}

fn with_dash(square: Square) -> String {
    format!("{}-{}", square.file(), square.rank())
}

impl Puzzle for Chess {
    fn layout(&self, face: &mut Layout<Self>) {
        let x = |column: usize| 0.15 * (column as f32 - 2.5);
        face.add_painted_plate(Paint::Enamel(0x7d9dba));
        face.add(Part::display([-0.05, 0.27], [0.7, 0.3], Label::dots("", 0.16)))
            .bind_text(|chess, _| if chess.is_solved { "-".to_owned() } else { with_dash(chess.squares[chess.shown]) });
        face.add(Part::text([0.18, 0.158], Label::blank(0.03), palette::DISPLAY_RED).raised(GLASS))
            .bind_text(|chess, _| chess.entered.map_or(String::new(), |file| format!("{file} entered")));
        face.add(Part::recess([0.0, -0.12], [0.93, 0.42]));
        for (control, legend) in KEYS.chars().enumerate() {
            let (row, column) = (control / SIZE, control % SIZE);
            let paint = if (row + column) % 2 == 0 { palette::IVORY } else { Paint::Gloss(0x4a3426) };
            let key = Part::key(control, [x(column), -0.02 - 0.2 * row as f32], [0.135, 0.18]);
            face.add(key.typed_as(legend).paint(paint).legend(Label::new(legend, 0.085)));
        }
        for column in 0..SIZE {
            face.add(Part::lamp([x(column), -0.38], 0.028)).bind_paint(move |chess, _| match chess.entered {
                Some(_) => palette::LAMP_RED,
                None if column == chess.shown && !chess.is_solved => palette::LAMP_GREEN,
                None => palette::LAMP_OFF,
            });
        }
    }

    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        match (action.pressed().filter(|&key| !self.is_solved && key < KEYS.len()), self.entered) {
            (Some(letter @ ..SIZE), None) => self.entered = Some(File::index(letter)),
            (Some(digit @ SIZE..), None) => self.shown = digit - SIZE,
            (Some(digit @ SIZE..), Some(file)) => {
                let (square, correct) = (Square::new(file, Rank::index(digit - SIZE)), self.correct);
                (self.entered, self.is_solved) = (None, square == correct);
                if !self.is_solved {
                    let pieces =
                        self.pieces.iter().zip(self.squares).map(|(piece, square)| format!("{piece} {square}"));
                    let pieces = join(pieces, ", ");
                    return Verdict::Strike(format!(
                        "Entered {square}, but with {pieces} only {correct} is uncovered."
                    ));
                }
            }
            _ => return Verdict::Ignored,
        }
        Verdict::solved_if(self.is_solved)
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// Names all six squares, as cycling through them would show.
    fn describe(&self, _: &BombState) -> String {
        let entered = self.entered.map(|file| format!("; {file} is entered, so the next digit submits"));
        format!("squares {}{}", join(self.squares, " "), entered.unwrap_or_default())
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        match words.keyword("a command", &["press", "cycle"])? {
            "press" => words.signs("a key", KEYS).map(Step::taps),
            _ => words.finish().map(|()| Step::taps((6..12).chain([6]))),
        }
    }
}

/// The six pieces, for each colour of the key square.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PieceLists {
    light: [PieceKind; SIZE],
    dark: [PieceKind; SIZE],
}

/// The pieces for one bomb.
#[derive(Clone, Copy)]
struct Setup<'a> {
    lists: &'a PieceLists,
    key: usize,
}

impl Setup<'_> {
    fn pieces(&self, squares: [Square; SIZE]) -> [PieceKind; SIZE] {
        if BitBoard::DARK_SQUARES.has(squares[self.key - 1]) { self.lists.dark } else { self.lists.light }
    }

    /// Returns the square that is neither occupied nor attacked, if there is exactly one.
    fn uncovered(&self, squares: [Square; SIZE]) -> Option<Square> {
        let occupied = BitBoard::from_iter(squares);
        let mut free = corner_of(SIZE, SIZE) - occupied;
        for (kind, square) in self.pieces(squares).into_iter().zip(squares) {
            free -= attacks(Color::White, Piece::index(kind as usize + 1), square, occupied);
        }
        free.next_square().filter(|_| free.len() == 1)
    }

    /// Places the pieces at random. About one try in fifty gives a puzzle.
    fn try_deal(&self, rng: &mut SeededRng) -> Option<Chess> {
        let shuffled = rng.shuffled(corner_of(SIZE, SIZE));
        let squares = std::array::from_fn(|index| shuffled[index]);
        let correct = self.uncovered(squares)?;
        Some(Chess { squares, pieces: self.pieces(squares), correct, shown: 0, entered: None, is_solved: false })
    }
}

/// The pieces, for an odd and for an even last digit of the serial number.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The number of the square whose colour counts.
    key: Option<crate::text::yaml::Number<1, SIZE>>,
    odd: PieceLists,
    even: PieceLists,
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    coords: [String; SIZE],
}

#[derive(Serialize)]
pub struct Answer {
    square: String,
}

impl Rules {
    fn key(&self) -> usize {
        self.key.as_ref().map_or(ORDINARY_KEY, |key| key.0)
    }

    fn setup(&self, is_odd: bool) -> Setup<'_> {
        Setup { lists: if is_odd { &self.odd } else { &self.even }, key: self.key() }
    }
}

impl Rulebook for Rules {
    type Puzzle = Chess;
    type Seen = Seen;
    type Answer = Answer;
    type Report = [Square; SIZE];

    const SEEDED_TABLES: Option<SeededTables<Self>> = Some(seeded::tables);

    fn validate(&self, errors: &mut RuleErrors) {
        let mut rng = Seed(0).stream("check", 0);
        for (key, setup) in [("odd", self.setup(true)), ("even", self.setup(false))] {
            let can_be_dealt = (0..5000).any(|_| setup.try_deal(&mut rng).is_some());
            errors.require(can_be_dealt, key, "these pieces hardly ever leave exactly one square uncovered");
        }
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> Chess {
        loop {
            if let Some(chess) = self.setup(context.edgework.serial.is_odd()).try_deal(&mut rng) {
                return chess;
            }
        }
    }

    fn seen(chess: &Chess) -> Seen {
        Seen { coords: chess.squares.map(|square| square.to_string()) }
    }

    fn answer(&self, seen: &Seen, edgework: KnownEdgework) -> Result<Answer, AnswerError> {
        let mut squares = [Square::A1; SIZE];
        for (square, text) in squares.iter_mut().zip(&seen.coords) {
            *square = parse_square(&text.replace('-', "")).map_err(AnswerError::impossible)?;
        }
        let are_on_board = (BitBoard::from_iter(squares) & corner_of(SIZE, SIZE)).len() as usize == SIZE;
        match self.setup(edgework.is_serial_odd()?).uncovered(squares).filter(|_| are_on_board) {
            Some(square) => Ok(Answer { square: square.to_string() }),
            None => {
                Err(AnswerError::impossible("these are not six squares of a1 to f6 that leave exactly one uncovered"))
            }
        }
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("press {}", answer.square)]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let head = ["Square", "Odd, light", "Odd, dark", "Even, light", "Even, dark"];
        let lists = [self.odd.light, self.odd.dark, self.even.light, self.even.dark];
        let title =
            |number: usize| if number == self.key() { format!("{number}, the key") } else { number.to_string() };
        let row = |index: usize| [title(index + 1)].into_iter().chain(lists.map(|list| list[index].to_string()));
        (name == "pieces").then(|| Table::new(head, (0..SIZE).map(row)).into())
    }

    fn tell(chess: &Chess, _: &BombState) -> String {
        format!("squares 1 to 6: {}", join(chess.squares, ", "))
    }

    fn form(&self, _: usize) -> Form<Self::Report> {
        square_choices("Six squares in order", SIZE, SIZE).array().shaped(Shape::List)
    }

    fn order_form(&self, _: &Chess) -> Form<Vec<String>> {
        let key = |title, keys: &str| Choices::new(title, keys.chars()).one();
        let square = key("Letter key", &KEYS[..SIZE]).and(key("Digit key", &KEYS[SIZE..]));
        square.allowing(&["press"]).map(|(letter, digit)| vec![format!("press {letter}{digit}")])
    }

    fn advise(
        &self,
        squares: &Self::Report,
        _: &[Self::Report],
        edgework: KnownEdgework,
    ) -> Result<Advice, AnswerError> {
        let seen = Seen { coords: squares.map(|square| square.to_string()) };
        let pieces = self.setup(edgework.is_serial_odd()?).pieces(*squares);
        let pieces = join(pieces.iter().zip(squares).map(|(piece, square)| format!("{piece} {square}")), ", ");
        let advice = self.advice_for(&seen, edgework, |answer| format!("Enter {}.", answer.square))?;
        Ok(advice.because(format!("with {pieces}, every other square is covered")))
    }
}
