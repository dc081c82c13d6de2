//! A partner for whoever is alone. Neither bot knows more than a person in its seat would.

mod defuser;
mod edgework;
mod expert;
#[cfg(test)]
mod tests;

pub use defuser::Defuser;
pub use expert::Expert;
