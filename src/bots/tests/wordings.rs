//! Words what a module shows in many styles. It knows nothing of how the words are read.

use itertools::Itertools;
use serde_json::Value;

use crate::{bomb::Edgework, random::SeededRng, text::Named};

const NUMBERS: [&str; 10] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];
const ALPHABET: &str = "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november oscar papa \
                        quebec romeo sierra tango uniform victor whiskey x-ray yankee zulu";

pub struct Speaker {
    pub rng: SeededRng,
    /// Whether this speaker says digits and letters as words.
    spells: bool,
}

fn texts(list: &Value) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
    list.as_array().unwrap().iter().map(text).collect()
}

impl Speaker {
    pub fn new(mut rng: SeededRng) -> Self {
        Self { spells: rng.chance(1, 2), rng }
    }

    /// Picks one of the `templates`, which are parted by `|`, and fills in `{0}`, `{1}` and so on.
    fn fill(&mut self, templates: &str, values: &[&str]) -> String {
        let template = *self.rng.pick(&templates.split('|').collect_vec());
        (0..).zip(values).fold(template.to_owned(), |text, (index, value)| text.replace(&format!("{{{index}}}"), value))
    }

    fn characters(&self, text: impl ToString) -> String {
        let spell = |c: char| match c.to_digit(36).unwrap() as usize {
            digit @ ..10 => NUMBERS[digit],
            letter => ALPHABET.split(' ').nth(letter - 10).unwrap(),
        };
        if self.spells { text.to_string().chars().map(spell).join(" ") } else { text.to_string() }
    }

    fn list(&mut self, items: &[String]) -> String {
        match self.rng.below(3) {
            0 => items.join(", "),
            1 => items.join(", then "),
            _ => crate::text::list(items, "and"),
        }
    }

    pub fn edgework(&mut self, edgework: &Edgework) -> Vec<String> {
        let [serial, batteries, holders] =
            [edgework.serial.to_string(), edgework.batteries().to_string(), edgework.holders().to_string()];
        let [batteries, holders] =
            [batteries, holders].map(|count| if count.len() == 1 { self.characters(count) } else { count });
        let mut lit = edgework.indicators(true).map(|label| label.to_string()).collect_vec();
        let ports = edgework.ports().map(|port| port.name().to_owned()).unique().collect_vec();
        let lit = match lit.pop() {
            None => self.fill("no lit indicators|nothing is lit|lit none|there aren't any lit indicators", &[]),
            Some(last) => self.fill(
                "lit {0}|{0} lit|the lit indicators are {0}|we have a lit {0}",
                &[&crate::text::list([lit, vec![last]].concat(), "and")],
            ),
        };
        let ports = match &ports[..] {
            [] => self.fill("no ports|ports: none|I don't see any ports", &[]),
            _ => self.fill("ports {0}|the ports are {0}|{0} ports", &[&ports.join(" and ")]),
        };
        let serial = self.fill("serial {0}|the serial number is {0}|serial reads {0}", &[&self.characters(serial)]);
        let batteries =
            self.fill("{0} batteries|batteries: {0}|{0} in {1}|{1} holders, {0} batteries", &[&batteries, &holders]);
        let facts = self.rng.shuffled([serial, batteries, lit, ports]);
        match self.rng.below(4) {
            0 => vec![edgework.to_string()],
            1 => vec![facts.join(". ")],
            _ => facts,
        }
    }

    /// Returns the lines that describe a module, stage by stage.
    pub fn module(&mut self, id: &str, seen: &Value, is_held: bool) -> Vec<String> {
        let text = |key: &str| seen[key].as_str().unwrap();
        let stages = |key: &str| seen[key].as_array().unwrap().iter();
        let (names, mut lines) = match id {
            "wires" => ("wires|simple wires|I have wires", vec![self.wires(&texts(&seen["wires"]))]),
            "button" => {
                let cap = self.fill(
                    "{0} {1}|{1}, {0}|it is {0} and says {1}|{0} with the word {1}",
                    &[text("color"), text("label")],
                );
                let strip = self.fill("{0}|{0} strip|the stripe is {0}|it glows {0}", &[text("strip")]);
                ("button|the big button", [cap].into_iter().chain(is_held.then_some(strip)).collect())
            }
            "keypad" => (
                "keypad|symbols",
                vec![self.list(&texts(&seen["keys"]).iter().map(|key| key.replace('-', " ")).collect_vec())],
            ),
            "simon-says" => {
                let flashes = texts(&seen["flashes"]);
                ("simon|simon says", (1..=flashes.len()).map(|count| self.list(&flashes[..count])).collect())
            }
            "memory" => ("memory", stages("stages").map(|stage| self.memory(stage)).collect()),
            "morse-code" => ("morse|morse code", vec![self.morse(&texts(&seen["signal"]))]),
            "complicated-wires" => {
                let wires = stages("wires").map(|wire| self.complicated_wire(wire)).collect_vec();
                ("complicated|complicated wires", vec![wires.join(*self.rng.pick(&[", ", ", next, ", "; "]))])
            }
            "wire-sequence" => (
                "sequence|wire sequence",
                stages("panels").enumerate().map(|(index, panel)| self.panel(index, panel)).collect(),
            ),
            "maze" => ("maze", self.maze(seen)),
            "password" => (
                "password",
                texts(&seen["columns"]).iter().enumerate().map(|(index, wheel)| self.wheel(index, wheel)).collect(),
            ),
            "chess" => (
                "chess",
                vec![self.list(&texts(&seen["coords"]).iter().map(|square| self.characters(square)).collect_vec())],
            ),
            _ => panic!("{id} has no wordings"),
        };
        let name = self.fill(names, &[]);
        if self.rng.chance(1, 3) {
            lines.insert(0, name);
        } else {
            lines[0] = format!("{name}, {}", lines[0]);
        }
        lines
    }

