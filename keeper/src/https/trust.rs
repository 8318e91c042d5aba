//! `/trust`: walks a grown-up through trusting the keeper's authority on a device. It works over plain HTTP.

use hyper::{StatusCode, header};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Authority;
use crate::http::{Response, sentence};
use crate::state::State;

pub const CERTIFICATE_PATH: &str = "/trust/little-isles.crt";
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";
const STYLE: &str = include_str!("trust.css");
const PICTURE: &str = include_str!("trust.svg");
const OTHER_DEVICES: [(&str, &str); 5] = [
    ("Android", "In Settings, search for “CA certificate”, choose Install anyway, and pick the file."),
    ("Chromebook", "Open chrome://certificate-manager, and import the file as a trusted certificate."),
    ("Mac", "Open the file. In Keychain Access, double-click it, open Trust, and choose Always Trust."),
    ("Windows", "Open the file, choose Install Certificate, and put it in Trusted Root Certification Authorities."),
    ("Firefox", "In Settings, search for “certificates”, open View Certificates, and import it under Authorities."),
];

pub fn certificate(state: &State) -> Response {
    // By this type, Safari offers to install it.
    answer(state, "application/x-x509-ca-cert", |authority| authority.certificate.clone())
}

pub fn page(state: &State) -> Response {
    answer(state, "text/html; charset=utf-8", |authority| guide(authority, &state.home_address()).into_string().into())
}

fn answer(state: &State, kind: &str, body: impl FnOnce(&Authority) -> Vec<u8>) -> Response {
    let Some(authority) = &state.https.authority else {
        return sentence(StatusCode::NOT_FOUND, "This keeper has no certificate of its own. --https gives it one.");
    };
    hyper::Response::builder()
        .header(header::CONTENT_TYPE, kind)
        .header(header::CACHE_CONTROL, "no-store")
        .header(header::CONTENT_SECURITY_POLICY, POLICY)
        .body(body(authority).into())
        .expect("the headers are fixed words")
}

fn guide(authority: &Authority, secure_address: &str) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Trust this keeper · Little Isles" }
                link rel="icon" href="data:,";
                style { (PreEscaped(STYLE)) }
            }
            body {
                header {
                    (PreEscaped(PICTURE))
                    h1 { "Trust this keeper" }
                    p { "For a grown-up, once on each iPad or iPhone. Browsers allow the camera and offline play only on an address that they trust." }
                }
                main {
                    (steps(authority, secure_address))
                    (notes(authority))
                }
            }
        }
    }
}

fn steps(authority: &Authority, secure_address: &str) -> Markup {
    let (name, fingerprint) = (authority.name(), authority.fingerprint());
    let pairs: Vec<&str> = fingerprint.split(' ').collect();
    html! {
        ol {
            li {
                h2 { "Get the certificate" }
                p { "Use Safari. Tap the button, and then " b { "Allow" } "." }
                a.push.sun href=(CERTIFICATE_PATH) { "Get the certificate" }
            }
            li {
                h2 { "Install it" }
                (taps(&["Settings", "Profile Downloaded", "Install"]))
                p {
                    "Before you install, tap " b { "More Details" } " and " b { (name) } ". Its SHA-256 fingerprint "
                    "must be this one, which the keeper also prints when it starts:"
                }
                code { @for line in pairs.chunks(8) { span { (line.join(" ")) } " " } }
            }
            li {
                h2 { "Switch it on" }
                (taps(&["Settings", "General", "About", "Certificate Trust Settings"]))
                p { "It is at the very bottom of About. Turn this switch on, and tap " b { "Continue" } ":" }
                div.row aria-hidden="true" { (name) span.switch {} }
            }
            li {
                h2 { "Play" }
                p {
                    "To a browser this is a new address, so " b { "children log in again" } ", and their islands come "
                    "back from the keeper. First check that My islands says “Backed up” at the old address. A guest "
                    "makes a login first, or saves each island to a file."
                }
                a.push.go href=(secure_address) { "Open Little Isles" }
                p.small { (secure_address) br; "If Safari warns you, the switch in step 3 is still off." }
            }
        }
    }
}

fn taps(places: &[&str]) -> Markup {
    html! { p.taps { @for place in places { span { (place) } " " } } }
}

fn notes(authority: &Authority) -> Markup {
    html! {
        section {
            h2 { "What the device will trust" }
            p { "The certificate is good for these addresses only. It cannot vouch for a bank, a school or any other site." }
            p.hosts { @for host in &authority.hosts { span { (host) } " " } }
            p { "To take it off again, remove it under Settings, General, VPN & Device Management." }
        }
        section {
            h2 { "Other devices" }
            p { "Get the certificate as in step 1, and then:" }
            dl { @for (device, how) in OTHER_DEVICES { dt { (device) } dd { (how) } } }
        }
    }
}
