//! The HTTP interface of `docs/reference/api.md`. All but its socket, files of records and QR codes
//! is the application's, and is only carried here.

use std::sync::Arc;

use axum::extract::{Query, Request, State};
use axum::http::{HeaderMap, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Extension, Router, middleware};
use dicecup_app::api::{self, Reply};
use dicecup_app::{Reason, Refusal};
use dicecup_words::say;
use percent_encoding::percent_decode_str;
use serde::Deserialize;

use crate::respond::{Refused, Result, blocking, respond};
use crate::site::{Peer, Site, language};
use crate::{address, assets, body, guards, socket, transfer};

const LONGEST_QR: usize = 300;

pub(crate) fn router(site: Arc<Site>) -> Router {
    let wrong_method = async |headers: HeaderMap| {
        Refused(Reason::WrongMethod.because(say!(language(&headers), "app-wrong-method")))
    };
    Router::new()
        .route("/api/qr", get(qr))
        .route("/api/tables/{code}/socket", get(socket::connect))
        .route("/api/parties/{code}/socket", get(socket::connect))
        .route("/api/records", get(transfer::download_all).post(transfer::upload))
        .route("/api/{*target}", any(carry))
        .method_not_allowed_fallback(wrong_method)
        .fallback(assets::serve)
        .layer(middleware::from_fn_with_state(site.clone(), guards::guard))
        .with_state(site)
}

async fn carry(
    State(site): State<Arc<Site>>,
    Extension(peer): Extension<Peer>,
    request: Request,
) -> Result<Response> {
    let caller = site.caller(peer, request.headers())?;
    let (method, uri, words) = (request.method().clone(), request.uri().clone(), caller.words);
    let is_chart = uri.path().starts_with("/api/charts/");
    let most = if is_chart { api::LARGEST_CHART } else { site.limits.body };
    let body = body::read(request.into_body(), most, words).await?;
    let carry_out = move || {
        let whole = uri.path_and_query().map_or("", |it| it.as_str());
        let target = whole.strip_prefix("/api/").unwrap_or_default();
        let is_guess = match table_code(&uri) {
            Some(code) => site.may_be_guessing(&code, &caller),
            None => uri.path() == "/api/host",
        };
        if is_guess {
            site.allow_guess(peer, words)?;
        }
        let method = if method == "HEAD" { "GET" } else { method.as_str() };
        let reply = site.api.handle(&caller, api::Request { method, target, body: &body });
        if let (true, Reply::Refused(refusal)) = (is_guess, &reply) {
            site.count_guess(peer, refusal);
        }
        Ok::<_, Refusal>(reply)
    };
    respond(blocking(words, carry_out).await??, words).await
}

/// The code of a table or a party.
fn table_code(uri: &Uri) -> Option<String> {
    let after = |prefix| uri.path().strip_prefix(prefix);
    let rest = ["/api/tables/", "/api/parties/", "/api/codes/"].into_iter().find_map(after)?;
    let code = rest.split('/').next()?;
    Some(percent_decode_str(code).decode_utf8_lossy().into())
}

#[derive(Deserialize)]
struct Qr {
    url: String,
}

async fn qr(uri: Uri) -> Result<Response> {
    let Query(Qr { url }) =
        Query::try_from_uri(&uri).map_err(|it| Reason::BadRequest.because(it))?;
    let image = (url.len() <= LONGEST_QR).then(|| address::svg_qr(&url)).flatten();
    let too_long = || Reason::TooLarge.because(format!("a QR code holds {LONGEST_QR} bytes here"));
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], image.ok_or_else(too_long)?).into_response())
}
