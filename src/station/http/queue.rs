//! Runs the rules off the thread that answers requests, so that no expert waits for another's search.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError, Weak},
};

use axum::http::StatusCode;
use tokio::{sync, task::AbortHandle};

/// The id of an expert, and that of one of their trackers.
type TrackerId = (u32, u32);

/// The requests of each tracker are worked through one at a time, and those that are dropped while they wait are skipped.
#[derive(Default)]
pub struct TrackerQueues(Mutex<HashMap<TrackerId, Weak<sync::Mutex<()>>>>);

impl TrackerQueues {
    /// Waits for the earlier requests of `tracker`. The next one waits until the result is dropped.
    pub async fn turn(&self, tracker: TrackerId) -> sync::OwnedMutexGuard<()> {
        let queue = {
            let mut queues = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            queues.retain(|_, queue| queue.strong_count() > 0);
            let queue = queues.get(&tracker).and_then(Weak::upgrade).unwrap_or_default();
            queues.insert(tracker, Arc::downgrade(&queue));
            queue
        };
        queue.lock_owned().await
    }
}

/// Runs `work` on another thread. If the request is dropped before a thread is free, the work never starts.
pub async fn compute<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, StatusCode> {
    struct AbortOnDrop(AbortHandle);

    impl Drop for AbortOnDrop {
        fn drop(&mut self) {
            self.0.abort();
        }
    }

    let task = tokio::task::spawn_blocking(work);
    let _guard = AbortOnDrop(task.abort_handle());
    task.await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}

#[cfg(test)]
mod tests {
    use std::{
        future::poll_fn,
        pin::pin,
        sync::{
            atomic::{AtomicUsize, Ordering},
            mpsc,
        },
        task::Poll,
    };

    use super::*;

    async fn is_waiting(future: impl Future) -> bool {
        let mut future = pin!(future);
        poll_fn(|context| Poll::Ready(future.as_mut().poll(context).is_pending())).await
    }

    #[test]
    fn a_tracker_waits_only_for_itself_and_dropped_work_never_starts() {
        let runtime = tokio::runtime::Builder::new_current_thread().max_blocking_threads(1).build().unwrap();
        runtime.block_on(async {
            let queues = TrackerQueues::default();
            let _busy = queues.turn((1, 1)).await;
            assert_eq!([is_waiting(queues.turn((1, 1))).await, is_waiting(queues.turn((2, 1))).await], [true, false]);

            static STARTED: AtomicUsize = AtomicUsize::new(0);
            let (finish, finished) = mpsc::channel::<()>();
            let first = tokio::task::spawn_blocking(move || finished.recv());
            assert!(is_waiting(compute(|| STARTED.fetch_add(1, Ordering::SeqCst))).await);
            drop(finish);
            first.await.unwrap().ok();
            assert_eq!(compute(|| STARTED.load(Ordering::SeqCst)).await, Ok(0));
        });
    }
}
