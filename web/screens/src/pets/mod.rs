//! Everyone's pet: moving it, petting and feeding it, and the way in to My pet.

mod shop;

use std::cell::{Cell, RefCell};

use isles_art::Beast;
use isles_art::sound::Sound;
use isles_features::pets::{self, Companion, Owner, Spoil, Treat, Whereabouts};
use isles_features::talk::Line;
use isles_island::players::Player;
use isles_island::{Island, Slot, creatures, sky, steering};
use isles_play::Event;
use isles_profile::{Pet, PetKind};
use isles_render::Critter;
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji_button, push};
use isles_ui::{el, fill, t, t_as};
use isles_wire::Millis;

use crate::page::{Along, Nook, Page, Person, Sighted, Whose};

/// The camera is looking at the player's face if it is this near to straight ahead of them, as a cosine.
const FACE_ON: f32 = 0.8;

#[derive(Default)]
struct Kennel {
    companions: RefCell<Vec<(Slot, Companion)>>,
    moved_until: Cell<Millis>,
}

pub fn install(page: &'static Page) {
    page.hooks.reason(pets::FRUIT_ONLY, "🍎", t("Pets like fruit best. Pick some from a tree!"));
    page.hooks.reason(pets::NO_PET, "🐾", t("That pet has gone home."));
    let open = move || page.ui.windows.open_further(shop::window(page));
    page.hooks.add(Nook::TitleButtons, move || {
        emoji_button("🐶", t("My pet"), open).flag("hidden", move || !page.may_play())
    });
    page.hooks.add(Nook::Settings, move || {
        push("🐶", t("My pet"), Tone::Plain, open).flag("hidden", move || !page.may_play())
    });

    let kennel = &*Box::leak(Box::<Kennel>::default());
    page.on_event(move |event| {
        if *event == Event::Welcomed {
            kennel.companions.take();
        }
    });
    // They keep up in ticks too, however slow the frames are.
    create_effect(on(page.ticked, move || _ = kennel.sighted(page, &page.people())));
    page.hooks.herd(
        move |people| kennel.sighted(page, people),
        move |beast| {
            if let Whose::Player(owner) = beast.whose
                && let Ok(fruit) = page.food_in_hand()
            {
                page.send(&Spoil { owner, fruit });
            }
        },
    );
    show_treats(page);
}

fn name_of(pet: &Pet) -> &str {
    Some(pet.name.as_str()).filter(|name| !name.is_empty()).unwrap_or(t_as("looks", pet.kind.name()))
}

impl Kennel {
    /// Brings each up to the present first.
    fn sighted(&self, page: &Page, people: &[Person]) -> Vec<Sighted> {
        let now = browser::now();
        let dt_s = now.since(self.moved_until.replace(now)).seconds();
        let mut companions = self.companions.borrow_mut();
        companions
            .retain(|(slot, pet)| people.iter().any(|it| it.slot == *slot && it.player.look.pet.kind == pet.kind));
        let all = page.session.with_island(|island, _, replica| {
            let clock = replica.clock(now);
            let sight = |person: &Person| {
                let owner = owner(page, island, clock, person);
                let at = companions.iter().position(|(slot, _)| *slot == person.slot).unwrap_or_else(|| {
                    companions
                        .push((person.slot, Companion::beside(island.grid(), person.player.look.pet.kind, &owner)));
                    companions.len() - 1
                });
                companions[at].1.advance(island.grid(), &owner, dt_s);
                sight(island, clock, person, &companions[at].1)
            };
            people.iter().filter(|person| person.player.look.pet.kind != PetKind::None).map(sight).collect()
        });
        all.unwrap_or_default()
    }
}

fn owner(page: &Page, island: &Island, clock: Millis, person: &Person) -> Owner {
    let seen = person.seen;
    let to_camera = (page.view.camera.get().eye - seen.feet).with_y(0.0).normalize_or_zero();
    Owner {
        feet: seen.feet,
        yaw: seen.yaw,
        stance: seen.stance,
        emote: person.emote,
        is_riding: person.mount.is_some() || person.aboard.is_some(),
        has_a_bird_on_their_head: creatures::sits_on(island, person.slot),
        is_posing: person.is_me && page.view.shows_me() && to_camera.dot(steering::heading(seen.yaw)) > FACE_ON,
        is_night: sky::is_night(island, clock),
    }
}

fn sight(island: &Island, clock: Millis, person: &Person, pet: &Companion) -> Sighted {
    let mut beast = Beast::pet_of(person.player.look, pet.act);
    beast.is_delighted = island.get::<Treat>(&person.slot).is_some();
    let last_line = island.rows::<Line>().iter().rfind(|(_, line)| line.by == person.slot);
    let repeats = last_line.is_some_and(|(_, line)| pet.repeats(person.seen.feet, clock.since(line.said_at).seconds()));
    let critter = Critter { feet: pet.feet(), yaw: pet.yaw, beast };
    let alone = Sighted { whose: Whose::Player(person.slot), critter, with: None, repeats };
    match pet.whereabouts {
        Whereabouts::OnItsOwnFeet => alone,
        Whereabouts::OnTheHead => alone.along(person, Along::OnTheHead),
        Whereabouts::BehindTheRider => alone.along(person, Along::Behind),
    }
}

/// A name over each pet that has just had one, its voice, and a word to its owner.
fn show_treats(page: &'static Page) {
    let treats = page.select(|island, _| {
        let of_pet = |(owner, treat): &(Slot, Treat)| Some((*owner, *treat, island.get::<Player>(owner)?.clone()));
        island.rows().iter().filter_map(of_pet).collect::<Vec<_>>()
    });
    let heard = RefCell::new(Vec::new());
    create_effect(on(treats, move || {
        let before = heard.replace(treats.get_clone());
        for (owner, treat, Player { look, .. }) in treats.get_clone().into_iter().filter(|it| !before.contains(it)) {
            if let Some(Critter { feet, beast, .. }) = page.find_beast(Whose::Player(owner)).map(|it| it.critter) {
                page.sound_from(feet, beast.breed.voice(), 1.0);
                treat.fruit.into_iter().for_each(|_| page.sound_from(feet, Sound::Munch, 1.0));
            }
            let friend = page.watch(|island, me| {
                island.get::<Player>(&treat.by).filter(|_| owner == me && treat.by != me).map(|it| it.name.clone())
            });
            if let Some(friend) = friend.flatten() {
                let words =
                    if treat.fruit.is_some() { t("{} gave your pet a fruit!") } else { t("{} petted your pet!") };
                page.ui.toasts.say(shop::emoji_of(look.pet.kind), &fill(words, &friend));
            }
        }
    }));
    let tag = move |(owner, treat, player): (Slot, Treat, Player)| {
        let is_muted = page.muted.with(|muted| muted.contains(&player.id));
        let name = if is_muted { t_as("looks", player.look.pet.kind.name()) } else { name_of(&player.look.pet) };
        page.beast_tag(Whose::Player(owner), name, treat.fruit, "💗")
    };
    page.hooks.add(Nook::OverIsland, move || {
        el("div", "layer").children_with(move || treats.get_clone().into_iter().map(tag).collect::<Vec<_>>())
    });
}
