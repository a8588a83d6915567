//! Tests that read the crate's own source: which module may import which, and which messages it asks for.

mod import_graph;
mod imports;
mod messages;

use std::path::Path;

/// Gives the name and the text of each Rust file under this folder of `src`, other than tests.
fn sources(folder: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = Vec::new();
    for entry in walkdir::WalkDir::new(root.join(folder)) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&root).unwrap().display().to_string().replace('\\', "/");
        if name.ends_with(".rs") && !name.contains("tests") {
            sources.push((name, std::fs::read_to_string(&path).unwrap()));
        }
    }
    assert!(!sources.is_empty(), "there is no source in {folder:?}");
    sources
}
