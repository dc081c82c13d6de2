//! Serves the station over HTTP.

mod addresses;
mod guard;
mod queue;
mod routes;
mod server;

pub use addresses::BindScope;
pub use server::{Server, ServerError};
