//! What runs in every document before the page's own scripts, in either browser.

const HURRY: &str = "window.islesHurry = true;";

/// Without a GPU, an animation keeps every core busy for as long as it lasts.
const NO_MOTION: &str = "document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync(`*, ::before, ::after {
        animation-duration: 1ms !important; animation-iteration-count: 1 !important; transition: none !important;
    }`);";

/// A press meant for `window.aim.element` is kept from the page if that has moved or been rebuilt since it was found.
const TRUE_AIM: &str = "for (const name of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'touchend', 'click']) {
        addEventListener(name, (event) => {
            const aim = window.aim;
            if (!aim) return;
            const holds = (part) => part.contains(event.target);
            if (name == 'pointerdown') aim.missed = ![aim.element, ...aim.element.labels ?? []].some(holds);
            if (name == 'pointerup') aim.missed ||= !aim.element.isConnected;
            if (aim.missed) event.stopImmediatePropagation(), event.preventDefault();
        }, { capture: true, passive: false });
    }";

/// The words of each notice that goes by itself, since the player's last press. On a busy machine, one can come and go
/// between two looks.
const NOTICES: &str = "window.notices = [];
    for (const name of ['pointerdown', 'keydown']) addEventListener(name, () => notices = [], true);
    ((noted) => new MutationObserver(() => {
        for (const notice of document.querySelectorAll('.toast, .cheer, .time-left')) {
            if (!noted.has(notice) && notice.getClientRects().length) noted.add(notice), notices.push(notice.innerText);
        }
    }))(new WeakSet()).observe(document, { childList: true, subtree: true });";

pub(crate) fn preamble() -> String {
    [HURRY, NO_MOTION, TRUE_AIM, NOTICES].concat()
}
