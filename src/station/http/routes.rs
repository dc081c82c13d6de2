//! Maps each route to a function of the service.

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    extract::{Path, Query, State},
    http::{StatusCode, header},
    response::{Html, IntoResponse, Response},
    routing::{get, post},
};

use super::queue::{TrackerQueues, compute};
use crate::{
    manual,
    station::{
        page,
        service::{ExpertRequest, Service, ServiceError, TrackerRequest},
    },
    text::capitalised,
};

type Shared = State<Arc<Service>>;

pub fn router(service: Service) -> Router {
    let round_debrief = async |service: Shared| compute(move || service.round_debrief().map(Html)).await;
    let code_debrief =
        async |service: Shared, Json(request)| compute(move || service.code_debrief(request).map(Html)).await;
    let ask_expert =
        async |service: Shared, Json(request)| compute(move || service.ask_expert(request).map(Json)).await;
    let manual =
        async |service: Shared, Json(seed): Json<String>| compute(move || service.manual(&seed).map(Json)).await;
    let digits = async |service: Shared, Json(request)| compute(move || service.track_digits(request).map(Html)).await;
    Router::new()
        .route("/", get(async |service: Shared| Html(service.page())))
        .route("/state", get(async |service: Shared, Query(poll)| Json(service.poll(poll))))
        .route("/tracker", post(track))
        .route("/digits", post(digits))
        .route("/manual", post(manual))
        .route("/expert", post(ask_expert))
        .route("/debrief", get(round_debrief).post(code_debrief))
        .route("/again", post(async |service: Shared| service.forward(ExpertRequest::Again)))
        .route("/next", post(async |service: Shared| service.forward(ExpertRequest::Next)))
        .route("/say", post(async |service: Shared, Json(line)| service.forward(ExpertRequest::Say(line))))
        .route("/{file}", get(file))
        .layer(Extension(Arc::<TrackerQueues>::default()))
        .with_state(Arc::new(service))
}

/// The page shows the body of a refusal to the expert as it is.
impl IntoResponse for ServiceError {
    fn into_response(self) -> Response {
        (StatusCode::UNPROCESSABLE_ENTITY, capitalised(&self.to_string())).into_response()
    }
}

async fn track(
    service: Shared,
    queues: Extension<Arc<TrackerQueues>>,
    Json(request): Json<TrackerRequest>,
) -> Response {
    let turn = queues.turn(request.tracker()).await;
    let work = move || {
        let _turn = turn;
        service.track(request).map(Json)
    };
    compute(work).await.into_response()
}

async fn file(Path(name): Path<String>) -> Response {
    let Some(asset) = manual::ASSETS.iter().chain(&page::ASSETS).find(|asset| asset.name == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let content_type = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("ttf") => "font/ttf",
        _ => "text/plain; charset=utf-8",
    };
    // The token in the address is new at each start, so a browser cannot keep a stale file.
    ([(header::CONTENT_TYPE, content_type), (header::CACHE_CONTROL, "private, max-age=86400")], (asset.content)())
        .into_response()
}
