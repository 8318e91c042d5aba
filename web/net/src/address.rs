//! Where the keeper is: at the page's own origin, or where a page on a static host says.

use isles_signaling::keys::PublicKey;
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

/// Chrome's names for leave to call the home network, the newer first.
const PERMISSIONS: [&str; 2] = ["local-network", "local-network-access"];

#[derive(Debug, PartialEq)]
pub(crate) struct Address {
    pub is_secure: bool,
    /// `HOST:PORT`, with the port spelled out, since STUN's default is not HTTP's.
    pub authority: String,
    /// A page trusts whichever key its own origin presents.
    pub key: Option<PublicKey>,
}

/// Why a page on a static host cannot reach a keeper that may well be running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    /// The page's line about its keeper makes no sense.
    BadlyNamed,
    /// The browser does not let it call the home network.
    Forbidden,
}

impl Address {
    pub fn of_keeper() -> Option<Address> {
        match named() {
            Some(line) => Address::read(&line),
            None => Address::at(&web_sys::window()?.location().origin().ok()?, None),
        }
    }

    /// An origin, a space and a key.
    fn read(line: &str) -> Option<Address> {
        let (origin, key) = line.trim().split_once(' ')?;
        Address::at(origin.trim_end_matches('/'), Some(key.trim().parse().ok()?))
    }

    fn at(origin: &str, key: Option<PublicKey>) -> Option<Address> {
        let (is_secure, usual_port, host) = match origin.split_once("://")? {
            ("https", host) => (true, 443, host),
            ("http", host) => (false, 80, host),
            _ => return None,
        };
        let (name, port) = match host.rsplit_once(':').filter(|_| !host.ends_with(']')) {
            Some((name, port)) => (name, port.parse::<u16>().ok()?),
            None => (host, usual_port),
        };
        let is_a_name = !name.is_empty() && !name.contains(['/', '?', '#', '@']);
        is_a_name.then(|| Address { is_secure, authority: format!("{name}:{port}"), key })
    }
}

fn named() -> Option<String> {
    let meta = web_sys::window()?.document()?.query_selector("meta[name=keeper]").ok()??;
    meta.get_attribute("content").filter(|line| !line.is_empty())
}

pub async fn hindrance() -> Option<Hindrance> {
    if Address::read(&named()?).is_none() {
        return Some(Hindrance::BadlyNamed);
    }
    for name in PERMISSIONS {
        if let Ok(state) = permission(name).await {
            return (state == "denied").then_some(Hindrance::Forbidden);
        }
    }
    None
}

/// It fails where the browser has no such permission.
async fn permission(name: &str) -> Result<JsValue, JsValue> {
    let permissions = Reflect::get(&Reflect::get(&js_sys::global(), &"navigator".into())?, &"permissions".into())?;
    let query: Function = Reflect::get(&permissions, &"query".into())?.dyn_into()?;
    let asked = query.call1(&permissions, &js_sys::JSON::parse(&format!(r#"{{"name": "{name}"}}"#))?)?;
    Reflect::get(&JsFuture::from(Promise::resolve(&asked)).await?, &"state".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: PublicKey = PublicKey([0xAB; 32]);

    #[test]
    fn a_named_keeper_is_an_origin_and_a_key() {
        let origins = [
            ("https://isles.example/", true, "isles.example:443"),
            ("http://192.168.1.20:8747", false, "192.168.1.20:8747"),
            ("http://[fd00::1]", false, "[fd00::1]:80"),
        ];
        for (origin, is_secure, authority) in origins {
            let address = Address { is_secure, authority: authority.into(), key: Some(KEY) };
            assert_eq!(Address::read(&format!(" {origin}  {KEY} ")), Some(address));
        }
    }

    #[test]
    fn a_line_with_no_key_a_short_key_or_a_strange_origin_names_no_keeper() {
        let origins = ["isles.example", "ftp://pi", "https://", "https://pi:99999", "https://pi/isles", "https://a@pi"];
        let lines = origins.map(|origin| format!("{origin} {KEY}"));
        for line in lines.iter().map(String::as_str).chain(["https://pi", "https://pi abab"]) {
            assert_eq!(Address::read(line), None, "{line}");
        }
    }
}
