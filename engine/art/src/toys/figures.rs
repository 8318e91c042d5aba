//! A toy as it is shown. A monster figure is the real monster, made a cell tall and put on a stand.

use glam::{Affine3A, Vec3};
use isles_catalog::{Antic, CapsuleToy, Monster, rgb};
use isles_terrain::Kind;

use crate::bits::*;
use crate::sound::Sound;
use crate::{Grump, Piece, Placed};

const STAND_HEIGHT: f32 = 0.08;
pub(super) const STAND: &[Bit] = &[drum([0, 0, 0], [46, 43], 8, MAIN), ring([0, 2, 0], 46, 2, GOLD)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keepsake {
    pub toy: CapsuleToy,
    /// For a player who would rather not see spiders and mosquitos.
    pub is_disguised: bool,
}

impl From<CapsuleToy> for Keepsake {
    fn from(toy: CapsuleToy) -> Keepsake {
        Keepsake { toy, is_disguised: false }
    }
}

impl Keepsake {
    /// What it is a figure of, unless it is a capsule toy.
    pub fn grump(self) -> Option<Grump> {
        let (kind, climate) = match self.toy {
            CapsuleToy::Blob => (Monster::Blob, Kind::Sunny),
            CapsuleToy::SnowBlob => (Monster::Blob, Kind::Snowy),
            CapsuleToy::CandyBlob => (Monster::Blob, Kind::Candy),
            CapsuleToy::Mosquito => (Monster::Mosquito, Kind::Sunny),
            CapsuleToy::Spiky => (Monster::Spiky, Kind::Sunny),
            CapsuleToy::Bruiser => (Monster::Bruiser, Kind::Sunny),
            CapsuleToy::Spider => (Monster::Spider, Kind::Sunny),
            CapsuleToy::Knight => (Monster::Knight, Kind::Sunny),
            CapsuleToy::Golem => (Monster::Golem, Kind::Sunny),
            CapsuleToy::King => (Monster::King, Kind::Sunny),
            _ => return None,
        };
        Some(Grump { climate, is_disguised: self.is_disguised, ..Grump::new(kind, Antic::Roaming) })
    }

    pub fn pieces(self) -> Vec<Placed> {
        let tint = self.grump().map_or(0xffffff, |_| [0x7cc452, 0x4fa8e8, 0xf0a818][self.toy.def().rarity as usize]);
        let mut pieces = vec![Placed { piece: Piece::Toy(self.toy), place: Affine3A::IDENTITY, tint: rgb(tint) }];
        if let Some(grump) = self.grump() {
            let size = Vec3::splat((1.0 - STAND_HEIGHT) / grump.kind.def().height);
            let place = Affine3A::from_translation(Vec3::Y * STAND_HEIGHT) * Affine3A::from_scale(size);
            pieces.extend(grump.pieces(0.1).into_iter().map(|placed| placed.within(place)));
        }
        pieces
    }

    /// The width of a picture that holds it from any side, in cells.
    pub(crate) fn span(self) -> f32 {
        let row = self.grump().map(|grump| grump.kind.def());
        row.map_or(0.0, |row| 2.3 * row.radius / row.height).max(1.26)
    }

    /// What it says when it is tapped.
    pub fn voice(self) -> Sound {
        self.grump().map_or(super::row(self.toy).1, |grump| grump.sound())
    }
}
