//! The face of Forget Me Not.

use super::{ForgetMeNot, NEXT};
use crate::module_api::{face::GLASS, prelude::*};

const DIGITS_PER_LINE: usize = 12;

impl ForgetMeNot {
    fn digit_on_show(&self, state: &BombState) -> Option<u8> {
        self.stages.get(self.stage_shown(state.now)).map(|stage| stage.shown)
    }

    fn stage_number(&self, state: &BombState) -> String {
        let number = (self.stage_shown(state.now) + 1) % 100;
        match self.digit_on_show(state) {
            None => "--".to_owned(),
            Some(_) if self.stages.len() >= 10 => format!("{number:02}"),
            Some(_) => number.to_string(),
        }
    }

    /// Returns one of the two lines of answers and dashes. They move up once both are full.
    fn line(&self, line: usize, state: &BombState) -> String {
        let last_typed = self.entered.min(self.stages.len().saturating_sub(1));
        let start = ((last_typed / DIGITS_PER_LINE).saturating_sub(1) + line) * DIGITS_PER_LINE;
        let indices =
            (start..self.stages.len().min(start + DIGITS_PER_LINE)).filter(|_| self.digit_on_show(state).is_none());
        let sign = |index: usize| if index < self.entered { char::from(b'0' + self.stages[index].answer) } else { '-' };
        join(indices.map(sign).collect::<Vec<_>>().chunks(3).map(String::from_iter), " ")
    }
}

pub fn lay_out(face: &mut Layout<ForgetMeNot>, has_next_key: bool) {
    const WIDE: [f32; 2] = [0.0, 0.125];
    face.add_painted_plate(Paint::Enamel(0xa8201a));
    face.add(
        Part::display([-0.25, 0.385], [0.24, 0.15], Label::segments("", 0.09))
            .paint(palette::LAMP_AMBER)
            .named("stage"),
    )
    .bind_text(ForgetMeNot::stage_number);
    if has_next_key {
        face.add(Part::word_key(NEXT, "NEXT", [0.1, 0.385], [0.34, 0.14]));
    } else {
        // These make a forget-me-not.
        for petal in 0..5u8 {
            let (sin, cos) = (std::f32::consts::TAU * f32::from(petal) / 5.0).sin_cos();
            face.add(Part::disc([0.1 + 0.045 * sin, 0.385 + 0.045 * cos], 0.03, 0.006, Paint::Gloss(0x86b8f5)));
        }
        face.add(Part::disc([0.1, 0.385], 0.02, 0.012, palette::YELLOW));
    }
    face.add(Part::display(WIDE, [0.9, 0.31], Label::dots("", 0.21)).named("digit"))
        .bind_text(|module, state| join(module.digit_on_show(state), ""));
    for (line, y) in [0.065, -0.065].into_iter().enumerate() {
        let label = Label::dots("", 0.075).no_wider_than(0.83);
        face.add(
            Part::text([WIDE[0], WIDE[1] + y], label, palette::CHALK).raised(GLASS).named(format!("line {}", line + 1)),
        )
        .bind_text(move |module, state| module.line(line, state));
    }
    for digit in 0..NEXT {
        let place = (digit + 9) % 10;
        let [x, y] = [0.172 * ((place % 5) as f32 - 2.0), -0.165 - 0.195 * (place / 5) as f32];
        face.add(Part::key(digit, [x, y], [0.15, 0.13]).legend(Label::new(digit, 0.075)).typed_as(digit));
        face.add(Part::bar_lamp([x, y + 0.088], [0.08, 0.024]))
            .bind_lit(palette::LAMP_GREEN, move |module, _| module.reminder() == Some(digit as u8));
    }
}
