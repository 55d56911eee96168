//! What the page asks of the solvers. These routes serve the page alone, and may change with it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use aoc_core::grid::Point;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Query, State};
use axum::http::StatusCode;
use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::Semaphore;
use y2023::day17::{self, City, Route, Runs, generate, reference};

use crate::cities::{self, LONGEST_SIDE, Named};
use crate::exploration::Exploration;

/// Room for the largest grid in UTF-16, with indentation.
const LARGEST_BODY: usize = 2 << 20;
/// The sliders' end. It bounds a search to 15 million states.
const LONGEST_RUN: u32 = 15;
/// One page has at most four requests under way.
const MOST_JOBS: usize = 8;

struct Shared {
    cities: Vec<Named>,
    jobs: Arc<Semaphore>,
    /// The latest one, so that moving the selection searches nothing again. The lock also keeps
    /// these large searches to one at a time.
    exploration: Mutex<Option<Exploration>>,
}

/// Every route reads its own few of these.
#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
struct Params {
    min: u32,
    max: u32,
    blocks: bool,
    x: i64,
    y: i64,
    side: usize,
    seed: u64,
    /// Set when the client has gone, so that nobody waits behind its search.
    #[serde(skip)]
    abandoned: Arc<AtomicBool>,
}

/// Abandons a request's work when the server drops the request.
struct Waiting(Arc<AtomicBool>);

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

type Job = fn(&Shared, &Params, &[u8]) -> Result<Value>;

pub fn routes(cities: Vec<Named>) -> Router {
    let jobs: [(&str, Job); 6] = [
        ("/api/cities", |shared, _, _| {
            Ok(shared
                .cities
                .iter()
                .map(|(name, city)| match city {
                    Ok(city) => json!({ "name": name, "rows": rows(city) }),
                    Err(cause) => json!({ "name": name, "error": format!("{cause:#}") }),
                })
                .collect())
        }),
        ("/api/parse", |_, _, body| Ok(rows(&cities::read(body)?))),
        ("/api/hill", hill),
        ("/api/route", route),
        ("/api/wavefront", |shared, params, body| {
            explored(shared, params, body, |found| Ok(json!(found.wavefront)))
        }),
        ("/api/states", |shared, params, body| {
            explored(shared, params, body, |found| {
                found
                    .states_at(Point::new(params.x, params.y))
                    .context("that block is outside the grid")
            })
        }),
    ];
    let shared =
        Shared { cities, jobs: Arc::new(Semaphore::new(MOST_JOBS)), exploration: Mutex::new(None) };
    let router = jobs.into_iter().fold(Router::new(), |router, (path, job)| {
        router.route(
            path,
            post(move |State(shared), Query(params), body| perform(job, shared, params, body)),
        )
    });
    router.layer(DefaultBodyLimit::max(LARGEST_BODY)).with_state(Arc::new(shared))
}

async fn perform(
    job: Job,
    shared: Arc<Shared>,
    params: Params,
    body: Bytes,
) -> Result<Json<Value>, (StatusCode, String)> {
    let busy = |_| {
        (
            StatusCode::SERVICE_UNAVAILABLE,
            "the router is busy with other requests; try again".to_owned(),
        )
    };
    let permit = shared.jobs.clone().try_acquire_owned().map_err(busy)?;
    let _waiting = Waiting(params.abandoned.clone());
    // The permit goes with the work, which takes a moment to notice that the client has left.
    let work = tokio::task::spawn_blocking(move || (job(&shared, &params, &body), permit).0);
    match work.await {
        Ok(Ok(reply)) => Ok(Json(reply)),
        Ok(Err(cause)) => Err((StatusCode::UNPROCESSABLE_ENTITY, format!("{cause:#}"))),
        Err(_) => Err((
            StatusCode::INTERNAL_SERVER_ERROR,
            "the solver panicked; see the router's terminal".into(),
        )),
    }
}

fn rows(city: &City) -> Value {
    city.blocks().to_string().lines().collect()
}

fn runs(params: &Params) -> Result<Runs> {
    ensure!(params.max <= LONGEST_RUN, "the router takes runs of at most {LONGEST_RUN}");
    Runs::new(params.min, params.max)
}

fn hill(_: &Shared, params: &Params, _: &[u8]) -> Result<Value> {
    ensure!((1..=LONGEST_SIDE).contains(&params.side), "a hill has a side of 1 to {LONGEST_SIDE}");
    Ok(rows(&generate::hill(params.side, params.side, params.seed)))
}

fn route(_: &Shared, params: &Params, body: &[u8]) -> Result<Value> {
    let (city, runs) = (cities::read(body)?, runs(params)?);
    let start = Instant::now();
    let best = day17::best_route(&city, runs)?;
    let micros = start.elapsed().as_micros();
    let over_blocks =
        params.blocks.then(|| reference::search_over_blocks(&city, city.factory())).flatten();
    Ok(json!({
        "best": best.map(|route| drawn(&route, runs)),
        "overBlocks": over_blocks.map(|route| drawn(&route, runs)),
        "possible": reference::possible_states(&city, runs),
        "micros": micros,
    }))
}

/// A route as its straight runs, each with where it ends and whether the rules allow it.
fn drawn(route: &Route, runs: Runs) -> Value {
    let straights = route.moves.chunk_by(|a, b| a == b).scan(Point::ORIGIN, |at, run| {
        *at += run[0] * run.len() as i64;
        Some(json!({ "x": at.x, "y": at.y, "legal": (runs.min()..=runs.max()).contains(&(run.len() as u32)) }))
    });
    json!({ "heatLoss": route.heat_loss, "runs": straights.collect::<Value>() })
}

fn explored(
    shared: &Shared,
    params: &Params,
    body: &[u8],
    reply: impl FnOnce(&Exploration) -> Result<Value>,
) -> Result<Value> {
    let (city, runs) = (cities::read(body)?, runs(params)?);
    let mut latest = shared.exploration.lock().unwrap_or_else(PoisonError::into_inner);
    ensure!(!params.abandoned.load(Ordering::Relaxed), "the search was abandoned");
    let reusable = latest.take().filter(|old| old.runs == runs && old.city == city);
    reply(
        latest
            .insert(reusable.map_or_else(|| Exploration::new(city, runs, &params.abandoned), Ok)?),
    )
}
