use super::{
    levels::Skill,
    perception::Perception,
    search::{SearchLimits, search_best_move},
    uci::Engine,
    *,
};
use crate::{
    chess::{Color, Ending, Game, Move, Piece, Position, Rules, Square, Variant},
    random::Seed,
    store::TempStore,
    testing::{check, fail},
};

fn position(fen: &str) -> Position {
    if fen.is_empty() { Position::start(Rules::STANDARD) } else { Position::from_fen(fen, Rules::STANDARD).unwrap() }
}

fn level(number: u8) -> Level {
    number.try_into().unwrap()
}

fn played(moves: &str) -> Match {
    let mut played = Match::new(level(1), MatchOptions { color: Some(Color::White), ..MatchOptions::default() });
    moves.split_whitespace().for_each(|word| played.game.play(played.game.position().read_move(word).unwrap()));
    played
}

#[test]
fn every_corner_of_the_click_rule() {
    const EN_PASSANT: &str = "4k3/8/8/3pP3/8/8/8/K7 w - d6";
    const EN_PASSANT_OR_KNIGHT: &str = "4k3/8/8/3pP3/8/2N5/8/K7 w - d6";
    const TWO_EN_PASSANT: &str = "4k3/8/8/2PpP3/8/8/8/K7 w - d6";
    const CASTLING: &str = "4k3/8/8/8/8/8/8/4K2R w K";
    for (fen, clicks, expected) in [
        ("", "g1 f3", "g1f3"),
        ("", "f3 g1", "g1f3"),
        ("", "e4", "e2e4"),
        ("", "f3", "wait"),
        ("", "e2 e2", "cancel"),
        ("", "e2 d2 d4", "d2d4"),
        ("", "f3 e4", "e2e4"),
        ("4k3/8/8/8/8/8/7P/4KB1R w K", "e1 h1", "wait"),
        ("", "a1", "That rook is blocked."),
        ("", "e5", "None of your pieces can go to e5."),
        ("4k3/8/8/8/P7/8/8/K7 w", "a4", "a4a5"),
        (EN_PASSANT, "d5", "e5d6"),
        (EN_PASSANT, "e5 d5", "e5d6"),
        (EN_PASSANT, "e5 d6", "e5d6"),
        (EN_PASSANT, "d6", "To capture en passant, click the pawn on d5."),
        (EN_PASSANT_OR_KNIGHT, "d5", "wait"),
        (EN_PASSANT_OR_KNIGHT, "d5 c3", "c3d5"),
        (EN_PASSANT_OR_KNIGHT, "d5 e5", "e5d6"),
        (EN_PASSANT_OR_KNIGHT, "d5 d6", "e5d6"),
        (TWO_EN_PASSANT, "d5", "wait"),
        (TWO_EN_PASSANT, "d5 c5", "c5d6"),
        (CASTLING, "g1", "wait"),
        (CASTLING, "g1 e1", "e1g1"),
        (CASTLING, "g1 h1", "h1g1"),
        (CASTLING, "e1 g1", "e1g1"),
        ("7k/P7/8/8/8/8/8/K7 w", "a8", "a7a8q"),
        ("7k/P7/8/8/8/8/8/K7 w", "a7", "a7a8q"),
        ("1r5k/P7/8/8/8/8/8/K7 w", "a7", "wait"),
    ] {
        let step = |before, square: &str| {
            click(
                &position(fen),
                if let Click::Wait(first) = before { Some(first) } else { None },
                square.parse().unwrap(),
            )
        };
        let outcome = match clicks.split(' ').fold(Click::Cancel, step) {
            Click::Play(mv) => mv.to_string(),
            Click::Wait(_) => "wait".to_owned(),
            Click::Cancel => "cancel".to_owned(),
            Click::Refuse(reason) => reason,
        };
        assert_eq!(outcome, expected, "{fen}: {clicks}");
    }
}

#[test]
fn any_two_clicks_play_a_legal_move_or_give_a_reason() {
    check((0..1000u64, 0..120usize, 0..64usize), |(seed, plies, first)| {
        let (mut position, mut rng) = (position(""), Seed(seed).stream("game", 0));
        for _ in 0..plies {
            position = if position.count_moves() > 0 { position.after(*rng.pick(&position.moves())) } else { position };
        }
        for square in Square::ALL {
            match click(&position, Some(Square::index(first)), square) {
                Click::Play(mv) => assert!(position.moves().contains(&mv)),
                Click::Refuse(reason) => {
                    assert!(reason.ends_with('.') && !reason.contains(" ."), "{position}: {reason}")
                }
                Click::Wait(_) | Click::Cancel => {}
            }
        }
    });
}

