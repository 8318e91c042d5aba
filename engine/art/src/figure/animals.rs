//! Each species' head and tail, in the head's own scale. Eyes and mouths are added to them, since those change.

use isles_catalog::rgb;
use isles_profile::look::Species;

use super::body::SKIN;
use crate::bits::*;
use crate::model::Finish;

const FUR: Finish = SKIN;
const MARK: Finish = Finish { colour: rgb(0xc4a08c), ..FUR };
const PALE: Finish = Finish { tinted: false, colour: rgb(0xfff6e8), ..FUR };
const PINK: Finish = Finish { colour: rgb(0xffa9bd), ..PALE };
const SOOT: Finish = Finish { colour: rgb(0x463f55), ..PALE };
const ROSY: Finish = Finish { colour: rgb(0xffb0b4), ..FUR };
const NOSE: Finish = shiny(0x3a2c3c);

pub(super) struct Kind {
    pub head: &'static [Bit],
    /// From where it joins the hips.
    pub tail: &'static [Bit],
    /// The height of the tips of its ears.
    pub top: f32,
    /// The left one, as a stuck bit's place.
    pub eye: Point,
    pub eye_percent: i16,
    pub mouth: Point,
    pub mouth_percent: i16,
}

const HEAD: Bit = egg([0, 0, 0], SKULL, FUR);
const CHEEKS: Bit = egg([66, -33, -2], [17, 12, 5], PINK).stuck().pair();
const MUZZLE: Bit = egg([0, -36, 70], [43, 33, 33], PALE);
const BUTTON_NOSE: Bit = egg([0, -21, 99], [15, 11, 10], NOSE);
const WHISKERS: Bit =
    group([62, -30, 76], 100, &[rod([0, 4, 0], [58, 14, -8], 2, SOOT), rod([0, -6, 0], [56, -12, -8], 2, SOOT)]).pair();
const POINTED: &[[i16; 2]] = &[[40, 0], [38, 22], [24, 52], [9, 74], [0, 79]];
const STUB: &[Bit] = &[ball([0, 0, -14], 27, FUR)];

const HUMAN: Kind = Kind {
    head: &[
        HEAD,
        egg([102, -15, 0], [15, 21, 16], FUR).pair(),
        egg([0, -24, -1], [10, 7, 8], Finish { colour: rgb(0xffe9e2), ..FUR }).stuck(),
        egg([64, -33, -2], [17, 12, 5], ROSY).stuck().pair(),
    ],
    tail: &[],
    top: 0.93,
    eye: [38, -5, -1],
    eye_percent: 100,
    mouth: [0, -47, 82],
    mouth_percent: 100,
};
const MUZZLED: Kind = Kind { eye: [42, 6, -1], mouth: [0, -46, 101], mouth_percent: 78, ..HUMAN };

const BUNNY: Kind = Kind {
    head: &[
        HEAD,
        CHEEKS,
        group([38, 70, -5], 100, &[egg([0, 70, 0], [28, 78, 17], FUR), egg([0, 74, 10], [15, 56, 10], PINK)])
            .turned([-4, 0, -11])
            .pair(),
        heart([0, -22, 2], 11, 7, paint(0xff7f9f)).stuck(),
        slab([6, -60, 2], [11, 16, 5], 2, paint(0xffffff)).stuck().turned([-20, 0, 0]).pair(),
    ],
    tail: &[ball([0, 0, -22], 36, PALE)],
    top: 2.16,
    mouth: [0, -44, 84],
    mouth_percent: 85,
    ..HUMAN
};

const CAT: Kind = Kind {
    head: &[
        HEAD,
        CHEEKS,
        WHISKERS,
        group(
            [56, 56, 4],
            100,
            &[spun([0, 0, 0], POINTED, FUR), spun([0, 10, 22], POINTED, PINK).squashed([62, 72, 62])],
        )
        .squashed([105, 100, 55])
        .turned([0, 0, -24])
        .pair(),
        egg([0, 60, -2], [7, 24, 5], MARK).stuck(),
        egg([25, 62, -2], [6, 18, 5], MARK).stuck().pair(),
        egg([14, -34, -3], [21, 16, 9], PALE).stuck().pair(),
        heart([0, -21, 5], 10, 6, paint(0xff7f9f)).stuck(),
    ],
    tail: &[arc([0, 70, 0], [85, 75], 15, 110, FUR).turned([0, 90, 55]), ball([0, 96, -80], 18, PALE)],
    top: 1.29,
    eye: [42, 2, -1],
    mouth: [0, -52, 82],
    mouth_percent: 70,
    ..HUMAN
};

