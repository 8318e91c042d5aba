//! My ideas: sending one to the CTB workers, their answer, and each step on its way into the game.

use isles_art::sound::Sound;
use isles_session::browser;
use isles_session::errands::Why;
use isles_session::errands::ideas::{HeardOfIdea, IDEA_CHARS, Idea, Ideas, LEVEL_NEEDED, MyIdeas, SendIdea, Step};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push, text_area, typed};
use isles_ui::{El, Window, dom, el, fill, t};
use isles_wire::text::mark_as_ai;

use crate::page::{Nook, Page, nothing_but, words_for_why};

const WAY: [Step; 5] = [Step::Read, Step::Picked, Step::BeingBuilt, Step::BeingChecked, Step::InTheGame];
const BETWEEN_TOASTS_MS: i32 = 5_000;

#[derive(Clone, Copy)]
struct Desk {
    page: &'static Page,
    ideas: Signal<Ideas>,
    /// Kept on the device until the keeper has it.
    text: Signal<String>,
    /// It changes with the text, so that a second tap after a lost answer sends no second idea.
    number: ReadSignal<u32>,
    is_sending: Signal<bool>,
}

pub fn install(page: &'static Page) {
    if page.session.account().is_none() {
        return;
    }
    dom::add_style(include_str!("../style/ideas.css"));
    let (heard, ideas, text) =
        (page.follow(&MyIdeas {}), create_signal(Ideas::default()), page.setting("idea", String::new()));
    create_effect(move || heard.get_clone().into_iter().flatten().for_each(|latest| ideas.set(latest)));
    let number = create_memo(move || text.with(|_| browser::roll() as u32));
    let desk = Desk { page, ideas, text, number, is_sending: create_signal(false) };
    let window = move || Window::new("💡", t("My ideas"), move || desk.view()).class("ideas above-keyboard");
    page.hooks.add(Nook::Help, move || {
        push("💡", t("My ideas"), Tone::Sky, move || page.ui.windows.open_further(window()))
            .flag("hidden", move || ideas.with(|it| !it.is_open && it.ideas.is_empty()))
    });
    desk.announce();
}

fn in_words(step: Step) -> (&'static str, &'static str) {
    match step {
        Step::Waiting => ("📬", t("Waiting to be read")),
        Step::Read => ("👀", t("Read")),
        Step::Picked => ("⭐", t("Picked")),
        Step::BeingBuilt => ("🔨", t("Being built")),
        Step::BeingChecked => ("🔍", t("Being checked")),
        Step::InTheGame => ("🎉", t("In the game")),
        Step::NotPicked => ("💚", t("Not picked this time")),
    }
}

impl Desk {
    /// One at a time, and only while somebody could see it.
    fn announce(self) {
        let (page, is_pausing) = (self.page, create_signal(false));
        let news = create_selector(move || self.ideas.with(|it| it.ideas.iter().rfind(|idea| idea.is_news).cloned()));
        create_effect(move || {
            let Some(idea) = news.get_clone().filter(|_| !is_pausing.get()) else { return };
            page.ticked.track();
            if browser::is_hidden() || page.is_resting() {
                return;
            }
            is_pausing.set(true);
            let (picture, step) = in_words(idea.step);
            let words = match (idea.step, &idea.answer) {
                (step, Some(reply)) if step == Step::Read || !idea.is_filed => {
                    format!("{}: {}", mark_as_ai(&reply.worker), reply.words)
                }
                _ => fill(if idea.is_problem { t("Your problem: {}") } else { t("Your idea: {}") }, step),
            };
            if idea.step != Step::NotPicked {
                page.audio.play(Sound::TaDa);
            }
            page.ui.toasts.say(picture, &words);
            dom::spawn(async move {
                if page.session.ask(&HeardOfIdea { id: idea.id, step: idea.step }).await.is_ok() {
                    dom::after(BETWEEN_TOASTS_MS, move || is_pausing.set(false));
                } else {
                    dom::after(12 * BETWEEN_TOASTS_MS, move || is_pausing.set(false));
                }
            });
        });
    }

    fn view(self) -> El {
        let standing = create_selector(move || self.ideas.with(|it| (it.is_open, it.level)));
        let top = move || match standing.get() {
            (false, _) => nothing_but(("😴", t("The AI workers are resting just now."))),
            (true, ..LEVEL_NEEDED) => nothing_but(words_for_why(Why::NeedsLevel)),
            _ => vec![untrack(|| self.form())],
        };
        let cards = move || self.ideas.with(|it| it.ideas.iter().map(card).collect::<Vec<_>>());
        el("div", "stack")
            .child(el("div", "").children_with(top))
            .child(el("div", "idea-cards").attr("role", "list").children_with(cards))
    }

    fn form(self) -> El {
        let cannot_go = move || self.is_sending.get() || self.text.with(|text| text.trim().is_empty());
        let note =
            t("AI workers read it. It may be shown to anyone, with your player name, so keep private things out.");
        el("div", "idea-form")
            .child(text_area(t("What would make the game more fun?"), self.text, IDEA_CHARS))
            .child(el("p", "note").text(note))
            .child(push("📮", t("Send"), Tone::Go, move || self.send()).flag("disabled", cannot_go))
    }

    fn send(self) {
        let (page, idea) = (self.page, SendIdea { number: self.number.get(), text: self.text.get_clone() });
        self.is_sending.set(true);
        dom::spawn(async move {
            match page.session.ask(&idea).await {
                Ok(_) if self.text.with(|text| *text == idea.text) => self.text.set(String::new()),
                Ok(_) => {}
                Err(Why::TooOften) => {
                    page.ui.windows.tell("🐢", t("Three ideas an hour! This one will wait here for you."))
                }
                Err(Why::Full) => page
                    .ui
                    .windows
                    .tell("📬", t("Five of your ideas are waiting to be read. This one can go after them.")),
                Err(Why::Malformed) => page.ui.windows.tell("✏️", t("Write your idea in words first.")),
                Err(why) => page.ui.windows.tell(words_for_why(why).0, words_for_why(why).1),
            }
            self.is_sending.set(false);
        });
    }
}

fn card(idea: &Idea) -> El {
    let (picture, step) = in_words(idea.step);
    let text = if idea.text.is_empty() { t("A picture") } else { &idea.text };
    let head = el("p", "idea-words").child(emoji(if idea.is_problem { "🐞" } else { "💡" })).child(typed("", text));
    let reply = idea.answer.as_ref().map(|reply| {
        let score = el("span", "idea-score").text(&fill(t("{} out of 100"), &reply.score.to_string()));
        // A low mark beside a no would be no kindness.
        let score = (idea.is_filed && !idea.is_problem).then_some(score);
        let from = el("b", "").child(typed("", &mark_as_ai(&reply.worker))).children(score);
        el("p", "idea-reply").child(from).child(typed("", &reply.words))
    });
    let stone =
        |stone: Step| el("span", if stone <= idea.step { "reached" } else { "" }).child(emoji(in_words(stone).0));
    let way = match WAY.contains(&idea.step) {
        true => el("span", "idea-way").decorative().children(WAY.map(stone)),
        false => emoji(picture),
    };
    el("div", "idea-card")
        .attr("role", "listitem")
        .child(head)
        .children(reply)
        .child(el("p", "idea-step").child(way).text(step))
}
