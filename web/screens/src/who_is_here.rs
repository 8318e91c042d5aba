//! Who is on the island: a list in the menu, and a word when a friend comes or goes.

use isles_island::players::Player;
use isles_island::{Slot, acting};
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::widgets::{emoji, heading, typed};
use isles_ui::{el, fill, t};
use isles_wire::{Millis, PlayerId};

use crate::page::{Nook, Page, shirt_style};

/// A change of host can take a player off the island for a moment.
const GONE_AFTER: Millis = Millis(3000);

#[derive(Clone, PartialEq)]
struct Present {
    slot: Slot,
    player: Player,
    badge: Option<&'static str>,
    is_me: bool,
}

pub fn install(page: &'static Page) {
    let here = page.select(|island, me| {
        let present = |(slot, player): &(Slot, Player)| Present {
            slot: *slot,
            player: player.clone(),
            badge: acting::keeps_order(island, *slot)
                .then(|| if acting::is_acting(island, *slot) { "🗝️" } else { "👑" }),
            is_me: *slot == me,
        };
        island.rows::<Player>().iter().map(present).collect::<Vec<_>>()
    });
    announce_comings_and_goings(page, here);
    page.hooks.add(Nook::MenuTop, move || {
        let chip = move |Present { player, badge, is_me, .. }| {
            let chip = el("li", "name-chip").attr("style", &shirt_style(player.look));
            let buttons = if is_me { Vec::new() } else { page.hooks.buttons_for(&player) };
            chip.child(typed("", &player.name)).children(badge.map(emoji)).children(buttons)
        };
        let list = el("ul", "name-chips")
            .named(t("Who is here"))
            .children_with(move || here.get_clone().into_iter().map(chip));
        el("div", "stack").child(heading("🧑‍🤝‍🧑", t("Who is here"))).child(list)
    });
}

#[derive(Debug, PartialEq)]
enum News {
    Came(String),
    Went(String),
}

/// Those who have been seen here, and when last.
#[derive(Default)]
struct Register(Vec<(PlayerId, String, Millis)>);

impl Register {
    fn take<'a>(&mut self, now: Millis, here: impl Iterator<Item = &'a Player>) -> Vec<News> {
        let (mut news, has_just_come) = (Vec::new(), self.0.is_empty());
        for player in here {
            match self.0.iter_mut().find(|(id, ..)| *id == player.id) {
                Some(known) => *known = (player.id, player.name.clone(), now),
                None => {
                    news.extend((!has_just_come).then(|| News::Came(player.name.clone())));
                    self.0.push((player.id, player.name.clone(), now));
                }
            }
        }
        let gone = self.0.extract_if(.., |(.., seen)| now.since(*seen) >= GONE_AFTER);
        news.extend(gone.map(|(_, name, _)| News::Went(name)));
        news
    }

    /// While this page is cut off it cannot tell who is there.
    fn pause(&mut self, now: Millis) {
        self.0.iter_mut().for_each(|(.., seen)| *seen = now);
    }
}

fn announce_comings_and_goings(page: &'static Page, here: ReadSignal<Vec<Present>>) {
    let (mut register, mut looked_at) = (Register::default(), Millis(0));
    create_effect(on(page.ticked, move || {
        let now = browser::now();
        let has_slept = now.since(std::mem::replace(&mut looked_at, now)) >= GONE_AFTER;
        if page.status.get().waiting.is_some() || has_slept {
            return register.pause(now);
        }
        if here.with(Vec::is_empty) {
            return register.0.clear();
        }
        for news in here.with(|here| register.take(now, here.iter().map(|present| &present.player))) {
            match news {
                News::Came(name) => page.ui.toasts.say("🎉", &fill(t("{} is here!"), &name)),
                News::Went(name) => page.ui.toasts.say("👋", &fill(t("{} went home."), &name)),
            }
        }
    }));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_friend_who_is_back_in_a_moment_is_no_news_and_one_who_stays_away_went_home() {
        let [me, mina, theo] = [(1, "Me"), (2, "Mina"), (3, "Theo")].map(|(id, name)| Player {
            id: PlayerId([id; 16]),
            name: name.into(),
            look: Default::default(),
        });
        let mut register = Register::default();
        assert_eq!(register.take(Millis(0), [&me, &mina].into_iter()), []);
        assert_eq!(register.take(Millis(100), [&me].into_iter()), []);
        assert_eq!(register.take(Millis(2000), [&me, &mina, &theo].into_iter()), [News::Came("Theo".into())]);
        register.pause(Millis(60_000));
        assert_eq!(register.take(Millis(60_100), [&me].into_iter()), []);
        assert_eq!(register.take(Millis(60_000) + GONE_AFTER, [&me, &theo].into_iter()), [News::Went("Mina".into())]);
    }
}
