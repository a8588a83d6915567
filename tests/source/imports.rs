//! Imports keep to the layers that `docs/architecture.md` describes.

use crate::import_graph::import_graph;
use crate::sources;
use std::collections::BTreeSet;

/// Lists the layers from the bottom up. A file belongs to the longest of these paths that its own begins with.
const LAYERS: [&str; 25] = [
    "system",
    "words::text",
    "rules",
    "words::messages",
    "input",
    "rooms",
    "lesson",
    "rooms::link",
    "rooms::opening",
    "judge",
    "words::sentences",
    "picture",
    "simulation",
    "app::platform",
    "app::state",
    "app::widgets",
    "app::board",
    "app::shell",
    "app::modes",
    "app::launch",
    "app",
    "cli",
    "words",
    "lib",
    "main",
];

/// Lists the modes in the order in which they build on each other.
const MODES: [&str; 5] = ["explore", "check", "puzzle", "course", "demo"];

fn is_within(module: &str, folder: &str) -> bool {
    module == folder || module.starts_with(&format!("{folder}::"))
}

fn layer_of(module: &str) -> usize {
    let layers = (0..LAYERS.len()).filter(|layer| is_within(module, LAYERS[*layer]));
    layers.max_by_key(|layer| LAYERS[*layer].len()).unwrap_or_else(|| panic!("{module} is in no layer"))
}

fn mode_of(module: &str) -> Option<usize> {
    MODES.iter().position(|mode| is_within(module, &format!("app::modes::{mode}")))
}

#[test]
fn no_file_imports_from_a_layer_above_its_own() {
    for (module, imports) in import_graph() {
        for import in imports {
            assert!(layer_of(&import) <= layer_of(&module), "{module} imports {import}");
        }
    }
}

#[test]
fn a_mode_imports_only_the_modes_before_it() {
    let folders: BTreeSet<_> = sources("app/modes")
        .into_iter()
        .filter_map(|(path, _)| {
            let (folder, _) = path.strip_prefix("app/modes/")?.split_once('/')?;
            Some(folder.to_owned())
        })
        .collect();
    assert_eq!(folders, MODES.map(String::from).into());

    for (module, imports) in import_graph() {
        let Some(mode) = mode_of(&module) else { continue };
        for import in imports {
            assert!(mode_of(&import).is_none_or(|imported| imported <= mode), "{module} imports {import}");
        }
    }
}

#[test]
fn the_files_of_the_modes_import_each_other_in_no_circle() {
    let mut left = import_graph();
    left.retain(|module, _| is_within(module, "app::modes"));
    // A file that imports none of those that are left is in no circle.
    while let Some(free) = left.keys().find(|module| left[*module].iter().all(|import| !left.contains_key(import))) {
        left.remove(&free.clone());
    }
    assert!(left.is_empty(), "there is a circle among {:#?}", left.keys());
}

#[test]
fn only_the_modes_and_the_launch_say_a_modes_name() {
    let below_the_modes = ["simulation", "app/platform", "app/state", "app/widgets", "app/board", "app/shell"];
    for (path, text) in below_the_modes.into_iter().flat_map(sources) {
        for mode in MODES {
            assert!(!text.contains(&format!("\"mode-{mode}")), "{path} names {mode}");
        }
    }
}

#[test]
fn only_the_simulation_and_the_app_use_bevy() {
    for (path, text) in sources("") {
        let may_use_bevy = path.starts_with("simulation/") || path.starts_with("app/");
        assert!(may_use_bevy || !text.contains("bevy::"), "{path}");
    }
}

#[test]
fn the_app_reaches_the_system_only_through_its_platform() {
    for (path, text) in
        ["app/state", "app/widgets", "app/board", "app/shell", "app/modes"].into_iter().flat_map(sources)
    {
        for name in ["std::fs", "std::thread", "std::process", "rfd::", "desktop::", "block_on", "write_atomically"] {
            assert!(!text.contains(name), "{path} uses {name}");
        }
    }
}

#[test]
fn the_judge_reaches_the_system_only_through_the_desktops_runner() {
    for (path, text) in sources("judge") {
        if path.starts_with("judge/runners/processes/") || path == "judge/here.rs" {
            continue;
        }
        for name in ["processes::", "std::process", "std::thread", "fs::", "tempfile", "Instant"] {
            assert!(!text.contains(name), "{path} uses {name}");
        }
    }
}
