//! Views of the Shoddy Chess trainer, for the side panel and the debrief.

mod queues;
pub mod scratchpad;
pub mod stepper;
