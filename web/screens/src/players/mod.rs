//! The list of players: who is playing now, inviting them, and blocking.

mod invitation;

use isles_features::house_rules::HouseRules;
use isles_features::visitors::{GivePass, SendHome};
use isles_island::acting;
use isles_island::players::{self, Player};
use isles_session::browser;
use isles_session::errands::Why;
use isles_session::errands::company::{BeListed, Block, Invite, OnScreen, OtherPlayer, OtherPlayers};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji_button, heading, push, switch, typed};
use isles_ui::{Answer, El, Prompt, Window, dom, el, fill, t};
use isles_wire::{Code, PlayerId};
use web_sys::Event;

use crate::page::{Nook, Page, Screen, nothing_but, thumbnails, words_for_why};

#[derive(Clone, Copy)]
struct Company {
    page: &'static Page,
    /// Of the island that this player is on, while friends can come to it.
    code: ReadSignal<Option<Code>>,
}

pub fn install(page: &'static Page) {
    if page.session.account().is_none() {
        return;
    }
    dom::add_style(include_str!("../../style/players.css"));
    let is_visible = create_signal(!browser::is_hidden());
    dom::listen(&dom::document(), "visibilitychange", move |_: Event| is_visible.set(!browser::is_hidden()));
    page.keep_telling(move || OnScreen { on: is_visible.get() && page.may_play() && !page.is_resting() });
    invitation::install(page);

    let is_open = page.select(|island, _| HouseRules::of(island).friends_visit);
    let code = create_selector(move || page.status.get().code.filter(|_| is_open.get()));
    let company = Company { page, code };
    let open = move || {
        page.ui.windows.open_further(Window::new("🧑‍🤝‍🧑", t("Players"), move || company.everyone()).class("players"))
    };
    page.hooks.add(Nook::TitleButtons, move || {
        emoji_button("🧑‍🤝‍🧑", t("Players"), open).flag("hidden", move || !page.may_play())
    });
    page.hooks.add(Nook::MenuButtons, move || push("🧑‍🤝‍🧑", t("Players"), Tone::Plain, open));
    page.hooks.add(Nook::Inviting, move || company.at_hand());
    page.hooks.add_to_friends(move |friend| company.block_button(friend.id, &friend.name));
}

impl Company {
    fn everyone(self) -> El {
        let (page, heard) = (self.page, self.page.follow(&OtherPlayers {}));
        let rows = move || match heard.get_clone() {
            None => Vec::new(),
            Some(Err(why)) => nothing_but(words_for_why(why)),
            Some(Ok(all)) if all.players.is_empty() => nothing_but(("🐚", t("Nobody else is on the list yet."))),
            Some(Ok(all)) => all.players.iter().map(|other| self.row(other, true)).collect(),
        };
        let is_listed = move || page.login().is_some_and(|login| login.listed);
        let be_listed =
            switch("👀", t("Show me on the list"), is_listed, move |on| page.tell_keeper(BeListed { on }));
        let hint = el("p", "note").text(t("Go to an island, and you can invite anyone who is playing."));
        el("div", "stack")
            .child(be_listed.flag("hidden", move || page.login().is_none()))
            .child(el("div", "people").attr("role", "list").children_with(rows))
            .child(hint.flag("hidden", move || page.screen.get() == Screen::Island))
    }

    /// Those who could be invited this minute.
    fn at_hand(self) -> El {
        let heard = self.page.follow(&OtherPlayers {});
        el("div", "stack at-hand").children_with(move || {
            let mut all = heard.get_clone().and_then(Result::ok).unwrap_or_default().players;
            all.retain(|other| other.playing && self.code.get().is_some());
            if all.is_empty() {
                return Vec::new();
            }
            let rows = all.iter().map(|other| self.row(other, false));
            vec![heading("💌", t("Or send an invitation")), el("div", "people").attr("role", "list").children(rows)]
        })
    }

    fn row(self, other: &OtherPlayer, may_block: bool) -> El {
        let (page, player, name) = (self.page, other.player, other.name.clone());
        let is_here = page.select(move |island, _| island.rows::<Player>().iter().any(|(_, here)| here.id == player));
        let (blocked, playing) = (other.blocked, other.playing);
        let doing = move || match (blocked, is_here.get(), playing) {
            (true, ..) => t("Blocked"),
            (_, true, _) => t("On this island"),
            (_, _, true) => t("Playing now"),
            _ if player.is_ai() => t("Busy with other friends"),
            _ => t("Away"),
        };
        let words =
            el("div", "grow").child(typed("", &name)).child(el("small", "doing").text_with(move || doing().to_owned()));
        let row = el("div", if playing { "person playing" } else { "person away" })
            .attr("role", "listitem")
            .child(thumbnails::face(other.look))
            .child(words);
        if blocked {
            let unblock = push("💚", t("Unblock"), Tone::Plain, move || self.block(player, false));
            return row.child(unblock.named(&fill(t("Unblock {}"), &name)));
        }
        let invite = push("💌", t("Invite"), Tone::Go, move || self.invite(player, name.clone()))
            .named(&fill(t("Invite {}"), &other.name))
            .flag("hidden", move || !playing || is_here.get() || self.code.get().is_none());
        row.child(invite).children((may_block && !player.is_ai()).then(|| self.block_button(player, &other.name)))
    }

    fn invite(self, player: PlayerId, name: String) {
        let (page, Some(code)) = (self.page, self.code.get()) else { return };
        dom::spawn(async move {
            let sent = page.session.ask(&Invite { player, code, island_name: page.island_name() }).await;
            if sent.is_ok() && self.code.get() == Some(code) && page.watch(acting::keeps_order) == Some(true) {
                page.send(&GivePass(player));
            }
            let (picture, words) = match sent {
                Ok(_) => ("💌", t("You have invited {}!")),
                Err(Why::Full) => ("⏳", t("{} is busy with other friends. Try again soon!")),
                Err(Why::NotAllowed) => ("🏝️", t("{} cannot come to this island.")),
                Err(why) => words_for_why(why),
            };
            page.ui.toasts.say(picture, &fill(words, &name));
        });
    }

    fn block_button(self, player: PlayerId, name: &str) -> El {
        let text = fill(t("Block {}? You will not see, hear or visit each other."), name);
        emoji_button("🚫", &fill(t("Block {}"), name), move || {
            let answers = vec![
                Answer::new("💚", t("No"), Tone::Go, || {}),
                Answer::new("🚫", t("Block them"), Tone::Stop, move || self.block(player, true)),
            ];
            self.page.ui.windows.ask(Prompt { emoji: "🚫", text: text.clone(), answers });
        })
    }

    /// Muting and sending home do not wait for the keeper.
    fn block(self, player: PlayerId, on: bool) {
        let page = self.page;
        page.mute(player, on);
        if on && page.watch(players::is_owner) == Some(true) {
            page.send(&SendHome(player));
        }
        dom::spawn(async move {
            let (picture, words) = match page.session.ask(&Block { player, on }).await {
                Ok(_) => return,
                Err(Why::NotFound) => ("🔇", t("They have no login to block, so they are muted.")),
                Err(why) => words_for_why(why),
            };
            page.ui.toasts.say(picture, words);
        });
    }
}