const BEAR: Kind = Kind {
    head: &[
        HEAD,
        CHEEKS,
        egg([72, 76, -4], [36, 36, 21], FUR).pair(),
        egg([73, 78, 10], [20, 20, 10], PALE).pair(),
        MUZZLE,
        BUTTON_NOSE,
    ],
    tail: STUB,
    top: 1.12,
    ..MUZZLED
};

const PUPPY: Kind = Kind {
    head: &[
        HEAD,
        egg([104, 8, 4], [24, 66, 40], Finish { colour: rgb(0xa88070), ..FUR }).turned([0, 0, 17]).pair(),
        egg([44, 9, -8], [31, 35, 10], MARK).stuck(),
        egg([0, 30, -5], [13, 46, 8], PALE).stuck(),
        egg([0, -36, 72], [48, 33, 34], PALE),
        egg([0, -19, 102], [19, 13, 12], NOSE),
        egg([0, -64, 97], [12, 16, 6], paint(0xff7f9f)).turned([12, 0, 0]),
    ],
    tail: &[egg([0, 28, -30], [16, 48, 16], FUR).turned([-42, 0, 0]), ball([0, 56, -55], 14, PALE)],
    eye: [42, 6, 2],
    mouth: [0, -45, 104],
    ..MUZZLED
};

const FOX_EAR: &[Bit] = &[
    spun([0, 0, 0], POINTED, FUR),
    spun([0, 8, 22], POINTED, PALE).squashed([62, 66, 62]),
    spun([0, 55, 0], &[[24, 0], [10, 20], [0, 26]], SOOT),
];
const FOX: Kind = Kind {
    head: &[
        HEAD,
        group([54, 56, 0], 100, FOX_EAR).squashed([112, 128, 58]).turned([0, 0, -19]).pair(),
        egg([40, -42, 36], [60, 46, 52], PALE).turned([0, 20, 16]).pair(),
        spun([70, -32, 22], POINTED, PALE).squashed([80, 74, 70]).turned([0, 0, -104]).pair(),
        egg([0, -37, 82], [30, 24, 40], PALE),
        egg([0, -21, 84], [21, 17, 38], FUR).turned([14, 0, 0]),
        egg([0, -27, 121], [13, 10, 10], NOSE),
    ],
    tail: &[
        egg([0, 30, -62], [40, 40, 74], FUR).turned([32, 0, 0]),
        egg([0, 65, -118], [27, 27, 40], PALE).turned([38, 0, 0]),
    ],
    top: 1.54,
    eye: [42, 10, -1],
    mouth: [0, -48, 116],
    mouth_percent: 60,
    ..HUMAN
};

const PANDA: Kind = Kind {
    head: &[
        HEAD,
        egg([70, -42, -2], [15, 10, 5], PINK).stuck().pair(),
        egg([72, 76, -4], [36, 36, 22], SOOT).pair(),
        egg([44, 1, -7], [29, 37, 11], SOOT).stuck().turned([0, 0, 28]).pair(),
        egg([42, 4, 1], [19, 22, 5], paint(0xffffff)).stuck().pair(),
        egg([0, -38, 70], [38, 29, 31], PALE),
        egg([0, -26, 97], [15, 10, 9], NOSE),
    ],
    tail: &[ball([0, 0, -14], 27, SOOT)],
    top: 1.12,
    eye: [42, 4, 5],
    eye_percent: 84,
    mouth: [0, -48, 99],
    ..MUZZLED
};

/// Its eyes are on top, in front of these.
pub(super) const FROG_EYE: Point = [52, 76, 70];
const FROG: Kind = Kind {
    head: &[
        HEAD,
        egg([0, -22, 0], [118, 70, 93], FUR),
        egg([78, -14, 66], [17, 12, 6], PINK).turned([0, 38, 0]).pair(),
        ball([52, 74, 30], 41, FUR).pair(),
        egg([52, 76, 54], [29, 30, 18], paint(0xffffff)).pair(),
        egg([11, 12, 0], [4, 4, 3], SOOT).stuck().pair(),
        egg([0, -62, 34], [72, 32, 52], Finish { colour: rgb(0xf2f7c0), ..PALE }),
    ],
    top: 1.15,
    mouth: [0, -22, 95],
    mouth_percent: 190,
    ..HUMAN
};

