//! The piano's window: songs to follow, over two octaves of keys.

mod hearing;
mod keys;

use std::f32::consts::FRAC_PI_2;

use isles_art::sound::Sound;
use isles_catalog::Count;
use isles_features::piano::{self, Pianist, Play, SONGS, SongId};
use isles_play::Event;
use isles_profile::Tally;
use isles_render::Orbit;
use isles_ui::signals::*;
use isles_ui::widgets::emoji;
use isles_ui::{El, Face, Icon, Window, dom, el, fill, t};
use isles_voxels::drive::turn_between;

use crate::page::Page;

const KEYS: Icon = Icon(r#"<path d="M3 5h18v14H3zM9 13v6M15 13v6"/><path stroke-width="3.6" d="M9 6.5v5M15 6.5v5"/>"#);
/// So many notes of a song are shown ahead.
const NOTES_AHEAD: u8 = 8;

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/piano.css"));
    page.hooks.action(piano::PLAY, Face { icon: KEYS, name: t("Play the piano") });
    page.hooks.reason(piano::NO_ROOM, "🎹", t("The bench needs a clear floor in front of the keys."));
    page.pastime(piano::action, |page, _, cell| {
        let window = move || {
            look_at_the_hands(page, cell.facing().opposite().yaw());
            view(page)
        };
        Window::new("🎹", t("Piano"), window).class("piano keeps-shape").swiped()
    });
    hearing::listen_to_friends(page);
    page.on_event(move |event| {
        if let Event::Earned(Tally::Did(Count::Songs), _) = event {
            // The last note has its moment first.
            dom::after(500, move || page.audio.play(Sound::LevelUp));
        }
    });
}

/// From whichever side the camera is nearer to, and back to how it was afterwards.
fn look_at_the_hands(page: &'static Page, facing: f32) {
    let before = page.view.orbit.get();
    let yaw = facing + (FRAC_PI_2 - 0.2).copysign(turn_between(facing, before.yaw));
    let size = page.view.size.get();
    page.view.orbit.set(Orbit { yaw, pitch: 0.34, distance: if size.x < size.y { 4.0 } else { 3.3 }, ..before });
    on_cleanup(move || {
        page.view
            .move_orbit(|orbit| (orbit.yaw, orbit.pitch, orbit.distance) = (before.yaw, before.pitch, before.distance));
    });
}

fn view(page: &'static Page) -> El {
    let place = page.select(|island, me| island.get::<Pianist>(&me).and_then(|me| Some((me.song?, me.played))));
    let next_key = create_selector(move || place.get().and_then(|(id, played)| id.song()?.key(played)));
    let button = |(id, song): (SongId, &piano::Song)| {
        let is_followed = move || place.get().is_some_and(|(followed, _)| followed == id) && next_key.get().is_some();
        el("button", "push round")
            .named(t(song.name))
            .attr("title", t(song.name))
            .state("aria-pressed", is_followed)
            .child(emoji(song.emoji))
            .on_click(move || page.send(&Play::Follow((!is_followed()).then_some(id))))
    };
    let songs = el("div", "songs").children((0..).map(SongId).zip(&SONGS).map(button));
    let sheet = el("div", "sheet-music").children_with(move || sheet(place.get()));
    el("div", "").child(el("div", "music-stand").child(songs).child(sheet)).child(keys::keyboard(page, next_key))
}

fn sheet(place: Option<(SongId, u8)>) -> Vec<El> {
    let Some((song, played)) = place.and_then(|(id, played)| Some((id.song()?, played))) else {
        return vec![el("b", "").text(t("Play anything, or pick a song!"))];
    };
    if song.key(played).is_none() {
        return vec![el("b", "bravo").child(emoji("🎉")).text(&fill(t("Bravo! You played {}!"), t(song.name)))];
    }
    let ahead = (played..played.saturating_add(NOTES_AHEAD)).filter_map(|place| song.key(place));
    let meter = format!("--full:{}%", usize::from(played) * 100 / song.letters.len());
    vec![
        el("div", "grow").child(el("b", "").text(t(song.name))).child(el("span", "meter").attr("style", &meter)),
        el("div", "notes").decorative().children(ahead.map(|key| keys::lettered("i", "", key))),
    ]
}
