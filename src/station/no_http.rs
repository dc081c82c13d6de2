//! Takes the place of `http` in a browser, where nothing can listen.

use super::service::Service;

pub enum BindScope {
    ThisMachine,
    Network,
}

#[derive(Debug, thiserror::Error)]
#[error("a browser cannot host a station")]
pub struct ServerError;

pub struct Server {
    pub addresses: Vec<String>,
}

impl Server {
    pub fn start(_: BindScope, _: Option<u16>, _: Service) -> Result<Self, ServerError> {
        Err(ServerError)
    }
}
