//! What the station's server gives, and to whom. Everything here stays on loopback.

use std::{
    io::{BufRead, BufReader, Lines, Read, Write},
    net::{TcpListener, TcpStream},
    process::{ChildStdout, Stdio},
};

use serde_json::{Value, json};

use crate::process::{Home, Running, run, solutions};

/// A station, by its address.
pub struct Client {
    host: String,
    token: String,
}

impl Client {
    pub fn of(address: &str) -> Self {
        let [_, _, host, token, ..] = address.split('/').collect::<Vec<_>>()[..] else { panic!("{address}") };
        assert!(host.starts_with("127.0.0.1:"), "{address}");
        Self { host: host.to_owned(), token: token.to_owned() }
    }

    /// The whole response to a request with these headers.
    fn raw(&self, path: &str, headers: &str, body: Option<&str>) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let (method, body) = body.map_or(("GET", ""), |body| ("POST", body));
        let length = format!("Content-Type: application/json\r\nContent-Length: {}", body.len());
        // A refusal may come before all of it has been sent.
        stream.write_all(format!("{method} {path} HTTP/1.1\r\n{headers}\r\n{length}\r\n\r\n{body}").as_bytes()).ok();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).ok();
        String::from_utf8_lossy(&response).into_owned()
    }

    pub fn ask(&self, route: &str, body: Option<&str>) -> String {
        self.raw(&format!("/{}/{route}", self.token), &format!("Host: {}", self.host), body)
    }

    pub fn state(&self) -> Value {
        serde_json::from_str(body_of(&self.ask("state", None))).unwrap()
    }

    pub fn wait_for_phase(&self, phase: &str) {
        assert!((0..100_000).any(|_| self.state()["phase"] == phase), "never {phase}");
    }
}

fn body_of(response: &str) -> &str {
    response.split_once("\r\n\r\n").unwrap().1
}

fn status(response: &str) -> &str {
    response.get(9..12).unwrap_or("none")
}

struct Hosted {
    client: Client,
    lines: Lines<BufReader<ChildStdout>>,
    game: Running,
}

impl Hosted {
    fn start(home: &Home, arguments: &str) -> Self {
        let mut game = Running(
            home.command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap(),
        );
        let mut lines = BufReader::new(game.0.stdout.take().unwrap()).lines();
        Self { client: Client::of(&lines.next().unwrap().unwrap()), lines, game }
    }

