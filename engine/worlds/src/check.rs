//! What is wrong with a manifest. A draft may have faults, within the limits. A version has none.

use isles_wire::limits::NAME_CHARS;
use isles_wire::text::tidy_line;

use crate::directory::Directory;
use crate::formula::{Formula, Mistake, PLAYERS, is_same_name};
use crate::{Effect, ItemId, Kind, Manifest, Piece, PieceId, SceneId, VariableId, limits};

/// Where a fault stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    World,
    Scene(SceneId),
    Variable(VariableId),
    Item(ItemId),
    Piece(PieceId),
    Condition(PieceId),
    /// By its place in the list.
    Step(PieceId, usize),
    OnlyIf(PieceId, usize),
}

/// The page puts it into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NeedsScene,
    NeedsName,
    /// Another variable, item or piece has it.
    NameTaken,
    /// A formula could not spell it: it has a bracket or a quote, or is the built-in variable's.
    NameUnfit,
    NeedsText,
    /// It names a variable, item, piece or scene that is not there.
    Dangling,
    /// It opens or lights a piece that follows its own condition.
    Automatic,
    /// Another piece stands in its cell.
    Crowded,
    NeedsWorld,
    Formula(Mistake),
}

/// Whether a keeper stores it, or a host plays it, at all. The editor makes no other.
pub fn is_within_limits(world: &Manifest) -> bool {
    let mut ids: Vec<u32> = world.pieces().map(|(_, piece)| piece.id.0).collect();
    ids.extend(world.scenes.iter().map(|scene| scene.id.0));
    ids.extend(world.variables.iter().map(|it| it.id.0).chain(world.items.iter().map(|it| it.id.0)));
    isles_wire::sort_by_key(&mut ids, |&id| id);
    ids.windows(2).all(|pair| pair[0] != pair[1])
        && ids.last().is_none_or(|&last| last <= world.last_id)
        && fits(&world.name, NAME_CHARS)
        && fits(&world.about, limits::TEXT_CHARS)
        && world.scenes.len() <= limits::SCENES
        && world.scenes.iter().all(|scene| fits(&scene.name, NAME_CHARS) && scene.pieces.len() <= limits::PIECES)
        && world.variables.len() <= limits::VARIABLES
        && world.variables.iter().all(|it| fits(&it.name, NAME_CHARS) && it.start.saturating_abs() <= limits::NUMBER)
        && world.items.len() <= limits::ITEMS
        && world.items.iter().all(|it| fits(&it.name, NAME_CHARS) && fits(&it.picture, limits::PICTURE_CHARS))
        && world.pieces().all(|(_, piece)| is_piece_within_limits(piece))
}

fn fits(text: &str, most: usize) -> bool {
    text.chars().count() <= most
}

fn is_piece_within_limits(piece: &Piece) -> bool {
    let is_a_count = |count: &u32| (1..=limits::COUNT).contains(count);
    let is_effect_within_limits = |effect: &Effect| match effect {
        Effect::Set { to, .. } => fits(to, limits::FORMULA_CHARS),
        Effect::Give { count, .. } | Effect::Take { count, .. } => is_a_count(count),
        Effect::Show { text } | Effect::Write { text } => fits(text, limits::TEXT_CHARS),
        Effect::Open { .. } | Effect::Light { .. } | Effect::Move { .. } | Effect::Change { .. } => true,
    };
    let is_kind_within_limits = match &piece.kind {
        Kind::Sign { text } => fits(text, limits::TEXT_CHARS),
        Kind::Pickup { count, .. } => is_a_count(count),
        Kind::Zone { size, .. } => size.iter().all(|side| (1..=limits::ZONE_CELLS).contains(side)),
        Kind::Gate { carries, .. } => carries.len() <= limits::ITEMS,
        Kind::Button | Kind::Door { .. } | Kind::Lamp { .. } => true,
    };
    is_kind_within_limits
        && fits(&piece.name, NAME_CHARS)
        && fits(&piece.condition, limits::FORMULA_CHARS)
        && fits(&piece.otherwise, limits::TEXT_CHARS)
        && piece.steps.len() <= limits::STEPS
        && piece.steps.iter().all(|it| fits(&it.only_if, limits::FORMULA_CHARS) && is_effect_within_limits(&it.effect))
}

