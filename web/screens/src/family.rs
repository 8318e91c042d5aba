//! Family: what a grown-up does from their phone.

use isles_session::errands::family::{AddTime, Approve, Child, Family, Lock, MakeTicket, MyFamily};
use isles_ui::widgets::{Tone, emoji, emoji_button, heading, picture, push, switch, typed};
use isles_ui::{Answer, El, Prompt, Window, dom, el, fill, t};

use crate::page::{Nook, Page, nothing_but, own_address, thumbnails, words_for_why};

const ADDED_MINUTES: u16 = 15;

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/family.css"));
    let is_hidden = move || {
        page.status.track();
        !page.may_play() || !page.session.account().is_some_and(|account| account.grown_up)
    };
    let open = move || page.ui.windows.open_further(Window::new("🏡", t("Family"), move || body(page)).class("family"));
    page.hooks.add(Nook::TitleButtons, move || emoji_button("🏡", t("Family"), open).flag("hidden", is_hidden));
    page.hooks.add(Nook::MenuButtons, move || push("🏡", t("Family"), Tone::Plain, open).flag("hidden", is_hidden));
}

fn body(page: &'static Page) -> El {
    let heard = page.follow(&MyFamily {});
    el("div", "stack").children_with(move || match heard.get_clone() {
        None => Vec::new(),
        Some(Err(why)) => nothing_but(words_for_why(why)),
        Some(Ok(family)) => everyone(page, &family),
    })
}

fn everyone(page: &'static Page, &Family { all_locked, ref children }: &Family) -> Vec<El> {
    let lock_all = move |on| page.tell_keeper(Lock { player: None, on });
    let mut parts = vec![
        switch("🌙", t("Lock everyone"), move || all_locked, lock_all),
        el("p", "note").text(t("A lock gives a minute's warning, and saves their island first.")),
    ];
    // The keeper puts those who are playing first, which would move one child's Lock under a finger aimed at another's.
    let mut children: Vec<&Child> = children.iter().collect();
    isles_wire::sort_by_key(&mut children, |&child| &child.username);
    for (approved, picture, title) in [(false, "⏳", t("Waiting for your yes")), (true, "🧒", t("Today"))] {
        let card = |child| if approved { card(page, child, all_locked) } else { waiting(page, child) };
        let cards: Vec<El> = children.iter().copied().filter(|child| child.approved == approved).map(card).collect();
        if !cards.is_empty() {
            parts.extend([heading(picture, title), el("ul", "people").children(cards)]);
        }
    }
    if children.is_empty() {
        parts.extend(nothing_but(("🐣", t("No child has a login yet. The keeper's admin pages can invite one."))));
    }
    parts
}

/// Children choose the name that friends see, so a grown-up knows them by their username.
fn who(child: &Child, lines: Vec<El>) -> El {
    let plays_as = (child.name != child.username).then(|| el("small", "").child(typed("", &child.name)));
    el("li", if child.playing { "person playing" } else { "person" })
        .child(thumbnails::face(child.look))
        .child(el("div", "grow").child(typed("", &child.username)).children(plays_as).children(lines))
}

fn waiting(page: &'static Page, child: &Child) -> El {
    let (player, question) = (child.player, fill(t("Say no to {}? Their new login is removed."), &child.username));
    let refuse = move || {
        let answers = vec![
            Answer::new("⏳", t("Decide later"), Tone::Plain, || {}),
            Answer::new("✋", t("Remove it"), Tone::Stop, move || page.tell_keeper(Approve { player, yes: false })),
        ];
        page.ui.windows.ask(Prompt { emoji: "✋", text: question.clone(), answers });
    };
    let yes = push("👍", t("Yes"), Tone::Go, move || page.tell_keeper(Approve { player, yes: true }));
    let buttons = el("div", "deeds")
        .child(yes.named(&fill(t("Yes to {}"), &child.username)))
        .child(push("✋", t("No"), Tone::Plain, refuse).named(&fill(t("No to {}"), &child.username)));
    who(child, Vec::new()).child(buttons)
}

fn card(page: &'static Page, child: &Child, all_locked: bool) -> El {
    let &Child { player, locked, minutes_played, minutes_left, .. } = child;
    let line = |class, words: &str| el("small", class).text(words);
    let mut today = fill(t("{} min played"), &minutes_played.to_string());
    if let Some(left) = minutes_left {
        today = format!("{today} · {}", fill(t("{} min left"), &left.to_string()));
    }
    let mut lines = vec![line("", &today), line("doing", if child.playing { t("Playing now") } else { t("Away") })];
    lines.extend(minutes_left.map(|left| {
        let full = minutes_played * 100 / minutes_played.saturating_add(left).max(1);
        el("span", "meter").decorative().attr("style", &format!("--full:{full}%"))
    }));
    let named = |button: El, name| button.named(&fill(name, &child.username));
    let lock = move || page.tell_keeper(Lock { player: Some(player), on: !locked });
    let lock = match locked {
        true => named(push("☀️", t("Unlock"), Tone::Sun, lock), t("Unlock {}")),
        false => named(push("🌙", t("Lock"), Tone::Sky, lock), t("Lock {}")),
    };
    let add = push("⏳", t("+15 min"), Tone::Go, move || page.tell_keeper(AddTime { player, minutes: ADDED_MINUTES }));
    let (name, page_address) = (child.username.clone(), own_address());
    let ticket = move || show_ticket(page, MakeTicket { player, page_address: page_address.clone() }, name.clone());
    let buttons = el("div", "deeds")
        .child(lock)
        .children(minutes_left.map(|_| named(add, t("+15 min for {}"))))
        .child(named(push("📷", t("QR code"), Tone::Plain, ticket), t("QR code for {}")));
    let moon = (locked || all_locked).then(|| el("span", "locked").child(emoji("🌙")).text(t("Locked")));
    who(child, lines).children(moon).child(buttons)
}

fn show_ticket(page: &'static Page, wish: MakeTicket, name: String) {
    dom::spawn(async move {
        let ticket = match page.session.ask(&wish).await.map_err(words_for_why) {
            Ok(ticket) => ticket,
            Err((picture, words)) => return page.ui.windows.tell(picture, words),
        };
        let body = move || {
            let words = el("div", "stack")
                .child(el("p", "").text(&fill(t("Point the camera of {}'s device at this."), &name)))
                .child(el("p", "note").text(t("It logs one device in, once, within ten minutes.")))
                .child(el("p", "link").text(&ticket.link));
            el("div", "halves ticket").child(picture(&ticket.picture).attr("alt", t("QR code"))).child(words)
        };
        page.ui.windows.open_further(Window::new("📷", t("QR code"), body));
    });
}
