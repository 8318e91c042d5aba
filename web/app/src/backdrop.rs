//! The island behind the title: the player waves from a lookout, with a village below.

use glam::{IVec3, Vec3, ivec3};
use isles_catalog::{Act, Antic, BlockId, Cell, Facing, Monster, Shape};
use isles_profile::{Emote, Look, PetKind};
use isles_render::{Beast, Camera, Critter, Figure, Grump, Pose, Posture, Prowler, Sky};
use isles_terrain::{Kind, Size};
use isles_voxels::{Grid, HEIGHT, SEA_LEVEL};

/// Over the Adventure side.
pub const SUNSET: Sky = Sky { hour: 18.5, ..Sky::MIDDAY };

const SEED: u64 = 7;
const LOOKOUT_HEIGHT: i32 = 8;
const RADIANS_PER_S: f32 = 0.05;
const CAMERA_DISTANCE: f32 = 6.5;
const CAMERA_RISE: f32 = 2.3;

const RAINBOW: [BlockId; 6] = [
    BlockId::BRICK_PURPLE,
    BlockId::BRICK_SKY,
    BlockId::BRICK_LIME,
    BlockId::BRICK_YELLOW,
    BlockId::BRICK_ORANGE,
    BlockId::BRICK_RED,
];

pub struct Backdrop {
    pub grid: Grid,
    feet: Vec3,
}

impl Backdrop {
    pub fn build() -> Backdrop {
        let land = isles_terrain::generate(Kind::Sunny, Size::Cozy, SEED);
        let centre = land.start.floor().as_ivec3();
        let mut backdrop = Backdrop { grid: land.grid, feet: land.start + Vec3::Y * LOOKOUT_HEIGHT as f32 };
        backdrop.clear_the_green(centre);
        backdrop.lookout(centre);
        backdrop.rainbow(centre + ivec3(15, 0, -31));
        backdrop.cottage(centre + ivec3(-14, 0, -24), Facing::South, BlockId::BRICK_WHITE, BlockId::BRICK_RED);
        backdrop.cottage(centre + ivec3(-24, 0, 3), Facing::East, BlockId::BRICK_YELLOW, BlockId::BRICK_BLUE);
        backdrop.cottage(centre + ivec3(-3, 0, 24), Facing::North, BlockId::BRICK_PINK, BlockId::BRICK_PURPLE);
        backdrop.cottage(centre + ivec3(23, 0, 7), Facing::West, BlockId::PLANKS, BlockId::BRICK_TEAL);
        backdrop
    }

    /// The camera on its slow circle, and the player turning to face it.
    pub fn at(&self, time_s: f32, look: Look) -> (Camera, Figure) {
        let yaw = time_s * RADIANS_PER_S;
        let eye = self.feet + Vec3::new(yaw.sin() * CAMERA_DISTANCE, CAMERA_RISE, yaw.cos() * CAMERA_DISTANCE);
        let camera = Camera::new(eye, self.feet + Vec3::Y * 0.8);
        (camera, Figure::new(self.feet, yaw, look, Posture::of(Pose::Stand, Some(Emote::Wave))))
    }

    /// Sitting at the feet of that figure.
    pub fn pet_of(figure: &Figure) -> Option<Critter> {
        let beast = (figure.look.pet.kind != PetKind::None).then(|| Beast::pet_of(figure.look, Act::Sit))?;
        let feet = figure.position + glam::Quat::from_rotation_y(figure.yaw) * Vec3::new(0.72, 0.0, 0.35);
        Some(Critter { feet, yaw: figure.yaw - 0.35, beast })
    }

    /// On the Adventure side, a Blob has crept up on that figure's other hand.
    pub fn rival_of(figure: &Figure) -> Prowler {
        let feet = figure.position + glam::Quat::from_rotation_y(figure.yaw) * Vec3::new(-1.0, 0.0, -0.3);
        Prowler { feet, yaw: figure.yaw + 0.45, grump: Grump::new(Monster::Blob, Antic::Roaming), head_start_s: 0.0 }
    }