#[test]
fn long_backward_and_knight_moves_and_replies_are_harder_to_see() {
    let game = Game::new(position("7k/8/8/8/3Q4/8/1N6/7K b"));
    let white = position("7k/8/8/8/2Q5/8/1N6/7K w");
    let difficulty = |game: &Game, mv: &str| {
        Perception::new(game, 50, &mut Seed(0).stream("", 0)).difficulty(&white, mv.parse().unwrap())
    };
    let own = |mv| difficulty(&Game::new(white), mv);
    assert!(["c4g8", "c4c3", "b2d3"].into_iter().all(|harder| own(harder) > own("c4c5")));
    assert!(difficulty(&game, "c4c5") > own("c4c5"));
}

fn play_out(start: Position, skills: [Skill; 2], seed: u64) -> Game {
    let mut game = Game::new(start);
    while game.ending().is_none() {
        let skill = skills[game.position().turn() as usize];
        game.play(search_best_move(&game, skill, Seed(seed), &SearchLimits::default()).unwrap().mv);
    }
    game
}

#[test]
fn a_seed_gives_the_same_game_on_any_machine() {
    let game = play_out(position(""), [level(2).skill(), level(3).skill()], 7);
    assert_eq!(game.position().to_string(), "R1k5/5Q2/8/4p3/2P1B2P/b3PP2/3K2R1/6N1 b - - 6 43");
}

#[test]
fn level_three_mates_a_bare_king_with_a_queen_or_a_rook() {
    let defender = Skill { depth: 4, ..Skill::FULL_STRENGTH };
    for seed in 0..12 {
        let mut rng = Seed(seed).stream("squares", 0);
        let piece = [Piece::Rook, Piece::Rook, Piece::Queen][seed as usize % 3];
        let arrange = |_| {
            let squares = rng.shuffled(Square::ALL);
            let pieces = [
                (Color::White, Piece::King, squares[0]),
                (Color::White, piece, squares[1]),
                (Color::Black, Piece::King, squares[2]),
            ];
            Position::from_fen(
                &Position::from_pieces(Rules::STANDARD, Color::White, pieces).to_string(),
                Rules::STANDARD,
            )
            .ok()
        };
        let start = (0..).find_map(arrange).unwrap();
        assert_eq!(
            play_out(start, [level(3).skill(), defender], seed).ending(),
            Some(Ending::Checkmate(Color::White)),
            "{start}"
        );
    }
}

#[test]
fn under_shoddy_rules_the_same_opponent_captures_the_king() {
    let game = play_out(Position::start(Rules::SHODDY), [level(4).skill(), level(1).skill()], 1);
    assert_eq!(game.ending(), Some(Ending::KingCaptured(Color::White)));
}

#[test]
fn clueless_takes_either_colour() {
    let whites = (0..100).filter(|&seed| {
        Match::new(level(1), MatchOptions { seed: Some(Seed(seed)), ..MatchOptions::default() }).human == Color::White
    });
    assert!((35..=65).contains(&whites.count()));
}

#[test]
fn check_and_an_attacked_queen_are_announced() {
    assert_eq!(played("d4 e6 a3 h6 a4 Bb4").warning().unwrap(), "Check! Your king is attacked by the bishop on b4.");
    assert_eq!(played("e4 e5 Qh5 Nf6").warning().unwrap(), "Careful: your queen is attacked by the knight on f6.");
    assert_eq!(played("e4 e5").warning(), None);
}

#[test]
fn the_move_that_lost_the_game_is_found() {
    let points = turning_points(&played("f3 e5 g4 Qh4"));
    assert!(
        matches!(&points[..], [point] if point.text.starts_with("Your 2.\u{a0}g4 lost at once to Qh4#.")),
        "{points:?}"
    );
}

#[test]
fn a_mate_in_two_is_not_called_a_loss_at_once() {
    let start = Some(position("r1r3k1/5ppp/8/8/8/8/4RPPP/4R1K1 b"));
    let mut played = Match::new(level(1), MatchOptions { start, ..MatchOptions::default() });
    played.game.play("c8c7".parse().unwrap());
    played.has_resigned = true;
    let text = &turning_points(&played)[0].text;
    assert!(text.contains("allowed Re8+, which wins by force"), "{text}");
}

#[test]
fn a_repetition_survives_saving_and_resuming() {
    let scratch = TempStore::new();
    let archive = MatchArchive::new(scratch.0.clone());
    let before = played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6");
    archive.autosave().save(&before, fail);

    let (mut resumed, mut autosave) = archive.resume(&mut fail).unwrap();
    assert_eq!((&resumed, resumed.game.position().quiet_plies()), (&before, 6));
    ["f3g1", "f6g8"].into_iter().for_each(|mv| resumed.game.play(mv.parse::<Move>().unwrap()));
    assert_eq!(resumed.ending(), Some(Ending::Repetition));
    autosave.save(&resumed, fail);
    assert!(archive.resume(&mut fail).is_none());
    assert_eq!(archive.ended(&mut fail), [resumed]);
}

