//! How far along an island on the open list is.

use isles_ui::{fill, t};
use isles_wire::Headway;

/// With its emoji.
pub(crate) fn in_words(headway: Headway) -> Option<(&'static str, String)> {
    match headway {
        Headway::Adventure { is_won: true, .. } | Headway::Defense { is_won: true, .. } => {
            Some(("🏆", t("Won!").to_owned()))
        }
        Headway::Adventure { freed, camps, .. } => Some(("🚩", fill(t("{} camps freed"), &format!("{freed}/{camps}")))),
        Headway::Defense { wave, .. } => Some(("🛡️", fill(t("Wave {}"), &wave.to_string()))),
        Headway::Unknown => None,
    }
}

pub(crate) fn stage_name(stage: u16) -> String {
    fill(t("Stage {}"), &stage.to_string())
}
