//! What an author writes: a formula, or a whole manifest. One that is within the limits is played.

use isles_worlds::acts::{Actor, Acts, Script};
use isles_worlds::formula::Formula;
use isles_worlds::{Manifest, PieceId, check};

const SAMPLE: &str = include_str!("../../../fixtures/worlds/1/manifest.json");

pub fn feed(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let world = serde_json::from_str(&text).unwrap_or_else(|_| {
        let mut world: Manifest = serde_json::from_str(SAMPLE).expect("a sound sample");
        if let Err(mistake) = Formula::read(&text, &world) {
            assert!(mistake.at.start <= mistake.at.end && mistake.at.end <= text.chars().count());
        }
        for piece in &mut world.scenes[0].pieces {
            (piece.condition, piece.otherwise) = (text.to_string(), text.to_string());
        }
        world
    });
    if check::is_within_limits(&world) {
        check::faults(&world);
        play(&Script::new(world));
    }
}

fn play(script: &Script) {
    let pieces: Vec<PieceId> = script.world.pieces().map(|(_, piece)| piece.id).collect();
    let actor = |scene: &isles_worlds::Scene| {
        let (pocket, notes, sent) = Default::default();
        Actor { script, scene: scene.id, within: &pieces, gates: &[], pocket, notes, sent }
    };
    let mut acts = Acts::new(Default::default(), script.world.scenes.iter().map(actor).collect(), 1);
    for &piece in &pieces {
        acts.touch(0, piece);
        acts.settle();
    }
}

pub fn samples() -> Vec<Vec<u8>> {
    let formulas = [
        "[._players] >= 2 and not (has(\"Key\") or read(\"Notice\"))",
        "min([.score], random(1, 6)) * -3 % 2 != count(“Key”) / inside(\"Plate\") || on(\"Door\")",
    ];
    formulas.into_iter().chain([SAMPLE]).map(Vec::from).collect()
}
