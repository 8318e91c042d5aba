//! The islands that are open now: putting this one on the list, and the list in Visit a friend.

use isles_features::house_rules::HouseRules;
use isles_features::keep_open::AlwaysOpen;
use isles_features::player_limit::PlayerLimit;
use isles_features::visitors::{self, Gate, OwnersGate};
use isles_island::about::About;
use isles_island::players::{self, Player};
use isles_island::{Island, quests};
use isles_session::Role;
use isles_session::errands::caretaker::BeAlwaysOpen;
use isles_session::errands::company::{ListIsland, Listing, OpenIslands};
use isles_terrain::Kind;
use isles_ui::widgets::{emoji, heading, typed};
use isles_ui::{El, dom, el, fill, t};
use isles_wire::Code;

use crate::page::{Nook, Page, headway, nothing_but, thumbnails, words_for_why};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/open_islands.css"));
    page.keep_telling(move || ListIsland { listing: listing(page) });
    page.keep_telling_any(move || always_open(page));
    page.hooks.add(Nook::Visiting, move || {
        let heard = page.follow(&OpenIslands {});
        let rows = move || match heard.get_clone() {
            None => Vec::new(),
            Some(Err(why)) => nothing_but(words_for_why(why)),
            Some(Ok(open)) if open.islands.is_empty() => nothing_but(("🌊", t("No island is open just now."))),
            Some(Ok(open)) => open.islands.iter().map(|listing| row(page, listing)).collect(),
        };
        let list = el("div", "people").attr("role", "group").named(t("Open now")).children_with(rows);
        el("div", "open-islands").child(heading("🏝️", t("Open now"))).child(list)
    });
}

fn listing(page: &Page) -> Option<Listing> {
    let status = page.status.get();
    let code = status.code.filter(|_| status.role == Some(Role::Host) && !page.is_resting())?;
    page.watch(|_, _| ());
    page.session.with_hosted(|island| listing_of(island, code, visitors::gate(island)))?
}

/// The keeper takes this only from the owner, whoever is hosting. A copy from before the owner chose says nothing.
fn always_open(page: &Page) -> Option<BeAlwaysOpen> {
    let code = page.status.get().code?;
    page.watch(|_, _| ());
    page.session.with_island(|island, me, _| {
        let &OwnersGate(gate) = island.get(&me).filter(|_| players::is_owner(island, me))?;
        let &AlwaysOpen(on) = island.get(&())?;
        let listing = listing_of(island, code, gate).filter(|_| on).map(|listing| Listing { players: 0, ..listing });
        Some(BeAlwaysOpen { code, on, listing })
    })?
}

fn listing_of(island: &Island, code: Code, gate: Gate) -> Option<Listing> {
    let about = About::of(island)?;
    (HouseRules::of(island).friends_visit && !gate.no_new_visitors).then(|| Listing {
        code,
        name: about.name.clone(),
        kind: about.kind.clone(),
        players: island.rows::<Player>().len() as u8,
        most_players: PlayerLimit::of(island).0,
        has_passcode: gate.passcode.is_some(),
        quest: quests::of(island).map(Into::into),
        stage: None,
    })
}

fn row(page: &'static Page, listing: &Listing) -> El {
    let &Listing { code, players, most_players, has_passcode, quest, stage, .. } = listing;
    let is_full = players >= most_players;
    let (sign, crowd) = match players {
        0 => ("🏮", t("Always open").to_owned()),
        _ if is_full => ("🧒", t("Full").to_owned()),
        _ => ("🧒", fill(t("{} playing"), &players.to_string())),
    };
    let (sign, crowd) = match stage.map(headway::stage_name) {
        Some(stage) if players == 0 => ("⚔️", stage),
        Some(stage) => ("⚔️", format!("{stage} · {crowd}")),
        None => (sign, crowd),
    };
    let key = if has_passcode { t(", with a passcode") } else { "" };
    let name = stage.map(|_| t("Adventure Isle").to_owned());
    let mut spoken = format!("{}, {crowd}{key}", name.clone().unwrap_or_else(|| fill(t("Visit {}"), &listing.name)));
    let mut facts = el("small", "").child(emoji(sign)).text(&format!(" {crowd}"));
    if let Some((sign, words)) = quest.and_then(headway::in_words) {
        spoken = format!("{spoken}, {words}");
        facts = facts.text(" ").child(el("span", "headway").child(emoji(sign)).text(&format!(" {words}")));
    }
    let words = el("span", "grow").child(typed("", name.as_ref().unwrap_or(&listing.name))).child(facts);
    el("button", if stage.is_some() { "person open-island the-isle" } else { "person open-island" })
        .named(&spoken)
        .flag("disabled", move || is_full)
        .child(thumbnails::land(Kind::from_key(&listing.kind).unwrap_or_default()))
        .child(words)
        .children(has_passcode.then(|| emoji("🔑")))
        .on_click(move || if stage.is_some() { page.sail_to_the_isle(code) } else { page.visit(code) })
}
