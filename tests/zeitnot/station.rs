//! What the station's server gives, and to whom. Everything here stays on loopback.

use std::{
    io::{BufRead, BufReader, Lines, Read, Write},
    net::{TcpListener, TcpStream},
    process::{ChildStdout, Stdio},
};

use serde_json::{Value, json};

use crate::process::{Home, KillOnDrop, eventually, run, solutions};

/// An HTTP client of one station.
pub struct Client {
    host: String,
    token: String,
}

impl Client {
    pub fn new(address: &str) -> Self {
        let [_, _, host, token, ..] = address.split('/').collect::<Vec<_>>()[..] else { panic!("{address}") };
        assert!(host.starts_with("127.0.0.1:"), "{address}");
        Self { host: host.to_owned(), token: token.to_owned() }
    }

    /// Sends a request with these headers, as a POST if it has a body, and returns the whole response.
    fn raw_request(&self, path: &str, headers: &str, body: Option<&str>) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let (method, body) = body.map_or(("GET", ""), |body| ("POST", body));
        let length = format!("Content-Type: application/json\r\nContent-Length: {}", body.len());
        // A refusal may come before all of it has been sent.
        stream.write_all(format!("{method} {path} HTTP/1.1\r\n{headers}\r\n{length}\r\n\r\n{body}").as_bytes()).ok();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).ok();
        String::from_utf8_lossy(&response).into_owned()
    }

    pub fn request(&self, route: &str, body: Option<&str>) -> String {
        self.raw_request(&format!("/{}/{route}", self.token), &format!("Host: {}", self.host), body)
    }

    pub fn state(&self) -> Value {
        serde_json::from_str(body_of(&self.request("state", None))).unwrap()
    }

    /// Starts the bot defuser's clock if it is not running, as the expert does with the button on the page.
    pub fn start_clock(&self) {
        // The address is printed a moment before the bot takes its seat. The page, too, offers to start only then.
        assert!(eventually(|| !self.state()["talk"].is_null()));
        if self.state()["phase"] == "waiting" {
            self.request("next", Some("{}"));
        }
        self.wait_for_phase("running");
    }

    pub fn wait_for_phase(&self, phase: &str) {
        assert!(eventually(|| self.state()["phase"] == phase), "the phase never became {phase}");
    }
}

fn body_of(response: &str) -> &str {
    response.split_once("\r\n\r\n").unwrap().1
}

fn status(response: &str) -> &str {
    response.get(9..12).unwrap_or("none")
}

struct HostedGame {
    client: Client,
    lines: Lines<BufReader<ChildStdout>>,
    game: KillOnDrop,
}

impl HostedGame {
    fn start(home: &Home, arguments: &str) -> Self {
        let mut game = KillOnDrop(
            home.command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap(),
        );
        let mut lines = BufReader::new(game.0.stdout.take().unwrap()).lines();
        Self { client: Client::new(&lines.next().unwrap().unwrap()), lines, game }
    }