    fn wires(&mut self, colors: &[String]) -> String {
        let count = |(count, color): (usize, &String)| {
            if count == 1 { color.clone() } else { format!("{} {color}s", NUMBERS[count]) }
        };
        let mut items = match self.rng.below(3) {
            0 => colors.iter().dedup_with_count().map(count).collect(),
            1 => colors.iter().zip(ORDINALS).map(|(color, place)| format!("the {place} one is {color}")).collect(),
            _ => colors.to_vec(),
        };
        if self.rng.chance(1, 4) && items == colors {
            let index = self.rng.below(items.len());
            items[index] = self.fill("white, no wait, {0}|black, sorry, {0}|red, I mean {0}", &[&colors[index]]);
        }
        let list = self.list(&items);
        self.fill("{0}|{1} of them: {0}|from the top, {0}", &[&list, NUMBERS[colors.len()]])
    }

    fn memory(&mut self, stage: &Value) -> String {
        let values = [self.characters(&stage["display"]), self.characters(texts(&stage["labels"]).concat())];
        self.fill(
            "{0}, {1}|display {0}, labels {1}|the keys are {1} and the screen shows {0}|{0} on the display, {1} below",
            &[&values[0], &values[1]],
        )
    }

    fn morse(&mut self, signal: &[String]) -> String {
        let start = self.rng.below(signal.len());
        let (dot, dash) = *self.rng.pick(&[(".", "-"), ("dot ", "dash "), ("short ", "long "), ("dit ", "dah ")]);
        let letter =
            |code: &String| code.chars().map(|sign| if sign == '.' { dot } else { dash }).join("").trim().to_owned();
        let gap = *self.rng.pick(&[", ", " space ", " / ", ", break, "]);
        signal.iter().cycle().skip(start).take(signal.len()).map(letter).join(gap)
    }

    fn complicated_wire(&mut self, wire: &Value) -> String {
        let colors = texts(&wire["colors"]).join(*self.rng.pick(&["-", " and ", "/"]));
        let lamp = self.fill(
            if wire["led"] == true { " lit| with a light| LED on" } else { "| unlit| no light| the lamp is off" },
            &[],
        );
        colors
            + &lamp
            + &self.fill(if wire["star"] == true { " star| and a star" } else { "| no star| without a star" }, &[])
    }

    fn panel(&mut self, index: usize, panel: &Value) -> String {
        let number = *self.rng.pick(&["", "{0} ", "post {0} is "]);
        let post = |(row, wire): (usize, &Value)| {
            let wire = wire["color"].as_str().map_or("empty".to_owned(), |color| {
                format!("{color} to {}", self.characters(wire["to"].as_str().unwrap()))
            });
            number.replace("{0}", &(3 * index + row + 1).to_string()) + &wire
        };
        panel.as_array().unwrap().iter().enumerate().map(post).join(", ")
    }

    fn maze(&mut self, seen: &Value) -> Vec<String> {
        let parts = [
            ("ring {0}|a green circle at {0}|{0} is a marker", &seen["markers"][0]),
            ("light {0}|I am at {0}|the white dot is on {0}", &seen["start"]),
            ("goal {0}|red triangle at {0}|{0} is the exit", &seen["goal"]),
        ];
        let parts = parts.map(|(labels, cell)| {
            let letter = char::from(b'a' + cell[0].as_u64().unwrap() as u8 - 1);
            let values =
                [self.characters(&cell[0]), self.characters(&cell[1]), self.characters(format!("{letter}{}", cell[1]))];
            let cell =
                self.fill("{0} {1}|column {0} row {1}|row {1}, column {0}|{2}", &values.each_ref().map(String::as_str));
            self.fill(labels, &[&cell])
        });
        let parts = self.rng.shuffled(parts);
        if self.rng.chance(1, 3) { parts } else { vec![parts.join(", ")] }
    }

    fn wheel(&mut self, index: usize, letters: &str) -> String {
        self.fill(
            "{0}|{1} column: {0}|wheel {2} has {0}",
            &[&self.characters(letters), ORDINALS[index], NUMBERS[index + 1]],
        )
    }

    /// Puts one of `words` at the start of `line`, or after one of its spaces.
    pub fn insert(&mut self, line: &str, words: &[&str]) -> String {
        let places = [0].into_iter().chain(line.match_indices(' ').map(|(index, _)| index + 1)).collect_vec();
        let (before, after) = line.split_at(*self.rng.pick(&places));
        format!("{before}{} {after}", self.rng.pick(words))
    }
}
