//! The real binary, against a stand-in for the site over real TLS on loopback.

#[path = "../common/mod.rs"]
mod common;
mod support;

mod cookie;
mod faults;
mod fetch;
mod files;
mod generators;
mod guards;
mod help;
mod installed;
mod judges;
mod manual;
mod markdown;
mod midnight;
mod new;
mod own_repository;
mod politeness;
mod progress;
mod proxy;
mod read;
mod remove;
mod submit;
#[cfg(unix)]
mod terminal;
mod time;
mod tls;
mod whole_day;
