//! Changes to a manifest that reach further than one field.

use isles_wire::IslandId;
use isles_wire::limits::NAME_CHARS;
use isles_worlds::check::{self, Fault, Site};
use isles_worlds::formula::is_same_name;
use isles_worlds::{Effect, Item, ItemId, Kind, Manifest, Piece, PieceId, Place, Scene, SceneId, Variable, VariableId};

const QUOTES: [char; 3] = ['"', '“', '”'];

pub fn piece_mut(world: &mut Manifest, id: PieceId) -> Option<&mut Piece> {
    world.scenes.iter_mut().flat_map(|scene| &mut scene.pieces).find(|piece| piece.id == id)
}

pub fn scene_mut(world: &mut Manifest, id: SceneId) -> Option<&mut Scene> {
    world.scenes.iter_mut().find(|scene| scene.id == id)
}

/// `wanted`, or that with the first number after it that is not taken.
fn fresh_name(wanted: &str, taken: Vec<&str>) -> String {
    let stem: String = wanted.trim_end_matches(|it: char| it.is_ascii_digit()).chars().take(NAME_CHARS - 4).collect();
    let (mut name, mut number) = (wanted.to_owned(), 1);
    while taken.iter().any(|other| is_same_name(other, &name)) {
        number += 1;
        name = format!("{} {number}", stem.trim_end());
    }
    name
}

pub fn add_scene(world: &mut Manifest, name: &str, island: IslandId) -> SceneId {
    let (id, name) = (world.new_id(), fresh_name(name, world.scenes.iter().map(|it| &*it.name).collect()));
    world.scenes.push(Scene { id, name, island, spawn: None, pieces: Vec::new() });
    id
}

pub fn add_variable(world: &mut Manifest, name: &str) -> VariableId {
    let (id, name) = (world.new_id(), fresh_name(name, world.variables.iter().map(|it| &*it.name).collect()));
    world.variables.push(Variable { id, name, is_shared: false, start: 0 });
    id
}

pub fn add_item(world: &mut Manifest, picture: &str, name: &str) -> ItemId {
    let (id, name) = (world.new_id(), fresh_name(name, world.items.iter().map(|it| &*it.name).collect()));
    world.items.push(Item { id, name, picture: picture.to_owned() });
    id
}

/// With an id and a name of its own.
pub fn add_piece(world: &mut Manifest, scene: SceneId, like: Piece) -> PieceId {
    let (id, name) = (world.new_id(), fresh_name(&like.name, world.pieces().map(|(_, it)| &*it.name).collect()));
    scene_mut(world, scene)
        .into_iter()
        .for_each(|scene| scene.pieces.push(Piece { id, name: name.clone(), ..like.clone() }));
    id
}

pub fn plain_piece(name: &str, kind: Kind, place: Place) -> Piece {
    let (name, condition, otherwise) = (name.to_owned(), String::new(), String::new());
    Piece { id: PieceId::default(), name, place, kind, condition, otherwise, steps: Vec::new() }
}

/// Gates stop carrying it. Whatever else names it is left, to be shown as a fault.
pub fn remove_item(world: &mut Manifest, id: ItemId) {
    world.items.retain(|item| item.id != id);
    for piece in world.scenes.iter_mut().flat_map(|scene| &mut scene.pieces) {
        if let Kind::Gate { carries, .. } = &mut piece.kind {
            carries.retain(|&item| item != id);
        }
    }
}

fn name_mut(world: &mut Manifest, site: Site) -> Option<&mut String> {
    match site {
        Site::Variable(id) => world.variables.iter_mut().find(|it| it.id == id).map(|it| &mut it.name),
        Site::Item(id) => world.items.iter_mut().find(|it| it.id == id).map(|it| &mut it.name),
        Site::Piece(id) => piece_mut(world, id).map(|it| &mut it.name),
        Site::Scene(id) => scene_mut(world, id).map(|it| &mut it.name),
        Site::World => Some(&mut world.name),
        Site::Condition(_) | Site::Step(..) | Site::OnlyIf(..) => None,
    }
}

/// Renames it in every formula and text too. A name that will not do is refused: on the way to "Plate 2" a child types
/// "Plate", and formulas that took that could no longer tell the two plates apart.
pub fn rename(world: &mut Manifest, site: Site, typed: &str) -> Result<(), Fault> {
    let of_names = |world: &Manifest| -> Vec<(Site, Fault)> {
        let is_of_a_name = |it: &(Site, Fault)| matches!(it.1, Fault::NeedsName | Fault::NameTaken | Fault::NameUnfit);
        check::faults(world).into_iter().filter(is_of_a_name).collect()
    };
    let (new, mut renamed) = (typed.trim(), world.clone());
    let old = std::mem::replace(name_mut(&mut renamed, site).ok_or(Fault::Dangling)?, new.to_owned());
    let before = of_names(world);
    if let Some((_, fault)) = of_names(&renamed).into_iter().find(|it| it.0 == site || !before.contains(it)) {
        return Err(fault);
    }
    let rewrite = |text: &mut String, is_a_formula: bool| match site {
        Site::Variable(_) => *text = in_brackets(text, is_a_formula, &old, new),
        Site::Item(_) if is_a_formula => *text = in_quotes(text, &["has", "count"], &old, new),
        Site::Piece(_) if is_a_formula => *text = in_quotes(text, &["read", "inside", "on"], &old, new),
        _ => {}
    };
    for piece in renamed.scenes.iter_mut().flat_map(|scene| &mut scene.pieces) {
        rewrite(&mut piece.condition, true);
        rewrite(&mut piece.otherwise, false);
        if let Kind::Sign { text } = &mut piece.kind {
            rewrite(text, false);
        }
        for step in &mut piece.steps {
            rewrite(&mut step.only_if, true);
            match &mut step.effect {
                Effect::Set { to, .. } => rewrite(to, true),
                Effect::Show { text } | Effect::Write { text } => rewrite(text, false),
                _ => {}
            }
        }
    }
    *world = renamed;
    Ok(())
}

