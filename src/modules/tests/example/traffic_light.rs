//! Traffic Light: press the key that the table gives for the light and the serial number.

use crate::module_api::prelude::*;

named_enum! { pub enum Light as "a colour" { Red = "red", Yellow = "yellow", Green = "green" } }
named_enum! { pub enum Key as "a key" { Stop = "STOP", Wait = "WAIT", Go = "GO" } }

pub struct TrafficLight {
    light: Light,
    correct: Key,
    is_solved: bool,
}

impl Puzzle for TrafficLight {
    fn layout(&self, face: &mut Layout<Self>) {
        let light = [palette::LAMP_RED, palette::LAMP_AMBER, palette::LAMP_GREEN][self.light as usize];
        face.add_plate();
        face.add(Part::lamp([0.0, 0.17], 0.15)).bind_lit(light, |puzzle, _| !puzzle.is_solved);
        for (control, key) in Key::ALL.iter().enumerate() {
            face.add(Part::word_key(control, key, [0.3 * control as f32 - 0.3, -0.25], [0.27, 0.18]));
        }
    }

    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        match action.pressed().and_then(|control| Key::ALL.get(control)).filter(|_| !self.is_solved) {
            Some(&key) if key == self.correct => {
                self.is_solved = true;
                Verdict::Solved
            }
            Some(key) => Verdict::Strike(format!("Pressed {key}, but it was {}.", self.correct)),
            None => Verdict::Ignored,
        }
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn describe(&self, _: &BombState) -> String {
        format!("the light is {}", self.light)
    }
}

/// The key for a red, a yellow and a green light, by the last digit of the serial number.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    odd: [Key; 3],
    even: [Key; 3],
}

impl Rulebook for Rules {
    type Puzzle = TrafficLight;
    type Seen = Light;
    type Answer = Key;
    type Report = Light;

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> TrafficLight {
        let light = *rng.pick(Light::ALL);
        let correct = self.answer(&light, KnownEdgework::of(context.edgework)).expect("the edgework is known");
        TrafficLight { light, correct, is_solved: false }
    }

    fn seen(puzzle: &TrafficLight) -> Light {
        puzzle.light
    }

    fn answer(&self, &light: &Light, edgework: KnownEdgework) -> Result<Key, AnswerError> {
        let keys = if edgework.is_serial_odd()? { self.odd } else { self.even };
        Ok(keys[light as usize])
    }

    fn solution_commands(key: &Key) -> Vec<String> {
        vec![format!("press {key}")]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let rows = (0..3).map(|row| [Light::ALL[row].name(), self.odd[row].name(), self.even[row].name()]);
        (name == "keys").then(|| Table::new(["Light", "Odd serial", "Even serial"], rows).into())
    }

    fn form(&self, _: usize) -> Form<Light> {
        Choices::of("Light").one()
    }

    fn advise(&self, light: &Light, _: &[Light], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        self.advice_for(light, edgework, |key| format!("Press {key}."))
    }
}
