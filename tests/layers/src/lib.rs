//! Checks that keep the parts apart, beginning with which crate may import which.
#![cfg(test)]

mod features;
mod styles;

use std::collections::BTreeSet;
use std::process::Command;

/// Lowest first. A crate may import only those before it.
const ENGINE: [&str; 13] = [
    "wire", "catalog", "voxels", "terrain", "builds", "save", "profile", "worlds", "table", "island", "features",
    "play", "art",
];
const ABOVE_THE_ENGINE: [&str; 15] = [
    "signaling",
    "keeper",
    "peers",
    "render",
    "net",
    "ui",
    "session",
    "screens",
    "app",
    "bench",
    "sim",
    "fuzz",
    "browser-tests",
    "languages",
    "layers",
];

/// The names in Cargo's tree of what is linked, on any target.
fn tree(flags: &[&str]) -> BTreeSet<String> {
    let output = Command::new(env!("CARGO"))
        .args(["tree", "--edges", "normal", "--target", "all", "--prefix", "none"])
        .args(flags)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let lines = String::from_utf8(output.stdout).unwrap();
    lines.lines().filter_map(|line| line.split_whitespace().next()).map(String::from).collect()
}

/// All that one of our crates imports, at any depth. Ours go by their short names.
fn imports_of(name: &str) -> BTreeSet<String> {
    let mut imports = short_names(tree(&["--package", &format!("isles-{name}")]));
    assert!(imports.remove(name));
    imports
}

fn short_names(names: BTreeSet<String>) -> BTreeSet<String> {
    names.into_iter().map(|name| name.strip_prefix("isles-").unwrap_or(&name).to_owned()).collect()
}

fn assert_never_imports(name: &str, forbidden: &[&str]) {
    let imports = imports_of(name);
    let found: Vec<_> = forbidden.iter().filter(|forbidden| imports.contains(**forbidden)).collect();
    assert!(found.is_empty(), "{name} imports {found:?}");
}

fn layers() -> Vec<&'static str> {
    [ENGINE.as_slice(), &ABOVE_THE_ENGINE].concat()
}

#[test]
fn every_crate_has_its_place_in_the_order() {
    let members = short_names(tree(&["--workspace", "--depth", "0"]));
    assert_eq!(members, layers().into_iter().map(String::from).collect());
}

#[test]
fn imports_run_one_way() {
    let layers = layers();
    for (height, name) in layers.iter().enumerate() {
        assert_never_imports(name, &layers[height + 1..]);
    }
}

#[test]
fn the_keeper_never_runs_an_island() {
    assert_never_imports("keeper", &["island", "features", "play"]);
}

#[test]
fn the_engine_has_no_browser_no_async_and_no_chance_of_its_own() {
    for name in ENGINE {
        assert_never_imports(name, &["web-sys", "js-sys", "wasm-bindgen", "tokio", "futures-core", "getrandom"]);
    }
}

#[test]
fn the_page_carries_nothing_of_the_keeper() {
    assert_never_imports("app", &["keeper", "peers"]);
}
