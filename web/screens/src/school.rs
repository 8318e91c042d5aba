//! A class at the chalkboard.

use isles_art::sound::Sound;
use isles_features::school::{self, CLASSES, ELEMENTARY, Question, Study};
use isles_island::lessons::{Choice, Lesson};
use isles_profile::Look;
use isles_profile::look::{Face, HairStyle, Species};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push};
use isles_ui::{El, Icon, Window, dom, el, fill, t};

use crate::page::lessons::{Classroom, Current};
use crate::page::{Nook, Page};

const CAP: Icon =
    Icon(r#"<path class="solid" d="M12 4.5L2 9l10 4.5L22 9z"/><path d="M6 13v4.5c3.5 3 8.5 3 12 0V13M22 9v6"/>"#);

static CLASSROOM: Classroom = Classroom {
    syllabus: &CLASSES,
    send: |page, made| page.send(&Study::Make(made)),
    teacher: || Look {
        species: Species::GrownUp,
        face: Face::Glasses,
        hair: HairStyle::Bun,
        skin: 3,
        ..Look::default()
    },
    topic: |level| {
        if level == ELEMENTARY { ("🖍️", t("Elementary, year 2")) } else { ("🔬", t("Middle school, year 3")) }
    },
    choice: |lesson, choice| ("", words_for(lesson, choice)),
    says,
    scene: chalkboard,
    sound: Sound::Chalk,
};

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/school.css"));
    page.hooks.action(school::LEARN, isles_ui::Face { icon: CAP, name: t("Take a class") });
    page.pastime(CLASSES.action, |page, _, _| {
        Window::new("🏫", t("School"), move || CLASSROOM.view(page)).class("classroom")
    });
    let is_in_class = page.select(|island, me| school::desk_in_class(island, me).is_some());
    // It takes the focus, so that Enter presses it.
    let raise_hand =
        move || push("🙋", t("Put your hand up"), Tone::Sun, move || page.send(&Study::RaiseHand)).focused();
    page.hooks
        .add(Nook::OverIsland, move || el("div", "hand-up").children_with(move || is_in_class.get().then(raise_hand)));
}

fn words_for(lesson: &Lesson, choice: Choice) -> String {
    match Question::of(lesson) {
        Some(Question::Written(entry)) => entry.part_for(choice).map_or("", |nth| part(entry.line, nth)).to_owned(),
        _ => choice.0.to_string().replace('-', "−"),
    }
}

/// Of a written question's line: first the question, then its answers.
fn part(line: &'static str, nth: usize) -> &'static str {
    t(line).split('|').nth(nth).unwrap_or_default()
}

fn says(lesson: Option<&Lesson>) -> String {
    let Some(lesson) = lesson else { return t("Welcome to class! Which year are you in?").to_owned() };
    let step = usize::from(lesson.step);
    let words = match lesson.right {
        _ if lesson.step >= CLASSES.steps => match lesson.score() {
            0 => t("Those were tricky, and now you know three new things!"),
            1 | 2 => t("Good work today! Now run along and play."),
            _ => t("Every one right. Top of the class!"),
        },
        None => [t("Let's warm up with some numbers."), t("Take your time."), t("Here is the last one!")][step],
        Some(_) if lesson.missed.is_empty() => [t("That's right!"), t("Yes! Well done!"), t("Brilliant!")][step],
        Some(right) => return fill(t("Good try! The answer is:\n{}"), &words_for(lesson, right)),
    };
    words.to_owned()
}

fn chalkboard(current: Current) -> El {
    let chalked = create_selector(move || {
        current.with(|lesson| match lesson.as_ref().map(|lesson| (lesson, Question::of(lesson))) {
            None => ("🍎", t("Three questions"), "A B C   1 2 3".to_owned(), true),
            Some((lesson, _)) if lesson.step >= CLASSES.steps => {
                ("🔔", t("Break time!"), format!("{} / {}", lesson.score(), CLASSES.steps), true)
            }
            Some((lesson, Some(Question::Sum(sum)))) => {
                let asked = if lesson.topic == ELEMENTARY { t("Find the missing number") } else { t("Find x") };
                ("🧮", asked, sum.equation, true)
            }
            Some((_, Some(Question::Written(entry)))) => {
                (entry.emoji, t(entry.subject), part(entry.line, 0).into(), false)
            }
            Some((_, None)) => ("", "", String::new(), false),
        })
    });
    el("div", "chalkboard").attr("aria-live", "polite").children_with(move || {
        let (picture, subject, words, is_big) = chalked.get_clone();
        [el("small", "").child(emoji(picture)).text(subject), el("p", if is_big { "big" } else { "" }).text(&words)]
    })
}
