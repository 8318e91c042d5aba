//! Worlds to start from. Each uses only what the editor's pickers can make.

mod door_puzzle;
mod obstacle_course;
mod treasure_hunt;

use std::rc::Rc;

use glam::IVec3;
use isles_catalog::{BlockId, Cell, Facing};
use isles_features::house_rules::HouseRules;
use isles_features::{animals, vehicles};
use isles_island::about::About;
use isles_island::creatures::Course;
use isles_island::fleet::Motion;
use isles_island::sky::Time;
use isles_island::{Island, Rules, Spot, edits, file};
use isles_terrain::{Size, Stamp};
use isles_wire::{IslandId, PlayerId};
use isles_worlds::{
    Effect, Item, ItemId, Kind, Manifest, Piece, PieceId, Place, Scene, SceneId, Step, Variable, VariableId,
};

/// From the spawn point, which faces +z with +x on its left.
type Offset = [i8; 3];
/// Two corners, and what fills the box between them.
type Fill = (Offset, Offset, BlockId);

/// Of the ground that is cleared round the middle of the island, and on to behind the camera.
const HALF_SIDE: i8 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    TreasureHunt,
    DoorPuzzle,
    ObstacleCourse,
}

impl Example {
    pub const ALL: [Example; 3] = [Example::TreasureHunt, Example::DoorPuzzle, Example::ObstacleCourse];

    /// With an island for each scene, whose ids follow from `seed`.
    pub fn make(self, rules: Rc<Rules>, owner: PlayerId, seed: IslandId) -> (Manifest, Vec<Island>) {
        let mut maker =
            Maker { rules, owner, seed, world: Manifest::default(), islands: Vec::new(), origin: IVec3::ZERO };
        match self {
            Example::TreasureHunt => treasure_hunt::make(&mut maker),
            Example::DoorPuzzle => door_puzzle::make(&mut maker),
            Example::ObstacleCourse => obstacle_course::make(&mut maker),
        }
        for island in &mut maker.islands {
            island.spread_facts();
            island.take_changes();
        }
        (maker.world, maker.islands)
    }
}

/// Blocks and pieces go into the newest scene.
struct Maker {
    rules: Rc<Rules>,
    owner: PlayerId,
    seed: IslandId,
    world: Manifest,
    islands: Vec<Island>,
    origin: IVec3,
}

impl Maker {
    fn title(&mut self, name: &str, about: &str) {
        (self.world.name, self.world.about) = (name.to_owned(), about.to_owned());
    }

    /// A cleared lawn, whose middle is `ahead` of the spawn point. Nothing is left that could be ridden over a wall.
    fn scene(&mut self, name: &str, time: Time, ahead: i8) -> SceneId {
        let mut id = self.seed;
        id.0[0] ^= self.islands.len() as u8;
        let (kind, name) = (isles_terrain::Kind::Flat, name.to_owned());
        let plan = file::Plan { id, owner: self.owner, name: name.clone(), kind, size: Size::Cozy, seed: 1 };
        let mut island = file::make(Rc::clone(&self.rules), &plan);
        island.rows::<Course>().to_vec().into_iter().for_each(|(id, _)| animals::remove(&mut island, id));
        island.rows::<Motion>().to_vec().into_iter().for_each(|(id, _)| vehicles::remove(&mut island, id));
        island.put((), time);
        // A draft is its author's alone.
        island.put((), HouseRules { friends_visit: false, ..HouseRules::default() });
        self.origin = About::of(&island).map_or(IVec3::ZERO, |about| about.start.cell()) - IVec3::Z * i32::from(ahead);
        island.update((), |about: &mut About| about.start = Spot::of(self.origin));
        self.islands.push(island);
        self.fill(&[([-HALF_SIDE, 0, -18], [HALF_SIDE, 12, ahead + HALF_SIDE + 6], BlockId::AIR)]);
        let scene = Scene { id: self.world.new_id(), name, island: id, spawn: None, pieces: Vec::new() };
        let id = scene.id;
        self.world.scenes.push(scene);
        id
    }

    fn lay(&mut self, at: Offset, mut cells: Vec<(IVec3, Cell)>) {
        cells.iter_mut().for_each(|cell| cell.0 += self.origin + IVec3::from(at.map(i32::from)));
        self.islands.last_mut().into_iter().for_each(|island| edits::lay(island, &cells));
    }

