//! Links for other devices to open, and their QR codes.

use isles_session::errands::qr::DrawQr;
use isles_ui::{El, dom, el, t};

use super::Page;

/// What this page's address gives for a name, which is empty if it has the name alone.
pub(crate) fn in_the_address(name: &str) -> Option<String> {
    let query = dom::window().location().search().ok()?;
    let mut pairs = query.split(['?', '&']).map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    pairs.find(|(found, _)| *found == name).map(|(_, value)| value.to_owned())
}

/// Without its query.
pub(crate) fn own_address() -> String {
    let location = dom::window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// What a reload will then find there.
pub(crate) fn set_the_address(query: &str) {
    if let Ok(history) = dom::window().history() {
        _ = history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(query));
    }
}

impl Page {
    /// `None` if only this device could open it.
    pub(crate) fn link_for_others(&self, query: &str) -> Option<String> {
        let host = dom::window().location().hostname().ok()?;
        let own = (!matches!(host.as_str(), "localhost" | "127.0.0.1" | "[::1]")).then(own_address);
        let told = self.standing.with(|standing| standing.clone().unwrap_or_default());
        Some(told.address.or(own).or(told.home_address)? + "?" + query)
    }

    /// The link in writing, or else what to do instead.
    pub(crate) fn link_view(&self, query: &str) -> El {
        match self.link_for_others(query) {
            Some(link) => el("p", "link").text(&link),
            None => el("p", "note")
                .text(t("On another device, first open the home network address that the keeper printed.")),
        }
    }

    /// It is left out where there is no link, or no keeper to draw it.
    pub(crate) fn qr_view(&'static self, query: &str) -> El {
        let link = self.link_for_others(query);
        let qr = el("img", "qr").attr("alt", t("QR code")).attr("draggable", "false");
        let node = qr.node();
        _ = node.toggle_attribute_with_force("hidden", link.is_none());
        dom::spawn(async move {
            let Some(link) = link else { return };
            _ = match self.session.ask(&DrawQr { link }).await {
                Ok(drawn) => node.set_attribute("src", &drawn.picture),
                Err(_) => node.set_attribute("hidden", ""),
            };
        });
        qr
    }
}
