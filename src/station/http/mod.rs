//! Serves the station over HTTP.

mod addresses;
mod guard;
mod routes;
mod server;

pub use addresses::BindScope;
pub use server::{Server, ServerError};
