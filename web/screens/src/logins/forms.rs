//! Log in, Make my login and New password.

use std::rc::Rc;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use isles_session::Setback;
use isles_session::errands::Why;
use isles_session::errands::logins::{LogIn, MakeLogin, NewPassword};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, emoji_button, field, push};
use isles_ui::{El, Window, dom, el, t};

use super::{welcome, words_for};
use crate::page::Page;

/// More than the keeper takes, so that it can say what is wrong and nothing is cut off unseen.
const TYPED_CHARS: usize = 160;

type Sending = LocalBoxFuture<'static, Result<(), Setback>>;

/// Fields, one button, and what the keeper had against the last try.
#[derive(Clone)]
struct Form {
    is_busy: Signal<bool>,
    setback: Signal<Option<Setback>>,
    send: Rc<dyn Fn() -> Sending>,
}

impl Form {
    fn new(send: impl Fn() -> Sending + 'static) -> Form {
        Form { is_busy: create_signal(false), setback: create_signal(None), send: Rc::new(send) }
    }

    fn submit(&self) -> impl Fn() + use<> {
        let Form { is_busy, setback, send } = self.clone();
        move || {
            if is_busy.replace(true) {
                return;
            }
            let sending = send();
            dom::spawn(async move {
                let outcome = sending.await;
                // The window may have been closed meanwhile.
                if is_busy.is_alive() {
                    is_busy.set(false);
                    setback.set(outcome.err());
                }
            });
        }
    }

    fn field(&self, name: &str, typed: Signal<String>, purpose: &str) -> El {
        field(name, typed, TYPED_CHARS, self.submit())
            .attr("autocomplete", purpose)
            .attr("autocapitalize", "off")
            .attr("autocorrect", "off")
    }

    fn username(&self, typed: Signal<String>) -> El {
        labelled("🙂", t("Username"), self.field(t("Username"), typed, "username").focused())
    }

    fn password(&self, name: &str, typed: Signal<String>, purpose: &str) -> El {
        let is_shown = create_signal(false);
        let kind = move || Some(if is_shown.get() { "text" } else { "password" }.to_owned());
        let eye = emoji_button("👀", t("Show password"), move || is_shown.set(!is_shown.get()));
        let row = el("div", "row").child(self.field(name, typed, purpose).attr_with("type", kind));
        labelled("🔒", name, row.child(eye.state("aria-pressed", move || is_shown.get())))
    }

    fn view(&self, fields: Vec<El>, (picture, name): (&str, &str), hint: &'static str) -> El {
        let (is_busy, setback) = (self.is_busy, self.setback);
        let said = move || {
            Some(match setback.get().map(words_for) {
                Some((picture, words)) => el("p", "row complaint")
                    .attr("role", "alert")
                    .child(emoji(picture))
                    .child(el("span", "").text(words)),
                None => el("p", "note").text(hint),
            })
        };
        let button = push(picture, name, Tone::Go, self.submit()).flag("disabled", move || is_busy.get());
        el("div", "halves")
            .child(el("div", "stack").children(fields))
            .child(el("div", "stack").children_with(said).child(button))
    }
}

fn labelled(picture: &str, name: &str, field: El) -> El {
    el("div", "labelled").child(el("b", "row").decorative().child(emoji(picture)).text(name)).child(field)
}

pub fn log_in(page: &'static Page) -> Window {
    let body = move || {
        let (username, password) = (create_signal(String::new()), create_signal(String::new()));
        let form = Form::new(move || {
            let wish = LogIn { username: username.get_clone(), password: password.get_clone() };
            async move {
                welcome(page, page.session.ask(&wish).await?).await;
                Ok(())
            }
            .boxed_local()
        });
        let fields = vec![form.username(username), form.password(t("Password"), password, "current-password")];
        form.view(
            fields,
            ("🔑", t("Let me in")),
            t("Forgot it, or too little to type? A grown-up can show you a QR code."),
        )
    };
    Window::new("🔑", t("Log in"), body).class("above-keyboard")
}

pub fn make_login(page: &'static Page) -> Window {
    let body = move || {
        let (username, password) = (create_signal(String::new()), create_signal(String::new()));
        let code = create_signal(page.session.family_code());
        let form = Form::new(move || {
            let wish = MakeLogin {
                username: username.get_clone(),
                password: password.get_clone(),
                family_code: code.get_clone(),
            };
            async move { page.session.make_login(&wish).await.map(|()| page.please_wait("✨", t("Just a moment…"))) }
                .boxed_local()
        });
        // An invitation carries it, and it is asked for only if that one is missing or out of date.
        let (is_asked, setback) = (create_signal(code.with(String::is_empty)), form.setback);
        create_effect(move || {
            if setback.get() == Some(Why::WrongFamilyCode.into()) {
                is_asked.set(true);
            }
        });
        let family = labelled("🏡", t("Family code"), form.field(t("Family code"), code, "off"));
        let fields = vec![
            form.username(username),
            form.password(t("Password"), password, "new-password"),
            family
                .child(el("small", "note").text(t("A grown-up has it, on the keeper's pages.")))
                .flag("hidden", move || !is_asked.get()),
        ];
        form.view(
            fields,
            ("✨", t("Make it mine")),
            t("Pick a password of 6 letters or more. Tell it only to your grown-up."),
        )
    };
    Window::new("✨", t("Make my login"), body).class("above-keyboard")
}

pub fn new_password(page: &'static Page, has_one: bool) -> Window {
    let body = move || {
        let (old, new) = (create_signal(String::new()), create_signal(String::new()));
        let form = Form::new(move || {
            let wish = NewPassword { old: old.get_clone(), new: new.get_clone() };
            async move {
                page.session.ask(&wish).await?;
                page.ui.windows.close();
                page.ui.toasts.say("🔒", t("Your new password is set."));
                Ok(())
            }
            .boxed_local()
        });
        let old = has_one.then(|| form.password(t("Old password"), old, "current-password"));
        let fields = old.into_iter().chain([form.password(t("New password"), new, "new-password")]).collect();
        let hint = match has_one {
            true => t("Forgot the old one? A grown-up can set a new one for you."),
            false => t("Your login has no password yet. Pick one with a grown-up, or close this for now."),
        };
        form.view(fields, ("👍", t("Done")), hint)
    };
    Window::new("🔒", t("New password"), body).class("above-keyboard")
}
