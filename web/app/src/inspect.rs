//! `window.isles.inspect()`: a read-only look at the page, for tests and for finding out what is wrong.

use std::cell::Cell;

use isles_catalog::Count;
use isles_features::defense::Bubble;
use isles_features::monster_gashapon;
use isles_features::treasures;
use isles_island::fleet::VehicleId;
use isles_island::seats::Seated;
use isles_render::{Camera, Craft, Quality};
use isles_screens::{Page, Person, Screen, Sighted, Whose};
use isles_session::{Role, Route, Saving, browser};
use isles_ui::dom;
use isles_voxels::Grid;
use isles_wire::Millis;
use js_sys::{JSON, Object, Reflect};
use serde_json::{Value, json};
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;

use crate::stage::Stage;

/// In cells. A camera that eases never quite arrives.
const DRIFT: f32 = 0.001;
const STEADY_AFTER: Millis = Millis(90);

pub struct Inspector {
    page: &'static Page,
    stage: &'static Stage,
    ticks: Cell<u32>,
    ticked_at: Cell<Millis>,
    /// Where the camera last moved to, and when.
    moved: Cell<(Camera, Millis)>,
    /// The hash of all the cells, and that of the same cells without treasures, which takes far longer.
    hashes: Cell<(u64, u64)>,
}

impl Inspector {
    pub fn offer(page: &'static Page, stage: &'static Stage) -> &'static Inspector {
        let moved = Cell::new((page.view.camera.get(), Millis(0)));
        let (ticks, ticked_at) = Default::default();
        let inspector =
            &*Box::leak(Box::new(Inspector { page, stage, ticks, ticked_at, moved, hashes: Cell::default() }));
        let inspect = move || JSON::parse(&dom::in_root(|| describe(inspector)).to_string()).unwrap_or(JsValue::NULL);
        let isles = Object::new();
        _ = Reflect::set(&isles, &"inspect".into(), &Closure::<dyn Fn() -> JsValue>::new(inspect).into_js_value());
        _ = Reflect::set(&dom::window(), &"isles".into(), &Object::freeze(&isles));
        inspector
    }

    pub fn tick(&self) {
        self.ticks.set(self.ticks.get().wrapping_add(1));
        self.ticked_at.set(browser::now());
        self.is_steady();
    }

    /// Only a tick proves it: while the page is held up, nothing moves.
    fn is_steady(&self) -> bool {
        let (now, (before, _)) = (self.page.view.camera.get(), self.moved.get());
        let is_to_widen = now.widened_degrees != self.page.view.orbit.get().widened_degrees;
        if is_to_widen || now.eye.distance(before.eye).max(now.target.distance(before.target)) > DRIFT {
            self.moved.set((now, browser::now()));
        }
        self.ticked_at.get() >= self.moved.get().1 + STEADY_AFTER
    }

    fn hashes(&self, grid: &Grid) -> (u64, u64) {
        let whole = grid.hash();
        if whole != self.hashes.get().0 {
            self.hashes.set((whole, grid.hash_as(treasures::left_out)));
        }
        self.hashes.get()
    }
}

fn describe_beast(beast: &Sighted) -> Value {
    json!({
        "kind": beast.critter.beast.breed.name(),
        "isPet": matches!(beast.whose, Whose::Player(_)),
        "position": beast.critter.feet.to_array(),
        "act": beast.critter.beast.act.name(),
        "isWild": beast.critter.beast.temper.is_wild,
        "fire": beast.critter.beast.temper.fire,
        "isDelighted": beast.critter.beast.is_delighted,
        "with": beast.with.map(|(_, along)| format!("{along:?}")),
    })
}

fn describe_vehicles(page: &Page, people: &[Person]) -> Vec<Value> {
    let seated = page.session.with_island(|island, _, _| island.rows::<Seated>().to_vec()).unwrap_or_default();
    let describe = |&(id, Craft { floor, yaw, machine, .. }): &(VehicleId, Craft)| {
        let is_in_it = |person: &&Person| {
            seated
                .iter()
                .any(|&(slot, seat)| slot == person.slot && matches!(seat, Seated::Aboard(other, ..) if other == id))
        };
        let rider = |person: &Person| {
            let pose = format!("{:?}", person.posture().pose());
            json!({"name": person.player.name, "position": person.seen.feet.to_array(), "pose": pose})
        };
        json!({
            "kind": machine.kind.def().name,
            "position": floor.to_array(),
            "yaw": yaw,
            "speed": machine.speed,
            "honkedSecondsAgo": machine.honked_s.min(999.0),
            "hasRobot": machine.robot,
            "riders": people.iter().filter(is_in_it).map(rider).collect::<Vec<_>>(),
        })
    };
    page.view.crafts.borrow().all.iter().map(describe).collect()
}

