//! Take me home.

use isles_art::sound::Sound;
use isles_features::home::GoHome;
use isles_ui::{Button, Icon, Key, Place, t};

use crate::page::Page;

const HOUSE: Icon = Icon(r#"<path class="solid" d="M12 3l10 9h-3v9h-4.5v-6.5h-5V21H5v-9H2z"/>"#);

pub fn install(page: &'static Page) {
    page.ui.hud.add(Button::new(Place::Spare, HOUSE, t("Take me home")).keys(&[Key::At("Home")]).on_tap(move || {
        page.audio.play(Sound::Whisk);
        page.send(&GoHome);
    }));
}
