//! What the page may ask for. These routes serve only our own page, and may change with it.

use std::{sync::Arc, time::Instant};

use axum::{
    Json, Router,
    extract::{Path, Query, State},
    http::{StatusCode, header},
    response::{Html, IntoResponse, Response},
    routing::{get, post},
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    manual,
    module_api::Catalog,
    station::{
        ExpertRequest, Link, Phase, debrief, page,
        tracker::{StoredPad, Tracker, TrackerAction},
    },
};

const MAX_EXPERTS: usize = 200;
const MAX_SHEETS: usize = 200;
const LONGEST_SAYING: usize = 2000;

struct Site {
    catalog: Catalog,
    page: String,
    link: Link,
}

type Shared = State<Arc<Site>>;
/// A refusal is a sentence for the expert.
type Answer<T> = Result<T, (StatusCode, String)>;

pub fn router(catalog: &Catalog, link: Link) -> Router {
    let site = Site { catalog: catalog.clone(), page: page::page(catalog), link };
    Router::new()
        .route("/", get(async |site: Shared| Html(site.page.clone())))
        .route("/state", get(state))
        .route("/tracker", post(track))
        .route("/debrief", get(show_debrief).post(unlock))
        .route("/again", post(async |site: Shared| site.ask(ExpertRequest::Again)))
        .route("/next", post(async |site: Shared| site.ask(ExpertRequest::Next)))
        .route("/say", post(say))
        .route("/{file}", get(file))
        .with_state(Arc::new(site))
}

fn refusal(cause: impl ToString) -> (StatusCode, String) {
    (StatusCode::UNPROCESSABLE_ENTITY, crate::text::capitalised(&cause.to_string()))
}

/// Off the thread that answers everyone else, as looking for repairs can take a moment.
async fn compute<T: Send + 'static>(work: impl FnOnce() -> Result<T, String> + Send + 'static) -> Answer<T> {
    tokio::task::spawn_blocking(work).await.map_err(refusal)?.map_err(refusal)
}

impl Site {
    fn ask(&self, request: ExpertRequest) -> Answer<()> {
        let board = self.link.board();
        let is_due = match request {
            ExpertRequest::Say(_) => board.talk.is_some() && matches!(board.phase, Phase::Running | Phase::Paused),
            ExpertRequest::Again | ExpertRequest::Next => {
                board.phase == Phase::Ended || (board.talk.is_some() && board.phase == Phase::Waiting)
            }
        };
        is_due
            .then(|| self.link.requests.try_send(request).ok())
            .flatten()
            .ok_or_else(|| refusal("that cannot be done right now"))
    }
}

async fn file(Path(name): Path<String>) -> Response {
    let Some(asset) = manual::ASSETS.iter().chain(&page::ASSETS).find(|asset| asset.name == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("ttf") => "font/ttf",
        _ => "text/plain; charset=utf-8",
    };
    // The token is new at each start, so nothing stale can be kept.
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "private, max-age=86400")], (asset.content)())
        .into_response()
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Poll {
    expert: u32,
    round: u32,
    /// How many lines of that round's talk the page has.
    heard: usize,
}

async fn state(site: Shared, Query(poll): Query<Poll>) -> Json<Value> {
    let mut board = site.link.board();
    board.forget_the_absent();
    if board.last_heard.len() < MAX_EXPERTS {
        board.last_heard.insert(poll.expert, Instant::now());
    }
    let heard = if poll.round == board.round { poll.heard } else { 0 };
    let talk = board.talk.as_ref().map(|talk| talk.get(heard..).unwrap_or_default());
    Json(json!({"phase": board.phase, "round": board.round, "clock": board.clock, "talk": talk}))
}

#[derive(Deserialize)]
struct Tracking {
    expert: u32,
    id: u32,
    round: u32,
    pad: StoredPad,
    deed: Option<TrackerAction>,
}

async fn track(
    State(site): Shared,
    Json(Tracking { expert, id, round, pad, deed }): Json<Tracking>,
) -> Answer<Json<Value>> {
    compute(move || {
        let mut tracker = Tracker::restore(pad, site.catalog.rules())?;
        tracker.apply(deed);
        let answer = json!({"html": tracker.markup().into_string(), "title": tracker.title(), "pad": tracker.pad()});
        let mut board = site.link.board();
        if round == board.round && (board.sheets.len() < MAX_SHEETS || board.sheets.contains_key(&(expert, id))) {
            board.sheets.insert((expert, id), tracker.sheet().clone());
        }
        Ok(Json(answer))
    })
    .await
}

async fn show_debrief(site: Shared) -> Answer<Html<String>> {
    let (debrief, sheets) = {
        let board = site.link.board();
        (board.debrief.clone(), board.sheets.values().cloned().collect::<Vec<_>>())
    };
    compute(move || Ok(Html(debrief::of_round(&*debrief.ok_or("the round has not ended")?, &sheets).into_string())))
        .await
}

#[derive(Deserialize)]
struct Unlocking {
    code: String,
    pads: Vec<StoredPad>,
}

async fn unlock(State(site): Shared, Json(Unlocking { code, pads }): Json<Unlocking>) -> Answer<Html<String>> {
    compute(move || {
        let sheet = |pad| Tracker::restore(pad, site.catalog.rules()).map(|tracker| tracker.sheet().clone());
        let sheets = pads.into_iter().take(MAX_SHEETS).map(sheet).collect::<Result<Vec<_>, _>>()?;
        Ok(Html(debrief::of_code(&code, &sheets, &site.catalog)?.into_string()))
    })
    .await
}

async fn say(site: Shared, Json(line): Json<String>) -> Answer<()> {
    if line.len() > LONGEST_SAYING {
        return Err(refusal(format!("a line has at most {LONGEST_SAYING} signs")));
    }
    site.ask(ExpertRequest::Say(line))
}
