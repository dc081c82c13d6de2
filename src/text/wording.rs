//! Rewords the messages of serde and of the YAML parser for someone who does not know Rust.

/// Each phrase of the libraries, with what is said in its place. A phrase comes before any that it contains.
const REWORDINGS: [(&str, &str); 24] = [
    ("invalid type: ", "found "),
    ("invalid value: ", "found "),
    ("found string ", "found the text "),
    ("found integer ", "found "),
    ("found floating point ", "found the decimal "),
    ("found boolean ", "found "),
    ("found unit value", "found nothing"),
    ("found sequence", "found a list"),
    ("found map,", "found keys with values,"),
    ("expected a nonzero u8", "expected a whole number from 1 to 255"),
    ("expected a nonzero usize", "expected a whole number from 1"),
    ("expected u8", "expected a whole number from 0 to 255"),
    ("expected u16", "expected a whole number from 0 to 65535"),
    ("expected u32", "expected a whole number"),
    ("expected usize", "expected a whole number"),
    ("expected f32", "expected a number"),
    ("expected a boolean", "expected true or false"),
    ("expected a string", "expected text"),
    ("expected a sequence", "expected a list in [ ]"),
    ("expected a map", "expected keys with values"),
    ("missing field ", "missing the key "),
    ("duplicate field ", "there is more than one "),
    (
        "mapping values are not allowed in this context",
        "a colon cannot stand here; check this line and the one above for a missing space or a wrong indent",
    ),
    ("could not find expected ':'", "a key needs a colon and a space after it"),
];

pub fn reword(message: &str) -> String {
    REWORDINGS.into_iter().fold(message.to_owned(), |message, (phrase, plain)| message.replace(phrase, plain))
}
