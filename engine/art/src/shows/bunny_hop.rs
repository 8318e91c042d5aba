//! A bunny chases a carrot that keeps ducking under the ground. When at last it comes up, it is enormous.

use std::f32::consts::TAU;

use isles_catalog::Creature::{Bunny, Butterfly, Chick};

use super::Studio;
use super::stage::{Stage, WHITE, scatter};
use crate::sound::Sound::{self, Creak, Gulp, Jump, Munch, Pop, TaDa, Thump};

#[rustfmt::skip]
pub(super) const CUES: &[(u8, Sound)] = &[
    (5, Jump), (12, Jump), (19, Jump), (25, Gulp), (38, Jump), (46, Jump), (52, Gulp), (66, Jump), (80, Creak),
    (90, Creak), (100, Pop), (112, Thump), (116, TaDa), (135, Munch), (145, Munch),
];

pub(super) fn script(stage: &mut Stage, _: &Studio) {
    meadow(stage);
    let tug = stage.hops(8.0, 10.0, 4.0);
    let peeks = [
        (120.0, stage.ease(&[(2.4, 1.0), (2.6, 0.0)])),
        (270.0, stage.ease(&[(2.9, 0.0), (3.2, 1.0), (5.1, 1.0), (5.3, 0.0)])),
        (170.0, stage.ease(&[(5.7, 0.0), (6.0, 1.0), (10.0, 1.0), (10.05, 0.0)]) * (1.0 + 0.25 * tug)),
    ];
    for (x, shown) in peeks {
        stage.oval(x, 147.0, 30.0, 9.0, 0x7a4a2b);
        let nod = 0.12 * stage.wave(5.0, 0.0);
        stage.text("🥕", x, 168.0 - 30.0 * shown, 34.0).turned(nod - 0.75);
    }
    stage.slab(160.0, 168.0, 320.0, 38.0, 0x6ccb4b);
    for flower in 0..9 {
        let (x, nod) = (12.0 + 37.0 * flower as f32, 0.2 * stage.wave(2.0, flower as f32));
        stage.text(["🌼", "🌷", "🌸"][flower as usize % 3], x, 164.0 + 10.0 * scatter(flower), 12.0).turned(nod);
    }
    if stage.time_s > 10.0 {
        let (flight, squash) = (stage.through(10.0, 11.2), 0.15 * stage.hops(11.2, 11.6, 1.0));
        let y = 140.0 - 14.0 * flight - 105.0 * stage.hops(10.0, 11.2, 1.0);
        stage.text("🥕", 170.0 - 14.0 * flight, y, 40.0 + 72.0 * flight).turned(7.05 * flight).widened(1.0 + squash);
    }

    let x = stage.ease(&[
        (0.5, 0.0),
        (2.6, 96.0),
        (3.8, 96.0),
        (5.4, 246.0),
        (6.6, 246.0),
        (7.6, 194.0),
        (10.0, 196.0),
        (11.0, 280.0),
        (12.0, 280.0),
        (13.2, 250.0),
    ]);
    let leaps = [
        (0.5, 2.6, 3.0, 24.0),
        (3.8, 5.4, 2.0, 36.0),
        (6.6, 7.6, 1.0, 48.0),
        (10.0, 11.0, 1.0, 55.0),
        (12.0, 16.0, 8.0, 10.0),
    ];
    let up: f32 = leaps.iter().map(|&(from_s, to_s, count, height)| height * stage.hops(from_s, to_s, count)).sum();
    let (facing, spin) = (stage.ease(&[(6.1, 1.0), (6.3, -1.0)]), TAU * stage.through(10.0, 11.0));
    let has_won = stage.time_s > 11.4;
    stage.oval(x, 151.0, 36.0 - 0.3 * up, 7.0, 0x2f7d32).faint(0.3);
    stage.beast((Bunny, 0), has_won, x + 6.0 * tug, 126.0 - up, 58.0).widened(facing).turned(spin + 0.35 * tug);
    if stage.during(2.7, 3.7) || stage.during(5.4, 6.2) {
        let tilt = 0.2 * stage.wave(8.0, 0.0);
        stage.text("❓", x + 8.0, 86.0, 20.0).turned(tilt);
    }
    for chick in [0.0, 1.0, 2.0] {
        let x = stage.ease(&[(11.6, -20.0), (13.4, 82.0)]) - 26.0 * chick;
        let y = 139.0 - 8.0 * stage.wave(7.0, chick).abs();
        stage.beast((Chick, 0), true, x, y, 38.0);
    }
    stage.burst("✨", 156.0, 110.0, 11.2);
    stage.burst("💖", 160.0, 70.0, 13.4);
}

fn meadow(stage: &mut Stage) {
    stage.wash(0x6cc6fb, 0xeafaff);
    let (turn, flutter) = (0.15 * stage.wave(1.0, 0.0), stage.wave(16.0, 0.0));
    stage.text("🌞", 280.0, 32.0, 36.0).turned(turn);
    for cloud in 0..3 {
        let x = 110.0 * cloud as f32 + 10.0 + 2.0 * stage.time_s;
        stage.cloud(x, 26.0 + 26.0 * scatter(cloud), 54.0, WHITE);
    }
    stage.oval(250.0, 140.0, 280.0, 104.0, 0xb4e88a);
    stage.text("🌳", 232.0, 80.0, 30.0);
    stage.oval(50.0, 146.0, 300.0, 104.0, 0x9be071);
    stage.text("🏡", 52.0, 82.0, 34.0);
    stage.slab(160.0, 154.0, 320.0, 52.0, 0x82d65b);
    let (x, y) = (20.0 * stage.time_s, 62.0 + 10.0 * stage.wave(2.0, 0.0));
    stage.beast((Butterfly, 0), false, x, y, 20.0).widened(0.8 + 0.2 * flutter);
}
