//! Bindings to the page's scripts, `host.js` and `editing.js` in `assets/web`, which say what each function does.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "robovac/host.js")]
extern "C" {
    #[wasm_bindgen(js_name = chooseFile)]
    pub async fn choose_file() -> JsValue;
    #[wasm_bindgen(js_name = readFile, catch)]
    pub async fn read_file(name: &str, most_bytes: usize) -> Result<JsValue, JsValue>;
    pub fn download(name: &str, bytes: Vec<u8>);

    pub async fn paste() -> JsValue;
    pub async fn copy(text: &str) -> JsValue;

    #[wasm_bindgen(js_name = readStored, catch)]
    pub fn read_stored(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(js_name = writeStored, catch)]
    pub fn write_stored(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = removeStored, catch)]
    pub fn remove_stored(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = storedNames, catch)]
    pub fn stored_names() -> Result<Vec<String>, JsValue>;
    pub async fn claim(name: &str) -> JsValue;

    #[wasm_bindgen(js_name = giveWay)]
    pub async fn give_way();
    pub fn address() -> String;
    #[wasm_bindgen(js_name = endOfAddress)]
    pub fn end_of_address() -> String;
    #[wasm_bindgen(js_name = rememberMode, catch)]
    pub fn remember_mode(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = rememberedMode)]
    pub fn remembered_mode() -> Option<String>;
    #[wasm_bindgen(js_name = isEmbedded)]
    pub fn is_embedded() -> bool;
    #[wasm_bindgen(js_name = isWebKit)]
    pub fn is_webkit() -> bool;
    #[wasm_bindgen(js_name = openPage)]
    pub fn open_page(address: &str);
    #[wasm_bindgen(js_name = describePage)]
    pub fn describe_page(title: &str, language: &str, has_unsaved_work: bool);
    #[wasm_bindgen(js_name = showApp)]
    pub fn show_app();
    #[wasm_bindgen(js_name = showStopped)]
    pub fn show_stopped();
    pub fn listen(chords: Vec<String>, on_drop: JsValue, on_paste: JsValue, on_storage: JsValue);
}

#[wasm_bindgen(raw_module = "robovac/editing.js")]
extern "C" {
    #[wasm_bindgen(js_name = listenToEditor)]
    pub fn listen_to_editor(listener: JsValue);
    #[wasm_bindgen(js_name = fetchEditor)]
    pub fn fetch_editor(code_font: &[u8], other_font: &[u8]);
    #[wasm_bindgen(js_name = replaceText)]
    pub fn replace_text(text: &str);
    #[wasm_bindgen(js_name = showEditor)]
    pub fn show_editor(view: &str);
    #[wasm_bindgen(js_name = focusEditor)]
    pub fn focus_editor();
    #[wasm_bindgen(js_name = undoInEditor)]
    pub fn undo_in_editor();
    #[wasm_bindgen(js_name = redoInEditor)]
    pub fn redo_in_editor();
    pub fn announce(text: &str);
}
