//! Asking the keeper from a screen.

use futures::StreamExt;
use futures::channel::mpsc::unbounded;
use futures::future::{LocalBoxFuture, abortable};
use isles_session::errands::logins::Login;
use isles_session::errands::{Errand, Why};
use isles_ui::signals::*;
use isles_ui::widgets::nothing;
use isles_ui::{El, dom};

use super::{Page, words_for_why};

/// `None` until the first answer.
pub(crate) type Heard<T> = Option<Result<T, Why>>;

impl Page {
    /// The keeper's answer, kept up to date for as long as the calling view or effect lasts.
    pub(crate) fn follow<E: Errand>(&self, errand: &E) -> ReadSignal<Heard<E::Answer>> {
        let (heard, mut news) = (create_signal(None), self.session.watch(errand));
        spawn_for_now(async move {
            loop {
                heard.set(Some(news.next().await));
            }
        });
        *heard
    }

    /// For an errand whose answer does not matter. A refusal is explained.
    pub(crate) fn tell_keeper<E: Errand>(&'static self, errand: E) {
        dom::spawn(async move {
            if let Err(why) = self.session.ask(&errand).await {
                let (emoji, sentence) = words_for_why(why);
                self.ui.toasts.say(emoji, sentence);
            }
        });
    }

    /// For what the keeper forgets with the connection: it is told on each, and of each change, in order.
    pub(crate) fn keep_telling<E: Errand + Clone + PartialEq>(&'static self, latest: impl Fn() -> E + 'static) {
        self.keep_telling_any(move || Some(latest()));
    }

    pub(crate) fn keep_telling_any<E: Errand + Clone + PartialEq>(
        &'static self,
        latest: impl Fn() -> Option<E> + 'static,
    ) {
        let (latest, is_connected) = (create_selector(latest), self.is_connected());
        let (queue, mut queued) = unbounded();
        create_effect(move || {
            if let (true, Some(errand)) = (is_connected.get(), latest.get_clone()) {
                _ = queue.unbounded_send(errand);
            }
        });
        dom::spawn(async move {
            while let Some(errand) = queued.next().await {
                _ = self.session.ask(&errand).await;
            }
        });
    }

    pub(crate) fn is_connected(&'static self) -> ReadSignal<bool> {
        create_selector(move || self.standing.with(Option::is_some))
    }

    /// What the keeper says of this page's login. `None` for a guest, and while the keeper is away.
    pub(crate) fn login(&self) -> Option<Login> {
        self.standing.with(|standing| standing.as_ref()?.login.clone())
    }
}

/// The task is dropped when the calling view or effect is.
pub(crate) fn spawn_for_now(task: impl Future<Output = ()> + 'static) {
    fn spawn_boxed(task: LocalBoxFuture<'static, ()>) {
        let (task, stop) = abortable(task);
        dom::spawn(async move { _ = task.await });
        on_cleanup(move || stop.abort());
    }
    spawn_boxed(Box::pin(task));
}

/// What stands in the place of a list that is empty, or cannot be had.
pub(crate) fn nothing_but((picture, words): (&str, &str)) -> Vec<El> {
    vec![nothing(picture, words)]
}
