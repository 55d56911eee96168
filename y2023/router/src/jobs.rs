//! Runs the solvers off the server's thread, and only a few at a time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use axum::Json;
use axum::http::StatusCode;
use tokio::sync::Semaphore;

/// One page has about five requests under way at most.
const MOST_JOBS: usize = 8;

/// A route's JSON, or a status with a sentence for the page to show.
pub type Reply<T> = Result<Json<T>, (StatusCode, String)>;

pub struct Jobs {
    places: Arc<Semaphore>,
}

impl Jobs {
    pub fn new() -> Self {
        Self { places: Arc::new(Semaphore::new(MOST_JOBS)) }
    }

    /// The job's flag is set when the client has gone, so that nobody waits behind its search.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&AtomicBool) -> Result<T> + Send + 'static,
    ) -> Reply<T> {
        let Ok(place) = self.places.clone().try_acquire_owned() else {
            let message = "the router is busy with other requests; try again";
            return Err((StatusCode::SERVICE_UNAVAILABLE, message.to_owned()));
        };

        let abandoned = Arc::new(AtomicBool::new(false));
        let _waiting = Waiting(abandoned.clone());

        let work = tokio::task::spawn_blocking(move || {
            // The place goes with the work, which takes a moment to notice that the client has left.
            let _place = place;
            job(&abandoned)
        });

        match work.await {
            Ok(Ok(reply)) => Ok(Json(reply)),
            Ok(Err(cause)) => Err((StatusCode::UNPROCESSABLE_ENTITY, format!("{cause:#}"))),
            Err(_) => {
                let message = "the solver panicked; see the router's terminal";
                Err((StatusCode::INTERNAL_SERVER_ERROR, message.to_owned()))
            }
        }
    }
}

/// Abandons a request's work when the server drops the request.
struct Waiting(Arc<AtomicBool>);

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
