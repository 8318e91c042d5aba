//! The monsters on the island, where this page shows them.

use glam::{Vec2, Vec3};
use isles_catalog::{Cell, Shape};
use isles_features::{dragon, monsters};
use isles_island::foes::{Foe, FoeId};
use isles_island::{quests, sky};
use isles_render::{Grump, Prowler};
use isles_session::browser;
use isles_ui::signals::ReadSignal;
use isles_voxels::{Grid, cast_ray};

use super::{Page, aiming};

/// Blocks this near the camera dissolve, and so hide nothing.
const SEEN_THROUGH: f32 = 2.6;

impl Page {
    /// Whether there is anything to bop, or to be bumped by.
    pub(crate) fn has_monsters(&'static self) -> ReadSignal<bool> {
        self.select(|island, me| {
            monsters::are_on(island) || quests::of(island).is_some() || dragon::is_in_play(island, me)
        })
    }

    pub fn monsters(&self) -> Vec<(FoeId, Prowler)> {
        let all = self.session.with_island(|island, _, replica| {
            let clock = replica.clock(browser::now());
            let sight = |&(id, Foe { kind, leg, antic, since, is_cross, .. }): &(FoeId, Foe)| {
                let (antic_s, speed, is_disguised) =
                    (clock.since(since).seconds(), leg.speed(clock), self.view.hides_bugs.get());
                let grump =
                    Grump { kind, antic, antic_s, speed, is_cross, is_disguised, climate: sky::climate(island) };
                (
                    id,
                    Prowler {
                        feet: leg.feet(clock),
                        yaw: leg.yaw.radians(),
                        grump,
                        head_start_s: f32::from(id.0) * 0.37,
                    },
                )
            };
            island.rows().iter().map(sight).collect()
        });
        all.unwrap_or_default()
    }

    pub(super) fn is_on_a_monster(&self, pixel: Vec2) -> bool {
        let camera = self.view.camera.get();
        let way = camera.ray(pixel, self.view.size.get());
        self.monsters().iter().any(|(_, Prowler { feet, yaw, grump, .. })| {
            let row = grump.kind.def();
            let half = Vec3::new(row.radius, row.height / 2.0, row.radius);
            aiming::strike_box(camera.eye, way, *feet, *yaw, half).is_some_and(|distance| {
                self.session.with_island(|island, _, _| is_in_view(island.grid(), camera.eye, way, distance))
                    == Some(true)
            })
        })
    }
}

fn is_in_view(grid: &Grid, eye: Vec3, way: Vec3, distance: f32) -> bool {
    let is_a_wall = |cell: Cell| cell.def().shape == Shape::Cube;
    cast_ray(grid, eye + way * SEEN_THROUGH, way, distance - SEEN_THROUGH, is_a_wall).is_none()
}

#[cfg(test)]
mod tests {
    use glam::IVec3;
    use isles_catalog::BlockId;

    use super::*;

    #[test]
    fn a_monster_is_aimed_at_through_the_crown_that_the_camera_is_in_and_the_grass_before_it_but_not_a_wall() {
        let (mut grid, eye) = (Grid::new(32), Vec3::new(5.5, 5.5, 0.5));
        (0..3).for_each(|z| _ = grid.set(IVec3::new(5, 5, z), Cell::of(BlockId::LEAVES)));
        grid.set(IVec3::new(5, 5, 8), Cell::of(BlockId::TALL_GRASS));
        assert!(is_in_view(&grid, eye, Vec3::Z, 9.0));
        grid.set(IVec3::new(5, 5, 6), Cell::of(BlockId::STONE));
        assert!(!is_in_view(&grid, eye, Vec3::Z, 9.0));
    }
}
