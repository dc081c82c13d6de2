//! The listening socket, with a bound on how many connections there are and how long each may last.

use std::{
    io,
    net::{SocketAddr, TcpListener},
    sync::Arc,
    thread::JoinHandle,
    time::Duration,
};

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::sync::{Semaphore, oneshot};

use super::{
    addresses::{self, BindScope},
    guard, routes,
};
use crate::station::service::Service;

/// A browser stores an expert's work by address, so the same port finds it again.
const DEFAULT_PORT: u16 = 7474;
const MAX_CONNECTIONS: usize = 200;
/// So many requests can use the rules at once. More would take the processor from the game.
const MAX_SEARCHES: usize = 4;
const HEADER_TIMEOUT: Duration = Duration::from_secs(5);
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Debug, thiserror::Error)]
pub enum ServerError {
    #[error(transparent)]
    Host(#[from] addresses::NotAnAddress),
    #[error("port {0} is in use; name another with --port, or leave that out to take a free one")]
    Busy(u16),
    #[error("the station cannot listen: {0}")]
    Io(#[from] io::Error),
}

pub struct Server {
    pub addresses: Vec<String>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    pub fn start(scope: BindScope, port: Option<u16>, service: Service) -> Result<Self, ServerError> {
        let address = scope.listens_on()?;
        let listener = match (TcpListener::bind((address, port.unwrap_or(DEFAULT_PORT))), port) {
            (Err(error), Some(port)) if error.kind() == io::ErrorKind::AddrInUse => {
                return Err(ServerError::Busy(port));
            }
            (Err(_), None) => TcpListener::bind((address, 0))?,
            (listener, _) => listener?,
        };
        listener.set_nonblocking(true)?;
        let (port, token) = (listener.local_addr()?.port(), guard::new_token());
        let addresses = addresses::found_at(address)
            .into_iter()
            .map(|ip| format!("http://{}/{token}/", SocketAddr::new(ip, port)))
            .collect();

        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(MAX_SEARCHES).build()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let routes = guard::protect(routes::router(service), token);
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::Builder::new().name("station".to_owned()).spawn(move || {
            runtime.spawn(serve(listener, routes));
            runtime.block_on(stopped).ok();
        })?;
        Ok(Self { addresses, running: Some((stop, thread)) })
    }
}

/// Waits for the port to be free again.
impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}

async fn serve(listener: tokio::net::TcpListener, routes: Router) {
    let permits = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    while let Ok(permit) = permits.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // The likely cause is a lack of file handles, which lasts until a connection ends.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        // With one request to a connection, an idle browser holds no permit.
        let connection = http1::Builder::new()
            .keep_alive(false)
            .max_buf_size(16 << 10)
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIMEOUT)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes.clone()));
        tokio::spawn(async move {
            tokio::time::timeout(CONNECTION_TIMEOUT, connection).await.ok();
            drop(permit);
        });
    }
}
