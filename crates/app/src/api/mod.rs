//! The interface of `docs/reference/api.md`, apart from any transport. A server carries it over
//! HTTP, and a browser's worker over messages.

mod archive;
mod asked;
mod call;
mod charts;
mod contests;
mod finding;
mod guests;
mod handout;
mod hosting;
mod hub;
mod interruptions;
mod message;
mod openings;
mod parties;
mod practice;
mod practices;
mod returning;
mod routes;
mod rules;
mod session;
mod study;
mod tables;
mod tutor;

pub use charts::LARGEST_CHART;
pub use hosting::{GuestTerms, Hosting};
pub use hub::Watch;
pub use message::{Caller, Reply, Request, Waiting};
pub use parties::PartyWatch;
pub use routes::Api;
