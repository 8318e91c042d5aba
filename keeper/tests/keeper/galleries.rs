//! Galleries, and room for every count and sticker.

use isles_catalog::{CapsuleToy, Count, Gear, Item, Sticker};
use isles_profile::drawing::Drawing;
use isles_profile::{Gallery, Progress, Tally};
use isles_signaling::errands::Why;
use isles_signaling::errands::logins::{JoinLogin, MyStanding, SharedGallery};
use serde_json::{Map, Value, json};

use crate::asking::PASSWORD;
use crate::town::{Player, Town};

fn all_over(colour: char) -> Drawing {
    Drawing::from_text(&format!("{colour}3072")).unwrap()
}

pub fn gallery_of(colours: &str) -> Gallery {
    let mut gallery = Gallery::default();
    colours.chars().for_each(|colour| _ = gallery.hang(&all_over(colour)));
    gallery
}

pub fn share(town: &mut Town, page: Player, gallery: &Gallery) -> Gallery {
    town.ask(page, SharedGallery { gallery: gallery.clone() }).unwrap().gallery
}

#[test]
fn a_gallery_reaches_another_device_and_what_is_taken_down_there_stays_down() {
    let mut town = Town::with_logins();
    let (tablet, laptop) = (town.member(1, "Minji").page, town.another_device(2, "Minji").page);
    let revision = town.ask(laptop, MyStanding {}).unwrap().profile_revision;
    let on_the_tablet = share(&mut town, tablet, &gallery_of("bc"));
    assert_ne!(town.ask(laptop, MyStanding {}).unwrap().profile_revision, revision);
    assert_eq!(town.share(laptop, Progress::default()).gallery_digest, Some(on_the_tablet.digest()));
    let mut on_the_laptop = share(&mut town, laptop, &Gallery::default());
    assert_eq!(on_the_laptop.drawings(), ['c', 'b'].map(all_over));
    on_the_laptop.take_down(&all_over('c'));
    share(&mut town, laptop, &on_the_laptop);
    assert_eq!(share(&mut town, tablet, &on_the_tablet).drawings(), [all_over('b')]);
}

#[test]
fn a_guests_drawings_and_toys_join_a_logins() {
    let mut town = Town::new();
    let (minji, guest) = (town.member(1, "Minji").page, town.page(2, ""));
    share(&mut town, minji, &gallery_of("bc"));
    share(&mut town, guest, &gallery_of("cde"));
    for (page, device) in [(minji, "tablet"), (guest, "laptop")] {
        let mut progress = Progress::default();
        progress.earn(device, Tally::Toy(CapsuleToy::Dino), 2);
        town.share(page, progress);
    }
    let token = town.log_in(guest, "Minji", PASSWORD).unwrap().token;
    town.ask(guest, JoinLogin { token }).unwrap();
    let joined = share(&mut town, minji, &Gallery::default()).drawings();
    assert!(joined.len() == 4 && "bcde".chars().all(|colour| joined.contains(&all_over(colour))));
    assert_eq!(town.share(minji, Progress::default()).progress.toys(CapsuleToy::Dino), 4);
}

#[test]
fn the_keeper_keeps_only_drawings_and_only_for_those_who_may_play() {
    let mut town = Town::with_logins();
    let (minji, stranger) = (town.member(1, "Minji").page, town.page(2, ""));
    let garbled = serde_json::to_string(&gallery_of("bc")).unwrap().replace("c3072", "<b>no drawing</b>");
    assert_eq!(share(&mut town, minji, &serde_json::from_str(&garbled).unwrap()), gallery_of("b"));
    assert_eq!(town.ask(stranger, SharedGallery { gallery: gallery_of("b") }), Err(Why::NeedsLogin));
}

#[test]
fn the_keeper_keeps_every_count_and_sticker_and_as_many_again_from_a_later_game() {
    let mut town = Town::with_logins();
    let minji = town.member(1, "Minji").page;
    let known = serde_json::to_value(everything()).unwrap();
    let twice = |key: &str| [key.to_owned(), format!("later.{key}")];
    let totals = known["devices"]["tablet"].as_object().unwrap().keys().flat_map(|key| twice(key));
    let totals: Map<String, Value> = totals.map(|key| (key, 7.into())).collect();
    let stickers: Vec<String> = Sticker::ALL.iter().flat_map(|sticker| twice(&sticker.key())).collect();
    assert!(totals.len() > 2 * Count::ALL.len());
    town.share(minji, serde_json::from_value(json!({"devices": {"tablet": totals}, "stickers": stickers})).unwrap());
    let kept = town.share(minji, Progress::default()).progress;
    assert_eq!(kept.stickers(), stickers.len());
    assert_eq!(serde_json::to_value(kept).unwrap()["devices"]["elsewheretablet"], Value::Object(totals));
}

/// Of a player who has done, had and worn one of each thing.
fn everything() -> Progress {
    let counts = Count::ALL.iter().map(|&count| Tally::Did(count));
    let items = Item::ALL.iter().flat_map(|&item| [Tally::Gained(item), Tally::Spent(item)]);
    let gear = Gear::ALL.iter().flat_map(|&it| [Tally::Bought(it), Tally::Wore(it), Tally::Mended(it)]);
    let toys = CapsuleToy::ALL.iter().map(|&toy| Tally::Toy(toy));
    let mut progress = Progress::default();
    for tally in counts.chain(items).chain(toys).chain(gear).chain([Tally::CoinsGained, Tally::CoinsSpent]) {
        progress.earn("tablet", tally, 1);
    }
    progress
}
