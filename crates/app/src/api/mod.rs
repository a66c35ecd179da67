//! The interface of `docs/reference/api.md`, apart from any transport. A server carries it over
//! HTTP, and a browser's worker over messages.

mod archive;
mod asked;
mod call;
mod charts;
mod contests;
mod guests;
mod handout;
mod hub;
mod interruptions;
mod message;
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
pub use guests::GuestTerms;
pub use hub::{Hosting, Watch};
pub use message::{Caller, Reply, Request, Waiting};
pub use parties::PartyWatch;
pub use routes::Api;
