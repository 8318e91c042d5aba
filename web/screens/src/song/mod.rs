//! The island's song: choosing it, keeping it on this device, and playing it.

mod jukebox;

use std::cell::RefCell;

use isles_features::song::{self, SONG_BYTES, Song, SongId, StopSong};
use isles_island::about::About;
use isles_island::players;
use isles_play::{Courier, Errand, Event};
use isles_session::{StoredSong, browser, files};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, file_button, push, typed};
use isles_ui::{El, dom, el, t};
use isles_wire::IslandId;

use crate::page::{Nook, Page};
use jukebox::Jukebox;

struct Songs {
    page: &'static Page,
    courier: RefCell<Courier>,
    jukebox: &'static Jukebox,
}

pub fn install(page: &'static Page) {
    page.hooks.reason(song::SONG_TOO_BIG, "🎵", t("That song is too big. Pick an MP3 of 8 MB or less."));
    page.hooks.reason(song::NOT_A_SONG, "🎵", t("That file is not an MP3 song. Pick another."));
    let songs = &*Box::leak(Box::new(Songs { page, courier: RefCell::default(), jukebox: Jukebox::new(page) }));
    page.on_event(move |event| {
        if *event == Event::Welcomed {
            songs.courier.take();
            dom::spawn(songs.play_the_kept_one());
        }
    });
    create_effect(move || {
        page.ticked.track();
        untrack(|| songs.tick());
    });
    let (song, is_owner) = (page.select(|island, _| island.get::<Song>(&()).cloned()), page.select(players::is_owner));
    page.hooks.add(Nook::Settings, move || songs.row(song).flag("hidden", move || !is_owner.get()));
}

impl Songs {
    fn row(&'static self, song: ReadSignal<Option<Song>>) -> El {
        let playing = move || {
            let name = song.get_clone()?.name;
            Some(
                el("p", "note")
                    .child(emoji("🎶"))
                    .text(" ")
                    .child(typed("", if name.is_empty() { t("My song") } else { &name })),
            )
        };
        let pick = file_button("🎶", t("Pick a song"), "audio/mpeg,.mp3", move |file| dom::spawn(self.choose(file)));
        let stop = push("🏝️", t("Island music"), Tone::Plain, move || dom::spawn(self.stop()));
        let buttons =
            el("div", "menu-buttons").child(pick).child(stop.flag("disabled", move || song.with(Option::is_none)));
        el("div", "stack").children_with(playing).child(buttons)
    }

    fn tick(&'static self) {
        let page = self.page;
        let errands = page.session.with_island(|island, me, replica| {
            self.courier.borrow_mut().tick(browser::now(), island, me, replica.unanswered())
        });
        for errand in errands.into_iter().flatten() {
            match errand {
                Errand::Send(piece) => page.send(&piece),
                Errand::Fetch(asking) => page.send(&asking),
            }
        }
        let wanted = page.session.with_island(|island, _, _| island.get::<Song>(&()).map(|song| song.id)).flatten();
        self.jukebox.play(wanted.and_then(|id| Some((id, self.courier.borrow().whole(id)?))));
    }

    fn my_island(&self) -> Option<IslandId> {
        let mine = |island: &_, me, _: &_| Some(About::of(island)?.id).filter(|_| players::is_owner(island, me));
        self.page.session.with_island(mine)?
    }

    fn share(&self, song: StoredSong) {
        let begin = self.courier.borrow_mut().offer(SongId(browser::roll() as u32), &song.file_name, song.bytes);
        self.page.send(&begin);
    }

    async fn choose(&'static self, file: web_sys::File) {
        let Some(island) = self.my_island() else { return };
        let bytes = match file.size() > SONG_BYTES as f64 {
            true => Err(song::SONG_TOO_BIG),
            false => files::read(&file).await.map_err(|_| song::NOT_A_SONG),
        };
        let song = match bytes.and_then(|bytes| song::check(&bytes).map(|()| bytes)) {
            Ok(bytes) => StoredSong { file_name: file.name(), bytes },
            Err(why) => return self.page.explain(&why),
        };
        if self.page.session.shelf.keep_song(island, Some(&song)).await.is_err() {
            self.page.ui.toasts.say("⚠️", t("This device could not keep the song for next time."));
        }
        if self.my_island() == Some(island) {
            self.share(song);
        }
    }

    async fn stop(&'static self) {
        let Some(island) = self.my_island() else { return };
        self.page.send(&StopSong);
        // At worst it plays once more, next time.
        _ = self.page.session.shelf.keep_song(island, None).await;
    }

    async fn play_the_kept_one(&'static self) {
        let Some(island) = self.my_island() else { return };
        let kept = self.page.session.shelf.song(island).await.ok().flatten();
        if let Some(song) = kept.filter(|_| self.my_island() == Some(island)) {
            self.share(song);
        }
    }
}
