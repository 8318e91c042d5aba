//! A figure by itself: for choosing a look, and for showing an emote.

use glam::{Affine3A, IVec3, Vec3, vec2};
use isles_catalog::{Act, Antic, BlockId, Cell, Gear, Line, Monster, Vehicle};
use isles_profile::{Look, PetKind};

use super::easel::{Easel, Moulds, View};
use crate::figure::{gear_pieces, over_skull};
use crate::{
    Beast, Breed, Fit, Grump, Image, Keepsake, Machine, Placed, Pose, Posture, figure_height, figure_pieces,
    prop_pieces, sleeper_pieces,
};

/// A stride at which the feet are well apart.
const MID_STEP: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Framing {
    /// With the chair that it sits on, or the bed that it lies in.
    Whole,
    /// Like the rest, of a standing figure. This one is to scale, so that a kid looks shorter than a grown-up.
    Height,
    Waist,
    Head,
    /// This animal or pet, in place of the figure.
    Beast(Beast),
    /// The figure on this mount.
    Riding(Beast),
    /// This vehicle or ride, in place of the figure.
    Machine(Machine),
    /// The figure in each of its seats, with the look's pet behind.
    Aboard(Machine),
    /// This monster, in place of the figure.
    Monster(Grump),
    /// This piece of gear, with nobody in it.
    Gear(Gear),
    /// This capsule toy, in place of the figure. All are to one scale, so that one holds still as it turns.
    Toy(Keepsake),
    /// The figure and all that it wears and holds, as large as will fit.
    Snug,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Portrait {
    pub look: Look,
    pub posture: Posture,
    pub framing: Framing,
    /// 0 faces the viewer.
    pub yaw: f32,
    pub time_s: f32,
}

impl Portrait {
    /// Standing, and turned a little.
    pub fn of(look: Look, framing: Framing) -> Portrait {
        // Every shirt has its own time for blinking and glancing about, and this is the start of it.
        Portrait { look, posture: Pose::Stand.into(), framing, yaw: -0.3, time_s: -0.37 * f32::from(look.shirt) }
    }

    /// From the front, and well to one side.
    pub fn of_beast(beast: Beast) -> Portrait {
        Portrait { yaw: -0.75, time_s: 0.1, ..Portrait::of(Look::default(), Framing::Beast(beast)) }
    }

    pub fn of_machine(machine: Machine) -> Portrait {
        Portrait { yaw: -0.65, time_s: 0.1, ..Portrait::of(Look::default(), Framing::Machine(machine)) }
    }

    pub fn of_monster(kind: Monster, antic: Antic) -> Portrait {
        Portrait { yaw: -0.4, time_s: 0.1, ..Portrait::of(Look::default(), Framing::Monster(Grump::new(kind, antic))) }
    }

    pub fn of_gear(gear: Gear) -> Portrait {
        let is_for_feet = matches!(gear.def().line, Line::Shoes | Line::Skates);
        Portrait { yaw: if is_for_feet { -1.0 } else { -0.3 }, ..Portrait::of(Look::default(), Framing::Gear(gear)) }
    }

    pub fn of_toy(toy: impl Into<Keepsake>) -> Portrait {
        Portrait::of(Look::default(), Framing::Toy(toy.into()))
    }

    pub fn image(&self, side: usize, moulds: &mut Moulds) -> Image {
        let pose = self.posture.pose();
        let top = figure_height(self.look, pose);
        let (pitch, low, high) = match (self.framing, pose) {
            (Framing::Beast(beast) | Framing::Riding(beast), _) => return self.image_of_beast(beast, side, moulds),
            (Framing::Machine(machine), _) => return self.snug(&machine.pieces(self.time_s), side, moulds),
            (Framing::Aboard(machine), _) => return self.snug(&self.aboard(machine), side, moulds),
            (Framing::Monster(grump), _) => return self.snug(&grump.pieces(self.time_s), side, moulds),
            (Framing::Gear(gear), _) => return self.snug(&gear_pieces(gear), side, moulds),
            (Framing::Toy(toy), _) => return self.image_of_toy(toy, side, moulds),
            (Framing::Snug, _) => {
                return self.snug(&figure_pieces(self.look, self.posture, MID_STEP, self.time_s), side, moulds);
            }
            (Framing::Head, _) => (0.08, over_skull(self.look, -1.6), top.max(over_skull(self.look, 1.75)) + 0.04),
            (Framing::Height, _) => (0.08, -0.04, 2.08),
            (Framing::Waist, _) => (0.08, over_skull(self.look, -2.7), over_skull(self.look, 2.5)),
            (Framing::Whole, Pose::Lie) => (0.8, -1.2, 1.45),
            (Framing::Whole, _) if pose.is_seated() => (0.2, -0.6, top + 0.15),
            (Framing::Whole, _) => (0.12, -0.1, (top + 0.16).max(over_skull(self.look, 2.3))),
        };
        let view = View { turn: View::turn(pitch, -self.yaw), centre: vec2(0.0, low.midpoint(high)), span: high - low };
        let mut easel = Easel::new(side, view);
        let pieces = match pose {
            Pose::Lie => sleeper_pieces(self.look, self.posture, BlockId::BED, true, self.time_s),
            _ => figure_pieces(self.look, self.posture, MID_STEP, self.time_s),
        };
        easel.pieces(moulds, Affine3A::IDENTITY, &pieces);
        let (block, length) = match pose {
            Pose::Sit => (BlockId::CHAIR, 1),
            Pose::Lie => (BlockId::BED, 2),
            _ => return easel.finish(),
        };
        let cells = |at: IVec3| if at.x == 0 && (0..length).contains(&at.z) { Cell::of(block) } else { Cell::AIR };
        for fit in (0..length).map(|z| Fit::at(&cells, IVec3::Z * z)) {
            let under = -Vec3::new(0.0, block.def().seat.map_or(0.0, |seat| seat.height), fit.joins.to_middle());
            easel.pieces(moulds, Affine3A::from_translation(under), &prop_pieces(Cell::of(block), fit, 0.0, 0.0));
        }
        easel.finish()
    }

    fn image_of_beast(&self, beast: Beast, side: usize, moulds: &mut Moulds) -> Image {
        /// Pets are all drawn to one scale, so that a living picture of one holds still.
        const PET_VIEW: (f32, f32) = (0.42, 1.2);
        let mut pieces = beast.pieces(self.time_s);
        if let (Framing::Riding(_), Some(mount)) = (self.framing, beast.breed.mount()) {
            let saddle = Affine3A::from_translation(Vec3::Y * (mount.saddle + beast.bob()));
            let rider = figure_pieces(self.look, Pose::Ride.into(), beast.stride, self.time_s);
            pieces.extend(rider.into_iter().map(|placed| placed.within(saddle)));
        }
        if matches!(beast.breed, Breed::Wild(_)) {
            return self.snug(&pieces, side, moulds);
        }
        let view = View { turn: View::turn(0.3, -self.yaw), centre: vec2(0.0, PET_VIEW.0), span: PET_VIEW.1 };
        let mut easel = Easel::new(side, view);
        easel.pieces(moulds, Affine3A::IDENTITY, &pieces);
        easel.finish()
    }

    fn image_of_toy(&self, toy: Keepsake, side: usize, moulds: &mut Moulds) -> Image {
        let mut easel =
            Easel::new(side, View { turn: View::turn(0.18, -self.yaw), centre: vec2(0.0, 0.47), span: toy.span() });
        easel.pieces(moulds, Affine3A::IDENTITY, &toy.pieces());
        easel.finish()
    }

    fn aboard(&self, machine: Machine) -> Vec<Placed> {
        let (mut pieces, row) = (machine.pieces(self.time_s), machine.kind.def());
        for index in 0..machine.kind.seats() {
            let pose = match machine.kind {
                Vehicle::MerryGoRound => Pose::Ride,
                _ if row.is_stood_on => Pose::Scoot,
                _ if index == 0 && !machine.kind.is_ride() => Pose::Drive,
                _ => Pose::Sit,
            };
            let seat = machine.seat(index);
            let rider = figure_pieces(self.look, pose.into(), machine.rolled, self.time_s);
            pieces.extend(rider.into_iter().map(|placed| placed.within(seat)));
            if self.look.pet.kind != PetKind::None {
                let behind = seat * Affine3A::from_translation(Vec3::new(0.0, row.pillion.1, -row.pillion.0));
                let pet = Beast::pet_of(self.look, Act::Sit).pieces(self.time_s);
                pieces.extend(pet.into_iter().map(|placed| placed.within(behind)));
            }
        }
        pieces
    }

    /// As large as will fit.
    fn snug(&self, pieces: &[Placed], side: usize, moulds: &mut Moulds) -> Image {
        let mut points = Vec::new();
        for placed in pieces {
            let vertices = moulds.get(placed.piece).vertices.iter();
            points.extend(vertices.map(|vertex| placed.place.transform_point3(vertex.position.into())));
        }
        let tight = View::around(View::turn(0.3, -self.yaw), &points, 0.0);
        let mut easel = Easel::new(side, View { span: tight.span * 1.1, ..tight });
        easel.pieces(moulds, Affine3A::IDENTITY, pieces);
        easel.finish()
    }
}
