//! Vehicles: getting in, bringing one and sending it away, horns and engines.

use std::cell::{Cell, RefCell};

use glam::Vec2;
use isles_art::sound::Sound;
use isles_catalog::{Going, Vehicle};
use isles_features::vehicles::{self, Bring, Honk, Honks, SendAway};
use isles_island::beside;
use isles_island::bodies::Yaw;
use isles_island::fleet::{self, Motion, VehicleId};
use isles_island::seats::{self, Seated};
use isles_play::Event;
use isles_render::Burst;
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::{Face, Icon, t};
use isles_wire::Millis;

use crate::page::{Page, Poke, Toy};

const WHEEL: Icon = Icon(
    r#"<circle stroke-width="2.8" cx="12" cy="12" r="9"/><circle class="solid" cx="12" cy="12" r="2"/>
    <path stroke-width="2.6" d="M3.5 10.5L12 12l8.5-1.5M12 12v9"/>"#,
);
const BUS: Icon = Icon(
    r##"<path class="solid" d="M3 6h15l3 5v6H3z"/><path fill="#3d2e4f" stroke="none" d="M4.5 7.5h4v4h-4zM10 7.5h4v4h-4zM15.5 7.5h1.8l2.3 4h-4.1z"/>
    <g class="solid"><circle cx="7" cy="18.5" r="1.6"/><circle cx="17" cy="18.5" r="1.6"/></g>"##,
);
const OUT: Icon = Icon(r#"<path stroke-width="2.8" d="M10 3.5H4v17h6M9.5 12H21M16.5 7.5L21 12l-4.5 4.5"/>"#);
/// The second half of a double tap must not send away what the first has brought.
const DOUBLE_TAP: Millis = Millis(800);
/// An engine's sound is a clip, played again this often.
const ENGINE_BEAT: Millis = Millis(200);
const ENGINES_HEARD: usize = 3;
const ENGINE_EARSHOT: f32 = 24.0;

pub fn install(page: &'static Page) {
    page.hooks.action(vehicles::DRIVE, Face { icon: WHEEL, name: t("Drive") });
    page.hooks.action(vehicles::HOP_ON, Face { icon: BUS, name: t("Hop on") });
    page.hooks.action(seats::GET_OUT, Face { icon: OUT, name: t("Get out") });
    let reasons = [
        (beside::VEHICLE_GONE, "🚗", t("That one has gone back in the toy box.")),
        (vehicles::FULL, "🚌", t("Every seat is taken. Wait for someone to hop off!")),
        (vehicles::RACING, "🤖", t("A robot is racing it just now.")),
        (vehicles::NO_ROOM, "🚗", t("It needs more room. Try somewhere else!")),
        (vehicles::NO_WATER, "🌊", t("A boat needs water. Tap the sea!")),
        (vehicles::TOO_MANY, "🚗", t("The island is full of vehicles. Send one away first.")),
        (vehicles::IN_USE, "🚗", t("Someone is riding in it just now.")),
        (vehicles::PART_OF_THE_PARK, "🎡", t("The rides stay where they were built.")),
    ];
    reasons.into_iter().for_each(|(why, picture, words)| page.hooks.reason(why, picture, words));
    let brought_at = Cell::new(Millis(0));
    page.hooks.on_poke(move |poke| match (poke, held(page)) {
        (Poke::Use(pixel), Some(kind)) => {
            brought_at.set(browser::now());
            bring(page, kind, pixel);
        }
        (Poke::Vehicle(id), Some(_)) if browser::now() > brought_at.get() + DOUBLE_TAP && is_held(page, id) => {
            page.send(&SendAway(id))
        }
        (Poke::Vehicle(id), _) => page.send(&Honk(id)),
        _ => {}
    });
    give_hints(page);
    honk_instead_of_jumping(page);
    hear_horns(page);
    hear_engines(page);
    twinkle_as_they_come_and_go(page);
}

fn held(page: &Page) -> Option<Vehicle> {
    if let Toy::Vehicle(kind) = page.hand.to_put_down()? { Some(kind) } else { None }
}

/// A tap sends away only the kind that is in hand, and never the one that the player is in.
fn is_held(page: &Page, id: VehicleId) -> bool {
    let is_it = |island: &isles_island::Island, me| {
        island.get::<Motion>(&id).map(|motion| motion.kind) == held(page)
            && fleet::aboard(island, id).all(|(slot, _)| slot != me)
    };
    page.session.with_island(|island, me, _| is_it(island, me)) == Some(true)
}

/// It faces the way that the player looks, ready to be driven off.
fn bring(page: &'static Page, kind: Vehicle, pixel: Vec2) {
    let yaw = Yaw::of(page.view.orbit.get().yaw);
    page.place_at(pixel, true).into_iter().for_each(|at| page.send(&Bring { kind, at, yaw }));
}

/// Each once, since it is the buttons that do something new.
fn give_hints(page: &'static Page) {
    let (holds_one, driven) = (create_selector(move || held(page).is_some()), page.select(fleet::driven_by));
    let given = RefCell::new(Vec::new());
    let give = &*Box::leak(Box::new(move |picture: &'static str, hint: &'static str| {
        if !given.borrow().contains(&hint) {
            given.borrow_mut().push(hint);
            page.ui.toasts.say(picture, hint);
        }
    }));
    create_effect(on(holds_one, move || {
        if holds_one.get() {
            give("🚗", t("Tap the ground to bring one. Tap one to send it away."));
        }
    }));
    create_effect(on(driven, move || match driven.get().map(|(_, kind)| kind) {
        Some(kind) if kind.flies() => give(kind.def().emoji, t("Hold Jump to go up, and Down to land.")),
        Some(Vehicle::Digger) => give("🚜", t("Drive into a hill to drill. Jump digs up, and Down digs down.")),
        Some(Vehicle::MineCart) => give("🛤️", t("Push to roll along. Pull back to turn round.")),
        Some(Vehicle::Mower) => give("💐", t("Mow flowers to put them in your basket.")),
        _ => {}
    }));
}

fn honk_instead_of_jumping(page: &'static Page) {
    let (is_down, is_wanted) = &*Box::leak(Box::new((Cell::new(false), Cell::new(false))));
    page.hooks.steer(move |_, intent| is_wanted.set(!is_down.replace(intent.jump) && intent.jump || is_wanted.get()));
    let horn = page.select(|island, me| match *island.get(&me)? {
        Seated::Aboard(id, kind, seat) if seat > 0 || !kind.flies() && kind != Vehicle::Digger => Some(id),
        _ => None,
    });
    create_effect(on(page.ticked, move || {
        if let Some(id) = horn.get().filter(|_| is_wanted.get()) {
            page.send(&Honk(id));
        }
        is_wanted.set(false);
    }));
}

fn hear_horns(page: &'static Page) {
    let honks = page.select(|island, _| island.rows::<Honks>().to_vec());
    page.on_new(honks, move |&(id, _)| {
        let Some(craft) = page.view.crafts.borrow().find(id).copied() else { return };
        page.view.crafts.borrow_mut().change(id, |machine| machine.honked_s = 0.0);
        page.sound_from(craft.floor, Sound::Horn(craft.machine.kind), 1.0);
    });
}

fn hear_engines(page: &'static Page) {
    let due = Cell::new(Millis(0));
    create_effect(on(page.ticked, move || {
        let (now, ear) = (browser::now(), page.view.camera.get().target);
        if now < due.get() {
            return;
        }
        due.set(now + ENGINE_BEAT);
        let mut running: Vec<_> = page.view.crafts.borrow().all.iter().map(|&(_, craft)| craft).collect();
        running.retain(|craft| {
            let machine = craft.machine;
            let has_an_engine = machine.kind != Vehicle::Scooter && machine.kind.def().going != Going::Rails;
            machine.is_running && (has_an_engine || machine.speed.abs() > 0.5)
        });
        for _ in 0..ENGINES_HEARD {
            let distance = |&at: &usize| (running[at].floor.distance(ear) * 16.0) as u32;
            let Some(craft) = (0..running.len()).min_by_key(distance).map(|at| running.swap_remove(at)) else { break };
            let (kind, nearness) = (craft.machine.kind, (1.0 - craft.floor.distance(ear) / ENGINE_EARSHOT).max(0.0));
            let effort = (craft.machine.speed.abs() / kind.def().run.max(1.0)).min(1.2);
            page.audio.play_at(Sound::Engine(kind), nearness * (0.35 + 0.45 * effort), 0.8 + 0.3 * effort);
        }
    }));
}

fn twinkle_as_they_come_and_go(page: &'static Page) {
    let known = RefCell::new(Vec::<(VehicleId, glam::Vec3)>::new());
    page.on_event(move |event| {
        let place = |(id, motion): &(VehicleId, Motion)| (*id, motion.to.0.position());
        let all =
            || page.session.with_island(|island, _, _| island.rows().iter().map(place).collect()).unwrap_or_default();
        match event {
            Event::Welcomed => _ = known.replace(all()),
            Event::Rows => {
                let (before, now) = (known.replace(all()), known.borrow());
                let is_in = |list: &[(VehicleId, _)], id| list.iter().any(|&(other, _)| other == id);
                for &(_, floor) in
                    before.iter().chain(&*now).filter(|(id, _)| !is_in(&before, *id) || !is_in(&now, *id))
                {
                    page.view.burst((floor + 0.5).floor().as_ivec3(), isles_catalog::Cell::AIR, Burst::Sparkles);
                    page.sound_from(floor, Sound::TaDa, 0.7);
                }
            }
            _ => {}
        }
    });
}
