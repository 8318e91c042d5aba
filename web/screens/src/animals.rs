//! The island's animals: showing and hearing them, the Animals tool, petting, feeding and riding.

use std::cell::{Cell, RefCell};

use glam::Vec2;
use isles_art::sound::Sound;
use isles_art::{Beast, Breed};
use isles_catalog::{Act, Creature, Habit, Shape, Way};
use isles_features::animals::{self, Animal, Feed, Fuss, Invite, Occasion, SendAway, Stroke, Trick};
use isles_island::creatures::{Course, CreatureId, Sighting};
use isles_island::{Spot, beside, seats};
use isles_play::Event;
use isles_render::Critter;
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::{Face, Icon, el, fill, rolled_name, t};
use isles_wire::Millis;

use crate::page::{Along, Nook, Page, Person, Poke, Sighted, Whose};

const HORSESHOE: Icon = Icon(
    r#"<path stroke-width="4" d="M7 4C2.5 11 4 20 12 20s9.5-9 5-16"/><path stroke-width="3" d="M4.5 3.5h3M16.5 3.5h3"/>"#,
);
const DOWN: Icon = Icon(r#"<path stroke-width="3" d="M4 5h6a6 6 0 0 1 6 6v9M11 15.5l5 5 5-5"/>"#);
const PAW: Icon = Icon(
    r#"<g class="solid" stroke="none"><path d="M12 11c4 0 7.5 5 6.5 8s-4 1.5-6.5 1.5S6.5 22 5.5 19 8 11 12 11z"/>
    <ellipse cx="3.6" cy="10.5" rx="2.2" ry="2.9"/><ellipse cx="8.8" cy="5.3" rx="2.4" ry="3.3"/>
    <ellipse cx="15.2" cy="5.3" rx="2.4" ry="3.3"/><ellipse cx="20.4" cy="10.5" rx="2.2" ry="2.9"/></g>"#,
);
/// How near one has to be for its calls to be heard, and how long there is between any two.
const CALLS_WITHIN: f32 = 14.0;
const BETWEEN_CALLS_S: (u64, u64) = (6, 14);
/// One that comes in further from the player than this may not be noticed.
const OUT_OF_SIGHT: f32 = 16.0;

pub fn install(page: &'static Page) {
    page.hooks.action(animals::RIDE, Face { icon: HORSESHOE, name: t("Ride") });
    page.hooks.action(seats::GET_OFF, Face { icon: DOWN, name: t("Get off") });
    page.hooks.action(animals::PET, Face { icon: PAW, name: t("Pet the animal") });
    let reasons = [
        (beside::GONE, "🐾", t("That animal has gone home.")),
        (beside::RIDDEN, "🐴", t("Someone is riding it just now.")),
        (animals::FULL_UP, "🐾", t("The island is full of animals. Send one home first.")),
        (animals::NO_ROOM, "🐘", t("It needs more room, on dry land. Try somewhere else!")),
        (animals::NO_WATER, "🌊", t("It needs deep water to live in.")),
        (animals::NOT_FOOD, "🍎", t("Animals like fruit and vegetables.")),
        (animals::LOW_ROOF, "🏠", t("You would bump your head! Lead it into the open with a snack.")),
    ];
    reasons.into_iter().for_each(|(why, picture, words)| page.hooks.reason(why, picture, words));
    let leaving = say_goodbyes(page);
    page.hooks.herd(move |people| sighted(page, people), move |beast| tapped(page, beast, leaving));
    page.hooks.on_poke(move |poke| {
        if let (Poke::Use(pixel), Some(kind)) = (poke, page.hand.animal()) {
            invite(page, kind, pixel);
        }
    });
    let holds_one = create_selector(move || page.hand.animal().is_some());
    let has_been_told = Cell::new(false);
    create_effect(on(holds_one, move || {
        if holds_one.get() && !has_been_told.replace(true) {
            page.ui.toasts.say("🐾", t("Tap the ground to invite one. Tap one to send it home."));
        }
    }));
    show_fusses(page);
    hear_calls(page);
    ask_for_tricks(page);
}

fn sighted(page: &Page, people: &[Person]) -> Vec<Sighted> {
    let all = page.session.with_island(|island, _, replica| {
        let clock = replica.clock(browser::now());
        let sight = |(id, course): &(CreatureId, Course)| {
            let with = course.with.and_then(|slot| people.iter().find(|person| person.slot == slot));
            let (seen, along) = match with.map(|person| person.seen) {
                Some(rider) if course.kind.def().mount.is_some() => {
                    (Sighting::under(rider.feet, rider.yaw, rider.stance), Along::Under)
                }
                Some(_) => (Sighting { act: Act::Stand, ..course.at(clock) }, Along::OnTheHead),
                None => (course.at(clock), Along::Under),
            };
            let occasion = island.get::<Fuss>(id).map(|fuss| fuss.occasion);
            let act = if occasion == Some(Occasion::Trick) { Act::Spout } else { seen.act };
            let mut beast = Beast::new(Breed::Wild(course.kind), id.0 as u8, act);
            beast.is_delighted = matches!(occasion, Some(Occasion::Petted | Occasion::Fed(_)));
            let critter = Critter { feet: seen.feet, yaw: seen.yaw, beast };
            let alone = Sighted { whose: Whose::Island(*id), critter, with: None, repeats: false };
            with.map_or(alone, |person| alone.along(person, along))
        };
        island.rows().iter().map(sight).collect()
    });
    all.unwrap_or_default()
}

fn tapped(page: &'static Page, beast: Sighted, leaving: Signal<Option<(CreatureId, String)>>) {
    let Whose::Island(id) = beast.whose else { return };
    if page.hand.animal().is_none() {
        return match page.food_in_hand() {
            Ok(Some(food)) => page.send(&Feed(id, food)),
            Ok(None) => page.send(&Stroke(id)),
            Err(()) => {}
        };
    }
    // The second half of a double tap must not send away what the first has invited.
    let name = page.session.with_island(|island, _, _| {
        let is_new = island.get::<Fuss>(&id).is_some_and(|fuss| fuss.occasion == Occasion::Invited);
        island.get::<Animal>(&id).filter(|_| !is_new).map(|animal| rolled_name(&animal.name))
    });
    if let Some(name) = name.flatten() {
        leaving.set(Some((id, name)));
        page.send(&SendAway(id));
    }
}

/// Gives the place for the animal that this player has last sent away. They are told once it has gone.
fn say_goodbyes(page: &'static Page) -> Signal<Option<(CreatureId, String)>> {
    let leaving = create_signal(None::<(CreatureId, String)>);
    page.on_event(move |event| {
        let Some((id, name)) = leaving.get_clone_untracked() else { return };
        let has_gone = page.session.with_island(|island, _, _| island.get::<Animal>(&id).is_none()) == Some(true);
        match event {
            Event::Rows if has_gone => page.ui.toasts.say("👋", &fill(t("{} went home."), &name)),
            Event::Refused(_) | Event::Welcomed => {}
            _ => return,
        }
        leaving.set(None);
    });
    leaving
}

fn invite(page: &'static Page, kind: Creature, pixel: Vec2) {
    let at = page.session.with_island(|island, _, _| {
        let hit = page.view.aim(island.grid(), pixel, true)?;
        let is_a_plant = island.grid().get(hit.cell).def().shape == Shape::Plant;
        Some(Spot::of(if is_a_plant { hit.cell } else { hit.cell + hit.normal }))
    });
    at.flatten().into_iter().for_each(|at| page.send(&Invite { kind, at }));
}

/// A name over each animal that something has just happened to, and its voice.
fn show_fusses(page: &'static Page) {
    let fusses = page.select(|island, me| {
        let named = |(id, fuss): &(CreatureId, Fuss)| {
            Some((*id, *fuss, rolled_name(&island.get::<Animal>(id)?.name), fuss.by == me))
        };
        island.rows().iter().filter_map(named).collect::<Vec<_>>()
    });
    let heard = RefCell::new(Vec::new());
    create_effect(on(fusses, move || {
        let before = heard.replace(fusses.get_clone());
        for (id, fuss, name, is_mine) in fusses.get_clone().into_iter().filter(|fuss| !before.contains(fuss)) {
            let Some(Critter { feet, beast, .. }) = page.find_beast(Whose::Island(id)).map(|it| it.critter) else {
                continue;
            };
            page.sound_from(feet, beast.breed.voice(), 1.0);
            match fuss.occasion {
                Occasion::Fed(_) => page.sound_from(feet, Sound::Munch, 1.0),
                Occasion::Trick => page.sound_from(feet, Sound::Spray, 1.0),
                Occasion::Invited if is_mine && feet.distance(page.view.camera.get().target) > OUT_OF_SIGHT => {
                    let swims = matches!(beast.breed, Breed::Wild(kind) if kind.def().way == Way::Swims);
                    swims.then(|| page.ui.toasts.say("🌊", &fill(t("{} is waiting in the nearest water."), &name)));
                }
                Occasion::Invited | Occasion::Petted | Occasion::Mounted => {}
            }
        }
    }));
    let tag = move |(id, fuss, name, _): (CreatureId, Fuss, String, bool)| match fuss.occasion {
        Occasion::Invited => Some(page.beast_tag(Whose::Island(id), &name, None, "👋")),
        Occasion::Petted => Some(page.beast_tag(Whose::Island(id), &name, None, "💗")),
        Occasion::Fed(food) => Some(page.beast_tag(Whose::Island(id), &name, Some(food), "")),
        Occasion::Mounted | Occasion::Trick => None,
    };
    page.hooks.add(Nook::OverIsland, move || {
        el("div", "layer").children_with(move || fusses.get_clone().into_iter().filter_map(tag).collect::<Vec<_>>())
    });
}

/// Now and then, one of those nearby that is awake.
fn hear_calls(page: &'static Page) {
    let due = Cell::new(Millis(0));
    create_effect(on(page.ticked, move || {
        let (now, ear) = (browser::now(), page.view.camera.get().target);
        if now < due.get() {
            return;
        }
        due.set(now + Millis(1_000 * (BETWEEN_CALLS_S.0 + browser::roll() % (BETWEEN_CALLS_S.1 - BETWEEN_CALLS_S.0))));
        let mut near = sighted(page, &page.people());
        near.retain(|it| it.critter.beast.act != Act::Sleep && it.critter.feet.distance(ear) < CALLS_WITHIN);
        if let Some(caller) = near.get(browser::roll() as usize % near.len().max(1)) {
            page.sound_from(caller.critter.feet, caller.critter.beast.breed.voice(), 0.45);
        }
    }));
}

/// On a mount that cannot jump, the Jump button is its trick.
fn ask_for_tricks(page: &'static Page) {
    let is_wanted = &*Box::leak(Box::new(Cell::new(false)));
    page.hooks.steer(move |_, intent| is_wanted.set(is_wanted.get() || intent.jump));
    let is_ready = page.select(|island, me| {
        let has_a_trick = seats::mount_of(island, me).is_some_and(|kind| kind.has(Habit::Spouts));
        has_a_trick && island.rows::<Fuss>().iter().all(|(_, fuss)| (fuss.by, fuss.occasion) != (me, Occasion::Trick))
    });
    create_effect(on(page.ticked, move || {
        if is_wanted.take() && is_ready.get() {
            page.send(&Trick);
        }
    }));
}
