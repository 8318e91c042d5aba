//! The STUN and TURN servers that pages may use besides the keeper: a section of Settings.

use isles_signaling::protocol::IceServer;
use maud::{Markup, html};

use super::lines;
use crate::admin::asking::{Asking, Notice, Refusal};
use crate::admin::layout::{button, form};
use crate::http::Response;

const MOST_SERVERS: usize = 4;
const FIELD_BYTES: usize = 200;

pub fn list(asking: &Asking) -> Response {
    lines(asking.state().settings().ice_servers.into_iter().map(|server| server.url))
}

pub fn section(servers: &[IceServer]) -> Markup {
    html! {
        section {
            h2 { "Friends in other homes" }
            p { "They can always play through the keeper. A STUN server helps their devices to meet directly, which is quicker, and a TURN server carries play when they cannot. Such a server sees the players’ addresses, and every player’s page is given its password." }
            ul.list {
                @for server in servers {
                    li {
                        span.grow { code { (server.url) } @if !server.username.is_empty() { small { "as " bdi { (server.username) } } } }
                        (button("/settings/ice/remove", &[("url", &server.url)], "stop", "Remove"))
                    }
                }
            }
            (form("/settings/ice/add", &[], html! {
                label { "Server" input name="url" required maxlength=(FIELD_BYTES) placeholder="stun:example.org"; }
                label { "TURN username" input name="user" maxlength=(FIELD_BYTES) autocomplete="off"; }
                label { "TURN password" input name="password" type="password" maxlength=(FIELD_BYTES) autocomplete="new-password"; }
                button { "Add server" }
            }))
        }
    }
}

pub async fn add(asking: &Asking) -> Notice {
    let server = checked(asking.text("url").trim(), asking.text("user").trim(), asking.text("password"))?;
    let mut servers = asking.state().settings().ice_servers;
    servers.retain(|other| other.url != server.url);
    if servers.len() >= MOST_SERVERS {
        return Err(Refusal("There can be four servers. Remove one first."));
    }
    servers.push(server);
    asking.state().change_settings(move |settings| settings.ice_servers = servers).await?;
    Ok("The server is added. Pages use it from their next load.".into())
}

pub async fn remove(asking: &Asking) -> Notice {
    let mut servers = asking.state().settings().ice_servers;
    let place = servers.iter().position(|server| server.url == asking.text("url"));
    servers.remove(place.ok_or(Refusal("No server has that address."))?);
    asking.state().change_settings(move |settings| settings.ice_servers = servers).await?;
    Ok("The server is removed. Pages stop using it at their next load.".into())
}

fn checked(url: &str, username: &str, password: &str) -> Result<IceServer, Refusal> {
    if [url, username, password].iter().any(|field| field.len() > FIELD_BYTES) {
        return Err(Refusal("A server's address, username and password can each have 200 bytes."));
    }
    let refusal = Refusal("A server is like stun:example.org:3478, or turn:example.org:3478?transport=tcp.");
    match (is_turn(url).ok_or(refusal)?, username.is_empty(), password.is_empty()) {
        (true, false, false) | (false, true, true) => {
            Ok(IceServer { url: url.into(), username: username.into(), password: password.into() })
        }
        (true, ..) => Err(Refusal("A TURN server needs a username and a password.")),
        (false, ..) => Err(Refusal("A STUN server takes no username or password.")),
    }
}

/// `None` unless it is an address by RFC 7064 or RFC 7065.
fn is_turn(url: &str) -> Option<bool> {
    let (scheme, rest) = url.split_once(':').filter(|(scheme, _)| ["stun", "turn", "turns"].contains(scheme))?;
    let transport = ["?transport=udp", "?transport=tcp"].iter().find_map(|ending| rest.strip_suffix(ending));
    let place = transport.filter(|_| scheme != "stun").unwrap_or(rest);
    let (host, port) = place.rsplit_once(':').filter(|_| !place.ends_with(']')).unwrap_or((place, "3478"));
    let is_host = match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        Some(address) => address.parse::<std::net::Ipv6Addr>().is_ok(),
        None => !host.is_empty() && host.chars().all(|letter| letter.is_ascii_alphanumeric() || "-.".contains(letter)),
    };
    let is_port = !port.starts_with('+') && port.parse::<std::num::NonZeroU16>().is_ok();
    (is_host && is_port).then_some(scheme != "stun")
}
