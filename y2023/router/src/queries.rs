//! The parameters that each route reads from its URL. One that is left out is 0 or false.

use serde::Deserialize;

/// For `/api/hill`.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct HillQuery {
    pub side: usize,
    pub seed: u64,
}

/// For `/api/route`.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct RouteQuery {
    pub min: u32,
    pub max: u32,
    /// Whether to search over the blocks alone too.
    pub blocks: bool,
}

/// For `/api/wavefront`.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct WavefrontQuery {
    pub min: u32,
    pub max: u32,
}

/// For `/api/states`.
#[derive(Deserialize, Default)]
#[serde(default)]
pub struct StatesQuery {
    pub min: u32,
    pub max: u32,
    pub x: i64,
    pub y: i64,
}

/// A check that no route reads. A route passes over another route's parameter but refuses a
/// misspelt one, and `deny_unknown_fields` on its own type would refuse both.
#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
#[allow(dead_code)]
pub struct WellFormed {
    min: u32,
    max: u32,
    blocks: bool,
    x: i64,
    y: i64,
    side: usize,
    seed: u64,
}
