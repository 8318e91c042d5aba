//! Plays one MP3 round and round. An audio element decodes as it goes; a whole song as samples would fill a tablet.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use isles_features::song::SongId;
use isles_session::files;
use isles_ui::{dom, t};
use wasm_bindgen::JsValue;
use web_sys::{Event, HtmlAudioElement, Url};

use crate::page::{Channel, Page, Speaker};

pub(super) struct Jukebox {
    page: &'static Page,
    element: OnceCell<Option<HtmlAudioElement>>,
    loaded: Cell<Option<SongId>>,
}

impl Jukebox {
    pub fn new(page: &'static Page) -> &'static Jukebox {
        let jukebox = &*Box::leak(Box::new(Jukebox { page, element: OnceCell::new(), loaded: Cell::new(None) }));
        // iOS starts an element only from a touch.
        for gesture in ["touchend", "click", "keydown"] {
            dom::listen(&dom::window(), gesture, move |_: Event| jukebox.carry_on());
        }
        dom::listen(&dom::document(), "visibilitychange", move |_: Event| jukebox.carry_on());
        jukebox
    }

    /// Called again and again with what should be playing.
    pub fn play(&'static self, song: Option<(SongId, Rc<[u8]>)>) {
        if self.loaded.get() == song.as_ref().map(|(id, _)| *id) {
            return;
        }
        let Some(speaker) = self.page.audio.speaker() else { return };
        let Some(element) = self.element.get_or_init(|| self.plug_in(speaker).ok()) else { return };
        _ = element.pause();
        _ = Url::revoke_object_url(&element.src());
        self.loaded.set(song.as_ref().map(|(id, _)| *id));
        self.page.has_own_music.set(song.is_some());
        if let Some(url) = song.and_then(|(_, bytes)| files::url_of(&bytes, "audio/mpeg").ok()) {
            element.set_src(&url);
            self.carry_on();
        }
    }

    fn plug_in(&'static self, speaker: &Speaker) -> Result<HtmlAudioElement, JsValue> {
        let element = HtmlAudioElement::new()?;
        element.set_loop(true);
        speaker
            .context
            .create_media_element_source(&element)?
            .connect_with_audio_node(speaker.channel(Channel::Music))?;
        dom::listen(&element, "error", move |_: Event| {
            if self.page.has_own_music.replace(false) {
                self.page.ui.toasts.say("🎵", t("This device cannot play the island's song."));
            }
        });
        Ok(element)
    }

    fn carry_on(&self) {
        match self.element.get() {
            Some(Some(element)) if dom::document().hidden() => _ = element.pause(),
            Some(Some(element)) if self.page.has_own_music.get() && element.paused() => dom::ignore(element.play()),
            _ => {}
        }
    }
}
