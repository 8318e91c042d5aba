//! The capsule toys. Each is one rigid model, about a cell tall, that stands on the origin and looks along +z.

mod common;
mod figures;
mod rare;
mod super_rare;

use isles_catalog::CapsuleToy;

use crate::Model;
use crate::bits::*;
use crate::model::Finish;
use crate::sound::Sound;
pub use figures::Keepsake;

const WHITE: Finish = paint(0xffffff);
const BLUSH: Finish = matt(paint(0xff9ab0));
const ORANGE: Finish = paint(0xff9430);
const RED: Finish = paint(0xf0524a);

/// These go on a [`head`] of the same place and size.
const EYES: &[Bit] = &[
    egg([42, 0, -2], [14, 18, 8], INK).stuck().pair(),
    egg([46, 7, 5], [5, 6, 3], lit(0xffffff)).stuck().pair(),
    egg([66, -30, -2], [16, 11, 5], BLUSH).stuck().pair(),
];
const FACE: &[Bit] = &[group([0; 3], 100, EYES), arc([0, -20, 1], [16, 14], 4, 140, INK).stuck()];
const BEAKED: &[Bit] = &[group([0; 3], 100, EYES), egg([0, -20, 2], [21, 13, 24], ORANGE).stuck()];
/// For the front of a muzzle.
const NOSE: &[Bit] = &[egg([0, 3, 0], [4, 3, 3], INK), arc([3, -1, 0], [3, 3], 1, 170, INK).pair()];

/// `radius` is in hundredths, like the size of the group that gives it a face.
const fn head(centre: Point, radius: i16, finish: Finish) -> Bit {
    egg(centre, SKULL, finish).squashed([radius; 3])
}

/// With a round tip.
const fn cone(foot: Point, radius: i16, height: i16, finish: Finish) -> Bit {
    spun(foot, &[[0, 0], [18, 0], [20, 3], [16, 15], [9, 30], [4, 38], [0, 40]], finish).squashed([
        radius * 5,
        height * 5 / 2,
        radius * 5,
    ])
}

fn row(toy: CapsuleToy) -> (&'static [Bit], Sound) {
    match toy {
        CapsuleToy::Dino => (common::DINO, Sound::Rawr),
        CapsuleToy::Octopus => (common::OCTOPUS, Sound::Gurgle),
        CapsuleToy::Frog => (common::FROG, Sound::Boing),
        CapsuleToy::Robot => (common::ROBOT, Sound::Beep),
        CapsuleToy::Rocket => (common::ROCKET, Sound::TakeOff),
        CapsuleToy::Teddy => (common::TEDDY, Sound::Squeak),
        CapsuleToy::Ghost => (common::GHOST, Sound::Hoot),
        CapsuleToy::Chick => (common::CHICK, Sound::Cheep),
        CapsuleToy::Unicorn => (rare::UNICORN, Sound::Whinny),
        CapsuleToy::Whale => (rare::WHALE, Sound::WhaleSong),
        CapsuleToy::Saucer => (rare::SAUCER, Sound::Whistle),
        CapsuleToy::Penguin => (rare::PENGUIN, Sound::Honk),
        CapsuleToy::LuckyCat => (rare::LUCKY_CAT, Sound::Meow),
        CapsuleToy::Turtle => (rare::TURTLE, Sound::Gulp),
        CapsuleToy::Fox => (rare::FOX, Sound::Woof),
        CapsuleToy::GoldenDragon => (super_rare::GOLDEN_DRAGON, Sound::Grumble),
        CapsuleToy::Phoenix => (super_rare::PHOENIX, Sound::Tweet),
        CapsuleToy::Jellyfish => (super_rare::JELLYFISH, Sound::Blub),
        // A monster figure's own piece is only what it stands on.
        _ => (figures::STAND, Sound::BlobMutter),
    }
}

/// They are seen from close by.
pub(crate) fn model(toy: CapsuleToy) -> Model {
    Model::seen_at(row(toy).0, 4.0)
}
