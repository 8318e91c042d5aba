//! Checks that no feature imports another, on either side.

use std::fs;
use std::path::{Path, PathBuf};

pub(crate) fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(folder) => folder.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Each module of the crate in `folder` may reach only itself and `shared`.
fn assert_kept_apart(folder: &str, shared: &str) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let modules: Vec<PathBuf> = fs::read_dir(&root).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(modules.len() > 5, "{folder} has moved");
    for module in modules.iter().filter(|module| !module.ends_with("lib.rs")) {
        for file in sources(module) {
            let text = fs::read_to_string(&file).unwrap();
            // Inline tests reach their own file through `super`.
            let code = text.split("#[cfg(test)]").next().unwrap();
            let is_top = file == *module || file == module.join("mod.rs");
            let way_out = if is_top { "super::" } else { "super::super::" };
            let strays = code.split("crate::").skip(1).any(|rest| shared.is_empty() || !rest.starts_with(shared));
            assert!(!strays && !code.contains(way_out), "{} imports another feature", file.display());
        }
    }
}

#[test]
fn no_rule_imports_another() {
    assert_kept_apart("engine/features/src", "");
}

#[test]
fn screens_meet_only_in_the_page() {
    assert_kept_apart("web/screens/src", "page::");
}
