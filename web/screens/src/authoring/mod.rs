//! Making worlds: My Worlds, and the editor that is open over an author's own island.

mod changes;
mod controls;
mod drafts;
mod formulas;
mod history;
mod islands;
mod lists;
mod my_worlds;
mod piece;
mod placing;
mod publishing;
mod retelling;
mod rows;
mod scenery;
mod settings;
mod steps;
mod words;
mod workshop;

use std::cell::{Cell, OnceCell};

use futures::lock::Mutex;
use isles_art::sound::Sound;
use isles_island::about::About;
use isles_island::players;
use isles_session::errands::authoring::{MyWorlds, OwnWorld, OwnWorlds};
use isles_ui::signals::*;
use isles_ui::{dom, t};
use isles_worlds::check::{self, Fault, Site};
use isles_worlds::{Manifest, Piece, PieceId, SceneId};
use web_sys::HtmlElement;

use crate::page::{Heard, Page, Playing, Screen};
use controls::Choosing;
use drafts::Standing;
use workshop::Tab;

struct Editor {
    page: &'static Page,
    /// Of the draft that is open, if one is.
    standing: Signal<Option<Standing>>,
    world: Signal<Manifest>,
    history: Signal<history::History>,
    /// As this tab last put it in storage.
    last_kept: Cell<Manifest>,
    faults: ReadSignal<Vec<(Site, Fault)>>,
    /// The scene that the author last went to.
    visited: Signal<SceneId>,
    /// That scene, while the author is on its island.
    here: ReadSignal<Option<SceneId>>,
    /// The piece that the arrows move.
    held: Signal<Option<PieceId>>,
    tab: Signal<Tab>,
    choosing: Signal<Option<Choosing>>,
    /// The picker that was pressed for that, which gets the focus back.
    opener: Cell<Option<HtmlElement>>,
    /// The formula that is shown as text by choice.
    typing: Signal<Option<Site>>,
    /// Set when the open window must be laid out afresh. Typing never sets it, so no field is rebuilt under a finger.
    reshaped: Signal<()>,
    /// As last heard, while one of the editor's windows was open.
    own: Signal<Heard<OwnWorlds>>,
    /// The title is only being passed through, so the draft stays open.
    is_passing: Cell<bool>,
    saving: Mutex<()>,
    outbox: settings::Outbox,
    /// Of a pickup and a zone.
    pictures: OnceCell<[String; 2]>,
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/authoring.css"));
    let (standing, world) = (create_signal(None::<Standing>), create_signal(Manifest::default()));
    let visited = create_signal(SceneId::default());
    let island = page.select(|island, me| About::of(island).filter(|_| players::is_owner(island, me)).map(|it| it.id));
    let here = create_selector(move || {
        let (is_editing, island) = (standing.get().is_some() && page.worlds.playing.get().is_none(), island.get());
        let id = visited.get();
        world.with(|world| world.scene(id).filter(|it| is_editing && Some(it.island) == island).map(|it| it.id))
    });
    let editor = &*Box::leak(Box::new(Editor {
        page,
        standing,
        world,
        history: create_signal(Default::default()),
        last_kept: Cell::default(),
        faults: create_selector(move || world.with(check::faults)),
        visited,
        here,
        held: create_signal(None),
        tab: create_signal(Tab::Pieces),
        choosing: create_signal(None),
        typing: create_signal(None),
        reshaped: create_signal(()),
        own: create_signal(None),
        is_passing: Cell::new(false),
        opener: Cell::new(None),
        saving: Mutex::new(()),
        outbox: settings::Outbox::default(),
        pictures: OnceCell::new(),
    }));
    let was_testing = Cell::new(false);
    create_effect(on(page.worlds.playing, move || {
        let playing = page.worlds.playing.get();
        if was_testing.replace(playing == Some(Playing::TestRun)) && playing.is_none() {
            dom::spawn(async move { editor.come_back().await });
        }
    }));
    create_effect(on(page.screen, move || match page.screen.get() {
        Screen::Title if !editor.is_passing.get() => standing.set(None),
        Screen::Island if page.worlds.playing.get().is_none() => editor.is_passing.set(false),
        _ => {}
    }));
    history::install(editor);
    my_worlds::install(editor);
    placing::install(editor);
    scenery::install(editor);
}

impl Editor {
    /// The caller does not run again when it changes.
    fn world(&self) -> Manifest {
        self.world.get_clone_untracked()
    }

    fn piece(&self, id: PieceId) -> Option<Piece> {
        self.world.with_untracked(|world| world.piece(id).map(|(_, piece)| piece.clone()))
    }

    /// Says whether it was made: one that would take the world past its limits is not.
    fn change(&'static self, change: &dyn Fn(&mut Manifest)) -> bool {
        let mut world = self.world();
        change(&mut world);
        if !check::is_within_limits(&world) {
            self.page.audio.play(Sound::Refuse);
            self.page.ui.toasts.say("🐘", t("That does not fit. Take something out, or use shorter names."));
            return false;
        }
        if self.world.with_untracked(|old| *old != world) {
            self.remember(self.world(), &world);
            self.set_world(world);
        }
        true
    }

    fn set_world(&'static self, world: Manifest) {
        self.world.set(world);
        self.standing.set(self.standing.get_untracked().map(|it| Standing { is_saved: false, ..it }));
        self.keep();
    }

    /// [`Editor::change`], for one that adds, takes away or replaces some of the window's controls.
    fn reshape(&'static self, change: &dyn Fn(&mut Manifest)) {
        self.change(change);
        self.redraw();
    }

    fn change_piece(&'static self, id: PieceId, change: &dyn Fn(&mut Piece)) -> bool {
        self.change(&|world| changes::piece_mut(world, id).into_iter().for_each(change))
    }

    fn reshape_piece(&'static self, id: PieceId, change: &dyn Fn(&mut Piece)) {
        self.change_piece(id, change);
        self.redraw();
    }

    /// For a window's body to call.
    fn follow_own_worlds(&'static self) {
        let heard = self.page.follow(&MyWorlds {});
        create_effect(move || heard.get_clone().into_iter().for_each(|heard| self.own.set(Some(heard))));
    }

    fn own_worlds(&self) -> Vec<OwnWorld> {
        self.own.get_clone().and_then(Result::ok).map(|own| own.worlds).unwrap_or_default()
    }

    /// What the keeper says of the open one.
    fn listed(&self) -> Option<OwnWorld> {
        let id = self.standing.get()?.id;
        self.own_worlds().into_iter().find(|own| own.card.world == id)
    }
}
