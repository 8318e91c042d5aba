//! What a player holds.

use crate::preamble::preamble;

/// The screens are small, since every pixel is drawn by the CPU.
#[derive(Clone, Copy, Debug)]
pub struct Device {
    pub width: u32,
    pub height: u32,
    pub touch: bool,
    /// Without it ICE runs but finds no candidate, as where UDP is blocked.
    pub direct_route: bool,
    pub webgl2: bool,
    /// How far its calendar is ahead.
    pub days_fast: i32,
    /// What its browser asks for, best first. With none it is Chromium's own English.
    pub languages: &'static [&'static str],
}

impl Device {
    pub const COMPUTER: Device = Device {
        width: 720,
        height: 480,
        touch: false,
        direct_route: true,
        webgl2: true,
        days_fast: 0,
        languages: &[],
    };
    pub const TABLET: Device = Device { touch: true, ..Device::COMPUTER };
    pub const PHONE_UPRIGHT: Device = Device { width: 375, height: 667, ..Device::TABLET };
    pub const PHONE_SIDEWAYS: Device = Device { width: 667, height: 375, ..Device::TABLET };

    /// Runs in each document before the page's own scripts.
    pub(super) fn preamble(self) -> String {
        // Only TURN candidates are allowed.
        const NO_ROUTE: &str = "window.RTCPeerConnection = class extends RTCPeerConnection {
            constructor(options) { super({ ...options, iceTransportPolicy: 'relay' }); }
        };";
        const NO_WEBGL2: &str =
            "HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
            apply: (real, canvas, words) => words[0] === 'webgl2' ? null : real.apply(canvas, words),
        });";
        let wrong_date = format!(
            "window.Date = class extends Date {{
                constructor(...given) {{ super(...given.length ? given : [Date.now()]); }}
                static now() {{ return super.now() + {} * 864e5; }}
            }};",
            self.days_fast
        );
        let languages = format!("Object.defineProperty(navigator, 'languages', {{ value: {:?} }});", self.languages);
        let faults = [
            (!self.direct_route, NO_ROUTE),
            (!self.webgl2, NO_WEBGL2),
            (self.days_fast != 0, &wrong_date),
            (!self.languages.is_empty(), &languages),
        ];
        faults.iter().filter(|(has_it, _)| *has_it).fold(preamble(), |script, (_, fault)| script + fault)
    }
}
