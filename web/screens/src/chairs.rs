//! The button for sitting down.

use isles_features::chairs;
use isles_ui::{Face, Icon, t};

use crate::page::Page;

const CHAIR: Icon =
    Icon(r#"<path stroke-width="2.8" d="M7 3v18M17.5 14v7"/><path class="solid" d="M7 12.5h10.5V14H7z"/>"#);

pub fn install(page: &'static Page) {
    page.hooks.action(chairs::SIT, Face { icon: CHAIR, name: t("Sit down") });
}
