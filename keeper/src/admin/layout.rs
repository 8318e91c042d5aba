//! The frame round every admin page, and the pieces that pages share. Maud escapes all that is put into them.

use hyper::StatusCode;
use isles_signaling::errands::copies::CopyId;
use isles_wire::PlayerId;
use maud::{DOCTYPE, Markup, html};

use super::asking::{Asking, Refusal, bytes};
use crate::http::Response;
use crate::{links, lock};

const TABS: [(&str, &str, &str); 10] = [
    ("/", "🏝️", "Overview"),
    ("/players", "🧒", "Players"),
    ("/worlds", "🌍", "Worlds"),
    ("/tv", "📺", "TV"),
    ("/friend", "🤖", "AI friend"),
    ("/ctb", "🛠️", "AI workers"),
    ("/visitors", "👣", "Visitors"),
    ("/reports", "🐞", "Reports"),
    ("/storage", "💾", "Storage"),
    ("/settings", "⚙️", "Settings"),
];

pub fn style() -> Response {
    bytes("text/css; charset=utf-8", include_bytes!("style.css").to_vec())
}

/// `tab` is the path of the tab that it belongs under.
pub fn page(asking: &Asking, tab: &str, title: &str, body: Markup) -> Response {
    let notice = lock(&asking.admin.notice).take();
    let tabs = html! {
        nav {
            @for (path, picture, name) in TABS {
                a href=(path) aria-current=[(path == tab).then_some("page")] { span aria-hidden="true" { (picture) } (name) }
            }
        }
    };
    document(
        title,
        tabs,
        html! {
            @match notice {
                Some(Ok(words)) => p.notice role="status" { (words) },
                Some(Err(Refusal(words))) => p.notice.bad role="alert" { (words) },
                None => {},
            }
            h1 { bdi { (title) } }
            (body)
        },
    )
}

/// For one who is not let in, or has asked for what is not there.
pub fn bare(status: StatusCode, words: &str) -> Response {
    let mut response = document("Little Isles", html! {}, html! { section { p { (words) } } });
    *response.status_mut() = status;
    response
}

fn document(title: &str, tabs: Markup, main: Markup) -> Response {
    let document = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Little Isles keeper" }
                link rel="icon" href="data:,";
                link rel="stylesheet" href="/style.css";
            }
            body {
                header { b { "Little Isles " small { "keeper" } } (tabs) }
                main { (main) }
            }
        }
    };
    bytes("text/html; charset=utf-8", document.into_string().into_bytes())
}

/// A form that is one button. `fields` go with it unseen.
pub fn button(action: &str, fields: &[(&str, &str)], class: &str, label: &str) -> Markup {
    form(action, fields, html! { button class=(class) { (label) } })
}

pub fn form(action: &str, fields: &[(&str, &str)], inside: Markup) -> Markup {
    html! {
        form method="post" action=(action) {
            @for (name, value) in fields { input type="hidden" name=(name) value=(value); }
            (inside)
        }
    }
}

/// A button that shows only once its warning has been opened.
pub fn guarded(opener: &str, warning: &str, button: Markup) -> Markup {
    html! { details.guarded { summary { (opener) } p { (warning) } (button) } }
}

pub fn player_path(player: PlayerId) -> String {
    format!("/player?player={player}")
}

pub fn player_link(player: PlayerId, name: &str) -> Markup {
    html! { a href=(player_path(player)) { bdi { (name) } } }
}

pub fn island_picture(copy: CopyId) -> Markup {
    html! { img.island src={ "/copy/picture?copy=" (copy.0) } alt="" loading="lazy" width="384" height="256"; }
}

pub fn qr_code(link: &str) -> Markup {
    html! { img.qr src=(links::qr_picture(link)) alt="The link below, as a QR code"; p.link { code { (link) } } }
}
