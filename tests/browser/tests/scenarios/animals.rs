//! Inviting, petting, feeding and riding animals, and a pet. It is night, so that animals hold still to be aimed at.

use glam::Vec3;
use isles_browser_tests::{Beast, Device, Game, Home, Page, Player};
use isles_catalog::{BlockId, Cell};
use isles_island::sky::Time;

use crate::lawn::*;

fn at_night(home: &Home, device: Device, cells: &[([i32; 3], Cell)]) -> Page {
    let mut island = lawn(cells);
    island.put((), Time::AlwaysNight);
    hosting(home, device, &island)
}

#[track_caller]
pub fn finds(page: &Page, kind: &str, is_so: impl Fn(&Beast) -> bool) -> Beast {
    let is_it = |beast: &Beast| beast.kind == kind && is_so(beast);
    page.wait_for(&format!("the {kind}"), |seen| seen.beasts.iter().any(is_it)).beasts.into_iter().find(is_it).unwrap()
}

pub fn tap_on(page: &Page, beast: &Beast) {
    page.tap(page.pixel(Vec3::from(beast.position) - START.as_vec3() + Vec3::Y * 0.25));
}

fn invite(page: &Page, kind: &str, ground: [i32; 3]) -> Beast {
    page.take_toy("Animals", kind);
    page.tap(page.top_of(ground));
    finds(page, kind, |beast| beast.act == "asleep")
}

/// From the title or from Settings.
pub fn picks_a_pet(page: &Page, kind: &str, coat: &str, name: &str) {
    page.press("My pet");
    page.tap(page.find("radio", kind));
    page.tap(page.find("radio", coat));
    page.press("My pet's name");
    page.retype(name);
    page.press("Done");
    page.window_is(Some("My pet"));
    page.sees(name);
    page.press("Close");
}

#[test]
fn a_bird_is_invited_petted_and_fed_until_it_sits_on_your_head_and_a_fish_is_petted_through_the_water_and_sent_home() {
    let home = Home::start();
    let pond = [2, 3].map(|x| [1, 2, 3].map(|z| ([x, -1, z], Cell::of(BlockId::WATER)))).concat();
    for device in [Device::COMPUTER, Device::TABLET] {
        let mina = at_night(&home, device, &pond);
        let bird = invite(&mina, "Bird", [-3, -1, 2]);
        let fish = invite(&mina, "Fish", [2, -1, 2]);
        assert!(fish.position[1] + 0.5 < START.y as f32);
        mina.press("Blue brick");
        let cells = mina.inspect().cells_hash;
        mina.catches("document.querySelector('.beast-tag')?.innerText.includes('💗')", || tap_on(&mina, &bird));
        mina.sees("Gentle Hands");
        tap_on(&mina, &fish);
        assert_eq!(mina.wait_for("both to be petted", |seen| seen.petted == 2).cells_hash, cells);

        mina.take_toy("Farm", "Corn");
        tap_on(&mina, &bird);
        let perched = finds(&mina, "Bird", |bird| bird.with.is_some());
        // How high that is goes by the hair that the player was rolled with.
        let top = isles_render::top_of_head(mina.read("isles.inspect().look"));
        assert!(Vec3::from(perched.position).distance(mina.feet() + Vec3::Y * top) < 0.1);

        mina.take_toy("Animals", "Duck");
        tap_on(&mina, &fish);
        finds(&mina, "Duck", |duck| duck.act == "asleep");
        mina.take_toy("Animals", "Fish");
        tap_on(&mina, &fish);
        mina.sees("went home.");
        assert!(mina.inspect().beasts.iter().map(|beast| beast.kind.as_str()).eq(["Bird", "Duck"]));
    }
}

#[test]
fn a_pony_is_got_on_ridden_about_in_a_friends_sight_and_got_off_and_is_there_next_time() {
    let home = Home::start();
    for (owner, guest) in EACH_WAY_ROUND {
        let (mina, theo) = (at_night(&home, owner, &[]), Page::open(&home.url(), guest));
        invite(&mina, "Pony", [-2, -1, 1]);
        mina.press("Ride");
        mina.button_is("Fly", "disabled");
        mina.sees("Giddy-up!");
        mina.walk_until(&|seen| seen.position.is_some_and(|[_, _, z]| z > START.z as f32 + 6.0));
        let there = Vec3::from(mina.comes_to_rest().position.unwrap());
        theo.visit(&mina);
        finds(&theo, "Pony", |pony| pony.with.is_some() && Vec3::from(pony.position).distance(there) < 0.1);

        if owner.touch {
            mina.press("Get off")
        } else {
            mina.press_key("KeyQ")
        }
        finds(&theo, "Pony", |pony| pony.with.is_none() && Vec3::from(pony.position).distance(there) < 0.1);
        mina.button_is("Ride", "normal");
        assert!((1.0..1.6).contains(&mina.feet().distance(there)));
        theo.leave();
        mina.is_saved();
        mina.go_to(&home.url());
        mina.reopen_island();
        finds(&mina, "Pony", |pony| Vec3::from(pony.position).distance(there) < 0.1);
    }
}

#[test]
fn an_elephant_sprays_when_its_rider_presses_jump_with_a_parrot_from_settings_behind_them_that_repeats_their_words() {
    let home = Home::start();
    let mina = at_night(&home, Device::TABLET, &[]);
    invite(&mina, "Elephant", [-2, -1, 1]);
    mina.press("Ride");
    mina.press("Menu");
    mina.press("Settings");
    picks_a_pet(&mina, "Parrot", "Green", "Polly");
    let parrot = finds(&mina, "Parrot", |parrot| parrot.with.as_deref() == Some("Behind"));
    assert!(parrot.position[1] > START.y as f32 + 1.8);
    mina.catches("isles.inspect().beasts.some(({ act }) => act == 'spouting')", || mina.press("Jump"));
    mina.start_typing(Device::TABLET);
    mina.type_text("Ahoy");
    mina.catches(&has_bubble("🦜 Ahoy"), || mina.press("Send"));
}
