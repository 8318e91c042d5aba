//! Going into a world, and coming out of one.

use std::cell::Cell;

use isles_island::players::ISLAND_FULL;
use isles_profile::Realm;
use isles_session::errands::Why;
use isles_session::errands::instances::{Enter, Entry};
use isles_session::{Access, Ending};
use isles_ui::signals::*;
use isles_ui::widgets::Tone;
use isles_ui::{Answer, Prompt, dom, t};
use isles_wire::WorldId;
use isles_worlds::{Edition, SceneId};

use super::{Page, Screen, words_for_why};

/// A host that has just gone may still be the one that the keeper knows of.
const MOST_TRIES: u32 = 3;

/// What the page is playing, from the moment that it sets out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Playing {
    World(WorldId),
    TestRun,
}

pub(crate) struct Worlds {
    pub playing: Signal<Option<Playing>>,
    /// Set when this world had no room where the player was going. The picker takes it.
    pub full: Signal<Option<WorldId>>,
    /// Where the keeper has placed the player.
    pub entry: Signal<Option<Entry>>,
    /// Since the player was last in.
    tries: Cell<u32>,
}

impl Default for Worlds {
    fn default() -> Worlds {
        let (playing, full, entry) = (create_signal(None), create_signal(None), create_signal(None));
        Worlds { playing, full, entry, tries: Cell::new(0) }
    }
}

impl Page {
    /// From the title. It waits, sails, and explains any refusal but for want of room.
    pub(crate) fn enter_world(&'static self, wish: Enter) {
        self.worlds.tries.set(0);
        self.set_out(wish);
    }

    /// From the title, at that scene's spawn point. `playing` is `None` again once the player is back there.
    pub(crate) fn test_run(&'static self, mut edition: Edition, scene: SceneId) {
        // Players start in the first.
        let place = edition.manifest.scenes.iter().position(|it| it.id == scene);
        if let Some(place) = place.filter(|&place| place < edition.files.len()) {
            edition.manifest.scenes.swap(0, place);
            edition.files.swap(0, place);
        }
        if self.begin(Playing::TestRun) {
            self.session.test_run(edition);
        }
    }

    pub(crate) fn is_in_a_world(&self) -> bool {
        self.worlds.playing.get().is_some()
    }

    /// Out of this world, and into the one that its gate leads to. A share link admits to one world alone, so
    /// somebody with no login comes back to where they stood.
    pub(crate) fn cross_to(&'static self, world: WorldId) {
        let way_back = self.way_back_in().filter(|_| self.status.get().access == Access::NeedsLogin);
        self.session.save_soon();
        self.ui.windows.close();
        self.go_to_title();
        if way_back.is_some() {
            self.ui.toasts.say("🔑", t("Log in to go through gates."));
        }
        self.enter_world(way_back.unwrap_or(Enter { world, instance: None }));
    }

    fn way_back_in(&self) -> Option<Enter> {
        let (Playing::World(world), entry) = self.worlds.playing.get().zip(self.worlds.entry.get_clone())? else {
            return None;
        };
        Some(Enter { world, instance: entry.is_multiplayer.then_some(entry.instance) })
    }

    /// Says whether it has seen to the ending. An instance outlasts its hosts, so the player goes straight back in.
    pub(super) fn outlast(&'static self, ending: &Ending) -> bool {
        let Some(way_back) = self.way_back_in() else { return false };
        let was_in = self.screen.get() == Screen::Island;
        self.worlds.tries.update(|tries| if was_in { 1 } else { tries + 1 });
        match ending {
            Ending::TurnedAway(why) if *why == ISLAND_FULL => self.turn_back(Why::Full),
            Ending::TurnedAway(_) | Ending::Garbled => return false,
            _ if self.worlds.tries.get() > MOST_TRIES => self.turn_back(Why::Busy),
            _ => {
                self.ui.windows.close();
                self.go_to_title();
                self.set_out(way_back);
            }
        }
        true
    }

    pub(super) fn turn_back(&'static self, why: Why) {
        let (playing, was_in) = (self.worlds.playing.get(), self.screen.get() == Screen::Island);
        if was_in {
            self.ui.windows.close();
        }
        self.ui.windows.dismiss();
        self.go_to_title();
        let has_vanished = why == Why::NotFound && (was_in || self.worlds.tries.get() > 0);
        match (playing, words_for_why(if has_vanished { Why::InstanceGone } else { why })) {
            (Some(Playing::World(world)), _) if why == Why::Full => self.worlds.full.set(Some(world)),
            (_, (emoji, sentence)) => self.ui.windows.tell(emoji, sentence),
        }
    }

    fn set_out(&'static self, wish: Enter) {
        if !self.begin(Playing::World(wish.world)) {
            return;
        }
        dom::spawn(async move {
            match self.session.enter_world(wish).await {
                Some(Ok(entry)) => self.worlds.entry.set(Some(entry)),
                Some(Err(why)) => self.turn_back(why),
                None => {}
            }
        });
    }

    /// Says whether the player may.
    fn begin(&'static self, playing: Playing) -> bool {
        if self.is_resting() {
            return false;
        }
        self.enter(Realm::Build);
        self.worlds.entry.set(None);
        self.worlds.playing.set(Some(playing));
        let answers = vec![Answer::new("✋", t("Stop"), Tone::Plain, move || self.go_to_title())];
        self.ui.windows.ask(Prompt { emoji: "🌍", text: t("Opening the world…").to_owned(), answers });
        true
    }
}
