//! The crate's own source, for the tests of its shape.

use std::path::Path;

/// The name and the text of each file in this folder of `src`, other than tests.
pub fn sources(folder: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let entries = walkdir::WalkDir::new(root.join(folder)).into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file()).map(|file| {
        let name = file.path().strip_prefix(&root).unwrap().display().to_string().replace('\\', "/");
        (name, std::fs::read_to_string(file.path()).unwrap())
    });
    let sources: Vec<_> = files.filter(|(name, _)| name.ends_with(".rs") && !name.contains("tests")).collect();
    assert!(!sources.is_empty(), "there is no source in {folder:?}");
    sources
}
