//! Names for the rigid models that everything moving or finely shaped is made of.

use glam::Affine3A;
use isles_catalog::{BlockId, CapsuleToy, Rgb};

use crate::defense::DefensePart;
use crate::model::Model;
use crate::{BeastPart, DoorPart, FigurePart, Joins, MachinePart, MonsterPart, RailPart, props, toys, trinkets};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Piece {
    Figure(FigurePart),
    Beast(BeastPart),
    Machine(MachinePart),
    Monster(MonsterPart),
    Camp(crate::camps::CampPart),
    Toy(CapsuleToy),
    Defense(DefensePart),
    World(crate::pieces::WorldPart),
    /// Furniture, a modelled plant, or a crop's leaves.
    Prop(BlockId, Joins),
    DoorFrame(DoorPart),
    DoorLeaf(DoorPart),
    Rails(RailPart),
    /// What a crop or a fruit tree's leaves bear.
    Fruit(BlockId),
    /// Any crop just sown, with a label in the tint.
    Seedling,
    Flame,
    Pole,
    /// Over someone in bed.
    Quilt {
        is_long: bool,
    },
    /// For whoever plays a piano, with its legs in the tint. Its seat is 0.42 high.
    PianoBench,
    /// One of those in a gashapon.
    Capsule,
    /// What is chalked on one cell of a chalkboard.
    Doodle(u8),
    /// These three hold up what has no wall to hang on.
    Easel,
    Stand,
    Balloons,
    /// A unit cube around the origin, with soft edges.
    Cube,
    /// The same with a stud.
    Brick,
    /// Stands for any plant, in the middle of its cell.
    Sprout,
    Sparkle,
    Star,
    Droplet,
    /// Of smoke, about 1 in radius.
    Puff,
    Cloud,
    /// Flat, of radius 1, with its glow fading from the middle to the rim.
    Blob,
}

impl Piece {
    pub fn model(self) -> Model {
        match self {
            Piece::Figure(part) => part.model(),
            Piece::Beast(part) => part.model(),
            Piece::Machine(part) => part.model(),
            Piece::Monster(part) => part.model(),
            Piece::Camp(part) => part.model(),
            Piece::Toy(toy) => toys::model(toy),
            Piece::Defense(part) => part.model(),
            Piece::World(part) => part.model(),
            Piece::Prop(block, joins) => props::model(block, joins),
            Piece::DoorFrame(part) => props::door_frame(part),
            Piece::DoorLeaf(part) => props::door_leaf(part),
            Piece::Rails(part) => part.model(),
            Piece::Star => Model::of(trinkets::STAR),
            Piece::Fruit(block) => Model::of(props::fruit(block)),
            Piece::Seedling => Model::of(props::SEEDLING),
            Piece::Pole => Model::of(props::POLE),
            Piece::Quilt { is_long } => Model::of(if is_long { props::LONG_QUILT } else { props::QUILT }),
            Piece::PianoBench => Model::of(props::PIANO_BENCH),
            Piece::Capsule => Model::of(props::CAPSULE),
            Piece::Doodle(nth) => Model::of(props::DOODLES[usize::from(nth) % props::DOODLES.len()]),
            Piece::Stand => Model::of(props::STAND),
            Piece::Easel => Model::of(props::EASEL),
            Piece::Balloons => Model::of(props::BALLOONS),
            Piece::Flame => Model::of(props::FLAME),
            Piece::Cube => trinkets::cube(0.05, 2),
            Piece::Brick => trinkets::brick(0.05, 2),
            Piece::Sparkle => trinkets::sparkle(),
            Piece::Sprout => trinkets::sprout(),
            Piece::Droplet => trinkets::droplet(),
            Piece::Puff => Model::seen_at(trinkets::PUFF, 0.3),
            Piece::Cloud => trinkets::cloud(),
            Piece::Blob => trinkets::blob(),
        }
    }
}

/// One copy of a piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub piece: Piece,
    pub place: Affine3A,
    pub tint: Rgb,
}

impl Placed {
    /// As part of something that is at `place`.
    pub fn within(self, place: Affine3A) -> Placed {
        Placed { place: place * self.place, ..self }
    }
}
