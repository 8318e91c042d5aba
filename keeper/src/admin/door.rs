//! Who gets in: the right Host and Origin, and then a session's cookie or the shell's secret.

use std::net::IpAddr;
use std::sync::Arc;

use http_body_util::{BodyExt, Limited};
use hyper::body::Incoming;
use hyper::header::{self, HeaderMap, HeaderName, HeaderValue};
use hyper::http::uri::Authority;
use hyper::{Method, Request, StatusCode};

use super::asking::{Asking, redirect};
use super::{Admin, layout, pages};
use crate::http::{Response, sentence};
use crate::{limits, secrets};

const ON_EVERY_RESPONSE: [(&str, &str); 5] = [
    ("cache-control", "no-store"),
    (
        "content-security-policy",
        "default-src 'none'; img-src 'self' data:; style-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    // With no referrer at all, a browser hides a form's origin too.
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
];
const NO_WAY_IN: &str = "To get in, run `isles-keeper admin link` on the keeper's computer, and open the link that it prints. Each link works once.";

/// `reached` is the address of ours that the connection came to.
pub async fn respond(admin: Arc<Admin>, reached: IpAddr, request: Request<Incoming>) -> Response {
    let mut response = check(admin, reached, request).await;
    for (name, value) in ON_EVERY_RESPONSE {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn check(admin: Arc<Admin>, reached: IpAddr, request: Request<Incoming>) -> Response {
    let (head, body) = request.into_parts();
    let said = |name| text(&head.headers, name);
    let Some(host) = said(header::HOST).filter(|host| is_our_name(host, reached)) else {
        return sentence(StatusCode::FORBIDDEN, "The admin pages answer only to this computer's own address.");
    };
    let is_shell = said(header::AUTHORIZATION)
        .and_then(|value| value.strip_prefix("Bearer "))
        .is_some_and(|secret| secrets::are_same(secret, &admin.secret));
    let is_post = head.method == Method::POST;
    let is_from_here = match head.headers.get(header::ORIGIN) {
        Some(origin) => origin.as_bytes().strip_prefix(b"http://") == Some(host.as_bytes()),
        None => !is_post || is_shell,
    };
    if !is_from_here {
        return sentence(StatusCode::FORBIDDEN, "The admin pages take no requests from other sites.");
    }
    if !is_post && head.method != Method::GET {
        return sentence(StatusCode::METHOD_NOT_ALLOWED, "The admin pages take only GET and POST.");
    }
    let (path, query) = (head.uri.path(), head.uri.query().unwrap_or_default());
    if path == "/style.css" {
        return layout::style();
    }
    if let Some(key) = query.strip_prefix("key=").filter(|_| path == "/enter")
        && admin.links.spend(key, admin.state.now()).is_some()
    {
        return begin_session(&admin);
    }
    if !is_shell && !has_session(&admin, &head.headers) {
        return layout::bare(StatusCode::UNAUTHORIZED, NO_WAY_IN);
    }
    let form = match tokio::time::timeout(limits::GREETING_TIME, Limited::new(body, limits::ADMIN_FORM_BYTES).collect())
        .await
    {
        Ok(Ok(form)) => form.to_bytes(),
        _ => return sentence(StatusCode::PAYLOAD_TOO_LARGE, "That form is too long, or came too slowly."),
    };
    let fields = form_urlencoded::parse(if is_post { &form } else { query.as_bytes() }).into_owned().collect();
    pages::respond(Asking { admin, is_shell, fields }, is_post, path).await
}

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// No name that DNS could be made to point here passes. Any port does, for the sake of `ssh -L`.
fn is_our_name(host: &str, reached: IpAddr) -> bool {
    let Some(authority) = host.parse::<Authority>().ok().filter(|_| !host.contains('@')) else { return false };
    let address = authority.host().trim_matches(['[', ']']).parse::<IpAddr>();
    authority.host() == "localhost" || address.is_ok_and(|ip| ip.is_loopback() || ip == reached.to_canonical())
}

/// Cookies are shared between the ports of one host, so each keeper's has its own name.
fn cookie_start(admin: &Admin) -> String {
    format!("isles-admin-{}=", admin.address.port())
}

fn begin_session(admin: &Admin) -> Response {
    let session = admin.sessions.give((), admin.state.now());
    let cookie = format!("{}{session}; HttpOnly; SameSite=Lax; Path=/", cookie_start(admin));
    let mut response = redirect("/");
    response.headers_mut().insert(header::SET_COOKIE, cookie.parse().expect("it is fixed words and hex digits"));
    response
}

fn has_session(admin: &Admin, headers: &HeaderMap) -> bool {
    let (start, cookies) = (cookie_start(admin), text(headers, header::COOKIE).unwrap_or_default());
    let mut sessions = cookies.split(';').filter_map(|cookie| cookie.trim().strip_prefix(&start));
    sessions.any(|session| admin.sessions.holder(session, admin.state.now()).is_some())
}
