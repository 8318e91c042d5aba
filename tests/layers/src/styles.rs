//! Every style sheet is in the page at once, so the names in them are shared.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::features::sources;

#[test]
fn no_two_animations_have_one_name() {
    let (web, mut named) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web"), BTreeMap::new());
    for sheet in ["ui/style", "screens/style"].iter().flat_map(|folder| sources(&web.join(folder))) {
        for rule in fs::read_to_string(&sheet).unwrap().split("@keyframes ").skip(1) {
            let name = rule.split_whitespace().next().unwrap().to_owned();
            let other = named.insert(name.clone(), sheet.clone());
            assert_eq!(other, None, "{} has an animation called {name} too", sheet.display());
        }
    }
    assert!(named.len() > 10, "the sheets have moved");
}
