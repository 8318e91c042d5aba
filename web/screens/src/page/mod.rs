//! What features share: the session as signals, the player's hand and view, and the hooks that they hang things on.

pub(crate) mod absence;
mod aiming;
mod audio;
mod beasts;
pub(crate) mod camera;
pub(crate) mod canvas;
pub(crate) mod code_pictures;
mod crafts;
mod earning;
mod foes;
mod hand;
pub(crate) mod headway;
pub(crate) mod hearts;
mod hooks;
pub(crate) mod icons;
pub(crate) mod jpeg;
mod keeper;
mod keepers_reasons;
pub(crate) mod key_list;
mod keypad;
pub(crate) mod lessons;
mod links;
mod naming;
mod own_stamps;
mod pastimes;
mod people;
pub(crate) mod portraits;
pub(crate) mod realms;
mod reasons;
pub(crate) mod rounds;
mod shares;
pub(crate) mod skies;
pub(crate) mod thumbnails;
mod travel;
mod trouble;
mod view;
pub(crate) mod world_cards;
mod worlds;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use isles_island::{Command, Island, Slot, about, quests};
use isles_play::Event;
use isles_profile::{Progress, Realm};
use isles_session::errands::logins::Standing;
use isles_session::{Access, Ending, News, Profile, Session, Status};
use isles_ui::signals::*;
use isles_ui::{El, Ui, dom, el};

pub(crate) use aiming::strike_box;
pub(crate) use audio::{Audio, Channel, Speaker};
pub use beasts::{Along, Sighted, Whose};
pub use crafts::Aboard;
pub(crate) use earning::Award;
pub(crate) use hand::{HOTBAR_SLOTS, Hand, ToolKind, Toy};
pub(crate) use hooks::{Hooks, Nook};
pub(crate) use keeper::{Heard, nothing_but, spawn_for_now};
pub(crate) use keepers_reasons::words_for_why;
pub(crate) use keypad::Keypad;
pub(crate) use links::{in_the_address, own_address, set_the_address};
pub(crate) use naming::{Naming, size_label};
pub(crate) use own_stamps::picture_of_model;
pub use people::Person;
pub(crate) use people::{SITS_ON_THE_GROUND, shirt_style};
pub(crate) use trouble::Trouble;
pub use view::{Poke, Still, Viewpoint};
pub(crate) use worlds::Playing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Island,
}

pub struct Page {
    pub ui: &'static Ui,
    pub session: &'static Session,
    pub screen: Signal<Screen>,
    /// Something else fills the screen: the island or the title is not drawn, and its buttons and keys rest.
    pub island_is_hidden: Signal<bool>,
    pub status: Signal<Status>,
    pub profile: Signal<Profile>,
    pub view: Viewpoint,
    /// Who the keeper takes this page for. It is `None` between one connection and the next.
    pub(crate) standing: Signal<Option<Standing>>,
    /// Whose progress and gear are in use: the island's realm, or the side that the title shows.
    pub realm: Signal<Realm>,
    /// In that realm.
    pub(crate) progress: Signal<Progress>,
    /// Those that are waiting to be cheered, oldest first.
    pub(crate) awards: Signal<Vec<Award>>,
    /// Those whose words, name and all, this player does not want over the island.
    pub(crate) muted: Signal<Vec<isles_wire::PlayerId>>,
    /// Those who are hiding from this player, and so have no name tag and no dot on the map.
    pub(crate) hidden: Signal<Vec<Slot>>,
    /// The address of each selfie that stands for somebody in this player's company.
    pub(crate) selfies: Signal<Vec<(Slot, String)>>,
    pub(crate) speaking: Signal<Option<Slot>>,
    pub(crate) audio: Audio,
    /// Something is playing in place of the island's music.
    pub(crate) has_own_music: Signal<bool>,
    pub(crate) hand: Hand,
    pub(crate) hooks: Hooks,
    pub(crate) worlds: worlds::Worlds,
    pub(crate) display_ended: Signal<Option<Ending>>,
    /// Set after every tick, for what follows moving bodies.
    pub(crate) ticked: Signal<()>,
    /// Set with every frame, for what must keep its place over the picture.
    pub drawn: Signal<()>,
    /// Worked out once a frame, for every name tag and bubble.
    heads: Signal<Vec<people::Head>>,
    island_changed: Signal<()>,
    is_telling: Cell<bool>,
    toy_pictures: RefCell<BTreeMap<Toy, String>>,
}

