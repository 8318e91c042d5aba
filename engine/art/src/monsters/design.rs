//! What each monster is made of, how it gets about, and its voice. Lengths are hundredths, and angles degrees.

use isles_catalog::{Monster, Rgb, rgb};

use super::MonsterPart as Part;
use crate::bits::Point;
use crate::sound::Sound;
use crate::{BeastPart, MachinePart, Piece};

pub(super) struct Design {
    pub body: Part,
    pub colour: Rgb,
    /// Its colour when it is cross. Mixing in red would turn some of them grey.
    pub flushed: Rgb,
    /// The middle and the radii of the egg that the face lies on.
    pub head: [Point; 2],
    /// From the middle of the head.
    pub eye: [i16; 2],
    pub mouth: i16,
    pub face_percent: i16,
    /// How many times the size of its parts it is.
    pub scale: f32,
    pub limbs: &'static [Limb],
    pub going: Going,
    /// Roaming, and warning.
    pub voice: [Sound; 2],
}

/// A stride is a step with each foot.
pub(super) struct Going {
    pub strides_per_s: f32,
    pub hop: f32,
    pub squash: f32,
    /// In radians: from side to side, about its middle, and forward.
    pub rock: f32,
    pub wiggle: f32,
    pub lean: f32,
    /// How far it drifts up and down, even at rest.
    pub hover: f32,
    pub tumbles: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Motion {
    /// Swings by this many degrees, against its twin.
    Swing(i8),
    /// Lifts and reaches, against its twin. The sign says which goes first.
    Scuttle(i8),
    Flap,
    /// In radians a second.
    Spin(i8),
    Roll,
    Flicker,
}

/// One off the middle line has a twin on the other side.
#[derive(Clone, Copy)]
pub(super) struct Limb {
    pub piece: Piece,
    pub at: Point,
    pub turn: Point,
    /// Added to `turn` when it throws up its arms.
    pub raised: Point,
    pub percent: Point,
    /// Without one, it is the colour of the body.
    pub tint: Option<Rgb>,
    pub motion: Motion,
}

const fn limb(piece: Piece, at: Point, turn: Point, percent: i16, motion: Motion) -> Limb {
    Limb { piece, at, turn, raised: [0; 3], percent: [percent; 3], tint: None, motion }
}

const fn arm(at: Point, percent: i16) -> Limb {
    Limb { raised: [10, 0, 105], ..limb(PAW, at, [-20, 0, 35], percent, Motion::Swing(-35)) }
}

const fn leg(at: Point, turn: Point, percent: i16, first: i8, raised: i16) -> Limb {
    Limb { raised: [raised, 0, 0], ..limb(Piece::Monster(Part::Leg), at, turn, percent, Motion::Scuttle(first)) }
}

const fn wheel(at: Point, percent: i16) -> Limb {
    Limb { tint: Some(rgb(0xf5484f)), ..limb(Piece::Machine(MachinePart::Wheel), at, [0; 3], percent, Motion::Roll) }
}

const STEEL: Rgb = rgb(0xcfd8ea);
const PAW: Piece = Piece::Beast(BeastPart::Paw);
pub(super) const WISP: Piece = Piece::Monster(Part::Wisp);
const STILL: Going =
    Going { strides_per_s: 1.0, hop: 0.0, squash: 0.0, rock: 0.0, wiggle: 0.0, lean: 0.0, hover: 0.0, tumbles: false };

impl Design {
    pub fn of(kind: Monster, is_disguised: bool) -> &'static Design {
        match kind {
            Monster::Blob => &BLOB,
            Monster::Bruiser => &BRUISER,
            Monster::Spiky => &SPIKY,
            Monster::Mosquito if is_disguised => &PLANE,
            Monster::Mosquito => &MOSQUITO,
            Monster::Spider if is_disguised => &BURGER,
            Monster::Spider => &SPIDER,
            Monster::Mole => &MOLE,
            Monster::LavaGhost => &GHOST,
            Monster::Knight => &KNIGHT,
            Monster::Golem => &GOLEM,
            Monster::Queen if is_disguised => &ROYAL_PLANE,
            Monster::Queen => &QUEEN,
            Monster::King => &KING,
        }
    }
}

const BLOB: Design = Design {
    body: Part::Blob,
    colour: rgb(0xb06cf5),
    flushed: rgb(0xf04fb4),
    head: [[0, 36, 0], [41, 36, 39]],
    eye: [15, 8],
    mouth: -12,
    face_percent: 52,
    scale: 1.0,
    limbs: &[arm([34, 34, 2], 34)],
    going: Going { strides_per_s: 1.3, hop: 0.32, squash: 0.24, ..STILL },
    voice: [Sound::BlobMutter, Sound::BlobWarning],
};

