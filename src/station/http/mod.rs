//! Serves the station over HTTP.

mod addresses;
mod guard;
pub mod routes;
pub mod server;

pub use addresses::BindScope;