impl Page {
    pub fn new(ui: &'static Ui, session: &'static Session) -> &'static Page {
        dom::add_style(include_str!("../../style/page.css"));
        let page = &*Box::leak(Box::new(Page {
            ui,
            session,
            screen: create_signal(Screen::Title),
            island_is_hidden: create_signal(false),
            status: create_signal(session.status()),
            profile: create_signal(session.profile()),
            view: Viewpoint::default(),
            standing: create_signal(session.standing()),
            realm: create_signal(Realm::Build),
            progress: create_signal(session.profile().progress(Realm::Build)),
            awards: create_signal(Vec::new()),
            muted: create_signal(Vec::new()),
            hidden: create_signal(Vec::new()),
            selfies: create_signal(Vec::new()),
            speaking: create_signal(None),
            audio: Audio::default(),
            has_own_music: create_signal(false),
            hand: Hand::new(&session.profile().hotbar),
            hooks: Hooks::default(),
            worlds: Default::default(),
            display_ended: create_signal(None),
            ticked: create_signal(()),
            drawn: create_signal(()),
            heads: create_signal(Vec::new()),
            island_changed: create_signal(()),
            is_telling: Cell::new(false),
            toy_pictures: RefCell::default(),
        }));
        reasons::install(page);
        lessons::install(page);
        world_cards::install();
        people::follow_heads(page);
        page.audio.listen();
        page
    }

    /// The beat of the game, which goes on whether or not frames are drawn.
    pub fn tick(&'static self) {
        self.advance();
        self.session.tick();
        self.tell_news();
        self.ticked.set(());
    }

    /// Passes on whatever the session has to say.
    pub fn tell_news(&'static self) {
        if self.is_telling.replace(true) {
            return;
        }
        let all = self.session.take_news();
        for news in &all {
            match news {
                News::Island(event) => self.hear(event),
                News::Ended(ending) => self.come_home(ending),
                News::PutOut(why) => self.turn_back(*why),
                News::Shown => {}
                News::DisplayEnded(ending) => self.display_ended.set(Some(ending.clone())),
            }
        }
        if self.status.get_untracked().revision != self.session.status().revision {
            set_if_new(self.standing, self.session.standing());
            set_if_new(self.progress, self.session.profile().progress(self.realm.get_untracked()));
            set_if_new(self.profile, self.session.profile());
        }
        if self.status.get_untracked() != self.session.status() {
            self.status.set(self.session.status());
        }
        if !all.is_empty() {
            self.island_changed.set(());
        }
        self.is_telling.set(false);
    }

    /// False while the title shows only the way to log in.
    pub(crate) fn may_play(&self) -> bool {
        self.status.get().access == Access::Open
    }

    /// Whether screen time is up.
    pub(crate) fn is_resting(&self) -> bool {
        self.ui.windows.curtain.get()
    }

    pub(crate) fn send<C: Command>(&'static self, command: &C) {
        self.session.send(command);
        self.tell_news();
    }

    /// Reads the island, and has the caller run again when its rows or cells change.
    pub(crate) fn watch<T>(&self, read: impl FnOnce(&Island, Slot) -> T) -> Option<T> {
        self.island_changed.track();
        self.session.with_island(|island, me, _| read(island, me))
    }

    /// A part of the island as a signal, which changes only when that part does. Off an island it is the default.
    pub(crate) fn select<T: Default + PartialEq>(
        &'static self,
        read: impl Fn(&Island, Slot) -> T + 'static,
    ) -> ReadSignal<T> {
        create_selector(move || self.watch(&read).unwrap_or_default())
    }

    /// Hears each thing that turns up in a list, but not those that were there when the player arrived.
    pub(crate) fn on_new<T: Clone + PartialEq>(&'static self, list: ReadSignal<Vec<T>>, hear: impl Fn(&T) + 'static) {
        let (known, has_arrived) = &*Box::leak(Box::new((RefCell::new(Vec::new()), Cell::new(false))));
        self.on_event(move |event| has_arrived.set(has_arrived.get() || *event == Event::Welcomed));
        create_effect(on(self.ticked, move || {
            let is_a_new_island = has_arrived.take();
            if list.with(|list| *list != *known.borrow()) {
                let before = known.replace(list.get_clone());
                list.get_clone().iter().filter(|it| !is_a_new_island && !before.contains(it)).for_each(&hear);
            }
        }));
    }

    pub(crate) fn island_name(&self) -> String {
        let name = self.watch(|island, _| about::name(island)).unwrap_or_default();
        let is_the_isle = self.watch(|island, _| isles_island::quests::stage(island)).flatten().is_some();
        isles_ui::t_filled("Adventure Isle {}", &name).filter(|_| is_the_isle).unwrap_or(name)
    }

    pub(crate) fn change_profile(&self, change: impl FnOnce(&mut Profile)) {
        self.session.change_profile(change);
        self.profile.set(self.session.profile());
    }

    /// One of the player's settings, kept in their profile under `name`, which never changes. Call it once for each.
    pub(crate) fn setting<T>(&'static self, name: &'static str, default: T) -> Signal<T>
    where
        T: Clone + PartialEq + serde::Serialize + serde::de::DeserializeOwned,
    {
        let kept = move || self.session.profile().part(name).unwrap_or_else(|| default.clone());
        let setting = create_signal(kept());
        create_effect(move || {
            let chosen = setting.get_clone();
            if chosen != kept() {
                untrack(|| self.change_profile(|profile| profile.set_part(name, &chosen)));
            }
        });
        setting
    }

    pub(crate) fn interface(&'static self) -> El {
        let is_in_view = create_selector(move || self.screen.get() == Screen::Island && !self.island_is_hidden.get());
        create_effect(move || self.ui.hud.shown.set(is_in_view.get()));
        let layer = |nook, screen| {
            let is_hidden = move || match nook {
                Nook::InPlaceOfIsland => !self.island_is_hidden.get(),
                Nook::Warnings => self.screen.get() != screen,
                _ => self.screen.get() != screen || self.island_is_hidden.get(),
            };
            el("div", "layer").flag("hidden", is_hidden).children(self.hooks.fill(nook))
        };
        let on_the_island =
            [Nook::OverIsland, Nook::InPlaceOfIsland, Nook::Warnings].map(|it| layer(it, Screen::Island));
        let screens = [layer(Nook::OverTitle, Screen::Title)].into_iter().chain(on_the_island).collect();
        self.ui.view(screens, self.hooks.fill(Nook::Curtain), self.hooks.fill(Nook::Notices))
    }

    fn hear(&'static self, event: &Event) {
        match event {
            Event::Welcomed => {
                self.view.crafts.take();
                self.enter(self.session.with_island(|island, _, _| quests::realm(island)).unwrap_or_default());
                self.arrive();
            }
            Event::Refused(why) => self.explain(why),
            Event::Earned(tally, amount) => self.earn(*tally, *amount),
            Event::TurnedAway(_) | Event::Cells(_) | Event::Rows | Event::Moved(_) | Event::Letter(_) => {}
        }
        self.hooks.announce(event);
    }

    /// Hears what happens on the island, after the page itself has.
    pub fn on_event(&self, hear: impl Fn(&Event) + 'static) {
        self.hooks.on_event(hear);
    }
}

pub(crate) fn set_if_new<T: PartialEq>(signal: Signal<T>, value: T) {
    if signal.with_untracked(|old| *old != value) {
        signal.set(value);
    }
}
