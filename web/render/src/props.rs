//! The cells that are drawn with models: doors, furniture and the fruit on trees.

use glam::{Affine3A, IVec3, Quat, Vec3};
use isles_art::{DoorPart, Piece, Placed, furniture_pieces};
use isles_catalog::{Cell, Facing};
use isles_voxels::{Grid, Light};

use crate::cast::{Cast, Pass, Shine};

const SWINGS_PER_S: f32 = 4.0;
const FRUIT_REACH: f32 = 90.0;
const FURNITURE_REACH: f32 = 120.0;

pub(crate) struct Prop {
    pub at: IVec3,
    cell: Cell,
    part: DoorPart,
    /// From 0 for shut to 1 for open. It chases the cell.
    swing: f32,
}

impl Prop {
    /// The props of `cells`. A door that was among those `before` carries on from where it had swung to.
    pub fn furnish(grid: &Grid, mut cells: Vec<IVec3>, before: &[Prop]) -> Vec<Prop> {
        cells.sort_unstable_by_key(IVec3::to_array);
        let props = cells.into_iter().map(|at| {
            let cell = grid.get(at);
            let same = before.binary_search_by_key(&at.to_array(), |prop| prop.at.to_array());
            let swing = same.map_or(f32::from(cell.is_open()), |index| before[index].swing);
            Prop { at, cell, part: DoorPart::at(grid, at), swing }
        });
        props.collect()
    }

    pub fn pass_time(&mut self, dt_s: f32) {
        let most = SWINGS_PER_S * dt_s;
        self.swing += (f32::from(self.cell.is_open()) - self.swing).clamp(-most, most);
    }

    pub fn cast(&self, cast: &mut Cast, grid: &Grid, light: &Light, time_s: f32) {
        let centre = self.at.as_vec3() + 0.5;
        let has_fruit = self.cell.def().fruit;
        if !cast.sees(centre, 2.0, if has_fruit { FRUIT_REACH } else { FURNITURE_REACH }) {
            return;
        }
        if self.cell.has_fruit() {
            self.hang_fruit(cast, grid, light, time_s);
        } else if !has_fruit {
            let eased = self.swing * self.swing * (3.0 - 2.0 * self.swing);
            let pieces = furniture_pieces(self.cell.block(), self.part, eased);
            cast.add_all(Pass::Solid, standing_in(self.at, self.cell), pieces, Shine::lit(light.at(self.at)));
        }
    }

    fn hang_fruit(&self, cast: &mut Cast, grid: &Grid, light: &Light, time_s: f32) {
        let sides = Facing::ALL.map(|facing| IVec3::new(facing.step().0, 0, facing.step().1));
        let Some(side) = sides.into_iter().find(|&side| grid.get(self.at + side) == Cell::AIR) else { return };
        let sway = Quat::from_rotation_z(0.14 * (time_s * 1.7 + self.at.element_sum() as f32).sin());
        let place = Affine3A::from_rotation_translation(sway, self.at.as_vec3() + 0.5 + side.as_vec3() * 0.64);
        let fruit = Placed { piece: Piece::Fruit, place, tint: self.cell.def().accent };
        cast.add(Pass::Solid, fruit, Shine::lit(light.at(self.at + side)));
    }
}

/// On the middle of a cell's floor, turned the way that it faces.
pub(crate) fn standing_in(at: IVec3, cell: Cell) -> Affine3A {
    let floor = at.as_vec3() + Vec3::new(0.5, 0.0, 0.5);
    Affine3A::from_rotation_translation(Quat::from_rotation_y(cell.facing().yaw()), floor)
}
