//! Eyes and mouths, which change with the mood, and what a grown-up wears on their face.

use glam::{Affine3A, Vec3};
use isles_profile::Look;
use isles_profile::look::{Face, Species};

use super::hair::HAIR;
use super::{FigurePart, animals};
use crate::bits::*;
use crate::model::{Finish, Model};

const LIP: Finish = matt(paint(0x6e1c2e));
const FRAME: Finish = shiny(0x8a3fb5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Eye {
    Open,
    Shut,
    Happy,
    Wide,
    Heart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mouth {
    Smile,
    Grin,
    Round,
}

pub(crate) type Expression = (Eye, Mouth);

impl Eye {
    pub(super) fn model(self) -> Model {
        const OPEN: &[Bit] = &[
            egg([0, 0, 0], [15, 20, 7], INK),
            egg([4, 7, 5], [5, 5, 3], lit(0xffffff)),
            ball([-4, -8, 5], 3, lit(0xffffff)),
        ];
        const SHUT: &[Bit] = &[arc([0, 8, 2], [17, 15], 4, 140, INK)];
        const HAPPY: &[Bit] = &[arc([0, -8, 2], [16, 18], 4, 150, INK).turned([0, 0, 180])];
        const WIDE: &[Bit] = &[egg([0, 2, 0], [23, 27, 6], paint(0xffffff)), group([0, 2, 4], 72, OPEN)];
        const HEART: &[Bit] = &[heart([0, 0, 3], 24, 8, Finish { glow: 120, ..shiny(0xff3d6e) })];
        Model::of([OPEN, SHUT, HAPPY, WIDE, HEART][self as usize])
    }
}

impl Mouth {
    pub(super) fn model(self) -> Model {
        const SMILE: &[Bit] = &[arc([0, 17, 0], [28, 23], 4, 120, LIP)];
        const GRIN: &[Bit] = &[egg([0, 7, 0], [24, 25, 4], LIP), egg([0, -9, 2], [13, 8, 3], matt(paint(0xff8fa0)))];
        const ROUND: &[Bit] = &[egg([0, -3, 0], [12, 15, 5], LIP)];
        let mut model = Model::of([SMILE, GRIN, ROUND][self as usize]);
        if self == Mouth::Grin {
            model.trim(Vec3::MIN, Vec3::MAX.with_y(0.07));
        }
        // Its corners follow the curve of the face.
        model.vertices.iter_mut().for_each(|vertex| vertex.position[2] -= 0.7 * vertex.position[0].powi(2));
        model
    }
}

/// The eyes and the mouth, from the middle of the skull.
pub(crate) fn features(look: Look, (eye, mouth): Expression) -> Vec<(FigurePart, Affine3A)> {
    let kind = animals::of(look.species);
    let sized = |percent: i16| Affine3A::from_scale(vector([percent, percent, 100]));
    let eye_at = |side: i16| match look.species {
        Species::Frog => Affine3A::from_translation(vector(animals::FROG_EYE) * vector([side * 100, 100, 100])),
        _ => on_skull([kind.eye[0] * side, kind.eye[1], kind.eye[2]]),
    };
    let mouth_at = match look.face {
        Face::Beard | Face::GlassesAndBeard => [0, -59, 101],
        Face::Moustache => [0, -55, 78],
        Face::Plain | Face::Glasses => kind.mouth,
    };
    let downward = Affine3A::from_rotation_x(if look.species == Species::Frog { 0.05 } else { 0.45 });
    let mut features = vec![
        (FigurePart::Eye(eye), eye_at(1) * sized(kind.eye_percent)),
        (FigurePart::Eye(eye), eye_at(-1) * sized(kind.eye_percent)),
        (FigurePart::Mouth(mouth), Affine3A::from_translation(vector(mouth_at)) * downward * sized(kind.mouth_percent)),
    ];
    if look.species == Species::Alien {
        features.push((FigurePart::Eye(eye), on_skull([0, 46, 6]) * sized(76)));
    }
    features
}

pub(super) fn grown_up(face: Face) -> &'static [Bit] {
    const BROWS: Bit = egg([39, 26, 0], [16, 4, 4], HAIR).stuck().turned([0, 0, -2]).pair();
    const MOUSTACHE: Bit = egg([19, -36, 90], [23, 10, 11], HAIR).turned([0, 16, -14]).pair();
    const LENS: &[Bit] = &[
        arc([38, -5, 96], [29, 28], 4, 360, FRAME).turned([0, 12, 0]),
        rod([0, 2, 102], [10, 0, 102], 3, FRAME),
        rod([67, 0, 90], [104, 4, 20], 3, FRAME),
    ];
    const CHIN: &[Bit] = &[
        egg([0, -68, 40], [74, 46, 60], HAIR),
        egg([80, -42, 22], [20, 44, 32], HAIR).turned([0, 0, -24]).pair(),
        MOUSTACHE,
    ];
    const GLASSES: Bit = group([0, 0, 0], 100, LENS).pair();
    const BEARD: Bit = group([0, 0, 0], 100, CHIN);
    match face {
        Face::Plain => &[BROWS],
        Face::Glasses => &[GLASSES],
        Face::Moustache => &[BROWS, MOUSTACHE],
        Face::Beard => &[BROWS, BEARD],
        Face::GlassesAndBeard => &[GLASSES, BEARD],
    }
}
