//! Tests of the whole window, without a display or a graphics driver.

mod keyboard;
mod layout;
mod saving;
mod screens;
mod tour;
mod voice;
