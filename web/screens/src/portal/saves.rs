//! The Saves page: where the player has got to in each world.

use isles_session::errands::instances::Enter;
use isles_session::errands::portal::{DeleteSave, MySaves, SaveRow};
use isles_ui::widgets::{Tone, emoji, emoji_button, push, typed};
use isles_ui::{Answer, El, Prompt, Window, el, fill, moment, t};

use crate::page::{Page, nothing_but, words_for_why, world_cards};

pub(super) fn window(page: &'static Page) -> Window {
    let body = move || {
        let heard = page.follow(&MySaves {});
        el("div", "saves").children_with(move || match heard.get_clone() {
            None => Vec::new(),
            Some(Err(why)) => nothing_but(words_for_why(why)),
            Some(Ok(all)) if all.saves.is_empty() => {
                nothing_but(("🧭", t("No saves yet. Enter a world, and it remembers where you were!")))
            }
            Some(Ok(all)) => all.saves.iter().enumerate().map(|(place, save)| row(page, save, place == 0)).collect(),
        })
    };
    Window::new("💾", t("Saves"), body).class("wide")
}

fn row(page: &'static Page, save: &SaveRow, is_newest: bool) -> El {
    let name = world_cards::name(&save.card);
    let place = match &save.instance_name {
        Some(instance) => el("small", "").child(emoji("👫")).child(typed("", instance)),
        None => el("small", "").child(emoji("🧒")).text(t("Solo")),
    };
    let words = el("span", "grow")
        .children(is_newest.then(|| el("b", "last-visited").child(emoji("⭐")).text(t("Last visited"))))
        .child(typed("", name))
        .child(place)
        .child(el("small", "").text(&moment(save.entered_at_ms)));
    let wish = Enter { world: save.card.world, instance: Some(save.instance) };
    let way_in = match save.can_continue {
        true => {
            push("👣", t("Continue"), Tone::Go, move || page.enter_world(wish)).named(&fill(t("Continue {}"), name))
        }
        false => el("b", "instance-full").text(t("Closed for now")),
    };
    let deleted = save.clone();
    let delete =
        emoji_button("🗑️", &fill(t("Delete the save of {}"), name), move || ask_before_deleting(page, &deleted));
    el("div", if is_newest { "save-row newest" } else { "save-row" })
        .attr("role", "group")
        .named(name)
        .child(el("div", "person").child(world_cards::pictures(page, &save.card)).child(words))
        .child(el("div", "row").child(delete).child(way_in))
}

fn ask_before_deleting(page: &'static Page, save: &SaveRow) {
    let instance = save.instance;
    let question = match save.instance_name {
        None => t("Delete your save of {}? The world starts again from the beginning, and this cannot be undone."),
        Some(_) => t(
            "Delete your progress in {}? Your journal, what you have read, your place and your whole bag go, even things from other worlds. The world stays as it is, and what was picked up does not come back.",
        ),
    };
    let answers = vec![
        Answer::new("💚", t("Keep it"), Tone::Go, || {}),
        Answer::new("🗑️", t("Delete it"), Tone::Stop, move || page.tell_keeper(DeleteSave { instance })),
    ];
    page.ui.windows.ask(Prompt { emoji: "🗑️", text: fill(question, world_cards::name(&save.card)), answers });
}
