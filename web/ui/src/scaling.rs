//! Styles are written in pixels and used in rems. So a browser that is set to larger text enlarges all of the interface
//! together, which then takes the layout of a smaller screen, and no words outgrow their button.

/// Up to where the screen would seem smaller than the smallest phone. It is used as it stands.
pub(crate) const LIMIT: &str = ":root { font-size: min(100%, max(16px, min(100vw / 20, 100vh / 17))); }";

const PX_PER_REM: f32 = 16.0;
const NARROWEST_PX: u32 = 320;

pub(crate) fn in_rems(css: &str) -> String {
    let mut scaled = String::with_capacity(css.len() * 9 / 8);
    for piece in css.split_inclusive("px") {
        let length = piece.strip_suffix("px").and_then(|rest| {
            let before = rest.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
            Some((before, rest[before.len()..].parse::<f32>().ok()?))
        });
        match length {
            // A breakpoint's rems know nothing of the limit, and would take an upright phone for a low screen.
            Some((before, px)) if before.ends_with("(max-height: ") => {
                scaled += &format!("{before}{}rem) and (min-aspect-ratio: {NARROWEST_PX}/{px}", px / PX_PER_REM);
            }
            Some((before, px)) => scaled += &format!("{before}{}rem", px / PX_PER_REM),
            None => scaled += piece,
        }
    }
    scaled
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_length_and_breakpoint_is_scaled_and_nothing_else() {
        let scaled = super::in_rems("@media (max-width: 480px) { .px a { inset: -1.5px 8px 2em; --gap-px: 0px; } }");
        assert_eq!(scaled, "@media (max-width: 30rem) { .px a { inset: -0.09375rem 0.5rem 2em; --gap-px: 0rem; } }");
    }

    #[test]
    fn a_screen_is_low_only_if_it_is_so_beside_its_width() {
        let scaled = super::in_rems("@media (max-height: 480px) { a { max-height: 16px; } }");
        assert_eq!(scaled, "@media (max-height: 30rem) and (min-aspect-ratio: 320/480) { a { max-height: 1rem; } }");
    }
}
