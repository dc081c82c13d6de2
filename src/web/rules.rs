//! The module without Bevy, which runs in a worker. It answers the expert's page, and thinks for CLUELESS.
//!
//! Each function takes a text and returns one, as the station's route of the same purpose does. A refusal is thrown as
//! a plain string.

use std::sync::LazyLock;

use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use crate::{
    clueless::ThinkRequest,
    mission::{Plan, description::describe},
    module_api::Catalog,
    station::Service,
    text::capitalised,
};

static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::built_in);
static SERVICE: LazyLock<Service> = LazyLock::new(|| Service::alone(CATALOG.clone()));

fn refusal(error: impl ToString) -> JsValue {
    capitalised(&error.to_string()).into()
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, JsValue> {
    serde_json::from_str(text).map_err(refusal)
}

fn to_json(reply: impl Serialize) -> Result<String, JsValue> {
    serde_json::to_string(&reply).map_err(refusal)
}

#[wasm_bindgen]
pub fn state() -> Result<String, JsValue> {
    to_json(SERVICE.poll(Default::default()))
}

#[wasm_bindgen]
pub fn tracker(request: &str) -> Result<String, JsValue> {
    to_json(SERVICE.track(from_json(request)?).map_err(refusal)?)
}

#[wasm_bindgen]
pub fn digits(request: &str) -> Result<String, JsValue> {
    SERVICE.track_digits(from_json(request)?).map_err(refusal)
}

#[wasm_bindgen]
pub fn manual(request: &str) -> Result<String, JsValue> {
    to_json(SERVICE.manual(&from_json::<String>(request)?).map_err(refusal)?)
}

#[wasm_bindgen]
pub fn expert(request: &str) -> Result<String, JsValue> {
    to_json(SERVICE.ask_expert(from_json(request)?).map_err(refusal)?)
}

#[wasm_bindgen]
pub fn debrief(request: &str) -> Result<String, JsValue> {
    SERVICE.code_debrief(from_json(request)?).map_err(refusal)
}

#[wasm_bindgen]
pub fn think(request: &str) -> Result<String, JsValue> {
    to_json(from_json::<ThinkRequest>(request)?.answer())
}

/// Does the same as `zeitnot generate CODE --json --solutions`, so that tests can compare the two.
#[wasm_bindgen]
pub fn generate(code: &str) -> Result<String, JsValue> {
    let plan = Plan::from_code(code, &CATALOG).map_err(refusal)?;
    to_json(describe(&plan, &plan.build(), true, false))
}

/// Answers a line as `zeitnot solve --batch` does, so that tests can compare the two.
#[wasm_bindgen]
pub fn solve(case: &str) -> Result<String, JsValue> {
    to_json(CATALOG.answer_case(case).map_err(refusal)?)
}
