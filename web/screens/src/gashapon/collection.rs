//! The shelf of toys, and one of them shown large.

use isles_art::Keepsake;
use isles_art::sound::Sound;
use isles_catalog::{CapsuleToy, Rarity};
use isles_profile::gashapon::Gashapon;
use isles_render::Portrait;
use isles_ui::signals::*;
use isles_ui::{El, el, fill, t};

use crate::page::{Page, portraits};

const SHOWN_PIXELS: usize = 288;

/// The collection by itself, away from any machine.
pub(super) fn view(page: &'static Page, machine: Gashapon) -> El {
    let best = machine.toys.iter().rfind(|&&toy| owned(page, toy) > 0);
    let chosen = create_signal(*best.unwrap_or(&machine.toys[0]));
    let shown = move || {
        let toy = chosen.get();
        [untrack(|| shown(page, toy))]
    };
    el("div", "")
        .child(el("div", "capsule-stage keeps-shape").attr("aria-live", "polite").children_with(shown))
        .child(shelf(page, machine, *create_signal(None), move |toy| chosen.set(toy)))
}

pub(super) fn keepsake(page: &Page, toy: CapsuleToy) -> Keepsake {
    Keepsake { toy, is_disguised: page.view.hides_bugs.get() }
}

pub(super) fn name_of(page: &Page, toy: CapsuleToy) -> &'static str {
    match toy {
        CapsuleToy::Spider if page.view.hides_bugs.get() => t("Wind-up Burger"),
        CapsuleToy::Mosquito if page.view.hides_bugs.get() => t("Toy Plane"),
        _ => t(toy.def().name),
    }
}

pub(super) fn owned(page: &Page, toy: CapsuleToy) -> u64 {
    page.progress.with(|progress| progress.toys(toy))
}

/// It turns from side to side. One that is not owned is only a shadow.
pub(super) fn shown(page: &'static Page, toy: CapsuleToy) -> El {
    let (is_owned, rarity) = (owned(page, toy) > 0, toy.def().rarity);
    let turning =
        move |time_s: f32| Portrait { yaw: -0.3 + 0.7 * (time_s * 1.3).sin(), ..Portrait::of_toy(keepsake(page, toy)) };
    let about = if is_owned { rarity_name(rarity) } else { t("Look for it in a Gashapon!").to_owned() };
    of_rarity(el("div", "toy-shown"), rarity)
        .child(page.living_portrait(SHOWN_PIXELS, turning).class_if("missing", move || !is_owned))
        .child(el("b", "").text(if is_owned { name_of(page, toy) } else { "?" }))
        .child(el("small", "").text(&about))
}

/// `unopened` is the player's already, but is kept a surprise.
pub(super) fn shelf(
    page: &'static Page,
    machine: Gashapon,
    unopened: ReadSignal<Option<CapsuleToy>>,
    choose: impl Fn(CapsuleToy) + Copy + 'static,
) -> El {
    let count = move |toy| owned(page, toy).saturating_sub((unopened.get() == Some(toy)).into());
    let tile = |&toy: &CapsuleToy| {
        let name = move || if count(toy) > 0 { name_of(page, toy) } else { t("Not found yet") };
        of_rarity(el("button", ""), toy.def().rarity)
            .attr_with("aria-label", move || {
                Some(if count(toy) < 2 { name().to_owned() } else { format!("{} ×{}", name(), count(toy)) })
            })
            .class_if("missing", move || count(toy) == 0)
            .child(portraits::still(&Portrait::of_toy(keepsake(page, toy))))
            .child(el("b", "").flag("hidden", move || count(toy) < 2).text_with(move || format!("×{}", count(toy))))
            .on_click(move || {
                page.audio.play(if count(toy) > 0 { keepsake(page, toy).voice() } else { Sound::Rustle });
                choose(toy);
            })
    };
    let found =
        move || format!("{} / {}", machine.toys.iter().filter(|&&toy| count(toy) > 0).count(), machine.toys.len());
    let odds = Rarity::ALL.map(|rarity| {
        let chance = fill(t("{} in 100"), &machine.percent(rarity).to_string());
        of_rarity(el("span", ""), rarity).text(&rarity_name(rarity)).child(el("b", "").text(&chance))
    });
    el("div", "toy-shelf")
        .child(el("p", "").text(t("My collection")).child(el("span", "").text_with(found)))
        .child(el("div", "toy-grid keeps-shape").children(machine.toys.iter().map(tile)))
        .child(el("div", "toy-odds").children(odds))
}

fn of_rarity(element: El, rarity: Rarity) -> El {
    element.attr("data-rarity", ["0", "1", "2"][rarity as usize])
}

fn rarity_name(rarity: Rarity) -> String {
    let name = [t("Common"), t("Rare"), t("Super")][rarity as usize];
    format!("{} {name}", "★".repeat(rarity as usize + 1))
}