pub fn faults(world: &Manifest) -> Vec<(Site, Fault)> {
    let mut found = Vec::new();
    let mut note = |site, fault: Option<Fault>| found.extend(fault.map(|fault| (site, fault)));
    note(Site::World, is_blank(&world.name).then_some(Fault::NeedsName));
    note(Site::World, world.scenes.is_empty().then_some(Fault::NeedsScene));
    for (place, it) in world.variables.iter().enumerate() {
        note(Site::Variable(it.id), of_name(&it.name, &mut world.variables[..place].iter().map(|it| &*it.name)));
    }
    for (place, it) in world.items.iter().enumerate() {
        note(Site::Item(it.id), of_name(&it.name, &mut world.items[..place].iter().map(|it| &*it.name)));
    }
    world.scenes.iter().for_each(|it| note(Site::Scene(it.id), is_blank(&it.name).then_some(Fault::NeedsName)));
    let (directory, crowded) = (&Directory::of(world), crowded_pieces(world));
    for (_, piece) in world.pieces() {
        let site = Site::Piece(piece.id);
        let earlier = directory.named(&piece.name).take_while(|&other| !std::ptr::eq(other, piece));
        note(site, of_name(&piece.name, &mut earlier.map(|it| &*it.name)));
        note(site, crowded.binary_search(&piece.id.0).is_ok().then_some(Fault::Crowded));
        note(site, of_kind(&piece.kind, world));
        note(Site::Condition(piece.id), of_formula(&piece.condition, directory));
        for (number, step) in piece.steps.iter().enumerate() {
            note(Site::OnlyIf(piece.id, number), of_formula(&step.only_if, directory));
            note(Site::Step(piece.id, number), of_effect(&step.effect, directory));
        }
    }
    found
}

fn is_blank(text: &str) -> bool {
    tidy_line(text, usize::MAX).is_none()
}

fn of_name(name: &str, earlier: &mut dyn Iterator<Item = &str>) -> Option<Fault> {
    if is_blank(name) {
        Some(Fault::NeedsName)
    } else if name.contains(['[', ']', '"', '“', '”']) || is_same_name(name, PLAYERS) {
        Some(Fault::NameUnfit)
    } else {
        earlier.filter(|other| is_same_name(other, name)).map(|_| Fault::NameTaken).next()
    }
}

/// The ids of those that share a cell, in order. A zone takes up no room, and any other piece one cell or two.
fn crowded_pieces(world: &Manifest) -> Vec<u32> {
    let mut cells = Vec::new();
    for (scene, piece) in world.pieces().filter(|(_, piece)| !matches!(piece.kind, Kind::Zone { .. })) {
        let (low, high) = piece.bounds();
        cells.extend([low, high].map(|cell| ((scene.id.0, cell), piece.id.0)));
    }
    cells.dedup();
    isles_wire::sort_by_key(&mut cells, |&(cell, _)| cell);
    let shared = cells.chunk_by(|one, next| one.0 == next.0).filter(|sharers| sharers.len() > 1);
    let mut ids: Vec<u32> = shared.flatten().map(|&(_, id)| id).collect();
    isles_wire::sort_by_key(&mut ids, |&id| id);
    ids
}

fn of_formula(text: &str, directory: &Directory) -> Option<Fault> {
    Formula::read_with(text, directory).err().map(Fault::Formula)
}

fn of_kind(kind: &Kind, world: &Manifest) -> Option<Fault> {
    match kind {
        Kind::Sign { text } => is_blank(text).then_some(Fault::NeedsText),
        Kind::Pickup { item, .. } => world.item(*item).is_none().then_some(Fault::Dangling),
        Kind::Gate { to: None, .. } => Some(Fault::NeedsWorld),
        Kind::Gate { carries, .. } => carries.iter().any(|&item| world.item(item).is_none()).then_some(Fault::Dangling),
        Kind::Button | Kind::Zone { .. } | Kind::Door { .. } | Kind::Lamp { .. } => None,
    }
}

fn of_effect(effect: &Effect, directory: &Directory) -> Option<Fault> {
    let (world, kind) = (directory.world, |id| directory.piece(id).map(|piece| &piece.kind));
    let is_there = match effect {
        Effect::Set { variable, to } if world.variable(*variable).is_some() => {
            return if is_blank(to) { Some(Fault::NeedsText) } else { of_formula(to, directory) };
        }
        Effect::Set { .. } => false,
        Effect::Give { item, .. } | Effect::Take { item, .. } => world.item(*item).is_some(),
        Effect::Show { text } | Effect::Write { text } => return is_blank(text).then_some(Fault::NeedsText),
        Effect::Open { door: id, .. } | Effect::Light { lamp: id, .. } => match (effect, kind(*id)) {
            (Effect::Open { .. }, Some(Kind::Door { is_automatic }))
            | (Effect::Light { .. }, Some(Kind::Lamp { is_automatic })) => {
                return is_automatic.then_some(Fault::Automatic);
            }
            _ => false,
        },
        Effect::Move { to } => kind(*to).is_some(),
        Effect::Change { scene } => world.scene(*scene).is_some(),
    };
    (!is_there).then_some(Fault::Dangling)
}
