//! Performance.

fn main() {}
