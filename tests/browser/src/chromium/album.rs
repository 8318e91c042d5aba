//! Still copies of the screens that tests pass through, for [`Screen`] to bring back and look over at leisure.
//!
//! A screen is kept if it shows anything that none before it did, so a new window needs no line in any list.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Mutex;
use std::{env, fs};

use chromiumoxide::cdp::browser_protocol::emulation::SetDeviceMetricsOverrideParams;
use chromiumoxide::cdp::browser_protocol::page::{FontSizes, SetFontSizesParams};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Page;
use crate::Player;

const FEATURES: &str = "[...new Set([...document.querySelectorAll('[class], h1')]
    .filter((it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest('[inert], svg'))
    .flatMap((it) => [
        ...it.classList,
        it.matches('h1') ? it.textContent : '',
        it.matches('[role=dialog], [role=tab][aria-selected=true]') ? it.ariaLabel ?? it.textContent : '',
    ]))]";

const COPY: &str = "(() => {
    const copy = document.documentElement.cloneNode(true);
    copy.querySelectorAll('script, link, meta[http-equiv]').forEach((it) => it.remove());
    copy.querySelectorAll('iframe').forEach((it) => it.removeAttribute('src'));
    for (const sheet of [...document.styleSheets].filter((it) => it.href)) {
        const style = copy.querySelector('head').appendChild(document.createElement('style'));
        style.textContent = [...sheet.cssRules].map((rule) => rule.cssText).join('\\n');
    }
    return { html: `<!doctype html>${copy.outerHTML}`, width: innerWidth, height: innerHeight };
})()";

static SEEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

#[derive(Deserialize, Serialize)]
pub struct Screen {
    /// The test that came by, and a number.
    #[serde(default)]
    pub name: String,
    pub width: u32,
    pub height: u32,
    html: String,
}

fn folder() -> Option<PathBuf> {
    env::var_os("ISLES_TEST_ALBUM").map(PathBuf::from)
}

impl Screen {
    pub fn all() -> Vec<Screen> {
        let files = fs::read_dir(folder().expect("ISLES_TEST_ALBUM to name a folder")).expect("the album");
        let read = |file: fs::DirEntry| serde_json::from_slice(&fs::read(file.path()).ok()?).ok();
        let mut all: Vec<Screen> = files.map(|file| file.ok().and_then(read).expect("a screen")).collect();
        all.sort_by(|one, other| one.name.cmp(&other.name));
        all
    }

    pub fn of(html: &str) -> Screen {
        Screen { name: String::new(), width: 720, height: 480, html: html.to_owned() }
    }
}

impl Page {
    /// Whatever has been loaded into the window, such as a checker, stays.
    pub fn show(&self, screen: &Screen) {
        self.resize(screen.width, screen.height);
        let write = format!("document.open(), document.write({}), document.close()", Value::from(&*screen.html));
        self.evaluate(&write).expect("a document");
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.command(SetDeviceMetricsOverrideParams::new(width, height, 1.0, self.device.touch));
    }

    /// As the browser's own setting does.
    pub fn set_text_size(&self, percent: i64) {
        let sizes = FontSizes { standard: Some(16 * percent / 100), fixed: Some(13 * percent / 100) };
        self.command(SetFontSizesParams::new(sizes));
    }

    /// A page that is on its way elsewhere is passed over.
    pub(super) fn add_to_album(&self) -> Option<()> {
        let folder = folder()?;
        let features = BTreeSet::<String>::deserialize(self.evaluate(FEATURES).ok()?).ok()?;
        let mut seen = SEEN.lock().ok().filter(|seen| !seen.is_superset(&features))?;
        let screen = Screen::deserialize(self.evaluate(COPY).ok()?).ok()?;
        let name = format!("{}-{:04}", std::thread::current().name()?.replace("::", "-"), seen.len());
        let file = folder.join(format!("{name}.json"));
        fs::write(file, serde_json::to_vec(&Screen { name, ..screen }).ok()?).expect("room in the album");
        seen.extend(features);
        Some(())
    }
}
