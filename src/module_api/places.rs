//! The words that name one of several things in a row, for the forms of orders.

use crate::language::{Choices, ordinal};

/// Returns each phrase for a place in `items`, such as `2nd` and `last`, with the item that is there.
pub fn places(items: &[usize]) -> impl Iterator<Item = (String, usize)> + use<> {
    let mut places = Vec::new();
    for (index, &item) in items.iter().enumerate() {
        let from_end = items.len() - index;
        places.push((ordinal(index + 1), item));
        places.extend((from_end == 1).then(|| ("last".to_owned(), item)));
        places.extend((from_end == index + 1 && index > 0).then(|| ("middle".to_owned(), item)));
        let ends = itertools::iproduct!(["", "one", "wire", "button"], ["last", "bottom", "right", "end"]);
        let endings =
            ends.map(|(thing, end)| format!("{thing} from {end}")).chain(["last", "to last"].map(String::from));
        places.extend(endings.filter(|_| from_end > 1).map(|ending| (format!("{} {ending}", ordinal(from_end)), item)));
    }
    places.into_iter()
}

/// Returns the [`places`] of things that are numbered from 1 to `count`, and their numbers too.
pub fn numbered_places(count: usize) -> impl Iterator<Item = (String, usize)> {
    (1..=count).map(|number| (number.to_string(), number)).chain(places(&Vec::from_iter(1..=count)))
}

/// Returns the numbers 00 to 99, which may also be said without their leading zero or digit by digit.
pub fn two_digit_choices(title: &str) -> Choices<usize> {
    let numbers = (0..100).map(|number| (format!("{number:02}"), number));
    Choices::with_words(title, numbers)
        .also(|number| [number.to_string(), format!("{} {}", number / 10, number % 10)])
        .in_columns(10)
}
