//! Watching TV: the set, and flipping between its channels.

mod lineup;
mod live;
mod shows;
mod tube;
mod youtube;

use std::cell::RefCell;

use isles_art::shows::SHOWS;
use isles_catalog::{BlockId, Count};
use isles_features::tv;
use isles_profile::Tally;
use isles_session::browser;
use isles_session::errands::air::{Airing, WhatsOn};
use isles_ui::signals::*;
use isles_ui::widgets::{corner_mark, emoji, icon_button, typed};
use isles_ui::{El, Face, Icon, Window, dom, el, t};

use crate::page::{Page, set_if_new, spawn_for_now};
use lineup::{Channel, Lineup};

const SET: Icon =
    Icon(r#"<path d="M3 8h18v12H3zM8 3l4 5 4-5"/><path class="solid" stroke-width="1" d="M10 11.5v5l4.5-2.5z"/>"#);
const BACK: Icon = Icon(r#"<path class="solid" d="M16 6v12L6 12z"/>"#);
const ON: Icon = Icon(r#"<path class="solid" d="M8 6v12l10-6z"/>"#);
/// Its name in the profile.
const LAST_WATCHED: &str = "tv_channel";

thread_local! {
    /// A TV turns to each broadcast by itself only once.
    static OFFERED: RefCell<Vec<Airing>> = const { RefCell::new(Vec::new()) };
}

/// One opening of a TV.
#[derive(Clone, Copy)]
struct Set {
    page: &'static Page,
    lineup: Signal<Lineup>,
    /// The last of its own channels that was watched.
    show: Signal<usize>,
    /// What is on in its place.
    broadcast: Signal<Option<Channel>>,
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/tv.css"));
    page.hooks.action(tv::WATCH, Face { icon: SET, name: t("Watch TV") });
    page.pastime(tv::action, |page, _, cell| {
        Window::new("📺", t("TV"), move || Set::new(page).view()).class(match cell.block() {
            BlockId::RETRO_TV => "tv retro keeps-shape",
            BlockId::WALL_TV => "tv flat keeps-shape",
            _ => "tv keeps-shape",
        })
    });
}

impl Set {
    fn new(page: &'static Page) -> Set {
        let show =
            create_signal(usize::from(page.session.profile().part::<u8>(LAST_WATCHED).unwrap_or(0)) % SHOWS.len());
        let set = Set { page, lineup: create_signal(Lineup::default()), show, broadcast: create_signal(None) };
        let mut programmes = page.session.watch(&WhatsOn {});
        spawn_for_now(async move {
            loop {
                let programme = programmes.next().await.unwrap_or_default();
                set.take(set.lineup.get_clone().with(programme, browser::now()));
            }
        });
        page.ui.windows.take_keys(move |code, is_down| {
            let to = match code {
                "ArrowLeft" => Some(set.beside(-1)),
                "ArrowRight" => Some(set.beside(1)),
                _ => {
                    let number = code.trim_start_matches("Digit").trim_start_matches("Numpad").parse().ok();
                    number.and_then(|number| set.lineup.with(|lineup| lineup.numbered(number)))
                }
            };
            to.filter(|_| is_down).map(|to| set.flip(to)).is_some()
        });
        set
    }

    fn channel(self) -> Channel {
        self.broadcast.get_clone().unwrap_or(Channel::Show(self.show.get()))
    }

    fn beside(self, step: isize) -> Channel {
        self.lineup.get_clone().beside(&self.channel(), step)
    }

    fn flip(self, to: Channel) {
        if to != self.channel() {
            if let Channel::Show(show) = to {
                set_if_new(self.show, show);
                self.page.change_profile(|profile| profile.set_part(LAST_WATCHED, &show));
            }
            set_if_new(self.broadcast, to.airing().map(|_| to));
            self.page.earn(Tally::Did(Count::Channels), 1);
        }
    }

    fn take(self, lineup: Lineup) {
        let is_new = |airing: Airing| OFFERED.with_borrow(|offered| !offered.contains(&airing));
        let fresh = lineup.channels().into_iter().rfind(|channel| channel.airing().is_some_and(is_new));
        let (all, watched) = (lineup.channels(), self.broadcast.get_clone());
        OFFERED.with_borrow_mut(|offered| {
            offered.extend(all.iter().filter_map(Channel::airing));
            offered.drain(..offered.len().saturating_sub(16));
        });
        set_if_new(self.lineup, lineup);
        if let Some(fresh) = fresh {
            self.page.ui.toasts.say(fresh.emoji(), t("Something is on, live!"));
            self.broadcast.set(Some(fresh));
        } else if watched.is_some_and(|watched| !all.contains(&watched)) {
            self.broadcast.set(None);
            self.page.ui.toasts.say("📺", t("That broadcast is over."));
        }
    }

    /// For a broadcast that cannot be shown here.
    fn give_up(self, airing: Airing, why: &str) {
        self.broadcast.set(None);
        self.lineup.update(|lineup| lineup.leave_out(airing));
        self.page.ui.windows.tell("📡", why);
    }

    fn view(self) -> El {
        let screen = move || [self.broadcast.get_clone().map_or_else(|| self.own_screen(), |it| self.live_screen(it))];
        let caption = move || {
            let (channel, words) = (self.channel(), el("p", ""));
            let words = words.text(&format!("{} · {}", self.lineup.with(|it| it.number_of(&channel)), channel.name()));
            [words.children(channel.sender().map(|sender| typed("", &sender.name)))]
        };
        let preset = move |(place, preset): (usize, Channel)| {
            let (shown, chosen) = (preset.clone(), preset.clone());
            el("button", if preset.airing().is_some() { "preset on-now" } else { "preset" })
                .named(preset.name())
                .state("aria-pressed", move || self.channel() == shown)
                .child(emoji(preset.emoji()))
                .child(corner_mark("small", "", &(place + 1).to_string()))
                .on_click(move || self.flip(chosen.clone()))
        };
        let presets = move || self.lineup.with(Lineup::channels).into_iter().enumerate().map(preset);
        let controls = el("div", "tv-controls")
            .child(icon_button(BACK, t("Channel before"), move || self.flip(self.beside(-1))))
            .children_with(presets)
            .child(icon_button(ON, t("Next channel"), move || self.flip(self.beside(1))));
        let caption = el("div", "tv-caption").attr("role", "status").children_with(caption);
        el("div", "tv-set").children_with(screen).child(caption).child(controls)
    }

    fn own_screen(self) -> El {
        let screen = el("button", "tv-screen").named(t("Change channel")).on_click(move || self.flip(self.beside(1)));
        screen.child(untrack(|| shows::picture(self.page, self.show)))
    }

    fn live_screen(self, channel: Channel) -> El {
        create_effect(on(self.page.ticked, move || self.page.audio.hush_music()));
        untrack(|| match channel {
            Channel::YouTube(video) => {
                let airing = video.airing;
                youtube::view(self.page, video, move |why| self.give_up(airing, why))
            }
            Channel::OnAir(sender) | Channel::Video(sender) => live::view(self.page, sender.airing),
            Channel::Show(_) => self.own_screen(),
        })
    }
}