    /// Types `line`, and returns the first line of output that contains `reply`.
    fn exchange(&mut self, line: &str, reply: &str) -> String {
        writeln!(self.game.0.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.lines.by_ref().map(Result::unwrap).find(|line| line.contains(reply)).unwrap()
    }
}

const TRACKER_REQUEST: &str = r#"{"expert":1,"id":1,"round":0,"pad":{"level":"assist"},"deed":{"number":"43"}}"#;
const ROUTES: [(&str, Option<&str>); 9] = [
    ("", None),
    ("state", None),
    ("station.js", None),
    ("debrief", None),
    ("debrief", Some(r#"{"code":"","pads":[]}"#)),
    ("tracker", Some(TRACKER_REQUEST)),
    ("say", Some(r#""look""#)),
    ("again", Some("{}")),
    ("next", Some("{}")),
];

#[test]
fn a_missing_or_wrong_token_host_or_origin_gets_nothing() {
    let home = Home::new();
    let hosted = HostedGame::start(&home, "station --host");
    let Client { host, token } = &hosted.client;
    let own = format!("Host: {host}");
    let wrong = format!("/{}0", &token[..token.len() - 1]);
    let (right, longer) = (format!("/{token}"), format!("/{token}a"));
    let intruders = [
        ("", own.clone()),
        (&wrong, own.clone()),
        (&longer, own.clone()),
        (&right, "Host: rebound.example".to_owned()),
        (&right, format!("Host: x@{host}")),
        (&right, format!("{own}\r\nOrigin: http://other.example")),
        (&right, format!("{own}\r\nOrigin: null")),
    ];
    for (start, headers) in intruders {
        for (route, body) in ROUTES {
            let response = hosted.client.raw_request(&format!("{start}/{route}"), &headers, body);
            assert_eq!(
                (status(&response), body_of(&response).lines().count()),
                ("403", 1),
                "{start}/{route} {headers}"
            );
        }
    }
    let page = hosted.client.raw_request(&format!("/{token}/"), &format!("{own}\r\nOrigin: http://{host}"), None);
    assert!(status(&page) == "200" && page.contains("content-security-policy: default-src 'none'"));
    assert_eq!(status(&hosted.client.raw_request(&right, &own, None)), "307");
}

#[test]
fn before_the_end_every_response_is_the_same_for_any_bomb() {
    let home = Home::new();
    let responses =
        ["--seed 1 --modules shoddy-chess,wires*3", "--seed 2 --modules maze,knob --time 9:00"].map(|bomb| {
            let mut hosted = HostedGame::start(&home, &format!("play --text --host {bomb}"));
            hosted.exchange("!1 !!!\n!1 marker", "marker");
            let round = hosted.client.state()["round"].to_string();
            let responses =
                ROUTES.map(|(route, body)| body_of(&hosted.client.request(route, body)).replace(&round, ""));

            let code = solutions(bomb)["code"].as_str().unwrap().to_owned();
            assert!(responses.iter().all(|response| !response.contains(&code)));
            hosted.exchange("quit", "Abandoned");
            assert!(hosted.client.request("debrief", None).contains(&code));
            responses
        });
    assert_eq!(responses[0], responses[1]);
    assert_eq!(responses[0][1], r#"{"clock":null,"phase":"running","round":,"rule_seed":1,"talk":null}"#);
}

#[test]
fn markup_from_a_mission_or_a_tracker_stays_text() {
    let home = Home::new();
    let mission = home.write("trap.yaml", "version: 1\nname: <script>alert(1)</script>\nmodules: [wires]\n");
    let mut hosted = HostedGame::start(&home, &format!("play --text --host {mission}"));
    hosted.exchange("quit", "Abandoned");
    assert!(!hosted.client.request("debrief", None).contains("<script"));
    let tracked = hosted.client.request("tracker", Some(&TRACKER_REQUEST.replace("43", "<script>")));
    assert!(tracked.contains("&lt;script&gt;") && !tracked.contains("<script"), "{tracked}");
}

#[test]
fn oversized_and_malformed_requests_are_refused_and_the_next_is_served() {
    let home = Home::new();
    let hosted = HostedGame::start(&home, "station");
    let too_many = json!({"expert": 1, "id": 1, "round": 0, "pad": {"level": "paper", "edits": vec![json!({"remove": "a1"}); 3001]}});
    for (body, expected) in [
        (" ".repeat((2 << 20) + 1), "413"),
        ("[".repeat(200_000), "422"),
        ("{".to_owned(), "400"),
        (too_many.to_string(), "422"),
    ] {
        assert_eq!(status(&hosted.client.request("tracker", Some(&body))), expected);
    }
    assert_eq!(hosted.client.state()["phase"], "alone");
}

#[test]
fn a_busy_port_gets_another_unless_it_was_asked_for() {
    let home = Home::new();
    let [first, second] = [(); 2].map(|()| HostedGame::start(&home, "station"));
    assert_ne!(first.client.host, second.client.host);
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    run(&format!("station --port {port}")).assert_reports(1, &[&port]);
}

#[test]
fn fifty_clients_and_a_stalled_one_are_held_through_a_whole_bomb() {
    let (home, bomb) = (Home::new(), "--seed 1 --modules wires*10 --time 60:00");
    let modules = solutions(bomb)["modules"].clone();
    let mut hosted = HostedGame::start(&home, &format!("play --text --host --share-clock {bomb}"));
    hosted.exchange("!1 marker", "marker");
    let Client { host, token } = &hosted.client;
    let mut stalled = TcpStream::connect(host).unwrap();
    write!(stalled, "POST /{token}/tracker HTTP/1.1\r\nHost: {host}\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{{").unwrap();
    for slot in 0..10 {
        let client = Client { host: hosted.client.host.clone(), token: hosted.client.token.clone() };
        std::thread::scope(|scope| {
            for expert in 0..50 {
                let client = &client;
                scope.spawn(move || {
                    assert_eq!(status(&client.request(&format!("state?expert={expert}"), None)), "200");
                    assert_eq!(status(&client.request("tracker", Some(TRACKER_REQUEST))), "200");
                });
            }
            hosted
                .exchange(&format!("!{} cut {}", slot + 1, modules[slot]["answer"]["cut"]), &format!("!{} ", slot + 1));
        });
    }
    hosted.client.wait_for_phase("ended");
    assert!(hosted.client.request("debrief", None).contains("10 of 10"));
    assert!(eventually(|| home.results() == json!([["won", 0]])));
}
