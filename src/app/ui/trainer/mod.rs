//! Views of the Shoddy Chess trainer, for the side panel and the debrief.

mod arrows;
mod board_layout;
mod entry;
mod pad_board;
mod queues;
pub mod scratchpad;
pub mod stepper;
