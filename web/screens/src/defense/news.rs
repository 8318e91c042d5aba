//! The words, sounds and confetti of waves, towers and bubbles.

use glam::IVec3;
use isles_art::sound::Sound;
use isles_catalog::{BlockId, Cell};
use isles_features::defense::{Bubble, Defense, Level, News, Road, Tidings};
use isles_island::{Island, Spot};
use isles_play::Event;
use isles_render::Burst;
use isles_ui::{fill, t};

use crate::page::Page;

pub(super) fn install(page: &'static Page) {
    let tidings = page.select(|island, _| Vec::from_iter(island.get::<Tidings>(&()).copied()));
    page.on_new(tidings, move |&Tidings(news, _)| tell(page, news));
    page.on_new(page.select(|island, _| towers(island)), move |&(at, level)| {
        page.view.burst(at.cell() + IVec3::Y * i32::from(level.0), Cell::AIR, Burst::Confetti);
        page.sound_from(at.floor(), Sound::TaDa, 1.0);
    });
    let blown = page.select(|island, _| {
        let from_its_pad = |&(pad, bubble): &(_, Bubble)| Some((Road::of(island)?.pad(pad)?, bubble.blown));
        island.rows().iter().filter_map(from_its_pad).collect()
    });
    page.on_new(blown, move |(at, _)| page.sound_from(at.floor(), Sound::Blub, 0.7));
    page.on_event(move |event| {
        let is_untouched = |island: &Island, _, _: &_| Defense::of(island).is_some() && towers(island).is_empty();
        if *event == Event::Welcomed && page.session.with_island(is_untouched) == Some(true) {
            page.ui
                .toasts
                .say("🗼", t("Keep the Star Stone safe! Build a tower on a pad by the road, then press Start."));
        }
    });
}

fn towers(island: &Island) -> Vec<(Spot, Level)> {
    let Some((road, defense)) = Road::of(island).zip(Defense::of(island)) else { return Vec::new() };
    road.all_pads().map(|(pad, at)| (at, defense.tower(pad))).filter(|&(_, level)| level > Level::BARE).collect()
}

fn tell(page: &'static Page, news: News) {
    let say = |picture, words: &str| page.ui.toasts.say(picture, words);
    match news {
        News::Begun => say("👾", t("Here they come, out of the gate!")),
        News::KingComes => say("👑", t("King Grumble is coming!")),
        News::StoneStruck => {}
        News::Held { bricks } => say("🎉", &fill(t("You held them off! Have {} bricks."), &bricks.to_string())),
        News::Lost => say("💫", t("The Star Stone ran out of hearts. Build some more, and try again!")),
        News::Won => say("💎", t("The Star Stone is safe! Here is a diamond for you.")),
    }
    let (sound, burst) = match news {
        News::Begun => (Sound::Trumpet, None),
        News::KingComes => (Sound::KingWarning, None),
        News::StoneStruck => (Sound::NotQuite, Some(Burst::Sparkles)),
        News::Held { .. } => (Sound::Cheer, Some(Burst::Confetti)),
        News::Lost => (Sound::Goodbye, Some(Burst::Boom)),
        News::Won => (Sound::Fanfare, Some(Burst::Confetti)),
    };
    page.audio.play(sound);
    let stone = page.session.with_island(|island, _, _| Road::of(island).map(|road| road.stone)).flatten();
    if let Some((stone, burst)) = stone.zip(burst) {
        page.view.burst(stone.cell() + IVec3::Y * 2, Cell::of(BlockId::STAR_BLOCK), burst);
    }
}
