//! My pet: its kind, its coat and its name.

use isles_art::{Beast, Breed};
use isles_catalog::Act;
use isles_profile::{Look, Pet, PetKind, PetName};
use isles_render::{Framing, Portrait};
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::widgets::emoji;
use isles_ui::{El, Window, el, t, t_as};

use super::name_of;
use crate::page::{Naming, Page, portraits};

/// On a phone, and on anything larger.
const MIRROR_PIXELS: [usize; 2] = [280, 380];
/// It shows off each of these in turn.
const SHOW: [Act; 8] = [Act::Sit, Act::LookUp, Act::Beg, Act::Sit, Act::Spin, Act::Pose, Act::Stand, Act::Bounce];
const EACH_ACT_S: f32 = 1.8;

pub(super) fn emoji_of(kind: PetKind) -> &'static str {
    match kind {
        PetKind::None => "🐾",
        PetKind::Puppy => "🐶",
        PetKind::Kitten => "🐱",
        PetKind::Bunny => "🐰",
        PetKind::Hamster => "🐹",
        PetKind::Piglet => "🐷",
        PetKind::Duckling => "🐥",
        PetKind::Parrot => "🦜",
        PetKind::BabyDragon => "🐲",
    }
}

pub(super) fn window(page: &'static Page) -> Window {
    Window::new("🐶", t("My pet"), move || contents(page)).class("dressing keeps-shape")
}

fn keep(page: &Page, pet: Pet) {
    page.change_profile(|profile| profile.set_look(Look { pet, ..profile.look() }));
}

fn contents(page: &'static Page) -> El {
    let look = create_selector(move || page.profile.with(|profile| profile.look()));
    let kind = create_selector(move || look.get().pet.kind);
    let option = move |name: &'static str, chosen: Box<dyn Fn(Pet) -> bool>, choose: Box<dyn Fn(Pet) -> Pet>| {
        let button =
            el("button", "option").attr("role", "radio").named(t_as("looks", name)).attr("title", t_as("looks", name));
        button.state("aria-checked", move || chosen(look.get().pet)).on_click(move || {
            let pet = choose(look.get().pet);
            keep(page, pet);
            (pet.kind != PetKind::None).then(|| page.audio.play(Breed::Pet(pet.kind).voice()));
        })
    };
    let kinds = PetKind::real().chain([PetKind::None]).map(|kind| {
        let choose = move |pet: Pet| {
            let name = if pet.kind == PetKind::None { PetName::typed(&Naming::pet().roll()) } else { pet.name };
            Pet { kind, coat: if pet.kind == kind { pet.coat } else { 0 }, name }
        };
        let picture = match kind {
            PetKind::None => el("span", "picture no-pet").child(emoji("🚫")),
            kind => portraits::still(&posed(Look { pet: Pet { kind, ..Pet::default() }, ..look.get_untracked() }, 0.0)),
        };
        option(kind.name(), Box::new(move |pet| pet.kind == kind), Box::new(choose)).child(picture)
    });
    let coats = move || {
        let coats = Breed::Pet(kind.get()).coats().iter().zip(0..kind.get().coats());
        let swatch = move |(coat, index): (&isles_art::Coat, u8)| {
            option(coat.name, Box::new(move |pet| pet.coat == index), Box::new(move |pet| Pet { coat: index, ..pet }))
                .child(el("span", "swatch").attr("style", &format!("--swatch:#{:06x}", coat.fur)))
        };
        untrack(|| coats.map(swatch).collect::<Vec<_>>())
    };
    let drawer = el("div", "drawer pets")
        .child(el("div", "heads").attr("role", "radiogroup").named(t("Kind")).children(kinds))
        .child(el("div", "swatches").attr("role", "radiogroup").named(t("Coat")).children_with(coats));
    el("div", "wardrobe").child(mirror(page, look)).child(el("div", "drawers").child(drawer))
}

fn mirror(page: &'static Page, look: ReadSignal<Look>) -> El {
    let (pixels, opened_s) =
        (MIRROR_PIXELS[usize::from(page.view.size.get().min_element() > 480.0)], browser::now().seconds());
    let rename = move || {
        let done = move |typed: String| {
            let name = Some(PetName::typed(&typed)).filter(|name| !name.as_str().is_empty());
            let name = name.unwrap_or_else(|| PetName::typed(&Naming::pet().roll()));
            keep(page, Pet { name, ..page.session.profile().look().pet });
            page.ui.windows.open(window(page));
        };
        page.ui.windows.open_further(Naming::pet().window(name_of(&look.get().pet).to_owned(), done));
    };
    let name = isles_ui::widgets::card("push my-name", t("My pet's name"))
        .flag("hidden", move || look.get().pet.kind == PetKind::None)
        .child(el("bdi", "").text_with(move || name_of(&look.get().pet).to_owned()))
        .child(emoji("✏️"))
        .on_click(rename);
    let portrait = page.living_portrait(pixels, move |time_s| posed(look.get(), (time_s - opened_s).max(0.0)));
    el("div", "mirror").child(portrait).child(name)
}

/// With no pet, the player by themselves.
fn posed(look: Look, time_s: f32) -> Portrait {
    if look.pet.kind == PetKind::None {
        return Portrait::of(look, Framing::Whole);
    }
    let beast = |turn: usize| Beast::pet_of(look, SHOW[turn % SHOW.len()]);
    let turn = (time_s / EACH_ACT_S) as usize;
    let beast = beast(turn.saturating_sub(1)).eased(beast(turn), time_s % EACH_ACT_S);
    Portrait { yaw: -0.5, time_s, ..Portrait::of_beast(beast) }
}