fn describe(inspector: &Inspector) -> Value {
    let Inspector { page, stage, .. } = inspector;
    let hashes = page.session.with_island(|island, _, _| inspector.hashes(island.grid()));
    let (status, people, drawn) = (page.session.status(), page.people(), stage.stats());
    let (picture, progress) = (stage.picture(), page.session.profile().progress(page.realm.get_untracked()));
    let friends = people.iter().filter(|person| !person.is_me);
    let friends = friends.map(|friend| json!({"name": friend.player.name, "position": friend.seen.feet.to_array(), "look": friend.player.look, "emote": friend.emote, "pose": format!("{:?}", friend.posture().pose()), "isStriking": friend.posture().is_striking()}));
    json!({
        "screen": match page.screen.get() {
            Screen::Title => "title",
            Screen::Island => "island",
        },
        "code": status.code,
        "role": status.role.map(|role| match role {
            Role::Host => "host",
            Role::Guest => "guest",
        }),
        "link": match status.route {
            Some(Route::Direct) => "direct",
            Some(Route::Relay) => "relay",
            None => "local",
        },
        "players": people.len(),
        "cellsHash": hashes.map(|(whole, _)| format!("{whole:016x}")),
        "position": people.iter().find(|person| person.is_me).map(|me| me.seen.feet.to_array()),
        "frames": stage.frames(),
        "friends": friends.collect::<Vec<_>>(),
        "beasts": page.beasts().iter().map(describe_beast).collect::<Vec<_>>(),
        "monsters": page.monsters().iter().map(|(_, it)| json!({"name": it.grump.kind.def().name, "position": it.feet.to_array(), "isDisguised": it.grump.is_disguised})).collect::<Vec<_>>(),
        "bubbles": page.session.with_island(|island, _, _| island.rows::<Bubble>().iter().filter(|(_, it)| it.is_flying).count()),
        "monsterGashapon": page.session.with_island(|island, _, _| monster_gashapon::standing(island).map(|at| at.floor().to_array())),
        "vehicles": describe_vehicles(page, &people),
        "swings": people.iter().filter(|person| person.swing.is_some()).count(),
        "builtHash": hashes.map(|(_, built)| format!("{built:016x}")),
        "saved": status.saving == Saving::Saved && page.session.is_profile_stored(),
        "hasHeir": status.has_heir,
        "unconfirmed": page.session.with_island(|_, _, replica| replica.unconfirmed()),
        "inStep": page.session.is_in_step(),
        "username": page.session.account().map(|account| account.username),
        "name": page.session.profile().name,
        "shownName": people.iter().find(|person| person.is_me).map_or("", |me| &me.player.name),
        "look": page.session.profile().look(),
        "blocksPlaced": progress.count(Count::BlocksPlaced),
        "counts": Value::from_iter(Count::ALL.iter().map(|&count| (count.def().key, progress.count(count)))),
        "petted": progress.count(Count::Petted),
        "camera": page.view.camera.get().eye.to_array(),
        "cameraTarget": page.view.camera.get().target.to_array(),
        "isSteady": inspector.is_steady(),
        "ticks": inspector.ticks.get(),
        "ghostCells": page.view.ghost.borrow().len(),
        "drawCalls": drawn.draw_calls,
        "picture": {
            "quality": match picture.quality {
                Quality::Best => "best",
                Quality::Good => "good",
                Quality::Fast => "fast",
            },
            "percent": picture.percent,
            "studs": picture.studs,
            "modelledStuds": drawn.modelled_studs,
            "shadows": drawn.shadows,
            "occlusion": drawn.occlusion,
            "depthBlur": drawn.depth_blur,
        },
        "shootingStars": drawn.shooting_stars,
        "dustPuffs": drawn.dust_puffs,
        "gpuBytes": drawn.gpu_bytes,
    })
}
