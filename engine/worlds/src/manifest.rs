//! All of a world but its scenes' cells. It is stored as JSON: add fields with defaults, and change none.

use isles_catalog::Facing;
use isles_wire::{IslandId, WorldId};
use serde::{Deserialize, Serialize};

/// Of a scene, piece, variable or item. No world uses one twice, so progress never passes to something new.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id<const KIND: char>(pub u32);

pub type SceneId = Id<'s'>;
pub type PieceId = Id<'p'>;
pub type VariableId = Id<'v'>;
pub type ItemId = Id<'i'>;

/// Counts a world's publishings, from 1. A Test Run plays version 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Version(pub u32);

/// A cell, and a way to face there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub at: [u8; 3],
    pub facing: Facing,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    pub name: String,
    pub about: String,
    pub allows_flying: bool,
    pub variables: Vec<Variable>,
    pub items: Vec<Item>,
    /// The first is the main one.
    pub scenes: Vec<Scene>,
    pub last_id: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variable {
    pub id: VariableId,
    /// As formulas name it.
    pub name: String,
    /// Otherwise each player has their own.
    pub is_shared: bool,
    pub start: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub id: ItemId,
    /// Another world's item of this name is the same thing.
    pub name: String,
    /// An emoji.
    pub picture: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub id: SceneId,
    pub name: String,
    /// The author's island that its cells are taken from.
    pub island: IslandId,
    /// Without one, it is the island's own start.
    pub spawn: Option<Place>,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub id: PieceId,
    pub name: String,
    pub place: Place,
    pub kind: Kind,
    /// A formula. An empty one always holds.
    pub condition: String,
    /// Shown to a player for whom the condition does not hold.
    pub otherwise: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Button,
    /// Reading it goes into the player's read records.
    Sign {
        text: String,
    },
    /// The first in the instance to touch it has it.
    Pickup {
        item: ItemId,
        count: u32,
    },
    /// It acts on whoever comes in. Its place is the middle of its floor.
    Zone {
        size: [u8; 3],
        is_shown: bool,
    },
    /// Two cells tall. Its steps follow whenever it opens. An automatic one is open while its condition holds for
    /// anyone in the scene, and any other is swung by hand.
    Door {
        is_automatic: bool,
    },
    /// As a door, for being lit.
    Lamp {
        is_automatic: bool,
    },
    /// `carries` is its whitelist.
    Gate {
        to: Option<WorldId>,
        carries: Vec<ItemId>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// A formula. An empty one always holds.
    pub only_if: String,
    pub effect: Effect,
}

/// In any text, `[.name]` shows that variable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// `to` is a formula.
    Set {
        variable: VariableId,
        to: String,
    },
    Give {
        item: ItemId,
        count: u32,
    },
    /// Or as many as there are.
    Take {
        item: ItemId,
        count: u32,
    },
    Show {
        text: String,
    },
    Write {
        text: String,
    },
    Open {
        door: PieceId,
        is_open: bool,
    },
    Light {
        lamp: PieceId,
        is_lit: bool,
    },
    /// To a piece of any scene.
    Move {
        to: PieceId,
    },
    /// To its spawn point.
    Change {
        scene: SceneId,
    },
}

impl Manifest {
    pub fn new_id<const KIND: char>(&mut self) -> Id<KIND> {
        self.last_id = self.last_id.saturating_add(1);
        Id(self.last_id)
    }

    pub fn scene(&self, id: SceneId) -> Option<&Scene> {
        self.scenes.iter().find(|scene| scene.id == id)
    }

    pub fn pieces(&self) -> impl Iterator<Item = (&Scene, &Piece)> {
        self.scenes.iter().flat_map(|scene| scene.pieces.iter().map(move |piece| (scene, piece)))
    }

    pub fn piece(&self, id: PieceId) -> Option<(&Scene, &Piece)> {
        self.pieces().find(|(_, piece)| piece.id == id)
    }

    pub fn variable(&self, id: VariableId) -> Option<&Variable> {
        self.variables.iter().find(|variable| variable.id == id)
    }

    pub fn item(&self, id: ItemId) -> Option<&Item> {
        self.items.iter().find(|item| item.id == id)
    }
}

impl Piece {
    pub fn is_automatic(&self) -> bool {
        matches!(self.kind, Kind::Door { is_automatic: true } | Kind::Lamp { is_automatic: true })
    }

    /// The lowest and the highest cell that it takes up.
    pub fn bounds(&self) -> ([i32; 3], [i32; 3]) {
        let [wide, tall, long] = match self.kind {
            Kind::Zone { size, .. } => size.map(i32::from),
            Kind::Door { .. } => [1, 2, 1],
            _ => [1, 1, 1],
        };
        let [x, y, z] = self.place.at.map(i32::from);
        let (x, z) = (x - (wide - 1) / 2, z - (long - 1) / 2);
        ([x, y, z], [x + wide - 1, y + tall - 1, z + long - 1])
    }

    pub fn holds(&self, cell: [i32; 3]) -> bool {
        let (low, high) = self.bounds();
        (0..3).all(|along| (low[along]..=high[along]).contains(&cell[along]))
    }
}

/// A manifest with its scenes' files, in the same order: all that it takes to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Edition {
    pub version: Version,
    pub manifest: Manifest,
    pub files: Vec<Vec<u8>>,
}
