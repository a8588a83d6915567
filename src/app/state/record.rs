//! A stored JSON object with a version, written by its keys so that unknown keys are left alone.

use crate::app::platform::Storage;
use crate::input;
use serde_json::{Map, Value};
use std::io;

const FORMAT_VERSION: u64 = 1;

/// There is none if it is damaged. One that is missing or cannot be read is empty.
pub async fn read(storage: &dyn Storage, name: &str) -> Option<Map<String, Value>> {
    parse(&storage.read(name).await.unwrap_or_default())
}

/// Says where it has put a damaged file.
pub async fn write(storage: &dyn Storage, name: &str, changes: Vec<(&str, Value)>) -> io::Result<Option<String>> {
    let stored = parse(&storage.read(name).await?);
    let set_aside = if stored.is_none() { Some(storage.set_aside(name).await?) } else { None };
    let mut stored = stored.unwrap_or_default();
    stored.entry("version").or_insert(FORMAT_VERSION.into());
    stored.extend(changes.into_iter().map(|(key, value)| (key.into(), value)));
    let text = format!("{:#}\n", Value::Object(stored));
    storage.write(name, text.into()).await?;
    Ok(set_aside)
}

fn parse(bytes: &[u8]) -> Option<Map<String, Value>> {
    let text = input::decode(bytes).ok()?;
    if text.trim().is_empty() { Some(Map::new()) } else { serde_json::from_str(&text).ok() }
}
