//! Change me, emotes, and the gallery.

use isles_browser_tests::{Device, Game, Home, Page, Player, until};
use isles_catalog::{BlockId, Cell};
use isles_profile::Emote;
use isles_profile::look::{Face, HairStyle, Hat, Species};
use isles_render::{Breed, Pose};
use isles_terrain::Stamp;

use crate::lawn::*;

fn pick(page: &Page, drawer: &str, choices: &[&str]) {
    page.tap(page.find("tab", drawer));
    for choice in choices {
        page.tap(page.find("radio", choice));
        page.finds_that(&format!("!!document.querySelector('[aria-label={choice:?}][aria-checked=true]')"));
    }
}

/// What the mirror shows, once it shows something.
fn reflection(page: &Page) -> String {
    page.finds_that("document.querySelector('.mirror canvas').toDataURL().length > 20000");
    page.read("document.querySelector('.mirror canvas').toDataURL()")
}

#[test]
fn a_friend_sees_the_fox_picked_on_the_title_then_the_kid_with_pink_pigtails_and_each_others_emotes() {
    let home = Home::start();
    let mina = on_a_lawn(&home, Device::COMPUTER, &[([1, 0, 1], Cell::of(BlockId::CHAIR))]);
    let theo = Page::open(&home.url(), Device::PHONE_UPRIGHT);
    theo.press("Change me");
    let before = reflection(&theo);
    pick(&theo, "Who", &["Grown-up"]);
    assert_eq!(theo.names("tab"), ["Who", "Skin", "Hair", "Face", "Hat", "Clothes"]);
    pick(&theo, "Who", &["Fox"]);
    assert_eq!(theo.names("tab"), ["Who", "Fur", "Hat", "Clothes"]);
    pick(&theo, "Hat", &["Crown"]);
    until("a new reflection", || (reflection(&theo) != before).then_some(()).ok_or("it is the same".into()));
    theo.press("My name");
    theo.retype("Theo");
    theo.press("Done");
    theo.window_is(Some("Change me"));
    theo.press("Close");
    theo.is_saved();
    theo.go_to(&home.url());
    theo.visit(&mina);
    let sees_theo =
        |so: &str| mina.finds_that(&format!("isles.inspect().friends.some(({{ name, look, emote }}) => {so})"));
    sees_theo("name == 'Theo' && look.species == 'fox' && look.fur == 3 && look.hat == 'crown'");

    theo.press("Menu");
    theo.press("Change me");
    pick(&theo, "Who", &["Kid"]);
    pick(&theo, "Hair", &["Pigtails", "Pink"]);
    sees_theo("look.species == 'kid' && look.hair == 'pigtails' && look.hair_colour == 6");
    let pigtails: String = mina.read("JSON.stringify(isles.inspect().friends[0].look)");
    theo.press("Surprise me");
    sees_theo(&format!("JSON.stringify(look) != {pigtails:?}"));
    theo.press("Close");

    theo.press("Emotes");
    mina.catches("isles.inspect().friends[0].emote == 'Dance'", || theo.press("Dance"));
    mina.press("Sit down");
    mina.press_key("KeyG");
    theo.catches("isles.inspect().friends[0].emote == 'Sleepy'", || {
        mina.press("Sleepy");
        mina.finds_that("document.querySelector('.my-emote canvas')?.toDataURL().length > 10000");
    });
    sees_theo("emote == null");
}

#[test]
fn the_gallery_names_and_pictures_every_block_stamp_character_pose_and_animal() {
    let home = Home::start();
    let page = Page::open(&format!("{}?gallery", home.url()), Device::COMPUTER);
    page.finds_that("document.images.length > 0 && [...document.images].every((image) => image.naturalWidth > 0)");
    let shown: Vec<String> =
        page.read("[...document.querySelectorAll('figure:has(img) figcaption')].map((name) => name.textContent)");
    let mut wanted: Vec<&str> = BlockId::all().skip(1).map(|block| block.def().name).collect();
    wanted.extend(Stamp::ALL.map(Stamp::name));
    wanted.extend(Species::ALL.iter().map(|species| species.name()));
    wanted.extend(Face::ALL.iter().map(|face| face.name()));
    wanted.extend(isles_catalog::CapsuleToy::ALL.iter().map(|toy| toy.def().name));
    wanted.extend(Pose::ALL.map(Pose::name));
    wanted.extend(Emote::ALL.map(Emote::name));
    wanted.push("Pumpkin plant, stage 4");
    let hats = |hair: &'static HairStyle| Hat::ALL.iter().map(|hat| format!("{}, {}", hair.name(), hat.name()));
    wanted.push("Whale, spouting, with a rider");
    wanted.extend(["Mr. Mole, underground", "Giant Spider, in disguise", "Giant Mosquito, in disguise"]);
    let warnings = isles_catalog::Monster::ALL.iter().map(|kind| format!("{}, winding up", kind.def().name));
    let acts = |breed: Breed| breed.acts().into_iter().map(move |act| format!("{}, {}", breed.name(), act.name()));
    let made_up = HairStyle::ALL.iter().flat_map(hats).chain(Breed::all().flat_map(acts)).chain(warnings);
    for name in wanted.into_iter().map(String::from).chain(made_up) {
        assert!(shown.contains(&name), "{name} is missing");
    }
}
