//! A partner for whoever is alone. Neither bot knows more than a person in its seat would.

mod defuser;
mod edgework;
mod expert;
mod simulation;
#[cfg(test)]
mod tests;

pub use defuser::Defuser;
pub use expert::Expert;
pub use simulation::simulate;
