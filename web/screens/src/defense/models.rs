//! The gate, the Star Stone, the pads, the towers and their bubbles, as they are in one frame.

use glam::Vec3;
use isles_art::defense as art;
use isles_features::defense::{self, BUBBLE_FLIES, Bubble, Defense, Level, News, Road, STONE_HEARTS, Tidings, Wave};
use isles_island::bodies::Body;
use isles_island::foes::Foe;
use isles_island::steering::bearing;
use isles_island::{Island, Spot};
use isles_render::Ornament;
use isles_wire::Millis;

const DOORS_SWING_S: f32 = 0.7;
const SOAPY: f32 = 0.7;
/// For what has not happened lately.
const LONG_AGO_S: f32 = 60.0;

pub(super) fn all(island: &Island, clock: Millis, beside: Option<defense::Pad>) -> Vec<Ornament> {
    let Some((road, defense)) = Road::of(island).zip(Defense::of(island)) else { return Vec::new() };
    // Whole hours are left out, so that it stays exact as a float.
    let time_s = Millis(clock.0 % 3_600_000).seconds();
    let since = |wanted: &[News]| match island.get(&()) {
        Some(&Tidings(news, at)) if wanted.contains(&news) => clock.since(at).seconds(),
        _ => LONG_AGO_S,
    };
    let open = island.get::<Wave>(&()).map_or(0.0, |_| (since(&[News::Begun]) / DOORS_SWING_S).min(1.0));
    let stone = art::star_stone(defense.hearts, STONE_HEARTS, since(&[News::StoneStruck, News::Lost]), time_s);
    let mut all = vec![
        Ornament::solid(
            road.gate().floor(),
            7.5,
            art::gate(bearing(Vec3::ZERO, road.way_out().as_vec3()), open, time_s),
        ),
        Ornament::solid(road.stone.floor(), 5.5, stone),
    ];
    for (pad, spot) in road.all_pads() {
        let (at, level, time_s) = (spot.floor(), defense.tower(pad), time_s + f32::from(pad.0));
        if beside == Some(pad) {
            let reach = level.max(Level(1)).reach();
            all.push(Ornament::solid(at, reach + 1.0, art::reach(reach, time_s)));
        }
        if level == Level::BARE {
            let is_affordable = level.price_to_grow().is_some_and(|price| price <= defense.bricks);
            all.push(Ornament::solid(at, 2.0, art::bare_pad(is_affordable, time_s)));
            continue;
        }
        let bubble = island.get::<Bubble>(&pad);
        let blown_s = bubble.map_or(LONG_AGO_S, |bubble| clock.since(bubble.blown).seconds());
        let target = bubble.filter(|_| blown_s < 1.5).and_then(|bubble| island.get::<Foe>(&bubble.at));
        let target = target.map(|foe| foe.leg.feet(clock) + Vec3::Y * foe.kind.def().height / 2.0);
        let yaw = target.or_else(|| admirer(island, spot)).map_or((time_s * 0.4).sin() * 3.0, |seen| bearing(at, seen));
        all.push(Ornament::solid(at, 5.5, art::tower(level.0, yaw, blown_s, time_s)));
        if let Some(target) = target.filter(|_| blown_s < BUBBLE_FLIES.seconds()) {
            let wand = (at + Vec3::Y * art::wand_height(level.0)).move_towards(target, 0.8);
            let pieces = art::bubbles(level.0, target - wand, blown_s / BUBBLE_FLIES.seconds());
            all.push(Ornament { at: wand, pieces, extent: level.reach() + 3.0, opacity: SOAPY });
        }
    }
    all
}

/// With nothing to blow at, a tower looks at whoever is near.
fn admirer(island: &Island, pad: Spot) -> Option<Vec3> {
    island.rows::<Body>().iter().map(|(_, body)| body.feet.position()).find(|feet| feet.distance(pad.floor()) < 12.0)
}
