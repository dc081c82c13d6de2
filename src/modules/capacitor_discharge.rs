//! Capacitor Discharge, a needy module: hold a lever now and then, or the capacitor bursts.

use std::num::NonZeroU8;

use crate::module_api::{
    needy::{Needy, NeedyCycle, NeedyTask},
    prelude::*,
};

const LEVER: Control = Control(0);

pub struct Capacitor {
    rules: Rules,
    /// The time since which the lever has been discharging the capacitor.
    held_since: Option<Duration>,
}

/// Returns how full the capacitor is, from 0 to 1.
fn charge(module: &Needy<Capacitor>, state: &BombState) -> f32 {
    module.countdown(state).map_or(0.0, |left| 1.0 - left.div_duration_f32(module.task.rules.charge_time()))
}

impl NeedyTask for Capacitor {
    const STOPPED_DESCRIPTION: &str = "burst";

    fn layout(&self, face: &mut Layout<Needy<Self>>) {
        const SEGMENTS: u8 = 10;
        const CAN: [f32; 2] = [-0.075, -0.04];
        const CAN_PAINT: Paint = Paint::Gloss(0x1d4592);
        face.add_painted_plate(Paint::Enamel(0x1f6243));
        face.add(Part::recess([-0.35, -0.06], [0.14, 0.66]));
        for segment in (0..SEGMENTS).map(f32::from) {
            let light = if segment < 7.0 { palette::LAMP_AMBER } else { palette::LAMP_RED };
            face.add(Part::bar_lamp([-0.35, 0.062 * segment - 0.339], [0.1, 0.048]))
                .bind_lit(light, move |module, state| charge(module, state) * f32::from(SEGMENTS) > segment);
        }
        // These are the circuit board's tracks, from the gauge and the lever to the capacitor's leads.
        for (at, size) in [
            ([-0.21, 0.343], [0.3, 0.022]),
            ([-0.35, 0.31], [0.022, 0.08]),
            ([0.1, -0.423], [0.36, 0.022]),
            ([0.27, -0.4], [0.022, 0.06]),
        ] {
            face.add(Part::block(at, size, 0.002, palette::BRASS));
        }
        face.add(Part::capacitor(CAN, [0.3, 0.8]))
            .bind_paint(|module, _| if module.cycle.is_stopped() { palette::RUBBER } else { CAN_PAINT });

        // The whole base takes the press, so the handle cannot slide out from under the pointer.
        let base = Part::block([0.27, -0.08], [0.28, 0.58], 0.02, palette::STEEL).corner(0.03);
        let mut lever = face.add(base.control(LEVER.0.into()).named("lever"));
        lever.add(Part::block([0.0; 2], [0.06, 0.46], 0.026, palette::RUBBER).corner(0.03));
        lever.add(Part::block([0.0; 2], [0.25, 0.12], 0.09, palette::RED).corner(0.05).bevel(0.03)).bind_place(
            |module, _| Place::new([0.0, if module.task.held_since.is_some() { -0.17 } else { 0.17 }], 0.03),
        );
    }

    fn act(&mut self, action: Action, cycle: &mut NeedyCycle, now: Duration) -> Verdict {
        match action {
            Action::Press(LEVER) if self.held_since.is_none() => self.held_since = Some(now),
            Action::Release(LEVER) => {
                if let Some(end) = cycle.end() {
                    cycle.run_until(now + self.time_left(end, now));
                }
                self.held_since = None;
            }
            _ => return Verdict::Ignored,
        }
        Verdict::Progress
    }

    fn on_start(&mut self, _: &mut NeedyCycle, now: Duration) {
        self.held_since = self.held_since.and(Some(now));
    }

    fn on_deadline(&mut self, cycle: &mut NeedyCycle, _: Duration) -> Verdict {
        cycle.stop();
        Verdict::Strike("The capacitor was not discharged in time, and burst.".to_owned())
    }

    fn describe(&self, _: Duration) -> String {
        "charging".to_owned()
    }

    fn parse(&self, mut words: Words) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["hold"])?;
        let word = words.expect("a number of seconds")?;
        let seconds = word.parse::<f64>().ok().filter(|seconds| (0.0..=60.0).contains(seconds));
        let seconds = seconds.ok_or_else(|| CommandError::refused(word, "is not a number of seconds up to 60"))?;
        let wait = Step::Wait(Duration::from_secs_f64(seconds));
        words.finish().map(|()| vec![Step::Press(LEVER), wait, Step::Release(LEVER)])
    }

    fn deadline(&self, end: Duration) -> Option<Duration> {
        self.held_since.is_none().then_some(end)
    }

    fn time_left(&self, end: Duration, now: Duration) -> Duration {
        let since = self.held_since.unwrap_or(now);
        (end.saturating_sub(since) + (now - since) * self.rules.recovery.get().into()).min(self.rules.charge_time())
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    seconds: NonZeroU8,
    /// The seconds won back for each second that the lever is held.
    recovery: NonZeroU8,
}

#[derive(Serialize, Deserialize)]
pub struct Seen {}

#[derive(Serialize)]
pub struct Answer {
    /// The seconds of holding that empty the capacitor from any charge.
    hold: u8,
}

impl Rules {
    fn charge_time(self) -> Duration {
        Duration::from_secs(self.seconds.get().into())
    }

    fn discharge_seconds(self) -> u8 {
        self.seconds.get().div_ceil(self.recovery.get())
    }
}

impl Rulebook for Rules {
    type Puzzle = Needy<Capacitor>;
    type Seen = Seen;
    type Answer = Answer;
    type Report = ();

    fn deal(self: Arc<Self>, context: &DealContext, rng: SeededRng) -> Self::Puzzle {
        Needy::new(Capacitor { rules: *self, held_since: None }, self.charge_time(), context, rng)
    }

    fn seen(_: &Self::Puzzle) -> Seen {
        Seen {}
    }

    fn answer(&self, _: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        Ok(Answer { hold: self.discharge_seconds() })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("hold {}", answer.hold)]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let rows = [
            ["From empty until it bursts".to_owned(), self.seconds.to_string()],
            ["To discharge it fully".to_owned(), self.discharge_seconds().to_string()],
        ];
        (name == "times").then(|| Table::new(["", "Seconds"], rows).into())
    }

    fn tell(_: &Self::Puzzle, _: &BombState) -> String {
        "it is charging".to_owned()
    }

    fn form(&self, _: usize) -> Form<()> {
        Choices::new("State", ["charging"]).one().optional().map(drop)
    }

    fn advise(&self, _: &(), _: &[()], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        self.advice_for(&Seen {}, edgework, |answer| {
            format!("Hold the lever for {} seconds, and come back to it often.", answer.hold)
        })
    }
}
