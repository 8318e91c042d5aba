//! The island's real sky and time, from a presenter who is followed about by a small cloud. It rains ducks.

use std::f32::consts::TAU;

use isles_catalog::Creature::Duck;
use isles_profile::look::{Hat, Species};
use isles_profile::{Emote, Look};

use super::stage::{Stage, WHITE, scatter};
use super::{Outlook, Studio};
use crate::sound::Sound::{self, Boing, Cheer, Hello, Pop, Quack, Rumble, Sprinkle, Swish};

#[rustfmt::skip]
pub(super) const CUES: &[(u8, Sound)] = &[
    (4, Hello), (54, Rumble), (60, Sprinkle), (72, Swish), (86, Sprinkle), (96, Pop), (114, Boing), (118, Quack),
    (126, Quack), (134, Cheer),
];

const CLOUD: u32 = 0xa9b4d0;

pub(super) fn script(stage: &mut Stage, studio: &Studio) {
    outside(stage, studio);
    let x = stage.ease(&[(7.1, 264.0), (7.6, 204.0)]);
    let emote = match stage.time_s {
        ..6.0 => Emote::Wave,
        ..9.6 => Emote::Surprise,
        _ => Emote::Giggle,
    };
    let presenter = Look { hat: Hat::None, ..Look::rolled(5).turned_into(Species::Panda) };
    let y = 157.0 - 14.0 * stage.hops(7.1, 7.6, 1.0);
    stage.oval(250.0, 166.0, 250.0, 46.0, 0xfbe2a2);
    let opened = stage.ease(&[(9.5, 0.0), (9.7, 70.0), (9.9, 62.0)]);
    stage.text("☂️", x + 2.0, 70.0, opened);
    stage.figure(presenter, Some(emote), x, y, 104.0);

    let cloud_x = stage.ease(&[(3.6, 370.0), (5.4, 264.0), (7.9, 264.0), (8.5, 204.0), (13.6, 204.0), (15.6, 380.0)]);
    if stage.during(6.0, 7.9) || stage.during(8.6, 10.8) {
        let fall = if stage.time_s > 9.6 { 18.0 } else { 48.0 };
        for drop in 0..12 {
            let y = 26.0 + fall * stage.drift(drop, 2.4);
            stage.oval(cloud_x - 20.0 + 3.6 * drop as f32, y, 2.4, 7.0, 0x2f7df0);
        }
    }
    for duck in [0.0, 1.0, 2.0] {
        let (from_s, side) = (11.0 + 0.6 * duck, [-52.0, 56.0, -90.0][duck as usize]);
        if stage.time_s > from_s {
            let (falls, bounces) = (stage.through(from_s, from_s + 0.3), stage.through(from_s + 0.3, from_s + 1.2));
            let y =
                18.0 + 18.0 * falls + 105.0 * bounces * bounces - 26.0 * stage.hops(from_s + 0.3, from_s + 1.2, 1.0);
            let spin = TAU * bounces + 0.1 * stage.wave(8.0, duck);
            stage.beast((Duck, 0), true, x + side * bounces, y, 36.0).widened(-side.signum()).turned(spin);
        }
    }
    let y = 24.0 + 1.5 * stage.wave(4.0, 0.0);
    stage.cloud(cloud_x, y, 60.0, CLOUD);
    for side in [-1.0, 1.0] {
        stage.oval(cloud_x + 7.0 * side, y - 3.0, 3.4, 5.0, 0x3d2e4f);
        stage.oval(cloud_x + 13.0 * side, y + 1.0, 5.0, 3.0, 0xff9fc0);
    }
    stage.oval(cloud_x, y + 2.0, 8.0, 7.0, 0x3d2e4f);
    stage.slab(cloud_x, y - 0.5, 9.0, 4.0, CLOUD);

    stage.slab(160.0, 169.0, 320.0, 22.0, 0x5a3fb8);
    stage.slab(160.0, 158.0, 320.0, 2.0, 0xffd84d);
    stage.text(&studio.headline, 160.0, 169.5, 11.0);
}

fn outside(stage: &mut Stage, studio: &Studio) {
    let is_dull = matches!(studio.sky, Outlook::Cloudy | Outlook::Falling(_));
    let (top, bottom, sea) = match studio.arc {
        _ if studio.is_night => (0x161248, 0x4a4aa0, 0x21448f),
        _ if is_dull => (0x8fa6c4, 0xdde6f0, 0x4a97c9),
        0.1..0.9 => (0x4fb4fa, 0xe0f7ff, 0x2fb4ea),
        _ => (0x8a8be0, 0xffb877, 0x4a8fd6),
    };
    stage.wash(top, bottom);
    for star in (0..30).filter(|_| studio.is_night) {
        let size = 1.8 + 0.7 * stage.wave(3.0, star as f32);
        stage.oval(320.0 * scatter(star), 110.0 * scatter(star + 50), size, size, 0xfff3c4);
    }
    let (y, nod) = (84.0 - 208.0 * studio.arc * (1.0 - studio.arc), 0.15 * stage.wave(1.5, 0.0));
    stage.text(if studio.is_night { "🌛" } else { "🌞" }, 26.0 + 150.0 * studio.arc, y, 42.0).turned(nod);
    if studio.sky == Outlook::Rainbow {
        stage.text("🌈", 60.0, 92.0, 84.0);
    }
    for cloud in (0..4).filter(|_| is_dull) {
        let x = 26.0 + 54.0 * cloud as f32 + 8.0 * stage.wave(0.8, cloud as f32);
        stage.cloud(x, 34.0 + 22.0 * scatter(cloud), 66.0, if studio.is_night { 0x7479ad } else { WHITE });
    }
    stage.oval(92.0, 134.0, 140.0, 44.0, 0xfbe2a2);
    stage.oval(92.0, 124.0, 108.0, 30.0, 0x6ccb4b);
    stage.text("🏠", 108.0, 104.0, 28.0);
    stage.text("🌴", 68.0, 98.0, 38.0).turned(0.4 * nod);
    for crest in (0..12_u8).map(f32::from) {
        let y = 152.0 + 2.0 * stage.wave(2.0, crest);
        stage.oval(30.0 * crest, y, 60.0, 32.0, sea);
    }
    if let Outlook::Falling(emoji) = studio.sky {
        for drop in 0..18 {
            let y = 52.0 + 90.0 * stage.drift(drop, 0.5);
            stage.text(emoji, 8.0 + 11.0 * drop as f32, y, 8.0);
        }
    }
}
