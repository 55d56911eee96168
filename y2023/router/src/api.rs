//! What the page asks of the solvers. A request's body is the grid, where its route needs one.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use aoc_core::grid::Point;
use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Query, State};
use axum::middleware::from_extractor;
use axum::routing::post;
use y2023::day17::{self, Runs, generate, reference};

use crate::cities::{self, Catalogue, LONGEST_SIDE};
use crate::exploration::LatestExploration;
use crate::jobs::{Jobs, Reply};
use crate::queries::{HillQuery, RouteQuery, StatesQuery, WavefrontQuery, WellFormed};
use crate::replies::{BlockStates, DrawnRoute, ListedCity, Rows, Solution, Wavefront};

/// Room for the largest grid in UTF-16, with indentation.
const LARGEST_BODY: usize = 2 << 20;
/// The sliders' end. It bounds a search to 15 million states.
const LONGEST_RUN: u32 = 15;

#[derive(Clone)]
struct Shared {
    cities: Arc<Catalogue>,
    jobs: Arc<Jobs>,
    latest: Arc<LatestExploration>,
}

pub fn routes(cities: Catalogue) -> Router {
    let handlers = [
        ("/api/cities", post(list_cities)),
        ("/api/parse", post(parse)),
        ("/api/hill", post(hill)),
        ("/api/route", post(route)),
        ("/api/wavefront", post(wavefront)),
        ("/api/states", post(states)),
    ];

    let mut router = Router::new();
    for (path, handler) in handlers {
        let checked = handler.route_layer(from_extractor::<Query<WellFormed>>());
        router = router.route(path, checked);
    }

    let shared =
        Shared { cities: Arc::new(cities), jobs: Arc::new(Jobs::new()), latest: Arc::default() };
    router.layer(DefaultBodyLimit::max(LARGEST_BODY)).with_state(shared)
}

/// This and `hill` take a body that they do not need, so that the limit on it holds for all routes.
async fn list_cities(State(shared): State<Shared>, _body: Bytes) -> Reply<Vec<ListedCity>> {
    let job = move |_: &AtomicBool| Ok(shared.cities.list());
    shared.jobs.run(job).await
}

async fn parse(State(shared): State<Shared>, body: Bytes) -> Reply<Rows> {
    let job = move |_: &AtomicBool| {
        let city = cities::read(&body)?;
        Ok(Rows::of(&city))
    };
    shared.jobs.run(job).await
}

async fn hill(
    State(shared): State<Shared>,
    Query(HillQuery { side, seed }): Query<HillQuery>,
    _body: Bytes,
) -> Reply<Rows> {
    let job = move |_: &AtomicBool| {
        ensure!((1..=LONGEST_SIDE).contains(&side), "a hill has a side of 1 to {LONGEST_SIDE}");

        let city = generate::hill(side, side, seed);
        Ok(Rows::of(&city))
    };
    shared.jobs.run(job).await
}

async fn route(
    State(shared): State<Shared>,
    Query(query): Query<RouteQuery>,
    body: Bytes,
) -> Reply<Solution> {
    let job = move |_: &AtomicBool| {
        let city = cities::read(&body)?;
        let runs = checked_runs(query.min, query.max)?;

        let start = Instant::now();
        let best = day17::best_route(&city, runs)?;
        let micros = start.elapsed().as_micros();

        let over_blocks =
            if query.blocks { reference::search_over_blocks(&city, city.factory()) } else { None };

        Ok(Solution {
            best: best.map(|route| DrawnRoute::new(&route, runs)),
            over_blocks: over_blocks.map(|route| DrawnRoute::new(&route, runs)),
            possible: reference::possible_states(&city, runs),
            micros,
        })
    };
    shared.jobs.run(job).await
}

async fn wavefront(
    State(shared): State<Shared>,
    Query(query): Query<WavefrontQuery>,
    body: Bytes,
) -> Reply<Wavefront> {
    let job = move |abandoned: &AtomicBool| {
        let city = cities::read(&body)?;
        let runs = checked_runs(query.min, query.max)?;

        shared.latest.read(city, runs, abandoned, |found| found.wavefront.clone())
    };
    shared.jobs.run(job).await
}

async fn states(
    State(shared): State<Shared>,
    Query(query): Query<StatesQuery>,
    body: Bytes,
) -> Reply<BlockStates> {
    let job = move |abandoned: &AtomicBool| {
        let city = cities::read(&body)?;
        let runs = checked_runs(query.min, query.max)?;
        let block = Point::new(query.x, query.y);

        let states = shared.latest.read(city, runs, abandoned, |found| found.states_at(block))?;
        states.context("that block is outside the grid")
    };
    shared.jobs.run(job).await
}

fn checked_runs(min: u32, max: u32) -> Result<Runs> {
    ensure!(max <= LONGEST_RUN, "the router takes runs of at most {LONGEST_RUN}");
    Runs::new(min, max)
}
