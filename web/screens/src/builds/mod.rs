//! Stamps of one's own: copying, keeping, putting down and giving them, and `.vox` and `.glb` files.

mod copying;
mod files;
mod frame;
mod gifts;
mod placing;
mod shelf;

use isles_art::sound::Sound;
use isles_builds::Unfit;
use isles_builds::stamp::Packed;
use isles_profile::stamp_box::{BoxIsFull, StampId};
use isles_ui::{dom, t};
use isles_wire::manners;
use isles_wire::text::tidy_name;

use crate::page::{Naming, Page, Toy};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/builds.css"));
    copying::install(page);
    placing::install(page);
    shelf::install(page);
    files::install(page);
    gifts::install(page);
}

/// Tells the player if there is no room.
fn keep(page: &'static Page, typed: &str, stamp: &Packed) -> Option<StampId> {
    let name = tidy_name(typed).map_or_else(|| Naming::stamp().roll(), |name| manners::mask(&name));
    let mut stamps = page.session.profile().stamps();
    let kept = stamps.keep(&name, &stamp.to_text());
    match kept {
        Ok(_) => page.change_profile(|profile| profile.add_to_stamps(&stamps)),
        Err(BoxIsFull) => page.ui.windows.tell("🧸", t("Your stamp box is full. Throw one away to make room.")),
    }
    kept.ok()
}

fn keep_in_hand(page: &'static Page, typed: &str, stamp: &Packed) {
    let Some(id) = keep(page, typed, stamp) else { return };
    page.ui.windows.close();
    page.take(Toy::Own(id));
    page.audio.play(Sound::TaDa);
    page.ui.toasts.say("🧸", t("It is in your toy box, under Stamps!"));
}

fn words_for(unfit: Unfit) -> &'static str {
    match unfit {
        Unfit::Foreign => t("That is not a MagicaVoxel file. Pick one whose name ends in .vox."),
        Unfit::CutOff => t("That file is cut off before its end. Try another copy of it."),
        Unfit::Damaged => t("That file is damaged. Try another copy of it."),
        Unfit::Empty => t("There is nothing in this file to build."),
        Unfit::TooBig | Unfit::ModelTooBig => t("That model is too big to open. Try a smaller one."),
        Unfit::TooBigForAnIsland => t("Too big for an island, which can be 256 wide and 63 high."),
        Unfit::TooBigForAStamp => t("Too big for a stamp, which can be 8,000 blocks, 64 wide and 40 high."),
        Unfit::TooManyFaces => t("It has too many little parts for a .glb file. Save it as .vox."),
    }
}
