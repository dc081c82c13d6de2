//! What the page does for the game. The files of `site/play/` describe each function.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = siteAddress)]
    pub fn site_address() -> String;
    pub fn fragment() -> String;
    #[wasm_bindgen(js_name = shownGame)]
    pub fn shown_game() -> Option<String>;
    #[wasm_bindgen(js_name = setAddress)]
    pub fn set_address(fragment: &str, game: Option<&str>);
    #[wasm_bindgen(js_name = openAddress)]
    pub fn open_address(address: &str);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, text: &str);
    pub fn copy(text: &str);
    #[wasm_bindgen(catch)]
    pub async fn think(request: &str) -> Result<JsValue, JsValue>;
    pub fn reveal();
    #[wasm_bindgen(js_name = devOption)]
    pub fn dev_option(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = printLine)]
    pub fn print_line(line: &str);
}

#[wasm_bindgen(raw_module = "./keyboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = setTextField)]
    pub fn set_text_field(edges: &[f32]);
}
