//! The ranking, live for as long as its window is open.

use isles_profile::Realm;
use isles_profile::boards::Board;
use isles_session::errands::Why;
use isles_session::errands::ranking::{BeRanked, Ranked, Ranking, RankingOf};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, emoji_button, push, switch, typed};
use isles_ui::{El, Window, dom, el, fill, number, t};

use crate::page::{Heard, Nook, Page, nothing_but, realms, thumbnails, words_for_why};

const PODIUM: usize = 3;
const TOP: usize = 10;

#[derive(Debug, PartialEq)]
enum Shown<'a> {
    Waiting,
    Words((&'static str, &'static str)),
    /// Only this is marked as live.
    Board {
        podium: &'a [Ranked],
        rest: &'a [Ranked],
        further_down: &'a [Ranked],
    },
}

fn shown(heard: &Heard<Ranking>) -> Shown<'_> {
    match heard {
        None => Shown::Waiting,
        // A board that it has never heard of is newer than the keeper too.
        Some(Err(Why::NotFound)) => Shown::Words(words_for_why(Why::OldKeeper)),
        Some(Err(why)) => Shown::Words(words_for_why(*why)),
        Some(Ok(Ranking { rows })) if rows.is_empty() => Shown::Words(("🏆", t("Nobody is here yet. Be the first!"))),
        Some(Ok(Ranking { rows })) => {
            let (top, further_down) = rows.split_at(rows.len().min(TOP));
            let (podium, rest) = top.split_at(top.len().min(PODIUM));
            Shown::Board { podium, rest, further_down }
        }
    }
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/ranking.css"));
    let open =
        move || page.ui.windows.open_further(Window::new("🏆", t("Ranking"), move || body(page)).class("ranking"));
    page.hooks.add(Nook::TitleButtons, move || {
        emoji_button("🏆", t("Ranking"), open).flag("hidden", move || !page.may_play())
    });
    page.hooks.add(Nook::StickerBook, move || push("🏆", t("Ranking"), Tone::Sun, open));
}

fn body(page: &'static Page) -> El {
    let (realm, chosen) = (create_signal(page.realm.get_untracked()), create_signal(0));
    let tab = move |(place, board): (usize, &Board)| {
        el("button", "")
            .attr("role", "tab")
            .named(t(board.name))
            .state("aria-selected", move || chosen.get() == place)
            .child(emoji(board.emoji))
            .child(el("span", "").text(t(board.name)))
            .on_click(move || chosen.set(place))
    };
    let board = move || {
        let board = &realm.get().boards()[chosen.get()];
        let heard = page.follow(&RankingOf { board: board.key.to_owned() });
        let view = el("div", "board").attr("role", "tabpanel").named(t(board.name));
        [view.children_with(move || standings(shown(&heard.get_clone()), board.emoji))]
    };
    let tabs = move || realm.get().boards().iter().enumerate().map(tab);
    let turn_to = move |other| {
        batch(|| {
            chosen.set(0);
            realm.set(other);
        })
    };
    let is_ranked = move || page.login().is_some_and(|login| login.ranked);
    let be_ranked = switch("👀", t("Show me in the ranking"), is_ranked, move |on| page.tell_keeper(BeRanked { on }));
    let to_a_guest = page.session.account().is_none().then(|| el("p", "note").text(t("Log in to be in the ranking.")));
    el("div", "boards")
        .class_if("of-the-isle", move || realm.get() == Realm::Isle)
        .child(realms::switch(realm, turn_to))
        .child(el("div", "board-tabs").attr("role", "tablist").children_with(tabs))
        .children_with(board)
        .child(be_ranked.flag("hidden", move || page.login().is_none()))
        .children(to_a_guest)
}

fn standings(shown: Shown, picture: &str) -> Vec<El> {
    let list = |class, rows: &[Ranked]| el("ol", class).children(rows.iter().map(|ranked| row(ranked, picture)));
    match shown {
        Shown::Waiting => Vec::new(),
        Shown::Words(words) => nothing_but(words),
        Shown::Board { podium, rest, further_down } => vec![
            el("small", "live").text(t("Live")),
            list("podium", podium),
            list("people", rest),
            list("people further-down", further_down),
        ],
    }
}

fn row(ranked: &Ranked, picture: &str) -> El {
    let words = el("div", "grow")
        .child(typed("", &ranked.name))
        .child(el("small", "").text(&fill(t("Level {}"), &ranked.level.to_string())));
    let place = ranked.place.to_string();
    let row = el("li", "person")
        .attr("data-place", &place)
        .child(el("b", "place").text(&place))
        .child(thumbnails::face(ranked.look))
        .child(words)
        .child(el("b", "score").child(emoji(picture)).text(&number(ranked.score)));
    if ranked.is_me { row.attr("aria-current", "true").child(el("b", "you").text(t("You"))) } else { row }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(places: impl Iterator<Item = u32>) -> Vec<Ranked> {
        let row =
            |place| Ranked { place, name: "Kai".into(), look: Default::default(), level: 1, score: 9, is_me: false };
        places.map(row).collect()
    }

    #[test]
    fn three_stand_on_the_podium_and_a_place_below_the_top_ten_stands_apart() {
        let all = rows((1..=10).chain([42]));
        let heard = Some(Ok(Ranking { rows: all.clone() }));
        assert_eq!(shown(&heard), Shown::Board { podium: &all[..3], rest: &all[3..10], further_down: &all[10..] });
        let heard = Some(Ok(Ranking { rows: rows(1..=2) }));
        assert_eq!(shown(&heard), Shown::Board { podium: &all[..2], rest: &[], further_down: &[] });
    }

    #[test]
    fn a_keeper_from_before_the_ranking_or_one_of_its_boards_needs_an_update_and_is_never_live() {
        for why in [Why::OldKeeper, Why::NotFound] {
            assert!(matches!(shown(&Some(Err(why))), Shown::Words((_, words)) if words.contains("needs an update")));
        }
    }
}
