//! The window of any lesson: a teacher, topics with their breaks, choices, and the result.

use isles_art::sound::Sound;
use isles_island::lessons::{Choice, Lesson, Move, ON_A_BREAK, Syllabus, Topic};
use isles_profile::{Emote, Look};
use isles_render::{Framing, Portrait, Pose, Posture};
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, card_with, corner_mark, emoji, push};
use isles_ui::{El, dom, el, fill, t};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::Page;

/// `None` while a topic is being chosen.
pub(crate) type Current = ReadSignal<Option<Lesson>>;

/// What makes one kind of lesson look and sound like itself.
pub(crate) struct Classroom {
    pub syllabus: &'static Syllabus,
    pub send: fn(&'static Page, Move),
    pub teacher: fn() -> Look,
    /// The emoji and the name of each.
    pub topic: fn(Topic) -> (&'static str, &'static str),
    pub choice: fn(&Lesson, Choice) -> (&'static str, String),
    /// The teacher's words.
    pub says: fn(Option<&Lesson>) -> String,
    /// What is being worked on.
    pub scene: fn(Current) -> El,
    /// For a new question.
    pub sound: Sound,
}

pub(super) fn install(page: &Page) {
    dom::add_style(include_str!("../../style/lessons.css"));
    page.hooks.reason(ON_A_BREAK, "⏳", t("It is break time. Come back in a little while!"));
}

impl Classroom {
    pub fn view(&'static self, page: &'static Page) -> El {
        let current = page.select(|island, me| self.syllabus.lesson_of(island, me).cloned());
        let place = create_selector(move || current.with(|it| it.as_ref().map(|lesson| (lesson.topic, lesson.step))));
        if place.get().is_some_and(|(_, step)| step >= self.syllabus.steps) {
            dom::after(0, move || (self.send)(page, Move::End));
        }
        self.make_sounds(page, current);

        let teacher = page.living_portrait(192, move |time_s| {
            let emote = current.with(|lesson| match lesson {
                None => Some(Emote::Wave),
                Some(lesson) if lesson.step >= self.syllabus.steps => Some(Emote::Cheer),
                Some(lesson) => lesson.right.and(lesson.missed.is_empty().then_some(Emote::Clap)),
            });
            let still = Portrait::of((self.teacher)(), Framing::Waist);
            Portrait { posture: Posture::of(Pose::Stand, emote), yaw: 0.25, time_s: still.time_s + time_s, ..still }
        });
        let words = create_selector(move || current.with(|lesson| (self.says)(lesson.as_ref())));
        let speech =
            el("div", "grow").attr("role", "status").children_with(move || [el("p", "").text(&words.get_clone())]);
        let work = el("div", "lesson-work").children_with(move || {
            let place = place.get();
            untrack(|| match (place, current.get_clone()) {
                (Some((_, step)), Some(lesson)) if step < self.syllabus.steps => self.question(page, current, &lesson),
                (_, Some(lesson)) => self.result(page, &lesson),
                (_, None) => vec![self.topics(page)],
            })
        });
        let view = el("div", "study")
            .child(el("div", "teacher").child(teacher).child(speech))
            .child((self.scene)(current))
            .child(work);
        let node = view.node();
        page.ui.windows.take_keys(move |code, is_down| {
            let button = node.query_selector(&format!("[data-key='{}']", code.replace("Numpad", "Digit")));
            let button = button.ok().flatten().filter(|_| is_down);
            button.map(|button| button.unchecked_into::<HtmlElement>().click()).is_some()
        });
        view
    }

    fn make_sounds(&'static self, page: &'static Page, current: Current) {
        create_effect(move || {
            current.with(|lesson| match lesson {
                None => {}
                Some(lesson) if lesson.step >= self.syllabus.steps => page.audio.play(Sound::Fanfare),
                Some(Lesson { right: None, missed, .. }) if missed.is_empty() => page.audio.play(self.sound),
                Some(Lesson { right: Some(_), missed, .. }) if missed.is_empty() || self.syllabus.has_retries => {
                    page.audio.play(Sound::Right);
                }
                Some(_) => page.audio.play(Sound::NotQuite),
            });
        });
    }

    fn topics(&'static self, page: &'static Page) -> El {
        let card = |topic: Topic| {
            let wait_s = create_selector(move || {
                page.ticked.track();
                let left = page.session.with_island(|island, me, replica| {
                    Some(self.syllabus.break_ends(island, me, topic)?.since(replica.clock(browser::now())))
                });
                left.flatten().map(|left| left.0.div_ceil(1000))
            });
            let note = move || match wait_s.get() {
                Some(wait_s) => {
                    [el("span", "").text(&fill(t("Break: {}"), &format!("{}:{:02}", wait_s / 60, wait_s % 60)))]
                }
                None => [coins(self.syllabus.coins_for(topic) * u32::from(self.syllabus.steps))],
            };
            let (picture, name) = (self.topic)(topic);
            let (digit, is_resting) = (topic.0 + 1, move || wait_s.get().is_some());
            let describe = |button: El| {
                button
                    .named(name)
                    .attr("data-key", &format!("Digit{digit}"))
                    .flag("disabled", is_resting)
                    .on_click(move || (self.send)(page, Move::Begin(topic)))
            };
            card_with("push", describe)
                .child(emoji(picture))
                .child(el("span", "").text(name))
                .child(corner_mark("kbd", "", &digit.to_string()))
                .child(el("small", "").children_with(note))
        };
        el("div", "topics").children((0..self.syllabus.coins.len() as u8).map(Topic).map(card))
    }

    fn question(&'static self, page: &'static Page, current: Current, lesson: &Lesson) -> Vec<El> {
        let step = lesson.step;
        let is_marked = create_selector(move || holds(current, |lesson| lesson.right.is_some()));
        let button = |(place, &choice): (usize, &Choice)| {
            let (picture, name) = (self.choice)(lesson, choice);
            let is_missed = move || holds(current, |lesson| lesson.missed.contains(&choice));
            keyed(place, picture, &name, move || (self.send)(page, Move::Answer(step, choice)))
                .class_if("correct", move || holds(current, |lesson| lesson.right == Some(choice)))
                .class_if("missed", is_missed)
                .flag("disabled", move || is_marked.get() || is_missed())
        };
        let (picture, onwards) =
            if step + 1 < self.syllabus.steps { ("👉", t("Next")) } else { ("🎉", t("Finish")) };
        let foot = el("div", "lesson-foot").children_with(move || {
            let way_on = match is_marked.get() {
                true => Some(push(picture, onwards, Tone::Go, move || (self.send)(page, Move::Next(step))).focused()),
                // Later on, a second tap on Next would land on it.
                false => {
                    (step == 0).then(|| push("👈", t("Back"), Tone::Plain, move || (self.send)(page, Move::End)))
                }
            };
            current.get_clone_untracked().map(|lesson| self.marks(&lesson)).into_iter().chain(way_on)
        });
        vec![el("div", "answers").children(lesson.choices.iter().enumerate().map(button)), foot]
    }

    fn result(&'static self, page: &'static Page, lesson: &Lesson) -> Vec<El> {
        let done = push("👍", t("Done"), Tone::Go, move || (self.send)(page, Move::End)).focused();
        vec![el("div", "lesson-result").child(self.marks(lesson)).child(done)]
    }

    /// A star for each step that was right first time, and the coins so far.
    fn marks(&self, lesson: &Lesson) -> El {
        let star = |step: u8| {
            let class =
                lesson.marks.get(usize::from(step)).map_or("", |&is_right| if is_right { "won" } else { "tried" });
            el("i", class).attr("style", &format!("--nth:{step}")).child(emoji("⭐"))
        };
        let earned = lesson.score() * self.syllabus.coins_for(lesson.topic);
        el("div", "marks")
            .attr("role", "img")
            .named(&fill(t("Coins: {}"), &earned.to_string()))
            .children((0..self.syllabus.steps).map(star))
            .child(coins(earned))
    }
}

pub(crate) fn holds(current: Current, is_so: impl FnOnce(&Lesson) -> bool) -> bool {
    current.with(|lesson| lesson.as_ref().is_some_and(is_so))
}

fn coins(amount: u32) -> El {
    el("span", "coins").text(&amount.to_string())
}

/// A button that a number key presses too.
fn keyed(place: usize, picture: &str, name: &str, act: impl Fn() + 'static) -> El {
    let digit = (place + 1).to_string();
    push(picture, name, Tone::Plain, act)
        .named(name)
        .attr("data-key", &format!("Digit{digit}"))
        .child(corner_mark("kbd", "", &digit))
}
