//! Getting in: the title for one who is not logged in, a grown-up's link or QR code, and My login.

mod forms;
mod mine;
mod siblings;

use std::cell::Cell;

use isles_features::office;
use isles_session::errands::logins::{LoggedIn, ShowTicket};
use isles_session::{Access, KeeperState, Setback};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, push};
use isles_ui::{Answer, El, Prompt, dom, el, fill, t};

use crate::page::code_pictures::code_in_link;
use crate::page::{Nook, Page, Screen, absence, in_the_address, words_for_why};

const SECRET_CHARS: usize = 64;

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/logins.css"));
    let siblings = siblings::Siblings::new(page);
    let access = create_selector(move || page.status.get().access);
    page.hooks.add(Nook::WaysIn, move || {
        el("div", "stack").children_with(move || match access.get() {
            Access::NeedsLogin => vec![note(page), siblings.view(), ways_in(page)],
            Access::NeedsApproval => vec![waiting(page), siblings.view()],
            Access::Unknown | Access::Open | Access::Ended => Vec::new(),
        })
    });
    page.hooks.add(Nook::TitleCorner, move || mine::button(page, siblings));
    page.hooks.add(Nook::TitleCorner, move || siblings.view());
    page.hooks.add(Nook::OtherLogins, move || siblings.view());
    page.hooks.add(Nook::OtherLogins, move || {
        push("🔑", t("Log in"), Tone::Plain, move || page.ui.windows.open(forms::log_in(page)))
    });
    leave_when_logged_out(page, access);
    let look_round = move |_: web_sys::Event| dom::spawn(page.session.look_for_other_tabs_doings());
    dom::listen(&dom::document(), "visibilitychange", look_round);
    mine::ask_for_a_missing_password(page);
    follow_link(page);
}

fn ways_in(page: &'static Page) -> El {
    el("div", "ways-to-play two")
        .child(push("🔑", t("Log in"), Tone::Go, move || page.ui.windows.open_further(forms::log_in(page))))
        .child(push("✨", t("Make my login"), Tone::Sun, move || {
            page.ui.windows.open_further(forms::make_login(page))
        }))
}

fn note(page: &'static Page) -> El {
    let is_invited = code_in_link(&query()).is_some();
    let said = create_selector(move || match page.status.get().keeper {
        KeeperState::Away | KeeperState::Outdated => {
            Some(absence::words(("😴", t("The keeper is away. Ask a grown-up to start it, and then you can log in."))))
        }
        _ if page.session.is_orphaned() => {
            Some(("🔎", t("The keeper does not know your login. Your islands are safe here, and can join a new one.")))
        }
        _ => is_invited.then(|| ("💌", t("A friend has invited you! Log in, and you will sail there."))),
    });
    el("div", "").attr("role", "status").children_with(move || {
        said.get()
            .map(|(picture, words)| el("p", "panel title-note").child(emoji(picture)).child(el("span", "").text(words)))
    })
}

fn waiting(page: &'static Page) -> El {
    el("div", "panel title-note")
        .child(emoji("⏳"))
        .child(el("span", "").text(t("Almost there! A grown-up has to say yes to your new login.")))
        .child(push("👋", t("Log out"), Tone::Plain, move || log_out(page)))
}

/// The island is saved first.
fn leave_when_logged_out(page: &'static Page, access: ReadSignal<Access>) {
    let has_ended = Cell::new(false);
    let is_watching = move || page.session.with_island(|island, me, _| office::is_watching(island, me)) == Some(true);
    create_effect(move || match (access.get(), page.screen.get()) {
        (Access::Open | Access::Unknown, _) => {}
        // A share link has let them in, or they are watching the office.
        (Access::NeedsLogin, Screen::Island) if page.worlds.playing.get().is_some() || is_watching() => {}
        (_, Screen::Island) => dom::spawn(async move { page.leave() }),
        (Access::Ended, Screen::Title) if !has_ended.replace(true) => log_out(page),
        (_, Screen::Title) => {}
    });
}

fn log_out(page: &'static Page) {
    attempt(page, async { Ok(page.session.log_out().await?) });
}

/// Covers the page until it loads afresh, or says why it will not.
fn attempt(page: &'static Page, work: impl Future<Output = Result<(), Setback>> + 'static) {
    dom::spawn(async move {
        page.please_wait("🔑", t("Just a moment…"));
        if let Err(setback) = work.await {
            let (picture, words) = words_for(setback);
            page.ui.windows.tell(picture, words);
        }
    });
}

fn words_for(setback: Setback) -> (&'static str, &'static str) {
    match setback {
        Setback::Keeper(why) => words_for_why(why),
        Setback::Storage => ("⚠️", t("This browser's storage is full or not answering. Nothing was lost. Try again.")),
    }
}

/// Asks first whether what a guest made here is theirs.
async fn welcome(page: &'static Page, given: LoggedIn) {
    let text = fill(t("Someone has played here already. Are those islands and stickers yours, {}?"), &given.username);
    let enter = move |bring| {
        let given = given.clone();
        move || attempt(page, page.session.enter(given.clone(), bring))
    };
    if !page.session.has_things_to_bring().await {
        return enter(false)();
    }
    let answers = vec![
        Answer::new("✋", t("No, not mine"), Tone::Plain, enter(false)),
        Answer::new("🎒", t("Yes, they are mine"), Tone::Go, enter(true)),
    ];
    page.ui.windows.ask(Prompt { emoji: "🏝️", text, answers });
}

fn query() -> String {
    dom::window().location().search().unwrap_or_default()
}

/// Takes the family code and a QR code's ticket out of the address, so that neither is passed on with it.
fn follow_link(page: &'static Page) {
    let secret = |name| in_the_address(name).map(|secret| secret.chars().take(SECRET_CHARS).collect::<String>());
    let (family_code, ticket) = (secret("family"), secret("login"));
    if family_code.is_none() && ticket.is_none() {
        return;
    }
    let rest = in_the_address("code").map(|code| format!("?code={code}")).unwrap_or_default();
    if let (Ok(history), Ok(path)) = (dom::window().history(), dom::window().location().pathname()) {
        _ = history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(&(path + &rest)));
    }
    family_code.into_iter().for_each(|code| dom::spawn(page.session.keep_family_code(code)));
    // It waits for the keeper, which may be slow to answer, or away.
    let ticket = Cell::new(ticket);
    create_effect(move || {
        if let Some(ticket) = page.standing.with(|standing| standing.as_ref().and_then(|_| ticket.take())) {
            attempt(page, async move {
                welcome(page, page.session.ask(&ShowTicket { ticket }).await?).await;
                Ok(())
            });
        }
    });
}
