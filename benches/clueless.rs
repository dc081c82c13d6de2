//! Plays the levels against each other over UCI, with `cozy-chess` as the referee.
//!
//! `cargo bench --no-default-features --bench clueless -- [GAMES] [PAIRING…]`, where a pairing is a level, which
//! meets the one below it, or `stockfish`.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};

use cozy_chess::{BitBoard, Board, Color, GameStatus, Move, Piece, util};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

#[derive(Clone, Copy)]
enum Player {
    Random,
    Level(u8),
    Stockfish,
}

struct Engine(Child, Lines<BufReader<ChildStdout>>);

impl Engine {
    fn start(player: Player, seed: u64) -> Option<Self> {
        let (mut command, options) = match player {
            Player::Random => return None,
            Player::Level(level) => (
                Command::new(env!("CARGO_BIN_EXE_zeitnot")),
                [format!("Level value {level}"), format!("Seed value {seed}")],
            ),
            Player::Stockfish => {
                let program = std::env::var("STOCKFISH").unwrap_or("/usr/games/stockfish".to_owned());
                (Command::new(program), ["UCI_LimitStrength value true", "UCI_Elo value 1350"].map(str::to_owned))
            }
        };
        command.args(matches!(player, Player::Level(_)).then_some("uci"));
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("install stockfish, or set STOCKFISH");
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut engine = Self(child, lines);
        engine.ask(&format!("uci\nsetoption name {}\nsetoption name {}\nisready", options[0], options[1]), "readyok");
        Some(engine)
    }

    fn ask(&mut self, lines: &str, answer: &str) -> String {
        writeln!(self.0.stdin.as_ref().unwrap(), "{lines}").unwrap();
        self.1.by_ref().map(Result::unwrap).find(|line| line.starts_with(answer)).unwrap()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        writeln!(self.0.stdin.as_ref().unwrap(), "quit").ok();
        self.0.wait().ok();
    }
}

/// The results of a pairing's first player. Each pair of counts is the chances that it took and the chances that it had.
#[derive(Default)]
struct Report {
    points: Vec<f64>,
    recaptures: [u32; 2],
    mates: [u32; 2],
    slowest: Duration,
}

fn legal_moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    board.generate_moves(|some| {
        moves.extend(some);
        false
    });
    moves
}

fn after(board: &Board, mv: Move) -> Board {
    let mut next = board.clone();
    next.play(mv);
    next
}

fn has_insufficient_material(board: &Board) -> bool {
    let others = board.occupied() - board.pieces(Piece::King);
    let bishops_on = |squares: BitBoard| others.is_subset(board.pieces(Piece::Bishop) & squares);
    (others.len() == 1 && others == board.pieces(Piece::Knight))
        || bishops_on(BitBoard::DARK_SQUARES)
        || bishops_on(BitBoard::LIGHT_SQUARES)
}

fn play(players: [Player; 2], number: u64, report: &mut Report) {
    let first = Color::index(number as usize % 2);
    let mut engines = [0, 1].map(|index| Engine::start(players[index], 2 * number + index as u64));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(number);
    let (mut board, mut seen, mut text, mut taken_on) = (Board::default(), Vec::new(), String::new(), None);
    while board.status() == GameStatus::Ongoing
        && !has_insufficient_material(&board)
        && seen.iter().filter(|earlier| board.same_position(earlier)).count() < 2
    {
        let (index, moves, start) = (usize::from(board.side_to_move() != first), legal_moves(&board), Instant::now());
        let go = if matches!(players[index], Player::Stockfish) { "go movetime 50" } else { "go" };
        let mv = match &mut engines[index] {
            Some(engine) => {
                let answer = engine.ask(&format!("position startpos moves{text}\n{go}"), "bestmove");
                util::parse_uci_move(&board, answer.split(' ').nth(1).unwrap()).unwrap()
            }
            None => moves[random.random_range(0..moves.len())],
        };
        if index == 0 {
            report.slowest = report.slowest.max(start.elapsed());
            let mates = |mv: Move| after(&board, mv).status() == GameStatus::Won;
            let is_free = |mv: Move| {
                Some(mv.to) == taken_on && legal_moves(&after(&board, mv)).iter().all(|reply| reply.to != mv.to)
            };
            let tally = |counts: &mut [u32; 2], could: bool, did: bool| {
                *counts = [counts[0] + u32::from(could && did), counts[1] + u32::from(could)]
            };
            tally(&mut report.mates, moves.iter().copied().any(mates), mates(mv));
            tally(&mut report.recaptures, moves.iter().copied().any(is_free), Some(mv.to) == taken_on);
        }
        taken_on = board.colors(!board.side_to_move()).has(mv.to).then_some(mv.to);
        text += &format!(" {}", util::display_uci_move(&board, mv));
        seen.push(board.clone());
        board.play(mv);
    }
    report.points.push(if board.status() == GameStatus::Won { f64::from(board.side_to_move() != first) } else { 0.5 });
}

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let games: u64 = arguments.next().map_or(200, |games| games.parse().expect("a number of games"));
    let mut pairings: Vec<_> = arguments.collect();
    if pairings.is_empty() {
        pairings = ["1", "2", "3", "4", "5", "6", "stockfish"].map(str::to_owned).into();
    }
    for pairing in pairings {
        let (players, title) = match pairing.parse::<u8>() {
            Ok(1) => ([Player::Level(1), Player::Random], "1 against random moves".to_owned()),
            Ok(level) => ([Player::Level(level), Player::Level(level - 1)], format!("{level} against {}", level - 1)),
            Err(_) => ([Player::Level(6), Player::Stockfish], "6 against Stockfish".to_owned()),
        };
        let mut report = Report::default();
        (0..games).for_each(|number| play(players, number, &mut report));

        let mean = report.points.iter().sum::<f64>() / games as f64;
        let variance = report.points.iter().map(|points| (points - mean).powi(2)).sum::<f64>() / (games - 1) as f64;
        let [won, drawn, lost] =
            [1.0, 0.5, 0.0].map(|points| report.points.iter().filter(|&&scored| scored == points).count());
        let share = |[did, could]: [u32; 2]| format!("{:.0} % of {could}", 100.0 * f64::from(did) / f64::from(could));
        println!(
            "{title}: {:.1} ± {:.1} % (+{won} ={drawn} -{lost}); free recaptures {}; mates in one {}; slowest move {:.0?}",
            100.0 * mean,
            196.0 * (variance / games as f64).sqrt(),
            share(report.recaptures),
            share(report.mates),
            report.slowest,
        );
    }
}
