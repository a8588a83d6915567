//! The calls into a browser.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = platform)]
    static PLATFORM: String;
}

/// Tests whether shortcuts use Cmd in place of Ctrl.
pub fn has_command_key() -> bool {
    // "iP" covers the iPhone, the iPad and the iPod.
    PLATFORM.with(|platform| platform.starts_with("Mac") || platform.starts_with("iP"))
}

pub fn milliseconds_since_1970() -> u128 {
    js_sys::Date::now() as u128
}
