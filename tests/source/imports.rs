//! The source keeps the shape that `docs/architecture.md` describes.

use crate::sources;

const LAYERS: [&str; 7] = ["platform", "state", "widgets", "board", "shell", "modes", "launch"];

#[test]
fn imports_point_one_way() {
    for (place, layer) in LAYERS[..6].iter().enumerate() {
        for (path, text) in sources(&format!("app/{layer}")) {
            let imported = text.split("crate::app::").skip(1).chain(text.split("super::").skip(1));
            for rest in imported {
                let name = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                assert!(!LAYERS[place + 1..].contains(&name), "{path} imports {name}");
            }
            // These would get round the search above.
            assert!(!text.contains("crate::app::{") && !text.contains("crate::app::L"), "{path}");
        }
    }
}

#[test]
fn a_mode_imports_only_the_modes_before_it() {
    let modes = ["watch", "edit", "predict", "compare", "check", "course", "puzzle", "demo"];
    for (place, mode) in modes.iter().enumerate() {
        for (path, text) in sources(&format!("app/modes/{mode}")) {
            let imported = text.split("modes::").skip(1).chain(text.split("super::").skip(1));
            for rest in imported {
                let names = rest.split(';').next().unwrap().split(|c: char| !c.is_alphanumeric());
                assert_eq!(names.into_iter().find(|name| modes[place + 1..].contains(name)), None, "{path}");
            }
        }
    }
}

#[test]
fn only_the_modes_and_the_launch_name_a_mode() {
    for (path, text) in LAYERS[..5].iter().flat_map(|layer| sources(&format!("app/{layer}"))) {
        let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric() && c != '-').collect();
        for mode in ["Watch", "Edit", "Predict", "Compare", "Check"] {
            let id = format!("mode-{}", mode.to_lowercase());
            assert!(!words.iter().any(|word| *word == mode || word.starts_with(&id)), "{path} names {mode}");
        }
    }
}

#[test]
fn only_the_platform_reaches_the_system() {
    for (path, text) in LAYERS[1..6].iter().flat_map(|layer| sources(&format!("app/{layer}"))) {
        for name in ["std::fs", "std::thread", "std::process", "rfd::", "desktop::", "block_on", "write_atomically"] {
            assert!(!text.contains(name), "{path} uses {name}");
        }
    }
}
