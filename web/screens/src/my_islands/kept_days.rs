//! The days that the keeper has kept of one island, or the islands that were deleted. Each opens as a new island.

use isles_session::errands::copies::{KeptDay, KeptDays};
use isles_ui::signals::*;
use isles_ui::widgets::{card, typed};
use isles_ui::{El, Window, dom, el, fill, moment, t};
use isles_wire::IslandId;

use super::shelving::Shelving;
use crate::page::{nothing_but, words_for_why};

pub(super) fn open(shelving: Shelving, island: Option<IslandId>) {
    let title = if island.is_some() { t("Earlier days") } else { t("Deleted islands") };
    shelving.page.ui.windows.open_further(Window::new("🕰️", title, move || body(shelving, island)).class("my-islands"));
}

fn body(shelving: Shelving, island: Option<IslandId>) -> El {
    let heard = shelving.page.follow(&KeptDays { island });
    let days = move || match heard.get_clone() {
        None => Vec::new(),
        Some(Err(why)) => nothing_but(words_for_why(why)),
        Some(Ok(kept)) if kept.days.is_empty() => nothing_but(("🐚", t("The keeper has nothing here."))),
        Some(Ok(kept)) => {
            let (views, pictures): (Vec<_>, Vec<_>) = kept.days.iter().map(|day| day_view(shelving, day)).unzip();
            // One at a time: a page may have only so many errands under way.
            dom::spawn(async move {
                for (day, picture) in kept.days.iter().zip(pictures) {
                    let Ok(url) = shelving.page.session.fetch_picture(day.copy).await else { break };
                    if !picture.is_alive() {
                        break;
                    }
                    picture.set(Some(url));
                }
            });
            views
        }
    };
    el("div", "stack")
        .child(
            el("p", "note").text(t("Tap one to get it back as a new island. Nothing that you have now will change.")),
        )
        .child(el("div", "kept-days").children_with(days))
}

fn day_view(shelving: Shelving, day: &KeptDay) -> (El, Signal<Option<String>>) {
    let (picture, when, copy) = (create_signal(None), moment(day.kept_at_ms), day.copy);
    let view = card("kept-day", &format!("{}, {when}", fill(t("Bring back {}"), &day.name)))
        .child(el("img", "picture").attr("alt", "").attr_with("src", move || picture.get_clone()))
        .child(typed("", &day.name))
        .child(el("small", "").text(&when))
        .on_click(move || shelving.bring_back(copy));
    (view, picture)
}
