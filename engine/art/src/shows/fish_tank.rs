//! A fish blows a bubble so big that it carries a crab off. It pops, and a turtle makes the catch.

use std::f32::consts::TAU;

use isles_catalog::Creature::{Crab, Fish, Turtle};

use super::Studio;
use super::stage::{Stage, WHITE, scatter};
use crate::sound::Sound::{self, Blub, Boing, Cheer, Clack, Grow, Gurgle, Pop};

pub(super) const CUES: &[(u8, Sound)] =
    &[(6, Gurgle), (30, Blub), (40, Blub), (50, Blub), (62, Clack), (70, Grow), (100, Pop), (110, Boing), (116, Cheer)];

pub(super) fn script(stage: &mut Stage, _: &Studio) {
    tank(stage);
    let puff = stage.hops(3.0, 6.0, 3.0);
    let x = stage.ease(&[(0.0, -10.0), (2.6, 105.0), (12.5, 105.0), (16.0, 290.0)]);
    let y = stage.ease(&[(0.0, 70.0), (2.6, 122.0), (7.0, 122.0), (10.0, 84.0)]) + 3.0 * stage.wave(3.0, 0.0);
    let (wiggle, is_saved) = (stage.wave(9.0, 0.0), stage.time_s > 11.0);
    let looks_up = stage.ease(&[(7.0, 0.0), (9.0, -0.5), (10.0, -0.5), (11.0, 0.1)]);
    stage.beast((Fish, 0), is_saved, x, y, 50.0 + 12.0 * puff).turned(looks_up + 0.06 * wiggle);

    let turtle_x = 205.0 + 36.0 * (stage.time_s - 11.0) * if is_saved { 0.9 } else { 2.6 };
    let turtle_y = 126.0 + 9.0 * stage.hops(11.0, 11.5, 1.0) + 2.0 * stage.wave(2.5, 0.0);
    stage.beast((Turtle, 0), is_saved, turtle_x, turtle_y, 78.0).turned(0.03 * wiggle);

    let falls = stage.through(10.2, 11.0);
    let rise = stage.ease(&[(6.6, 146.0), (10.0, 38.0)]);
    let (crab_x, crab_y) = match is_saved {
        true => (turtle_x - 8.0, turtle_y - 22.0 - 14.0 * stage.hops(11.0, 12.4, 2.0)),
        false => (stage.ease(&[(1.0, 300.0), (6.0, 180.0), (10.0, 197.0)]), rise + 66.0 * falls * falls),
    };
    let tumble = stage.ease(&[(7.0, 0.0), (10.0, 3.1), (11.0, TAU)]);
    stage.beast((Crab, 0), is_saved, crab_x, crab_y, 42.0).turned(tumble + 0.08 * wiggle);

    if stage.during(3.0, 10.0) {
        let size = stage.ease(&[(3.0, 0.0), (3.6, 20.0), (4.0, 18.0), (4.6, 40.0), (5.0, 37.0), (5.6, 62.0)]);
        let (caught, wobble) = (stage.through(5.7, 6.5), 2.5 * stage.wave(6.0, 0.0));
        let x = (126.0 + size / 2.0) * (1.0 - caught) + crab_x * caught;
        let y = 124.0 * (1.0 - caught) + crab_y * caught;
        stage.oval(x, y, size + wobble, size - wobble, WHITE).faint(0.36);
        stage.oval(x - 0.22 * size, y - 0.28 * size, 0.26 * size, 0.12 * size, WHITE).turned(-0.7).faint(0.9);
    }
    stage.burst("💦", 197.0, 38.0, 10.0);
    stage.burst("💖", turtle_x, 96.0, 11.6);
}

fn tank(stage: &mut Stage) {
    stage.wash(0x5fdcf2, 0x1670c9);
    for number in 0..5 {
        let (place, sway) = (number as f32, stage.wave(0.6, number as f32));
        stage.slab(10.0 + 75.0 * place + 8.0 * sway, 70.0, 20.0 + 7.0 * sway, 260.0, WHITE).turned(0.3).faint(0.08);
        let (x, y) = (360.0 - 400.0 * stage.drift(number, 1.0 / 16.0), 22.0 + 15.0 * place + 3.0 * sway);
        stage.beast((Fish, 1 + number as u8 % 3), false, x, y, 20.0).widened(-1.0).faint(0.75);
    }
    stage.oval(70.0, 186.0, 300.0, 66.0, 0xe8c47e);
    for (weed, x) in [14.0, 30.0, 64.0, 262.0, 296.0, 310.0].into_iter().enumerate() {
        for leaf in (0..5 + weed % 3 * 2).map(|leaf| leaf as f32) {
            let sway = stage.wave(1.6, x - 0.7 * leaf);
            let green = [0x2fb865, 0x6fdc6a][weed % 2];
            stage.oval(x + 0.9 * leaf * sway, 168.0 - 10.0 * leaf, 11.0 - 0.6 * leaf, 19.0, green).turned(0.3 * sway);
        }
    }
    stage.text("🏰", 240.0, 142.0, 44.0);
    stage.oval(230.0, 190.0, 380.0, 62.0, 0xfbe2a2);
    stage.text("🐚", 88.0, 166.0, 15.0);
    stage.text("⭐", 282.0, 170.0, 13.0).turned(0.4);
    for bubble in 0..14 {
        let (x, size) =
            (320.0 * scatter(bubble + 40) + 3.0 * stage.wave(3.0, bubble as f32), 3.0 + (bubble % 4) as f32);
        let y = 170.0 - 180.0 * stage.drift(bubble, 0.19);
        stage.oval(x, y, size, size, WHITE).faint(0.45);
    }
}