const BRUISER: Design = Design {
    body: Part::Bruiser,
    colour: rgb(0x3cc9b4),
    flushed: rgb(0xff8560),
    head: [[0, 74, 0], [48, 43, 42]],
    eye: [16, 14],
    mouth: -14,
    face_percent: 54,
    scale: 1.0,
    limbs: &[
        Limb {
            raised: [25, 0, 120],
            ..limb(Piece::Monster(Part::Glove), [41, 76, 4], [-35, 0, 20], 100, Motion::Swing(-35))
        },
        limb(PAW, [21, 35, 0], [0, 15, 0], 70, Motion::Swing(38)),
    ],
    going: Going { hop: 0.09, squash: 0.07, rock: 0.2, wiggle: 0.15, strides_per_s: 1.5, ..STILL },
    voice: [Sound::BruiserMutter, Sound::BruiserWarning],
};

const SPIKY: Design = Design {
    body: Part::Spiky,
    colour: rgb(0xffd23f),
    flushed: rgb(0xff8a2b),
    head: [[0, 50, 0], [37; 3]],
    eye: [13, 4],
    mouth: -15,
    face_percent: 46,
    scale: 1.0,
    limbs: &[Limb { raised: [0, 0, 35], ..limb(PAW, [16, 25, 10], [0, 20, 0], 50, Motion::Swing(30)) }],
    going: Going { strides_per_s: 1.4, hop: 0.06, tumbles: true, ..STILL },
    voice: [Sound::SpikyMutter, Sound::SpikyWarning],
};

const MOSQUITO: Design = Design {
    body: Part::Mosquito,
    colour: rgb(0x7f9bff),
    flushed: rgb(0xd070f0),
    head: [[0, 74, 12], [33, 30, 28]],
    eye: [15, 6],
    mouth: -16,
    face_percent: 48,
    scale: 1.0,
    limbs: &[
        Limb {
            percent: [66, 64, 12],
            tint: Some(rgb(0xdff6ff)),
            ..limb(WISP, [14, 62, -16], [-15, 0, -50], 0, Motion::Flap)
        },
        leg([8, 43, 2], [38, 30, 0], 78, 1, -60),
        leg([10, 43, -6], [38, 85, 0], 78, -1, -50),
        leg([8, 43, -14], [38, 130, 0], 78, 1, -30),
    ],
    going: Going { strides_per_s: 1.7, wiggle: 0.14, lean: 0.25, hover: 0.05, ..STILL },
    voice: [Sound::MosquitoMutter, Sound::MosquitoWarning],
};

const SPIDER: Design = Design {
    body: Part::Spider,
    colour: rgb(0xf06cc0),
    flushed: rgb(0xff4d6a),
    head: [[0, 34, 16], [38, 29, 32]],
    eye: [14, 6],
    mouth: -13,
    face_percent: 48,
    scale: 1.0,
    limbs: &[
        leg([26, 32, 20], [0, 52, 0], 100, 1, -58),
        leg([25, 32, 6], [0, 80, 0], 100, -1, -28),
        leg([23, 32, -8], [0, 106, 0], 100, 1, 0),
        leg([20, 32, -22], [0, 132, 0], 100, -1, -12),
    ],
    going: Going { strides_per_s: 4.0, hop: 0.025, wiggle: 0.07, ..STILL },
    voice: [Sound::SpiderMutter, Sound::SpiderWarning],
};

const MOLE: Design = Design {
    body: Part::Mole,
    colour: rgb(0x9c86a8),
    flushed: rgb(0xd8708c),
    head: [[0, 40, 0], [33, 39, 30]],
    eye: [13, 14],
    mouth: -7,
    face_percent: 38,
    scale: 1.0,
    limbs: &[Limb { tint: Some(rgb(0xffa9bd)), turn: [-50, 0, 40], raised: [40, 0, 95], ..arm([26, 36, 6], 48) }],
    going: Going { strides_per_s: 2.6, squash: 0.08, wiggle: 0.3, lean: 0.12, ..STILL },
    voice: [Sound::MoleMutter, Sound::MoleWarning],
};

const GHOST: Design = Design {
    body: Part::Ghost,
    colour: rgb(0xffe9d6),
    flushed: rgb(0xffa898),
    head: [[0, 51, 0], [36, 39, 35]],
    eye: [14, 9],
    mouth: -11,
    face_percent: 48,
    scale: 1.0,
    limbs: &[
        Limb { turn: [-55, 0, 30], raised: [45, 0, 100], ..arm([32, 44, 6], 42) },
        Limb { tint: Some(rgb(0x35dcf0)), percent: [36, 21, 36], ..limb(WISP, [0, 87, 0], [0; 3], 0, Motion::Flicker) },
        Limb { tint: Some(rgb(0x8f7bff)), ..limb(WISP, [7, 87, 0], [0, 0, -40], 19, Motion::Flicker) },
    ],
    going: Going { strides_per_s: 0.7, rock: 0.16, lean: 0.22, hover: 0.07, ..STILL },
    voice: [Sound::GhostMutter, Sound::GhostWarning],
};

