//! A world of buttons and lamps, in which every button's formula names a lamp.

use isles_wire::IslandId;
use isles_worlds::acts::Script;
use isles_worlds::{Effect, Kind, Manifest, Piece, Place, Scene, Step, check, limits};

use crate::{Costs, Outcome, measured};

pub fn pieces(count: usize) -> Outcome<Costs> {
    let mut world = Manifest { name: "Lamps".into(), ..Manifest::default() };
    for scene in 0..limits::SCENES {
        let (id, mut pieces) = (world.new_id(), Vec::new());
        for nth in 0..(count / limits::SCENES / 2) as u8 {
            let mut piece = |name: &str, z, kind, condition, steps| Piece {
                id: world.new_id(),
                name: format!("{name} {scene}-{nth}"),
                place: Place { at: [2 * nth, 30, z], ..Place::default() },
                kind,
                condition,
                otherwise: String::new(),
                steps,
            };
            let lamp = piece("Lamp", 10, Kind::Lamp { is_automatic: false }, String::new(), Vec::new());
            let light = Step { only_if: String::new(), effect: Effect::Light { lamp: lamp.id, is_lit: true } };
            let button = piece("Button", 20, Kind::Button, format!("not on(\"{}\")", lamp.name), vec![light]);
            pieces.extend([lamp, button]);
        }
        world.scenes.push(Scene { id, name: format!("Scene {scene}"), island: IslandId([1; 16]), spawn: None, pieces });
    }
    let (faults, check_ms, _) = measured(|| check::faults(&world));
    if !faults.is_empty() || !check::is_within_limits(&world) {
        return Err(format!("the world is not sound: {:?}", faults.first()).into());
    }
    let (_, open_ms, memory_kb) = measured(|| Script::new(world.clone()));
    Ok(vec![("check", check_ms), ("open", open_ms), ("memory", memory_kb)])
}
