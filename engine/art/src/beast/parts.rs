//! The bodies, legs, wings and tails that breeds share. Each kind in view is one draw call, so there are few.

use glam::{Affine3A, Vec3};

use super::heads;
use crate::bits::*;
use crate::model::{Finish, Model};

pub(super) const FUR: Finish = Finish { gloss: 110, glow: 30, ..MAIN };
/// A deeper shade of the fur.
pub(super) const SHADE: Finish = Finish { colour: isles_catalog::rgb(0xcdb8b8), ..FUR };
pub(super) const PALE: Finish = Finish { tinted: false, colour: isles_catalog::rgb(0xfff8ee), ..FUR };
pub(super) const PINK: Finish = Finish { colour: isles_catalog::rgb(0xffa9bd), ..PALE };

macro_rules! parts {
    ($($name:ident $detail:literal $bits:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum BeastPart {
            $($name),*
        }

        /// With about the size that each is drawn at, in percent, which says how many facets it wants.
        const PARTS: &[(i16, &[Bit])] = &[$(($detail, $bits)),*];
    };
}

parts! {
    Ball 60 &[ball([0, 0, 0], 50, FUR)],
    Plump 90 &[ball([0, 0, 0], 50, FUR), egg([0, -6, 25], [36, 39, 29], PALE).turned([13, 0, 0])],
    Barrel 100 &[slab([0, 0, 0], [62, 60, 130], 29, FUR)],
    Patches 200 &[
        egg([21, 2, 40], [11, 15, 13], FUR).turned([0, -8, 6]).pair(),
        egg([19, 10, -38], [12, 15, 14], FUR).turned([0, 0, 30]).pair(),
        egg([20, -13, -12], [10, 11, 15], FUR).turned([0, 0, -30]).pair(),
        egg([19, -14, 20], [10, 9, 10], FUR).turned([0, 0, -35]).pair(),
        egg([10, -2, -55], [12, 13, 10], FUR).pair(),
    ],
    Wool 70 &[
        egg([0, 0, 0], [36, 32, 36], matt(FUR)),
        ball([0, 2, 28], 17, matt(FUR)).round(9),
        ball([5, 21, 15], 17, matt(FUR)).round(5),
        ball([8, -15, 21], 15, matt(FUR)).round(7),
    ],
    Shell 100 &[
        spun([0, 0, 0], &[[0, 0], [36, 0], [35, 10], [29, 21], [16, 29], [0, 31]], MAIN),
        egg([0, 0, 0], [34, 8, 34], paint(0xffe9a8)),
        ring([0, 3, 0], 36, 4, SHADE),
        egg([0, 29, 0], [12, 4, 12], paint(0xffe9a8)),
        egg([0, 18, 27], [10, 4, 9], paint(0xffe9a8)).turned([55, 0, 0]).round(6),
    ],
    Saddle 100 &[
        arc([0, -29, -15], [31, 30], 3, 190, MAIN).turned([0, 0, 180]).row(7, [0, 0, 5]),
        arc([0, -29, -20], [31, 30], 3, 196, GOLD).turned([0, 0, 180]).row(2, [0, 0, 40]),
        star([34, -20, 0], 8, 2, GOLD).turned([0, 90, 0]).pair(),
    ],
    Collar 30 &[ring([0, 0, 0], 72, 15, MAIN), egg([0, -20, 84], [17, 19, 8], GOLD)],

    Hoof 70 &[rod([0, 0, 0], [0, -36, 0], 11, FUR), drum([0, -50, 0], [13, 12], 10, paint(0x6a4f5c))],
    Paw 70 &[
        rod([0, 0, 0], [0, -32, 0], 16, FUR),
        egg([0, -40, 4], [18, 10, 21], FUR),
        egg([-8, -44, 21], [4, 4, 4], PALE).row(3, [8, 0, 0]),
    ],
    Foot 40 &[rod([0, 0, 0], [0, -42, 0], 6, MAIN), egg([0, -44, 12], [20, 6, 25], MAIN)],
    Claw 50 &[
        rod([0, 0, 0], [0, 0, 30], 8, MAIN),
        egg([0, -4, 52], [18, 17, 28], MAIN),
        egg([0, 19, 56], [11, 9, 25], MAIN).turned([-32, 0, 0]),
    ],
    Tentacle 50 &[
        rod([0, 0, 0], [0, -26, 18], 17, MAIN),
        rod([0, -26, 18], [0, -38, 44], 13, MAIN),
        rod([0, -38, 44], [0, -28, 66], 9, MAIN),
        ball([0, -16, 68], 7, PINK),
    ],

    Wing 50 &[
        egg([30, 0, 2], [34, 6, 20], FUR),
        egg([62, 0, 4], [32, 4, 10], FUR).turned([0, 6, 0]),
        egg([56, 0, -9], [28, 4, 10], FUR).turned([0, 24, 0]),
        egg([38, 0, -17], [22, 4, 10], FUR).turned([0, 48, 0]),
    ],
    BatWing 50 &[
        rod([0, 0, 8], [44, 0, 24], 5, SHADE),
        rod([44, 0, 24], [88, 0, 2], 4, SHADE),
        egg([24, 0, -4], [24, 3, 22], FUR),
        egg([48, 0, -2], [20, 3, 27], FUR),
        egg([68, 0, 0], [18, 3, 15], FUR),
    ],
    PaintedWing 70 &[
        egg([44, 0, 26], [46, 3, 32], FUR).turned([0, -28, 0]),
        egg([32, 0, -26], [33, 3, 24], SHADE).turned([0, 36, 0]),
        egg([58, 0, 34], [14, 5, 13], PALE),
        egg([30, 0, 18], [7, 5, 7], paint(0xffe14d)),
        egg([40, 0, -31], [9, 5, 9], paint(0xffe14d)),
    ],
    Fin 60 &[egg([40, 0, -8], [46, 8, 21], FUR).turned([0, 20, 0])],
    Ear 60 &[egg([52, 0, 0], [62, 76, 11], FUR), egg([56, 0, 6], [45, 57, 8], PINK)],

    Flowing 70 &[
        egg([0, 2, -12], [9, 10, 16], FUR).turned([20, 0, 0]),
        egg([0, -18, -25], [13, 27, 13], FUR).turned([12, 0, 0]),
        egg([0, -42, -32], [8, 16, 8], FUR).turned([30, 0, 0]),
    ],
    Tuft 70 &[rod([0, 0, 0], [0, -34, -12], 3, FUR), egg([0, -42, -14], [7, 12, 7], paint(0x6a4f5c))],
    Wagger 40 &[rod([0, 0, 0], [0, 22, -30], 11, FUR), rod([0, 22, -30], [0, 56, -36], 10, FUR), ball([0, 62, -35], 11, PALE)],
    Curl 40 &[arc([0, 16, -14], [16, 16], 6, 300, FUR).turned([0, 90, 60])],
    Fan 40 &[egg([0, 0, -34], [13, 5, 40], FUR), egg([13, 0, -29], [11, 4, 34], FUR).turned([0, -22, 0]).pair()],
    Flukes 70 &[rod([0, 0, 10], [0, 0, -14], 11, FUR), egg([25, 0, -32], [34, 7, 17], FUR).turned([0, 36, 0]).pair()],
    Spade 40 &[
        rod([0, 0, 0], [0, -6, -36], 17, FUR),
        rod([0, -6, -36], [0, 10, -70], 10, FUR),
        heart([0, 22, -84], 20, 7, GOLD).turned([-50, 0, 180]),
    ],

    SheepHead 30 heads::SHEEP,
    ChickHead 30 heads::CHICK,
    DuckHead 30 heads::DUCK,
    GullHead 30 heads::GULL,
    ParrotHead 30 heads::PARROT,
    OwlHead 30 heads::OWL,
    PenguinHead 30 heads::PENGUIN,
    SealHead 30 heads::SEAL,
    TurtleHead 30 heads::TURTLE,
    HamsterHead 40 heads::HAMSTER,
    DragonHead 40 heads::DRAGON,
    PonyHead 40 heads::PONY,
    Mane 30 heads::MANE,
    Horn 30 heads::HORN,
    Antlers 30 heads::ANTLERS,
    CowHead 40 heads::COW,
    GiraffeHead 30 heads::GIRAFFE,
    ElephantHead 60 heads::ELEPHANT,
    Trunk 60 heads::TRUNK,
    Fish 30 heads::FISH,
    Dolphin 50 heads::DOLPHIN,
    Whale 100 heads::WHALE,
    Crab 30 heads::CRAB,
    Octopus 40 heads::OCTOPUS,
    Bee 20 heads::BEE,
    Butterfly 15 heads::BUTTERFLY,
}

impl BeastPart {
    pub(crate) fn model(self) -> Model {
        let ((detail, bits), mut model) = (PARTS[self as usize], Model::default());
        let full_size = Affine3A::from_scale(Vec3::splat(100.0 / f32::from(detail)));
        model.append(&Model::of(&[group([0; 3], detail, bits)]), full_size);
        model
    }
}
