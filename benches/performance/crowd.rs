//! A bomb in the window, while fifty experts and a stalled client are at its station on loopback.

use std::{
    io::{Read, Write},
    net::TcpStream,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use crate::{game::Game, median, print_row};

const TRACKING: &str = r#"{"expert":1,"id":1,"round":0,"pad":{"level":"assist"},"deed":{"number":"43"}}"#;

pub fn measure() {
    let environment = [("ZEITNOT_PROBE", "1"), ("ZEITNOT_HOST", "127.0.0.1")];
    let mut game = Game::open("play full-case --seed 1 --host --share-clock", &environment);
    let address = game.address.clone().unwrap();
    let [_, _, host, token, ..] = address.split('/').collect::<Vec<_>>()[..] else { panic!("{address}") };
    let send = |method: &str, route: &str, body: &str, length: usize| {
        let mut stream = TcpStream::connect(host).unwrap();
        let headers = format!("Host: {host}\r\nContent-Type: application/json\r\nContent-Length: {length}");
        stream.write_all(format!("{method} /{token}/{route} HTTP/1.1\r\n{headers}\r\n\r\n{body}").as_bytes()).unwrap();
        stream
    };
    let ask = |method: &str, route: &str, body: &str| {
        let mut response = String::new();
        send(method, route, body, body.len()).read_to_string(&mut response).unwrap();
        assert!(response.starts_with("HTTP/1.1 200"), "{response}");
    };
    game.choose("Start");
    game.wait_for_rest();
    let alone = median(game.next_frames(60));

    let is_over = AtomicBool::new(false);
    let _stalled = send("POST", "tracker", "{", 99);
    thread::scope(|scope| {
        for expert in 0..50 {
            let (ask, is_over) = (&ask, &is_over);
            scope.spawn(move || {
                while !is_over.load(Ordering::Relaxed) {
                    ask("GET", &format!("state?expert={expert}"), "");
                    ask("POST", "tracker", TRACKING);
                    thread::sleep(Duration::from_millis(500));
                }
            });
        }
        let played = |game: &mut Game| game.wait_for(|line| line["played"].is_number())["played"].as_f64().unwrap();
        let (before, started) = (played(&mut game), Instant::now());
        let crowded = median(game.next_frames(200));
        let (on_bomb, real) = (played(&mut game) - before, started.elapsed().as_secs_f64());
        is_over.store(true, Ordering::Relaxed);
        print_row("frame with 50 experts, against none", "ms", crowded, alone, None);
        print_row("the bomb's time with 50 experts, against real time", "s", on_bomb, real, None);
    });
}