    fn exchange(&mut self, line: &str, reply: &str) -> String {
        writeln!(self.game.0.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.lines.by_ref().map(Result::unwrap).find(|said| said.contains(reply)).unwrap()
    }
}

const TRACKING: &str = r#"{"expert":1,"id":1,"round":0,"pad":{"level":"assist"},"deed":{"number":"43"}}"#;
const ROUTES: [(&str, Option<&str>); 9] = [
    ("", None),
    ("state", None),
    ("station.js", None),
    ("debrief", None),
    ("debrief", Some(r#"{"code":"","pads":[]}"#)),
    ("tracker", Some(TRACKING)),
    ("say", Some(r#""look""#)),
    ("again", Some("{}")),
    ("next", Some("{}")),
];

#[test]
fn a_missing_or_wrong_token_host_or_origin_gets_nothing() {
    let home = Home::new();
    let hosted = Hosted::start(&home, "station --host");
    let Client { host, token } = &hosted.client;
    let own = format!("Host: {host}");
    let wrong = format!("/{}0", &token[..token.len() - 1]);
    let (right, longer) = (format!("/{token}"), format!("/{token}a"));
    let askers = [
        ("", own.clone()),
        (&wrong, own.clone()),
        (&longer, own.clone()),
        (&right, "Host: rebound.example".to_owned()),
        (&right, format!("{own}\r\nOrigin: http://other.example")),
        (&right, format!("{own}\r\nOrigin: null")),
    ];
    for (start, headers) in askers {
        for (route, body) in ROUTES {
            let response = hosted.client.raw(&format!("{start}/{route}"), &headers, body);
            assert_eq!(
                (status(&response), body_of(&response).lines().count()),
                ("403", 1),
                "{start}/{route} {headers}"
            );
        }
    }
    let page = hosted.client.raw(&format!("/{token}/"), &format!("{own}\r\nOrigin: http://{host}"), None);
    assert!(status(&page) == "200" && page.contains("content-security-policy: default-src 'none'"));
    assert_eq!(status(&hosted.client.raw(&right, &own, None)), "307");
}

#[test]
fn before_the_end_every_response_is_the_same_for_any_bomb() {
    let home = Home::new();
    let responses =
        ["--seed 1 --modules shoddy-chess,wires*3", "--seed 2 --modules maze,knob --time 9:00"].map(|bomb| {
            let mut hosted = Hosted::start(&home, &format!("play --text --host {bomb}"));
            hosted.exchange("!1 !!!\ntime", "left");
            let round = hosted.client.state()["round"].to_string();
            let responses = ROUTES.map(|(route, body)| body_of(&hosted.client.ask(route, body)).replace(&round, ""));

            let code = solutions(bomb)["code"].as_str().unwrap().to_owned();
            assert!(responses.iter().all(|response| !response.contains(&code)));
            hosted.exchange("quit", "Abandoned");
            assert!(hosted.client.ask("debrief", None).contains(&code));
            responses
        });
    assert_eq!(responses[0], responses[1]);
    assert_eq!(responses[0][1], r#"{"clock":null,"phase":"running","round":,"talk":null}"#);
}

#[test]
fn markup_from_a_mission_or_a_tracker_stays_text() {
    let home = Home::new();
    let mission = home.write("trap.yaml", "version: 1\nname: <script>alert(1)</script>\nmodules: [wires]\n");
    let mut hosted = Hosted::start(&home, &format!("play --text --host {mission}"));
    hosted.exchange("quit", "Abandoned");
    assert!(!hosted.client.ask("debrief", None).contains("<script"));
    let tracked = hosted.client.ask("tracker", Some(&TRACKING.replace("43", "<script>")));
    assert!(tracked.contains("&lt;script&gt;") && !tracked.contains("<script"), "{tracked}");
}

#[test]
fn oversized_and_malformed_requests_are_refused_and_the_next_is_served() {
    let home = Home::new();
    let hosted = Hosted::start(&home, "station");
    let too_many = json!({"expert": 1, "id": 1, "round": 0, "pad": {"level": "paper", "edits": vec![json!({"remove": "a1"}); 3001]}});
    for (body, expected) in [
        (" ".repeat(300_000), "413"),
        ("[".repeat(200_000), "422"),
        ("{".to_owned(), "400"),
        (too_many.to_string(), "422"),
    ] {
        assert_eq!(status(&hosted.client.ask("tracker", Some(&body))), expected);
    }
    assert_eq!(hosted.client.state()["phase"], "alone");
}

#[test]
fn a_busy_port_gets_another_unless_it_was_asked_for() {
    let home = Home::new();
    let [first, second] = [(); 2].map(|()| Hosted::start(&home, "station"));
    assert_ne!(first.client.host, second.client.host);
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let refused = run(&format!("station --port {}", taken.local_addr().unwrap().port()));
    assert!(refused.code == Some(1) && refused.errors.contains("is in use"), "{}", refused.errors);
}

#[test]
fn fifty_clients_and_a_stalled_one_are_held_through_a_whole_bomb() {
    let (home, bomb) = (Home::new(), "--seed 1 --modules wires*10 --time 60:00");
    let modules = solutions(bomb)["modules"].clone();
    let mut hosted = Hosted::start(&home, &format!("play --text --host --share-clock {bomb}"));
    let Client { host, token } = &hosted.client;
    let mut stalled = TcpStream::connect(host).unwrap();
    write!(stalled, "POST /{token}/tracker HTTP/1.1\r\nHost: {host}\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{{").unwrap();
    for slot in 0..10 {
        let client = Client { host: hosted.client.host.clone(), token: hosted.client.token.clone() };
        std::thread::scope(|scope| {
            for expert in 0..50 {
                let client = &client;
                scope.spawn(move || {
                    assert_eq!(status(&client.ask(&format!("state?expert={expert}"), None)), "200");
                    assert_eq!(status(&client.ask("tracker", Some(TRACKING))), "200");
                });
            }
            hosted.exchange(&format!("!{} cut {}", slot + 1, modules[slot]["answer"]["cut"]), "is solved");
        });
    }
    hosted.client.wait_for_phase("ended");
    assert!(hosted.client.ask("debrief", None).contains("10 of 10 modules solved"));
}
