//! A cooking class at the stove.

mod dishes;

use isles_art::sound::Sound;
use isles_features::cooking::{self, COOKERY, Cook, RECIPES, Recipe};
use isles_island::lessons::{Lesson, Topic};
use isles_profile::Look;
use isles_profile::look::{Hat, Species};
use isles_ui::signals::*;
use isles_ui::widgets::emoji;
use isles_ui::{El, Face, Icon, Window, dom, el, fill, t};

use crate::page::Page;
use crate::page::lessons::{Classroom, Current, holds};

const POT: Icon = Icon(
    r#"<path class="solid" d="M5 12h14v6l-2 2.5H7L5 18z"/><path d="M2 12h20M9 8c-2-2 2-3 0-5M15 8c-2-2 2-3 0-5"/>"#,
);

static KITCHEN: Classroom = Classroom {
    syllabus: &COOKERY,
    send: |page, made| page.send(&Cook(made)),
    teacher: || Look { hat: Hat::Beanie, shirt: 7, ..Look::default().turned_into(Species::Bear) },
    topic: |topic| (recipe(topic).emoji, t(recipe(topic).name)),
    choice: |_, choice| cooking::step_of(choice).map_or(("", String::new()), |step| (step.emoji, t(step.name).into())),
    says,
    scene: worktop,
    sound: Sound::Sizzle,
};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/cooking.css"));
    page.hooks.action(cooking::COOK, Face { icon: POT, name: t("Cook something") });
    page.pastime(cooking::action, |page, _, _| {
        Window::new("🍳", t("Cooking class"), move || KITCHEN.view(page)).class("classroom kitchen")
    });
}

fn recipe(topic: Topic) -> &'static Recipe {
    &RECIPES[usize::from(topic.0) % RECIPES.len()]
}

fn says(lesson: Option<&Lesson>) -> String {
    let Some(lesson) = lesson else { return t("Hello, little chef! What shall we cook?").to_owned() };
    let (recipe, step) = (recipe(lesson.topic), usize::from(lesson.step));
    match recipe.steps.get(step) {
        None => fill(t("{}, ready to eat. Yum!"), t(recipe.name)),
        Some(_) if lesson.right.is_some() => {
            [t("A great start!"), t("That's the way!"), t("It smells so good!"), t("Perfect. Let's serve it!")][step]
                .into()
        }
        Some(asked) if lesson.missed.is_empty() => t(asked.clue).to_owned(),
        Some(asked) => fill(t("Not that one! {}"), t(asked.clue)),
    }
}

fn worktop(current: Current) -> El {
    let topic = create_selector(move || current.with(|lesson| lesson.as_ref().map(|lesson| lesson.topic)));
    let done = create_selector(move || current.with(|lesson| lesson.as_ref().map_or(0, |lesson| lesson.marks.len())));
    let dish = move || {
        let topic = topic.get()?;
        let layer = |(steps, &(lasts_until, shapes)): (usize, &dishes::Layer)| {
            let layer = el("div", "dish-layer").flag("hidden", move || !(steps..=lasts_until).contains(&done.get()));
            layer.node().set_inner_html(&format!(r#"<svg viewBox="0 0 100 70">{shapes}</svg>"#));
            layer
        };
        let tossed = move || Some(emoji(recipe(topic).steps.get(done.get().checked_sub(1)?)?.emoji));
        let sparkle = |nth: u8| {
            el("i", "").attr("style", &format!("--nth:{nth}")).child(emoji(["✨", "💖", "⭐"][usize::from(nth % 3)]))
        };
        let dish = el("div", "dish").attr("role", "img").named(t(recipe(topic).name));
        let layers = dishes::DISHES.get(usize::from(topic.0))?.iter().enumerate().map(layer);
        let flourish = el("div", "flourish").children((0..9).map(sparkle));
        Some(dish.children(layers).child(el("div", "tossed").children_with(tossed)).child(flourish))
    };
    el("div", "worktop")
        .flag("hidden", move || topic.get().is_none())
        .class_if("served", move || holds(current, |lesson| lesson.step >= COOKERY.steps))
        .children_with(dish)
}