const PIGGY: Kind = Kind {
    head: &[
        HEAD,
        egg([68, -30, -2], [17, 12, 5], ROSY).stuck().pair(),
        spun([60, 56, 16], POINTED, ROSY).squashed([95, 82, 45]).turned([28, 0, -36]).pair(),
        drum([0, -22, 80], [34, 32], 32, Finish { colour: rgb(0xffc4c8), ..FUR })
            .squashed([100, 100, 76])
            .turned([90, 0, 0]),
        egg([12, -22, 111], [6, 9, 3], paint(0xa8465e)).pair(),
    ],
    tail: &[
        arc([0, 18, -22], [22, 22], 7, 290, FUR).turned([0, 70, 40]),
        arc([8, 30, -40], [14, 14], 7, 270, FUR).turned([0, 70, 200]),
    ],
    top: 1.08,
    eye: [44, 12, -1],
    mouth: [0, -59, 74],
    mouth_percent: 80,
    ..HUMAN
};

const MOUSE: Kind = Kind {
    head: &[
        HEAD,
        CHEEKS,
        WHISKERS,
        egg([88, 84, -8], [58, 58, 16], FUR).pair(),
        egg([90, 86, 2], [42, 42, 10], PINK).pair(),
        egg([0, -28, 76], [30, 24, 36], FUR),
        ball([0, -22, 112], 12, paint(0xff7f9f)),
        slab([5, -62, 90], [10, 15, 5], 2, paint(0xffffff)).pair(),
    ],
    tail: &[
        arc([0, 50, 0], [70, 55], 7, 90, PINK).turned([0, 90, 45]),
        arc([0, 52, -92], [30, 30], 7, 170, PINK).turned([0, 90, 185]),
    ],
    top: 1.42,
    mouth: [0, -45, 101],
    mouth_percent: 60,
    ..MUZZLED
};

const KOALA_EAR: &[Bit] =
    &[egg([0, 0, 0], [48, 48, 24], FUR), ball([0, 40, 0], 17, FUR).fan(9), egg([2, -2, 15], [32, 32, 13], PALE)];
const KOALA: Kind = Kind {
    head: &[HEAD, CHEEKS, group([106, 46, -4], 100, KOALA_EAR).pair(), egg([0, -12, 0], [22, 31, 19], NOSE).stuck()],
    tail: STUB,
    top: 1.03,
    eye: [49, 2, -1],
    eye_percent: 85,
    mouth: [0, -57, 76],
    mouth_percent: 72,
};

const ALIEN: Kind = Kind {
    head: &[
        HEAD,
        CHEEKS,
        rod([36, 80, 8], [60, 146, 12], 6, FUR).pair(),
        ball([62, 154, 12], 19, lit(0xffe45c)).pair(),
        drum([94, -4, 0], [10, 25], 38, FUR).turned([0, 0, -82]).pair(),
        egg([0, 46, -1], [21, 22, 8], paint(0xffffff)).stuck(),
        egg([44, -4, -2], [27, 31, 8], paint(0xffffff)).stuck().pair(),
        egg([70, 52, -2], [8, 8, 4], MARK).stuck().pair(),
    ],
    tail: &[
        spun([0, 0, 0], POINTED, FUR).squashed([55, 100, 55]).turned([-68, 0, 0]),
        ball([0, 31, -78], 13, lit(0xffe45c)),
    ],
    top: 1.73,
    eye: [43, -4, 5],
    eye_percent: 112,
    mouth: [0, -53, 78],
    ..HUMAN
};

pub(super) fn of(species: Species) -> &'static Kind {
    match species {
        Species::Kid | Species::GrownUp => &HUMAN,
        Species::Bunny => &BUNNY,
        Species::Cat => &CAT,
        Species::Bear => &BEAR,
        Species::Puppy => &PUPPY,
        Species::Fox => &FOX,
        Species::Panda => &PANDA,
        Species::Frog => &FROG,
        Species::Piggy => &PIGGY,
        Species::Mouse => &MOUSE,
        Species::Koala => &KOALA,
        Species::Alien => &ALIEN,
    }
}
