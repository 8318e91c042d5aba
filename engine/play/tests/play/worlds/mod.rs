//! Worlds, played: their pieces, scenes, saves, versions and gates.

mod examples;
mod gates;
pub mod outing;
mod pieces;
mod saves;
mod scenes;
mod versions;
mod wires;

use std::sync::LazyLock;

use glam::IVec3;
use isles_catalog::Facing;
use isles_island::file;
use isles_wire::IslandId;
use isles_worlds::{
    Effect, Item, ItemId, Kind, Manifest, Piece, PieceId, Place, Scene, SceneId, Step, Variable, VariableId,
};

use crate::party::{lawn_with, near_start};
use outing::Outing;

/// Its file as a scene, and its start.
static LAWN: LazyLock<(Vec<u8>, IVec3)> = LazyLock::new(|| {
    let lawn = lawn_with(&[]);
    (isles_worlds::scenes::from_island(&file::save(&lawn)).unwrap(), near_start(&lawn, 0, 0, 0))
});

const ZONE: Kind = Kind::Zone { size: [1, 2, 1], is_shown: true };

/// A cell on the lawn, counted from the start.
fn at(x: i32, z: i32) -> IVec3 {
    LAWN.1 + IVec3::new(x, 0, z)
}

fn show(text: &str) -> Effect {
    Effect::Show { text: text.into() }
}

fn set(variable: VariableId, to: &str) -> Effect {
    Effect::Set { variable, to: to.into() }
}

/// A world of lawns. Pieces go into its latest scene.
#[derive(Clone)]
struct Draft(Manifest);

impl Draft {
    fn new() -> Draft {
        let mut draft = Draft(Manifest { name: "Testland".into(), ..Manifest::default() });
        draft.scene("Lawn");
        draft
    }

    fn scene(&mut self, name: &str) -> SceneId {
        let id = self.0.new_id();
        self.0.scenes.push(Scene { id, name: name.into(), island: IslandId([7; 16]), spawn: None, pieces: Vec::new() });
        id
    }

    fn variable(&mut self, name: &str, is_shared: bool) -> VariableId {
        let id = self.0.new_id();
        self.0.variables.push(Variable { id, name: name.into(), is_shared, start: 0 });
        id
    }

    fn item(&mut self, name: &str) -> ItemId {
        let id = self.0.new_id();
        self.0.items.push(Item { id, name: name.into(), picture: "🎁".into() });
        id
    }

    fn add(&mut self, name: &str, cell: IVec3, kind: Kind, condition: &str, effects: &[Effect]) -> PieceId {
        let (id, place) = (self.0.new_id(), Place { at: cell.to_array().map(|it| it as u8), facing: Facing::South });
        let (name, condition, otherwise) = (name.into(), condition.into(), format!("No {name}"));
        self.0.scenes.last_mut().unwrap().pieces.push(Piece {
            id,
            name,
            place,
            kind,
            condition,
            otherwise,
            steps: Vec::new(),
        });
        effects.iter().for_each(|effect| self.then(id, "", effect.clone()));
        id
    }

    fn then(&mut self, piece: PieceId, only_if: &str, effect: Effect) {
        let piece = self.0.scenes.iter_mut().flat_map(|scene| &mut scene.pieces).find(|it| it.id == piece).unwrap();
        piece.steps.push(Step { only_if: only_if.into(), effect });
    }

    fn files(&self) -> Vec<Vec<u8>> {
        vec![LAWN.0.clone(); self.0.scenes.len()]
    }

    /// With this many players in it, of whom the first hosts.
    fn played_by(&self, players: usize) -> Outing {
        let mut outing = Outing::in_world(self.0.clone(), self.files());
        (0..players).for_each(|_| _ = outing.enter());
        outing
    }
}
