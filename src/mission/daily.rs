//! The bomb of the day, whose seed is its date.

use jiff::civil::Date;

use super::{Mission, MissionFile, Plan, seed_of_the_day};
use crate::{module_api::Catalog, random::Seed};

/// Returns today's bomb as a mission that is named after its day.
pub fn daily_mission(catalog: &Catalog) -> MissionFile {
    let seed = seed_of_the_day();
    MissionFile {
        name: date_of(seed).map_or("Today".to_owned(), |date| date.strftime("%A %-d %B").to_string()),
        about: "The bomb of the day. It is the same for everyone until midnight UTC.".to_owned(),
        missions: vec![Mission::usual(catalog, Mission::DEFAULT_SIZE)],
        seed: Some(seed),
        warnings: Vec::new(),
    }
}

/// Returns the day whose bomb `plan` is, if there is one.
pub fn day_of(plan: &Plan, catalog: &Catalog) -> Option<Date> {
    date_of(plan.seed).filter(|_| Mission::usual(catalog, Mission::DEFAULT_SIZE).plan(plan.seed).code() == plan.code())
}

fn date_of(Seed(digits): Seed) -> Option<Date> {
    let year = i16::try_from(digits / 10_000).ok().filter(|year| (2000..3000).contains(year))?;
    Date::new(year, (digits / 100 % 100) as i8, (digits % 100) as i8).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_usual_bomb_with_a_date_for_its_seed_has_a_day() {
        let catalog = Catalog::built_in();
        let day = |size, seed| day_of(&Mission::usual(&catalog, size).plan(Seed(seed)), &catalog);
        assert_eq!(day(11, 20260228), Some(jiff::civil::date(2026, 2, 28)));
        assert_eq!([day(11, 20260229), day(11, 10101), day(11, u64::MAX), day(5, 20260228)], [None; 4]);
    }
}