/// A formula may leave out the dot, and a text may not.
fn in_brackets(text: &str, is_a_formula: bool, old: &str, new: &str) -> String {
    let rewrite = |part: &str| {
        let (before, inside) = part.strip_suffix(']')?.rsplit_once('[')?;
        let name = if is_a_formula {
            inside.trim_start().strip_prefix('.').or(Some(inside))
        } else {
            inside.strip_prefix('.')
        };
        is_same_name(name?, old).then(|| format!("{before}[.{new}]"))
    };
    text.split_inclusive(']').map(|part| rewrite(part).unwrap_or_else(|| part.to_owned())).collect()
}

fn in_quotes(text: &str, functions: &[&str], old: &str, new: &str) -> String {
    let mut written = String::new();
    for part in text.split_inclusive(QUOTES) {
        let call = written.strip_suffix(QUOTES).and_then(|it| it.trim_end().strip_suffix('('));
        let is_called =
            call.is_some_and(|it| functions.iter().any(|word| it.trim_end().to_ascii_lowercase().ends_with(word)));
        match part.strip_suffix(QUOTES).filter(|name| is_called && is_same_name(name, old)) {
            Some(name) => written.extend([new, &part[name.len()..]]),
            None => written.push_str(part),
        }
    }
    written
}

#[cfg(test)]
pub(super) mod tests {
    use isles_worlds::Step;

    use super::*;

    pub fn world() -> Manifest {
        let mut world = Manifest { name: "Test".into(), ..Manifest::default() };
        let scene = add_scene(&mut world, "Lawn", IslandId([1; 16]));
        add_variable(&mut world, "score");
        add_item(&mut world, "🔑", "Key");
        let zone = || Kind::Zone { size: [1; 3], is_shown: true };
        let kinds = [
            ("Notice", Kind::Sign { text: "[.score] and [score], has(\"Key\")".into() }),
            ("Plate", zone()),
            ("Plate", zone()),
            ("Key", zone()),
            ("Door", Kind::Door { is_automatic: true }),
        ];
        for (x, (name, kind)) in (0..).zip(kinds) {
            add_piece(&mut world, scene, plain_piece(name, kind, Place { at: [x, 0, 0], ..Place::default() }));
        }
        world
    }

    fn with_condition(condition: &str) -> Manifest {
        let mut world = world();
        world.scenes[0].pieces[0].condition = condition.into();
        world
    }

    #[test]
    fn a_renamed_variable_is_renamed_in_formulas_and_texts() {
        let mut world = with_condition("[ .Score ] > [score] + [._players]");
        let variable = world.variables[0].id;
        let effects =
            [Effect::Set { variable, to: "[.score]+1".into() }, Effect::Write { text: "[a [.score]!".into() }];
        world.scenes[0].pieces[0].steps = effects.map(|effect| Step { only_if: "[.score]".into(), effect }).into();
        rename(&mut world, Site::Variable(variable), " 점수 ").unwrap();
        let sign = &world.scenes[0].pieces[0];
        assert_eq!(sign.condition, "[.점수] > [.점수] + [._players]");
        assert_eq!(sign.kind, Kind::Sign { text: "[.점수] and [score], has(\"Key\")".into() });
        assert_eq!(sign.steps[1].effect, Effect::Write { text: "[a [.점수]!".into() });
        assert_eq!(check::faults(&world), []);
    }

    #[test]
    fn an_item_and_a_piece_of_one_name_are_renamed_apart() {
        let mut world = with_condition(r#"HAS (“key”) and inside("Key") > count("Key")"#);
        let (item, zone) = (world.items[0].id, world.scenes[0].pieces[3].id);
        rename(&mut world, Site::Item(item), "Gem").unwrap();
        rename(&mut world, Site::Piece(zone), "Mat").unwrap();
        assert_eq!(world.scenes[0].pieces[0].condition, r#"HAS (“Gem”) and inside("Mat") > count("Gem")"#);
        assert_eq!(world.scenes[0].pieces[0].kind, super::tests::world().scenes[0].pieces[0].kind);
    }

    #[test]
    fn typing_through_another_pieces_name_keeps_the_two_apart() {
        let mut world = with_condition(r#"inside("Plate") > inside("Plate 2")"#);
        let [first, second] = [1, 2].map(|place| Site::Piece(world.scenes[0].pieces[place].id));
        assert_eq!(rename(&mut world, first, "plate 2"), Err(Fault::NameTaken));
        let outcomes = ["Plate ", "", "[", "Blue"].map(|typed| rename(&mut world, second, typed));
        assert_eq!(outcomes, [Err(Fault::NameTaken), Err(Fault::NeedsName), Err(Fault::NameUnfit), Ok(())]);
        assert_eq!(world.scenes[0].pieces[0].condition, r#"inside("Plate") > inside("Blue")"#);
    }

    #[test]
    fn a_copy_of_a_piece_with_the_longest_name_gets_another_that_fits() {
        let long = "é".repeat(NAME_CHARS);
        let name = fresh_name(&long, vec![&long]);
        assert!(name.ends_with("é 2") && name.chars().count() <= NAME_CHARS);
        assert_eq!(fresh_name("Plate 2", vec!["Plate", "plate 2"]), "Plate 3");
    }
}