    fn fill(&mut self, boxes: &[Fill]) {
        for &(one, other, block) in boxes {
            let span = |axis: usize| i32::from(one[axis].min(other[axis]))..=i32::from(one[axis].max(other[axis]));
            let mut cells = Vec::new();
            for x in span(0) {
                for z in span(2) {
                    cells.extend(span(1).map(|y| (IVec3::new(x, y, z), Cell::of(block))));
                }
            }
            self.lay([0; 3], cells);
        }
    }

    /// To the left and to the right alike.
    fn mirror(&mut self, boxes: &[Fill]) {
        for &([x, y, z], [to_x, to_y, to_z], block) in boxes {
            self.fill(&[([x, y, z], [to_x, to_y, to_z], block), ([-x, y, z], [-to_x, to_y, to_z], block)]);
        }
    }

    /// Each faces the spawn point.
    fn stamp(&mut self, stamps: &[(Offset, Stamp)]) {
        stamps.iter().for_each(|&(at, stamp)| self.lay(at, stamp.cells(Facing::North)));
    }

    /// On whatever grass is still bare.
    fn sow_flowers(&mut self) {
        const FLOWERS: [BlockId; 4] = [BlockId::TULIP, BlockId::DAISY, BlockId::BLUEBELL, BlockId::PINK_FLOWER];
        let Some(grid) = self.islands.last().map(Island::grid) else { return };
        let places =
            (0..200).map(|nth| (IVec3::new(nth * nth * 7 % 47 - 23, 0, nth * 19 % 53 - 8), FLOWERS[nth as usize % 4]));
        let is_bare = |at: IVec3| grid.get(at) == Cell::AIR && grid.get(at - IVec3::Y).block() == BlockId::GRASS;
        let cells =
            places.filter(|it| is_bare(self.origin + it.0)).map(|(at, flower)| (at, Cell::of(flower))).collect();
        self.lay([0; 3], cells);
    }

    fn variable(&mut self, name: &str, is_shared: bool) -> VariableId {
        let id = self.world.new_id();
        self.world.variables.push(Variable { id, name: name.to_owned(), is_shared, start: 0 });
        id
    }

    fn item(&mut self, picture: &str, name: &str) -> ItemId {
        let id = self.world.new_id();
        self.world.items.push(Item { id, name: name.to_owned(), picture: picture.to_owned() });
        id
    }

    /// It works if `condition` holds, and otherwise says `otherwise`.
    fn piece(&mut self, name: &str, at: Offset, kind: Kind, [condition, otherwise]: [&str; 2]) -> PieceId {
        let at = (self.origin + IVec3::from(at.map(i32::from))).to_array().map(|it| it as u8);
        let [name, condition, otherwise] = [name, condition, otherwise].map(str::to_owned);
        let (id, place) = (self.world.new_id(), Place { at, facing: Facing::North });
        if let Some(scene) = self.world.scenes.last_mut() {
            scene.pieces.push(Piece { id, name, place, kind, condition, otherwise, steps: Vec::new() });
        }
        id
    }

    /// Gives the newest piece another step.
    fn step_if(&mut self, only_if: &str, effect: Effect) {
        if let Some(piece) = self.world.scenes.last_mut().and_then(|scene| scene.pieces.last_mut()) {
            piece.steps.push(Step { only_if: only_if.to_owned(), effect });
        }
    }

    fn step(&mut self, effect: Effect) {
        self.step_if("", effect);
    }
}

const ALWAYS: [&str; 2] = ["", ""];
const PLATE: Kind = Kind::Zone { size: [3, 2, 3], is_shown: true };
const AUTOMATIC_DOOR: Kind = Kind::Door { is_automatic: true };
const AUTOMATIC_LAMP: Kind = Kind::Lamp { is_automatic: true };

fn sign(text: &str) -> Kind {
    Kind::Sign { text: text.to_owned() }
}

fn pickup(item: ItemId) -> Kind {
    Kind::Pickup { item, count: 1 }
}

fn show(text: &str) -> Effect {
    Effect::Show { text: text.to_owned() }
}

fn write(text: &str) -> Effect {
    Effect::Write { text: text.to_owned() }
}

fn set(variable: VariableId, to: &str) -> Effect {
    Effect::Set { variable, to: to.to_owned() }
}
