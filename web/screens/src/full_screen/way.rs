//! Which way a browser gets to full screen.

/// The names of one family of calls.
#[derive(Debug, PartialEq)]
pub(super) struct Calls {
    /// These three are the document's.
    pub enabled: &'static str,
    pub element: &'static str,
    pub exit: &'static str,
    pub request: &'static str,
    pub event: &'static str,
}

/// The standard's first, then Safari's older ones.
pub(super) static FAMILIES: [Calls; 2] = [
    Calls {
        enabled: "fullscreenEnabled",
        element: "fullscreenElement",
        exit: "exitFullscreen",
        request: "requestFullscreen",
        event: "fullscreenchange",
    },
    Calls {
        enabled: "webkitFullscreenEnabled",
        element: "webkitFullscreenElement",
        exit: "webkitExitFullscreen",
        request: "webkitRequestFullscreen",
        event: "webkitfullscreenchange",
    },
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Way {
    Ask(&'static Calls),
    /// An iPhone has no calls. An iPad has, but any swipe down undoes them.
    HomeScreen(Option<&'static Calls>),
    /// It was launched from the Home Screen, or cannot get there.
    None,
}

impl Way {
    /// `is_true` reads a property of the document.
    pub fn of(user_agent: &str, touch_points: i32, is_launched: bool, is_true: &dyn Fn(&str) -> bool) -> Way {
        // An iPad says that it is a Mac, but no Mac has a touch screen.
        let is_ios = ["iPhone", "iPad", "iPod"].iter().any(|name| user_agent.contains(name))
            || user_agent.contains("Macintosh") && touch_points > 1;
        let calls = FAMILIES.iter().find(|calls| is_true(calls.enabled));
        match (is_ios, is_launched) {
            (true, true) => Way::None,
            (true, false) => Way::HomeScreen(calls),
            (false, _) => calls.map_or(Way::None, Way::Ask),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prefixed(name: &str) -> bool {
        name.starts_with("webkit")
    }

    #[test]
    fn the_standard_calls_come_first_and_an_older_safari_gets_its_own() {
        assert_eq!(Way::of("Android", 5, false, &|_| true), Way::Ask(&FAMILIES[0]));
        assert_eq!(Way::of("Macintosh", 0, false, &prefixed), Way::Ask(&FAMILIES[1]));
        assert_eq!(Way::of("Windows", 0, false, &|_| false), Way::None);
    }

    #[test]
    fn iphones_and_ipads_go_by_the_home_screen_until_they_are_launched_from_it() {
        assert_eq!(Way::of("iPhone", 5, false, &|_| false), Way::HomeScreen(None));
        assert_eq!(Way::of("Macintosh", 5, false, &prefixed), Way::HomeScreen(Some(&FAMILIES[1])));
        assert_eq!(Way::of("iPhone", 5, true, &|_| false), Way::None);
    }
}
