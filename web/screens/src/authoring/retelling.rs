//! An example world, put into its new author's language. From then on its words are theirs, like any that they type.

use isles_worlds::{Effect, Kind, Manifest};

pub(super) fn retell(world: &mut Manifest, say: fn(&str) -> &str) {
    let variables: Vec<_> =
        world.variables.iter().map(|it| [&it.name, say(&it.name)].map(|it| format!("[.{it}]"))).collect();
    let renamed = |text: String| variables.iter().fold(text, |text, [old, new]| text.replace(old, new));
    // Such as "Lamp 2".
    let name = |english: &str| match english.rsplit_once(' ').filter(|(_, nth)| nth.parse::<u8>().is_ok()) {
        Some((thing, nth)) => isles_ui::fill(say(&format!("{thing} {{}}")), nth),
        None => say(english).to_owned(),
    };
    let words = |text: &mut String| *text = renamed(name(text));
    // What it has in quotation marks are names.
    let formula = |text: &mut String| {
        let parts = text.split('"').enumerate().map(|(nth, part)| if nth % 2 == 1 { name(part) } else { part.into() });
        *text = renamed(parts.collect::<Vec<_>>().join("\""));
    };
    words(&mut world.name);
    words(&mut world.about);
    world.variables.iter_mut().for_each(|variable| words(&mut variable.name));
    world.items.iter_mut().for_each(|item| words(&mut item.name));
    world.scenes.iter_mut().for_each(|scene| words(&mut scene.name));
    for piece in world.scenes.iter_mut().flat_map(|scene| &mut scene.pieces) {
        words(&mut piece.name);
        words(&mut piece.otherwise);
        formula(&mut piece.condition);
        if let Kind::Sign { text } = &mut piece.kind {
            words(text);
        }
        for step in &mut piece.steps {
            formula(&mut step.only_if);
            match &mut step.effect {
                Effect::Show { text } | Effect::Write { text } => words(text),
                Effect::Set { to, .. } => formula(to),
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use isles_play::examples::Example;
    use isles_wire::{IslandId, PlayerId};
    use isles_worlds::check;

    use super::*;

    fn look_up(file: &'static str, english: &str) -> &'static str {
        let found = file.lines().find_map(|line| line.strip_prefix(english)?.strip_prefix(" @world\t"));
        found.or(english.is_empty().then_some("")).unwrap_or_else(|| panic!("no line for {english:?}"))
    }

    #[test]
    fn every_example_can_be_published_in_every_language() {
        let korean: fn(&str) -> &str = |english| look_up(include_str!("../../../languages/ko.txt"), english);
        let spanish: fn(&str) -> &str = |english| look_up(include_str!("../../../languages/es.txt"), english);
        for example in Example::ALL {
            let (english, _) = example.make(isles_play::rules(), PlayerId([1; 16]), IslandId([9; 16]));
            for say in [korean, spanish] {
                let mut world = english.clone();
                retell(&mut world, say);
                assert!(world.name != english.name && check::is_within_limits(&world), "{}", world.name);
                assert_eq!(check::faults(&world), []);
            }
        }
    }
}
