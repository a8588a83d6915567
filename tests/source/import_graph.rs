//! Finds which of the crate's files each file imports, by reading its paths that begin with `crate` or `super`.

use crate::sources;
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};

/// Maps each file's module, such as `app::modes::watch`, to the other modules that its code names.
pub fn import_graph() -> BTreeMap<String, BTreeSet<String>> {
    // Comments import nothing, and nor does a visibility such as `pub(super)`.
    let ignored = Regex::new(r"//.*|pub\([^)]*\)").unwrap();
    let path = Regex::new(r"\b((?:crate|super)(?:::\w+)*)(?:::\{([^;]*)\};)?").unwrap();
    let files: BTreeMap<_, _> = sources("").into_iter().map(|(name, text)| (module_of(&name), text)).collect();

    let mut graph = BTreeMap::new();
    for (module, text) in &files {
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let mut imports = BTreeSet::new();
        for found in path.captures_iter(&ignored.replace_all(code, "")) {
            let items = found.get(2).map_or("", |items| items.as_str());
            for item in items.split(',') {
                let mut import = absolute(module, &format!("{}::{}", &found[1], item.trim()));
                // The file that is imported is the longest start of the path that is a file.
                while !import.is_empty() && !files.contains_key(&import.join("::")) {
                    import.pop();
                }
                imports.insert(import.join("::"));
            }
        }
        imports.retain(|import| !import.is_empty() && import != module);
        graph.insert(module.clone(), imports);
    }
    graph
}

fn module_of(file: &str) -> String {
    file.trim_end_matches(".rs").trim_end_matches("/mod").replace('/', "::")
}

/// Resolves the `crate` and `super` in a path that is written in `module`.
fn absolute(module: &str, path: &str) -> Vec<String> {
    let mut names: Vec<_> = module.split("::").map(String::from).collect();
    for name in path.split("::") {
        match name {
            "crate" => names.clear(),
            "super" => drop(names.pop()),
            _ => names.push(name.split(' ').next().unwrap().into()),
        }
    }
    names
}

#[test]
fn imports_are_found_by_either_kind_of_path() {
    let graph = import_graph();
    assert!(graph["rules::robot"].contains("rules"));
    assert!(graph["simulation"].contains("picture::scene"));
}
