//! The cells that are drawn with models: doors, furniture, crops and the fruit on trees.

use glam::IVec3;
use isles_art::{Fit, fruit_on, is_modelled, prop_pieces, standing_in};
use isles_catalog::{BlockId, Cell, Shape};
use isles_voxels::{Grid, Light};

use crate::Figure;
use crate::cast::{Cast, Pass, Shine};

const SWINGS_PER_S: f32 = 4.0;

pub(crate) struct Prop {
    pub at: IVec3,
    cell: Cell,
    /// From 0 for shut to 1 for open. It chases the cell.
    swing: f32,
}

impl Prop {
    /// The props of `cells`. A door that was among those `before` carries on from where it had swung to.
    pub fn furnish(grid: &Grid, mut cells: Vec<IVec3>, before: &[Prop]) -> Vec<Prop> {
        isles_wire::sort_by_key(&mut cells, IVec3::to_array);
        let props = cells.into_iter().map(|at| {
            let cell = grid.get(at);
            let same = before.binary_search_by_key(&at.to_array(), |prop| prop.at.to_array());
            let swing = same.map_or(f32::from(cell.is_open()), |index| before[index].swing);
            Prop { at, cell, swing }
        });
        props.collect()
    }

    pub fn pass_time(&mut self, dt_s: f32) {
        let most = SWINGS_PER_S * dt_s;
        self.swing += (f32::from(self.cell.is_open()) - self.swing).clamp(-most, most);
    }

    /// How it fits its neighbours is found afresh, since they may be in a region that changed without this one.
    pub fn cast(&self, cast: &mut Cast, grid: &Grid, light: &Light, figures: &[Figure], time_s: f32) {
        let is_carried = |figure: &Figure| figure.carries == Some(self.at);
        if !cast.sees(self.at.as_vec3() + 0.5, 2.0, reach(self.cell)) || figures.iter().any(is_carried) {
            return;
        }
        let cells = &|at| grid.get(at);
        // Fires and stars side by side should not flicker in step.
        let time_s = time_s + (self.at.x * 7 + self.at.z * 3) as f32 * 0.37;
        if is_modelled(self.cell) {
            let eased = self.swing * self.swing * (3.0 - 2.0 * self.swing);
            let pieces = prop_pieces(self.cell, Fit::at(cells, self.at), eased, time_s);
            cast.add_all(Pass::Solid, standing_in(self.at, self.cell), pieces, Shine::lit(light.at(self.at)));
        } else if let Some((hangs_in, fruit)) = fruit_on(cells, self.at, time_s) {
            cast.add(Pass::Solid, fruit, Shine::lit(light.at(hangs_in)));
        }
    }
}

/// How far off it is still drawn.
fn reach(cell: Cell) -> f32 {
    let block = cell.def();
    match block.shape {
        // A coaster is a landmark.
        _ if cell.block() == BlockId::RAILS => 160.0,
        Shape::Door => 120.0,
        Shape::Cube => 90.0,
        _ if block.joins || block.light > 0 => 80.0,
        _ => 56.0,
    }
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, Vec3};
    use isles_art::{Piece, Pose};

    use super::*;
    use crate::Camera;
    use crate::camera::Frustum;
    use crate::landscape::REGION;

    const AT: IVec3 = IVec3::new(REGION - 1, 5, 5);

    fn grid_with(block: BlockId) -> Grid {
        let mut grid = Grid::new(2 * REGION as u32);
        grid.set(AT, Cell::of(block));
        grid
    }

    /// Each piece of furniture in a frame, and where it stands.
    fn drawn(prop: &Prop, grid: &Grid, figures: &[Figure]) -> Vec<(Piece, Vec3)> {
        let (camera, light) = (Camera::new(AT.as_vec3() + 3.0, AT.as_vec3()), Light::new(grid));
        let mut cast = Cast::new(camera.eye, Frustum::of(camera.view_projection(Vec2::ONE)));
        prop.cast(&mut cast, grid, &light, figures, 0.0);
        figures.iter().for_each(|figure| figure.cast(&mut cast, grid, &light, 0.0));
        let furniture = cast.batches.iter().filter(|((_, piece), _)| matches!(piece, Piece::Prop(..)));
        let origin = |copy| Vec3::from_slice(&bytemuck::cast_slice(std::slice::from_ref(copy))[9..]);
        furniture.flat_map(|(key, copies)| copies.iter().map(|copy| (key.1, origin(copy)))).collect()
    }

    #[test]
    fn a_sofa_joins_one_put_beside_it_in_the_next_region() {
        let mut grid = grid_with(BlockId::SOFA);
        let sofa = &Prop::furnish(&grid, vec![AT], &[])[0];
        let alone = drawn(sofa, &grid, &[]);
        grid.set(AT + IVec3::X, Cell::of(BlockId::SOFA));
        assert_ne!(drawn(sofa, &grid, &[])[0], alone[0]);
    }

    #[test]
    fn a_desk_chair_that_is_sat_on_is_drawn_once_under_its_sitter() {
        let (grid, floor) = (grid_with(BlockId::DESK_CHAIR), AT.as_vec3() + Vec3::new(0.9, 0.0, 0.2));
        let sitter = Figure::new(floor + Vec3::Y * 0.42, 1.0, Default::default(), Pose::Sit.into());
        let chairs = drawn(&Prop::furnish(&grid, vec![AT], &[])[0], &grid, &[Figure { carries: Some(AT), ..sitter }]);
        assert!(chairs.len() == 1 && chairs[0].1.distance(floor) < 0.01);
    }
}