const BURGER: Design = Design {
    body: Part::Burger,
    colour: rgb(0xf5ad55),
    flushed: rgb(0xff7a45),
    head: [[0, 36, 0], [59, 33, 56]],
    eye: [21, 14],
    mouth: 2,
    face_percent: 48,
    scale: 1.0,
    limbs: &[
        wheel([70, 16, 26], 32),
        wheel([70, 16, -26], 32),
        limb(Piece::Monster(Part::Key), [0, 42, -48], [-62, 0, 0], 90, Motion::Spin(6)),
    ],
    going: Going { strides_per_s: 3.0, hop: 0.04, rock: 0.06, lean: -0.08, ..STILL },
    voice: [Sound::ClockworkMutter, Sound::ClockworkWarning],
};

const PLANE: Design = Design {
    body: Part::Plane,
    colour: rgb(0xff6b5e),
    flushed: rgb(0xf5306a),
    head: [[0, 60, 14], [36, 36, 38]],
    eye: [14, 9],
    mouth: -17,
    face_percent: 48,
    scale: 1.0,
    limbs: &[
        wheel([25, 13, 12], 26),
        limb(Piece::Machine(MachinePart::Rotor), [46, 42, 29], [90, 0, 0], 19, Motion::Spin(22)),
    ],
    going: Going { strides_per_s: 0.9, rock: 0.3, lean: 0.12, hover: 0.04, ..STILL },
    voice: [Sound::PlaneMutter, Sound::PlaneWarning],
};

const KNIGHT: Design = Design {
    body: Part::Knight,
    colour: rgb(0x9a6cf0),
    flushed: rgb(0xf04fb4),
    head: [[0, 62, 0], [39, 35, 37]],
    eye: [14, 3],
    mouth: -14,
    face_percent: 46,
    scale: 1.0,
    limbs: &[
        Limb { tint: Some(STEEL), ..arm([38, 50, 2], 42) },
        Limb { tint: Some(STEEL), ..limb(PAW, [18, 27, 0], [0, 15, 0], 54, Motion::Swing(40)) },
    ],
    going: Going { strides_per_s: 2.2, hop: 0.07, squash: 0.04, rock: 0.12, lean: 0.1, ..STILL },
    voice: [Sound::KnightMutter, Sound::KnightWarning],
};

const GOLEM: Design = Design {
    body: Part::Golem,
    colour: rgb(0xa9b0c4),
    flushed: rgb(0xe89a80),
    head: [[0, 100, 4], [70, 70, 42]],
    eye: [19, 10],
    mouth: -16,
    face_percent: 54,
    scale: 1.0,
    limbs: &[
        Limb {
            raised: [20, 0, 125],
            ..limb(Piece::Monster(Part::Boulders), [58, 98, 0], [-10, 0, 14], 100, Motion::Swing(-25))
        },
        limb(Piece::Monster(Part::Boulders), [25, 56, 0], [0; 3], 76, Motion::Swing(24)),
    ],
    going: Going { strides_per_s: 1.0, hop: 0.05, rock: 0.16, wiggle: 0.2, ..STILL },
    voice: [Sound::GolemMutter, Sound::GolemWarning],
};

const QUEEN: Design = Design {
    body: Part::Queen,
    colour: rgb(0xff8ad0),
    flushed: rgb(0xff4d6a),
    scale: 1.5,
    limbs: &[
        MOSQUITO.limbs[0],
        Limb { percent: [46, 46, 10], turn: [-35, 0, -85], tint: Some(rgb(0xfff0b8)), ..MOSQUITO.limbs[0] },
        MOSQUITO.limbs[1],
        MOSQUITO.limbs[2],
        MOSQUITO.limbs[3],
    ],
    going: Going { strides_per_s: 1.1, wiggle: 0.2, lean: 0.15, hover: 0.07, ..STILL },
    voice: [Sound::QueenMutter, Sound::QueenWarning],
    ..MOSQUITO
};

const ROYAL_PLANE: Design = Design {
    body: Part::RoyalPlane,
    colour: rgb(0xff8ad0),
    scale: 1.42,
    voice: [Sound::RoyalPlaneMutter, Sound::RoyalPlaneWarning],
    going: Going { strides_per_s: 0.6, ..PLANE.going },
    ..PLANE
};

const KING: Design = Design {
    body: Part::King,
    colour: rgb(0x9455e8),
    flushed: rgb(0xe8459c),
    head: [[0, 62, 0], [52, 46, 48]],
    eye: [18, 20],
    mouth: -13,
    face_percent: 54,
    scale: 2.0,
    limbs: &[
        arm([47, 50, 8], 50),
        Limb { tint: Some(rgb(0xf5484f)), ..limb(PAW, [22, 29, 18], [0, 20, 0], 58, Motion::Swing(30)) },
    ],
    going: Going { strides_per_s: 1.1, hop: 0.07, squash: 0.1, rock: 0.14, wiggle: 0.12, ..STILL },
    voice: [Sound::KingMutter, Sound::KingWarning],
};
