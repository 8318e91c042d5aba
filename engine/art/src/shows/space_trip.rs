//! The viewer flies to the Moon, past a cow that is jumping over it. It turns out to be cheese, and a mouse lives there.

use std::f32::consts::TAU;

use isles_catalog::Creature::Cow;
use isles_profile::look::Species;
use isles_profile::{Emote, Look};

use super::Studio;
use super::stage::{Stage, WHITE, blend, scatter};
use crate::sound::Sound::{self, Beep, Cheer, Eek, Hello, Moo, Rocket, Sparkle, Thump};
use crate::{Framing, Portrait};

#[rustfmt::skip]
pub(super) const CUES: &[(u8, Sound)] = &[
    (4, Beep), (12, Beep), (20, Beep), (27, Rocket), (52, Sparkle), (72, Moo), (106, Thump), (112, Hello), (128, Eek),
    (136, Cheer),
];

const RED: u32 = 0xf0524a;

pub(super) fn script(stage: &mut Stage, studio: &Studio) {
    let height = stage.through(3.0, 5.0);
    stage.wash(blend(0x6cc6fb, 0x140f3d, height), blend(0xeafaff, 0x47308f, height));
    let flown = stage.ease(&[(2.8, 0.0), (10.6, 900.0)]);
    for star in 0..44 {
        let y = (180.0 * scatter(star + 99) + flown * (0.3 + 0.2 * (star % 3) as f32)) % 180.0;
        let (size, streak) = (2.0 + 0.7 * stage.wave(4.0, star as f32), 6.0 * stage.hops(4.0, 10.0, 1.0));
        stage.oval(320.0 * scatter(star), y, size, size + streak, 0xfff3c4).faint(height);
    }
    stage.cloud(60.0, 50.0 + 2.0 * flown, 70.0, WHITE);
    stage.cloud(262.0, 30.0 + 1.6 * flown, 60.0, WHITE);
    stage.oval(160.0, 200.0 + 2.0 * flown, 560.0, 100.0, 0x6ccb4b);
    stage.text("🌴", 44.0, 136.0 + 2.0 * flown, 46.0);
    stage.text("🪐", 56.0, 0.6 * flown - 110.0, 60.0);
    stage.text("☄️", 420.0 - 0.7 * flown, 0.4 * flown - 60.0, 28.0);
    let leap = stage.through(6.4, 9.6);
    let y = 110.0 - 60.0 * stage.hops(6.4, 9.6, 1.0);
    stage.beast((Cow, 0), false, 380.0 - 440.0 * leap, y, 62.0).widened(-1.0).turned(-TAU * leap);

    let ground = stage.ease(&[(9.0, 290.0), (10.6, 150.0)]);
    let (pops_up, strolls) =
        (stage.ease(&[(12.6, 76.0), (13.0, -4.0), (13.2, 4.0)]), stage.ease(&[(10.6, 360.0), (11.8, 272.0)]));
    let mood = Some(if stage.during(12.8, 13.8) { Emote::Surprise } else { Emote::Wave });
    if stage.time_s > 12.6 {
        stage.figure(
            Look::rolled(3).turned_into(Species::Mouse),
            Some(Emote::Cheer),
            196.0,
            ground + 6.0 + pops_up,
            76.0,
        );
    }
    stage.oval(160.0, ground + 46.0, 620.0, 104.0, 0xffd95e);
    for hole in 0..8 {
        let (x, size) = (14.0 + 42.0 * hole as f32, 14.0 + 16.0 * scatter(hole));
        stage.oval(x, ground + 10.0 + 16.0 * scatter(hole + 9), size, 0.36 * size, 0xe9a92c);
    }
    if stage.time_s > 10.6 {
        stage.figure(Look::rolled(8).turned_into(Species::Alien), mood, strolls, ground + 8.0, 84.0);
    }

    let rumble = 1.2 * stage.wave(50.0, 0.0) * stage.hops(1.6, 4.0, 1.0);
    let x =
        stage.ease(&[(8.6, 160.0), (10.4, 96.0)]) + rumble + 14.0 * stage.wave(2.0, 0.0) * stage.hops(4.0, 10.0, 1.0);
    let y = stage.ease(&[(2.8, 114.0), (4.4, 76.0), (9.4, 76.0), (10.6, 112.0)]);
    rocket(stage, studio.viewer, x, y);
    if stage.during(0.4, 2.8) {
        let counted = (stage.time_s - 0.4) / 0.8;
        stage.text(["3", "2", "1"][counted as usize % 3], 250.0, 92.0, 70.0 - 24.0 * counted.fract()).colour = RED;
    }
    stage.burst("🧀", 196.0, 96.0, 13.0);
    stage.burst("🧀", 150.0, 60.0, 14.0);
}

fn rocket(stage: &mut Stage, pilot: Look, x: f32, y: f32) {
    let flame = stage.ease(&[(2.2, 0.0), (3.0, 1.0), (9.8, 1.0), (10.6, 0.0)]) * (50.0 + 8.0 * stage.wave(31.0, 0.0));
    stage.oval(x, y + 36.0 + 0.3 * flame, 22.0, flame, 0xff8a2b);
    stage.oval(x, y + 36.0 + 0.2 * flame, 12.0, 0.7 * flame, 0xfff08a);
    for side in [-1.0, 1.0] {
        stage.oval(x + 22.0 * side, y + 27.0, 13.0, 40.0, RED).turned(-0.4 * side);
    }
    stage.oval(x, y - 32.0, 24.0, 40.0, RED);
    stage.slab(x, y + 35.0, 22.0, 8.0, 0x6b5a82);
    stage.oval(x, y, 48.0, 76.0, 0xd9def0);
    stage.oval(x - 2.0, y, 42.0, 73.0, WHITE);
    stage.oval(x, y - 6.0, 38.0, 38.0, 0x3f86f0);
    stage.oval(x, y - 6.0, 32.0, 32.0, 0xc8efff);
    stage.actor(Portrait { yaw: 0.0, ..Portrait::of(pilot, Framing::Head) }, x, y - 6.0, 29.0);
    stage.text("⭐", x, y + 23.0, 10.0);
}
