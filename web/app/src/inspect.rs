//! `window.isles.inspect()`: a read-only look at the page, for tests and for finding out what is wrong.

use isles_catalog::Count;
use isles_features::treasures;
use isles_render::Quality;
use isles_screens::{Page, Screen};
use isles_session::{Role, Route, Saving};
use isles_ui::dom;
use js_sys::{JSON, Object, Reflect};
use serde_json::{Value, json};
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;

use crate::stage::Stage;

pub fn offer(page: &'static Page, stage: &'static Stage) {
    let inspect = move || JSON::parse(&dom::in_root(|| describe(page, stage)).to_string()).unwrap_or(JsValue::NULL);
    let isles = Object::new();
    _ = Reflect::set(&isles, &"inspect".into(), &Closure::<dyn Fn() -> JsValue>::new(inspect).into_js_value());
    _ = Reflect::set(&dom::window(), &"isles".into(), &Object::freeze(&isles));
}

fn describe(page: &Page, stage: &Stage) -> Value {
    let (status, people, drawn) = (page.session.status(), page.people(), stage.stats());
    let picture = stage.picture();
    let friends = people.iter().filter(|person| !person.is_me);
    let friends = friends.map(|friend| json!({"name": friend.player.name, "position": friend.seen.feet.to_array(), "look": friend.player.look, "emote": friend.emote}));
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
        "cellsHash": page.session.with_island(|island, _, _| format!("{:016x}", island.grid().hash())),
        "position": people.iter().find(|person| person.is_me).map(|me| me.seen.feet.to_array()),
        "frames": stage.frames(),
        "friends": friends.collect::<Vec<_>>(),
        "builtHash": page.session.with_island(|island, _, _| format!("{:016x}", island.grid().hash_as(treasures::left_out))),
        "saved": status.saving == Saving::Saved && page.session.is_profile_stored(),
        "inStep": page.session.is_in_step(),
        "username": page.session.account().map(|account| account.username),
        "name": page.session.profile().name,
        "look": page.session.profile().look(),
        "blocksPlaced": page.session.profile().progress().count(Count::BlocksPlaced),
        "camera": page.view.camera.get().eye.to_array(),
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