#[test]
fn two_unaided_wins_in_three_suggest_the_next_level() {
    let (win, loss) = (played("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"), played("f3 e5 g4 Qh4"));
    let aided = Match { is_aided: true, ..win.clone() };
    let suggested = |matches: &[&Match]| {
        Results::of(&matches.iter().copied().cloned().collect::<Vec<_>>(), Variant::Standard).suggested_level()
    };
    assert_eq!(suggested(&[&win, &loss, &win]), level(2));
    assert_eq!(suggested(&[&win, &loss, &aided]), level(1));

    let mut continued = loss.clone();
    continued.take_back();
    assert_eq!((continued.game.moves().len(), continued.counts), (2, false));
}

/// Sends each line of `lines` to a new engine, and returns all that it answers.
fn uci(lines: &str) -> Vec<String> {
    let mut engine = Engine::new();
    lines.lines().flat_map(|line| engine.handle_line(line).unwrap()).collect()
}

#[test]
fn uci_keeps_to_its_limits_and_waits_for_stop() {
    let mut engine = Engine::new();
    let mut send = |line| engine.handle_line(line).unwrap().join("\n");
    assert_eq!(
        send("setoption name Level value Clued Up")
            + &send("position fen k7/8/1K6/8/8/8/8/7R w - - 0 1")
            + &send("nonsense"),
        ""
    );
    assert!(send("go wtime 1 btime -5 movestogo 0").ends_with("score mate 1 pv h1h8\nbestmove h1h8"));
    assert!(send("go searchmoves h1h2 depth 0").ends_with("bestmove h1h2"));
    assert!(!send("go infinite").contains("bestmove"));
    assert_eq!([send("isready"), send("stop"), send("stop")], ["readyok", "bestmove h1h8", ""]);
}

#[test]
fn uci_never_answers_for_the_position_before_a_refused_one() {
    for refused in ["startpos moves e2e5", "startpos moves e4", "startpos e2e4", "fen 8/8/8/8/8/8/8/8 w", "nowhere"] {
        let replies =
            uci(&format!("position startpos\nposition {refused}\ngo\nposition startpos\ngo searchmoves a2a3"));
        assert!(replies[0].starts_with("info string error"), "{refused}");
        assert_eq!([&replies[1], &replies[3]], ["bestmove 0000", "bestmove a2a3"]);
    }
}

#[test]
fn uci_takes_positions_as_chess_programs_send_them() {
    for (position, only_legal_there) in [
        ("fen 8/8/8/8/1k6/8/6R1/6K1 b KQkq c3 0 40", "b4a3"),
        ("fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1 extra moves e1h1 e8d8", "f1f8"),
        ("startpos whatever moves e2e4", "a7a6"),
    ] {
        let replies = uci(&format!("position {position}\ngo searchmoves {only_legal_there}"));
        assert_eq!(replies[1..], [format!("bestmove {only_legal_there}")], "{position}");
    }
}

#[test]
fn uci_gives_the_whole_line_of_a_mate_and_only_legal_lines() {
    let replies = uci("setoption name Level value 6\nposition fen k7/8/2K5/8/8/8/8/7R w\ngo");
    assert!(replies[0].contains("score mate 2 pv "), "{replies:?}");
    let mut game = Game::new(position("k7/8/2K5/8/8/8/8/7R w"));
    for word in replies[0].split(" pv ").nth(1).unwrap().split(' ') {
        game.play(game.position().find_move(word).unwrap());
    }
    assert_eq!((game.moves().len(), game.ending()), (3, Some(Ending::Checkmate(Color::White))));

    let mut game = Game::new(position(""));
    while game.ending().is_none() && game.moves().len() < 60 {
        let choice = search_best_move(&game, level(5).skill(), Seed(1), &SearchLimits::default()).unwrap();
        game.play(choice.mv);
        choice.continuation.iter().fold(*game.position(), |position, &mv| {
            assert!(position.moves().contains(&mv), "{position}: {mv}");
            position.after(mv)
        });
    }
}

#[test]
fn a_rating_chooses_the_nearest_level_only_while_strength_is_limited() {
    let search = |options: &str| uci(&format!("setoption name Seed value 1\n{options}\ngo"));
    let rated = "setoption name Level value 2\nsetoption name UCI_Elo value 1100";
    let [second, fifth] = [2, 5].map(|level| search(&format!("setoption name Level value {level}")));
    assert_ne!(second, fifth);
    assert_eq!(search(rated), second);
    assert_eq!(search(&format!("{rated}\nsetoption name UCI_LimitStrength value true\nucinewgame")), fifth);
}

#[test]
fn pgn_is_in_the_export_format() {
    let start = Some(position("4k3/8/8/8/8/8/4P3/4K3 w - - 0 0"));
    let mut played = Match::new(level(1), MatchOptions { start, ..MatchOptions::default() });
    played.game.play("e2e4".parse().unwrap());
    let end = "[Result \"*\"]\n[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]\n[SetUp \"1\"]\n\n1. e4 *\n\n";
    assert!(played.pgn().ends_with(end), "{}", played.pgn());
}
