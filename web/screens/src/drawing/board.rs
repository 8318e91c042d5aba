//! A drawing board's window: the paper, the crayons and the tools.

use std::rc::Rc;

use isles_art::drawings::CRAYONS;
use isles_art::sound::Sound;
use isles_features::drawing::Draw;
use isles_profile::drawing::{Brush, Colour, Drawing};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push};
use isles_ui::{El, Icon, Key, el, t, t_as};

use super::gallery;
use super::paper::{Paper, Tool};
use crate::page::Page;

const TOOLS: [(Tool, Icon, &str); 4] = [
    (Tool::Brush(Brush::Fine), Icon(r#"<path stroke-width="1.5" d="M3 17C8 1 11 5 11 12s5 8 10-4"/>"#), "Thin brush"),
    (Tool::Brush(Brush::Medium), Icon(r#"<path stroke-width="3.5" d="M3 17C8 1 11 5 11 12s5 8 10-4"/>"#), "Brush"),
    (Tool::Brush(Brush::Fat), Icon(r#"<path stroke-width="8" d="M4 16C9 4 14 20 20 8"/>"#), "Fat brush"),
    (
        Tool::Fill,
        Icon(
            r#"<path d="M7 2l11 10-8 8-8-8 7-7"/><path class="solid" d="M3 12h14l-7 7zM21 15c-3 5-1 6 0 6s3-1 0-6"/>"#,
        ),
        "Fill",
    ),
];

pub(super) fn view(page: &'static Page, drawing: ReadSignal<Drawing>) -> El {
    let paper = Paper::new(page, drawing);
    let is_choosing = create_signal(false);
    page.ui.windows.take_keys(move |code, is_down| hear_key(paper, code, is_down));
    let option = move |class, name, is_chosen: Box<dyn Fn() -> bool>| {
        let is_chosen = create_selector(is_chosen);
        el("button", class)
            .attr("role", "radio")
            .named(name)
            .attr("title", name)
            .state("aria-checked", move || is_chosen.get())
    };
    let crayon = |(colour, ([red, green, blue], name)): (Colour, ([u8; 3], _))| {
        option("crayon", t_as("looks", name), Box::new(move || paper.colour.get() == colour))
            .attr("style", &format!("--crayon:rgb({red},{green},{blue})"))
            .on_click(move || paper.colour.set(colour))
    };
    let tool = |(tool, icon, name): (Tool, Icon, _)| {
        option("tool", t(name), Box::new(move || paper.tool.get() == tool))
            .child(icon.view())
            .on_click(move || paper.tool.set(tool))
    };
    let group = |class, name| el("div", class).attr("role", "radiogroup").named(name);
    let is_blank = move || drawing.with(Drawing::is_blank);
    let undo = el("button", "tool").named(t("Undo")).child(emoji("↩️")).on_click(move || paper.undo());
    let wipe = el("button", "tool").named(t("Wipe clean")).child(emoji("🧽")).on_click(move || {
        gallery::replace(page, &drawing.get_clone(), move || paper.start_afresh(&Draw::Wipe, Sound::Whisk));
    });
    let tools = el("div", "tools")
        .child(group("brushes", t("Brushes")).children(TOOLS.map(tool)))
        .child(undo.shortcuts(&[Key::Ctrl('z')]).flag("disabled", move || !paper.can_undo()))
        .child(wipe.flag("disabled", is_blank));
    let keep = push("⭐", t("Keep"), Tone::Go, move || gallery::keep(page, &drawing.get_clone(), Rc::new(|| {})));
    let save = push("💾", t("Save"), Tone::Plain, move || gallery::save_as_a_file(page, &drawing.get_clone()));
    let browse = push("🖼️", t("Gallery"), Tone::Sky, move || is_choosing.set(!is_choosing.get()));
    let keeping = el("div", "keeping")
        .child(keep.flag("disabled", is_blank))
        .child(browse.state("aria-expanded", move || is_choosing.get()))
        .child(save.flag("disabled", is_blank));
    let put_up = move |chosen: &Drawing| {
        let put_up = Draw::PutUp(chosen.to_text());
        is_choosing.set(false);
        gallery::replace(page, &drawing.get_clone(), move || paper.start_afresh(&put_up, Sound::TaDa));
    };
    let easel = el("div", "easel")
        .child(paper.view())
        .children_with(move || is_choosing.get().then(|| untrack(|| gallery::to_choose_from(page, put_up))));
    el("div", "studio")
        .attr_with("style", move || {
            let ([red, green, blue], _) = CRAYONS[usize::from(paper.colour.get().0)];
            Some(format!("--ink:rgb({red},{green},{blue})"))
        })
        .child(easel)
        .child(group("crayons", t("Colours")).children((0..).map(Colour).zip(CRAYONS).take(CRAYONS.len()).map(crayon)))
        .child(tools)
        .child(keeping)
}

fn hear_key(paper: Paper, code: &str, is_down: bool) -> bool {
    let tool = ["Digit1", "Digit2", "Digit3", "Digit4"].iter().position(|key| *key == code);
    match (code, tool) {
        (_, Some(place)) if is_down => paper.tool.set(TOOLS[place].0),
        ("KeyC", _) if is_down => paper.colour.set(Colour((paper.colour.get().0 + 1) % Colour::COUNT)),
        ("KeyZ", _) if is_down => paper.undo(),
        _ => return paper.steer(code, is_down),
    }
    true
}
