//! A manifest, ready to be played.

use crate::directory::Directory;
use crate::formula::Formula;
use crate::{Effect, Manifest, Step};

/// Its formulas are read once, since finding a name takes far longer than working a formula out.
pub struct Script {
    pub world: Manifest,
    /// In order of text.
    formulas: Vec<(String, Formula)>,
}

impl Script {
    pub fn new(world: Manifest) -> Script {
        let mut texts: Vec<&String> = Vec::new();
        for (_, piece) in world.pieces() {
            texts.extend(piece.steps.iter().flat_map(formulas_of).chain([&piece.condition]));
        }
        isles_wire::sort_by_key(&mut texts, |&text| text);
        texts.dedup();
        let directory = Directory::of(&world);
        let read = |text: &String| Some((text.clone(), Formula::read_with(text, &directory).ok()?));
        let formulas = texts.into_iter().filter_map(read).collect();
        Script { world, formulas }
    }

    /// One of this world's own. One with a mistake, as a Test Run may have, is false.
    pub fn formula(&self, text: &str) -> &Formula {
        let place = self.formulas.binary_search_by(|(known, _)| known.as_str().cmp(text));
        place.map_or(&Formula::Number(0), |place| &self.formulas[place].1)
    }
}

fn formulas_of(step: &Step) -> impl Iterator<Item = &String> {
    let value = if let Effect::Set { to, .. } = &step.effect { Some(to) } else { None };
    value.into_iter().chain([&step.only_if])
}
