//! Opening a `.vox` as a stamp or an island, and saving either as `.vox` or `.glb`.

use std::rc::Rc;

use isles_builds::stamp::OwnStamp;
use isles_builds::{Model, Unfit, glb, land, vox};
use isles_island::file::{self, FileError, Plan};
use isles_island::{drawings, players};
use isles_session::browser::{random, roll};
use isles_session::files;
use isles_terrain::Size;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, picture, push};
use isles_ui::{El, Window, dom, el, t};
use isles_wire::IslandId;
use isles_wire::limits::NAME_CHARS;

use super::shelf::showcase;
use super::{keep_in_hand, words_for};
use crate::page::{Naming, Nook, Page, Screen, picture_of_model};

/// More would hold up the page, and be too small to see.
const PICTURED_CELLS: usize = 100_000;

type Source = Rc<dyn Fn() -> Result<Model, Unfit>>;
type Writer = fn(&Model) -> Result<Vec<u8>, Unfit>;

pub(super) fn install(page: &'static Page) {
    page.hooks.on_file(move |name, bytes| {
        let is_a_model = vox::is_vox(bytes) || name.to_ascii_lowercase().ends_with(".vox");
        is_a_model.then(|| open(page, name, bytes)).is_some()
    });
    let is_owner = page.select(players::is_owner);
    let island = move || {
        page.session
            .with_island(|island, _, _| Model::of_island(island.grid(), drawings::texts(island)))
            .unwrap_or(Err(Unfit::Empty))
    };
    let choices = move || {
        let note = t("A .vox opens in MagicaVoxel. A .glb opens in Blender and most 3D viewers.");
        let buttons = save_buttons(page, &untrack(|| page.island_name()), Rc::new(island));
        el("div", "stack").child(el("p", "note").text(note)).children(buttons)
    };
    page.hooks.add(Nook::MenuButtons, move || {
        let ask = move || page.ui.windows.open_further(Window::new("🧊", t("Save as a model"), choices));
        push("🧊", t("Save as a model"), Tone::Plain, ask).flag("hidden", move || !is_owner.get())
    });
}

pub(super) fn save_buttons(page: &'static Page, name: &str, source: Source) -> [El; 2] {
    let kinds: [(_, _, _, Writer); 2] = [
        ("🧊", t("Save as .vox"), "vox", |model| Ok(vox::write(model))),
        ("🔷", t("Save as .glb"), "glb", |model| glb::write(model, &isles_art::props_of(model))),
    ];
    kinds.map(|(picture, words, ending, write)| {
        let (name, source) = (name.to_owned(), Rc::clone(&source));
        push(picture, words, Tone::Sky, move || match source().and_then(|model| write(&model)) {
            Ok(bytes) => {
                page.tell_of_download(files::download_as(&name, ending, &bytes), t("Look for it in your downloads."))
            }
            Err(unfit) => page.ui.windows.tell("📄", words_for(unfit)),
        })
    })
}

pub(super) fn read(page: &'static Page, chosen: web_sys::File) {
    dom::spawn(async move {
        match files::read(&chosen).await {
            Ok(bytes) => open(page, &chosen.name(), &bytes),
            Err(FileError::TooBig) => page.ui.windows.tell("📄", words_for(Unfit::TooBig)),
            Err(_) => page.ui.windows.tell("📄", words_for(Unfit::Damaged)),
        }
    });
}

fn open(page: &'static Page, file_name: &str, bytes: &[u8]) {
    let model = match vox::read(bytes) {
        Ok(model) => Rc::new(model),
        Err(unfit) => return page.ui.windows.tell("📄", words_for(unfit)),
    };
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let name: String = stem.replace('_', " ").chars().take(NAME_CHARS).collect();
    let window = Window::new("🧊", t("Open a model"), move || untrack(|| choices(page, &name, &model)));
    page.ui.windows.open_further(window.class("own-stamp above-keyboard"));
}

fn choices(page: &'static Page, name: &str, model: &Rc<Model>) -> El {
    let name = create_signal(name.to_owned());
    let (stamp, size) = (OwnStamp::new(model, 0).and_then(|stamp| stamp.pack()), land::size_for(model));
    let troubles = [stamp.as_ref().err().copied(), size.err()];
    let for_an_island = Rc::clone(model);
    let as_a_stamp = push("🧸", t("Make a stamp"), Tone::Go, move || {
        stamp.iter().for_each(|stamp| keep_in_hand(page, &name.get_clone(), stamp));
    });
    let as_an_island = push("🏝️", t("Make it an island"), Tone::Sun, move || {
        size.into_iter().for_each(|size| dom::spawn(play(page, name.get_clone(), Rc::clone(&for_an_island), size)));
    });
    let mut beside = el("div", "stack").child(Naming::stamp().row(name, || {}));
    for (button, trouble) in [as_a_stamp, as_an_island].into_iter().zip(troubles) {
        beside = beside.child(button.flag("disabled", move || trouble.is_some()));
        beside = beside.children(trouble.map(|unfit| el("p", "note").text(words_for(unfit))));
    }
    showcase(
        if model.cells().len() <= PICTURED_CELLS { picture(&picture_of_model(model)) } else { emoji("🐘") },
        beside,
    )
}

async fn play(page: &'static Page, name: String, model: Rc<Model>, size: Size) {
    if page.screen.get_untracked() == Screen::Island && !page.leave_if_saved().await {
        return page
            .ui
            .windows
            .tell("⚠️", t("This device could not save your island. Save it to a file before you leave."));
    }
    page.please_wait("🏝️", t("Making your island…"));
    dom::after_paint(move || {
        let plan =
            Plan { id: IslandId(random()), owner: page.session.player, name, kind: land::KIND, size, seed: roll() };
        match land::round(&model, plan.seed) {
            Ok(land) => page.session.host(file::make_on(Rc::clone(&page.session.rules), &plan, land), None),
            Err(unfit) => page.ui.windows.tell("📄", words_for(unfit)),
        }
        page.tell_news();
    });
}
