//! Lava is too hot for anyone without a Fire Suit.

use glam::Vec3;
use isles_island::bodies::Body;
use isles_island::health::{self, Harm};
use isles_island::{Island, Phase, Rules, Slot, seats};

const HP_A_HIT: u16 = 40;

pub fn register(rules: &mut Rules) {
    rules.tick(Phase::Tidy, scald);
}

fn scald(island: &mut Island) {
    let is_in_it = |(slot, body): &&(Slot, Body)| {
        let ankles = body.feet.position() + Vec3::Y * 0.2;
        island.grid().get(ankles.floor().as_ivec3()).def().thick && !seats::is_carried(island, *slot)
    };
    for slot in island.rows().iter().filter(is_in_it).map(|&(slot, _)| slot).collect::<Vec<_>>() {
        health::hurt(island, slot, Harm::Lava, HP_A_HIT, None);
    }
}