    /// The fruit trees round the start would fill the picture.
    fn clear_the_green(&mut self, centre: IVec3) {
        const HALF_SIDE: i32 = 12;
        for offset in (-HALF_SIDE..=HALF_SIDE).flat_map(|x| (-HALF_SIDE..=HALF_SIDE).map(move |z| ivec3(x, 0, z))) {
            for at in (0..HEIGHT).map(|y| (centre + offset).with_y(y)) {
                let block = self.grid.get(at).def();
                if at.y > SEA_LEVEL && block.shape == Shape::Cube && !block.natural {
                    self.grid.set(at, Cell::AIR);
                }
            }
        }
    }

    fn lookout(&mut self, foot: IVec3) {
        self.fill(foot, ivec3(-1, 0, -1), ivec3(1, LOOKOUT_HEIGHT - 1, 1), |at| {
            let top = if (at.x + at.z) % 2 == 0 { BlockId::BRICK_YELLOW } else { BlockId::BRICK_ORANGE };
            let stripe = if at.y % 2 == 0 { BlockId::BRICK_SKY } else { BlockId::BRICK_WHITE };
            Some(if at.y == LOOKOUT_HEIGHT - 1 { top } else { stripe })
        });
    }

    fn rainbow(&mut self, centre: IVec3) {
        const INNER_RADIUS: f32 = 9.0;
        self.fill(centre, ivec3(-16, -6, 0), ivec3(16, 16, 1), |at| {
            let band = (at.x as f32).hypot(at.y.max(0) as f32) - INNER_RADIUS;
            RAINBOW.get(band as usize).copied().filter(|_| band >= 0.0)
        });
    }

    fn cottage(&mut self, near: IVec3, front: Facing, walls: BlockId, roof: BlockId) {
        let is_ground = |y: &i32| self.grid.get(near.with_y(*y)).def().natural;
        let floor = near.with_y((0..HEIGHT).rev().find(is_ground).unwrap_or(0).max(SEA_LEVEL) + 1);
        self.fill(floor, ivec3(-6, 0, -6), ivec3(6, 16, 6), |_| Some(BlockId::AIR));
        // A mound, for wherever the hillside falls away.
        self.fill(floor, ivec3(-10, -6, -10), ivec3(10, -1, 10), |at| {
            ((at.x as f32).hypot(at.z as f32) <= 4.5 - at.y as f32).then_some(BlockId::GRASS)
        });
        self.fill(floor, ivec3(-4, 0, -4), ivec3(4, 8, 4), |at| {
            let (out, along) = (at.x.abs().max(at.z.abs()), at.x.abs().min(at.z.abs()));
            match at.y {
                4.. => (out <= 8 - at.y).then_some(roof),
                1 | 2 if out == 3 && along == 2 => Some(BlockId::GLASS),
                _ => (out == 3).then_some(walls),
            }
        });
        let (x, z) = front.step();
        for y in 0..2 {
            self.grid.set(floor + ivec3(x * 3, y, z * 3), Cell::of(BlockId::BLUE_DOOR).with_facing(front));
        }
    }

    /// Asks `block` about each place in a box about `origin`.
    fn fill(&mut self, origin: IVec3, low: IVec3, high: IVec3, block: impl Fn(IVec3) -> Option<BlockId>) {
        for x in low.x..=high.x {
            for z in low.z..=high.z {
                for at in (low.y..=high.y).map(|y| ivec3(x, y, z)) {
                    if let Some(block) = block(at) {
                        self.grid.set(origin + at, Cell::of(block));
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use isles_profile::Pet;
    use isles_render::Breed;

    use super::*;

    #[test]
    fn a_pet_sits_at_your_feet_on_the_title_and_without_one_you_stand_alone() {
        let (backdrop, pet) = (Backdrop::build(), Pet { kind: PetKind::Puppy, coat: 1, ..Pet::default() });
        let me = backdrop.at(9.0, Look { pet, ..Look::default() }).1;
        let Critter { feet, beast, .. } = Backdrop::pet_of(&me).unwrap();
        assert_eq!((beast.breed, beast.coat, beast.act), (Breed::Pet(PetKind::Puppy), 1, Act::Sit));
        assert!(feet.distance(me.position) < 1.0 && backdrop.grid.get((feet - Vec3::Y).floor().as_ivec3()).is_solid());
        assert_eq!(Backdrop::pet_of(&backdrop.at(9.0, Look::default()).1), None);
    }
}
